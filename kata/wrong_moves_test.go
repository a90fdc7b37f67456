package kata

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
)

type lines = [side]line

var (
	fallAndMerge = lines{{0, 2, 2}, {0, 4, 4}, {0, 8, 8}, {0, 16, 16}}
	fourTiles    = line{2, 4, 8, 16}
)

// claims has, for the words of each mistake, some lines and what those words make of them.
// Where the words set a limit, there is a line on each side of it.
var claims = map[string][2]lines{
	"goes wrong when nothing can move": {{{2}}, {{3}}},

	"slides a tile two cells at most": {{{0, 0, 0, 2}, {0, 0, 2}}, {{0, 2}, {2}}},
	"slides a tile one cell at most":  {{{0, 0, 2}, {0, 2}}, {{0, 2}, {2}}},
	"never moves the top cell":        {{{0, 0, 4, 2}}, {{4, 0, 0, 2}}},
	"slides only where tiles merge":   {{{0, 2}, {0, 2, 2}}, {{0, 2}, {4}}},

	"has no room for four tiles":       {{fourTiles, {0, 2, 4, 8}}, {{2, 4, 8}, {2, 4, 8}}},
	"does not close two separate gaps": {{{0, 2, 0, 4}, {0, 0, 2, 4}}, {{2, 0, 4}, {2, 4}}},
	"puts the smallest at the bottom":  {{{4, 2, 8}}, {{2, 4, 8}}},
	"puts the largest at the bottom":   {{{4, 2, 8}}, {{8, 4, 2}}},

	"does not merge a pair above two tiles":       {{{8, 4, 2, 2}, {8, 2, 2}}, {{8, 4, 2, 2}, {8, 4}}},
	"does not merge a pair above one tile":        {{{8, 2, 2}, {2, 2}}, {{8, 2, 2}, {4}}},
	"multiplies two tiles instead of adding them": {{{8, 8}}, {{64}}},

	"merges across one empty cell, but not two": {{{2, 0, 2}, {2, 0, 0, 2}}, {{4}, {2, 2}}},
	"merges before it slides":                   {{{2, 0, 2}, {0, 2, 2}}, {{2, 2}, {4}}},

	"lets one tile follow a merge, but not two": {{{2, 2, 8}, {2, 2, 8, 16}}, {{4, 8}, {4, 8, 0, 16}}},
	"does not slide after it merges":            {{{0, 2, 2, 8}}, {{4, 0, 8}}},

	"merges any equal tiles in a column":      {{{2, 8, 16, 2}}, {{4, 8, 16}}},
	"merges the top two of three equal tiles": {{{2, 2, 2}}, {{2, 4}}},

	"merges a new tile with one above it": {{{2, 2, 4}, {4, 2, 2}}, {{8}, {4, 4}}},
	"merges a new tile with one below it": {{{2, 2, 4}, {4, 2, 2}}, {{4, 4}, {8}}},
	"makes one tile of four equal ones":   {{{2, 2, 2, 2}, {2, 2, 4}}, {{8}, {4, 4}}},
	"goes through the tiles twice":        {{{2, 2, 4, 8}}, {{8, 8}}},

	"of two different pairs, merges the bottom one": {{{2, 2, 8, 8}, {2, 2, 2, 2}}, {{4, 8, 8}, {4, 4}}},
	"makes one merge in a column at most":           {{{2, 2, 2, 2}, {8, 8}}, {{4, 2, 2}, {16}}},
	"makes no tile above 32768":                     {{{16384, 16384}, {32768, 32768}}, {{32768}, {32768, 32768}}},

	"leaves out the left column":         {fallAndMerge, {{0, 2, 2}, {8}, {16}, {32}}},
	"leaves out the second column":       {fallAndMerge, {{4}, {0, 4, 4}, {16}, {32}}},
	"leaves out the third column":        {fallAndMerge, {{4}, {8}, {0, 8, 8}, {32}}},
	"leaves out the right column":        {fallAndMerge, {{4}, {8}, {16}, {0, 16, 16}}},
	"merges nothing in the left column":  {fallAndMerge, {{2, 2}, {8}, {16}, {32}}},
	"merges nothing in the right column": {fallAndMerge, {{4}, {8}, {16}, {16, 16}}},

	"merges in the left column, but slides nothing there":  {fallAndMerge, {{0, 4}, {8}, {16}, {32}}},
	"merges in the right column, but slides nothing there": {fallAndMerge, {{4}, {8}, {16}, {0, 32}}},

	"skips a column whose top tile has an empty cell to its left": {
		{{0, 2}, {0, 4}, {0, 8, 16}}, {{2}, {4}, {0, 8, 16}},
	},
	"will not move a board that has no empty cell": {
		{{2, 2, 2, 2}, fourTiles, fourTiles, fourTiles}, {{2, 2, 2, 2}, fourTiles, fourTiles, fourTiles},
	},
	"does not merge at the same place in two columns": {{{2, 2}, {4, 4}, {2, 8, 8}}, {{4}, {4, 4}, {2, 16}}},
	"merges in one column only":                       {{{2, 2}, {2, 8, 8}}, {{4}, {2, 8, 8}}},

	"merges a column's top tile with the next one's bottom tile": {{{8, 2}, {2, 16}}, {{8, 4}, {16}}},
}

func TestEachMistakeDoesWhatItClaims(t *testing.T) {
	all := mistakes(game2048.Down)
	require.Len(t, claims, len(all))
	for i, m := range all {
		require.Contains(t, claims, m.does)
		for _, d := range directions {
			before, after := withLines(d, claims[m.does][0]), withLines(d, claims[m.does][1])
			assert.Equal(t, after, mistakes(d)[i].move(before, d), "%s, %v", m.does, d)
			assert.NotEqual(t, modelMove(before, d), after, m.does)
		}
	}
}

// The words of a mistake name places on the screen, so each must be where the move has it.
func TestPlaceWordsFitTheirDirection(t *testing.T) {
	for _, d := range directions {
		// Each word with the cell that it names, on a 3x3 board or next to its middle.
		b := board{{0, 1, 0}, {2, 0, 3}, {0, 4, 0}}
		ends := []string{"", "top", "left", "right", "bottom"}
		sides := []string{"", "above", "left of", "right of", "below"}
		atWall, atFarEnd, inLineBefore := *cellAt(b, d, 1, 0), *cellAt(b, d, 1, 2), *cellAt(b, d, 0, 1)
		w := placeWords[d]
		assert.Equal(t, []string{ends[atWall], ends[atFarEnd]}, []string{w.wall, w.far}, d)
		assert.Equal(t, []string{sides[atWall], sides[atFarEnd]}, []string{w.before, w.behind}, d)
		assert.Equal(t, []string{"", "above it", "to its left"}[inLineBefore], w.beside, d)
	}
}

func TestEachMistakeFailsTheStepOfItsRule(t *testing.T) {
	steps := moveSteps(game2048.Down, 0)
	var passed []string
	for _, m := range mistakes(game2048.Down) {
		own := steps[slices.IndexFunc(steps, func(s step) bool { return s.rule == m.rule })]
		wrong := moveTrial(game2048.Down, func(b [][]int) [][]int { return m.move(b, game2048.Down) })
		if wrong.tryStep(own) == nil {
			passed = append(passed, m.does)
		}
	}
	needALaterStep := []string{"makes one tile of four equal ones", "will not move a board that has no empty cell"}
	assert.Equal(t, needALaterStep, passed)
}

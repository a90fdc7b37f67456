package kata_test

import (
	"errors"
	"fmt"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// help returns the hint on a red case, which must share a screen with its report and ask for nothing else.
func help(t *testing.T, d kata.Dojo, red error) string {
	t.Helper()
	require.Error(t, red)
	assert.Equal(t, "Stuck? Run go test -hint", d.Help(red))
	d.Hint = true
	text := d.Help(red)
	reportRows := len(regexp.MustCompile(`(?m)^`).FindAllString(red.Error(), -1))
	assertFits(t, text, 0, 6+reportRows)
	assert.NotRegexp(t, `(?i)\||\{Name|add (the|this) case|tidy|this board|that line`, unwrapped(text))
	return unwrapped(text)
}

func helpOnMove(t *testing.T, b Board, d Direction, wrong mover) string {
	t.Helper()
	var dojo kata.Dojo
	moves := []*func([][]int) [][]int{&dojo.MoveDown, &dojo.MoveRight, &dojo.MoveUp, &dojo.MoveLeft}
	*moves[d] = plain(wrong)
	return help(t, dojo, kata.Case{Board: b, Want: moved(b, d)}.Check(d, plain(wrong)))
}

func TestHelpNamesTheFirstStepThatAMoveFails(t *testing.T) {
	for i, step := range wrongMoves {
		for _, d := range some(directions) {
			wrong := toward(d, step.wrong[0])
			b := pasted(t, kata.CheckMove(d, wrong).Error()).Board
			assert.Regexp(t, fmt.Sprintf(`(?i)^The first step that Move%v fails.*: step %d of 15: %s Hint: \w`,
				d, i+1, step.rule), helpOnMove(t, b, d, wrong))
		}
	}
}

func TestHelpFitsBesideTheTallestReports(t *testing.T) {
	for _, d := range some(directions) {
		for _, wrong := range knownWrongMoves(d) {
			if (kata.Case{Board: widestBoard, Want: moved(widestBoard, d)}).Check(d, plain(wrong)) != nil {
				assert.Contains(t, helpOnMove(t, widestBoard, d, wrong), "Hint: ")
			}
		}
	}
}

func TestHelpIsAboutTheLineOfTheCase(t *testing.T) {
	third := emptyBoard()
	third[0][2] = 2
	assert.Contains(t, helpOnMove(t, third, game2048.Down, inColumn(0, style{noMerge: true}.column)),
		"fails in the third column: step 3 of 15")
	assert.Contains(t, helpOnMove(t, third, game2048.Down, inColumn(0, style{}.column)),
		"fails: step 13 of 15: every line moves")
}

func TestHelpSuggestsATurnForAMoveThatSlidesNothingRightly(t *testing.T) {
	const turn = "Can you turn the board"
	stub := func(Board) Board { return nil }
	assert.Contains(t, helpOnMove(t, widestBoard, game2048.Up, stub), turn)
	assert.Contains(t, helpOnMove(t, widestBoard, game2048.Up, func(b Board) Board { return b }), turn)
	assert.NotContains(t, helpOnMove(t, widestBoard, game2048.Down, stub), turn)
	neverMerges := toward(game2048.Up, columns(style{noMerge: true}.column))
	assert.NotContains(t, helpOnMove(t, widestBoard, game2048.Up, neverMerges), turn)
}

func TestHelpOnAMoveThatPassesEveryStep(t *testing.T) {
	kata.SkipAnyBoard(t)
	assumes4x4 := func(b Board) Board { return game2048.MoveDown(b[:4]) }
	assert.Contains(t, helpOnMove(t, Board{{2}, {2}}, game2048.Down, assumes4x4), "a board may have any size")

	wrongOnce := then(func(before, after Board) {
		if before.Equal(widestBoard) {
			clear(after[3])
		}
	})
	assert.Contains(t, helpOnMove(t, widestBoard, game2048.Down, wrongOnce), "has found something new")
}

func TestHelpOnASearch(t *testing.T) {
	c := kata.MaxTileCase{Board: Board{{4, 0, 0, 0}, {0, 0, 0, 2}, {0, 2, 0, 2}, {4, 4, 4, 0}}, Moves: 4, Want: 16}
	best := 4096
	for want, search := range map[string]searcher{
		"step 3 of 19: a merge makes a larger tile Hint: Look": func(b Board, _ int) int { return largest(b) },
		"every direction counts Hint: After each move":         turning(game2048.Down, 0),
		"your answer is too small Hint: If you make":           oneBoard(byTile, 0, 2, 3, 1),
		"between calls Hint: Is there a variable":              func(Board, int) int { best *= 2; return best },
	} {
		maxTile := func(b [][]int, moves int) int { return search(b, moves) }
		assert.Contains(t, help(t, kata.Dojo{MaxTile: maxTile}, c.Check(maxTile)), want)
	}
}

func TestNoHelpUnlessTheCodeIsAtFault(t *testing.T) {
	for _, err := range []error{
		nil,
		errors.New("a test of the learner's own"),
		kata.Column("", []int{2, 0}, []int{0, 4}).Check(game2048.Down, unchanged),
		kata.MaxTileCase{Board: [][]int{{2}}, Want: 4}.Check(maxTile),
	} {
		for _, hint := range []bool{false, true} {
			assert.Empty(t, kata.Dojo{MoveDown: unchanged, Hint: hint}.Help(err))
		}
	}
}

package kata_test

import (
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// judgeMayAsk holds the limits of Baekjoon 12100.
func judgeMayAsk(b Board, moves int) bool {
	if b.Validate() != nil || len(b) != len(b[0]) || len(b) > 20 {
		return false
	}
	hasOne := slices.Contains(slices.Concat(b...), 1)
	return !hasOne && tiles(b) > 0 && largest(b) <= 1024 && moves <= 5
}

// watched fails the test if search is given a puzzle that the judge could not give.
func watched(t *testing.T, search searcher) searcher {
	t.Helper()
	return func(b Board, moves int) int {
		if !judgeMayAsk(b, moves) {
			t.Errorf("past the judge's limits, with %d moves:\n%v", moves, b)
		}
		return search(b, moves)
	}
}

func TestAProgramThatReliesOnOneTilePasses(t *testing.T) {
	exhaustive(t)
	startsAtTwo := func(b Board, moves int) int { return max(2, game2048.MaxTile(b, moves)) }
	keepsExponents := func(b Board, moves int) int {
		exponent := max(0, bits.Len(uint(game2048.MaxTile(b, moves)))-1)
		return 1 << exponent
	}
	assert.NoError(t, kata.CheckMaxTile(watched(t, startsAtTwo)))
	assert.NoError(t, kata.CheckMaxTile(watched(t, keepsExponents)))
}

// The tests of the causes watch their searches too, and so the probes.
func TestShrinkingAndDisturbingKeepToTheJudgesLimits(t *testing.T) {
	exhaustive(t)
	for name, search := range map[string]searcher{
		"so large an answer that no one tile is larger": func(Board, int) int { return 2048 },
		"a panic on some sizes, whatever the tiles": func(b Board, moves int) int {
			if len(b) > 5 && len(b) < 20 && moves < 5 {
				panic("index out of range")
			}
			return game2048.MaxTile(b, moves)
		},
	} {
		require.Error(t, kata.CheckMaxTile(watched(t, search)), name)
	}
}

func TestALearnersOwnCaseMayHaveNoTile(t *testing.T) {
	c := kata.MaxTileCase{Board: [][]int{{0}}, Moves: 1, Want: 0}
	require.NoError(t, c.Check(maxTile))
	require.ErrorContains(t, c.Check(func([][]int, int) int { return 2 }), "want 0, got 2")
}

func TestEveryReportOnAWrongTileLeadsToTheMoveOnce(t *testing.T) {
	for name, search := range map[string]searcher{
		"a step's rule":  never(game2048.Up),
		"a cause":        shallow(directions...),
		"only too small": oneBoard(byTile, directions...),
		"only too large": makesTwiceTheMoves,
	} {
		assert.Equal(t, 1, strings.Count(toldTo(t, search), "CheckMove"), name)
	}
}

func TestOtherReportsDoNotDoubtTheMove(t *testing.T) {
	exhaustive(t)
	assert.NotContains(t, toldTo(t, overMove(columns(style{again: true}.column))), "CheckMove", "it names the move")
	assert.NotContains(t, kata.CheckMaxTile(func(Board, int) int { panic("to do") }).Error(), "CheckMove")

	kata.SkipAnyBoard(t)
	d := finished()
	d.MaxTile, d.Hint = func(b [][]int, moves int) int { return oneBoard(byTile, directions...)(b, moves) }, true
	assert.NotContains(t, next(t, d), "CheckMove", "the dojo has checked the moves")
}

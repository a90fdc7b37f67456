package kata_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

const (
	no4x4Failed  = "No 4x4 board failed in this check. Does a number in your code stand for the size?"
	triesOnly4x4 = "try kata.CheckMove. It tries only 4x4 boards"
)

// onSide is a right search, except that it is wrong on the boards of one side.
func onSide(n int, wrong searcher) searcher {
	return func(b Board, moves int) int {
		if len(b) == n {
			return wrong(b, moves)
		}
		return game2048.MaxTile(b, moves)
	}
}

func makesNoMove(b Board, _ int) int { return largest(b) }

func TestAFiveMoveProgramIsAskedOnEverySide(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	needsEveryMove := map[int]bool{}
	assert.False(t, kata.FailsBy(19, watched(t, fiveMoves(func(b Board, _ int) int {
		tile := game2048.MaxTile(b, 5)
		if game2048.MaxTile(b, 4) < tile {
			needsEveryMove[len(b)] = true
		}
		return tile
	}))))
	for n := 3; n <= 20; n++ {
		assert.True(t, needsEveryMove[n], n)
	}
	addsAllTiles := func(b Board, _ int) int { return sum(b...) }
	assert.True(t, kata.FailsBy(19, fiveMoves(onSide(2, addsAllTiles))))
}

func TestAReportSaysFirstThatNo4x4BoardFailed(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	repeatsOnlyUpTo4x4 := only(func(b Board, last, next Direction) bool { return next != last || len(b) <= 4 })
	turnsItsArgument := func(b Board, moves int) int {
		slices.Reverse(b)
		return onSide(7, makesTwiceTheMoves)(b, moves)
	}
	for _, c := range []struct {
		headline string
		program  searcher
	}{
		{"step 16 of 19: a board may have any size", onSide(5, makesNoMove)},
		{"step 19 of 19 fails: your answer is too small", repeatsOnlyUpTo4x4},
		{"step 19 of 19 fails: your answer is too large", turnsItsArgument},
	} {
		text := toldTo(t, fiveMoves(c.program))
		assert.Contains(t, text, c.headline+" board |")
		assert.Contains(t, text, "Hint: "+no4x4Failed)
		assert.Contains(t, text, triesOnly4x4)
		assert.NotContains(t, text, "Causes may include")
	}
}

func TestAKnownCauseComesBeforeTheSize(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	stopsAt16384 := func(b Board, moves int) int { return min(game2048.MaxTile(b, moves), 16384) }
	for want, program := range map[string]searcher{
		"Hint: 24 is not a power of two": onSide(3, func(Board, int) int { return 24 }),
		"Hint: With smaller tiles":       stopsAt16384,
	} {
		assert.Contains(t, toldTo(t, fiveMoves(program)), want)
	}
}

// Each program fails first on another size, and then on a 4x4 board that is asked only in search of a cause.
func TestTheSizeIsNotBlamedOnceA4x4BoardHasFailed(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	afterSide3 := func(wrong searcher) searcher {
		return func(b Board, moves int) int {
			if isSample := len(b) == 3 && tiles(b) == 9; isSample || len(b) == 4 && largest(b) == 512 {
				return wrong(b, moves)
			}
			return game2048.MaxTile(b, moves)
		}
	}
	text := toldTo(t, afterSide3(makesNoMove))
	assert.Regexp(t, "^step 17 of 19 fails: your answer is too small.*"+commonCauses, text)
	assert.Contains(t, text, triesOnly4x4)

	movesItsArgument := func(b Board, moves int) int {
		copy(b, game2048.MoveLeft(b))
		return 4 * game2048.MaxTile(b, moves)
	}
	assert.Contains(t, toldTo(t, afterSide3(movesItsArgument)), "step 17 of 19 fails, perhaps because branches share")
}

func TestHelpCountsARed4x4Case(t *testing.T) {
	own := leftColumn(0, 0, 512, 512)
	search := func(b Board, moves int) int {
		if b.Equal(own) {
			return largest(b)
		}
		return onSide(5, makesNoMove)(b, moves)
	}
	assert.NotContains(t, helpOnSearch(t, own, 1, search), "No 4x4")
	assert.Contains(t, helpOnSearch(t, leftColumn(0, 0, 0, 2, 2), 1, search), no4x4Failed)
}

// The tests have no clock, so only the limit on work can end this early.
func TestALargePuzzleIsShrunkInFewCalls(t *testing.T) {
	exhaustive(t)
	t.Parallel()
	wrongAnswers, largeCalls := 0, 0
	require.Error(t, kata.CheckMaxTile(fiveMoves(func(b Board, _ int) int {
		if wrongAnswers > 0 && len(b) == 20 {
			largeCalls++
		}
		if len(b) == 20 && tiles(b) == 400 && largest(b) == 8 { // No tile can go, and there are 400 to try.
			wrongAnswers++
			return 4
		}
		return game2048.MaxTile(b, 5)
	})))
	assert.Less(t, largeCalls, 200)
}

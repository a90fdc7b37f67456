package kata_test

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// hanging returns a function that uses up the time of the call that it is in, and then blocks.
func hanging(t *testing.T) (hang func()) {
	t.Helper()
	var timeIsUp context.CancelFunc
	kata.SetPatience(t, func() (ctx context.Context, _ context.CancelFunc) {
		ctx, timeIsUp = context.WithCancel(context.Background())
		return ctx, timeIsUp
	})
	return func() {
		timeIsUp()
		<-t.Context().Done()
	}
}

func TestTheRealClockEndsAWait(t *testing.T) {
	kata.SetPatience(t, kata.RealPatience)
	err := kata.CheckMove(game2048.Down, func(b Board) Board { <-t.Context().Done(); return b })
	requireReport(t, err, 1, 15, "an empty board stays empty")
	assert.ErrorContains(t, err, "Your function did not return within 3s.")
}

// A second call could race with the one that still runs. The hang comes at calls
// from first to last: among the examples, in a sweep, and in a diagnosis.
func TestNoCallFollowsAHang(t *testing.T) {
	hang := hanging(t)
	failsInTheSweep := then(func(before, after Board) {
		if before[3][0] == 8 && before[2][0] == 16 {
			clear(after[3])
		}
	})
	for name, check := range map[string]func(onCall func()) error{
		"a move": func(onCall func()) error {
			return kata.CheckMove(game2048.Down, func(b Board) Board { onCall(); return failsInTheSweep(b) })
		},
		"a search": func(onCall func()) error {
			return kata.CheckMaxTile(func(Board, int) int { onCall(); return 0 })
		},
		"help on a move": func(onCall func()) error {
			move := func(b [][]int) [][]int { onCall(); return movesTwice(b) }
			red := kata.Column("", []int{0, 4, 2, 2}, []int{0, 0, 4, 4}).Check(game2048.Down, move)
			kata.Dojo{MoveDown: move, Hint: true}.Help(red)
			return red
		},
		"help on a search": func(onCall func()) error {
			search := func([][]int, int) int { onCall(); return 0 }
			red := kata.MaxTileCase{Board: [][]int{{2}}, Want: 2}.Check(search)
			kata.Dojo{MaxTile: search, Hint: true}.Help(red)
			return red
		},
	} {
		var all int64
		require.Error(t, check(func() { all++ }))
		for hangAt := int64(1); hangAt <= all; hangAt += 1 + hangAt/8 {
			var calls atomic.Int64
			require.Error(t, check(func() {
				if calls.Add(1) == hangAt {
					hang()
				}
			}))
			require.Equal(t, hangAt, calls.Load(), name)
		}
	}
}

// With no answers to compare, every shortcut would fit.
func TestASearchThatHangsInADiagnosisIsBlamedForNoRule(t *testing.T) {
	hang := hanging(t)
	err := kata.CheckMaxTile(func(b Board, _ int) int {
		if largest(b) == 1024 { // no step before the third has such a tile
			hang()
		}
		return largest(b)
	})
	assertSays(t, err, "step 3 of 19 fails: your answer is too small")
}

func TestNoBoardsAreCountedInAStepThatHangs(t *testing.T) {
	hang := hanging(t)
	advice := next(t, kata.Dojo{MoveDown: func(b [][]int) [][]int {
		if largest(b) == 4 { // the second board of step 2
			hang()
		}
		return b
	}})
	assert.Contains(t, advice, "step 2 of 15")
	assert.NotContains(t, advice, "of the 3 boards")
}

func TestACaseThatHangsIsReported(t *testing.T) {
	hang := hanging(t)
	move := kata.Column("", []int{2}, []int{2})
	red := move.Check(game2048.Down, func(b [][]int) [][]int { hang(); return b })
	require.ErrorContains(t, red, "did not return")
	assert.Empty(t, kata.Dojo{Hint: true}.Help(red), "no call may follow one that still runs")
	search := kata.MaxTileCase{Board: move.Board, Want: 2}
	require.ErrorContains(t, search.Check(func([][]int, int) int { hang(); return 2 }), "What ends your recursion")
}

func TestACaseThatCannotBeAnsweredInTimeIsTooLarge(t *testing.T) {
	kata.SetPatience(t, func() (context.Context, context.CancelFunc) { return context.WithTimeout(t.Context(), 0) })
	c := kata.MaxTileCase{Board: [][]int{{2, 2}}, Moves: 1, Want: 4}
	assert.ErrorContains(t, c.Check(maxTile), "too large to check")
}

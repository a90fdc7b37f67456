package kata

import (
	"context"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"github.com/game2048/game2048"
)

// RealPatience is the clock that a learner gets.
var RealPatience = withPatience

func init() {
	// The checks make much garbage on a tiny heap, which the default would collect all the time.
	debug.SetGCPercent(800)
	// The tests get no clock, so that a busy machine cannot make a call look hung.
	withPatience = func() (context.Context, context.CancelFunc) { return context.WithCancel(context.Background()) }
}

// SetPatience replaces the clock for a test, which must not be parallel.
func SetPatience(t *testing.T, clock func() (context.Context, context.CancelFunc)) {
	t.Helper()
	before := withPatience
	withPatience = clock
	t.Cleanup(func() { withPatience = before })
}

// SkipAnyBoard empties the last step of a move, for a test that takes right moves to a
// later round. The test must not be parallel.
func SkipAnyBoard(t *testing.T) {
	t.Helper()
	before := manyLines
	manyLines = func() [][side]line { return nil }
	t.Cleanup(func() { manyLines = before })
}

// MistakesAndSlips returns the wrong moves that the checker knows.
func MistakesAndSlips(d game2048.Direction) (moves []func(board) board) {
	for _, m := range mistakes(d) {
		moves = append(moves, func(b board) board { return m.move(b, d) })
	}
	for _, s := range slips(d) {
		moves = append(moves, s.move)
	}
	return moves
}

// FailsBy returns whether a search is wrong on a puzzle of the steps up to the given one.
// It leaves out the diagnoses, which take far longer.
func FailsBy(step int, maxTile func(board, int) int) bool {
	t := searchTrial(func(b [][]int, moves int) int { return maxTile(b, moves) }, nil)
	return t.firstBroken(searchSteps()[:step]) != nil
}

// SuspectsThatAreAlwaysRight returns the rules of the wrong moves that no probe would show.
func SuspectsThatAreAlwaysRight() (rules []string) {
	for _, s := range wrongMoves() {
		isWrong := func(p puzzle) bool { return s.maxTile(p) != modelSearch(p).Tile }
		if !slices.ContainsFunc(shortPuzzles(), isWrong) {
			rules = append(rules, s.rule.name)
		}
	}
	return rules
}

// RuleHints returns the hints of all the steps.
var RuleHints = sync.OnceValue(func() (hints string) {
	for _, s := range slices.Concat(moveSteps(game2048.Down, 0), searchSteps()) {
		hints += s.hint + "\n"
	}
	return hints
})

// ShrunkBoard returns the board that shrinking leaves of b, for a search that is wrong on b with no move.
func ShrunkBoard(b board, maxTile func(board, int) int) board {
	t := searchTrial(func(b [][]int, moves int) int { return maxTile(b, moves) }, nil)
	return t.shrink(t.try(puzzle{b, 0})).board
}

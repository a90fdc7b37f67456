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

// RuleHints returns the hints of all the steps.
var RuleHints = sync.OnceValue(func() (hints string) {
	for _, s := range slices.Concat(moveSteps(game2048.Down, 0), searchSteps()) {
		hints += s.hint + "\n"
	}
	return hints
})

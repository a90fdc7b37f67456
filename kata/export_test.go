package kata

import (
	"context"
	"slices"
	"sync"
	"testing"

	"github.com/game2048/game2048"
)

// RealPatience is the clock that a learner gets.
var RealPatience = withPatience

// The tests get no clock, so that a busy machine cannot make a call look hung.
func init() {
	withPatience = func() (context.Context, context.CancelFunc) { return context.WithCancel(context.Background()) }
}

// SetPatience replaces the clock for a test, which must not be parallel.
func SetPatience(t *testing.T, clock func() (context.Context, context.CancelFunc)) {
	t.Helper()
	before := withPatience
	withPatience = clock
	t.Cleanup(func() { withPatience = before })
}

// RuleHints returns the hints of all the steps.
var RuleHints = sync.OnceValue(func() (hints string) {
	for _, s := range slices.Concat(moveSteps(game2048.Down, 0), searchSteps()) {
		hints += s.hint + "\n"
	}
	return hints
})

package search

import (
	"context"
	"runtime"
)

const (
	// workPerMove is what a move costs beside its cells, each of which counts 1.
	workPerMove = 64
	// workBetweenChecks takes a fraction of a millisecond.
	workBetweenChecks = 1 << 18
)

// A watch checks a context for one goroutine. It counts work, not moves,
// so that it checks equally often on a board of any size.
type watch struct {
	ctx       context.Context
	err       error // set only by a check, so a search that ends between two checks has none
	work      int64
	nextCheck int64
}

func newWatch(ctx context.Context) watch {
	return watch{ctx: ctx, err: ctx.Err(), nextCheck: workBetweenChecks}
}

// count adds a move on v to the work, and reports whether a check was due.
func (w *watch) count(v *view) bool {
	if w.work += int64(len(v.cells)) + workPerMove; w.work < w.nextCheck {
		return false
	}
	w.check()
	return true
}

func (w *watch) check() {
	if runtime.GOARCH == "wasm" { // Nothing preempts a goroutine there, so the context's timer would never run.
		runtime.Gosched()
	}
	w.nextCheck = w.work + workBetweenChecks
	if w.err == nil {
		w.err = w.ctx.Err()
	}
}

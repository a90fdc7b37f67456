package main

import (
	"context"
	"errors"
	"time"
)

var errInterrupted = errors.New("interrupted")

// A catcher calls onInterrupt at Ctrl-C, until stop is called. Stop reports whether there was a Ctrl-C.
type catcher func(onInterrupt func()) (stop func() bool)

// stoppable returns a context for a search, which the timeout or Ctrl-C ends. The caller calls done
// after the search. Done reports whether there was a Ctrl-C, even one that came too late to stop the search.
func (c console) stoppable(timeout time.Duration) (ctx context.Context, done func() bool) {
	ctx, cancel := context.WithCancel(context.Background())
	stopCatching := c.catchInterrupt(cancel)
	stopTimeout, stopHint := func() {}, func() {}
	if timeout > 0 {
		ctx, stopTimeout = context.WithTimeout(ctx, timeout)
	}
	if c.patience > 0 {
		stopHint = after(c.patience, func() { c.tell("still searching; Ctrl-C stops it, and -timeout sets a limit") })
	}
	return ctx, func() bool {
		stopHint()
		stopTimeout()
		cancel()
		return stopCatching()
	}
}

// catchDelay is shorter than anyone needs to press Ctrl-C. Catching a signal starts two threads, which
// measured 0.5 ms of CPU time: a tenth of the whole command on a 20x20 board with 10 moves.
const catchDelay = 20 * time.Millisecond

// delayed begins to catch only after catchDelay, so that a short search does not pay for it.
func delayed(catch catcher) catcher {
	return func(onInterrupt func()) (stop func() bool) {
		begun := make(chan func() bool, 1)
		timer := time.AfterFunc(catchDelay, func() { begun <- catch(onInterrupt) })
		return func() bool {
			if timer.Stop() { // The catching has not begun, and now never will.
				return false
			}
			stopCatching := <-begun
			return stopCatching()
		}
	}
}

// noInterrupt is the stop of a catcher that catches nothing.
func noInterrupt() bool { return false }

// after calls f after a delay, unless stop is called first. Stop waits for f.
func after(delay time.Duration, f func()) (stop func()) {
	done := make(chan struct{})
	timer := time.AfterFunc(delay, func() {
		defer close(done)
		f()
	})
	return func() {
		if !timer.Stop() {
			<-done
		}
	}
}

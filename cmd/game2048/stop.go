package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"time"
)

var errInterrupted = errors.New("interrupted")

// stoppable returns a context for a search, which the timeout or Ctrl-C ends.
// The caller calls done after the search.
func (c console) stoppable(parent context.Context, timeout time.Duration) (ctx context.Context, done func()) {
	ctx, stopInterrupt := interruptible(parent)
	stopTimeout, stopHint := func() {}, func() {}
	if timeout > 0 {
		ctx, stopTimeout = context.WithTimeout(ctx, timeout)
	}
	if c.patience > 0 {
		stopHint = after(c.patience, func() { c.tell("still searching; Ctrl-C stops and reports the best so far") })
	}
	return ctx, func() {
		stopHint()
		stopTimeout()
		stopInterrupt()
	}
}

// interruptible is signal.NotifyContext for Ctrl-C, begun a little later, yet sooner
// than anyone can press it. Catching a signal starts two threads, which measured 0.5 ms
// of CPU time: a tenth of the whole command on a 20x20 board with 10 moves.
func interruptible(parent context.Context) (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancel(parent)
	stopWatching := after(20*time.Millisecond, func() {
		if signal.Ignored(os.Interrupt) { // as for a job in the background
			return
		}
		interrupted, stopCatching := signal.NotifyContext(ctx, os.Interrupt)
		defer stopCatching()
		<-interrupted.Done()
		cancel()
	})
	return ctx, func() {
		cancel()
		stopWatching()
	}
}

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

// endByInterrupt ends the process as Ctrl-C does, since only that stops a shell's loop.
// It returns on a system that cannot send the signal, such as Windows.
func endByInterrupt() {
	self, err := os.FindProcess(os.Getpid())
	if err == nil && self.Signal(os.Interrupt) == nil {
		time.Sleep(time.Second) // Another thread may get the signal.
	}
}

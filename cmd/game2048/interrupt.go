//go:build unix || windows

package main

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// catchInterrupt is the catcher for the signal itself.
func catchInterrupt(onInterrupt func()) (stop func() bool) {
	if signal.Ignored(os.Interrupt) { // as for a job in the background
		return noInterrupt
	}
	signals, seen := make(chan os.Signal, 1), make(chan bool)
	signal.Notify(signals, os.Interrupt)
	go func() {
		_, isInterrupt := <-signals
		if isInterrupt {
			// Ctrl-C has ended the reader of a pipe too. The last message must not end the command by SIGPIPE.
			signal.Ignore(syscall.SIGPIPE)
			onInterrupt()
		}
		seen <- isInterrupt
	}()
	return func() bool {
		signal.Stop(signals) // From here on, Ctrl-C ends the command at once.
		close(signals)       // A signal that is in the channel still comes first.
		return <-seen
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

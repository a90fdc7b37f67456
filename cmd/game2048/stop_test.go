//go:build go1.25

package main

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// Under synctest, time is simulated: it passes only in Sleep.
func TestOnlyALongSearchStartsToCatchCtrlC(t *testing.T) {
	for length, want := range map[time.Duration]bool{5 * time.Millisecond: false, 100 * time.Millisecond: true} {
		synctest.Test(t, func(t *testing.T) {
			started := false
			pressed := func(func()) (stop func() bool) {
				started = true
				return func() bool { return true }
			}
			_, done := newConsole(os.Stdin, os.Stdout, os.Stderr, pressed).stoppable(0)
			time.Sleep(length)
			assert.Equal(t, want, done(), length)

			time.Sleep(time.Hour)
			assert.Equal(t, want, started, length)
		})
	}
}

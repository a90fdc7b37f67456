//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const asCommand = "GAME2048_TEST_AS_COMMAND"

// TestMain lets a test start this program as the command.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	m.Run()
}

// start begins a search that cannot finish. The process takes over whether this one ignores Ctrl-C.
func start(t *testing.T, flags ...string) (*exec.Cmd, *strings.Builder) {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	var stderr strings.Builder
	command := exec.Command(self, append([]string{"max", "-moves", "40"}, flags...)...)
	command.Env = append(os.Environ(), asCommand+"=1")
	command.Stdin, command.Stderr = strings.NewReader(endless()), &stderr
	require.NoError(t, command.Start())
	return command, &stderr
}

func TestCtrlCReportsTheBestTileAndEndsByTheSignal(t *testing.T) {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // in case the tests were started with it ignored
	defer signal.Reset(os.Interrupt)
	for delay := 100 * time.Millisecond; ; delay *= 2 { // until the signal finds the search under way
		command, stderr := start(t)
		time.Sleep(delay)
		require.NoError(t, command.Process.Signal(os.Interrupt))
		require.EqualError(t, command.Wait(), "signal: interrupt")
		if stderr.Len() > 0 {
			assert.Contains(t, stderr.String(), "interrupted: the best so far is")
			return
		}
	}
}

func TestAnIgnoredCtrlCStaysIgnored(t *testing.T) {
	signal.Ignore(os.Interrupt)
	defer signal.Reset(os.Interrupt)
	command, stderr := start(t, "-timeout", "300ms")
	go func() {
		for command.Process.Signal(os.Interrupt) == nil { // until it has ended
			time.Sleep(10 * time.Millisecond)
		}
	}()
	require.EqualError(t, command.Wait(), "exit status 1")
	assert.Contains(t, stderr.String(), "timed out")
}

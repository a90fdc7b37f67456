//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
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
func start(t *testing.T, stderr io.Writer, flags ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	command := exec.Command(self, append([]string{"max", "-moves", "40"}, flags...)...)
	command.Env = append(os.Environ(), asCommand+"=1")
	command.Stdin, command.Stderr = strings.NewReader(endless()), stderr
	require.NoError(t, command.Start())
	return command
}

func TestCtrlCReportsTheBestTileAndEndsByTheSignal(t *testing.T) {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // in case the tests were started with it ignored
	defer signal.Reset(os.Interrupt)
	reader, pipeWithNoReader, err := os.Pipe() // as in "2>&1 | tee log", where Ctrl-C ends tee too
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	defer func() { _ = pipeWithNoReader.Close() }()

	var stderr strings.Builder
	for delay := 100 * time.Millisecond; stderr.Len() == 0; delay *= 2 { // until the signal finds the search under way
		commands := []*exec.Cmd{start(t, pipeWithNoReader), start(t, &stderr)}
		time.Sleep(delay)
		for _, command := range commands {
			require.NoError(t, command.Process.Signal(os.Interrupt))
			require.EqualError(t, command.Wait(), "signal: interrupt")
		}
	}
	assert.Contains(t, stderr.String(), "interrupted: the best so far is")
}

func TestACtrlCJustBeforeTheEndIsNotLost(t *testing.T) {
	arrived := make(chan os.Signal, 1)
	signal.Notify(arrived, os.Interrupt)
	defer signal.Reset(os.Interrupt, syscall.SIGPIPE)
	assert.False(t, catchInterrupt(func() {})())

	stop := catchInterrupt(func() {})
	require.NoError(t, syscall.Kill(os.Getpid(), syscall.SIGINT))
	<-arrived
	assert.True(t, stop())
}

func TestAnIgnoredCtrlCStaysIgnored(t *testing.T) {
	signal.Ignore(os.Interrupt)
	defer signal.Reset(os.Interrupt)
	var stderr strings.Builder
	command := start(t, &stderr, "-timeout", "300ms")
	go func() {
		for command.Process.Signal(os.Interrupt) == nil { // until it has ended
			time.Sleep(10 * time.Millisecond)
		}
	}()
	require.EqualError(t, command.Wait(), "exit status 1")
	assert.Contains(t, stderr.String(), "timed out")
}

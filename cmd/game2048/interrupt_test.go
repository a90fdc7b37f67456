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

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const asCommand = "GAME2048_TEST_AS_COMMAND"

// TestMain lets a test start this program as the command.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		exit(newConsole(os.Stdin, os.Stdout, os.Stderr, catchAndPress).run(os.Args[1:]))
	}
	m.Run()
}

// catchAndPress sends the real signal as soon as the command catches it, so no test has to guess when that is.
func catchAndPress(onInterrupt func()) (stop func() bool) {
	stop = catchInterrupt(onInterrupt)
	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		panic(err)
	}
	return stop
}

// searchWithCtrlC runs a search that cannot finish. The process takes over whether this one ignores Ctrl-C.
func searchWithCtrlC(t *testing.T, stderr io.Writer, flags ...string) error {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	command := exec.Command(self, append([]string{"max", "-moves", "40"}, flags...)...)
	command.Env = append(os.Environ(), asCommand+"=1")
	command.Stdin, command.Stderr = strings.NewReader(endless()), stderr
	return command.Run()
}

func TestCtrlCReportsTheBestTileAndEndsByTheSignal(t *testing.T) {
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // in case the tests were started with it ignored
	defer signal.Reset(os.Interrupt)
	var stderr strings.Builder
	require.EqualError(t, searchWithCtrlC(t, &stderr), "signal: interrupt")
	assert.Contains(t, stderr.String(), "interrupted: the best so far is")

	reader, pipeWithNoReader, err := os.Pipe() // as in "2>&1 | tee log", where Ctrl-C ends tee too
	require.NoError(t, err)
	require.NoError(t, reader.Close())
	defer func() { _ = pipeWithNoReader.Close() }()
	require.EqualError(t, searchWithCtrlC(t, pipeWithNoReader), "signal: interrupt")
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
	require.EqualError(t, searchWithCtrlC(t, &stderr, "-timeout", "300ms"), "exit status 1")
	assert.Contains(t, stderr.String(), "timed out")
}

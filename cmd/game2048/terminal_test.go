//go:build !wasm

package main

import (
	"os"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyATerminalGetsHints(t *testing.T) {
	name := "/dev/ptmx" // a new pseudo-terminal
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	terminal, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		t.Skip("there is no terminal to open:", err)
	}
	null, err := os.Open(os.DevNull)
	require.NoError(t, err)
	file, err := os.Open("terminal_test.go")
	require.NoError(t, err)
	pipe, pipeEnd, err := os.Pipe()
	require.NoError(t, err)
	for _, f := range []*os.File{terminal, null, file, pipe, pipeEnd} {
		t.Cleanup(func() { _ = f.Close() })
	}

	for _, other := range []*os.File{null, file, pipe} {
		typing := newConsole(terminal, other, other, neverPressed)
		assert.True(t, typing.typed)
		assert.Zero(t, typing.patience, other.Name())

		watching := newConsole(other, other, terminal, neverPressed)
		assert.False(t, watching.typed, other.Name())
		assert.Positive(t, watching.patience)
	}
}

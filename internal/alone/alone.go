// Package alone serves the tests that measure the heap, which a whole process shares.
package alone

import (
	"os"
	"os/exec"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
)

// Run runs the body of a top-level test in a process of its own, where no other test can disturb it.
func Run(t *testing.T, body func()) {
	t.Helper()
	if runtime.GOARCH == "wasm" {
		t.Skip("WebAssembly cannot start a process")
	}
	const marker = "GAME2048_TEST_ALONE"
	if os.Getenv(marker) != "" {
		body()
		return
	}
	self, err := os.Executable()
	require.NoError(t, err)
	child := exec.Command(self, "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), marker+"=1")
	output, err := child.CombinedOutput()
	require.NoError(t, err, "%s", output)
	require.Contains(t, string(output), "--- PASS: "+t.Name())
}

//go:build !race

package read_test

import (
	"testing"

	"github.com/game2048/game2048/internal/read"
)

// The race detector makes the same code allocate more, so this test is not built with it.
func TestMemoryGrowsNoFasterThanTheText(t *testing.T) { checkWorstTexts(t, read.MaxText/128) }

//go:build slow

package read_test

import (
	"testing"

	"github.com/game2048/game2048/internal/read"
)

// At this length, work that grew faster than the text would never end.
func TestTheWorstTextsTakeUnder256MiB(t *testing.T) { checkWorstTexts(t, read.MaxText) }

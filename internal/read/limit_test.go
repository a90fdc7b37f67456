package read_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048/internal/alone"
	"github.com/game2048/game2048/internal/read"
)

func TestTheLimit(t *testing.T) {
	text := strings.Repeat(" ", read.MaxText-1) + "2"
	check(t, []example{{"reached", text, "[[2]]"}, {"passed", text + " ", "the text is longer than 4 MiB"}})
}

// checkWorstTexts wants under 250 MiB for each 4 MiB of text. All that is allocated bounds what is resident.
func checkWorstTexts(t *testing.T, length int) {
	t.Helper()
	shapes := []struct {
		start, unit, end string
		reads            bool
	}{
		{"", "2\n", "", true},
		{"", ",\n", "", true},
		{"", ",,\n", "", true},
		{"2\t2\n", "\t\n", "", true},
		{"", ",", "", true},
		{"", "|", "", true},
		{"", "\n", "2", true},
		{"", "#\n", "2 2", true},
		{"", "$\n", "2 2 2", true},
		{"", "x ", "é ab\n2 2 2", true},
		{strings.Repeat("ab (", length/16) + "x\n2 2 2", " ", "", true},
		{"", "2.\n", "", true},
		{"", "2e308,", "", false},
		{"", "9e18,", "", false},
		{"", "e\n", "2,\n", false},
		{"2", "0", "e-799", false},
		{"x", "|", "x", true},
		{"[", "[2]", "]", true},
		{"[[", ",", "]]", true},
		{"", `{"a":`, "[[2]]", true},
		{"[", "[2],", "[2]]", true},
		{"[[", "2,", "2]]", true},
		{"[\n", "2,\n", "]", true},
		{"[", "2,", "]", true},
		{"", ".\n", "", true},
		{"", ".,\n", "", false},
		{"", ". -\n", "", true},
		{"", "| 2 2 |\n", "", false},
		{"", "[[-", "", false},
		{"2 2\n\n", "2 2\n", "", true},
		{"[2]\n", "$\n", "[2]", false},
		{"", `[["]]",` + "\n", "", false},
	}
	alone.Run(t, func() {
		for _, shape := range shapes {
			repeats := (length - len(shape.start+shape.end)) / len(shape.unit)
			text := shape.start + strings.Repeat(shape.unit, repeats) + shape.end
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := read.Board(text)
			runtime.ReadMemStats(&after)
			assert.Equal(t, shape.reads, err == nil, "%.20q: %v", shape.start+shape.unit, err)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(length*250/4), "%.20q", shape.start+shape.unit)
		}
	})
}

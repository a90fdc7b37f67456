package read_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/alone"
	"github.com/game2048/game2048/internal/read"
)

func TestTheLimit(t *testing.T) {
	text := strings.Repeat("\n", read.MaxText-1) + "2"
	_, err := read.Board(text + " ")
	require.EqualError(t, err, "the text is longer than 4 MiB")
	if !testing.Short() {
		_, err = read.Board(text)
		require.NoError(t, err)
	}
}

// worstTexts repeat a unit, and have as many rows, cells, brackets or quotes as a text can.
var worstTexts = []struct {
	start, unit, end string
	reads            bool
}{
	{"16\n", "2\n4\n", "", true},
	{"16 ", "2 ", "", true},
	{"0  ", "2 ", "", true},
	{"", "2 2\n", "", true},
	{"", "2.\n", "", true},
	{"", "2e308,", "", false},
	{"2", "0", "e-799", false},
	{"", ",", "2", false},
	{"", "|", "", false},
	{"A,B\n", ",\n", "2,", false},
	{"", "2,\n,\n", "", false},
	{"2|2\n-|-\n", "|\n", "", false},
	{"", "||\n", "", false},
	{"", "|0|\n++\n", "", true},
	{"", "\n", "2", true},
	{"", "#\n", "2 2", true},
	{"ab", ",", "\n2,2", true},
	{"", "\xff\n", "\n2 2", true},
	{"(2,2)\n", "2\n", "", false},
	{"()", ",\n", "", false},
	{"", "2()\n4()\n", "", false},
	{"[\n", "2\n", "]", false},
	{"[", "[2]", "]", true},
	{"[[", ",", "2]] and [2]", true},
	{"{", "[1]a{2},", "}", true},
	{"", `{"a":`, "[[2]]", true},
	{"", "[[-", "", false},
	{"[", `/*""`, "", false},
	{"[", "/* ", "", false},
	{"[", "/*\n", "", false},
	{"", `\"a(`, "", false},
	{"(", `\"/**/`, "", false},
	{"[[", `"\x31\x36",`, "3]]", false},
	{"", `"\x2e" `, "3", false},
}

// checkWorstTexts wants under 256 MiB for each 4 MiB of text. All that is allocated bounds what is resident.
func checkWorstTexts(t *testing.T, length int) {
	t.Helper()
	alone.Run(t, func() {
		for _, w := range worstTexts {
			text := w.start + strings.Repeat(w.unit, (length-len(w.start+w.end))/len(w.unit)) + w.end
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := read.Board(text)
			runtime.ReadMemStats(&after)
			assert.Equal(t, w.reads, err == nil, "%q: %v", w.start+w.unit, err)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(length*256/4), "%q", w.start+w.unit)
		}
	})
}

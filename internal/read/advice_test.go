package read_test

import (
	"strings"
	"testing"
)

// The advice for such rows must not be to delete a row, or to make a cell of the text.
func TestRowsThatEachStartWithOtherText(t *testing.T) {
	const advice = "line * delete the text before the rows"
	for _, start := range []string{"> ", ">", "12:", "* ", "    game_test.go:12: ", "2026/12/31 10:00:00 ", "Row: "} {
		for _, rows := range []string{
			"2 0⏎0 2", "2,0⏎0,2", "[2 0]⏎[0 2]", "[[2, 0],⏎[0, 2]]", " | 2 |   |⏎ |   | 2 |", " | 2 | 0 |⏎ | 0 | 2 |",
		} {
			check(t, examples{start + strings.ReplaceAll(rows, "⏎", "⏎"+start): advice})
		}
	}
	check(t, examples{"[2 0] top⏎[0 2] low": advice + " and after them"})
}

func TestAFirstCellThatIsNoTextBeforeTheRows(t *testing.T) {
	const advice = "is not a tile: write a power of two"
	check(t, examples{
		"x 2⏎8 4":         `line 1: "x" ` + advice,
		"2.5 2⏎2.5 4":     `line 1: "2.5" ` + advice,
		"4,096⇥8⏎1,024⇥2": `line 1: "4,096" ` + advice,
		"- 2;2⏎- 2;4":     `line 1: "- 2" ` + advice,
	})
}

func TestASecondArrayIsNoRow(t *testing.T) {
	check(t, examples{"got [[0 2] [8 4]]⏎want [[2 0] [8 4]]": "line 2: * give one board, and delete the rest"})
}

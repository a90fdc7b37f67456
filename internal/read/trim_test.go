package read_test

import "testing"

// Each text reads differently if its two steps change places.
func TestTheOrderOfTrimming(t *testing.T) {
	check(t, []example{
		{"the size line before the underline", "2\n| | |\n|-|-|\n|-|2|\n|8|4|", square},
		{"the underline before strokes", "|one|two|\n|-|-|\n|0|2|\n|8|4|\n|2|2|\n|4|4|", "[[0 2] [8 4] [2 2] [4 4]]"},
		{"strokes before labels", "|1|2|3|\n|-|-|-|\n|0|2|4|", "[[0 2 4]]"},
		{"labels before blanks", "1,2,3,\n0,2,4,", "[[0 2 4]]"},
		{"blanks before a title", "Monday,\n,\n\n0,2\n8,4", square},
		{"a title before bands", "-- 2048\n\n| | |\n+\n| | |\n|8|4|", "may be a title"},
		{"blanks before bands", "0,2\n,\n---\n8,4\n,\n---\n2,2\n,", `line 2: "," may have stray separators`},
	})
}

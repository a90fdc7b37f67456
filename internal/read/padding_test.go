package read_test

import "testing"

func TestPadding(t *testing.T) {
	check(t, examples{
		"0,2,⏎8,4,":               square,
		"⇥.⇥2⏎⇥8⇥4":               square,
		",,⏎,0,2⏎,8,4⏎,,":         square,
		"Monday,⏎,⏎0,2⏎8,4":       square,
		"- -⏎0 2⏎- - -⏎8 4⏎- -":   square,
		"- 0 2⏎- 8 4":             square,
		"-,-⏎,2⏎8,4":              square,
		"|  | 2|⏎|__|__|⏎| 8| 4|": square,
		"|__|_2|⏎|____|_|":        "[[0 2] [0 0]]",
		"|0|2| |⏎|8|4| |":         square,
		"| |2|⏎|-|-|⏎| |4|⏎|-|-|": "[[0 2] [0 4]]",
		",2⏎,4":                   "[[0 2] [0 4]]",
		"- -⏎- 4":                 "[[0 0] [0 4]]",
		",2⏎-,-":                  "[[0 2] [0 0]]",
		"|-|-|⏎|-|4|":             "[[0 0] [0 4]]",
		",⏎,":                     "[[0 0] [0 0]]",
		"| |-|⏎| |-|":             "[[0 0] [0 0]]",
	})
}

// The rule above the last row shows that the grid is ruled, so its first row is no blank heading.
func TestATallRowKeepsTheRuleAboveIt(t *testing.T) {
	const emptyRow = "+-+⏎| | | |⏎| | | |⏎"
	check(t, examples{emptyRow + emptyRow + "+-+⏎| | | |⏎|2|4| |⏎+-+": "[[0 0 0] [0 0 0] [2 4 0]]"})
}

func TestTallRows(t *testing.T) {
	const refused = "line * second board"
	check(t, examples{
		"+-+⏎| | |⏎| |2|⏎| | |⏎+-+⏎| | |⏎|8|4|⏎| | |⏎+-+":     square,
		"+-+⏎| | |⏎| | |⏎+-+⏎| | |⏎|8|4|⏎+-+":                 "[[0 0] [8 4]]",
		"|  |  |⏎|  | 2|⏎|__|__|⏎|  |  |⏎| 8| 4|⏎|__|__|":     square,
		"|0|2|⏎| | |⏎+-+⏎| | |⏎|8|4|":                         square,
		"| | |⏎| |2|⏎+-+⏎|2|2|⏎|8|4|":                         refused,
		"| | |⏎| |2|⏎⏎| | |⏎|8|4|":                            refused,
		"| | |⏎| |2|⏎+-+⏎+-+⏎| | |⏎|8|4|":                     refused,
		"| | |⏎| |2|⏎+-+⏎| | |⏎+-+⏎|8|4|":                     refused,
		"| | |⏎| |2|⏎+-+⏎|8|4|":                               refused,
		"| | |⏎| |2|⏎+-+⏎| | |⏎|8|4|⏎| | |⏎| | |":             refused,
		",⏎,2⏎---⏎,⏎8,4":                                      refused,
		"| | |⏎|8|4|":                                         "[[0 0] [8 4]]",
		"|2| | |⏎| | | |⏎+-+⏎|4| | |⏎| | | |⏎| | | |⏎| | | |": refused,
		"|2| |⏎| | |⏎|4| |⏎+-+⏎| | |⏎|8| |⏎| | |":             refused,
	})
}

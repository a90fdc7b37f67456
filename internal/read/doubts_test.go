package read_test

import "testing"

func TestASheetThatMayStartAtB2(t *testing.T) {
	const cells = "[[0 0 0] [0 2 2] [0 8 4]]"
	check(t, examples{
		",,⏎,2,2⏎,8,4":             "line 1: * a blank first row beside a blank first column",
		"A,B,C⏎,,⏎,2,2⏎,8,4":       cells,
		"| | | |⏎| |2|2|⏎| |8|4|⏎": cells,
		",,⏎2,2,2⏎,8,4":            "[[0 0 0] [2 2 2] [0 8 4]]",
		",,2⏎,2,2⏎,8,4":            "[[0 0 2] [0 2 2] [0 8 4]]",
	})
}

func TestWordsThatMayBeARow(t *testing.T) {
	const doubt = "* may be a title or a row: if it is a row, write only tiles and 0 in it; if not, start it with //"
	const rows = "⏎2 2 4⏎4 2 8⏎2 2 2"
	check(t, examples{
		"got 2 2⏎0 2⏎8 4":                   "line 1: " + doubt,
		"got None 2⏎0 2⏎8 4":                "line 1: " + doubt,
		"got: . 2⏎⏎0 2⏎⏎8 4":                "line 1: " + doubt,
		"got 2 2⏎⏎0 2":                      "line 1: " + doubt,
		"2 2⏎0 2⏎8 4me@box:~$ ls":           "line 3: " + doubt,
		"# 4 4" + rows:                      "line 1: " + doubt,
		"2 4 eight" + rows:                  "line 1: " + doubt,
		"empty 2 empty" + rows:              "line 1: " + doubt,
		"got 2,⏎,2⏎8,4":                     "line 1: " + doubt,
		"2 got,⏎,2⏎8,4":                     "line 1: " + doubt,
		"got ,⏎,2⏎8,4":                      "line 1: " + doubt,
		"  A B⏎1 2 2⏎2 4 4⏎3 no no":         "line 4: " + doubt,
		"| 2 | 4 |  | Score: 4 |⏎| 8 | 2 |": "line 1: " + doubt,
		"2⇥⇥Score: 4⏎⇥8⏎4⇥2":                "line 1: " + doubt,
	})
}

func TestWordsThatAreNoRow(t *testing.T) {
	const rows, board = "⏎2 2 4⏎4 2 8⏎2 2 2", "[[2 2 4] [4 2 8] [2 2 2]]"
	check(t, examples{
		"got 2 2⏎⏎0 2⏎8 4⏎⏎was 4 4": square,
		"got 2⏎⏎⏎0":                 "[[0]]",
		"Monday,⏎,2⏎8,4":            square,
		"Turn 2,⏎0,2⏎8,4":           square,
		"Turn 2,Me⏎,2⏎8,4":          square,
		"2048 Game⏎0 2⏎8 4":         square,
		"Scores 2 4⏎|0|2|⏎|8|4|":    square,
		"3rd 4⏎0 2⏎8 4":             square,
		"Test case 1" + rows:        board,
		"Level 3 4" + rows:          board,
		"Score: 4 8" + rows:         board,
		"2 of 4 or 8" + rows:        board,
		"bye bye" + rows:            board,
		"col1⏎2":                    "[[2]]",
		"Level 3⏎2⏎4":               "[[2] [4]]",

		"bye;bye⏎2;2;4⏎4;2;8⏎2;2;2":  board,
		"3,3,lost⏎2,2,4⏎4,2,8⏎2,2,2": board,
	})
}

func TestSpacesThatMayBeEmptyCells(t *testing.T) {
	const doubt = "line 1: * spaces may stand for empty cells"
	check(t, examples{
		"2   4⏎  8 2":             doubt,
		"2 4⏎  8 2":               doubt,
		"2   4⏎8 2":               doubt,
		"| 2   4 |⏎|   8 2 |":     doubt,
		"| 2       4 |⏎| 8   2 |": doubt,
		"0   4⏎  8 2":             "[[0 4] [8 2]]",
		"2,   4⏎  8,2":            "[[2 4] [8 2]]",
		"|2|   4|⏎|  8|2|":        "[[2 4] [8 2]]",
		"   2    4⏎1024  128":     "[[2 4] [1024 128]]",
		"   1024 2⏎   2  4":       "[[1024 2] [2 4]]",

		"\u00a0\u00a0\u00a02\u00a0\u00a0\u00a0\u00a08⏎\u00a0\u00a016\u00a0\u00a0\u00a064": "[[2 8] [16 64]]",
		"2   4⏎ 8 2": doubt,
	})
}

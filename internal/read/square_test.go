package read_test

import "testing"

func TestASquareMayBeWrittenLoosely(t *testing.T) {
	check(t, examples{
		"0 2⏎⏎8 4":                "[[0 2] [8 4]]",
		"got |0|2|⏎|8|4|":         "[[0 2] [8 4]]",
		"got: [0, 2]⏎[8, 4]":      "[[0 2] [8 4]]",
		"[0 2] [8 4]":             "[[0 2] [8 4]]",
		"2,2,2⏎,,⏎8,4,2":          "[[2 2 2] [0 0 0] [8 4 2]]",
		"2,⏎8,":                   "[[2 0] [8 0]]",
		"|2|4|⏎|8|2|":             "[[2 4] [8 2]]",
		"  2   4⏎  8   2":         "[[2 4] [8 2]]",
		"two four⏎2 4⏎8 2":        "[[2 4] [8 2]]",
		"  | 2 | 4 |⏎  | 8 | 2 |": "[[2 4] [8 2]]",
	})
}

func TestOtherShapesWantNoGap(t *testing.T) {
	const doubt = "* may start a second board, or the * board has lost rows"
	check(t, examples{
		"2⏎⏎4":                             "line 3: * or the 2x1 board has lost rows",
		"0 2⏎8 4⏎⏎2 0⏎8 4":                 "line 4: " + doubt,
		"0 2⏎8 4⏎---⏎2 0⏎8 4":              "line 4: " + doubt,
		"0 2⏎---⏎2 0⏎8 4":                  "line 4: " + doubt,
		"0 2⏎---⏎2 0⏎⏎8 4":                 "line 5: " + doubt,
		"|0|2|⏎+-+⏎⏎+-+⏎|2|0|⏎+-+⏎|8|4|":   "line 5: " + doubt,
		"|   | 2 |⏎| 8 | 4 |⏎⏎|   | 2 |":   "line 4: " + doubt,
		"[0, 2]⏎[8, 4]⏎⏎[2, 0]⏎[8, 4]":     "line 4: " + doubt,
		"{0, 2,⏎8, 4}⏎{2, 0,⏎8, 4}":        "line 3: " + doubt,
		"[2][4]":                           "line 1: * several pairs of brackets, so the 2x1 board",
		"[2, 0]⏎[4, 4] [8, 8]":             "line 2: * several pairs of brackets",
		"0 2⏎---⏎2 0⏎---⏎8 4":              "[[0 2] [2 0] [8 4]]",
		"0 2⏎- -⏎2 0⏎- -⏎8 4":              "[[0 2] [2 0] [8 4]]",
		"|A|B|⏎|-|-|⏎|0|2|⏎|2|0|⏎|8|4|⏎⏎⏎": "[[0 2] [2 0] [8 4]]",
	})
}

func TestOtherShapesWantNoWords(t *testing.T) {
	const doubt = "* has other text beside the cells, so the * board may be no board"
	check(t, examples{
		"got | 0 | 2 |":               `line 1: "got | 0 | 2 |" has other text beside the cells, so the 1x2 board`,
		"| 2 |⏎|   | <nil>":           "line 2: " + doubt,
		"Board(4, 4)":                 "line 1: " + doubt,
		"b = Board(4, 4)":             "line 1: " + doubt,
		"b = np.zeros([4, 4])":        "line 1: " + doubt,
		"[4, 4] is the size":          "line 1: " + doubt,
		"Grid(⏎4, 4⏎)":                "line 1: " + doubt,
		"New: [1, 1]⏎[0, 2]⏎[8, 4]":   "line 1: " + doubt,
		"[1, 1]⏎[0, 2]⏎[8, 4] is new": "line 3: " + doubt,
		"row = [0, 2, 4];":            "[[0 2 4]]",
		"got: [0 2 4] // a row":       "[[0 2 4]]",
		"row := []int{0, 2, 4}":       "[[0 2 4]]",
		"[]int{0, 2, 4}":              "[[0 2 4]]",
		"r = new int[] {0, 2, 4};":    "[[0 2 4]]",
		"Board:⏎[0, 2, 2],⏎[8, 4, 4]": "[[0 2 2] [8 4 4]]",
	})
}

func TestOtherShapesWantNoRowOrColumnThatMayBePadding(t *testing.T) {
	const row, column = "* has only blanks or dashes", "* starts a column of only blanks or dashes"
	check(t, examples{
		"2,2⏎,⏎8,4":               "line 2: * may be padding or a row of the 3x2 board: write 0 for empty cells",
		",⏎2,⏎8,4":                "line 1: " + row,
		"2⏎-⏎4":                   "line 2: " + row,
		",2,4⏎,8,2":               "line 1: " + column,
		"- 2 4⏎- 8 2":             "line 1: " + column,
		"2 4 -⏎8 2 -":             "line 1: " + column,
		"2⇥⇥2⏎8⇥⇥4":               "line 1: " + column,
		"|A|B|C|⏎|0|2| |⏎|8|4| |": "line 2: " + column,
		"2,4,⏎8,2,":               "line 1: * has a separator after every cell, or the 2x3 board ends with a blank",
		"2|4|⏎8|2|":               "line 1: * has a separator after every cell",
		"2,4,,⏎8,2,,":             "line 1: * has a separator after every cell",
		"0,2,⏎4,4,⏎8,8,":          "line 1: * a square if its blanks or dashes are cells, and else a 3x2 board",
		"0 2 4⏎- - -⏎8 4 2":       "line 1: * a square if",
		"2,,4⏎8,4,":               "[[2 0 4] [8 4 0]]",
		"0,2,4,⏎8,4,2,":           "[[0 2 4] [8 4 2]]",
	})
}

func TestOtherShapesWantAFullFirstAndLastRow(t *testing.T) {
	const doubt = "* may be a size, a title or a row of the"
	check(t, examples{
		"2,⏎2,2⏎8,4":              "line 1: " + doubt,
		"-- 2048⏎0 2⏎8 4":         "line 1: " + doubt,
		"2,2⏎8,4⏎1,":              "line 3: " + doubt,
		"4,4,⏎0,2,2⏎8,4,4⏎2,2,2":  "line 1: " + doubt,
		"4,4,⏎,2,2⏎8,4,4⏎2,2,2":   "[[4 4 0] [0 2 2] [8 4 4] [2 2 2]]",
		"2,2⏎4,⏎8,4":              "[[2 2] [4 0] [8 4]]",
		"0,2,4⏎16,,8":             "[[0 2 4] [16 0 8]]",
		"2⏎2⏎0⏎0":                 "[[2] [2] [0] [0]]",
		"['', '', '']⏎[2, '', 4]": "[[0 0 0] [2 0 4]]",
	})
}

func TestOtherShapesWantNoRoomForBlankColumns(t *testing.T) {
	const doubt = ", so the * board may have lost blank columns: write plain rows * 0 for empty cells"
	check(t, examples{
		"|2|4|⏎|8|2|⏎|2|4|⏎|8|2|": "line 1: * has outer bars" + doubt,
		"| 2   |⏎|   4 |":         "line 1: * has outer bars" + doubt,
		"|2|":                     "line 1: * has outer bars" + doubt,
		"2 4 8⏎8   2 4":           "line 2: * has a wide gap of spaces" + doubt,
		"2    ⏎4    ":             "line 1: * has a wide gap of spaces" + doubt,
		"2 4 8⏎ 8 2 4":            "line 2: * has an indent of spaces" + doubt,
		"⇥⇥2 4 8 ⏎⇥⇥8 2 4 ":       "[[2 4 8] [8 2 4]]",
		" 2,  4,  8":              "[[2 4 8]]",
		"|0|2|4|":                 "[[0 2 4]]",
		"  0   2   4":             "[[0 2 4]]",
		"[  2   4   8]":           "[[2 4 8]]",
	})
}

func TestAnIndentedTableMayBeBarsBetweenCells(t *testing.T) {
	const doubt = "line 1: * has an indent before its outer bars"
	check(t, examples{
		"  | 2 |⏎  | 4 |":                 doubt,
		"| 2 |⏎  | 4 |⏎  |   |":           doubt,
		"  | 2 |⏎  | 4 |⏎  |   |⏎  |   |": "[[2] [4] [0] [0]]",
		"  | 2 |":                         "[[2]]",
		"⇥| 2 |⏎⇥| 4 |":                   "[[2] [4]]",
		"| 2 |⏎| 4 |":                     "[[2] [4]]",
	})
}

func TestOtherShapesWantNoFlattenedSquare(t *testing.T) {
	const doubt = "line 1: * or a square that was flattened: write one row a line"
	check(t, examples{
		"0 2 4 8 4 2 0 0 2":   doubt,
		"0⏎2⏎4⏎8⏎4⏎2⏎0⏎0⏎2":   doubt,
		"[0,2,4,8,4,2,0,0,2]": doubt,
		"|0|2|4|8|4|2|0|0|2|": doubt,
		"0 2 4 8 4 2 0 0 2 2": "[[0 2 4 8 4 2 0 0 2 2]]",
		"0 2 4 8":             "[[0 2 4 8]]",

		"2 0 0 0 0 0 0 0⏎4 0 0 0 0 0 0 0":       "[[2 0 0 0 0 0 0 0] [4 0 0 0 0 0 0 0]]",
		"| 2 | 2 | 2 | 2 | 2 | 2 | 2 | 2 | 2 |": "[[2 2 2 2 2 2 2 2 2]]",
	})
}

func TestAJudgesFileWithoutItsLineEnds(t *testing.T) {
	const doubt = "line 1: * a size and the cells of a * board: write one row a line"
	check(t, examples{
		"2 2 4 4 2":           `line 1: "2 2 4 4 2" may start a size and the cells of a 2x2 board`,
		"2⇥0⇥4⇥4⇥2⇥":          doubt,
		"2⏎2⏎4⏎4⏎2":           doubt,
		"2⏎2 4 4 2":           `line 1: "2" may start a size and the cells of a 2x2 board`,
		"3 2 2 2 4 4 4 8 8 8": doubt,
		"3⏎2⏎2⏎2⏎4⏎4⏎4⏎8⏎8⏎8": doubt,
		"3⏎2 2 2 4 4 4 8 8 8": doubt,
		"2⏎2⏎4⏎⏎4⏎2":          doubt,

		"2,2,4,4,2":                     "[[2 2 4 4 2]]",
		"[2 2 4 4 2]":                   "[[2 2 4 4 2]]",
		"| 2 |⏎| 2 |⏎| 4 |⏎| 4 |⏎| 2 |": "[[2] [2] [4] [4] [2]]",
		"4 2 4 4 2":                     "[[4 2 4 4 2]]",
		"2 2 4 4 2 2":                   "[[2 2 4 4 2 2]]",
		"1 8":                           "[[1 8]]",
		"2 2 4 4 2⏎0 0 0 0 8":           "[[2 2 4 4 2] [0 0 0 0 8]]",
		"3 2 2 2 4⏎4 4 8 8 8":           "line 1: 3 is not 0 or a power of two",
		"2⏎0 2 2 4⏎8 4 4 4":             `line 1: "2" is not the size`,
	})
}

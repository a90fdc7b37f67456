package read_test

import "testing"

func TestPlainRows(t *testing.T) {
	check(t, examples{
		"2":                   "[[2]]",
		"2⏎4⏎8":               "[[2] [4] [8]]",
		"0 2 8 4":             "[[0 2 8 4]]",
		"2 2⏎0 2⏎8 4":         "[[2 2] [0 2] [8 4]]",
		"0 2⏎8 4⏎0 0⏎8 4":     "[[0 2] [8 4] [0 0] [8 4]]",
		". 2 .⏎⏎. . .⏎⏎8 4 .": "[[0 2 0] [0 0 0] [8 4 0]]",
	})
}

func TestTheSizeLine(t *testing.T) {
	check(t, examples{
		"2⏎0 2⏎8 4":            square,
		"1⏎8":                  "[[8]]",
		"1⏎⏎  8,":              "[[8]]",
		"1⏎8⏎8":                "[[1] [8] [8]]",
		"2⏎8":                  "[[2] [8]]",
		"| 1 |⏎| 8 |":          "[[1] [8]]",
		"2⏎1 2⏎2 4":            "[[1 2] [2 4]]",
		"2⏎,⏎,4":               "[[0 0] [0 4]]",
		"2,⏎0,2⏎8,4":           square,
		"2⏎2,2,⏎8,4,":          "[[2 2] [8 4]]",
		",,⏎,2,⏎,0,2⏎,8,4":     square,
		"3,,⏎2,2,2⏎4,4,4⏎8,,8": "[[2 2 2] [4 4 4] [8 0 8]]",
		",2⏎0,2":               "[[0 2] [0 2]]",
		"2,⏎0,⏎4,⏎4,":          "[[2] [0] [4] [4]]",
		"3⏎0 2⏎8 4":            `line 1: "3" is not the size of the 2x2 board`,
		"2⏎0 2 2⏎8 4 4":        `line 1: "2" is not the size of the 2x3 board`,
		"2⏎0 2 2⏎8 4 4⏎2 2 2":  `line 1: "2" is not the size of the 3x3 board`,
		"2048⏎0 2⏎8 4":         `line 1: "2048" * if it is a title, start it with //`,
		"0⏎0 2⏎8 4":            `line 1: "0" has 1 cell`,
		"2⏎0 2⏎8 4⏎2⏎0 2⏎8 4":  `line 4: "2" may start a second board, or be other text after the board`,
		"2⏎| 0 2 |⏎| 8 4 |":    square,
		"3":                    "line 1: 3 is not 0 or a power of two",
		"3⏎,,":                 "line 1: * is not the size",
	})
}

func TestACountOfBoardsAboveTheSize(t *testing.T) {
	const doubt = "line 1: * may be a count of boards* give one board, and delete the count"
	check(t, examples{
		"1⏎2⏎0 2⏎8 4":           doubt,
		"1⏎4⏎0 2⏎8 4":           doubt,
		"2⏎2⏎0 2⏎8 4⏎2⏎0 2⏎8 4": doubt,
		"3⏎8⏎0 2 2⏎8 4 4":       `line 2: "8" has 1 cell`,
		"2⏎0 2⏎8 4⏎4 4":         "line 4: * second board",
		"1⏎2 2⏎0 2⏎8 4":         `line 1: "1" is not the size`,
		"[[2], [0, 2]]":         `line 1: "[0, 2]" has 2 cells`,
		"1⏎[3]":                 "line 2: 3 is not",
	})
}

func TestTheTableThatStringPrints(t *testing.T) {
	check(t, examples{
		"|   | 1 | 2 |⏎| 1 | 2 | 4 |⏎| 2 | 4 |   |": "[[0 1 2] [1 2 4] [2 4 0]]",
		"⇥| 1 | 16 |⏎⇥| 2 |    |":                   "[[1 16] [2 0]]",
		"|   |   |   |⏎|   | 2 |   |":               "[[0 0 0] [0 2 0]]",
		"Board:⏎| A | B |⏎|---|---|⏎|   | 2 |":      "[[0 2]]",
		"|  1 |  2 |⏎|  8 |  4 |":                   "line 1: * labels",
		"|  1|  2|⏎|  8|  4|":                       "line 1: * labels",
		"| 1 | 2 |⏎|---|---|⏎| 8 | 4 |":             "line 1: * labels",
		"| 1 | 2 |⏎| 0 | 4 |":                       "line 1: * labels",
		"1   |   2⏎8   |   4":                       "line 1: * labels",
	})
}

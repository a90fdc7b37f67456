package read_test

import "testing"

func TestALoneNumberInTheFirstRow(t *testing.T) {
	const doubt = "line 1: * may be a size, a title or a row"
	check(t, examples{
		"2,⏎2,2⏎8,4":                          doubt,
		"2,⏎,⏎2,2⏎8,4":                        doubt,
		"-- 2048⏎0 2⏎8 4":                     doubt,
		"2048,⏎2,2⏎8,4":                       doubt,
		"- 4⏎0 2⏎8 4⏎2 2":                     doubt,
		"4,⏎2,2⏎8,4":                          "[[4 0] [2 2] [8 4]]",
		",2⏎2,2⏎8,4":                          "[[0 2] [2 2] [8 4]]",
		"2 -⏎2 2⏎8 4":                         "[[2 0] [2 2] [8 4]]",
		"2,⏎2,2⏎8,4⏎4,4":                      "[[2 0] [2 2] [8 4] [4 4]]",
		"|2| |⏎|2|2|⏎|8|4|":                   "[[2 0] [2 2] [8 4]]",
		"A,B⏎2,⏎2,2⏎8,4":                      "[[2 0] [2 2] [8 4]]",
		"2048⏎2":                              "[[2048] [2]]",
		"4,,,⏎,,,⏎2,,,2⏎8,4,2,2":              "[[4 0 0 0] [0 0 0 0] [2 0 0 2] [8 4 2 2]]",
		"4 -⏎- 2⏎8 4":                         "[[4 0] [0 2] [8 4]]",
		"Score,Best,⏎16,8,⏎0,2,2⏎8,4,4⏎2,2,2": "line 2: * may be a size, a title or a row",
		"4,⏎0,2":                              "line 1: * is not the size",
		"- 4⏎0 2":                             "[[0 4] [0 2]]",
		"4,,,⏎,,,⏎2,,,2":                      "[[4 0 0 0] [0 0 0 0] [2 0 0 2]]",
		"4,4,,⏎2,,,2⏎2,,,2⏎2,,,2⏎2,,,2":       "[[4 4 0 0] [2 0 0 2] [2 0 0 2] [2 0 0 2] [2 0 0 2]]",
	})
}

func TestBlanksAndDashesThatMayBePadding(t *testing.T) {
	const doubt = "* may be empty cells or padding: write 0 for empty cells"
	check(t, examples{
		"2,4,⏎8,2,":                   "line 1: " + doubt,
		",2,4⏎,8,2":                   "line 1: " + doubt,
		"- 2 4⏎- 8 2":                 "line 1: " + doubt,
		",⏎2,⏎8,4":                    "line 1: " + doubt,
		"2,4⏎8,⏎,":                    "line 3: " + doubt,
		"|2|4|⏎|8|-|⏎|-|-|":           "line 3: " + doubt,
		",,⏎,2,2⏎,8,4":                "line 1: " + doubt,
		"⇥⇥2⏎⇥0⇥2⏎⇥8⇥4":               "line 1: " + doubt,
		"2,2⏎,⏎8,4":                   "line 1: " + doubt,
		"2⇥⇥2⏎8⇥⇥4":                   "line 1: " + doubt,
		"|0||2|⏎|8||4|⏎|2||2|⏎|2||2|": "line 1: " + doubt,
		"2,2⏎,⏎8,⏎4,4":                "[[2 2] [0 0] [8 0] [4 4]]",
		"2⏎-⏎4":                       "[[2] [0] [4]]",
		"2,,2":                        "[[2 0 2]]",
		"|2||2|⏎|8||4|":               "[[2 0 2] [8 0 4]]",
		"A,B,C⏎2,,2⏎8,,4":             "[[2 0 2] [8 0 4]]",
		"A,B⏎,⏎2,⏎8,4":                "[[0 0] [2 0] [8 4]]",
		"2,2,2⏎,,⏎8,4,2":              "[[2 2 2] [0 0 0] [8 4 2]]",
		",A,B⏎0,2,⏎1,,4⏎2,,":          "[[2 0] [0 4] [0 0]]",
	})
}

func TestWordsThatMayBeARow(t *testing.T) {
	const doubt = "* may be a title or a row: if it is a row, take its words out; if not, start it with //"
	check(t, examples{
		"got 2 2⏎0 2⏎8 4":                   "line 1: " + doubt,
		"got: . 2⏎⏎0 2⏎⏎8 4":                "line 1: " + doubt,
		"2 2⏎0 2⏎8 4me@box:~$ ls":           "line 3: " + doubt,
		"2 two four⏎8 4 2":                  "line 1: " + doubt,
		"# 4 4⏎2 2 4⏎4 2 8":                 "line 1: " + doubt,
		"2 4 eight⏎2 2 4⏎4 2 8⏎2 2 2":       "line 1: " + doubt,
		"empty empty⏎0 2⏎8 4":               "line 1: " + doubt,
		"got 2,⏎,2⏎8,4":                     "line 1: " + doubt,
		"got ,⏎,2⏎8,4":                      "line 1: " + doubt,
		"two,,⏎8,,4":                        "line 1: " + doubt,
		"  A B⏎1 2 2⏎2 two 4":               "line 3: " + doubt,
		"got 2 2⏎⏎0 2⏎8 4⏎⏎was 4 4":         square,
		"Monday,⏎,2⏎8,4":                    square,
		"Monday,,⏎0,2,4":                    "[[0 2 4]]",
		"2048 Game⏎0 2⏎8 4":                 square,
		"Level 3⏎0 2":                       "[[0 2]]",
		"Score: 4⏎0 2":                      "[[0 2]]",
		"Turn 2 of 4⏎0 2":                   "[[0 2]]",
		"Scores 2 4⏎|0|2|":                  "[[0 2]]",
		"col1⏎2":                            "[[2]]",
		"got None 2⏎0 2⏎8 4":                "line 1: " + doubt,
		"got: ,⏎,2⏎8,4":                     "line 1: " + doubt,
		"Board⏎2⏎4":                         "[[2] [4]]",
		"Level 3⏎2⏎4":                       "[[2] [4]]",
		"| 2 | 4 |  | Score: 4 |⏎| 8 | 2 |": "line 1: " + doubt,
		"2⇥⇥Score: 4⏎⇥8⏎4⇥2":                "line 1: " + doubt,
		"Game 2⏎0 2 4":                      "[[0 2 4]]",
	})
}

func TestSpacesThatMayBeEmptyCells(t *testing.T) {
	const doubt = "* spaces may stand for empty cells"
	check(t, examples{
		"2   4⏎  8 2":                           "line 1: " + doubt,
		"2 4⏎  8 2⏎    4 4":                     "line 1: " + doubt,
		"2   4⏎8 2":                             "line 1: " + doubt,
		"| 2   4 |⏎|   8 2 |":                   "line 1: " + doubt,
		"| 2   |⏎|   4 |":                       "line 1: " + doubt,
		"| 2   4 |⏎| 8   2 |⏎| 4   4 |":         "line 1: " + doubt,
		"-----⏎2   4⏎8   2⏎4   4":               "line 2: " + doubt,
		"-----⏎2 4⏎8 2⏎4 4":                     "[[2 4] [8 2] [4 4]]",
		"-----⏎2   4⏎8   2":                     "[[2 4] [8 2]]",
		"| 2       4 |⏎| 8       2 |":           "[[2 4] [8 2]]",
		"0   4⏎  8 2":                           "[[0 4] [8 2]]",
		"   2    4⏎1024  128⏎   8 2048":         "[[2 4] [1024 128] [8 2048]]",
		"1024  2  4⏎2  4  8":                    "[[1024 2 4] [2 4 8]]",
		"+------+⏎|  2   |⏎|  4   |":            "[[2] [4]]",
		"|       2        |⏎|       2        |": "line 1: " + doubt,
		"|           |⏎| 134217728 |":           "[[0] [134217728]]",
		"2       4⏎8       2⏎4       4":         "[[2 4] [8 2] [4 4]]",
	})
}

func TestOuterBarsThatMayBeInnerBars(t *testing.T) {
	const doubt = "line 1: * may have blank cells outside its outer bars"
	check(t, examples{
		"  | 2 |  ⏎  | 4 |  ":                       doubt,
		"    |  2 |⏎    |  4 |":                     doubt,
		"  |  2 |⏎  |  4 |":                         "[[2] [4]]",
		"    |  2 |⏎----+⏎    |  4 |":               "[[2] [4]]",
		"  | 0 |  ⏎  | 4 |  ":                       "[[0] [4]]",
		" | A | B | ⏎ |   | 2 | ":                   "[[0 2]]",
		"||⏎||":                                     "[[0] [0]]",
		"|||⏎|2||⏎|||⏎|4||":                         doubt,
		"    |    |    |   2|⏎    |    |    |1024|": doubt,
		"|  2 |⏎|  4 |⏎|    |":                      "[[2] [4] [0]]",
		"|2|⏎+-+⏎|4|⏎+-+⏎||":                        "[[2] [4] [0]]",
	})
}

func TestOneLineThatMayBeASquare(t *testing.T) {
	const doubt = "line 1: * may be one row or a whole square"
	check(t, examples{
		"0 2 4 8 4 2 0 0 2":                   doubt,
		"[0,2,4,8,4,2,0,0,2]":                 doubt,
		"0 2 4 8 4 2 0 0 2 2":                 "[[0 2 4 8 4 2 0 0 2 2]]",
		"|0|2|4|8|4|2|0|0|2|":                 "[[0 2 4 8 4 2 0 0 2]]",
		"{0, 2, 4,⏎8, 4, 2}":                  "line 1: * has lines that may be rows, or one long row",
		"[2][4]":                              "line 1: * may be a row or one cell",
		"2 0 0 0 0 0 0 0 0⏎4 0 0 0 0 0 0 0 0": "[[2 0 0 0 0 0 0 0 0] [4 0 0 0 0 0 0 0 0]]",
	})
}

func TestASecondBoard(t *testing.T) {
	const doubt = "* may start a second board"
	check(t, examples{
		"0 2⏎8 4⏎⏎2 0⏎8 4":                         "line 4: " + doubt,
		"0 2⏎---⏎2 0⏎8 4":                          "line 3: " + doubt,
		"|0|2|⏎⏎|2|0|⏎|8|4|":                       "line 3: " + doubt,
		"|0|2|⏎|8|4| <nil>⏎|2|0|⏎|8|4| <nil>":      "line 3: " + doubt,
		"|0|2|⏎|---|⏎|8|4|⏎⏎|2|0|⏎|---|⏎|8|4|":     "line 7: " + doubt,
		"[0, 2]⏎[8, 4]⏎⏎[2, 0]⏎[8, 4]":             "line 4: " + doubt,
		"[0, 2]⏎[8, 4]⏎then⏎[2, 0]":                "line 4: " + doubt,
		"{0, 2,⏎8, 4}⏎{2, 0,⏎8, 4}":                "line 3: " + doubt,
		"[[0, 2], [8, 4]]⏎[[2]]":                   "line 2: " + doubt,
		`{"old": [[2]],⏎"new": [[0, 2], [8, 4]]}`:  "line 2: " + doubt,
		`{"board": [0, 2, 8, 4], "new": [[1, 2]]}`: "line 1: " + doubt,
		"[[0, 2], [8, 4]]⏎  [2, 2]":                "line 2: " + doubt,
		"[2, 2]⏎[[0, 2], [8, 4]]":                  "line 2: " + doubt,
		"|0|2|⏎|---|⏎|2|0|⏎|8|4|":                  "[[0 2] [2 0] [8 4]]",
		"0 2 4⏎⏎8 4 2⏎2 2 2":                       "[[0 2 4] [8 4 2] [2 2 2]]",
		"|0|2|⏎+-+⏎⏎+-+⏎|2|0|⏎|8|4|":               "line 5: " + doubt,
		"array([0, 2, 8, 4]).reshape(2, 2)":        "line 1: " + doubt,
		"[0, 2]⏎[8, 4]⏎then [2, 0]":                "line 3: " + doubt,
	})
}

func TestBracketsThatHoldMoreOrLessThanRows(t *testing.T) {
	const (
		notRows = "line 1: * in brackets that do not close, or hold other things than rows"
		outside = "* has cells outside the brackets"
		object  = "* starts with an object or a call in the place of a cell"
	)
	check(t, examples{
		"[[0, 2], [8, 4]":                     notRows,
		"((0, 2), (8, 4)":                     notRows,
		`{"size": [4, 4]}`:                    notRows,
		"[[0, 2], [8, 4)]":                    notRows,
		"[0, 2]⏎[8, 4]⏎2 2":                   `line 3: "2 2"` + outside,
		"[0, 2]⏎[8, 4]⏎2":                     "line 3: " + outside,
		"2 2⏎[[0, 2], [8, 4]]":                "line 1: " + outside,
		"2⏎2⏎[[0, 2], [8, 4]]":                "line 2: " + outside,
		`[[null, {"value": 2}], [null,null]]`: `line 1: "{\"value\": 2}]` + object,
		"[[0, 2],⏎[8, np.int64(4)]]":          `line 2: "np.int64(4)]]"` + object,
		"[[Tile(2)]]":                         "line 1: " + object,
		"Board{[0, 2,⏎8, 4]}":                 notRows,
	})
}

package read_test

import "testing"

func TestWordsAroundTheBoard(t *testing.T) {
	check(t, examples{
		"My board⏎0 2⏎8 4⏎Your move?": square,
		"Score: 4⏎0 2⏎8 4":            square,
		"// 2 2⏎0 2⏎8 4":              square,
		"  # 2⏎⏎0 2⏎8 4":              square,
		"0 2⏎```⏎```text⏎8 4":         square,
		"```0 2⏎8 4```":               "line 1: \"```0\" is not a tile",
		"0 2⏎8 4⏎after left⏎2 0⏎8 4":  `line 3: "after left" has words between two rows`,
		"0 2⏎eight 4⏎2 2":             `line 2: "eight 4" has words between two rows`,
		"0 2⏎8 4⏎...":                 square,
		"=== 2048 ===⏎0 2⏎8 4":        square,
		"--- 2048 ---⏎0 2⏎8 4":        square,
		"*** 2048 ***⏎0 2⏎8 4":        square,
		"N = 2⏎0 2⏎8 4":               square,
		"N=2 4⏎⏎0 2⏎8 4":              square,
		"Monday⏎,⏎,":                  "[[0 0] [0 0]]",
	})
}

func TestACellThatAProgramLostIsNoWord(t *testing.T) {
	for _, lost := range []string{"NaN", "inf", "NA", "<NA>", "undefined"} {
		check(t, examples{lost + " 2⏎0 2⏎8 4": `line 1: "` + lost + `" is not a tile`})
	}
}

func TestMargins(t *testing.T) {
	check(t, examples{
		"got |   | 2 |⏎| 8 | 4 | <nil>":       square,
		"|   | 2 |⏎| 8 | 4 | 4 <nil>":         square,
		"03:50:34 |   | 2 |⏎| 8 | 4 |":        square,
		"Result⏎got | | |⏎|8|4|":              "[[0 0] [8 4]]",
		"`|   | 2 |⏎| 8 | 4 |`":               square,
		"// was | 2 | 2 |⏎| | 2 |⏎|8|4|":      square,
		"my | own | board⏎| | 2 |⏎|8|4|":      square,
		"got |0|2|⏎want |8|4|":                "line 2: * second board",
		"|0|2|⏎want |8|4|":                    "line 2: * second board",
		"|0|2|⏎> |8|4|":                       `line 2: ">" is not a tile`,
		"2 | 0 | 4 |":                         "[[2 0 4]]",
		"got 2 | 4 | 8 |⏎| 4 | 8 |":           "line 1: * may be a title or a row",
		"| . | 4 | .⏎| . | 8 | .":             "[[0 4 0] [0 8 0]]",
		"| 2 | 4 | 8;⏎| 2 | 4 | 8;":           `line 1: "8;" is not a tile`,
		"| 0 | 2 | <-⏎| 8 | 4 |":              square,
		"Board 2048 | 0 | 2 |⏎| 0 | 2 | 4 | ": "line 1: * may be a title or a row",
	})
}

func TestANumberThatTouchesABarIsNoMargin(t *testing.T) {
	check(t, examples{
		">2|4|8|":                "line 1: * is not a tile",
		">2|4|8|⏎|4|8|":          "line 1: * is not a tile",
		">2.|4.|8.|⏎|4.|8.|":     "line 1: * is not a tile",
		"|0|2|⏎|8|4|2 <nil>":     "line 2: * may be a title or a row",
		"|0|2|4|⏎|8|4|2me@box:~": "line 2: * may be a title or a row",
	})
}

func TestANoteAfterARowTakesNoTileWithIt(t *testing.T) {
	const doubt = "* has a number after its last bar, which may be a cell * delete the note"
	check(t, examples{
		"8 | 4 | 2⏎  | 8 | 4 <- here⏎8 | 4 | 2":        "line 2: " + doubt,
		"8 | 4 |  ⏎  | 8 | 4// here⏎8 | 4 |  ":         "line 2: " + doubt,
		"  | 8 | 4 # top⏎  | 4 | 2⏎  | 4 |":            "line 1: " + doubt,
		"| 8 | 4 | 2 (top)⏎| 4 | 2 | 8 (low)":          "line 1: " + doubt,
		"| 8 | 4 | . (top)⏎| 4 | 2 | . (low)":          "line 1: " + doubt,
		"8 | 4 | 2⏎  | 8 | // none⏎8 | 4 | 2":          "[[8 4 2] [0 8 0] [8 4 2]]",
		"| 0 | 2 | - top⏎| 8 | 4 | - low":              square,
		"// 2 | 2 | 2⏎| 0 | 2 |⏎| 8 | 4 | 4 <nil>":     square,
		"Turn 3 | me | 8⏎⏎| 0 | 2 |⏎| 8 | 4 | 4 <nil>": square,
		"Score: 8⏎| 0 | 2 |⏎| 8 | 4 | 4 <nil>":         square,
	})
}

func TestRules(t *testing.T) {
	check(t, examples{
		"=====⏎0 2⏎8 4⏎*****":  square,
		" _____⏎0 2⏎~ ~ ~⏎8 4": square,
		"0 2⏎\\---/⏎8 4":       square,
		"0 2⏎***⏎8 4":          square,
		"┌─┬─┐⏎│ │2│⏎├─┼─┤⏎│8│4│⏎└─┴─┘": square,
		"| |2|⏎|:-|-:|⏎|8|4|":      square,
		"- - -⏎| |2|⏎- - -⏎|8|4|":  square,
		"0,2⏎---,---⏎8,4":          "line 2: * has words",
		"0 2⏎--- 2⏎8 4":            "line 2: * has words",
		"0 2 4⏎--- next ---⏎8 4 2": "line 2: * has words",
		"____⏎2":                   "line 1: * dashes",
		"2 2⏎. +⏎8 4":              "line 2: \"+\" is not a tile",
		"_____⏎2 2⏎8 4":            "[[2 2] [8 4]]",
	})
}

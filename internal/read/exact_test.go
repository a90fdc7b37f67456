package read_test

import "testing"

func TestPlainRows(t *testing.T) {
	check(t, examples{
		"2":                   "[[2]]",
		"       2⏎       4":   "[[2] [4]]",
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
		"1⏎8⏎8":                "[[1] [8] [8]]",
		"|1|⏎|8|":              "[[1] [8]]",
		"2⏎1 2⏎2 4":            "[[1 2] [2 4]]",
		"2⏎,⏎,4":               "[[0 0] [0 4]]",
		"2,⏎0,2⏎8,4":           square,
		"2⏎2,2,⏎8,4,":          "[[2 2] [8 4]]",
		",,⏎,2,⏎,0,2⏎,8,4":     square,
		"3,,⏎2,2,2⏎4,4,4⏎8,,8": "[[2 2 2] [4 4 4] [8 0 8]]",
		"3⏎0 2⏎8 4":            `line 1: "3" is not the size of the 2x2 board`,
		"2⏎0 2 2⏎8 4 4":        `line 1: "2" is not the size of the 2x3 board`,
		"2048⏎0 2⏎8 4":         `line 1: "2048" * if it is a title, start it with //`,
		"0⏎0 2⏎8 4":            `line 2: "0 2" has 2 cells`,
		"2⏎0 2⏎8 4⏎2⏎0 2⏎8 4":  `line 4: "2" may start a second board, or be other text after the board`,
		"2⏎| 0 2 |⏎| 8 4 |":    square,
		",1⏎1,8":               "line 1: * labels",
		"3":                    "line 1: 3 is not 0 or a power of two",
		"3⏎,,":                 "line 1: * is not the size",
	})
}

func TestTheTableThatStringPrints(t *testing.T) {
	check(t, examples{
		"|   | 1 | 2 |⏎| 1 | 2 | 4 |⏎| 2 | 4 |   |": "[[0 1 2] [1 2 4] [2 4 0]]",
		"⇥| 1 | 16 |⏎⇥| 2 |    |":                   "[[1 16] [2 0]]",
		"   | 2 |⏎   |   |":                         "[[2] [0]]",
		"|   |   |   |⏎|   | 2 |   |":               "[[0 0 0] [0 2 0]]",
		"|  1 |  2 |⏎|  8 |  4 |":                   "line 1: * labels",
		"| 1 | 2 |⏎|---|---|⏎| 8 | 4 |":             "line 1: * labels",
		"| 1 | 2 |⏎| 0 | 4 |":                       "line 1: * labels",
		"1   |   2⏎8   |   4":                       "line 1: * labels",
	})
}

func TestArraysOfRows(t *testing.T) {
	check(t, examples{
		"[[0,2],[8,4]]":                                square,
		"[[0 2]⏎ [8 4]]":                               square,
		"[[0,1,2],[1,2,4]]":                            "[[0 1 2] [1 2 4]]",
		"[[2,2,2,2,2,2,2,2,2]]":                        "[[2 2 2 2 2 2 2 2 2]]",
		"[[2],[4]]":                                    "[[2] [4]]",
		`[["", "\u00b7"], [null, "4"]]`:                "[[0 0] [0 4]]",
		`[["", ""]]`:                                   "[[0 0]]",
		"((0, 2), (8, 4),)":                            square,
		"[(0, 2); (8, 4)]":                             square,
		"array([[0., 2.], [8., 4.]], dtype=float32)":   square,
		"int b[2][2] = {{0, 2}, {8, 4}};":              square,
		"new int[][]{new int[]{0, 2}, new int[]{8,4}}": square,
		"[2][2]int{[2]int{0, 2}, [2]int{8, 4}}":        square,
		"Out[2]: [[0, 2], [8, 4]]":                     square,
		"vec![vec![0, 2], vec![8, 4]]":                 square,
		"Board{⏎{0, 2,}, // was {2, 0}⏎{8, 4},⏎}":      square,
		"2⏎[[0, 2], [8, 4]]":                           square,
		`{"n": 2, "b": [[0, 2], [8, 4]]}`:              square,
		`{"size": [2, 2], "board": [[0, 2], [8, 4]]}`:  square,
		`{"url": "a://[2]", "board": [[0,2], [8,4]]}`:  square,
		"[⏎[0, 2],⏎[⏎8,⏎3⏎]⏎]":                         "line 5: 3 is not 0 or a power of two",
		"[[0, x], [8, 4]]":                             `line 1: "x" is not a tile`,
		"[[⏎0, 2⏎], [⏎8⏎]]":                            `line 3: "["… has 1 cell, but the first row (line 1) has 2`,
		"3⏎[[0, 2], [8, 4]]":                           `line 1: "3" is not the size`,
		"int[,] b = {{2}};":                            "[[2]]",
		"[[0, 2], [x, 4]]":                             "line 1: \"x\" is not a tile",
		"[[0, 2], # top⏎[8, 4] /* [2] */]":             square,
		"((0, 2),)":                                    "[[0 2]]",
		"((0, 2), (8, 4))":                             square,
		"f(b.reshape(2, 2))⏎[[0 2]⏎[8 4]]":             square,
	})
}

func TestRowsWithNoOuterBrackets(t *testing.T) {
	check(t, examples{
		"[0, 2]⏎[8, 4]":                       square,
		"[2]⏎[4]":                             "[[2] [4]]",
		"[2]":                                 "[[2]]",
		"row = [0, 2, 4]":                     "[[0 2 4]]",
		"array([0, 2, 4])":                    "[[0 2 4]]",
		"Grid{⏎0, 2,⏎8, 4,⏎}":                 square,
		"[0, 2, 2,⏎4]⏎[8, 4, 2,⏎2]":           "[[0 2 2 4] [8 4 2 2]]",
		"Game (2)⏎0 2⏎8 4":                    square,
		"Board (3, 5)⏎⏎0 2⏎8 4":               square,
		"Board (3, 5)⏎⏎| | |⏎| | |":           "[[0 0] [0 0]]",
		"Board (saved)⏎[0, 2]⏎[8, 4]":         square,
		"Game (2)⏎⏎0 2 4":                     "[[0 2 4]]",
		"[0 2] [8 4]":                         square,
		"(0, 2)⏎(8, 4)":                       square,
		"array([⏎0, 2,⏎8, 4⏎])":               square,
		"echo '[0, 2]⏎[8, 4]' | game2048 max": square,
		"New tile at (1, 2)⏎[0, 2]⏎[8, 4]":    square,
		"got: [0, 2]⏎[8, 4]":                  square,
		"Board:⏎[0, 2, 2]⏎[8, 4, 4]":          "[[0 2 2] [8 4 4]]",
		"New: [1, 1]⏎[0, 2]⏎[8, 4]":           "line 1: * may be a title or a row",
		"zeros((4, 4))":                       "line 1: * other things than rows",
	})
}

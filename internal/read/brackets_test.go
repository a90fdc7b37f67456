package read_test

import "testing"

func TestArraysOfRows(t *testing.T) {
	check(t, examples{
		"[[0,2],[8,4]]":                 square,
		"[[0 2]⏎ [8 4]]":                square,
		"[[0,1,2],[1,2,4]]":             "[[0 1 2] [1 2 4]]",
		"[[2,2,2,2,2,2,2,2,2]]":         "[[2 2 2 2 2 2 2 2 2]]",
		"[[2],[4]]":                     "[[2] [4]]",
		"b = [[2]]":                     "[[2]]",
		`[["", "\u00b7"], [null, "4"]]`: "[[0 0] [0 4]]",
		`[["", ""]]`:                    "[[0 0]]",
		"[[nil, 2], [8, 4]]":            square,
		"((0, 2), (8, 4),)":             square,
		"((0, 2),)":                     "[[0 2]]",
		"[(0, 2); (8, 4); (2, 2)]":      "[[0 2] [8 4] [2 2]]",
		"array([[0., 2.], [8., 4.]], dtype=float32)":   square,
		"new int[][]{new int[]{0, 2}, new int[]{8,4}}": square,
		"Out[2]: [[2]]":                    "[[2]]",
		"vec![vec![0, 2], vec![8, 4]]":     square,
		"int[,] b = {{2}};":                "[[2]]",
		"2⏎[[0, 2], [8, 4]]":               square,
		"3⏎[[0, 2], [8, 4]]":               `line 1: "3" is not the size`,
		`{⏎"n": 2,⏎"b": [[0, 2], [8, 4]]}`: square,
		"[[0, x], [8, 4]]":                 `line 1: "x" is not a tile`,
		"[[⏎0, 2⏎], [⏎8⏎]]":                `line 3: "["… has 1 cell, but the row in line 1 has 2`,
	})
}

func TestStringsAndComments(t *testing.T) {
	check(t, examples{
		"Board{⏎{0, 2,}, // was {2, 0}⏎{8, 4},⏎}":     square,
		"[[0, 2], # [2]⏎[8, 4] /* [2] */]":            square,
		"[[0, 2], /**/ [8, 4]]":                       square,
		"[[0, 2], [8, 4]] # [[2]]":                    square,
		"#1 [[0, 2], [8, 4]]":                         square,
		`{"url": "a://[[2]]", "b": [[0, 2], [8, 4]]}`: square,
		`{"dir": "C:\\", "b": [[0, 2], [8, 4]]}`:      square,
		`echo "[[0, 2],⏎[8, 4]]" | game2048 max`:      square,
		`{"say": "\"[[2]]", "b": [[0, 2], [8, 4]]}`:   square,
		`echo "at a://b [[0, 2],⏎[8, 4]]"`:            square,
		`my 5" board: [[0, 2], [8, 4]]`:               square,
		"ls saves/*⏎[[0, 2], [8, 4]]":                 square,
		`[0, 2] "and" [8, 4]`:                         "line 1: * second board",
	})
}

func TestAWildcardStartsNoComment(t *testing.T) {
	check(t, examples{
		"$ cat boards/*.txt⏎[[0, 2], // top⏎[8, 4]]":            square,
		"$ cat boards/*/a.txt⏎[[0, 2], # top⏎[8, 4]] /* end */": square,
		"$ cat */*.txt # was [[2]]⏎[[0, 2], /* top */ [8, 4]]":  square,
		`cat a/*.json {"was": "[[2]]", "b": [[0, 2], [8, 4]]}`:  square,
		"$ cat a/*/ [[0, 2], [8, 4]]":                           square,
		"[[0, 2], /**/ /*/ [2] */ [8, 4]]":                      square,
	})
}

func TestTheSizesInAType(t *testing.T) {
	const wide, refused = "[[0 2 4] [8 4 2]]", "line 1: * has a type whose sizes are not those of its"
	const rows = "{{0, 2, 4}, {8, 4, 2}}"
	check(t, examples{
		"int b[2][3] = " + rows:                     wide,
		"int b[][3] = " + rows:                      wide,
		"int b[N][M] = " + rows:                     wide,
		"[2]Row" + rows:                             wide,
		"[1][2][3]int{" + rows + "}":                wide,
		"new int[2, 3] " + rows:                     wide,
		"Turn [7] " + rows:                          wide,
		"games[7] = [[0, 2, 4], [8, 4, 2]]":         wide,
		"b: [[u8; 3]; 2] = [[0, 2, 4], [8, 4, 2]]":  wide,
		"[2][3]int{[3]int{0, 2, 4}, [3]int{8,4,2}}": wide,
		"int b[4] = {0, 2,⏎8, 4}":                   square,
		"int b[2][2] = {0, 2,⏎8, 4}":                square,
		"[][]int{{0}}":                              "[[0]]",
		"int b[N][N] = {{2}}":                       "[[2]]",
		"int b[N][M] = {{0}, {2}}":                  "[[0] [2]]",

		"int b[4][4] = {{0}};":                     refused + " 1x1 board: write every cell",
		"int b[N][N] = {{0}};":                     refused,
		"int b[3][2] = " + rows:                    refused,
		"int b [3] [3] =⏎" + rows:                  refused,
		"int b[3][3]" + rows:                       refused,
		"[][4]int" + rows:                          refused,
		"[3]Row" + rows:                            refused,
		"new int[3, 3]⏎" + rows:                    refused,
		"array<array<int, 3>, 3> b{" + rows + "}":  refused,
		"b: [[u8; 2]; 3] = [[0, 2, 4], [8, 4, 2]]": refused,
		"Board{[4]int{0, 2}, [4]int{8, 4}}":        refused,
		"int b[2][2] = {0, 2, 8, 4}":               refused,
		"[16]int{0, 2,⏎8, 4}":                      refused,
		"b = [[0, 0, 0, 0]] * 4":                   "line 1: * is repeated by the code after it",
		"[2]int{0, 2},⏎[2]int{8, 4}":               square,
	})
}

func TestRowsWithNoOuterBrackets(t *testing.T) {
	check(t, examples{
		"[0, 2]⏎[8, 4]":                       square,
		"[2]⏎[4]":                             "[[2] [4]]",
		"[2]":                                 "[[2]]",
		"[⏎0, 2, 4⏎]":                         "[[0 2 4]]",
		"Grid{⏎0, 2,⏎8, 4,⏎}":                 square,
		"array([⏎0, 2,⏎8, 4⏎])":               square,
		"[0,⏎2]⏎[8,⏎4]":                       square,
		"(0, 2)⏎(8, 4)":                       square,
		"[0, 2]⏎,⏎[8, 4]":                     square,
		"2⏎[0, 2]⏎[8, 4]":                     square,
		"echo '[0, 2]⏎[8, 4]' | game2048 max": square,
		"{0, 2, 4,⏎8, 4, 2}":                  "line 1: * has lines that may be rows, or one long row",
		"{0, 2,⏎8, 4,⏎2, 2}":                  "line 1: * has lines that may be rows, or one long row",
		"{⏎0, 2,⏎8, 3}":                       "line 3: 3 is not",
	})
}

func TestBracketsInATitle(t *testing.T) {
	check(t, examples{
		"Game (2)⏎0 2⏎8 4":                 square,
		"Game (2)⏎⏎0 2 4":                  "[[0 2 4]]",
		"Board (3, 5)⏎⏎0 2⏎8 4":            square,
		"Board (3, 5)⏎⏎| | |⏎| | |":        "[[0 0] [0 0]]",
		"Board (saved)⏎[0, 2]⏎[8, 4]":      square,
		"New tile at (1, 2)⏎[0, 2]⏎[8, 4]": square,
		"f(b.reshape(2, 2))⏎[[0 2]⏎[8 4]]": square,
		"[todo, 2]⏎0 2 4":                  "[[0 2 4]]",
	})
}

func TestOtherListsThatAreNoBoard(t *testing.T) {
	const board = `"board": [[0, 2], [8, 4]]`
	check(t, examples{
		`{"size": [2, 2], ` + board + `}`:                 square,
		`{"id": [2], ` + board + `}`:                      square,
		`{` + board + `, "moves": [0, 3, 1, 2]}`:          square,
		`{` + board + `, "moves": [0, 1, 2, 2, 1]}`:       square,
		`{"moves": [[0, 3]], ` + board + `}`:              square,
		`{` + board + `, "moves": [[0, 3]]}`:              square,
		`{` + board + `, "tags": [["a"]]}`:                square,
		`{"board": [[0, 2, 4]], "moves": [0, 3, 1, 2]}`:   "[[0 2 4]]",
		`{"board": [[0, 2, 4]], "size": [1, 2]}`:          "[[0 2 4]]",
		`{"board": [[0, 2], [8, 3]], "scores": [4, 12]}`:  "line 1: 3 is not 0 or a power of two",
		`{"moves": [0, 3, 1, 2, 3], ` + board + `}`:       square,
		`{` + board + `, "at": [[0, 3], [1, 2], [2, 2]]}`: square,
		`{` + board + `, "at": [[3]]}`:                    square,
	})
}

func TestASecondBoardInBrackets(t *testing.T) {
	const doubt, board = "* may start a second board", `"board": [[0, 2], [8, 4]]`
	check(t, examples{
		"[0, 2]⏎[8, 4]⏎then⏎[2, 0]":                "line 4: " + doubt,
		"[0, 2]⏎[8, 4]⏎then [2, 0]":                "line 3: " + doubt,
		"[[0, 2], [8, 4]]⏎[[2]]":                   "line 2: " + doubt,
		"[[0, 2], [8, 4]]⏎  [2, 2]":                "line 2: " + doubt,
		"[2, 2]⏎[[0, 2], [8, 4]]":                  "line 2: " + doubt,
		"[0, 2]⏎(8, 4)":                            "line 2: " + doubt,
		"array([0, 2, 8, 4]).reshape(2, 2)":        "line 1: " + doubt,
		`{"old": [[2]],⏎` + board + `}`:            "line 2: " + doubt,
		`{` + board + `, "old": [0, 2, 4, 4]}`:     "line 1: " + doubt,
		`{` + board + `, "old": [[0, 2], [4, 3]]}`: "line 1: " + doubt,
		"[[0, 2], [8, 4]] or [2, 2, 2], [4, 4, 4]": "line 1: " + doubt,
		`{"board": [0, 2, 8], "new": [[1, 2]]}`:    "line 1: " + doubt,
		`{"board": [0, 2], "new": [[1, 2]]}`:       "line 1: " + doubt,
		`{"board": [[0, 2, 3]], "new": [[1, 2]]}`:  "line 1: " + doubt,
	})
}

func TestBracketsThatHoldMoreOrLessThanRows(t *testing.T) {
	const (
		notRows = "line 1: * in brackets that do not close, or hold other things than rows"
		outside = "* has cells outside the brackets: delete it if it is no row"
		object  = "* starts with an object or a call in the place of a cell"
	)
	check(t, examples{
		"[[0, 2], [8, 4]":                     notRows,
		"((0, 2), (8, 4)":                     notRows,
		`{"size": [4, 4]}`:                    notRows,
		"[[0, 2], [8, 4)]":                    notRows,
		"[[0, 2], [8, 4]}":                    notRows,
		"Board{[0, 2,⏎8, 4]}":                 notRows,
		"zeros((4, 4))":                       notRows,
		"[0, 2]⏎[8, 4]⏎2 2":                   `line 3: "2 2"` + outside,
		"[0, 2]⏎[8, 4]⏎2":                     "line 3: " + outside,
		"2 2⏎[[0, 2], [8, 4]]":                "line 1: " + outside,
		"2⏎2⏎[[0, 2], [8, 4]]":                "line 2: " + outside,
		"[[2]]⏎0 2⏎8 4":                       "line 2: " + outside,
		`[[null, {"value": 2}], [null,null]]`: `line 1: "{\"value\": 2}]` + object,
		`[[{"value": 2}]]`:                    "line 1: " + object,
		"[[0, 2],⏎[8, np.int64(4)]]":          `line 2: "np.int64(4)]]"` + object,
		"[[Tile(2)]]":                         "line 1: " + object,
		"  [,1] [,2]⏎[1,] 0 2⏎[2,] 8 4":       "line 2: " + outside,
	})
}

package read_test

import "testing"

const mayBeEmpty = "* may be an empty cell of the * board: if it is, write 0; if not, delete it"

func TestAColumnWithNoZeroIsInDoubtBesideOneWordOrSign(t *testing.T) {
	for _, mark := range []string{"x", "*", "#", "□", "??", "leer", "n/a", "NaN", "<>", "[]", "[ ]", "~", ":", "─"} {
		check(t, examples{
			mark + "⏎8⏎2⏎" + mark:           "line 1: " + mayBeEmpty,
			"8⏎2⏎ " + mark:                  "line 3: " + mayBeEmpty,
			mark + "⏎8":                     "line 1: " + mayBeEmpty,
			"| " + mark + " |⏎| 8 |⏎|   |":  "line 1: " + mayBeEmpty,
			mark + "⏎8⏎0⏎" + mark:           "[[8] [0]]",
			mark + "⏎⏎2 4⏎8 2⏎4 4⏎⏎" + mark: "[[2 4] [8 2] [4 4]]",
		})
	}
	check(t, examples{
		"8⏎━⏎8":                 "line 2: " + mayBeEmpty,
		"8⏎+⏎8⏎4":               "line 2: " + mayBeEmpty,
		"leer⏎---⏎8⏎---⏎2":      "line 1: " + mayBeEmpty,
		",A⏎1,8⏎2,4⏎3,8⏎5,leer": "line 5: " + mayBeEmpty,
	})
}

func TestWhatIsNoEmptyCellOfAColumn(t *testing.T) {
	const column = "[[8] [2]]"
	check(t, examples{
		"A⏎8⏎2":                  column,
		"Column:⏎8⏎2":            column,
		"My column⏎8⏎2":          column,
		"12/31/26 10:30⏎8⏎2":     column,
		"//x⏎8⏎2":                column,
		"x⏎⏎8⏎2":                 column,
		"==⏎8⏎2⏎==":              column,
		"Column⏎| 8 |⏎| 2 |":     column,
		",tile⏎0,8⏎1,2":          column,
		"$ cat b.txt⏎8⏎2⏎0⏎$ ":   "[[8] [2] [0]]",
		"x,y⏎2,4⏎8,2⏎4,4":        "[[2 4] [8 2] [4 4]]",
		"2 4⏎~⏎8 2⏎~⏎4 4⏎Thanks": "[[2 4] [8 2] [4 4]]",
	})
}

func TestOtherShapesWantNoTilesInTheDroppedWords(t *testing.T) {
	const doubt = "* has tiles among its words, so the * board may be only a note * delete the text before the rows"
	check(t, examples{
		"(4, 4)⏎Row 1: 2 0 0 2⏎Row 2: 4 4 0 0": `line 2: "Row 1: 2 0 0 2" has tiles among its words, so the 1x2 board`,
		"(2, 2)⏎top: 2 0⏎low: 0 2":             "line 2: " + doubt,
		"top: 2 0⏎low: 0 2⏎(2, 2)":             "line 1: " + doubt,
		"2⏎Board:⏎top: 2 0⏎low: 0 2":           "line 3: " + doubt,
		"4 0 becomes 0 0⏎4 2 8 2":              "line 1: " + doubt,
		",0,1⏎top,,8⏎low,4,":                   "line 2: " + doubt,
		";0;1⏎top;;4⏎low;8;":                   "line 2: " + doubt,
		"⇥0⇥1⏎top⇥⇥4⏎low⇥8⇥":                   "line 2: " + doubt,
		"2⏎⏎⏎low | 8":                          "line 4: " + doubt,
		`,0,1⏎"top","","4"`:                    "line 2: " + doubt,
		"A,B,C⏎0,2,4⏎⏎⏎low,,8":                 "line 5: " + doubt,

		"Turn 1⏎Score: 4⏎Best: 8⏎⏎⏎0 2":      "[[0 2]]",
		"Monday, ,⏎Turn,3⏎⏎⏎0,2":             "[[0 2]]",
		"[0,2]⏎[4,4]⏎[⏎8,8]":                 "[[0 2] [4 4] [8 8]]",
		"// 2 0 0 2⏎0 2":                     "[[0 2]]",
		"+-+-+-+-+⏎0 2":                      "[[0 2]]",
		"top: 2 0 0 2⏎low: 0 2 2 2⏎⏎0 2⏎8 4": square,
		"top: 2 0 0 2⏎[[0, 2]]":              "[[0 2]]",
		"top: 2 0 0 2⏎⏎⏎|   | 2 |":           "[[0 2]]",
		"id,0,1,2,3⏎8,0,2,2,2":               "[[8 0 2 2 2]]",
	})
}

func TestAWideBoardWantsNoDroppedRow(t *testing.T) {
	const doubt, wide = "* has a cell for each column, so the 2x3 board may have lost it", "[[2 4 8] [2 2 2]]"
	check(t, examples{
		"two four eight⏎2 4 8⏎2 2 2":          "line 1: " + doubt,
		"2 4 8⏎2 2 2⏎two four eight":          "line 3: " + doubt,
		"---- ---- ----⏎2 4 8⏎2 2 2":          "line 1: " + doubt,
		"2 4 8⏎2 2 2⏎---- ---- ----":          "line 3: " + doubt,
		"two four six⏎---⏎2 4 8⏎---⏎2 2 2":    "line 1: " + doubt,
		"  A B C⏎1 2 4 0⏎2 2 2 2⏎3 two or 4":  "line 4: " + doubt,
		"# 4 ?⏎2 4 8⏎2 2 2":                   "line 1: " + doubt,
		"A B C⏎2 4 8⏎2 2 2":                   wide,
		"two,four,eight⏎2,4,8⏎2,2,2":          wide,
		"# my board⏎2 4 8⏎2 2 2":              wide,
		"// ? ?⏎2 4 8⏎2 2 2":                  wide,
		"two four eight⏎⏎2 4 8⏎2 2 2":         wide,
		"this is my board⏎2 4 8⏎2 2 2⏎Thanks": wide,
		"Saved game⏎2 4⏎2 2⏎8 8":              "[[2 4] [2 2] [8 8]]",
		"Board⏎0":                             "[[0]]",
	})
}

package read_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048/internal/read"
)

func TestALineOfAnotherLength(t *testing.T) {
	const rows, deleteIt = "2 0 0⏎4 4 0⏎0 0 8", "delete it if it is no row"
	check(t, examples{
		"4 4⏎" + rows:              `line 1: "4 4" has 2 cells, but the row in line 2 has 3: ` + deleteIt,
		"3 3⏎" + rows:              `line 1: "3 3" has 2 cells, * ` + deleteIt,
		"4 4 4 4⏎2 0⏎4 4":          `line 1: "4 4 4 4" has 4 cells, * ` + deleteIt,
		rows + "⏎3":                `line 4: "3" has 1 cell, but the row in line 2 has 3: ` + deleteIt,
		rows + "⏎=> 16":            `line 4: "=> 16" has 2 cells, * ` + deleteIt,
		"0 2⏎8 4 2":                `line 2: "8 4 2" has 3 cells, but the row in line 1 has 2`,
		"0,2⏎8 4":                  `line 2: "8 4" has 1 cell, * one kind of separator`,
		"2 2 2⏎4 4⏎8 8 8":          `line 2: "4 4" has 2 cells, but the row in line 1 has 3: make the rows equally`,
		"2,2,2⏎4 4 4⏎8,8,8":        `line 2: "4 4 4" is not a tile: * one kind of separator`,
		"0,2,⏎8,4":                 square,
		"[[0, 2], []]":             `line 1: "[]" has 0 cells`,
		"1,,0⏎2⏎3":                 "line 1: * has 3 cells",
		"1,,,0,2⏎2,,,4,4⏎3,":       `line 3: "3," has 0 cells`,
		",A,B⏎0,2,4⏎1,8,8⏎2,4,4⏎3": `line 5: "3" has 1 cell`,
	})
}

func TestAWrongNumberMayBeALabel(t *testing.T) {
	const noTile, orLabel = "3 is not 0 or a power of two", ": if it is a label, delete all the labels"
	half := fmt.Sprint(math.MaxInt/2 + 1)
	for text, want := range map[string]string{
		"4 0 2\n3 8 4":              "line 2: " + noTile + orLabel,
		"4 3\n0 2\n8 4":             "line 1: " + noTile + orLabel,
		"0 2\n8 3":                  "line 2: " + noTile,
		"2 3":                       "line 1: " + noTile,
		"2\n3":                      "line 2: " + noTile,
		half + " 0\n" + half + " 0": "line 2: " + half + " takes the sum of the tiles past the largest int",
	} {
		_, err := read.Board(text)
		assert.EqualError(t, err, want, "%q", text)
	}
}

func TestSeveralRowsOnOneLine(t *testing.T) {
	const advice = "line 1: * may be several rows on one line: write one row a line"
	check(t, examples{
		"2 0 / 4 4":     advice,
		"2 0/4 4":       advice,
		"[2 0; 4 4]":    advice,
		"2 0|4 4":       advice,
		"| 2 0 | 4 4 |": advice,
		"2,0;4,4":       advice,
		`2 0\n4 4`:      advice,
		`"1,024",8`:     `line 1: "1,024" is not a tile`,
	})
}

func TestAWrongCellIsNamedWithItsLine(t *testing.T) {
	check(t, examples{
		"[⏎[0, 2],⏎[⏎8,⏎3⏎]⏎]":    "line 5: 3 is not 0 or a power of two",
		"[[⏎32,⏎3⏎]]":             "line 3: 3 is not 0 or a power of two",
		`[[2,⏎"\x32", 3]]`:        "line 2: 3 is not 0 or a power of two",
		"[[0, 2],⏎[x, 4], [2,2]]": `line 2: "x" is not a tile`,
		`[["\x32",⏎"\x32",⏎3]]`:   "line 3: 3 is not 0 or a power of two",
		"[[2,⏎2 x]]":              `line 1: "2 x" is not a tile`,
	})
}

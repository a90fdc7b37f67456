package read_test

import (
	"fmt"
	"strings"
	"testing"
)

// A heading keeps a blank column that is else padding.
func TestHeadings(t *testing.T) {
	const rows, named, unnamed = "⏎0,2,⏎8,4,⏎2,2,", "[[0 2 0] [8 4 0] [2 2 0]]", "line 2: * starts a square if"
	check(t, examples{
		"a,b,c" + rows:                named,
		"a,b,c,," + rows:              named,
		"Col 1,Col 2,Col 3" + rows:    named,
		"No,Col 1,Col 2" + rows:       named,
		"left,mid,right" + rows:       named,
		"left,mid,right,note" + rows:  named,
		"Monday,," + rows:             unnamed,
		"Turn 3,score 8,go on" + rows: unnamed,
		"#a,b,c" + rows:               unnamed,
		"a,,c" + rows:                 unnamed,
		"Score,4,points" + rows:       unnamed,
		",B,C" + rows:                 unnamed,
		"A B⏎0 2⏎8 4":                 square,
		"A,B⏎0,2,⏎8,4,":               square,
		"left,right⏎0,2,4⏎8,4,2":      "[[0 2 4] [8 4 2]]",
		"left,right⏎,0,2⏎,8,4":        square,
		"my own board⏎- 0 2⏎- 8 4":    square,
		"Board A⏎0 2 4⏎8 4 2":         "[[0 2 4] [8 4 2]]",
		"Board A⏎0⏎2":                 "[[0] [2]]",
		"A B C⏎2 2⏎8 4":               "line 2: * fewer cells than the heading has names",
		",A,B,C⏎0,2,2⏎1,8,4":          "line 2: * fewer cells than the heading has names",
	})
}

func TestLabelsThatCannotBeTilesAreDropped(t *testing.T) {
	check(t, examples{
		"1 2 3⏎0 2 4":                     "[[0 2 4]]",
		"1 0 2⏎2 8 4⏎3 2 2":               "[[0 2] [8 4] [2 2]]",
		"A | 0 | 2 |⏎B | 8 | 4 |":         square,
		"a 0 2⏎b 8 4":                     square,
		"r1 0 2⏎r2 8 4":                   square,
		",0,1⏎0,0,2⏎1,8,4":                square,
		"   0  1⏎0  0  2⏎1  8  4":         square,
		"   1  2⏎1  0  2⏎2  8  4":         square,
		",1⏎1,8⏎2,8⏎3,8":                  "[[8] [8] [8]]",
		"  A B⏎1 0 2⏎2 8 4":               square,
		",left,right⏎0,0,2":               "[[0 2]]",
		",far left,far right⏎0,0,2⏎1,8,4": square,
		"x,1,2,3⏎1,0,2,4⏎2,,,⏎3,,,":       "[[0 2 4] [0 0 0] [0 0 0]]",
		",A,B⏎0,2,,⏎1,0,,":                "[[2 0] [0 0]]",
		"A B C⏎1 0 2⏎2 8 4⏎3 2 2":         "line 4: 3 is not 0 or a power of two",
		"A 0 2":                           "line 1: * starts with text that is not a tile",
		"1 2 3":                           "line 1: 3 is not 0 or a power of two",
		"3⏎2":                             "line 1: 3 is not 0 or a power of two",
		",1,2,3⏎1,0,2,4⏎2,8,4,2":          "[[0 2 4] [8 4 2]]",
	})
}

func TestLabelsThatCouldBeTilesAreRefused(t *testing.T) {
	check(t, examples{
		"0 1⏎0 0⏎256 8":    "line 1: * if they are labels, delete them; if they are tiles, put",
		"1,2,⏎4,8,⏎2,2,":   "line 1: * has numbers that count",
		",1,2⏎1,2,2⏎2,8,4": "line 1: * has numbers that count",
		"0 0 2⏎1 8 4":      "line 1: * starts a column of numbers that count",
		"A,B⏎1,2,⏎2,4,":    "line 2: * labels",
		"0,,⏎1,,":          "line 1: * labels",
		",,⏎,1,2⏎,0,4":     "line 2: * labels",
	})
}

func TestTilesThatOnlyLookLikeLabels(t *testing.T) {
	check(t, examples{
		"1 2":               "[[1 2]]",
		"A B⏎1 2⏎8 4":       "[[1 2] [8 4]]",
		"A⏎1 8":             "[[1 8]]",
		"0⏎1⏎2":             "[[0] [1] [2]]",
		"1,⏎8,4":            "[[1 0] [8 4]]",
		". 1⏎8 4":           "[[0 1] [8 4]]",
		"4 1⏎1 4":           "[[4 1] [1 4]]",
		",0,1⏎4,4,2⏎8,8,4":  "[[0 0 1] [4 4 2] [8 8 4]]",
		",0,4⏎0,4,2⏎1,8,4":  "[[0 0 4] [0 4 2] [1 8 4]]",
		",A,B⏎0,1,2⏎1,2,4":  "[[1 2] [2 4]]",
		"2.0 2.1⏎8 4":       `line 1: "2.1" is not a tile`,
		"2.5.0 2.5.1⏎8 4":   `line 1: "2.5.0" is not a tile`,
		"* 0 2⏎*1 8 4":      "line 1: * starts with text that is not a tile",
		"A 0 2⏎A2 8 4":      "line 1: * starts with text that is not a tile",
		"A 0 2⏎b 8 4":       "line 1: * starts with text that is not a tile",
		"A 0 2⏎C 8 4":       "line 1: * starts with text that is not a tile",
		"@ 0 2⏎A 8 4⏎B 2 2": "line 1: * starts with text that is not a tile",
	})
}

func TestLabelsCountByTheirValue(t *testing.T) {
	check(t, examples{
		"1. 2 4⏎2. 8 16":           "line 1: * labels",
		"0.0 1.0⏎8.0 4.0":          "line 1: * labels",
		"1. 0 2⏎2. 8 4⏎3. 2 2":     "[[0 2] [8 4] [2 2]]",
		"01 0 2⏎02 8 4⏎3e0 2 2":    "[[0 2] [8 4] [2 2]]",
		"1.0 2.0 3.0⏎0.0 2.0 4.0⏎": "[[0 2 4]]",
	})
}

func TestEveryLabelMustCount(t *testing.T) {
	var rows strings.Builder
	for label := range 200 {
		fmt.Fprintf(&rows, "%d 0 2⏎", label)
	}
	check(t, examples{rows.String() + "8 4 2": "line 4: 3 is not 0 or a power of two"})
}

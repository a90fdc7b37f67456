package read_test

import "testing"

func TestWordsAroundTheBoard(t *testing.T) {
	check(t, examples{
		"My board⏎0 2⏎8 4⏎Your move?":    square,
		"Score: 4⏎0 2⏎8 4":               square,
		"// 2 2⏎0 2⏎8 4":                 square,
		"# 2⏎⏎0 2⏎8 4":                   square,
		"```text⏎0 2⏎8 4⏎```":            square,
		"```0 2⏎8 4```":                  "line 1: \"```0\" is not a tile",
		"got |   | 2 |⏎| 8 | 4 | <nil>":  square,
		"Result⏎got | | |⏎|8|4|":         "[[0 0] [8 4]]",
		"`|   | 2 |⏎| 8 | 4 |`":          square,
		"// was | 2 | 2 |⏎| | 2 |⏎|8|4|": square,
		"got 2 | 4 | 8⏎2 | 4 | 8":        "line 1: * may be a title or a row",
		"got |0|2|⏎want |8|4|":           "line 2: * second board",
		"0 2⏎8 4⏎after left⏎2 0⏎8 4":     `line 3: "after left" has words between two rows`,
		"0 2⏎eight 4⏎2 2":                `line 2: "eight 4" has words between two rows`,
		"0 2⏎8 4⏎...":                    square,
		"2 | 0 | 4 |":                    "[[2 0 4]]",
		"=== 2048 ===⏎0 2⏎8 4":           square,
		"--- 2048 ---⏎0 2⏎8 4":           square,
		"*** 2048 ***⏎0 2⏎8 4":           square,
		"N = 2⏎0 2⏎8 4":                  square,
		"N=2 4⏎⏎0 2⏎8 4":                 square,
	})
}

func TestRules(t *testing.T) {
	check(t, examples{
		"=====⏎0 2⏎8 4⏎*****":   square,
		" _____⏎0 2⏎8 4⏎~ ~ ~":  square,
		"/---\\⏎0 2⏎8 4⏎\\---/": square,
		"┌─┬─┐⏎│ │2│⏎├─┼─┤⏎│8│4│⏎└─┴─┘": square,
		"| |2|⏎|:-|-:|⏎|8|4|":      square,
		"- - -⏎| |2|⏎- - -⏎|8|4|":  square,
		"0,2⏎---,---⏎8,4":          "line 2: * has words",
		"0 2⏎--- 2⏎8 4":            "line 2: * has words",
		"0 2 4⏎--- next ---⏎8 4 2": "line 2: * has words",
		"____⏎2":                   "line 1: * dashes",
		"_____⏎2 2⏎***⏎8 4":        "[[2 2] [8 4]]",
		"2 2⏎. +⏎8 4":              "line 2: \"+\" is not a tile",
	})
}

func TestHeadings(t *testing.T) {
	check(t, examples{
		"A B⏎0 2⏎8 4":                    square,
		"a,b,c⏎,2,⏎8,4,":                 "[[0 2 0] [8 4 0]]",
		"Col 1,Col 2,Col 3⏎0,2,⏎8,4,":    "[[0 2 0] [8 4 0]]",
		"left,mid,right⏎,,2⏎,8,4":        "[[0 0 2] [0 8 4]]",
		"Monday,,⏎,,2⏎,8,4":              "line 2: * blanks",
		"Turn 3,score 8,go on⏎0,2,⏎8,4,": square,
		"# a,b,c⏎0,2,⏎8,4,":              square,
		",A,B⏎,2,2⏎,8,4":                 "line 2: * blanks",
		"A B C⏎2 2⏎8 4":                  "line 2: * fewer cells than the heading has names",
		"// A B⏎0 2⏎8 4":                 square,
		"a,,c⏎0,2,⏎8,4,":                 square,
		"Score,4,points⏎0,2,⏎8,4,":       square,
		"Board A⏎- -⏎2 -⏎8 4":            "line 2: * dashes",
		",A,B,C⏎0,2,2⏎1,8,4":             "line 2: * fewer cells",
	})
}

func TestLabels(t *testing.T) {
	check(t, examples{
		"1 2 3⏎0 2 4":                     "[[0 2 4]]",
		"0,1,2,3⏎,2,4,":                   "[[0 2 4 0]]",
		"1 0 2⏎2 8 4⏎3 2 2":               "[[0 2] [8 4] [2 2]]",
		"A | 0 | 2 |⏎B | 8 | 4 |":         square,
		",0,1⏎0,0,2⏎1,8,4":                square,
		"   0  1⏎0  0  2⏎1  8  4":         square,
		"   1  2⏎1  0  2⏎2  8  4":         square,
		",1⏎1,8⏎2,8⏎3,8":                  "[[8] [8] [8]]",
		"  A B⏎1 0 2⏎2 8 4":               square,
		",left,right⏎0,0,2":               "[[0 2]]",
		"x,1,2,3⏎1,0,2,4⏎2,,,⏎3,,,":       "[[0 2 4] [0 0 0] [0 0 0]]",
		"1 2":                             "[[1 2]]",
		"1 4":                             "[[1 4]]",
		"2.0 2.1⏎8 4":                     `line 1: "2.1" is not a tile`,
		"A B⏎1 2⏎8 4":                     "[[1 2] [8 4]]",
		"0 1⏎0 0⏎256 8":                   "line 1: * if they are labels, delete them; if they are tiles, put",
		",1,2⏎1,2,2⏎2,8,4":                "line 1: * labels",
		"0 0 2⏎1 8 4":                     "line 1: * starts a column of numbers that count",
		"A B C⏎1 0 2⏎2 8 4⏎3 2 2":         "line 2: * starts a column of numbers that count",
		",far left,far right⏎0,0,2⏎1,8,4": square,
		"A,B⏎1,2,⏎2,4,":                   "line 2: * labels",
		"A⏎1 8":                           "[[1 8]]",
		"1 2⏎2 4⏎3 8":                     "line 1: * has numbers that count",
		"0⏎1⏎2":                           "[[0] [1] [2]]",
		",0,1⏎4,4,2⏎8,8,4":                "[[0 0 1] [4 4 2] [8 8 4]]",
		",0,4⏎0,4,2⏎1,8,4":                "[[0 0 4] [0 4 2] [1 8 4]]",
	})
}

package read_test

import "testing"

func TestFrames(t *testing.T) {
	const rows = "| 0 | 2 | 4 |\n| 8 | 4 | 2 |"
	for _, edge := range []string{
		`/---|---|---\`, `\___|___|___/`, ",-----------.", "`-----------'", "#===========#",
		"~~~~~~~~~~~~~", "‾‾‾‾‾‾‾‾‾", "▄▄▄▄▄▄▄▄▄▄▄▄▄", "* * * * * * *", "<><><><><><>", ".............",
		"(~~~~~~~~~~~)", `"""`, "^^^^|^^^^",
	} {
		requireReads(t, [][]int{{0, 2, 4}, {8, 4, 2}}, edge+"\n"+rows+"\n"+edge, edge+"\nMy game\n"+edge+"\n"+rows)
		requireReads(t, [][]int{{0, 2}, {8, 4}}, edge+"\n2\n0 2\n8 4\n"+edge, edge+"\n[0, 2]\n[8, 4]\n"+edge)
	}
	check(t, []example{
		{"around a column", "#===#\n| 2 |\n| 4 |\n#===#", "[[2] [4]]"},
		{"with walls, around a square", "|~~~|~~~|\n| 0 | 2 |\n| 8 | 4 |\n|~~~|~~~|", square},
		{"a rule with any corners, between rows", "0 2\n>---<\n8 4", square},
		{"stars and tildes, between rows", "0 2\n*~~*~~*\n8 4", square},
		{"a prompt before an empty row in brackets", "> [. .]\n[8 4]", "[[0 0] [8 4]]"},
		{"a short frame", "~~\n0 2\n8 4", square},
		{"with a short corner", "/|~~~~\\\n| 0 | 2 |\n| 8 | 4 |", square},
		{"a prompt and marks, past a blank line", "$ . .\n\n0 2", "[[0 2]]"},
		{"a prompt above a column", "$\n2\n4", "[[2] [4]]"},

		{"marks that could be a row", "? ?\n0 2\n8 4", `line 1: "?" is not a tile`},
		{"marks among empty cells", "0,2,4\n*,,", `line 2: "*" is not a tile`},
		{"a slip among empty cells", "|   | ??? |\n| 8 | 4 |", `line 1: "???" is not a tile`},
		{"a prompt right after an empty row", "0 2\n. .$", `line 2: ".$" is not a tile`},
		{"marks that are not parted as the rows are", "? ?\n0,2\n8,4", `line 1: "? ?" is not a tile`},
		{"a slip beside a blank cell", "?,\n0,2", `line 1: "?" is not a tile`},
		{"a prompt after an empty row of a wide board", "0 2 4\n. . . $", `line 2: "$" is not a tile`},
		{"marks in brackets", "[? ?]\n[8 4]", `line 1: "[?" is not a tile`},
		{"one long mark for each cell", "??? ???\n8 4", `line 1: "???" is not a tile`},
		{"a short row of empty cells", ". .\n0 2 4", "line 2: "},
		{"a blank row of semicolons", "2;2;4;4\n;;;", "[[2 2 4 4] [0 0 0 0]]"},
		{"blanks in quotes", `" "," "` + "\n8,4", "[[0 0] [8 4]]"},
		{"marks between rows", "0 2\n?????\n8 4", `line 2: "?????" is not a tile`},
		{"long dashes between commas", "2,2\n---,---\n8,4", `line 2: "---" is not a tile`},
		{"a frame alone", `/\/\`, "line 1: "},
	})
}

func TestWallsAroundTheBoardAlone(t *testing.T) {
	const notATile = "is not a tile: it has a space"
	check(t, []example{
		{"in a box", "┌─────┐\n│ . 2 │\n│ 8 4 │\n└─────┘", square},
		{"under a size line", "2\n| 0 2 |\n| 8 4 |", square},
		{"with blank lines inside", "|     |\n| 0 2 |\n|     |\n| 8 4 |", square},
		{"with a row of dashes", "| 0 2 4 |\n| - - - |\n| 8 4 2 |", "[[0 2 4] [0 0 0] [8 4 2]]"},
		{"around one cell", "| 8 |\n|   |", "[[8] [0]]"},
		{"around one cell in quotes", "| \"8\" |\n|-|", "[[8]]"},

		{"around a rectangle", "| 0 2 4 |\n| 8 4 2 |", notATile},
		{"with spaces for empty cells", "| 2   4 |\n|   4 2 |\n| 8 8   |", notATile},
		{"with spaces for an empty row", "| 2   4 |\n|       |\n| 8   2 |", "line 2: "},
		{"between two boards", "| 0 2 | 2 2 |\n| 8 4 | 4 4 |", notATile},
		{"not quotes", "\"0 2\",\n\"8 4\",", notATile},
	})
}

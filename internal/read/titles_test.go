package read_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/game2048/game2048/internal/read"
)

func TestComments(t *testing.T) {
	const rows, wide = "\n0 2 4\n8 4 2", "[[0 2 4] [8 4 2]]"
	check(t, []example{
		{"with a size", "# 3 x" + rows, wide},
		{"with a number that is no tile", "# 2 3" + rows, wide},
		{"not parted as the rows are", "# 2 2\n0,2,4\n8,4,2", wide},
		{"above brackets", "# 2 2\n[0 2 4]\n[8 4 2]", wide},
		{"that could be cells", "# . #" + rows, `line 1: "#" is not a tile`},
		{"that could be cells, below", rows + "\n#\t2\t2", `line 4: "#" is not a tile`},
	})
}

func TestTitlesAboveRectangles(t *testing.T) {
	const rows, wide = "\n0 2 4\n8 4 2", "[[0 2 4] [8 4 2]]"
	check(t, []example{
		{"two words and a number", "Sample input 2" + rows, wide},
		{"a number and two words", "2048 game board" + rows, wide},
		{"a word before each number", "Score: 4 Best: 8\n0 2 4 8", "[[0 2 4 8]]"},
		{"as many numbers as a row", "Score: 4 Best: 8\n0 2", "[[0 2]]"},
		{"in a spreadsheet", "Sample input 2,,\n0,2,4\n8,4,2", wide},
		{"in a spreadsheet, with one word", "Level 2,,\n0,2,4\n8,4,2", wide},
		{"as a heading with a number", "best 2\tnext one\n4\t2", "[[4 2]]"},
		{"across a table", "| Level 2 | | |\n|0|2|4|\n|8|4|2|", wide},
		{"with a full stop", "Example 1.\n0 2", "[[0 2]]"},
		{"with a number between commas", "Monday,2\n0,2,4\n8,4,2", wide},
		{"that starts with a digit", "2nd board\n2\n4", "[[2] [4]]"},
		{"that ends with one", "Step 1/2\n2\n4", "[[2] [4]]"},
		{"above a column", "Level\n2\n4", "[[2] [4]]"},

		{"one word", "Level 2 2" + rows, `line 1: "Level" is not a tile`},
		{"one word and one number", "two 2\n0 2", `line 1: "two" is not a tile`},
		{"one word and a dot", "nil .\n8 4", `line 1: "nil" is not a tile`},
		{"a whole row and a word, past a blank line", "2 2 left\n\n4 4", `line 1: "left" is not a tile`},
		{"two typos in a row", "two four 2 2\n0 2 4 8", `line 1: "two" is not a tile`},
		{"two words and a whole row", "Sample input 2 2 2" + rows, `line 1: "Sample" is not a tile`},
		{"a typo among blanks", "two,,\n2,,4\n8,4,\nfour,,", `line 4: "four" is not a tile`},
	})
}

func TestStrayTabs(t *testing.T) {
	const tall = "[[0 2] [8 4] [2 2]]"
	check(t, []example{
		{"after every row", "0\t2\t\n8\t4\t\n2\t2\t", tall},
		{"before every row", "\t.\t2\n\t8\t4\n\t2\t2", tall},
		{"after a row of dashes", "2\t2\t\n-\t-\t\n8\t4\t\n4\t4\t", "[[2 2] [0 0] [8 4] [4 4]]"},
		{"around a column", "\t0\t\n\t8\t\n\t2\t", "[[0] [8] [2]]"},
		{"not without zeros", "2\t2\t\n8\t4\t\n2\t2\t", "[[2 2 0] [8 4 0] [2 2 0]]"},
		{"not at different ends", "0\t\n\t8", "[[0 0] [0 8]]"},
		{"not a blank row", "0\t2\n\t", "[[0 2] [0 0]]"},
		{"not against a size line", "2\n0\t\n8\t", "[[0 0] [8 0]]"},
	})
}

func TestCommasWithTabs(t *testing.T) {
	requireReads(t, [][]int{{0, 2}, {8, 4}}, "0, \t2\n8, \t4", "0\t,2\n8 \t, 4", ",  \t\t2\n8,\t 4")
}

// A title that a blank line parts from a square leaves it as it reads alone, or is refused.
func TestATitleChangesNoSquare(t *testing.T) {
	board := [][]int{{0, 2, 4}, {8, 0, 0}, {2, 2, 4}}
	forms := []string{
		write(board, "%s", " ", "0"), write(board, "%s", " ", "-"), write(board, "%s", " ", "."),
		write(board, "%s", ",", ""), write(board, "%s,", ",", "0"), write(board, "%s", "\t", "0"),
		write(board, "%s\n- - -", " ", "0"), write(board, "| %s |", " ", "0"),
		"| | | |\n|---|---|---|\n" + write(board, "|%s|", "|", " "),
		"| | | |\n|-|-|-|\n" + write(board, "|%s|", "|", " "),
	}
	titles := []string{
		"-- 2048 --", "- 2048 -", ". 2048 .", "2048,,", "- - -", "=====", "Board\n=====", "Board\n--",
		"-- 2048 --\n-- -- --", "Turn 2",
	}
	for _, form := range forms {
		requireReads(t, board, form, "Board\n=====\n\n"+form, "Board\n--\n\n"+form)
		for _, title := range titles {
			for _, text := range []string{title + "\n\n" + form, form + "\n" + title} {
				if got, err := read.Board(text); err == nil {
					assert.Equal(t, board, got, "%q", text)
				}
			}
		}
	}
}

func TestATitleInASheet(t *testing.T) {
	check(t, []example{
		{"above a blank row", "2048,\n,\n0,2\n8,4", `line 1: "2048," may be a title`},
		{"not without zeros", "2048,\n,\n2,2\n8,4", "[[2048 0] [0 0] [2 2] [8 4]]"},
		{"not without a blank row", "2048,\n2,2\n0,2\n8,4", "[[2048 0] [2 2] [0 2] [8 4]]"},
		{"not a row of two tiles", "2,2,\n,,\n0,2,4\n8,4,2\n2,2,2", "[[2 2 0] [0 0 0] [0 2 4] [8 4 2] [2 2 2]]"},
	})
}

func TestRowsThatStandApartAreNoTitle(t *testing.T) {
	check(t, []example{
		{"in a square", ". 2 2\n\n8 4 2\n4 4 2", "[[0 2 2] [8 4 2] [4 4 2]]"},
		{"with another blank line", ". 2 .\n\n8 . 2\n4 4 2\n\n2 2 2", "[[0 2 0] [8 0 2] [4 4 2] [2 2 2]]"},
		{"unless the separator differs", "4 4\n\n0,2", `line 1: "4 4" may be a title`},
		{"above a taller board", ". 2\n\n8 .\n4 4\n2 2", "[[0 2] [8 0] [4 4] [2 2]]"},
		{"with two tiles", ". 2 2\n\n8 . 2\n4 4 2\n2 2 2", "[[0 2 2] [8 0 2] [4 4 2] [2 2 2]]"},
		{"in a ruled grid with blank lines", "+\n\n| |\n\n+\n\n|2|", "[[0] [2]]"},
		{"of dashes, under a title", "Board\n- -\n\n- 2\n8 -\n4 4", "[[0 0] [0 2] [8 0] [4 4]]"},
		{"of one cell, without a title", "--\n\n2\n8", "[[0] [2] [8]]"},
		{"nor is the top of a column", "Board\n--\n2\n8", "[[0] [2] [8]]"},
		{"of one cell alone, under a title", "Board\n--", "[[0]]"},
	})
}

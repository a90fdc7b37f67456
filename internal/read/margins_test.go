package read_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/read"
)

func TestMargins(t *testing.T) {
	const top, bottom, second = "|   | 2 |", "| 8 | 4 |", "seems to start a second board"
	check(t, []example{
		{"around one row", "got " + top + " <nil>", "[[0 2]]"},
		{"that are numbers", "3 " + top + "\n| 2 | 2 |\n" + bottom + " 16", "[[0 2] [2 2] [8 4]]"},
		{"that leave a bracket open", top + "\n" + bottom + " :(\n\n", square},
		{"beside a score", top + "  Score: 4\n" + bottom + "  Best: 8", square},
		{"beside a middle row", top + "\n| 2 | 2 | <- here\n" + bottom, "[[0 2] [2 2] [8 4]]"},
		{"in Markdown", "got " + top + "\n|---|---|\n" + bottom + " done", square},
		{"among titles", "Turn 4\ngot " + top + "\n" + bottom + " <nil>\nBye", square},
		{"under a size line", "2\n$ " + top + "\n" + bottom, square},
		{"not in a comment", "// | 2 | 2 |\n" + top + "\n" + bottom, square},
		{"not past a blank line", "It was | 2 | 2 |\n\n" + top + "\n" + bottom, square},
		{"not of another width", "Best | 8 |\n" + top + "\n" + bottom, square},
		{"not in a status line", "Turn 3 | Score: 8 | Best: 16 | Time: 2\n" + top + "\n" + bottom, square},
		{"not in a menu", top + "\n" + bottom + "\nKeys W | A | S | D to move", square},
		{"not in a string", `b = {"s": "| 2 |", "b": [[0, 2], [8, 4]]}`, square},
		{"not around a heading", "Sheet | Level 2 | | |\n| 0 | 2 | 4 |\n| 8 | 4 | 2 |", "[[0 2 4] [8 4 2]]"},
		{"not above a row with a margin", "| one | two |\n|---|---|\n" + top + "\n" + bottom + " <nil>", square},
		{"not past a blank line below", top + "\n" + bottom + "\n\nIt was | 2 | 2 |", square},
		{"beside the top of a column", "| 2 | <- here\n| 8 |", "[[2] [8]]"},
		{"beside the first of four rows", top + " <- here\n" + bottom + "\n|2|2|\n|4|4|", "[[0 2] [8 4] [2 2] [4 4]]"},
		{"not above another form", "Best | 8 |\n0 2\n8 4", square},

		{"a typo in the row", "got |   | x |\n" + bottom, `line 1: "x" is not a tile`},
		{"a lost bar", top + "\n| 8 | 4\n" + bottom, `line 2: "| 8 | 4" has a bar at one end only`},
		{"a lost bar in the only row", "| 2 | 8 | 4", "has a bar at one end only"},
		{"a lost first bar in the only row", "2 | 8 | 4 |", "has a bar at one end only"},
		{"a table in a string of JSON", `{"n": 1, "note": "was | 2 | 4 |"}`, "holds no array of rows"},
		{"a table in brackets", "[\n" + top + "\n" + bottom + "\n]", "line 1: "},
		{"a row without outer bars", "got 2 | 4 | 8 <nil>", `line 1: "got 2" is not a tile`},
		{"two rows with a name each", "got " + top + "\nwant " + bottom, `line 2: "want" stands before the bars`},
		{"two rows apart", "got " + top + "\n\nwant " + bottom, `line 3: "want" stands before the bars`},
		{"two results", top + " 4 <nil>\n" + bottom + " 0 <nil>", `line 2: "| 8 | 4 | 0 <nil>" ` + second},
		{"two squares", top + "\n" + bottom + " <nil>\n" + top + "\n" + bottom, `line 3: "|   | 2 |" ` + second},
	})
}

// The words that fmt.Println, t.Log, log.Print and a shell put before the first row and after the last.
var (
	wordsBefore = []string{
		"board: ", "got ", "    x_test.go:7: ", "after left, then up: ", "2025/01/02 15:04:05 ", "$ ", "Turn 2: ",
	}
	wordsAfter = []string{" <nil>", " 16 <nil>", " // last", " Score: 8", "me@box:~$ ls -l, ok", " (end)"}
)

func TestWordsOutsideTheBarsAreNotTheBoard(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for i := range 50 {
		board := boardtest.Random(r, 1+i%5, 1+i/5%5, 6, r.Float64())
		table := grid.Draw(board)
		for _, before := range wordsBefore {
			requireReads(t, board, before+table, before+table+" <nil>")
		}
		for _, after := range wordsAfter {
			requireReads(t, board, table+after)
		}
	}
}

func TestNoRowIsDroppedForItsWords(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	indentedComment := regexp.MustCompile(`\n\s*//`)
	forms := []struct{ separator, empty string }{
		{" ", "0"}, {" ", "."}, {",", ""}, {",", "0"}, {"\t", ""}, {" | ", "-"},
	}
	for i := range 40 {
		side := 2 + i%4
		board := boardtest.Random(r, side, side, 6, r.Float64())
		board[side/2][0], board[side/2-1+side%2][0] = 8, 8 // Some row without words has a tile.
		for _, form := range forms {
			rows := strings.TrimSuffix(write(board, "%s", form.separator, form.empty), "\n")
			texts := []string{"echo '" + rows + "' | game2048 max"}
			for _, before := range wordsBefore {
				texts = append(texts, before+rows)
			}
			for _, after := range wordsAfter {
				texts = append(texts, rows+after)
			}
			for _, text := range texts {
				if indentedComment.MatchString(text) {
					continue // Nothing tells a row of tabs alone from an indent.
				}
				got, err := read.Board(text)
				require.Error(t, err, "%q gave %v", text, got)
			}
		}
	}
}

func TestARowWithWords(t *testing.T) {
	const notATile = "is not a tile (if it is a remark"
	check(t, []example{
		{"a blank one above", "got ,,\n2,,4\n8,4,", `line 1: "got" ` + notATile},
		{"one in quotes", "after that: \"2\",,\n2,,4", `line 1: "after that: \"2\"" ` + notATile},
		{"one in brackets", "after that [2]\n[4]\n[8]", `line 1: "after" ` + notATile},
		{"one against its label", "my board:2 0 4\n0 2 4", `line 1: "my" ` + notATile},
		{"one against a prompt", "0 2 4\n2 0 4C:\\> cd x", `line 2: "4C:\\>" ` + notATile},
		{"one before a pipe", "| 2 | 2 |\n|   |   |' | game2048 max", `line 2: "'" ` + notATile},
		{"one that starts the line, beside a square", "2,2\n8,4\n,2 <nil>", `line 3: "2 <nil>" ` + notATile},
		{"a blank one below", "2,,4\n8,4,\n,, <nil>", `line 3: "<nil>" ` + notATile},
		{"a blank one above, with words after it", ",, <- top\n2,,4", `line 1: "<- top" ` + notATile},
		{"one above, with words after it", ",,2 <- top\n2,,4\n8,4,\n,,2", `line 1: "2 <- top" ` + notATile},
		{"one below, with a note past a blank line", "0 2\n8 4\n\n2 2 left", square},
		{"not a note in a spreadsheet's last column", "2,,4\n8,4,\n,,2\n,,Total", "[[2 0 4] [8 4 0] [0 0 2]]"},
		{"not above other words", "got ,,\nBoard\n2,,4\n8,4,", "[[2 0 4] [8 4 0]]"},
		{"not below other words", "0 2\n8 4\nDone\n2 2 left", square},
		{"not above brackets", "Level two 2\n[8 4]", "[[8 4]]"},
		{"not one cell short", "Level two 2\n8 4 2", "[[8 4 2]]"},
		{"not a title that ends in a tile, above full rows", "Test case 2\n8 4", "[[8 4]]"},
		{"not a heading, where zeros are written", "2,best\n0,2\n8,4", square},
		{"not a number that is no tile", "Test case 3\n8\n4", "[[8] [4]]"},
		{"not words with a space, above a column", "Board: \n|2|\n|4|", "[[2] [4]]"},
		{"not one that ends it", "Size: 2 2\n0 2\n8 4", square},
		{"not past a blank line", "got ,,\n\n2,,4\n8,4,", "[[2 0 4] [8 4 0]]"},
		{"not under a size line", "2\n2,2\n8,4\n, <nil>", "[[2 2] [8 4]]"},
		{"not a spreadsheet's title", "Monday,,\n2,,4\n8,4,", "[[2 0 4] [8 4 0]]"},
		{"not a heading with a blank corner", ",one,two\n0,2,2\n1,8,4", "[[2 2] [8 4]]"},
		{"not a table's", "| | | Total |\n|2| |4|\n|8|4| |", "[[2 0 4] [8 4 0]]"},
		{"not the name of a column", "col1\n2\n4", "[[2] [4]]"},
	})
}

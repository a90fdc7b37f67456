package read_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/read"
)

// A form is a way to write a board. A # in before is the number of the row, from 0.
type form struct {
	before, between, after string
	empty                  string
	width                  int    // of a cell, if they are aligned
	heading                string // repeated for each column, with # for its number
	rule                   string // repeated for each column, below the heading
	floor                  string // repeated for each column, below each row
	blankLines             int    // above the cells of each row, to make it tall
}

func (f form) write(board [][]int) string {
	line := func(label string, cell func(c int) string) string {
		cells := make([]string, len(board[0]))
		for c := range cells {
			cells[c] = fmt.Sprintf("%*s", f.width, cell(c))
		}
		return strings.ReplaceAll(f.before, "#", label) + strings.Join(cells, f.between) + f.after + "\n"
	}
	text := ""
	if f.heading != "" {
		text += line(" ", func(c int) string { return strings.ReplaceAll(f.heading, "#", strconv.Itoa(c)) })
	}
	if f.rule != "" {
		text += strings.Repeat(f.rule, len(board[0])) + "|\n"
	}
	for r, row := range board {
		text += strings.Repeat(line(" ", func(int) string { return "" }), f.blankLines)
		text += line(strconv.Itoa(r), func(c int) string {
			if row[c] == 0 {
				return f.empty
			}
			return strconv.Itoa(row[c])
		})
		if f.floor != "" {
			text += strings.Repeat(f.floor, len(row)) + "|\n"
		}
	}
	return text
}

var plainRows = []form{
	{between: " ", empty: "0"},
	{between: ",", empty: "0", after: "\r"},
	{between: "\t", empty: "0"},
	{before: "[", between: ", ", after: "]", empty: "0"},
}

var pastedForms = []form{
	{between: " ", empty: ".", width: 5},
	{between: ","},
	{between: "\t"},
	{between: " ", empty: "-"},
	{between: ";", empty: "_"},
	{between: ",", empty: "0", after: ","},
	{between: "\t", empty: ".", after: "\t"},
	{before: "\t", between: "\t", empty: "0"},
	{between: " | ", empty: "0", width: 4},
	{before: "| ", between: " | ", empty: "0"},
	{before: "│", between: "│", after: "│", width: 6},
	{before: "| ", between: " ", after: " |", empty: "."},
	{between: "|", empty: "NULL", heading: "col#"},
	{between: ",", heading: "col#"},
	{between: ",", empty: "0", heading: "#"},
	{before: "#,", between: ",", heading: "#"},
	{before: "# ", between: " ", empty: "0", width: 5, heading: "#"},
	{before: "| ", between: " | ", after: " |", heading: "col#", rule: "|-"},
	{before: "| ", between: " | ", after: " |", empty: "0", heading: " ", rule: "|---"},
	{before: "| # | ", between: " | ", after: " |", empty: "0", heading: "#", rule: "|--:"},
}

func TestTheExactFormsAlwaysRead(t *testing.T) {
	for board := range boardtest.Rectangles(500, 8) {
		indented, err := json.MarshalIndent(board, "", "\t")
		require.NoError(t, err)
		texts := []string{grid.Draw(board), string(indented), fmt.Sprint(board), fmt.Sprintf("%#v", board)}
		for _, f := range plainRows {
			texts = append(texts, f.write(board))
		}
		texts = append(texts, "Board:\n"+plainRows[0].write(board))
		if len(board) == len(board[0]) {
			texts = append(texts, fmt.Sprintln(len(board))+plainRows[0].write(board))
		}
		for _, text := range texts {
			got, err := read.Board(text)
			if isAlsoAJudgesFile(text) {
				require.ErrorContains(t, err, "a size and the cells", "%q", text)
				continue
			}
			require.NoError(t, err, "%q", text)
			require.Equal(t, board, got, "%q", text)
		}
	}
}

// isAlsoAJudgesFile is true of a 2 and four more numbers, in one row or one column.
var isAlsoAJudgesFile = regexp.MustCompile(`^(Board:\n)?2(([ \t]\d+){4}|(\r?\n\d+){4})\s*$`).MatchString

// Each board has a tile and an empty cell in its first row, and is two cells wide or more.
// Without that, some forms give the very text of another board.
func TestAPastedBoardIsReadRightlyOrRefused(t *testing.T) {
	titles := []string{"", "", "Board:\n", "Score: 128\n", "// 2 2\n", "Example 1\n\n"}
	r := rand.New(rand.NewPCG(20, 48))
	for _, f := range pastedForms {
		for range 300 {
			board := boardtest.Random(r, 1+r.IntN(6), 2+r.IntN(5), 10, 0.3+r.Float64())
			columns := r.Perm(len(board[0]))
			board[0][columns[0]], board[0][columns[1]] = 8, 0
			text := titles[r.IntN(len(titles))] + f.write(board)
			got, err := read.Board(text)
			if mustRead := len(board) == len(board[0]) && len(board) >= 4; mustRead {
				require.NoError(t, err, "%q", text)
			}
			if err == nil {
				require.Equal(t, board, got, "%q", text)
			}
		}
	}
}

// Bars only between the cells look like a frame if the outer columns are empty.
func TestEveryOpeningWithBarsBetweenItsCellsIsReadRightlyOrRefused(t *testing.T) {
	for first := range 16 {
		for second := range first {
			board := grid.New(4, 4)
			board[first/4][first%4], board[second/4][second%4] = 2, 2
			for _, f := range []form{{between: "|"}, {between: " | ", width: 1}, {between: "|", width: 4}} {
				whole := f.write(board)
				for _, text := range []string{whole, regexp.MustCompile(` +\n`).ReplaceAllString(whole, "\n")} {
					if got, err := read.Board(text); err == nil {
						require.Equal(t, board, got, "%q", text)
					}
				}
			}
		}
	}
}

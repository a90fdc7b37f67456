package read_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/read"
)

// No guess at a title, a size line or padding may change a text that is rows and nothing else.
// The exceptions are those of docs/boards.md.
func TestPlainRowsReadAsTheyWereWritten(t *testing.T) {
	lineEnds := []string{"\n", "\r\n", "\r", "\u0085", "\u2028", "\u2029", "\n\n", "\r\r\n"}
	for _, board := range boardsOfEveryShape() {
		for _, separator := range []string{" ", ",", ";", "\t"} {
			for _, empty := range []string{"0", "", ".", "·", "-", "--", "_", "null", "None"} {
				if hasTwoReadings(board, separator, empty) {
					continue
				}
				rows := write(board, "%s", separator, empty)
				for _, lineEnd := range lineEnds {
					text := strings.ReplaceAll(rows, "\n", lineEnd)
					got, err := read.Board(text)
					if err != nil && separator != " " && mayHaveLabels(board) {
						require.ErrorContains(t, err, "may be labels or tiles", "%q", text)
					} else if !slices.EqualFunc(board, got, slices.Equal) {
						t.Fatalf("%q\nwant %v\ngot %v, error %v", text, board, got, err)
					}
				}
			}
		}
	}
}

// boardsOfEveryShape returns boards up to 9x9. In the first row of some, a lone tile looks like a size line.
func boardsOfEveryShape() (boards [][][]int) {
	r := rand.New(rand.NewPCG(11, 12))
	for i := range 9 * 9 {
		height, width := 1+i/9, 1+i%9
		withOnes := boardtest.Fill(height, width, func() int { return []int{0, 0, 1, 2, 4}[r.IntN(5)] })
		boards = append(boards, withOnes)
		for _, share := range []float64{0.3, 1} {
			board := boardtest.Random(r, height, width, 11, share)
			clear(board[0])
			board[0][0] = 2048
			if slices.Contains([]int{1, 2, 4, 8}, width) {
				board[0][0] = width
			}
			boards = append(boards, board)
		}
	}
	return boards
}

func hasTwoReadings(board [][]int, separator, empty string) bool {
	isColumn := len(board[0]) == 1
	hasBlanks := empty == "" && slices.Contains(slices.Concat(board...), 0)
	switch {
	case hasBlanks && separator == " ":
		return true // "Spaces for empty cells"
	case hasBlanks && isColumn:
		return true // "A blank line in a column"
	}
	return isColumn && len(board) == 2 && board[0][0] == 1 // "A 1 above one cell"
}

// mayHaveLabels is true if the top row or the left column counts. Such labels "could also be tiles".
func mayHaveLabels(board [][]int) bool {
	var left []int
	for _, row := range board {
		left = append(left, row[0])
	}
	counts := func(cells []int) bool {
		return slices.Contains([]string{"[0 1]", "[1 2]", "[0 1 2]"}, fmt.Sprint(cells))
	}
	return counts(board[0]) || counts(left)
}

package read_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/read"
)

const sideBySide = "* board may be boards side by side: give one board"

func TestBoardsSideBySide(t *testing.T) {
	const doubt = "line 1: * has a wider gap between groups of cells, " + sideBySide
	check(t, examples{
		"4 0  0 0⏎0 2  4 2":                             doubt,
		"2 2 0 4    4 4 0 0":                            doubt,
		"4 0   0 0     0 0⏎0 2   4 2     4 2":           doubt,
		"128 0   0 0⏎0 2   128 2":                       doubt,
		"  4  0     0  0⏎  0 16     4 16":               doubt,
		"   0    2    1024    4⏎   4   16      16    0": doubt,
		"0    1024    2    4⏎16   8       4    0":       doubt,
		"1024 2   4 2048⏎2048 0   0 1024":               doubt,
		"4 0⇥0 0⏎0 2⇥4 2":                               doubt,
		"4⇥0  0⇥0⏎0⇥2  4⇥2":                             doubt,
		"4, 0,   0, 0,⏎0, 2,   4, 2,":                   doubt,
		"| 4 0   0 0 |⏎| 0 2   4 2 |":                   doubt,
		"A 4 0   0 0⏎B 0 2   4 2":                       doubt,
		"4 2   8 2⏎8 2   4 2":                           doubt,
		"[4 0]   [0 0]⏎[0 2]   [4 2]":                   "line 1: * give one board",
		"4 0 -> 0 0⏎0 2 -> 4 2":                         `line 1: "->" * give one board`,
		"4 0 | 0 0⏎0 2 | 4 2":                           `line 1: "4 0" * give one board`,
		"4,0   0,0⏎0,2   4,2":                           `line 1: "0   0" * give one board`,
		"|4| |    | | |⏎| |2| -> |4|2|":                 `line 2: "->" * give one board`,
		"4 0   0 0⏎0 2   4 2⏎0 0   0 0⏎0 2   0 0":       "[[4 0 0 0] [0 2 4 2] [0 0 0 0] [0 2 0 0]]",
	})
}

func TestABlankColumnBetweenBoards(t *testing.T) {
	const doubt = "line 1: * a column of only blanks or dashes, " + sideBySide
	check(t, examples{
		"4,0,,0,0⏎0,2,,4,2":                               doubt,
		"4⇥⇥⇥⇥⏎⇥2⇥⇥4⇥2":                                   doubt,
		",4,2,,8,2⏎,8,2,,4,2":                             doubt,
		"4 0 - 0 0⏎0 2 - 4 2":                             doubt,
		"| 4 |   |     |   |   |⏎|   | 2 |     | 4 | 2 |": doubt,
	})
	check(t, examples{",4,2⏎,8,2": "line 1: * a column of only blanks or dashes, which may be padding"})
}

func TestGapsThatPartNoBoards(t *testing.T) {
	const wide = "[[16 0 2 16] [16 0 4 16]]"
	check(t, examples{
		"16 0   2 16⏎16 0 4 16":             wide,
		"16   0 2 16⏎16   0 4 16":           wide,
		"16   0   2   16⏎16   0   4   16":   wide,
		"16 0 2   16⏎16 0 4   16":           wide,
		"0 2 1024 4⏎4 0    2 0":             "[[0 2 1024 4] [4 0 2 0]]",
		"0 0   2 2   4":                     "[[0 0 2 2 4]]",
		"0 0   2 2 4 4":                     "[[0 0 2 2 4 4]]",
		"  16  16   ·  16⏎  16  16   4  16": "[[16 16 0 16] [16 16 4 16]]",
		"16  0   16  16⏎16  2   16  16":     "[[16 0 16 16] [16 2 16 16]]",
		"16   0    2   128":                 "[[16 0 2 128]]",
		"128    0     2    16":              "[[128 0 2 16]]",
		"2,  ,  4, 8⏎2, 2,  4, 8":           "[[2 0 4 8] [2 2 4 8]]",
		"a, b, right, c⏎0, 2,     4, 8":     "[[0 2 4 8]]",
		"| 0 | 2 |    4 | 8 |":              "[[0 2 4 8]]",
	})
}

func TestRandomBoardsSideBySideAreRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(52, 1))
	rowsOf := func(n int) []string {
		board := boardtest.Random(r, n, n, 10, 0.6)
		board[0][0] = 8 // so that no column counts
		return strings.Split(strings.TrimSpace(plainRows[0].write(board)), "\n")
	}
	for range 300 {
		n := 2 + r.IntN(5)
		for _, gap := range []string{"\t", "      "} {
			left, right, text := rowsOf(n), rowsOf(n), ""
			for i := range n {
				text += left[i] + gap + right[i] + "\n"
			}
			_, err := read.Board(text)
			require.ErrorContains(t, err, "give one board", "%q", text)
		}
	}
}

func TestWideBoardsInEvenColumnsRead(t *testing.T) {
	r := rand.New(rand.NewPCG(52, 2))
	for range 500 {
		board := boardtest.Random(r, 1+r.IntN(2), 4, 11, 0.8)
		board[0][0], board[0][1+r.IntN(3)] = 128, 0
		for _, width := range []int{5, -5} {
			text := form{between: " ", empty: "0", width: width}.write(board)
			got, err := read.Board(text)
			require.NoError(t, err, "%q", text)
			require.Equal(t, board, got, "%q", text)
		}
	}
}

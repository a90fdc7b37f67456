package read_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/read"
)

// write puts the cells of each row, joined by separator, in the place of %s in layout.
func write(board [][]int, layout, separator, empty string) string {
	var text strings.Builder
	for _, row := range board {
		cells := make([]string, len(row))
		for c, tile := range row {
			if cells[c] = empty; tile != 0 {
				cells[c] = strconv.Itoa(tile)
			}
		}
		fmt.Fprintf(&text, layout+"\n", strings.Join(cells, separator))
	}
	return text.String()
}

func requireReads(t *testing.T, want [][]int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		got, err := read.Board(text)
		require.NoError(t, err, text)
		require.Equal(t, want, got, text)
	}
}

// FuzzPlainForms holds the promise that no rule changes these forms, whatever the shape and the tiles.
func FuzzPlainForms(f *testing.F) {
	f.Add(byte(1), []byte{1, 2, 0, 2, 3, 3})
	f.Add(byte(2), []byte{0, 1, 2, 1, 0, 0, 2, 0, 0})
	f.Add(byte(1), []byte{0, 0, 2, 2, 0, 0, 3, 3})
	f.Fuzz(func(t *testing.T, width byte, cells []byte) {
		board := boardtest.FromBytes(width, cells)
		inJSON, err := json.MarshalIndent(board, "", "\t")
		require.NoError(t, err)
		requireReads(t, board, grid.Draw(board), string(inJSON), fmt.Sprint(board), fmt.Sprintf("%#v", board))
		if len(board[0]) > 1 { // in a column, 1 above one cell is a size line
			requireReads(t, board, write(board, "%s", " ", "0"), write(board, "%s", " ", "-"))
		}
	})
}

func TestDecoratedSquaresOfEverySide(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 19 * 10 {
		side := 2 + i%19
		board := boardtest.Random(r, side, side, 11, r.Float64())
		board[r.IntN(side)][r.IntN(side)] = 0
		across := func(unit string) string { return strings.Repeat(unit, side) }
		rule, padding, blankRow := across("+----")+"+", across("|    ")+"|", across(",")[1:]+"\n"
		requireReads(t, board,
			strconv.Itoa(side)+"\n"+write(board, "%s", " ", "0"),
			"Score: 12\n"+write(board, "%s", "  ", ".")+"Next move?",
			"Sheet"+blankRow+blankRow+write(board, "%s", ",", "0")+blankRow,
			write(board, "%s,", ",", "0"),
			write(board, "%s\n"+across("- "), " ", "0"),
			write(board, padding+"\n|%s|\n"+padding+"\n"+rule, "|", " "),
			write(board, "| %s |\n"+across("|____")+"|", " | ", " "),
			padding+"\n"+across("|-")+"|\n"+write(board, "|%s|", "|", "-"),
			"array(["+write(board, "[%s],", ", ", "None")+"], dtype=object)",
		)
	}
}

func BenchmarkJudgesBoard(b *testing.B) {
	text := "20\n" + write(boardtest.Random(rand.New(rand.NewPCG(5, 6)), 20, 20, 10, 0.7), "%s", " ", "0")
	for b.Loop() {
		if _, err := read.Board(text); err != nil {
			b.Fatal(err)
		}
	}
}

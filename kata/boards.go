package kata

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/game2048/game2048"
)

type board = game2048.Board

const (
	side        = 4  // of the kata's board
	largestSide = 20 // of the boards of Baekjoon 12100
)

// A line is a column or a row of the kata's board, written from the wall outward.
type line [side]int

// modelMove is the correct move, for a board and a direction that are known to be valid.
func modelMove(b board, d game2048.Direction) board {
	moved, _, _ := game2048.Move(b, d)
	return moved
}

// modelSearch is the correct answer to a puzzle that is known to be valid.
func modelSearch(p puzzle) game2048.Result {
	result, _ := game2048.Search(context.Background(), p.board, p.moves)
	return result
}

func isVertical(d game2048.Direction) bool { return d == game2048.Down || d == game2048.Up }

// lineName returns the likes of "left column".
func lineName(d game2048.Direction, position int) string {
	if isVertical(d) {
		return [side]string{"left column", "second column", "third column", "right column"}[position]
	}
	return [side]string{"top row", "second row", "third row", "bottom row"}[position]
}

// cellAt returns the cell of b that lies in the given line, counted from the
// left or the top, at the given distance from the wall of a move in direction d.
func cellAt(b board, d game2048.Direction, line, distance int) *int {
	switch d {
	case game2048.Down:
		return &b[len(b)-1-distance][line]
	case game2048.Up:
		return &b[distance][line]
	case game2048.Right:
		return &b[line][len(b[0])-1-distance]
	default:
		return &b[line][distance]
	}
}

// linesOf returns copies of the lines of b, from the left or the top, and each from the wall outward.
func linesOf(b board, d game2048.Direction) [][]int {
	number, length := len(b), len(b[0])
	if isVertical(d) {
		number, length = length, number
	}
	lines := newBoard(number, length)
	for i := range lines {
		for distance := range length {
			lines[i][distance] = *cellAt(b, d, i, distance)
		}
	}
	return lines
}

// withLines returns the 4x4 board that has the given lines for a move in direction d.
func withLines(d game2048.Direction, lines [side]line) board {
	b := emptyBoard(side)
	for i, l := range lines {
		for distance, cell := range l {
			*cellAt(b, d, i, distance) = cell
		}
	}
	return b
}

// newBoard returns an empty board. It takes two allocations, since the suspects make a great many.
func newBoard(height, width int) board {
	b, cells := make(board, height), make([]int, height*width)
	for r := range b {
		b[r] = slices.Clip(cells[r*width : (r+1)*width])
	}
	return b
}

func emptyBoard(n int) board { return newBoard(n, n) }

// square returns the board of side n whose cells come from cell, row by row.
func square(n int, cell func(r, c int) int) board {
	b := emptyBoard(n)
	for r := range n {
		for c := range n {
			b[r][c] = cell(r, c)
		}
	}
	return b
}

// randomBoard returns a board from sparse to full, with up to five kinds of tile from least up.
func randomBoard(r *rand.Rand, n, least int) board {
	kinds, share := 1+r.IntN(5), 0.3+r.Float64()
	return scattered(r, n, least, kinds, share)
}

// scattered returns a board that has a tile in about the given share of its cells.
func scattered(r *rand.Rand, n, least, kinds int, share float64) board {
	return square(n, func(int, int) int {
		if r.Float64() < share {
			return least << r.IntN(kinds)
		}
		return 0
	})
}

// tilesOf returns the cells that are not empty, in their order.
func tilesOf(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return cell == 0 })
}

func sumOf(b board) (total int) {
	for _, cell := range slices.Concat(b...) {
		total += cell
	}
	return total
}

func largestOf(b board) (tile int) {
	for _, row := range b {
		tile = max(tile, slices.Max(row))
	}
	return tile
}

func is4x4(b board) bool { return len(b) == side && len(b[0]) == side }

func isSquare(b board) bool { return len(b) == len(b[0]) }

func isOtherSquare(b board) bool { return isSquare(b) && !is4x4(b) }

// sizeOf returns the likes of "3x4", rows first.
func sizeOf(b board) string { return fmt.Sprintf("%dx%d", len(b), len(b[0])) }

// shapeFault says what b has, such as "3 rows", where its shape first differs from that of
// the rectangle other, and how many other has. It returns "" if they have one shape.
func shapeFault(b, other board) (has string, otherHas int) {
	if len(b) != len(other) {
		return count(len(b), "row"), len(other)
	}
	for r, row := range b {
		if len(row) != len(other[r]) {
			return fmt.Sprintf("%s at row index %d", count(len(row), "cell"), r), len(other[r])
		}
	}
	return "", 0
}

func upsideDown(b board) board {
	b = b.Clone()
	slices.Reverse(b)
	return b
}

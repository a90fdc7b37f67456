// Package boardtest makes boards for the tests of this module.
package boardtest

import (
	"iter"
	"math/rand/v2"

	"github.com/game2048/game2048/internal/grid"
)

// Fill returns a board whose cells come from cell, row by row.
func Fill(height, width int, cell func() int) [][]int {
	b := grid.New(height, width)
	for _, row := range b {
		for c := range row {
			row[c] = cell()
		}
	}
	return b
}

// Random returns a board with tiles from 2 to 2^kinds in about the given share of its cells.
func Random(r *rand.Rand, height, width, kinds int, share float64) [][]int {
	return Fill(height, width, func() int {
		if r.Float64() < share {
			return 2 << r.IntN(kinds)
		}
		return 0
	})
}

// Rectangles yields the same n random boards on every call, of any shape up to
// side by side and from sparse to full.
func Rectangles(n, side int) iter.Seq[[][]int] {
	return func(yield func([][]int) bool) {
		r := rand.New(rand.NewPCG(2048, 0))
		for range n {
			if !yield(Random(r, 1+r.IntN(side), 1+r.IntN(side), 1+r.IntN(8), 0.2+r.Float64())) {
				return
			}
		}
	}
}

// Every yields each board of the given shape whose cells are among values.
func Every(height, width int, values ...int) iter.Seq[[][]int] {
	return func(yield func([][]int) bool) {
		for n := 0; ; n++ {
			digits := n
			b := Fill(height, width, func() int {
				cell := values[digits%len(values)]
				digits /= len(values)
				return cell
			})
			if digits > 0 || !yield(b) {
				return
			}
		}
	}
}

// FromBytes turns a fuzzer's bytes into a valid board of at most 64 cells.
func FromBytes(width byte, data []byte) [][]int {
	w := 1 + int(width)%12
	data = data[:min(len(data), 64/w*w)]
	return Fill(max(1, len(data)/w), w, func() (cell int) {
		if len(data) > 0 {
			cell, data = 1<<(data[0]%16)>>1, data[1:]
		}
		return cell
	})
}

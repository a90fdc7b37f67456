package search

import (
	"math/bits"
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// The two sides of a line, which a move can go toward.
const front, back = 0, 1

// A frame says how a view lies on the real board.
type frame struct {
	front grid.Wall // where each line begins
	first grid.Wall // where the first line is
}

func (f frame) wall(side int) grid.Wall {
	if side == back {
		return f.front.Opposite()
	}
	return f.front
}

// A view is a board as the next move sees it: its rows or its columns, without
// gaps and without empty lines. Those make no difference to what a later move merges.
type view struct {
	frame
	cells  []byte   // each tile as bits.Len of its value, and a 0 after each line
	starts []uint32 // where each line begins in cells, and then len(cells)
}

// overrun is the extra capacity at the end of cells, which are read and written in blocks.
const overrun = 72

// value returns what a tile is worth, and 0 for 0.
func value(tile byte) int { return int(uint64(1) << tile >> 1) }

// squeeze returns the cells of a view, given the value at each place of each line.
func squeeze(lines, length int, at func(line, i int) int) string {
	cells := make([]byte, 0, lines*(length+1))
	for line := range lines {
		start := len(cells)
		for i := range length {
			if n := at(line, i); n != 0 {
				cells = append(cells, byte(bits.Len(uint(n))))
			}
		}
		if len(cells) > start {
			cells = append(cells, 0)
		}
	}
	return string(cells)
}

// resize makes room for a view of the given size, with any content.
func (v *view) resize(cells, lines int) {
	v.cells = slices.Grow(v.cells[:0], cells+overrun)[:cells]
	v.starts = slices.Grow(v.starts[:0], max(lines+1, 8))[:lines+1]
}

// load makes v the view with the given frame and cells.
func (v *view) load(f frame, cells string) {
	v.resize(len(cells), 0)
	v.frame, v.starts[0] = f, 0
	copy(v.cells, cells)
	for i, tile := range v.cells {
		if tile == 0 {
			v.starts = append(v.starts, uint32(i+1))
		}
	}
}

// turn makes to[side] the view across from[side], whose lines lean on that side:
// its line i has the i-th tile from the wall of every line that has one.
// The two views of each pair have the same shape, and share their starts.
func turn(to, from *[2]view) {
	f, ends := from[front].frame, from[front].starts[1:]
	longest, start := uint32(0), uint32(0)
	for _, end := range ends {
		longest, start = max(longest, end-start-1), end
	}
	for side := range to {
		to[side].resize(len(from[front].cells)-len(ends)+int(longest), int(longest))
		to[side].frame = frame{front: f.first, first: f.wall(side)}
		to[back].starts = to[front].starts
	}

	next := placeLines(to[front].starts, ends)
	a, b := to[front].cells, to[back].cells
	start = 0
	for _, end := range ends {
		deal(a, b, next, from[front].cells[start:end-1], from[back].cells[start:end-1])
		start = end
	}
	for i, at := range next {
		a[at], b[at], next[i] = 0, 0, at+1 // which is where line i+1 starts
	}
}

// placeLines returns where each turned line begins, given where the lines before the
// turn end. The result is stored in starts[1:]. The caller advances each entry as it fills
// that line, so entry i ends up at the start of line i+1, and starts is then complete.
func placeLines(starts, ends []uint32) (next []uint32) {
	linesOfLength, start := starts, uint32(0)
	clear(linesOfLength)
	for _, end := range ends {
		linesOfLength[end-start-1]++
		start = end
	}
	next, start = starts[1:], 0
	longEnough := uint32(len(ends)) // the lines that give turned line i a tile
	for i, endingHere := range linesOfLength[1:] {
		next[i] = start
		start, longEnough = start+longEnough+1, longEnough-endingHere
	}
	return next
}

// deal adds one tile to each turned line: those of x, front first, to the lines in a,
// and those of y, back first, to the lines in b. If it were inlined, it would run out of registers.
//
//go:noinline
func deal(a, b []byte, next []uint32, x, y []byte) {
	b, next, y = b[:len(a)], next[:len(x)], y[:len(x)] // avoids bounds checks
	for i, at := range next {
		a[at], b[at], next[i] = x[i], y[len(y)-1-i], at+1
	}
}

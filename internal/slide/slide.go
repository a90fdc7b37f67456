// Package slide makes a move in one pass over each line, without rotating.
//
// It is the tuned twin of the model answer in the root package, and is tested
// against it. Boards must be valid.
//
// What a cell holds is as good as random, so a branch on it would be mispredicted
// every few cells, at more cost than all the rest. Each if on a tile is therefore
// kept so short that it compiles to conditional moves. The loop in [line] takes
// about half as long again when it is written with else and continue.
package slide

import (
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// ordinaryLength is the longest line that needs no allocation.
const ordinaryLength = 64

// Board moves b toward the wall. It returns the sum of the tiles that the move
// made, and whether any cell changed.
func Board(b [][]int, wall grid.Wall) (score int, changed bool) {
	if grid.IsFourByFour(b) {
		return fourByFour(b, wall)
	}
	towardEnd := wall == grid.Down || wall == grid.Right
	if wall == grid.Left || wall == grid.Right {
		for _, row := range b {
			gained, moved := line(row, towardEnd)
			score, changed = score+gained, changed || moved
		}
		return score, changed
	}
	column := slices.Grow(make([]int, 0, ordinaryLength), len(b))[:len(b)]
	for c := range b[0] {
		for r, row := range b {
			column[r] = row[c]
		}
		gained, moved := line(column, towardEnd)
		score, changed = score+gained, changed || moved
		for r, row := range b {
			row[c] = column[r]
		}
	}
	return score, changed
}

// CanMove reports whether a move toward some wall changes b. One does just if a
// tile has a neighbour that is empty or equal, so no copy of b is needed.
func CanMove(b [][]int) bool {
	for r, row := range b {
		for c, cell := range row {
			if c > 0 && pairCanMove(row[c-1], cell) || r > 0 && pairCanMove(b[r-1][c], cell) {
				return true
			}
		}
	}
	return false
}

func pairCanMove(a, b int) bool {
	if a == b {
		return a != 0 // They merge.
	}
	return a == 0 || b == 0 // One slides.
}

// line moves the cells toward their start or their end.
func line(cells []int, towardEnd bool) (score int, changed bool) {
	free, step := 0, 1 // the first cell that no tile has been put in, and the way on from the wall
	if towardEnd {
		free, step = len(cells)-1, -1
	}
	open := 0 // the last tile put down, or 0 if a merge made it
	movedTiles := 0
	for from := free; 0 <= from && from < len(cells); from += step {
		tile := cells[from]
		partner := tile & open // powers of two share a bit only if they are equal
		to := free
		if partner != 0 {
			to -= step
		}
		cells[from] = 0
		cells[to] = tile + partner
		score += 2 * partner

		if tile != 0 {
			free, open = to+step, tile-partner
		}
		if to != from {
			movedTiles |= tile
		}
	}
	return score, movedTiles != 0
}

package read

import "math"

// This file refuses a square that has lost its line ends, or has got one after each cell.

// doubtFlatJudgesFile refuses "2 2 4 4 2": a size N and then N² cells, in one row or one column.
// It runs before the cells are checked, since a size need not be a tile.
func (t *table) doubtFlatJudgesFile() error {
	if t.separator != spaces && t.separator != tabs {
		return nil
	}
	isNoNumber := func(cell string) bool { return !isNumber(cell) }
	if !t.isFlat() || t.hasCell(isNoNumber) { // "2 0 / 4 4" has another cause.
		return nil
	}
	first, size, cells := t.sizeLine, t.size, t.cellCount()
	if size == 0 { // The size has no line of its own above a longer row, so it is the first cell.
		first = t.rows[0]
		size, _ = number(first.cells[0])
		cells--
	}
	if size < 2 || size != sideOf(cells) {
		return nil
	}
	return first.refuse("may start a size and the cells of a %dx%d board: "+oneRowALine, size, size)
}

// wantNoFlatSquare refuses one row or one column of 9, 16, 25… cells.
func (r rectangle) wantNoFlatSquare() error {
	if r.isFlat() && sideOf(r.cellCount()) >= 3 {
		return r.rows[0].refuse("starts a %s board, or a square that was flattened: "+oneRowALine, r.shape())
	}
	return nil
}

const oneRowALine = "write one row a line, or an array of rows"

// isFlat is true of one row, and of one column.
func (rs rows) isFlat() bool {
	isColumn := !rs.has(func(l line) bool { return len(l.cells) != 1 })
	return len(rs) == 1 || isColumn
}

// sideOf returns the side of the square that has so many cells, or 0 if there is none.
func sideOf(cells int) int {
	side := int(math.Sqrt(float64(cells)))
	if side*side != cells {
		return 0
	}
	return side
}

package grid

import (
	"fmt"
	"math"
)

// CheckRowsApart returns an error if two rows of a valid board share a cell. It writes to
// the board while it runs, and allocates only for an error.
func CheckRowsApart(rows [][]int) error {
	if areApart(rows) {
		return nil
	}
	rowOf := map[*int]int{}
	for r := 0; ; r++ { // areApart has seen a shared cell, so this returns before it runs out of rows.
		for c := range rows[r] {
			if other, isShared := rowOf[&rows[r][c]]; isShared {
				return fmt.Errorf("rows %d and %d share memory: move a Clone of the board", other, r)
			}
			rowOf[&rows[r][c]] = r
		}
	}
}

// mark is the sign bit, which no tile has.
const mark = math.MinInt

// areApart marks the first cell of each row, and looks for a mark that a row did not make itself.
// The rows are equally long, so of two that overlap, one holds the first cell of the other.
func areApart(rows [][]int) bool {
	if IsFourByFour(rows) {
		return areApartFour(rows)
	}
	seen := 0
	for _, row := range rows {
		seen |= row[0]
		row[0] |= mark
	}
	for _, row := range rows {
		for _, cell := range row[1:] {
			seen |= cell
		}
	}
	for _, row := range rows {
		row[0] &^= mark
	}
	return seen&mark == 0
}

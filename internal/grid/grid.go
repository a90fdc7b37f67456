// Package grid makes, checks and draws rectangles of tiles.
package grid

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// New returns an empty grid, in two allocations whatever its size.
// Each row's capacity ends with the row, so append cannot reach the next.
func New(height, width int) [][]int {
	cells := make([]int, height*width)
	rows := make([][]int, height)
	for r := range rows {
		rows[r] = cells[r*width : (r+1)*width : (r+1)*width]
	}
	return rows
}

// Copy returns a copy of a rectangle that has at least one row.
// As with New, append on a row cannot reach the next.
func Copy(rows [][]int) [][]int {
	if IsFourByFour(rows) {
		return copyFour(rows)
	}
	copied := New(len(rows), len(rows[0]))
	for r, row := range rows {
		copy(copied[r], row)
	}
	return copied
}

// Check returns the first reason why rows is not a valid board, or nil.
func Check(rows [][]int) error {
	if isPlainlyValid(rows) {
		return nil
	}
	sum := 0
	for r, row := range rows {
		if len(row) != len(rows[0]) {
			return fmt.Errorf("row %d has %s, but row 0 has %d", r, CellCount(len(row)), len(rows[0]))
		}
		for c, cell := range row {
			if !Fits(cell, sum) {
				return fmt.Errorf("row %d, column %d: %w", r, c, Misfit(cell))
			}
			sum += cell
		}
	}
	if len(rows) == 0 || len(rows[0]) == 0 {
		return errors.New("it is empty: a board needs at least one cell")
	}
	return nil
}

// isPlainlyValid is the quick half of Check, with no branch on a cell. It may say
// no to a valid board whose tiles are so large that their sum needs a closer look.
func isPlainlyValid(rows [][]int) bool {
	if IsFourByFour(rows) {
		return isPlainlyValidFour(rows)
	}
	if len(rows) == 0 {
		return false
	}
	width, allBits, secondBits := len(rows[0]), 0, 0
	for _, row := range rows {
		if len(row) != width {
			return false
		}
		for _, cell := range row {
			allBits |= cell
			secondBits |= cell & (cell - 1)
		}
	}
	sumBits := bits.Len(uint(allBits)) + bits.Len(uint(len(rows))) + bits.Len(uint(width))
	return width > 0 && secondBits == 0 && sumBits < bits.UintSize
}

func isCell(n int) bool { return n >= 0 && n&(n-1) == 0 }

// Fits reports whether cell may join tiles that add up to sum.
func Fits(cell, sum int) bool { return isCell(cell) && cell <= math.MaxInt-sum }

// Misfit says why a cell does not fit.
func Misfit(cell int) error {
	if isCell(cell) {
		return fmt.Errorf("%d takes the sum of the tiles past the largest int", cell)
	}
	return fmt.Errorf("%d is not 0 or a power of two", cell)
}

// CellCount returns the likes of "1 cell" and "2 cells".
func CellCount(n int) string {
	if n == 1 {
		return "1 cell"
	}
	return fmt.Sprintf("%d cells", n)
}

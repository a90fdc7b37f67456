package grid

import "math"

// Nearly every move is on a 4x4 board, where the loops and allocations of the
// check and the copy would cost more than the move. These are their short cuts.

// IsFourByFour reports whether rows has four rows of four cells.
func IsFourByFour(rows [][]int) bool {
	return len(rows) == 4 && len(rows[0]) == 4 && len(rows[1]) == 4 && len(rows[2]) == 4 && len(rows[3]) == 4
}

// isPlainlyValidFour is isPlainlyValid for a 4x4 board.
func isPlainlyValidFour(rows [][]int) bool {
	allBits, secondBits := 0, 0
	for _, row := range rows {
		cells := (*[4]int)(row) // spares bounds checks
		a, b, c, d := cells[0], cells[1], cells[2], cells[3]
		allBits |= a | b | c | d
		secondBits |= a&(a-1) | b&(b-1) | c&(c-1) | d&(d-1)
	}
	return secondBits == 0 && uint(allBits) <= math.MaxInt/16
}

// areApartFour is areApart for a 4x4 board.
func areApartFour(rows [][]int) bool {
	a, b, c, d := (*[4]int)(rows[0]), (*[4]int)(rows[1]), (*[4]int)(rows[2]), (*[4]int)(rows[3])
	a0, b0, c0, d0 := a[0], b[0], c[0], d[0]
	a[0], b[0], c[0], d[0] = mark, mark, mark, mark
	seen := a[1] | a[2] | a[3] | b[1] | b[2] | b[3] | c[1] | c[2] | c[3] | d[1] | d[2] | d[3]
	a[0], b[0], c[0], d[0] = a0, b0, c0, d0
	return seen&mark == 0 && a != b && a != c && a != d && b != c && b != d && c != d
}

// copyFour is Copy for a 4x4 board, in one allocation.
func copyFour(rows [][]int) [][]int {
	copied := new(struct {
		rows  [4][]int
		cells [4][4]int
	})
	for r := range 4 {
		copied.cells[r] = [4]int(rows[r])
		copied.rows[r] = copied.cells[r][:]
	}
	return copied.rows[:]
}

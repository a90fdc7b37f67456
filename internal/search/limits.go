package search

import "fmt"

// The limits that keep the memory of a search bounded.
const (
	maxMoves = 1000
	maxCells = 1 << 16
)

// CheckMoves returns an error if a search cannot have that many moves.
func CheckMoves(moves int) error {
	if moves < 0 || moves > maxMoves {
		return fmt.Errorf("cannot search %d moves: the limit is 0 to 1,000", moves)
	}
	return nil
}

// CheckSize returns an error if a rectangle is too large to search.
func CheckSize(rows [][]int) error {
	if len(rows) > 0 && len(rows[0]) > maxCells/len(rows) {
		return fmt.Errorf("cannot search %dx%d cells: the limit is 65,536", len(rows), len(rows[0]))
	}
	return nil
}

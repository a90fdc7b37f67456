package search

import "fmt"

const (
	maxMoves = 1000
	maxCells = 1 << 16

	// memoryBudget is the bytes of views that the layer may hold and have seen. The
	// reserve is for the walkers of other cores during a round, and for the scout
	// between rounds. The garbage collector can double all this, and the process
	// must stay under 256 MiB.
	memoryBudget = 80 << 20
	reserve      = 16 << 20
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

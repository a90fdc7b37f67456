package search

import (
	"context"
	"fmt"
)

const (
	maxMoves = 1000
	maxCells = 1 << 16

	// memoryBudget is the bytes of views that the breadth-first part may hold.
	// The garbage collector can double it, and the process must stay under 256 MiB.
	memoryBudget = 80 << 20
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

// A halt watches a context. It goes by work done, not by moves made, so that it
// looks about every millisecond on a board of any size.
type halt struct {
	ctx  context.Context
	work int
	err  error
}

// due counts a move on v and reports whether the search must stop.
func (h *halt) due(v *view) bool {
	if h.work -= len(v.cells) + 64; h.work < 0 && h.err == nil {
		h.work, h.err = 1<<18, h.ctx.Err()
	}
	return h.err != nil
}

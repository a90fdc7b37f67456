package game2048

import "slices"

// MergeColumn returns a column after a move down, and the sum of the tiles
// that the move made. The top cell comes first, so tiles fall to the end.
//
// It panics if the column is empty, has a cell that is not 0 or a power of two,
// or has tiles whose sum does not fit an int.
func MergeColumn(column []int) (merged []int, score int) {
	asBoard := make(Board, len(column))
	for r := range column {
		asBoard[r] = column[r : r+1]
	}
	must(asBoard.Validate())

	merged = slices.Clone(column)
	score = merge(merged)
	return merged, score
}

// merge moves a column down in place and returns the score.
func merge(column []int) (score int) {
	fall(column) // so that equal tiles meet across a gap

	// Go up from the bottom, because the pair nearest the wall merges first.
	for lower := len(column) - 1; lower > 0; lower-- {
		upper := lower - 1
		if column[lower] == column[upper] {
			column[lower] *= 2
			column[upper] = 0 // this gap keeps the new tile from merging again
			score += column[lower]
		}
	}

	fall(column) // into the gaps that the merges left
	return score
}

// fall stacks the tiles at the bottom of the column, in the order they had.
func fall(column []int) {
	free := len(column) - 1
	for i, tile := range slices.Backward(column) {
		if tile != 0 {
			column[i] = 0
			column[free] = tile
			free--
		}
	}
}

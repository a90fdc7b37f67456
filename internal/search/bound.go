package search

// The count bound. A tile at most doubles in a move, so the goal can be built only
// from the critical tile and larger ones, and these must add up to it.

// critical returns the smallest tile that can be part of the goal, or 0 if any can.
func critical(goal byte, movesLeft int) byte { return byte(max(int(goal)-movesLeft, 0)) }

// sumAbove adds up the values of the tiles that are larger than the given one.
func sumAbove(cells []byte, tile byte) (sum int) {
	for _, cell := range cells {
		if cell > tile {
			sum += value(cell)
		}
	}
	return sum
}

// ceiling returns the largest tile that the count bound allows, given the largest there is.
func ceiling(cells []byte, largest byte, moves int) byte {
	for addsUpTo(cells, largest+1, moves) {
		largest++
	}
	return largest
}

// addsUpTo reports whether the tiles would be enough for the goal if they merged
// at every move. It compares halves, since the goal may not fit an int.
func addsUpTo(cells []byte, goal byte, moves int) bool {
	belowCritical := critical(goal, moves+1)
	return sumAbove(cells, belowCritical)/2 >= value(goal-1)
}

package kata

import "slices"

// workToShrink is that of 80 of the largest puzzles, which take a plain search about a second.
const workToShrink = 80 * largestSide * largestSide * 1024

// work is the number of cells in the last boards of a plain search: each move makes four boards of one.
func (p puzzle) work() int { return len(p.board) * len(p.board) << (2 * p.moves) }

// shrink returns a failure with the symptom of f and as few moves, cells and tiles as it can find.
// It settles for the smallest that it has after workToShrink, or with a slow function when patience ends.
func (t *trial) shrink(f *failure) *failure {
	ways := []func(puzzle) []puzzle{fewerMoves, shorterSide, fewerTiles}
	if len(f.board) == side { // another size might fail for another reason
		ways = []func(puzzle) []puzzle{fewerMoves, fewerTiles}
	}
	ctx, cancel := withPatience()
	defer cancel()
	work := 0
	smaller := func() *failure {
		for _, way := range ways {
			for _, p := range way(f.puzzle) {
				if t.hang != nil || ctx.Err() != nil || work > workToShrink {
					return nil
				}
				work += p.work()
				if other := t.try(p); other != nil && other.isLike(f) {
					return other
				}
			}
		}
		return nil
	}
	for next := smaller(); next != nil; next = smaller() {
		f = next
	}
	return f
}

func (f *failure) isLike(other *failure) bool {
	return f.symptom == other.symptom && f.isBelowTheBoard() == other.isBelowTheBoard()
}

func fewerMoves(p puzzle) (smaller []puzzle) {
	for moves := range p.moves {
		smaller = append(smaller, puzzle{p.board, moves})
	}
	return smaller
}

// shorterSide leaves out a row and a column, each at an edge or in the middle. To try them all
// would take too long. Like fewerTiles it keeps a tile, as Baekjoon 12100 does.
func shorterSide(p puzzle) (smaller []puzzle) {
	n := len(p.board)
	places := []int{0, n - 1, n / 2}
	for _, row := range places {
		for _, column := range places {
			if b := without(p.board, row, column); sumOf(b) > 0 {
				smaller = append(smaller, puzzle{b, p.moves})
			}
		}
	}
	return smaller
}

func without(b board, row, column int) board {
	b = slices.Delete(b.Clone(), row, row+1)
	for r := range b {
		b[r] = slices.Delete(b[r], column, column+1)
	}
	return b
}

// fewerTiles empties a run of cells, long runs first since they gain the most.
func fewerTiles(p puzzle) (smaller []puzzle) {
	n := len(p.board)
	for length := n * n; length > 0; length /= 2 {
		for start := 0; start < n*n; start += length {
			b := p.board.Clone()
			for cell := start; cell < min(start+length, n*n); cell++ {
				b[cell/n][cell%n] = 0
			}
			if !b.Equal(p.board) && sumOf(b) > 0 {
				smaller = append(smaller, puzzle{b, p.moves})
			}
		}
	}
	return smaller
}

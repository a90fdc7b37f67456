package kata

import "slices"

// shrink returns a failure with the symptom of f and as few moves, cells and tiles as it can
// find. With a slow function it settles for the smallest that it has in time.
func (t *trial) shrink(f *failure) *failure {
	ways := []func(puzzle) []puzzle{fewerMoves, shorterSide, fewerTiles}
	if len(f.board) == side { // another size might fail for another reason
		ways = []func(puzzle) []puzzle{fewerMoves, fewerTiles}
	}
	ctx, cancel := withPatience()
	defer cancel()
	smaller := func() *failure {
		for _, way := range ways {
			for _, p := range way(f.puzzle) {
				if t.hang != nil || ctx.Err() != nil {
					return nil
				}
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

// shorterSide leaves out a row and a column. Like fewerTiles it keeps a tile, as Baekjoon 12100 does.
func shorterSide(p puzzle) (smaller []puzzle) {
	n := len(p.board)
	for cell := 0; cell < n*n && n > 1; cell++ {
		b := slices.Delete(p.board.Clone(), cell/n, cell/n+1)
		for r := range b {
			b[r] = slices.Delete(b[r], cell%n, cell%n+1)
		}
		if sumOf(b) > 0 {
			smaller = append(smaller, puzzle{b, p.moves})
		}
	}
	return smaller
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

package kata

import (
	"math/rand/v2"
	"slices"
	"sync"
)

// largestPuzzles are 20x20, with five moves. They catch a program with a limit on size: an array that
// is too short, a loop that ends early, or too few bits in a mask. The simplest come first.
var largestPuzzles = sync.OnceValue(func() []puzzle {
	return slices.Concat(stuckPuzzles(), edgeTrapPuzzles(), variedPuzzles())
})

// stuckPuzzles have their largest tile in the middle or in a corner, and no move can take it elsewhere.
func stuckPuzzles() (puzzles []puzzle) {
	const middle, last = largestSide / 2, largestSide - 1
	for _, at := range []struct{ r, c int }{{middle, middle}, {0, 0}, {0, last}, {last, 0}, {last, last}} {
		b := square(largestSide, func(r, c int) int { return 2 << ((r + c) % 2) }) // 2 and 4, like a chessboard
		b[at.r][at.c] = 8
		puzzles = append(puzzles, puzzle{b, 5})
	}
	return puzzles
}

// edgeTraps are the last rows of a board that is otherwise empty. Each gives another answer if the move
// left is wrong at the far end of a row. On a random board, the other lines nearly always hide such a fault.
//
// The first three make 1024 only if the first move is left, which brings the 64s into one column.
// The tiles up to 16 only fill the rows.
var edgeTraps = []board{{
	// The last two cells merge.
	{8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 512, 256, 128, 64, 8},
	{2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 32, 32},
}, {
	// Ten pairs merge.
	{8, 16, 8, 16, 8, 16, 512, 256, 128, 64, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16},
	{2, 2, 4, 4, 2, 2, 4, 4, 2, 2, 4, 4, 2, 2, 4, 4, 2, 2, 32, 32},
}, {
	// Two tiles merge from end to end, and one slides from end to end.
	{128, 256, 512, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16},
	{32, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32},
	{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64},
}, {
	// 2048 takes six moves, but only five if the new 64 merges again.
	{2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 1024, 512, 256, 128, 32, 32, 64},
}}

func edgeTrapPuzzles() (puzzles []puzzle) {
	for _, rows := range edgeTraps {
		above := newBoard(largestSide-len(rows), largestSide)
		puzzles = append(puzzles, puzzle{slices.Concat(above, rows), 5})
	}
	return symmetries(puzzles...)
}

// variedPuzzles go from nearly empty to full, each with few kinds of tile and with many.
func variedPuzzles() (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(2048, 4))
	for _, share := range []float64{0.03, 0.1, 0.3, 0.6, 0.9, 1} {
		for _, kinds := range []int{2, 5, 10} {
			puzzles = append(puzzles, firstTight(5, func() board { return scattered(r, largestSide, 2, kinds, share) }))
		}
	}
	return puzzles
}

package kata

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/game2048/game2048"
)

// largestPuzzles are 20x20, with five moves. They catch a program with a limit on size: an array that
// is too short, a loop that ends early, or too few bits in a mask. The simplest come first.
//
// They are few, because a plain search takes as long for one of them as for many 4x4 puzzles.
var largestPuzzles = sync.OnceValue(func() []puzzle {
	return slices.Concat(stuckPuzzles(), edgeTrapPuzzles(), variedPuzzles())
})

// stuckPuzzles have their largest tile in the middle or in a corner, and no move can take it elsewhere.
func stuckPuzzles() (puzzles []puzzle) {
	for _, at := range []int{0, largestSide / 2, largestSide - 1} {
		b := square(largestSide, func(r, c int) int { return 2 << ((r + c) % 2) }) // 2 and 4, like a chessboard
		b[at][at] = 8
		puzzles = append(puzzles, puzzle{b, 5})
	}
	return puzzles
}

// The edge traps are the last rows of a board that is otherwise empty. Each gives another answer if the move
// left is wrong at the far end of a row. On a random board, the other lines nearly always hide such a fault.
//
// The first three make 1024 only if the first move is left, which brings the 64s into one column.
// The tiles up to 16 only fill the rows.
var (
	lastCellsMerge = board{
		{8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 512, 256, 128, 64, 8},
		{2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 32, 32},
	}
	tenPairsMerge = board{
		{8, 16, 8, 16, 8, 16, 512, 256, 128, 64, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16},
		{2, 2, 4, 4, 2, 2, 4, 4, 2, 2, 4, 4, 2, 2, 4, 4, 2, 2, 32, 32},
	}
	tilesCrossTheBoard = board{
		{128, 256, 512, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16, 8, 16},
		{32, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 32},
		{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 64},
	}
	// 2048 takes six moves, but only five if the new 64 merges again.
	lastCellsMergeOnce = board{
		{2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 1024, 512, 256, 128, 32, 32, 64},
	}
)

// edgeTrapPuzzles turn each trap toward every wall. Two also stand at the top, to try the first line of a move.
func edgeTrapPuzzles() (puzzles []puzzle) {
	atBottom := func(rows board) board { return slices.Concat(newBoard(largestSide-len(rows), largestSide), rows) }
	atTop := func(rows board) board { return upsideDown(atBottom(rows)) }
	for _, b := range []board{
		atBottom(lastCellsMerge),
		atTop(tenPairsMerge),
		atBottom(tilesCrossTheBoard),
		atBottom(lastCellsMergeOnce),
		atTop(lastCellsMergeOnce),
	} {
		for turns := range 4 {
			puzzles = append(puzzles, puzzle{game2048.Rotate(b, turns), 5})
		}
	}
	return puzzles
}

// variedPuzzles go from nearly empty to full, each with few kinds of tile and with many.
func variedPuzzles() (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(2048, 4))
	for _, share := range []float64{0.03, 0.1, 0.3, 0.6, 1} {
		for _, kinds := range []int{2, 10} {
			puzzles = append(puzzles, firstTight(5, func() board { return scattered(r, largestSide, 2, kinds, share) }))
		}
	}
	return puzzles
}

package kata

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/game2048/game2048"
)

// symmetries returns each puzzle in all eight ways that it can be turned and
// mirrored, so that no direction, and no order of trying them, is favoured.
func symmetries(puzzles ...puzzle) (all []puzzle) {
	for _, p := range puzzles {
		for turns := range 4 {
			all = append(all,
				puzzle{game2048.Rotate(p.board, turns), p.moves},
				puzzle{game2048.Rotate(upsideDown(p.board), turns), p.moves})
		}
	}
	return all
}

// tightPuzzles returns random puzzles whose answer needs every move, so that a
// search which strays once is likely to miss it.
func tightPuzzles(number, n, moves int) (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(uint64(n), uint64(moves)))
	for range number {
		puzzles = append(puzzles, firstTight(moves, func() board { return randomBoard(r, n, 2<<r.IntN(6)) }))
	}
	return puzzles
}

// firstTight takes new boards until the answer to one needs every move.
func firstTight(moves int, nextBoard func() board) puzzle {
	for {
		p := puzzle{nextBoard(), moves}
		if len(modelSearch(p).Moves) == moves {
			return p
		}
	}
}

// lateWinners are won only through boards that rank far down until the last moves, by
// largest tile, score or number of tiles. Random boards almost never do that. To find
// one, change a board a few cells at a time, and keep a change if more wrong searches fail.
var lateWinners = []puzzle{
	within(5, line{32, 16, 4, 32}, line{8, 16, 4, 16}, line{2, 8, 4, 16}, line{8, 0, 2, 2}),
	within(5, line{32, 32, 32, 64}, line{64, 16, 0, 8}, line{16, 8, 64, 64}, line{8, 4, 2, 2}),
	// This one catches a search that lowers its records after each whole sequence.
	within(5, line{0, 64, 32, 32}, line{32, 32, 64, 2}, line{64, 16, 16, 64}, line{64, 32, 16, 8}),
	// Here the winner falls five tiles behind.
	within(5, line{64, 64, 16, 16}, line{2, 8, 32, 32}, line{8, 64, 64, 16}, line{2, 0, 2, 4}),
}

// shortPuzzles are 4x4, with the fewest moves first. They are cheap, and a wrong move soon shows in them.
var shortPuzzles = sync.OnceValue(func() []puzzle {
	return slices.Concat(tightPuzzles(200, side, 1), tightPuzzles(600, side, 2), tightPuzzles(800, side, 3))
})

// longPuzzles are 4x4 too. A wrong shortcut in the search shows in them.
var longPuzzles = sync.OnceValue(func() []puzzle {
	return slices.Concat(tightPuzzles(60, side, 4), tightPuzzles(30, side, 5))
})

// probesWith returns 4x4 puzzles with so many moves, since a program may be wrong for only that number.
// Their shortest ways have every length. With fewer than three moves, too many faults look alike.
func probesWith(moves int) (probes []puzzle) {
	moves = max(moves, 3)
	for i, tight := range slices.Concat(shortPuzzles(), longPuzzles()) {
		isSampled := tight.moves > 3 || i%10 == 0 // The short ones are many.
		if isSampled && tight.moves <= moves {
			probes = append(probes, puzzle{tight.board, moves})
		}
	}
	return probes
}

// chainPuzzle has a row in which each sideways move makes one merge, whatever other moves come between.
// So any sequence with chainMoves of them ends in the same tile.
func chainPuzzle() puzzle {
	b := emptyBoard(chainMoves + 1)
	b[0] = []int{2, 2, 4, 8, 16, 32, 64, 128, 256, 512}
	return puzzle{b, 5}
}

const chainMoves = 9

// otherSizePuzzles are squares of every other side, the smallest first so that a report is short.
// Each side has a puzzle of five moves, since a program for Baekjoon 12100 is asked no others.
var otherSizePuzzles = sync.OnceValue(func() (puzzles []puzzle) {
	puzzles = slices.Concat(
		[]puzzle{{board{{2}}, 0}, {board{{2}}, 5}},
		tightPuzzles(20, 2, 2), tightPuzzles(10, 2, 3),
		[]puzzle{{board{{2, 2}, {4, 8}}, 5}, {board{{2, 4}, {4, 2}}, 5}},
		tightPuzzles(60, 3, 3), tightPuzzles(20, 3, 5))
	for n := side + 1; n <= largestSide; n++ {
		puzzles = slices.Concat(puzzles,
			tightPuzzles(1000/(n*n), n, 2), tightPuzzles(400/(n*n), n, 3), tightPuzzles(1, n, 5))
	}
	return puzzles
})

// cornerPuzzles have two tiles as far apart as each size allows.
func cornerPuzzles(moves int) (puzzles []puzzle) {
	for _, n := range []int{5, 2, 1, 3, largestSide} {
		b := emptyBoard(n)
		b[0][0], b[n-1][n-1] = 8, 8
		puzzles = append(puzzles, puzzle{b, moves})
	}
	return puzzles
}

// fullOf1024 have the largest tile of Baekjoon 12100 everywhere. A side of 8 is the least that makes 32768.
func fullOf1024() (puzzles []puzzle) {
	for _, n := range []int{2, 4, 8} {
		puzzles = append(puzzles, filledWith1024(n))
	}
	return puzzles
}

func filledWith1024(n int) puzzle { return puzzle{square(n, func(int, int) int { return 1024 }), 5} }

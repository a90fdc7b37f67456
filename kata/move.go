package kata

import (
	"math/rand/v2"
	"slices"

	"github.com/game2048/game2048"
)

func moveTrial(d game2048.Direction, move func([][]int) [][]int) *trial {
	return &trial{judge: func(p puzzle) *failure { return judgeMove(d, move, p.board) }, probes: moveProbes}
}

// moveProbes are enough boards to tell one slip from another.
func moveProbes() (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(2048, 2))
	for range 20 {
		puzzles = append(puzzles, puzzle{board: randomBoard(r, side, 2)})
	}
	return puzzles
}

// checkMove returns nil if every step holds. It tries the rules of one line in the
// given positions, or without any in the position where the move gets farthest.
func checkMove(d game2048.Direction, move func([][]int) [][]int, positions ...int) *finding {
	t := moveTrial(d, move)
	if len(positions) > 0 {
		return t.diagnose(t.checkLines(d, positions...))
	}
	return t.diagnose(t.checkBestLine(d))
}

// checkBestLine lets a solution that leaves out a line hear "every line moves", whichever line that is.
func (t *trial) checkBestLine(d game2048.Direction) (best *finding) {
	for position := range side {
		found := t.checkLines(d, position)
		if found == nil || found.number > len(lineRules) || t.hang != nil {
			return found
		}
		if best == nil || stepsEarned(found) > stepsEarned(best) {
			best = found
		}
	}
	return best
}

// stepsEarned gives no credit to a line that the move never touches, though its first two steps hold.
func stepsEarned(found *finding) int {
	unmoved := found.failure.got.board.Equal(found.failure.board)
	if found.rule == tileFalls.rule && found.right == 0 && unmoved {
		return 0
	}
	return found.number - 1
}

func (t *trial) checkLines(d game2048.Direction, positions ...int) *finding {
	found := t.firstBroken(moveSteps(d, positions...))
	if found != nil && found.number-1 <= len(lineRules) && len(positions) < side {
		for _, position := range positions {
			found.onlyIn = append(found.onlyIn, lineName(d, position))
		}
	}
	return found
}

// linesThatMove returns the positions in which some right case has a tile that moves.
func linesThatMove(d game2048.Direction, cases []Case) (positions []int) {
	for _, c := range cases {
		if c.fault(d) != "" {
			continue
		}
		for position, l := range linesOf(c.Board, d) {
			if position < side && canMove(l) && !slices.Contains(positions, position) {
				positions = append(positions, position)
			}
		}
	}
	slices.Sort(positions)
	return positions
}

// moveSteps returns the steps of CheckMove, with the rules of one line tried in the given positions.
func moveSteps(d game2048.Direction, positions ...int) (steps []step) {
	var everywhere []example
	for _, r := range lineRules {
		s := step{rule: r.rule}
		for _, l := range r.lines {
			s.examples = append(s.examples, l.placed(d, positions...)...)
			everywhere = append(everywhere, l.placed(d, 0, 1, 2, 3)...)
		}
		steps = append(steps, s)
	}
	for _, lines := range neighbours {
		everywhere = append(everywhere, example{puzzle: puzzle{board: withLines(d, lines)}})
	}
	return append(steps,
		step{rule: everyLineMoves, examples: everywhere},
		step{rule: theKatasBoard, examples: wordless(puzzle{board: kataBoard})},
		step{rule: moveOnAnyBoard, sweep: func() []puzzle { return manyBoards(d) }},
	)
}

// placed returns an example for each of the positions.
func (l lineExample) placed(d game2048.Direction, positions ...int) (examples []example) {
	if l.line == (line{}) { // the same board in every position
		return []example{{alone(d, l.line, 0), l.words}}
	}
	for _, position := range positions {
		examples = append(examples, example{alone(d, l.line, position), l.words + ", in the " + lineName(d, position)})
	}
	return examples
}

// alone returns the board that has l in the given position, and no other tile.
func alone(d game2048.Direction, l line, position int) puzzle {
	var lines [side]line
	lines[position] = l
	return puzzle{board: withLines(d, lines)}
}

// manyBoards returns every line over a few values in every position, every pair
// of tiles up to 2^20, and then random boards.
func manyBoards(d game2048.Direction) (puzzles []puzzle) {
	values := []int{0, 2, 4, 8, 16}
	for n := range 5 * 5 * 5 * 5 {
		l := line{values[n%5], values[n/5%5], values[n/25%5], values[n/125]}
		for position := range side {
			puzzles = append(puzzles, alone(d, l, position))
		}
	}
	for a := 2; a <= 1<<20; a *= 2 {
		for b := 2; b <= 1<<20; b *= 2 {
			pairs := [side]line{{a, b}, {0, a, b}, {0, 0, a, b}, {a, 0, 0, b}}
			puzzles = append(puzzles, puzzle{board: withLines(d, pairs)})
		}
	}
	r := rand.New(rand.NewPCG(2048, 1))
	for range 2000 {
		puzzles = append(puzzles, puzzle{board: randomBoard(r, side, 2<<r.IntN(16))})
	}
	return puzzles
}

// checkOtherSizes returns nil if the move is correct on the squares that a search will need.
func checkOtherSizes(d game2048.Direction, move func([][]int) [][]int) *finding {
	return moveTrial(d, move).tryStep(step{rule: anySize, sweep: func() []puzzle { return everySize(d) }})
}

func everySize(d game2048.Direction) (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(2048, 3))
	for n := 1; n <= largestSide; n++ {
		farthest := emptyBoard(n)
		*cellAt(farthest, d, n-1, n-1) = 2
		puzzles = append(puzzles, puzzle{board: farthest})
		for range 20 {
			puzzles = append(puzzles, puzzle{board: randomBoard(r, n, 2)})
		}
	}
	return puzzles
}

package kata

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/game2048/game2048"
)

// moveSteps returns the steps of CheckMove, with the rules of one line tried in the given position.
func moveSteps(d game2048.Direction, position int) (steps []step) {
	var everywhere []example
	for _, r := range lineRules {
		s := step{rule: r.rule}
		for _, l := range r.lines {
			s.examples = append(s.examples, l.placed(d, position)...)
			everywhere = append(everywhere, l.placed(d, everyPosition...)...)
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

func manyBoards(d game2048.Direction) (puzzles []puzzle) {
	for _, lines := range manyLines() {
		puzzles = append(puzzles, puzzle{board: withLines(d, lines)})
	}
	return puzzles
}

// manyLines are the boards of the last step: every line over a few values in every
// position, every pair of tiles up to 2^20, and then random boards.
var manyLines = sync.OnceValue(func() (boards [][side]line) {
	values := []int{0, 2, 4, 8, 16}
	for n := range 5 * 5 * 5 * 5 {
		for position := range side {
			var lines [side]line
			lines[position] = line{values[n%5], values[n/5%5], values[n/25%5], values[n/125]}
			boards = append(boards, lines)
		}
	}
	for a := 2; a <= 1<<20; a *= 2 {
		for b := 2; b <= 1<<20; b *= 2 {
			boards = append(boards, [side]line{{a, b}, {0, a, b}, {0, 0, a, b}, {a, 0, 0, b}})
		}
	}
	r := rand.New(rand.NewPCG(2048, 1))
	for range 2000 {
		l := linesOf(randomBoard(r, side, 2<<r.IntN(16)), game2048.Down)
		boards = append(boards, [side]line{line(l[0]), line(l[1]), line(l[2]), line(l[3])})
	}
	return boards
})

// everySize returns squares of each side that a search will need.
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

// moveProbes are enough boards to tell one slip from another.
func moveProbes() (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(2048, 2))
	for range 20 {
		puzzles = append(puzzles, puzzle{board: randomBoard(r, side, 2)})
	}
	return puzzles
}

func moveTrial(d game2048.Direction, move func([][]int) [][]int) *trial {
	return &trial{judge: func(p puzzle) *failure { return judgeMove(d, move, p.board) }, probes: moveProbes}
}

const (
	firstMovingStep = 3  // the first in which a tile moves
	everyLineStep   = 13 // the first that tries more than one line
)

var everyPosition = []int{0, 1, 2, 3}

// checkMove returns nil if every step holds.
func checkMove(d game2048.Direction, move func([][]int) [][]int, positions []int) *finding {
	t := moveTrial(d, move)
	return t.diagnose(t.firstBrokenOfMove(d, positions))
}

// firstBrokenOfMove grades the rules of one line in the best of the given positions, so
// that a solution which leaves out a line hears "every line moves", whichever line that is.
func (t *trial) firstBrokenOfMove(d game2048.Direction, positions []int) *finding {
	var best *finding
	for _, position := range positions {
		found := t.firstBroken(moveSteps(d, position))
		if found == nil {
			return best // A failure in an earlier position counts, though the same call is right now.
		}
		if found.number <= everyLineStep {
			found.onlyIn = lineName(d, position)
		}
		if found.number >= everyLineStep || t.hang != nil {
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
	if found.rule == tileFalls.rule && found.right == 0 && found.failure.movedNothing() {
		return 0
	}
	return found.number - 1
}

// workedOn returns the positions in which some right case moves a tile, or all of them if none does.
func workedOn(d game2048.Direction, cases []Case) (positions []int) {
	for _, position := range everyPosition {
		movesThere := func(c Case) bool {
			if c.fault(d) != "" {
				return false
			}
			lines := linesOf(c.Board, d)
			return position < len(lines) && canMove(lines[position])
		}
		if slices.ContainsFunc(cases, movesThere) {
			positions = append(positions, position)
		}
	}
	if len(positions) == 0 {
		return everyPosition
	}
	return positions
}

// checkOtherSizes returns nil if the move is correct on the squares that a search will need.
func checkOtherSizes(d game2048.Direction, move func([][]int) [][]int) *finding {
	t := moveTrial(d, move)
	found := t.tryStep(step{rule: anySize, sweep: func() []puzzle { return everySize(d) }})
	if found != nil {
		// The move is right on 4x4, so it has no slip, and the size explains a changed sum.
		found.cause = cmp.Or(causeInOneCall(found.failure, nil, t.solved), cause{hint: anySize.hint})
	}
	return found
}

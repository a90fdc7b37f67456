package kata

import (
	"math/rand/v2"

	"github.com/game2048/game2048"
)

func moveTrial(d game2048.Direction, move func([][]int) [][]int) *trial {
	return &trial{judge: func(p puzzle) *failure { return judgeMove(d, move, p.board) }}
}

// checkMove returns nil if every step holds. It grades the line that gets farthest, so
// that a solution which leaves out a line hears "every line moves", whichever line that is.
func checkMove(d game2048.Direction, move func([][]int) [][]int) *finding {
	t := moveTrial(d, move)
	var farthest *finding
	for position := range side {
		found := t.firstBroken(moveSteps(d, position))
		if found == nil || found.number > len(lineRules) || t.hang != nil {
			return t.diagnose(found)
		}
		if farthest == nil || found.number > farthest.number {
			farthest = found
		}
	}
	return t.diagnose(farthest)
}

// moveSteps returns the steps of CheckMove, with the rules of one line tried in the given position.
func moveSteps(d game2048.Direction, position int) (steps []step) {
	var everywhere []example
	for _, r := range lineRules {
		s := step{rule: r.rule}
		for _, l := range r.lines {
			s.examples = append(s.examples, l.placed(d, position)...)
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

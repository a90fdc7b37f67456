package kata

import (
	"cmp"
	"math/rand/v2"

	"github.com/game2048/game2048"
)

const moveSteps = 15

// A moveTrial takes a learner's move through the steps of CheckMove.
type moveTrial struct {
	trial
	direction game2048.Direction
}

func newMoveTrial(d game2048.Direction, move func([][]int) [][]int) *moveTrial {
	return &moveTrial{trial{judge: func(p puzzle) *failure { return judgeMove(d, move, p.board) }}, d}
}

// check returns nil if every step holds.
func (t *moveTrial) check() *finding {
	found := t.checkLineRules()
	if found == nil {
		found = t.checkWholeBoards()
	}
	if found == nil {
		return nil
	}
	if !t.blameState(found, puzzle{board: kataBoard}) {
		t.blameSlip(found)
	}
	return found
}

// checkLineRules asks only that some line works, so that a solution which leaves
// out a line hears "every line moves", whichever line that is.
func (t *moveTrial) checkLineRules() *finding {
	working := []int{0, 1, 2, 3}
	for i, r := range lineRules {
		var earliest *failure
		var stillWorking []int
		for _, position := range working {
			f := t.firstFailure(t.alone(r.lines, position))
			if earliest = cmp.Or(earliest, f); f == nil {
				stillWorking = append(stillWorking, position)
			}
		}
		if working = stillWorking; len(working) == 0 || t.hang != nil {
			f := cmp.Or(t.hang, earliest)
			return &finding{step: i + 1, steps: moveSteps, rule: r.rule, failure: f, nameSuffices: f.hint == ""}
		}
	}
	return nil
}

func (t *moveTrial) checkWholeBoards() *finding {
	var everywhere, together []puzzle
	for _, r := range lineRules {
		everywhere = append(everywhere, t.alone(r.lines, 0, 1, 2, 3)...)
	}
	for _, lines := range neighbours {
		together = append(together, puzzle{board: withLines(t.direction, lines)})
	}
	if f := t.firstFailure(everywhere); f != nil {
		return &finding{step: 13, steps: moveSteps, rule: everyLineMoves, failure: f, nameSuffices: f.hint == ""}
	}
	if f := t.firstFailure(together); f != nil {
		return &finding{step: 13, steps: moveSteps, rule: everyLineMoves, failure: f}
	}
	if f := t.try(puzzle{board: kataBoard}); f != nil {
		return &finding{step: 14, steps: moveSteps, rule: theKatasBoard, failure: f}
	}
	if f := t.firstFailure(t.sweep()); f != nil {
		return &finding{step: 15, steps: moveSteps, rule: moveOnAnyBoard, failure: t.shrink(f, fewerTiles)}
	}
	return nil
}

// blameSlip finds a move that is turned the wrong way, which no rule's own hint
// would help with. The kata's board is full enough to leave no doubt.
func (t *moveTrial) blameSlip(found *finding) {
	if found.failure.symptom != wrongCells {
		return
	}
	if f := t.try(puzzle{board: kataBoard}); f != nil {
		for _, way := range slips(t.direction, f) {
			found.failure.hint, found.nameSuffices = "Your function makes "+way+".", false
		}
	}
}

// alone returns a board for each of the lines in each of the positions.
func (t *moveTrial) alone(lines []line, positions ...int) (puzzles []puzzle) {
	for _, l := range lines {
		for _, position := range positions {
			var all [side]line
			all[position] = l
			puzzles = append(puzzles, puzzle{board: withLines(t.direction, all)})
		}
	}
	return puzzles
}

// sweep returns every line over a few values in every position, every pair
// of tiles up to 2^20, and then random boards.
func (t *moveTrial) sweep() []puzzle {
	values := []int{0, 2, 4, 8, 16}
	lines := make([]line, 5*5*5*5)
	for n := range lines {
		for i, digits := 0, n; i < side; i, digits = i+1, digits/5 {
			lines[n][i] = values[digits%5]
		}
	}
	puzzles := t.alone(lines, 0, 1, 2, 3)
	for a := 2; a <= 1<<20; a *= 2 {
		for b := 2; b <= 1<<20; b *= 2 {
			pairs := [side]line{{a, b}, {0, a, b}, {0, 0, a, b}, {a, 0, 0, b}}
			puzzles = append(puzzles, puzzle{board: withLines(t.direction, pairs)})
		}
	}
	r := rand.New(rand.NewPCG(2048, 1))
	for range 2000 {
		puzzles = append(puzzles, puzzle{board: randomBoard(r, side, 2<<r.IntN(16))})
	}
	return puzzles
}

// checkOtherSizes tries the squares that a search will need, and returns nil if the move is correct on them.
func (t *moveTrial) checkOtherSizes() *failure {
	r := rand.New(rand.NewPCG(2048, 3))
	for n := 1; n <= largestSide; n++ {
		farthest := emptyBoard(n)
		*cellAt(farthest, t.direction, n-1, n-1) = 2
		puzzles := []puzzle{{board: farthest}}
		for range 20 {
			puzzles = append(puzzles, puzzle{board: randomBoard(r, n, 2)})
		}
		if f := t.firstFailure(puzzles); f != nil {
			return t.shrink(f, shorterSide, fewerTiles)
		}
	}
	return nil
}

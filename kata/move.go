package kata

import (
	"slices"

	"github.com/game2048/game2048"
)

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
		found.cause = causeInOneCall(found.failure, nil) // no slip, since the move is right on 4x4
	}
	return found
}

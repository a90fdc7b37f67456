package kata

import (
	"slices"

	"github.com/game2048/game2048"
)

func moveTrial(d game2048.Direction, move func([][]int) [][]int) *trial {
	return &trial{judge: func(p puzzle) *failure { return judgeMove(d, move, p.board) }, probes: moveProbes}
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

// checkOtherSizes returns nil if the move is correct on the squares that a search will need.
func checkOtherSizes(d game2048.Direction, move func([][]int) [][]int) *finding {
	return moveTrial(d, move).tryStep(step{rule: anySize, sweep: func() []puzzle { return everySize(d) }})
}

package kata

import (
	"slices"

	"github.com/game2048/game2048"
)

// shortcuts returns the suspects that leave out some sequences of moves.
// Some leave out two things, as a search that is half written does. If several
// fit and none has the rule of the step, their order breaks the tie: the first is named.
func shortcuts() (all []suspect) {
	add := func(r rule, leavesOut func(branch) bool) {
		all = append(all, suspect{r, func(p puzzle) int { return branch{puzzle: p}.maxTile(directions, leavesOut) }})
	}
	add(someMoveIsTried, func(branch) bool { return true })
	add(mergeMakesATile, func(branch) bool { return true }) // second, so that only its own step names it
	add(moveFollowsMove, func(b branch) bool { return b.made > 1 })
	add(moveFollowsMove, func(b branch) bool { return b.made > 1 || !isVertical(b.last) })
	add(lastMoveCounts, func(b branch) bool { return b.moves == 0 })
	add(mayRepeat, func(b branch) bool { return b.made > 1 && b.last == b.before })
	add(everyDirection, func(b branch) bool { return b.made > 1 && b.last != b.before })
	add(mayReverse, func(b branch) bool { return b.made > 1 && b.last == (b.before+2)%4 })
	for n := 1; n <= 4; n++ {
		add(lastMoveCounts, func(b branch) bool { return b.made > n })
		add(mayOnlySlide, func(b branch) bool { return b.idle >= n })
		for _, d := range directions {
			add(everyDirection, func(b branch) bool { return b.made == n && b.last == d })
		}
	}
	for leftOut := directionSet(1); leftOut < allFour; leftOut++ {
		add(everyDirection, func(b branch) bool { return leftOut.has(b.last) })
		add(everyDirection, func(b branch) bool { return leftOut.has(b.last) || b.moves == 0 })
		for _, wall := range directions {
			add(everyDirection, func(b branch) bool { return leftOut.has(b.turns(wall)) })
		}
	}
	for _, order := range everyOrder(directions) {
		all = append(all, skipsSeenBoards(order, 0), skipsSeenBoards(order, 1))
	}
	return all
}

// skipsSeenBoards remembers each board that it meets with at least so many moves left.
func skipsSeenBoards(order []game2048.Direction, movesLeft int) suspect {
	return suspect{mayMeetAgain, func(p puzzle) int {
		seen := []board{p.board}
		return branch{puzzle: p}.maxTile(order, func(b branch) bool {
			wasSeen := slices.ContainsFunc(seen, b.board.Equal)
			if !wasSeen && b.moves >= movesLeft {
				seen = append(seen, b.board)
			}
			return wasSeen
		})
	}}
}

func everyOrder(of []game2048.Direction) (orders [][]game2048.Direction) {
	if len(of) == 1 {
		return [][]game2048.Direction{of}
	}
	for i := range of {
		for _, rest := range everyOrder(slices.Concat(of[:i], of[i+1:])) {
			orders = append(orders, slices.Concat(of[i:i+1], rest))
		}
	}
	return orders
}

// A branch is a board that a search has come to, with the moves that are left.
type branch struct {
	puzzle
	made         int                // moves so far
	idle         int                // how many of the latest merged nothing
	before, last game2048.Direction // the latest two
}

func (b branch) maxTile(order []game2048.Direction, leavesOut func(branch) bool) int {
	best := largestOf(b.board)
	if b.moves == 0 {
		return best
	}
	for _, d := range order {
		moved, score, _ := game2048.Move(b.board, d)
		next := branch{puzzle: puzzle{moved, b.moves - 1}, made: b.made + 1, before: b.last, last: d}
		if score == 0 {
			next.idle = b.idle + 1
		}
		if !leavesOut(next) {
			best = max(best, next.maxTile(order, leavesOut))
		}
	}
	return best
}

// turns gives the last move as quarter turns, for a search that turns the board, always
// moves toward one wall, and does not turn back.
func (b branch) turns(wall game2048.Direction) game2048.Direction {
	if b.made == 1 {
		return (b.last - wall + 4) % 4
	}
	return (b.last - b.before + 4) % 4
}

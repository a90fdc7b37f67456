package kata

import (
	"slices"

	"github.com/game2048/game2048"
)

// A suspect is a search that breaks one rule, to compare a learner's answers with.
type suspect struct {
	rule    rule
	maxTile func(puzzle) int
}

var directions = []game2048.Direction{game2048.Down, game2048.Right, game2048.Up, game2048.Left}

// A directionSet has bit d set for each direction d in it.
type directionSet int

const allFour directionSet = 0b1111

func (set directionSet) has(d game2048.Direction) bool { return set>>d&1 == 1 }

// wrongMoves returns a correct search over each mistake, in each set of directions.
func wrongMoves() (all []suspect) {
	for _, m := range mistakes(game2048.Down) {
		if m.rule == wallTileStays.rule || m.rule == largeTilesMerge.rule { // No probe is stuck, or has such tiles.
			continue
		}
		for set := allFour; set > 0; set-- {
			all = append(all, suspect{m.rule, wrongMove{set, m.move}.maxTile})
		}
		if m.rule == everyLineMoves { // to turn the board and move down changes the order of the lines
			byTurning := func(b board, d game2048.Direction) board {
				return game2048.Rotate(m.move(game2048.Rotate(b, int(d)), game2048.Down), -int(d))
			}
			all = append(all, suspect{m.rule, wrongMove{allFour, byTurning}.maxTile})
		}
	}
	return all
}

// A wrongMove is used in some directions, and the correct move in the others.
type wrongMove struct {
	in   directionSet
	move func(board, game2048.Direction) board
}

func (w wrongMove) maxTile(p puzzle) int {
	best := largestOf(p.board)
	if p.moves == 0 {
		return best
	}
	for _, d := range directions {
		var next board
		if w.in.has(d) {
			next = w.move(p.board, d)
		} else {
			next, _, _ = game2048.Move(p.board, d) // nil, if the mistake has made the board invalid
		}
		if next != nil && !next.Equal(p.board) {
			best = max(best, w.maxTile(puzzle{next, p.moves - 1}))
		}
	}
	return best
}

// explains counts the answers in which s differs from the learner, but stops
// past the limit. It also returns the wrong answers that they share.
func (s suspect) explains(e evidence, limit int) (differences int, shared []*failure) {
	for _, f := range e.wrong {
		if s.maxTile(f.puzzle) == f.got.tile {
			shared = append(shared, f)
		} else if differences++; differences > limit {
			return differences, nil
		}
	}
	for _, p := range e.correct {
		if s.maxTile(p) != modelSearch(p).Tile {
			if differences++; differences > limit {
				break
			}
		}
	}
	return differences, shared
}

// likeliest returns the first of the suspects that give most of the learner's answers, and
// the wrong ones that they share. A few may differ, since no two people make a mistake in
// quite the same way. If none comes near, it returns the zero suspect.
func likeliest(suspects []suspect, e evidence) (best suspect, bestShared []*failure) {
	if len(e.wrong) < 2 { // one answer may fit by chance
		return suspect{}, nil
	}
	limit := len(e.wrong) / 4
	if e.wrong[0].moves > 3 { // After many moves, different faults often give the same answer.
		limit = len(e.wrong) / 6
	}
	for _, s := range suspects {
		if differences, shared := s.explains(e, limit); differences <= limit {
			best, bestShared, limit = s, shared, differences-1
		}
		if limit < 0 {
			break
		}
	}
	return best, bestShared
}

// shortcuts returns the suspects that leave out some sequences of moves, or a copy of the board.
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
		all = append(all, skipsSeenBoards(order, 0), skipsSeenBoards(order, 1),
			suspect{sameBoard, func(p puzzle) int { return copiesOnce(order, p) }})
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

// copiesOnce makes all four moves on one copy of the board, each after the one before.
func copiesOnce(order []game2048.Direction, p puzzle) int {
	best := largestOf(p.board)
	for i := 0; i < len(order) && p.moves > 0; i++ {
		p.board = modelMove(p.board, order[i])
		best = max(best, copiesOnce(order, puzzle{p.board, p.moves - 1}))
	}
	return best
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

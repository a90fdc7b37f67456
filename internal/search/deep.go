package search

import (
	"slices"

	"github.com/game2048/game2048/internal/grid"
)

// A walker searches the branches of a round depth first, on one goroutine.
//
// It holds one level for each move that is left. There are never many more than 100
// levels: the count bound cuts nothing before the last 63 moves, so a round with 100
// moves has about 2^37 sequences to try, and never ends.
type walker struct {
	round   *round
	watch   *watch
	branch  int64 // the number of the latest branch that it came to, counted from 1
	stopped bool

	// Copies from the round. Each move reads them, and that is slow when
	// another core writes to memory nearby.
	goal           byte
	movesPerBranch int

	start  view
	levels []level     // levels[n] is for the move that has n more after it
	marks  []byte      // scratch for pairs.go
	path   []grid.Wall // last move first
}

// A level is one move, and its result turned: one view for each side that the lines can lean on.
type level struct {
	move
	turned [2]view
}

// levelBytes is the most that a level takes for a board with so many cells in a
// view. It has four views and two lists of starts, and after a turn each tile
// may be in a line of its own.
func levelBytes(cells int) int { return 1024 + 16*cells }

// ways says which moves are worth making from lines that lean on one side.
type ways struct{ along, across bool }

// walk goes through the layer until it makes the goal, and then reports to the round.
func (w *walker) walk() {
	r := w.round
	w.branch, w.stopped, w.path = 0, false, nil
	w.goal, w.movesPerBranch = r.goal, r.movesPerBranch
	if more := r.moves - len(w.levels); more > 0 {
		w.levels = slices.Grow(w.levels, more)[:r.moves]
	}
	isMine := true
	for i := 0; i < len(r.layer) && !w.stopped; i++ {
		if r.nodesPerBranch > 0 && i%r.nodesPerBranch == 0 {
			isMine = r.claim(w)
		}
		if n := &r.layer[i]; isMine && w.reachFrom(n) {
			slices.Reverse(w.path)
			r.report(w.branch, append(n.path(), w.path...))
			return
		}
	}
}

func (w *walker) reachFrom(n *node) bool {
	w.start.load(n.frame, n.cells)
	goal, moves := w.goal, w.round.moves
	return w.reach(&w.start, moves, sumAbove(w.start.cells, critical(goal, moves))-value(goal), leanings{})
}

// reach reports whether the moves left, the first of them along v, make the goal.
// The surplus is that of v, and known is the sides on which v has leaned before.
func (w *walker) reach(v *view, movesLeft, surplus int, known leanings) bool {
	if movesLeft == w.movesPerBranch && !w.round.claim(w) || w.mustStop(v) {
		return false
	}
	l, tile := &w.levels[movesLeft-1], critical(w.goal, movesLeft)
	criticalPairs := l.merge(v, tile)
	if surplus += criticalPairs * 2 * value(tile); surplus < 0 {
		return false // the count bound
	}
	if movesLeft == 1 {
		return w.took(v, front) // either side would do
	}

	open := waysThatDoNotRepeat(&l.move, known)
	if open == [2]ways{} {
		return false
	}
	var next outlook
	next.set(&l.move, w.goal, movesLeft-1, surplus)
	w.closeHopelessWays(&open, &l.move, &next)

	// Moves across go first: they merge more, so they find the goal sooner.
	if open[front].across || open[back].across {
		turn(&l.turned, &l.to)
	}
	for side := range open {
		if open[side].across && w.reach(&l.turned[side], movesLeft-1, next.surplus, leanings{}) {
			return w.took(v, side)
		}
	}
	for side := range open {
		if open[side].along && w.reach(&l.to[side], movesLeft-1, next.surplus, leaningsAfter(&l.move, side)) {
			return w.took(v, side)
		}
	}
	return false
}

// mustStop counts a move on v as work, and reports whether the walker must stop.
func (w *walker) mustStop(v *view) bool {
	if w.watch.count(v) && !w.stopped {
		w.stopped = w.round.checkIn(w)
	}
	return w.stopped
}

// took records a move of the path, on the way back from the goal.
func (w *walker) took(v *view, side int) bool {
	w.path = append(w.path, v.wall(side))
	return true
}

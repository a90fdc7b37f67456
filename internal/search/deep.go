package search

import (
	"bytes"
	"slices"
)

// A deep searches depth first for a way to make the goal.
//
// It holds one level a move. That stays small: all but the last 63 moves branch
// at least two ways, so no search lives to see much more than 100 levels.
type deep struct {
	halt   *halt
	goal   byte
	start  view
	levels []level // indexed by the moves left after this one
	marks  []byte  // scratch
	path   []Wall  // last move first
}

type level struct {
	move
	turned [2]view
}

// find returns a path through a node of layer and the given number of moves
// further, at whose end the goal has been made, or nil.
func (d *deep) find(layer []node, moves int) []Wall {
	for len(d.levels) < moves {
		d.levels = append(d.levels, level{})
	}
	for _, n := range layer {
		d.start.load(n.frame, n.cells)
		surplus := sumAbove(d.start.cells, critical(d.goal, moves)) - value(d.goal)
		if d.path = nil; d.reach(&d.start, moves, surplus, [2]bool{}) {
			for t := n.trail; t != nil; t = t.before {
				d.path = append(d.path, t.wall)
			}
			slices.Reverse(d.path)
			return d.path
		}
		if d.halt.err != nil {
			break
		}
	}
	return nil
}

// reach reports whether the moves left, the first of them along v, make the goal.
//
// Surplus is what the tiles above the critical one add up to beyond the goal.
// Tried[side] says that v leaning on that side was reached a move earlier.
func (d *deep) reach(v *view, left, surplus int, tried [2]bool) bool {
	if d.halt.due(v) {
		return false
	}
	m, low := &d.levels[left-1], critical(d.goal, left)
	if surplus += m.merge(v, low) * 2 * value(low); surplus < 0 {
		return false // the count bound
	}
	if left--; left == 0 {
		return d.took(v, front)
	}

	// Rules against repeats. Each closes a way to a view that is reached as early
	// or earlier in another way, so a shortest path never needs it.
	same := m.differ == 0
	next := [2]ways{
		front: {along: m.merged, across: m.merged || !tried[front]}, // without a merge, the lines are still v
		back:  {along: !same, across: m.merged || !tried[back]},
	}
	if next == [2]ways{} {
		return false
	}

	low = critical(d.goal, left)
	count := bytes.Count(m.to[front].cells, []byte{low})
	surplus -= count * value(low)
	d.prune(&next, &m.move, left, count, surplus)

	// Moves across go first: they merge more, so they find the goal sooner.
	if next[front].across || next[back].across {
		turn(&m.turned, &m.to)
	}
	for side := range next {
		if next[side].across && d.reach(&m.turned[side], left, surplus, [2]bool{}) {
			return d.took(v, side)
		}
	}
	for side := range next {
		if next[side].along && d.reach(&m.to[side], left, surplus, [2]bool{side == front, side == back || same}) {
			return d.took(v, side)
		}
	}
	return false
}

// took records a move of the path, on the way back from the goal.
func (d *deep) took(v *view, side int) bool {
	d.path = append(d.path, v.wall(side))
	return true
}

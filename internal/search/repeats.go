package search

// The rules against repeats. Each closes a way to a view that another sequence reaches
// in as few moves or fewer, so a shortest path never needs it. After a move across, a way
// across always stays open. So a sequence that makes the goal early can still use up its moves.

// leanings says, for each side, whether these same lines leaned on it before this move.
type leanings [2]bool

// leaningsAfter returns the sides on which the lines of m.to[side] lean after m.
func leaningsAfter(m *move, side int) leanings {
	if !m.sidesDiffer() {
		return leanings{front: true, back: true}
	}
	return leanings{front: side == front, back: side == back}
}

// waysThatDoNotRepeat returns the ways on from each side of m, which is a move on
// lines that had the known leanings.
func waysThatDoNotRepeat(m *move, known leanings) [2]ways {
	if !m.merged {
		// The lines are as they were. Along them is this same move again, and
		// across them is new only from a side that they have not leaned on.
		return [2]ways{front: {across: !known[front]}, back: {across: !known[back]}}
	}
	// If both sides have the same lines, one move along them serves for both.
	return [2]ways{front: {along: true, across: true}, back: {along: m.sidesDiffer(), across: true}}
}

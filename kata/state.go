package kata

import (
	"math/bits"
	"slices"
	"strconv"
)

const keepsState = "your function keeps something between calls"

// blameState reports whether some call no longer gives its earlier result, and
// if so makes that the finding. The disturbance is a call that would leave a trace.
func (t *trial) blameState(found *finding, disturbance puzzle) bool {
	failed := found.failure
	changed, earlier := t.firstFailure(slices.Clone(t.solved)), "was right"
	if changed == nil {
		t.try(disturbance)
		again := t.try(failed.puzzle)
		if again != nil && again.got == failed.got {
			return false
		}
		changed, earlier = failed, "gave another result"
	}
	if t.hang != nil {
		return false
	}
	changed.hint = "At another time the very same call " + earlier + ". Look for a variable outside\n" +
		"the function that is not reset, or for something random, such as a new tile."
	changed.fields = "" // one case alone would pass
	found.failure, found.cause, found.nameSuffices = changed, keepsState, false
	return true
}

// largerTileThan returns a puzzle that raises a best tile which is never reset past the result of f.
func largerTileThan(f *failure) puzzle {
	got, _ := strconv.Atoi(f.got)
	b := emptyBoard(side)
	b[0][0] = 1 << min(max(bits.Len(uint(got)), 10), 30)
	return puzzle{b, 1}
}

// blameMemo finds a search that remembers its answer to a board, whatever the
// moves. It gives the same wrong answer every time, so blameState cannot see it.
func (t *searchTrial) blameMemo(found *finding) bool {
	// Two boards that differ in an idle tile alone, and that no other step uses.
	twin := func(idle int) board { return onLastRows(line{256, 128, 128, idle}) }
	if t.firstFailure([]puzzle{{twin(2), 2}, {twin(4), 1}}) != nil {
		return false
	}
	f := t.try(puzzle{twin(4), 2})
	if f == nil || f.symptom != tooLow {
		return false
	}
	f.hint = "The call before had this board with 1 move. What you remember about a board\n" +
		"holds only for the number of moves that were left."
	f.fields = ""
	found.failure, found.cause, found.nameSuffices = f, keepsState, false
	return true
}

package kata

import (
	"math/bits"
	"slices"
)

// A diagnosis looks for one cause of a finding, and may call the learner's function
// to do so. It returns a finding that tells of that cause, or nil.
type diagnosis func(*trial, finding) *finding

// diagnoses are tried in this order, and the first that fits is reported.
var diagnoses = []diagnosis{
	keepsState, remembersAnswers, givesNoAnswer, turnsWrongly, fitsASuspect, answersTooHigh, answersTooLow,
}

// diagnose returns found as it is if no diagnosis fits, or if it is nil.
func (t *trial) diagnose(found *finding) *finding {
	if found == nil {
		return nil
	}
	for _, d := range diagnoses {
		if better := d(t, *found); better != nil {
			return better
		}
	}
	return found
}

const stateCause = "your function keeps something between calls"

// keepsState finds a call that no longer gives its earlier result.
func keepsState(t *trial, found finding) *finding {
	changed, earlier := t.firstFailure(slices.Clone(t.solved)), "was right"
	if changed == nil {
		t.try(disturbance(found.failure))
		if again := t.try(found.failure.puzzle); again != nil && again.got.equal(found.failure.got) {
			return nil
		}
		changed, earlier = found.failure, "gave another result"
	}
	if t.hang != nil {
		return nil
	}
	found.failure, found.cause, found.unrepeatable = changed, stateCause, true
	found.clue = "At another time the very same call " + earlier + ". Look for a variable outside\n" +
		"the function that is not reset, or for something random, such as a new tile."
	return &found
}

// disturbance returns a puzzle that would leave a trace on the result of f: a full
// board for a move, and for a search a tile that raises a best which is never reset.
func disturbance(f *failure) puzzle {
	if f.ofMove() {
		return puzzle{board: kataBoard}
	}
	b := emptyBoard(side)
	b[0][0] = 1 << min(max(bits.Len(uint(f.got.tile)), 10), 30)
	return puzzle{b, 1}
}

// remembersAnswers finds a search that remembers its answer to a board, whatever the
// moves. It gives the same wrong answer every time, so keepsState cannot see it.
func remembersAnswers(t *trial, found finding) *finding {
	// Two boards that differ in an idle tile alone, and that no step uses.
	twin := func(idle int) board { return onLastRows(line{256, 128, 128, idle}) }
	if found.failure.ofMove() || t.firstFailure([]puzzle{{twin(2), 2}, {twin(4), 1}}) != nil {
		return nil
	}
	f := t.try(puzzle{twin(4), 2})
	if f == nil || f.symptom != tooLow {
		return nil
	}
	found.failure, found.cause, found.unrepeatable = f, stateCause, true
	found.clue = "The call before had this board with 1 move. What you remember about a board\n" +
		"holds only for the number of moves that were left."
	return &found
}

// givesNoAnswer finds a call that did not return, or returned no board of the right shape.
func givesNoAnswer(_ *trial, found finding) *finding {
	if found.clue = noAnswerHint(found.failure); found.clue == "" {
		return nil
	}
	return &found
}

func noAnswerHint(f *failure) string {
	switch f.symptom {
	case wrongShape, returnedNil:
		return "The result is a board of the same shape, with 0 in each empty cell."
	case crashed:
		return "Follow this board by hand up to the line that panicked."
	case exited:
		return "Look for runtime.Goexit, or t.Fatal or require inside the function."
	case hung:
		if f.ofMove() {
			return "Look for a loop or a recursion that makes no progress on this board."
		}
		return "What ends your recursion when no move is left? If something does, look for a\n" +
			"loop that makes no progress, or give the case fewer moves."
	default:
		return ""
	}
}

// turnsWrongly finds a move that is turned the wrong way, which no rule's own hint
// would help with. The kata's board is full enough to leave no doubt.
func turnsWrongly(t *trial, found finding) *finding {
	if found.failure.symptom != wrongCells {
		return nil
	}
	f := t.try(puzzle{board: kataBoard})
	if f == nil || len(slips(f)) == 0 {
		return nil
	}
	found.clue = "Your function makes " + slips(f)[len(slips(f))-1] + "."
	return &found
}

// fitsASuspect finds a correct search over a wrong move.
func fitsASuspect(t *trial, found finding) *finding {
	if !found.failure.wrongTile() {
		return nil
	}
	s, shared := likeliestSuspect(t.evidence())
	if s.does == "" { // no suspect fits, or neverMade fits best
		return nil
	}
	found.rule, found.failure = s.rule, t.shrink(shared)
	found.cause = "a move breaks the rule: " + s.rule.name
	found.clue = "Your answers are like those of a correct search over a wrong move.\n" +
		s.rule.hint + "\nCheckMove tells which of your four moves it is."
	return &found
}

// answersTooHigh finds too large a tile at a step whose rule does not explain one.
func answersTooHigh(t *trial, found finding) *finding {
	if !found.failure.wrongTile() || found.raises {
		return nil
	}
	// To leave a sequence out can only lower an answer. So if any is too high,
	// a step on what is left out does not name the cause.
	wrong := t.evidence().wrong
	isTooHigh := func(f *failure) bool { return f.symptom == tooHigh }
	if i := slices.IndexFunc(wrong, isTooHigh); i >= 0 && found.lowers {
		found.failure = t.shrink(wrong[i])
	}
	if !isTooHigh(found.failure) {
		return nil
	}
	found.cause = "no sequence of correct moves makes your answer"
	found.clue = "Either a move merges what it must not, which CheckMove finds, or the search\n" +
		"counts a move or a tile that is not there."
	return &found
}

// answersTooLow adds the other causes to the hint of a step on what is left out.
func answersTooLow(_ *trial, found finding) *finding {
	if found.failure.symptom != tooLow || !found.lowers {
		return nil
	}
	found.clue = found.hint + "\nIf your search does make these moves, one of the moves that it calls is wrong."
	return &found
}

package kata

import (
	"fmt"
	"math/bits"
	"slices"
)

// A diagnosis looks for one cause of a finding, and may call the learner's function
// to do so. It returns a finding that tells of that cause, or nil.
type diagnosis func(*trial, finding) *finding

// diagnoses are tried in this order, and the first that fits is reported. Those after
// givesNoAnswer see only a wrong board of the right shape, or a wrong tile.
var diagnoses = []diagnosis{
	keepsState,
	remembersAnswers,
	givesNoAnswer,
	turnsWrongly,
	overwritesItsBoard,
	sharesItsBoard,
	crossesLines,
	fitsASuspect,
	answersTooHigh,
	answersTooLow,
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
	found.clue = "At another time the very same call " + earlier + ". Is there a variable outside\n" +
		"the function that is not reset, or something random, such as a new tile?"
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
	found.clue = "The call before had this board with 1 move. Do you remember the answer to\n" +
		"a board, but not the number of moves that it was for?"
	return &found
}

// givesNoAnswer finds a call that did not return, or returned no board of the right shape.
func givesNoAnswer(_ *trial, found finding) *finding {
	return found.withClue(noAnswerHint(found.failure))
}

// turnsWrongly finds a move that is turned the wrong way, which no rule's own hint would help with.
func turnsWrongly(t *trial, found finding) *finding {
	f := found.failure
	if !f.ofMove() {
		return nil
	}
	e := t.evidence()
	for _, s := range slips(f.direction) {
		if len(e.wrong) > 1 && s.gives(f) && s.givesAll(e, f.direction) {
			others := len(e.wrong) + len(e.correct)
			return found.withClue(fmt.Sprintf("On this board and %d others, your result is\n%s.", others, s.words))
		}
	}
	return nil
}

// overwritesItsBoard finds a call that loses or gains tiles in its argument. So may a
// wrong move that works in place, which is why the rule's hint stays.
func overwritesItsBoard(t *trial, found finding) *finding {
	switch {
	case found.failure.mayOverwrite():
		return found.withClue(found.hint + "\n" + overwrittenHint(found.failure))
	case slices.ContainsFunc(t.evidence().wrong, (*failure).mayOverwrite):
		return found.withClue(found.hint + "\n" +
			"On another board, a call changed the sum of the tiles in the board\n" +
			"that it was given.\n" + overwriteQuestion)
	default:
		return nil
	}
}

// sharesItsBoard finds a search that moves its argument, and so may make two moves
// for one, where the step on that did not catch it.
func sharesItsBoard(_ *trial, found finding) *finding {
	f := found.failure
	if f.symptom != tooHigh || f.moves == 0 || f.left.Equal(f.board) || found.rule == sameBoard {
		return nil
	}
	found.rule, found.cause = sameBoard, "branches share a board"
	return found.withClue("The call changed the board that it was given.\n" + sameBoard.hint)
}

// crossesLines finds a move that keeps the sum of the board, but not that of each line.
func crossesLines(_ *trial, found finding) *finding {
	return found.withClue(otherLineHint(found.failure))
}

// fitsASuspect finds a search whose answers are like those of one with a known fault.
func fitsASuspect(t *trial, found finding) *finding {
	s, shared := likeliest(t.suspects, t.evidence())
	if s.cause == "" {
		return nil
	}
	found.rule, found.cause, found.failure = s.rule, s.cause, t.shrink(shared[0])
	return found.withClue(fmt.Sprintf("Of %d wrong answers that you gave, %d are those of %s.\n%s",
		len(t.evidence().wrong), len(shared), s.search, s.rule.hint))
}

// answersTooHigh finds too large a tile at a step whose rule does not explain one.
func answersTooHigh(t *trial, found finding) *finding {
	if found.raises {
		return nil
	}
	// To leave a sequence out can only lower an answer. So if any is too high,
	// a step on what is left out does not name the cause.
	wrong := t.evidence().wrong
	isTooHigh := func(f *failure) bool { return f.symptom == tooHigh }
	if i := slices.IndexFunc(wrong, isTooHigh); i >= 0 && found.lowers {
		found.failure = t.shrink(wrong[i])
	}
	found.cause = "some of your answers are too large"
	return found.withClue(tooHighHint(found.failure))
}

// answersTooLow adds other causes to the hint of a step on what is left out.
func answersTooLow(_ *trial, found finding) *finding {
	if found.failure.symptom != tooLow || !found.lowers {
		return nil
	}
	return found.withClue(found.hint + "\n" +
		"Other faults may look the same, such as a wrong move, a board that is\n" +
		"not looked at after every move, or three turns of the board instead of four.")
}

// withClue returns nil for no clue.
func (f finding) withClue(clue string) *finding {
	if clue == "" {
		return nil
	}
	f.clue = clue
	return &f
}

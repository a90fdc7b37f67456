package kata

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// A diagnosis looks for a cause of a finding, and may call the learner's function
// to do so. It returns a finding that tells of that cause, or nil.
type diagnosis func(*trial, finding) *finding

// diagnoses are tried in this order, and the first that fits is reported. Those after
// showsInOneCall see only a wrong board of the right shape, or a wrong tile.
var diagnoses = []diagnosis{
	changesItsResult,
	remembersAnswers,
	overwritesAnotherBoard,
	showsInOneCall,
	takesAShortcut,
	fitsASuspect,
	answersTooHigh,
}

// diagnose returns the finding of the first diagnosis that fits, or else found. It returns nil for nil.
func (t *trial) diagnose(found *finding) *finding {
	if found == nil {
		return nil
	}
	if found.failure.symptom == tooLow && !found.explainsTooLow {
		found.rule = notTooSmall // until a diagnosis has evidence for another
		if len(found.failure.way) == 0 {
			found.cause.hint = noMoveNeeded.hint
		}
	}
	for _, d := range diagnoses {
		if better := d(t, *found); better != nil {
			return better
		}
	}
	return found
}

const resultsDiffer = "your results differ between calls"

var sameResult = rule{
	"the same call gives the same result",
	"Is there a variable outside the function that is not reset, " +
		"or something random, such as a new tile or a choice of move?",
}

// changesItsResult finds a call that no longer gives its earlier result.
func changesItsResult(t *trial, found finding) *finding {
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
	found.rule, found.failure = sameResult, changed
	found.cause = cause{resultsDiffer, "At another time the very same call " + earlier + ". " + sameResult.hint}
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
// moves. It gives the same wrong answer every time, so changesItsResult cannot see it.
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
	found.rule, found.failure = sameResult, f
	found.cause = cause{resultsDiffer, "The call before had this board with 1 move. " +
		"Do you remember the answer to a board, but not the number of moves that it was for?"}
	return &found
}

// overwritesAnotherBoard finds a function that spoils its argument, though not in the call
// that is shown. It adds that to the hint which the call would get by itself.
func overwritesAnotherBoard(t *trial, found finding) *finding {
	f := found.failure
	if f.mayOverwrite() || !slices.ContainsFunc(t.evidence().wrong, (*failure).mayOverwrite) {
		return nil
	}
	found.cause.hint = cmp.Or(causeInOneCall(f, t.confirmedSlips(f)).hint, found.hint) +
		" On another board, a call changed the sum of the tiles in the board that it was given. " + overwriteQuestions
	return &found
}

// showsInOneCall finds the cause that Case.Check would name for the same call.
func showsInOneCall(t *trial, found finding) *finding {
	found.cause = causeInOneCall(found.failure, t.confirmedSlips(found.failure))
	if found.cause == (cause{}) {
		return nil
	}
	if found.cause == sharedBoard && found.rule == sameBoard {
		found.cause.name = "" // the rule says as much
	} else if found.cause == sharedBoard {
		found.rule = sameBoard
	}
	return &found
}

// takesAShortcut finds the rule behind too small a tile, and prefers that of the step. Every answer
// must fit: a shortcut is the same whoever writes it, and a search that is only near may keep the rule.
func takesAShortcut(t *trial, found finding) *finding {
	if found.rule != notTooSmall {
		return nil
	}
	e := t.gather(probesLike(found.failure.puzzle))
	fitting := slices.DeleteFunc(shortcuts(), func(s suspect) bool {
		differences, _ := s.explains(e, 0)
		return differences > 0
	})
	ofStep := searchSteps()[found.number-1].rule
	switch {
	case len(fitting) == 0 || t.hang != nil:
		return nil
	case slices.ContainsFunc(fitting, func(s suspect) bool { return s.rule == ofStep }):
		found.rule = ofStep
	default:
		found.rule = fitting[0].rule
		// The rule's own step may have passed, with another number of moves.
		found.cause.name = "with " + count(found.failure.moves, "move") + ", your search breaks the rule: " + found.name
	}
	return &found
}

// fitsASuspect finds a search whose answers are like those of a correct one over a wrong move.
func fitsASuspect(t *trial, found finding) *finding {
	s, shared := likeliest(t.suspects, t.evidence())
	if len(shared) == 0 {
		return nil
	}
	found.rule, found.failure = s.rule, t.shrink(shared[0])
	found.cause.name = "a move breaks the rule: " + s.rule.name
	found.cause.hint = fmt.Sprintf("Of %d wrong answers that you gave, %d are those of a correct search "+
		"over a move that breaks this rule. %s", len(t.evidence().wrong), len(shared), s.rule.hint)
	return &found
}

// answersTooHigh finds too large a tile at a step whose rule does not explain one.
func answersTooHigh(t *trial, found finding) *finding {
	// To leave a sequence out can only lower an answer, so one that is too high says more.
	wrong := t.evidence().wrong
	isTooHigh := func(f *failure) bool { return f.symptom == tooHigh }
	switch i := slices.IndexFunc(wrong, isTooHigh); {
	case i >= 0 && found.rule == notTooSmall:
		found.failure = t.shrink(wrong[i])
	case !isTooHigh(found.failure) || found.explainsTooHigh:
		return nil
	}
	found.rule = notTooLarge
	found.cause = cause{"some of your answers are too large", hintWithoutARule(found.failure)}
	return &found
}

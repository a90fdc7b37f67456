package kata

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// diagnoses look for a cause of a finding, and may call the learner's function to do so. Each returns a finding
// that tells of its cause, or nil. Those after showsInOneCall see only a call that gave a result.
var diagnoses = []func(*trial, finding) *finding{
	changesItsResult, remembersAnswers, showsInOneCall, takesAShortcut, fitsASuspect, answersTooHigh,
}

// diagnose returns the finding of the first diagnosis that fits, or else found. It returns nil for nil.
func (t *trial) diagnose(found *finding) *finding {
	if found == nil {
		return nil
	}
	switch f := found.failure; { // The step's rule gives way, until a diagnosis has evidence for one.
	case f.symptom == tooLow && !found.explainsTooLow:
		found.rule = notTooSmall
		if len(f.way) == 0 {
			found.cause.hint = noMoveNeeded.hint
		}
	case f.symptom == tooHigh && found.rule != noMoveNeeded && !movesWithNoMoveLeft(f):
		found.rule = notTooLarge
	}
	for _, d := range diagnoses {
		if better := d(t, *found); better != nil {
			return better
		}
	}
	return found
}

// movesWithNoMoveLeft reports whether too large a tile is the right one for one move, so that none was allowed.
func movesWithNoMoveLeft(f *failure) bool { return f.got.tile == modelSearch(puzzle{f.board, 1}).Tile }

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

// showsInOneCall finds the cause that Case.Check would name for the same call. A search
// may be shown on another board, since one that adds its results can hit a power of two by chance.
func showsInOneCall(t *trial, found finding) *finding {
	found.cause = causeInOneCall(found.failure, t.confirmedSlips(found.failure))
	if found.cause != (cause{}) {
		return &found
	}
	for _, f := range t.evidence().wrong {
		if found.cause = cmp.Or(isNoTile(f), overwritesItsBoard(f)); found.cause != (cause{}) {
			found.failure = f
			return &found
		}
	}
	return nil
}

// takesAShortcut finds the rule behind too small or too large a tile, and prefers that of the step. Every answer
// must fit: a shortcut is the same whoever writes it, and a search that is only near may keep the rule.
func takesAShortcut(t *trial, found finding) *finding {
	if !found.hasNoRule() {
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

// answersTooHigh prefers too large a tile to too small a one, since to leave a sequence out cannot explain it.
func answersTooHigh(t *trial, found finding) *finding {
	wrong := t.evidence().wrong
	i := slices.IndexFunc(wrong, func(f *failure) bool { return f.symptom == tooHigh })
	if i >= 0 && found.rule == notTooSmall {
		found.rule, found.failure = notTooLarge, t.shrink(wrong[i])
	}
	if found.rule != notTooLarge {
		return nil
	}
	found.cause = cause{hint: hintWithoutARule(found.failure)}
	return &found
}

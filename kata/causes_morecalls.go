package kata

import (
	"cmp"
	"slices"
)

// A diagnosis looks for a cause of a finding, and may call the learner's function to do so.
// It returns a finding that tells of its cause, or nil.
type diagnosis func(*trial, finding) *finding

// diagnoses are for every finding. Those for a wrong tile, wrongTileDiagnoses, come after them.
var diagnoses = []diagnosis{changesItsResult, remembersAnswers, showsInOneCall}

// diagnose returns the finding of the first diagnosis that fits, or else found. It returns nil for nil.
// The common causes of a wrong tile would all show on 4x4. So if no such board has failed, it asks about the size.
func (t *trial) diagnose(found *finding) *finding {
	if found == nil {
		return nil
	}
	all := diagnoses
	if found.failure.wrongTile() && !explains(found.rule, found.failure) {
		found.rule = ruleOfSymptom(found.failure) // until a diagnosis has evidence for another
		all = slices.Concat(diagnoses, wrongTileDiagnoses)
	}
	for _, d := range all {
		if better := d(t, *found); better != nil {
			found = better
			break
		}
	}
	if !t.failed4x4 && found.lacksACause() {
		found.cause.hint = "No 4x4 board failed in this check. " + anySize.hint
	}
	return found
}

// lacksACause reports whether a search gave a wrong tile for which no cause is known, except perhaps the size.
func (f *finding) lacksACause() bool {
	if !f.failure.wrongTile() || f.cause.name != "" {
		return false
	}
	return f.hasNoRule() || f.rule == anySize
}

// explains reports whether a step's rule is the only likely cause of a wrong tile in that step.
func explains(r rule, f *failure) bool {
	switch {
	case r == noMoveNeeded:
		return true
	case f.symptom == tooHigh:
		return movesWithNoMoveLeft(f)
	case f.isBelowTheBoard():
		return r == stuckBoard
	default:
		return r == anySize // Its boards have two tiles, and every 4x4 board before them was right.
	}
}

func ruleOfSymptom(f *failure) rule {
	switch {
	case f.symptom == tooHigh:
		return notTooLarge
	case f.isBelowTheBoard():
		return notBelowTheBoard
	default:
		return notTooSmall
	}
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
// board for a move, and for a search an answer of 16384, which raises a best that is never reset.
func disturbance(f *failure) puzzle {
	if f.ofMove() {
		return puzzle{board: kataBoard}
	}
	return filledWith1024(side)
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
	found.cause = causeInOneCall(found.failure, t.confirmedSlips(found.failure), t.solved)
	if found.cause.name == sharedBoard {
		// A right search may change its argument too. A shared board would show on the probes, which are 4x4.
		t.evidenceOn(found.failure)
		if !t.failed4x4 {
			return nil
		}
		found.rule = sameBoard
	}
	if found.cause != (cause{}) {
		return &found
	}
	for _, f := range t.evidenceOn(found.failure).wrong {
		if found.cause = cmp.Or(isNoTile(f), overwritesItsBoard(f)); found.cause != (cause{}) {
			found.failure = f
			return &found
		}
	}
	return nil
}

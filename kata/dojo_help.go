package kata

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// Help is what to say instead of [Dojo.Next] while a case is red. It takes the error of
// [Case.Check] or [MaxTileCase.Check]. Unless d.Hint is set, it returns one line that
// says to run "go test -hint". The hint draws no board, and starts from the red case:
//
//   - If the board is not square, it says so, since the dojo's boards all are.
//   - If the call panicked, or returned nil or a wrong shape, it points to the report.
//   - If a move only goes the wrong way, or its result is not turned back, it says so.
//   - If the report names a cause, it points to that. If a move changed the sum of the tiles, it says so.
//   - Otherwise it names a step that d's function fails, with a hint on the likely cause
//     or on the step's rule. If that is about "another board", it describes the board, and
//     any panic or hang there. For too small a tile, it first points to the shortest way.
//
// It returns "" if the case itself is wrong, if the call has not returned, and for any
// other error. While it runs, it silences the same outputs as Next.
func (d Dojo) Help(red error) string {
	var r report
	if !errors.As(red, &r) || r.ofCase == nil || r.ofCase.symptom == hung {
		return ""
	}
	if !d.Hint {
		return stuck
	}
	defer silence()()
	return wrap(strings.TrimSpace(shapeNote(r.ofCase)+d.hintOn(r.ofCase)), screenWidth)
}

func (d Dojo) hintOn(red *failure) string {
	switch {
	case red.symptom == returnedNil && mayRotate(red.direction):
		return seeTheReport + "Is this move not written yet?\n" + tryATurn
	case !red.hasResult() && !isSquare(red.board): // which may be the only fault
		return ""
	case !red.hasResult():
		return seeTheReport
	case red.ofMove():
		return d.moves()[red.direction].hintOn(red)
	}
	if own := ownHint(red); own != "" {
		return own
	}
	t := d.searchTrial()
	t.failed4x4 = is4x4(red.board)
	if found := t.firstBroken(searchSteps()); found != nil {
		return t.stepHint(found, red)
	}
	return noStepFails(searchTask, red)
}

// ownHint is all there is to say if the red case has a cause of its own. Otherwise it is "".
func ownHint(red *failure) string {
	if causeInACase(red) != (cause{}) {
		return seeItsHint
	}
	if hint := sumHint(red); hint != "" {
		return "Hint: " + hint
	}
	return ""
}

func (m moveTask) hintOn(red *failure) string {
	t := moveTrial(m.direction, m.move)
	if slips := t.confirmedSlips(red); len(slips) > 0 && t.hang == nil {
		return "Hint: On your case and on other boards, " + m.function + " makes " + slips[0].words + "." +
			slips[0].question
	}
	found := t.firstBrokenOfMove(m.direction, everyPosition)
	if found == nil && isOtherSquare(red.board) {
		if other := checkOtherSizes(m.direction, m.move); other != nil {
			return rightOn4x4(m.task, other) + "Hint: " + anySize.hint
		}
	}
	switch own := ownHint(red); {
	case own != "":
		return own
	case found == nil:
		return noStepFails(m.task, red)
	case found.number < everyLineStep: // The best line may be one that the case has right.
		found = cmp.Or(t.firstBrokenOfMove(m.direction, wrongLines(red)), found)
	}
	return sizeNote(red) + t.stepHint(found, red)
}

// wrongLines returns the positions in which the result of a move is wrong.
func wrongLines(f *failure) []int {
	got, want := linesOf(f.got.board, f.direction), linesOf(f.want.board, f.direction)
	return slices.DeleteFunc(slices.Clone(everyPosition), func(position int) bool {
		return position >= len(got) || slices.Equal(got[position], want[position])
	})
}

// stepHint looks for the cause of a finding, and tells of both.
func (t *trial) stepHint(found *finding, red *failure) string {
	found = t.diagnose(found.preferring(red))
	switch {
	case t.hang != nil:
		return whereItFails(t.hang, red) + "Hint: " + givesNoAnswer(t.hang).hint
	case !found.failure.hasResult(): // The step's rule does not explain that.
		return whereItFails(found.failure, red) + "Hint: " + found.cause.hint
	case found.rule == notTooLarge && red.symptom == tooHigh: // The report has that very hint.
		return seeItsHint
	default:
		return whereItFails(found.failure, red) + found.headline() + "\nHint: " + found.bestHint() + turnQuestion(found)
	}
}

// preferring returns a copy of f that shows the red case, if that is one of the step's boards.
func (f finding) preferring(red *failure) *finding {
	if slices.ContainsFunc(f.examples, func(e example) bool { return e.equal(red.puzzle) }) {
		f.failure = red
	}
	return &f
}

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
//   - Otherwise it names the first step that d's function fails, with a hint on the likely
//     cause or on the step's rule. If the case is not one of that step's boards, it says
//     "another board" and describes one. It also tells of a panic or a hang there.
//
// It returns "" if the case itself is wrong, if the call has not returned, and for any
// other error. Like Next, it silences the program's prints while it runs.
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
	default:
		t := d.searchTrial()
		return t.stepHint(searchTask, t.firstBroken(searchSteps()), red)
	}
}

func (m moveTask) hintOn(red *failure) string {
	t := moveTrial(m.direction, m.move)
	if slips := t.confirmedSlips(red); len(slips) > 0 && t.hang == nil {
		return "Hint: On your case and on other boards, " + m.function + " makes " + slips[0].words + "."
	}
	found := t.firstBrokenOfMove(m.direction, everyPosition)
	if lines := wrongLines(red); found != nil && found.number < everyLineStep && len(lines) > 0 {
		found = t.firstBrokenOfMove(m.direction, lines) // The best line may be one that the case has right.
	}
	if found != nil || is4x4(red.board) || !isSquare(red.board) {
		return t.stepHint(m.task, found, red)
	}
	passes := m.function + " passes every step on 4x4"
	if other := checkOtherSizes(m.direction, m.move); other != nil {
		return passes + ".\n" + onAnotherBoard(other.failure) + "Hint: " + anySize.hint
	}
	return passes + ", and is right on the dojo's squares of side 1 to 20. " + somethingNew
}

// wrongLines returns the positions in which the result of a move is wrong.
func wrongLines(f *failure) []int {
	got, want := linesOf(f.got.board, f.direction), linesOf(f.want.board, f.direction)
	return slices.DeleteFunc(slices.Clone(everyPosition), func(position int) bool {
		return position >= len(got) || slices.Equal(got[position], want[position])
	})
}

// stepHint tells of the first step that fails in the trial, which is nil if there is none.
func (t *trial) stepHint(of task, found *finding, red *failure) string {
	if found == nil && !isSquare(red.board) {
		return ""
	}
	if found == nil {
		return of.function + " passes every step of the dojo. " + somethingNew
	}
	isRed := func(e example) bool { return e.equal(red.puzzle) }
	if found.failure.hasResult() && slices.ContainsFunc(found.examples, isRed) {
		found.failure = red
	}
	found = t.diagnose(found)
	if t.hang != nil {
		return onAnotherBoard(t.hang) + "Hint: " + givesNoAnswer(t.hang).hint
	}
	if !found.failure.hasResult() { // The step's rule does not explain that.
		return onAnotherBoard(found.failure) + "Hint: " + found.cause.hint
	}

	var text string
	switch {
	case found.failure.equal(red.puzzle):
		text = "Your case shows the first step that " + of.function + " fails:\n"
	case !red.movedNothing() && causeInOneCall(red, likelySlips(red)) != cause{}:
		text = "Start with the hint in the report above, which is about your case.\n" + onAnotherBoard(found.failure)
	default:
		text = onAnotherBoard(found.failure)
	}
	text += found.headline() + "\nHint: " + cmp.Or(found.cause.hint, found.hint) + "\n"
	switch {
	case of.round != 3 || found.number > firstMovingStep || found.cause != cause{}:
		return text
	case found.failure.movedNothing():
		return text + tryATurn
	default:
		return text + checkTheTurn
	}
}

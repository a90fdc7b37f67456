package kata

import (
	"context"
	"slices"

	"github.com/game2048/game2048"
)

// A searchTrial takes a learner's search through the steps of CheckMaxTile.
type searchTrial struct{ trial }

func newSearchTrial(maxTile func([][]int, int) int) *searchTrial {
	return &searchTrial{trial{judge: func(p puzzle) *failure { return judgeSearch(maxTile, p, modelSearch(p)) }}}
}

// modelSearch is the correct answer to a puzzle that is known to be valid.
func modelSearch(p puzzle) game2048.Result {
	result, err := game2048.Search(context.Background(), p.board, p.moves)
	if err != nil {
		panic(err)
	}
	return result
}

// check returns nil if every step holds.
func (t *searchTrial) check() *finding {
	steps := searchSteps()
	for i, step := range steps {
		f := t.firstFailure(step.puzzles)
		if f == nil {
			continue
		}
		found := &finding{step: i + 1, steps: len(steps), rule: step.rule, failure: f}
		found.nameSuffices = step.nameSuffices && f.hint == ""
		if !t.blameState(found, largerTileThan(f)) && !t.blameMemo(found) {
			t.blameWrongTile(found, step)
		}
		return found
	}
	return nil
}

// blameWrongTile looks for a better cause of a failure than the step's rule, and shrinks it.
func (t *searchTrial) blameWrongTile(found *finding, step searchStep) {
	f := found.failure
	if f.symptom == tooLow || f.symptom == tooHigh {
		e := t.gather()
		if t.blameMove(found, e) {
			return
		}
		// To leave a sequence out can only lower an answer. So if one is too high,
		// a step on what is left out does not name the cause.
		isTooHigh := func(f *failure) bool { return f.symptom == tooHigh }
		if i := slices.IndexFunc(e.wrong, isTooHigh); i >= 0 && step.shortcut {
			f = e.wrong[i]
		}
	}
	if step.shrinks || f != found.failure {
		if len(f.board) == side { // another size might fail for another reason
			f = t.shrink(f, fewerMoves, fewerTiles)
		} else {
			f = t.shrink(f, fewerMoves, shorterSide, fewerTiles)
		}
	}
	found.failure = f
	switch {
	case f.symptom == tooHigh && !step.catchesTooHigh:
		found.cause, found.nameSuffices = "no sequence of correct moves makes your answer", false
		f.hint = "Either a move merges what it must not, which CheckMove finds, or the search\n" +
			"counts a move or a tile that is not there."
	case f.symptom == tooLow && step.shortcut:
		f.hint = step.hint + "\nIf your search does make these moves, one of the moves that it calls is wrong."
	}
}

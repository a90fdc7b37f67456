package kata

import (
	"context"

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
		if t.blameState(found, largerTileThan(f)) || t.blameMemo(found) || t.blameMove(found) {
			return found
		}
		if step.shrinks && len(f.board) == side { // another size might fail for another reason
			found.failure = t.shrink(f, fewerMoves, fewerTiles)
		} else if step.shrinks {
			found.failure = t.shrink(f, fewerMoves, shorterSide, fewerTiles)
		}
		blameTooHigh(found, step.catchesTooHigh)
		return found
	}
	return nil
}

// blameTooHigh speaks up when a step that looks for a sequence left out gets a
// tile that no sequence makes. Its rule is then not the cause.
func blameTooHigh(found *finding, expected bool) {
	if found.failure.symptom != tooHigh || expected {
		return
	}
	found.cause, found.nameSuffices = "no sequence of correct moves makes your answer", false
	found.failure.hint = "Either a move merges what it must not, or the search makes a move too many.\n" +
		"CheckMove tells the first from the second."
}

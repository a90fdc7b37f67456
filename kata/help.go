package kata

import (
	"errors"
	"fmt"

	"github.com/game2048/game2048"
)

// Help is what to say instead of [Dojo.Next] while a case is red. It takes the error of
// [Case.Check] or [MaxTileCase.Check]. If d.Hint is set, it names the first step that d's
// function fails, with that step's hint and no board. Otherwise it only offers the hint.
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
	if r.ofCase.ofMove() {
		return wrap(d.moves()[r.ofCase.direction].help(r.ofCase), screenWidth)
	}
	return wrap(firstStepAdvice(searchTask, d.checkSearch()), screenWidth)
}

func (m moveTask) help(red *failure) string {
	found := checkMove(m.direction, m.move, everyPosition)
	if found == nil && !is4x4(red.board) {
		return fmt.Sprintf("%s passes every step on 4x4, but %s.\nHint: %s", m.function, anySize.name, anySize.hint)
	}
	if found != nil && found.number < everyLineStep && found.failure.symptom != hung {
		// The best line may not be one that the case is about.
		lines := workedOn(m.direction, []Case{{Board: red.board, Want: red.want.board}})
		found = checkMove(m.direction, m.move, lines)
	}
	advice := firstStepAdvice(m.task, found)
	if m.direction != game2048.Down && found != nil && found.number <= firstMovingStep {
		advice += "\nCan you turn the board, let MoveDown do the work, and turn the result back?"
	}
	return advice
}

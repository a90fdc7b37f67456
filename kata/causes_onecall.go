package kata

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/game2048/game2048"
)

// A cause is a guess at why a call failed. The zero cause is none.
//
// A learner cannot tell a wrong hint from a right one. So in a hint a statement is
// something that was checked, and a guess is a question or has "may" in it.
type cause struct {
	name string // follows "perhaps because" in the headline, or is "" to leave the rule there
	hint string // takes the place of the rule's hint
}

// causeInOneCall is the one list of the causes that a failed call shows by itself, and
// every check uses it. The first that fits is named. Slips are those that may have
// given the result: a check that makes more calls can rule some out.
func causeInOneCall(f *failure, slips []slip) cause {
	return cmp.Or(
		sharesRows(f),
		overwritesItsBoard(f),
		sharesItsBoard(f),
		turnsWrongly(f, slips),
		assumes4x4(f),
		givesNoAnswer(f),
		crossesLines(f),
	)
}

func sharesRows(f *failure) cause {
	if !f.rowsAreShared {
		return cause{}
	}
	return cause{hint: "Two rows of the result are the same slice. Does each row need a make of its own?"}
}

// A wrong move that works in place can change the sum, and so can a wrong copy or turn. The hint asks about each.
const overwriteQuestions = "Does a move lose or gain a tile? Are the arguments of a copy swapped? " +
	"Or does a rotation overwrite a board that it still reads? It may need new rows."

func overwritesItsBoard(f *failure) cause {
	if !f.mayOverwrite() {
		return cause{}
	}
	fact := fmt.Sprintf("The call changed the sum of the tiles in the board that it was given, from %d to %d. ",
		sumOf(f.board), sumOf(f.left))
	return cause{hint: fact + overwriteQuestions}
}

// mayOverwrite reports whether the call lost or gained tiles in its argument, which no move or turn does.
func (f *failure) mayOverwrite() bool {
	mayTurnItsBoard := f.wrongTile() || f.symptom == wrongCells && mayRotate(f.direction)
	return mayTurnItsBoard && sumOf(f.left) != sumOf(f.board)
}

// mayRotate is false for the move that the kata starts with, which has no other to lean on.
func mayRotate(d game2048.Direction) bool { return d != game2048.Down }

var sharedBoard = cause{"branches share a board", "The call changed the board that it was given. " + sameBoard.hint}

// sharesItsBoard fits a search that moves its argument, and so may make two moves for one.
func sharesItsBoard(f *failure) cause {
	hasBranches := f.moves > 0
	if f.symptom != tooHigh || !hasBranches || f.left.Equal(f.board) {
		return cause{}
	}
	return sharedBoard
}

func turnsWrongly(f *failure, slips []slip) cause {
	if len(slips) == 0 {
		return cause{}
	}
	var words []string
	for _, s := range slips {
		words = append(words, s.words)
	}
	words = slices.Compact(words)

	hint := "On this board, that is "
	if f.movedNothing() {
		hint = "Nothing moved, or this is "
	}
	hint += strings.Join(words, ", or ") + "."
	if len(words) > 1 {
		hint += " A board with more tiles may tell which."
	}
	return cause{hint: hint}
}

func assumes4x4(f *failure) cause {
	returnedFourRows := f.symptom == wrongShape && len(f.got.board) == side
	if !is4x4(f.board) && (f.symptom == crashed || returnedFourRows) {
		question := "If that is meant, does your code assume 4x4?"
		if !isSquare(f.board) {
			question = "Did you mean to write a square one?"
		}
		return cause{hint: "This board is " + sizeOf(f.board) + ". " + question}
	}
	return cause{}
}

func givesNoAnswer(f *failure) cause {
	switch {
	case f.symptom == wrongShape, f.symptom == returnedNil:
		return cause{hint: "The result is a board of the same shape, with 0 in each empty cell."}
	case f.symptom == crashed:
		return cause{hint: "Follow this board by hand up to that line."}
	case f.symptom == exited:
		return cause{hint: "Does it call runtime.Goexit, or t.Fatal or require?"}
	case f.symptom == hung && f.ofMove():
		return cause{hint: "Is there a loop or a recursion that makes no progress on this board?"}
	case f.symptom == hung:
		return cause{hint: "What ends your recursion when no move is left? Is there a loop that makes no progress? " +
			"Or the search may just be slow, with this many moves."}
	default:
		return cause{}
	}
}

// crossesLines fits a move that keeps the sum of the board, but not that of each line.
func crossesLines(f *failure) cause {
	if f.symptom != wrongCells || sumOf(f.got.board) != sumOf(f.board) {
		return cause{}
	}
	got, want := linesOf(f.got.board, f.direction), linesOf(f.want.board, f.direction)
	for i := range got {
		if sum(got[i]) != sum(want[i]) {
			fact := fmt.Sprintf("The board's sum is right, but the %s at index %d adds up to %d, not %d. ",
				placeWords[f.direction].line, i, sum(got[i]), sum(want[i]))
			return cause{hint: fact + "Did a tile leave its line, or merge with one of another line?"}
		}
	}
	return cause{}
}

// hintWithoutARule is for a failure with no known cause, where no rule's hint applies. It may be "".
func hintWithoutARule(f *failure) string {
	switch {
	case f.movedNothing():
		return "The board came back as it was."
	case f.symptom != tooHigh:
		return ""
	case f.got.tile > sumOf(f.board):
		return "That is more than all the tiles together. " +
			"Does a move gain tiles, or does a variable keep its value between calls?"
	default:
		return "No sequence of correct moves makes that tile within " + count(f.moves, "move") + ". " +
			notTooLarge.hint
	}
}

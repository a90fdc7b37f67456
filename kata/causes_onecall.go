package kata

import (
	"cmp"
	"fmt"
	"slices"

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

// causeInOneCall is the one list of the causes that a failed call shows by itself, and every check
// uses it. The first that fits is named. A check that makes more calls knows more: it can rule out
// some of the slips that may have given the result, and it has seen which puzzles were solved.
func causeInOneCall(f *failure, slips []slip, solved []puzzle) cause {
	return cmp.Or(
		sharesRows(f),
		isNoTile(f),
		overwritesItsBoard(f),
		sharesItsBoard(f),
		turnsWrongly(slips),
		assumesASize(f, solved),
		givesNoAnswer(f),
		crossesLines(f),
	)
}

// causeInACase is causeInOneCall for a check that makes no other call.
func causeInACase(f *failure) cause { return causeInOneCall(f, likelySlips(f), nil) }

// belowTheBoard starts every hint on an answer that is below a tile on the board. It is "" for any other failure.
func belowTheBoard(f *failure) string {
	if !f.isBelowTheBoard() {
		return ""
	}
	return fmt.Sprintf("%d is below the %d that is already on the board. ", f.got.tile, largestOf(f.board))
}

func sharesRows(f *failure) cause {
	if !f.rowsAreShared {
		return cause{}
	}
	return cause{hint: "Two rows of the result are the same slice. Does each row need a make of its own?"}
}

// isNoTile leaves out 0, which is the answer for a board with no tile, and that of every move.
func isNoTile(f *failure) cause {
	if isPowerOfTwo := f.got.tile&(f.got.tile-1) == 0; isPowerOfTwo {
		return cause{}
	}
	return cause{"an answer is not a power of two", fmt.Sprintf("%d is not a power of two, so it is no tile. "+
		"Are results added up, where the largest should be kept? Or is it a start value, or an overflow?", f.got.tile)}
}

// overwritesItsBoard fits a search that loses or gains tiles in its argument, which no move or turn does.
func overwritesItsBoard(f *failure) cause {
	if !f.wrongTile() || sumOf(f.left) == sumOf(f.board) {
		return cause{}
	}
	return cause{"tiles are lost or copied", "In the board that you were given, " + otherSum(f.left, f.board, true)}
}

// sumHint is for a move that loses or gains tiles, and is "" for any other failure. Half-written code often
// does that, so it is no cause: it takes the place of a rule's hint, and comes only when that would.
func sumHint(f *failure) string {
	if f.symptom != wrongCells || sumOf(f.got.board) == sumOf(f.board) {
		return ""
	}
	return "In your result, " + otherSum(f.got.board, f.board, mayRotate(f.direction))
}

// otherSum gives both sums, and asks about the slips in Go that change a sum in that way.
func otherSum(after, before board, mayTurn bool) string {
	text := fmt.Sprintf("the tiles add up to %d, not %d. A move keeps the sum. ", sumOf(after), sumOf(before))
	if sumOf(after) < sumOf(before) {
		text += "Does a loop skip a row, or does append follow a make with a length? Does a merge double the tile? " +
			"Is a tile overwritten, perhaps through a copy that is swapped or shares its rows?"
	} else {
		text += "Is a cell not cleared when its tile moves? Does a merge double the tile? Does a new one appear?"
	}
	return text + rotationQuestion(mayTurn)
}

func rotationQuestion(mayTurn bool) string {
	if !mayTurn {
		return ""
	}
	return " Does a rotation overwrite a board that it still reads?"
}

// mayRotate is false for the move that the kata starts with, which has no other to lean on.
func mayRotate(d game2048.Direction) bool { return d != game2048.Down }

// sharesItsBoard fits a search that moves its argument, and so may make two moves for one.
func sharesItsBoard(f *failure) cause {
	hasBranches := f.moves > 0
	if f.symptom != tooHigh || !hasBranches || f.left.Equal(f.board) {
		return cause{}
	}
	return cause{sharedBoard, "The call changed the board that it was given. " + sameBoard.hint}
}

// sharedBoard is the name of one cause, for which there are several kinds of evidence.
const sharedBoard = "branches share the same board"

// turnsWrongly names the first slip, which is the likeliest.
func turnsWrongly(slips []slip) cause {
	if len(slips) == 0 {
		return cause{}
	}
	likeliest := slips[0]
	hint := "On this board, that is " + likeliest.words + "." + likeliest.question
	if slices.ContainsFunc(slips, func(s slip) bool { return s.words != likeliest.words }) {
		hint += " A board with more tiles may show another wrong turn."
	}
	return cause{hint: hint}
}

// assumesASize fits a panic, or a result of four rows, on a board that is not 4x4.
func assumesASize(f *failure, solved []puzzle) cause {
	returnedFourRows := f.symptom == wrongShape && len(f.got.board) == side
	mayBeAboutSize := f.symptom == crashed || returnedFourRows
	if is4x4(f.board) || !mayBeAboutSize {
		return cause{}
	}
	fact := "This board is " + sizeOf(f.board) + ". "
	isOtherLargeBoard := func(p puzzle) bool { // Another number of moves may run other code.
		return len(p.board) > side && len(p.board) != len(f.board) && p.moves == f.moves
	}
	switch {
	case !isSquare(f.board):
		return cause{hint: fact + "Did you mean to write a square one?"}
	case slices.ContainsFunc(solved, isOtherLargeBoard):
		return cause{hint: fact + "Is an array too short for this size, or an index off by one?"}
	default:
		return cause{hint: fact + "If that is meant, does your code assume 4x4?"}
	}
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
		if sumOf(board{got[i]}) != sumOf(board{want[i]}) {
			hint := fmt.Sprintf("Did a tile enter or leave the %s at index %d, or merge with one of another line?",
				placeWords[f.direction].line, i)
			return cause{hint: hint + rotationQuestion(mayRotate(f.direction))}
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

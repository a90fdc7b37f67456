package kata

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/game2048/game2048"
)

// These hints need only the one call that failed. Each is "" if it does not fit.
//
// A learner cannot tell a wrong hint from a right one. So here and in the diagnoses, a
// statement is something that was checked, and a cause is a question or has "may" in it.

// moveCaseHint is the hint on one of the learner's own cases for a move.
func moveCaseHint(f *failure) string {
	height, width := len(f.board), len(f.board[0])
	if f.symptom == crashed && (height != side || width != side) {
		return fmt.Sprintf("This board is %dx%d. If that is meant, does your code assume 4x4?", height, width)
	}
	return cmp.Or(sharedRowsHint(f), overwrittenHint(f), slipHint(f), otherLineHint(f), noAnswerHint(f))
}

// searchCaseHint is the hint on one of the learner's own cases for the search.
func searchCaseHint(f *failure) string {
	return cmp.Or(noAnswerHint(f), overwrittenHint(f), tooHighHint(f))
}

func noAnswerHint(f *failure) string {
	switch f.symptom {
	case wrongShape, returnedNil:
		return "The result is a board of the same shape, with 0 in each empty cell."
	case crashed:
		return "Follow this board by hand up to that line."
	case exited:
		return "Does it call runtime.Goexit, or t.Fatal or require?"
	case hung:
		if f.ofMove() {
			return "Is there a loop or a recursion that makes no progress on this board?"
		}
		return "What ends your recursion when no move is left? Is there a loop that makes\n" +
			"no progress? Or the search may just be slow, with this many moves."
	default:
		return ""
	}
}

func sharedRowsHint(f *failure) string {
	if !f.sharesRows {
		return ""
	}
	return "Two rows of the result are the same slice. Does each row need a make of its own?"
}

const overwriteQuestion = "Does a rotation overwrite the board that it still reads from? It may need a\n" +
	"new board to write to, in which each row is new too."

func overwrittenHint(f *failure) string {
	if !f.mayOverwrite() {
		return ""
	}
	return fmt.Sprintf("The call changed the sum of the tiles in the board that it was given,\nfrom %d to %d.\n",
		sumOf(f.board), sumOf(f.left)) + overwriteQuestion
}

// mayOverwrite reports whether the call lost or gained tiles in its argument, which no move or turn does.
func (f *failure) mayOverwrite() bool {
	return (f.wrongTile() || f.symptom == wrongCells && mayRotate(f.direction)) && sumOf(f.left) != sumOf(f.board)
}

// mayRotate is false for the move that the kata starts with, which has no other to lean on.
func mayRotate(d game2048.Direction) bool { return d != game2048.Down }

func slipHint(f *failure) string {
	words := slipsThatGive(f)
	if !mayRotate(f.direction) {
		words = words[:min(len(words), 1)]
	}
	var hint string
	switch unchanged := f.got.board.Equal(f.board); {
	case unchanged && (len(words) == 0 || !mayRotate(f.direction)):
		return "The board came back as it was."
	case len(words) == 0:
		return ""
	case unchanged:
		hint = "Nothing moved, or this is " + strings.Join(words, ",\nor ") + "."
	default:
		hint = "On this board, that is " + strings.Join(words, ",\nor ") + "."
	}
	if len(words) > 1 {
		hint += "\nA board with more tiles may tell which."
	}
	return hint
}

func otherLineHint(f *failure) string {
	if f.symptom != wrongCells || sumOf(f.got.board) != sumOf(f.board) {
		return ""
	}
	got, want := linesOf(f.got.board, f.direction), linesOf(f.want.board, f.direction)
	for i := range got {
		if sum(got[i]) != sum(want[i]) {
			return fmt.Sprintf("The board's sum is right, but the %s at index %d adds up to %d, not %d.\n"+
				"Did a tile slip out of its line, or merge with one of another line?",
				lineNoun(f.direction), i, sum(got[i]), sum(want[i]))
		}
	}
	return ""
}

func tooHighHint(f *failure) string {
	switch {
	case f.symptom != tooHigh:
		return ""
	case f.got.tile > sumOf(f.board):
		return "That is more than all the tiles together. Does a move gain tiles, or does\n" +
			"a variable keep its value between calls?"
	default:
		return "No sequence of correct moves makes that tile within " + count(f.moves, "move") + ".\n" +
			"Causes may include a move too many, a wrong merge, a variable that keeps its\n" +
			"value between calls, and branches that share a board (to copy one, copy each row)."
	}
}

package kata

import (
	"fmt"

	"github.com/game2048/game2048"
)

// A puzzle is the arguments of one call. A move takes the board alone.
type puzzle struct {
	board board
	moves int
}

func (p puzzle) equal(q puzzle) bool { return p.moves == q.moves && p.board.Equal(q.board) }

// An answer is the result of one call: the board of a move, or the tile of a search.
type answer struct {
	board board
	tile  int
}

func (a answer) equal(b answer) bool { return a.tile == b.tile && a.board.Equal(b.board) }

// A symptom is the way in which a call went wrong.
type symptom int

const (
	wrongCells symptom = iota
	wrongShape
	returnedNil
	tooLow
	tooHigh
	crashed
	exited
	hung
)

// A failure is a call that went wrong.
type failure struct {
	puzzle
	symptom   symptom
	want, got answer
	ending    string // what a call did that gave no result, or none of the right shape
	left      board  // the argument as a search with a wrong tile left it
	words     string // those of the example, if the puzzle is one

	rowsAreShared bool                 // of a move with wrong cells: two rows of its result are one slice
	direction     game2048.Direction   // of a move
	way           []game2048.Direction // of a search: a shortest way to the tile that is wanted
}

func (f *failure) ofMove() bool       { return f.want.board != nil }
func (f *failure) hasResult() bool    { return f.ending == "" }
func (f *failure) wrongTile() bool    { return f.symptom == tooLow || f.symptom == tooHigh }
func (f *failure) movedNothing() bool { return f.got.board.Equal(f.board) }

// isBelowTheBoard reports whether a search gave less than a tile that needs no move.
func (f *failure) isBelowTheBoard() bool {
	return f.symptom == tooLow && f.got.tile < largestOf(f.board)
}

// judgeMove calls move once, on a copy of b, and returns nil if the result is correct.
func judgeMove(d game2048.Direction, move func([][]int) [][]int, b board) *failure {
	want := modelMove(b, d)
	got, crash := call(func() board { return move(b.Clone()) })
	if crash == nil && got.Equal(want) {
		return nil
	}
	// The result is copied, since the next call may write to it.
	f := &failure{puzzle: puzzle{board: b}, direction: d, want: answer{board: want}, got: answer{board: got.Clone()}}
	otherShape, rightNumber := shapeFault(got, want)
	switch {
	case crash != nil:
		f.symptom, f.ending = crash.symptom, crash.what
	case got == nil:
		f.symptom, f.ending = returnedNil, "returned nil."
	case otherShape != "":
		f.symptom, f.ending = wrongShape, fmt.Sprintf("returned %s, not %d.", otherShape, rightNumber)
	default:
		f.symptom, f.rowsAreShared = wrongCells, hasSharedRows(got)
	}
	return f
}

func hasSharedRows(b board) bool {
	starts := map[*int]bool{}
	for _, row := range b {
		starts[&row[0]] = true
	}
	return len(starts) < len(b)
}

// judgeSearch calls maxTile once, on a copy of the board, and returns nil if it gives the tile of want.
func judgeSearch(maxTile func([][]int, int) int, p puzzle, want game2048.Result) *failure {
	given := p.board.Clone()
	got, crash := call(func() int { return maxTile(given, p.moves) })
	if crash == nil && got == want.Tile {
		return nil
	}
	f := &failure{puzzle: p, way: want.Moves, want: answer{tile: want.Tile}, got: answer{tile: got}}
	switch {
	case crash != nil:
		f.symptom, f.ending = crash.symptom, crash.what
	case got > want.Tile:
		f.symptom, f.left = tooHigh, given.Clone()
	default:
		f.symptom, f.left = tooLow, given.Clone()
	}
	return f
}

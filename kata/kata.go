// Package kata checks your own solution to the 2048 kata, and your tests of it.
//
// Each check goes through the rules in an order that suits test-driven work, and
// returns a report on the first one that is broken, or nil:
//
//	func TestKata(t *testing.T) {
//		if err := kata.CheckMove(game2048.Down, MoveDown); err != nil {
//			t.Fatal(err)
//		}
//	}
//
// Your function gets a copy of each board and may change it. A panic, or a call
// that takes more than three seconds, is reported like a wrong result. Go cannot
// stop such a call, so it runs on until the program ends; nor can it recover from
// endless recursion, which ends the program with "stack overflow".
//
// The dojo directory of this module is a starter that uses every check.
package kata

import (
	"errors"
	"fmt"

	"github.com/game2048/game2048"
)

// CheckMove returns nil if move makes a 2048 move in direction d on 4x4 boards.
// Otherwise it reports the first of these steps that fails:
//
//  1. an empty board stays empty
//  2. a tile at the wall stays
//  3. a tile falls to the wall
//  4. different tiles stack in order
//  5. equal tiles merge
//  6. equal tiles merge across a gap
//  7. a merge leaves no gap
//  8. tiles do not merge through another tile
//  9. the pair nearest the wall merges
//  10. a merged tile does not merge again
//  11. two pairs both merge
//  12. large tiles merge too
//  13. every line moves
//  14. the kata's board
//  15. any board
//
// A line is a column or a row, whichever the tiles move along. One line that
// works is enough up to step 12. The last step tries thousands of boards, the
// same ones every time, and shows a failure with as few tiles as it can.
func CheckMove[B ~[][]int](d game2048.Direction, move func(B) B) error {
	if err := checkArguments(d, move == nil); err != nil {
		return err
	}
	return mover{d, func(b board) board { return board(move(B(b))) }}.check()
}

// CheckMaxTile returns nil if maxTile finds the largest tile within a number of
// moves, as [game2048.MaxTile] does. Otherwise it reports the first step that fails.
//
// The boards are 4x4 at first, then squares of side 1 to 20. There are at most
// 5 moves, so a plain recursion is fast enough.
func CheckMaxTile[B ~[][]int](maxTile func(b B, moves int) int) error {
	if err := checkArguments(game2048.Down, maxTile == nil); err != nil {
		return err
	}
	return searcher(func(b board, moves int) int { return maxTile(B(b), moves) }).check()
}

// A Case is one row of a test table: a board of any shape, and what a move makes of it.
type Case struct {
	Name        string
	Board, Want [][]int
}

// CheckCases grades a test table for the move in direction d. It first reports
// the cases that are wrong themselves. Then it runs the cases against wrong
// solutions, one or more for each of steps 3 to 13 of [CheckMove], and reports the
// rules whose wrong solutions pass. It returns nil if the cases catch them all.
func CheckCases(d game2048.Direction, cases []Case) error {
	if err := checkArguments(d, false); err != nil {
		return err
	}
	if err := checkWants(d, cases); err != nil {
		return err
	}
	return grade(d, cases)
}

// InPlace adapts a move that changes its board and returns nothing. The function
// that it returns moves a copy, and leaves its argument alone.
func InPlace[B ~[][]int](move func(B)) func(B) B {
	if move == nil {
		return nil
	}
	return func(b B) B {
		moved := B(board(b).Clone())
		move(moved)
		return moved
	}
}

type board = game2048.Board

func checkArguments(d game2048.Direction, nilFunction bool) error {
	if _, err := d.MarshalText(); err != nil {
		return fmt.Errorf("kata: %w", err)
	}
	if nilFunction {
		return errors.New("kata: the function to check is nil")
	}
	return nil
}

// solve is the right move, for a board and a direction that are known to be valid.
func solve(b board, d game2048.Direction) board {
	return game2048.Rotate(game2048.MoveDown(game2048.Rotate(b, int(d))), -int(d))
}

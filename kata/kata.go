// Package kata checks your own solution to the 2048 kata, and your tests of it.
//
// Each check goes through the rules in an order that suits test-driven work, and
// returns a report on the first one that is broken, or nil:
//
//	func TestKata(t *testing.T) {
//		if err := kata.CheckMove(game2048.Down, MoveDown); err != nil {
//			t.Fatalf("\n%v", err)
//		}
//	}
//
// [Case.Check] and [MaxTileCase.Check] run one row of a table of your own, and
// [Dojo.Help] gives a hint while one is red. [Dojo.Next] says which test to write next.
// A clone of the repository has a starter that uses them, in its dojo folder, which
// "go get" does not download.
//
// [CheckMove] and [CheckMaxTile] take a function on [][]int, or on a type made from it, such as
// [game2048.Board]. [Case.Check], [MaxTileCase.Check] and [Dojo] take only functions on [][]int,
// so wrap any other:
//
//	func(b [][]int) [][]int { return MoveDown(b) }
//
// Your function gets a copy of each board and may change it. A panic, or a call
// that takes more than three seconds, is reported like a wrong result. Go cannot
// stop such a call, so it runs on until the program ends; nor can it recover from
// endless recursion, which ends the program with "stack overflow".
//
// The same call must give the same result. After a failure, [CheckMove], [CheckMaxTile]
// and the dojo repeat some calls, and the report says if one gives another result than before.
//
// Reports are for people, and their wording may change. Printed as above, one on a
// 4x4 board fits a screen of 80 columns, except for the case that it offers to paste.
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
// A line is a column or a row, whichever the tiles move along. Up to step 12 one
// line is graded: of those that move changes, the one that gets farthest. The last
// step tries thousands of boards with tiles from 2 to 2^20, the same ones every time,
// and takes tiles off a board that fails for as long as it still does.
//
// If your move has a largest tile, as when a cell is four bits, let the library answer
// for the boards that need a larger one. The example LargestTile shows how.
//
// To grade several solutions, run each in a process of its own: one can print, exit or hang.
func CheckMove[B ~[][]int](d game2048.Direction, move func(B) B) error {
	if err := checkArguments(d, move == nil); err != nil {
		return err
	}
	return checkMove(d, func(b [][]int) [][]int { return move(b) }, everyPosition).asError()
}

// CheckMaxTile returns nil if maxTile finds the largest tile within a number of
// moves, as [game2048.MaxTile] does. Otherwise it reports the first of these
// steps that fails:
//
//  1. with no move, the largest tile is the answer
//  2. a stuck board keeps its largest tile
//  3. a merge makes a larger tile
//  4. no more moves than allowed
//  5. each branch starts from the same board
//  6. a merged tile does not merge again
//  7. tiles do not merge through another tile
//  8. one move may follow another
//  9. every direction counts
//  10. the last move counts too
//  11. a direction may be repeated
//  12. a direction may be reversed
//  13. a board may be met again with more moves left
//  14. a move that merges nothing may be needed
//  15. the move that looks best may not be
//  16. a board may have any size
//  17. the sample of Baekjoon 12100
//  18. the answer may be as large as 32768
//  19. any board
//
// Every board is one that Baekjoon 12100 may give: a square of side 1 to 20, with
// tiles from 2 to 1024, and at least one tile. The steps up to 15 are 4x4. A puzzle
// that fails the last step is shrunk in side, tiles and moves. If the answers are like
// those of a search with a known fault, such as a wrong move, the report suggests that
// fault instead of the step's rule.
//
// An answer that is too small or too large can have many causes. So the report blames a rule
// only if it has evidence, such as a search that breaks the rule and gives your answers.
// Without evidence, it lists the common causes. If no 4x4 board has failed, it asks about the size.
//
// There are at most 5 moves, as in Baekjoon 12100, so a plain recursion is fast
// enough. That does not certify an answer to Baekjoon 12094: with 10 moves, a
// search that passes here may be too slow, or take a shortcut that fails only there.
//
// A program for Baekjoon 12100 always makes five moves. If you can, pass the number
// of moves in, since a short search is easier to follow. If you cannot, wrap it as the
// example FiveMoves does. The puzzles of five moves have every side from 1 to 20. A wrong
// move still fails, but the report may not say which move it is. So first check each move
// with [CheckMove], which tries only 4x4 boards.
func CheckMaxTile[B ~[][]int](maxTile func(b B, moves int) int) error {
	if maxTile == nil {
		return errNilFunction
	}
	t := searchTrial(func(b [][]int, moves int) int { return maxTile(b, moves) }, wrongMoves())
	found := t.diagnose(t.firstBroken(searchSteps()))
	if found == nil {
		return nil
	}
	found.doubtsTheMove = found.failure.wrongTile() && !found.cause.blamesTheMove()
	return found.asError()
}

// CheckCases grades a test table for the move in direction d. It first reports
// the cases that are wrong themselves. Then it runs the cases against wrong
// solutions, one or more for each of steps 2 to 13 of [CheckMove], and reports the
// rules whose wrong solutions pass. It returns nil if the cases catch them all,
// which four 4x4 boards can do.
func CheckCases(d game2048.Direction, cases []Case) error {
	if err := checkArguments(d, false); err != nil {
		return err
	}
	if wrong := wrongCases(d, cases); wrong != "" {
		return report{err: errors.New(wrong)}
	}
	if g := gradeCases(d, cases); !g.passes() {
		return report{err: errors.New(g.gaps())}
	}
	return nil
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

var errNilFunction = errors.New("kata: the function to check is nil")

func checkArguments(d game2048.Direction, nilFunction bool) error {
	if _, err := d.MarshalText(); err != nil {
		return fmt.Errorf("kata: %w", err)
	}
	if nilFunction {
		return errNilFunction
	}
	return nil
}

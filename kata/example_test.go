package kata_test

import (
	"fmt"
	"slices"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// This solution moves twice, so its new tiles merge again.
func ExampleCheckMove() {
	moveDown := func(b [][]int) [][]int {
		return game2048.MoveDown(game2048.MoveDown(b))
	}
	fmt.Println(kata.CheckMove(game2048.Down, moveDown))
	// Output:
	// step 10 of 15: a merged tile does not merge again
	//
	// board                 want (down)           got, [wrong]
	// |   |   |   |   |     |   |   |   |   |     |   |   |   |   |
	// | 4 |   |   |   |     |   |   |   |   |     |   |   |   |   |
	// | 2 |   |   |   |     | 4 |   |   |   |     |[ ]|   |   |   |
	// | 2 |   |   |   |     | 4 |   |   |   |     |[8]|   |   |   |
	//
	// Hint: A tile made in this move must wait for the next move to merge.
	//
	// Add this case to your table if it is new, then make it pass:
	// {Name: "a merged tile does not merge again", Board: [][]int{{0, 0, 0, 0}, {4, 0, 0, 0}, {2, 0, 0, 0}, {2, 0, 0, 0}}, Want: [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {4, 0, 0, 0}, {4, 0, 0, 0}}},
}

// This solution keeps a cell in four bits, so its largest tile is 32768.
// The library answers for the boards that need a larger one.
func ExampleCheckMove_largestTile() {
	moveDown := func(b [][]int) [][]int {
		moved := game2048.MoveDown(b)
		for _, row := range moved {
			for c := range row {
				row[c] = min(row[c], 32768)
			}
		}
		return moved
	}

	wrapped := func(b [][]int) [][]int {
		if want := game2048.MoveDown(b); slices.Max(slices.Concat(want...)) > 32768 {
			return want
		}
		return moveDown(b)
	}
	fmt.Println("passes alone:  ", kata.CheckMove(game2048.Down, moveDown) == nil)
	fmt.Println("passes wrapped:", kata.CheckMove(game2048.Down, wrapped) == nil)
	// Output:
	// passes alone:   false
	// passes wrapped: true
}

// This solution always stops after one move.
func ExampleCheckMaxTile() {
	maxTile := func(b [][]int, moves int) int {
		return game2048.MaxTile(b, min(moves, 1))
	}
	fmt.Println(kata.CheckMaxTile(maxTile))
	// Output:
	// step 8 of 19: one move may follow another
	//
	// board
	// |   |   |   |   |
	// | 4 |   |   |   |
	// | 2 |   |   |   |
	// | 2 | 2 | 4 |   |
	//
	// Within 3 moves: want 8, got 4.
	// A shortest way to 8: left, left.
	// Hint: After a move you face the same question, with a new board and
	// one move fewer.
	// A wrong move may be the cause instead: try kata.CheckMove.
	//
	// Add this case to your table if it is new, then make it pass:
	// {Name: "one move may follow another", Board: [][]int{{0, 0, 0, 0}, {4, 0, 0, 0}, {2, 0, 0, 0}, {2, 2, 4, 0}}, Moves: 3, Want: 8},
}

// This program for Baekjoon 12100 always makes five moves, and keeps its answer in a
// variable outside the search. It is right, so the check returns nil.
//
// The check never asks for more than five moves. So do not write "moves != 10" for
// Baekjoon 12094: your program would never be called, and the check would still return nil.
func ExampleCheckMaxTile_fiveMoves() {
	var best int
	var solve func(b game2048.Board, made int)
	solve = func(b game2048.Board, made int) {
		if made == 5 {
			best = max(best, slices.Max(slices.Concat(b...)))
			return
		}
		solve(game2048.MoveDown(b), made+1)
		solve(game2048.MoveRight(b), made+1)
		solve(game2048.MoveUp(b), made+1)
		solve(game2048.MoveLeft(b), made+1)
	}

	wrapped := func(b game2048.Board, moves int) int {
		if moves != 5 {
			return game2048.MaxTile(b, moves)
		}
		best = 0 // The judge starts a new process for each board, but the check does not.
		solve(b, 0)
		return best
	}
	fmt.Println(kata.CheckMaxTile(wrapped))
	// Output: <nil>
}

// The kata's own example is too weak to be the only test.
func ExampleCheckCases() {
	cases := []kata.Case{{
		Name:  "the kata's board",
		Board: [][]int{{0, 0, 8, 2}, {0, 2, 0, 2}, {2, 2, 4, 2}, {0, 2, 4, 2}},
		Want:  [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 2, 8, 4}, {2, 4, 8, 4}},
	}}
	fmt.Println(kata.CheckCases(game2048.Down, cases))
	// Output:
	// your cases catch 21 of 38 wrong solutions. These still pass:
	// - a tile at the wall stays: goes wrong when nothing can move
	// - a tile falls to the wall: slides a tile two cells at most (and 1
	//   more)
	// - different tiles stack in order: has no room for four tiles (and 2
	//   more)
	// - equal tiles merge: does not merge a pair above two tiles (and 1
	//   more)
	// - equal tiles merge across a gap: merges across one empty cell, but
	//   not two (and 1 more)
	// - a merge leaves no gap: lets one tile follow a merge, but not two
	// - tiles do not merge through another tile: merges any equal tiles in
	//   a column
	// - a merged tile does not merge again: merges a new tile with one
	//   below it
	// - two pairs both merge: of two different pairs, merges the bottom
	//   one
	// - large tiles merge too: makes no tile above 32768
	// - every line moves: merges nothing in the left column (and 1 more)
	// One board can catch several: give each column another rule.
}

// This solution returns nothing. It turns the board over instead of moving it.
func ExampleInPlace() {
	moveDown := func(b [][]int) { slices.Reverse(b) }
	fmt.Println(kata.CheckMove(game2048.Down, kata.InPlace(moveDown)))
	// Output:
	// step 2 of 15: a tile at the wall stays
	//
	// board                 want (down)           got, [wrong]
	// |   |   |   |   |     |   |   |   |   |     |[2]|   |   |   |
	// |   |   |   |   |     |   |   |   |   |     |   |   |   |   |
	// |   |   |   |   |     |   |   |   |   |     |   |   |   |   |
	// | 2 |   |   |   |     | 2 |   |   |   |     |[ ]|   |   |   |
	//
	// Hint: A tile that touches the wall has nowhere to go. Is it
	// overwritten, or moved toward another wall?
	//
	// Add this case to your table if it is new, then make it pass:
	// {Name: "a tile at the wall stays", Board: [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 0, 0, 0}}, Want: [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 0, 0, 0}}},
}

func ExampleColumn() {
	c := kata.Column("equal tiles merge", []int{2, 0, 2}, []int{0, 0, 4})
	fmt.Println("Board:", c.Board)
	fmt.Println("Want: ", c.Want)
	// Output:
	// Board: [[2 0 0] [0 0 0] [2 0 0]]
	// Want:  [[0 0 0] [0 0 0] [4 0 0]]
}

// In a test, print the error with t.Fatalf("\n%v", err). This solution moves nothing.
func ExampleCase_Check() {
	moveDown := func(b [][]int) [][]int { return b }
	c := kata.Column("a tile falls", []int{2, 0, 0}, []int{0, 0, 2})
	fmt.Println(c.Check(game2048.Down, moveDown))
	// Output:
	// board             want (down)       got, [wrong]
	// | 2 |   |   |     |   |   |   |     |[2]|   |   |
	// |   |   |   |     |   |   |   |     |   |   |   |
	// |   |   |   |     | 2 |   |   |     |[ ]|   |   |
	//
	// Hint: The board came back as it was.
}

// This solution makes no move.
func ExampleMaxTileCase_Check() {
	maxTile := func(b [][]int, _ int) int { return slices.Max(slices.Concat(b...)) }
	c := kata.MaxTileCase{Name: "a merge", Board: [][]int{{4, 4}, {0, 2}}, Moves: 1, Want: 8}
	fmt.Println(c.Check(maxTile))
	// Output:
	// board
	// | 4 | 4 |
	// |   | 2 |
	//
	// Within 1 move: want 8, got 4.
	// A shortest way to 8: left.
}

// This learner's case is red, since their solution moves twice. They have asked for a hint.
func ExampleDojo_Help() {
	moveDown := func(b [][]int) [][]int { return game2048.MoveDown(game2048.MoveDown(b)) }
	c := kata.Column("a new tile waits", []int{0, 4, 2, 2}, []int{0, 0, 4, 4})
	red := c.Check(game2048.Down, moveDown)
	fmt.Println(red)
	fmt.Println(kata.Dojo{MoveDown: moveDown, Hint: true}.Help(red))
	// Output:
	// board                 want (down)           got, [wrong]
	// |   |   |   |   |     |   |   |   |   |     |   |   |   |   |
	// | 4 |   |   |   |     |   |   |   |   |     |   |   |   |   |
	// | 2 |   |   |   |     | 4 |   |   |   |     |[ ]|   |   |   |
	// | 2 |   |   |   |     | 4 |   |   |   |     |[8]|   |   |   |
	// step 10 of 15: a merged tile does not merge again
	// Hint: A tile made in this move must wait for the next move to merge.
}

// This learner has written the least code that keeps a tile at the wall.
func ExampleDojo_Next() {
	dojo := kata.Dojo{MoveDown: func(b [][]int) [][]int { return b }}
	advice, done := dojo.Next()
	fmt.Println(advice)
	fmt.Println("done:", done)
	// Output:
	// Round 1 of 4: MoveDown passes steps 1 and 2 in the left column.
	// In the next step, it passes 0 of the 5 boards.
	// Tidy up, then write a case in downCases for
	// step 3 of 15: a tile falls to the wall
	// Stuck? Run go test -hint
	// done: false
}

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

// This solution always stops after one move.
func ExampleCheckMaxTile() {
	maxTile := func(b [][]int, moves int) int {
		return game2048.MaxTile(b, min(moves, 1))
	}
	fmt.Println(kata.CheckMaxTile(maxTile))
	// Output:
	// step 6 of 15: one move may follow another
	//
	// board
	// |   |   |   |   |
	// | 4 |   |   |   |
	// | 2 |   |   |   |
	// | 2 | 2 | 4 |   |
	//
	// Within 3 moves: want 8 (by left, left), got 4.
	// Hint: After a move you face the same question, with a new board and one move fewer.
	//
	// Add this case to your table if it is new, then make it pass:
	// {Name: "one move may follow another", Board: [][]int{{0, 0, 0, 0}, {4, 0, 0, 0}, {2, 0, 0, 0}, {2, 2, 4, 0}}, Moves: 3, Want: 8},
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
	// your cases catch 9 of 14 wrong solutions
	//
	// For each of these rules, a solution that breaks it passes every case:
	// - a tile falls to the wall (the solution slides one cell at most)
	// - different tiles stack in order (the solution puts the largest tile at the wall)
	// - equal tiles merge across a gap (the solution merges before it slides)
	// - tiles do not merge through another tile (the solution merges any two equal tiles)
	// - large tiles merge too (the solution makes no tile above 32768)
	//
	// Add a case that the first of those solutions would get wrong.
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
	// Hint: A tile that touches the wall has nowhere to go.
	//
	// Add this case to your table if it is new, then make it pass:
	// {Name: "a tile at the wall stays", Board: [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 0, 0, 0}}, Want: [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {2, 0, 0, 0}}},
}

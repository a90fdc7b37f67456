package game2048_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/game2048/game2048"
)

func Example() {
	board := game2048.Board{
		{2, 2, 2},
		{2, 4, 4},
		{8, 4, 8},
	}
	fmt.Println(game2048.MoveDown(board))

	result, err := game2048.Search(context.Background(), board, 5)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("within 5 moves:", result.Tile, "by", result.Moves)
	// Output:
	// |   |   | 2 |
	// | 4 | 2 | 4 |
	// | 8 | 8 | 8 |
	// within 5 moves: 32 by [right up right right up]
}

// The package adds no tiles, so a game puts one on an empty cell after every
// move that changed the board.
func Example_gameLoop() {
	random := rand.New(rand.NewPCG(20, 48))
	addTile := func(b game2048.Board) {
		for {
			r, c := random.IntN(len(b)), random.IntN(len(b[0]))
			if b[r][c] == 0 {
				b[r][c] = 2
				return
			}
		}
	}

	board := game2048.Board{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}
	addTile(board)
	total := 0
	for turn := 0; board.CanMove(); turn++ {
		direction := game2048.Direction(turn % 4) // a player would choose here
		score, changed, err := game2048.MoveInPlace(board, direction)
		if err != nil {
			log.Fatal(err)
		}
		if changed {
			total += score
			addTile(board)
		}
	}
	fmt.Println(board)
	fmt.Println("game over, score", total)
	// Output:
	// |  4 |  8 | 2 |
	// | 32 | 16 | 8 |
	// |  2 |  4 | 2 |
	// game over, score 216
}

// The kata's board. The examples of MergeColumn take its columns one by one.
func ExampleMoveDown() {
	board := game2048.Board{
		{0, 0, 8, 2},
		{0, 2, 0, 2},
		{2, 2, 4, 2},
		{0, 2, 4, 2},
	}
	fmt.Println(game2048.MoveDown(board))
	// Output:
	// |   |   |   |   |
	// |   |   |   |   |
	// |   | 2 | 8 | 4 |
	// | 2 | 4 | 8 | 4 |
}

// Equal tiles merge across a gap, but not through another tile.
func ExampleMergeColumn() {
	fmt.Println(game2048.MergeColumn([]int{2, 0, 0, 2}))
	fmt.Println(game2048.MergeColumn([]int{2, 4, 2, 0}))
	// Output:
	// [0 0 0 4] 4
	// [0 2 4 2] 0
}

// The kata's first column: a tile falls to the wall, which scores nothing.
func ExampleMergeColumn_column1() {
	fmt.Println(game2048.MergeColumn([]int{0, 0, 2, 0}))
	// Output: [0 0 0 2] 0
}

// The kata's second column: of three equal tiles, the lowest two merge.
func ExampleMergeColumn_column2() {
	fmt.Println(game2048.MergeColumn([]int{0, 2, 2, 2}))
	// Output: [0 0 2 4] 4
}

// The kata's third column: the new 8 does not merge with the old one.
func ExampleMergeColumn_column3() {
	fmt.Println(game2048.MergeColumn([]int{8, 0, 4, 4}))
	// Output: [0 0 8 8] 8
}

// The kata's fourth column: two pairs merge at once, and both score.
func ExampleMergeColumn_column4() {
	fmt.Println(game2048.MergeColumn([]int{2, 2, 2, 2}))
	// Output: [0 0 4 4] 8
}

func ExampleMoveRight() {
	fmt.Println(game2048.MoveRight(game2048.Board{
		{2, 2, 2, 0},
		{4, 0, 0, 4},
	}))
	// Output:
	// |   |   | 2 | 4 |
	// |   |   |   | 8 |
}

func ExampleMoveLeft() {
	fmt.Println(game2048.MoveLeft(game2048.Board{
		{0, 2, 2, 2},
		{4, 0, 0, 4},
	}))
	// Output:
	// | 4 | 2 |   |   |
	// | 8 |   |   |   |
}

func ExampleMoveUp() {
	fmt.Println(game2048.MoveUp(game2048.Board{
		{2, 0},
		{2, 0},
		{2, 8},
	}))
	// Output:
	// | 4 | 8 |
	// | 2 |   |
	// |   |   |
}

func ExampleMove() {
	board := game2048.Board{
		{2, 2, 4, 4},
		{0, 8, 0, 2},
	}
	next, score, err := game2048.Move(board, game2048.Left)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(next)
	fmt.Println("score:", score)
	// Output:
	// | 4 | 8 |   |   |
	// | 8 | 2 |   |   |
	// score: 12
}

// MoveInPlace makes no garbage, which suits a program that plays many games.
func ExampleMoveInPlace() {
	board := game2048.Board{{2, 2, 0, 8}}
	for range 2 {
		score, changed, err := game2048.MoveInPlace(board, game2048.Left)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(board, "score:", score, "changed:", changed)
	}
	// Output:
	// | 4 | 8 |   |   | score: 4 changed: true
	// | 4 | 8 |   |   | score: 0 changed: false
}

// To try many moves from one board, copy its rows into a board that you use again.
// That allocates nothing, while a Clone for each move is slower than Move.
func ExampleMoveInPlace_reusedBoard() {
	board := game2048.Board{{2, 2}, {4, 0}}
	scratch := board.Clone() // once
	for _, d := range []game2048.Direction{game2048.Down, game2048.Left} {
		for r, row := range board {
			copy(scratch[r], row)
		}
		score, _, err := game2048.MoveInPlace(scratch, d)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(d, score)
	}
	// Output:
	// down 0
	// left 4
}

// One clockwise turn brings the right wall to the bottom. So a move right is:
// turn, move down, turn back.
func ExampleRotate() {
	board := game2048.Board{
		{2, 2, 0},
		{8, 0, 4},
	}
	turned := game2048.Rotate(board, 1)
	moved := game2048.MoveDown(turned)
	fmt.Printf("turned:\n%v\n", turned)
	fmt.Printf("moved down:\n%v\n", moved)
	fmt.Printf("turned back:\n%v\n", game2048.Rotate(moved, -1))
	// Output:
	// turned:
	// | 8 | 2 |
	// |   | 2 |
	// | 4 |   |
	// moved down:
	// |   |   |
	// | 8 |   |
	// | 4 | 4 |
	// turned back:
	// |   |   | 4 |
	// |   | 8 | 4 |
}

// The directions matter. Up and down both make a 4 of the left column, but only
// down puts it beside the other 4.
func ExampleMaxTile() {
	board := game2048.Board{
		{2, 2},
		{2, 0},
		{2, 4},
	}
	fmt.Printf("up, then left:\n%v\n", game2048.MoveLeft(game2048.MoveUp(board)))
	fmt.Printf("down, then left:\n%v\n", game2048.MoveLeft(game2048.MoveDown(board)))
	fmt.Println("largest tile within 2 moves:", game2048.MaxTile(board, 2))
	// Output:
	// up, then left:
	// | 4 | 2 |
	// | 2 | 4 |
	// |   |   |
	// down, then left:
	// |   |   |
	// | 4 |   |
	// | 8 |   |
	// largest tile within 2 moves: 8
}

// MaxTile gives the answer of this recursion, which tries every sequence. It
// is faster because it skips the branches that cannot win.
func ExampleMaxTile_plainSearch() {
	var maxTile func(b game2048.Board, moves int) int
	maxTile = func(b game2048.Board, moves int) int {
		if moves == 0 {
			return slices.Max(slices.Concat(b...))
		}
		return max(
			maxTile(game2048.MoveDown(b), moves-1),
			maxTile(game2048.MoveRight(b), moves-1),
			maxTile(game2048.MoveUp(b), moves-1),
			maxTile(game2048.MoveLeft(b), moves-1),
		)
	}

	board := game2048.Board{{2, 2, 2}, {4, 4, 4}, {8, 8, 8}} // the sample of Baekjoon 12100
	fmt.Println("plain search:", maxTile(board, 5))
	fmt.Println("MaxTile:", game2048.MaxTile(board, 5))
	// Output:
	// plain search: 16
	// MaxTile: 16
}

// No search could try every sequence of 1,000 moves. But these tiles add up to
// less than 8192, so once a way to 4096 is found, that is the exact answer.
func ExampleMaxTileContext() {
	board := make(game2048.Board, 20)
	for r := range board {
		for c := range 20 {
			board[r] = append(board[r], 2<<((r*r+r*c+c)%6))
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
	defer cancel()

	tile, err := game2048.MaxTileContext(ctx, board, 1000)
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Println("out of time; the best so far:")
	} else if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tile)

	_, err = game2048.MaxTileContext(ctx, board, 1001)
	fmt.Println(err)
	// Output:
	// 4096
	// cannot search 1001 moves: the limit is 0 to 1,000
}

// Three moves on the kata's board can make a 16, and two are enough.
func ExampleSearch() {
	board := game2048.Board{{0, 0, 8, 2}, {0, 2, 0, 2}, {2, 2, 4, 2}, {0, 2, 4, 2}}
	result, err := game2048.Search(context.Background(), board, 3)
	fmt.Println(result.Tile, result.Moves, err)
	// Output: 16 [up up] <nil>
}

// A search can take very long, so give it a time limit.
func ExampleSearch_timeLimit() {
	board := game2048.Board{
		{2, 2, 8},
		{4, 0, 0},
		{8, 4, 0},
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	result, err := game2048.Search(ctx, board, 10)
	if errors.Is(err, context.DeadlineExceeded) {
		fmt.Println("out of time; the best so far:")
	} else if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Tile, "by", result.Moves) // one of the shortest ways

	for _, direction := range result.Moves {
		board, _, _ = game2048.Move(board, direction)
	}
	fmt.Println(board)
	// Output:
	// 16 by [left up left]
	// | 16 |   |   |
	// |  8 | 4 |   |
	// |    |   |   |
}

// The moves of a Result are the fewest for its own tile, but they may reach a
// smaller tile late. For the fewest moves to a given tile, allow one more each time.
func ExampleSearch_fewestMoves() {
	board := game2048.Board{
		{2, 2, 8},
		{4, 0, 0},
		{8, 4, 0},
	}
	const tile, mostMoves = 16, 10
	for moves := range mostMoves + 1 {
		result, err := game2048.Search(context.Background(), board, moves)
		if err != nil {
			log.Fatal(err)
		}
		if result.Tile >= tile {
			fmt.Println(tile, "takes", moves, "moves:", result.Moves)
			break
		}
	}
	// Output: 16 takes 3 moves: [left up left]
}

func ExampleParse() {
	for _, text := range []string{
		"2\n0 2\n16 4",           // rows, with the size above them
		"|    | 2 |\n| 16 | 4 |", // a table
		",2\n16,4",               // CSV
		"[[0, 2], [16, 4]]",      // JSON
		"0 2\n16 5",              // a mistake
	} {
		board, err := game2048.Parse(text)
		fmt.Println([][]int(board), err)
	}
	// Output:
	// [[0 2] [16 4]] <nil>
	// [[0 2] [16 4]] <nil>
	// [[0 2] [16 4]] <nil>
	// [[0 2] [16 4]] <nil>
	// [] invalid board: line 2: 5 is not 0 or a power of two
}

func ExampleBoard_Validate() {
	fmt.Println(game2048.Board{{2, 0}, {0, 4}}.Validate())
	fmt.Println(game2048.Board{{2, 0}, {4}}.Validate())

	err := game2048.Board{{2, 3}}.Validate()
	fmt.Println(err)
	fmt.Println(errors.Is(err, game2048.ErrInvalidBoard))
	// Output:
	// <nil>
	// invalid board: row 1 has 1 cell, but row 0 has 2
	// invalid board: row 0, column 1: 3 is not 0 or a power of two
	// true
}

func ExampleBoard_Clone() {
	board := game2048.Board{{2, 0}}
	clone := board.Clone()
	clone[0][1] = 4
	fmt.Println(board)
	fmt.Println(clone)
	// Output:
	// | 2 |   |
	// | 2 | 4 |
}

// Equal tells whether a move changed anything.
func ExampleBoard_Equal() {
	board := game2048.Board{{2, 4, 0}}
	fmt.Println(board.Equal(game2048.MoveLeft(board)))
	fmt.Println(board.Equal(game2048.MoveRight(board)))
	// Output:
	// true
	// false
}

func ExampleBoard_CanMove() {
	fmt.Println(game2048.Board{{2, 4}, {4, 0}}.CanMove()) // a tile can slide
	fmt.Println(game2048.Board{{2, 4}, {2, 8}}.CanMove()) // two can merge
	fmt.Println(game2048.Board{{2, 4}, {4, 2}}.CanMove()) // stuck
	fmt.Println(game2048.Board{{0, 0}, {0, 0}}.CanMove()) // nothing to move
	// Output:
	// true
	// true
	// false
	// false
}

func ExampleBoard_String() {
	fmt.Println(game2048.Board{{2, 0, 1024}, {16, 0, 8}}.String())
	// Output:
	// |  2 |   | 1024 |
	// | 16 |   |    8 |
}

// The zero Direction is Down, so only a pointer shows that a field was missing.
func ExampleDirection_optional() {
	var request struct {
		Plain    game2048.Direction
		Optional *game2048.Direction
	}
	if err := json.Unmarshal([]byte(`{}`), &request); err != nil {
		log.Fatal(err)
	}
	fmt.Println(request.Plain, request.Optional)
	// Output: down <nil>
}

func ExampleDirection_String() {
	fmt.Println(game2048.Down, game2048.Right, game2048.Up, game2048.Left)
	fmt.Println(game2048.Direction(7).String())
	// Output:
	// down right up left
	// Direction(7)
}

func ExampleDirection_MarshalText() {
	text, err := json.Marshal([]game2048.Direction{game2048.Left, game2048.Up})
	fmt.Println(string(text), err)
	// Output: ["left","up"] <nil>
}

func ExampleDirection_UnmarshalText() {
	var direction game2048.Direction
	err := direction.UnmarshalText([]byte("LEFT"))
	fmt.Println(direction, err)
	fmt.Println(direction.UnmarshalText([]byte("west")))
	// Output:
	// left <nil>
	// unknown direction "west": want down, right, up or left
}

package dojo

// These are your tests. Add to the tables, or write tests of your own in any _test.go file.
// When a case is red, brackets mark the cells that you got wrong, and "go test -hint" helps.
// When all are green, only plain "go test" in this folder shows the next step.

import (
	"testing"

	_ "github.com/stretchr/testify/require" // keeps testify in go.mod, for tests of your own

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// kata.Column takes a name, the left column of a board, and that column after
// the move. The top cell comes first, so tiles fall toward the end of the list.
//
// A case can also give whole boards, top row first:
//
//	{
//		Name:  "...",
//		Board: [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}},
//		Want:  [][]int{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}},
//	},
var downCases = []kata.Case{
	kata.Column("an empty board stays empty", []int{0, 0, 0, 0}, []int{0, 0, 0, 0}),
	// Your next case goes here.
}

// Round 3. These cases give whole boards, since kata.Column is for moves down.

var rightCases = []kata.Case{
	// {Name: "...", Board: [][]int{...}, Want: [][]int{...}},
}

var upCases = []kata.Case{
	// {Name: "...", Board: [][]int{...}, Want: [][]int{...}},
}

var leftCases = []kata.Case{
	// {Name: "...", Board: [][]int{...}, Want: [][]int{...}},
}

// Round 4. Want is the largest tile after at most that many moves.

var maxTileCases = []kata.MaxTileCase{
	// {Name: "...", Board: [][]int{...}, Moves: 0, Want: 0},
}

func TestMoveDown(t *testing.T)  { runCases(t, downCases, game2048.Down, MoveDown) }
func TestMoveRight(t *testing.T) { runCases(t, rightCases, game2048.Right, MoveRight) }
func TestMoveUp(t *testing.T)    { runCases(t, upCases, game2048.Up, MoveUp) }
func TestMoveLeft(t *testing.T)  { runCases(t, leftCases, game2048.Left, MoveLeft) }

func TestMaxTile(t *testing.T) {
	for _, c := range maxTileCases {
		runCase(t, c.Name, func() error { return c.Check(MaxTile) })
	}
}

func runCases(t *testing.T, cases []kata.Case, d game2048.Direction, move func([][]int) [][]int) {
	t.Helper()
	for _, c := range cases {
		runCase(t, c.Name, func() error { return c.Check(d, move) })
	}
}

// One red case fills the screen, so the cases after it wait, in every table.
var redCase error

func runCase(t *testing.T, name string, check func() error) {
	t.Helper()
	t.Run(name, func(t *testing.T) {
		if redCase != nil {
			t.Skip("an earlier case is red")
		}
		if err := check(); err != nil {
			redCase = err
			t.Fatalf("\n%v", err)
		}
	})
}

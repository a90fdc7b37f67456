package kata_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

func TestColumnMakesASquareBoard(t *testing.T) {
	assert.Equal(t, kata.Case{Name: "n", Board: [][]int{{2, 0}, {0, 0}}, Want: [][]int{{0, 0}, {2, 0}}},
		kata.Column("n", []int{2, 0}, []int{0, 2}))
}

func TestACaseCallsItsFunctionOnceOnACopy(t *testing.T) {
	c, calls := kata.Column("", []int{2, 0}, []int{0, 2}), 0
	spoil := func(b [][]int) [][]int { calls++; b[0][0] = 64; return b }
	require.Error(t, c.Check(game2048.Down, spoil))
	search := kata.MaxTileCase{Board: c.Board, Moves: 1, Want: 2}
	require.Error(t, search.Check(func(b [][]int, _ int) int { return spoil(b)[0][0] }))
	assert.Equal(t, 2, calls)
	assert.Equal(t, 2, c.Board[0][0])
}

func TestARedCaseNamesItsCause(t *testing.T) {
	t.Parallel()
	falls := kata.Column("", []int{0, 2, 0, 0}, []int{0, 0, 0, 2})
	sideways := kata.Case{Board: [][]int{{2, 2, 0}, {0, 4, 0}}, Want: [][]int{{0, 0, 4}, {0, 0, 4}}}
	fromTheWall := kata.Case{Board: [][]int{{2, 0}, {0, 0}}, Want: [][]int{{0, 2}, {0, 0}}}
	notTurnedBack := func(b [][]int) [][]int { return game2048.MoveDown(game2048.Rotate(b, 1)) }
	for _, c := range []struct {
		want string
		kata.Case
		d    Direction
		move func([][]int) [][]int
	}{
		{"|[2]|", falls, game2048.Down, unchanged},
		{"Hint: The board came back as it was.", falls, game2048.Down, unchanged},
		{"a correct move up, not down.", falls, game2048.Down, moveUp},
		{"a correct move left, not right", sideways, game2048.Right, moveLeft},
		{"Hint: The board came back as it was.", fromTheWall, game2048.Right, moveLeft},
		{"is rotated", sideways, game2048.Right, notTurnedBack},
		{"returned nil", falls, game2048.Down, func([][]int) [][]int { return nil }},
		{"panicked at case_test.go:", falls, game2048.Down, func(b [][]int) [][]int { return [][]int{b[4]} }},
		{"This board is 2x2", fromTheWall, game2048.Right, func(b [][]int) [][]int { return [][]int{b[3]} }},
		{"2x3. Did you mean to write a square one?", sideways, game2048.Right,
			func(b [][]int) [][]int { return [][]int{b[2]} }},
		{"Two rows of the result are the same slice.", falls, game2048.Down, plain(oneRowForAll)},
		{"has a wrong Want Board", kata.Column("", []int{2, 0}, []int{0, 4}), game2048.Down, moveDown},
		{"the top cell, comes first", kata.Column("", []int{0, 2}, []int{2, 0}), game2048.Down, moveDown},
		{"Want has 2 rows, and Board has 1.", kata.Column("", []int{2}, []int{0, 2}), game2048.Down, moveDown},
		{"Want has 0 rows, and Board has 1.", kata.Case{Board: [][]int{{2}}}, game2048.Down, moveDown},
		{"has an invalid board", kata.Column("", nil, nil), game2048.Down, moveDown},
		{"Is the case from kata.Column", falls, game2048.Right, moveRight},
	} {
		assertSays(t, c.Check(c.d, c.move), c.want)
	}
}

func TestACaseHearsOfOneWrongTurnOnly(t *testing.T) {
	hintOn := func(b Board, d Direction, move func([][]int) [][]int) string {
		err := kata.Case{Board: b, Want: moved(b, d)}.Check(d, move)
		require.Error(t, err)
		_, hint, _ := strings.Cut(unwrapped(err.Error()), "Hint: ")
		return hint
	}
	const down = "On this board, that is a correct move down, not right. " + doesTheTurnDoAnything
	assert.Equal(t, down, hintOn(otherBoards[0], game2048.Right, moveDown))
	assert.Equal(t, down+" A board with more tiles may show another wrong turn.",
		hintOn(leftColumn(2, 0, 0, 0), game2048.Right, moveDown))
	assert.Equal(t, "On this board, that is a correct move left, not right.",
		hintOn(otherBoards[0], game2048.Right, moveLeft))
}

func TestEachKindOfFailureGetsItsOwnHint(t *testing.T) {
	small, usual := leftColumn(2, 0), leftColumn(2, 0, 0, 0)
	for _, c := range []struct {
		want  string
		board Board
		move  mover
	}{
		{"Hint: Follow this board by hand", usual, func(Board) Board { panic("to do") }},
		{"Hint: The result is a board of the same shape", small, func(Board) Board { return nil }},
		{"Hint: The result is a board of the same shape", small, func(b Board) Board { return b[1:] }},
		{"Hint: The board came back as it was.", Board{{2}, {0}, {0}, {0}}, Board.Clone},
		{"Hint: Does it call runtime.Goexit", small, func(b Board) Board { runtime.Goexit(); return b }},
		{"does your code assume 4x4?", small, func(Board) Board { return emptyBoard() }},
	} {
		err := kata.Case{Board: c.board, Want: game2048.MoveDown(c.board)}.Check(game2048.Down, plain(c.move))
		assertSays(t, err, c.want)
	}
}

func TestARedMaxTileCaseNamesItsCause(t *testing.T) {
	pair := [][]int{{2, 2}}
	for want, err := range map[string]error{
		"wrong Want":        kata.MaxTileCase{Board: pair, Moves: 1, Want: 8}.Check(maxTile),
		"the answer is 4,":  kata.MaxTileCase{Board: pair, Moves: 1, Want: 2}.Check(maxTile),
		"invalid board":     kata.MaxTileCase{}.Check(maxTile),
		"cannot search -1":  kata.MaxTileCase{Board: pair, Moves: -1}.Check(maxTile),
		"want 2, got 0.":    kata.MaxTileCase{Board: pair, Want: 2}.Check(func([][]int, int) int { return 0 }),
		"between calls":     kata.MaxTileCase{Board: pair, Want: 2}.Check(func([][]int, int) int { return 64 }),
		"a move too many":   kata.MaxTileCase{Board: pair, Want: 2}.Check(func([][]int, int) int { return 4 }),
		"panicked at case_": kata.MaxTileCase{Board: pair, Want: 2}.Check(func([][]int, int) int { panic("to do") }),
	} {
		assertSays(t, err, want)
	}
}

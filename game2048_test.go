package game2048_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
)

type Board = game2048.Board

func TestMoveTheKatasBoard(t *testing.T) {
	board := Board{
		{0, 0, 8, 2},
		{0, 2, 0, 2},
		{2, 2, 4, 2},
		{0, 2, 4, 2},
	}
	tests := []struct {
		name string
		move func(Board) Board
		want Board
	}{
		{"down", game2048.MoveDown, Board{
			{0, 0, 0, 0},
			{0, 0, 0, 0},
			{0, 2, 8, 4},
			{2, 4, 8, 4},
		}},
		{"right", game2048.MoveRight, Board{
			{0, 0, 8, 2},
			{0, 0, 0, 4},
			{0, 4, 4, 2},
			{0, 2, 4, 2},
		}},
		{"up", game2048.MoveUp, Board{
			{2, 4, 8, 4},
			{0, 2, 8, 4},
			{0, 0, 0, 0},
			{0, 0, 0, 0},
		}},
		{"left", game2048.MoveLeft, Board{
			{8, 2, 0, 0},
			{4, 0, 0, 0},
			{4, 4, 2, 0},
			{2, 4, 2, 0},
		}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			// Strings, because testify's diff of them shows the rows.
			assert.Equal(t, tt.want.String(), tt.move(board).String())
		})
	}
}

func TestRotate(t *testing.T) {
	board := Board{{2, 4, 8}, {16, 32, 64}}
	tests := []struct {
		turns int
		want  Board
	}{
		{0, board},
		{1, Board{{16, 2}, {32, 4}, {64, 8}}},
		{2, Board{{64, 32, 16}, {8, 4, 2}}},
		{-1, Board{{8, 64}, {4, 32}, {2, 16}}},
	}
	for _, tt := range tests {
		assert.Equal(t, tt.want, game2048.Rotate(board, tt.turns), "%d turns", tt.turns)
	}
}

// The rest of this file tests what importers rely on. The kata needs none of it.

var shortForms = map[game2048.Direction]func(Board) Board{
	game2048.Down:  game2048.MoveDown,
	game2048.Right: game2048.MoveRight,
	game2048.Up:    game2048.MoveUp,
	game2048.Left:  game2048.MoveLeft,
}

func TestResultsShareNoMemory(t *testing.T) {
	copies := []func(Board) Board{
		Board.Clone,
		func(b Board) Board { return game2048.Rotate(b, 0) },
		func(b Board) Board { b, _, _ = game2048.Move(b, game2048.Up); return b },
	}
	for _, f := range slices.AppendSeq(copies, maps.Values(shortForms)) {
		stuck := Board{{2, 4}, {8, 16}}
		got := f(stuck)
		got[0][0] = 64
		got[0] = append(got[0], 64)
		assert.Equal(t, Board{{2, 4}, {8, 16}}, stuck)
		assert.Equal(t, Board{{64, 4, 64}, {8, 16}}, got)

		usual := Board{{2, 4, 2, 4}, {4, 2, 4, 2}, {2, 4, 2, 4}, {4, 2, 4, 2}} // 4x4 takes another path
		got = f(usual)
		got[0][0] = 64
		got[0] = append(got[0], 64)
		assert.Equal(t, []int{2, 4, 2, 4}, usual[0])
		assert.Equal(t, usual[1:], got[1:])
	}
}

// allocations rounds down the mean of many runs, so what the runtime itself allocates is lost.
func allocations(f func()) float64 { return testing.AllocsPerRun(50, f) }

func TestMovesAllocateAtMostEightTimes(t *testing.T) {
	b := boardtest.Random(rand.New(rand.NewPCG(1, 1)), 50, 40, 4, 0.8)
	for d, shortForm := range shortForms {
		assert.LessOrEqual(t, allocations(func() { shortForm(b) }), 8.0, d)
		assert.LessOrEqual(t, allocations(func() { _, _, _ = game2048.Move(b, d) }), 8.0, d)
	}
}

func TestMoveInPlaceAndCanMoveAllocateNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, b := range []Board{boardtest.Random(r, 4, 4, 4, 0.8), boardtest.Random(r, 64, 100, 4, 0.8)} {
		for d := range shortForms {
			assert.Zero(t, allocations(func() { _, _, _ = game2048.MoveInPlace(b, d); b.CanMove() }), d)
		}
	}
}

func TestMoveInPlaceRefusesRowsThatShareMemory(t *testing.T) {
	row, flat := []int{2, 0, 0, 4}, []int{2, 0, 0, 4, 2, 2, 0, 8}
	tall := Board(boardtest.Random(rand.New(rand.NewPCG(1, 1)), 1000, 4, 4, 0.8))
	tall[998] = tall[7]
	for want, b := range map[string]Board{
		"rows 0 and 1":   slices.Repeat(Board{row}, 4),
		"rows 1 and 3":   {flat[:4], row, flat[4:], row},
		"rows 7 and 998": tall,
		"rows 0 and 2":   {flat[3:7], row, flat[:4]},
	} {
		for d, shortForm := range shortForms {
			before := b.Clone()
			_, _, err := game2048.MoveInPlace(b, d)
			require.ErrorIs(t, err, game2048.ErrInvalidBoard)
			require.ErrorContains(t, err, want+" share memory")
			assert.Equal(t, before, b)

			next, _, err := game2048.Move(b, d)
			require.NoError(t, err)
			assert.Equal(t, shortForm(before), next)
		}
	}

	_, _, err := game2048.MoveInPlace(Board{flat[4:], flat[:4]}, game2048.Up)
	require.NoError(t, err)
	assert.Equal(t, []int{0, 0, 0, 4, 4, 2, 0, 8}, flat, "rows that are cut from one array")
}

func TestInvalidBoards(t *testing.T) {
	const half = math.MaxInt/2 + 1
	tests := []struct {
		name  string
		board Board
		want  string
	}{
		{"nil", nil, "it is empty: a board needs at least one cell"},
		{"no columns", Board{{}, {}}, "it is empty: a board needs at least one cell"},
		{"short row", Board{{2, 2}, {2}}, "row 1 has 1 cell, but row 0 has 2"},
		{"long row", Board{{}, {2, 2}}, "row 1 has 2 cells, but row 0 has 0"},
		{"no power of two", Board{{2, 6}}, "row 0, column 1: 6 is not 0 or a power of two"},
		{"negative", Board{{2}, {-2}}, "row 1, column 0: -2 is not 0 or a power of two"},
		{"one bit, but negative", Board{{math.MinInt}},
			fmt.Sprintf("row 0, column 0: %d is not 0 or a power of two", math.MinInt)},
		{"overflow", Board{{half, half}},
			fmt.Sprintf("row 0, column 1: %d takes the sum of the tiles past the largest int", half)},
		{"overflow by many", Board{slices.Repeat([]int{half / 8}, 16)},
			fmt.Sprintf("row 0, column 15: %d takes the sum of the tiles past the largest int", half/8)},
		{"4x4 with a short last row", Board{{2, 2, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0}},
			"row 3 has 3 cells, but row 0 has 4"},
		{"4x4 that overflows", slices.Repeat(Board{{half / 8, half / 8, half / 8, half / 8}}, 4),
			fmt.Sprintf("row 3, column 3: %d takes the sum of the tiles past the largest int", half/8)},
		{"a fault after tiles that could move", Board{{0, 2}, {2, 2}, {2, 3}},
			"row 2, column 1: 3 is not 0 or a power of two"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			b, want := tt.board, "invalid board: "+tt.want
			_, _, moveErr := game2048.Move(b, game2048.Up)
			_, searchErr := game2048.Search(t.Context(), b, 1)
			_, tileErr := game2048.MaxTileContext(t.Context(), b, 1)
			inPlace := b.Clone()
			_, _, inPlaceErr := game2048.MoveInPlace(inPlace, game2048.Up)
			assert.Equal(t, b, inPlace, "a refused move changes nothing")
			for _, err := range []error{b.Validate(), moveErr, inPlaceErr, searchErr, tileErr} {
				require.ErrorIs(t, err, game2048.ErrInvalidBoard)
				require.EqualError(t, err, want)
			}
			for _, shortForm := range shortForms {
				assert.PanicsWithError(t, want, func() { shortForm(b) })
			}
			assert.PanicsWithError(t, want, func() { game2048.Rotate(b, 1) })
			assert.PanicsWithError(t, want, func() { game2048.MaxTile(b, 1) })
			assert.PanicsWithError(t, want, func() { b.CanMove() })
			assert.True(t, b.Equal(b.Clone()))
			assert.Equal(t, b.String(), b.Clone().String())
		})
	}
}

func TestUnknownDirections(t *testing.T) {
	for _, d := range []game2048.Direction{-1, 4} {
		want := fmt.Sprintf("unknown direction %d: want Down, Right, Up or Left", int(d))
		_, _, err := game2048.Move(Board{{2}}, d)
		require.EqualError(t, err, want)
		b := Board{{2, 2}, {2, 2}}
		_, _, err = game2048.MoveInPlace(b, d)
		require.EqualError(t, err, want)
		assert.Equal(t, Board{{2, 2}, {2, 2}}, b)
		_, err = d.MarshalText()
		require.EqualError(t, err, want)
		assert.Equal(t, fmt.Sprintf("Direction(%d)", int(d)), d.String())
	}
	d := game2048.Up
	require.ErrorContains(t, d.UnmarshalText([]byte("north")), `"north"`)
	assert.Equal(t, game2048.Up, d)
}

func TestADirectionIsOnlyOneOfTheFourWords(t *testing.T) {
	var d game2048.Direction
	require.ErrorContains(t, d.UnmarshalText([]byte("rİght")), "unknown direction")
	require.EqualError(t, d.UnmarshalText([]byte(strings.Repeat("up", 1000))),
		`unknown direction "`+strings.Repeat("up", 20)+`"…: want down, right, up or left`)
	require.EqualError(t, d.UnmarshalText([]byte("north")), `unknown direction "north": want down, right, up or left`)
}

// No search of this board finishes. So only the context's own timer can end it, also on WebAssembly.
func TestATimeLimitStopsASearch(t *testing.T) {
	b := Board(boardtest.Random(rand.New(rand.NewPCG(1, 1)), 60, 60, 10, 1))
	for _, search := range []func(context.Context) error{
		func(ctx context.Context) error { _, err := game2048.Search(ctx, b, 40); return err },
		func(ctx context.Context) error { _, err := game2048.MaxTileContext(ctx, b, 40); return err },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		require.ErrorIs(t, search(ctx), context.DeadlineExceeded)
		cancel()
	}
}

func TestSearchLimits(t *testing.T) {
	for _, moves := range []int{-1, 1001} {
		want := fmt.Sprintf("cannot search %d moves: the limit is 0 to 1,000", moves)
		_, err := game2048.Search(t.Context(), Board{{2}}, moves)
		require.EqualError(t, err, want)
		_, err = game2048.MaxTileContext(t.Context(), Board{{2}}, moves)
		require.EqualError(t, err, want)
		assert.PanicsWithError(t, want, func() { game2048.MaxTile(Board{{2}}, moves) })
	}
	const tooLarge = "invalid board: cannot search 1x65537 cells: the limit is 65,536"
	_, err := game2048.Search(t.Context(), Board{make([]int, 65537)}, 1)
	require.EqualError(t, err, tooLarge)
	_, err = game2048.MaxTileContext(t.Context(), Board{make([]int, 65537)}, 1)
	require.EqualError(t, err, tooLarge)
	assert.Zero(t, game2048.MaxTile(Board{make([]int, 65536)}, 1000))
}

func TestSearchWithAnEndedContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got, err := game2048.Search(ctx, Board{{4, 4}}, 1)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, game2048.Result{Tile: 4, Moves: []game2048.Direction{}}, got)

	tile, err := game2048.MaxTileContext(ctx, Board{{4, 4}}, 1)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 4, tile)
}

// Users have these texts in their files, so every release must read them.
// They are as format version 1 (commit be5ea52) wrote them. Add to them; never edit one.
func TestStoredBoards(t *testing.T) {
	for _, stored := range []struct {
		board         Board
		table, inJSON string
	}{
		{Board{{0, 2, 0}, {1, 128, 0}},
			"|   |   2 |   |\n| 1 | 128 |   |", `[[0,2,0],[1,128,0]]`},
		{Board{{0}},
			"|   |", `[[0]]`},
		{Board{{1}, {8}},
			"| 1 |\n| 8 |", `[[1],[8]]`},
		{Board{{0, 0}, {0, 0}, {2, 4}},
			"|   |   |\n|   |   |\n| 2 | 4 |", `[[0,0],[0,0],[2,4]]`},
		{Board{{0, 1, 2}, {1, 0, 0}, {2, 0, 4}},
			"|   | 1 | 2 |\n| 1 |   |   |\n| 2 |   | 4 |", `[[0,1,2],[1,0,0],[2,0,4]]`},
		{Board{{1073741824, 0}},
			"| 1073741824 |   |", `[[1073741824,0]]`},
	} {
		for _, text := range []string{stored.table, stored.inJSON} {
			parsed, err := game2048.Parse(text)
			require.NoError(t, err)
			assert.Equal(t, stored.board, parsed)
		}
		var decoded Board
		require.NoError(t, json.Unmarshal([]byte(stored.inJSON), &decoded))
		assert.Equal(t, stored.board, decoded)

		encoded, err := json.Marshal(stored.board)
		require.NoError(t, err)
		assert.JSONEq(t, stored.inJSON, string(encoded))
		assert.Equal(t, stored.table, stored.board.String())
	}
}

func TestStoredDirections(t *testing.T) {
	const inJSON = `["down","right","up","left"]`
	want := []game2048.Direction{game2048.Down, game2048.Right, game2048.Up, game2048.Left}

	var decoded []game2048.Direction
	require.NoError(t, json.Unmarshal([]byte(inJSON), &decoded))
	assert.Equal(t, want, decoded)
	encoded, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, inJSON, string(encoded))
}

func TestNullLeavesADirectionAsItWas(t *testing.T) {
	d := game2048.Left
	require.NoError(t, json.Unmarshal([]byte("null"), &d))
	assert.Equal(t, game2048.Left, d)
}

// The tests of the reader go through the written forms one by one.
func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"Title\r\n2\r\n2 .\r\n- 4\r\n", "+--+\n| 2 | |\n|-|-|\n", ",2,\n\"4\",,0\n",
		"\t2\t\n0\t4\t\n", "b = [[2, null],\n[4 8]];", "", "  A B\n1 0 2\n2 8 4", "| | |\n|-|-|\n|2|4| <nil>",
		"1,,0\n2\n3", ",A,B\n0,,2\n1,,4\n2", "|0|-|1||\n|1|\n+--+\n|2|\n\n|3|", "|\"\t \t\"|", // damaged tables
		"int b[2][2] = {{0, 2}, /* top */ {}};", `{"moves": [0, 3], "board": [["\x32", 4]]}`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := game2048.Parse(text)
		if err != nil {
			require.ErrorIs(t, err, game2048.ErrInvalidBoard)
			require.Regexp(t, `^invalid board: (line \d+: |the text has no board)`, err.Error())
			require.Nil(t, b)
			return
		}
		require.NoError(t, b.Validate())
		again, err := game2048.Parse(b.String())
		require.NoError(t, err)
		require.Equal(t, b, again)
	})
}

func sum(b Board) (total int) {
	for _, cell := range slices.Concat(b...) {
		total += cell
	}
	return total
}

func mirror(b Board) Board {
	b = b.Clone()
	for _, row := range b {
		slices.Reverse(row)
	}
	return b
}

func TestProperties(t *testing.T) {
	for name, holds := range map[string]func(Board) bool{
		"moves keep the sum": func(b Board) bool {
			return sum(b) == sum(game2048.MoveDown(game2048.MoveRight(game2048.MoveUp(game2048.MoveLeft(b)))))
		},
		"four turns change nothing": func(b Board) bool {
			return b.Equal(game2048.Rotate(game2048.Rotate(game2048.Rotate(game2048.Rotate(b, 1), 1), 1), 1))
		},
		"turns add up": func(b Board) bool {
			once := game2048.Rotate(b, 1)
			return game2048.Rotate(once, 1).Equal(game2048.Rotate(b, -6)) &&
				game2048.Rotate(once, 2).Equal(game2048.Rotate(b, math.MaxInt)) &&
				b.Equal(game2048.Rotate(b, math.MinInt))
		},
		"mirrored boards give mirrored moves": func(b Board) bool {
			return mirror(game2048.MoveLeft(b)).Equal(game2048.MoveRight(mirror(b))) &&
				mirror(game2048.MoveDown(b)).Equal(game2048.MoveDown(mirror(b)))
		},
		"Parse reads String back": func(b Board) bool {
			got, err := game2048.Parse(b.String())
			return err == nil && got.Equal(b)
		},
		"MaxTile equals a try of every sequence": func(b Board) bool {
			return game2048.MaxTile(b, 3) == tryAll(b, 3)
		},
	} {
		t.Run(name, func(t *testing.T) {
			for b := range boardtest.Rectangles(500, 7) {
				require.True(t, holds(b), "not on\n%v", Board(b))
			}
		})
	}
}

func tryAll(b Board, moves int) int {
	best := slices.Max(slices.Concat(b...))
	if moves > 0 {
		for _, move := range shortForms {
			best = max(best, tryAll(move(b), moves-1))
		}
	}
	return best
}

// oracle makes a move another way: it walks one tile at a time, cell by cell,
// beginning with the tiles at the wall. It never rotates.
func oracle(b Board, d game2048.Direction) (next Board, score int) {
	type place struct{ r, c int }
	step := map[game2048.Direction]place{
		game2048.Down: {1, 0}, game2048.Right: {0, 1}, game2048.Up: {-1, 0}, game2048.Left: {0, -1},
	}[d]
	var places []place
	for r, row := range b {
		for c := range row {
			places = append(places, place{r, c})
		}
	}
	if step.r+step.c > 0 {
		slices.Reverse(places)
	}
	next, isNew := b.Clone(), map[place]bool{}
	for _, p := range places {
		for tile := next[p.r][p.c]; tile != 0 && !isNew[p]; {
			to := place{p.r + step.r, p.c + step.c}
			onBoard := 0 <= to.r && to.r < len(b) && 0 <= to.c && to.c < len(b[0])
			if !onBoard || isNew[to] || next[to.r][to.c] != 0 && next[to.r][to.c] != tile {
				break
			}
			if next[to.r][to.c] == tile {
				isNew[to] = true
				score += 2 * tile
			}
			next[to.r][to.c] += tile
			next[p.r][p.c], p = 0, to
		}
	}
	return next, score
}

func requireMovesMatchOracle(t *testing.T, b Board) {
	t.Helper()
	before, canMove := b.Clone(), false
	for d, shortForm := range shortForms {
		want, wantScore := oracle(b, d)
		got, score, err := game2048.Move(b, d)
		require.NoError(t, err)
		require.Equal(t, want.String(), got.String(), "Move %v on\n%v", d, b)
		require.Equal(t, wantScore, score, "score of %v on\n%v", d, b)
		require.Equal(t, got, shortForm(b), "short form of %v on\n%v", d, b)

		inPlace := b.Clone()
		score, changed, err := game2048.MoveInPlace(inPlace, d)
		require.NoError(t, err)
		require.Equal(t, got, inPlace, "MoveInPlace %v on\n%v", d, b)
		require.Equal(t, wantScore, score, "score of MoveInPlace %v on\n%v", d, b)
		require.Equal(t, !want.Equal(b), changed, "MoveInPlace %v on\n%v", d, b)
		canMove = canMove || !want.Equal(b)
	}
	require.Equal(t, canMove, b.CanMove(), "CanMove on\n%v", b)
	require.Equal(t, before, b, "the argument changed")
}

func TestEveryShortLineMatchesTheOracle(t *testing.T) {
	longest := 6
	if testing.Short() {
		longest = 4
	}
	for length := 1; length <= longest; length++ {
		for row := range boardtest.Every(1, length, 0, 2, 4, 8) {
			requireMovesMatchOracle(t, row)
		}
		for column := range boardtest.Every(length, 1, 0, 2, 4, 8) {
			requireMovesMatchOracle(t, column)
		}
	}
}

func TestRectanglesMatchTheOracle(t *testing.T) {
	for b := range boardtest.Every(2, 3, 0, 2, 4) {
		requireMovesMatchOracle(t, b)
	}
	requireMovesMatchOracle(t, Board{{math.MaxInt/4 + 1, 0, math.MaxInt/4 + 1}, {1, 1, 1}})

	r := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		requireMovesMatchOracle(t, boardtest.Random(r, 4, 4, 3, 0.7))
	}
	for _, length := range []int{20, 63, 64, 65, 150} { // a column of more than 64 cells takes another path
		requireMovesMatchOracle(t, boardtest.Random(r, length, 2, 2, 0.8))
		requireMovesMatchOracle(t, boardtest.Random(r, 2, length, 2, 0.8))
	}
}

func FuzzMove(f *testing.F) {
	f.Add(byte(3), []byte{0, 0, 4, 2, 0, 2, 0, 2, 2, 2, 3, 2, 0, 2, 3, 2})
	f.Add(byte(1), []byte{1, 1, 15, 0, 15, 1})
	f.Fuzz(func(t *testing.T, width byte, cells []byte) {
		requireMovesMatchOracle(t, boardtest.FromBytes(width, cells))
	})
}

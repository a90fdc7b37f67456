package search_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/search"
)

// Each board gets a wrong answer if a rule that it names is made one step too eager.
func TestEachRuleLeavesRoomForTheAnswer(t *testing.T) {
	for _, c := range []struct {
		rule  string
		board Board
		moves int
		want  answer
	}{
		{"count bound: critical tiles that just add up", Board{{4, 4}}, 1, answer{8, 1}},
		{"looking: just enough pairs along; a couple in neighbouring lines",
			Board{{8, 4}, {8, 16}, {8, 4}}, 3, answer{32, 3}},
		{"looking: just enough pairs across", Board{{8, 8}, {0, 16}}, 2, answer{32, 2}},
		{"looking: an odd run moves a critical tile", Board{{4, 8}, {4, 8}, {16, 8}}, 2, answer{32, 2}},
		{"looking: a short line at the front is no obstacle",
			Board{{0, 0, 4}, {2, 2, 2}, {4, 2, 2}}, 3, answer{16, 3}},
		{"looking: a short line at the back is no obstacle", Board{{16, 8, 16}, {32, 0, 4}}, 3, answer{64, 3}},
		{"doubles: three are no couple", Board{{2, 4, 2}, {4, 2, 2}}, 3, answer{8, 2}},
		{"doubles: new ones along", Board{{2, 4}, {2, 4}, {4, 2}}, 3, answer{16, 3}},
		{"doubles: new ones across", Board{{4, 16}, {4, 8}}, 3, answer{32, 3}},
		{"doubles: the last move has no move after it", Board{{2, 2}, {2, 0}}, 2, answer{4, 1}},
		{"distance bound: neighbours in a line", Board{{2, 2}, {2, 2}}, 3, answer{8, 2}},
		{"distance bound: a distance can halve",
			Board{{8, 2, 8}, {4, 2, 16}, {16, 2, 16}, {16, 16, 4}}, 4, answer{64, 4}},
		{"distance bound: a line can halve", Board{{2, 4, 8, 8}, {8, 8, 4, 2}, {2, 2, 2, 2}}, 4, answer{32, 4}},
		{"distance bound: either side; neighbouring lines across",
			Board{{0, 16, 2}, {2, 2, 0}, {8, 8, 0}}, 3, answer{32, 3}},
		{"repeats: along again after a merge", Board{{16, 8}, {2, 4}, {4, 4}, {8, 4}}, 3, answer{32, 3}},
		{"repeats: the two sides differ", Board{{4, 2, 4, 4}, {4, 4, 2, 4}, {4, 4, 2, 4}}, 4, answer{32, 4}},
		{"repeats: lean on the back after a move to the front",
			Board{{0, 2, 0, 0}, {0, 0, 2, 0}, {4, 0, 0, 4}, {2, 8, 8, 8}}, 4, answer{32, 4}},
		{"repeats: lean on the front after a move to the back",
			Board{{4, 16}, {16, 2}, {8, 4}, {8, 16}, {8, 32}}, 4, answer{64, 4}},
		{"repeats: a move without a merge", Board{{0, 8}, {8, 16}}, 3, answer{32, 3}},
		{"the last round: the goal is made with moves to spare", Board{{2, 2}}, 4, answer{4, 1}},
		{"the package doc's example", Board{{4, 4, 0}, {8, 0, 2}}, 3, answer{16, 2}},
	} {
		t.Run(c.rule, func(t *testing.T) {
			require.Equal(t, c.want, naive(c.board, c.moves)[c.moves], "the oracle")
			requireExact(t, c.board, c.moves)
		})
	}
}

// A rule that is switched off changes no answer, only the work. Each ceiling is
// a few percent above what the search does.
func TestTheRulesKeepTheWorkDown(t *testing.T) {
	oneCore := withCores(1)
	oneCore.ScoutAfter = search.Never
	for _, c := range []struct {
		name    string
		family  family
		moves   int
		ceiling int64
	}{
		{"full", uniform(20, 10, 1), 9, 14_000_000},
		{"sparse", uniform(20, 10, 0.1), 10, 680_000},
		{"a couple far apart", decoy(3), 8, 7_600_000},
		{"few views", uniform(5, 10, 1), 1000, 5_100_000},
	} {
		r, work := rand.New(rand.NewPCG(7, 8)), int64(0)
		for range 10 {
			work += oneCore.Run(t.Context(), c.family(r), c.moves).Work
		}
		assert.LessOrEqual(t, work, c.ceiling, c.name)
	}
}

// sweep returns how many random boards a test tries: n, or about a tenth of that with -short.
func sweep(n int) int {
	if testing.Short() {
		return 1 + n/10
	}
	return n
}

func TestEverySmallBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("exhaustive")
	}
	t.Parallel()
	for _, c := range []struct {
		height, width, moves int
		values               []int
	}{
		{2, 2, 5, []int{0, 1, 2, 4, 8}}, {2, 3, 4, []int{0, 2, 4, 8}},
		{1, 7, 4, []int{0, 2, 4}}, {3, 3, 5, []int{2, 4}},
	} {
		for b := range boardtest.Every(c.height, c.width, c.values...) {
			requireExact(t, b, c.moves)
		}
	}
}

func TestSeededRectangles(t *testing.T) {
	t.Parallel()
	for b := range boardtest.Rectangles(sweep(400), 8) {
		requireExact(t, b, 5)
	}
}

// Two large tiles among small ones are what the distance bound works on.
func TestDecoys(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for b := range boardtest.Rectangles(sweep(300), 8) {
		for range 2 {
			b[r.IntN(len(b))][r.IntN(len(b[0]))] = 4096
		}
		requireExact(t, b, 4)
	}
}

// Lines are handled in blocks of 32, 57 and 64 cells, and must not be counted in a byte.
func TestLongLines(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for _, length := range []int{31, 32, 33, 55, 56, 57, 63, 64, 65, 127, 128, 300} {
		for _, kinds := range []int{2, 1, 4, 12}[:sweep(4)] {
			requireExact(t, boardtest.Random(r, 1, length, kinds, 1), 4)
			requireExact(t, boardtest.Random(r, length, 3, kinds, 1), 3)
		}
	}
	requireExact(t, boardtest.Random(r, 20, 20, 5, 1), 5)
}

// Looking before moving reads a line as one word, from whichever bit of a byte it starts at.
func TestACriticalPairAtTheEndOfALongLine(t *testing.T) {
	for length := 54; length <= 67; length++ {
		for tilesAbove := range 9 {
			b := Board{make([]int, length), make([]int, length)}
			for c := range length {
				if b[1][c] = 2 << (c % 2); c < tilesAbove {
					b[0][c] = 4 >> (c % 2)
				}
			}
			copy(b[1][length-3:], []int{32, 16, 16})
			requireExact(t, b, 2)
		}
	}
}

func TestLongAnswers(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(5, 6))
	longest := 0
	for i := 0; i < sweep(40) || longest <= 12; i++ { // until one needs the breadth-first part
		b := boardtest.Random(r, 3, 4, 9, 0.9)
		if i < sweep(40) {
			requireExact(t, b, 24)
		}
		result, err := game2048.Search(t.Context(), b, 1000)
		require.NoError(t, err)
		got := answer{result.Tile, len(result.Moves)}
		require.Equal(t, naive(b, 1000)[1000], got, "on\n%v", Board(b))
		longest = max(longest, len(result.Moves))
	}
}

func TestTheLargestTiles(t *testing.T) {
	const top = math.MaxInt/2 + 1
	requireExact(t, Board{{top, top / 2}, {top / 4, 1}}, 4)
	requireExact(t, Board{{top / 2, top / 4}, {top / 8, top / 8}, {top / 2, 1}}, 5)

	stairs := []int{1} // each move merges the two smallest
	for tile := 1; tile < top; tile *= 2 {
		stairs = append(stairs, tile)
	}
	tile, path, err := search.Run(t.Context(), Board{stairs}, 1000)
	require.NoError(t, err)
	assert.Equal(t, answer{top, len(stairs) - 1}, answer{tile, len(path)})
}

func TestTileAgreesWithRun(t *testing.T) {
	for b := range boardtest.Rectangles(200, 5) {
		before := Board(b).Clone()
		for _, moves := range []int{0, 3, 7, 30} {
			want, _, _ := search.Run(t.Context(), b, moves)
			got, err := search.Tile(t.Context(), b, moves)
			require.NoError(t, err)
			require.Equal(t, want, got, "%d moves on\n%v", moves, before)
		}
		assert.Equal(t, before, Board(b))
	}
}

func FuzzSearch(f *testing.F) {
	f.Add(byte(2), []byte{2, 2, 2, 3, 3, 3, 4, 4, 4}, byte(5))
	f.Add(byte(3), []byte{11, 2, 2, 1, 0, 3, 2, 2, 1, 1, 3, 11}, byte(4))
	f.Fuzz(func(t *testing.T, width byte, cells []byte, moves byte) {
		requireExact(t, boardtest.FromBytes(width, cells), int(moves%6))
	})
}

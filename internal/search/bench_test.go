package search_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
)

// published is the method of the fastest public answers to Baekjoon 12094: depth
// first, one square board a level, a move in one pass, no move that changes
// nothing, and no branch in which doubling at every move cannot beat the best.
func published(b Board, moves int) (best int) {
	side := len(b)
	cells := make([]int32, (moves+1)*side*side)
	for i, tile := range slices.Concat(b...) {
		cells[i] = int32(tile)
	}
	var try func(cells []int32, left int, top int32)
	try = func(cells []int32, left int, top int32) {
		if best = max(best, int(top)); left == 0 || int(top)<<left <= best {
			return
		}
		from, to := cells[:side*side], cells[side*side:]
		for d := range game2048.Direction(4) {
			if made, moved := slide(to[:len(from)], from, side, d); moved {
				try(to, left-1, max(top, made))
			}
		}
	}
	try(cells, moves, int32(largest(b)))
	return best
}

func slide(to, from []int32, side int, d game2048.Direction) (made int32, moved bool) {
	step, stride, wall := side, 1, 0
	if d == game2048.Left || d == game2048.Right {
		step, stride = 1, side
	}
	if d == game2048.Down || d == game2048.Right {
		step, wall = -step, (side-1)*step
	}
	clear(to)
	for range side {
		write, open := wall-step, int32(0)
		for read, end := wall, wall+side*step; read != end; read += step {
			switch tile := from[read]; tile {
			case 0:
				continue
			case open:
				to[write], made, open = 2*tile, max(made, 2*tile), 0
			default:
				write += step
				to[write], open = tile, tile
			}
			moved = moved || write != read
		}
		wall += stride
	}
	return made, moved
}

type family func(r *rand.Rand) Board

func uniform(side, kinds int, share float64) family {
	return func(r *rand.Rand) Board { return boardtest.Random(r, side, side, kinds, share) }
}

// halving has each tile half as often as the one below it, up to 1024.
func halving(r *rand.Rand) Board {
	return boardtest.Fill(20, 20, func() int { return 2 << min(9, int(r.ExpFloat64()/0.69)) })
}

func decoy(kinds int) family {
	return func(r *rand.Rand) Board {
		b := uniform(20, kinds, 1)(r)
		b[0][0], b[19][19] = 1024, 1024
		return b
	}
}

// BenchmarkMaxTile runs both methods on each board in turn, so that a busy
// machine slows them alike, and reports the ratio of their times.
func BenchmarkMaxTile(b *testing.B) {
	dense, low := uniform(20, 10, 1), uniform(20, 3, 1)
	for _, group := range []struct {
		name        string
		moves, each int
		families    []family
	}{
		{"random", 10, 8, []family{dense, low, halving, uniform(20, 10, 0.5), uniform(20, 10, 0.1)}},
		{"decoy", 10, 2, []family{decoy(3), decoy(5)}},
		{"deep", 13, 1, []family{dense, low}},
		{"4x4", 5, 100, []family{uniform(4, 10, 1), uniform(4, 3, 1), uniform(4, 5, 0.5)}},
	} {
		r := rand.New(rand.NewPCG(12094, 0))
		var boards []Board
		for _, f := range slices.Repeat(group.families, group.each) {
			boards = append(boards, f(r))
		}
		b.Run(group.name, func(b *testing.B) {
			var theirs, ours time.Duration
			for b.Loop() {
				for _, board := range boards {
					start := time.Now()
					want := published(board, group.moves)
					middle := time.Now()
					got := game2048.MaxTile(board, group.moves)
					theirs, ours = theirs+middle.Sub(start), ours+time.Since(middle)
					require.Equal(b, want, got)
				}
			}
			b.ReportMetric(float64(ours)/float64(b.N*len(boards)), "ns/op")
			b.ReportMetric(float64(theirs)/float64(ours), "x-published")
		})
	}
}

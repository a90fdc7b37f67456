package search_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
)

// baseline is our own code, with the method of the fastest public answers to Baekjoon 12094:
// depth first, one square board a level, a move in one pass, no move that changes
// nothing, and no branch in which doubling at every move cannot beat the best.
func baseline(b Board, moves int) (best int) {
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

// A group is some boards, the same on every run, and the moves to search on them.
type group struct {
	name   string
	moves  int
	boards []Board
}

func groups() []group {
	draw := func(each int, families ...family) (boards []Board) {
		r := rand.New(rand.NewPCG(12094, 0))
		for _, f := range slices.Repeat(families, each) {
			boards = append(boards, f(r))
		}
		return boards
	}
	dense, low := uniform(20, 10, 1), uniform(20, 3, 1)
	return []group{
		{"random", 10, draw(40, dense, low, halving, uniform(20, 10, 0.5), uniform(20, 10, 0.1))},
		{"decoy", 10, draw(2, decoy(3), decoy(5))},
		{"deep", 13, draw(1, dense, low)},
		{"4x4", 5, draw(100, uniform(4, 10, 1), uniform(4, 3, 1), uniform(4, 5, 0.5))},
	}
}

var boardsFolder = flag.String("boards", "", "a folder to save the boards of BenchmarkMaxTile in")

// TestBoardsForOtherPrograms writes the boards as the judge does, so that any answer can be timed on them.
func TestBoardsForOtherPrograms(t *testing.T) {
	for _, group := range groups() {
		for i, board := range group.boards {
			text := fmt.Sprintln(len(board))
			for _, row := range board {
				text += strings.Trim(fmt.Sprint(row), "[]") + "\n"
			}
			parsed, err := game2048.Parse(text)
			require.NoError(t, err)
			require.Equal(t, board, parsed)
			if *boardsFolder != "" {
				name := filepath.Join(*boardsFolder, fmt.Sprintf("%s-%03d.txt", group.name, i))
				require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
			}
		}
	}
}

// BenchmarkMaxTile runs both methods on each board in turn, so that a busy
// machine slows them alike, and reports the ratio of their times. The baseline
// has one core, so run it with -cpu 1 to compare like with like.
func BenchmarkMaxTile(b *testing.B) {
	for _, group := range groups() {
		b.Run(group.name, func(b *testing.B) {
			var theirs, ours time.Duration
			for b.Loop() {
				for _, board := range group.boards {
					start := time.Now()
					want := baseline(board, group.moves)
					middle := time.Now()
					got := game2048.MaxTile(board, group.moves)
					theirs, ours = theirs+middle.Sub(start), ours+time.Since(middle)
					require.Equal(b, want, got)
				}
			}
			b.ReportMetric(float64(ours)/float64(b.N*len(group.boards)), "ns/op")
			b.ReportMetric(float64(theirs)/float64(ours), "x-own-baseline")
		})
	}
}

// BenchmarkCores runs each search on one core and on all in turn.
func BenchmarkCores(b *testing.B) {
	cores := runtime.GOMAXPROCS(0)
	defer runtime.GOMAXPROCS(cores)
	for _, group := range []struct {
		name   string
		moves  int
		family family
	}{
		{"20x20", 14, uniform(20, 10, 1)},
		{"8x8", 1000, uniform(8, 10, 1)},
	} {
		b.Run(group.name, func(b *testing.B) {
			var took [2]time.Duration
			for b.Loop() {
				r := rand.New(rand.NewPCG(12094, 1))
				for range 10 {
					board := group.family(r)
					for i, n := range []int{1, cores} {
						runtime.GOMAXPROCS(n)
						start := time.Now()
						_, err := game2048.Search(b.Context(), board, group.moves)
						took[i] += time.Since(start)
						require.NoError(b, err)
					}
				}
			}
			b.ReportMetric(float64(took[0])/float64(took[1]), "x-one-core")
		})
	}
}

// A size is the shape of a full board and the moves of a search on it.
type size struct{ rows, columns, moves int }

// BenchmarkWhatFinishes times Search on sizes that its rounds can finish.
func BenchmarkWhatFinishes(b *testing.B) {
	timeSizes(b, 20, 20*time.Second, []size{
		{4, 4, 1000}, {6, 6, 1000}, {8, 8, 1000}, {10, 10, 20}, {10, 10, 1000},
		{20, 20, 10}, {20, 20, 14}, {20, 20, 16}, {50, 50, 10}, {50, 50, 12}, {256, 256, 6}, {256, 256, 9},
	}, func(ctx context.Context, board Board, moves int) error {
		_, err := game2048.Search(ctx, board, moves)
		return err
	})
}

// BenchmarkLongSearches times MaxTileContext on sizes that only the scout can finish.
func BenchmarkLongSearches(b *testing.B) {
	timeSizes(b, 50, 2*time.Second, []size{
		{8, 8, 25}, {9, 9, 25}, {10, 10, 25}, {10, 10, 100}, {13, 13, 25}, {14, 14, 25}, {14, 14, 50},
		{20, 20, 30}, {20, 20, 50}, {20, 20, 100}, {20, 20, 1000},
		{50, 50, 100}, {50, 50, 1000}, {256, 256, 1000}, {8, 50, 1000}, {4, 100, 1000},
	}, func(ctx context.Context, board Board, moves int) error {
		_, err := game2048.MaxTileContext(ctx, board, moves)
		return err
	})
}

// timeSizes runs a search on so many boards of each size. One that runs past
// the limit is stopped, and counts as the limit.
func timeSizes(b *testing.B, boards int, limit time.Duration, sizes []size,
	search func(ctx context.Context, board Board, moves int) error,
) {
	b.Helper()
	for _, size := range sizes {
		b.Run(fmt.Sprintf("%dx%d/%d", size.rows, size.columns, size.moves), func(b *testing.B) {
			var seconds []float64
			unfinished := 0
			for b.Loop() {
				r := rand.New(rand.NewPCG(12094, 2))
				for range boards {
					board := boardtest.Random(r, size.rows, size.columns, 10, 1)
					ctx, cancel := context.WithTimeout(b.Context(), limit)
					start := time.Now()
					if search(ctx, board, size.moves) != nil {
						unfinished++
					}
					seconds = append(seconds, time.Since(start).Seconds())
					cancel()
				}
			}
			slices.Sort(seconds)
			b.ReportMetric(seconds[len(seconds)/2], "median-s")
			b.ReportMetric(slices.Max(seconds), "worst-s")
			b.ReportMetric(float64(unfinished)/float64(b.N), "unfinished")
		})
	}
}

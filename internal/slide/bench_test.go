package slide_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/internal/boardtest"
)

// arrayMove is what an importer would write by hand: one fixed size, no checks, no heap.
func arrayMove(b *[16]int, d game2048.Direction) (next [16]int, score int) {
	corner, inward, sideways := [...]int{12, 3, 0, 0}[d], [...]int{-4, -1, 4, 1}[d], [...]int{1, 4, 1, 4}[d]
	for line := range 4 {
		wall := corner + line*sideways
		free, canMerge := wall, false
		for i := range 4 {
			tile := b[wall+i*inward]
			if canMerge && tile == next[free-inward] {
				next[free-inward], score, canMerge = 2*tile, score+2*tile, false
			} else if tile != 0 {
				next[free], free, canMerge = tile, free+inward, true
			}
		}
	}
	return next, score
}

// kept makes the result of Move live on the heap, as it does in a program that uses it.
var kept game2048.Board

// BenchmarkMove runs each call and the hand-written move in turn, so that a busy
// machine slows them alike, and reports the ratio of their times. There are too
// many boards for the processor to learn their branches.
func BenchmarkMove(b *testing.B) {
	r := rand.New(rand.NewPCG(12100, 0))
	boards, arrays := make([]game2048.Board, 5000), make([][16]int, 5000)
	for i := range boards {
		boards[i] = boardtest.Random(r, 4, 4, 5, 0.7)
		arrays[i] = [16]int(slices.Concat(boards[i]...))
	}
	timed := func(move func(i int, d game2048.Direction) int) (took time.Duration, score int) {
		start := time.Now()
		for d := range game2048.Direction(4) {
			for i := range boards {
				score += move(i, d)
			}
		}
		return time.Since(start), score
	}
	byHand := func(i int, d game2048.Direction) int { _, score := arrayMove(&arrays[i], d); return score }

	scratch := boards[0].Clone()
	for _, call := range []struct {
		name string
		move func(i int, d game2048.Direction) int
	}{
		{"Move", func(i int, d game2048.Direction) (score int) {
			kept, score, _ = game2048.Move(boards[i], d)
			return score
		}},
		{"Clone and MoveInPlace", func(i int, d game2048.Direction) int {
			score, _, _ := game2048.MoveInPlace(boards[i].Clone(), d)
			return score
		}},
		{"copy and MoveInPlace", func(i int, d game2048.Direction) int {
			for r, row := range boards[i] {
				copy(scratch[r], row)
			}
			score, _, _ := game2048.MoveInPlace(scratch, d)
			return score
		}},
	} {
		b.Run(call.name, func(b *testing.B) {
			var theirs, ours time.Duration
			for b.Loop() {
				took, want := timed(byHand)
				theirs += took
				took, got := timed(call.move)
				ours += took
				require.Equal(b, want, got)
			}
			b.ReportMetric(float64(ours)/float64(b.N*4*len(boards)), "ns/op")
			b.ReportMetric(float64(ours)/float64(theirs), "x-as-long")
		})
	}
}

package kata

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/game2048/game2048"
)

// A mover is a learner's move, and the direction that it should go in.
type mover struct {
	d    game2048.Direction
	move func(board) board
}

func (m mover) check() error {
	steps := len(lineSteps) + 3

	// The line steps ask only that some line works, so that a solution which
	// leaves out a line hears "every line moves", whichever line that is.
	working := []int{0, 1, 2, 3}
	var sampled []line
	for i, step := range lineSteps {
		var first *failure
		var still []int
		for _, at := range working {
			f := m.firstFailure(m.alone(step.lines, at))
			if first = cmp.Or(first, f); f == nil {
				still = append(still, at)
			} else if f.hung {
				return f.report(i+1, steps, step.rule)
			}
		}
		if working = still; len(working) == 0 {
			if first.hint == "" {
				first.hint = m.slip()
			}
			return first.report(i+1, steps, step.rule)
		}
		sampled = append(sampled, step.lines...)
	}

	boards := m.alone(sampled, 0, 1, 2, 3)
	for _, lines := range neighbours {
		boards = append(boards, m.lay(lines))
	}
	if f := m.firstFailure(boards); f != nil {
		return f.report(steps-2, steps, every)
	}
	if f := m.try(kataBoard); f != nil {
		return f.report(steps-1, steps, kataRule)
	}
	for _, b := range m.sweep() {
		if f := m.try(b); f != nil {
			return m.shrink(b, f).report(steps, steps, sweepRule)
		}
	}
	return nil
}

// slip returns a hint for a move that knows the rules but is turned the wrong
// way, which no rule's own hint would help with. Otherwise it returns "".
func (m mover) slip() string {
	got, _ := call(func() board { return m.move(kataBoard.Clone()) })
	for turns := 1; turns < 4; turns++ {
		if other := (m.d + game2048.Direction(turns)) % 4; got.Equal(solve(kataBoard, other)) {
			return fmt.Sprintf("Your function makes a correct move %v, not %v.", other, m.d)
		}
		if got.Equal(game2048.Rotate(solve(kataBoard, m.d), turns)) {
			return fmt.Sprintf("Your function makes a correct move %v, but its result is still rotated.", m.d)
		}
	}
	return ""
}

// lay returns the board that has the given lines, from the left or the top.
func (m mover) lay(lines [side]line) board {
	if m.d == game2048.Right || m.d == game2048.Up {
		slices.Reverse(lines[:]) // the turn below reverses them again
	}
	b := square(side, func(r, c int) int { return lines[c][side-1-r] })
	return game2048.Rotate(b, -int(m.d))
}

// alone returns a board for each of the lines in each of the positions.
func (m mover) alone(lines []line, positions ...int) (boards []board) {
	for _, l := range lines {
		for _, at := range positions {
			var all [side]line
			all[at] = l
			boards = append(boards, m.lay(all))
		}
	}
	return boards
}

// sweep returns every line over a few values in every position, then random boards.
func (m mover) sweep() []board {
	values := []int{0, 2, 4, 8, 16}
	lines := make([]line, 5*5*5*5)
	for n := range lines {
		for i, digits := 0, n; i < side; i, digits = i+1, digits/5 {
			lines[n][i] = values[digits%5]
		}
	}
	boards := m.alone(lines, 0, 1, 2, 3)
	r := rand.New(rand.NewPCG(2048, 1))
	for range 2000 {
		boards = append(boards, random(r, side, 2<<r.IntN(16)))
	}
	return boards
}

// shrink returns the failure on the fewest tiles of b that still show one.
func (m mover) shrink(b board, f *failure) *failure {
	var tiles uint16
	for i, cell := range slices.Concat(b...) {
		tiles |= uint16(min(cell, 1)) << i
	}
	for size := 1; size < bits.OnesCount16(tiles) && !f.hung; size++ {
		for keep := tiles; keep != 0; keep = (keep - 1) & tiles { // every subset
			if bits.OnesCount16(keep) != size {
				continue
			}
			fewer := square(side, func(r, c int) int { return b[r][c] * int(keep>>(r*side+c)&1) })
			if smaller := m.try(fewer); smaller != nil {
				return smaller
			}
		}
	}
	return f
}

func (m mover) firstFailure(boards []board) *failure {
	for _, b := range boards {
		if f := m.try(b); f != nil {
			return f
		}
	}
	return nil
}

func (m mover) try(b board) *failure {
	want := solve(b, m.d)
	got, crash := call(func() board { return m.move(b.Clone()) })
	if crash == nil && got.Equal(want) {
		return nil
	}
	panels := [][]string{panel("board", b, b), panel(fmt.Sprintf("want (%v)", m.d), want, want)}
	f := &failure{picture: sideBySide(panels...), fields: fmt.Sprintf("Board: %s, Want: %s", literal(b), literal(want))}
	switch shape := misshapen(got, want); {
	case crash != nil:
		f.crashed(crash)
	case shape != "":
		f.picture += "\nYour function returned " + shape + "."
		f.hint = "The result is a board of the same shape, with 0 in each empty cell."
	default:
		f.picture = sideBySide(append(panels, panel("got, [wrong]", got, want))...)
	}
	return f
}

func square(n int, cell func(r, c int) int) board {
	b := make(board, n)
	for r := range b {
		for c := range n {
			b[r] = append(b[r], cell(r, c))
		}
	}
	return b
}

// random returns a board from sparse to full, with a few kinds of tile from least up.
func random(r *rand.Rand, n, least int) board {
	kinds, share := 1+r.IntN(5), 0.3+r.Float64()
	return square(n, func(int, int) int {
		if r.Float64() < share {
			return least << r.IntN(kinds)
		}
		return 0
	})
}

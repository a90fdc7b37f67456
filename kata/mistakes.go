package kata

import (
	"slices"

	"github.com/game2048/game2048"
)

// A mistake is a wrong solution that breaks one rule.
type mistake struct {
	rule rule
	does string
	// wrong takes a line from the wall outward, which it may change, and returns
	// the cells to stack from the wall. Edge is -1 for the left column of the board
	// turned to move down, 1 for the right one, and 0 between.
	wrong func(l []int, edge int) []int
}

func (m mistake) move(b board, d game2048.Direction) board {
	b = game2048.Rotate(b, int(d))
	for c := range b[0] {
		var l []int
		for _, row := range slices.Backward(b) {
			l = append(l, row[c])
		}
		edge := 0
		if c == 0 {
			edge = -1
		} else if c == len(b[0])-1 {
			edge = 1
		}
		l = append(m.wrong(l, edge), make([]int, len(b))...)
		for r, row := range b {
			row[c] = l[len(b)-1-r]
		}
	}
	return game2048.Rotate(b, -int(d))
}

func mistakes(d game2048.Direction) []mistake {
	edges := [...][2]string{
		game2048.Down: {"left column", "right column"}, game2048.Right: {"bottom row", "top row"},
		game2048.Up: {"right column", "left column"}, game2048.Left: {"top row", "bottom row"},
	}[d]
	skips := func(skipped int) func([]int, int) []int {
		return func(l []int, edge int) []int {
			if edge == skipped {
				return l
			}
			return right(l)
		}
	}
	return []mistake{
		{falls, "slides one cell at most", func(l []int, _ int) []int {
			distance := slices.IndexFunc(l, func(cell int) bool { return cell != 0 })
			return append(make([]int, max(distance-1, 0)), right(l)...)
		}},
		{stack, "puts the smallest tile at the wall", func(l []int, _ int) []int { return sorted(right(l)) }},
		{stack, "puts the largest tile at the wall", func(l []int, _ int) []int { return reversed(sorted(right(l))) }},
		{merge, "never merges", func(l []int, _ int) []int { return slide(l) }},
		{gap, "merges before it slides", func(l []int, _ int) []int { return slide(pair(l, always)) }},
		{noGap, "does not slide after it merges", func(l []int, _ int) []int { return pair(slide(l), always) }},
		{block, "merges any two equal tiles", func(l []int, _ int) []int {
			for i, tile := range l {
				if j := slices.Index(l[i+1:], tile); j >= 0 {
					l[i], l[i+1+j] = 2*tile, 0
				}
			}
			return slide(l)
		}},
		{first, "starts at the far end", func(l []int, _ int) []int { return reversed(right(reversed(l))) }},
		{once, "merges it with a tile farther from the wall", func(l []int, _ int) []int { return again(l, 1) }},
		{once, "merges it with a tile nearer the wall", func(l []int, _ int) []int { return again(l, -1) }},
		{both, "stops at the first merge in a line", func(l []int, _ int) []int {
			merges := 0
			return slide(pair(slide(l), func(int) bool { merges++; return merges == 1 }))
		}},
		{large, "makes no tile above 32768", func(l []int, _ int) []int {
			return slide(pair(slide(l), func(tile int) bool { return tile < 32768 }))
		}},
		{every, "leaves out the " + edges[0], skips(-1)},
		{every, "leaves out the " + edges[1], skips(1)},
	}
}

func right(l []int) []int { return slide(pair(slide(l), always)) }

func slide(l []int) []int { return slices.DeleteFunc(l, func(cell int) bool { return cell == 0 }) }

// pair merges the equal neighbours that are allowed to, and leaves gaps.
func pair(l []int, allowed func(tile int) bool) []int {
	for i := 1; i < len(l); i++ {
		if l[i] != 0 && l[i] == l[i-1] && allowed(l[i]) {
			l[i-1], l[i] = 2*l[i], 0
		}
	}
	return l
}

func always(int) bool { return true }

// again lets each new tile merge with an equal neighbour on one side: 1 is away from the wall.
func again(l []int, side int) []int {
	l = slide(l)
	for i := 0; i+1 < len(l); i++ {
		if l[i] != l[i+1] {
			continue
		}
		l = slices.Replace(l, i, i+2, 2*l[i])
		if j := i + side; j >= 0 && j < len(l) && l[j] == l[i] {
			i = min(i, j)
			l = slices.Replace(l, i, i+2, 2*l[i])
		}
	}
	return l
}

func sorted(l []int) []int   { slices.Sort(l); return l }
func reversed(l []int) []int { slices.Reverse(l); return l }

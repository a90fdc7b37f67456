package kata_test

import (
	"slices"

	"github.com/game2048/game2048"
)

// A style is a MoveDown as a learner might write it, with a stack for each column.
// The zero value is right, and each field switches on one mistake.
type style struct {
	noMerge, noMergeOverGap, leaveGap, through, fromTop, onePair bool
	again, cascade, square, byteWide                             bool
	ceiling                                                      int
}

func (s style) column(cells []int) []int { // bottom first
	if s.fromTop {
		s.fromTop = false
		slices.Reverse(cells)
		stack := slices.DeleteFunc(s.column(cells), func(tile int) bool { return tile == 0 })
		slices.Reverse(stack)
		return stack
	}
	var stack []int
	open, merges := false, 0
	for i, tile := range cells {
		if tile == 0 {
			open = open && !s.noMergeOverGap
			continue
		}
		top := len(stack) - 1
		if s.through && slices.Contains(cells[:i], tile) && slices.Contains(stack, tile) {
			top, open = slices.Index(stack, tile), true
		}
		if !open || stack[top] != tile || s.noMerge || s.onePair && merges > 0 || s.ceiling > 0 && tile >= s.ceiling {
			stack, open = append(stack, tile), true
			continue
		}
		stack[top], open, merges = 2*tile, s.again, merges+1
		switch {
		case s.square:
			stack[top] = tile * tile
		case s.byteWide:
			stack[top] = int(uint8(2 * tile))
		case s.leaveGap:
			stack = append(stack, 0)
		case s.cascade && top > 0 && stack[top-1] == stack[top]:
			stack = append(stack[:top-1], 4*tile)
		}
	}
	return stack
}

// passesAMergedTile lets a tile pass over one that has merged, so that 8, 2, 2, 8 becomes 16, 4.
func passesAMergedTile(l []int) []int {
	if l[0] != 0 && l[1] != 0 && l[0] != l[1] && l[1] == l[2] && l[0] == l[3] {
		return []int{l[0] + l[3], l[1] + l[2]}
	}
	return style{}.column(l)
}

type mover = func(Board) Board

// columns applies a rule, in place, to each column written bottom first.
func columns(rule func([]int) []int) mover {
	return func(b Board) Board {
		for c := range b[0] {
			var cells []int
			for _, row := range slices.Backward(b) {
				cells = append(cells, row[c])
			}
			cells = append(rule(cells), make([]int, len(b))...)
			for r, row := range b {
				row[c] = cells[len(b)-1-r]
			}
		}
		return b
	}
}

// then spoils the right result.
func then(spoil func(before, after Board)) mover {
	return func(b Board) Board {
		after := game2048.MoveDown(b)
		spoil(b, after)
		return after
	}
}

func skipColumn(c int) mover {
	return then(func(before, after Board) {
		for r := range after {
			after[r][c] = before[r][c]
		}
	})
}

// turnOver is a quarter turn that writes to the board that it still reads.
func turnOver(b Board) Board {
	for r := range b {
		for c := range b {
			b[c][len(b)-1-r] = b[r][c]
		}
	}
	return b
}

// overwriting moves in direction d by means of turnOver.
func overwriting(d Direction) mover {
	return func(b Board) Board {
		for range d {
			b = turnOver(b)
		}
		return game2048.Rotate(game2048.MoveDown(b), -int(d))
	}
}

// mergesSidewaysToo also merges a pair in the bottom row.
func mergesSidewaysToo(b Board) Board {
	b = game2048.MoveDown(b)
	for c := range 3 {
		if b[3][c] != 0 && b[3][c] == b[3][c+1] {
			b[3][c], b[3][c+1] = 2*b[3][c], 0
		}
	}
	return b
}

// oneRowForAll makes one slice, and uses it for every row of its result.
func oneRowForAll(b Board) Board {
	result := slices.Repeat(Board{make([]int, len(b))}, len(b))
	for r, row := range game2048.MoveDown(b) {
		copy(result[r], row)
	}
	return result
}

func emptyBoard() Board { return Board{{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}} }

func tiles(b Board) (n int) {
	for _, row := range b {
		for _, cell := range row {
			if cell != 0 {
				n++
			}
		}
	}
	return n
}

// wrongMoves lists wrong solutions under the step that must catch them first.
var wrongMoves = []struct {
	rule  string
	wrong []mover
}{
	{"an empty board stays empty", []mover{then(func(_, after Board) { after[0][0] = 2 })}},
	{"a tile at the wall stays", []mover{
		game2048.MoveUp, columns(func([]int) []int { return nil }),
		columns(func(l []int) []int { return []int{min(l[0], 2)} }),
	}},
	{"a tile falls to the wall", []mover{Board.Clone, columns(func(l []int) []int {
		if l[0] == 0 {
			return l[1:] // by one cell
		}
		return l
	})}},
	{"different tiles stack in order", []mover{
		columns(func(l []int) []int { return []int{slices.Max(l)} }),
		columns(func(l []int) []int { l = style{}.column(l); slices.Sort(l); return l }),
	}},
	{"equal tiles merge", []mover{columns(style{noMerge: true}.column), columns(style{square: true}.column)}},
	{"equal tiles merge across a gap", []mover{
		columns(style{noMergeOverGap: true}.column),
		columns(func(l []int) []int { return style{noMergeOverGap: l[1]+l[2] == 0}.column(l) }),
	}},
	{"a merge leaves no gap", []mover{columns(style{leaveGap: true}.column)}},
	{"tiles do not merge through another tile", []mover{columns(style{through: true}.column)}},
	{"the pair nearest the wall merges", []mover{columns(style{fromTop: true}.column)}},
	{"a merged tile does not merge again", []mover{
		columns(style{again: true}.column), columns(style{cascade: true}.column),
	}},
	{"two pairs both merge", []mover{
		columns(style{onePair: true}.column),
		columns(func(l []int) []int { return style{onePair: l[0] != l[3]}.column(l) }),
	}},
	{"large tiles merge too", []mover{
		columns(style{byteWide: true}.column), columns(style{ceiling: 2048}.column),
		columns(style{ceiling: 32768}.column),
	}},
	{"every line moves", []mover{skipColumn(0), skipColumn(1), skipColumn(2), skipColumn(3), func(b Board) Board {
		moved := false // stops at the first column that changes
		return columns(func(l []int) []int {
			if next := append(style{}.column(l), 0, 0, 0, 0)[:4]; !moved {
				moved = !slices.Equal(l, next)
				return next
			}
			return l
		})(b)
	}}},
	{"the kata's board", []mover{then(func(before, after Board) {
		if tiles(before) > 10 { // a buffer is too short
			after[3][3] = 0
		}
	})}},
	{"any board", []mover{columns(func(l []int) []int {
		if slices.Equal(l, []int{8, 16, 16, 16}) {
			return l
		}
		return style{}.column(l)
	})}},
}

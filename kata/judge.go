package kata

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/game2048/game2048"
)

// judgeMove calls move once, on a copy of b, and returns nil if the result is correct.
func judgeMove(d game2048.Direction, move func([][]int) [][]int, b board) *failure {
	want := modelMove(b, d)
	got, crash := call(func() board { return move(b.Clone()) })
	if crash == nil && got.Equal(want) {
		return nil
	}
	panels := []panel{plainPanel("board", b), plainPanel(fmt.Sprintf("want (%v)", d), want)}
	f := &failure{
		puzzle:  puzzle{board: b},
		got:     literal(got),
		picture: sideBySide(panels...),
		fields:  fmt.Sprintf("Board: %s, Want: %s", literal(b), literal(want)),
	}
	switch shape := shapeFault(got, want); {
	case crash != nil:
		return f.endedBy(crash)
	case shape != "":
		f.symptom, f.picture = wrongShape, f.picture+"\nYour function returned "+shape+"."
		f.hint = "The result is a board of the same shape, with 0 in each empty cell."
		if got == nil {
			f.symptom = returnedNil
		}
	default:
		f.picture = sideBySide(append(panels, markedPanel("got, [wrong]", got, want))...)
	}
	return f
}

// slips lists the ways in which a move that knows the rules, but is turned the
// wrong way, gives the result of f. A board of few tiles may fit more than one.
func slips(d game2048.Direction, f *failure) (ways []string) {
	for turns := 1; turns < 4; turns++ {
		if other := (d + game2048.Direction(turns)) % 4; f.got == literal(modelMove(f.board, other)) {
			ways = append(ways, fmt.Sprintf("a correct move %v, not %v", other, d))
		}
	}
	for turns := 1; turns < 4; turns++ {
		if f.got == literal(game2048.Rotate(modelMove(f.board, d), turns)) {
			return append(ways, fmt.Sprintf("a correct move %v whose result is still rotated", d))
		}
	}
	return ways
}

// judgeSearch calls maxTile once, on a copy of the board, and returns nil if it gives the tile of want.
func judgeSearch(maxTile func([][]int, int) int, p puzzle, want game2048.Result) *failure {
	got, crash := call(func() int { return maxTile(p.board.Clone(), p.moves) })
	if crash == nil && got == want.Tile {
		return nil
	}
	f := &failure{
		puzzle:  p,
		symptom: tooLow,
		got:     strconv.Itoa(got),
		picture: sideBySide(plainPanel("board", p.board)),
		fields:  fmt.Sprintf("Board: %s, Moves: %d, Want: %d", literal(p.board), p.moves, want.Tile),
	}
	f.picture += fmt.Sprintf("\nWithin %s: want %s", count(p.moves, "move"), tileAndWay(want))
	if crash != nil {
		if crash.symptom == hung {
			crash.hint = "What ends your recursion when no move is left? If something does, look for a\n" +
				"loop that makes no progress, or give the case fewer moves."
		}
		f.picture += "."
		return f.endedBy(crash)
	}
	f.picture += fmt.Sprintf(", got %d.", got)
	if got > want.Tile {
		f.symptom = tooHigh
	}
	return f
}

// tileAndWay returns the likes of "8 (shortest way: left, up)".
func tileAndWay(r game2048.Result) string {
	if len(r.Moves) == 0 {
		return strconv.Itoa(r.Tile)
	}
	names := make([]string, len(r.Moves))
	for i, d := range r.Moves {
		names[i] = d.String()
	}
	return fmt.Sprintf("%d (shortest way: %s)", r.Tile, strings.Join(names, ", "))
}

package kata

import (
	"fmt"
	"slices"

	"github.com/game2048/game2048"
)

// A slip is a move that knows the rules, but is turned the wrong way.
type slip struct {
	words string
	move  func(board) board
}

// slips returns those of a move in direction d: another direction, or a result that is not turned back.
func slips(d game2048.Direction) (all []slip) {
	for turns := game2048.Direction(1); turns < 4; turns++ {
		other := (d + turns) % 4
		all = append(all, slip{
			fmt.Sprintf("a correct move %v, not %v", other, d),
			func(b board) board { return modelMove(b, other) },
		})
	}
	for turns := 1; turns < 4; turns++ {
		all = append(all, slip{
			fmt.Sprintf("a correct move %v whose result is rotated", d),
			func(b board) board { return game2048.Rotate(modelMove(b, d), turns) },
		})
	}
	for turns := range 4 {
		all = append(all, slip{
			fmt.Sprintf("a correct move %v whose result is flipped", d),
			func(b board) board { return game2048.Rotate(upsideDown(modelMove(b, d)), turns) },
		})
	}
	return all
}

func (s slip) gives(f *failure) bool { return s.move(f.board).Equal(f.got.board) }

// givesAll reports whether s has the learner's result on every board of e.
func (s slip) givesAll(e evidence, d game2048.Direction) bool {
	for _, f := range e.wrong {
		if !s.gives(f) {
			return false
		}
	}
	for _, p := range e.correct {
		if !s.move(p.board).Equal(modelMove(p.board, d)) {
			return false
		}
	}
	return true
}

// slipsThatGive returns the words for each slip that has the result of f. A board of few tiles may fit several.
func slipsThatGive(f *failure) (words []string) {
	for _, s := range slips(f.direction) {
		if s.gives(f) {
			words = append(words, s.words)
		}
	}
	return slices.Compact(words)
}

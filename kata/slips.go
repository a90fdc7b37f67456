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
	differs := func(f *failure) bool { return !s.gives(f) }
	isWrongOn := func(p puzzle) bool { return !s.move(p.board).Equal(modelMove(p.board, d)) }
	return !slices.ContainsFunc(e.wrong, differs) && !slices.ContainsFunc(e.correct, isWrongOn)
}

// slipsThatGive returns each slip that has the result of f. A board of few tiles may fit several.
func slipsThatGive(f *failure) []slip {
	if !f.ofMove() {
		return nil
	}
	return slices.DeleteFunc(slips(f.direction), func(s slip) bool { return !s.gives(f) })
}

// likelySlips is for a check that makes one call. MoveDown is written without turns,
// so for it a slip is unlikely: one is named at most, and only if a tile moved.
func likelySlips(f *failure) []slip {
	all := slipsThatGive(f)
	if len(all) == 0 || mayRotate(f.direction) {
		return all
	}
	if f.movedNothing() {
		return nil
	}
	return all[:1]
}

// confirmedSlips is for a trial, whose other boards rule out a slip that fits f by chance.
func (t *trial) confirmedSlips(f *failure) []slip {
	return slices.DeleteFunc(slipsThatGive(f), func(s slip) bool {
		e := t.evidence()
		return len(e.wrong) < 2 || !s.givesAll(e, f.direction)
	})
}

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
	for _, other := range otherDirections(d) {
		all = append(all, slip{
			fmt.Sprintf("a correct move %v, not %v", other, d),
			func(b board) board { return modelMove(b, other) },
		})
	}
	return append(all, notTurnedBack(d)...)
}

func otherDirections(d game2048.Direction) []game2048.Direction {
	return []game2048.Direction{(d + 1) % 4, (d + 2) % 4, (d + 3) % 4}
}

func notTurnedBack(d game2048.Direction) (all []slip) {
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

// likelySlips is for a check that makes one call. A board of few tiles may fit several. MoveDown
// is written without turns, so for it a slip is unlikely: one is named at most, and only if a tile moved.
func likelySlips(f *failure) []slip {
	if !f.ofMove() {
		return nil
	}
	all := slices.DeleteFunc(slips(f.direction), func(s slip) bool { return !s.gives(f) })
	if len(all) == 0 || mayRotate(f.direction) {
		return all
	}
	if f.movedNothing() {
		return nil
	}
	return all[:1]
}

// confirmedSlips is for a trial, whose other boards rule out a slip that fits f by chance.
// So it can also look for both slips at once: another direction that is not turned back.
func (t *trial) confirmedSlips(f *failure) []slip {
	if !f.ofMove() {
		return nil
	}
	all := slips(f.direction)
	for _, other := range otherDirections(f.direction) {
		all = append(all, notTurnedBack(other)...)
	}
	return slices.DeleteFunc(all, func(s slip) bool {
		return !s.gives(f) || len(t.evidence().wrong) < 2 || !s.givesAll(t.evidence(), f.direction)
	})
}

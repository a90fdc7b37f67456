package kata

import (
	"fmt"
	"slices"

	"github.com/game2048/game2048"
)

// A slip is a move that knows the rules, but is turned the wrong way.
type slip struct {
	words    string
	question string // on its usual cause, with a space before it, or ""
	move     func(board) board
}

// slips returns those of a move in direction d, the likeliest first: another
// direction, or a result that is not turned back.
func slips(d game2048.Direction) (all []slip) {
	for _, other := range otherDirections(d) {
		s := slip{
			words: fmt.Sprintf("a correct move %v, not %v", other, d),
			move:  func(b board) board { return modelMove(b, other) },
		}
		if other == game2048.Down {
			s.question = " Does your turn do anything? It may swap each pair twice, or its result may be dropped. " +
				"Or it may only mirror the board, as a transpose does."
		}
		all = append(all, s)
	}
	return append(all, notTurnedBack(d)...)
}

// otherDirections start with down, which a turn that does nothing gives, and then the opposite of d.
func otherDirections(d game2048.Direction) []game2048.Direction {
	return [][]game2048.Direction{
		game2048.Down:  {game2048.Up, game2048.Right, game2048.Left},
		game2048.Right: {game2048.Down, game2048.Left, game2048.Up},
		game2048.Up:    {game2048.Down, game2048.Right, game2048.Left},
		game2048.Left:  {game2048.Down, game2048.Right, game2048.Up},
	}[d]
}

func notTurnedBack(d game2048.Direction) (all []slip) {
	for turns := 1; turns < 4; turns++ {
		all = append(all, slip{
			words: fmt.Sprintf("a correct move %v whose result is rotated", d),
			move:  func(b board) board { return game2048.Rotate(modelMove(b, d), turns) },
		})
	}
	for turns := range 4 {
		all = append(all, slip{
			words: fmt.Sprintf("a correct move %v whose result is flipped", d),
			move:  func(b board) board { return game2048.Rotate(upsideDown(modelMove(b, d)), turns) },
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

// likelySlips is for a check that makes one call. A board of few tiles may fit several,
// and one on which nothing moved fits them only by chance.
func likelySlips(f *failure) []slip {
	if !f.ofMove() || f.movedNothing() {
		return nil
	}
	return slices.DeleteFunc(slips(f.direction), func(s slip) bool { return !s.gives(f) })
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
		if !s.gives(f) {
			return true
		}
		e := t.evidenceOn(f)
		return len(e.wrong) < 2 || !s.givesAll(e, f.direction)
	})
}

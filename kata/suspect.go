package kata

import (
	"cmp"
	"slices"

	"github.com/game2048/game2048"
)

// A suspect is a correct search whose moves make a mistake in some directions.
type suspect struct {
	mistake
	wrongIn int  // has bit d set for each such direction
	rotates bool // it turns the board and moves down, which changes the order of the lines
}

var directions = []game2048.Direction{game2048.Down, game2048.Right, game2048.Up, game2048.Left}

// neverMade stands for a search that leaves a direction out. That looks much like
// a move which does too little, but it is a fault of the search.
var neverMade = mistake{apply: func([][]int) {}}

// suspects returns each mistake in each set of directions.
func suspects() (all []suspect) {
	const allFour = 0b1111
	for _, m := range append([]mistake{neverMade}, mistakes(game2048.Down)...) {
		for wrongIn := allFour; wrongIn > 0; wrongIn-- {
			all = append(all, suspect{m, wrongIn, false})
		}
		if m.rule == everyLineMoves {
			all = append(all, suspect{m, allFour, true})
		}
	}
	return all
}

func (s suspect) move(b board, d game2048.Direction) board {
	switch {
	case s.wrongIn>>d&1 == 0:
		if moved, _, err := game2048.Move(b, d); err == nil {
			return moved
		}
		return b // which the mistake has made invalid
	case s.rotates:
		return game2048.Rotate(s.mistake.move(game2048.Rotate(b, int(d)), game2048.Down), -int(d))
	default:
		return s.mistake.move(b, d)
	}
}

func (s suspect) maxTile(b board, moves int) int {
	best := 0
	for _, row := range b {
		best = max(best, slices.Max(row))
	}
	if moves == 0 {
		return best
	}
	for _, d := range directions {
		if next := s.move(b, d); !next.Equal(b) {
			best = max(best, s.maxTile(next, moves-1))
		}
	}
	return best
}

// evidence is what the learner's search answered to some puzzles.
type evidence struct {
	wrong   []*failure
	correct []puzzle
}

// evidence asks until it has enough wrong answers to tell the suspects apart.
func (t *trial) evidence() evidence {
	if t.gathered != nil {
		return *t.gathered
	}
	const enough = 30
	var e evidence
	for _, p := range shortPuzzles() {
		switch f := t.try(p); {
		case f == nil:
			e.correct = append(e.correct, p)
		case f.wrongTile():
			e.wrong = append(e.wrong, f)
		}
		if len(e.wrong) == enough || t.hang != nil {
			break
		}
	}
	t.gathered = &e
	return e
}

// explains counts the answers in which s differs from the learner, but stops
// past the limit. It also returns a wrong answer that they share.
func (s suspect) explains(e evidence, limit int) (differences int, shared *failure) {
	for _, f := range e.wrong {
		if s.maxTile(f.board, f.moves) == f.got.tile {
			shared = cmp.Or(shared, f)
		} else if differences++; differences > limit {
			return differences, nil
		}
	}
	for _, p := range e.correct {
		if s.maxTile(p.board, p.moves) != modelSearch(p).Tile {
			if differences++; differences > limit {
				break
			}
		}
	}
	return differences, shared
}

// likeliestSuspect returns the suspect that gives most of the learner's answers, and a
// wrong one that they share, or nil. A few may differ, since no two people make a
// mistake in quite the same way.
func likeliestSuspect(e evidence) (likeliest suspect, shown *failure) {
	if len(e.wrong) < 2 { // one answer may fit by chance
		return suspect{}, nil
	}
	limit := len(e.wrong) / 4
	for _, s := range suspects() {
		if differences, shared := s.explains(e, limit); differences <= limit {
			likeliest, shown, limit = s, shared, differences-1
		}
		if limit < 0 {
			break
		}
	}
	return likeliest, shown
}

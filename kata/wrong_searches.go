package kata

import "github.com/game2048/game2048"

// A suspect is a search that breaks one rule, to compare a learner's answers with.
type suspect struct {
	rule    rule
	maxTile func(puzzle) int
}

var directions = []game2048.Direction{game2048.Down, game2048.Right, game2048.Up, game2048.Left}

// A directionSet has bit d set for each direction d in it.
type directionSet int

const allFour directionSet = 0b1111

func (set directionSet) has(d game2048.Direction) bool { return set>>d&1 == 1 }

// wrongMoves returns a correct search over each mistake, in each set of directions.
func wrongMoves() (all []suspect) {
	for _, m := range mistakes(game2048.Down) {
		for set := allFour; set > 0; set-- {
			all = append(all, suspect{m.rule, wrongMove{set, m.move}.maxTile})
		}
		if m.rule == everyLineMoves { // to turn the board and move down changes the order of the lines
			byTurning := func(b board, d game2048.Direction) board {
				return game2048.Rotate(m.move(game2048.Rotate(b, int(d)), game2048.Down), -int(d))
			}
			all = append(all, suspect{m.rule, wrongMove{allFour, byTurning}.maxTile})
		}
	}
	return all
}

// A wrongMove is used in some directions, and the correct move in the others.
type wrongMove struct {
	in   directionSet
	move func(board, game2048.Direction) board
}

func (w wrongMove) maxTile(p puzzle) int {
	best := largestOf(p.board)
	if p.moves == 0 {
		return best
	}
	for _, d := range directions {
		var next board
		if w.in.has(d) {
			next = w.move(p.board, d)
		} else {
			next, _, _ = game2048.Move(p.board, d) // nil, if the mistake has made the board invalid
		}
		if next != nil && !next.Equal(p.board) {
			best = max(best, w.maxTile(puzzle{next, p.moves - 1}))
		}
	}
	return best
}

// explains counts the answers in which s differs from the learner, but stops
// past the limit. It also returns the wrong answers that they share.
func (s suspect) explains(e evidence, limit int) (differences int, shared []*failure) {
	for _, f := range e.wrong {
		if s.maxTile(f.puzzle) == f.got.tile {
			shared = append(shared, f)
		} else if differences++; differences > limit {
			return differences, nil
		}
	}
	for _, p := range e.correct {
		if s.maxTile(p) != modelSearch(p).Tile {
			if differences++; differences > limit {
				break
			}
		}
	}
	return differences, shared
}

// likeliest returns the first of the suspects that give most of the learner's answers, and
// the wrong ones that they share. A few may differ, since no two people make a mistake in
// quite the same way. If none comes near, it returns the zero suspect.
func likeliest(suspects []suspect, e evidence) (best suspect, bestShared []*failure) {
	if len(e.wrong) < 2 { // one answer may fit by chance
		return suspect{}, nil
	}
	limit := len(e.wrong) / 4
	for _, s := range suspects {
		if differences, shared := s.explains(e, limit); differences <= limit {
			best, bestShared, limit = s, shared, differences-1
		}
		if limit < 0 {
			break
		}
	}
	return best, bestShared
}

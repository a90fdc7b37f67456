package kata

import (
	"slices"

	"github.com/game2048/game2048"
)

// A suspect is a plain search with one known fault, to compare a learner's answers with.
type suspect struct {
	move func(board, game2048.Direction) board

	name   string // of its cause, or "" if the hint of the step says enough
	search string // follows "are those of"
	rule   rule   // that it breaks
}

var directions = []game2048.Direction{game2048.Down, game2048.Right, game2048.Up, game2048.Left}

// A directionSet has bit d set for each direction d in it.
type directionSet int

const allFour directionSet = 0b1111

// wrongSearches leave out moves. That looks much like a move which does too little.
func wrongSearches() (all []suspect) {
	for set := allFour; set > 0; set-- {
		all = append(all, suspect{move: onlyIn(set, func(b board, _ game2048.Direction) board { return b })})
	}
	for _, wall := range directions {
		for _, leftOut := range directions {
			all = append(all, suspect{
				move:   onlyThreeTurns(wall, leftOut),
				name:   "a direction is left out",
				rule:   everyDirection,
				search: "a search that tries three turns of the board before each move, not four",
			})
		}
	}
	return all
}

// onlyThreeTurns turns the board, moves toward one wall and does not turn back.
// A direction stands for its number of turns.
func onlyThreeTurns(wall, leftOut game2048.Direction) func(board, game2048.Direction) board {
	return func(b board, turns game2048.Direction) board {
		if turns == leftOut {
			return b
		}
		return modelMove(game2048.Rotate(b, int(turns)), wall)
	}
}

// wrongMoves are correct searches over each mistake, in each set of directions.
func wrongMoves() (all []suspect) {
	for _, m := range mistakes(game2048.Down) {
		s := suspect{
			name:   "a move breaks the rule: " + m.rule.name,
			rule:   m.rule,
			search: "a correct search over a move that breaks this rule",
		}
		for set := allFour; set > 0; set-- {
			s.move = onlyIn(set, m.move)
			all = append(all, s)
		}
		if m.rule == everyLineMoves { // to turn the board and move down changes the order of the lines
			s.move = func(b board, d game2048.Direction) board {
				return game2048.Rotate(m.move(game2048.Rotate(b, int(d)), game2048.Down), -int(d))
			}
			all = append(all, s)
		}
	}
	return all
}

// onlyIn returns a move that is wrong in some directions, and correct in the others.
func onlyIn(set directionSet, wrong func(board, game2048.Direction) board) func(board, game2048.Direction) board {
	return func(b board, d game2048.Direction) board {
		if set>>d&1 == 1 {
			return wrong(b, d)
		}
		if moved, _, err := game2048.Move(b, d); err == nil {
			return moved
		}
		return b // which the mistake has made invalid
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

// explains counts the answers in which s differs from the learner, but stops
// past the limit. It also returns the wrong answers that they share.
func (s suspect) explains(e evidence, limit int) (differences int, shared []*failure) {
	for _, f := range e.wrong {
		if s.maxTile(f.board, f.moves) == f.got.tile {
			shared = append(shared, f)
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

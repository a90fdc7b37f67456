package kata

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/game2048/game2048"
)

// A searcher is a learner's search.
type searcher func(b board, moves int) int

func (s searcher) check() error {
	steps := searchSteps()
	for i, step := range steps {
		for _, p := range step.puzzles {
			if f := s.try(p); f != nil {
				return f.report(i+1, len(steps), step.rule)
			}
		}
	}
	return nil
}

func (s searcher) try(p puzzle) *failure {
	want, err := game2048.Search(context.Background(), p.board, p.moves)
	if err != nil {
		panic(err) // every puzzle is valid
	}
	got, crash := call(func() int { return s(p.board.Clone(), p.moves) })
	if crash == nil && got == want.Tile {
		return nil
	}
	f := &failure{
		picture: sideBySide(panel("board", p.board, p.board)) + fmt.Sprintf("\nWithin %s: want %d", count(p.moves, "move"), want.Tile),
		fields:  fmt.Sprintf("Board: %s, Moves: %d, Want: %d", literal(p.board), p.moves, want.Tile),
	}
	if len(want.Moves) > 0 {
		f.picture += " (by " + strings.ReplaceAll(strings.Trim(fmt.Sprint(want.Moves), "[]"), " ", ", ") + ")"
	}
	if crash != nil {
		f.picture += "."
		return f.crashed(crash)
	}
	f.picture += fmt.Sprintf(", got %d.", got)
	return f
}

type puzzle struct {
	board board
	moves int
}

type searchStep struct {
	rule
	puzzles []puzzle
}

// searchSteps returns the steps of CheckMaxTile. A solution that breaks only a
// later rule passes a step, which is why some puzzles have a move to spare.
func searchSteps() []searchStep {
	// on takes the last rows of a 4x4 board.
	on := func(moves int, rows ...line) puzzle {
		rows = append(make([]line, side-len(rows)), rows...)
		return puzzle{square(side, func(r, c int) int { return rows[r][c] }), moves}
	}
	// corners needs two moves to bring its tiles together.
	corners := func(n int) puzzle {
		b := square(n, func(int, int) int { return 0 })
		b[0][0], b[n-1][n-1] = 8, 8
		return puzzle{b, 2}
	}
	return []searchStep{
		{rule{"with no move, the largest tile is the answer", "The answer may be on the board already, in any cell."},
			[]puzzle{on(0, line{2}), on(0, line{4, 0, 0, 32}, line{}, line{}, line{8}), on(0, line{2, 16}, line{0, 8, 4})}},
		{rule{"a stuck board keeps its largest tile", "The moves are a limit, and none of them has to be made."}, []puzzle{
			on(1, line{2, 4, 2, 4}, line{4, 2, 4, 2}, line{2, 4, 2, 4}, line{4, 2, 4, 2}),
			on(5, line{2, 8, 2, 8}, line{8, 2, 32, 2}, line{2, 8, 2, 8}, line{8, 2, 8, 2}),
		}},
		{rule{"a merge makes a larger tile", "Look at the board after a move as well as before it."},
			[]puzzle{on(2, line{2}, line{2, 2}), on(2, line{0, 16}, line{}, line{0, 16, 0, 16})}},
		{rule{"no more moves than allowed", "When no move is left, tiles that could merge stay as they are."},
			[]puzzle{on(0, line{4}, line{4}), on(0, line{0, 32, 0, 32})}},
		{rule{"each branch starts from the same board", "Trying one direction must not move the tiles for the next direction that you try."}, []puzzle{
			on(1, line{0, 2}, line{0, 0, 2}, line{}),
			on(1, line{0, 4}, line{0, 0, 0, 4}, line{}, line{4}),
			on(2, line{0, 0, 0, 2}, line{0, 0, 2}, line{}, line{0, 0, 0, 4}),
		}},
		{rule{"one move may follow another", "After a move you face the same question, with a new board and one move fewer."},
			[]puzzle{on(3, line{4}, line{2}, line{2, 2, 4}), on(5, line{16}, line{8}, line{4}, line{4, 4, 8, 16})}},
		{rule{"every direction counts", "After each move, any of the four directions may come next."}, []puzzle{
			on(2, line{8, 8}),
			on(2, line{8}, line{8}),
			on(3, line{0, 0, 8}, line{4, 0, 0, 2}, line{4, 0, 2}, line{4, 0, 0, 2}),
			on(3, line{0, 0, 16}, line{16, 2, 4}, line{}, line{8, 0, 2, 2}),
			on(4, line{16, 2}, line{4}, line{0, 4, 16, 4}, line{0, 0, 0, 4}),
			on(4, line{0, 8, 2}, line{0, 0, 2, 4}, line{0, 16, 8, 4}, line{}),
		}},
		{rule{"the last move counts too", "Count how many moves your longest sequence makes, and look at the board after it."}, []puzzle{
			on(1, line{0, 0, 0, 2}, line{}, line{0, 0, 0, 2}),
			on(5, line{0, 0, 0, 2}, line{0, 0, 0, 2}, line{4, 2, 2, 4}, line{}),
		}},
		{rule{"a direction may be repeated", "New tiles can merge when the same move is made again."},
			[]puzzle{on(4, line{0, 2, 4}, line{0, 2}, line{2}, line{0, 2, 2, 4}), on(4, line{0, 0, 0, 4}, line{4, 8, 8, 8}, line{0, 0, 2, 2}, line{0, 4, 0, 4})}},
		{rule{"a direction may be reversed", "The opposite move does not undo a merge, and it lines the tiles up anew."},
			[]puzzle{on(4, line{2, 4, 0, 2}, line{0, 0, 16}, line{0, 0, 0, 2}, line{8, 0, 4, 2}), on(5, line{4}, line{32, 4, 2, 8}, line{0, 0, 2}, line{0, 16, 0, 2})}},
		{rule{"a move that merges nothing may be needed", "One move can bring two tiles into line for the next."},
			[]puzzle{on(2, line{0, 0, 4}, line{4}, line{}), on(2, line{2}, line{0, 0, 8}, line{8})}},
		{rule{"the move that looks best may not be", "A move that gains less now can lead to more later."},
			[]puzzle{on(3, line{4}, line{0, 4, 0, 4}, line{0, 0, 4}, line{}), on(3, line{0, 8}, line{0, 2, 0, 4}, line{32}, line{0, 2, 32})}},
		{rule{"a board may have any size", "The board itself says how large it is, for the moves as well as for the search."},
			[]puzzle{corners(5), corners(2), corners(1), corners(3), corners(20)}},
		{rule{"the judge's sample", "A board without an empty cell can still move."},
			[]puzzle{{board{{2, 2, 2}, {4, 4, 4}, {8, 8, 8}}, 5}}},
		{rule{"any board", "Make these moves by hand, and find where your search leaves them out or goes further."}, seeded()},
	}
}

// seeded returns random puzzles, the smallest first so that a report is short.
func seeded() (puzzles []puzzle) {
	r := rand.New(rand.NewPCG(2048, 2))
	for n := 1; n <= 20; n++ {
		for i := range max(1, 300/(n*n)) {
			puzzles = append(puzzles, puzzle{random(r, n, 2<<r.IntN(6)), 5 - i%4})
		}
		if n <= 6 { // the judge's largest tile, everywhere
			puzzles = append(puzzles, puzzle{square(n, func(int, int) int { return 1024 }), 5})
		}
	}
	return puzzles
}

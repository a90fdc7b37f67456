package kata_test

import (
	"cmp"
	"slices"

	"github.com/game2048/game2048"
)

type (
	Board     = game2048.Board
	Direction = game2048.Direction
	searcher  = func(Board, int) int
)

var directions = []Direction{game2048.Down, game2048.Right, game2048.Up, game2048.Left}

func largest(b Board) (tile int) {
	for _, row := range b {
		tile = max(tile, slices.Max(row))
	}
	return tile
}

func moved(b Board, d Direction) Board {
	next, _, _ := game2048.Move(b, d)
	return next
}

func score(b Board, d Direction) int {
	_, points, _ := game2048.Move(b, d)
	return points
}

// only returns a plain recursion that makes just the allowed moves.
func only(allowed func(b Board, last, next Direction) bool) searcher {
	var try func(b Board, left int, last Direction) int
	try = func(b Board, left int, last Direction) int {
		best := largest(b)
		for _, d := range directions {
			if left > 0 && allowed(b, last, d) {
				best = max(best, try(moved(b, d), left-1, d))
			}
		}
		return best
	}
	return func(b Board, moves int) int { return try(b, moves, -9) }
}

func never(d Direction) searcher {
	return only(func(_ Board, _, next Direction) bool { return next != d })
}

// greedy makes only the moves that rate best by themselves.
func greedy(rate func(Board, Direction) int) searcher {
	return only(func(b Board, _, next Direction) bool {
		return !slices.ContainsFunc(directions, func(d Direction) bool { return rate(b, d) > rate(b, next) })
	})
}

// sharing moves one board in place. It copies it once a level, or never.
func sharing(copies bool, order ...Direction) searcher {
	var try searcher
	try = func(b Board, left int) int {
		best := largest(b)
		if copies {
			b = b.Clone()
		}
		for _, d := range order {
			if left > 0 {
				copy(b, moved(b, d))
				best = max(best, try(b, left-1))
			}
		}
		return best
	}
	return try
}

// atTheEnd looks at the tiles only after the last move, yet skips a move that changes nothing.
func atTheEnd(b Board, left int) (best int) {
	if left == 0 {
		return largest(b)
	}
	for _, d := range directions {
		if next := moved(b, d); !next.Equal(b) {
			best = max(best, atTheEnd(next, left-1))
		}
	}
	return best
}

// unless is right, except that it makes no move on the boards that skip picks.
func unless(skip func(Board) bool) searcher {
	return func(b Board, moves int) int {
		if skip(b) {
			return largest(b)
		}
		return game2048.MaxTile(b, moves)
	}
}

// everySequence is a correct search over the given move.
func everySequence(move func(Board, Direction) Board) (search searcher) {
	return func(b Board, movesLeft int) int {
		best := largest(b)
		for d := game2048.Down; d <= game2048.Left && movesLeft > 0; d++ {
			best = max(best, search(move(b.Clone(), d), movesLeft-1))
		}
		return best
	}
}

// turning makes one move after each of some turns of the board, and does not turn it back.
func turning(d Direction, turns ...int) (search searcher) {
	return func(b Board, movesLeft int) int {
		best := largest(b)
		for i := 0; i < len(turns) && movesLeft > 0; i++ {
			best = max(best, search(moved(game2048.Rotate(b, turns[i]), d), movesLeft-1))
		}
		return best
	}
}

// looksAfter makes every move, but records the best tile after only one of them.
func looksAfter(seen Direction) searcher {
	var try searcher
	try = func(b Board, movesLeft int) (best int) {
		for d := game2048.Down; d <= game2048.Left && movesLeft > 0; d++ {
			next := moved(b, d)
			if d == seen {
				best = max(best, largest(next))
			}
			best = max(best, try(next, movesLeft-1))
		}
		return best
	}
	return func(b Board, moves int) int { return max(largest(b), try(b, moves)) }
}

// shallow moves a copy that shares its rows with the board.
func shallow(order ...Direction) (search searcher) {
	return func(b Board, movesLeft int) int {
		best := largest(b)
		for i := 0; i < len(order) && movesLeft > 0; i++ {
			next := slices.Clone(b)
			_, _, _ = game2048.MoveInPlace(next, order[i])
			best = max(best, search(next, movesLeft-1))
		}
		return best
	}
}

// leftInPlace copies the board for every move but one, so that left and then right count as one move.
func leftInPlace(b Board, movesLeft int) int {
	if movesLeft == 0 {
		return largest(b)
	}
	best := max(leftInPlace(moved(b, game2048.Down), movesLeft-1), leftInPlace(moved(b, game2048.Up), movesLeft-1))
	_, _, _ = game2048.MoveInPlace(b, game2048.Left)
	return max(best, leftInPlace(b.Clone(), movesLeft-1), leftInPlace(moved(b, game2048.Right), movesLeft-1))
}

// overTheGivenBoard moves down four times, with a turnOver after each.
func overTheGivenBoard(b Board, movesLeft int) int {
	best := largest(b)
	for i := 0; i < 4 && movesLeft > 0; i++ {
		best = max(best, overTheGivenBoard(game2048.MoveDown(b), movesLeft-1))
		b = turnOver(b)
	}
	return best
}

// impatient ends a branch after some moves in a row that merge nothing.
func impatient(patience int) searcher {
	var try func(b Board, movesLeft, idle int) int
	try = func(b Board, movesLeft, idle int) int {
		best := largest(b)
		for _, d := range directions {
			if movesLeft > 0 && idle < patience {
				best = max(best, try(moved(b, d), movesLeft-1, (idle+1)*(1-min(score(b, d), 1))))
			}
		}
		return best
	}
	return func(b Board, moves int) int { return try(b, moves, 0) }
}

// keepsTheBest goes breadth first through the best few boards.
func keepsTheBest(few int) searcher {
	return func(b Board, moves int) int {
		boards := []Board{b}
		for range moves {
			distinct := map[string]bool{}
			var next []Board
			for i := range 4 * len(boards) {
				if to := moved(boards[i/4], directions[i%4]); !distinct[to.String()] {
					distinct[to.String()], next = true, append(next, to)
				}
			}
			slices.SortStableFunc(next, func(x, y Board) int {
				return cmp.Or(largest(y)-largest(x), tiles(x)-tiles(y))
			})
			boards = next[:min(few, len(next))]
		}
		return largest(boards[0])
	}
}

// skipping goes depth first, but not on from the boards that a fresh skip picks.
func skipping(newSkip func() func(b Board, movesLeft int) bool, order ...Direction) searcher {
	return func(b Board, moves int) (best int) {
		skip := newSkip()
		var try func(b Board, movesLeft int)
		try = func(b Board, movesLeft int) {
			if best = max(best, largest(b)); movesLeft > 0 && !skip(b, movesLeft) {
				for _, d := range order {
					try(moved(b, d), movesLeft-1)
				}
			}
		}
		try(b, moves)
		return best
	}
}

func seenBefore() func(Board, int) bool {
	seen := map[string]bool{}
	return func(b Board, _ int) bool {
		defer func() { seen[b.String()] = true }()
		return seen[b.String()]
	}
}

// A rank says how well a branch does, from its board and the score of its moves.
type rank func(b Board, score int) int

func byTile(b Board, _ int) int              { return largest(b) }
func byScore(_ Board, score int) int         { return score }
func byFreeCells(b Board, _ int) int         { return 400 - tiles(b) }
func byTileThenScore(b Board, score int) int { return largest(b)<<14 + score }
func byTileThenFreeCells(b Board, _ int) int { return largest(b)<<14 - tiles(b) + 400 }

// A pruning drops a branch that ranks below the record for its depth.
type pruning struct {
	rank   rank
	margin int // by which a branch may be behind
	// resets takes the records back after each whole sequence, to the tile that could still tie
	// with the best. That bound alone is sound, so such a search is wrong on very few boards.
	resets bool
}

func (p pruning) search(order ...Direction) searcher {
	return func(start Board, moves int) (best int) {
		records := make([]int, moves+1)
		full := slices.Repeat([]int{2}, len(start)*len(start)) // ranks last among the boards that have its tile
		var try func(b Board, points, depth int)
		try = func(b Board, points, depth int) {
			best = max(best, largest(b))
			if p.rank(b, points)+p.margin < records[depth] {
				return
			}
			records[depth] = max(records[depth], p.rank(b, points))
			if depth < moves {
				for _, d := range order {
					next, gained, _ := game2048.Move(b, d)
					try(next, points+gained, depth+1)
				}
			} else if p.resets {
				for back := range moves {
					full[0] = best >> back
					records[moves-back] = p.rank(Board{full}, 0)
				}
			}
		}
		try(start, 0, 0)
		return best
	}
}

// everyOrder returns the 24 orders of the four directions.
func everyOrder() (orders [][]Direction) {
	for n := range Direction(4 * 4 * 4 * 4) {
		order := []Direction{n % 4, n / 4 % 4, n / 16 % 4, n / 64}
		if slices.Equal(slices.Sorted(slices.Values(order)), directions) {
			orders = append(orders, order)
		}
	}
	return orders
}

// wrongSearches lists wrong solutions under the step that must catch them first.
var wrongSearches = []struct {
	rule  string
	wrong []searcher
}{
	{"with no move, the largest tile is the answer", []searcher{
		func(Board, int) int { return 0 },
		func(Board, int) int { return 8 },
		func(b Board, _ int) int { return slices.Max(b[3]) },
	}},
	{"a stuck board keeps its largest tile", []searcher{atTheEnd}},
	{"a merge makes a larger tile", []searcher{func(b Board, _ int) int { return largest(b) }}},
	{"no more moves than allowed", []searcher{
		func(b Board, moves int) int { return game2048.MaxTile(b, moves+1) },
		func(b Board, _ int) int { return game2048.MaxTile(b, 5) },
	}},
	{"each branch starts from the same board", []searcher{
		sharing(false, 0, 1, 2, 3), sharing(false, 2, 0, 3, 1), sharing(false, 3, 1, 2, 0), sharing(false, 1, 3, 0, 2),
		sharing(true, 0, 1, 2, 3), sharing(true, 2, 0, 3, 1), sharing(true, 3, 1, 2, 0), sharing(true, 0, 3, 2, 1),
	}},
	{"a merged tile does not merge again", []searcher{
		// No known mistake is quite like this one, which large tiles escape.
		everySequence(func(b Board, d Direction) Board {
			return toward(d, columns(style{cascade: largest(b) < 8}.column))(b)
		}),
	}},
	{"tiles do not merge through another tile", []searcher{
		everySequence(func(b Board, d Direction) Board { return toward(d, columns(style{through: true}.column))(b) }),
	}},
	{"one move may follow another", []searcher{
		func(b Board, moves int) int { return game2048.MaxTile(b, min(moves, 1)) },
	}},
	{"every direction counts", []searcher{
		never(game2048.Down), never(game2048.Right), never(game2048.Up), never(game2048.Left),
		only(func(_ Board, _, d Direction) bool { return d == game2048.Down }),
		only(func(_ Board, _, d Direction) bool { return d == game2048.Left }),
	}},
	{"the last move counts too", []searcher{
		func(b Board, moves int) int { return game2048.MaxTile(b, max(moves-1, 0)) },
		func(b Board, moves int) int { return game2048.MaxTile(b, min(moves, 4)) },
	}},
	{"a direction may be repeated", []searcher{
		only(func(_ Board, last, next Direction) bool { return next != last }),
	}},
	{"a direction may be reversed", []searcher{
		only(func(_ Board, last, next Direction) bool { return next != last^2 }),
	}},
	{"a board may be met again with more moves left", []searcher{
		skipping(seenBefore, 0, 1, 2, 3), skipping(seenBefore, 2, 0, 3, 1), skipping(seenBefore, 3, 2, 0, 1),
	}},
	{"a move that merges nothing may be needed", []searcher{
		only(func(b Board, _, d Direction) bool { return score(b, d) > 0 }), impatient(2), impatient(3), impatient(4),
	}},
	{"the move that looks best may not be", []searcher{
		greedy(score), greedy(func(b Board, d Direction) int { return largest(moved(b, d)) }),
		keepsTheBest(10), keepsTheBest(50),
		pruning{rank: byTile}.search(0, 1, 2, 3), pruning{rank: byTile, resets: true}.search(3, 1, 2, 0),
	}},
	{"a board may have any size", []searcher{
		unless(func(b Board) bool { return len(b) != 4 }), unless(func(b Board) bool { return len(b) == 20 }),
	}},
	{"the sample of Baekjoon 12100", []searcher{
		unless(func(b Board) bool { return len(b) == 3 && tiles(b) == 9 }),
	}},
	{"the answer may be as large as 32768", []searcher{
		func(b Board, moves int) int { return min(game2048.MaxTile(b, moves), 2048) },
		func(b Board, moves int) int { return int(int16(game2048.MaxTile(b, moves))) },
	}},
	{"any board", []searcher{unless(func(b Board) bool { return len(b) == 13 })}},
}

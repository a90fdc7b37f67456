package kata

import "slices"

// The rules that are also named outside their steps.
var (
	noMoveNeeded = rule{
		"with no move, the largest tile is the answer",
		"The tiles that are already on the board count, and the answer may be in any cell.",
	}
	stuckBoard = rule{
		"a stuck board keeps its largest tile",
		"The moves are a limit, and none of them has to be made.",
	}
	mergeMakesATile = rule{"a merge makes a larger tile", "Look at the board after a move as well as before it."}
	sameBoard       = rule{
		"each branch starts from the same board",
		"Does trying one direction move the tiles for the next direction that you try? " +
			"A copy of a board needs a copy of each row.",
	}
	someMoveIsTried = rule{
		"at least one move is tried",
		"Does a loop or a recursion end before its first move, with this number of moves?",
	}
	moveFollowsMove = rule{
		"one move may follow another",
		"After a move you face the same question, with a new board and one move fewer.",
	}
	everyDirection = rule{
		"every direction counts",
		"After each move, any of the four directions may come next. " +
			"If you turn the board, do you try all four turns? " +
			"Do you keep the largest of the four results?",
	}
	lastMoveCounts = rule{
		"the last move counts too",
		"How many moves does your longest sequence make? Do you look at the board after it?",
	}
	mayRepeat  = rule{"a direction may be repeated", "New tiles can merge when the same move is made again."}
	mayReverse = rule{
		"a direction may be reversed",
		"The opposite move does not undo a merge, and it lines the tiles up anew.",
	}
	mayMeetAgain = rule{
		"a board may be met again with more moves left",
		"If you skip boards that you have seen, remember the moves that were left as well.",
	}
	mayOnlySlide = rule{
		"a move that merges nothing may be needed",
		"Moves that only slide, even several in a row, bring tiles into line.",
	}
	anySize = rule{
		"a board may have any size",
		"Does a number in your code stand for the size? len(board) says how large a board is.",
	}
	largeAnswer = rule{
		"the answer may be as large as 32768",
		"Five moves can double 1024 five times. Does every type hold that? Does your code have a largest tile?",
	}
)

// These take the place of a step's rule, when all that is known is that an answer is too small or too large.
var (
	notTooSmall = rule{
		"the search finds the largest tile",
		"Causes may include a board that is shared or not reset (to copy one, copy each row), " +
			"a sequence that is left out, and a greedy choice of the move that looks best. " +
			"Do your own moves make the tile by the shortest way?",
	}
	notBelowTheBoard = rule{
		"no answer is below a tile on the board",
		"Do you look at the board also when no move changes it, or no tile merges? " +
			"Is a start value returned, or does a type overflow?",
	}
	notTooLarge = rule{
		"the search finds only tiles that can be made",
		"Causes may include a move too many, a wrong merge, a variable that keeps its value between calls, " +
			"and branches that share a board (to copy one, copy each row).",
	}
)

// onLastRows returns the 4x4 board that ends in the given rows.
func onLastRows(rows ...line) board {
	rows = append(make([]line, side-len(rows)), rows...)
	return square(side, func(r, c int) int { return rows[r][c] })
}

func within(moves int, rows ...line) puzzle { return puzzle{onLastRows(rows...), moves} }

func searchTrial(maxTile func([][]int, int) int, suspects []suspect) *trial {
	judge := func(p puzzle) *failure { return judgeSearch(maxTile, p, modelSearch(p)) }
	return &trial{judge: judge, probes: shortPuzzles, suspects: suspects}
}

// searchSteps returns the steps of CheckMaxTile. A solution that breaks only a
// later rule should pass a step. The puzzles were picked for that, by running
// wrong searches on random boards, and it is why some have a move to spare.
func searchSteps() []step {
	return []step{{
		rule: noMoveNeeded,
		examples: []example{
			{within(0, line{2}), "a lone 2 in the bottom left corner, and no move"},
			{within(0, line{4, 0, 0, 32}, line{}, line{}, line{8}), "a largest tile at the top right, and no move"},
			{within(0, line{2, 16}, line{0, 8, 4}), "a largest tile away from every edge, and no move"},
		},
	}, {
		rule: stuckBoard,
		examples: []example{{
			within(1, line{2, 4, 8, 16}, line{4, 8, 16, 2}, line{8, 16, 2, 4}, line{16, 2, 4, 8}),
			"a full board with no equal neighbours, and one move",
		}, {
			within(5, line{2, 4, 8, 16}, line{4, 8, 32, 2}, line{8, 16, 2, 4}, line{16, 2, 4, 8}),
			"a full board with no equal neighbours, and five moves",
		}},
	}, {
		rule: mergeMakesATile,
		examples: []example{
			{within(2, line{2}, line{2, 2}), "three 2s round a corner, and two moves"},
			{within(2, line{0, 16}, line{}, line{0, 16, 0, 16}), "three 16s that meet only across gaps, and two moves"},
		},
		opener: &example{within(1, line{2}, line{2}), "one pair in a column, and one move"},
	}, {
		rule: rule{"no more moves than allowed", "When no move is left, tiles that could merge stay as they are."},
		examples: []example{
			{within(0, line{4}, line{4}), "a pair in a column, and no move"},
			{within(0, line{0, 32, 0, 32}), "a pair in a row, and no move"},
		},
	}, {
		rule:     sameBoard,
		examples: wordless(within(1, line{0, 2}, line{0, 0, 2}, line{}), within(1, line{0, 0, 0, 4}, line{}, line{4})),
	}, {
		rule:     tileMergesOnce.rule,
		examples: wordless(symmetries(within(1, line{4, 2, 2}), within(1, line{4}, line{2, 2, 2, 2}))...),
	}, {
		rule:     noMergeThroughTile.rule,
		examples: wordless(symmetries(within(1, line{4, 2, 4}))...),
	}, {
		rule: moveFollowsMove,
		examples: []example{
			{within(3, line{4}, line{2}, line{2, 2, 4}), "two merges in a chain, and three moves"},
			{within(5, line{16}, line{8}, line{4}, line{4, 4, 8, 16}), "three merges in a chain, and five moves"},
		},
	}, {
		rule: everyDirection,
		examples: wordless(
			within(2, line{8, 8}),
			within(2, line{8}, line{8}),
			within(4, line{4}, line{0, 0, 0, 2}, line{0, 2, 0, 2}, line{4, 4, 4}),
			within(5, line{0, 4, 8}, line{4, 0, 2, 2}, line{0, 0, 4}, line{2, 8, 2}),
		),
	}, {
		rule: lastMoveCounts,
		examples: wordless(
			within(1, line{0, 0, 0, 2}, line{}, line{0, 0, 0, 2}),
			within(5, line{8, 0, 0, 8}, line{0, 0, 16, 2}, line{4, 0, 0, 16}, line{4, 0, 8}),
		),
	}, {
		rule:     mayRepeat,
		examples: wordless(within(4, line{0, 2, 4}, line{4, 2, 4}, line{4, 0, 4, 4}, line{4, 4, 4})),
	}, {
		rule:     mayReverse,
		examples: wordless(within(5, line{8, 8, 4, 16}, line{16, 4, 0, 4}, line{4, 2, 16, 8}, line{4, 4, 4, 8})),
	}, {
		rule:     mayMeetAgain,
		examples: wordless(symmetries(within(4, line{0, 4, 0, 4}, line{}, line{0, 2}, line{4, 2}))...),
	}, {
		rule: mayOnlySlide,
		examples: wordless(
			within(2, line{0, 0, 4}, line{4}, line{}),
			within(3, line{2, 4, 2}, line{}, line{0, 0, 0, 4}, line{}),
			within(5, line{16}, line{}, line{0, 2, 0, 8}, line{4, 0, 16}),
			within(5, line{0, 0, 4}, line{0, 0, 0, 8}, line{0, 0, 2}, line{8}),
		),
	}, {
		rule: rule{"the move that looks best may not be", notTooSmall.hint},
		sweep: func() []puzzle {
			return append([]puzzle{
				within(3, line{4}, line{0, 4, 0, 4}, line{0, 0, 4}, line{}),
				within(3, line{0, 8}, line{0, 2, 0, 4}, line{32}, line{0, 2, 32}),
			}, symmetries(lateWinners...)...)
		},
	}, {
		rule:     anySize,
		examples: wordless(slices.Concat(cornerPuzzles(2), cornerPuzzles(5))...),
	}, {
		rule:     rule{"the sample of Baekjoon 12100", notTooSmall.hint},
		examples: wordless(puzzle{board{{2, 2, 2}, {4, 4, 4}, {8, 8, 8}}, 5}),
	}, {
		rule:     largeAnswer,
		examples: wordless(fullOf1024()...),
	}, {
		rule: rule{"any board", notTooSmall.hint},
		sweep: func() []puzzle {
			// The 4x4 boards come first, so that a failure on another shows that the size matters.
			return slices.Concat(shortPuzzles(), longPuzzles(), lineTrapPuzzles(), otherSizePuzzles(), largestPuzzles())
		},
	}}
}

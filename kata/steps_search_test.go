package kata_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

func TestRightSearchesPass(t *testing.T) {
	exhaustive(t)
	require.NoError(t, kata.CheckMaxTile(game2048.MaxTile))
	require.NoError(t, kata.CheckMaxTile(only(func(Board, Direction, Direction) bool { return true })))
	require.NoError(t, kata.CheckMaxTile(skipping(doublingCannotWin, directions...)))
	require.NoError(t, kata.CheckMaxTile(func(b [][]int, moves int) int {
		defer clear(b)
		return game2048.MaxTile(b, moves)
	}))
}

// withNoRule has the rest of the headline, for the steps whose wrong searches fit no suspect or show a cause.
var withNoRule = map[int]string{
	5:  ": each branch starts from the same board| fails, perhaps because branches share the same board",
	6:  " fails: your answer is too large",
	7:  " fails: your answer is too large",
	15: " fails: your answer is too small",
	17: " fails: your answer is too small",
	18: ": the answer may be as large as 32768| fails, perhaps because an answer is not a power of two",
	19: " fails: your answer is too small",
}

func TestWrongSearchesFailAtTheirRule(t *testing.T) {
	for i, step := range wrongSearches {
		t.Run(step.rule, func(t *testing.T) {
			if i+1 > 5 { // nearly right, so the diagnoses try every probe and every suspect
				exhaustive(t)
			}
			t.Parallel()
			for _, wrong := range few(step.wrong) {
				err := kata.CheckMaxTile(watched(t, wrong))
				require.Error(t, err)
				want := cmp.Or(withNoRule[i+1], ": "+step.rule)
				assert.Regexp(t, fmt.Sprintf("^step %d of 19(%s) board ", i+1, want), unwrapped(err.Error()))
				auditSearch(t, err.Error(), wrong)
			}
		})
	}
}

func TestDroppingABranchForBeingBehindFailsInEveryOrder(t *testing.T) {
	for name, p := range map[string]pruning{
		"by tile":                 {rank: byTile},
		"by score":                {rank: byScore},
		"by free cells":           {rank: byFreeCells},
		"five free cells behind":  {rank: byFreeCells, margin: 4},
		"by tile, with resets":    {rank: byTile, resets: true},
		"then score, with resets": {rank: byTileThenScore, resets: true},
		"then cells, with resets": {rank: byTileThenFreeCells, resets: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, order := range few(everyOrder()) {
				assert.True(t, kata.FailsBy(15, p.search(order...)), order)
			}
		})
	}
}

// doublingCannotWin is the sound pruning that those above resemble.
func doublingCannotWin() func(Board, int) bool {
	best := 0
	return func(b Board, movesLeft int) bool {
		best = max(best, largest(b))
		return largest(b)<<movesLeft <= best
	}
}

func TestAPanicInASearchIsReported(t *testing.T) {
	err := kata.CheckMaxTile(func(b Board, moves int) int { return game2048.MaxTile(b[:4], moves) })
	requireReport(t, err, 16, 19, "a board may have any size")
	err = kata.CheckMaxTile(func(Board, int) int { panic("to do") })
	assert.Regexp(t, `want 2\.\nYour function panicked at steps_search_test.go:\d+:\nto do\n`, err.Error())
}

func TestTheGodocListsEveryStep(t *testing.T) {
	source, err := os.ReadFile("kata.go")
	require.NoError(t, err)
	for i, step := range wrongMoves {
		assert.Contains(t, string(source), fmt.Sprintf("//  %d. %s", i+1, step.rule))
	}
	for i, step := range wrongSearches {
		assert.Contains(t, string(source), fmt.Sprintf("//  %d. %s", i+1, step.rule))
	}
}

// These moves are written apart from the checker's own list of mistakes.
func TestAWrongMoveInsideASearchIsNamed(t *testing.T) {
	for _, c := range few([]struct {
		rule  string
		wrong mover
		in    []Direction
	}{
		{"equal tiles merge", columns(style{square: true}.column), directions},
		{"equal tiles merge across a gap", columns(style{noMergeOverGap: true}.column), directions},
		{"a merge leaves no gap", columns(style{leaveGap: true}.column), directions},
		{"the pair nearest the wall merges", columns(style{fromTop: true}.column), directions},
		{"the pair nearest the wall merges", columns(style{fromTop: true}.column), directions[:2]},
		{"the pair nearest the wall merges", columns(style{fromTop: true}.column), directions[2:3]},
		{"a merged tile does not merge again", columns(style{again: true}.column), directions},
		{"a merged tile does not merge again", columns(style{cascade: true}.column), directions[3:]},
		{"two pairs both merge", columns(style{onePair: true}.column), directions},
		{"every line moves", skipColumn(3), directions},
	}) {
		t.Run(fmt.Sprint(c.rule, c.in), func(t *testing.T) {
			t.Parallel()
			search := everySequence(func(b Board, d Direction) Board {
				if slices.Contains(c.in, d) {
					return toward(d, c.wrong)(b)
				}
				return moved(b, d)
			})
			err := kata.CheckMaxTile(search)
			require.ErrorContains(t, err, "fails, perhaps because\na move breaks the rule: "+c.rule+"\n")
			auditSearch(t, err.Error(), search)
		})
	}
}

func TestCommonCausesInASearchAreNamed(t *testing.T) {
	var threeTurns, oneLook []searcher
	for _, d := range directions {
		threeTurns = append(threeTurns, turning(d, 0, 1, 2), turning(d, 1, 2, 3), turning(d, 0, -1, -2))
		oneLook = append(oneLook, looksAfter(d))
	}
	for want, searches := range map[string][]searcher{
		"all four turns?":             threeTurns,
		"a sequence that is left out": oneLook,
		"each row":                    {shallow(0, 1, 2, 3), shallow(2, 0, 3, 1), shallow(3, 1, 2, 0), leftInPlace},
		"rotation overwrite":          {overTheGivenBoard},
	} {
		for i, search := range few(searches) {
			err := kata.CheckMaxTile(search)
			assertSays(t, err, want)
			assert.NotContains(t, err.Error(), "a move breaks", "%s, search %d", want, i)
			auditSearch(t, err.Error(), search)
		}
	}
}

func TestCommonCausesInAMaxTileCaseAreNamed(t *testing.T) {
	c := kata.MaxTileCase{Board: [][]int{{2, 0}, {0, 2}}, Moves: 1, Want: 2}
	for want, search := range map[string]searcher{
		"given. Does trying":      shallow(0, 1, 2, 3),
		"all the tiles":           func(Board, int) int { return 8 },
		"rotation overwrite":      func(b Board, _ int) int { turnOver(b); return 0 },
		"6 is not a power of two": func(Board, int) int { return 6 },
		"copy that is swapped":    func(b Board, _ int) int { copy(b[0], []int{0, 0}); return 0 },
	} {
		err := c.Check(func(b [][]int, moves int) int { return search(b, moves) })
		assertSays(t, err, want)
		auditSearch(t, err.Error(), search)
	}
}

func TestASearchWithNoMoveHasNoBranchesToShare(t *testing.T) {
	movesAnyway := func(b [][]int, _ int) int { return largest(columns(style{}.column)(b)) }
	err := kata.MaxTileCase{Board: [][]int{{2}, {2}}, Moves: 0, Want: 2}.Check(movesAnyway)
	assertSays(t, err, "a move too many")
}

func TestTheDojoDoesNotSuspectMovesThatItHasPassed(t *testing.T) {
	kata.SkipAnyBoard(t)
	d := finished()
	multiplies := columns(style{square: true}.column)
	search := everySequence(func(b Board, d Direction) Board { return toward(d, multiplies)(b) })
	d.MaxTile = func(b [][]int, moves int) int { return search(b, moves) }
	assert.NotContains(t, next(t, d), "a move breaks")
}

func TestTooLargeATileIsNotBlamedOnAMissingSequence(t *testing.T) {
	t.Parallel()
	err := kata.CheckMaxTile(func(b Board, moves int) int {
		if moves == 5 && b.CanMove() {
			return 2 * game2048.MaxTile(b, moves)
		}
		return game2048.MaxTile(b, moves)
	})
	assertSays(t, err, "fails: your answer is too large")
}

func TestTooLargeATileIsBlamedOnARuleOnlyOnEvidence(t *testing.T) {
	doublesTheFarTile := overMove(columns(func(l []int) []int {
		moved := style{}.column(slices.Clone(l))
		if last := len(moved) - 1; last >= 0 && len(moved) < tiles(Board{l}) && tiles(Board{l}) > 2 {
			moved[last] *= 2
		}
		return moved
	}))
	assert.NotContains(t, toldTo(t, doublesTheFarTile), "step 6 of 19:")

	assert.Contains(t, toldTo(t, sharing(true, 1, 0, 3, 2)), "step 5 of 19: each branch starts from the same board")

	squaresAPair := func(b Board, moves int) int {
		if tile := game2048.MaxTile(b, 1); moves == 0 && tile > largest(b) {
			return largest(b) * largest(b)
		}
		return game2048.MaxTile(b, moves)
	}
	assert.Contains(t, toldTo(t, squaresAPair), "step 4 of 19 fails: your answer is too large", "no move makes that")
}

func TestAnAnswerThatIsNoTile(t *testing.T) {
	var addsItsBranches searcher // Four equal results add up to a power of two, so the first failure may be a tile.
	addsItsBranches = func(b Board, moves int) (total int) {
		if moves == 0 {
			return largest(b)
		}
		for _, d := range directions {
			total += addsItsBranches(moved(b, d), moves-1)
		}
		return total
	}
	text := toldTo(t, addsItsBranches)
	assert.Regexp(t, "an answer is not a power of two.*Are results added up, where the largest should be kept", text)
	assert.NotContains(t, text, "Causes may include")
}

// lineFaults take a column from the bottom.
var lineFaults = map[string]func(l []int) []int{
	"no merge across a gap": style{noMergeOverGap: true}.column,
	"no merge over two gaps": func(l []int) []int {
		return style{noMergeOverGap: len(l) == 4 && l[1]+l[2] == 0}.column(l)
	},
	"a gap after a merge":    style{leaveGap: true}.column,
	"a merge through a tile": style{through: true}.column,
	"the far pair first":     style{fromTop: true}.column,
	"one pair a line":        style{onePair: true}.column,
	"one pair of four equal": func(l []int) []int { return style{onePair: slices.Min(l) == slices.Max(l)}.column(l) },
	"a second merge":         style{again: true}.column,
	"a cascade":              style{cascade: true}.column,
	"no tile above 1024":     style{ceiling: 1024}.column,
	"no merge in a full one": func(l []int) []int { return style{noMerge: !slices.Contains(l, 0)}.column(l) },
	"only four cells":        func(l []int) []int { return style{}.column(l[:min(4, len(l))]) },
	"a pair goes the far way": func(l []int) []int {
		if len(l) == 4 && l[0]+l[3] == 0 && l[1] == l[2] {
			return []int{0, 0, 0, l[1] + l[2]}
		}
		return style{}.column(l)
	},
	"a pass over a new tile": func(l []int) []int {
		if len(l) != 4 {
			return style{}.column(l)
		}
		return passesAMergedTile(l)
	},
}

func TestAFiveMoveProgramFailsWithOneWrongDirection(t *testing.T) {
	exhaustive(t)
	for _, name := range few(slices.Sorted(maps.Keys(lineFaults))) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, wrong := range directions {
				search := everySequence(func(b Board, d Direction) Board {
					if d == wrong {
						return toward(d, columns(lineFaults[name]))(b)
					}
					return moved(b, d)
				})
				assert.True(t, kata.FailsBy(19, fiveMoves(search)), wrong)
			}
		})
	}
}

func TestTheReportShowsTooLargeATileThoughTheStepFoundTooSmallAOne(t *testing.T) {
	search := func(b Board, moves int) int {
		if moves == 1 && tiles(b) == 12 {
			return 2 * game2048.MaxTile(b, moves)
		}
		return keepsTheBest(10)(b, moves)
	}
	err := kata.CheckMaxTile(search)
	assertSays(t, err, "step 15 of 19 fails: your answer is too large")
	assertSays(t, err, `{Name: "the search finds only tiles that can be made"`)
	auditSearch(t, err.Error(), search)
}

// No known mistake is like these, so the report can only say that the cause may be another.
func TestAnUnknownWrongMoveIsNotCalledAShortcut(t *testing.T) {
	exhaustive(t)
	withUp := func(up mover) error {
		return kata.CheckMaxTile(everySequence(func(b Board, d Direction) Board {
			if d == game2048.Up {
				return up(b)
			}
			return moved(b, d)
		}))
	}
	assertSays(t, withUp(func(b Board) Board { b = game2048.MoveUp(b); clear(b[len(b)/2]); return b }),
		"A wrong move may be the cause")
	require.ErrorContains(t, withUp(func(b Board) Board { b = game2048.MoveUp(b); slices.Reverse(b[0]); return b }),
		"No sequence of correct moves")
}

func TestStateInASearchIsNamed(t *testing.T) {
	bestFrom := func(best int) searcher {
		return func(b Board, moves int) int {
			best = max(best, game2048.MaxTile(b, moves))
			return best
		}
	}
	seen, answers := seenBefore(), map[string]int{}
	for name, search := range map[string]searcher{
		"a best that is never reset":            bestFrom(0),
		"a best that the learner's case raised": bestFrom(4096),
		"a best in a five-move program":         fiveMoves(bestFrom(4096)),
		"seen boards that are never forgotten":  skipping(func() func(Board, int) bool { return seen }, directions...),
		"an answer remembered without its moves": func(b Board, moves int) int {
			if answers[b.String()] == 0 {
				answers[b.String()] = game2048.MaxTile(b, moves)
			}
			return answers[b.String()]
		},
	} {
		err := kata.CheckMaxTile(watched(t, search))
		require.ErrorContains(t, err, "results differ between calls", name)
		assert.NotContains(t, err.Error(), "{Name:", "%s: one case alone would pass", name)
	}
}

func TestARandomSearchIsToldThatItsResultsDiffer(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	walk := func(b Board, moves int) int {
		for range moves {
			b = moved(b, directions[r.IntN(4)])
		}
		return largest(b)
	}
	var reports string
	for range 5 { // In some, each call that is repeated has the same result by chance.
		reports += unwrapped(kata.CheckMaxTile(walk).Error())
	}
	assert.Contains(t, reports, "perhaps because your results differ between calls")
}

func TestAFailingPuzzleIsShrunkInSide(t *testing.T) {
	var sides []int // of the boards that get a wrong answer
	err := kata.CheckMaxTile(func(b Board, moves int) int {
		if len(b) < 6 || !slices.Equal(b[0][:3], []int{4, 2, 4}) {
			return game2048.MaxTile(b, moves)
		}
		sides = append(sides, len(b))
		return 2 * game2048.MaxTile(b, moves)
	})
	require.Error(t, err)
	require.Greater(t, sides[0], 6, "the first board that fails must be one that can shrink")
	assert.Regexp(t, `board\n(\|.*\n){6}\n`, err.Error())
}

func TestAFailingPuzzleIsShrunk(t *testing.T) {
	// Wrong from side 7 up, wherever there are more than two tiles.
	err := kata.CheckMaxTile(unless(func(b Board) bool { return len(b) >= 7 && len(b) != 8 && tiles(b) > 2 }))
	assertSays(t, err, "step 19 of 19")
	lines := strings.Split(err.Error(), "\n")
	shown, parseErr := game2048.Parse(strings.Join(lines[3:slices.Index(lines[3:], "")+3], "\n"))
	require.NoError(t, parseErr)
	assert.Len(t, shown, 7)
	assert.LessOrEqual(t, tiles(shown), 4)
}

func TestShrinkingLeavesOutLinesAtBothEdgesAndInTheMiddle(t *testing.T) {
	wrongWithBothTiles := onlyOn(func(b Board, _ int) bool { return tiles(b) == 2 }, 0)
	for _, places := range [][2]int{{0, 6}, {0, 3}, {3, 6}, {2, 3}} {
		b := leftColumn(0, 0, 0, 0, 0, 0, 0)
		b[places[0]][places[0]], b[places[1]][places[1]] = 2, 4
		assert.Equal(t, Board{{2, 0}, {0, 4}}, kata.ShrunkBoard(b, wrongWithBothTiles), places)
	}
}

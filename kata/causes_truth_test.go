package kata_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// A shown is the call that a report shows, made once more by the test.
type shown struct {
	board, given Board // before and after the call

	d         Direction // these three are of a move
	want, got Board

	search                   searcher // and these of a search
	moves, wantTile, gotTile int
}

// auditMove fails unless all that the report says of a move without state is so.
func auditMove(t *testing.T, report string, d Direction, move mover) {
	t.Helper()
	c := pasted(t, report)
	require.Equal(t, moved(c.Board, d), Board(c.Want), "the pasted case is right")
	auditMoveOn(t, report, c.Board, d, move)
}

func auditMoveOn(t *testing.T, report string, b Board, d Direction, move mover) {
	t.Helper()
	s := shown{board: b, given: b.Clone(), d: d, want: moved(b, d)}
	s.got = move(s.given)
	require.NotEqual(t, s.want, s.got, "the case is red")
	assert.Equal(t, []Board{b, s.want, s.got}, panels(report), report)
	s.auditHint(t, report)
}

// auditSearch does the same for a search.
func auditSearch(t *testing.T, report string, search searcher) {
	t.Helper()
	parts := regexp.MustCompile(`Within (\d+) moves?: want (\d+), got (-?\d+)\.(?:\nA shortest way to \d+: (.*)\.)?`).
		FindStringSubmatch(report)
	require.NotNil(t, parts, report)
	s := shown{board: panels(report)[0], search: search, moves: number(parts[1])}
	s.given = s.board.Clone()
	s.wantTile, s.gotTile = game2048.MaxTile(s.board, s.moves), search(s.given, s.moves)
	assert.Equal(t, []int{s.wantTile, s.gotTile}, []int{number(parts[2]), number(parts[3])}, report)
	assert.NotEqual(t, s.wantTile, s.gotTile, "the case is red")

	end := s.board
	for _, name := range strings.Fields(strings.ReplaceAll(parts[4], ",", "")) {
		end = moved(end, direction(name))
	}
	assert.Equal(t, s.wantTile, largest(end), "the way leads to the tile")
	s.auditHint(t, report)
}

// auditHint wants each sentence to be a rule of the game, a guess, or a fact that holds.
func (s shown) auditHint(t *testing.T, report string) {
	t.Helper()
	if len(s.board) == 4 {
		assertReportFits(t, report)
	}
	_, hint, _ := strings.Cut(report, "Hint: ")
	hint, _, _ = strings.Cut(hint, "\n\n")
	for _, sentence := range sentences(hint) {
		if isGuess(sentence) || slices.Contains(sentences(kata.RuleHints()), sentence) {
			continue
		}
		assert.True(t, s.bearsOut(sentence), "%q is false, or no fact that this test knows, in:\n%s", sentence, report)
	}
}

func isGuess(sentence string) bool {
	return strings.HasSuffix(sentence, "?") || strings.Contains(sentence, " may ")
}

func (s shown) bearsOut(sentence string) bool {
	for pattern, holds := range facts {
		if parts := regexp.MustCompile(pattern).FindStringSubmatch(sentence); parts != nil {
			return holds(s, parts[1:])
		}
	}
	return false
}

// otherBoards have no symmetry, and the checker does not use them.
var otherBoards = []Board{
	{{2, 0, 4, 4}, {0, 8, 0, 2}, {2, 8, 16, 0}, {32, 0, 2, 0}},
	{{0, 4, 4, 8}, {2, 0, 0, 0}, {0, 16, 2, 2}, {8, 16, 0, 64}},
}

// facts are the sentences that assert something, and how to check each.
var facts = map[string]func(s shown, parts []string) bool{
	`^The board came back as it was\.$`: func(s shown, _ []string) bool {
		return s.got.Equal(s.board)
	},
	`^On this board, that is (.*)\.$`: func(s shown, parts []string) bool {
		return isSlip(parts[0], s.board, s.got)
	},
	`^(-?\d+) is below the (\d+) that is already on the board\.$`: func(s shown, parts []string) bool {
		return s.gotTile == number(parts[0]) && largest(s.board) == number(parts[1]) && s.gotTile < largest(s.board)
	},
	`^With smaller tiles in the same cells, your answer is right\.$`: func(s shown, _ []string) bool {
		smaller := s.board.Clone()
		for !slices.Contains(slices.Concat(smaller...), 2) {
			for cell := range len(smaller) * len(smaller) {
				smaller[cell/len(smaller)][cell%len(smaller)] /= 2
			}
		}
		return game2048.MaxTile(smaller, s.moves) == s.search(smaller, s.moves)
	},
	`^On another board, your answer for 5 moves is a tile that needs 9\.$`: func(s shown, _ []string) bool {
		b := game2048.Rotate(leftColumn(512, 256, 128, 64, 32, 16, 8, 4, 2, 2), 1)
		got := s.search(b.Clone(), 5)
		return game2048.MaxTile(b, 8) < got && got == game2048.MaxTile(b, 9)
	},
	`^In the board that you were given, the tiles add up to (\d+), not (\d+)\.$`: func(s shown, parts []string) bool {
		return parts[0] != parts[1] && sum(s.given...) == number(parts[0]) && sum(s.board...) == number(parts[1])
	},
	`^In your result, the tiles add up to (\d+), not (\d+)\.$`: func(s shown, parts []string) bool {
		return parts[0] != parts[1] && sum(s.got...) == number(parts[0]) && sum(s.board...) == number(parts[1])
	},
	`^A move keeps the sum\.$`: func(s shown, _ []string) bool {
		return sum(moved(s.board, s.d)...) == sum(s.board...)
	},
	`^(-?\d+) is not a power of two, so it is no tile\.$`: func(s shown, parts []string) bool {
		return s.gotTile == number(parts[0]) && Board{{s.gotTile}}.Validate() != nil
	},
	`^Two rows of the result are the same slice\.$`: func(s shown, _ []string) bool {
		rows := map[*int]bool{}
		for _, row := range s.got {
			rows[&row[0]] = true
		}
		return len(rows) < len(s.got)
	},
	`^The call changed the board that it was given\.$`: func(s shown, _ []string) bool {
		return !s.given.Equal(s.board)
	},
	`^No sequence of correct moves makes that tile within`: func(s shown, _ []string) bool {
		return s.gotTile > s.wantTile
	},
	`^That is more than all the tiles together\.$`: func(s shown, _ []string) bool {
		return s.gotTile > sum(s.board...)
	},
	`^No 4x4 board failed in this check\.$`: func(s shown, _ []string) bool {
		isWrongOn := func(b Board) bool { return s.search(b.Clone(), s.moves) != game2048.MaxTile(b, s.moves) }
		return len(s.board) != 4 && !slices.ContainsFunc(otherBoards, isWrongOn)
	},
	// The tests that know the solution check which suspect is named.
	`^Of (\d+) wrong answers that you gave, (\d+) are those of`: func(_ shown, parts []string) bool {
		return number(parts[1]) <= number(parts[0]) && 4*number(parts[1]) >= 3*number(parts[0])
	},
}

// isSlip reports whether the words describe what was made of b.
func isSlip(words string, b, got Board) bool {
	parts := regexp.MustCompile(`^a correct move (\w+)(?:, not \w+| whose result is (rotated|flipped))$`).
		FindStringSubmatch(words)
	if parts == nil {
		return false
	}
	result := moved(b, direction(parts[1]))
	if parts[2] == "" {
		return got.Equal(result)
	}
	if parts[2] == "flipped" {
		slices.Reverse(result)
	}
	isGot := func(turns int) bool { return got.Equal(game2048.Rotate(result, turns)) }
	return slices.ContainsFunc([]int{0, 1, 2, 3}, isGot)
}

// panels reads the boards that a report draws, all of them square.
func panels(report string) (boards []Board) {
	for _, drawing := range regexp.MustCompile(`(?m)(^\|.*\n?)+`).FindAllString(report, -1) {
		boards = append(boards, sideBySide(strings.Split(strings.TrimSpace(drawing), "\n"))...)
	}
	return boards
}

func sideBySide(rows []string) (boards []Board) {
	for r, text := range rows {
		// Each panel has its cells, and then the space before the next one.
		for i, cells := range slices.Collect(slices.Chunk(strings.Split(text, "|")[1:], len(rows)+1)) {
			if r == 0 {
				boards = append(boards, make(Board, len(rows)))
			}
			for _, cell := range cells[:len(rows)] {
				boards[i][r] = append(boards[i][r], number(cell))
			}
		}
	}
	return boards
}

var aSentence = regexp.MustCompile(`\S.*?[.?]\B`) // not the dot of "kata.CheckMove"

func sentences(text string) []string {
	return aSentence.FindAllString(strings.Join(strings.Fields(text), " "), -1)
}

func number(text string) int {
	n, _ := strconv.Atoi(strings.Trim(text, " []"))
	return n
}

func direction(name string) Direction {
	return Direction(slices.Index([]string{"down", "right", "up", "left"}, name))
}

func sum(rows ...[]int) (total int) {
	for _, cell := range slices.Concat(rows...) {
		total += cell
	}
	return total
}

// A rule's hint is shown whatever the cause, so it may only ask about the learner's code.
func TestARulesHintAssertsNothingOfTheCode(t *testing.T) {
	for _, sentence := range sentences(kata.RuleHints()) {
		if !isGuess(sentence) {
			assert.NotRegexp(t, `(?i)\b(your|fault|wrong|these|this board)\b`, sentence)
		}
	}
}

// witnesses have a column, top cell first, for each of steps 1 to 12.
var witnesses = [][]int{
	{0, 0, 0, 0}, {0, 0, 0, 16}, {4, 0, 0, 0}, {8, 0, 4, 0}, {0, 0, 16, 16}, {0, 16, 0, 16},
	{0, 32, 4, 4}, {0, 8, 2, 8}, {0, 16, 16, 16}, {0, 16, 8, 8}, {2, 2, 32, 32}, {0, 0, 4096, 4096},
}

func TestTheStepsThatAreSaidToHoldDo(t *testing.T) {
	claim := regexp.MustCompile(`MoveDown passes (?:step|steps 1 to|steps 1 and) (\d+) in the (\w+) column`)
	lookNext := regexp.MustCompile(`Look next at (.*), in the (\w+) column`)
	columnNames := []string{"left", "second", "third", "right"}
	for _, step := range wrongMoves[1:13] {
		for _, wrong := range step.wrong {
			advice := next(t, kata.Dojo{MoveDown: plain(wrong)})
			parts := claim.FindStringSubmatch(advice)
			require.NotNil(t, parts, advice)
			for _, column := range witnesses[:number(parts[1])] {
				b := emptyBoard()
				for r, cell := range column {
					b[r][slices.Index(columnNames, parts[2])] = cell
				}
				assert.Equal(t, game2048.MoveDown(b), wrong(b), advice)
			}

			// The words on where to look are about the board that a hint shows.
			if look := lookNext.FindStringSubmatch(unwrapped(advice)); look != nil {
				shown := pasted(t, next(t, kata.Dojo{MoveDown: plain(wrong), Hint: true})).Board
				column := game2048.Rotate(shown, 1)[slices.Index(columnNames, look[2])]
				assert.Equal(t, sum(shown...), sum(column), advice)
				for _, tile := range regexp.MustCompile(`\d+`).FindAllString(look[1], -1) {
					assert.Contains(t, column, number(tile), advice)
				}
			}
		}
	}
}

package kata

import (
	"fmt"
	"strings"

	"github.com/game2048/game2048"
)

// A Dojo is what a learner has written so far. A nil function is one not written yet.
type Dojo struct {
	MoveDown, MoveRight, MoveUp, MoveLeft func([][]int) [][]int
	MaxTile                               func(board [][]int, moves int) int

	DownCases []Case // the learner's table for MoveDown, which round 2 grades
	Hint      bool   // show a board and a hint, not the rule alone
}

// Next says how far the learner is and what to write a case for next. Call it
// once their own tests have passed. Done is true after the last of four rounds:
//
//  1. MoveDown passes [CheckMove].
//  2. DownCases passes [CheckCases].
//  3. MoveRight, MoveUp and MoveLeft pass [CheckMove].
//  4. The moves work on squares of side 1 to 20, and MaxTile passes [CheckMaxTile].
//
// The advice names one rule. It shows a board only if d.Hint is set, or if the
// name is too little to write a case from. As a round opens, the advice begins
// with a prompt to refactor the work of the round before.
//
// Next calls the functions thousands of times. So that their prints do not bury
// the advice, it silences [os.Stdout], [os.Stderr] and package log while it runs:
// call it when no other goroutine prints, as at the end of TestMain.
func (d Dojo) Next() (advice string, done bool) {
	defer silence()()
	for _, round := range []func() string{d.moveDownRound, d.casesRound, d.otherMovesRound, d.searchRound} {
		if advice := round(); advice != "" {
			return advice, false
		}
	}
	return "All four rounds are green. Last, refactor until MaxTile reads like its doc\n" +
		"comment: does the largest tile of a board have a function, and the four moves\n" +
		"a loop? Then compare your code with walkthrough.md.", true
}

// The prompts that end rounds 1 to 3.
const (
	afterRound1 = "Round 1 is green. Refactor, if you have not yet: draw out a function that moves\n" +
		"one column, and give it a table and a test of its own, using require.Equal.\n\n"
	afterRound2 = "Round 2 is green. Refactor your tests: name each case for the rule that it guards,\n" +
		"and put them in an order that would teach the game to a stranger.\n\n"
	afterRound3 = "Round 3 is green. Refactor, if you have not yet: merge tiles in one place, and turn\n" +
		"the board in one. Can each of the three new moves be a single line?\n\n"
)

const (
	stuck = "Stuck? Run go test -hint"
	// A step has several boards, so the same advice can follow a cycle that went well.
	tryAgain = "Did that already? Then the rule fails on other tiles, or in another place.\n" + stuck
)

// Each round returns its advice, or "" if it is green.

func (d Dojo) moveDownRound() string {
	return d.advise("Round 1 of 4", "MoveDown", "downCases", checkWritten(game2048.Down, d.MoveDown))
}

func (d Dojo) casesRound() string {
	if err := checkWants(game2048.Down, d.DownCases); err != nil {
		return "Round 2 of 4: in downCases, " + err.Error()
	}
	all := mistakes(game2048.Down)
	missed := survivors(all, d.DownCases, game2048.Down)
	if len(missed) == 0 {
		return ""
	}
	m := missed[0]
	advice := afterRound1 + fmt.Sprintf(
		"Round 2 of 4: MoveDown is right on 4x4, so now your tests are tested. They catch\n"+
			"%d of %d wrong solutions. Write a case in downCases for the rule\n%q, to catch a solution that\n%s.\n"+
			"The case will pass at once, since your own code is right.\n",
		len(all)-len(missed), len(all), m.rule.name, m.does)
	if !d.Hint {
		return advice + stuck
	}
	f := m.exposed(game2048.Down)
	return advice + "\nThis is what that solution does:\n" + f.picture + "\nThis case catches it:\n" + f.asCase(m.rule)
}

func (d Dojo) otherMovesRound() string {
	for _, m := range d.moves()[1:] {
		found := checkWritten(m.direction, m.move)
		if found == nil {
			continue
		}
		advice := d.advise("Round 3 of 4", m.name, m.table(), found)
		if found.step == 1 && found.nameSuffices && !d.Hint {
			advice = strings.TrimSuffix(advice, tryAgain) +
				"Or take one large step: a case with a Board and a Want that both slides and merges,\n" +
				"and then code that leaves the rules to MoveDown."
		}
		if found.step == 1 && m.direction == game2048.Right {
			return afterRound2 + advice
		}
		return advice
	}
	return ""
}

func (d Dojo) searchRound() string {
	for _, m := range d.moves() {
		if f := newMoveTrial(m.direction, m.move).checkOtherSizes(); f != nil {
			f.hint = "" // whatever the symptom, the cause is the size
			return afterRound3 + fmt.Sprintf("Round 4 of 4: the search needs moves on any square board, but %s\n"+
				"is right on 4x4 and wrong here. Add the case below to %s.\n\n%s",
				m.name, m.table(), f.explain(anySize))
		}
	}
	maxTile := d.MaxTile
	if maxTile == nil {
		maxTile = func([][]int, int) int { return 0 }
	}
	found := newSearchTrial(maxTile).check()
	advice := d.advise("Round 4 of 4", "MaxTile", "maxTileCases", found)
	if found != nil && found.step == 1 {
		return afterRound3 + advice
	}
	return advice
}

// advise tells of a finding on the named function, or returns "" for none.
func (d Dojo) advise(round, function, table string, found *finding) string {
	if found == nil {
		return ""
	}
	progress := fmt.Sprintf("steps 1 to %d hold for %s.\nTidy up, then", found.step-1, function)
	switch found.step {
	case 1:
		progress = function + " is next.\nFirst"
	case 2:
		progress = "step 1 holds for " + function + ".\nTidy up, then"
	}
	opening := round + ": " + progress
	switch {
	case found.cause != "":
		return fmt.Sprintf("%s: in %s,\n%s", round, function, found.report())
	case found.nameSuffices && !d.Hint:
		return opening + " write a case in " + table + " for\n" + found.headline() + "\n" + tryAgain
	case d.Hint:
		return opening + " add the case below to " + table + ".\n" + found.report()
	default:
		return opening + " add the case below to " + table + ". This one is hard to guess.\n" + found.report()
	}
}

// checkWritten is CheckMove for a function that may be nil, or a stub that returns nil.
func checkWritten(d game2048.Direction, move func([][]int) [][]int) *finding {
	if move == nil {
		move = func([][]int) [][]int { return nil }
	}
	found := newMoveTrial(d, move).check()
	if found != nil && found.step == 1 && found.failure.symptom == returnedNil {
		found.nameSuffices = true
	}
	return found
}

type namedMove struct {
	name      string
	direction game2048.Direction
	move      func([][]int) [][]int
}

func (m namedMove) table() string { return m.direction.String() + "Cases" }

func (d Dojo) moves() []namedMove {
	return []namedMove{
		{"MoveDown", game2048.Down, d.MoveDown},
		{"MoveRight", game2048.Right, d.MoveRight},
		{"MoveUp", game2048.Up, d.MoveUp},
		{"MoveLeft", game2048.Left, d.MoveLeft},
	}
}

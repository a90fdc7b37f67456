//go:build dojo

package dojotest

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const falls = `kata.Column("falls", []int{0, 2, 0, 0}, []int{0, 0, 0, 2}),`

// solved has correct functions, and only the starter's one case.
func solved(t *testing.T) learner {
	t.Helper()
	t.Parallel()
	l := start(t, "\n")
	l.useTheLibrary()
	return l
}

// takeRound2FromTheWalkthrough gives the learner a table that passes round 2.
func (l learner) takeRound2FromTheWalkthrough() {
	l.replace("cases_test.go", regexp.MustCompile(`(?s)var downCases.*?\n}`).FindString(l.read("walkthrough.md")))
}

func TestTheUntouchedStarterIsRed(t *testing.T) {
	out := start(t, "\n").red("-hint")
	assert.Regexp(t, `(?s)Your function returned nil.*FAIL\nThe report above names the fault`, out)
}

func TestOneRedCaseIsShownThoughEveryTableHasOne(t *testing.T) {
	t.Parallel()
	l := start(t, "\n")
	for _, table := range []string{"downCases", "rightCases", "upCases", "leftCases"} {
		l.addCase(table, `{Board: [][]int{{2048}}, Want: [][]int{{2048}}},`)
	}
	l.addCase("maxTileCases", `{Board: [][]int{{2}}, Want: 2},`)
	assert.Equal(t, 1, strings.Count(l.red(), "cases_test.go:"))
}

func TestTidyKeepsTestifyForTheLearnersOwnTests(t *testing.T) {
	l := solved(t)
	out, ok := l.run("mod", "tidy")
	require.True(t, ok, out)
	l.write("own_test.go", `package dojo
		import ("testing"; "github.com/stretchr/testify/assert"; "github.com/stretchr/testify/require")
		func TestMine(t *testing.T) { require.Len(t, downCases, 1); assert.Empty(t, upCases) }`)
	l.green()
}

func TestGreenNamesTheRuleAndTheFlagShowsTheBoard(t *testing.T) {
	l := solved(t)
	l.setMove("MoveDown", "return b")
	assert.Regexp(t, `^PASS\n[^|]*step 3 of 15: a tile falls to the wall[^|]*$`, l.green())
	assert.Contains(t, l.green("-hint"), "got, [wrong]")
	assert.Contains(t, l.green("-v", "."), "step 3 of 15")
	assert.NotContains(t, l.green("-run", "Up"), "step", "not every test has passed")
}

func TestARedCaseOffersAHintAndTheFlagGivesIt(t *testing.T) {
	l := solved(t)
	l.setMove("MoveDown", "return game2048.MoveDown(game2048.MoveDown(b))")
	l.addCase("downCases", `kata.Column("waits", []int{0, 4, 2, 2}, []int{0, 0, 4, 4}),`)
	assert.Regexp(t, `\|\nFAIL\nStuck\? Run go test -hint\nexit status 1\n`, l.red())
	assert.Regexp(t, `\|\nFAIL\nstep 10 of 15: .*\nHint: .* must wait .*\nexit status 1\n`, l.red("-hint"))
}

func TestARedTestOfTheLearnersOwnIsToldHowToGetAHint(t *testing.T) {
	l := solved(t)
	l.write("own_test.go", `package dojo
		import "testing"
		func TestMine(t *testing.T) { t.Fatal("red") }`)
	for _, flag := range []string{"-hint=false", "-hint"} {
		assert.Regexp(t, `\nFAIL\nFor a hint, add that board to a table.*\nexit status 1\n`, l.red(flag))
	}
}

func TestAWrongCaseGetsNoHintOnTheCode(t *testing.T) {
	l := solved(t)
	l.setMove("MoveDown", "return b")
	l.addCase("downCases", `kata.Column("wrong", []int{2, 0, 0, 0}, []int{0, 0, 0, 4}),`)
	assert.NotRegexp(t, `(?i)hint|step`, l.red()+l.red("-hint"))
}

func TestAPrintShowsOnceForEachOfTheLearnersCases(t *testing.T) {
	l := solved(t)
	l.setMove("MoveDown", `fmt.Println("debug"); return game2048.MoveDown(b)`)
	l.addCase("downCases", falls)
	assert.Equal(t, 2, strings.Count(l.green(), "debug"))
	assert.Equal(t, 1, strings.Count(l.green("-run", "TestMoveDown/falls"), "debug"))
}

func TestARedCaseMarksTheCellsThatAreWrong(t *testing.T) {
	l := solved(t)
	l.setMove("MoveDown", "return b")
	l.addCase("downCases", falls)
	assert.Contains(t, l.red(), "| 2 |   |   |   |     |   |   |   |   |     |[2]|   |   |   |")
}

func TestARedCaseNamesASlipInTurning(t *testing.T) {
	l := solved(t)
	l.addCase("rightCases", `{Board: [][]int{{2, 4, 0}, {0, 0, 8}}, Want: [][]int{{0, 2, 4}, {0, 0, 8}}},`)
	l.setMove("MoveRight", "return MoveDown(game2048.Rotate(b, 1))")
	assert.Contains(t, l.red(), "rotated")
	l.setMove("MoveRight", "return MoveLeft(b)")
	assert.Contains(t, l.red(), "a correct move left, not right")
}

func TestAPanicOnAHiddenBoardDoesNotHideARedCase(t *testing.T) {
	l := solved(t)
	l.setMove("MoveDown", `if b[3][0] == 32 { panic("hidden") }; return b`)
	l.addCase("downCases", falls)
	assert.Regexp(t, `(?s)TestMoveDown/falls.*another board.*panicked at game.go:\d+:\nhidden`, l.red("-hint"))
}

func TestTheLastRoundNamesTheTablesWithNoCase(t *testing.T) {
	l := solved(t)
	assert.NotContains(t, l.green(), "no case", "before the last round is green")
	l.takeRound2FromTheWalkthrough()
	l.addCase("upCases", `{Board: [][]int{{2}}, Want: [][]int{{2}}},`)
	assert.Contains(t, l.green(), "have no case yet:\nrightCases, leftCases, maxTileCases\n")
}

func TestARotationInPlaceFitsTheScreenWithLargeTiles(t *testing.T) {
	l := solved(t)
	l.setMove("MoveRight", "for r := range b { for c := range b { b[c][len(b)-1-r] = b[r][c] } }; return MoveDown(b)")
	const rows = "{{16384, 32768, 2, 65536}, {2, 16384, 65536, 4}, {65536, 32768, 16384, 8}, {2, 4, 65536, 32768}}"
	l.addCase("rightCases", "{Board: [][]int"+rows+", Want: [][]int"+rows+"},")
	assert.Contains(t, l.red("-hint"), "the tiles add up to")
}

func TestAPanicIsPlacedInTheLearnersFile(t *testing.T) {
	l := solved(t)
	l.write("game.go", strings.Replace(l.read("game.go"), `"fmt"`, `"fmt"; "sort"`, 1))
	l.setMove("MoveDown", "sort.Sort(nil); return b")
	for _, flag := range []string{"-trimpath=false", "-trimpath"} {
		out, _ := l.run("test", flag)
		assert.Contains(t, out, "panicked at game.go:4:\n", flag)
	}
}

func TestHiddenCallsLeaveNothingInTheLearnersCases(t *testing.T) {
	l := solved(t)
	l.takeRound2FromTheWalkthrough()
	l.replace("game.go", `func MaxTile(b [][]int, moves int) int {
		best = max(best, game2048.MaxTile(b, moves))
		return best
	}
	var best int`)
	l.addCase("maxTileCases", `{Board: [][]int{{2, 2}}, Moves: 1, Want: 4},`)
	assert.Contains(t, l.green(), "results differ between calls")
}

func TestAMoveThatIsRightOn4x4AloneIsNamed(t *testing.T) {
	l := solved(t)
	l.takeRound2FromTheWalkthrough()
	l.setMove("MoveLeft", "if len(b) > 9 { return b }; return game2048.MoveLeft(b)")
	assert.Regexp(t, `(?s)Round 3 is green.*Round 4 of 4: .*MoveLeft`, l.green())
}

func TestTheSwitchLeavesOutRound2(t *testing.T) {
	l := solved(t)
	assert.Contains(t, l.green(), "Round 2 of 4")
	l.write("rounds_test.go", strings.Replace(l.read("rounds_test.go"), "skipRound2 = false", "skipRound2 = true", 1))
	assert.Contains(t, l.green(), "Rounds 1, 3 and 4 are green")
}

func TestTheCasesRunWithoutTheRunner(t *testing.T) {
	l := solved(t)
	require.NoError(t, os.Remove(filepath.Join(l.dir, "rounds_test.go")))
	assert.Contains(t, l.green("-v"), "--- PASS: TestMoveDown/an_empty_board")
}

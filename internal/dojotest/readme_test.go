//go:build dojo

package dojotest

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheDemonstrationGoesAsThePageSays(t *testing.T) {
	t.Parallel()
	l := start(t, "\n")
	page := l.read("facilitator.md")
	l.replace("game.go", "func MoveDown(board [][]int) [][]int { return board }")
	require.Contains(t, l.green(), "step 3 of 15")

	l.addCase("downCases", regexp.MustCompile("`(kata.Column.*)`").FindStringSubmatch(page)[1])
	l.red()

	code := regexp.MustCompile("Write `(board.*)` and `(.*)` above").FindStringSubmatch(page)
	l.replace("game.go", "func MoveDown(board [][]int) [][]int {"+code[1]+";"+code[2]+"; return board }")
	assert.Regexp(t, `(?s)step 3 of 15.*Look next`, l.green())
}

func TestTheTimesOfEachPlanAddUp(t *testing.T) {
	page := start(t, "\n").read("facilitator.md")
	first, second := `(?m)^\| (\d+)–(\d+) `, `(?m)^\|.*\| (\d+)–(\d+) `
	var ends []string
	for _, column := range []string{first, second} {
		for _, times := range regexp.MustCompile(column).FindAllStringSubmatch(page, -1) {
			if times[1] == "0" {
				ends = append(ends, "0")
			}
			require.Equal(t, ends[len(ends)-1], times[1], "a part starts where the one before it ends")
			ends[len(ends)-1] = times[2]
		}
	}
	assert.Equal(t, []string{"90", "120", "90", "90"}, ends)
}

func TestThePlanDecidesBetweenItsRows(t *testing.T) {
	page := start(t, "\n").read("facilitator.md")
	plan, _, _ := strings.Cut(page, "**One meeting of two hours**")
	minutes := regexp.MustCompile(`minute (\d+)`).FindAllStringSubmatch(plan, -1)
	require.NotEmpty(t, minutes)
	for _, minute := range minutes {
		assert.Contains(t, plan, "\n| "+minute[1]+"–")
	}
}

func TestAPairSeesWhatTheFacilitatorsTableSays(t *testing.T) {
	const (
		falls = `kata.Column("falls", []int{2, 0, 0, 0}, []int{0, 0, 0, 2}),`
		right = `{Board: [][]int{{2, 4}, {0, 0}}, Want: [][]int{{2, 4}, {0, 0}}},`
	)
	for _, c := range []struct{ sees, table, testCase, code string }{
		{"Two rows of the result are the same slice", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			row := make([]int, 4); row[0] = b[0][0]; return [][]int{row, row, row, row} }`},
		{"with length 0", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			moved := make([][]int, 4); moved[3][0] = b[0][0]; return moved }`},
		{"returned 0 cells", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			moved := make([][]int, 4); for r := range b { copy(moved[r], b[r]) }; return moved }`},
		{"every line moves", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			moved := game2048.MoveDown(b)
			for c := range b { for r := range b { b[r][c] = moved[r][c] }; return b }
			return b }`},
		{"two pairs both merge", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			for c := range b {
				tiles, merged := []int{}, false
				for r := len(b) - 1; r >= 0; r-- {
					if n := len(tiles); n > 0 && tiles[n-1] == b[r][c] && !merged { tiles[n-1] *= 2; merged = true
					} else if b[r][c] != 0 { tiles = append(tiles, b[r][c]) }
					b[r][c] = 0
				}
				for i, tile := range tiles { b[len(b)-1-i][c] = tile }
			}
			return b }`},
		{"The board came back as it was", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			column := [4]int{b[0][0]}; func(c [4]int) { c[0], c[3] = 0, c[0] }(column)
			b[0][0], b[3][0] = column[0], column[3]; return b }`},
		{"the tiles add up to", "downCases", falls, `func MoveDown(b [][]int) [][]int {
			scratch := 0; for c := range b { scratch += b[0][c]; b[0][c], b[3][c] = 0, scratch }; return b }`},
		{"a correct move down, not right", "rightCases", right, `func MoveRight(b [][]int) [][]int {
			game2048.Rotate(b, 1); b = MoveDown(b); game2048.Rotate(b, -1); return b }`},
		{"branches share the same board", "maxTileCases", "", `func MaxTile(b [][]int, moves int) (best int) {
			for d := game2048.Down; d <= game2048.Left && moves > 0; d++ {
				next := append([][]int{}, b...); game2048.MoveInPlace(next, d); MaxTile(next, moves-1) }
			return game2048.MaxTile(b, 0) }`},
		{"branches share the same board", "maxTileCases", "", `func MaxTile(b [][]int, moves int) int {
			inPlace := func(b [][]int, d game2048.Direction) [][]int { game2048.MoveInPlace(b, d); return b }
			best := game2048.MaxTile(b, 0)
			for d := game2048.Down; d <= game2048.Left && moves > 0; d++ {
				best = max(best, MaxTile(inPlace(b, d), moves-1)) }
			return best }`},
	} {
		t.Run(c.sees, func(t *testing.T) {
			t.Parallel()
			l := start(t, "\n")
			require.Regexp(t, "(?m)^\\| [^|]*`"+c.sees+"`", l.read("facilitator.md"), "in the first column")
			l.useTheLibrary()
			l.write("rounds_test.go", strings.Replace(l.read("rounds_test.go"), "Round2 = false", "Round2 = true", 1))
			l.replace("game.go", c.code)
			l.addCase(c.table, c.testCase)
			out, _ := l.run("test", "-hint")
			assert.Contains(t, strings.Join(strings.Fields(out), " "), c.sees)
		})
	}
}

func TestThreeTestsPassAsThePageWarns(t *testing.T) {
	t.Parallel()
	l := start(t, "\n")
	comparison := regexp.MustCompile("`(require.Equal.*)` passes").FindStringSubmatch(l.read("README.md"))[1]
	l.setMove("MoveDown", "b[0][0], b[3][0] = 0, b[0][0]+b[3][0]; return b")
	l.write("own_test.go", `package dojo
		import ("testing"; "github.com/stretchr/testify/require")
		func TestOwn(t *testing.T) { b := [][]int{{2}, {0}, {0}, {0}}; `+comparison+` }`)
	lowerCase := regexp.MustCompile("`(test[A-Z]\\w*)`").FindStringSubmatch(l.read("README.md"))[1]
	l.write("lower_test.go", `package dojo
		import "testing"
		func `+lowerCase+`(t *testing.T) { t.Fatal("red") }`)
	l.write("test.go", `package dojo
		import "testing"
		func TestNeverRun(t *testing.T) { t.Fatal("red") }`)
	l.green()
}

func TestStartingOverRemovesFilesThatWereAdded(t *testing.T) {
	t.Parallel()
	l := start(t, "\n")
	git := func(args string) string {
		cmd := exec.Command("git", strings.Fields(args)...)
		cmd.Dir = l.dir
		out, err := cmd.CombinedOutput()
		require.NoError(t, err, "%s", out)
		return string(out)
	}
	git("init")
	git("add .")
	git("-c user.name=learner -c user.email=learner@example.com -c commit.gpgSign=false commit -m start")
	l.useTheLibrary()
	l.write("column_test.go", "package dojo")
	l.write("turn_test.go", "package dojo")
	git("add turn_test.go")

	for _, command := range regexp.MustCompile(`(?m)^git (.*)`).FindAllStringSubmatch(l.read("README.md"), -1) {
		git(command[1])
	}
	assert.Empty(t, git("status --porcelain"))
}

func TestThePageNamesTheFifteenSteps(t *testing.T) {
	l := start(t, "\n")
	godoc, ok := l.run("doc", module+"/kata", "CheckMove")
	require.True(t, ok, godoc)
	steps := regexp.MustCompile(`(?m)^ +(\d+\. .*)`).FindAllStringSubmatch(godoc, -1)
	require.Len(t, steps, 15)
	for _, step := range steps {
		assert.Contains(t, l.read("README.md"), "| "+step[1]+" |")
	}
}

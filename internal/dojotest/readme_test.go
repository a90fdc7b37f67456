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

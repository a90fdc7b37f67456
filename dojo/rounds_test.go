package dojo

// This file helps with a red case, and says what comes next once your tests pass. Only plain
// "go test" in this folder shows the next step, or "go test -v": "go test ." and most editors hide it.

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/game2048/game2048/kata"
)

// Set this to true to leave out round 2, in which your cases are graded.
const skipRound2 = false

var hint = flag.Bool("hint", false, "give a hint for a red case, or for the next step")

// TestMain is what "go test" calls. m.Run runs all the tests, and returns 0 if they pass.
func TestMain(m *testing.M) {
	passed := m.Run() == 0
	dojo := kata.Dojo{
		MoveDown:    MoveDown,
		MoveRight:   MoveRight,
		MoveUp:      MoveUp,
		MoveLeft:    MoveLeft,
		MaxTile:     MaxTile,
		DownCases:   downCases,
		Hint:        *hint,
		SkipGrading: skipRound2,
	}
	if help := dojo.Help(redCase); help != "" {
		fmt.Println(help)
	}
	if !passed && redCase == nil { // The red test is one of your own.
		fmt.Println("For a hint, add that board to a table in cases_test.go, and run go test -hint")
	}
	if passed && (*hint || !someTestsWereLeftOut()) {
		advice, done := dojo.Next()
		fmt.Println(advice)
		if empty := emptyTables(); done && len(empty) > 0 {
			fmt.Println("\nBut the test comes first, and these tables have no case yet:")
			fmt.Println(strings.Join(empty, ", "))
		}
	}
}

// emptyTables returns the names of the tables of rounds 3 and 4 that have no case.
func emptyTables() (names []string) {
	cases := []int{len(rightCases), len(upCases), len(leftCases), len(maxTileCases)}
	for i, name := range []string{"rightCases", "upCases", "leftCases", "maxTileCases"} {
		if cases[i] == 0 {
			names = append(names, name)
		}
	}
	return names
}

// someTestsWereLeftOut reports whether "go test" was given -run, -skip or -list.
func someTestsWereLeftOut() bool {
	for _, name := range []string{"test.run", "test.skip", "test.list"} {
		if flag.Lookup(name).Value.String() != "" {
			return true
		}
	}
	return false
}

package dojo

// This file says what comes next, once your tests pass. Only plain "go test" in
// this folder shows that, or "go test -v": "go test ." and most editors hide it.

import (
	"flag"
	"fmt"
	"testing"

	"github.com/game2048/game2048/kata"
)

// Set this to true to leave out round 2, in which your cases are graded.
const skipRound2 = false

var hint = flag.Bool("hint", false, "show a board and a hint for the next step")

// TestMain is what "go test" calls. m.Run runs all the tests, and returns 0 if they pass.
func TestMain(m *testing.M) {
	if m.Run() != 0 || (someTestsWereLeftOut() && !*hint) {
		return
	}
	advice, _ := kata.Dojo{
		MoveDown:    MoveDown,
		MoveRight:   MoveRight,
		MoveUp:      MoveUp,
		MoveLeft:    MoveLeft,
		MaxTile:     MaxTile,
		DownCases:   downCases,
		Hint:        *hint,
		SkipGrading: skipRound2,
	}.Next()
	fmt.Println(advice)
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

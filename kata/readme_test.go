package kata_test

import (
	"testing"

	"github.com/game2048/game2048"
	"github.com/game2048/game2048/kata"
)

// The README shows the test below. These two stand for its reader's own functions.
var (
	myMoveDown = game2048.MoveDown
	myMaxTile  = game2048.MaxTile
)

func TestMySolution(t *testing.T) {
	if err := kata.CheckMove(game2048.Down, myMoveDown); err != nil {
		t.Fatalf("\n%v", err)
	}
	if err := kata.CheckMaxTile(myMaxTile); err != nil {
		t.Fatalf("\n%v", err)
	}
}

package kata

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/game2048/game2048"
)

// asError returns nil for no finding.
func (f *finding) asError() error {
	if f == nil {
		return nil
	}
	return report{err: errors.New(f.text())}
}

func (f *finding) text() string { return f.headline() + "\n\n" + f.details() }

func (f *finding) headline() string {
	switch {
	case f.cause.name != "":
		return onOneLineOrTwo(fmt.Sprintf("step %d of %d fails, perhaps because", f.number, f.steps), f.cause.name)
	case f.rule == notTooSmall:
		return fmt.Sprintf("step %d of %d fails: your answer is too small", f.number, f.steps)
	case f.rule == notBelowTheBoard:
		return fmt.Sprintf("step %d of %d fails: your answer is below a tile on the board", f.number, f.steps)
	case f.rule == notTooLarge:
		return fmt.Sprintf("step %d of %d fails: your answer is too large", f.number, f.steps)
	}
	return fmt.Sprintf("step %d of %d: %s", f.number, f.steps, f.name)
}

// bestHint is the most exact one that is known.
func (f *finding) bestHint() string {
	return belowTheBoard(f.failure) + cmp.Or(f.cause.hint, sumHint(f.failure), f.hint)
}

// details gives the picture, a hint and the case that repeats the call.
func (f *finding) details() string {
	text := f.failure.picture() + "\nHint: " + f.bestHint()
	if f.doubtsTheMove {
		text += "\nA wrong move may be the cause instead: try kata.CheckMove."
		if !is4x4(f.failure.board) {
			text += " It tries only 4x4 boards, so you may need to test your moves on this board."
		}
	}
	if f.rule == sameResult { // The failure needs the calls before it, so one case alone would pass.
		return text
	}
	return text + "\n\nAdd this case to your table if it is new, then make it pass:\n" + f.failure.asCase(f.name)
}

// asError tells of a failure on the learner's own case, which has no step. It returns nil for no failure.
func (f *failure) asError() error {
	if f == nil {
		return nil
	}
	text := f.picture()
	if hint := belowTheBoard(f) + cmp.Or(causeInACase(f).hint, hintWithoutARule(f)); hint != "" {
		text += "\nHint: " + hint
	}
	return report{err: errors.New(strings.TrimSpace(text)), ofCase: f}
}

// picture shows the board, and what is wrong with the result.
func (f *failure) picture() string {
	given := plainPanel("board", f.board)
	if !f.ofMove() {
		wanted := fmt.Sprintf("%s\nWithin %s: want %d", layOut(given), count(f.moves, "move"), f.want.tile)
		if f.wrongTile() {
			return fmt.Sprintf("%s, got %d.%s", wanted, f.got.tile, shortestWay(f.want.tile, f.way))
		}
		return wanted + ".\nYour function " + f.ending
	}
	wanted := plainPanel(fmt.Sprintf("want (%v)", f.direction), f.want.board)
	if f.hasResult() {
		return layOut(given, wanted, markedPanel("got, [wrong]", f.got.board, f.want.board))
	}
	return layOut(given, wanted) + "\nYour function " + f.ending
}

// asCase returns the call as a line to paste into a table.
func (f *failure) asCase(name string) string {
	if f.ofMove() {
		return Case{name, f.board, f.want.board}.source()
	}
	return fmt.Sprintf("{Name: %q, Board: %s, Moves: %d, Want: %d},", name, literal(f.board), f.moves, f.want.tile)
}

// offer shows a right case, and then gives it as a line to paste.
func (c Case) offer(d game2048.Direction) string {
	return layOut(plainPanel("board", c.Board), plainPanel(fmt.Sprintf("want (%v)", d), c.Want)) + c.source()
}

func (c Case) source() string {
	return fmt.Sprintf("{Name: %q, Board: %s, Want: %s},", c.Name, literal(c.Board), literal(c.Want))
}

// shortestWay returns a further line that names the moves, or "" if there are none.
func shortestWay(tile int, way []game2048.Direction) string {
	if len(way) == 0 {
		return ""
	}
	names := make([]string, len(way))
	for i, d := range way {
		names[i] = d.String()
	}
	return fmt.Sprintf("\nA shortest way to %d: %s.", tile, strings.Join(names, ", "))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

package kata

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/game2048/game2048"
)

// asError returns nil for no finding.
func (f *finding) asError() error {
	if f == nil {
		return nil
	}
	return errors.New(f.report())
}

func (f *finding) report() string { return f.headline() + "\n\n" + f.details() }

func (f *finding) headline() string {
	if f.cause != "" {
		return fmt.Sprintf("step %d of %d fails, perhaps because %s", f.number, f.steps, f.cause)
	}
	return fmt.Sprintf("step %d of %d: %s", f.number, f.steps, f.name)
}

// details gives the picture, a hint and the case that repeats the call.
func (f *finding) details() string {
	text := f.failure.picture() + "\nHint: " + cmp.Or(f.clue, f.hint)
	if f.unrepeatable {
		return text
	}
	return text + "\n\nAdd this case to your table if it is new, then make it pass:\n" + f.failure.asCase(f.name)
}

// asError tells of a failure on the learner's own case, which has no step.
func (f *failure) asError(hint string) error {
	if hint == "" {
		return errors.New(strings.TrimSpace(f.picture()))
	}
	return errors.New(f.picture() + "\nHint: " + hint)
}

// picture shows the board, and what is wrong with the result.
func (f *failure) picture() string {
	given := plainPanel("board", f.board)
	if !f.ofMove() {
		wanted := fmt.Sprintf("%s\nWithin %s: want %s",
			sideBySide(given), count(f.moves, "move"), tileAndWay(f.want.tile, f.way))
		if f.wrongTile() {
			return fmt.Sprintf("%s, got %d.", wanted, f.got.tile)
		}
		return wanted + ".\nYour function " + f.ending
	}
	wanted := plainPanel(fmt.Sprintf("want (%v)", f.direction), f.want.board)
	switch f.symptom {
	case wrongCells:
		return sideBySide(given, wanted, markedPanel("got, [wrong]", f.got.board, f.want.board))
	case wrongShape, returnedNil:
		return sideBySide(given, wanted) + "\nYour function returned " + shapeFault(f.got.board, f.want.board) + "."
	default:
		return sideBySide(given, wanted) + "\nYour function " + f.ending
	}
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
	return sideBySide(plainPanel("board", c.Board), plainPanel(fmt.Sprintf("want (%v)", d), c.Want)) + c.source()
}

func (c Case) source() string {
	return fmt.Sprintf("{Name: %q, Board: %s, Want: %s},", c.Name, literal(c.Board), literal(c.Want))
}

// tileAndWay returns the likes of "8 (shortest way: left, up)".
func tileAndWay(tile int, way []game2048.Direction) string {
	if len(way) == 0 {
		return strconv.Itoa(tile)
	}
	names := make([]string, len(way))
	for i, d := range way {
		names[i] = d.String()
	}
	return fmt.Sprintf("%d (shortest way: %s)", tile, strings.Join(names, ", "))
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// oneLine keeps a report on one screen, whatever text the learner's code supplies.
func oneLine(text string) string {
	return fmt.Sprintf("%.200s", strings.Join(strings.Fields(text), " "))
}

package kata

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/game2048/game2048"
)

// A Case is one row of a test table: a board of any shape, and what a move makes of it.
type Case struct {
	Name        string
	Board, Want [][]int
}

// Column returns a case for a move down: a square board that has this left
// column, top cell first, and no other tile. Want is the column after the move.
func Column(name string, column, want []int) Case {
	return Case{Name: name, Board: withLeftColumn(column), Want: withLeftColumn(want)}
}

func withLeftColumn(column []int) board {
	b := emptyBoard(len(column))
	for r, cell := range column {
		b[r][0] = cell
	}
	return b
}

// Check returns nil if move, as a move in direction d, makes c.Want of c.Board.
// It calls move once, on a copy. Otherwise it returns a report that shows the
// board, the result that was wanted and the one that came back.
//
// If the case itself is wrong, Check says so and does not call move.
func (c Case) Check(d game2048.Direction, move func([][]int) [][]int) error {
	if err := checkArguments(d, move == nil); err != nil {
		return err
	}
	if fault := c.fault(d); fault != "" {
		return report{err: errors.New("this case " + fault)}
	}
	return judgeMove(d, move, c.Board).asError()
}

// fault says what is wrong with the case itself, or returns "".
func (c Case) fault(d game2048.Direction) string {
	correct, _, err := game2048.Move(c.Board, d)
	if err != nil {
		return "has an " + err.Error()
	}
	if wantHas, boardHas := shapeFault(c.Want, c.Board); wantHas != "" {
		return fmt.Sprintf("has a wrong Want or a wrong Board, since they differ in size. "+
			"Want has %s, and Board has %d. With kata.Column, count the cells of both lists.", wantHas, boardHas)
	}
	if correct.Equal(c.Want) {
		return ""
	}
	text := "has a wrong Want\n\n" + layOut(
		plainPanel("Board", c.Board),
		plainPanel(fmt.Sprintf("moved %v", d), correct),
		markedPanel("Want, [wrong]", c.Want, correct),
	)
	switch {
	case board(c.Board).Equal(c.Want):
	case modelMove(c.Board, game2048.Down).Equal(c.Want):
		text += "\nHint: That is the Want of a move down. Is the case from kata.Column? Use that only for a move down."
	case modelMove(c.Board, game2048.Up).Equal(c.Want):
		text += "\nHint: That is the Want of a move up. The top row, or the top cell, comes first."
	}
	return strings.TrimSpace(text)
}

// A MaxTileCase is one row of a test table for the search: Want is the largest
// tile that Board can hold after at most Moves moves.
type MaxTileCase struct {
	Name        string
	Board       [][]int
	Moves, Want int
}

// Check returns nil if maxTile gives c.Want. It calls maxTile once, on a copy.
// Otherwise it returns a report that shows the board and a way to make c.Want.
//
// If the case itself is wrong, Check says so and does not call maxTile. A case
// that [game2048.Search] cannot answer in three seconds counts as wrong.
func (c MaxTileCase) Check(maxTile func(board [][]int, moves int) int) error {
	if maxTile == nil {
		return errNilFunction
	}
	correct, err := c.solve()
	if err != nil {
		return report{err: err}
	}
	return judgeSearch(maxTile, puzzle{c.Board, c.Moves}, correct).asError()
}

// solve returns the correct answer, or says what is wrong with the case itself.
func (c MaxTileCase) solve() (game2048.Result, error) {
	ctx, cancel := withPatience()
	defer cancel()
	correct, err := game2048.Search(ctx, c.Board, c.Moves)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		err = errors.New("this case is too large to check: give it fewer moves or a smaller board")
	case err != nil:
		err = fmt.Errorf("this case is wrong: %w", err)
	case correct.Tile != c.Want:
		err = fmt.Errorf("this case has a wrong Want\n\n%s\nWithin %s the answer is %d, not %d.%s",
			layOut(plainPanel("Board", c.Board)), count(c.Moves, "move"), correct.Tile, c.Want,
			shortestWay(correct.Tile, correct.Moves))
	}
	return correct, err
}

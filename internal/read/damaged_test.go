package read_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/boardtest"
	"github.com/game2048/game2048/internal/grid"
	"github.com/game2048/game2048/internal/read"
)

// A writer turns a board into text.
type writer func(board [][]int) string

// drawnForms reach the steps that plainRows and pastedForms do not.
var drawnForms = []form{
	{before: "|", between: "|", after: "|", width: 3, floor: "+---"},
	{before: "|", between: "|", after: "|", width: 3, floor: "+---", blankLines: 1},
	{before: "|", between: "|", after: "|", width: 3, floor: "|___"},
	{before: "|", between: "|", after: "|", width: 3, floor: "|___", blankLines: 1},
	{before: "|", between: "|", after: "|", width: 3, floor: "|___", blankLines: 2, empty: "0"},
	{before: "| ", between: " | ", after: " |", heading: " ", rule: "|-"},
	{before: "| ", between: " | ", after: " | <nil>"},
	{before: `"`, between: `","`, after: `"`},
	{before: `|"`, between: " ", after: `"|`},
	{before: "> ", between: " ", empty: "0"},
	{before: "Row #: ", between: " ", empty: "0"},
}

// everyWriter has a form for each step of the reader.
func everyWriter(t *testing.T) []writer {
	t.Helper()
	writers := []writer{
		grid.Draw,
		func(b [][]int) string { return fmt.Sprintf("%#v", b) },
		func(b [][]int) string { return fmt.Sprintln(slices.Concat(b...)) },
		func(b [][]int) string { return "{" + form{between: ",", after: ",", empty: "0"}.write(b) + "}" },
		func(b [][]int) string {
			rows := form{before: "{", between: ", ", after: "}, /* a */ // row #", empty: "0"}.write(b)
			return fmt.Sprintf("int b[%d][%d] = {\n%s};", len(b), len(b[0]), rows)
		},
		func(b [][]int) string {
			saved, err := json.MarshalIndent(map[string][][]int{"board": b, "moves": {{0, 3}}}, "", " ")
			require.NoError(t, err)
			return string(saved)
		},
	}
	for _, f := range slices.Concat(plainRows, pastedForms, drawnForms) {
		writers = append(writers, f.write)
	}
	return writers
}

var (
	cellOrSeparator = regexp.MustCompile(`\w+|\W`)
	slips           = []string{"|", ",", " ", "\t", "\v", "\f", "\n", `"`, "_", "-", "0", "x", "[", "]", "/*"}
)

// damage loses or doubles a cell, a separator or half a line, or types a slip before it.
func damage(r *rand.Rand, text string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	at := r.IntN(len(lines))
	parts := cellOrSeparator.FindAllString(lines[at], -1)
	if len(parts) == 0 {
		return text
	}
	from := r.IntN(len(parts))
	to := from + 1
	switch r.IntN(3) {
	case 0:
		from = 0
	case 1:
		to = len(parts)
	}
	piece := strings.Join(parts[from:to], "")
	damaged := pick(r, "", piece+piece, pick(r, slips...)+piece)
	lines[at] = strings.Join(parts[:from], "") + damaged + strings.Join(parts[to:], "")
	return strings.Join(lines, "\n")
}

func pick(r *rand.Rand, texts ...string) string { return texts[r.IntN(len(texts))] }

func TestADamagedTextGivesAValidBoardOrARefusal(t *testing.T) {
	tries := 1000
	if testing.Short() {
		tries = 100
	}
	refusal := regexp.MustCompile(`^(line [1-9]\d*: |the text has no board)`)
	r := rand.New(rand.NewPCG(4, 2))
	for _, write := range everyWriter(t) {
		for range tries {
			height := 1 + r.IntN(5)
			above := pick(r, "", "", "", "Score: 4\n", "Board (4, 4)\n", fmt.Sprintln(height))
			text := above + write(boardtest.Random(r, height, 1+r.IntN(4), 3, r.Float64()))
			for range 1 + r.IntN(3) {
				text = damage(r, text)
			}
			var board [][]int
			var err error
			require.NotPanics(t, func() { board, err = read.Board(text) }, "%q", text)
			if err == nil {
				require.NoError(t, grid.Check(board), "%q", text)
			} else {
				require.Regexp(t, refusal, err.Error(), "%q", text)
			}
		}
	}
}

func TestRowsThatCouldLoseAllTheirCells(t *testing.T) {
	check(t, examples{
		"1,,0,2⏎2,,4,4⏎3":   `line 3: "3" has 1 cell`,
		"1,,0,2⏎2,,4,4⏎3,":  `line 3: "3," has 0 cells`,
		"0⇥⏎1⇥⇥0⏎2⇥⇥4⏎3⇥⇥4": `line 1: "0\t" has 0 cells`,
		`|"⇥ ⇥"|`:           "line 1: ",
		"|\"\v \v\"|":       "line 1: ",
		"|\"\f \f\"|":       "line 1: ",
	})
}

func TestABarTooManyInATallRowAddsNoColumn(t *testing.T) {
	check(t, examples{
		"| | | ||⏎| |2|⏎|_|_|⏎| | |⏎|8|4|⏎|_|_|":           square,
		"| | ||⏎|2|2|⏎|_|_|⏎| | |⏎|4|2|⏎|_|_|⏎| | |⏎|8|2|": "line * the 3x2 board",
		"| |||⏎|2|⏎|_|⏎| |⏎|2|":                            "line * the 2x1 board",
	})
}

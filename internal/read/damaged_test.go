package read_test

import (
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

var cellOrSeparator = regexp.MustCompile(`\w+|\W`)

// damage loses or doubles a cell, a separator or half a line.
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
	damaged := slices.Repeat(parts[from:to], 2*r.IntN(2))
	lines[at] = strings.Join(slices.Concat(parts[:from], damaged, parts[to:]), "")
	return strings.Join(lines, "\n")
}

func TestADamagedTableGivesAValidBoardOrARefusal(t *testing.T) {
	tries := 3000
	if testing.Short() {
		tries = 300
	}
	refusal := regexp.MustCompile(`^(line [1-9]\d*: |the text has no board)`)
	r := rand.New(rand.NewPCG(4, 2))
	for _, f := range slices.Concat(plainRows, pastedForms) {
		for range tries {
			text := f.write(boardtest.Random(r, 1+r.IntN(5), 1+r.IntN(4), 3, r.Float64()))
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
		"1,,0,2⏎2,,4,4⏎3": `line 3: "3" has 1 cell`,
		`|"⇥ ⇥"|`:         "line 1: ",
	})
}

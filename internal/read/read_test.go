package read_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/game2048/game2048/internal/read"
)

// examples maps a text to a board as fmt prints it, or else to the start of a refusal.
// A text has ⏎ for a line end and ⇥ for a tab. In a refusal, * stands for any words.
type examples map[string]string

// square is the board of most examples.
const square = "[[0 2] [8 4]]"

var unescape = strings.NewReplacer("⏎", "\n", "⇥", "\t")

func check(t *testing.T, all examples) {
	t.Helper()
	for text, want := range all {
		t.Run(text, func(t *testing.T) {
			got, err := read.Board(unescape.Replace(text))
			if strings.HasPrefix(want, "[[") {
				require.NoError(t, err)
				assert.Equal(t, want, fmt.Sprint(got))
				return
			}
			require.Error(t, err, "got %v", got)
			assert.Nil(t, got)
			assert.Regexp(t, "^"+strings.ReplaceAll(regexp.QuoteMeta(want), `\*`, ".*"), err.Error())
		})
	}
}

func TestLineEndsAndUnusualCharacters(t *testing.T) {
	check(t, examples{
		"\ufeff2\r\n0 2\r\n8 3\r\n":    "line 3: 3 is not 0 or a power of two",
		"8\r4\u00858\u20282\u20294":    "[[8] [4] [8] [2] [4]]",
		"0\u00a02\u200b⏎8\u30004":      square,
		"0\v2⏎\f8 4":                   square,
		"⏎⏎0 2⏎ ⏎8 4⏎⏎":                square,
		"0 2⏎\x1b[31m8\x1b[0m 4":       "line 2: * colour code",
		"+--++--+⏎|  || 2|⏎+--++--+":   "line 1: * a box for each cell",
		"┌─┐ ┌─┐⏎│2│ │4│⏎└─┘ └─┘":      "line 1: * a box for each cell",
		strings.Repeat("2 ", 16) + "⏎": `line 1: "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2" starts`,
		strings.Repeat("2 ", 25):       `line 1: "2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 "… starts`,
		"\x1b[1m0 2⏎8 4":               "line 1: * colour code",
	})
}

func TestTextsWithNoBoard(t *testing.T) {
	check(t, examples{
		"":               "the text has no board",
		" ⏎---⏎":         "the text has no board",
		"null⏎":          "the text has no board",
		"None":           "the text has no board",
		"⇥":              "line 1: * is not a row",
		"my board":       `line 1: "my board" is not a row * one row a line`,
		"// 0 2⏎// 8 4":  `line 1: "// 0 2" is not a row * comments`,
		"[]":             `line 1: "[]" is not a row`,
		`{"name": "me"}`: "line 1: * is not a row",
	})
}

func TestNumbers(t *testing.T) {
	check(t, examples{
		"+2 02 2. 2.00 .2e1 20E-1 1.024e+03": "[[2 2 2 2 2 2 1024]]",
		"0 0.0 -0 0e99 . · null None 2 2":    "[[0 0 0 0 0 0 0 0 2 2]]",
		"NULL none Nil 2":                    "[[0 0 0 2]]",
		"[[2 - -- _ __2_]]":                  "[[2 0 0 0 2]]",
		"2 -2":                               "line 1: -2 is not 0 or a power of two",
		"2 2.5":                              `line 1: "2.5" is not a tile`,
		"2 2.0000000000000000000001":         `line 1: "2.0000000000000000000001" is not a tile`,
		"2 2e":                               `line 1: "2e" is not a tile`,
		"2 2e+":                              `line 1: "2e+" is not a tile`,
		"2 0x":                               `line 1: "0x" is not a tile`,
		"2 +":                                `line 1: "+" is not a tile`,
		"2 2e999999999":                      `line 1: "2e999999999" is not a tile`,
		"2 18446744073709551616":             `line 1: "18446744073709551616" is not a tile`,
		"O 2⏎8 4":                            `line 1: "O" is not a tile`,
	})
}

func TestTheSumMustFitAnInt(t *testing.T) {
	half := fmt.Sprint(math.MaxInt/2 + 1)
	check(t, examples{half: "[[" + half + "]]", half + "⏎" + half: "line 2: * sum"})
}

func TestSeparators(t *testing.T) {
	check(t, examples{
		"0,2⏎8,4":                 square,
		"0, ⇥2⏎8, ⇥4":             square,
		";2⏎8;4":                  square,
		"⇥2⏎8⇥4":                  square,
		"0 ⇥ 2⏎8 ⇥ 4":             square,
		"⇥0 2⏎⇥⏎⇥8 4":             square,
		"0⇥2⏎8 4":                 square,
		`"","2"⏎" 8 ",'4'`:        square,
		`"0" "2"⏎'8' '4'`:         square,
		"  | 2⏎8 | 4":             square,
		"| 0 | 2⏎| 8 | 4":         square,
		"0 | 2 |⏎8 | 4 |":         square,
		"║ │2║⏎║8│4║":             square,
		"+-----+⏎| 0 2 |⏎| 8 4 |": square,
		"4,096⇥8⏎2⇥2":             `line 1: "4,096" is not a tile`,
		`"1,024",8⏎2,2`:           `line 1: "1,024" is not a tile`,
		"| 0 2 | 2 |⏎| 8 4 | 4 |": "line 1: \"0 2\" is not a tile",
		"2.5,⏎8,":                 `line 1: "2.5" is not a tile`,
		"2,x⏎8,x":                 "line 1: \"x\" is not a tile",
	})
}

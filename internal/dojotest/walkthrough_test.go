//go:build dojo

package dojotest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The page's parts are its headings and its code blocks. A comment above each
// block says what to do with it:
//
//	<!-- red TABLE -->     add the case, and see it fail
//	<!-- redfile NAME -->  write a test of a function that is missing, and see it fail
//	<!-- code -->          replace or add the functions in game.go
//	<!-- table TABLE -->   replace the table
//	<!-- file NAME -->     write the whole file
//
// The first two need green tests before them, and the others must leave the tests green.
var parts = regexp.MustCompile(
	"(?m)^## (Round \\d)|^### Step (\\d+): (.*)|^<!-- (\\w+) ?(\\S*) -->\n```go\n((?s:.*?))```")

func (l learner) playWalkthrough() (advice string) {
	page := l.read("walkthrough.md")
	blocks, isRed := 0, true
	for _, part := range parts.FindAllStringSubmatch(page, -1) {
		round, step, rule, action, name, source := part[1], part[2], part[3], part[4], part[5], part[6]
		if action != "" {
			blocks++
			wasRed := isRed
			isRed = strings.HasPrefix(action, "red")
			require.False(l.t, wasRed && isRed, "one red test at a time:\n%s", source)
		}
		switch action {
		case "":
			announced := "step " + step + ` of \d+(: | fails, perhaps because(?s:.*)Name: ")` + rule
			if round != "" {
				announced = round + " of 4"
			}
			if advice != "" { // the first step is red from the start
				require.Regexp(l.t, announced, advice)
			}
			continue
		case "red":
			l.addCase(name, source)
			caseName := regexp.MustCompile(`"(.*?)"`).FindStringSubmatch(source)[1]
			require.Contains(l.t, l.red(), testOf[name]+"/"+strings.ReplaceAll(caseName, " ", "_"))
			continue
		case "redfile":
			l.write(name, source)
			out, _ := l.run("test")
			require.Contains(l.t, out, "undefined: ")
			continue
		case "code":
			l.replace("game.go", source)
		case "table":
			l.replace("cases_test.go", source)
		case "file":
			l.write(name, source)
		default:
			require.FailNow(l.t, "unknown action", action)
		}
		advice = l.green()
	}
	require.Equal(l.t, strings.Count(page, "```go"), blocks, "a code block has no comment above it")
	return advice
}

var testOf = map[string]string{
	"downCases": "TestMoveDown", "rightCases": "TestMoveRight", "upCases": "TestMoveUp", "leftCases": "TestMoveLeft",
	"maxTileCases": "TestMaxTile",
}

func TestTheWalkthroughSolvesTheKata(t *testing.T) {
	for name, lineEnd := range map[string]string{"LF": "\n", "CRLF": "\r\n"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			last := start(t, lineEnd).playWalkthrough()
			assert.Contains(t, last, "All four rounds are green")
			assert.NotContains(t, last, "no case")
		})
	}
}

package kata

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A dojo runs on a shared screen, in a large font.
const (
	screenWidth = 80
	reportWidth = screenWidth - 12 // "go test" indents the message of a subtest
)

// A report is an error whose text fits the screen when a test prints it.
type report struct {
	err    error
	ofCase *failure // the call that failed, if the report is on a right case of the learner's
}

func (r report) Error() string { return wrap(r.err.Error(), reportWidth) }
func (r report) Unwrap() error { return r.err }

// wrap breaks the lines of text that are too long. All prose is written without
// line ends and passes through here. A board's rows and a case to paste stay whole.
func wrap(text string, width int) string {
	var lines []string
	for _, line := range strings.Split(text, "\n") {
		if strings.HasPrefix(line, "|") || strings.HasPrefix(line, "{Name:") {
			lines = append(lines, line)
		} else {
			lines = append(lines, wrapLine(line, width)...)
		}
	}
	return strings.Join(lines, "\n")
}

func wrapLine(line string, width int) (lines []string) {
	indent := ""
	if strings.HasPrefix(line, "- ") {
		indent = "  "
	}
	rest := []rune(line)
	for len(rest) > width {
		end := width
		for end > len(indent) && rest[end] != ' ' {
			end--
		}
		if end == len(indent) { // one word is longer than a line
			end = width
		}
		lines = append(lines, string(rest[:end]))
		rest = []rune(indent + strings.TrimLeft(string(rest[end:]), " "))
	}
	return append(lines, string(rest))
}

// onOneLineOrTwo joins two phrases, so that wrap does not break the second.
func onOneLineOrTwo(first, second string) string {
	if joined := first + " " + second; len(joined) <= reportWidth {
		return joined
	}
	return first + "\n" + second
}

// shortened keeps a report on one screen, whatever text the learner supplies.
func shortened(text string) string {
	const room = 200
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > room {
		return string(letters[:room]) + "..."
	}
	return string(letters)
}

// literal returns b as Go source.
func literal(b board) string {
	return "[][]int" + strings.NewReplacer("[", "{", "]", "}", " ", ", ").Replace(fmt.Sprint([][]int(b)))
}

// A panel is a title and the rows of a board below it.
type panel []string

func plainPanel(title string, b board) panel { return markedPanel(title, b, b) }

// markedPanel puts brackets round the cells of b that differ from those of correct.
func markedPanel(title string, b, correct board) panel {
	lines := append(panel{title}, slices.Repeat([]string{"|"}, len(b))...)
	for c := range b[0] {
		width := 1
		for _, row := range b {
			width = max(width, len(strconv.Itoa(row[c])))
		}
		for r, row := range b {
			format, text := " %*s |", ""
			if row[c] != correct[r][c] {
				format = "[%*s]|"
			}
			if row[c] != 0 {
				text = strconv.Itoa(row[c])
			}
			lines[r+1] += fmt.Sprintf(format, width, text)
		}
	}
	return lines
}

// layOut puts panels of the same height side by side. If they are too wide for that, the
// first goes above the rest, so that "want" and "got" stay together. It ends in a newline.
func layOut(panels ...panel) string {
	lines := make([]string, len(panels[0]))
	fits := true
	for i := range lines {
		for _, p := range panels {
			lines[i] += fmt.Sprintf("%-*s     ", max(len(p[0]), len(p[1])), p[i])
		}
		lines[i] = strings.TrimRight(lines[i], " ")
		fits = fits && len(lines[i]) <= reportWidth
	}
	if !fits && len(panels) > 1 {
		return layOut(panels[0]) + "\n" + layOut(panels[1:]...)
	}
	return strings.Join(lines, "\n") + "\n"
}

package kata

import "strings"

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

// shortened keeps a report on one screen, whatever text the learner supplies.
func shortened(text string) string {
	const room = 200
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > room {
		return string(letters[:room]) + "..."
	}
	return string(letters)
}

package read

import "strings"

// blankCommentsAndStrings returns source without its comments, and without its strings too.
// Each must end in the line where it starts: the "/*" of "cat boards/*.txt" is no comment.
func blankCommentsAndStrings(source string) (text, code string) {
	noComments, noStrings := []byte(source), []byte(source)
	start := 0
	for line := range strings.SplitSeq(source, "\n") {
		end := start + len(line)
		blankInLine(line, noComments[start:end], noStrings[start:end])
		start = end + len("\n")
	}
	return string(noComments), string(noStrings)
}

// blankInLine blanks the comments of a line in two copies of it, and its strings in the second.
func blankInLine(line string, noComments, noStrings []byte) {
	lastCloser := strings.LastIndex(line, "*/") // To look for one after each "/*" would take quadratic time.
	for start, end := 0, 0; start < len(line); start = end {
		rest := line[start:]
		switch {
		case strings.HasPrefix(rest, "//"), strings.HasPrefix(rest, "# "):
			end = len(line)
			blank(noComments[start:end])
			blank(noStrings[start:end])
		case strings.HasPrefix(rest, "/*") && start+len("/*") <= lastCloser:
			inside, _, _ := strings.Cut(rest[len("/*"):], "*/")
			end = start + len("/*") + len(inside) + len("*/")
			blank(noComments[start:end])
			blank(noStrings[start:end])
		case rest[0] == '"':
			length, closes := stringLength(rest)
			if !closes { // It may hold the board: `echo "[[0, 2],⏎…`.
				return
			}
			end = start + length
			blank(noStrings[start : end-1]) // The last quote keeps two lists apart.
		default:
			end = start + 1
		}
	}
}

// stringLength measures the string at the start of text, with its quotes. Unlike strconv, it takes any escape.
func stringLength(text string) (length int, closes bool) {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1, true
		}
	}
	return 0, false
}

func blank(text []byte) {
	for i := range text {
		text[i] = ' '
	}
}

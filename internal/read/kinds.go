package read

import "strings"

// A kind says what a line is, before anything is known of the board.
type kind uint8

const (
	space    kind = iota // "", "```c" or "};"
	rule                 // "+---+---+"
	comment              // "// mine" or "# mine"
	drawing              // "~~~~~~" or "? ?"
	words                // "Score: 4"
	tabs                 // tabs alone: a row in TSV, and a space elsewhere
	row                  // "0 2"
	nest                 // "[[0, 2],⏎[8, 4]]", with all the lines that its brackets span
	jsonNest             // a nest that is valid JSON
)

// plain leaves one kind of line end, one kind of bar, and no character without width.
// A strings.Replacer would take longer to build than this takes on a 20x20 board.
func plain(text string) string {
	for _, lineEnd := range []string{"\r\n", "\r", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	for _, bar := range []string{"│", "┃", "║"} {
		text = strings.ReplaceAll(text, bar, "|")
	}
	for _, noWidth := range []string{"\u200b", "\ufeff"} {
		text = strings.ReplaceAll(text, noWidth, " ")
	}
	return text
}

// classify returns the lines of text. Of spaces and rules it keeps only the gaps that they make.
func classify(text string) []line {
	rest := plain(text)
	most := 1 + min(strings.Count(rest, "\n"), len(rest)/2) // Growing the slice would take five times the memory.
	lines := make([]line, 0, most)
	number := int32(1)
	var above gap
	seenNest, underSpace := false, false
	for rest != "" {
		first, _, _ := strings.Cut(rest, "\n")
		l := line{text: first, number: number, kind: kindOf(first, rest), gap: above, underSpace: underSpace}
		if l.kind == nest {
			l.text, l.kind = spanNest(rest, seenNest)
			seenNest = true
		}
		switch l.kind {
		case space:
			above = above.plus(gap{spaces: 1})
		case rule:
			above = above.plus(gap{rules: 1})
		default:
			lines = append(lines, l)
			above = gap{}
		}
		underSpace = l.kind == space
		number += 1 + int32(strings.Count(l.text, "\n"))
		rest = strings.TrimPrefix(rest[len(l.text):], "\n")
	}
	return lines
}

// spanNest returns all the lines of the nest that rest starts with.
// Only the first nest can be JSON that holds the board, and to try them all would take quadratic time.
func spanNest(rest string, seenNest bool) (string, kind) {
	if !seenNest {
		value := leadingJSON(rest)
		if value != "" {
			return value, jsonNest
		}
	}
	return untilBalanced(rest), nest
}

// kindOf classifies first, the first line of rest.
func kindOf(first, rest string) kind {
	text := strings.TrimSpace(first)
	switch {
	case text == "" && strings.Contains(first, "\t"):
		return tabs // "⇥⇥"
	case text == "":
		return space
	case isFence(text):
		return space // "```c"
	case isRule(text):
		return rule // "+---+---+"
	case consistsOf(text, separators+digits), isNumber(strings.Trim(text, separators)):
		return row // "| 2 | 4 |", ";;;" or ".". The slower tests would take too much memory on millions of these.
	case consistsOf(text, closers+";"):
		return space // "};"
	case isComment(text):
		return comment // "# mine"
	case isList(text):
		return nest // "[two, four],"
	case leavesOpen(text):
		return nest // "row = {"
	case findOuter(rest, len(first)) >= 0:
		return nest // "b = [[0, 2], [8, 4]]", or "listOf(⏎listOf(0, 2),"
	case isDrawing(text):
		return drawing // "/‾‾‾\"
	case hasWords(text):
		return words // "Score: 4", or "[Sample 1]"
	case strings.ContainsAny(text, openers):
		return nest // "[0 2]"
	}
	return row // "None 2", or "l6 2" with its typo
}

// isFence is true of Markdown's fence, which may name a language, and may stand under a size line.
func isFence(text string) bool {
	isMarked := strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
	return isMarked && !hasDigit(text)
}

// isComment wants a space after "#", since "#REF!" is a spreadsheet's broken cell.
func isComment(text string) bool {
	afterHashes := strings.TrimLeft(text, "#")
	spaceFollows := afterHashes != strings.TrimSpace(afterHashes)
	return strings.HasPrefix(text, "//") || afterHashes == "" || spaceFollows
}

func isList(text string) bool {
	return opens(text) && strings.Contains(text, ",") && endsWithAny(text, closers+",")
}

// leavesOpen does not count "(", which prose leaves open too.
func leavesOpen(text string) bool {
	opened := strings.Count(text, "[") + strings.Count(text, "{")
	closed := strings.Count(text, "]") + strings.Count(text, "}")
	return opened > closed
}

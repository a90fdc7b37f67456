package read

import (
	"strings"
	"unicode"
)

func opens(text string) bool { return startsWithAny(text, openers) }

// closerOf returns the bracket that closes the one that text starts with.
func closerOf(text string) string { return string(closers[strings.IndexByte(openers, text[0])]) }

// untilBalanced returns the lines of text up to the first that leaves no bracket open.
func untilBalanced(text string) string {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '[', '{', '(':
			depth++
		case ']', '}', ')':
			depth--
		case '\n':
			if depth <= 0 {
				return text[:i]
			}
		}
	}
	return text
}

// findOuter returns the place of the first bracket in text[:limit] that holds bracketed cells, or -1.
// It does not look in the strings of code, such as {"note": "[[8]]",}, which is not valid JSON.
func findOuter(text string, limit int) int {
	quoted, escaped := false, false
	for i := range limit {
		switch {
		case text[i] == '"' && !escaped:
			quoted = !quoted
		case !quoted && opensTwice(text[i:]) && startsWithCell(skipName(text[i+1:])):
			return i
		}
		escaped = text[i] == '\\' && !escaped
	}
	return -1
}

// opensTwice is true of "[[", "{⏎{" and "[vec![".
func opensTwice(text string) bool { return opens(text) && opens(skipName(text[1:])) }

// startsWithCell tells a bracketed row from a type such as "[u32; 4]" and an object such as `{"x": 1}`.
func startsWithCell(bracketed string) bool {
	inside := skipSpaces(bracketed[1:])
	unquoted := strings.TrimLeft(inside, " \t\n"+quotes)
	switch {
	case startsWithAny(unquoted, ","):
		return true // "[, 2]" starts with a blank cell,
	case startsWithAny(unquoted, closers):
		return unquoted != inside // and so does `[""]`, but "[]" has none.
	}
	return leadingCell(strings.TrimPrefix(unquoted, "+")) != ""
}

func skipSpaces(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// skipName skips spaces, and then a name or a type that stands against a bracket.
func skipName(text string) string {
	text = skipSpaces(text)
	name := skipLength(text)
	rest := strings.TrimLeftFunc(name, isNamePart)
	switch {
	case rest == name:
		return text // "[2][4]"
	case !opens(rest):
		return text // "two, 4]"
	case name == text && startsWithAny(text, digits):
		return text // "8[2, 4]", where 8 may be a cell
	}
	return rest // "vec![2, 4]" or "[2]int{2, 4}"
}

// skipLength skips the "[4]" or "[]" that starts a type in Go.
func skipLength(text string) string {
	rest := strings.TrimPrefix(text, "[")
	rest = strings.TrimLeft(rest, digits)
	if strings.HasPrefix(rest, "]") {
		return rest[1:]
	}
	return text
}

func isNamePart(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || r == '!' }

// skipDeclaration skips the code that stands before the brackets of a board or a row.
func skipDeclaration(text string) string {
	outer := findOuter(text, len(text))
	firstLine, _, _ := strings.Cut(text, "\n")
	firstLine = strings.TrimSpace(firstLine)
	sign := strings.IndexAny(text, "=:>,\n") // A sign after a comma or a line end belongs to something else.
	switch {
	case outer > 0 && strings.ContainsFunc(text[:outer], unicode.IsLetter):
		return text[outer:] // "let b: [[u32; 2]; 2] = [[0, 2], [8, 4]]"
	case opens(text):
		return text // "[[0, 2], [8, 4]]"
	case endsWithAny(firstLine, "[{") && hasWords(firstLine):
		return text[len(firstLine)-1:] // "let g: [u32; 4] = [⏎0, 2,⏎8, 4]"
	case sign >= 0 && startsWithAny(text[sign:], "=:>"):
		return strings.TrimLeft(text[sign:], "=:>") // "int row[2] = {2, 4}"
	}
	return text // "vec![2, 4]"
}

package read

import (
	"strings"
	"unicode"
)

// isRule reports whether text is a ruled line, which is ignored wherever it stands.
// It wants a stroke that no row of empty cells has: "- - -" and "|__|__|" may be rows.
func isRule(text string) bool {
	switch {
	case hasLetterOrDigit(text):
		return false // "--- 2"
	case hasBoxesSideBySide(text):
		return false // "┌─┐┌─┐"
	case consistsOf(text, "_"):
		return len(text) >= 5 // "_____", but "____" is an empty cell
	case consistsOf(text, "*~`"):
		return len(text) >= 3 // "***" or "*~~~*~~~*"
	case strings.Contains(text, "---") && !strings.ContainsAny(text, `,;"`+openers):
		return true // "/---|---\", with any corners, but "---,---" may be cells
	case strings.TrimFunc(text, isRulePart) != "":
		return false // "○ + ○"
	case strings.ContainsFunc(text, isStroke):
		return true // "+-+-+", "===" or "├─┼─┤"
	}
	return containsOneOf(text, ":-", "-:") // "|:-|-:|"
}

// hasBoxesSideBySide finds a box for each cell. That is refused, since the walls would read as empty cells.
func hasBoxesSideBySide(text string) bool {
	return containsOneOf(text, "-++-", "-+ +-", "┐┌", "┐ ┌", "╮╭", "╮ ╭")
}

func isStroke(r rune) bool {
	isBoxLine := '─' <= r && r <= '╿'
	return isBoxLine || r == '+' || r == '='
}

func isRulePart(r rune) bool {
	return isStroke(r) || unicode.IsSpace(r) || strings.ContainsRune("-_:|", r)
}

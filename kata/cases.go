package kata

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/game2048/game2048"
)

// checkWants shows the first case that is wrong itself, and names the others.
func checkWants(d game2048.Direction, cases []Case) error {
	var report string
	var others []string
	for i, c := range cases {
		name := fmt.Sprintf("case %d", i+1)
		if c.Name != "" {
			name += fmt.Sprintf(" (%q)", oneLine(c.Name))
		}
		if why := fault(d, c); why != "" && report == "" {
			report = name + " " + why
		} else if why != "" {
			others = append(others, name)
		}
	}
	if report == "" {
		return nil
	}
	if len(others) > 0 {
		report += "\n\nAlso wrong: " + strings.Join(others, ", ")
	}
	return errors.New(report)
}

func fault(d game2048.Direction, c Case) string {
	right, _, err := game2048.Move(c.Board, d)
	if err != nil {
		return "has an " + err.Error()
	}
	if shape := misshapen(c.Want, right); shape != "" {
		return "has a Want of the wrong shape: " + shape
	}
	if right.Equal(c.Want) {
		return ""
	}
	return "has a wrong Want\n\n" + strings.TrimSuffix(sideBySide(
		panel("Board", c.Board, c.Board), panel(fmt.Sprintf("moved %v", d), right, right), panel("Want, [wrong]", c.Want, right),
	), "\n")
}

// grade reports the wrong solutions that pass every case.
func grade(d game2048.Direction, cases []Case) error {
	var missed []string
	all := mistakes(d)
	for _, m := range all {
		if !slices.ContainsFunc(cases, func(c Case) bool { return !m.move(c.Board, d).Equal(c.Want) }) {
			missed = append(missed, fmt.Sprintf("- %s (the solution %s)", m.rule.name, m.does))
		}
	}
	if len(missed) == 0 {
		return nil
	}
	return errors.New(strings.Join([]string{
		fmt.Sprintf("your cases catch %d of %d wrong solutions", len(all)-len(missed), len(all)),
		"",
		"For each of these rules, a solution that breaks it passes every case:",
		strings.Join(missed, "\n"),
		"",
		"Add a case that the first of those solutions would get wrong.",
	}, "\n"))
}

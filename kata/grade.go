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
		if fault := c.fault(d); fault != "" && report == "" {
			report = name + " " + fault
		} else if fault != "" {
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

// survivors returns the mistakes that pass every case.
func survivors(all []mistake, cases []Case, d game2048.Direction) []mistake {
	return slices.DeleteFunc(slices.Clone(all), func(m mistake) bool {
		return slices.ContainsFunc(cases, func(c Case) bool { return !m.move(c.Board, d).Equal(c.Want) })
	})
}

// grade reports one survivor for each rule that has any.
func grade(d game2048.Direction, cases []Case) error {
	all := mistakes(d)
	missed := survivors(all, cases, d)
	if len(missed) == 0 {
		return nil
	}
	report := fmt.Sprintf("your cases catch %d of %d wrong solutions\n\n", len(all)-len(missed), len(all)) +
		"For each of these rules, a solution that breaks it passes every case:\n"
	for _, m := range slices.CompactFunc(missed, func(a, b mistake) bool { return a.rule == b.rule }) {
		report += fmt.Sprintf("- %s (the solution %s)\n", m.rule.name, m.does)
	}
	return errors.New(report + "\nAdd a case that the first of those solutions would get wrong.")
}

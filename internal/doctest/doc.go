// Package doctest holds the tests that keep the README and the other pages in
// step with the code.
package doctest

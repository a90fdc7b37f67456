package search

// RunWith is Run with a given tail and memory budget, so that small boards can
// reach the code that otherwise only large searches do.
var RunWith = run

// Package dojotest plays the starter as a learner does: on a copy, with "go test".
//
// Its tests take about a minute and need a clone with its history, so they have
// a build tag:
//
//	go test -tags dojo ./internal/dojotest
package dojotest

// Package dicebench tells you what a strategy does in two dice games, and how
// sure the answer is. This package holds only the benchmarks: start with
// package [github.com/dicebench/dicebench/sim], or the sim command.
package dicebench

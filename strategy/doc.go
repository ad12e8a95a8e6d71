// Package strategy has the built-in strategies, as Go values and as text.
//
// A Twenty-Six strategy is made of parts: any number of stops, of which the
// first to fire ends the game, and at most one staking rule, which is Flat(1)
// if there is none. Each part is a strategy by itself, and [Combine] joins
// them. These two are the same:
//
//	strategy.Combine(strategy.Martingale(1), strategy.StopAtDouble())
//	strategy.ParseTwentySix("martingale+stop-at-double")
//
// A value out of range, such as Flat(0), is reported when the strategy is run.
// All strategies here are safe for concurrent use, and their String method
// gives their text form.
package strategy

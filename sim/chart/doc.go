// Package chart draws the results of package sim as pictures fit for a slide.
//
// [TwentySix], [Comparison], [Sweep], [Match], [Tournament] and [Custom] turn a
// result into charts, as [Exact], [Solution], [Bankroll] and [Table] do for those
// of package exact. Each [Chart] writes itself as a PNG or an SVG. Every chart
// says what was run beneath its title, and chooses its own scales and bins, so
// there is nothing to configure.
//
// This is the only package that imports gonum.org/v1/plot, so a program that
// draws nothing does not carry its fonts.
package chart

package report

import (
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/chart"
	"github.com/dicebench/dicebench/sim/exact"
)

// TwentySix returns the report of one strategy's result.
func TwentySix(r *sim.TwentySixResult) Report { return of(r, view.TwentySix, chart.TwentySix) }

// Comparison returns the report of several strategies on the same luck.
func Comparison(r *sim.ComparisonResult) Report { return of(r, view.Comparison, chart.Comparison) }

// Sweep returns the report of a figure over the values of a parameter.
func Sweep(r *sim.SweepResult) Report { return of(r, view.Sweep, chart.Sweep) }

// Match returns the report of a match at the board game.
func Match(r *sim.MatchResult) Report { return of(r, view.Match, chart.Match) }

// Tournament returns the report of a round robin.
func Tournament(r *sim.TournamentResult) Report { return of(r, view.Tournament, chart.Tournament) }

// Custom returns the report of a user's own game.
func Custom(r *sim.CustomResult) Report { return of(r, view.Custom, chart.Custom) }

// Exact returns the report of a strategy's exact results.
func Exact(r *exact.Result) Report { return of(r, view.Exact, chart.Exact) }

// Solution returns the report of the best way to reach a goal.
func Solution(r *exact.Solution) Report { return of(r, view.Solution, chart.Solution) }

// Bankroll returns the report of a search for a bank.
func Bankroll(r *exact.BankrollResult) Report { return of(r, view.Bankroll, chart.Bankroll) }

// Table returns the report of a pay table's audit.
func Table(r *exact.Table) Report { return of(r, view.Audit, chart.Table) }

func of[R any](result *R, page func(*R) view.Page, charts func(*R) []chart.Chart) Report {
	if result == nil {
		return Report{}
	}
	return Report{content: func() (view.Page, []chart.Chart) { return page(result), charts(result) }}
}

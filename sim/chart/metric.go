package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
)

// A metric is the figure that a comparison or a sweep goes by, as an axis shows it.
type metric struct {
	label string
	unit  unit
	least float64 // that it can be
}

// metricOf returns the metric of a run, whose own matches, if it has any, are given.
func metricOf(by sim.Metric, chance bool, own []*sim.OwnMatchResult) metric {
	spoken := engine.Metric(by).Spoken(len(own) > 0)
	m := metric{label: label.Capital(spoken.Label()), unit: plainNumber}
	if chance || view.IsShare(by, own...) {
		m.unit = percentage
	} else if by == sim.ByScore || engine.Metric(by).IsNamed() {
		m.least = math.Inf(-1)
	}
	return m
}

// axis returns a realAxis that marks no value which the metric cannot take.
func (m metric) axis(low, high float64) axis {
	a := realAxis(m.label, low, high, m.unit)
	a.ticks = slices.DeleteFunc(a.ticks, func(t plot.Tick) bool {
		return t.Value < m.least || m.unit == percentage && t.Value > 1+1e-9
	})
	return a
}

// extentOf returns the least range that holds an estimate's interval and exact value.
func extentOf(e sim.Estimate) (low, high float64) {
	known := *cmp.Or(e.Exact, &e.Value)
	return min(e.Low, e.Value, known), max(e.High, e.Value, known)
}

// belowZero reports whether an estimate reaches below 0, as one of debts or scores may.
func belowZero(e sim.Estimate) bool {
	low, _ := extentOf(e)
	return low < 0
}

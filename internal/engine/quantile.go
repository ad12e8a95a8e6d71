package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Median is the quantile at one half. Any other is written like p5 or p99.9.
const Median Metric = "median"

var percentile = regexp.MustCompile(`^p\d\d?(\.\d{1,6})?$`)

// Quantile returns the share of games at or below the quantile that m names, or
// 0 if it names none.
func (m Metric) Quantile() float64 {
	if m == Median {
		return 0.5
	} else if !percentile.MatchString(string(m)) {
		return 0
	}
	share, _ := strconv.ParseFloat(string(m[1:])+"e-2", 64)
	return share
}

// Amount returns what m is a quantile of, in a game that has these metrics: the
// first that is not a rate. It is empty unless m is a quantile. A user's own
// figure keeps its meaning, even if it is called "median".
func (m Metric) Amount(has []Metric) Metric {
	if m.Quantile() == 0 || slices.Contains(has, m) {
		return ""
	}
	return has[slices.IndexFunc(has, func(m Metric) bool { return !m.IsRate() })]
}

// labelOf returns the metric in words, given its Amount.
func (m Metric) labelOf(amount Metric) string {
	if amount == "" {
		return m.meanLabel()
	}
	return m.Label() + " " + strings.TrimPrefix(amount.meanLabel(), "mean ")
}

// Phrase returns the words for what an experiment goes by, given its Amount and whether it is a named chance.
func (m Metric) Phrase(amount Metric, isChance, countsMoves bool) string {
	if isChance {
		return m.chanceLabel()
	}
	return m.Spoken(countsMoves).labelOf(amount)
}

// Label returns the metric in words.
func (m Metric) Label() string {
	switch m.Quantile() {
	case 0:
		return m.meanLabel()
	case 0.5:
		return "median"
	}
	digits, suffix := string(m[1:]), "th"
	if n, err := strconv.Atoi(digits); err == nil && n/10 != 1 && 1 <= n%10 && n%10 <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return digits + suffix + " percentile"
}

// CheckOrQuantile is Check for an experiment that can also go by a quantile.
func (m Metric) CheckOrQuantile(has []Metric) error {
	if m.Quantile() > 0 {
		return nil
	}
	return m.Check(append(slices.Clone(has), Median, "p5", "p95"))
}

package rulekey

import (
	"fmt"
	"strings"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

func isRecordKey(s Setting) bool {
	return s.Key == "record" && s.IsTable || strings.HasPrefix(s.Key, "record.")
}

// setRecord applies a setting of the table [record] to a copy of the draft's.
func (d *Draft) setRecord(s Setting) (err error) {
	var r twentysix.Record
	if d.Record != nil {
		r = *d.Record
	}
	d.Record = &r
	counts := map[string]*int64{"record.results": &r.Results, "record.stake": &r.Stake}
	amounts := map[string]*float64{"record.total": &r.Total, "record.staked": &r.Staked, "record.size": &r.Size}
	switch {
	case s.IsTable:
		return nil
	case counts[s.Key] != nil:
		return SetWhole(counts[s.Key], s)
	case amounts[s.Key] == nil:
		return s.Unknown([]string{"record.results", "record.total", "record.staked", "record.stake", "record.size"})
	}
	amount, err := number.Decimal(s.Value)
	if err != nil {
		return fmt.Errorf("%s: %w", s.Key, err)
	}
	*amounts[s.Key], _ = amount.Float64()
	return nil
}

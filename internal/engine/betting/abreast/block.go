package abreast

import (
	"math"

	"github.com/dicebench/dicebench/internal/engine/betting/phrase"
	"github.com/dicebench/dicebench/internal/strategy/program"
)

// playBlockPortable plays a block of rounds of every lane, from that place in its row. It uses the doubles.
func (m *machine) playBlockPortable(rows *[Lanes]phrase.Row, from int) {
	for round := from; round < from+block; round++ {
		m.run(m.before)
		for lane := range Lanes {
			m.settle(lane, float64(rows[lane].Nets[round]))
		}
		m.run(m.after)
	}
}

func (m *machine) run(steps []program.Step) {
	for _, s := range steps {
		r := &m.doubles
		to, a, b, c, d := &r[s.To], &r[s.A], &r[s.B], &r[s.C], &r[s.D]
		switch s.Kind {
		case program.MulAdd:
			for i := range to {
				to[i] = a[i]*b[i] + c[i]
			}
		case program.FloorMulAdd:
			for i := range to {
				to[i] = max(math.Floor(a[i]*b[i]+c[i]), d[i])
			}
		case program.Min:
			for i := range to {
				to[i] = min(a[i], b[i])
			}
		case program.Max:
			for i := range to {
				to[i] = max(a[i], b[i])
			}
		case program.BySign:
			for i := range to {
				to[i] = bySign(a[i], b[i], c[i], d[i])
			}
		}
	}
}

// bySign has no branch to mispredict.
func bySign(test, below, at, above float64) float64 {
	place := 1
	if test < 0 {
		place = 0
	}
	if test > 0 {
		place = 2
	}
	return [...]float64{below, at, above}[place]
}

// settle plays a round of a lane, unless its game has stopped. Then nothing changes, and so it stays stopped.
func (m *machine) settle(lane int, net float64) {
	r := &m.doubles
	bank, asked := r[program.Bank][lane], r[m.stake][lane]
	if bank <= r[low][lane] || bank >= r[high][lane] || r[program.Round][lane] >= r[lastRound][lane] || asked <= 0 {
		r[program.PlayedNet][lane] = 0
		return
	}
	covered := math.Floor(bank*r[perCover][lane] + r[halfCover][lane])
	stake := min(max(asked, r[minStake][lane]), r[maxStake][lane], covered)
	if stake < asked {
		m.cuts[0]++
	}
	bank += stake * net
	peak := max(r[program.Peak][lane], bank)
	r[program.Bank][lane], r[program.Peak][lane] = bank, peak
	r[program.Round][lane]++
	r[drawdown][lane] = max(r[drawdown][lane], peak-bank)
	r[staked][lane] += stake
	if m.readsLast {
		r[program.LastStake][lane], r[program.LastNet][lane], r[program.PlayedNet][lane] = stake, net, net
	}
}

package expert

import "github.com/dicebench/dicebench/board"

// One is 1 in the fixed point of weights, log-odds, chances and learning rates.
const One = 1 << oneBits

const (
	oneBits = 24
	hidden  = 16
)

// A Network estimates the log-odds of winning from Features, through one layer
// of rectified linear units.
type Network struct {
	In  [inputs][hidden]int32
	Out [hidden]int32
}

// NewNetwork returns a network with small random weights, ready to Learn.
func NewNetwork(dice board.Dice) *Network {
	n := new(Network)
	for i := range n.In {
		for j := range hidden {
			n.In[i][j] = int32(dice.IntN(One/4) - One/9)
		}
	}
	for j := range n.Out {
		n.Out[j] = int32(j%2*2-1) * One / 4
	}
	return n
}

func (n *Network) forward(f *Features, units *[hidden]int64) (logOdds int64) {
	// Four sums at a time stay in registers.
	for j := 0; j <= hidden-4; j += 4 {
		var a, b, c, d int64
		for _, t := range f.terms[:f.n] {
			w, x := &n.In[t.input], int64(t.value)
			a += int64(w[j]) * x
			b += int64(w[j+1]) * x
			c += int64(w[j+2]) * x
			d += int64(w[j+3]) * x
		}
		units[j], units[j+1], units[j+2], units[j+3] = a, b, c, d
	}
	for j, sum := range units {
		units[j] = max(sum, 0) >> inputBits
		logOdds += units[j] * int64(n.Out[j]) >> oneBits
	}
	return logOdds
}

// Chance returns the estimated chance of winning.
func (n *Network) Chance(f *Features) int64 {
	var units [hidden]int64
	return logistic(n.forward(f, &units))
}

// Learn moves the weights by a step along the gradient of the log-odds. A step in
// proportion to the error in Chance is gradient descent on the log loss.
func (n *Network) Learn(f *Features, step int64) {
	var units [hidden]int64
	n.forward(f, &units)
	for j, u := range units {
		if u == 0 {
			continue
		}
		back := step * int64(n.Out[j]) / One
		for _, t := range f.terms[:f.n] {
			n.In[t.input][j] += int32((back*int64(t.value) + unit/2) >> inputBits)
		}
		n.Out[j] += int32(step * u / One)
	}
}

// logistic returns about 1/(1+e⁻ˣ), taking eˣ as (1 + x/32)³².
func logistic(x int64) int64 {
	if x < 0 {
		return One - logistic(-x)
	}
	e := One + min(x, 8*One)/32
	for range 5 {
		e = e * e >> oneBits
	}
	return e * One / (e + One)
}

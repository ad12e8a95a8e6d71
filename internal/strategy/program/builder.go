package program

import (
	"math"
	"math/big"
	"slices"
)

// Bounds are the most that a game's numbers can be while a program plays it.
type Bounds struct {
	Start, Scale int64 // the first bank, and the parts in 1
	Bank, Stake  int64
	Net          int64 // of a stake of 1, either way
	Rounds       int64

	Single bool // the program must be right in float32s too
}

// Largest bounds every number. It is an eighth of what a float holds exactly, which leaves room for the rounding in Floor.
func (b Bounds) Largest() int64 {
	if b.Single {
		return 1 << 21
	}
	return 1 << 50
}

// A Builder writes a program.
type Builder struct {
	Program
	Bounds

	sizes  []float64 // by register: a bound on what it holds
	floors map[Register]floor
	failed bool
}

// A floor is a step that rounds down.
type floor struct {
	Step
	isShare bool // of the bank, or less
}

// A Value is a register times a constant, plus a constant. It takes no step until it must.
type Value struct {
	register    Register
	times, plus *big.Rat
}

// Build returns the program whose stake is a function's value rounded down, or nil if there is none within the bounds.
func Build(bounds Bounds, stake func(*Builder) Value) *Program {
	b := &Builder{
		Bounds: bounds,
		Program: Program{
			Constants: map[Register]float64{},
			Single:    bounds.Single,
			High:      bounds.Bank,
			Rounds:    bounds.Rounds,
		},
		floors: map[Register]floor{},
	}
	for _, size := range [firstFree]int64{
		Bank: bounds.Bank, Peak: bounds.Bank, Round: bounds.Rounds, LastStake: bounds.Stake,
		LastNet: bounds.Net, Wins: bounds.Rounds, Losses: bounds.Rounds, PlayedNet: bounds.Net,
	} {
		b.sizes = append(b.sizes, float64(size))
	}
	b.Program.Stake = b.inRegister(b.Floor(stake(b)), big.NewInt(1))
	if b.failed || len(b.sizes) > MaxRegisters {
		return nil
	}
	b.dropUnused()
	b.StakeRange = Range{Share: math.Inf(1)}
	if s, ok := b.floors[b.Program.Stake]; ok && s.isShare {
		b.StakeRange = Range{Least: b.Constants[s.D], Share: b.Constants[s.B]}
	}
	return &b.Program
}

// dropUnused drops the steps that the stake does not depend on.
func (b *Builder) dropUnused() {
	used := map[Register]bool{b.Program.Stake: true}
	for _, s := range slices.Backward(b.Before) {
		if used[s.To] {
			used[s.A], used[s.B], used[s.C], used[s.D] = true, true, true, true
		}
	}
	b.Before = slices.DeleteFunc(b.Before, func(s Step) bool { return !used[s.To] })
}

// Fail says that the strategy has no program. It returns a value to go on with.
func (b *Builder) Fail() Value {
	b.failed = true
	return Whole(0)
}

// Constant returns num/den.
func Constant(num, den int64) Value { return Value{times: new(big.Rat), plus: big.NewRat(num, den)} }

// Whole returns a whole number.
func Whole(n int64) Value { return Constant(n, 1) }

func in(r Register) Value { return Value{r, big.NewRat(1, 1), new(big.Rat)} }

func (v Value) isConstant() bool { return v.times.Sign() == 0 }

func (v Value) isRegister() bool { return v.times.Cmp(big.NewRat(1, 1)) == 0 && v.plus.Sign() == 0 }

func (v Value) scaled(by *big.Rat) Value {
	return Value{v.register, new(big.Rat).Mul(v.times, by), new(big.Rat).Mul(v.plus, by)}
}

func (v Value) over(den *big.Int) Value { return v.scaled(new(big.Rat).SetFrac(big.NewInt(1), den)) }

// State returns one of the registers of the state, and has the program keep it.
func (b *Builder) State(r Register) Value {
	b.ReadsLast = b.ReadsLast || r >= LastStake
	if (r == Wins || r == Losses) && b.After == nil {
		zero, one, longer := b.constant(0), b.constant(1), b.newRegister(0)
		b.After = []Step{
			{Kind: MulAdd, To: longer, A: Wins, B: one, C: one},
			{Kind: BySign, To: Wins, A: PlayedNet, B: zero, C: Wins, D: longer},
			{Kind: MulAdd, To: longer, A: Losses, B: one, C: one},
			{Kind: BySign, To: Losses, A: PlayedNet, B: longer, C: Losses, D: zero},
		}
	}
	return in(r)
}

func (b *Builder) newRegister(size float64) Register {
	b.failed = b.failed || !(size <= float64(b.Largest()))
	b.sizes = append(b.sizes, size)
	return Register(len(b.sizes) - 1)
}

func (b *Builder) constant(x float64) Register {
	for r, other := range b.Constants {
		if other == x {
			return r
		}
	}
	r := b.newRegister(math.Abs(x))
	b.Constants[r] = x
	return r
}

func (b *Builder) step(s Step, size float64) Register {
	s.To = b.newRegister(size)
	b.Before = append(b.Before, s)
	return s.To
}

// denominator returns the least whole number that makes all the values whole.
func denominator(values ...Value) *big.Int {
	lcm := big.NewInt(1)
	for _, v := range values {
		for _, den := range []*big.Int{v.times.Denom(), v.plus.Denom()} {
			lcm.Mul(lcm, new(big.Int).Quo(den, new(big.Int).GCD(nil, nil, lcm, den)))
		}
	}
	return lcm
}

// terms returns the constants of a value times den, and a bound on that.
func (b *Builder) terms(v Value, den *big.Int) (times, plus, size float64) {
	v = v.scaled(new(big.Rat).SetInt(den))
	times, _ = v.times.Float64()
	plus, _ = v.plus.Float64()
	size = math.Abs(times)*b.sizes[v.register] + math.Abs(plus)
	b.failed = b.failed || !(size <= float64(b.Largest()))
	return times, plus, size
}

// inRegister returns a register that holds a value times den, which must be whole.
func (b *Builder) inRegister(v Value, den *big.Int) Register {
	times, plus, size := b.terms(v, den)
	if times == 0 {
		return b.constant(plus)
	} else if times == 1 && plus == 0 {
		return v.register
	}
	return b.step(Step{Kind: MulAdd, A: v.register, B: b.constant(times), C: b.constant(plus)}, size)
}

// Add returns x + y.
func (b *Builder) Add(x, y Value) Value {
	plus := new(big.Rat).Add(x.plus, y.plus)
	if x.isConstant() {
		return Value{y.register, y.times, plus}
	} else if y.isConstant() || x.register == y.register {
		return Value{x.register, new(big.Rat).Add(x.times, y.times), plus}
	}
	// The sum is in units of y's, so that it often takes one step.
	x = Value{x.register, new(big.Rat).Quo(x.times, y.times), new(big.Rat)}
	den := denominator(x)
	times, _, size := b.terms(x, den)
	other := b.inRegister(in(y.register), den)
	sum := in(b.step(Step{Kind: MulAdd, A: x.register, B: b.constant(times), C: other}, size+b.sizes[other]))
	return Value{sum.register, sum.over(den).scaled(y.times).times, plus}
}

// Sub returns x − y.
func (b *Builder) Sub(x, y Value) Value { return b.Add(x, y.scaled(big.NewRat(-1, 1))) }

// Mul returns x × y.
func (b *Builder) Mul(x, y Value) Value {
	if x.isConstant() {
		return y.scaled(x.plus)
	} else if y.isConstant() {
		return x.scaled(y.plus)
	}
	xDen, yDen := denominator(x), denominator(y)
	s := Step{Kind: MulAdd, A: b.inRegister(x, xDen), B: b.inRegister(y, yDen), C: b.constant(0)}
	return in(b.step(s, b.sizes[s.A]*b.sizes[s.B])).over(xDen).over(yDen)
}

// Div returns x / y, and fails unless y is a constant other than 0.
func (b *Builder) Div(x, y Value) Value {
	if !y.isConstant() || y.plus.Sign() == 0 {
		return b.Fail()
	}
	return x.scaled(new(big.Rat).Inv(y.plus))
}

// Floor returns a value rounded down.
//
// With n whole, n/d and (n + ½)/d have the same floor, and the second is at least ½/d from any whole
// number. Rounding errs by under 3/8 × n/Largest × 1/d, which is less.
func (b *Builder) Floor(v Value) Value {
	den := denominator(v)
	if den.IsInt64() && den.Int64() == 1 {
		return v
	} else if den.Cmp(big.NewInt(b.Largest())) >= 0 {
		return b.Fail()
	}
	times, plus, size := b.terms(v, den)
	d := float64(den.Int64())
	if times == 0 {
		return Whole(int64(math.Floor((plus + 0.5) / d)))
	}
	s := Step{Kind: FloorMulAdd, A: v.register, B: b.constant(times / d), C: b.constant((plus + 0.5) / d)}
	s.D = b.constant(-float64(b.Largest()))
	return b.floor(floor{s, v.register == Bank && times > 0 && plus <= 0}, size/d+1)
}

func (b *Builder) floor(f floor, size float64) Value {
	r := b.step(f.Step, size)
	b.floors[r] = f
	return in(r)
}

// Min returns the lesser of two values.
func (b *Builder) Min(x, y Value) Value { return b.either(Min, x, y) }

// Max returns the greater of two values.
func (b *Builder) Max(x, y Value) Value {
	if x.isConstant() {
		x, y = y, x
	}
	f, isFloor := b.floors[x.register]
	if isFloor && x.isRegister() && y.isConstant() && y.plus.IsInt() { // the same step can do both
		least, _ := y.plus.Float64()
		f.D = b.constant(max(least, b.Constants[f.D]))
		return b.floor(f, max(b.sizes[x.register], math.Abs(least)))
	}
	return b.either(Max, x, y)
}

func (b *Builder) either(kind Kind, x, y Value) Value {
	den := denominator(x, y)
	s := Step{Kind: kind, A: b.inRegister(x, den), B: b.inRegister(y, den)}
	return in(b.step(s, max(b.sizes[s.A], b.sizes[s.B]))).over(den)
}

// BySign returns one of three values, as a test is below, at or above 0.
func (b *Builder) BySign(test, below, at, above Value) Value {
	den := denominator(below, at, above)
	s := Step{Kind: BySign, A: b.inRegister(test, denominator(test))}
	s.B, s.C, s.D = b.inRegister(below, den), b.inRegister(at, den), b.inRegister(above, den)
	return in(b.step(s, max(b.sizes[s.B], b.sizes[s.C], b.sizes[s.D]))).over(den)
}

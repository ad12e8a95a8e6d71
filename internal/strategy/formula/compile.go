package formula

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/text/suggest"
)

// A compiler checks a syntax tree and turns it into terms.
// Its methods panic with a mistake, which compile catches.
type compiler[S any] struct {
	*Language[S]
	text  string
	terms int
}

func (l *Language[S]) compile(text string, as func(*compiler[S], ast.Node) *term[S]) (t *term[S], err error) {
	text = Normal(text)
	defer func() { err = l.withExamples(err) }()
	root, err := parse(text, l.columns)
	if err != nil {
		return nil, err
	}
	defer catch[mistake](&err)
	return as(&compiler[S]{Language: l, text: text}, root), nil
}

func (c *compiler[S]) mistake(n ast.Node, format string, args ...any) mistake {
	return mistake{c.text, min(n.Location().From, len(c.text)), fmt.Sprintf(format, args...)}
}

// source returns the word that a node was made from, with its real digits.
func (c *compiler[S]) source(n ast.Node) string { return c.text[n.Location().From:n.Location().To] }

func (c *compiler[S]) condition(n ast.Node) *term[S] {
	t := c.term(n)
	if t.truth == nil {
		panic(c.mistake(n,
			"this is a number, and a condition is needed: compare it, as in {amount} >= 20 or not ({count} > 3)"))
	}
	return t
}

func (c *compiler[S]) number(n ast.Node) *term[S] {
	t := c.term(n)
	if t.truth != nil {
		const choose = "choose between two, as in {count} > 0 ? 2 : 1"
		panic(c.mistake(n, "this is a condition, and a number is needed: "+choose))
	}
	return t
}

func (c *compiler[S]) whole(n ast.Node) *term[S] {
	t := c.number(n)
	if t.whole == nil {
		panic(c.mistake(n, "this may be a fraction, and a whole number is needed: put it in floor( )"))
	}
	return t
}

// term compiles a node, and works it out now if it is constant.
func (c *compiler[S]) term(n ast.Node) *term[S] {
	c.terms++
	if c.terms > maxTerms {
		panic(c.mistake(n, "the expression has more than %d terms: simplify it", maxTerms))
	}
	t := c.build(n)
	if t.varies != constant || t.truth != nil {
		return t
	}
	value, err := attempt((*term[S]).constant, t)
	if err != nil {
		panic(c.mistake(n, "%v", err))
	}
	return literal[S](value)
}

func (c *compiler[S]) build(node ast.Node) *term[S] {
	switch n := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode:
		return c.literal(n)
	case *ast.BoolNode:
		return truthTerm(func(S) bool { return n.Value })
	case *ast.IdentifierNode:
		return c.variable(n)
	case *ast.StringNode:
		panic(c.mistake(n, `text can only be compared with a column, by == or !=, as in status == "won"`))
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		test := c.condition(n.Cond)
		a := c.term(n.Exp1)
		sameKind := c.number
		if a.truth != nil {
			sameKind = c.condition
		}
		b := sameKind(n.Exp2)
		return choice(test, a, b).of("?", test, a, b)
	case *ast.BuiltinNode:
		return c.call(n, n.Arguments)
	case *ast.CallNode:
		return c.call(n, n.Arguments)
	}
	panic(c.mistake(node, "this has no meaning here: %s", operatorHint))
}

// of records what a new term was made from.
func (t *term[S]) of(op string, operands ...*term[S]) *term[S] {
	t.op, t.operands = op, operands
	for _, o := range operands {
		t.reads, t.varies = t.reads|o.reads, max(t.varies, o.varies)
	}
	return t
}

func (c *compiler[S]) literal(n ast.Node) *term[S] {
	digits := strings.ReplaceAll(c.source(n), "_", "")
	if len(digits) > 1 && digits[0] == '0' && isDigit(rune(digits[1])) { // as in min(bank, 1,000)
		panic(c.mistake(n, "a number cannot start with 0: write a thousand as 1000 or 1_000"))
	}
	x, err := number.Decimal(digits)
	if err != nil || !x.Num().IsInt64() || !x.Denom().IsInt64() {
		panic(c.mistake(n, "this number cannot be held exactly: give a decimal of at most 18 digits"))
	}
	return literal[S](ratio{x.Num().Int64(), x.Denom().Int64()})
}

func (c *compiler[S]) variable(n ast.Node) *term[S] {
	name := c.source(n)
	var names []string
	for _, v := range c.Variables {
		names = append(names, v.Name)
		if v.Name == name {
			t := wholeTerm(v.Get)
			if v.Get == nil || c.fractions && v.exact != nil {
				t = ratioTerm(v.exact)
			}
			t.op, t.reads, t.varies = name, v.reads, byRound
			if v.fixed {
				t.varies = byGame
			}
			return t
		}
	}
	if c.columns != nil {
		panic(c.mistake(n, "there is no column %s, and text needs quotes: %s", name, suggest.Hint(name, names)))
	}
	panic(c.mistake(n, "unknown variable %s: %s", name, suggest.Hint(name, names)))
}

func (c *compiler[S]) unary(n *ast.UnaryNode) *term[S] {
	switch n.Operator {
	case "+":
		return c.number(n.Node)
	case "-":
		a := c.number(n.Node)
		return negative(a).of("negative", a)
	}
	a := c.condition(n.Node)
	return opposite(a).of("not", a)
}

func (c *compiler[S]) binary(n *ast.BinaryNode) *term[S] {
	if t := c.textComparison(n); t != nil {
		return t
	}
	op, left, right := n.Operator, c.number, c.number
	build := map[string]func(a, b *term[S]) *term[S]{"+": sum[S], "-": difference[S], "*": product[S], "/": quotient[S]}[op]
	switch op {
	case "%":
		build = remainder
		if !c.fractions {
			left, right = c.whole, c.whole
		}
	case "^", "**":
		build, right = power, c.whole
	case "and", "&&":
		build, left, right = both, c.condition, c.condition
	case "or", "||":
		op, build, left, right = "or", either, c.condition, c.condition
	case "<", "<=", "==", "!=", ">=", ">":
		holds := relationOf(op)
		build = func(a, b *term[S]) *term[S] { return comparison(a, b, holds) }
	}
	if build == nil {
		panic(c.mistake(n, "%s has no meaning here: %s", op, operatorHint))
	}
	a, b := left(n.Left), right(n.Right)
	return build(a, b).of(op, a, b)
}

// A function takes one number, or else two or more.
type function[S any] struct {
	one  func(a *term[S]) *term[S]
	many func(a, b *term[S]) *term[S]
}

func (*compiler[S]) functions() map[string]function[S] {
	return map[string]function[S]{
		"min":   {many: lesser[S]},
		"max":   {many: greater[S]},
		"abs":   {one: absolute[S]},
		"floor": {one: func(a *term[S]) *term[S] { return rounded(a, ratio.floor) }},
		"ceil":  {one: func(a *term[S]) *term[S] { return rounded(a, ratio.ceil) }},
		"round": {one: func(a *term[S]) *term[S] { return rounded(a, ratio.round) }},
	}
}

func (c *compiler[S]) call(n ast.Node, arguments []ast.Node) *term[S] {
	name := c.source(n)
	f, known := c.functions()[name]
	switch {
	case !known:
		names := slices.Sorted(maps.Keys(c.functions()))
		panic(c.mistake(n, "unknown function %s: %s", name, suggest.Hint(name, names)))
	case f.one != nil && len(arguments) != 1:
		panic(c.mistake(n, "%s takes one number, as in %[1]s({amount}/3)", name))
	case f.many != nil && len(arguments) < 2:
		panic(c.mistake(n, "%s takes two numbers or more, as in %[1]s(1, {amount}/3)", name))
	}
	t := c.number(arguments[0])
	if f.one != nil {
		return f.one(t).of(name+"()", t)
	}
	for _, argument := range arguments[1:] {
		next := c.number(argument)
		t = f.many(t, next).of(name+"()", t, next)
	}
	return t
}

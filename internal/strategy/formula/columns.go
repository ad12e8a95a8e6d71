package formula

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/dicebench/dicebench/internal/strategy/traits"
)

// Columns are the variables of an expression over a row of a file, which is an S.
type Columns[S any] struct {
	Names  []string
	Number func(row S, column int) (*big.Rat, error) // is rounded to 14 significant digits
	Text   func(row S, column int) string            // in lower case, with single spaces
}

// A Cell is an expression over a row.
type Cell[S any] struct {
	columns Columns[S]
	root    *term[S]
}

// ParseNumber compiles an expression that is a number.
func (c Columns[S]) ParseNumber(text string) (*Cell[S], error) {
	return c.parse(text, (*compiler[S]).number)
}

// ParseCondition compiles an expression that is true or false.
func (c Columns[S]) ParseCondition(text string) (*Cell[S], error) {
	return c.parse(text, (*compiler[S]).condition)
}

func (c Columns[S]) parse(text string, as func(*compiler[S], ast.Node) *term[S]) (*Cell[S], error) {
	l := Language[S]{
		Amount:    "profit",
		Count:     "stake",
		fractions: true,
		columns:   append([]string{}, c.Names...),
		cell:      c.Text,
	}
	for i, name := range c.Names {
		exact := func(row S) ratio { return narrow(c.number(row, i)) }
		l.Variables = append(l.Variables, Variable[S]{Name: name, exact: exact})
	}
	root, err := l.compile(text, as)
	if err != nil {
		return nil, err
	}
	return &Cell[S]{c, root}, nil
}

// number reads a cell. Digits past the 14th are a spreadsheet's rounding error, and are dropped.
func (c Columns[S]) number(row S, column int) *big.Rat {
	const digits = 14
	x, err := c.Number(row, column)
	if err != nil {
		panic(traits.Refusal{Err: err})
	}
	if x.IsInt() || x.Denom().BitLen() < 32 {
		return x
	}
	nearest, _ := x.Float64()
	if rounded, ok := new(big.Rat).SetString(strconv.FormatFloat(nearest, 'e', digits-1, 64)); ok {
		return rounded
	}
	return x
}

// textComparison compiles a comparison of a column with text in quotes. It returns nil for any other node.
func (c *compiler[S]) textComparison(n *ast.BinaryNode) *term[S] {
	name, quoted := n.Left, n.Right
	if _, ok := name.(*ast.StringNode); ok {
		name, quoted = quoted, name
	}
	_, isColumn := name.(*ast.IdentifierNode)
	_, isText := quoted.(*ast.StringNode)
	if !isColumn || !isText || n.Operator != "==" && n.Operator != "!=" {
		return nil
	}
	column := slices.Index(c.columns, c.variable(name).op)
	source := c.source(quoted)
	want := strings.TrimSpace(source[1 : len(source)-1])
	equal := n.Operator == "=="
	cell := c.cell

	t := truthTerm(func(row S) bool { return (cell(row, column) == want) == equal })
	t.varies = byRound
	return t
}

// Value works the expression out for a row. A condition gives 1 or 0.
func (c *Cell[S]) Value(row S) (*big.Rat, error) {
	value, err := attempt(c.quickly, row)
	if err == error(errOverflow) {
		value, err = attempt(func(row S) *big.Rat { return c.wide(c.root, row) }, row)
	}
	if refusal, ok := errors.AsType[traits.Refusal](err); ok {
		return nil, refusal.Err
	}
	return value, nil
}

func (c *Cell[S]) quickly(row S) *big.Rat {
	if c.root.truth != nil {
		return oneIf(c.root.truth(row))
	}
	x := c.root.ratio(row).reduced()
	value := new(big.Rat).SetInt64(x.num)
	value.Denom().SetInt64(x.den) // SetFrac64 would reduce it again, and far more slowly
	return value
}

// Column returns the column that the expression is, if it is nothing more.
func (c *Cell[S]) Column() (int, bool) { return c.column(c.root) }

func (c *Cell[S]) column(t *term[S]) (int, bool) {
	if t.operands != nil || t.op == "" {
		return 0, false
	}
	return slices.Index(c.columns.Names, t.op), true
}

// Numbers returns the columns that the expression reads as numbers, in order.
func (c *Cell[S]) Numbers() []int {
	columns := c.numbers(c.root)
	slices.Sort(columns)
	return slices.Compact(columns)
}

func (c *Cell[S]) numbers(t *term[S]) []int {
	if column, ok := c.column(t); ok {
		return []int{column}
	}
	var columns []int
	for _, operand := range t.operands {
		columns = append(columns, c.numbers(operand)...)
	}
	return columns
}

// DividesBy reports whether a column is in any divisor of the expression.
func (c *Cell[S]) DividesBy(column int) bool { return c.dividesBy(c.root, column) }

func (c *Cell[S]) dividesBy(t *term[S], column int) bool {
	if t.op == "/" && slices.Contains(c.numbers(t.operands[1]), column) {
		return true
	}
	return slices.ContainsFunc(t.operands, func(operand *term[S]) bool { return c.dividesBy(operand, column) })
}

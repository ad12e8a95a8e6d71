package paytable

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

// Settings say what a file does not, and overrule what would be inferred. Each may be left zero.
type Settings struct {
	// These are expressions over a row's columns.
	Result, Prize, Stake, Weight string
	Where                        []string // all of which must hold

	Payouts notation.Basis
	Price   *big.Rat // the stake that the figures are for
	Rows    []Lines
	Ignore  []string // columns

	Roll Roll
	Draw Draw
}

// Lines are those of a file from one number to another, inclusive.
type Lines struct{ From, To int }

// A Roll is dice whose total is the score.
type Roll struct{ Dice, Faces int }

// A Draw is of so many balls, and the score is the hits among the player's picks.
type Draw struct{ Picks, Drawn, Balls int }

// Set gives a value to a key. The columns to ignore, and the conditions of where, add up.
func (s *Settings) Set(key, value string) (err error) {
	expressions := map[string]*string{"result": &s.Result, "prize": &s.Prize, "stake": &s.Stake, "weight": &s.Weight}
	counts := map[string]*int{"picks": &s.Draw.Picks, "drawn": &s.Draw.Drawn, "balls": &s.Draw.Balls}
	switch {
	case value == "":
		return errors.New("it has no value: give one, or leave the setting out")
	case expressions[key] != nil:
		*expressions[key] = value
	case counts[key] != nil:
		n, err := number.Whole(value, 1, 1000)
		*counts[key] = int(n)
		return err
	case key == "where":
		s.Where = append(s.Where, value)
	case key == "ignore":
		s.Ignore = append(s.Ignore, strings.Split(value, ",")...)
	case key == "rows":
		s.Rows, err = parseLines(value)
	case key == "roll":
		s.Roll, err = parseRoll(value)
	case key == "payouts":
		s.Payouts = notation.Basis(strings.ReplaceAll(strings.ToLower(value), " ", "-"))
		if s.Payouts != notation.ForOne && s.Payouts != notation.ToOne {
			err = errors.New("give for-1 if payouts include the stake, or to-1 if it comes back on top")
		}
	case key == "price":
		s.Price, err = number.Decimal(strings.Trim(value, "$€£¥"))
		if err == nil && s.Price.Sign() <= 0 {
			err = errors.New("give a price above 0")
		}
	default:
		err = errors.New("it does not say how to read a table")
	}
	return err
}

func parseLines(text string) (all []Lines, _ error) {
	for part := range strings.SplitSeq(text, ",") {
		first, last, isRange := strings.Cut(strings.ReplaceAll(part, " ", ""), "..")
		if !isRange {
			last = first
		} else if last == "" {
			last = strconv.Itoa(1 << 30)
		}
		from, errFrom := strconv.Atoi(first)
		to, errTo := strconv.Atoi(last)
		if errFrom != nil || errTo != nil || from < 1 || to < from {
			return nil, errors.New("give lines of the file, from 1, like 2..40 or 2..9,12..40")
		}
		all = append(all, Lines{from, to})
	}
	return all, nil
}

// Limits on a Roll.
const mostDice, mostFaces, mostTotals = 100, 1000, 2000

func parseRoll(text string) (r Roll, _ error) {
	dice, faces, _ := strings.Cut(strings.ToLower(text), "d")
	r.Dice, _ = strconv.Atoi(dice)
	r.Faces, _ = strconv.Atoi(faces)
	if dice == "" {
		r.Dice = 1
	}
	if r.Dice < 1 || r.Dice > mostDice || r.Faces < 2 || r.Faces > mostFaces || r.Dice*r.Faces > mostTotals {
		return r, fmt.Errorf("give the dice like 2d6: up to %d of them, with a total of up to %d", mostDice, mostTotals)
	}
	return r, nil
}

// takes reports whether a line is among the Rows, as every line is if there are none.
func (s Settings) takes(line int) bool {
	return len(s.Rows) == 0 || slices.ContainsFunc(s.Rows, func(l Lines) bool { return l.From <= line && line <= l.To })
}

// endsAt reports whether a range of the Rows ends at that line, which shows that the user means it to count.
func (s Settings) endsAt(line int) bool {
	return slices.ContainsFunc(s.Rows, func(l Lines) bool { return l.To == line })
}

// linesOf writes the lines of rows as the setting rows takes them. A range runs over any
// line that is not in the grid, or is otherwise harmless, so gaps says where one must end.
func linesOf(rows []Row, gaps []Row) string {
	var parts []string
	for len(rows) > 0 {
		for len(gaps) > 0 && gaps[0].Line < rows[0].Line {
			gaps = gaps[1:]
		}
		n := 1
		for n < len(rows) && (len(gaps) == 0 || rows[n].Line < gaps[0].Line) {
			n++
		}
		part := strconv.Itoa(rows[0].Line)
		if n > 1 {
			part += ".." + strconv.Itoa(rows[n-1].Line)
		}
		parts = append(parts, part)
		rows = rows[n:]
	}
	return strings.Join(parts, ",")
}

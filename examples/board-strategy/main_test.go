package main

import (
	"testing"

	"github.com/dicebench/dicebench/strategy/strategytest"
)

func TestSaver(t *testing.T) {
	if err := strategytest.Board(saver{}); err != nil {
		t.Error(err)
	}
}

// Sim tells you what a strategy does in a game of chance, and how sure that is.
//
//	sim -strategy stop-at-double -n 1e6
//
// Run "sim help" for the commands, and "sim list" for the strategies.
package main

import (
	"github.com/dicebench/dicebench/internal/command"
	"github.com/dicebench/dicebench/sim/rulefile"
	"github.com/dicebench/dicebench/sim/rulefile/xlsx"
)

func main() { program().Main() }

func program() *command.Program { return command.Sim(rulefile.Loader{Workbook: xlsx.Sheets}) }

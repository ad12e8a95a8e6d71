// Worker is a cluster's worker that knows a strategy of your own.
//
//	worker nats://HOST:4222        serves until Ctrl-C
//	worker -run nats://HOST:4222   has the workers play the strategy
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/cluster"
	"github.com/dicebench/dicebench/twentysix"
)

// tithe stakes a tenth of the bank, until it has doubled.
type tithe struct{}

func (tithe) String() string { return "tithe" } // workers find it by this name

func (tithe) Stake(s *twentysix.State) int64 {
	if s.Bank() >= 2*s.Start() {
		return 0 // stop
	}
	return max(s.Bank()/10, 1)
}

func serve(ctx context.Context, conn *cluster.Conn) error {
	return conn.Serve(ctx, sim.Repertoire{TwentySix: []twentysix.Strategy{tithe{}}}, 0)
}

func submit(ctx context.Context, conn *cluster.Conn) error {
	result, err := sim.TwentySix{Strategy: tithe{}}.Run(ctx, sim.Options{Games: 100_000, Cluster: conn})
	if err == nil {
		fmt.Println("chance of doubling:", result.Profit)
	}
	return err
}

func main() {
	run := flag.Bool("run", false, "submit a run, rather than serve")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	conn, err := cluster.Connect(ctx, flag.Arg(0), cluster.Options{Log: func(notice string) { log.Print(notice) }})
	if err != nil {
		log.Fatal(err)
	}
	defer conn.Close()
	role := serve
	if *run {
		role = submit
	}
	if err := role(ctx, conn); err != nil {
		log.Fatal(err)
	}
}

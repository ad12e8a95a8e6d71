package cluster_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/cluster"
	"github.com/dicebench/dicebench/strategy"
)

// This needs a server (nats-server -js) and a worker (sim worker -cluster URL).
func Example() {
	ctx := context.Background()
	conn, err := cluster.Connect(ctx, "nats://127.0.0.1:4222", cluster.Options{})
	if err != nil {
		log.Fatal(err)
	}
	defer conn.Close()
	result, err := sim.TwentySix{Strategy: strategy.StopAtDouble()}.Run(ctx, sim.Options{Games: 1e8, Cluster: conn})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("chance of ruin:", result.Ruin)
}

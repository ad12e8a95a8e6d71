package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// maxTries is how often a shard may fail, or lose its worker, before its run
// ends. Workers count, and not the server, so that the submitter is told why.
const maxTries = 5

// refusalPause keeps a refused shard from spinning while willing workers are busy.
const refusalPause = 50 * time.Millisecond

// A delivery is a shard in a worker's hands.
type delivery struct {
	shard
	msg jetstream.Msg
}

func newDelivery(m jetstream.Msg) (*delivery, error) {
	d := &delivery{msg: m}
	meta, err := m.Metadata()
	if err = errors.Join(err, json.Unmarshal(m.Data(), &d.shard)); err != nil {
		return nil, err
	}
	if d.Run.shards() != m.Subject() {
		return nil, errors.New("it names another run than its subject")
	}
	d.Tries += int(min(meta.NumDelivered-1, maxTries)) // each earlier delivery lost its worker
	return d, nil
}

var (
	errRefused  = errors.New("the run was refused")
	errTryAgain = errors.New("the shard failed, and has tries left")
)

// settle deals with a shard, and reports false if the worker was stopped first.
func (w *worker) settle(ctx context.Context, d *delivery) bool {
	held, release := context.WithCancelCause(ctx)
	defer release(nil)
	go w.hold(held, d, release)

	r, err := w.play(held, d)
	if err == nil {
		err = w.retry(held, func() error { return w.store(held, d.Run, r) })
	}
	switch {
	case err == nil, errors.Is(err, errOver), errors.Is(context.Cause(held), errOver):
		_ = d.msg.Ack() // if this is lost the shard is played twice, and counted once
	case ctx.Err() != nil:
		return false
	case err == errRefused:
		w.handBack(ctx, d)
		sleep(ctx, refusalPause)
	case err == errTryAgain:
		w.handBack(ctx, d)
	default:
		w.logf("Gave up a shard, which will be delivered again: %v", w.explain(err))
	}
	return true
}

// hold keeps a shard from being redelivered, and gives it up if its run ends.
func (w *worker) hold(ctx context.Context, d *delivery, release context.CancelCauseFunc) {
	for sleep(ctx, w.timing.ackWait/5) {
		_ = d.msg.InProgress() // four in a row may be lost
		check, cancel := context.WithTimeout(ctx, w.timing.ackWait/5)
		if _, err := w.handles.lease(check, d.Run); errors.Is(err, errOver) {
			release(err)
		}
		cancel()
	}
}

// play returns what the submitter should be told, or why there is nothing to tell.
func (w *worker) play(ctx context.Context, d *delivery) (result, error) {
	r := result{From: d.From, To: d.To}
	var parts int
	err := w.retry(ctx, func() (err error) {
		parts, err = w.handles.lease(ctx, d.Run)
		return err
	})
	if err != nil {
		return r, err
	}
	if d.Tries >= maxTries {
		r.Error = fmt.Sprintf("deals %d to %d were tried %d times, and their worker crashed or was lost: see the workers' output, or run without a cluster to find the cause", d.From, d.To-1, maxTries)
		return r, nil
	}
	j, err := w.jobs.get(ctx, d.Run, func(j *job) { w.decide(ctx, j, d.Run, parts) })
	if err != nil {
		return r, err
	}
	if j.refusal != nil {
		return r, errRefused
	}
	began := time.Now()
	r.Tally, err = j.play(ctx, d.From, d.To)
	r.Took = time.Since(began)
	if err == nil || ctx.Err() != nil {
		return r, ctx.Err()
	}
	w.logf("Deals %d to %d of run %.6s failed: %v", d.From, d.To-1, d.Run, err)
	if d.Tries++; d.Tries < maxTries { // the fault may be this machine's
		return r, errTryAgain
	}
	r.Error = "a worker failed: " + err.Error()
	return r, nil
}

func (w *worker) decide(ctx context.Context, j *job, run runID, parts int) {
	var definition []byte
	if definition, j.err = w.handles.definition(ctx, run, parts); j.err != nil {
		return
	}
	j.play, j.refusal = w.accept(ctx, definition)
	switch j.err = context.Cause(ctx); {
	case j.err != nil:
	case j.refusal != nil:
		w.logf("Refused run %.6s: %v", run, j.refusal)
	default:
		w.logf("Playing run %.6s.", run)
	}
}

// handBack queues a shard anew. Declining it would be simpler, but the server
// would count that as it counts a crash.
func (w *worker) handBack(ctx context.Context, d *delivery) {
	if _, err := w.js.Publish(ctx, d.Run.shards(), marshal(d.shard)); err == nil {
		_ = d.msg.Ack() // failing either, the server delivers it again
	}
}

// retry calls f until it works or the run is over, for as long as patience lasts.
func (w *worker) retry(ctx context.Context, f func() error) error {
	for began := time.Now(); ; {
		err := f()
		if err == nil || errors.Is(err, errOver) || w.nc.IsClosed() || time.Since(began) > w.timing.patience || !sleep(ctx, w.timing.poll) {
			return err
		}
	}
}

package cluster

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"sync"
	"time"
)

// A shard is a message on the work queue: the deals from From up to To.
type shard struct {
	Run   runID `json:"run"`
	From  int64 `json:"from"`
	To    int64 `json:"to"`
	Tries int   `json:"tries,omitempty"` // the failures before it was last queued
}

// A result is a worker's answer to a shard.
type result struct {
	From  int64         `json:"from"`
	To    int64         `json:"to"`
	Took  time.Duration `json:"took"`
	Error string        `json:"error,omitempty"`
	Tally []byte        `json:"-"`
}

// encode puts the tally on a line of its own, which spares the submitter a
// second parse of it.
func (r result) encode() []byte { return slices.Concat(marshal(r), []byte("\n"), r.Tally) }

func (r *result) decode(data []byte) error {
	data, r.Tally, _ = bytes.Cut(data, []byte("\n"))
	return json.Unmarshal(data, r)
}

func marshal(v any) []byte {
	text, _ := json.Marshal(v) // plain data
	return text
}

const (
	headerRoom  = 512     // headers count towards the payload limit
	maxPart     = 1 << 20 // the server's default limit, used even if it allows more
	maxUnpacked = 1 << 30
)

// compressors are reused, since each takes over a megabyte.
var compressors = sync.Pool{New: func() any {
	w, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return w
}}

// pack compresses data, and cuts it into parts that the server will take, and
// of which the stream has room for several.
func (c *Conn) pack(data []byte, to stream) [][]byte {
	var packed bytes.Buffer
	w := compressors.Get().(*gzip.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(data) // a Buffer never fails
	_ = w.Close()
	size := min(c.nc.MaxPayload(), maxPart)
	if to.config.MaxBytes > 0 {
		size = min(size, to.config.MaxBytes/4)
	}
	size = max(size-headerRoom, headerRoom)
	return slices.Collect(slices.Chunk(packed.Bytes(), int(size)))
}

// unpack reverses pack, given the parts by their number.
func unpack(parts map[int][]byte) ([]byte, error) {
	var packed bytes.Buffer
	for i := range len(parts) {
		packed.Write(parts[i])
	}
	r, err := gzip.NewReader(&packed)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, maxUnpacked+1))
	if len(data) > maxUnpacked {
		return nil, errors.New("it is over 1 GiB")
	}
	return data, err
}

package rng_test

import (
	"testing"

	"github.com/dicebench/dicebench/sim/rng"
)

// The outputs are those of srand and rand in glibc. It reads a seed as signed
// and divides it by 127,773, so the seeds lie around those two edges.
func TestLibcMatchesGlibc(t *testing.T) {
	tests := []struct {
		seed       uint32
		first      [3]int32
		thousandth int32
	}{
		{0, [3]int32{1804289383, 846930886, 1681692777}, 1143565421},
		{1, [3]int32{1804289383, 846930886, 1681692777}, 1143565421},
		{2, [3]int32{1505335290, 1738766719, 190686788}, 2057566690},
		{42, [3]int32{71876166, 708592740, 1483128881}, 896784309},
		{127773, [3]int32{493846017, 862968434, 449042396}, 17342991},
		{255546, [3]int32{2104852500, 1771903924, 949303649}, 997990518},
		{2147480811, [3]int32{241672484, 1057652996, 1428332832}, 628870881},
		{2147483646, [3]int32{1320593690, 1199968952, 1432693999}, 1443663495},
		{2147483647, [3]int32{1065668062, 2142264300, 1066566375}, 1698607095},
		{2147483648, [3]int32{1336741213, 1210407648, 1447044896}, 193932953},
		{2147483649, [3]int32{1081815585, 5219348, 1080917272}, 448876553},
		{2147486485, [3]int32{1817542526, 994466191, 619487569}, 259750940},
		{4294839523, [3]int32{1565368994, 1189150753, 1598778004}, 871278830},
		{4294967295, [3]int32{254925627, 1205188300, 366127624}, 1892540048},
	}
	for _, test := range tests {
		g := rng.NewLibc(test.seed)
		var got [1000]int32
		for i := range got {
			got[i] = g.Rand()
		}
		if [3]int32(got[:]) != test.first || got[999] != test.thousandth {
			t.Errorf("seed %d gives %v … %d, want %v … %d", test.seed, got[:3], got[999], test.first, test.thousandth)
		}
		if got, want := rng.NewLibc(test.seed).IntN(1000), int(test.first[0]%1000); got != want {
			t.Errorf("seed %d: IntN(1000) = %d, want %d", test.seed, got, want)
		}
	}
}

package region

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"emberbox/engine/core/defs"
	"emberbox/engine/core/geom"
)

func fixture(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/version1.structure.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAFileOfVersion1IsReadHoweverItWasSavedAndWrittenTheSame(t *testing.T) {
	want := &Region{geom.C(3, 2, 1), []defs.ID{"base:stone", "air", "base:ladder[facing=east]"}, []uint16{0, 0, 0, 1, 2, 1}}
	for _, text := range []string{fixture(t), "\ufeff" + strings.ReplaceAll(fixture(t), "\n", "\r\n")} {
		if got, err := ReadFile([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
	if got := want.File(); got != fixture(t) {
		t.Errorf("wrote %s", got)
	}
}

func TestABadFileSaysWhatIsWrong(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 1`, `"version": 2`, "a newer Emberbox"},
		{`"version": 1`, `"name": 1`, "not a structure file"},
		{`"air",`, `"air"`, "line 11: it is not JSON"},
		{`"air"`, `7`, "line 10: its palette cannot hold a number"},
		{"    3,\n", "", "three numbers"},
		{"    3,", "2000000,", "the limit is 2000000"},
		{"    3,", "-3,", "at least 1"},
		{"1*3", "1*2", "it has 5 blocks, but its size holds 6"},
		{"1*3", "1*99999999999", "more than the 6 blocks"},
		{"1*3", "4*3", "goes from 1 to 3"},
		{"1*3", "1x3", `"1x3", which is not written like`},
	} {
		if _, err := ReadFile([]byte(strings.Replace(fixture(t), c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s gave %v, want %s", c[1], err, c[2])
		}
	}
}

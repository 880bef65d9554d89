package schema

import (
	"strings"
	"testing"
)

func TestAVectorStandsOnlyForNumbersNamedAsAxes(t *testing.T) {
	for names, want := range map[string]int{
		"x y z id": 3, "x2 y2 z2": 3, "max_x max_y max_z": 3, "dx dz": 2, "x y": 0, "x y z2": 0, "radius y z": 0, "index count": 0,
	} {
		for _, kind := range []ParamKind{NumberParam, IntParam} {
			var params []Param
			for name := range strings.FieldsSeq(names) {
				params = append(params, Arg(kind, name, ""))
			}
			if got := VectorWidth(params); got != want {
				t.Errorf("%s: a vector stands for %d, want %d", names, got, want)
			}
		}
	}
}

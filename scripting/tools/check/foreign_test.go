package check

import (
	"slices"
	"testing"

	"emberbox/scripting/api"
)

func TestEveryCounterpartOfAForeignNameExists(t *testing.T) {
	functions := slices.Concat(api.Definers(), api.FunctionsOf(api.Functions))
	for _, group := range []struct {
		foreign []counterpart
		ours    []*api.Function
	}{{foreignMethods, api.FunctionsOf(api.Methods)}, {foreignFunctions, functions}} {
		for _, c := range group.foreign {
			exists := slices.ContainsFunc(group.ours, func(f *api.Function) bool { return f.Name == c.ours })
			if !exists && (c.ours != "" || c.advice == "") {
				t.Errorf("%s: there is no %q", c.theirs, c.ours)
			}
		}
	}
}

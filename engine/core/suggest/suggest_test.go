package suggest

import (
	"strings"
	"testing"
)

func TestOnlyANearNameIsSuggested(t *testing.T) {
	long := strings.Repeat("a", maxSuggestLength+1)
	candidates := []string{"damage", "range", "cat", "bat", long}
	for word, want := range map[string]string{
		"damge": "damage", "damagee": "damage", "rnage": "range", "RANGE": "range",
		"hat": "bat", "knockback": "", "": "", long: "",
	} {
		if want != "" {
			want = `; did you mean "` + want + `"?`
		}
		if got := DidYouMean(word, candidates).String(); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}

package problem

import "emberbox/engine/suggest"

// DidYouMean returns `; did you mean "x"?` for the candidate nearest to word, or "" when none is near.
func DidYouMean(word string, candidates []string) string { return suggest.DidYouMean(word, candidates) }

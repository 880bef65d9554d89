package watch

import (
	"strings"

	"emberbox/scripting/mod"
)

// describe gives "id=text+text" for each mod and "id!" for each broken one.
func describe(set mod.Set) string {
	var words []string
	for _, m := range set.Mods {
		var texts []string
		for _, file := range m.Files() {
			texts = append(texts, string(file.Data))
		}
		words = append(words, m.ID+"="+strings.Join(texts, "+"))
	}
	for _, id := range set.Broken {
		words = append(words, id+"!")
	}
	return strings.Join(words, " ")
}

package settings

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"emberbox/engine/core/input"
)

var update = flag.Bool("update", false, "rewrite the generated part of docs/settings.md")

func TestTheManualListsTheDeclaredSettings(t *testing.T) {
	const path, marker = "../../../docs/settings.md", "<!-- Generated from here on: go test ./engine/core/settings -update -->\n"
	manual := read(t, path)
	prose, _, _ := strings.Cut(manual, marker)
	want := prose + marker + referenceTables()
	if *update {
		must(t, os.WriteFile(path, []byte(want), 0o644))
	} else if manual != want {
		t.Error("docs/settings.md is stale; run: go test ./engine/core/settings -update")
	}
}

func referenceTables() string {
	var page strings.Builder
	page.WriteString("\n## All settings\n\n| Key | Default | Takes | Meaning |\n|---|---|---|---|\n")
	for _, s := range Declared() {
		fmt.Fprintf(&page, "| `%s` | `%s` | %s | %s |\n", s.Key, literal(s.Default), s.accepts(), s.Doc)
	}
	page.WriteString("\n## Default keys\n\n| Action | In the menu | Keys |\n|---|---|---|\n")
	for _, b := range input.Defaults() {
		fmt.Fprintf(&page, "| `%s` | %s | %s |\n", b.Action, b.Label, keyNames(b.Keys))
	}
	fmt.Fprintf(&page, "\n## Key names\n\n%s\n", keyNames(input.Keys()))
	return page.String()
}

func keyNames(keys []input.Key) string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = "`" + string(key) + "`"
	}
	return strings.Join(names, ", ")
}

package po

import (
	"slices"
	"strings"

	"emberbox/engine/core/locale"
)

// pluralsOf has the common languages whose plurals are not those of English.
var pluralsOf = map[string]string{
	"id ja km ko lo ms my th vi zh": "nplurals=1; plural=0;",
	"fa fr hi oc pt_BR":             "nplurals=2; plural=(n > 1);",
	"is mk":                         "nplurals=2; plural=(n%10!=1 || n%100==11);",
	"be bs hr ru sr uk":             "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
	"cs sk":                         "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
	"pl":                            "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);",
	"lt":                            "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",
	"lv":                            "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2);",
	"ro":                            "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
	"sl":                            "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
	"ar":                            "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
}

// usualPlurals gives a language's Plural-Forms.
func usualPlurals(language locale.Language) string {
	base, _, _ := strings.Cut(string(language), "_")
	for languages, plurals := range pluralsOf {
		if list := strings.Fields(languages); slices.Contains(list, base) || slices.Contains(list, string(language)) {
			return plurals
		}
	}
	return "nplurals=2; plural=(n != 1);"
}

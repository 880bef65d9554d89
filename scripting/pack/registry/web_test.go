package registry

import (
	"net/url"
	"testing"
)

func TestARedirectNeverLeadsFromTheWebToThisComputer(t *testing.T) {
	from, _ := url.Parse("https://mods.example/index.json")
	for text, allowed := range map[string]bool{
		"https://cdn.example/index.json": true, "http://cdn.example/": false, "file:///etc/passwd": false, "http://127.0.0.1/": false,
		"https://localhost/": false, "https://a.LOCALHOST./": false, "https://[::1]:8/": false, "https://0.0.0.0/": false,
	} {
		to, _ := url.Parse(text)
		if err := checkRedirect(to, from, 1); (err == nil) != allowed {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

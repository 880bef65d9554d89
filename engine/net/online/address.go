// Package online opens a server to the network and joins one: it ties the transport to keys, pins and the cache.
package online

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// UsualPort is the UDP port of an address that names none.
const UsualPort = "27460"

// ParseAddress takes HOST, HOST:PORT or :PORT, and gives HOST:PORT in one spelling.
func ParseAddress(text string) (string, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host, port = strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), UsualPort
	}
	number, err := strconv.ParseUint(port, 10, 16)
	ip, notIP := netip.ParseAddr(host)
	switch {
	case text == "" || err != nil || notIP != nil && strings.ContainsAny(host, ":/ "):
		return "", fmt.Errorf("%q is not an address; write HOST or HOST:PORT", text)
	case notIP == nil:
		host = ip.String()
	case host != "" && strings.Trim(host, "0123456789") == "":
		return "", fmt.Errorf("%q is not an address; for a port, write 127.0.0.1:%s", text, host)
	default:
		host = strings.TrimSuffix(strings.ToLower(host), ".")
	}
	return net.JoinHostPort(host, strconv.FormatUint(number, 10)), nil
}

// parseDestination also turns an address that a server listens on everywhere into this machine's.
func parseDestination(text string) (string, error) {
	address, err := ParseAddress(text)
	if host, port, _ := net.SplitHostPort(address); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		address = net.JoinHostPort("127.0.0.1", port)
	}
	return address, err
}

package online

import (
	"net"
	"net/netip"
	"slices"
	"testing"
)

func TestFriendsAreGivenTheLocalNetworksAddress(t *testing.T) {
	const live = net.FlagUp | net.FlagRunning
	at := netip.MustParseAddr
	decoys := []adapter{
		{"lo", live, at("127.0.0.1")}, {"docker0", live, at("172.17.0.1")}, {"br-0a1b2c", live, at("192.168.49.1")},
		{"virbr0", live, at("192.168.122.1")}, {"vEthernet (WSL (Hyper-V firewall))", live, at("172.22.16.1")},
		{"vEthernet (Default Switch)", live, at("192.168.96.1")}, {"VMware Network Adapter VMnet8", live, at("192.168.157.1")},
		{"bridge100", live, at("192.168.64.1")}, {"eth1", 0, at("192.168.0.9")}, {"eth2", live, at("169.254.3.4")},
	}
	if got := likeliest(decoys); !got.IsLoopback() {
		t.Errorf("with no network it gave %v", got)
	}
	decoys = append(decoys, adapter{"tun0", live | net.FlagPointToPoint, at("192.168.200.6")}, adapter{"eth3", net.FlagUp, at("192.168.0.7")})
	for _, real := range []adapter{
		{"wlp3s0", live, at("10.0.0.5")}, {"Wi-Fi", live, at("192.168.1.20")}, {"vEthernet (External)", live, at("172.16.4.2")}, {"en0", live, at("203.0.113.9")},
	} {
		if got := likeliest(append(slices.Clone(decoys), real)); got != real.ip {
			t.Errorf("beside %s it gave %v", real.name, got)
		}
	}
}

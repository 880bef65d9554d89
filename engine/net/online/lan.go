package online

import (
	"net"
	"net/netip"
	"regexp"
)

// adapter is one address of one network interface.
type adapter struct {
	name  string
	flags net.Flags
	ip    netip.Addr
}

// reachable gives the address that others on the local network can use for one that is listened on.
func reachable(listening netip.AddrPort) netip.AddrPort {
	if !listening.Addr().IsUnspecified() {
		return listening
	}
	var adapters []adapter
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{each.Name, each.Flags, prefix.Addr()})
			}
		}
	}
	return netip.AddrPortFrom(likeliest(adapters), listening.Port())
}

// Adapters that lead only to containers and virtual machines on this computer, by their names on each system. A Hyper-V
// switch of the user's own making may well hold the real address, so only those that Windows makes are here.
var internalAdapter = regexp.MustCompile(`(?i)^(docker|br-|veth[0-9a-f]{2}|virbr|lx[cd]br|podman|cni|flannel|vmnet|vboxnet|bridge\d{3})|` +
	`^vEthernet \((WSL|Default Switch|nat|Docker)|virtualbox|vmware`)

var homeNetworks = netip.MustParsePrefix("192.168.0.0/16")

// likeliest picks the address of the local network, rather than a container's or a tunnel's.
func likeliest(adapters []adapter) netip.Addr {
	best, bestScore := netip.AddrFrom4([4]byte{127, 0, 0, 1}), 0
	for _, a := range adapters {
		if !a.ip.Is4() || !a.ip.IsGlobalUnicast() || a.flags&net.FlagUp == 0 || internalAdapter.MatchString(a.name) {
			continue
		}
		score := 1
		for _, good := range []bool{a.flags&net.FlagRunning != 0, a.flags&net.FlagPointToPoint == 0, a.ip.IsPrivate(), homeNetworks.Contains(a.ip)} {
			score *= 2
			if good {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = a.ip, score
		}
	}
	return best
}

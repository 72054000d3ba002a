package sshd

import (
	"cmp"
	"net"
	"net/netip"
	"os"
	"regexp"
	"slices"
)

// A card is a network interface with its addresses.
type card struct {
	name      string
	flags     net.Flags
	addresses []netip.Addr
}

// namesFor returns what another machine can call a server that listens on an
// address, the likeliest first. There is always one.
func namesFor(listening netip.Addr) (names []string) {
	if !listening.IsUnspecified() {
		return []string{listening.String()}
	}
	for _, address := range reachable(cards(), defaultRoutes(), listening.Is4()) {
		names = append(names, address.String())
	}
	if names == nil {
		name, _ := os.Hostname() // If this fails too, only this machine can join.
		return []string{cmp.Or(name, "localhost")}
	}
	return names
}

// reachable returns the addresses that another machine may reach, one of each family
// for each card. The default route's comes first, and of the rest IPv4 before IPv6.
// routes has the default route's address for each family, IPv4 first.
func reachable(cards []card, routes []netip.Addr, onlyIPv4 bool) (found []netip.Addr) {
	rank := func(address netip.Addr) int {
		switch {
		case slices.Index(routes, address) == 0:
			return 0
		case address.Is4():
			return 1
		case slices.Contains(routes, address):
			return 2
		default:
			return 3
		}
	}
	byRank := func(a, b netip.Addr) int { return rank(a) - rank(b) }
	innerBridge := regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman)`)

	for _, c := range cards {
		// WSL2 has a global address on its loopback card, and an unplugged card keeps its address.
		if c.flags&net.FlagLoopback != 0 || c.flags&net.FlagRunning == 0 {
			continue
		}
		usable := slices.DeleteFunc(slices.Clone(c.addresses), func(address netip.Addr) bool {
			isForContainers := innerBridge.MatchString(c.name) && !slices.Contains(routes, address)
			return !address.IsGlobalUnicast() || onlyIPv4 && address.Is6() || isForContainers
		})
		slices.SortStableFunc(usable, byRank)
		found = append(found, slices.CompactFunc(usable, func(a, b netip.Addr) bool { return a.Is4() == b.Is4() })...)
	}
	slices.SortStableFunc(found, byRank)
	return found
}

// cards returns this machine's network interfaces, leaving out any that cannot be listed.
func cards() (all []card) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		c := card{name: each.Name, flags: each.Flags}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				c.addresses = append(c.addresses, prefix.Addr())
			}
		}
		all = append(all, c)
	}
	return all
}

// defaultRoutes returns the addresses from which this machine would talk to the
// world. Connecting a UDP socket chooses one, and sends nothing.
func defaultRoutes() (own []netip.Addr) {
	for _, nobody := range []string{"203.0.113.1:9", "[2001:db8::1]:9"} { // Both are reserved for documentation.
		if conn, err := net.Dial("udp", nobody); err == nil {
			own = append(own, conn.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap())
			_ = conn.Close()
		}
	}
	return own
}

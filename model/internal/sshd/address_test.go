package sshd

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestAddressIsCompletedOrRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": ":2222", "2200": ":2200", "127.0.0.1": "127.0.0.1:2222", "::1": "[::1]:2222", "[::1]:22": "[::1]:22", "box.local:1": "box.local:1",
		":70000": "", "1.2.3:22": "", "a b:22": "", "x:y": "",
	} {
		if got, err := Address(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}

func TestIPv4AddressListensOnIPv4Only(t *testing.T) {
	for text, want := range map[string]string{
		"0.0.0.0:2222": "tcp4", "0.0.0.0": "tcp4", "0.0.0.0:02222": "tcp4", "::ffff:0.0.0.0": "tcp4", "": "tcp", "::": "tcp", "box.local": "tcp",
	} {
		if got := network(must(Address(text))); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func addresses(text string) (all []netip.Addr) {
	for address := range strings.FieldsSeq(text) {
		all = append(all, netip.MustParseAddr(address))
	}
	return all
}

func TestInvitationNamesAddressesThatCanBeReached(t *testing.T) {
	const working = net.FlagUp | net.FlagRunning
	var (
		wsl       = card{"lo", working | net.FlagLoopback, addresses("127.0.0.1 10.255.255.254 ::1")}
		unplugged = card{"eth0", net.FlagUp, addresses("192.168.0.9")}
		noLease   = card{"eth1", working, addresses("169.254.3.4 fe80::1")}
		wifi      = card{"wlan0", working, addresses("192.168.1.5 fe80::2")}
		both      = card{"wlan0", working, addresses("2001:db8::5 2001:db8::6 192.168.1.5")}
		vpn       = card{"tailscale0", working | net.FlagPointToPoint, addresses("100.64.0.7")}
		docker    = card{"docker0", working, addresses("172.17.0.1")}
		bridged   = card{"br-lan", working, addresses("192.168.2.1")}
	)
	for name, c := range map[string]struct {
		cards        []card
		routes, want string
		onlyIPv4     bool
	}{
		"WSL2":                     {cards: []card{wsl, wifi}, routes: "192.168.1.5", want: "[192.168.1.5]"},
		"an unplugged card":        {cards: []card{unplugged, noLease, wifi}, routes: "192.168.1.5", want: "[192.168.1.5]"},
		"a route that it has kept": {cards: []card{unplugged, wifi}, routes: "192.168.0.9", want: "[192.168.1.5]"},
		"a VPN":                    {cards: []card{vpn, docker, wifi}, routes: "192.168.1.5", want: "[192.168.1.5 100.64.0.7]"},
		"a VPN for everything":     {cards: []card{wifi, vpn}, routes: "100.64.0.7", want: "[100.64.0.7 192.168.1.5]"},
		"no default route":         {cards: []card{wsl, docker, wifi}, want: "[192.168.1.5]"},
		"a route over a bridge":    {cards: []card{docker, bridged}, routes: "192.168.2.1", want: "[192.168.2.1]"},
		"both families":            {cards: []card{both, vpn}, routes: "192.168.1.5 2001:db8::6", want: "[192.168.1.5 100.64.0.7 2001:db8::6]"},
		"a route for IPv6 alone":   {cards: []card{vpn, {"eth0", working, addresses("2001:db8::5")}}, routes: "2001:db8::5", want: "[2001:db8::5 100.64.0.7]"},
		"listening on IPv4":        {cards: []card{both}, routes: "192.168.1.5 2001:db8::6", onlyIPv4: true, want: "[192.168.1.5]"},
		"no network":               {cards: []card{wsl, unplugged}, want: "[]"},
	} {
		if got := fmt.Sprint(reachable(c.cards, addresses(c.routes), c.onlyIPv4)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

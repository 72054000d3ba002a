package host

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// Address checks what to listen on, and completes it with port 2222.
func Address(text string) (string, error) {
	name, port, err := net.SplitHostPort(text)
	if err != nil {
		name, port = strings.Trim(text, "[]"), "2222"
		if text != "" && strings.Trim(text, "0123456789") == "" {
			name, port = "", text
		}
	}
	hostName := regexp.MustCompile(`^([\w.-]*[a-zA-Z][\w.-]*)?$`)
	_, notIP := netip.ParseAddr(name)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || notIP != nil && !hostName.MatchString(name) {
		return "", fmt.Errorf("%q is no address: use ADDRESS:PORT, such as 192.168.1.5:2222", text)
	}
	return net.JoinHostPort(name, port), nil
}

// reachable returns the address by which another machine is likeliest to find
// this one: IPv4 before IPv6, and the bridges of containers last.
func reachable() string {
	bridge := regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman)`)
	name, _ := os.Hostname()
	best, most := cmp.Or(name, "localhost"), 0
	cards, _ := net.Interfaces() // the name is all that is left if this fails
	for _, card := range cards {
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			ip, _, err := net.ParseCIDR(address.String())
			if err != nil || !ip.IsGlobalUnicast() || card.Flags&net.FlagUp == 0 {
				continue
			}
			worth := 1
			if ip.To4() != nil {
				worth++
			}
			if !bridge.MatchString(card.Name) {
				worth += 2
			}
			if worth > most {
				best, most = ip.String(), worth
			}
		}
	}
	return best
}

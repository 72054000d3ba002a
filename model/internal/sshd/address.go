package sshd

import (
	"fmt"
	"net"
	"net/netip"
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

// network keeps an IPv4 address to IPv4. With "tcp", Go would take 0.0.0.0 for IPv6 too.
func network(address string) string {
	if at, err := netip.ParseAddrPort(address); err == nil && at.Addr().Unmap().Is4() {
		return "tcp4"
	}
	return "tcp"
}

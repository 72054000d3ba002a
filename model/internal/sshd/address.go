package sshd

import (
	"errors"
	"net"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

const usualPort = "2222"

// UsualAddress is the usual port on every address of this computer.
const UsualAddress = ":" + usualPort

// Address checks what to listen on, and completes it with the usual port.
func Address(text string) (string, error) {
	name, port, err := net.SplitHostPort(text)
	if err != nil {
		name, port = strings.Trim(text, "[]"), usualPort
		if text != "" && strings.Trim(text, "0123456789") == "" {
			name, port = "", text
		}
	}
	hostName := regexp.MustCompile(`^([\w.-]*[a-zA-Z][\w.-]*)?$`)
	_, notIP := netip.ParseAddr(name)
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || notIP != nil && !hostName.MatchString(name) {
		return "", errors.New("use ADDRESS:PORT, such as 192.168.1.5:2222")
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

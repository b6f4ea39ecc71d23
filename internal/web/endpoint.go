package web

import (
	"crypto/rand"
	"fmt"
	"net"
	"strconv"
)

// minTokenLength is the minimum length of a user-supplied token, which must resist guessing.
const minTokenLength = 12

// An Endpoint is a listening socket and the token that its clients must send.
type Endpoint struct {
	net.Listener
	Token string // "" only on a loopback address
}

// Listen opens address, such as "127.0.0.1:8080". A non-empty token is always required of clients.
// If token is empty and address is not loopback, Listen generates a token, which the caller should print.
func Listen(address, token string) (Endpoint, error) {
	if token != "" && len(token) < minTokenLength {
		return Endpoint{}, fmt.Errorf("the token is too short: give one of at least %d characters, or none", minTokenLength)
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return Endpoint{}, fmt.Errorf("%w: choose another address to listen on", err)
	}
	return Endpoint{listener, resolveToken(listener.Addr().(*net.TCPAddr).IP, token)}, nil
}

func resolveToken(ip net.IP, given string) string {
	if given == "" && !ip.IsLoopback() {
		return rand.Text()
	}
	return given
}

// URL returns the base URL for a browser on this machine, without a trailing slash.
func (e Endpoint) URL() string {
	address := e.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return "http://localhost:" + strconv.Itoa(address.Port)
	}
	return "http://" + address.String()
}

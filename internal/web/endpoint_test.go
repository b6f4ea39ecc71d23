package web

import (
	"net"
	"testing"
)

const testToken = "correct-horse-battery"

func TestResolveToken_RequiredUnlessLoopback(t *testing.T) {
	t.Parallel()
	for targetURL, generated := range map[string]bool{"127.0.0.1": false, "::1": false, "0.0.0.0": true, "::": true, "192.0.2.1": true} {
		ip := net.ParseIP(targetURL)
		if token := resolveToken(ip, ""); (len(token) >= minTokenLength) != generated || generated && token == resolveToken(ip, "") {
			t.Errorf("%s got the token %q", targetURL, token)
		}
		if token := resolveToken(ip, testToken); token != testToken {
			t.Errorf("%s got %q in place of the given token", targetURL, token)
		}
	}
	if _, err := Listen("127.0.0.1:0", "1234"); err == nil {
		t.Error("a short token was accepted")
	}
}

package web

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v5"
)

const sessionCookie = "mmdcritic_session"

// deriveSessionID returns the session cookie's value, an HMAC that proves knowledge of token without containing it.
func deriveSessionID(token string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(sessionCookie))
	return hex.EncodeToString(mac.Sum(nil))
}

func (s *Server) isValidSession(sessionID string) bool {
	return hmac.Equal([]byte(sessionID), []byte(deriveSessionID(s.token)))
}

// requireToken accepts a request with the bearer token or the session cookie.
func (s *Server) requireToken(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c *echo.Context) error {
		switch c.Path() {
		case "/login", healthRoute, StaticRoute:
			return next(c)
		}
		scheme, bearer, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
		cookie, err := c.Cookie(sessionCookie)
		if strings.EqualFold(scheme, "Bearer") && s.isValidSession(deriveSessionID(bearer)) || err == nil && s.isValidSession(cookie.Value) {
			return next(c)
		}
		if ExpectsJSON(c) {
			c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
			return echo.NewHTTPError(http.StatusUnauthorized, `the token is missing or wrong: send the header "Authorization: Bearer TOKEN"`)
		}
		if c.Request().Method != http.MethodGet {
			return Redirect(c, "/login")
		}
		return Redirect(c, "/login?next="+url.QueryEscape(c.Request().URL.RequestURI()))
	}
}

// LoginPage is the data of the "login" template.
type LoginPage struct {
	Next           string
	IsTokenInvalid bool
}

func (s *Server) showLogin(c *echo.Context) error {
	return c.Render(http.StatusOK, "login", LoginPage{Next: c.QueryParam("next")})
}

func (s *Server) submitLogin(c *echo.Context) error {
	if !s.isValidSession(deriveSessionID(strings.TrimSpace(c.FormValue("token")))) {
		return c.Render(http.StatusUnauthorized, "login", LoginPage{Next: c.FormValue("next"), IsTokenInvalid: true})
	}
	c.SetCookie(&http.Cookie{
		Name: sessionCookie, Value: deriveSessionID(s.token), Path: "/", MaxAge: 30 * 24 * 60 * 60,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.Scheme() == "https",
	})
	return Redirect(c, SanitizeRedirect(c.FormValue("next")))
}

// SanitizeRedirect returns only the path and query of target, which prevents an open redirect.
func SanitizeRedirect(target string) string {
	u, err := url.Parse(target)
	if err != nil {
		return "/"
	}
	return (&url.URL{Path: "/" + strings.TrimLeft(u.Path, "/"), RawQuery: u.RawQuery}).String()
}

package model

// A Scope determines which pairs of rows a run compares.
type Scope string

// Local and PerLabel compare rows only within their class. PerLabel also selects prototypes and criticisms for each class separately.
const (
	Global   Scope = "global"
	Local    Scope = "local"
	PerLabel Scope = "per-label"
)

// Scopes lists every scope.
var Scopes = []Scope{Global, Local, PerLabel}

// Scope returns the run's scope.
func (o Options) Scope() Scope {
	switch {
	case o.Local:
		return Local
	case o.PerLabel:
		return PerLabel
	default:
		return Global
	}
}

// DescribeMethod returns the method, scope and kernel, such as "refined, local rbf". It omits the default method and scope.
func (s Settings) DescribeMethod() string {
	description := string(s.Kernel)
	if s.Scope() != Global {
		description = string(s.Scope()) + " " + description
	}
	if s.Method != MMDCritic {
		description = string(s.Method) + ", " + description
	}
	return description
}

package engine

// A SettingsError is an error in the settings of one run of a sweep.
type SettingsError struct {
	Index   int    // of the run in the sweep
	Setting string // the JSON name of the invalid setting
	Err     error
}

// SettingsErrors lists the invalid runs of a sweep in order. The remaining runs can be prepared without them.
type SettingsErrors []SettingsError

// Error returns the message of the first invalid run.
func (e SettingsErrors) Error() string { return e[0].Err.Error() }

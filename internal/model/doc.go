// Package model defines settings, runs and results, and validates requests. It does no I/O and uses no back end.
package model

// Package templates holds the dashboard's pages, and the static files that they load.
//
// layout.html wraps every page. A file in pages defines "title" and "main", and may use the templates that the files in parts define.
package templates

import "embed"

// Files holds the contents of this directory.
//
//go:embed layout.html pages parts static
var Files embed.FS

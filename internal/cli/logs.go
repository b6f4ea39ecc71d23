package cli

import (
	"fmt"
	"log/slog"
	"math"
	"regexp"
	"strings"
)

// logFlags configure the log of the long-running commands.
type logFlags struct {
	LogFormat string     `env:"MMDCRITIC_LOG_FORMAT" enum:"text,json" default:"text" help:"Format of the log, on standard error: text or json."`
	LogLevel  slog.Level `env:"MMDCRITIC_LOG_LEVEL" default:"${logLevel=info}" help:"Minimum log level: debug, info, warn or error."`
}

// initLogger creates the logger. In JSON format, notices and errors are logged too, so that every line of standard error is parseable.
func (f logFlags) initLogger(cc *commandContext) {
	options := &slog.HandlerOptions{Level: f.LogLevel, ReplaceAttr: sanitizeLogAttr}
	var handler slog.Handler = slog.NewTextHandler(cc.stderr, options)
	if cc.logNoticesAsJSON = f.LogFormat == "json"; cc.logNoticesAsJSON {
		handler = slog.NewJSONHandler(cc.stderr, options)
	}
	cc.log = slog.New(handler)
}

// writeDiagnostic writes a notice or an error to standard error, or to the JSON log.
func (cc *commandContext) writeDiagnostic(level slog.Level, line string) {
	if cc.logNoticesAsJSON {
		cc.log.Log(cc.ctx, level, line)
		return
	}
	fmt.Fprintln(cc.stderr, escapeControlCharacters(line))
}

// Errors from this program and from PostgreSQL quote user-supplied names and values. PostgreSQL does not escape embedded quotes, so the pattern
// spans from the first quote to the last.
var quotedTextPattern = regexp.MustCompile(`(?s)".*"`)

// sanitizeLogAttr redacts user-supplied text from errors, and rounds durations.
func sanitizeLogAttr(_ []string, attr slog.Attr) slog.Attr {
	switch {
	case strings.HasPrefix(attr.Key, "err"):
		attr.Value = slog.StringValue(quotedTextPattern.ReplaceAllString(attr.Value.String(), "…"))
	case attr.Key == "seconds" && attr.Value.Kind() == slog.KindFloat64:
		attr.Value = slog.Float64Value(math.Round(attr.Value.Float64()*1e4) / 1e4)
	}
	return attr
}

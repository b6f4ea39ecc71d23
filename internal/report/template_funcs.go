package report

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"
	"unicode"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
	"github.com/mmdcritic/mmdcritic/templates"
)

var templateFuncs = template.FuncMap{
	"ago": format.Ago, "count": format.Count, "duration": format.Duration, "number": format.Number, "percent": format.Percent,
	"plural": format.Plural, "size": format.Size, "roundedCount": format.RoundedCount,
	"effect": format.Effect, "pValue": format.PValue, "version": version.Get, "inlineStyles": readStyleSheet,

	"add": add, "wrapRun": wrapRun, "truncate": format.Truncate, "joinIDs": JoinIDs, "collectRunIDs": CollectRunIDs, "buildURL": BuildURLWithParam,
	"formatSentence": FormatSentence, "formatRunTitle": formatRunTitle, "newTaskStatus": newTaskStatus,
}

// readStyleSheet returns the style sheet, for an offline report to inline.
func readStyleSheet() (template.CSS, error) {
	styles, err := templates.Files.ReadFile("static/style.css")
	return template.CSS(styles), err
}

func add(a, b int) int { return a + b }

// FormatSentence capitalizes a one-line error message and ends it with a period.
// A first word that is not all ASCII letters, such as a file name, is not capitalized.
func FormatSentence(line string) string {
	word, _, _ := strings.Cut(line, " ")
	if word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) }) {
		line = strings.ToUpper(line[:1]) + line[1:]
	}
	return strings.TrimSuffix(line, ".") + "."
}

// wrapRun lets a template pass one run to a template that takes a RunSet.
func wrapRun(r model.Run) RunSet { return RunSet{r} }

func formatRunTitle(r model.Run) string { return cmp.Or(r.Name, fmt.Sprintf("Run %d", r.ID)) }

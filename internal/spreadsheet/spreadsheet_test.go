package spreadsheet

import "testing"

func TestAppendField_EscapesFormulasButNotNumbers(t *testing.T) {
	t.Parallel()
	for field, expected := range map[string]string{
		"plain":      "plain",
		"":           `""`,
		"-":          "-",
		"-1":         "-1",
		"+1":         "+1",
		"-.5e-07":    "-.5e-07",
		"-Infinity":  "-Infinity",
		"-1+1":       "'-1+1",
		"+A1":        "'+A1",
		"@SUM(A1)":   "'@SUM(A1)",
		" =A1":       "' =A1",
		"\t=A1":      "\"'\t=A1\"",
		"-1\n=A1":    "\"'-1\n=A1\"",
		"a;=A1":      `"a;=A1"`,
		`=F("a", 1)`: `"'=F(""a"", 1)"`,
	} {
		if actual := string(AppendField(nil, field)); actual != expected {
			t.Errorf("AppendField(%q) = %q, expected %q", field, actual, expected)
		}
	}
}

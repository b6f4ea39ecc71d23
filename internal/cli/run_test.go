package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/model/modeltest"
)

func parseRunFlags(t *testing.T, flags ...string) model.Request {
	t.Helper()
	var grammar commandGrammar
	if _, err := newParser(&grammar).Parse(append([]string{"run", "data.csv"}, flags...)); err != nil {
		t.Fatal(err)
	}
	return grammar.Run.buildRequest()
}

func TestRunCommand_HasFlagForEverySetting(t *testing.T) {
	modeltest.ForEachSetting(t, func(t *testing.T, c modeltest.SettingCase) {
		encoded, err := json.Marshal(c.Request)
		if err != nil {
			t.Fatal(err)
		}
		var values map[string]json.RawMessage
		if err := json.Unmarshal(encoded, &values); err != nil {
			t.Fatal(err)
		}
		flag := "--" + strings.ReplaceAll(c.Key, "_", "-") + "=" + strings.Trim(string(values[c.Key]), `"`)
		if actual := parseRunFlags(t, flag); actual != c.Request {
			t.Errorf("%s gives %+v, expected %+v", flag, actual, c.Request)
		}
	})
}

func TestRunCommand_AppendsRepeatedListFlags(t *testing.T) {
	if actual := parseRunFlags(t, "--kernel", "imq,cauchy", "--kernel", "linear").Kernel; actual != "imq,cauchy,linear" {
		t.Errorf("got kernels %q, expected all three and not the default", actual)
	}
}

package selection

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

func TestLookupMethod_CoversEveryMethod(t *testing.T) {
	for _, name := range model.Methods {
		if method, err := LookupMethod(name); err != nil || method.Select == nil || method.EstimateCost == nil {
			t.Errorf("method %q has no complete entry: %v", name, err)
		}
	}
	if _, err := LookupMethod(""); err == nil || len(methods) != len(model.Methods) {
		t.Errorf("the table has %d entries for %d methods, and an unknown name gives %v", len(methods), len(model.Methods), err)
	}
}

func TestLookupCriticismRule_CoversEveryRule(t *testing.T) {
	for _, name := range model.CriticismRules {
		if rule, err := LookupCriticismRule(name); err != nil || rule.start == nil || rule.EstimateCost == nil {
			t.Errorf("criticism rule %q has no complete entry: %v", name, err)
		}
	}
	if _, err := LookupCriticismRule(""); err == nil || len(criticismRules) != len(model.CriticismRules) {
		t.Errorf("the table has %d entries for %d rules, and an unknown name gives %v", len(criticismRules), len(model.CriticismRules), err)
	}
}

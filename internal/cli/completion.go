package cli

import (
	"embed"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// completionScripts holds a script for each shell, which passes the command line to "mmdcritic complete" and suggests its output.
//
//go:embed completion
var completionScripts embed.FS

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"One of ${enum}."`
}

func (*completionCommand) Help() string {
	return `Add the line for your shell to ~/.bashrc, to ~/.zshrc after compinit, or to ~/.config/fish/config.fish:

    eval "$(mmdcritic completion bash)"
    source <(mmdcritic completion zsh)
    mmdcritic completion fish | source`
}

func (c *completionCommand) Run(cc *commandContext) error {
	script, err := completionScripts.ReadFile("completion/mmdcritic." + c.Shell)
	fmt.Fprintf(cc.stdout, "%s", script)
	return err
}

// A completeCommand prints one line for each completion of the last word, with any description after a tab. It uses only the grammar, so that
// completion never waits for a database.
type completeCommand struct {
	Words []string `arg:""`
}

// fileCompletionDirective tells the script to use the shell's file completion, which handles quoting and ~.
const fileCompletionDirective = ":files"

func (c *completeCommand) Run(cc *commandContext, parsed *kong.Context) error {
	last := len(c.Words) - 1
	state := completionState{command: parsed.Model.Node}
	for _, word := range c.Words[:last] {
		state.consumeWord(word)
	}
	for _, candidate := range state.listCandidates(c.Words[last]) {
		fmt.Fprintln(cc.stdout, candidate)
	}
	return nil
}

// A completionState is the position in the grammar after a prefix of the command line. Kong cannot provide it, because it rejects incomplete lines.
type completionState struct {
	command         *kong.Node
	positionalCount int
	pendingFlag     *kong.Value // the flag whose value is the next word
}

func (s *completionState) consumeWord(word string) {
	switch child := slices.IndexFunc(s.command.Children, func(n *kong.Node) bool { return n.Name == word }); {
	case word == "=": // bash splits --flag=value into three words
	case s.pendingFlag != nil:
		s.pendingFlag = nil
	case strings.HasPrefix(word, "-") && word != stdinPath:
		s.pendingFlag = s.findFlagValue(word)
	case child >= 0:
		s.command = s.command.Children[child]
	default:
		s.positionalCount++
	}
}

func (s *completionState) listFlags() []*kong.Flag { return slices.Concat(s.command.AllFlags(true)...) }

// findFlagValue returns nil unless the word is a flag that takes a value.
func (s *completionState) findFlagValue(word string) *kong.Value {
	for _, flag := range s.listFlags() {
		if !flag.IsBool() && (word == "--"+flag.Name || word == "-"+string(flag.Short)) {
			return flag.Value
		}
	}
	return nil
}

func (s *completionState) listCandidates(word string) (candidates []string) {
	describe := func(name, help string) {
		if strings.HasPrefix(name, word) {
			candidates = append(candidates, name+"\t"+help)
		}
	}
	switch flag, _, hasValue := strings.Cut(word, "="); {
	case s.pendingFlag != nil:
		return listValueCandidates(s.pendingFlag, "", word)
	case hasValue && s.findFlagValue(flag) != nil:
		return listValueCandidates(s.findFlagValue(flag), flag+"=", word)
	case strings.HasPrefix(word, "-"):
		for _, flag := range s.listFlags() {
			describe("--"+flag.Name, flag.Help)
		}
	case s.positionalCount < len(s.command.Positional):
		return listValueCandidates(s.command.Positional[s.positionalCount], "", word)
	default:
		for _, child := range s.command.Children {
			if !child.Hidden {
				describe(child.Name, child.Help)
			}
		}
	}
	return candidates
}

// listValueCandidates returns the completions of word as a value of v. Each keeps prefix and the previous items of a list, and none repeats an
// item.
func listValueCandidates(v *kong.Value, prefix, word string) (candidates []string) {
	choices := listChoices(v)
	if choices == nil && acceptsPath(v) {
		return []string{fileCompletionDirective}
	}
	previousItems := ""
	if v.IsSlice() || v.Tag.Type == listFlagType {
		previousItems = word[len(prefix):max(len(prefix), strings.LastIndex(word, ",")+1)]
	}
	for _, choice := range choices {
		if candidate := prefix + previousItems + choice; strings.HasPrefix(candidate, word) && !slices.Contains(strings.Split(previousItems, ","), choice) {
			candidates = append(candidates, candidate)
		}
	}
	return candidates
}

// listChoices returns the choices listed in v's help, so that help and completion always agree.
func listChoices(v *kong.Value) []string {
	if v.Enum != "" {
		return slices.DeleteFunc(v.EnumSlice(), func(choice string) bool { return choice == "" })
	}
	for name, choices := range buildChoiceVariables() {
		if kong.HasInterpolatedVar(v.OrigHelp, name) {
			return strings.Split(choices, ", ")
		}
	}
	if placeholder := v.Tag.PlaceHolder; strings.Contains(placeholder, "|") && !acceptsPath(v) {
		return strings.Split(placeholder, "|")
	}
	return nil
}

func acceptsPath(v *kong.Value) bool {
	if v.Flag == nil {
		return v.Target.Kind() == reflect.String && v.Name != "query"
	}
	return slices.ContainsFunc(strings.Split(v.Tag.PlaceHolder, "|"), func(kind string) bool {
		return slices.Contains([]string{"FILE", "PATH", "DATA"}, kind)
	})
}

package mmdcritic

import (
	"errors"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An ArgumentError reports an invalid argument.
type ArgumentError struct {
	// Name is that of a matrix parameter, such as "x", or a field of the options such as "Options.Kernel".
	Name string
	// Reason describes what is invalid.
	Reason string
}

// Error implements the error interface.
func (e *ArgumentError) Error() string { return "mmdcritic: invalid " + e.Name + ": " + e.Reason }

func newOptionError(field, format string, args ...any) error {
	return &ArgumentError{Name: "Options." + field, Reason: fmt.Sprintf(format, args...)}
}

func newMatrixError(format string, args ...any) error {
	return &ArgumentError{Name: "x", Reason: fmt.Sprintf(format, args...)}
}

// renameArgument returns err, with newName in place of oldName if it is an ArgumentError about that argument.
func renameArgument(err error, oldName, newName string) error {
	if argumentErr, ok := errors.AsType[*ArgumentError](err); ok && argumentErr.Name == oldName {
		return &ArgumentError{Name: newName, Reason: argumentErr.Reason}
	}
	return err
}

// optionFieldsBySetting maps the name of a setting in package model to the field of Options that sets it.
var optionFieldsBySetting = map[string]string{
	"prototypes": "PrototypeCount", "criticisms": "CriticismCount", "method": "Method", "kernel": "Kernel", "gamma": "Gamma",
	"scale": "Scale", "criticism_rule": "CriticismRule", "diversity": "Diversity", "criticism_kernel": "CriticismKernel",
	"criticism_gamma": "CriticismGamma", "scope": "Scope", "local": "Scope", "per_label": "Scope", "seed": "Seed", "backend": "Backend",
	"uncovered": "UncoveredCount", "top": "Top", "alpha": "Alpha", "min_effect": "MinEffect", "permutations": "PermutationCount",
}

// convertError converts an error from validating or preparing a run to ArgumentErrors.
func (o Options) convertError(err error) error {
	if fieldErrors, ok := errors.AsType[model.FieldErrors](err); ok {
		return errors.Join(slice.Map(fieldErrors, func(e model.FieldError) error { return o.newSettingError(e.Field, e.Message) })...)
	}
	if settingsErrors, ok := errors.AsType[engine.SettingsErrors](err); ok {
		return o.newSettingError(settingsErrors[0].Setting, err.Error())
	}
	if errors.Is(err, model.ErrNoTarget) {
		return newOptionError("Labels", "%v", err)
	}
	return newMatrixError("%v", err)
}

func (o Options) newSettingError(setting, reason string) error {
	field := optionFieldsBySetting[setting]
	if field == "Gamma" && o.GammaMultiplier != 0 || field == "CriticismGamma" && o.CriticismGammaMultiplier != 0 {
		field += "Multiplier"
	}
	return newOptionError(field, "%s", reason)
}

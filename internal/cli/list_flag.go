package cli

import (
	"reflect"
	"strings"

	"github.com/alecthomas/kong"
)

// listFlagType is the type tag of a string flag that holds a comma-separated list.
const listFlagType = "list"

// A listMapper decodes a list flag. Repeating the flag appends to the list, as it does for a slice.
type listMapper struct{}

func (listMapper) Decode(ctx *kong.DecodeContext, target reflect.Value) error {
	var items string
	if err := ctx.Scan.PopValueInto("list", &items); err != nil {
		return err
	}
	target.SetString(strings.Trim(target.String()+","+items, ","))
	return nil
}

func (listMapper) PlaceHolder(flag *kong.Flag) string { return flag.Default + ",..." }

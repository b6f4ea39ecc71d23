package ui

import (
	"fmt"
	"html/template"
	"maps"
	"reflect"
	"slices"
	"text/template/parse"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A typeChecker infers the static type of each expression in a template. A nil type is unknown.
type typeChecker struct {
	entry    *template.Template
	funcs    template.FuncMap
	messages []string
}

// A typeScope maps "." and each variable to its type.
type typeScope map[string]reflect.Type

// checkTemplateTypes returns a message for each unresolved field, method or template that entry can reach.
func checkTemplateTypes(entry *template.Template, funcs template.FuncMap, dataType reflect.Type) []string {
	c := &typeChecker{entry: entry, funcs: funcs}
	c.checkList(entry.Tree.Root, typeScope{".": dataType, "$": dataType})
	return c.messages
}

func (c *typeChecker) addError(node parse.Node, message string) {
	location, _ := c.entry.Tree.ErrorContext(node)
	c.messages = append(c.messages, location+": "+message)
}

func (c *typeChecker) checkList(list *parse.ListNode, scope typeScope) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.ActionNode:
			c.inferPipe(node.Pipe, scope)
		case *parse.IfNode:
			c.checkBranch(&node.BranchNode, maps.Clone(scope))
		case *parse.WithNode:
			c.checkBranch(&node.BranchNode, maps.Clone(scope))
		case *parse.RangeNode:
			c.checkBranch(&node.BranchNode, maps.Clone(scope))
		case *parse.TemplateNode:
			if callee := c.entry.Lookup(node.Name); callee == nil {
				c.addError(node, fmt.Sprintf("template %q is not defined", node.Name))
			} else {
				dataType := c.inferPipe(node.Pipe, scope)
				c.checkList(callee.Tree.Root, typeScope{".": dataType, "$": dataType})
			}
		}
	}
}

func (c *typeChecker) checkBranch(node *parse.BranchNode, scope typeScope) {
	valueType := c.inferPipe(node.Pipe, scope)
	c.checkList(node.ElseList, maps.Clone(scope))
	switch node.NodeType {
	case parse.NodeWith:
		scope["."] = valueType
	case parse.NodeRange:
		scope["."] = getElementType(valueType)
		if variables := node.Pipe.Decl; len(variables) > 0 {
			scope[variables[0].Ident[0]] = nil // the index, if there are two
			scope[variables[len(variables)-1].Ident[0]] = scope["."]
		}
	}
	c.checkList(node.List, scope)
}

// inferPipe returns the type of pipe, and adds the variables that it declares to scope.
func (c *typeChecker) inferPipe(pipe *parse.PipeNode, scope typeScope) (result reflect.Type) {
	if pipe == nil {
		return nil
	}
	for _, command := range pipe.Cmds {
		operands := slice.Map(command.Args, func(node parse.Node) reflect.Type { return c.inferOperand(node, scope) })
		if result = operands[0]; command.Args[0].String() == "index" {
			result = operands[1]
			for range operands[2:] {
				result = getElementType(result)
			}
		}
	}
	for _, variable := range pipe.Decl {
		scope[variable.Ident[0]] = result
	}
	return result
}

func (c *typeChecker) inferOperand(node parse.Node, scope typeScope) reflect.Type {
	switch node := node.(type) {
	case *parse.DotNode:
		return scope["."]
	case *parse.FieldNode:
		return c.resolveFields(node, scope["."], node.Ident)
	case *parse.VariableNode:
		return c.resolveFields(node, scope[node.Ident[0]], node.Ident[1:])
	case *parse.ChainNode:
		return c.resolveFields(node, c.inferOperand(node.Node, scope), node.Field)
	case *parse.PipeNode:
		return c.inferPipe(node, scope)
	case *parse.IdentifierNode:
		if function := c.funcs[node.Ident]; function != nil {
			return reflect.TypeOf(function).Out(0)
		}
	}
	return nil
}

// resolveFields returns the type of a selector chain. Selecting from an unknown type is an error, so that nothing goes unchecked.
func (c *typeChecker) resolveFields(node parse.Node, receiver reflect.Type, names []string) reflect.Type {
	for _, name := range names {
		member := findMemberType(receiver, name)
		if member == nil {
			c.addError(node, fmt.Sprintf("type %v has no field or method %s", receiver, name))
			return nil
		}
		receiver = member
	}
	return receiver
}

// findMemberType returns the type of an exported field or of a method's result, or nil.
func findMemberType(receiver reflect.Type, name string) reflect.Type {
	if receiver == nil {
		return nil
	}
	if method, ok := receiver.MethodByName(name); ok {
		return method.Type.Out(0)
	}
	if receiver.Kind() == reflect.Pointer {
		receiver = receiver.Elem()
	}
	if receiver.Kind() == reflect.Struct {
		if field, ok := receiver.FieldByName(name); ok && field.IsExported() {
			return field.Type
		}
	}
	return nil
}

func getElementType(container reflect.Type) reflect.Type {
	if container == nil || !slices.Contains([]reflect.Kind{reflect.Slice, reflect.Array, reflect.Map}, container.Kind()) {
		return nil
	}
	return container.Elem()
}

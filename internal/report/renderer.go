package report

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/mmdcritic/mmdcritic/templates"
)

// A Renderer holds the template of each page, parsed together with the layout and the shared parts.
type Renderer struct {
	funcs template.FuncMap
	pages map[string]*template.Template
}

// NewRenderer parses the embedded templates. It fails if a template name is defined twice.
func NewRenderer() (*Renderer, error) { return parseTemplates(templates.Files) }

func parseTemplates(files fs.FS) (*Renderer, error) {
	assetURLs, err := buildAssetURLs()
	if err != nil {
		return nil, err
	}
	r := &Renderer{funcs: maps.Clone(templateFuncs), pages: map[string]*template.Template{}}
	r.funcs["assetURL"] = func(name string) string { return assetURLs[name] }

	partFiles, partsErr := fs.Glob(files, "parts/*.html")
	pageFiles, pagesErr := fs.Glob(files, "pages/*.html")
	if err := errors.Join(partsErr, pagesErr); err != nil {
		return nil, err
	}
	shared, sharedSources := template.New("").Funcs(r.funcs), map[string]string{}
	for _, file := range append(partFiles, "layout.html") {
		if err := r.addDefinitions(shared, sharedSources, files, file); err != nil {
			return nil, err
		}
	}
	delete(sharedSources, "nav") // a block of the layout, which pages override
	for _, file := range pageFiles {
		page := template.Must(shared.Clone())
		if err := r.addDefinitions(page, maps.Clone(sharedSources), files, file); err != nil {
			return nil, err
		}
		r.pages[strings.TrimSuffix(path.Base(file), ".html")] = page
	}
	return r, nil
}

// addDefinitions adds the templates that file defines to set. sources maps each name in set to its file.
// A repeated name is an error, because html/template would silently replace the earlier definition.
func (r *Renderer) addDefinitions(set *template.Template, sources map[string]string, files fs.FS, file string) error {
	parsed, err := template.New("").Funcs(r.funcs).ParseFS(files, file)
	if err != nil {
		return err
	}
	for _, definition := range parsed.Templates() {
		name := definition.Name()
		if definition.Tree == nil || name == path.Base(file) {
			continue
		}
		if source, exists := sources[name]; exists {
			return fmt.Errorf("template %q is defined in both %s and %s", name, source, file)
		}
		sources[name] = file
		if _, err := set.AddParseTree(name, definition.Tree); err != nil {
			return err
		}
	}
	return nil
}

// Render writes the named page inside the layout. A name such as "run_form#estimate" writes one template of the page alone.
func (r *Renderer) Render(w io.Writer, name string, data any) error {
	entry := r.Lookup(name)
	if entry == nil {
		return fmt.Errorf("render %q: no such template", name)
	}
	return entry.Execute(w, data)
}

// Lookup returns the template that Render executes for name, or nil.
func (r *Renderer) Lookup(name string) *template.Template {
	page, fragment, _ := strings.Cut(name, "#")
	if r.pages[page] == nil {
		return nil
	}
	return r.pages[page].Lookup(cmp.Or(fragment, "layout"))
}

// Funcs returns the functions that the templates may call.
func (r *Renderer) Funcs() template.FuncMap { return r.funcs }

// buildAssetURLs returns the URL of each static file by name. The URL contains a content hash, so browsers may cache the file indefinitely.
func buildAssetURLs() (map[string]string, error) {
	entries, err := templates.Files.ReadDir("static")
	if err != nil {
		return nil, err
	}
	urls := map[string]string{}
	for _, entry := range entries {
		content, err := fs.ReadFile(templates.Files, "static/"+entry.Name())
		if err != nil {
			return nil, err
		}
		urls[entry.Name()] = fmt.Sprintf("/static/%s?v=%.6x", entry.Name(), sha256.Sum256(content))
	}
	return urls, nil
}

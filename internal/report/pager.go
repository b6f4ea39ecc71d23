package report

import (
	"net/url"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Pager is one page of a list. Its links to the other pages preserve the other query parameters.
type Pager struct {
	Total, PageSize int
	Page, PageCount int        // Page starts at 1
	ParamName       string     // the query parameter with the page number, and the id of the element to scroll to
	OtherParams     url.Values // the other parameters
	path            string
}

// NewPager returns the page that query requests, clamped to the existing pages.
func NewPager(path string, query url.Values, name string, total, size int) Pager {
	p := Pager{Total: total, PageSize: size, PageCount: max(1, (total+size-1)/size), ParamName: name, OtherParams: query.Clone(), path: path}
	p.OtherParams.Del(name)
	requested, _ := strconv.Atoi(query.Get(name)) // an invalid number gives 0, which is clamped to 1
	p.Page = min(max(requested, 1), p.PageCount)
	return p
}

// Offset returns the number of items on earlier pages.
func (p Pager) Offset() int { return (p.Page - 1) * p.PageSize }

// End returns the number of items on this page and earlier ones.
func (p Pager) End() int { return min(p.Offset()+p.PageSize, p.Total) }

// PageURL returns the URL of the given page.
func (p Pager) PageURL(page int) string {
	values := p.OtherParams.Clone()
	values.Set(p.ParamName, strconv.Itoa(page))
	return BuildURL(p.path, values) + "#" + p.ParamName
}

// FormAction returns the action URL of the form that jumps to a page.
func (p Pager) FormAction() string { return p.path + "#" + p.ParamName }

// PreviousURL returns the URL of the previous page.
func (p Pager) PreviousURL() string { return p.PageURL(p.Page - 1) }

// NextURL returns the URL of the next page.
func (p Pager) NextURL() string { return p.PageURL(p.Page + 1) }

// Indexes returns the indexes of the items on this page.
func (p Pager) Indexes() []int {
	return slice.Map(slice.Range(p.End()-p.Offset()), func(i int) int { return p.Offset() + i })
}

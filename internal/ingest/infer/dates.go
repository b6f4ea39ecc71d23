package infer

import (
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// parseDates converts a column of dates that has the Feature role to Unix times. It leaves any other column unchanged.
func (c ColumnInferrer) parseDates() error {
	if c.Role != dataset.Feature {
		return nil
	}
	order, err := dataset.DetectDateOrder(c.Name, c.Text)
	if err != nil || order == "" {
		return err
	}
	times := make([]float64, len(c.Text))
	for row, cell := range c.Text {
		var ok bool
		if times[row], ok = order.ParseUnixTime(cell); !ok && !raw.IsMissingNumber(cell) {
			cause := fmt.Sprintf("%s, which is not a %s date", c.DescribeCell(row), order)
			return &raw.RoleError{Column: c.Name, Cause: cause, Roles: textRoles, NonNumericValue: cell}
		}
	}
	c.Numbers, c.Text, c.DateOrder = times, nil, order
	return nil
}

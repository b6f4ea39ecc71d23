package jsonl

import (
	"github.com/valyala/fastjson"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// isSparkVector reports whether v is {"type":0,"size":4,"indices":[0,3],"values":[1.5,2]} or {"type":1,"values":[1.5,0,0,2]}.
func isSparkVector(v *fastjson.Value) bool {
	kind, values := v.Get("type"), v.Get("values")
	if kind == nil || kind.Type() != fastjson.TypeNumber || values == nil || values.Type() != fastjson.TypeArray {
		return false
	}
	if kind.GetInt() == 0 {
		return v.GetObject().Len() == len(raw.SparkVectorFields) && v.Exists("size") && v.Exists("indices")
	}
	return kind.GetInt() == 1 && (v.GetObject().Len() == 2 || v.Exists("size") && v.Exists("indices"))
}

func isSparseVector(v *fastjson.Value) bool {
	return v.Type() == fastjson.TypeObject && v.GetInt("type") == 0
}

// getVectorItems returns the stored items of a list or of a Spark vector.
func getVectorItems(v *fastjson.Value) []*fastjson.Value {
	if v.Type() == fastjson.TypeObject {
		return v.GetArray("values")
	}
	return v.GetArray()
}

// densify expands b.numbers, the values of the sparse vector v.
func (b *rowBuilder) densify(v *fastjson.Value) (err error) {
	size := v.GetInt("size")
	if size > b.Embedding.Width { // do not allocate for a size that the budget has not been checked against
		return &raw.RoleError{
			Column: b.Columns[b.listColumn].Name, Roles: []dataset.Role{dataset.Ignored},
			Cause: "column " + raw.Quote(b.Columns[b.listColumn].Name) + " has a sparse vector whose size exceeds that of the first row",
		}
	}
	indices := slice.Map(v.GetArray("indices"), func(index *fastjson.Value) int32 { return int32(min(max(index.GetInt(), -1), size)) })
	values := b.numbers
	b.numbers, err = raw.DensifyVector(b.spareNumbers, size, indices, values)
	b.spareNumbers = values
	return err
}

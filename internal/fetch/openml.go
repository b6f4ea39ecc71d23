package fetch

import (
	"cmp"
	"context"
	"crypto/md5"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/ingest"
)

// OpenMLServer is the public server.
const OpenMLServer = "https://www.openml.org"

const lookupTimeout = time.Minute

// An OpenMLDataset is the description of a dataset in OpenMLDataset's API.
type OpenMLDataset struct {
	Name     string         `json:"name"`
	URL      string         `json:"url"` // of its ARFF file
	Checksum string         `json:"md5_checksum"`
	Targets  attributeNames `json:"default_target_attribute"`
	RowID    attributeNames `json:"row_id_attribute"`
	Ignore   attributeNames `json:"ignore_attribute"`
}

// attributeNames is a list of column names, which the API encodes as an array or as one comma-separated string.
type attributeNames []string

func (n *attributeNames) UnmarshalJSON(data []byte) error {
	var joined string
	if json.Unmarshal(data, &joined) != nil {
		return json.Unmarshal(data, (*[]string)(n))
	}
	for name := range strings.SplitSeq(joined, ",") {
		if name = strings.Trim(name, `"' `); name != "" {
			*n = append(*n, name)
		}
	}
	return nil
}

// FindOpenML looks up a dataset by numeric ID or by name. A name selects the lowest active version.
func FindOpenML(ctx context.Context, server, nameOrID string) (OpenMLDataset, error) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	api := strings.TrimSuffix(server, "/") + "/api/v1/json/data/"
	id, err := strconv.Atoi(nameOrID)
	if err != nil {
		id, err = findFirstVersion(ctx, api, nameOrID)
	}
	var result struct {
		Description OpenMLDataset `json:"data_set_description"`
	}
	if err == nil {
		err = getJSON(ctx, api+strconv.Itoa(id), &result)
	}
	if err == nil && (result.Description.URL == "" || result.Description.Checksum == "") {
		err = errors.New("OpenML lists no file with a checksum for it: choose another version")
	}
	if err != nil {
		return OpenMLDataset{}, fmt.Errorf("openml:%s: %w", nameOrID, err)
	}
	return result.Description, nil
}

var errUnknownDataset = errors.New("OpenML has no such dataset: check its name or number")

func findFirstVersion(ctx context.Context, api, name string) (int, error) {
	type entry struct {
		ID      int    `json:"did"`
		Name    string `json:"name"`
		Version int    `json:"version"`
	}
	var result struct {
		Data struct {
			Entries []entry `json:"dataset"`
		} `json:"data"`
	}
	if err := getJSON(ctx, api+"list/data_name/"+url.PathEscape(name)+"/limit/1000/status/active", &result); err != nil {
		return 0, err
	}
	versions := slices.DeleteFunc(result.Data.Entries, func(e entry) bool { return !strings.EqualFold(e.Name, name) })
	if len(versions) == 0 {
		return 0, errUnknownDataset
	}
	return slices.MinFunc(versions, func(a, b entry) int { return cmp.Compare(a.Version, b.Version) }).ID, nil
}

// ApplyRoles returns opts with the column roles that OpenMLDataset declares, unless opts assigns them to other columns.
func (d OpenMLDataset) ApplyRoles(opts ingest.Options) ingest.Options {
	if opts.Label == "" && opts.Labels == nil && len(d.Targets) > 0 {
		opts.Label = d.Targets[0]
	}
	if opts.ID == "" && len(d.RowID) > 0 {
		opts.ID = d.RowID[0]
	}
	opts.Ignore = slices.Concat(opts.Ignore, d.Targets, d.RowID, d.Ignore) // Label and ID override Ignore
	return opts
}

// Download downloads the ARFF file and verifies its checksum. progress receives the bytes read and the total, or -1 if unknown.
func (d OpenMLDataset) Download(ctx context.Context, progress func(done, total int64)) (*ingest.File, error) {
	response, err := sendGetRequest(ctx, d.URL)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", d.Name, err)
	}
	defer response.Body.Close()
	digest, counter := md5.New(), &progressWriter{total: response.ContentLength, report: progress}
	file, err := ingest.Spool(ctx, d.Name+".arff", io.TeeReader(response.Body, io.MultiWriter(digest, counter)))
	if err != nil {
		return nil, fmt.Errorf("downloading %w", err)
	}
	if !strings.EqualFold(hex.EncodeToString(digest.Sum(nil)), d.Checksum) {
		return nil, cmp.Or(file.Close(), fmt.Errorf("the download of %s does not match OpenML's checksum: try again", d.Name))
	}
	return file, nil
}

// A progressWriter reports the number of bytes written to it.
type progressWriter struct {
	done, total int64
	report      func(done, total int64)
}

func (w *progressWriter) Write(p []byte) (int, error) {
	w.done += int64(len(p))
	w.report(w.done, w.total)
	return len(p), nil
}

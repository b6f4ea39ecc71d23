package fetch

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
)

const maxResponseSize = 16 << 20 // in bytes

func getJSON[T any](ctx context.Context, address string, result *T) error {
	response, err := sendGetRequest(ctx, address)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	return decodeJSON(response.Body, result)
}

func decodeJSON[T any](body io.Reader, result *T) error {
	if err := json.NewDecoder(io.LimitReader(body, maxResponseSize)).Decode(result); err != nil {
		return fmt.Errorf("OpenML's response cannot be parsed (%w): try again later", err)
	}
	return nil
}

func sendGetRequest(ctx context.Context, address string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("OpenML cannot be reached (%w): check the connection, or download the ARFF file and import that", err)
	}
	if response.StatusCode == http.StatusOK {
		return response, nil
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusPreconditionFailed {
		return nil, parseAPIError(response.Body)
	}
	return nil, fmt.Errorf("OpenML returned HTTP status %s: try again later", response.Status)
}

// parseAPIError decodes an error response. Every API error has status 412, even that for an overloaded database.
func parseAPIError(body io.Reader) error {
	const unknownDataset, noResults = "111", "372"
	var result struct {
		Error struct {
			Code    json.Number `json:"code"`
			Message string      `json:"message"`
		} `json:"error"`
	}
	if err := decodeJSON(body, &result); err != nil {
		return err
	}
	if code := result.Error.Code; code == unknownDataset || code == noResults {
		return errUnknownDataset
	}
	return fmt.Errorf("OpenML returned the error %.200q: try again later, or choose another dataset", result.Error.Message)
}

package images

import (
	"context"
	"errors"
	"fmt"
	"image"

	"golang.org/x/sync/semaphore"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// maxSkipNotices limits the notices about individual skipped images.
const maxSkipNotices = 20

var (
	errUnsupportedImage = errors.New("it is not PNG, JPEG or WebP: convert or remove it")
	errBrokenSymlink    = errors.New("broken symbolic link: fix or remove it")
)

// UnreadableError reports an image that cannot be decoded. It fails the whole import unless Options.SkipUnreadable is set.
type UnreadableError struct{ Cause error }

func (e *UnreadableError) Error() string {
	return e.Cause.Error() + "; or skip such images with --skip-unreadable"
}

func (e *UnreadableError) Unwrap() error { return e.Cause }

func newUnreadableError(entry raw.FileEntry, cause error) error {
	return &UnreadableError{fmt.Errorf("image %q: %w", entry.Name, cause)}
}

// filterReadable returns the images that decode without error, and sends a notice for the others.
func filterReadable(ctx context.Context, imageFiles []raw.FileEntry, opts raw.Options) (readable []raw.FileEntry, err error) {
	errs, memory := make([]error, len(imageFiles)), semaphore.NewWeighted(opts.Budget.MaxDataSize())
	if err := raw.RunParallel(ctx, len(imageFiles), func(i int) error {
		var header imageHeader
		if hasUnsupportedExtension(imageFiles[i].Name) {
			errs[i] = errUnsupportedImage
		} else if header, errs[i] = readImageHeader(imageFiles[i], opts.Budget); errs[i] == nil {
			errs[i] = decodeImage(ctx, imageFiles[i], header, opts.Budget, memory, func(image.Image, uint16) error { return nil })
		}
		return ctx.Err()
	}); err != nil {
		return nil, err
	}
	skippedCount := 0
	for i, entry := range imageFiles {
		if errs[i] == nil {
			readable = append(readable, entry)
		} else if skippedCount++; skippedCount <= maxSkipNotices {
			opts.Notifyf("Skipped %q: %v.", entry.Name, errs[i])
		}
	}
	if readable == nil {
		return nil, fmt.Errorf("no image can be read, such as %q: %w", imageFiles[0].Name, errs[0])
	}
	if skippedCount > maxSkipNotices {
		opts.Notifyf("Skipped %s in total.", format.Plural(skippedCount, "unreadable image"))
	}
	return readable, nil
}

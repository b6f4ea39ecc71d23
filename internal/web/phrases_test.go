package web_test

// Phrases that one test expects to be absent from a response. Another assertion expects each to be present,
// so rewording a page fails that assertion instead of making the negative one pass unconditionally.
const (
	accuracyLabel         = "Accuracy"
	classBalanceHeading   = "Class balance"
	classColouring        = `"name":"Class"`
	classesHeading        = "Classes"
	csvLinkText           = "Download CSV"
	disagreementSymbol    = "≠"
	fallbackLabel         = "Not on the GPU"
	learnedWeightsHeading = "Learned weights"
	notComparableHeading  = "cannot be compared"
	overlapHeading        = "Overlap"
	skipFlag              = "--skip-unreadable"
	sqlLinkText           = "Open in SQL"
	stripHeader           = "darker for larger"
	typicalField          = `"typical":`
)

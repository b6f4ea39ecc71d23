package audit

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// appendGivenPredictor adds the predictor of the user's model, which is nil if there is none or it cannot be used, and records the
// outcome in the result.
func (a *auditor) appendGivenPredictor(predictors []predictor, score scoreFunc) []predictor {
	r := a.result
	switch r.LabelSource = model.LabelsFromFeatures; {
	case a.Predictions == nil:
		return predictors
	case score == nil:
		r.Notes = append(r.Notes, "The predictions were not used, because they are not of the same kind as the labels.")
		return predictors
	case !slices.ContainsFunc(a.Predictions.Outputs, func(o dataset.ModelOutput) bool { return o.Disagrees }) && a.Predictions.Kind != dataset.NumberOutputs:
		r.Notes = append(r.Notes, "The predictions were not used, because they agree with every label. "+
			"A model can point out wrong labels only on rows that it was not trained on, as in cross-validation.")
		return predictors
	}
	r.LabelSource = model.LabelsFromPredictions
	return append(predictors, predictor{newScorer: func() scoreFunc { return score }})
}

// newGivenClassPredictor returns the given probabilities of the classes in names, or nil if the predictions name none of them. Where
// only the predicted class is known, the other classes share the remaining probability by their frequencies.
func (a *auditor) newGivenClassPredictor(t *targets, names []string) scoreFunc {
	const defaultProbability = 0.9 // for a class without a probability; the calibration corrects its effect
	p := a.Predictions
	if p == nil {
		return nil
	}
	predictedClasses, columnClasses := indexClasses(p.Cells(), names), indexClasses(p.Classes, names)
	if slice.Count(predictedClasses, func(class int32) bool { return class != noClass }) == 0 {
		return nil
	}
	return func(dst []float32, rows []int) {
		for i, row := range rows {
			scores, predicted := dst[i*len(names):][:len(names)], predictedClasses[row]
			switch {
			case p.Outputs[row].Prediction != "" && p.ClassProbabilities != nil:
				for column, probability := range p.ClassProbabilities[row*len(p.Classes):][:len(p.Classes)] {
					if class := columnClasses[column]; class != noClass && !math.IsNaN(float64(probability)) {
						scores[class] += probability
					}
				}
			case predicted == noClass:
				copy(scores, t.means)
			default:
				probability := float32(p.Outputs[row].Probability)
				if probability == 0 {
					probability = defaultProbability
				}
				for class, frequency := range t.means {
					scores[class] = (1 - probability) * frequency / max(1-t.means[predicted], math.SmallestNonzeroFloat32)
				}
				scores[predicted] = probability
			}
		}
	}
}

// newGivenNumberPredictor returns the given predictions on the scale of the targets, or nil if none is a number. A missing one is the
// median label.
func (a *auditor) newGivenNumberPredictor(scale labelScale) scoreFunc {
	numbers := dataset.ParseNumbers(a.Predictions.Cells())
	if slice.Count(numbers, math.IsNaN) == len(numbers) {
		return nil
	}
	return func(dst []float32, rows []int) {
		for i, row := range rows {
			if !math.IsNaN(numbers[row]) {
				dst[i] = scale.toTarget(numbers[row])
			}
		}
	}
}

package mmdcritic_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic"
)

func ExampleSelect() {
	x := mat.NewDense(7, 2, []float64{
		0, 0, 0, 1, 0, 2, // rows 0 to 2 are one cluster
		9, 0, 9, 1, 9, 2, // rows 3 to 5 are another
		4, 9, // row 6 is an outlier
	})
	result, err := mmdcritic.Select(context.Background(), x, mmdcritic.Options{PrototypeCount: 2, CriticismCount: 1, Gamma: 0.1})
	if err != nil {
		log.Fatal(err)
	}
	for _, prototype := range result.Prototypes {
		fmt.Println("prototype: row", prototype.Row)
	}
	fmt.Println("criticism: row", result.Criticisms[0].Row)
	// Output:
	// prototype: row 1
	// prototype: row 4
	// criticism: row 6
}

func ExampleSelect_perLabel() {
	x := mat.NewDense(6, 1, []float64{1, 2, 3, 10, 20, 30})
	result, err := mmdcritic.Select(context.Background(), x, mmdcritic.Options{
		PrototypeCount: 1,
		CriticismCount: mmdcritic.NoCriticisms,
		Labels:         []string{"cat", "cat", "cat", "dog", "dog", "dog"},
		Scope:          mmdcritic.ScopePerLabel,
	})
	if err != nil {
		log.Fatal(err)
	}
	for _, prototype := range result.Prototypes {
		fmt.Println(prototype.Label, prototype.Row)
	}
	// Output:
	// cat 1
	// dog 4
}

func ExampleRowMajor() {
	embeddings := mmdcritic.RowMajor[float32]{Data: []float32{0.1, 0.9, 0.2, 0.8, 0.3, 0.7}, ColumnCount: 2}
	result, err := mmdcritic.Select(context.Background(), embeddings, mmdcritic.Options{PrototypeCount: 1, CriticismCount: mmdcritic.NoCriticisms})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Prototypes[0].Row, result.Prototypes[0].MemberCount)
	// Output: 1 3
}

func ExampleArgumentError() {
	_, err := mmdcritic.Select(context.Background(), mat.NewDense(2, 1, []float64{1, 2}), mmdcritic.Options{Gamma: -1})
	if argumentErr, ok := errors.AsType[*mmdcritic.ArgumentError](err); ok {
		fmt.Println(argumentErr.Name)
	}
	fmt.Println(err)
	// Output:
	// Options.Gamma
	// mmdcritic: invalid Options.Gamma: -1 is not a finite number above 0
}

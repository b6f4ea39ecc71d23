"""Audits a dataset with cleanlab's Datalab, and prints its lists in the JSON of `mmdcritic audit`.

usage: audit_cleanlab.py TRAIN TEST
The class probabilities come from logistic regression with 5-fold cross-validation, on 50 principal components for images. Datalab has
no check for leaks, so a second Datalab looks for near-duplicates in the pooled rows. "seconds" excludes imports and reading.
"""

from __future__ import annotations

import json
import sys
import time

import numpy as np
import pandas as pd
from cleanlab import Datalab
from numpy.typing import NDArray
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict

TOP = 50
LABEL_OPTIONS = {"clean_learning_kwargs": {"find_label_issues_kwargs": {"n_jobs": 1}}}  # starting processes would slow it down


def read_pooled_rows(paths: list[str]) -> tuple[NDArray[np.float32], NDArray[np.str_]]:
    """Returns the features of the training rows followed by those of the test rows, and the training labels."""
    if paths[0].endswith(".npz"):
        x = np.concatenate([np.load(path)["x"] for path in paths])
        return (x / 255 if x.dtype == np.uint8 else x).astype(np.float32), np.load(paths[0])["y"]
    train, test = (pd.read_csv(path) for path in paths)
    table = pd.concat([train, test]).drop(columns="label")
    numbers = table.select_dtypes("number")
    table[numbers.columns] = (numbers - numbers.mean()) / numbers.std()
    return pd.get_dummies(table).to_numpy(np.float32), train["label"].to_numpy(str)


def list_issues(lab: Datalab, issue: str) -> pd.DataFrame:
    """Returns the rows with the columns `row` and `flagged`, the worst first."""
    issues = lab.get_issues(issue).sort_values(f"{issue}_score", kind="stable")
    return issues.assign(row=issues.index, flagged=issues[f"is_{issue}_issue"])


def main() -> None:
    pooled, labels = read_pooled_rows(sys.argv[1:3])
    start, row_count = time.perf_counter(), len(labels)
    features = pooled[:row_count]
    inputs = PCA(50, random_state=0).fit_transform(features) if features.shape[1] == 784 else features
    probabilities = cross_val_predict(LogisticRegression(max_iter=1000), inputs, labels, cv=5, method="predict_proba")
    lab = Datalab({"label": np.unique(labels, return_inverse=True)[1]}, label_name="label", verbosity=0)
    lab.find_issues(features=features, pred_probs=probabilities, issue_types={"label": LABEL_OPTIONS, "near_duplicate": {}})
    lab.find_issues(features=features, issue_types={"outlier": {}})
    pooled_lab = Datalab({"index": np.arange(len(pooled))}, verbosity=0)
    pooled_lab.find_issues(features=pooled, issue_types={"near_duplicate": {}})

    result: dict[str, object] = {"seconds": time.perf_counter() - start}
    for key, issue in (("label_issues", "label"), ("outliers", "outlier")):
        issues = list_issues(lab, issue)
        result[key] = issues[: max(TOP, issues.flagged.to_numpy().nonzero()[0].max(initial=0) + 1)][["row", "flagged"]].to_dict("records")
    duplicates = list_issues(lab, "near_duplicate").query("flagged")
    groups = dict.fromkeys(tuple(sorted({row, *map(int, others)})) for row, others in duplicates.near_duplicate_sets.items())
    result["duplicates"] = [{"rows": group, "flagged": True} for group in groups]
    leaks = list_issues(pooled_lab, "near_duplicate").query(f"flagged and row >= {row_count}")
    result["leaks"] = [
        {"row": int(min(others)), "test_row": row - row_count, "flagged": True} for row, others in leaks.near_duplicate_sets.items() if min(others) < row_count
    ]
    print(json.dumps(result))


if __name__ == "__main__":
    main()

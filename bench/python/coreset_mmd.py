"""Prints the MMD² of a run's prototypes and of another coreset, under the run's RBF kernel.

usage: coreset_mmd.py FILE RUN_JSON CORESET_JSON

The mean of the kernel over all pairs of rows is too slow for NumPy. It is common to both, so the coreset's MMD² is the run's plus
the difference of their other terms, in float64.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path

import numpy as np
from files import features

BLOCK_ROW_COUNT = 4096


def sum_kernel_values(a: np.ndarray, b: np.ndarray, gamma: float) -> float:
    """Returns the sum of k(x, y) over the rows x of a and y of b."""
    squared_distances = np.einsum("ij,ij->i", a, a)[:, None] + np.einsum("ij,ij->i", b, b) - 2 * a @ b.T
    return float(np.exp(-gamma * squared_distances).sum())


def compute_partial_mmd2(x: np.ndarray, rows: list[int], gamma: float) -> float:
    """Returns the MMD² of equally weighted rows, minus the mean of the kernel over all pairs."""
    points = x[rows].astype(np.float64)
    blocks = (x[first : first + BLOCK_ROW_COUNT].astype(np.float64) for first in range(0, len(x), BLOCK_ROW_COUNT))
    cross_sum = sum(sum_kernel_values(block, points, gamma) for block in blocks)
    return sum_kernel_values(points, points, gamma) / len(rows) ** 2 - 2 * cross_sum / (len(rows) * len(x))


def main() -> None:
    x = features(sys.argv[1])
    run, coreset = (json.loads(Path(path).read_text()) for path in sys.argv[2:4])
    run_terms, coreset_terms = (
        compute_partial_mmd2(x, [prototype["row"] for prototype in selection["prototypes"]], run["gamma"]) for selection in (run, coreset)
    )
    print(f"MMD² {run['mmd2']:.3g} against {run['mmd2'] + coreset_terms - run_terms:.3g}")


if __name__ == "__main__":
    main()

"""Selects a coreset with goodpoints or coreax, under mmdcritic's RBF kernel at the automatic gamma, and prints its rows as JSON.

usage: coreset.py FILE SOLVER POINT_COUNT
"""

from __future__ import annotations

import argparse
import json
import math
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial

import numpy as np
from files import features
from kernels import auto_gamma


def select_with_goodpoints(x: np.ndarray, gamma: float, point_count: int, oversampling: int) -> np.ndarray:
    """Runs Compress++, whose point count is the square root of the largest power of 4 that is at most the row count."""
    from goodpoints.compress import compresspp_kt

    squared_bandwidths = np.array([1 / gamma])
    rows = np.asarray(
        compresspp_kt(
            x.astype(np.float64),
            b"gaussian",
            k_params=squared_bandwidths,
            g=oversampling,
            seed=0,
        )
    )
    if len(rows) != point_count:
        raise ValueError(f"Compress++ selected {len(rows)} points from {len(x)} rows, but POINT_COUNT is {point_count}")
    return rows


def select_with_coreax(x: np.ndarray, gamma: float, point_count: int, solver_name: str) -> np.ndarray:
    """Runs one of the solvers of coreax that take less than quadratic time."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax
    from coreax.data import Data
    from coreax.kernels import SquaredExponentialKernel
    from coreax.solvers import CompressPlusPlus, KernelHerding, MapReduce, RPCholesky

    kernel, random_key = (
        SquaredExponentialKernel(length_scale=(2 * gamma) ** -0.5),
        jax.random.key(0),
    )
    if solver_name == "compress":
        failure_probability = 1 / math.log(math.log(len(x)))
        solver = CompressPlusPlus(
            point_count,
            g=0,
            kernel=kernel,
            random_key=random_key,
            delta=failure_probability,
            sqrt_kernel=kernel.get_sqrt_kernel(x.shape[1]),
        )
    elif solver_name == "herding":
        solver = MapReduce(KernelHerding(point_count, kernel), leaf_size=4 * point_count)
    else:
        solver = RPCholesky(point_count, random_key=random_key, kernel=kernel)
    coreset, _ = solver.reduce(Data(x))
    return np.asarray(coreset.unweighted_indices)


SOLVERS: dict[str, Callable[[np.ndarray, float, int], np.ndarray]] = {
    "goodpoints-g0": partial(select_with_goodpoints, oversampling=0),
    "goodpoints-g4": partial(select_with_goodpoints, oversampling=4),
    "coreax-compress": partial(select_with_coreax, solver_name="compress"),
    "coreax-herding": partial(select_with_coreax, solver_name="herding"),
    "coreax-cholesky": partial(select_with_coreax, solver_name="cholesky"),
}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("file")
    parser.add_argument("solver", choices=SOLVERS)
    parser.add_argument("point_count", type=int)
    arguments = parser.parse_args()
    x = features(arguments.file)
    with redirect_stdout(sys.stderr):  # coreax logs to the standard output
        rows = SOLVERS[arguments.solver](x, auto_gamma(x), arguments.point_count)
    print(json.dumps({"prototypes": [{"row": int(row)} for row in rows.ravel()]}))


if __name__ == "__main__":
    main()

"""Counts the alarms of drift tests on seeded trials, which are the same for every test.

usage: drift_power.py TESTS KINDS [--trials N] [--first-trial N] [--rows N]
TESTS and KINDS are separated by commas. A test is mmdcritic ($MMDCRITIC), evidently, alibi-detect, or ctt-G for Compress Then Test at
the compression level G. Prints a line for each kind and test.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from drift_inputs import KINDS, Side


def encode_features(a: Side, b: Side) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Gives the kernel tests what their users would: a table standardised, imputed and one-hot encoded."""
    if isinstance(a, np.ndarray) and isinstance(b, np.ndarray):
        return a, b
    pooled = pd.concat([pd.DataFrame(a), pd.DataFrame(b)], ignore_index=True)
    numbers = pooled.select_dtypes("number")
    pooled[numbers.columns] = ((numbers - numbers.mean()) / numbers.std()).fillna(0)
    features = np.ascontiguousarray(pd.get_dummies(pooled).to_numpy(float))
    return features[: len(a)], features[len(a) :]


def run_mmdcritic(a: Side, b: Side) -> bool:
    with tempfile.TemporaryDirectory() as directory:
        paths = [Path(directory, name + (".npy" if isinstance(a, np.ndarray) else ".csv")) for name in "ab"]
        for path, side in zip(paths, (a, b), strict=True):
            if isinstance(side, np.ndarray):
                np.save(path, side)
            else:
                side.to_csv(path, index=False)
        command = [
            os.environ["MMDCRITIC"],
            "two-sample",
            "--no-store",
            "--json",
            *map(str, paths),
        ]
        return bool(json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["differ"])


def run_evidently(a: Side, b: Side) -> bool:
    """Applies the default rule of DataDriftPreset: at least half of the columns drifted."""
    from evidently import Report
    from evidently.metrics import DriftedColumnsCount

    metric = DriftedColumnsCount()
    reference, current = (pd.DataFrame(side).rename(columns=str) for side in (a, b))
    return bool(Report([metric]).run(current, reference).dict()["metrics"][0]["value"]["share"] >= metric.drift_share)


def run_alibi_detect(a: Side, b: Side) -> bool:
    import torch

    # alibi-detect 0.13 decorates a function with torch.jit.script, which PyTorch 2.16 lacks. Compiling it changes no result.
    vars(torch.jit).setdefault("script", lambda function: function)
    from alibi_detect.cd import MMDDrift

    torch.manual_seed(np.random.randint(2**31))
    x, y = (side.astype(np.float32) for side in encode_features(a, b))
    return bool(MMDDrift(x, backend="pytorch", device="cpu").predict(y)["data"]["is_drift"])


def run_compress_then_test(a: Side, b: Side, level: int) -> bool:
    """Uses the median heuristic, since the default bandwidth of 1 ignores the data's scale."""
    from goodpoints.ctt import ctt

    x, y = encode_features(a, b)
    sample = np.concatenate([x[:128], y[:128]])
    distances = np.linalg.norm(sample[:, None] - sample, axis=2)
    seed = np.random.randint(2**31)
    result = ctt(
        x,
        y,
        level,
        lam=float(np.sqrt(2) * np.median(distances[distances > 0])),
        null_seed=seed,
        statistic_seed=seed + 1,
    )
    return bool(np.random.random() < result.rejects)


def run_test(name: str, a: Side, b: Side) -> bool:
    if name.startswith("ctt-"):
        return run_compress_then_test(a, b, int(name.removeprefix("ctt-")))
    return {
        "mmdcritic": run_mmdcritic,
        "evidently": run_evidently,
        "alibi-detect": run_alibi_detect,
    }[name](a, b)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("tests")
    parser.add_argument("kinds")
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--first-trial", type=int, default=0)
    parser.add_argument("--rows", type=int, default=256)
    args = parser.parse_args()
    os.environ["DO_NOT_TRACK"] = "1"  # turns off Evidently's telemetry
    for kind in args.kinds.split(","):
        for name in args.tests.split(","):
            alarm_count, durations = 0, []
            for trial in range(args.first_trial, args.first_trial + args.trials):
                np.random.seed(trial)
                random = np.random.default_rng(trial)
                a, b = (draw(random, args.rows) for draw in KINDS[kind])
                start = time.perf_counter()
                alarm_count += run_test(name, a, b)
                durations.append(time.perf_counter() - start)
            print(
                f"{name} on {kind}: {alarm_count} of {args.trials}, {np.median(durations):.3g} s each",
                flush=True,
            )


if __name__ == "__main__":
    main()

"""Draws the two sides of a drift test. Each kind of drift is sized so that a good test detects it in most, but not all, trials."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Random = np.random.Generator
Side: TypeAlias = pd.DataFrame | NDArray[np.float64]
Draw = Callable[[Random, int], Side]


def draw_table(
    random: Random,
    row_count: int,
    shift: float = 0,
    spread: float = 1,
    correlation: float = 0,
) -> pd.DataFrame:
    age, noise = random.normal(size=(2, row_count))
    income = correlation * age + np.sqrt(1 - correlation**2) * noise
    return pd.DataFrame(
        {
            "age": (40 + 10 * age).round(),
            "income": (50 + 12 * (shift + spread * income)).round(1),
            "visits": random.poisson(4, row_count),
            "spend": np.where(
                random.random(row_count) < 0.05,
                np.nan,
                random.lognormal(3, 1, row_count).round(2),
            ),
            "plan": random.choice(["basic", "plus", "pro"], row_count, p=[0.6, 0.3, 0.1]),
        }
    )


def replace_cells(column: str, share: float, value: float | str) -> Draw:
    def draw(random: Random, row_count: int) -> Side:
        table = draw_table(random, row_count)
        table[column] = table[column].mask(random.random(row_count) < share, value)
        return table

    return draw


def draw_discrete(random: Random, row_count: int) -> Side:
    return pd.DataFrame(
        {
            "flag": random.binomial(1, 0.5, row_count),
            "rare": random.binomial(1, 0.03, row_count),
            "rating": random.integers(1, 6, row_count),
            "colour": random.choice(["red", "green", "blue"], row_count),
        }
    )


def draw_embeddings(random: Random, row_count: int, first_topic_share: float = 0.1) -> Side:
    centres = np.random.default_rng(0).normal(size=(10, 32))
    topics = random.choice(10, row_count, p=[first_topic_share] + [(1 - first_topic_share) / 9] * 9)
    rows: NDArray[np.float64] = centres[topics] + random.normal(size=(row_count, 32))
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    return rows


def shift_gaussian(width: int, distance: float) -> Draw:
    """Moves the mean in a random direction, which favours no column."""

    def draw(random: Random, row_count: int) -> Side:
        direction = random.normal(size=width)
        return random.normal(distance * direction / np.linalg.norm(direction), size=(row_count, width))

    return draw


def draw_clusters(random: Random, row_count: int, last_spread: float = 1) -> Side:
    cluster = random.integers(0, 4, row_count)
    centres = np.array([[20, 20], [-20, 20], [20, -20], [-20, -20]])
    return random.normal(centres[cluster], np.where(cluster == 3, last_spread, 1)[:, None])


KINDS: dict[str, tuple[Draw, Draw]] = {
    "none-table": (draw_table, draw_table),
    "none-discrete": (draw_discrete, draw_discrete),
    "none-embeddings": (draw_embeddings, draw_embeddings),
    "column-shift": (
        draw_table,
        lambda random, count: draw_table(random, count, shift=0.35),
    ),
    "column-spread": (
        draw_table,
        lambda random, count: draw_table(random, count, spread=1.35),
    ),
    "missing": (draw_table, replace_cells("income", 0.06, np.nan)),
    "new-level": (draw_table, replace_cells("plan", 0.06, "trial")),
    "correlation": (
        draw_table,
        lambda random, count: draw_table(random, count, correlation=0.4),
    ),
    "only-column-shift": (shift_gaussian(1, 0), shift_gaussian(1, 0.27)),
    "dense-shift": (shift_gaussian(10, 0), shift_gaussian(10, 0.4)),
    "shape": (
        shift_gaussian(10, 0),
        lambda random, count: random.laplace(scale=0.5**0.5, size=(count, 10)),
    ),
    "topic-share": (
        draw_embeddings,
        lambda random, count: draw_embeddings(random, count, 0.22),
    ),
    "cluster-spread": (
        draw_clusters,
        lambda random, count: draw_clusters(random, count, 0.5),
    ),
    "faint-shift": (shift_gaussian(10, 0), shift_gaussian(10, 0.026)),
}

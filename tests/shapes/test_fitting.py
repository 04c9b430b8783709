"""Names and rows in less room than they want."""

import random

import pytest

from apriori_lab.engine.wrapping import fitted
from apriori_lab.shapes.folding import FOLD, folded
from apriori_lab.shapes.names import widest
from tests.cases import GALAXY, PRODUCTS

NAMES = [*PRODUCTS.split(", "), *map(GALAXY.format, (128, 256, 512))]


@pytest.mark.parametrize("lines", [1, 2, 3])
@pytest.mark.parametrize("width", [70, 100, 126, 200])
def test_fitted_names_fit_and_stay_distinct(width, lines):
    forms = fitted(NAMES, width, lines)
    assert len(set(forms.values())) == len(NAMES)
    assert all(widest(form) <= width and len(form) <= lines for form in forms.values())


def test_a_name_is_wrapped_before_it_is_shortened():
    name = "long life bakery product"
    assert fitted([name], 110, 2)[name] == ("long life bakery", "product")
    assert fitted([name], 120, 1)[name] == ("long life bakery…",)


@pytest.mark.parametrize("seed", range(50))
def test_a_folded_list_fits_and_accounts_for_every_row(seed):
    rng = random.Random(seed)
    heights = [rng.choice([20, 35, 50]) for _ in range(rng.randint(2, 40))]
    wanted = rng.sample(range(len(heights)), 2)
    parts = folded(heights, wanted, room=200)
    assert set(wanted) <= set(parts)
    assert sum(FOLD if isinstance(part, range) else heights[part] for part in parts) <= 200
    rows = [row for part in parts for row in (part if isinstance(part, range) else [part])]
    assert rows == list(range(len(heights)))

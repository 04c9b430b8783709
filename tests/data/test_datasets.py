import pytest

import apriori_lab as al
from tests.helpers import TEXTBOOK


@pytest.mark.parametrize("name", TEXTBOOK)
def test_each_is_credited(name):
    assert any(word in getattr(al.datasets, name)().note for word in ("From ", "Liu"))


@pytest.mark.parametrize(
    ("name", "items", "count"),
    [
        ("titanic", [], 2201),
        ("titanic", ["Survived=Yes"], 711),
        ("titanic", ["Class=Crew", "Sex=Male", "Age=Adult", "Survived=No"], 670),
        ("titanic", ["Class=3rd", "Sex=Female", "Age=Child", "Survived=Yes"], 14),
        ("berkeley", [], 4526),
        ("berkeley", ["Gender=Female", "Admit=Admitted"], 557),
        ("berkeley", ["Dept=C", "Gender=Female", "Admit=Rejected"], 391),
        ("hdtv", ["HDTV=Yes", "Exercise machine=Yes"], 99),
        ("hdtv", ["Group=Student", "HDTV=No", "Exercise machine=Yes"], 4),
        ("tea_and_coffee", ["Coffee"], 800),
        ("liu_hundred", [2], 25),
        ("liu_seven", ["Clothes", "Milk", "Bread"], 2),
        ("coke_and_diapers", ["Diaper", "Milk"], 3),
    ],
)
def test_published_counts(name, items, count):
    assert getattr(al.datasets, name)().count(items) == count

import os
from pathlib import Path

import pytest

from .helpers import need


@pytest.fixture(scope="session")
def real_data():
    """The folder of public transaction files that docs/development.md lists."""
    folder = os.environ.get("APRIORI_LAB_DATA")
    return Path(need(folder, "APRIORI_LAB_DATA does not name a folder of real data files"))

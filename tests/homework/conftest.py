import pytest

from .course import make


@pytest.fixture(scope="package")
def homework(tmp_path_factory):
    return make(tmp_path_factory.mktemp("course"))

"""Installing needs no compiler, and leaves out only what has no wheel."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.helpers import need

PROJECT = Path(__file__).parents[2] / "pyproject.toml"


def required(system, machine, python):
    host = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    every = map(Requirement, tomllib.loads(PROJECT.read_text("utf-8"))["project"]["dependencies"])
    return [each for each in every if not each.marker or each.marker.evaluate(host)]


@pytest.mark.parametrize(
    ("host", "left_out"),
    [
        (("win32", "ARM64", "3.15"), {"typst", "python-calamine"}),
        (("win32", "ARM64", "3.14"), {"typst"}),
        (("win32", "AMD64", "3.15"), set()),
        (("darwin", "x86_64", "3.15"), set()),
        (("darwin", "arm64", "3.15"), set()),
        (("linux", "aarch64", "3.15"), set()),
    ],
)
def test_only_windows_on_arm_goes_without_anything(host, left_out):
    everything = {each.name for each in required("linux", "x86_64", "3.15")}
    assert everything - {each.name for each in required(*host)} == left_out


@pytest.mark.parametrize("python", ["3.13", "3.14", "3.15"])
@pytest.mark.parametrize("platform", ["aarch64-pc-windows-msvc", "x86_64-apple-darwin"])
def test_the_latest_of_all_that_is_installed_has_a_wheel(platform, python):
    """pip takes the latest release, wheel or not. Unlike pip, uv can resolve for another host."""
    need(os.environ.get("APRIORI_LAB_PYPI"), "APRIORI_LAB_PYPI=1 would let this test ask PyPI")

    def chosen(*options):
        command = [sys.executable, "-m", "uv", "pip", "compile", PROJECT, "--no-header", *options]
        command += ["--python-platform", platform, "--python-version", python]
        env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "11.0"}
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    assert chosen() == chosen("--only-binary=:all:")

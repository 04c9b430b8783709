"""Exercises as questions that Moodle and Canvas mark themselves."""

from .moodle_xml import moodle
from .qti_zip import qti
from .variants import Variant, variant

__all__ = ["Variant", "moodle", "qti", "variant"]

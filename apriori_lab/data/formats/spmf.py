"""SPMF's formats: lines of whole numbers, with comments, and perhaps names for the numbers."""

import re

from ..options import ReadOptions
from ..sheet import Sheet

_COMMENT = re.compile(r"^[#%@].*", re.MULTILINE)
_OTHER_FORMATS = {
    r"(<\d+> +)?(\d+(\[\d+\])? +|-1 +|<\d+> +)++-2( +SUtility:\d+)?": "sequence format, in "
    "which -1 ends an itemset and -2 a sequence",
    r"(\d+ +)*+\d+:-?[\d.]+:(-?[\d.]+ +)*+-?[\d.]+": "utility format (items:total:utilities)",
    r"[\d ]++(==> [\d ]++)?#SUP:.*": "format for results (#SUP:)",
}


def sheet(text: str, options: ReadOptions) -> Sheet | None:
    """The baskets, if `@ITEM` lines name their items. SPMF's other formats are refused."""
    lines = [line.strip() for line in _COMMENT.sub("", text).split("\n")]
    first = [line for line in lines if line][:20]
    for pattern, name in _OTHER_FORMATS.items():
        if first and all(re.fullmatch(pattern, line) for line in first):
            if any(re.fullmatch(r"\d+:\d\d:\d\d", line) for line in first):
                break  # times of day
            raise ValueError(f"It is in SPMF's {name}. That is not a list of baskets.")
    names = dict(re.findall(r"^@ITEM=([^=\n]+)=(.*)", text, re.MULTILINE))
    if not names:
        return None
    options.refuse("SPMF", "separator")
    numbers = [number for number, line in enumerate(lines, 1) if line]
    rows = [[names.get(code, code).strip() for code in lines[n - 1].split()] for n in numbers]
    notes = ["SPMF, with its items’ names."]
    return Sheet(rows, numbers, notes=notes, header=False, ids=False, layout="baskets")


def without_comments(text: str) -> str:
    """Blank the lines that start with #, % or @, if all the rest is whole numbers."""
    rest = _COMMENT.sub("", text)
    return rest if re.fullmatch(r"\s*+\d[\d\s]*+", rest) else text

"""Text that wraps, with a wash behind the spans that stand out."""

from itertools import groupby

from ..engine.fonts import SMALL, advances, set_width, text_width
from ..engine.scene import Point, Scene
from ..engine.text import Text, plain_text
from ..engine.wrapping import Lines, broken, wrapped

LEADING = 1.22  # from one line to the next, in sizes of the type
WASHES = {"focus": "wash", "good": "wash-good", "bad": "wash-bad"}  # the style of each role


def lines_of(words: str, width: float, size: int) -> Lines:
    """Words in lines that fit a width. They break at spaces, unless some word is too long."""
    if text_width(words, size) <= width:
        return (words,)
    lines = wrapped(words, width, size)
    too_long = [text_width(line, size) > width for line in lines]
    return broken(words, (width - 2) * SMALL / size) if any(too_long) else tuple(lines)


def write(scene: Scene, text: Text, corner: Point, width: float, size: int) -> None:
    """Write from a top left corner. Each line stands over its spans' washes."""
    words, (left, top), begin = plain_text(text), corner, 0
    for number, line in enumerate(lines_of(words, width, size)):
        y, begin = top + LEADING * size * (number + 0.5), words.index(line, begin)
        spans, begin = stretch(text, begin, begin + len(line)), begin + len(line)
        if spans and all(span.role == "struck" for span in spans):
            scene.label((left, y), line, "name struck bare", size=size)
            continue
        x = left
        for piece in _by_font(line) if any(span.role for span in spans) else [line]:
            scene.label((x, y), piece, "name", size=size)
            x += set_width(piece, size)
        at = 0
        for span in spans:
            first, at = at, at + len(span.text)
            if span.role:
                start, end = (left + set_width(line[:n], size) for n in (first, at))
                if span.role == "struck":
                    scene.edge([((start, y), (end, y))], "strike", layer=3)
                else:
                    wash, centre = WASHES[span.role], ((start + end) / 2, y)
                    scene.box(centre, end - start + 4, style=wash, height=1.18 * size, layer=1)


def _by_font(line: str) -> list[str]:
    """Its stretches in each font. As one piece, all of it might be set in the other's widths."""
    return ["".join(piece) for _, piece in groupby(line, lambda char: ord(char) in advances())]


def stretch(text: Text, start: int, stop: int) -> Text:
    """The spans between two positions in a text's words."""
    spans, at = [], 0
    for span in text:
        if part := span.text[max(0, start - at) : max(0, stop - at)]:
            spans.append(span._replace(text=part))
        at += len(span.text)
    return tuple(spans)


def in_parts(text: Text, width: float, size: int, most_lines: int) -> list[Text]:
    """A text in parts of at most so many lines."""
    words, starts, at = plain_text(text), [], 0
    for line in lines_of(words, width, size):
        starts.append(words.index(line, at))
        at = starts[-1] + len(line)
    cuts = [0, *starts[most_lines::most_lines]]
    ends = [len(words[:cut].rstrip()) for cut in cuts[1:]]
    return [stretch(text, *part) for part in zip(cuts, [*ends, len(words)], strict=True)]


def between_breaks(text: Text, width: float, size: int) -> list[Text]:
    """A text cut only where it wraps with no space, as another program might not."""
    words, cuts, at = plain_text(text), [0], 0
    for line in lines_of(words, width, size):
        start = words.index(line, at)
        if start == at > 0:
            cuts.append(start)
        at = start + len(line)
    return [stretch(text, *part) for part in zip(cuts, [*cuts[1:], len(words)], strict=True)]

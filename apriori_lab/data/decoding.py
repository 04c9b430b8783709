"""A file's bytes as text."""

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def decoded(data: bytes, encoding: str | None = None) -> str:
    """Unicode or Windows-1252, unless an encoding is named."""
    from charset_normalizer import from_bytes

    try:
        text = (
            data.decode(encoding)
            if encoding
            else min(
                from_bytes(data, cp_isolation=_ENCODINGS, threshold=1),
                key=lambda match: (
                    match.encoding != "utf_8"
                ),  # no other text is valid UTF-8 by chance
                default=None,
            )
        )
    except (UnicodeError, LookupError) as error:
        raise ValueError(f"It cannot be read with encoding={encoding!r}: {error}.") from None
    if text is None or "\0" in str(text):
        raise ValueError(
            "It is not text in Unicode or Windows-1252. Save it as “CSV UTF-8” or .xlsx, or name "
            'its encoding, as in encoding="shift_jis".'
        )
    return str(text)

"""Short names for long texts. They are stored, so the recipe never changes."""

from zlib import adler32, crc32


def digest(text: str) -> str:
    data = text.encode(errors="replace")
    return f"{crc32(data):08x}{adler32(data):08x}"

"""Sets of words, at one bit a word and 64 words a block."""

import numpy as np
from numpy.typing import NDArray

Bitmap = NDArray[np.uint64]
Places = NDArray[np.intp]
"""Words, by their places in an index."""

BLOCK = 64


def bitmap_of(flags: NDArray[np.bool_]) -> Bitmap:
    """The flags must fill whole blocks."""
    return np.packbits(flags, bitorder="little").view(np.uint64)


def flags_of(bitmap: Bitmap) -> NDArray[np.uint8]:
    return np.unpackbits(bitmap.view(np.uint8), bitorder="little")


def filled_blocks(bitmap: Bitmap) -> Places:
    return bitmap.astype(np.bool_).nonzero()[0]


def places_in(blocks: Places, bits: Bitmap) -> Places:
    """The set bits of some blocks. Most blocks are empty, so only the others are unpacked."""
    found = flags_of(bits).view(np.bool_).nonzero()[0]
    places: Places = blocks.take(found >> 6) << 6 | found & 63
    return places


def places_of(bitmap: Bitmap) -> Places:
    blocks = filled_blocks(bitmap)
    return places_in(blocks, bitmap.take(blocks))


def remove(bitmap: Bitmap, places: Places) -> None:
    np.bitwise_and.at(bitmap.view(np.uint8), places >> 3, ~(1 << (places & 7)).astype(np.uint8))

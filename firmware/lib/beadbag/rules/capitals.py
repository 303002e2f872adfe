"""Capital and small letters beyond ASCII: Latin, Greek and Cyrillic."""

# A board's str.lower() knows only ASCII, so every Python goes by this table. A run of capitals is
# four numbers: its first, its last, the step between them, and the distance to its small letters.
# fmt: off
CAPITALS = (
    0xC0, 0xD6, 1, 32,  0xD8, 0xDE, 1, 32,  0x100, 0x12E, 2, 1,  0x132, 0x136, 2, 1,
    0x139, 0x147, 2, 1,  0x14A, 0x176, 2, 1,  0x179, 0x17D, 2, 1,  0x178, 0x178, 1, -121,
    0x130, 0x130, 1, -199,  0x1A0, 0x1A0, 1, 1,  0x1AF, 0x1AF, 1, 1,  0x1F8, 0x21E, 2, 1,
    0x1EA0, 0x1EFE, 2, 1,  0x386, 0x386, 1, 38,  0x388, 0x38A, 1, 37,  0x38C, 0x38C, 1, 64,
    0x38E, 0x38F, 1, 63,  0x391, 0x3AB, 1, 32,  0x400, 0x40F, 1, 80,  0x410, 0x42F, 1, 32,
    0x48A, 0x4BE, 2, 1,
)
# fmt: on


def recased(letter: str, to_small: bool) -> str:
    code = ord(letter)
    if code < 128:
        return letter.lower() if to_small else letter.upper()
    for at in range(0, len(CAPITALS), 4):
        first, last, step, apart = CAPITALS[at : at + 4]
        capital = code if to_small else code - apart
        if first <= capital <= last and (capital - first) % step == 0:
            return chr(capital + apart if to_small else capital)
    return letter

"""The installer joins many source files into one, and this finds a crash's own file and line."""

import sys

# Each line names a joined file, the line after which a source file begins in it, and that file.
PLACES_FILE = "lib/beadbag/places.txt"


def in_source(traceback: str) -> str:
    # Only joined firmware has load_file(). A simulator runs even an installed drive as written.
    if not hasattr(sys.modules["beadbag"], "load_file"):
        return traceback
    lines = traceback.split("\n")
    frames = [_frame(number, line) for number, line in enumerate(lines) if '", line ' in line]
    try:
        with open("/" + PLACES_FILE, "rb") as places:  # as bytes, which are far quicker to split
            for place in places:
                joined, offset, source = place.split()
                for number, module, at in frames:
                    if joined == module and int(offset) < at:
                        # The function's name is left out, because the installer has shortened it.
                        lines[number] = f'  File "/lib/{source.decode()}", line {at - int(offset)}'
    except (OSError, ValueError):  # the traceback is still worth having as it is
        pass
    return "\n".join(lines)


def _frame(number: int, line: str) -> tuple[int, bytes, int]:
    """From `File "beadbag.bk", line 142, in text`. A file of source goes by its path."""
    file, place = line.rsplit('", line ', 1)
    module = file.split('"')[-1].replace("/lib/", "").replace(".py", "").replace("/", ".")
    place = place.split(",")[0]
    return number, module.encode(), int(place) if place.isdigit() else 0

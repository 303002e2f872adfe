"""Users' files: reading them as they were saved, and writing them without losing any."""

import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from beadbag_tools.errors import BadInput
from beadbag_tools.options import named_encoding
from beadbag_tools.words import printable

MOST_MEGABYTES = 5
# With more to choose from, chardet misreads short files more often.
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CODE_PAGES = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1257", "mac-roman"),
    *("cp932", "cp949", "gb18030"),
)
ZIPPED, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
OTHER_FORMATS = {
    ZIPPED: "a workbook, a document or a zip file. Save it as .csv or plain text, or unpack it",
    OLD_OFFICE: "an old or password-protected Office file. Save it as .csv",
    b"{\\rtf": "rich text. Save it as plain text",
    b"%PDF": "a PDF, which cannot be read. Give the file that it was made from, or type it in",
}
ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\0-\x7f][^\s,;|\"]{0,20}")
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def read_stream(stream: BinaryIO, name: object, megabytes: int = MOST_MEGABYTES) -> bytes:
    """All of it, if it is small enough to be what it should be. `name` is for the error."""
    data = stream.read((megabytes << 20) + 1)
    if len(data) > megabytes << 20:
        raise BadInput(f"{name} is over {megabytes} MB, which is the most.")
    return data


def read_bytes(path: Path, megabytes: int = MOST_MEGABYTES) -> bytes:
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Give a file in it.")
    try:
        with path.open("rb") as file:
            return read_stream(file, path, megabytes)
    except OSError as error:
        notepads = Path(f"{path}.txt")  # Windows adds this ending, and then hides it
        meant = f' Did you mean "{notepads.name}"?' if os.path.isfile(notepads) else ""
        raise BadInput(printable(f"{path}: {error.strerror}.{meant}")) from None


class Text(NamedTuple):
    text: str
    encoding: str
    is_guessed: bool


def decode(data: bytes, name: object) -> Text:
    """Text as editors and spreadsheets save it, with plain line ends. `name` is for the error."""
    import chardet  # slow to import, and most commands read no file

    for start, what in OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadInput(f"{name} is {what}.")
    guess = chardet.detect(
        data, max_bytes=len(data) + 1, compat_names=False, include_encodings=UNICODE + CODE_PAGES
    )["encoding"]
    # Unicode shows itself for certain, so --encoding does no harm to such a file beside the others.
    named = None if guess in UNICODE else named_encoding()
    encoding = named or guess or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeError:
        if named:
            raise BadInput(f"{printable(name)} is not saved as {named}.") from None
        text = None
    if text is None or "\0" in text:
        raise BadInput(f"{printable(name)} is not text, or is damaged. Save it again as UTF-8.")
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return Text(text, encoding, is_guessed=not named and encoding in CODE_PAGES)


def guess_note(decoded: Text, name: object) -> str:
    """It shows a few of the words, so that the user can judge. Empty if nothing was guessed."""
    found = ACCENTED_WORD.findall(decoded.text[:50_000]) if decoded.is_guessed else []
    if not found:
        return ""
    why = f"is not saved as UTF-8, so its letters are a best guess, by {decoded.encoding}"
    advice = "If that looks wrong, save it as UTF-8, or give the likes of --encoding cp1252"
    return f"{name} {why}: {', '.join(list(dict.fromkeys(found))[:3])}. {advice}."


def decode_text(data: bytes, name: object) -> str:
    return decode(data, name).text


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), path)


def file_name(name: str) -> str:
    """For a character's file or folder, on any system."""
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:40] or "character"
    return f"{stem}-1" if WINDOWS_DEVICES.fullmatch(stem) else stem


def must_be_free(path: Path, force: bool) -> None:
    if str(path) == "-":
        raise BadInput("This is written to a file, so give a file's name in place of -.")
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Give a file's name.")
    if not path.parent.is_dir():
        raise BadInput(f"There is no folder {path.parent}.")
    if path.exists() and not force:
        raise BadInput(f"{path} is there already. Give another name, or --force to replace it.")


def must_be_apart(output: Path, inputs: Iterable[Path]) -> None:
    """Not even --force replaces a file with what was made from it."""
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise BadInput(f"{output} is being read, so it cannot be replaced. Give another name.")


def must_be_writable(path: Path) -> None:
    """A file that is marked read-only could still be replaced, but its owner meant it not to be."""
    if not (path.is_file() and os.access(path, os.W_OK)):
        raise BadInput(f"{path} is read-only.")


def write_whole(path: Path, data: bytes) -> None:
    """A full disk or a Ctrl-C leaves the file as it was."""
    if path.exists() and not path.is_file():  # a pipe or a terminal, which must not be replaced
        path.write_bytes(data)
        return
    target = path.resolve()  # a link stays a link
    draft = target.with_name(f".beadbag-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            with suppress(OSError):  # a drive's FAT has no permissions
                shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        held = isinstance(error, PermissionError) and path.exists()  # as Windows tells it
        advice = " If a spreadsheet has it open, close it there." if held else ""
        raise BadInput(f"{path} cannot be written: {error.strerror}.{advice}") from None
    finally:
        if os.path.exists(draft):
            draft.unlink()

"""Reading one table of a sheet, and noting each fault instead of stopping at the first."""

from beadbag.rules.traits import key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Word = TypeVar("Word", bound=str)
    Path = tuple[str | int, ...]

SAME = {
    "willpower": "will",
    "colors": "colours",
    "color": "colour",
    "speciality": "specialty",
    "armor": "armour",
}


class Fault:
    """`word` is what was not understood, and `known` what it might have been meant for."""

    def __init__(self, path: "Path", why: str, word: str = "", known: "Sequence[str]" = ()) -> None:
        self.path, self.why, self.word, self.known = path, why, word, known

    def __str__(self) -> str:
        place = " ".join([str(step + 1) if isinstance(step, int) else step for step in self.path])
        return f"{place}: {self.why}" if place else self.why


def known_as(name: str) -> str:
    name = key(name)
    return SAME.get(name, name)


def quoted(value: object) -> str:
    if isinstance(value, (dict, list)):
        return "a table" if isinstance(value, dict) else "a list"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = "".join([letter if _printable(letter) else "?" for letter in text[:40]])
    return f'"{text}"' if isinstance(value, str) else text


def _printable(letter: str) -> bool:
    code = ord(letter)
    return code >= 32 and not 127 <= code < 160 and not 0xD800 <= code < 0xE000


class Fields:
    """Keys are taken in any letter case. One that nobody asks for is a fault."""

    def __init__(self, table: object, path: "Path", faults: list[Fault]) -> None:
        self.path, self.faults = path, faults
        self.given: dict[str, object] = {}
        self._spelt: dict[str, str] = {}
        self._asked: list[str] = []
        if not isinstance(table, dict):
            faults.append(Fault(path, f"should be a table of keys, not {quoted(table)}."))
            return
        for name in sorted(table):
            known = known_as(name)
            if known in self.given:
                self.fault(known, f"is given twice, also as {quoted(name)}.")
            else:
                self.given[known], self._spelt[known] = table[name], name

    def place(self, name: str) -> "Path":
        return self.path + (self._spelt.get(known_as(name), name),)

    def fault(self, name: str, why: str, word: str = "", known: "Sequence[str]" = ()) -> None:
        self.faults.append(Fault(self.place(name), why, word, known))

    def get(self, name: str) -> object:
        """The validator asks in small letters, so the slower `known_as` is not needed here."""
        self._asked.append(name)
        return self.given.get(SAME.get(name) or name.replace("_", "-"))

    def need(self, name: str) -> None:
        if name not in self.given:
            self.fault(name, "is missing.")

    def number(self, name: str, low: int, high: int, default: int) -> int:
        value = self.get(name)
        if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
            return value
        if name in self.given:
            self.fault(name, f"should be a whole number from {low} to {high}, not {quoted(value)}.")
        return default

    def flag(self, name: str, default: bool) -> bool:
        value = self.get(name)
        if isinstance(value, bool):
            return value
        if name in self.given:
            self.fault(name, f"should be true or false, not {quoted(value)}.")
        return default

    def choice(self, name: str, among: "Sequence[Word]", default: "Word") -> "Word":
        value = self.get(name)
        for word in among:
            if isinstance(value, str) and key(value) == word:
                return word
        if name in self.given:
            why = f"should be one of {', '.join(among)}; not {quoted(value)}."
            self.fault(name, why, str(value), among)
        return default

    def name(self, longest: int) -> str:
        self.need("name")
        value = self.get("name")
        return text(value, longest, self.place("name"), self.faults) if "name" in self.given else ""

    def table(self, name: str) -> "Fields":
        value = self.get(name)
        return Fields(value if name in self.given else {}, self.place(name), self.faults)

    def items(self, name: str, most: int) -> "list[tuple[Path, object]]":
        value = self.get(name)
        if not isinstance(value, list):
            if name in self.given:
                self.fault(name, f"should be a list, not {quoted(value)}.")
            return []
        if len(value) > most:
            self.fault(name, f"has {len(value)}; the most is {most}.")
        return [(self.place(name) + (index,), item) for index, item in enumerate(value[:most])]

    def finish(self) -> None:
        for name in sorted(self.given):
            if name not in self._asked and name not in [known_as(each) for each in self._asked]:
                self.fault(name, "is not a key that belongs here.", name, self._asked)


def text(value: object, longest: int, path: "Path", faults: list[Fault]) -> str:
    words = " ".join(value.split()) if isinstance(value, str) else ""
    if not words:
        why = f"should be some text, not {quoted(value)}."
    elif len(words) > longest:
        why = f"is {len(words)} letters long; the most is {longest}."
    elif not all([_printable(letter) for letter in words]):
        why = "has a control character in it."
    else:
        return words
    faults.append(Fault(path, why))
    return ""

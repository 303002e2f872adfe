"""The kinds of field that the page can draw. page.d.ts has the shape that it expects."""

from beadbag.rules.traits import label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Field = dict[str, object]


def _field(kind: str, place: str, name: str, usual: object, hint: str, **more: object) -> "Field":
    """`place` is the key in the sheet, such as "rules.preset"."""
    path = place.split(".")
    field: Field = {"kind": kind, "path": path, "label": name or label(path[-1])}
    field.update(usual=str(usual), hint=hint, **more)
    return field


def in_words(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return label(str(value))


def text(place: str, name: str = "", example: str = "", hint: str = "") -> "Field":
    return _field("text", place, name, example and "like " + example, hint)


def number(
    place: str, low: int, high: int, usual: object = "", name: str = "", hint: str = ""
) -> "Field":
    return _field("number", place, name, usual, hint, low=low, high=high)


def choice(
    place: str, among: "Iterable[object]", usual: object = "none", name: str = "", hint: str = ""
) -> "Field":
    """The usual choice is made by leaving the key out."""
    choices = [(value, in_words(value)) for value in among]
    return _field("choice", place, name, in_words(usual), hint, choices=choices)


def flag(place: str, usual: "bool | str", name: str = "", hint: str = "") -> "Field":
    return choice(place, (True, False), usual, name, hint)


def texts(place: str, most: int, name: str, example: str) -> "Field":
    return _field("texts", place, name, "like " + example, "", high=most)


def numbers(place: str, name: str, usual: "Iterable[int]", hint: str) -> "Field":
    return _field("numbers", place, name, ", ".join([str(each) for each in usual]), hint)


def named(place: str, usual: "list[Field]", name: str, each: "Field", first: object) -> "Field":
    """`name` labels the box for one of the player's own, whose value starts as `first`."""
    return _field("named", place, name, "", "", fields=usual, each=each, first=first)


def start(name: str, shown: str, **values: object) -> "Field":
    """A button that adds an item with these values, and with these fields in sight."""
    return {"label": name, "shown": shown.split(), "values": values}


def items(place: str, most: int, fields: "list[Field]", starts: "list[Field]") -> "Field":
    return _field("list", place, "", "", "", high=most, fields=fields, starts=starts)

"""Posts that are indented as YAML is, where a Gift or a mentor has a `name:` of its own."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from beadbag_tools.sheets import entries
from beadbag_tools.sheets.columns import LISTS, meaning

INDENT = re.compile(r"[\s>]*(?P<bullet>(?:[-*+–]|\d{1,2}[.)])\s+|[•◦·]\s*)?")
MOST_KEYS = 30  # of one item
BARE_NUMBERS = ("rating", "dots", "value")


class Line(NamedTuple):
    number: int
    text: str
    is_foreign: bool = False  # it tells of somebody or something other than the character


class Shape(NamedTuple):
    depth: int
    has_bullet: bool
    heading: str
    value: str
    is_name: bool


def _shape(text: str) -> Shape:
    text = text.expandtabs(4)
    indent = INDENT.match(text)
    assert indent  # every part of it is optional
    heading, _, value = (part.strip(" *_`\"'") for part in text[indent.end() :].partition(":"))
    is_name = bool(value) and meaning(heading) == "name"
    return Shape(indent.end(), bool(indent["bullet"]), heading, value, is_name)


def flattened(text: str) -> Iterator[Line]:
    """Each line, but an item of a list that has a `name:` and further keys comes as one line."""
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]
    shapes = [_shape(line.text) for line in lines]
    names = [shape.depth for shape in shapes if shape.is_name]
    top = min(names, default=0)
    outer: list[Shape] = []  # the lines that this one stands under, the nearest last
    at = 0
    while at < len(lines):
        shape = shapes[at]
        while shape.heading and outer and outer[-1].depth >= shape.depth:
            outer.pop()
        is_listed = bool(outer) and meaning(outer[-1].heading) in LISTS
        is_nested = shape.heading and outer and (is_listed or shape.depth > top)
        end = _item_end(shapes, at) if is_nested else at
        if not any(each.is_name and each.depth == shape.depth for each in shapes[at:end]):
            outer += [shape] if shape.heading else []
            yield lines[at]
            end = at + 1
        elif is_listed:
            yield from _as_one(lines[at:end], shapes[at:end], outer[-1])
        else:
            yield from (line._replace(is_foreign=True) for line in lines[at:end])
        at = end


def _item_end(shapes: list[Shape], start: int) -> int:
    """It goes on to a blank line, a line that is less indented, or the next bullet."""
    first = shapes[start]
    for end, shape in enumerate(shapes[start + 1 : start + MOST_KEYS], start + 1):
        is_next_item = first.has_bullet and shape.has_bullet and shape.depth == first.depth
        if not shape.heading or shape.depth < first.depth or is_next_item:
            return end
    return min(start + MOST_KEYS, len(shapes))


def _as_one(lines: list[Line], shapes: list[Shape], opener: Shape) -> Iterator[Line]:
    name, details, others = "", [], []
    for line, shape in zip(lines, shapes, strict=True):
        is_bare = shape.heading.lower() in BARE_NUMBERS
        detail = shape.value if is_bare else f"{shape.heading} {shape.value}"
        if not name and shape.is_name:
            name = shape.value
        elif is_bare or entries.is_detail(detail):
            details.append(detail)
        else:
            others.append(line._replace(is_foreign=True))
    brackets = f" ({', '.join(details)})" if details else ""
    yield Line(lines[0].number, f"{' ' * opener.depth}- {name}{brackets}")
    yield from others

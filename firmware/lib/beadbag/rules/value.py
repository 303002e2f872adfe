"""A small stand-in for dataclasses, which CircuitPython lacks."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self, dataclass_transform

    @dataclass_transform(kw_only_default=True, eq_default=False)
    class Record:
        """Tells the type checker that annotated fields are the constructor's arguments."""

else:
    Record = object


class Value(Record):
    """Fields are annotated class attributes, so that one left at its default takes no memory."""

    def __init__(self, **fields: object) -> None:
        if fields:
            self.update(**fields)

    def update(self, **fields: object) -> None:
        for name in fields:
            getattr(self, name)  # a misspelt field must not pass
            setattr(self, name, fields[name])

    def but(self, **changes: object) -> "Self":
        """A copy with these fields changed."""
        twin, given = type(self)(), self.__dict__
        for name in given:
            if given[name] is not getattr(twin, name):  # one that is back at its default is dropped
                setattr(twin, name, given[name])
        if changes:
            twin.update(**changes)
        return twin


def held_to(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))

"""The character and their state, from a sheet and the flags that win over it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from beadbag.play.actions import change_form
from beadbag.play.effect_actions import MOST_TIMES
from beadbag.play.state import State
from beadbag.rules.dice import PRESETS
from beadbag.rules.effects import MOST_RUNNING
from beadbag.rules.traits import POINTS, RATINGS, WOUNDS, key, label, wound_name
from beadbag.sheet.character import Character
from beadbag_tools.errors import BadInput
from beadbag_tools.options import must_have_roster
from beadbag_tools.words import did_you_mean, printable

if TYPE_CHECKING:
    from beadbag.rules.named import Game
    from beadbag.rules.traits import Form


class Scene:
    """May raise the firmware's Refusal."""

    def __init__(
        self,
        game: "Game",
        sheet_file: Path | None,
        character: str | None,
        auspice: str | None,
        breed: str | None,
        form: "Form",
        effects: tuple[str, ...],
        fight: bool,
        wounds: int | str,
        moon: str | None,
        preset: str | None,
        switches: dict[str, object],
        temporary: int | None = None,
        **ratings: int | None,
    ) -> None:
        self.has_sheet = sheet_file is not None
        sheet = _read(sheet_file, character)
        given = {trait: rating for trait, rating in ratings.items() if rating is not None}
        sheet.ratings = sheet.ratings | given
        for place, why in sheet.clashes():
            if place != "will":  # --will wins over Composure + Resolve
                raise BadInput(why)
        rules = (PRESETS[preset] if preset else sheet.switches).but(**switches)
        self.sheet = sheet.but(
            auspice=auspice or sheet.auspice, breed=breed or sheet.breed, switches=rules
        )

        points = {point: sheet.rating(point) for point in POINTS}
        self.state = state = State(game=game, moon=moon or "", fight=fight).but(**points)
        if form != state.form:
            change_form(sheet, state, form)
        self.wound(wounds)
        state.effects = _running(sheet, effects)
        if temporary is not None:
            state.rage = temporary
        if not self._knows("will"):
            state.will = 1  # spending a point does not depend on the rating

    def wound(self, wounds: int | str) -> None:
        """So many lethal levels, or the fewest that have this name."""
        health = self.sheet.health
        names = [WOUNDS[wound_name(health, level)] for level in range(len(health) + 2)]
        if wounds not in (*names, *range(len(names))):
            raise BadInput(
                f'--wounds: "{wounds}" is not a number of levels from 0 to {len(names) - 1},'
                f" or one of {', '.join(dict.fromkeys(names))}."
            )
        levels = wounds if isinstance(wounds, int) else names.index(wounds)
        self.state.set_wounds(health, [0, levels, 0])

    def _knows(self, trait: str) -> bool:
        return self.has_sheet or trait in self.sheet.ratings

    def need(self, traits: Iterable[str], test: str) -> None:
        """Refuse to take a rating that was never given for 0."""
        unknown = [trait for trait in dict.fromkeys(traits) if not self._knows(trait)]
        if unknown:
            flags = " and ".join(f"--{trait}" for trait in unknown)
            remedy = f"{flags}, or --sheet" if set(unknown) <= set(RATINGS) else "--sheet"
            raise BadInput(f"{test} needs {' and '.join(map(label, unknown))}. Give {remedy}.")


def _running(sheet: Character, given: tuple[str, ...]) -> tuple[int, ...]:
    """The state's numbers for the likes of "Razor Claws" and "Luna's Armor=3"."""
    places = {key(effect.name): index for index, effect in enumerate(sheet.effects)}
    running = {}
    for words in given:
        name, _, successes = (words, "", "") if key(words) in places else words.partition("=")
        if key(name) not in places:
            hint = did_you_mean(name, places)
            raise BadInput(f'The sheet has no effect called "{printable(name)}".{hint}')
        index = places[key(name)]
        effect, shown = sheet.effects[index], printable(name)
        if successes and not effect.per_success:
            raise BadInput(f'"{shown}" does not go by successes, so it takes no number.')
        if effect.per_success and successes.strip() not in map(str, range(1, MOST_TIMES + 1)):
            raise BadInput(f'Give the successes that it had, as in --effect "{shown}=3".')
        if effect.lasts != "always":
            running[index] = (index, int(successes or 1), effect.fights)
    if len(running) > MOST_RUNNING:
        raise BadInput(f"At most {MOST_RUNNING} effects run at once.")
    return sum(running.values(), ())


def _read(sheet_file: Path | None, character: str | None) -> Character:
    must_have_roster(character, sheet_file)
    if sheet_file is None:
        return Character()
    from beadbag.sheet.check import check
    from beadbag_tools.sheets import read_sheet

    return check(read_sheet(sheet_file, character))

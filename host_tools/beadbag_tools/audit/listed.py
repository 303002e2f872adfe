"""The devices against the event's list."""

from collections.abc import Iterator, Sequence

from beadbag.play.seal import shown
from beadbag_tools.audit.findings import Finding
from beadbag_tools.audit.history import pulls, when
from beadbag_tools.audit.moons import check_moons
from beadbag_tools.audit.sheets import check_sheet
from beadbag_tools.audit.stints import Stint
from beadbag_tools.event.readings import put_back_in_words
from beadbag_tools.event.rows import Row, Seal
from beadbag_tools.sheets.drafts import PlaysWith
from beadbag_tools.words import counted


def without_logs(rows: Sequence[Row], stints: Sequence[Stint]) -> Iterator[Finding]:
    """The characters, and their earlier devices, that no log speaks for."""
    present = {stint.device.id for stint in stints}
    found = {stint.seal for stint in stints}
    for row in rows:
        if row.device and row.device not in present:
            yield Finding("missing-device", "No log of it was given.", row.device, row.name)
        elif not row.device and row.seal and row.seals[-1] not in found:
            why = f"No log has the seal of their phone, {row.seal}."
            yield Finding("missing-device", why, name=row.name)
        elif not (row.device or row.seal) and row.plays_with is not PlaysWith.BEADS:
            lacks = "seal code" if row.plays_with is PlaysWith.PHONE else "device"
            yield Finding("unlisted", f"The list gives this character no {lacks}.", name=row.name)
            yield Finding(
                "unseen", f"With no {lacks} on the list, nothing was checked.", name=row.name
            )
        for seal in row.seals:
            if seal.put_back:
                before, after = seal.put_back[0], seal.put_back[-1]
                why = put_back_in_words(before, after)
                yield Finding("put-back", why, seal.device, row.name, before)
        for seal in row.seals[:-1] if row.seal else row.seals:
            if seal not in found and (seal.device != row.device or not seal.device):
                why = f"There is no log of the play under an earlier seal, {seal.code}."
                yield Finding("unseen", why, seal.device, row.name)


def compare(stint: Stint) -> None:
    if not stint.row:
        stint.note("unlisted", "This device is not on the list.")
    elif not stint.seal:
        _check_bag(stint, stint.row.skill, stint.row.fire)
        stint.note("unseen", "The list has no seal code for it, so its seal was not checked.")
    else:
        _check_seal(stint, stint.seal)
        _check_bag(stint, stint.seal.skill, stint.seal.fire)
        if stint.sealed:
            check_sheet(stint, stint.seal, stint.sealed)
        if stint.sealed and not stint.seal.device:
            check_moons(stint, stint.seal, stint.sealed)


def _check_seal(stint: Stint, seal: Seal) -> None:
    """Opening it at the end is allowed. Playing on, sealing it again or wiping it is not."""
    if not stint.sealed:
        if stint.stretches:
            codes = {shown(entry.state) for entry in stint.device.entries()} - {""}
            has = f"only {', '.join(sorted(codes))}" if codes else "no seal"
            stint.note("seal-differs", f"The list has seal {seal.code}, but the log has {has}.")
        else:
            stint.note("unseen", f"No log of it reaches its seal {seal.code}.")
        return
    # A list that does not name the saved game cannot tell one from before the event.
    stretches = [stint.sealed] if seal.salt is None else stint.stretches
    entries = [entry for stretch in stretches for entry in stretch.entries()]
    outside = [entry for entry in entries if shown(entry.state) != seal.code]
    for entry in outside:
        if entry.state.seal == "sealed":
            why = f"it has seal {shown(entry.state)}, and the list has {seal.code}"
            stint.note("seal-differs", f"{when(entry)}: {why}.", entry.seq)
            break
    if tests := [entry for entry in outside if entry.plan]:
        count = counted(len(tests), "test was", "tests were")
        why = f"{count} made without the list's seal {seal.code}, from #{tests[0].number}."
        stint.note("seal-differs", why, tests[0].seq)
    elif stint.row and seal.code == stint.row.seal and len(stretches) > 1:
        stint.note("seal-differs", f"The saved game with the list's seal {seal.code} is gone.")


def _check_bag(stint: Stint, skill: int, fire: int) -> None:
    wrong: dict[tuple[int, int], list[tuple[int, int]]] = {}
    for stretch in [stint.sealed] if stint.sealed else stint.stretches:
        for entry, bag in pulls(stretch.steps()):
            if bag != (skill, fire):
                wrong.setdefault(bag, []).append((entry.number, entry.seq))
    for bag, made in wrong.items():
        number, seq = made[0]
        why = (
            f"{counted(len(made), 'pull', 'pulls')}, from #{number}, had {bag[0]} Skill and"
            f" {bag[1]} Fire, counted as in Homid. The list has {skill} and {fire}."
        )
        stint.note("bag-differs", why, seq)

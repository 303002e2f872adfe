"""The parts of a character that a line of ratings leaves out, in words."""

from beadbag.rules.traits import label
from beadbag_character.whole import RENOWN, Whole


def has_renown(whole: Whole) -> bool:
    return any(whole.renown.values()) or any(whole.temporary.values())


def standing_in_words(whole: Whole) -> dict[str, str]:
    """By heading, for those that the character has."""
    sheet = whole.character
    renown = [
        f"{label(kind)} {whole.renown[kind]}"
        + f" (+{whole.temporary[kind]} temporary)" * bool(whole.temporary[kind])
        for kind in (RENOWN if has_renown(whole) else ())
    ]
    specialties = zip(sheet.specialties[::2], sheet.specialties[1::2], strict=True)
    words = {
        "Tribe": whole.tribe,
        "Totem": whole.totem,
        "Backgrounds": ", ".join(f"{label(n)} {sheet.rating(n)}" for n in sheet.backgrounds()),
        "Specialties": ", ".join(f"{label(trait)} ({name})" for trait, name in specialties),
        "Rank": str(sheet.rating("rank")) if renown else "",
        "Renown": ", ".join(renown),
        "Experience": str(whole.experience or ""),
    }
    return {heading: text for heading, text in words.items() if text}

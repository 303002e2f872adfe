"""All that the page asks of the firmware. Requests and answers are JSON, but for the memory."""

import json

from beadbag_phone import games
from beadbag_phone.playing import Playing
from beadbag_phone.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_playing = Playing()
PLAY: "dict[str, Callable[..., object]]" = {
    "start": _playing.start,
    "step": _playing.step,
    "save_failed": _playing.save_failed,
    "log": games.log,
    "game_file": games.game_file,
    "bring_back": games.bring_back,
    "take_night": games.take_night,
}


def _sheet_jobs() -> "dict[str, Callable[..., object]]":
    """These bring in the validator, which a start need not wait for."""
    from beadbag_phone import drafts, form, links

    return {
        "form": form.sections,
        "draft": drafts.draft,
        "check": drafts.check,
        "read_link": links.read_link,
        "same_sheet": links.same_sheet,
    }


def memory() -> str:
    """Of the game on the screen. As JSON it would take five times as long as the draw."""
    return _playing.memory()


def answer(request: str) -> str:
    """The request is a list: the job's name, then its details."""
    name, *details = json.loads(request)
    job = PLAY.get(name) or _sheet_jobs()[name]
    try:
        return json.dumps({"result": job(*details)})
    except Trouble as trouble:
        return json.dumps({"trouble": {"title": trouble.title, "text": trouble.text}})

"""All that the page asks of the firmware, as JSON. page.d.ts lists the jobs."""

import json

from beadbag.play.state import Refusal
from beadbag_phone.games import keepers
from beadbag_phone.trouble import Trouble


def answer(request: str) -> str:
    """The request is a list: "module.function", the id of an open game or null, and the details.

    A module is imported by its first job, so a start does not wait for the validator.
    """
    job, game_id, *details = json.loads(request)
    module, name = job.split(".")
    function = getattr(__import__("beadbag_phone." + module, None, None, [name]), name)
    try:
        return json.dumps({"result": function(*([keepers[game_id]] if game_id else []) + details)})
    except Refusal as refusal:
        return json.dumps({"trouble": {"title": "Not now", "text": refusal.why}})
    except Trouble as trouble:
        return json.dumps({"trouble": {"title": trouble.title, "text": trouble.text}})

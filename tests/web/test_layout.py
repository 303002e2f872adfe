"""Whatever `play` allows is somewhere on the page, and all that the page offers can be made."""

import json
import random

import pytest

from beadbag.play.moves import every
from beadbag_tools.sheets import example
from web.cast import BODIL, RUNA

THUG = {"name": "Thug", "health": [0, 1]}


def on_the_page(keeper):
    """The offers that a finger can reach, by the same panels that the page opens."""
    from beadbag_phone import layout, status, tray

    now = status.status(keeper)
    panels = ["wounds", "game", "corrections", *[point["code"] for point in now["points"]]]
    panels += [name for name in ("form", "effects", "frenzy", "moon") if now[name]]
    sections = layout.sheet(keeper) + [s for name in panels for s in layout.panel(keeper, name)]
    offers = [offer for section in sections for offer in section.get("offers", ())]
    pools = {"pool"} if any(section["kind"] == "attributes" for section in sections) else set()
    another = {"key": "number", "answers": [3], "options": []}  # so that none is left in the tray
    return offers + tray.tray(keeper, another)["next"], pools


def any_answer(chance, ask):
    if "span" in ask:
        return chance.randint(ask["span"][0], min(ask["span"][1], ask["span"][0] + 4))
    return chance.choice([value for value, _ in ask.get("choices", [(False, ""), (True, "")])])


@pytest.mark.parametrize("sheet", [RUNA, BODIL, example("tabletop"), THUG], ids=lambda s: s["name"])
def test_a_walk_through_the_offers(phones_python, monkeypatch, sheet):
    from beadbag_phone import acting, browser, layout, npcs, results, sheets, tray
    from beadbag_phone.journal import PhoneKeeper

    chance = random.Random(7)
    monkeypatch.setattr(browser, "random", chance.randbytes)
    keeper = PhoneKeeper(None)
    sheets.take_sheet(keeper, npcs.sheet_for(sheet) if sheet is THUG else sheet)
    for _ in range(70):
        offers, pools = on_the_page(keeper)
        legal = [move for g in every.GROUPS for move in every.moves(keeper.sheet, keeper.state, g)]
        keys, labels = ({offer[part] for offer in offers} for part in ("key", "label"))
        # A weapon of the sheet's own stands once, among the attacks.
        legal = [move for move in legal if not (move.code == "own" and move.label in labels)]
        assert {move.key() for move in legal} - keys - pools == set()

        offer = chance.choice([offer for offer in offers if not offer["refused"]])
        answers = [any_answer(chance, ask) for ask in offer["asks"]]
        if not offer["draws"]:
            acting.do(keeper, offer["key"], answers, None)
            continue
        pick = {"key": offer["key"], "answers": answers, "options": []}
        for option in chance.sample(
            found := tray.tray(keeper, pick)["armed"].get("options", []), min(2, len(found))
        ):
            pick["options"].append((option["code"], any_answer(chance, option)))
        armed, before = tray.tray(keeper, pick)["armed"], keeper.last.seq
        if "refusal" not in armed:
            acting.draw(keeper, armed["pick"])
            assert keeper.last.seq == before + 1
        json.dumps([results.result(keeper, False), layout.row(keeper)])
    assert len(results.history(keeper, keeper.journal.records)) == keeper.last.seq > 30

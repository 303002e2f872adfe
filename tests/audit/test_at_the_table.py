"""The rules of the table are within the rules: the log shows them, and the audit finds nothing."""

from audit.logs import Audit, objects, saved
from beadbag.keeper import sealing
from beadbag.keeper.intake import storable
from beadbag.play.moves.every import find
from beadbag.play.options import with_option
from rolling.test_at_the_table import TARN
from store.rig import CODE, in_play


def test_an_evening_of_them_has_no_star_and_no_finding(tmp_path):
    rig = in_play("fram", 0, storable(TARN | {"game": "dice"}))
    keeper = rig.keeper
    sealing.seal(keeper, CODE)

    def make(key, *answers, **changes):
        sheet, state = keeper.sheet, keeper.state
        move = find(sheet, state, key)
        if not move.draws:
            return keeper.do(move.action, *move.details, *answers)
        test = move.test(sheet, state, *answers)
        for code, value in changes.items():
            test = with_option(sheet, state, test, code, value)
        return keeper.draw(test)

    make("own:0")
    make("own:2", trait="wits")
    make("next-turn")
    make("shift:lupus")
    make("named:Perception")
    make("initiative")
    make("gain-rage:Combat begins")
    make("own:1")
    make("attack:2", split=3, specialty=True)
    make("dodge")
    make("hit", 2, "lethal")

    log = saved(rig, tmp_path / "tarn.jsonl")
    tests = [line for line in objects(log.read_text()) if "pool" in line]
    assert [
        (line["text"], line["pool"], line.get("difficulty"), line.get("split")) for line in tests
    ] == [
        ("Whistle", 4, 7, None),
        ("Mindspeak", 3, 6, None),
        ("Perception", 5, 4, None),
        ("Initiative", 1, None, None),
        ("Claw", 3, 5, 3),
        ("Dodge", 3, 5, 3),
    ]
    assert [line["adjustments"] for line in tests] == [[]] * 6
    assert Audit(log).findings == []

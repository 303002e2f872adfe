"""Buys all that a character can, and prints each step. Runs on MicroPython and CPython alike."""

import sys

sys.path[:0] = sys.argv[1:]

from beadbag_character import advancing, renown  # noqa: E402
from beadbag_character.edits import edited  # noqa: E402
from beadbag_character.whole import check_whole  # noqa: E402

table = {"name": "Brand", "will": 4, "rage": 5, "auspice": "ragabash", "attributes": {"wits": 2}}
table["tests"] = [{"name": "Red Howl", "cost": "1 rage", "level": 1}]
whole = check_whole(edited(table, advancing.award(check_whole(table), 60, glory=11, wisdom=3)))
print(" ".join(renown.rank_in_words(whole)))
for trait in ["a Hobby"] + advancing.raisable(whole):  # noqa: RUF005
    if trait == "a Hobby":
        step = advancing.learning(whole, "hobby", "Kites").but(cost=9)
    else:
        step = advancing.raise_of(whole, trait)
    try:
        whole = check_whole(edited(whole.table, advancing.buy(whole, step)))
        print(step.name, step.old, step.new, step.cost, whole.experience)
    except advancing.Refused as refused:
        print(refused.why)

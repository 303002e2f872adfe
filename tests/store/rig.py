"""The keeper over the two chips, with no simulator around it."""

import random
from contextlib import suppress

from beadbag.keeper import Keeper, sealing
from beadbag.keeper.intake import storable
from beadbag.play.draw import make
from beadbag.rules.named import by_number
from beadbag.store import record
from beadbag.store.journal import HEADER_SIZE, MAGIC, VERSION
from beadbag_sim.chips import BLOCK, HISTORY_BYTES, SECTOR, Fram, History, Nvm, PowerCut
from characters import YLVA

MEMORIES = ("fram", "nvm")
SHEET = storable(YLVA)
PULL, ROLL = by_number("beads", 3), by_number("dice", 5)
CODE, WRONG_CODE = ["up", "down", "pull"] * 2, ["up"] * 6


class Wired:
    """A chip as the keeper sees it. It notes what is read and written."""

    def __init__(self, chip, plugged=True):
        self.chip, self.size, self.plugged = chip, chip.size, plugged
        self.bytes_read, self.writes = 0, []

    def fitted(self):
        return self.plugged

    def read(self, start, count):
        self._reach()
        self.bytes_read += count
        return self.chip.read(start, count)

    def write(self, start, data):
        self._reach()
        self.writes.append((start, bytes(data)))
        self.chip.write(start, data)

    def _reach(self):
        if not self.plugged:
            raise OSError("no answer")


class KeeperOfBothGames(Keeper):
    """It draws a plain number in either game, so that one history can hold pulls and rolls."""

    def draw(self, test):
        if test.traits or test.kind != "plain":
            return super().draw(test)

        def in_its_own_game(sheet, state):
            game, state.game = state.game, test.game or state.game
            entry = make(sheet, state, test, self.source)
            state.game = game
            return entry

        self.prove_source()
        return self.do(in_its_own_game)


class HistoryFile:
    """The history file as the keeper sees it. It begins in the middle of a sector."""

    def __init__(self, image=None):
        self.chip = History(image)
        self.read = self.chip.read_file

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def sectors(self):
        return range(-self.chip.blocks[0] * BLOCK % SECTOR, HISTORY_BYTES - SECTOR, SECTOR)

    def owns(self, start):
        return True

    def rewrite(self, start, blocks):
        for number, block in enumerate(blocks, start // BLOCK):
            self.chip.write_block(number, block)
        self.chip.flush()


class Rig:
    def __init__(self, memory, images=(None, None), seed=1, file=None):
        """Without `file`, the history file is missing."""
        self.kind, self.file = memory, file
        self.fram, self.nvm = Wired(Fram(images[0]), memory == "fram"), Wired(Nvm(images[1]))
        self.memory = getattr(self, memory)
        self.source, self.ms = random.Random(seed).randbytes, 0
        self.switch_on()

    def switch_on(self):
        self.keeper = KeeperOfBothGames(
            self.fram, self.nvm, self.source, lambda: self.ms, self._open_history
        )
        return self.keeper

    def _open_history(self):
        if not self.file:
            raise OSError("no such file")
        return self.file

    def start(self):
        self.switch_on().open()
        return self.keeper

    def images(self):
        return bytes(self.fram.chip.data), bytes(self.nvm.chip.data)

    def twin(self):
        return Rig(self.kind, self.images(), file=self.file and HistoryFile(self.file.chip.data))

    def play(self, tests):
        """Pulls and rolls in turn, with an idle moment after each."""
        for turn in range(tests):
            self.keeper.draw(ROLL if turn % 2 else PULL)
            self.idle()
        return self

    def idle(self):
        while self.keeper.tidy(True):
            pass

    def cut(self, after, action):
        """Whether the power went before the action had ended."""
        self.memory.chip.cut_after(after)
        with suppress(PowerCut):
            action()
            self.memory.chip.cut_after(None)
            return False
        return True

    def history(self):
        journal = self.keeper.journal
        return [journal.record(seq) for seq in range(journal.oldest(), journal.seq + 1)]

    def game(self):
        """All that a player or a Storyteller could find out."""
        keeper = self.keeper
        return {
            "state": plain(keeper.state),
            "setup": keeper.journal.setup,
            "history": self.history(),
            "tally": keeper.journal.tally().encode(),
        }


def plain(value):
    """A value's fields, those left at their defaults included."""
    fields = vars(type(value)).items()
    names = [name for name, field in fields if name[0] != "_" and not callable(field)]
    return {name: getattr(value, name) for name in names}


def in_play(memory, tests=2, sheet=SHEET, seed=1, file=None):
    rig = Rig(memory, seed=seed, file=file)
    sealing.change_sheet(rig.start(), sheet, "Sheet")
    return rig.play(tests)


def newer(image):
    """The same memory, as the next version of the format would begin it."""
    header = record.summed(MAGIC + bytes([VERSION + 1]) + image[6:10], 0)
    return image[:1] + header + image[HEADER_SIZE:]

"""Flipped bits, other programs' bytes, newer formats and silent chips."""

import random

import pytest

from beadbag.keeper import sealing
from beadbag.play import actions
from beadbag.store import fram, record
from beadbag.store.journal import HEADER_SIZE, VERSION
from beadbag.store.memories import Silent
from beadbag.store.packing import Newer, Unreadable
from store.rig import CODE, MEMORIES, PULL, Rig, in_play, newer


def flipped(data, bit):
    data = bytearray(data)
    data[bit // 8] ^= 1 << bit % 8
    return bytes(data)


def with_image(rig, image):
    images = rig.images()
    return Rig(rig.kind, (image, images[1]) if rig.kind == "fram" else (images[0], image))


def written_to(rig):
    return bool(rig.fram.writes or rig.nvm.writes)


def eventful(memory):
    rig = in_play(memory)
    rig.keeper.do(actions.hit, 1)
    sealing.seal(rig.keeper, CODE)
    return rig.play(1)


def test_every_flipped_bit_of_every_record_is_noticed():
    rig = eventful("fram")
    salt = rig.keeper.journal.salt
    for data in rig.history():
        assert record.decode(data, salt).seq == record.seq_of(data)
        for bit in range(8 * record.SIZE):
            with pytest.raises(Unreadable):
                record.decode(flipped(data, bit), salt)


def test_a_record_does_not_pass_in_another_saved_game():
    rig = in_play("fram")
    with pytest.raises(Unreadable):
        record.decode(rig.history()[-1], rig.keeper.journal.salt ^ 1)


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_flipped_bit_anywhere_is_noticed_or_harmless(memory):
    rig = eventful(memory)
    game, image = rig.game(), bytes(rig.memory.chip.data)
    used = {
        start + offset
        for start, data in rig.memory.writes
        for offset in range(min(len(data), len(data.rstrip(b"\xff")) + 4))
    }
    next_cell = range(max(used), max(used) + record.SIZE + 2)
    noticed = harmless = 0
    for bit in (8 * place + n for place in used.union(next_cell) for n in range(8)):
        device = with_image(rig, flipped(image, bit))
        try:
            device.start()
        except Unreadable:
            assert not written_to(device)
            noticed += 1
            continue
        now = device.game()
        for seq, (was, read) in enumerate(zip(game["history"], now["history"], strict=True), 1):
            if read != was:  # an older entry, which is read only when somebody looks at it
                with pytest.raises(Unreadable):
                    device.keeper.entry(seq)
        assert now | {"history": game["history"]} == game, f"bit {bit}"
        harmless += 1
    assert noticed and harmless


def test_a_record_copied_to_another_place_is_noticed():
    rig = in_play("fram", 4)
    image = bytearray(rig.fram.chip.data)
    start = image.index(rig.history()[2])
    image[start : start + record.SIZE] = rig.history()[3]
    with pytest.raises(Unreadable):
        with_image(rig, image).start().entry(3)


def spoilt_header(image, blank):
    return bytes([blank]) * HEADER_SIZE + image[HEADER_SIZE:]


def spoilt_start(image, blank):
    return bytes([blank]) * 176 + image[176:]


def noise(image, _):
    return random.Random(2).randbytes(len(image))


def other_program(image, blank):
    return b"wifi=den;volume=3".ljust(len(image), bytes([blank]))


@pytest.mark.parametrize("memory", MEMORIES)
@pytest.mark.parametrize("spoil", [spoilt_header, spoilt_start, noise, other_program])
def test_damaged_memory_is_reported_and_left_untouched(memory, spoil):
    rig = eventful(memory)
    device = with_image(rig, spoil(bytes(rig.memory.chip.data), rig.memory.chip.blank))
    with pytest.raises(Unreadable):
        device.start()
    with pytest.raises(OSError, match="not open"):
        device.keeper.do(actions.shift, "homid")
    assert not written_to(device)


def test_no_damage_to_the_first_byte_passes_for_blank_memory():
    rig = eventful("fram")
    image = bytes(rig.fram.chip.data)
    for first in set(range(256)) - {image[0], fram.BEGINNING[0]}:
        with pytest.raises(Unreadable):
            with_image(rig, bytes([first]) + image[1:]).start()


@pytest.mark.parametrize("memory", MEMORIES)
def test_a_newer_format_is_reported_and_left_untouched(memory):
    rig = eventful(memory)
    device = with_image(rig, newer(bytes(rig.memory.chip.data)))
    with pytest.raises(Newer, match=f"version {VERSION + 1}"):
        device.start()
    assert not written_to(device)


def test_a_fram_that_has_gone_silent_is_missed():
    rig = eventful("fram")
    device = Rig("nvm", rig.images())
    with pytest.raises(Silent):
        device.start()
    assert not written_to(device)
    device.fram.plugged = True
    device.start()
    assert device.game() == rig.game()


def test_the_game_that_moved_out_of_nvm_does_not_come_back_when_the_fram_is_pulled():
    rig = Rig("fram", in_play("nvm").images())
    rig.start().draw(PULL)
    with pytest.raises(Silent):
        Rig("nvm", rig.images()).start()


@pytest.mark.parametrize("fill", [0x00, 0xFF])
def test_a_new_fram_starts_a_game_that_says_it_is_new(fill):
    keeper = Rig("fram", (bytes([fill]) * 32768, None)).start()
    assert (keeper.last.text, keeper.state.fresh) == ("No saved game", True)


def test_a_write_that_is_not_kept_gives_no_result():
    rig = in_play("fram")
    game = rig.game()
    rig.fram.chip.write_protected = True
    with pytest.raises(OSError, match="did not keep"):
        rig.keeper.draw(PULL)
    rig.fram.chip.write_protected = False
    with pytest.raises(OSError, match="not open"):
        rig.keeper.draw(PULL)
    rig.keeper.open()
    assert rig.game() == game

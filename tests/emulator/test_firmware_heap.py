"""The free heap can be had without a collection, which would land in the middle of a press."""

import pytest

from beadbag_emu import probe
from beadbag_tools.drive import lay_out
from buttons.sheets import BEADS
from emulator.twins import board_for

# As full as a Pico in play, where the last 39 KB may never have been added to the heap.
FILLED = """import gc
from beadbag.device.ram import claim_spare_ram
def room():
    gc.collect()
    start = most = gc.mem_alloc()
    while gc.mem_alloc() >= most:
        most = gc.mem_alloc()
        [bytearray(48) for _ in range(10)]
    return most - start
held = None
while gc.collect() or gc.mem_free() > 50_000:
    held = held, [bytearray(100) for _ in range(16)]
before = room()
remnant = claim_spare_ram()
print(before, room())
"""


@pytest.mark.emulator
def test_the_ram_that_counts_as_free_is_taken_into_the_heap(emulate):
    before, after = map(int, emulate("pass", "breadboard").python(FILLED).split())
    assert before < 15_000
    assert after > 40_000


@pytest.mark.emulator
def test_the_last_pool_for_names_is_made_at_the_start_and_has_room_for_500(tmp_path):
    lay_out(tmp_path, BEADS)
    probe.insert(tmp_path, probe.GAUGE)
    with board_for(tmp_path, "breadboard") as board:
        board.start()
        probe.wait_until_idle(board)
        # That pool has 1,280 places. With more to spare, play would have to find 8 KB for it.
        assert 500 <= probe.spare_names(board) < 1280

"""settings.toml fits the firmware to other wiring, and a wrong line names itself."""

from dataclasses import replace

import pytest

from beadbag_sim import BUILDS, Board, Hardware

HANDHELD, BREADBOARD = BUILDS["handheld"], BUILDS["breadboard"]
PINS = {"pull": "IO1", "up": "IO2", "menu": "IO3", "down": "IO6", "ring": "IO7"}
PINS |= {"sda": "IO8", "scl": "IO9"}
OTHER = Board("another_board", {f"IO{gpio}": gpio for gpio in range(10)}, oled=True)


def toml(prefix="", **settings):
    return "".join(f'BEADBAG_{prefix}{key.upper()} = "{to}"\n' for key, to in settings.items())


def after_a_pull(player):
    player.press("pull")
    return player.device.screen(), player.device.ring()


@pytest.mark.parametrize(
    ("settings", "hardware"),
    [
        (toml("PIN_", pull="d10", ring="D11"), HANDHELD.rewired(pull="D10", ring="D11")),
        (toml("PIN_", sda="GP2", scl="GP3"), BREADBOARD.rewired(sda="GP2", scl="GP3")),
        (toml("PIN_", ring_power="GP20"), BREADBOARD.rewired(ring_power="GP20")),
        (toml(ring_direction="Anticlockwise"), replace(HANDHELD, ring_clockwise=False)),
        ("BEADBAG_RING_TOP = 5 # by the wires\r\n", replace(HANDHELD, ring_top=5)),
        (toml(ring_order="RGB"), replace(HANDHELD, ring_order="RGB")),
        (toml(ring_order="GRBW"), replace(HANDHELD, ring_order="GRBW")),
        (toml(display="sh1106"), replace(HANDHELD, display="sh1106")),
        (toml("PIN_", **PINS), Hardware(OTHER, PINS)),
        (toml("PIN_", **PINS), Hardware(replace(OTHER, lacks=("alarm", "analogio")), PINS)),
    ],
)
def test_other_hardware_plays_as_the_handheld_does_but_only_with_its_settings(
    start, settings, hardware
):
    usual = after_a_pull(start())
    assert after_a_pull(start(settings, hardware)) == usual
    assert after_a_pull(start(None, hardware)) != usual


@pytest.mark.parametrize("size", [12, 16])
def test_a_smaller_ring_shows_the_whole_bag(start, size):
    device = start(f"BEADBAG_RING_SIZE = {size}", replace(HANDHELD, ring_size=size)).device
    assert sum(green > red for red, green, _ in device.ring()) == 5
    assert sum(red > green for red, green, _ in device.ring()) == 6


def test_the_picture_can_be_turned_over_and_is_in_place_on_an_sh1106(start):
    usual = start().device.picture()
    assert start(toml(display_rotation=180)).device.picture() == usual.rotate(180)
    other = start(toml(display="sh1106"), replace(HANDHELD, display="sh1106"))
    assert other.device.picture() == usual


def test_a_boards_own_display_is_used(start):
    player = start(
        toml("PIN_", **PINS), Hardware(replace(OTHER, display=(320, 240), oled=False), PINS)
    )
    assert after_a_pull(player) == after_a_pull(start())
    assert player.device.picture().getbbox()[2] > 256


@pytest.mark.parametrize(
    ("settings", "hardware"),
    [
        (None, replace(HANDHELD, display=None)),
        (None, replace(BREADBOARD, display=None, fram=False)),
        (toml(display="none"), HANDHELD),
    ],
)
def test_without_a_display_the_ring_is_enough(start, settings, hardware):
    player = start(settings, hardware)
    player.press("up")
    assert sum(red == green == blue > 0 for red, green, blue in player.device.ring()) == 4
    screen, ring = after_a_pull(player)
    assert not any(screen)
    assert sum(red != green for red, green, _ in ring) == 4


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        (toml(ring_size=13), "BEADBAG_RING_SIZE"),
        (toml(ring_top=24), "BEADBAG_RING_TOP"),
        (toml(ring_order="RGG"), "BEADBAG_RING_ORDER"),
        (toml(display="lcd"), "BEADBAG_DISPLAY"),
        (toml(ring_szie=16), "BEADBAG_RING_SZIE"),
        ("beadbag_ring_size = 16", "beadbag_ring_size"),
        ("[ring]\n" + toml(ring_size=16), "BEADBAG_RING_SIZE"),
        (toml(ring_top=0) + toml(ring_top=5), "BEADBAG_RING_TOP"),
        ("BEADBAG_RING_SIZE 16", "BEADBAG_RING_SIZE"),
        ("BEADBAG_RING_SIZE =", "BEADBAG_RING_SIZE"),
        (toml("PIN_", pull="GP99"), "BEADBAG_PIN_PULL"),
        (toml("PIN_", up="EXTERNAL_BUTTON"), "BEADBAG_PIN_UP"),
        (toml("PIN_", battery="D10"), "BEADBAG_PIN_BATTERY"),
    ],
)
def test_a_wrong_setting_names_itself_and_play_goes_on(start, settings, named):
    player = start(settings)
    assert named in player.device.read_console()
    player.expect(named)
    player.press("pull", 2)
    player.expect("#1")


@pytest.mark.parametrize("version", [(9, 1, 0), (10, 1, 4), (10, 2, 1)])
@pytest.mark.parametrize(
    "settings",
    [
        'BEADBAG_RING_TOP = 0\nBEADBAG_DISPLAY_ROTATION = 0\nBEADBAG_RING_ORDER = "rgb"',
        "BEADBAG_RING_ORDER = RGB # no quotes",
        "BEADBAG_RING_ORDER='RGB'\r\n",
        '\ufeffBEADBAG_RING_ORDER = "RGB"',
        "BEADBAG_RING_ORDER = \u201cRGB\u201d",
        '# BEADBAG_RING_SIZE = 12\nWIFI = "beadbag"\n\tBEADBAG_RING_ORDER\t=\t"RGB"',
    ],
)
def test_settings_are_read_alike_by_every_circuitpython(start, version, settings):
    board = replace(HANDHELD.board, circuitpython=version)
    player = start(settings, replace(HANDHELD, board=board, ring_order="RGB"))
    assert player.device.read_console() == ""
    assert sum(green > red for red, green, _ in player.device.ring()) == 5


def test_a_file_that_is_too_long_is_not_read_in_part(start):
    start("#" * 15_978 + "\nBEADBAG_RING_TOP = 12").expect("too long")


def test_pins_that_cannot_be_a_bus_are_named_on_the_console(start):
    assert "BEADBAG_PIN_SDA" in start(toml("PIN_", sda="D11")).device.read_console()


def test_an_unknown_board_asks_for_its_pins(start):
    assert "Set BEADBAG_PIN_PULL" in start(None, Hardware(OTHER, PINS)).device.read_console()


def test_with_no_buttons_to_page_by_every_fault_scrolls_past(start):
    device = start(None, Hardware(replace(OTHER, display=(128, 64)), PINS)).device
    screens = []
    for _ in range(400):
        screens.append(device.screen())
        device.wait(50)
    assert {screen[0] for screen in screens} == {"settings.toml"}
    seen = " ".join(line for screen in screens for line in screen)
    for part in ("PULL", "UP", "MENU", "DOWN", "RING"):
        assert f"BEADBAG_PIN_{part}" in seen
    assert "adafruit_display_text" in device.modules


def test_play_leaves_the_heap_of_the_text_library_free(start):
    player = start()
    player.press("pull")
    assert "adafruit_display_text" not in player.device.modules


def test_a_macropad_keeps_its_own_display_unless_another_answers(start):
    player = start(toml(display="sh1106"), BUILDS["macropad"])
    assert player.sees("Ylva")


def test_a_display_that_was_given_up_asks_for_a_restart(start):
    player = start(toml(display="none"), BUILDS["macropad"])
    player.device.write_file("settings.toml", b"")
    player.settle()
    assert "switch off and on" in player.device.read_console()
    assert player.device.crashes == []
    player.power_cycle()
    assert player.sees("Ylva")

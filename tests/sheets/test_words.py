import click
import pytest

from beadbag.rules.moon import PHASES
from beadbag_tools.errors import BadInput
from beadbag_tools.files import decode_text, read_bytes
from beadbag_tools.options import Choice
from beadbag_tools.words import did_you_mean, printable, tidy

TEXT = "Björn Månsson’s ••\nsecond line\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_however_it_was_saved(encoding, line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(encoding), "a") == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "mac-roman"])
def test_old_mac_text_reads(encoding):
    assert decode_text(TEXT.replace("\n", "\r").encode(encoding), "a") == TEXT


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Håkon", "Ægir", "Seán", "Þórður", "•••"]),
        ("mac-roman", ["Zoë", "Müller"]),
        ("cp1250", ["Łukasz Wilczyński", "Jiří Dvořák"]),
        ("cp1251", ["Серый Клык"]),
        ("cp1253", ["Νίκος Παπάς"]),
        ("cp1254", ["Ayşe Yıldız"]),
        ("cp1255", ["דוד כהן"]),
        ("cp1257", ["Jānis Bērziņš"]),
        ("cp932", ["さくら"]),
    ],
)
def test_one_name_is_often_enough_to_tell_the_code_page(encoding, names):
    for name in names:
        text = f"Name;Will;Rage\n{name};5;6\n"
        saved = text.replace("\n", "\r" if encoding == "mac-roman" else "\r\n")
        assert decode_text(saved.encode(encoding), "a") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\xff\xfea\0b", b"a\x81\n"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadInput, match="photo is not text"):
        decode_text(data, "photo")


def test_a_file_of_5_mb_is_the_largest(saved):
    assert len(read_bytes(saved("a", bytes(5 * 2**20)))) == 5 * 2**20
    with pytest.raises(BadInput, match="over 5 MB"):
        read_bytes(saved("a", bytes(5 * 2**20 + 1)))


def test_a_folder_or_a_missing_file_is_named(tmp_path):
    with pytest.raises(BadInput, match="is a folder"):
        read_bytes(tmp_path)
    with pytest.raises(BadInput, match=r"ylva\.toml: No such file"):
        read_bytes(tmp_path / "ylva.toml")
    (tmp_path / "ylva.toml.txt").touch()
    with pytest.raises(BadInput, match=r'Did you mean "ylva\.toml\.txt"'):
        read_bytes(tmp_path / "ylva.toml")


@pytest.mark.parametrize(
    ("word", "meant"),
    [("rgae", "rage"), ("GNOSSIS", "gnosis"), ("urge", "primal-urge"), ("primal", "primal-urge")],
)
def test_a_near_miss_gets_a_suggestion(word, meant):
    known = ["rage", "rank", "gnosis", "primal-urge"]
    assert did_you_mean(word, known) == f' Did you mean "{meant}"?'


def test_a_far_miss_gets_none():
    assert did_you_mean("banana", ["rage", "rank"]) == ""


def test_a_choice_is_taken_in_any_spelling():
    for typed in ("Waxing Crescent", "WAXING_CRESCENT", " waxing-crescent"):
        assert Choice(PHASES).convert(typed, None, None) == "waxing-crescent"
    with pytest.raises(click.BadParameter, match='Did you mean "full"'):
        Choice(PHASES).convert("ful", None, None)


def test_printable_text_cannot_steer_a_terminal():
    assert printable("Å\x1b[2J\nb\x9b\u202ec\ud800") == "Å?[2J b??c?"


def test_tidy_text_has_joined_accents_and_single_spaces():
    assert tidy(" Bjo\u0308rn\u00a0 the\u200b Old ") == "Björn the Old"


@pytest.mark.parametrize("mark", "\u202a\u202c\u202e\u2068\u200d\u200c\u2063\u061c")
def test_invisible_marks_are_no_part_of_a_name(mark):
    assert tidy(f"{mark}Si{mark}gne{mark}") == "Signe"


def test_a_joiner_that_shapes_a_word_stays():
    assert tidy("👩\u200d🦰 می\u200cرود") == "👩\u200d🦰 می\u200cرود"

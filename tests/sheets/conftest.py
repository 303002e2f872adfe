import pytest
from click.testing import CliRunner

from beadbag_tools.cli import beadbag
from beadbag_tools.errors import BadInput
from sheets.reading import read_all


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """Saves a file in the current folder, so that messages have its bare name."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return (tmp_path / name).relative_to(tmp_path)

    return save


@pytest.fixture
def refusal(saved):
    """What is said of a file that does not read."""

    def refuse(name, content):
        with pytest.raises(BadInput) as caught:
            read_all(saved(name, content))
        return caught.value.message

    return refuse


@pytest.fixture
def run(saved):
    def invoke(*words, typed=None):
        return CliRunner().invoke(beadbag, words, input=typed, catch_exceptions=False)

    return invoke

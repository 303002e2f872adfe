"""The examples in the manual are what the commands print."""

import re
import tomllib
from importlib import import_module
from pathlib import Path

from beadbag.sheet.check import check

DOCS = Path(__file__).parents[2] / "docs"


def test_the_commands_print_what_their_page_shows(shell):
    page = (DOCS / "table.md").read_text("utf-8")
    examples = re.findall(r"^\$ beadbag (.*)\n([^$`]*)", page, re.MULTILINE)
    assert examples
    for line, shown in examples:
        assert [row.rstrip() for row in shell.text(line).splitlines()] == shown.splitlines()


def test_the_switches_on_the_rules_page_can_go_on_a_sheet():
    (example,) = re.findall(r"```toml\n(.*?)```", (DOCS / "rules.md").read_text("utf-8"), re.DOTALL)
    switches = check({"name": "Runa", "will": 3, "rage": 3, **tomllib.loads(example)}).switches
    assert (switches.ones_cancel, switches.critical_at, switches.halt) == (True, 4, "one-turn")


def test_the_python_on_the_rules_page_runs_and_its_public_names_exist():
    page = (DOCS / "rules.md").read_text("utf-8").partition("## From Python")[2]
    exec(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0], {})
    rows = [re.findall(r"`(\w+)`", row) for row in page.splitlines() if row.startswith("| `")]
    assert rows
    for module, *names in rows:
        assert set(names) <= set(dir(import_module(f"beadbag.rules.{module}")))

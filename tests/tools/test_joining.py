"""Joined modules do what their source does."""

import ast
import builtins
import importlib
import shutil
import symtable
import sys
from dataclasses import replace
from functools import partial
from textwrap import dedent

import pytest

from beadbag.device.font import LETTERS
from beadbag.device.places import PLACES_FILE
from beadbag_sim import BUILDS, Simulator, interpreter
from beadbag_tools.bytecode import compiler
from beadbag_tools.bytecode.grouping import Shape
from beadbag_tools.bytecode.joining import join
from beadbag_tools.bytecode.modules import CannotJoin
from beadbag_tools.bytecode.mpy import names_of
from beadbag_tools.bytecode.name_order import commonest_first
from beadbag_tools.bytecode.shapes import FOR_BYTECODE, FOR_SOURCE
from beadbag_tools.drive import drive_files, lay_out
from buttons.sheets import LARGEST
from emulator import twins, walks

TOY = Shape(core=["toy.main"], public=["toy.main"])


def joined(shape=TOY, **modules):
    sources = {f"toy/{name}.py": dedent(source).encode() for name, source in modules.items()}
    return sources, join(sources | {"toy/__init__.py": b""}, shape)


@pytest.fixture
def run(tmp_path_factory, monkeypatch):
    """What toy.main.run() gives, and the toy's modules that were loaded before it was called."""

    def ran(sources):
        folder = tmp_path_factory.mktemp("toy")
        (folder / "toy").mkdir()
        for path, source in sources.items():
            (folder / path).write_bytes(source if isinstance(source, bytes) else source.encode())
        with monkeypatch.context() as patch:
            patch.syspath_prepend(folder)
            try:
                main = importlib.import_module("toy.main")
                loaded = {name for name in sys.modules if name.startswith("toy.")}
                return main.run(), loaded
            finally:
                for name in [name for name in sys.modules if name.split(".")[0] == "toy"]:
                    del sys.modules[name]

    return ran


A = "LOW, HIGH = -1, 2 + 3\nTABLE = (LOW, HIGH)\ndef f(): return 'a'\ndef len(x): return 'own'"
B = "from toy.a import HIGH\nWIDE = HIGH * 2\ndef f(): return 'b'"
CASES = {
    "two of one name": "from toy import a, b\ndef run(): return a.f(), b.f()",
    "hidden by a local": "from toy import a\ndef run(f=1): return f, a.f(), [a.f() for f in 'x']",
    "a local for a module": "from toy import a\ndef run(): return [a.upper() for a in a.f()]",
    "a built-in": "from toy import a\ndef run(): return len('xy'), a.len('xy')",
    "another name": "from toy.a import f as g\ndef f(): return 1\ndef run(): return f(), g()",
    "constants": "from toy.b import WIDE, HIGH\nfrom toy.a import LOW, TABLE\n"
    "def run(): return LOW ** 2, HIGH * 2, 20 - WIDE, TABLE, LOW.real",
    "bound twice": "N = 1\nM = (N,)\nN = 2\ndef run(): return M, N",
    "a swap": "A, B = 1, 2\nA, B = B, A\ndef run(): return A, B",
    "a field of one name": "from toy.a import HIGH\nclass C:\n    HIGH = HIGH + 1\n    LOW = HIGH\n"
    "    def m(self, x=HIGH): return HIGH, x\ndef run(): return C.HIGH, C.LOW, C().m()",
    "late": "def run():\n    from toy import a, b\n    from toy.a import LOW, f as g\n"
    "    return (lambda: a.f())(), b.f(), b.WIDE, g(), LOW",
    "foreign": "import json\nfrom os import sep as f\nfrom toy import a\n"
    "def run(): return json.dumps(1), f, a.f()",
    "optional": "from toy import a\ntry:\n    import missing as f\nexcept ImportError:\n"
    "    f = None\ndef run(): return f, a.f()",
    "f-strings": "from toy.a import HIGH, f\n"
    "def run(): return f'{{{f()!r:>{HIGH}}}} {HIGH:02} {dict(k=1)[\"k\"]}', f'{{'",
    "for the checker": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from toy.b import f\n"
    "def run(x: 'f' = 1) -> int:\n    '''Words.'''\n    y: int = x\n    return y",
    "code at the top": "SEEN = []\nfor n in (1, 2):\n    SEEN.append(n)\ndef run(): return SEEN",
    "keywords": "def f(one, two=2, *more, last): return one, two, more, last\n"
    "def run(): return f(1, last=4), f(1, 5, 6, last=0), f(two=3, one=0, last=1)",
    "keywords from a dict": "def f(one): return one\ndef run(): return f(**{'one': 1})",
    "inner functions": "def run(x=1):\n    def add(y, x=x): return x + y + z\n    z = 2\n"
    "    return add(3), [(lambda x: x + z)(y) for y in (x, z)]",
    "a local like a built-in": "def run(): return (lambda max: max)(1), max(2, 3)",
    "nonlocal": "def run():\n    n = 0\n    def up():\n        nonlocal n\n        n += 1\n"
    "    up()\n    return n",
    "a caught error": "def run():\n    try: raise KeyError(1)\n"
    "    except KeyError as error: return error.args",
    "private members": "def _m(): return 0\nclass C:\n    _x = 1\n    _y = _x + 1\n    _z = 3\n"
    "    def _m(self, _x=_x): return self._y, _x, _m(), getattr(self, '_z'), self._z\n"
    "def run(): return C()._m(), C._x",
    "a class's name": "class Stuck(Exception): pass\ndef run(): return type(Stuck()).__name__",
    "split words": "WORDS = tuple('a b'\n' c'.split())\ndef run(): return WORDS",
    "a decorator": "from toy import a\ndef twice(f): return lambda: f() * 2\n"
    "@twice\ndef f():\n    x = a.f()\n    return x\ndef run(): return f()",
}


@pytest.mark.parametrize("case", CASES)
def test_names_keep_their_meaning(run, case):
    sources, together = joined(main=CASES[case], a=A, b=B)
    assert run(together.sources)[0] == run(sources)[0]


def test_only_what_is_wanted_is_loaded(run):
    _, together = joined(
        main="from toy.tools import used\ndef run():\n    from toy.late import go\n"
        "    return (used(),) + go()",
        tools="def used(): return 'used'\ndef unused(): return 'unused'\n"
        "def seldom(): return 'seldom'",
        late="from toy.tools import seldom\nfrom toy.part import f\ndef go(): return seldom(), f()",
        part="def f(): return 'part'",
    )
    assert run(together.sources) == (("used", "seldom", "part"), {"toy.main", "toy.late_names"})
    assert {*together.sources} == {
        f"toy/{name}.py" for name in ("__init__", "all_names", "late_names", "late", "main")
    }
    assert "unused" not in "".join(together.sources.values())
    assert "seldom" not in together.sources["toy/main.py"]


def test_a_screen_loads_another_files_function_only_to_call_it(run):
    _, together = joined(
        replace(TOY, screens=("toy.screen",)),
        main="def run():\n    from toy.screen import go\n    return go()",
        screen="import sys\nfrom toy.far import f\ndef go():\n    later = f\n"
        "    return 'toy.far' in sys.modules, later(1, b=2), 'toy.far' in sys.modules",
        far="def f(a, b): return a, b",
    )
    assert run(together.sources)[0] == (False, (1, 2), True)


def test_a_screens_seldom_function_loads_the_rest_of_its_module_only_to_call_it(run):
    screen = """
        import sys
        def usual(): return 'usual'
        @seldom
        def rare(): return 'toy.screen' in sys.modules, usual(), 'toy.screen' in sys.modules
    """
    _, together = joined(
        replace(TOY, screens=("toy.screen",)),
        main="def other():\n    from toy.screen import usual\n    return usual\n"
        "def run():\n    from toy.screen import rare\n    return rare()",
        screen=screen,
    )
    assert run(together.sources)[0] == (False, "usual", True)


def test_a_method_that_is_seldom_run_is_kept_out_of_the_core(run):
    main = """
        def _helper(): return 'rare'
        class C:
            _n = 1
            @seldom
            def rare(self, more): return _helper(), self._n + more
        def run(): return C().rare(2)
    """
    _, together = joined(main=main)
    assert run(together.sources) == (("rare", 3), {"toy.main", "toy.late_names"})
    assert "'rare'" not in together.sources["toy/main.py"]


def test_a_file_that_fails_as_it_loads_is_not_taken_for_loaded(run):
    _, together = joined(
        main="def once():\n    try:\n        from toy.late import f\n    except KeyError:\n"
        "        return 'failed'\ndef run(): return once(), once()",
        late="def f(): pass\n{}[0]",
    )
    assert run(together.sources)[0] == ("failed", "failed")


@pytest.mark.parametrize(("failures", "outcome"), [(3, "loaded"), (4, "no room")])
def test_a_file_that_finds_no_hole_is_tried_again_for_each_spare_block(run, failures, outcome):
    _, together = joined(
        main=f"FAILURES = [1] * {failures}\ndef run():\n    try:\n        from toy.late import f\n"
        "    except MemoryError:\n        return 'no room'\n    return f()",
        late="from toy.main import FAILURES\nif FAILURES and FAILURES.pop():\n"
        "    raise MemoryError\ndef f(): return 'loaded'",
    )
    assert run(together.sources)[0] == outcome


@pytest.mark.parametrize(
    "main",
    [
        "from toy.a import *",
        "class C:\n    N = 1\n    @seldom\n    def f(self, n=N): pass",
        "from toy import a\ndef run(): return a",
        "from toy import a\ndef run(): a.LOW = 1",
        "def run(): return __import__('toy.a')",
        "import toy.a\ndef run(): return toy.a.f()",
        "N = 1\ndef run():\n    global N",
        "from toy.a import f\nf = 1",
        "try:\n    from toy.a import f\nexcept ImportError:\n    pass",
    ],
)
def test_what_would_change_its_meaning_is_refused(main):
    with pytest.raises(CannotJoin, match=r"toy/main\.py, line \d"):
        joined(main=main, a=A)


@pytest.fixture(scope="module", params=[FOR_BYTECODE, FOR_SOURCE], ids=["bytecode", "source"])
def firmware(request):
    modules, together = compiler.joined_library(drive_files(None), request.param)
    return modules, together.places, together.program.encode()


def test_the_joined_firmware_lacks_no_name(firmware):
    modules, _, program = firmware
    assert program == drive_files(None)["code.py"]
    tables = {
        path.removeprefix("lib/").removesuffix(".py").replace("/", "."): (
            symtable.symtable(source.decode(), path, "exec"),
            ast.parse(source),
        )
        for path, source in modules.items()
        if path.startswith(compiler.PACKAGE) and not path.endswith("_names.py")
    }
    bound = {
        name: {each.get_name() for each in table.get_symbols() if each.is_local()}
        for name, (table, _) in tables.items()
    }

    def wanted(table):
        yield from (each.get_name() for each in table.get_symbols() if each.is_global())
        for child in table.get_children():
            yield from wanted(child)

    for name, (table, tree) in tables.items():
        assert (
            set(wanted(table)) - bound[name] - {*dir(builtins), "__class__", "__file__"} == set()
        ), name
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("beadbag."):
                assert {alias.name for alias in node.names} <= bound[node.module]
            match node:
                case ast.Attribute(ast.Call(ast.Name("load_file"), [ast.Constant(module)]), member):
                    assert member in bound[module]


def test_no_two_joined_files_differ_only_in_case(firmware):
    assert len({path.lower() for path in firmware[0]}) == len(firmware[0])


def test_the_commonest_names_come_first_and_no_line_moves():
    rare = ", ".join(f"x.rare_{number}" for number in range(200))
    common = ", ".join(["x.a_long_common_name", "'short'"] * 100)
    source = f"import os\ndef f(x): return {rare}\ndef g(x): return {common}\n"
    ordered, found = commonest_first(source), compiler.find_compiler()
    before, after = (compiler.compile_module("toy", s.encode(), found) for s in (source, ordered))
    assert names_of(before).index("short") > 128
    assert names_of(after)[1:3] == ["a_long_common_name", "short"]
    exec(ordered, made := {"__name__": "toy"})
    assert made["g"].__code__.co_firstlineno == 3


def test_every_joined_function_leads_back_to_its_own_line(firmware):
    modules, places, _ = firmware
    sources, checked = drive_files(None), 0
    runs = [line.split() for line in places.splitlines()]
    for name in {run[0] for run in runs}:
        for node in ast.walk(ast.parse(modules[f"lib/{name.replace('.', '/')}.py"])):
            if isinstance(node, ast.Return | ast.Raise):
                _, offset, path = [r for r in runs if r[0] == name and int(r[1]) < node.lineno][-1]
                line = sources[f"lib/{path}"].splitlines()[node.lineno - int(offset) - 1]
                assert line.split()[0].decode() == type(node).__name__.lower(), (path, line)
                checked += 1
    assert checked > 300


def test_a_crash_in_the_joined_firmware_names_its_own_file_and_line(firmware, tmp_path):
    modules, places, _ = firmware
    lay_out_joined(tmp_path, LARGEST, modules | {PLACES_FILE: places.encode()})
    program = """
        from beadbag.device.board import Board
        try:
            Board.show_ring(None, [], 1)
        except AttributeError as error:
            print(Board.traceback(None, error))
    """
    (tmp_path / "code.py").write_text(dedent(program))
    file = "lib/beadbag/device/board.py"
    line = drive_files(None)[file].split(b"self._ring.show(")[0].count(b"\n") + 1
    with Simulator(tmp_path, BUILDS["handheld"], seed=1) as device:
        assert f'File "/{file}", line {line}\n' in device.read_console()


def test_a_sheet_is_taken_in_without_loading_the_screens(firmware, tmp_path, monkeypatch):
    """The heap has no room for both."""
    lay_out_joined(tmp_path, LARGEST, firmware[0])
    (tmp_path / "code.py").write_text("from beadbag.app.usb import Usb\nUsb().take_in()")
    loaded, execute = set(), interpreter.Interpreter._execute

    def noted(self, name, *details, **contents):
        loaded.add(name)
        return execute(self, name, *details, **contents)

    monkeypatch.setattr(interpreter.Interpreter, "_execute", noted)
    with Simulator(tmp_path, BUILDS["handheld"], seed=1) as device:
        assert device.crashes == []
    runs = [line.split() for line in firmware[1].splitlines()]
    sources = {source for name, _, source in runs if name in loaded}
    assert "beadbag/sheet/check.py" in sources
    assert [source for source in sources if source.startswith("beadbag/ui/")] == []


def lay_out_joined(folder, sheet, modules):
    lay_out(folder, sheet)
    shutil.rmtree(folder / "lib/beadbag")
    for name, source in modules.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source)


@pytest.mark.parametrize("firmware", [FOR_BYTECODE], indirect=True, ids=["bytecode"])
@pytest.mark.parametrize("walk", walks.WALKS)
def test_the_joined_firmware_plays_the_same_game(firmware, tmp_path, monkeypatch, walk):
    """The simulator runs the joined files themselves here, as no installed drive makes it do."""

    def steps(drive):
        rehearsal = twins.Rehearsal(drive, "handheld", walks.WALKS[walk], walk is not walks.sleep)
        with rehearsal.device:
            walk(rehearsal)
        return rehearsal.steps

    expected = steps(tmp_path / "source")
    monkeypatch.setattr(twins, "lay_out", partial(lay_out_joined, modules=firmware[0]))
    monkeypatch.setattr(interpreter.Interpreter, "_letters", lambda _: LETTERS)
    assert steps(tmp_path / "joined") == expected

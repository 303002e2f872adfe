"""Writing each group of statements out as one module."""

import ast
import itertools
import string
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from beadbag_tools.bytecode.grouping import Group, Grouping, Shape
from beadbag_tools.bytecode.modules import Module, Package, Symbol, read_module, stripped
from beadbag_tools.bytecode.shortening import (
    kept_names,
    mentioning,
    names_in,
    rename,
    short_names,
    shorten_inner_names,
    texts_in,
)
from beadbag_tools.bytecode.statements import foreign_import

LINES_ROUNDED_TO = 100
ON_BOARD = Path(__file__).with_name("on_board.py")
QUICK_BUILT_INS = (
    "any", "bool", "bytes", "getattr", "int", "isinstance", "len", "max", "min", "range", "setattr",
    "str", "sum", "tuple", "type", "zip",
)  # fmt: skip
HELPERS = ("load_file", "finish_file")  # of on_board.py


class Joined(NamedTuple):
    sources: dict[str, str]  # by path
    staying: list[str]  # the paths of those that stay loaded
    places: str  # where each run of their lines came from
    program: str  # the program that was given, with its imports turned to the joined modules


def _variants(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in itertools.count(2))


def _choose_names(groups: list[Group], asked: set[Symbol]) -> dict[Symbol, str]:
    """One name for each top-level thing, which no other has in any file that mentions it."""
    statements = [statement for each in groups for statement in each.statements]
    taken: dict[Group, set[str]] = defaultdict(set)
    files: dict[Symbol, set[Group]] = defaultdict(set)
    hidden: dict[Symbol, set[str]] = defaultdict(set)
    for each in groups:
        for statement in each.statements:
            taken[each] |= statement.built_ins
            for _, symbol, hiding in statement.mentions:
                files[symbol].add(each)
                hidden[symbol] |= hiding
    plain = {
        symbol
        for each in statements
        if isinstance(each.node, ast.FunctionDef | ast.Assign)
        for symbol in each.defines
    } - asked
    in_use = names_in(each.node for each in statements)
    pool = list(itertools.islice(short_names(string.ascii_uppercase, in_use), len(plain)))
    names = {}
    for symbol in sorted(files, key=lambda one: (one not in asked, one in plain, -len(files[one]))):
        own = symbol.name or symbol.module.rpartition(".")[2]
        unfit = hidden[symbol].union(*(taken[each] for each in files[symbol]))
        choices = pool if symbol in plain else _variants(own)
        names[symbol] = next(name for name in choices if name not in unfit)
        for each in files[symbol]:
            taken[each].add(names[symbol])
    return names


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """In the order in which they are written."""
    if isinstance(node, ast.stmt):
        yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child)


def _write(lines: list[str], node: ast.stmt, offset: int) -> None:
    """Each statement goes on its own line of the source, counted from the offset."""
    text = ast.unparse(node)
    pairs = zip(_statements(ast.parse(text)), _statements(node), strict=True)
    source_lines = {written.lineno: source.lineno for written, source in pairs}
    last = 0
    for number, line in enumerate(text.split("\n"), 1):
        wanted = source_lines.get(number)
        if wanted and wanted == last and not lines[-1].endswith(":"):
            lines[-1] += "; " + line.lstrip()  # one import that has become several
        elif line:
            if wanted and not (lines and lines[-1].lstrip().startswith("@")):
                lines += [""] * (offset + wanted - 1 - len(lines))
            lines.append(line)
        last = wanted or 0


class _Joiner:
    def __init__(self, package: Package, shape: Shape, asked: set[Symbol]) -> None:
        self._shape, self._grouping = shape, Grouping(package, shape, asked)
        self.top, groups = shape.core[0].partition(".")[0], self._grouping.groups
        self._names = _choose_names(groups, asked)
        shorten_inner_names(self._grouping.statements)
        self._homes = {
            symbol: each
            for each in groups
            for statement in each.statements
            for symbol in statement.defines
        }
        # The others lie side by side, because each folder on the way is one more import.
        self.modules: dict[Group, str] = {}
        self.late_names, self.all_names = f"{self.top}.late_names", f"{self.top}.all_names"
        taken = {name.rpartition(".")[0] for name in shape.public}
        for each in groups:
            leaves = _variants(each.head.rpartition(".")[2])
            if shape.short_file_names:  # in small letters alone, as the drive ignores their case
                leaves = filter(str.islower, short_names(string.ascii_lowercase, ()))
            flat = (f"{self.top}.{leaf}" for leaf in leaves)
            choices = itertools.chain([each.head] if each.head in shape.public else [], flat)
            self.modules[each] = next(name for name in choices if name not in taken)
            taken.add(self.modules[each])

    def whereabouts(self, symbol: Symbol) -> Symbol:
        """Its joined module, and its name there."""
        home = self._homes.get(symbol)
        return Symbol(self.modules[home], self._names[symbol]) if home else symbol

    def _link(self, each: Group) -> list[str]:
        """Give every mention its name in this file. Returns the imports that those names need.

        Each name that a file imports costs the board time and heap. So a file outside the core
        reaches the core's names through their module, and a call that may wait loads its own file.
        """
        waits: dict[Symbol, bool] = {}
        for user in each.statements:
            for symbol in user.uses():
                waits[symbol] = waits.get(symbol, True) and self._grouping.may_wait(user, symbol)
        lines = [f"load_file({self.all_names!r})"] if each.head == self._shape.scatters else []
        if each.stays:  # the board finds a built-in only after a slow search of the file's names
            used = {name for user in each.statements for name in user.built_ins}
            lines += [f"{name} = {name}" for name in QUICK_BUILT_INS if name in used]
        wanted: dict[Group, list[str]] = {other: [] for other in each.preloads if other.statements}
        for user in each.statements:
            called = {node.func for node in ast.walk(user.node) if isinstance(node, ast.Call)}
            for node, symbol, _ in user.mentions:
                name, home = self._names[symbol], self._homes.get(symbol)
                if not home:
                    lines.append(ast.unparse(foreign_import(symbol, name)))
                elif home is each:
                    pass
                elif waits[symbol]:
                    loaded = f"load_file({self.modules[home]!r}).{name}"
                    if node in called:
                        name = loaded
                    else:
                        lines.append(f"{name} = lambda *a, **b: {loaded}(*a, **b)")
                elif home.stays and not each.stays:
                    core = f"core{list(self.modules).index(home)}_"
                    lines.append(f"{core} = load_file({self.modules[home]!r})")
                    name = f"{core}.{name}"
                else:
                    wanted.setdefault(home, []).append(name)
                rename(node, name)
        for other, members in wanted.items():
            if not (members and other.stays):
                lines.append(f"load_file({self.modules[other]!r})")
            if members:
                names = ", ".join(dict.fromkeys(members))
                lines.append(f"from {self.modules[other]} import {names}")
        return list(dict.fromkeys(lines))

    def write(self, each: Group) -> tuple[str, dict[Module, int]]:
        """Its source, and the line before the first line of each module in it."""
        # The imports are all on the first line, which no source file's lines are counted from.
        lines = ["; ".join(self._link(each))]
        offsets: dict[Module, int] = {}
        for statement in each.statements:
            for late, symbol in statement.late_imports:
                module, name = self.whereabouts(symbol)
                found = name if self._homes[symbol] is each else f"load_file({module!r}).{name}"
                if found in names_in(late.targets):  # a local of that name would hide it
                    found = f"load_file({module!r}).{name}"
                late.value = ast.parse(found, mode="eval").body
            next_round = len(lines) + -len(lines) % LINES_ROUNDED_TO
            _write(lines, statement.node, offsets.setdefault(statement.module, next_round))
        shape = self._shape
        if shape.compiled and each.head == shape.core[-1] and each.stays:
            lines.append(f"load_file({self.late_names!r})")
        if not (each.stays or self.modules[each] in shape.public):
            lines.append("finish_file(__name__)")
        text = "\n".join(lines) + "\n"
        helpers = ", ".join(name for name in HELPERS if f"{name}(" in text)
        return (f"from {self.top} import {helpers}; " if helpers else "") + text, offsets

    def names_files(self, sources: Mapping[Group, str]) -> dict[str, set[str]]:
        """Files that only give the board names, while its heap still has a large hole.

        It keeps names in pools that double in size, and in play there is no room to make the next.
        All of them come first if source is to be compiled, or before the module that scatters.
        Otherwise those of the screens follow the core, which is quicker.
        """
        screens = [each for each in self.modules if each.head.startswith(self._shape.screens)]
        used = {one for each in screens for user in each.statements for one in user.uses()}
        wanted = {*screens, *(self._homes[one] for one in used if one in self._homes)}
        late, core = set(), set()
        for each, source in sources.items():
            tree = ast.parse(source)
            if each.stays:
                core |= kept_names(tree) | texts_in(tree)
            elif each in wanted:
                late |= kept_names(tree)
        return {self.late_names: late - core, self.all_names: late | core}


def join(sources: Mapping[str, bytes], shape: Shape, program: str = "") -> Joined:
    """`sources` are one package's files, by their paths from the folder that holds it.

    `program` may import from any.
    """
    package = Package(sources)
    tree, reader = ast.parse(program), read_module("code.py", b"")
    imports = {
        node: {name: package.origin(symbol) for name, symbol in reader.imports(node)}
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.module in package.modules
    }
    asked = {symbol for symbols in imports.values() for symbol in symbols.values()}
    for module in map(package.modules.__getitem__, shape.public):
        public = [Symbol(module.name, name) for name in module.defined if name[0] != "_"]
        asked.update(symbol for symbol in public if not package.constant(symbol))
    joiner = _Joiner(package, shape, asked)

    joined, written, places, staying = {}, {}, [], []
    for each, name in joiner.modules.items():
        path = name.replace(".", "/") + ".py"
        written[each], offsets = joiner.write(each)
        joined[path] = written[each]
        places += [f"{name} {offset} {module.path}\n" for module, offset in offsets.items()]
        if each.stays:
            staying.append(path)
    first = "" if shape.compiled else f"load_file({joiner.all_names!r})\n"
    joined[f"{joiner.top}/__init__.py"] = stripped(ON_BOARD.read_bytes()) + first
    for name, names in joiner.names_files(written).items():
        ending = f"from {joiner.top} import Loaded; raise Loaded(None)\n"  # so that it is not kept
        joined[name.replace(".", "/") + ".py"] = mentioning(names) + ending
    lines = program.split("\n")
    for node, symbols in imports.items():
        if all(joiner.whereabouts(symbol) == symbol for symbol in symbols.values()):
            continue
        turned = [
            f"{name} = __import__({joiner.top!r}).load_file({module!r}).{member}"
            for name, (module, member) in zip(
                symbols, map(joiner.whereabouts, symbols.values()), strict=True
            )
        ]
        span = slice(node.lineno - 1, node.end_lineno)
        lines[span] = [" " * node.col_offset + "; ".join(turned)] + [""] * (len(lines[span]) - 1)
    return Joined(joined, staying, "".join(places), "\n".join(lines))

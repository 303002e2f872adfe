"""Which statements share a file.

Each file costs the board time and heap, so modules that are always wanted together are joined.
Little is loaded before it is needed: a screen's call to another file loads that file only then.
"""

import ast
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from beadbag_tools.bytecode.modules import Package, Symbol
from beadbag_tools.bytecode.statements import Statement, read_statements

# The board hashes a name to one byte, so a file with many more globals finds each one slowly.
MOST_DEFINITIONS = 110
WORTH_A_FILE = 200  # nodes of a syntax tree, which come to about 500 bytes of the heap
TUPLE_NODES = 6  # a tuple takes as much heap as so many more nodes would


@dataclass(frozen=True)
class Shape:
    """What the joiner has to be told about a package."""

    core: Sequence[str]  # the modules that stay loaded, in the order of loading
    public: Sequence[str]  # those that can still be imported by their own names
    compiled: bool = True  # whether the board is spared compiling it
    screens: tuple[str, ...] = ()  # how the names of the screens and their actions begin
    also_lazy: tuple[str, ...] = ()  # the same of others whose calls load code as late as theirs do
    scatters: str = ""  # a module that runs before the core is whole, and leaves no large hole
    # For a module of the core, others that are loaded with it and stay, though it imports none.
    at_hand: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Whether files are named a, b and so on. The board keeps each one's name three times over.
    short_file_names: bool = False


@dataclass(eq=False)
class Group:
    head: str  # the module that it is named after
    stays: bool
    statements: list[Statement] = field(default_factory=list)
    preloads: list["Group"] = field(default_factory=list)


def _imports(package: Package, name: str) -> list[str]:
    """The modules that it imports at its top for anything but a constant."""
    symbols = map(package.origin, package.modules[name].imported.values())
    return [symbol.module for symbol in symbols if not package.constant(symbol)]


def _in_order(needs: Mapping[str, list[str]], names: Iterable[str]) -> list[str]:
    """These modules and all that they need, each after those that it needs."""
    found: dict[str, None] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ImportError(f"These import each other: {', '.join(importers)}.")
        if name in needs and name not in found:
            for needed in needs[name]:
                add(needed, (*importers, name))
            found[name] = None

    for name in names:
        add(name, ())
    return list(found)


def _may_move(statement: Statement) -> bool:
    """A class or a variable stays with its module, which decides how long it lives."""
    if any(statement.module.defined.count(name) > 1 for _, name in statement.defines):
        return False
    if isinstance(statement.node, ast.Assign):
        return bool(statement.defines) and all(name.isupper() for _, name in statement.defines)
    return isinstance(statement.node, ast.FunctionDef)


def _in_use(statements: list[Statement], asked: set[Symbol]) -> list[Statement]:
    """Those that the asked names lead to, and any other code in the modules that hold them."""
    definers = defaultdict(list)
    for statement in statements:
        plain = isinstance(statement.node, ast.FunctionDef | ast.ClassDef | ast.Assign)
        for symbol in statement.defines + [Symbol(statement.module.name)] * (
            not (plain and statement.defines)
        ):
            definers[symbol].append(statement)
    used, waiting = set(), list(asked)
    while waiting:
        symbol = waiting.pop()
        for statement in definers.pop(symbol, ()):
            used.add(statement)
            waiting += [Symbol(symbol.module), *statement.uses()]
            waiting += [late for _, late in statement.late_imports]
    return [statement for statement in statements if statement in used]


def _size(statements: list[Statement]) -> int:
    return sum(statement.size for statement in statements)


def _worth_a_file(statements: list[Statement]) -> bool:
    nodes = [node for statement in statements for node in ast.walk(statement.node)]
    tuples = sum(isinstance(node, ast.Tuple) for node in nodes)
    return _size(statements) + tuples * TUPLE_NODES >= WORTH_A_FILE


def _reached(statements: list[Statement], roots: list[Statement]) -> set[Statement]:
    definers = defaultdict(list)
    for statement in statements:
        for symbol in statement.defines:
            definers[symbol].append(statement)
    found, waiting = set(roots), list(roots)
    while waiting:
        for symbol in waiting.pop().uses():
            new = definers.pop(symbol, [])
            found.update(new)
            waiting += new
    return found


class Grouping:
    """`asked` are the names that something outside the package imports."""

    def __init__(self, package: Package, shape: Shape, asked: set[Symbol]) -> None:
        self._shape, self._outside = shape, asked
        self._left_the_core: set[Symbol] = set()
        self._seldom = {
            Symbol(module.name, name)
            for module in package.modules.values()
            for name in module.seldom
        }
        imports = {name: _imports(package, name) for name in package.modules}
        every = [
            statement
            for name in _in_order(imports, [*shape.core, *package.modules])
            for statement in read_statements(package, package.modules[name])
        ]
        self.statements = _in_use(every, asked)
        self._functions = {
            symbol
            for each in self.statements
            if isinstance(each.node, ast.FunctionDef)
            for symbol in each.defines
        }
        self._staying = set(_in_order(imports, shape.core))
        self._needs = {name: imports[name] if name in self._staying else [] for name in imports}
        for each in self.statements:
            if each.module.name not in self._staying:
                needed = [one.module for one in each.uses() if not self.may_wait(each, one)]
                self._needs[each.module.name] += [
                    name for name in needed if name != each.module.name
                ]
        for name, others in shape.at_hand.items():
            self._needs[name] = [*imports[name], *others]
        self._staying = set(_in_order(self._needs, shape.core))
        self._asked = asked | {one for each in self.statements for _, one in each.late_imports}
        self._asked |= {
            one for each in self.statements for one in each.uses() if self.may_wait(each, one)
        }
        self._home: dict[Statement, Group] = {}
        groups = self._share_files()
        groups += self._set_the_seldom_apart()
        groups += self._take_from_the_core()
        self._move_to_their_users()
        for group in groups:
            group.statements = [one for one in self.statements if self._home[one] is group]
        self._left_the_core = {
            symbol
            for each in self.statements
            if not self._home[each].stays
            for symbol in each.defines
        }
        self.groups = [each for each in groups if each.statements]

    def may_wait(self, user: Statement, symbol: Symbol) -> bool:
        """Whether it is a function that need not be loaded until this user calls it."""
        is_elsewhere = symbol.module != user.module.name and symbol.module not in self._staying
        return symbol in self._seldom or (
            user.module.name.startswith(self._shape.screens + self._shape.also_lazy)
            and symbol in self._functions
            and (is_elsewhere or symbol in self._left_the_core)
        )

    def _share_files(self) -> list[Group]:
        """Modules that are wanted on just the same occasions share a file."""
        core, own = self._shape.core, defaultdict(list)
        for statement in self.statements:
            own[statement.module.name].append(statement)
        entries = [*core, *sorted({symbol.module for symbol in self._asked} - set(core))]
        occasions: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for entry in entries:
            for name in _in_order(self._needs, [entry]):
                if not set(occasions[name]) & set(core):
                    occasions[name] += (entry,)
        files: dict[tuple[str, ...], list[Group]] = defaultdict(list)
        order = _in_order(self._needs, [*entries, *own])
        for name in order:
            groups = files[occasions[name]]
            together = own[name] + (groups[-1].statements if groups else [])
            if not groups or len(together) > MOST_DEFINITIONS:
                groups.append(Group(name, name in self._staying, preloads=groups[-1:]))
            groups[-1].head = name
            groups[-1].statements += own[name]
            self._home |= dict.fromkeys(own[name], groups[-1])
        self.statements.sort(key=lambda statement: order.index(statement.module.name))
        return [each for groups in files.values() for each in groups]

    def _set_the_seldom_apart(self) -> list[Group]:
        """Those of each module share a file."""
        apart: dict[str, Group] = {}
        for each in self.statements:
            if self._seldom.intersection(each.defines):
                name = each.module.name
                self._home[each] = apart.setdefault(name, Group(f"{name}_seldom", stays=False))
        return list(apart.values())

    def _take_from_the_core(self) -> list[Group]:
        """What the core itself never uses goes to a file of its own, if there is enough of it."""
        core = [each for each in self.statements if self._home[each].stays]
        roots = [
            each
            for each in core
            if not _may_move(each)
            or each.module.name in self._shape.at_hand.get(self._shape.core[-1], ())
            or self._outside.intersection(each.defines)
        ]
        used, groups = _reached(core, roots), []
        # From the last module back, because what stays keeps all that it uses.
        for module in list(dict.fromkeys(each.module for each in core))[::-1]:
            spare = [each for each in core if each.module is module and each not in used]
            if _worth_a_file(spare):
                groups.append(Group(module.name, stays=False))
                self._home |= dict.fromkeys(spare, groups[-1])
            else:
                used |= _reached(core, spare)
        return groups

    def _move_to_their_users(self) -> None:
        """What only one other file uses goes to that file, and takes no room until it is loaded."""
        home, users = self._home, defaultdict(set)
        for statement in self.statements:
            for symbol in statement.uses():
                users[symbol].add(statement)
        movable = [
            each
            for each in self.statements[::-1]
            if _may_move(each) and self._asked.isdisjoint(each.defines)
        ]
        moved = True
        while moved:
            moved = False
            for statement in movable:
                homes = {home[user] for symbol in statement.defines for user in users[symbol]}
                old = home[statement]
                new = homes.pop() if len(homes) == 1 else old
                if new is not old:
                    home[statement], moved = new, True

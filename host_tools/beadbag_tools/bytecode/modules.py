"""Reading the firmware's modules, to learn what each top-level name means and what it uses."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.util import resolve_name
from typing import NamedTuple

# Longer texts keep their names, so that the board holds one copy of each.
LONGEST_INLINED_TEXT = 40
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class CannotJoin(Exception):
    """The source does something whose meaning would change in a joined file."""

    def __init__(self, module: "Module", node: ast.stmt | ast.expr, what: str) -> None:
        super().__init__(f"{module.path}, line {node.lineno}: {what} cannot be joined.")


class Symbol(NamedTuple):
    """A top-level name of a module, or with no name the module itself."""

    module: str
    name: str = ""


@dataclass(eq=False)
class Module:
    name: str
    path: str
    body: list[ast.stmt] = field(default_factory=list)  # without the imports
    imported: dict[str, Symbol] = field(default_factory=dict)
    defined: list[str] = field(default_factory=list)  # once for each time that it is bound
    values: dict[str, ast.expr] = field(default_factory=dict)  # of its plain assignments
    seldom: list[str] = field(default_factory=list)  # the functions that are marked so

    def imports(self, node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Symbol]]:
        """Each name that the statement binds, and what it is bound to."""
        package = self.name if self.path.endswith("__init__.py") else self.name.rpartition(".")[0]
        for alias in node.names:
            name = alias.asname or alias.name
            # `import beadbag.a.b` is only there to have that module loaded.
            if not name.isidentifier() and name.partition(".")[0] != self.name.partition(".")[0]:
                raise CannotJoin(self, node, f"`{ast.unparse(node)}`")
            if isinstance(node, ast.Import):
                yield name, Symbol(alias.name)
            else:
                origin = resolve_name("." * node.level + (node.module or ""), package)
                yield name, Symbol(origin, alias.name)


def bound_names(node: ast.AST) -> Iterator[str]:
    """The names that the node binds in the scope where it stands."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            yield name
            return
        case ast.Lambda():
            return
        case ast.comprehension():  # its own variables stay inside it, but those of := do not
            for part in (node.iter, *node.ifs):
                yield from bound_names(part)
            return
        case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
            yield name
        case ast.alias(name, asname):
            yield asname or name.partition(".")[0]
    for child in ast.iter_child_nodes(node):
        yield from bound_names(child)


class _Stripper(ast.NodeTransformer):
    """Takes out what the board never runs: annotations, docstrings and `if TYPE_CHECKING`."""

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        if isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING":
            node.body = []
            self.generic_visit(node)
            return node.orelse or ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Constant):
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = ast.Assign([node.target], self.visit(node.value)) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """A method that only raises NotImplementedError is there to be read, and takes heap."""
        self.generic_visit(node)
        for at, member in enumerate(node.body):
            match member:
                case ast.FunctionDef(body=[ast.Raise(ast.Name("NotImplementedError"))]):
                    node.body[at] = ast.copy_location(ast.Pass(), member)
                case ast.FunctionDef(body=[ast.Pass(), ast.Raise(ast.Name("NotImplementedError"))]):
                    node.body[at] = ast.copy_location(ast.Pass(), member)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """`tuple("a b".split())` is written out, or the board would keep the text as well."""
        match node:
            case ast.Call(
                ast.Name("tuple"),
                [ast.Call(ast.Attribute(ast.Constant(str(text)), "split"), [], [])],
            ):
                return ast.Tuple([ast.Constant(word) for word in text.split()], ast.Load())
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As the board's compiler does. Newer Pythons write f-strings that it cannot read."""
        values: list[ast.expr] = []

        def template(text: ast.expr | None) -> Iterator[str]:
            for part in text.values if isinstance(text, ast.JoinedStr) else ():
                if isinstance(part, ast.FormattedValue):
                    values.append(self.visit(part.value))
                    conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                    form = "".join(template(part.format_spec))
                    yield "{" + conversion + (form and f":{form}") + "}"
                elif isinstance(part, ast.Constant):
                    yield str(part.value).replace("{", "{{").replace("}", "}}")

        text = ast.Constant("".join(template(node)))
        return ast.Call(ast.Attribute(text, "format", ast.Load()), values, [])


def _one_by_one(node: ast.stmt) -> list[ast.stmt]:
    """`A, B = 1, 2` as two statements, so that each name can be inlined or left out."""
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            if not set(bound_names(node)) & {
                part.id for part in ast.walk(node.value) if isinstance(part, ast.Name)
            }:
                pairs = zip(targets, values, strict=True)
                return [ast.copy_location(ast.Assign([one], value), node) for one, value in pairs]
    return [node]


def stripped(source: bytes) -> str:
    return ast.unparse(_Stripper().visit(ast.parse(source))) + "\n"


def read_module(path: str, source: bytes) -> Module:
    module = Module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."), path)
    for node in _Stripper().visit(ast.parse(source, path)).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module.imported.update(module.imports(node))
        elif not isinstance(node, ast.Pass):
            module.body += _one_by_one(node) + _take_seldom(module, node)
    for node in module.body:
        module.defined += bound_names(node)
        if twice := module.imported.keys() & bound_names(node):
            raise CannotJoin(module, node, f"binding the imported name {min(twice)} again")
        match node:
            case ast.Assign([ast.Name(name)], value):
                module.values[name] = value
    return module


def _take_seldom(module: Module, node: ast.stmt) -> list[ast.stmt]:
    """Note what is marked `@seldom`. Such methods are returned, as functions of the module."""
    lifted: list[ast.stmt] = []
    members = node.body if isinstance(node, ast.ClassDef) else [node]
    for at, function in enumerate(members):
        match function:
            case ast.FunctionDef(decorator_list=[ast.Name("seldom")]):
                function.decorator_list = []
            case _:
                continue
        if isinstance(node, ast.ClassDef):
            method, function.name = function.name, f"{node.name}__{function.name}"
            defaults = ast.walk(function.args)
            if any(isinstance(part, ast.Name) for part in defaults) or any(
                getattr(part, "id", "") == "super" for part in ast.walk(function)
            ):
                raise CannotJoin(module, function, f"{method}, apart from its class,")
            line = ast.parse(f"{method} = {function.name}").body[0]
            members[at] = ast.copy_location(line, function)
            lifted.append(function)
        module.seldom.append(function.name)
    return lifted


class Package:
    """Modules that import each other. Whatever else they import is foreign, and is left alone."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        modules = [read_module(path, sources[path]) for path in sorted(sources)]
        self.modules = {module.name: module for module in modules}
        self._constants: dict[Symbol, ast.expr | None] = {}

    def origin(self, symbol: Symbol) -> Symbol:
        """Where it is defined, however many imports it has come through."""
        module = self.modules.get(symbol.module)
        if not module or not symbol.name or symbol.name in module.defined:
            return symbol
        if (inner := f"{symbol.module}.{symbol.name}") in self.modules:
            return Symbol(inner)
        if symbol.name not in module.imported:
            raise ImportError(f"{module.path} has no {symbol.name}.")
        return self.origin(module.imported[symbol.name])

    def is_module(self, symbol: Symbol) -> bool:
        return symbol.module in self.modules and not symbol.name

    def constant(self, symbol: Symbol) -> ast.expr | None:
        """What to write in its place, if it is a number or a short text that never changes."""
        if symbol not in self._constants:
            self._constants[symbol] = None
            module = self.modules.get(symbol.module)
            if module and symbol.name in module.values and module.defined.count(symbol.name) == 1:
                self._constants[symbol] = self._folded(module, module.values[symbol.name])
        return self._constants[symbol]

    def _folded(self, module: Module, node: ast.expr) -> ast.expr | None:
        """The compiler does the arithmetic of whole numbers, so it can be left written out."""
        match node:
            case ast.Constant(str(text) | bytes(text)) if len(text) > LONGEST_INLINED_TEXT:
                return None
            case ast.Constant() | ast.UnaryOp(ast.USub(), ast.Constant()):
                return node
            case ast.Name(name) if name in module.defined or name in module.imported:
                return self.constant(self.origin(Symbol(module.name, name)))
            case ast.BinOp(left, operator, right) if not isinstance(operator, ast.Div):
                one, other = self._folded(module, left), self._folded(module, right)
                if one and other and _is_whole(one) and _is_whole(other):
                    return ast.BinOp(one, operator, other)
        return None


def _is_whole(node: ast.expr) -> bool:
    return all(type(part.value) is int for part in ast.walk(node) if isinstance(part, ast.Constant))

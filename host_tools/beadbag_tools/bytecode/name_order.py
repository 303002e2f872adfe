"""Putting a file's commonest names first, which makes its bytecode smaller.

The compiler numbers names as it meets them. Bytecode needs one byte for a number below 128, and two
for any other.
"""

import ast
from collections import Counter
from collections.abc import Iterator

from beadbag_tools.bytecode.modules import bound_names
from beadbag_tools.bytecode.shortening import LONGEST_NAME_TEXT

ONE_BYTE_NAMES = 125  # the file's own name, `<module>` and `__name__` take the other three


def _numbered(node: ast.AST, locals_: set[str]) -> Iterator[str]:
    """Each name that the bytecode refers to by its number, as often as it does."""
    match node:
        case ast.Tuple(parts) if all(isinstance(part, ast.Constant) for part in parts):
            return  # it is kept whole, as one constant
        case ast.Name(name) if name not in locals_:
            yield name
        case ast.Attribute(attr=name) | ast.FunctionDef(name=name) | ast.arg(name):
            yield name
        case ast.keyword(str(name)):
            yield name
        case ast.Constant(str(text)) if len(text.encode()) <= LONGEST_NAME_TEXT:
            yield text
    if isinstance(node, ast.FunctionDef):
        locals_ = locals_.union(*map(bound_names, node.body))
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        locals_ = locals_ | {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
    for child in ast.iter_child_nodes(node):
        yield from _numbered(child, locals_)


def commonest_first(source: str) -> str:
    """With a list of them in front of its first line, which must not begin a block.

    The list is never made, and every line keeps its number.
    """
    counts = Counter(_numbered(ast.parse(source), set()))
    if len(counts) <= ONE_BYTE_NAMES:
        return source
    names = [name for name, _ in counts.most_common(ONE_BYTE_NAMES)]
    mentions = [
        f"__name__.{name}" if len(name) > LONGEST_NAME_TEXT else repr(name) for name in names
    ]
    return f"__name__ or [{', '.join(mentions)}]; {source}"

"""Names and docstrings as Python wants them."""

import keyword
import textwrap

WIDTH = 100


def identifier(name: str) -> str:
    """ "keep-life" is keep_life, and "with" is with_."""
    name = name.replace("-", "_").replace(" ", "_")
    if not name.isidentifier():
        raise ValueError(f"{name!r} cannot be a name in Python")
    return f"{name}_" if keyword.iskeyword(name) else name


def docstring(*paragraphs: str, indent: str = "") -> str:
    """Each line of a paragraph is wrapped by itself."""
    wrapper = textwrap.TextWrapper(WIDTH - 4, indent, indent, break_on_hyphens=False)
    text = "\n\n".join(filter(None, paragraphs)).replace("\\", "\\\\")
    lines = [wrapper.fill(line) for line in f'"""{text}'.split("\n")]
    is_short = len(lines) == 1 and "\n" not in lines[0] and not text.endswith('"')
    return "\n".join(lines) + ('"""\n' if is_short else f'\n{indent}"""\n')


def module(summary: str, imports: list[str], blocks: dict[str, str]) -> str:
    """`blocks` has the source of each name that the module defines."""
    names = "".join(f'    "{name}",\n' for name in sorted(blocks))
    head = docstring(summary, "Made by python/building/generate.py. Do not edit.")
    parts = [head, "from __future__ import annotations\n", "\n".join(imports) + "\n"]
    return "\n".join([*parts, f"__all__ = [\n{names}]\n", *(f"\n{it}" for it in blocks.values())])

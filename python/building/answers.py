"""A module of answer types, from one part of the JSON Schema."""

from collections.abc import Iterator
from graphlib import TopologicalSorter
from typing import Any

from spelling import docstring, identifier, module

Schema = dict[str, Any]

SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def reference(schema: Schema) -> str:
    document, _, path = schema["$ref"].partition("#")
    name: str = path.rpartition("/")[2]
    return f"general.{name}" if document.startswith("general") else name


def literal(values: list[Any]) -> Iterator[str]:
    yield f"Literal[{', '.join(repr(value) for value in values if value is not None)}]"
    if None in values:
        yield "None"


def alternatives(schema: Schema) -> Iterator[str]:
    if "$ref" in schema:
        yield reference(schema)
    elif "anyOf" in schema:
        yield from (each for other in schema["anyOf"] for each in alternatives(other))
    elif "enum" in schema or "const" in schema:
        yield from literal(schema.get("enum") or [schema["const"]])
    else:
        for kind in [schema["type"]] if isinstance(schema["type"], str) else schema["type"]:
            if kind == "array":
                yield f"list[{annotation(schema['items'])}]"
            elif kind == "object":
                yield f"dict[str, {annotation(schema['additionalProperties'])}]"
            else:
                yield SCALARS[kind]


def annotation(schema: Schema, is_required: bool = True) -> str:
    return " | ".join(dict.fromkeys([*alternatives(schema), *([] if is_required else ["None"])]))


def bases(schema: Schema) -> list[str]:
    return [reference(base) for base in schema.get("allOf", [])]


def described_keys(schema: Schema, types: dict[str, Schema]) -> Iterator[str]:
    """For help(), which shows no attribute's own docstring."""
    for base in bases(schema):
        yield from described_keys(types[base], types)
    for key, value in schema.get("properties", {}).items():
        yield f"{identifier(key)}: {value['description']}"


def definition(name: str, types: dict[str, Schema]) -> str:
    schema = types[name]
    if schema.get("type") != "object":
        return f"{name}: TypeAlias = {annotation(schema)}\n{docstring(schema['description'])}"
    lines = [
        f"class {name}({', '.join(bases(schema)) or 'Answer'}):\n",
        docstring(schema["description"], "\n".join(described_keys(schema, types)), indent="    "),
    ]
    for key, value in schema.get("properties", {}).items():
        is_required = key in schema.get("required", [])
        lines.append(f"\n    {identifier(key)}: {annotation(value, is_required)}\n")
        lines.append(docstring(value["description"], indent="    "))
    return "".join(lines)


def answers_module(schema: Schema) -> str:
    types: dict[str, Schema] = schema["$defs"]
    order = TopologicalSorter({name: bases(each) for name, each in types.items()}).static_order()
    blocks = {name: definition(name, types) for name in order if name in types}
    source = "".join(blocks.values())
    typing = [name for name in ("Literal", "TypeAlias") if name in source]
    imports = [f"from typing import {', '.join(typing)}\n"] if typing else []
    imports.append("from arbitro._answer import Answer")
    if "[general." in source or ": general." in source:
        imports.append("from arbitro.general import answers as general")
    return module(schema["description"], imports, blocks)

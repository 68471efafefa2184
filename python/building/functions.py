"""A module of functions, from one game's rows of the command table."""

from typing import Any

from spelling import docstring, identifier, module

Row = dict[str, Any]

# These choose another form of output than the answer.
LEFT_OUT = {"json", "csv", "record", "help", "version"}
SECOND_ANSWER_FLAG = "battles"
COUNTS = {"N", "K", "MS", "NODES"}


def words_of(command: Row) -> str:
    return " ".join(filter(None, [command["game"], command["name"]]))


def value_type(called: str) -> str:
    """By what help calls the value."""
    if "PLAYER" in called:
        return "given.Player"
    return "given.Count" if called in COUNTS else "given.Value"


def parameter(option: Row) -> str:
    name = identifier(option["name"])
    if option["value"] is None:
        return f"{name}: bool = False"
    choices = ", ".join(map(repr, option["choices"]))
    one = f"Literal[{choices}]" if choices else value_type(option["value"])
    return f"{name}: {one} | {f'Iterable[{one}] | ' if option['repeats'] else ''}None = None"


def takes(option: Row) -> str:
    return "nothing" if option["value"] is None else "many" if option["repeats"] else "one"


def signature(name: str, parameters: list[str], result: str) -> str:
    return "\n".join([f"def {name}(", *(f"    {each}," for each in parameters), f") -> {result}:"])


def overloads(name: str, parameters: list[str], types: list[str]) -> list[str]:
    """So that a type checker knows which of two answers a flag has chosen."""
    usual = f"{SECOND_ANSWER_FLAG}: bool = False"
    if len(types) != 2 or usual not in parameters:
        return []
    found = []
    for flag, result in (
        ("Literal[False] = False", types[0]),
        ("Literal[True]", types[1]),
        ("bool", " | ".join(types)),
    ):
        narrowed = [
            f"{SECOND_ANSWER_FLAG}: {flag}" if each == usual else each for each in parameters
        ]
        found.append(f"@overload\n{signature(name, narrowed, result)} ...")
    return found


def answer_types(command: Row, schema: Row) -> list[str]:
    answer = schema["$defs"][words_of(command).replace(" ", "-")]
    return [f"answers.{each['$ref'].rpartition('/')[2]}" for each in answer.get("anyOf", [answer])]


def documentation(command: Row, options: list[Row]) -> str:
    return docstring(
        f"{command['summary'][0].upper()}{command['summary'][1:]}.",
        f"Operands: {command['operands']}" if command["operands"] else "",
        "\n".join(f"{identifier(option['name'])}: {option['help']}" for option in options),
        f"In a shell: arbitro {command['example']}",
        indent="    ",
    )


def function(command: Row, schema: Row) -> str:
    options = [option for option in command["options"] if option["name"] not in LEFT_OUT]
    operands, types = command["operands"], answer_types(command, schema)
    parameters = [
        f"*operands: {value_type(operands)}" if operands else "*",
        *map(parameter, options),
        "progress: given.Progress | None = None",
    ]
    values = [
        f"({option['name']!r}, {identifier(option['name'])}, {takes(option)!r})"
        for option in options
    ]
    given = "operands" if operands else "()"
    lines = [
        *overloads(identifier(command["name"]), parameters, types),
        signature(identifier(command["name"]), parameters, " | ".join(types)),
        documentation(command, options).rstrip(),
        "    options: given.Options = [",
        *(f"        {each}," for each in values),
        "    ]",
        f"    answer = ask({words_of(command)!r}, {given}, options, progress)",
        f"    return answer.of_type({types[0]})"
        if len(types) == 1
        else f"    return answer.of_either_type({', '.join(types)})",
    ]
    return "\n".join(lines) + "\n"


def functions_module(part: str, commands: list[Row], schema: Row) -> str:
    blocks = {identifier(command["name"]): function(command, schema) for command in commands}
    source = "".join(blocks.values())
    typing = [name for name in ("Literal", "overload") if name in source]
    imports = [
        *(["from collections.abc import Iterable"] if "Iterable[" in source else []),
        *([f"from typing import {', '.join(typing)}"] if typing else []),
        "\nfrom arbitro import _given as given",
        "from arbitro._ask import ask",
        f"from arbitro.{part} import answers",
    ]
    return module(f"The commands of {part}.", imports, blocks)

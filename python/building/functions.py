"""A module of functions, from one game's rows of the command table."""

from typing import Any

from spelling import docstring, identifier, module

Row = dict[str, Any]

# These choose another form of output than the answer.
LEFT_OUT = {"json", "csv", "record", "help", "version"}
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
    return f"{name}: {one} | {f'Sequence[{one}] | ' if option['repeats'] else ''}None = None"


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
        f"({option['name']!r}, {identifier(option['name'])}, {option['repeats']})"
        for option in options
    ]
    given = "operands" if operands else "()"
    lines = [
        f"def {identifier(command['name'])}(",
        *(f"    {each}," for each in parameters),
        f") -> {' | '.join(types)}:",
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
    imports = [
        *(["from collections.abc import Sequence"] if "Sequence[" in source else []),
        *(["from typing import Literal"] if "Literal[" in source else []),
        "\nfrom arbitro import _given as given",
        "from arbitro._ask import ask",
        f"from arbitro.{part} import answers",
    ]
    return module(f"The commands of {part}.", imports, blocks)

"""generate.py CATALOGUE SCHEMA FOLDER: writes each game's functions and answer types there."""

import json
import sys
from pathlib import Path
from typing import Any

from answers import answers_module
from functions import functions_module


def read(path: Path) -> Any:
    return json.loads(path.read_bytes())


def generate(catalogue: Path, schemas: Path, folder: Path) -> None:
    parts: dict[str, list[dict[str, Any]]] = {}
    for command in read(catalogue)["commands"]:
        if not command["interactive"]:
            parts.setdefault(command["game"] or "general", []).append(command)
    whole = read(schemas / "arbitro.schema.json")
    for part, commands in parts.items():
        (folder / part).mkdir(parents=True, exist_ok=True)
        answers = answers_module(read(schemas / f"{part}.schema.json"))
        (folder / part / "answers.py").write_text(answers, "utf-8")
        (folder / part / "functions.py").write_text(
            functions_module(part, commands, whole), "utf-8"
        )


if __name__ == "__main__":
    generate(*map(Path, sys.argv[1:]))

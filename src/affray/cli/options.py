"""Arguments and options that several commands take."""

from enum import StrEnum
from typing import Annotated

import typer


class Engine(StrEnum):
    AUTO = "auto"
    COMPILED = "compiled"
    PYTHON = "python"


File = Annotated[str, typer.Argument(metavar="FILE", help="An encounter file, or the name of an example.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice. Random by default.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on standard output.")]

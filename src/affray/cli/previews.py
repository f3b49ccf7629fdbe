"""Showing a stat block, with its spans marked, beside the creature that was made of it."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Group
from rich.table import Table
from rich.text import Text

from affray.cli.screen import out
from affray.files.previews import USES, AbilityPreview, Playing, Preview
from affray.statblocks.spans import Use

SIDE_BY_SIDE = 100
"""In a terminal with fewer columns, the creature goes under the block."""

_GUTTER = 3
_STYLES = {
    Use.USED: "blue",
    Use.PLAYED: "bold green",
    Use.LISTED: "italic yellow",
    Use.SET_ASIDE: "dim",
    Use.NOT_UNDERSTOOD: "bold reverse red",
}
_UNDERLINES = {Use.USED: "-", Use.PLAYED: "=", Use.LISTED: "~", Use.SET_ASIDE: ".", Use.NOT_UNDERSTOOD: "?"}
"""For where there is no colour."""
_BY_STYLE = {style: _UNDERLINES[use] for use, style in _STYLES.items()}


def show(preview: Preview) -> None:
    imported, is_wide = preview.imported, out.width >= SIDE_BY_SIDE
    width = (out.width - _GUTTER) // 2 if is_wide else out.width
    original, creature = Group(*_marked(preview, width), _key(preview)), Group(*_creature(preview))
    out.print(Text.assemble((imported.name, "bold"), f" · {imported.rules} · line {imported.line}"))
    if is_wide:
        table = Table.grid()
        for column in (width, _GUTTER, width):
            table.add_column(width=column, overflow="fold")
        table.add_row(original, "", creature)
        out.print(table)
    else:
        out.print(Group(original, "", creature))
    out.print()


def _has_colour() -> bool:
    return bool(out.color_system) and not out.no_color


def _marked(preview: Preview, width: int) -> Iterator[Text]:
    text = Text.assemble(*((each.text, _STYLES[each.use]) if each.use else each.text for each in preview.stretches))
    for line in text.wrap(out, width, overflow="fold"):
        if line.plain.strip():
            yield from (line,) if _has_colour() else (line, _underline(line))


def _underline(line: Text) -> Text:
    marks = [" "] * len(line.plain.rstrip())
    for start, end, style in line.spans:
        marks[start:end] = _BY_STYLE[str(style)] * len(marks[start:end])
    return Text("".join(mark * cell_len(letter) for mark, letter in zip(marks, line.plain, strict=False)).rstrip())


def _key(preview: Preview) -> Text:
    if _has_colour():
        return Text.assemble("Key: ", Text(" · ").join(Text(USES[use], _STYLES[use]) for use in preview.uses))
    return Text(f"Key: {', '.join(f'{_UNDERLINES[use] * 2} {USES[use]}' for use in preview.uses)}")


def _creature(preview: Preview) -> Iterator[Text | Table]:
    yield Text(preview.summary)
    for name, text in preview.features:
        yield Text.assemble((f"{name}: ", "italic"), text)
    notes = Table.grid(padding=(0, 1))
    notes.add_column(no_wrap=True)
    notes.add_column(overflow="fold")
    for ability in preview.abilities:
        notes.add_row("+" if ability.found.played else "-", Text("\n").join(_ability(ability)))
    for warning in preview.imported.warnings:
        notes.add_row("!", Text(warning), style="yellow")
    if notes.rows:
        yield notes


def _ability(ability: AbilityPreview) -> Iterator[Text]:
    found = ability.found
    style = _STYLES[Use.PLAYED if found.played else Use.LISTED]
    yield Text.assemble((found.name, style), f", {ability.playing}: ", (f"“{found.sentence}”", "dim"))
    yield from map(Text, ability.does)
    if ability.playing is Playing.PART:
        yield Text(f"Left out: {'; '.join(found.left_out)}", "yellow")

"""A rule set's file schema, described so that the editor can build forms from it. No form is written by hand."""

from enum import IntEnum
from functools import cache
from typing import Any, Literal, TypedDict, get_args, get_origin

from pydantic.fields import FieldInfo

from affray.core.effects.abilities import BasicAbilityEntry
from affray.core.effects.conditions import BasicConditionEntry, Proofs
from affray.core.effects.consequences import ConsequenceKeys
from affray.core.effects.natures import NatureKeys
from affray.core.effects.occasions import OccasionKeys
from affray.core.effects.reach import ReachKeys
from affray.core.effects.words import KNOWN, Words
from affray.core.errors import InputError, quote
from affray.core.ruleset import RuleSet
from affray.core.scene import DeploymentKeys, EnemyDeploymentKeys, SceneKeys
from affray.core.schema import CreatureEntry, EncounterFile, Section, spaced
from affray.core.settings import bare, choices
from affray.core.tactics import TacticsKeys
from affray.prep.variables import any_preparation

_HEADINGS = {
    OccasionKeys: "When",
    ReachKeys: "Whom",
    ConsequenceKeys: "What",
    Proofs: "What harms it",
    NatureKeys: "What it is",
    DeploymentKeys: "In the scene",
    EnemyDeploymentKeys: "In the scene",
    SceneKeys: "The scene",
}
_DEFAULT_WORDS = {(SceneKeys, "frontage"): "open"}
"""Numbers whose default a file can only write as a word."""
_USUAL_BOXES = {BasicAbilityEntry: ("name", "save", "damage"), BasicConditionEntry: ("name",)}


class Shape(TypedDict, total=False):
    """`words` are the choices of a `choice`, suggestions for a box, or shorthands for a whole `list` or `section`.

    A section is only named, since it may hold others of its own kind. A field whose key is `abbreviated` is captioned
    in capitals, and one that has a `heading` goes under it in the menu of keys.
    """

    kind: Literal["section", "list", "choice", "number", "text"]
    section: str
    item: "Shape"
    words: list[str]
    default: str
    default_if_sharp: str
    required: bool
    abbreviated: bool
    heading: str


class SectionShape(TypedDict):
    """Its `boxes` are the fields that always show, and its `words` are the names in its catalogue."""

    fields: dict[str, Shape]
    boxes: list[str]
    words: list[str]


class Forms:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._classes: dict[str, type[Section]] = {}
        self.sections: dict[str, SectionShape] = {}
        self.whole = self._section(rules.schema)

    def spelled_out(self, name: str, word: str) -> dict[str, Any]:
        """The mapping that says just what a shorthand for that section says."""
        if name not in self._classes:
            raise InputError(f"there is no section {quote(name)}")
        section = self._classes[name]
        if not word:
            return {}
        if issubclass(section, CreatureEntry):
            return {"like": word}
        try:
            expanded = section.expand(word)
        except InputError:
            expanded = None
        return expanded if isinstance(expanded, dict) else {next(iter(section.model_fields)): word}

    def _section(self, section: type[Section]) -> Shape:
        name = f"{section.__module__}.{section.__name__}"
        if name not in self._classes:
            self._classes[name] = section
            section.model_rebuild()  # which resolves any reference to a class that was defined after it
            usual = next((boxes for kind, boxes in _USUAL_BOXES.items() if issubclass(section, kind)), ())
            self.sections[name] = SectionShape(
                fields={
                    field.alias or key: self._field(section, key, field) for key, field in section.model_fields.items()
                },
                boxes=list(self._rules.boxes.get(section, usual)),
                words=[spaced(each) for each in self._rules.catalogs.get(section, ())],
            )
        return Shape(kind="section", section=name)

    def _field(self, section: type[Section], key: str, field: FieldInfo) -> Shape:
        summons = key == "summons" and issubclass(section, BasicAbilityEntry)
        shape = self._shape(self._rules.tabletop.enemy_schema if summons else field.rebuild_annotation())
        shape["required"] = field.is_required()
        if field.examples:
            of_plain_items = shape["kind"] == "list" and shape["item"]["kind"] == "text"
            (shape["item"] if of_plain_items else shape)["words"] = field.examples
        if default := _written(field.default, field, shape):
            shape["default"] = default
        for (keys, name), word in _DEFAULT_WORDS.items():
            if issubclass(section, keys) and key == name:
                shape["default"], shape["words"] = word, [word]
        if issubclass(section, TacticsKeys) and key in ("target", *section.when_sharp):
            shape["default_if_sharp"] = _written(
                section.model_validate({"style": "sharp"}).as_played()[key], field, shape
            )
        if (preparation := any_preparation(self._rules)) and (field.alias or key) in preparation.abbreviations:
            shape["abbreviated"] = True
        if headings := [
            text for keys, text in _HEADINGS.items() if issubclass(section, keys) and key in _own_keys(keys)
        ]:
            shape["heading"] = headings[0]
        return shape

    def _shape(self, annotation: Any) -> Shape:
        kind = bare(annotation)
        if kind == bare(Words):
            return Shape(kind="list", item=Shape(kind="text", words=[spaced(word) for word in KNOWN]))
        if get_origin(kind) is list:
            return Shape(kind="list", item=self._shape(get_args(kind)[0]))
        if words := choices(annotation):
            return Shape(kind="choice", words=words)
        if isinstance(kind, type) and issubclass(kind, Section):
            return self._section(kind)
        return Shape(kind="number" if kind is int else "text")


def _own_keys(section: type[Section]) -> set[str]:
    """Without those that every file or every creature has."""
    common = next((each for each in (EncounterFile, CreatureEntry) if issubclass(section, each)), Section)
    return section.model_fields.keys() - common.model_fields.keys()


def _written(value: Any, field: FieldInfo, shape: Shape) -> str:
    """As a file would write it. A member of an enum may go by another word there, which is then the first example."""
    if isinstance(value, IntEnum):
        word = value.name.lower()
        return field.examples[0] if field.examples and word not in field.examples else word
    if isinstance(value, bool) and shape.get("words"):
        return shape["words"][0 if value else 1]
    plain = isinstance(value, str) or (isinstance(value, int) and value >= 0)
    return str(value) if plain else ""


@cache
def forms_of(rules: RuleSet) -> Forms:
    return Forms(rules)

"""The public interface of whichever Affray is installed, as a list of facts that a program could depend on.

To record a release, run this under it, from its own checkout, and keep the output beside this file:

    PYTHONPATH=. python /path/to/interface.py > /path/to/releases/VERSION.json
"""

import inspect
import json
import os
import re
import tempfile
from collections.abc import Mapping
from pathlib import Path

import typer
from typer.testing import CliRunner

import affray
from affray.cli.main import app
from tests.web.site import serving

DUELS = {
    "osr": "party: [{name: Ash, hp: 9, fs: 3, weapons: [sword, bow]}]\nenemies: [{name: Orc, hp: 9, weapons: [1d6]}]",
    "osrplus": "rules: osrplus\nparty: [{name: Ash, mighty: 3, deft: 2, smart: 2, class: mage, weapons: [sword]}]\n"
    "enemies: [{name: Orc, hp: 9, weapons: [{bonus: 4, damage: 3}]}]",
}
STAT_BLOCK = "Cave newt: AC 7 [12], HD 2 (9hp), Att 1 × bite (1d6), THAC0 18 [+1], MV 90' (30'), ML 8"
PRIVATE = {"Tracker.now", "Tracker.question.key"}
"""The manual has these words, but not for these members."""


class Interface:
    """`offers` may only grow. `demands` is what a caller must give, by what is called, and may only shrink.

    `words` are those that the manual has as code. A Python object's members are public if they are among them.
    """

    def __init__(self, words):
        self.words, self.offers, self.demands = set(words), set(), {}

    def value(self, path, value):
        """A value's type, and those of its items, its keys or its members. None says nothing of a type."""
        self.offers.add(path)
        if value is None:
            return
        if inspect.ismethod(value):
            self.signature(path, value)
        elif isinstance(value, bool | str | int | float):
            kind = "a bool" if isinstance(value, bool) else "text" if isinstance(value, str) else "a number"
            self.offers.add(f"{path} is {kind}")
        elif isinstance(value, Mapping):
            for key, each in value.items():
                self.value(f"{path}[{'N' if str(key).isdigit() else repr(key)}]", each)
        elif isinstance(value, list | tuple) and not hasattr(value, "_fields"):
            self.offers.add(f"{path} is a sequence")
            for each in value:
                self.value(f"{path}[]", each)
        else:
            for name in sorted(self.words.intersection(dir(value))):
                if f"{path}.{name}" not in PRIVATE:
                    self.value(f"{path}.{name}", getattr(value, name))

    def signature(self, path, function):
        self.demands[path] = []
        for place, each in enumerate(inspect.signature(function).parameters.values()):
            if each.kind is each.VAR_POSITIONAL:
                self.offers.add(f"{path}() takes any number of arguments from place {place}")
                continue
            if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
                self.offers.add(f"{path}() takes {each.name} in place {place}")
            if each.kind in (each.KEYWORD_ONLY, each.POSITIONAL_OR_KEYWORD):
                self.offers.add(f"{path}() takes {each.name} by name")
            if each.default is each.empty:
                self.demands[path].append(each.name)
            else:
                default = "a function" if callable(each.default) else repr(each.default)
                self.offers.add(f"{path}() has {default} as the default {each.name}")

    def schema(self, path, schema, named):
        """What a JSON Schema accepts."""
        self.offers.add(path)
        if "$ref" in schema:
            schema = named[schema["$ref"].rpartition("/")[2]]
        for each in schema.get("anyOf", ()):
            self.schema(path, each, named)
        self.offers.update(f"{path} may be {each!r}" for each in schema.get("enum", ()))
        if "type" in schema:
            self.offers.add(f"{path} may be of type {schema['type']}")
        if "default" in schema:
            self.offers.add(f"{path} is {schema['default']!r} by default")
        if "items" in schema:
            self.schema(f"{path}[]", schema["items"], named)
        if "properties" in schema:
            self.demands[path] = schema.get("required", [])
            for name, each in schema["properties"].items():
                self.schema(f"{path}[{name!r}]", each, named)


def add_python(interface):
    for name in affray.__all__:
        public = getattr(affray, name)
        interface.offers.add(f"affray.{name}")
        if inspect.isfunction(public) or name == "Tracker":
            interface.signature(f"affray.{name}", public)
    if issubclass(affray.InputError, ValueError):
        interface.offers.add("affray.InputError is a ValueError")

    quickly = {"seed": 1, "engine": "python"}
    for text in DUELS.values():
        duel = affray.loads(text + "\nnotes: A duel.")
        tracker = affray.Tracker(duel, seed=1)
        interface.value("Tracker", tracker)
        tracker.enter("status")
        interface.value("Tracker", tracker)
        results = {
            "Encounter": duel,
            "examples": dict.fromkeys(affray.examples()),
            "fight": affray.fight(duel, seed=1),
            "simulate": affray.simulate(duel, 20, **quickly),
            "attack_odds": affray.attack_odds(duel, "Orc", "Ash"),
            "matchups": affray.matchups(duel),
            "balance": affray.balance(duel, "Orc", win=0.5, fights=10, **quickly),
            "compare": affray.compare(duel, "Ash.hp=1", fights=10, **quickly),
            "day": affray.day(duel, "short rest", duel, days=20, **quickly),
            "report": affray.report(duel, fights=10, **quickly),
        }
        for name, result in results.items():
            interface.value(name, result)
    interface.value("suggest", affray.suggest(affray.loads(DUELS["osr"]), "goblin", death=0.99, fights=10, **quickly))


def add_commands(interface):
    group = typer.main.get_command(app)
    for path, command in {"affray": group, **{f"affray {name}": each for name, each in group.commands.items()}}.items():
        interface.offers.add(path)
        interface.demands[path] = []
        arguments = [each for each in command.params if each.param_type_name == "argument"]
        for each in command.params:
            if each in arguments:
                names, takes = [f"argument {arguments.index(each) + 1}"], "many values" if each.nargs < 0 else "a value"
            else:
                names, takes = each.opts + each.secondary_opts, "no value" if each.is_flag else "a value"
            if each.required:
                interface.demands[path].append(names[0])
            for name in names:
                interface.offers.add(f"{path} {name} takes {takes}")
            usage = "" if each.metavar else each.get_help_record(typer.Context(command))[0]  # a metavar is only help
            for choices in re.findall(r"\w+(?:\|\w+)+", usage):
                interface.offers.update(f"{path} {names[0]} may be {word}" for word in choices.split("|"))
            if each.default is not None:
                interface.offers.add(f"{path} {names[0]} is {getattr(each.default, 'value', each.default)} by default")


def add_printed_json(interface, folder):
    duel, block, quickly = folder / "duel.yaml", folder / "block.txt", "--seed 1 --engine python -n 10"
    duel.write_text(DUELS["osr"], encoding="utf-8")
    block.write_text(STAT_BLOCK, encoding="utf-8")
    files = {"DUEL": str(duel), "BLOCK": str(block), "PAGE": str(folder / "page.html")}
    for line in (
        f"simulate DUEL {quickly}",
        "odds DUEL",
        "odds DUEL orc ash",
        f"balance DUEL --vary orc --win 0.5 {quickly}",
        f"suggest DUEL goblin --death 0.99 {quickly}",
        f"compare DUEL Ash.hp=1 {quickly}",
        f"day DUEL short-rest DUEL {quickly}",
        f"report DUEL -o PAGE {quickly}",
        "import BLOCK",
        "bestiary goblin",
    ):
        words = [files.get(word, word) for word in line.split()]
        printed = CliRunner().invoke(app, [*words, "--json"], catch_exceptions=False).stdout
        interface.value(f"(affray {line.removesuffix(quickly).strip()} --json)", json.loads(printed))
    for by, stated in {"count": "hp: 9", "hd": "hd: 2", "hp": "hp: 9", "threshold": "threshold: 2"}.items():
        duel.write_text(DUELS["osr"].replace("Orc, hp: 9", f"Orc, {stated}"), encoding="utf-8")
        words = ["balance", str(duel), *f"--vary orc --by {by} --win 0.5 {quickly}".split()]
        interface.offers.add(f"affray balance --by {by} exits with {CliRunner().invoke(app, words).exit_code}")


def add_routes(interface, site):
    described = site.referee.get("/openapi.json").json()
    named = described["components"]["schemas"]
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            route, parameters = f"{method.upper()} {path}", operation.get("parameters", ())
            interface.offers.add(route)
            interface.demands[route] = [each["name"] for each in parameters if each["required"]]
            for each in parameters:
                interface.schema(f"{route} {each['in']} parameter {each['name']}", each["schema"], named)
            if body := operation.get("requestBody"):
                interface.schema(f"{route} body", body["content"]["application/json"]["schema"], named)
                if body.get("required"):
                    interface.demands[route].append("a body")


def add_replies(interface, site, rules):
    places = {}

    def call(route, body=None, *, case="", client=site.referee):
        method, path = route.split()
        reply = client.request(method, path.format(**places), json=body)
        route = f"{route} {case}".strip()
        media_type = reply.headers["content-type"].partition(";")[0] if reply.content else "nothing"
        interface.offers.add(f"{route} gives {reply.status_code} with {media_type}")
        if media_type != "application/json":
            return None
        interface.value(f"({route})", _without_records(reply.json()))
        return reply.json()

    fight = call("POST /api/fights", {"encounter": DUELS[rules], "seed": 1})
    places |= {"id": fight["id"], "key": site.key(fight, "p1")}
    [ask] = call("GET /api/players/{key}")["asks"]
    call("POST /api/players/{key}", {"key": ask["key"], "words": ["5"]})
    call("POST /api/players/{key}", {"key": ask["key"], "words": ["5"]}, case="too late")
    call("GET /p/{key}")
    with site.stranger.stream("GET", f"/p/{places['key']}/events") as reply:
        interface.offers.add(f"GET /p/{{key}}/events gives {reply.headers['content-type'].partition(';')[0]}")
    for action in ("auto", "undo", "redo"):
        call(f"POST /api/fights/{{id}}/{action}")
    call("POST /api/fights/{id}/enemies", {"creature": {"name": "Eel", "hp": 3}})
    call("POST /api/fights/{id}/enter", {"line": "status"})
    call("POST /api/fights/{id}/enter", {"line": "xyzzy"}, case="with nonsense")
    call("POST /api/fights/{id}/enter", {"line": "u", "revision": 0}, case="too late")
    call("POST /api/fights/{id}/enter", {}, case="with no line")
    for part in ("", "/story", "/story.md"):
        call(f"GET /api/fights/{{id}}{part}")
    call("POST /api/imports/fight", call("GET /api/fights/{id}/export.json"))
    call("POST /api/fights/{id}/party", {"name": rules})
    call("POST /api/papers/party/rest", {"name": rules})
    call("GET /api/papers/party")
    call("POST /api/papers/encounter", {"text": f"name: {rules}\n{DUELS[rules]}"})
    call("GET /api/papers/encounter")
    call("POST /api/papers/encounter/remove", {"name": rules})
    call("POST /api/fights/{id}/shelf", {"shelved": True})
    call("POST /api/fights/{id}/links", {"seat": "p1"})
    call("GET /api/players/{key}", case="once revoked")
    call("GET /api/fights")
    call("GET /api/fights", case="with no token", client=site.stranger)
    call("GET /api/fights/none")


def _without_records(reply):
    """What is inside an export's steps and moments belongs to its format, which may change."""
    if not isinstance(reply, dict) or "affray_fight" not in reply:
        return reply
    return reply | {name: [dict.fromkeys(record) for record in reply[name]] for name in ("steps", "moments")}


def survey(words, folder):
    """The data folder must be one that can be written in."""
    interface = Interface(words)
    add_python(interface)
    add_commands(interface)
    add_printed_json(interface, folder)
    with serving(folder) as site:
        add_routes(interface, site)
        for rules in DUELS:
            add_replies(interface, site, rules)
    return interface


def documented_words():
    pages = " ".join(
        Path("docs", name).read_text(encoding="utf-8") for name in ("python.md", "preparing.md", "commands.md")
    )
    code = re.findall(r"```python\n.*?```|`[^`\n]+`", pages, re.DOTALL)
    return {word for span in code for word in re.findall(r"\b[a-z]\w*", span)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["AFFRAY_DATA_DIR"] = scratch
        found = survey(documented_words(), Path(scratch))
    members = {word for fact in found.offers for word in re.findall(r"\.(\w+)", fact)}
    recorded = {"words": sorted(found.words & members), "offers": sorted(found.offers), "demands": found.demands}
    print(json.dumps(recorded, indent=0))

"""Nothing that is typed in the editor is lost, in Chromium, from the home page of an empty data folder."""

import re
from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

from affray.core.errors import InputError
from affray.play.storage import drafts
from tests.prep.scenes import compiled
from tests.web.lag import holding
from tests.web.sheets import as_yaml, box, enter, fill, press, save, saved, sheet, write_heroes, written
from tests.web.site import TOKEN, serving

HEROES = [{"Name": "Ash", "HP": 7}, {"Name": "Bryn", "HP": 6}]


@pytest.fixture
def party(visit):
    page = visit("/")
    page.get_by_role("link", name="New osr party").click()
    write_heroes(page, HEROES)
    return page


@pytest.fixture
def bridge(visit):
    page = visit("/")
    page.get_by_role("link", name="Prepare Toll bridge").click()
    return page


def test_a_draft_survives_a_reload_at_once_and_going_back(party):
    enter(sheet(party, "Bryn"), "DEX", "1x")
    party.reload()
    expect(box(sheet(party, "Bryn"), "DEX")).to_have_value("1x")
    enter(sheet(party, "Bryn"), "DEX", "15")
    party.get_by_role("link", name="Home").click()
    party.go_back()
    expect(box(sheet(party, "Bryn"), "DEX")).to_have_value("15")


def test_yaml_that_cannot_be_read_survives_a_reload(party):
    press(party, "YAML")
    party.locator("#yaml").fill("party: [{name: Ash,\n")
    party.reload()
    expect(party.locator("#yaml")).to_have_value("party: [{name: Ash,\n")
    expect(party.locator("#verdict")).to_contain_text("not valid YAML")
    with party.expect_response(lambda reply: "/api/drafts/" in reply.url and reply.ok):
        party.locator("#yaml").fill("party: [{name: Ash, hp:\n")
    party.locator("#yaml").fill("party: [{name: Ash, hp: 3}]\n")
    press(party, "Sheets")
    expect(box(sheet(party, "Ash"), "HP")).to_have_value("3")


def test_a_draft_survives_a_fight(bridge):
    enter(sheet(bridge, "Goblin"), "How many", 2)
    press(bridge, "Fight")
    expect(bridge.locator("#enemies .card")).to_have_count(3)
    bridge.go_back()
    expect(box(sheet(bridge, "Goblin"), "How many")).to_have_value("2")


def test_a_draft_survives_a_restart_and_is_gone_once_it_is_saved(chromium, tmp_path):
    def home(site):
        page = chromium.new_page(base_url=site.url)
        page.goto(f"/referee/{TOKEN}")
        return page

    with serving(tmp_path) as site, home(site) as page:
        page.get_by_role("link", name="New osr party").click()
        write_heroes(page, HEROES)
        with page.expect_response(lambda reply: "/api/drafts/" in reply.url and "Lanterns" in reply.request.post_data):
            enter(page, "Name", "Lanterns")
    with serving(tmp_path) as site, home(site) as page:
        page.get_by_role("link", name="Go on with the draft of Lanterns").click()
        expect(box(sheet(page, "Bryn"), "HP")).to_have_value("6")
        save(page)
        page.get_by_role("link", name="Home").click()
        expect(page.get_by_role("link", name="Edit Lanterns")).to_be_visible()
        expect(page.locator("#unsaved")).to_have_count(0)


def test_what_is_saved_opens_as_saved_and_offers_its_unsaved_changes(site, party):
    save(party)
    with party.expect_response("**/api/drafts/*"):
        enter(sheet(party, "Ash"), "HP", 9)
    party.goto("/")
    party.get_by_role("link", name="Edit New party").click()
    expect(box(sheet(party, "Ash"), "HP")).to_have_value("7")
    party.get_by_role("link", name="Go on with it").click()
    expect(box(sheet(party, "Ash"), "HP")).to_have_value("9")
    save(party)
    assert [each["party"][0]["hp"] for each in saved(site, "party").values()] == ["9"]


def test_removing_can_be_undone_and_redone(party):
    enter(sheet(party, "Ash"), "Weapons", "sword")
    press(party, "Remove Sword")
    press(party, "Remove Ash")
    expect(party.locator("#undo")).to_have_attribute("title", "Undo removing Ash")
    party.locator("#undo").dblclick()
    expect(sheet(party, "Ash")).to_contain_text("Sword")
    press(party, "Redo")
    expect(sheet(party, "Ash")).not_to_contain_text("Sword")


def test_a_suggestion_that_was_used_can_be_undone(bridge):
    compiled("toll-bridge")
    before = as_yaml(bridge)
    press(bridge, "Suggest")
    bridge.get_by_label("Kind of creature").fill("skeleton")
    bridge.get_by_role("button", name=re.compile(r"^Use \d+ × Skeleton")).click()
    expect(sheet(bridge, "Ogre")).to_have_count(0)
    expect(bridge.locator("#verdict")).to_contain_text("That took the place of Goblin and Ogre")
    bridge.reload()
    press(bridge, "Undo")
    expect(sheet(bridge, "Ogre")).to_be_visible()
    assert as_yaml(bridge) == before


def test_undo_may_be_pressed_before_the_sheets_are_drawn(party):
    press(party, "Remove Ash")
    with holding(party, "**/api/sheets/osr"):
        party.reload()
        press(party, "Undo")
    expect(sheet(party, "Ash")).to_be_visible()


def test_undo_works_in_a_draft_that_opens_with_yaml_that_cannot_be_read(party):
    press(party, "YAML")
    party.locator("#yaml").fill("party: [{name: Ash,\n")
    party.reload()
    expect(party.locator("#verdict")).to_contain_text("not valid YAML")
    press(party, "Undo")
    expect(party.locator("#yaml")).to_have_value(re.compile("Bryn"))


def test_save_before_the_draft_has_been_read_saves_the_draft(site, visit, party):
    with party.expect_response(lambda reply: "/api/drafts/" in reply.url and "Lanterns" in reply.request.post_data):
        enter(party, "Name", "Lanterns")
    other = visit("/")
    with holding(other, "**/api/drafts/*"):
        other.goto(party.url)
        press(other, "Save")
    expect(other.locator("#verdict")).to_contain_text("Saved.")
    assert list(saved(site, "party")) == ["Lanterns"]


def test_a_reload_that_overtakes_the_draft_loses_nothing(party, monkeypatch):
    monkeypatch.setattr(drafts, "keep", Mock(side_effect=InputError("it has not come")))
    enter(sheet(party, "Bryn"), "DEX", "15")
    party.reload()
    expect(box(sheet(party, "Bryn"), "DEX")).to_have_value("15")


def test_an_edit_is_not_called_saved_and_may_be_saved_while_the_last_save_is_on_its_way(site, party):
    save(party)
    with holding(party, "**/api/papers/party"):
        enter(sheet(party, "Ash"), "HP", 8)
        assert "Saved" not in party.locator("#verdict").inner_text()
        with party.expect_request("**/api/papers/party"):
            press(party, "Save")
        enter(sheet(party, "Ash"), "HP", 9)
        press(party, "Save")
    expect(party.locator("#verdict")).to_have_text("Saved.")
    assert saved(site, "party")["New party"]["party"][0]["hp"] == "9"
    assert site.referee.get("/api/drafts").json() == []


def test_save_before_the_sheets_are_drawn_keeps_who_each_hero_was(party):
    save(party)
    with holding(party, "**/check?*"):
        with party.expect_request("**/check?*"):
            party.reload()
        with party.expect_request("**/api/papers/party") as sent:
            press(party, "Save")
    assert sent.value.post_data_json["were"] == ["Ash", "Bryn"]


def test_an_edit_that_overtakes_the_check_before_a_save_is_saved(site, party):
    save(party)
    with holding(party, "**/check?*"):
        with party.expect_request("**/check?*"):
            press(party, "Save")
        enter(sheet(party, "Ash"), "HP", 41)
    expect(party.locator("#verdict")).to_have_text("Saved.")
    assert saved(site, "party")["New party"]["party"][0]["hp"] == "41"


@pytest.mark.parametrize(("button", "weapons"), [("Move Ash down", [None, ["Sword"]]), ("Undo", [None, None])])
def test_a_weapon_that_is_being_looked_up_comes_before_the_next_edit(party, button, weapons):
    with holding(party, "**/choices"):
        with party.expect_request("**/choices"):
            box(sheet(party, "Ash"), "Weapons").evaluate("box => (box.focus(), box.value = 'Sword', box.blur())")
        press(party, button)
    assert [hero.get("weapons") for hero in written(party)["party"]] == weapons


def test_save_a_copy_leaves_the_original_as_it_was(site, party):
    save(party)
    enter(sheet(party, "Ash"), "HP", 9)
    press(party, "Save a copy")
    expect(party.locator("#verdict")).to_have_text("Saved as a copy, “New party (copy)”.")
    enter(sheet(party, "Ash"), "HP", 10)
    save(party)
    hit_points = {name: each["party"][0]["hp"] for name, each in saved(site, "party").items()}
    assert hit_points == {"New party": "7", "New party (copy)": "10"}


@pytest.mark.parametrize(("way_out", "hit_points"), [("Save mine as a copy", ["8", "9"]), ("Save mine over it", ["9"])])
def test_a_save_from_a_stale_tab_is_caught(site, visit, party, way_out, hit_points):
    save(party)
    other = visit("/edit/party?saved=New+party")
    enter(sheet(other, "Ash"), "HP", 8)
    save(other)
    enter(sheet(party, "Ash"), "HP", 9)
    press(party, "Save")
    expect(party.locator("#verdict")).to_contain_text("has been changed elsewhere since you opened it")
    assert saved(site, "party")["New party"]["party"][0]["hp"] == "8"
    press(party, way_out)
    expect(party.locator("#verdict")).to_contain_text("Saved")
    assert [each["party"][0]["hp"] for each in saved(site, "party").values()] == hit_points


def test_the_server_is_told_who_each_hero_was(party):
    save(party)
    enter(party.locator(".hero").first, "Name", "Bryn the Elder")
    press(party, "Move Bryn up")
    press(party, "Duplicate Bryn")
    as_yaml(party)
    party.reload()
    with party.expect_request("**/api/papers/party") as sent:
        save(party)
    assert sent.value.post_data_json["were"] == ["Bryn", None, "Ash"]


def test_the_sheets_are_redrawn_before_a_second_press_can_come(party):
    """A busy browser handles presses before timers, so a redraw that waited for one could be overtaken."""
    up = party.get_by_role("button", name="Move Bryn up", exact=True)
    first = up.evaluate("""async (button) => {
        button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
        button.click();
        for (let promises = 0; promises < 20; promises++) await null;
        return document.querySelector(".hero input").value;
    }""")
    assert first == "Bryn"


def test_comments_outlast_an_edit_on_the_sheets(party):
    press(party, "YAML")
    party.locator("#yaml").fill("name: Lanterns\nparty:\n  # Sam's\n  - {name: Ash, hp: 7}\n")
    press(party, "Sheets")
    enter(sheet(party, "Ash"), "HP", 8)
    assert "# Sam's\n- {name: Ash, hp: 8}" in as_yaml(party)


def test_searching_the_bestiary_does_not_erase_pasted_blocks(bridge):
    block = "Bog hound: AC 7 [12], HD 2, Att 1 × bite (1d6), ML 8"
    press(bridge, "Bestiary or stat block")
    bridge.locator("#paste").fill(block)
    bridge.locator(".conversion").wait_for()
    bridge.locator("#search").fill("troll")
    expect(bridge.get_by_label("Add Troll", exact=True)).to_be_visible()
    expect(bridge.locator("#paste")).to_have_value(block)
    bridge.locator("#paste").click()
    press(bridge, "Add Bog hound")
    fill(sheet(bridge, "Bog hound"), {"How many": 3})
    assert "Bog hound" in as_yaml(bridge)


def test_a_pasted_block_outlasts_a_reload_until_it_is_added(bridge):
    block = "Bog hound: AC 7 [12], HD 2, Att 1 × bite (1d6), ML 8"
    press(bridge, "Bestiary or stat block")
    bridge.locator("#paste").fill(block)
    bridge.reload()
    press(bridge, "Bestiary or stat block")
    expect(bridge.locator("#paste")).to_have_value(block)
    press(bridge, "Add Bog hound")
    expect(bridge.locator("#finder")).to_be_hidden()
    bridge.reload()
    press(bridge, "Bestiary or stat block")
    expect(bridge.locator("#finder")).to_be_visible()
    expect(bridge.locator("#paste")).to_have_value("")


@pytest.mark.parametrize("way", ["reload", "back"])
@pytest.mark.parametrize(
    ("key", "words", "added"),
    [("Enter", "quarters", {"weapons": ["quarterstaff"]}), ("Tab", "axe, bow", {"weapons": ["axe", "bow"]})],
)
def test_words_whose_lookup_is_cut_off_are_looked_up_on_coming_back(party, way, key, words, added):
    weapons = box(sheet(party, "Bryn"), "Weapons")
    party.route("**/choices", lambda route: route.abort(), times=2)
    for act in (lambda: weapons.fill(words), lambda: weapons.press(key)):
        with party.expect_event("requestfailed", lambda request: request.url.endswith("/choices")):
            act()
    if way == "back":
        party.go_back()
        party.go_forward()
    else:
        party.reload()
    expect(sheet(party, "Bryn").locator(".things > li")).to_have_count(len(added["weapons"]))
    party.reload()
    assert written(party)["party"][1] == {"name": "Bryn", "hp": "6", **added}

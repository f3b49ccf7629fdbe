"""A campaign in the browser. Each test starts from the home page, with nothing saved."""

import re
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.hands import button, type_line
from tests.web.lag import holding
from tests.web.sheets import box, fill
from tests.web.site import TOKEN, serving

OSR = SimpleNamespace(rules="osr", first="Toll bridge", second="Duel at the ford", hurt="Ash", dead="Bryn", most=7)
PLUS = SimpleNamespace(
    rules="osrplus", first="The mill race", second="The cellar steps", hurt="Ilse", dead="Joram", most=5
)
FOES = {OSR.first: "Goblin", OSR.second: "Black Knight", PLUS.first: "Bandit", PLUS.second: "Zombie"}
WIGHT = """
house_rules: {hit_effects: any_hit}
enemies: {name: Wight, hp: 30, weapons: [{damage: 1, on_hit: [{drains: {level: 1}}, {condition: diseased}]}]}
"""
BARROW = "party: {name: Wren, hp: 12, level: 3, abilities: [{name: mend, uses: 2, heal: 1}]}" + WIGHT
CRYPT = f"rules: osrplus\n{BARROW}"

under_both = pytest.mark.parametrize("game", [OSR, PLUS], ids=["osr", "osrplus"])


def go(page, title):
    page.get_by_role("link", name=title, exact=True).first.click()
    page.wait_for_load_state()


def fight(page, name):
    button(page, f"Fight {name}").click()
    page.wait_for_url("**/fights/*")
    return page.url


def play(page, *lines):
    for line in lines:
        type_line(page, line)


def keep_the_party(page, site):
    reply = site.referee.post(f"/api/fights/{page.url.rpartition('/')[2]}/party", json={"name": "Company"})
    reply.raise_for_status()
    page.goto("/?party=Company")


@pytest.fixture
def page(visit):
    return visit("/")


@pytest.fixture
def mauled(page, site, game):
    """On the home page, after a fight that left one hero hurt and another dead."""
    fight(page, game.first)
    play(page, f"set {game.hurt} hp 2", f"status {game.dead} dead", "end")
    keep_the_party(page, site)
    return page


@pytest.fixture
def fighting(page, site, game):
    """On the home page, with a party in the middle of a fight. Gives that fight's address."""
    address = fight(page, game.first)
    play(page, f"set {game.hurt} hp 2")
    keep_the_party(page, site)
    return address


def status(page, hero):
    return page.locator(".party-status li", has=page.get_by_text(hero, exact=True))


def phone_of(visit, site, address, seat):
    return visit(f"/p/{site.key({'id': address.rpartition('/')[2]}, seat)}", referee=False, phone=True)


def save_the_sheets(page):
    with page.expect_response(re.compile(r"/api/papers/party(\?|$)")):
        button(page, "Save").click()
    page.goto("/?party=Company")


def rewrite_party(site, old, new):
    (party,) = site.referee.get("/api/papers/party").json()
    saving = {"text": party["text"].replace(old, new), "replaces": party["name"]}
    site.referee.post("/api/papers/party", json=saving).raise_for_status()


# A party is its heroes


@under_both
def test_renamed_heroes_keep_their_hurts_and_their_phones(mauled, site, visit, game):
    page, (first,) = mauled, site.referee.get("/api/fights").json()
    phone = phone_of(visit, site, first["id"], "p1")
    go(page, "Edit Company")
    for place, name in enumerate(("Quill", "Rook")):
        box(page.locator(".hero").nth(place), "Name").fill(name)
    save_the_sheets(page)
    expect(status(page, "Quill")).to_contain_text(f"HP 2/{game.most}")
    expect(status(page, "Rook")).to_contain_text("dead")
    fight(page, game.second)
    expect(phone.locator("body")).to_contain_text(FOES[game.second])
    expect(phone.locator("body")).to_contain_text("Quill")


@under_both
def test_a_phone_follows_its_hero_between_fights(mauled, site, visit, game):
    (last,) = site.referee.get("/api/fights").json()
    phone = phone_of(visit, site, last["id"], "p1")
    own = phone.locator(".figure.own")
    expect(own).to_contain_text(f"2/{game.most}")
    site.referee.post("/api/parties/heal", json={"party": "Company", "hero": game.hurt, "amount": 1}).raise_for_status()
    expect(own).to_contain_text(f"3/{game.most}")
    rewrite_party(site, f"name: {game.hurt}", "name: Quill")
    expect(phone.locator("#whose")).to_have_text("Quill")
    expect(own).to_contain_text(f"3/{game.most}")


@pytest.mark.parametrize("game", [OSR])
def test_undo_waits_for_the_heals_that_came_before_it(mauled):
    go(mauled, "Company")
    button(mauled, "Hurt Cato").click()
    expect(mauled.locator("#care li")).to_have_count(1)
    with holding(mauled, "**/api/parties/heal"):
        button(mauled, "Heal Ash").click()
        button(mauled, "Hurt Dara").click()
        button(mauled, "Undo the last").click()
    expect(mauled.locator("#care li")).to_have_text([re.compile("Cato"), re.compile("Ash")])
    button(mauled, "Revive: Bryn").click()
    expect(mauled.locator("#care li")).to_have_text([re.compile(name) for name in ("Cato", "Ash", "Bryn")])


@pytest.mark.parametrize("game", [OSR])
def test_a_refusal_outlasts_what_was_asked_for_before_it_was_shown(mauled):
    go(mauled, "Company")
    refusal = mauled.locator("#hero-3 .trouble")
    with holding(mauled, "**/api/parties/heal"):
        button(mauled, "Heal Cato").click()
        button(mauled, "Hurt Dara").click()
    expect(mauled.locator("#notice")).to_contain_text("Dara")
    expect(refusal).to_have_text("Cato has no hurts to heal")
    button(mauled, "Heal Ash").click()
    expect(refusal).to_be_empty()


@pytest.mark.parametrize("game", [OSR])
def test_a_late_success_leaves_a_newer_error_standing(mauled):
    with holding(mauled, "**/api/parties/rest"):
        button(mauled, "Long rest for Company").click()
        mauled.locator("#encounter-file").set_input_files(
            {"name": "a.yaml", "mimeType": "text/yaml", "buffer": b"\xff"}
        )
        expect(mauled.locator("#trouble")).to_contain_text("UTF-8")
    expect(mauled.locator("#notice")).to_contain_text("rest")
    expect(mauled.locator("#trouble")).to_contain_text("UTF-8")


@pytest.mark.parametrize("game", [OSR])
def test_a_new_hero_who_takes_a_dead_ones_name_is_alive(mauled):
    go(mauled, "Edit Company")
    button(mauled, "Remove Bryn").click()
    button(mauled, "Add a hero").click()
    fill(mauled.locator(".hero").last, {"Name": "Bryn", "HP": 4})
    save_the_sheets(mauled)
    expect(status(mauled, "Bryn")).to_have_text("Bryn HP 4/4")
    expect(status(mauled, "Ash")).to_contain_text("HP 2/7")


@under_both
def test_one_hero_is_healed_hurt_rested_and_revived_and_it_can_be_undone(mauled, game):
    page = mauled
    go(page, "Heal or rest Company")
    hp = page.get_by_label(f"{game.hurt}: HP")
    button(page, f"Heal {game.hurt}").click()
    expect(hp).to_have_value("3")
    hp.fill("1")
    hp.press("Enter")
    expect(page.locator("#care li").last).to_have_text(f"{game.hurt}: −2 HP.")
    page.get_by_text(f"Rest {game.hurt} alone").click()
    button(page, f"Long rest: {game.hurt}").click()
    expect(hp).to_have_value(str(game.most))
    page.get_by_label(f"{game.hurt}: amount").fill("99")
    button(page, f"Hurt {game.hurt}").click()
    expect(hp).to_have_value("0")
    button(page, "Undo the last").click()
    expect(hp).to_have_value(str(game.most))
    button(page, f"Revive: {game.dead}").click()
    expect(page.locator("#care li").last).to_have_text(f"{game.dead} was revived.")

    go(page, "Choose their next fight")
    expect(status(page, game.dead)).not_to_contain_text("dead")
    fight(page, game.second)
    expect(page.locator("#party")).not_to_contain_text("dead")
    expect(page.locator("#party")).to_contain_text(f"{game.most}/{game.most}")


@pytest.mark.parametrize("game", [OSR])
def test_a_number_that_cannot_be_is_refused_beside_its_hero(mauled):
    go(mauled, "Company")
    hp = mauled.get_by_label("Ash: HP")
    hp.fill("70")
    hp.press("Tab")
    expect(mauled.locator("#hero-1 .trouble")).to_have_text("Ash's HP must be a whole number from 0 to 7, not 70")
    expect(hp).to_have_value("2")


@under_both
def test_a_rest_from_the_home_page_can_be_undone(mauled, game):
    button(mauled, "Long rest for Company").click()
    expect(status(mauled, game.hurt)).to_contain_text(f"HP {game.most}/{game.most}")
    button(mauled, "Undo").click()
    expect(status(mauled, game.hurt)).to_contain_text(f"HP 2/{game.most}")


@under_both
def test_an_ally_goes_on_with_the_party_unless_left_behind(page, site, game):
    fight(page, game.first)
    play(page, "ally {name: Finn, hp: 6}", "ally {name: Gale, hp: 5}", "set finn hp 3", "end")
    keep_the_party(page, site)
    expect(page.locator(".party-status")).to_contain_text("Finn joined in the last fight, and goes on with them")
    go(page, "Company")
    button(page, "Leave behind: Gale").click()
    expect(page.get_by_text("Gale joined in the last fight, and stays behind")).to_be_visible()
    go(page, "Choose their next fight")
    fight(page, game.second)
    expect(page.locator("#party")).to_contain_text(re.compile(r"Finn.*3/6", re.DOTALL))
    expect(page.locator("#party")).not_to_contain_text("Gale")


@pytest.mark.parametrize(
    ("encounter", "lines", "signs"),
    [
        (
            BARROW,
            ["dice typed all", "1 20", "wren hit", "use mend wren"],
            ["drained of 1 level", "diseased", "mend 1/2"],
        ),
        (
            CRYPT,
            ["dice typed all", "5 1", "perform mend wren", "set wren fate 1", "wren hit"],
            ["HP and 1 level", "diseased", "mend 1/2", "fate 1/3"],
        ),
    ],
    ids=["osr", "osrplus"],
)
def test_spent_abilities_drain_and_disease_show_at_home_and_carry_over(page, site, encounter, lines, signs):
    file = {"name": "barrow.yaml", "mimeType": "text/yaml", "buffer": encounter.encode()}
    page.get_by_label("Fight an encounter file").set_input_files(file)
    page.wait_for_url("**/fights/*")
    play(page, *lines, "end")
    keep_the_party(page, site)
    for _ in range(2):
        for sign in signs:
            expect(status(page, "Wren")).to_contain_text(sign)
        page.locator("[data-start]").first.click()
        page.wait_for_url("**/fights/*")
        play(page, "end")
        page.goto("/?party=Company")
    go(page, "Company")
    button(page, "Clear “diseased”: Wren").click()
    expect(page.locator("#hero-1")).not_to_contain_text("diseased")
    expect(page.locator("#hero-1")).to_contain_text("drained")


# Which fight a party is in


@under_both
def test_fight_asks_before_it_takes_a_party_out_of_another(page, fighting, site, game):
    expect(page.locator(".whereabouts")).to_contain_text(f"Now in {game.first}")
    button(page, f"Fight {game.second}").dblclick()
    expect(page.get_by_role("dialog")).to_contain_text(f"Company is in the middle of {game.first}")
    page.keyboard.press("Escape")
    expect(page.locator("dialog.question")).to_have_count(0)
    button(page, f"Fight {game.second}").press("Enter")
    button(page, f"Resume {game.first}").click()
    page.wait_for_url(fighting)
    assert len(site.referee.get("/api/fights").json()) == 1


@under_both
def test_a_trial_leaves_the_party_where_it_is(page, fighting, game):
    button(page, f"Fight {game.second}").click()
    button(page, "Only try it out").click()
    expect(page.locator("#party")).to_contain_text(f"2/{game.most}")
    play(page, f"status {game.hurt} dead")
    page.goto("/")
    expect(page.locator(".whereabouts")).to_contain_text(f"Now in {game.first}")
    expect(status(page, game.hurt)).not_to_contain_text("dead")


@under_both
@pytest.mark.parametrize("way", ["home", "screen", "delete"])
def test_a_party_and_its_phones_come_back_from_a_stray_fight(page, fighting, site, visit, game, way):
    phone = phone_of(visit, site, fighting, "p1")
    button(page, f"Fight {game.second}").click()
    button(page, "Move them to the new fight").click()
    expect(phone.locator("body")).to_contain_text(FOES[game.second])
    page.wait_for_url("**/fights/*")
    rewrite_party(site, game.dead, "Rook")
    if way == "home":
        page.goto("/")
        expect(page.locator("#open li", has_text=game.first)).to_contain_text("Company has left")
        button(page, f"Take them back to {game.first}").click()
    elif way == "screen":
        page.goto(fighting)
        button(page, "Bring them back here").click()
    else:
        page.goto("/fights")
        button(page, f"Delete {game.second}").click()
        button(page, f"Take them back to {game.first}").click()
    expect(phone.locator("body")).to_contain_text(FOES[game.first])
    page.goto("/")
    expect(page.locator(".whereabouts")).to_contain_text(f"Now in {game.first}")


@pytest.mark.parametrize("game", [OSR])
def test_a_fight_is_renamed_found_put_away_deleted_and_restored(mauled, site):
    page = mauled
    site.start("duel")
    button(page, "Put away Toll bridge").click()
    expect(page.locator("#finished")).to_have_count(0)
    go(page, "Fights")
    expect(page.locator(".fight")).to_contain_text(["Duel at the ford"])
    page.get_by_label("Search the fights").fill("company OGRE")
    expect(page.locator(".fight")).to_contain_text([re.compile("Toll bridge.*Company.*Put away", re.DOTALL)])

    button(page, "Rename Toll bridge").click()
    page.keyboard.type("<b>Brücke</b>\n")
    button(page, "Delete <b>Brücke</b>").click()
    expect(page.locator("#notice")).to_contain_text("<b>Brücke</b> is deleted.")
    go(page, "Home")
    expect(status(page, "Bryn")).to_contain_text("dead")
    go(page, "<b>Brücke</b> (deleted)")
    button(page, "Restore <b>Brücke</b>").click()
    expect(page.locator("#notice")).to_contain_text("is restored")
    page.get_by_label("Search the fights").fill("brucke")
    go(page, "Open <b>Brücke</b>")
    expect(page.locator("h1")).to_contain_text("<b>Brücke</b>")


def test_deleting_is_undone_at_once_and_deleting_for_good_asks(page, site):
    fight(page, "Toll bridge")
    page.goto("/fights")
    button(page, "Delete Toll bridge").click()
    button(page, "Undo").click()
    button(page, "Delete Toll bridge").click()
    go(page, "Deleted 1")
    button(page, "Delete Toll bridge for good").click()
    button(page, "Delete for good").click()
    expect(page.get_by_text("There are none yet")).to_be_visible()


@pytest.mark.parametrize("game", [OSR])
def test_a_deleted_party_comes_back_at_once_or_later(mauled):
    page = mauled
    for way_back in (["Undo"], ["Dismiss", "Deleted parties, encounters and adventures", "Restore"]):
        go(page, "Heal or rest Company")
        button(page, "Delete this party").click()
        expect(page.locator("#parties")).to_contain_text("Enter your players’ heroes once")
        for words in way_back:
            page.get_by_text(words, exact=True).click()
        expect(status(page, "Ash")).to_contain_text("HP 2/7")


# Backing up


@under_both
def test_a_backup_takes_the_campaign_to_another_computer(mauled, chromium, tmp_path, game):
    go(mauled, "Backup")
    with mauled.expect_download() as download:
        go(mauled, "Download a backup")
    with serving(tmp_path) as other, chromium.new_context(base_url=other.url) as browser:
        page = browser.new_page()
        page.goto(f"/referee/{TOKEN}")
        go(page, "Backup")
        page.get_by_label("Restore a backup").set_input_files(download.value.path())
        expect(page.locator("#report")).to_have_text("Restored 1 fight and 1 party.")
        go(page, "Home")
        expect(status(page, game.hurt)).to_contain_text(f"HP 2/{game.most}")


@pytest.mark.parametrize("game", [OSR])
def test_a_restore_can_be_taken_back_and_a_bad_file_is_refused(mauled, site):
    page, backup = mauled, site.referee.get("/api/backup").content
    button(page, "Long rest for Company").click()
    expect(status(page, "Ash")).to_contain_text("HP 7/7")

    def restore(content):
        go(page, "Backup")
        page.get_by_label("Restore a backup").set_input_files({"name": "a", "mimeType": "", "buffer": content})

    restore(backup[:-20])
    expect(page.locator("#trouble")).to_contain_text("nothing was restored: it ends too soon")
    restore(backup)
    expect(page.locator("#report")).to_contain_text("Put back as the backup has it: the party 'Company'")
    go(page, "Home")
    expect(status(page, "Ash")).to_contain_text("HP 2/7")
    go(page, "Backup")
    button(page, "Put back").click()
    expect(page.locator("#report")).to_contain_text("the party 'Company'")
    go(page, "Home")
    expect(status(page, "Ash")).to_contain_text("HP 7/7")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("phone", [False, True], ids=["laptop", "phone"])
def test_every_page_fits_and_has_no_serious_fault_of_accessibility(site, visit, scheme, phone):
    first = site.start("toll-bridge", "set ash hp 2", "status bryn dead", "ally {name: Finn, hp: 6}")
    site.referee.post(f"/api/fights/{first['id']}/party", json={"name": "Company"}).raise_for_status()
    site.start("duel", party="Company")
    page, faults = visit("/", color_scheme=scheme, phone=phone), []

    def look():
        found = Axe().run(page).response["violations"]
        faults.extend((page.url, each["id"]) for each in found if each["impact"] in ("serious", "critical"))
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url

    for path in ("/party?name=Company", "/backup", "/", "/fights"):
        page.goto(path)
        look()
    button(page, "Delete Duel at the ford").click()
    page.get_by_role("dialog").wait_for()
    look()
    assert faults == []

"""The campaign's routes and pages, given what is missing, mistaken or damaged."""

import pytest

from affray.play.storage.store import Store
from affray.web import shelves

MARKUP = "<i>\"Odd' & ?=#</i>"


@pytest.fixture
def fight(site):
    started = site.start("duel", "set ash hp 2")
    site.referee.post(f"/api/fights/{started['id']}/party", json={"name": MARKUP}).raise_for_status()
    return started


def test_a_script_can_heal_a_hero_and_read_how_the_party_stands(site, fight):
    site.referee.post("/api/parties/heal", json={"party": MARKUP, "hero": "ash", "amount": 1}).raise_for_status()
    state = site.referee.get("/api/parties/state", params={"party": MARKUP}).json()
    assert (state["fight"]["id"], state["fighting"], state["care"]) == (fight["id"], True, ["Ash: +1 HP."])
    assert state["heroes"][0]["numbers"] == {"hp": 3, "fs": 6, "wounds": 0}


def test_a_name_stays_text(site, fight):
    site.referee.post(f"/api/fights/{fight['id']}/name", json={"name": MARKUP}).raise_for_status()
    for path, query in (("/", {}), ("/party", {"name": MARKUP}), ("/fights", {"words": MARKUP})):
        page = site.referee.get(path, params=query).text
        assert ("&lt;i&gt;&#34;Odd" in page, "Odd'" in page) == (True, False), path


@pytest.mark.parametrize(
    ("path", "body", "status", "complaint"),
    [
        ("/api/fights/{id}/name", {"name": "  "}, 400, "from 1 to 200 characters"),
        ("/api/fights/{id}/name", {"name": "a\x1b[2J"}, 400, "control character"),
        ("/api/fights/{id}/erase", {}, 400, "first"),
        ("/api/fights/none/bin", {"deleted": True}, 404, "no fight 'none'"),
        ("/api/parties/back", {"party": MARKUP}, 400, "no earlier fight"),
        ("/api/parties/rest", {"party": MARKUP, "rest": "none"}, 400, "say which rest"),
        ("/api/parties/rest", {"party": "Nobody", "rest": "long"}, 404, "no saved party"),
        ("/api/parties/ally", {"party": MARKUP, "hero": "Ash", "stays": True}, 404, "nobody called 'Ash' joined"),
        ("/api/deleted/restore", {"kind": "party", "name": MARKUP}, 404, "no deleted party"),
        ("/api/backup/revert", {"name": "../table.sqlite3"}, 404, "no safety copy"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(site, fight, path, body, status, complaint):
    reply = site.referee.post(path.format(**fight), json=body)
    assert (reply.status_code, complaint in reply.text) == (status, True), reply.text


def test_a_deleted_fight_is_shut_to_everyone_until_it_is_restored(site, fight):
    for deleted, status in ((True, 404), (False, 200)):
        site.referee.post(f"/api/fights/{fight['id']}/bin", json={"deleted": deleted}).raise_for_status()
        replies = site.referee.get(f"/api/fights/{fight['id']}"), site.stranger.get(fight["players_api"])
        assert [each.status_code for each in replies] == [status, status]
        assert len(site.referee.get("/api/fights").json()) == (not deleted)


def test_the_list_comes_in_pages(site, monkeypatch):
    monkeypatch.setattr(shelves, "TO_A_PAGE", 2)
    ids = [site.start("duel")["id"] for _ in range(3)]
    for query in ("shelf=open", "words=knight"):
        pages = [site.referee.get(f"/fights?{query}&page={number}").text for number in (1, 2, 99)]
        assert [[each for each in ids if each in page] for page in pages] == [ids[1:], ids[:1], ids[:1]]


@pytest.mark.parametrize("damage", ["outings SET record = ''", "parties SET heroes = ''", "fights SET seed = 9"])
def test_a_party_with_a_damaged_row_says_so_and_can_be_deleted(site, fight, damage):
    with Store(site.folder) as store:
        store.rows(f"UPDATE {damage}")
    for reply in (site.referee.get("/"), site.referee.get("/party", params={"name": MARKUP})):
        assert (reply.status_code, "is damaged" in reply.text) == (200, True)
    assert site.referee.post("/api/papers/party/remove", json={"name": MARKUP}).status_code == 204


def care(site, verb, **keys):
    site.referee.post(f"/api/parties/{verb}", json={"party": "Company", **keys}).raise_for_status()


def seen(site, fight, seat):
    return site.stranger.get(f"/api/players/{site.key(fight, seat)}").json()


def kept(site, *lines):
    fight = site.start("toll-bridge", "set ash hp 2", "status bryn dead", *lines)
    site.referee.post(f"/api/fights/{fight['id']}/party", json={"name": "Company"}).raise_for_status()
    return fight


def test_players_see_the_party_as_it_stands_only_while_the_fight_is_over(site):
    fight = kept(site)
    during = seen(site, fight, "p2")
    care(site, "revive", hero="Bryn")
    assert seen(site, fight, "p2") == during
    site.enter(fight, "end")
    after = seen(site, fight, "p2")
    assert (after["notice"], after["party"][1]["state"]) == ("", "fighting")
    care(site, "undo")
    assert seen(site, fight, "p2")["notice"].startswith("Bryn is dead")


def test_a_hidden_hero_stays_hidden_between_fights_from_all_but_its_player(site):
    fight = kept(site, "hide cato", "end")
    care(site, "rest", rest="long")
    names = {seat: [each["name"] for each in seen(site, fight, seat)["party"]] for seat in ("", "p1", "p3")}
    assert names[""] == names["p1"] == ["Ash", "Bryn", "Dara"]
    assert "Cato" in names["p3"]


def test_a_player_is_told_that_their_hero_has_left_the_party(site):
    fight = kept(site, "end")
    saving = {"text": "name: Company\nparty: {name: Zed, hp: 3}", "replaces": "Company"}
    site.referee.post("/api/papers/party", json=saving).raise_for_status()
    view = seen(site, fight, "p1")
    assert view["notice"].startswith("Ash is no longer in the party")
    assert [each["name"] for each in view["party"]] == ["Zed"]

import pytest

from core import names
from core.actor import Actor
from core.darts.people.roster import Roster, RosterEntry
from core.darts.people.typed_names import NEW, TypedNames, complete_lineup, read_sides
from core.darts.players import Player
from core.errors import InputError
from core.outcomes import Ask

ANN = Actor(100, "Ann")
BO, DI = Player("member", "Bo", 200, id=1), Player("guest", "Di", id=2)


def roster_of(*players):
    return Roster([p if isinstance(p, RosterEntry) else RosterEntry(p) for p in players])


def seated(text, roster, **answers):
    typed = TypedNames(text, {100: "Ann", 200: "Bo"}, answers=answers)
    found = read_sides(typed, roster, ANN, resume=lambda typed: typed.answers)
    if isinstance(found, Ask):
        return found
    return [player.user_id or player.name for side in found for player in side]


def test_a_typed_name_is_the_asker_or_a_member_who_has_played_here():
    assert seated("ann, BO + Cyril", roster_of(BO)) == [100, 200, "Cyril"]
    assert seated("Ann, Bo", roster_of()) == [100, "Bo"]


def test_me_is_the_asker_unless_a_guest_has_that_name():
    assert seated("Me, Cy", roster_of()) == [100, "Cy"]
    assert seated("Me, Cy", roster_of(Player("guest", "me", id=1))) == ["me", "Cy"]


def test_an_existing_guest_stays_that_guest_and_is_shown_apart():
    roster = roster_of(BO, Player("guest", "bo", id=2), Player("guest", "Ann", id=3))
    assert seated("Ann, Bo", roster) == ["Ann", "bo"]
    assert roster.labels == {1: "Bo", 2: "bo (guest)", 3: "Ann"}
    assert roster.find("Bo", ANN) == roster.find("bo (guest)", ANN) != roster.find("<@200>", ANN)


def test_a_name_typed_after_an_at_sign_is_a_member_and_never_a_guest():
    roster = roster_of(BO, Player("guest", "bo", id=5), DI)
    assert seated("@ann, @Bo", roster) == [100, 200]
    for text in ("Ann, @Ivy", "Ann, @Di", "Ann @Ivy"):
        with pytest.raises(InputError, match="Pick them"):
            seated(text, roster)


def test_two_members_of_one_name_are_asked_about():
    roster = roster_of(BO, Player("member", "Bo", 300, id=2), Player("member", "Ann", 400, id=3))
    question = seated("Bo, Cy", roster)
    assert [answer.label for answer in question.answers] == ["Bo", "Bo (2)"]
    assert seated("Bo, Cy", roster, **question.answers[1].command) == [300, "Cy"]
    assert [answer.label for answer in seated("Ann", roster).answers] == ["Ann (me)", "Ann"]
    assert seated("<@200>, Bo", roster) == [200, 300]
    with pytest.raises(InputError, match="Several players"):
        roster.find("Bo", ANN)


def test_a_new_name_close_to_a_known_one_is_asked_about():
    roster = roster_of(DI)
    question = seated("Dii 301, Cy", roster)
    assert question.question == "Dii is new. Did you mean Di?"
    assert seated("Dii, Cy", roster, **question.answers[0].command) == ["Di", "Cy"]
    assert seated("Dii, Cy", roster, Dii=NEW) == ["Dii", "Cy"]
    assert seated("Dii, Di", roster) == ["Dii", "Di"]
    assert isinstance(seated("Dii", roster, Dii="<@999>"), Ask)


@pytest.mark.parametrize(
    ("typed", "known", "close"),
    [
        ("micheal", "michael", True),
        ("an", "ann", True),
        ("anm", "ann", True),
        ("zoe", "zoë", True),
        ("ann", "ann smith", True),
        ("jo", "bo", False),
        ("player 1", "player 2", False),
        ("michelle", "michael", False),
    ],
)
def test_what_counts_as_close(typed, known, close):
    assert names.resembles(typed, known) == close


def test_a_merged_spelling_means_the_player_who_cannot_then_be_listed_twice():
    roster = roster_of(BO, RosterEntry(Player("guest", "Bosse", id=5), merged_into=1))
    assert seated("Bosse, Cy", roster) == [200, "Cy"]
    with pytest.raises(InputError, match="are one player"):
        seated("Bosse, Bo", roster)


def test_a_start_stays_with_the_name_that_it_followed():
    [(ann,), _] = read_sides(TypedNames("Ann 301, Cy"), roster_of(), ANN, resume=str)
    assert (ann.user_id, ann.start) == (100, 301)


def test_a_lineup_is_completed_at_its_last_name():
    roster = roster_of(BO, DI, Player("guest", "Diana", id=3), Player("member", "A, B", 7, id=4))

    def offers(typed):
        return [sent for _, sent in complete_lineup(typed, roster, ANN)]

    assert offers("Bo vs di") == ["Bo vs di", "Bo vs Di", "Bo vs Diana"]
    assert offers("Di + Bo,") == ["Di + Bo, <@7>", "Di + Bo, Ann", "Di + Bo, Diana"]
    assert offers("x" * 6000) == []

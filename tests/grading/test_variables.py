"""Reading a program's variables sees what it holds, and changes nothing that it does."""

from dicegrade.model.trace import Draw, Output, Watch, output_of, places_of
from java import main_that, played

MEMBERS = """
static int banked = 7;
static class Player { int score; Integer best = 3; Player(int score) { this.score = score; } }
static class Later { static int value = 1; static { System.out.print("initialised"); } }
static int roll(int points) { return points + new Random().nextInt(6); }
"""
BODY = """
int total = 40;
Player[] players = {new Player(11), new Player(12)};
Map<String, Integer> byName = new HashMap<>(Map.of("Ada", 13));
Class.forName("Trial$Later", false, Trial.class.getClassLoader());
total += roll(5);
System.out.print("" + total + players.length + byName.size());
"""


def watched(machine, watch):
    return played(machine, main_that(BODY, MEMBERS), values=[2], watch=watch)


def test_fields_locals_and_objects_are_read_at_a_draw(machine):
    trace = watched(machine, Watch(0))
    (place,) = places_of(Draw, trace.events)
    assert list(trace.variables) == [place]
    assert (
        trace.variables[place].items()
        >= {
            "Trial.banked": 7,
            "Trial.main#1": 40,
            "Trial.main#2[1].score": 12,
            "Trial.main#2[0].best": 3,
            "Trial.main#3[Ada]": 13,
            "Trial.roll#0": 5,
        }.items()
    )
    assert output_of(trace.events) == "4721"


def test_a_second_path_to_an_object_shows_which_object_it_is(machine):
    body = "Player a = new Player(1), b = new Player(1), now;\nfor (int n : new int[] {0, 1, 0}) { now = n > 0 ? b : a; roll(0); }"
    trace = played(machine, main_that(body, MEMBERS), values=[2] * 3, watch=Watch(0))
    first, second, third = (held["Trial.main#3"] for held in trace.variables.values())
    assert first == third != second


def test_prints_are_watched_only_when_asked(machine):
    trace = watched(machine, Watch(prints_from=1))
    assert {place: held["Trial.main#1"] for place, held in trace.variables.items()} == dict.fromkeys(
        places_of(Output, trace.events), 47
    )


def test_it_can_be_switched_off(machine, monkeypatch):
    monkeypatch.setenv("DICEGRADE_NO_VARIABLES", "1")
    assert watched(machine, Watch(0, 0)).variables == {}

"""What the rules about single turns have in common."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from dicegrade.games.pig.account import Account
from dicegrade.games.pig.stories import rolled
from dicegrade.games.pig.study import Study
from dicegrade.games.pig.turns import Turn
from dicegrade.interface.winners import PLAYER
from dicegrade.rules.gate import Breach


def in_play(found: Study, game: Account) -> list[Turn]:
    """The turns up to the one that reached the target. What follows it is charged to the ending alone."""
    won = (n for n, turn in enumerate(game.turns, 1) if found.campaign.rules.has_won(turn.lead))
    return list(game.turns[: next(won, None)])


def goes_on(found: Study, game: Account, turn: Turn) -> bool:
    """Whether this is only the rest of a turn that a 1 should have ended, and no second turn in a row."""
    previous = game.turns[: game.turns.index(turn)][-1:]
    if not previous or previous[0].side != turn.side or not previous[0].bust:
        return False
    games = [in_play(found, other) for other in found.campaign.accounts if not other.puzzle]
    pairs = [(a, b) for turns in games for a, b in pairwise(turns) if a.side == turn.side and not a.doubtful]
    kept = [b for a, b in pairs if b.side == a.side and a.throws and not a.bust]
    # Lines that are seen only after the other side's turn may be that turn's last words.
    unprompted = [turns[0] for turns in games if turns] + [b for a, b in pairs if b.side == a.side]
    anew = kept and any(b.announced for a, b in pairs if b.side == a.side and a.bust)
    if turn.announced or anew or not all(other.announced for other in kept):
        return False  # A hold keeps the die just as a 1 does, so the order of the turns is at fault.
    if any(other.announced and other.side == turn.side for other in unprompted):
        return True
    # The order is at fault if the same dice, from a turn's start, sometimes pass the die and sometimes not.
    fresh = {t for turns in games for n, t in enumerate(turns) if not n or turns[n - 1].side != t.side}
    passing = {a.plan for a, b in pairs if a in fresh and b.side != a.side}
    keeping = {a.plan for a, b in pairs if a in fresh and b.side == a.side}
    return found.campaign.dialect.opponent != "computer" or not passing & keeping


def breakdown_in(found: Study, game: Account, due: Callable[[Turn], bool]) -> Iterator[Breach]:
    """A crash or a hang in mid-game, in a turn for which this row's work was due."""
    if game.ending == "broken" and game.turns and not game.over and due(turn := game.turns[-1]):
        told = rolled(found.campaign.dialect, turn) + (", and held" if turn.held else "")
        # Where the total is in doubt, this may have been the game's end.
        reach = (turn.before or 0) + turn.at_stake
        sure = game.is_always_right(turn.side) or 2 * reach < found.campaign.rules.target
        yield found.breakdown(game, f"After {told[0].lower()}{told[1:]}")._replace(sure=sure)


def fails_at_handover(found: Study) -> bool:
    """Whether it breaks down however the player's turn ends, so that the fault lies in what comes next."""
    lasts = [game.turns[-1] for game in found.campaign.accounts if game.ending == "broken" and game.turns]
    return len({turn.bust for turn in lasts if turn.side == PLAYER and (turn.bust or turn.held)}) == 2

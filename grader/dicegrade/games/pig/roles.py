"""Tells what a draw is for, from where it comes and from what its faces change."""

import re
from collections.abc import Mapping, Sequence

from dicegrade.games.pig.dialect import (
    DICE,
    OPENING_PHASE,
    Dialect,
    Phase,
    Role,
    Unknown,
    formula_of,
    skeleton,
)
from dicegrade.games.pig.responses import FEWEST_OUTCOMES_OF_A_DIE, TELLING_FACES, Response
from dicegrade.trace import Event, Output, Read, Site


def inherited_role(dialect: Dialect, unknown: Unknown, target: int) -> Role | None:
    """The role that needs no experiment."""
    site, phase = unknown.site, unknown.phase
    roles, over = dialect.roles_of(site), unknown.lead >= target
    shapes = {known.shape for known in dialect.sites(*DICE)}
    small = (
        site.kind == "whole" and site.high - site.low < FEWEST_OUTCOMES_OF_A_DIE and site.shape not in shapes
    )
    if (small and phase != "computer" and Role.TURN_COIN not in roles) or (
        roles == {Role.OTHER} and (over or phase == "setup")
    ):
        return Role.OTHER
    if Role.TURN_COIN in roles:
        return Role.OTHER if phase == "setup" else Role.TURN_COIN
    if phase == "setup" and len(roles) == 1 and roles <= {Role.COMPUTER, Role.OPENING, Role.AHEAD}:
        # Where one method plays for both sides, other luck gives the same first draw to the other side.
        return None if _rolls_for_both(dialect, site) else roles.pop()
    if phase == "deciding" and roles == {Role.COMPUTER}:
        return Role.COMPUTER
    opener = dialect.roles.get((site, OPENING_PHASE))
    if (
        phase == "computer"
        and opener in (Role.OPENING, Role.AHEAD)
        and roles <= {opener, Role.PLAYER}
        and dialect.sites(Role.COMPUTER)
    ):
        return opener
    return None


def _rolls_for_both(dialect: Dialect, site: Site) -> bool:
    """Whether this line draws for both sides through one and the same chain of calls."""
    alike = (other for other in dialect.sites(Role.COMPUTER) if formula_of(other) == formula_of(site))
    return any(dialect.roles_of(other) & {Role.OPENING, Role.AHEAD} for other in alike)


def follows_hold_key(events: Sequence[Event], unknown: Unknown, dialect: Dialect) -> bool:
    """Whether the die that the roll key throws is the first thing drawn after the hold key."""
    if unknown.phase != "computer" or dialect.roles_of(unknown.site) != {Role.PLAYER}:
        return False
    last = next(event for event in reversed(events[: unknown.place]) if type(event) is not Output)
    return type(last) is Read and last.key == dialect.hold


def late_role(site: Site, found: Mapping[int, Response]) -> Role | None:
    """For such a die: PLAYER if it still counts, OTHER if it is only shown, and None if it is neither."""
    following = {response.after for response in found.values()}
    texts = {face: response.later_text for face, response in found.items()}
    # The computer's own die would change the rest of its turn, or be thrown again.
    if len(following) > 1 or not found[2].after or site in found[2].after or texts[2] == texts[3]:
        return None
    if skeleton(texts[1]) != skeleton(texts[2]):
        return Role.PLAYER
    numbers = zip(re.findall(r"\d+", texts[2]), re.findall(r"\d+", texts[3]), strict=False)
    return Role.OTHER if all(a == b or (a, b) == ("2", "3") for a, b in numbers) else Role.PLAYER


def role_from(dialect: Dialect, site: Site, phase: Phase, found: Mapping[int, Response]) -> Role:
    """`found` is what followed each telling face."""
    one, *rest = found.values()
    if len({response.later for response in found.values()}) == 1:
        # Of a program that prints nothing, a draw may matter and still not show within one roll.
        return (
            Role.PLAYER if phase == "rolling" and not one.after and not dialect.sites(*DICE) else Role.SPARE
        )
    if len({response.soon for response in found.values()}) == 1:
        return (
            Role.AHEAD
            if len({response.later for response in found.values()}) > 2 or found[2].later != one.later
            else Role.OTHER
        )
    after = {face: len(response.after) for face, response in found.items()}
    varies = len({response.soon for response in found.values()}) == len(found)
    one_is_special = all(response.structure != one.structure for response in rest)
    last_before_question = after[2] <= dialect.dice_per_roll
    if phase == "rolling":
        # Where the turn passes whatever is rolled, only its face tells a die from a random remark.
        shows_face = all(str(face) in found[face].shown for face in TELLING_FACES[1:])
        return Role.PLAYER if one_is_special or (varies and (shows_face or not after[2])) else Role.OTHER
    known_die = formula_of(site) in dialect.dice
    runs_on = all(response.after[:3] == (site,) * 3 for response in found.values())
    if phase == "setup" and runs_on and formula_of(site) in map(formula_of, dialect.sites(Role.COMPUTER)):
        return Role.COMPUTER  # an opening turn that not even a 1 ends
    # In a roll-off the value that stands out is the tie, after which the same dice are thrown again.
    tie = not dialect.roles_of(site) - {Role.OTHER} and (
        site in one.after[:2] or set(one.after[:1]) & set(dialect.coins())
    )
    if phase == "setup" and (tie or not (varies or known_die)):
        return Role.OTHER
    if (
        one_is_special
        and last_before_question
        and after[1] > after[2]
        and (found[2].asks or phase == "opening")
    ):
        return Role.OPENING
    if (
        phase == "opening"
        and last_before_question
        and varies
        and (known_die or not after[2])
        and not one_is_special
    ):
        return Role.OPENING  # a first roll that is not tested for a 1
    if phase in ("setup", "deciding") and not (one_is_special and after[1] < after[2]):
        like_computer = any(known.frames[:2] == site.frames[:2] for known in dialect.sites(Role.COMPUTER))
        return Role.COMPUTER if like_computer and varies and site in found[2].after else Role.OTHER
    role = _computer_role(dialect, site, found, varies, one_is_special)
    dialect.computer_shows_faces |= role is Role.COMPUTER and varies
    return Role.OTHER if role is Role.TURN_COIN and phase == "setup" else role


def _computer_role(
    dialect: Dialect, site: Site, found: Mapping[int, Response], varies: bool, one_is_special: bool
) -> Role:
    after = {face: len(response.after) for face, response in found.items()}
    like_a_die = varies or formula_of(site) in dialect.dice or not dialect.computer_shows_faces
    counts_rolls = after[6] > after[2] > after[1] and site not in found[2].after
    if one_is_special and after[1] < after[2] and not counts_rolls and like_a_die:
        return Role.COMPUTER
    first = not dialect.sites(Role.COMPUTER)
    # Near the end of a game a die may be the last, and then it is a 1 that makes play go on.
    familiar = formula_of(site) in dialect.dice or (
        one_is_special and site.shape in {s.shape for s in dialect.sites(*DICE)}
    )
    if (
        varies
        and not counts_rolls
        and (found[2].after[:1] == (site,) or familiar or (first and after[2] <= 1))
    ):
        return Role.COMPUTER
    most = max(found.values(), key=lambda response: len(response.after)).after
    skips = min(after.values()) <= bool(dialect.sites(Role.OPENING, Role.AHEAD))
    return Role.TURN_COIN if skips and len(most) > 2 and site not in most[:2] else Role.OTHER

"""What is still wrong once the best fit is known, and how far all the games bear each thing out."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Literal, NamedTuple

from dicegrade.model.trace import Read, Site
from dicegrade.rules.fitting.fit import Fit
from dicegrade.rules.fitting.following import Following, Hearing, Look, Played, follow
from dicegrade.rules.fitting.game import INPUTS, SHOWS
from dicegrade.rules.fitting.plots import rule_at
from dicegrade.rules.fitting.search import cost_of
from dicegrade.rules.fitting.wording import is_plain, labelled_numbers, mask_like, numbers_in

# "other": another number stands in its place. "absent": it is never shown. "missed": it is, but not here.
# "contrary": another outcome is announced. "silent": none is. "unread": it is, perhaps, in unknown words.
# "decided": the program took a rule's condition the other way. "astray": it went a way that nothing explains.
# "overstepped": it decided on a move that is not allowed.
MissKind = Literal[
    "other", "absent", "missed", "contrary", "silent", "unread", "decided", "astray", "overstepped"
]

_HEDGES = re.compile(r"\b(?:wrong|incorrect|miss\w*|fail\w*|left|remain\w*|mistakes?|errors?)\b", re.I)
_MOST_FLIPS = 4
_DECISIONS_THAT_PROVE = _GAMES_THAT_PROVE = 8
_INPUTS_LOOKED_BACK = 2
_GAMES_TO_LEARN_FROM = 3


class Miss(NamedTuple):
    name: str  # of the rule, or empty where it may be any
    kind: MissKind
    number: int  # of the step
    sure: bool
    look: Look | None = None
    instead: object = None  # the number or the sentence


@dataclass(eq=False)
class Audit:
    fit: Fit
    games: Sequence[Played]

    @functools.cached_property
    def followings(self) -> list[Following]:
        """But for those with a face that the rules lack, which say something of the die alone."""
        return [seen for game in self.games if not (seen := follow(self.fit, game)).strays]

    @functools.cached_property
    def _looks(self) -> Mapping[object, list[tuple[Following, Look]]]:
        found = defaultdict(list)
        for seen in self.followings:
            for look in seen.looks:
                if look.step.kind in SHOWS and (
                    seen.state != "astray" or look.anchor < seen.last_anchor or self.is_unfinished
                ):
                    found[look.step.spot].append((seen, look))
        return found

    @functools.cached_property
    def _shown_share(self) -> Mapping[object, float]:
        """For each call of `show`. A value counts once, and not at all if it is on the screen anyway."""
        shares = {}
        for spot, looks in self._looks.items():
            by_value = defaultdict(list)
            for seen, look in looks:
                by_value[look.step.value].append(seen.is_shown(look))
            screens = (numbers_in(seen.game.text(look.start, look.far)) for seen, look in looks)
            anyway = frozenset.intersection(*screens)
            telling = [some for value, some in by_value.items() if value not in anyway] or [
                *by_value.values()
            ]
            shares[spot] = sum(sum(some) / len(some) for some in telling) / len(telling)
        return shares

    @functools.cached_property
    def gauges(self) -> Mapping[object, list[object]]:
        """For each call of `show`, the labels of the numbers on the screen that mostly agree with it.

        A label that does so for another call of the same name need only agree here now and then.
        """
        met: Counter[tuple[object, str, object]] = Counter()
        agreeing: dict[tuple[object, str, object], list[int]] = defaultdict(list)
        for spot, looks in self._looks.items():
            for seen, look in looks:
                for label, number in _readings(seen, look).items():
                    met[key := (spot, look.step.name, label)] += 1
                    agreeing[key] += [number] * (number == look.step.value)
        steady = {
            key[1:] for key, some in agreeing.items() if len({*some}) > 2 and len(some) >= 0.6 * met[key]
        }
        found = defaultdict(list)
        for key, some in sorted(agreeing.items(), key=lambda item: -len(item[1]) / met[item[0]]):
            if key[1:] in steady and some:
                found[key[0]].append(key[2])
        return dict(found)

    @functools.cached_property
    def _hearings(self) -> list[tuple[Following, Hearing]]:
        return [
            (seen, hearing)
            for seen in self.followings
            for hearing in seen.hearings
            if seen.state != "astray" or hearing.look.anchor < seen.last_anchor
        ]

    @functools.cached_property
    def _outcomes_of(self) -> Mapping[str, Counter[str]]:
        """How often each sentence came where each outcome was due, and under "" where none was."""
        found: dict[str, Counter[str]] = defaultdict(Counter)
        for _, hearing in self._hearings:
            for sentence in hearing.sentences:
                found[sentence][hearing.look.step.value] += 1
        for seen in self.followings:
            starts = [0, *(hearing.look.far for hearing in seen.hearings)]
            ends = [*(hearing.look.anchor for hearing in seen.hearings), seen.last_anchor]
            for start, end in zip(starts, ends, strict=True):
                for sentence in seen.game.sentences(start, end) if start < end else ():
                    found[sentence][""] += 1
        return found

    @functools.cached_property
    def learned(self) -> Mapping[str, str]:
        """Sentences that come with one outcome only, once known words have said which way round."""
        due = Counter(hearing.look.step.value for _, hearing in self._hearings)
        unknown = set(due) - {hearing.look.step.value for _, hearing in self._hearings if hearing.said}
        if len(unknown) > 1 or unknown == set(due):
            return {}
        plots = defaultdict(set)
        for seen, hearing in self._hearings:
            for sentence in hearing.sentences:
                plots[sentence].add(tuple(seen.steps))
        # What follows every game, such as thanks for playing, announces nothing.
        final = {
            seen.hearings[-1].look.step.value
            for seen in self.followings
            if seen.hearings and seen.state == "over"
        }
        return {
            sentence: outcome
            for sentence, outcomes in self._outcomes_of.items()
            for outcome in outcomes
            if len(outcomes) == 1
            and outcome
            and len(plots[sentence]) >= _GAMES_TO_LEARN_FROM
            and final != {outcome}
        }

    @functools.cached_property
    def endings(self) -> frozenset[str]:
        """The sentences that announce a game's last outcome, unless they are as common before its end."""
        last: Counter[str] = Counter()
        earlier: Counter[str] = Counter()
        for seen in self.followings:
            if seen.state == "over" and seen.hearings and seen.hearings[-1].look.anchor == seen.last_anchor:
                last.update(seen.hearings[-1].said)
                earlier.update(seen.game.sentences(0, seen.last_anchor))
        rest = {
            one
            for seen in self.followings
            for hearing in seen.hearings
            if hearing.look.anchor < seen.last_anchor
            for one in hearing.said
        }
        return frozenset(one for one in last if last[one] > 1 and earlier[one] < last[one] / 2) - rest

    @functools.cached_property
    def farewells(self) -> frozenset[Site]:
        """The questions that come first after a flawless game, and never within one."""
        after: Counter[Site] = Counter()
        within: set[Site] = set()
        for seen in self._flawless:
            if any(
                place < seen.last_anchor and not self.fit.use(draw.site) for place, draw in seen.game.draws
            ):
                continue  # With a draw ignored, the next game may pass for the rest of this one.
            reads = [(n, e.site) for n, e in enumerate(seen.game.trace.events) if type(e) is Read]
            within.update(site for place, site in reads if place <= seen.last_anchor)
            after.update([site for place, site in reads if place > seen.last_anchor][:1])
        roles = self.games[0].roles
        # A pause, or a choice, may come as well in a longer game, of which there may be no flawless one.
        asides = (site for site in after if not (roles[site].choice or roles[site].certain))
        return frozenset(site for site in asides if after[site] > 1) - within

    @functools.cached_property
    def _flawless(self) -> list[Following]:
        return [seen for seen in self.followings if seen.state == "over" and not cost_of(seen)]

    @functools.cached_property
    def is_unfinished(self) -> bool:
        """Every game ends while the rules go on, and no key that the grader typed can be the cause."""
        roles = self.games[0].roles.values()
        short = [
            seen.state == "astray" and not seen.unused and not seen.game.trace.ending.waiting_at
            for seen in self.followings
        ]
        return (
            bool(short)
            and sum(short) >= 0.8 * len(short)
            and all(role.choice or role.certain for role in roles)
        )

    @functools.cached_property
    def misses(self) -> Mapping[Following, list[Miss]]:
        return {seen: self.misses_in(seen) for seen in self.followings}

    @functools.cached_property
    def is_patchy(self) -> bool:
        """Many games have a miss that comes only now and then. One that always comes misleads nobody."""
        said = {hearing.look.step for _, hearing in self._hearings if not hearing.contrary}
        patchy = [
            any(
                miss.kind in ("other", "missed", "decided", "astray")
                or (miss.kind == "contrary" and miss.look and miss.look.step in said)
                for miss in misses
            )
            for misses in self.misses.values()
        ]
        return sum(patchy) > len(patchy) / 4

    @functools.cached_property
    def is_trusted(self) -> bool:
        """Dice or keys that were misread spoil many games, and in more than one way."""
        ways: Counter[str] = Counter()
        for seen, misses in self.misses.items():
            kinds = {miss.kind for miss in misses}
            ways["flow"] += (
                bool(kinds & {"decided", "astray"}) and seen.state == "astray" and not self.is_unfinished
            )
            ways["lost"] += "astray" in kinds and not self.is_unfinished
            ways["numbers"] += bool(kinds & {"other", "absent", "missed"})
            ways["words"] += "contrary" in kinds
        games = len(self.followings)
        broad = [way for way in ("flow", "numbers", "words") if ways[way] > games / 4]
        # Misread dice cannot keep in step with the rules through one decision after another.
        decisions = sum(step.kind == "rule" for seen in self.followings for step in seen.steps)
        is_in_step = ways["flow"] <= games / 10 and decisions >= _DECISIONS_THAT_PROVE * games
        is_found = ways["lost"] <= games / 2 or (
            len(self._flawless) >= _GAMES_THAT_PROVE and broad == ["flow"]
        )
        return games > 0 and is_found and (len(broad) < 2 or is_in_step)

    def has_its_place(self, seen: Following, look: Look) -> bool:
        """The program usually shows that value, or shows some number here where it belongs."""
        labels = self.gauges.get(look.step.spot, ())
        return self._is_usually_shown(look) or any(label in _readings(seen, look) for label in labels)

    def _is_usually_shown(self, look: Look) -> bool:
        return self._shown_share.get(look.step.spot, 0) > 0.4

    def misses_in(self, seen: Following) -> list[Miss]:
        """Up to the first wrong value. A missing one may be wrong too, so what follows is in doubt."""
        found = self._up_to_a_wrong_value(seen)
        first = next((miss.number for miss in found if miss.kind == "missed"), len(seen.steps))
        return [
            miss._replace(sure=False) if miss.number > first and miss.kind != "silent" else miss
            for miss in found
        ]

    def _up_to_a_wrong_value(self, seen: Following) -> list[Miss]:
        found: list[Miss] = []
        for miss in self.on_screen(seen):
            if seen.overstepped and miss.number > seen.overstepped[0]:
                break
            if miss.kind in ("other", "missed") and (decided := _decision_before(seen, miss.number)):
                return [*found, miss._replace(sure=False), Miss(decided, "astray", miss.number, False)]
            is_last = seen.state == "astray" and miss.look and miss.look.anchor == seen.last_anchor
            if (
                is_last
                and miss.kind != "other"
                and not (seen.game.trace.ending.broken and miss.kind != "unread")
            ):
                continue
            if miss.kind in ("other", "missed", "contrary") and seen.state != "astray":
                flipped = {one.name for one in self._decisions(seen, miss.number)} - {miss.name}
                found += [Miss(name, "decided", miss.number, False) for name in flipped]
                miss = miss._replace(sure=miss.sure and not flipped)
            found.append(miss)
            if miss.kind == "other":
                return found
        if seen.overstepped:
            number = seen.overstepped[0]
            later = [look for look in seen.looks if look.number > number and look.step.kind in SHOWS]
            is_sure = len(later) > 1 and not set(later) & set(seen.unshown)
            found.append(Miss(seen.steps[number].name, "overstepped", number, is_sure))
        elif seen.state == "astray":
            found += self._decisions(seen, len(seen.steps)) or self._suspects(seen)
        elif seen.game.trace.ending.kind == "limit" and seen.end == len(seen.game.trace.events):
            found += self._suspects(seen)
        return found

    def _suspects(self, seen: Following) -> list[Miss]:
        inputs = [number for number, step in enumerate(seen.steps) if step.kind in INPUTS]
        recent = seen.steps[inputs[-1] if inputs else 0 :]
        # Where nothing was decided since the last move, the rules that were to come are missing.
        plot = seen.game.plot[len(seen.steps) :] if seen.asked else ()
        coming = takewhile(
            lambda step: step.kind not in INPUTS, dropwhile(lambda step: step.kind in INPUTS, plot)
        )
        names = (
            {step.name for step in recent if step.kind == "rule"}
            or {step.name for step in coming if step.kind == "rule"}
            or {rule_at(seen.steps, len(seen.steps))}
        )
        return [Miss(name, "astray", len(seen.steps), False) for name in sorted(names)]

    def _decisions(self, seen: Following, before: int) -> list[Miss]:
        """The rules which, taken the other way shortly before that step, explain the whole game."""
        found = {
            seen.steps[number].name: number
            for number in _recent_rules(seen, before)
            if self._mends(seen, [number], seen.steps[number].name)
        }
        return [Miss(name, "decided", number, len(found) == 1) for name, number in found.items()]

    def _mends(self, seen: Following, flips: Sequence[int], name: str) -> bool:
        other = follow(self.fit, seen.game, flips)
        if other.state != "astray":
            if seen.state != "astray" and _deeds(other) < _deeds(seen):
                return False  # It would leave out what the program was seen to do or to announce.
            later = (miss for miss in self.on_screen(other) if miss.number > flips[0])
            return all(miss.kind == "absent" for miss in later)
        if other.last_anchor <= seen.last_anchor or len(flips) >= _MOST_FLIPS:
            return False
        more = [
            n for n in _recent_rules(other, len(other.steps)) if n > flips[-1] and other.steps[n].name == name
        ]
        return any(self._mends(other, [*flips, number], name) for number in more[-2:])

    def on_screen(self, seen: Following) -> list[Miss]:
        found = [miss for look in seen.unshown if (miss := self._unshown(seen, look))]
        found += [miss for hearing in seen.hearings for miss in self._unheard(hearing)]
        return sorted(found, key=lambda miss: miss.number)

    def _unshown(self, seen: Following, look: Look) -> Miss | None:
        step, readings = look.step, _readings(seen, look)
        others = {
            one.step.value
            for one in seen.looks
            if one.step.name == step.name and (step.kind == "may_show" or one.anchor == look.anchor)
        }
        for label in self.gauges.get(step.spot, ()):
            if label in readings and readings[label] not in others:
                return Miss(step.name, "other", look.number, True, look, readings[label])
        if step.kind == "may_show":
            return None
        if self._is_usually_shown(look):
            if mask := mask_like(seen.game.text(look.anchor, look.far), step.value):
                return Miss(step.name, "other", look.number, True, look, mask)
            return Miss(step.name, "missed", look.number, False, look)
        return Miss(step.name, "absent", look.number, not self._is_shown_otherwise(step.spot), look)

    def _is_shown_otherwise(self, spot: object) -> bool:
        """Later or earlier than the rules say, as a count of something next to it, or under another name."""
        looks = self._looks.get(spot, ())
        if not looks:
            return True
        if type(looks[0][1].step.value) is int:
            elsewhere = sum(
                look.step.value in numbers_in(seen.game.text(0, seen.end)) for seen, look in looks
            )
            return elsewhere > 0.9 * len(looks) or sum(is_hedged(*pair) for pair in looks) > len(looks) / 2
        always: dict[object, set[str]] = {}
        for seen, look in looks:
            words = set(seen.game.text(look.start, look.far).split())
            always[look.step.value] = always.get(look.step.value, words) & words
        return all(words - set.intersection(*always.values()) for words in always.values())

    def _unheard(self, hearing: Hearing) -> Iterator[Miss]:
        look, sentences, said, contrary = hearing
        book, step = self.fit.cast.book, look.step
        due = Counter(other.look.step.value for _, other in self._hearings)
        for sentence, claimed in contrary:
            outcomes, plain = self._outcomes_of[sentence], is_plain(book, sentence, claimed)
            if not plain and all(outcomes[one] > 0.9 * due[one] for one in (claimed, step.value)):
                continue  # a heading or a tally
            if plain or outcomes[claimed] or not said:
                yield Miss(step.name, "contrary", look.number, plain or outcomes[claimed] > 1, look, sentence)
                return
        if not said and step.value not in map(self.learned.get, sentences):
            own = [one for one in sorted(sentences) if set(self._outcomes_of[one]) <= {step.value}]
            others_are_said = any(other.said for _, other in self._hearings)
            is_silent = not own and (others_are_said or not sentences)
            yield Miss(
                step.name,
                "silent" if is_silent else "unread",
                look.number,
                is_silent,
                look,
                next(iter(own), ""),
            )


def is_hedged(seen: Following, look: Look) -> bool:
    """As in "3 wrong guesses", where the rules count the right one too."""
    lines = seen.game.text(look.start, look.far).split("\n")
    return any(_HEDGES.search(line) and numbers_in(line) for line in lines)


def _readings(seen: Following, look: Look) -> Mapping[object, int]:
    return labelled_numbers(seen.game.text(look.anchor, look.near)) or labelled_numbers(
        seen.game.text(look.start, look.anchor)
    )


def _decision_before(seen: Following, number: int) -> str:
    """A move of the program's own is read from the screen, so a number after it may be wrong for its sake."""
    latest = next((step for step in reversed(seen.steps[:number]) if step.kind in INPUTS), None)
    return latest.name if latest and latest.kind == "decide" else ""


def _deeds(seen: Following) -> tuple[int, int]:
    return sum(step.kind == "decide" for step in seen.steps), sum(bool(one.said) for one in seen.hearings)


def _recent_rules(seen: Following, before: int) -> list[int]:
    inputs = [number for number, step in enumerate(seen.steps[:before]) if step.kind in INPUTS]
    start = inputs[-_INPUTS_LOOKED_BACK:][0] if inputs else 0
    return [number for number in range(start, before) if seen.steps[number].kind == "rule"]

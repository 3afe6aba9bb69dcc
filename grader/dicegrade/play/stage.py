"""A compiled program, ready to be played."""

from dataclasses import dataclass

from dicegrade.model.trace import UNWATCHED, Output, Seeded, Trace, Watch
from dicegrade.run.session import CLOCK, Main, Player, Session

# Another moment, which differs in every small remainder that a program might take of it.
OTHER_CLOCK = CLOCK + 86_400_000 + 1_001


@dataclass(frozen=True)
class Stage:
    session: Session
    main: Main

    def play(
        self, player: Player, *, frames: bool = True, clock: int = CLOCK, watch: Watch = UNWATCHED
    ) -> Trace:
        return self.session.play(self.main, player, frames=frames, clock=clock, watch=watch)


def behaviour(trace: Trace) -> tuple[object, ...]:
    """What a run did, without the values and keys that it was given."""
    steps = [e.text if isinstance(e, Output) else e.site for e in trace.events if not isinstance(e, Seeded)]
    return (*steps, trace.ending.kind, trace.ending.waiting_at)

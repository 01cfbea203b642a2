"""The limit on one count. It is reckoned, not timed, so every machine stops at the same place."""

from dataclasses import dataclass

from core.errors import OutOfReach

MAX_STEPS = 5_500_000
MAX_BYTES = 160_000_000


@dataclass(slots=True)
class Budget:
    """What is left to spend. A step is the work of trying one bead on one small state."""

    steps: int = MAX_STEPS
    memory: int = MAX_BYTES

    def spend(self, *, steps: int, memory: int) -> None:
        self.steps -= steps
        self.memory -= memory
        if self.steps < 0 or self.memory < 0:
            raise OutOfReach("The exact count is out of reach for that many beads.", "8 8 8 8 8")

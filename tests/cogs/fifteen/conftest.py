import pytest

from core.fifteen import Board, deals
from tests.support.solving import FAR


@pytest.fixture
def shuffles_to(monkeypatch):
    """Makes every later shuffle come out as one position, which is far from solved by default."""

    def fix(position=FAR):
        shuffle = deals.shuffle
        board = Board.parse(position)
        monkeypatch.setattr(
            deals, "shuffle", lambda **options: shuffle(**options) if "rng" in options else board
        )
        return board

    return fix

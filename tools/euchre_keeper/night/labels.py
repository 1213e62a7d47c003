"""What each night is called in a list."""

from collections import Counter
from collections.abc import Sequence

from euchre_keeper.books.collection import Collection
from euchre_keeper.night.evening import Evening


def of(nights: Sequence[Evening], games: Collection) -> dict[str, str]:
    """By id. No two are alike: a date's second night has "(2)" after the date, and so on."""
    seen: Counter[str] = Counter()
    labels = {}
    for night in sorted(nights, key=lambda night: night.begun):
        date, name = night.settings.date, games.club.night_names.get(night.id)
        seen[date] += 1
        label = f"{date} ({seen[date]})" if seen[date] > 1 else date
        labels[night.id] = f"{name}, {label}" if name else label
    return labels

"""How the core refuses."""


class EuchreError(ValueError):
    """An entry or a setting that cannot be. Whatever it was offered to is unchanged."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise EuchreError(reason)


def require_one_of(value: object, allowed: "tuple[object, ...]", what: str) -> None:
    if value not in allowed:
        raise EuchreError(f"{what} must be one of {', '.join(map(str, allowed))}; not '{value}'")

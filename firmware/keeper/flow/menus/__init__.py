"""Everything behind the Menu key. `menus.name` loads that module when it is first reached."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from keeper.flow.menus import attendance as attendance
    from keeper.flow.menus import events as events
    from keeper.flow.menus import night as night
    from keeper.flow.menus import past_games as past_games
    from keeper.flow.menus import picker as picker
    from keeper.flow.menus import players as players
    from keeper.flow.menus import records as records
    from keeper.flow.menus import reference as reference
    from keeper.flow.menus import seating as seating
    from keeper.flow.menus import settings as settings
    from keeper.flow.menus import spelling as spelling
    from keeper.flow.menus import standings as standings
    from keeper.flow.menus import summary as summary
    from keeper.flow.menus import tonight as tonight
else:  # Out of mypy's sight, or it would accept any name at all.

    def __getattr__(name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return __import__(__name__ + "." + name, None, None, ["*"])

"""The `euchre-keeper` command."""

import click

from euchre import EuchreError
from euchre_keeper.commands.doctor import doctor
from euchre_keeper.commands.install import build, flash
from euchre_keeper.commands.replay import replay
from euchre_keeper.commands.report import report, stats
from euchre_keeper.commands.sheets import export, import_, score
from euchre_keeper.commands.sim import sim
from euchre_keeper.commands.transfer import backup, players, pull, restore
from euchre_keeper.errors import UserError


class Commands(click.Group):
    """Turns the errors that users can cause into one line on standard error."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (UserError, EuchreError) as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise  # Click exits quietly when the reader of a pipe has gone.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from error


@click.group(cls=Commands)
@click.version_option(package_name="euchre-keeper")
def main() -> None:
    """Simulate and install Euchre Keeper, a scorekeeper for the Raspberry Pi Pico."""


main.add_command(backup)
main.add_command(build)
main.add_command(doctor)
main.add_command(export)
main.add_command(flash)
main.add_command(import_)
main.add_command(players)
main.add_command(pull)
main.add_command(replay)
main.add_command(report)
main.add_command(restore)
main.add_command(score)
main.add_command(sim)
main.add_command(stats)

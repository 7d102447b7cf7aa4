"""Running a command, and turning its failures into messages."""

from collections.abc import Sequence
from typing import Final

from bridgecore._cli.arguments import read_options
from bridgecore._cli.output import UNREADABLE, explain, show_progress, warn
from bridgecore._errors import BridgeError

_INTERRUPTED: Final = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    options = read_options(arguments)
    try:
        status: int = options.run(options)
    except OSError as error:
        warn(f"{error.filename}: {explain(error)}" if error.filename else explain(error))
        return UNREADABLE
    except BridgeError as error:
        file = getattr(options, "file", None) or "-"
        warn(str(error) if file == "-" else f"{file}: {error}")
        return UNREADABLE
    except KeyboardInterrupt:
        show_progress("")
        return _INTERRUPTED
    return status

"""Whether a program written against one interface still runs against another."""

import inspect
from inspect import Parameter

from tests.release.interface import public_names

BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def parameters(line):
    """Return a line's parameters. Defaults are evaluated, so that they compare by value."""
    names = {name.rpartition(".")[2]: value for name, value in public_names()}
    return inspect.signature(eval(f"lambda {line.partition('(')[2][:-1]}: 0", names)).parameters


def takes_every_call(now, before):
    """Return whether each call that suited `before` suits `now`, and means the same."""
    new = dict(now)
    by_position = [each for each in now.values() if each.kind in BY_POSITION]
    for place, old in enumerate(before.values()):
        kept = now.get(old.name)
        if old.kind in BY_POSITION:
            at_its_place = by_position[place] if place < len(by_position) else None
            if old.kind is Parameter.POSITIONAL_ONLY:
                kept = at_its_place
            elif kept is not at_its_place:
                return False
        if kept is None or kept.kind not in (old.kind, Parameter.POSITIONAL_OR_KEYWORD):
            return False
        if old.default is not Parameter.empty and kept.default != old.default:
            return False
        del new[kept.name]
    return all(each.default is not Parameter.empty for each in new.values())


def broken(released, current):
    """Return the lines of a release that the current interface no longer honours."""
    by_name = {line.partition("(")[0]: line for line in current}

    def is_kept(line):
        now = by_name.get(line.partition("(")[0], "")
        if "(" in line and "(" in now:
            return now == line or takes_every_call(parameters(now), parameters(line))
        return bool(now) and "(" not in line

    return [line for line in released if not is_kept(line)]

"""What an edit changed, field by field, so that it can be undone apart from other edits."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from playground.document.work import State, Work

# The way to a value: the names of fields, and the kind of a state within a Work.
Address = tuple[str | type[State], ...]
Changes = dict[Address, object]


def changes(before: object, after: object, at: Address = ()) -> Iterator[tuple[Address, object]]:
    if isinstance(before, Work) and isinstance(after, Work):
        for kind in map(type, (before.states | after.states).values()):
            yield from changes(before.of(kind), after.of(kind), (*at, kind))
        whole = changed_fields(before, after)
        yield from (((*at, *name), new) for name, new in whole if name != ("states",))
    elif before is after:
        return
    elif is_dataclass(after) and type(before) is type(after):
        for name in (each.name for each in fields(after)):
            yield from changes(getattr(before, name), getattr(after, name), (*at, name))
    elif before != after:
        yield at, after


def changed_fields(before: Any, after: Any) -> Iterator[tuple[Address, object]]:
    """Each as a whole, however little of it differs."""
    for name in (each.name for each in fields(after)):
        old, new = getattr(before, name), getattr(after, name)
        if old is not new and old != new:
            yield (name,), new


def value_at(root: Any, address: Address) -> object:
    for step in address:
        root = getattr(root, step) if isinstance(step, str) else root.of(step)
    return root


def with_changes[Root](root: Root, changed: Mapping[Address, object]) -> Root:
    for address, value in changed.items():
        root = _with_value(root, address, value)
    return root


def overlap(first: Address, second: Address) -> bool:
    return first[: len(second)] == second[: len(first)]


def _with_value(root: Any, address: Address, value: object) -> Any:
    if not address:
        return value
    step, inner = address[0], _with_value(value_at(root, address[:1]), address[1:], value)
    return replace(root, **{step: inner}) if isinstance(step, str) else root.with_states(inner)

"""Which part of the document a scene holds, and how a talk moves through its scenes."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from playground.scenes.carrying import tokenizer_names
from playground.scenes.document import Document, Scene, View

_RUN = ("prompt", "chain", "seed", "stop_strings", "output", "recording")
_FIELDS = {
    "generate": (*_RUN, "fresh_seed", "limit"),
    "compare": (*_RUN, "comparison", "second_recording"),
    "tokenize": ("study",),
    "train": ("lesson",),
    "guess": ("game",),
}
_VIEW_FIELDS = {
    "generate": (
        "tokenizer",
        "prompt_surprise",
        "plain_output",
        "pace",
        "scale",
        "position",
        "stage_key",
        "question",
    ),
    "compare": ("compared_at",),
    "tokenize": ("letters", "word", "search"),
    "train": ("training_step", "merge_step", "kept", "randomness"),
    "guess": ("revealed", "guesses"),
}
_USUAL_WALK = 5
_NO_ROOM_FOR = {"side_by_side": ["figures"], "pipeline": ["figures"], "real": ["lesson"]}


def uses_model(state: Document) -> bool:
    return state.view.workspace in ("generate", "compare") or state.page == "next"


def own_fields(state: Document) -> dict[str, Any]:
    names = (*_FIELDS[state.view.workspace], *["recording"] * uses_model(state))
    return {name: getattr(state, name) for name in names}


def own_view(state: Document) -> dict[str, Any]:
    names = ("workspace", "hidden", *_VIEW_FIELDS[state.view.workspace])
    return {name: getattr(state.view, name) for name in names}


def own_part(document: Document) -> Document:
    """What the other workspaces hold is not handed on with a scene."""
    view = View(pages=((document.view.workspace, document.page),), **own_view(document))
    return Document(view=view, tokenizers=document.tokenizers, **own_fields(document))


def changes_to_show(scene: Scene, document: Document) -> tuple[dict[str, Any], dict[str, Any]]:
    """Of the document's fields, and of its view's."""
    state = scene.state
    fields: dict[str, Any] = {**own_fields(state), "scene_key": scene.key}
    in_use = tokenizer_names(replace(document, **fields))
    known = document.tokenizers | state.tokenizers
    fields["tokenizers"] = {name: blob for name, blob in known.items() if name in in_use}
    pages = dict(document.view.pages) | {state.view.workspace: state.page}
    return fields, own_view(state) | {"pages": tuple(pages.items())}


def walked(state: Document, presses: int) -> dict[str, Any]:
    """What so many presses of Page Down change in a scene's view."""
    view = state.view
    if view.workspace == "generate":
        return {"position": view.position + presses}
    if view.workspace == "train":
        name = "merge_step" if state.page == "real" else "training_step"
        return {name: getattr(view, name) + presses}
    if view.workspace == "guess":
        return {"revealed": (state.page or "cut") if presses else view.revealed}
    return {}


def longest_walk(state: Document) -> int:
    view = state.view
    if view.workspace == "generate":
        return max(0, len(state.output.path) - 1 - view.position) if state.output else 0
    if view.workspace == "train":
        return 999 if state.page in ("", "replay", "real") else 0
    return int(view.workspace == "guess" and not view.revealed)


def usual_walk(state: Document) -> int:
    return min(longest_walk(state), _USUAL_WALK)


def with_usual_panes(state: Document) -> Document:
    view = state.view
    in_use = {"why_not": view.question, "prompt": view.prompt_surprise or view.tokenizer}
    hidden = [name for name in View().hidden if not in_use.get(name)]
    hidden += ["letters"] * (not view.letters) + _NO_ROOM_FOR.get(state.page, [])
    return replace(state, view=structs.replace(view, hidden=tuple(hidden)))


def is_as_saved(scene: Scene, document: Document, presses: int) -> bool:
    """Whether the scene's caption still speaks of what is on screen."""
    state = scene.state
    view = structs.replace(state.view, **walked(state, presses), hidden=document.view.hidden)
    is_same_view = own_view(document) == own_view(replace(state, view=view))
    return (
        is_same_view and document.page == state.page and own_fields(document) == own_fields(state)
    )

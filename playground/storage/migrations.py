"""From the JSON of each released format to that of the next. Names here are as they were stored."""

from typing import Any

from playground.tokenizing.samples import sample_texts

Json = dict[str, Any]


def scenes_from_1(saved: Json) -> Json:
    return {"version": 2, "scenes": list(map(_scene, saved["scenes"]))}


def autosave_from_2(saved: Json) -> Json:
    own = _work(saved)
    for state in own["states"].values():
        state["hidden_panes"] = None  # They were those of the scene last shown.
    talk = {"scenes": list(map(_scene, saved["scenes"])), "revision": saved["revision"]}
    document = {"own": own, "talk": talk, "selected": saved["scene_key"]}
    return {"version": 3, "document": document, "file": saved["file"]}


def _scene(saved: Json) -> Json:
    work = _work(saved["state"])
    # Its caption was written for the texts that came with the app then.
    if work["workspace"] == "tokenize" and work["states"]["tokenize"].get("page") == "languages":
        state = work["states"]["tokenize"]
        state["own_languages"] = state["own_languages"] or sample_texts("languages")
    return saved | {"work": work, "steps": saved["walk"]}


def _work(saved: Json) -> Json:
    """One flat state, with a `view` for all the workspaces, becomes a state for each."""
    view, pages = saved["view"], dict(saved["view"]["pages"])

    def taken(source: Json, *names: str) -> Json:
        return {name: source[name] for name in names}

    states = {
        "generate": taken(saved, "prompt", "chain", "seed", "fresh_seed", "limit", "stop_strings")
        | taken(view, "pace", "scale", "position", "stage_key", "question")
        | {
            "output": _output(saved["output"]),
            "encoding": view["tokenizer"],
            "shows_surprise": view["prompt_surprise"],
            "shows_plain_text": view["plain_output"],
        },
        "compare": saved["comparison"] | {"position": view["compared_at"]},
        "tokenize": saved["study"]
        | taken(view, "letters", "word", "search")
        | {"own_languages": saved["study"]["languages"]},
        "train": saved["lesson"] | taken(view, "training_step", "merge_step", "kept", "randomness"),
        "guess": saved["game"]
        | taken(view, "guesses")
        | {"is_revealed": view["revealed"] == (pages.get("guess") or "cut")},
    }
    pages["compare"] = "many_samples" if saved["comparison"]["many"] else ""
    for name, page in pages.items():
        states[name]["page"] = "" if page in ("tokens", "replay", "cut") else page
    hidden = ["corpus" if name == "lesson" else name for name in view["hidden"]]
    states[view["workspace"]]["hidden_panes"] = hidden
    recorded = taken(saved, "recording", "second_recording", "tokenizers")
    return {"workspace": view["workspace"], "states": states} | recorded


def _output(saved: Json | None) -> Json | None:
    """A failure was stored in the words of the window's language."""
    if saved and (ending := saved["ending"]) and ending["reason"] in ("chain_failed", "error"):
        problem = {"template": "{why}", "values": {"why": ending["detail"]}}
        return saved | {"ending": {"reason": ending["reason"], "problem": problem}}
    return saved

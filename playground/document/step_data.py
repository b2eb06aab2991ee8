"""A step's trace as plain data."""

from typing import Any

from playground.generation.tree import Step
from playground.llama.vocabulary import Vocabulary
from playground.sampling.rows import describe
from playground.sampling.trace import Trace

CANDIDATES = 20


def step_data(step: Step, trace: Trace, vocabulary: Vocabulary) -> dict[str, Any]:
    def text(token: int) -> str:
        return vocabulary.piece(token).decode(errors="backslashreplace")

    return {
        "id": step.token,
        "text": text(step.token),
        "p_model": step.p_model,
        "p_final": trace.final.probability(step.token),
        "stages": [
            {"name": each.stage.name, "kept": len(each.after), "mass": trace.mass(each.after)}
            for each in trace.stages
        ],
        "candidates": [
            {
                "id": row.token,
                "text": text(row.token),
                "p_model": row.before.probability,
                "p_final": row.after.probability,
            }
            for row in describe(trace, trace.model.leaders(CANDIDATES))
        ],
    }

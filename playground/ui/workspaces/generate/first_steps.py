"""What the empty output says to someone who has just arrived."""

from playground.sampling.chain import Chain
from playground.ui.style.glossary import Term, meaning
from playground.ui.style.wording import tr


def where_to_begin(chain: Chain) -> str:
    has_temperature = any(stage.name == "temperature" and stage.enabled for stage in chain)
    steps = [
        tr("Press Generate, and the model goes on from the prompt."),
        tr("Click a token that it wrote, to see what else it could have been."),
        *[tr("Move Temperature, and watch the chart. The other stages can wait.")]
        * has_temperature,
    ]
    numbered = (f"{number}. {step}" for number, step in enumerate(steps, 1))
    return "\n".join((tr("Begin here:"), *numbered, "", meaning(Term.SPACE_MARK)))

"""The table of stages. A stage's card, saved form, command-line form and exports come from here."""

import math
from collections.abc import Sequence
from dataclasses import replace

from playground.llama.samplers import Argument
from playground.sampling.kinds import Memory, Misled, Parameter, Restoring, Setup, StageKind
from playground.sampling.stage_texts import GRAMMARS, biases_by_id, breakers, checked_grammar

_MIN_KEEP = 1
MIROSTAT_SAMPLE = 100  # As llama.cpp's own programs have it.
MAX_WINDOW = 8192


def _share(name: str, label: str, flag: str, default: float, neutral: float | None) -> Parameter:
    return Parameter(name, label, (flag,), default, (0, 1), (0, 1), neutral=neutral)


def _window(name: str, flag: str) -> Parameter:
    return Parameter(name, "Window", (flag,), 64, (0, MAX_WINDOW), (0, 1024), 0, curved=True)


def _additive_penalty(name: str, label: str, flag: str) -> Parameter:
    return Parameter(name, label, (flag,), 0.0, (-10, 10), (0, 2), neutral=0)


def _bias_arguments(setup: Setup) -> Sequence[Argument]:
    biases = biases_by_id(setup.biases, setup.vocabulary)
    return [setup.vocabulary.size, len(biases), biases]


def _suppress_arguments(setup: Setup) -> Sequence[Argument]:
    bans = dict.fromkeys(setup.vocabulary.suppressed, -math.inf)
    return [setup.vocabulary.size, len(bans), bans]


def _dry_arguments(setup: Setup) -> Sequence[Argument]:
    words = breakers(setup.text)
    return [setup.vocabulary, *setup.numbers, words, len(words)]


_TEMPERATURE = Parameter(
    "temperature", "Temperature", ("--temp", "--temperature"), 0.8, (0, 100), (0, 2), neutral=1
)
_MIROSTAT = (
    Parameter("mirostat_tau", "Target bits", ("--mirostat-ent",), 5.0, (0, 20), (0, 10), 1),
    _share("mirostat_eta", "Learning rate", "--mirostat-lr", 0.1, None),
)

_KINDS = (
    StageKind(
        "temperature",
        "Temperature",
        "Divides every logit by {0:g}",
        "Divides every logit. Below 1 it favours the likely tokens; above 1 it evens them out.",
        "Lower it for facts and code. Raise it for variety.",
        "temp",
        lambda s: s.numbers,
        (_TEMPERATURE,),
        reshapes=True,
        drawing="divided_gaps",
        listed_as="temperature",
        common=True,
    ),
    StageKind(
        "top_k",
        "Top-k",
        "Keeps the top {0:,}",
        "Keeps the k likeliest tokens. 0 keeps all.",
        "Use it to cut off the long tail of unlikely tokens.",
        "top_k",
        lambda s: s.numbers,
        (Parameter("top_k", "k", ("--top-k",), 40, (0, 1_000_000), (0, 200), 0, 0, curved=True),),
        idle="k or fewer came in",
        sorts=True,
        drawing="count",
        listed_as="top_k",
        common=True,
    ),
    StageKind(
        "top_p",
        "Top-p",
        "Keeps leaders that add up to {0:g}",
        "Keeps the fewest likeliest tokens whose probabilities add up to p.",
        "Use it to keep many tokens when the model is unsure and few when it is sure.",
        "top_p",
        lambda s: [*s.numbers, _MIN_KEEP],
        (_share("top_p", "p", "--top-p", 0.95, 1),),
        idle="it takes all to reach p",
        sorts=True,
        drawing="running_sum",
        listed_as="top_p",
        common=True,
        weighs_all=True,
    ),
    StageKind(
        "min_p",
        "Min-p",
        "Cuts below {0:g} × the leader",
        "Keeps the tokens that are at least p times as likely as the leader.",
        "Use it to keep a high temperature from turning into nonsense.",
        "min_p",
        lambda s: [*s.numbers, _MIN_KEEP],
        (replace(_share("min_p", "p", "--min-p", 0.05, 0), curved=True),),
        idle="all are near the leader",
        drawing="share_of_leader",
        listed_as="min_p",
        common=True,
    ),
    StageKind(
        "penalties",
        "Penalties",
        "Lowers tokens among the last {3:,}",
        "Lowers the tokens seen within the window: by a factor (repeat), for each time seen "
        "(frequency), or once (presence).",
        "Use it when the text keeps coming back to the same words.",
        "penalties",
        lambda s: [s.vocabulary.size, s.numbers[3], *s.numbers[:3]],
        (
            Parameter(
                "repeat_penalty", "Repeat", ("--repeat-penalty",), 1.1, (0.01, 10), (1, 2), 2, 1
            ),
            _additive_penalty("frequency_penalty", "Frequency", "--frequency-penalty"),
            _additive_penalty("presence_penalty", "Presence", "--presence-penalty"),
            _window("repeat_last_n", "--repeat-last-n"),
        ),
        Memory.TOKENS,
        reshapes=True,
        idle="none is in the window",
        drawing="repeated_tokens",
        listed_as="penalties",
        common=True,
    ),
    StageKind(
        "typical_p",
        "Typical-p",
        "Keeps the most typical, up to {0:g}",
        "Keeps the tokens whose surprise is nearest the average, up to a total of p. "
        "It may cut the leader.",
        "Use it for text that is neither obvious nor wild.",
        "typical",
        lambda s: [*s.numbers, _MIN_KEEP],
        (Parameter("typical_p", "p", ("--typical", "--typical-p"), 0.9, (0, 1), (0, 1), 2, 1),),
        idle="it takes all to reach p",
        drawing="typical_band",
        listed_as="typ_p",
        misled=lambda _: Misled.BY_ZEROS,  # Its entropy takes 0 × log 0.
        weighs_all=True,
    ),
    StageKind(
        "top_n_sigma",
        "Top-n-sigma",
        "Keeps those within {0:g} σ of the top",
        "Keeps the tokens whose logit is within n standard deviations of the highest.",
        "Use it for a cut that temperature does not move.",
        "top_n_sigma",
        lambda s: s.numbers,
        (
            Parameter(
                "top_n_sigma", "n", ("--top-nsigma", "--top-n-sigma"), 1.0, (0, 100), (0, 4), 2, 0
            ),
        ),
        idle="all are near the leader",
        drawing="sigma_band",
        listed_as="top_n_sigma",
        weighs_all=True,
    ),
    StageKind(
        "xtc",
        "XTC",
        "Sometimes cuts the leaders",
        "By chance, cuts every token above the threshold except the least likely of them.",
        "Use it to break clichés in stories. It harms facts.",
        "xtc",
        lambda s: [*s.numbers, _MIN_KEEP, s.seed],
        (
            _share("xtc_probability", "Chance", "--xtc-probability", 0.5, 0),
            Parameter("xtc_threshold", "Threshold", ("--xtc-threshold",), 0.1, (0, 1), (0, 0.5)),
        ),
        Memory.REPLAY,
        Restoring.BY_DRAWS,
        idle="its chance did not come",
        sorts=True,
        drawing="band_of_leaders",
        listed_as="xtc",
        # A token that is ruled out reaches a threshold of 0, and would be the one that is kept.
        misled=lambda numbers: Misled.NEVER if numbers[1] else Misled.BY_RULED_OUT,
        weighs_all=True,
    ),
    StageKind(
        "dry",
        "DRY",
        "Lowers what would repeat a phrase",
        "Lowers a token that would lengthen a phrase already written, more for a longer phrase.",
        "Use it to break loops without punishing common words.",
        "dry",
        _dry_arguments,
        (
            Parameter(
                "dry_multiplier", "Strength", ("--dry-multiplier",), 0.8, (0, 100), (0, 5), 2, 0
            ),
            Parameter("dry_base", "Base", ("--dry-base",), 1.75, (1, 10), (1, 4)),
            Parameter(
                "dry_allowed_length",
                "Free length",
                ("--dry-allowed-length",),
                2,
                (0, 100),
                (1, 10),
                0,
            ),
            _window("dry_penalty_last_n", "--dry-penalty-last-n"),
        ),
        Memory.TOKENS,
        reshapes=True,
        idle="no phrase is repeating",
        extra="breakers",
        default_text='\\n : " *',
        drawing="repeated_phrases",
        listed_as="dry",
    ),
    StageKind(
        "dynamic_temperature",
        "Dynamic temp.",
        "Hotter where the model is unsure",
        "Sets the temperature within a range around the middle: higher when the model is unsure.",
        "Use it to stay exact where one token is right and loosen up elsewhere.",
        "temp_ext",
        lambda s: s.numbers,
        (
            replace(_TEMPERATURE, label="Middle", default=1.0),
            Parameter("dynatemp_range", "Range", ("--dynatemp-range",), 0.5, (0, 10), (0, 2), 2, 0),
            Parameter("dynatemp_exponent", "Exponent", ("--dynatemp-exp",), 1.0, (0, 10), (0, 3)),
        ),
        reshapes=True,
        sorts=True,
        listed_as="temperature",
        # It takes the greatest entropy from the length of the array.
        misled=lambda numbers: Misled.BY_RULED_OUT if numbers[1] else Misled.NEVER,
        weighs_all=True,
    ),
    StageKind(
        "logit_bias",
        "Logit bias",
        "Favours or bans the tokens named",
        "Adds a number to the logit of each token that you name. −100 bans it.",
        "Use it to favour or forbid a word. Mind the space in front of it.",
        "logit_bias",
        _bias_arguments,
        reshapes=True,
        idle="none of them came in",
        extra="biases",
        drawing="shifted_logits",
    ),
    StageKind(
        "suppress",
        "Model's bans",
        "Cuts what the model's file bans",
        "Cuts the tokens that the model's file lists as never to be picked, such as the markers "
        "of images. Most models list none.",
        "Use it to pick as llama.cpp's own programs do, which always cut them.",
        "logit_bias",
        _suppress_arguments,
        idle="no banned token came in",
        drawing="shifted_logits",
    ),
    StageKind(
        "grammar",
        "Grammar",
        "Cuts what would break the grammar",
        "Cuts every token that would break a GBNF grammar.",
        "Use it to force a format, such as JSON or a yes or no.",
        "grammar",
        lambda s: [s.vocabulary, checked_grammar(s.text), "root"],
        memory=Memory.GRAMMAR,
        idle="all fit the grammar",
        extra="grammar",
        default_text=GRAMMARS["yes_no"],
    ),
    StageKind(
        "dist",
        "Random draw",
        "Picks a token by chance",
        "Picks one of the tokens left, each as often as its probability says.",
        "Use it for varied text. The seed makes a run repeatable.",
        "dist",
        lambda s: [s.seed],
        memory=Memory.DRAWS,
        picks=True,
        weighs_all=True,
    ),
    StageKind(
        "greedy",
        "Greedy",
        "Picks the likeliest token",
        "Picks the likeliest token left. It cuts nothing, so a later pick overrides it.",
        "Use it for the same answer every time. It tends to loop.",
        "greedy",
        lambda s: [],
        picks=True,
        common=True,
    ),
    StageKind(
        "mirostat",
        "Mirostat 1",
        "Picks, aiming at {0:g} bits",
        "Draws from the top k, and steers k so that the surprise stays near a target.",
        "Use it in place of the cutting stages, for long text of even quality.",
        "mirostat",
        lambda s: [s.vocabulary.size, s.seed, *s.numbers, MIROSTAT_SAMPLE],
        _MIROSTAT,
        Memory.REPLAY,
        misled=lambda _: Misled.BY_LEADING_ZEROS,  # It divides each chance by the next.
        picks=True,
        sorts=True,
        weighs_all=True,
    ),
    StageKind(
        "mirostat_v2",
        "Mirostat 2",
        "Picks, aiming at {0:g} bits",
        "Cuts the tokens above a surprise limit, draws, and steers the limit toward a target.",
        "Use it in place of the cutting stages, for long text of even quality.",
        "mirostat_v2",
        lambda s: [s.seed, *s.numbers],
        _MIROSTAT,
        Memory.REPLAY,
        picks=True,
        sorts=True,
        weighs_all=True,
    ),
    StageKind(
        "adaptive_p",
        "Adaptive-p",
        "Picks, aiming at a chance of {0:g}",
        "Draws with a preference for tokens whose probability is near a target, on average.",
        "Use it after a mild min-p, to steer away from the obvious choice.",
        "adaptive_p",
        lambda s: [*s.numbers, s.seed],
        (
            _share("adaptive_target", "Target", "--adaptive-target", 0.55, None),
            Parameter("adaptive_decay", "Decay", ("--adaptive-decay",), 0.9, (0, 0.99), (0, 0.99)),
        ),
        Memory.REPLAY,
        Restoring.BY_CLONE_AND_DRAWS,
        picks=True,
        listed_as="adaptive_p",
        weighs_all=True,
    ),
)

KINDS = {kind.name: kind for kind in _KINDS}

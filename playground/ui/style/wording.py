"""Putting messages, numbers and tokens into words."""

import html
import math
import string
from decimal import Decimal

from PySide6.QtCore import QCoreApplication

from playground.errors import TRANSLATION_CONTEXT, Phrase, UserError, unexpected
from playground.generation.engine import Engine
from playground.generation.tree import Ending, Stop
from playground.sampling.chain import Chain, Stage
from playground.sampling.trace import Trace
from playground.tokenizing.spelling import spell
from playground.ui.style.language import separators


class _Wording(string.Formatter):
    def format_field(self, value: object, spec: str) -> str:
        if spec == "bytes" and isinstance(value, int):
            return byte_size(value)
        return (
            figure(value, spec) if isinstance(value, int | float) else format(worded(value), spec)
        )


_WORDING = _Wording()
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def tr(template: str, /, *numbered: object, **values: object) -> str:
    translated = QCoreApplication.translate(TRANSLATION_CONTEXT, template)
    return _WORDING.vformat(translated, numbered, values) if "{" in translated else translated


def worded(value: object) -> str:
    """Our own words are translated. A user's, a model's or a library's stay as they are."""
    if isinstance(value, UserError):
        return explain(value)
    if isinstance(value, Phrase) and value.values:
        return tr(value, **value.values)
    return (
        QCoreApplication.translate(TRANSLATION_CONTEXT, value)
        if isinstance(value, Phrase)
        else str(value)
    )


def figure(value: float, spec: str = ",") -> str:
    """With the locale's separators."""
    return format(value, spec).translate(separators())


def explain(error: BaseException) -> str:
    known = unexpected(error)
    return tr(known.template, **known.values)


def tip(text: str) -> str:
    """A tooltip that shows its text as it is, `<s>` included."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>'


def ellipsized(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def percent(share: float, decimals: int = 1) -> str:
    """Never rounds to none or all of something that is neither."""
    least, spec = 10.0**-decimals, f".{decimals}f"
    if share <= 0:
        return "0"
    if share >= 1:
        return "100%"
    if share * 100 < least / 2:
        return f"<{figure(least, spec)}%"
    if share * 100 >= 100 - least / 2:
        return f">{figure(100 - least, spec)}%"
    return figure(share * 100, spec) + "%"


def fine_percent(share: float) -> str:
    """With a significant digit or two, however small."""
    if not 0 < share < 0.01:
        return percent(share)
    exponent = int(f"{share * 100:.1e}".partition("e")[2])
    decimals = min(1 - exponent, 5)
    return figure(share * 100, f".{decimals}f" if exponent >= -5 else ".0e") + "%"


def log_percent(log_chance: float) -> str:
    """From a natural logarithm, since a long text's chance is too small for a float."""
    if log_chance >= math.log(1e-6):
        return fine_percent(math.exp(log_chance))
    digits, power = f"{Decimal(max(log_chance, -1e6)).exp():.1e}".split("e-")
    return tr("{count:g} in 10{power}", count=float(digits), power=power.translate(_RAISED))


def number(value: float, decimals: int) -> str:
    """With more decimals where the value has them."""
    return figure(value, f".{decimals}f" if round(value, decimals) == value else ".10g")


def byte_size(size: float) -> str:
    if size >= 1e9:
        return figure(size / 1e9, ".1f") + " GB"
    return figure(size / 1e6, ".1f" if 0 < size < 1e7 else ",.0f") + " MB"


def parameter_count(count: int) -> str:
    if count >= 1e9:
        return figure(count / 1e9, ".1f") + "B"
    return f"{count / 1e6:.0f}M" if count >= 1e6 else f"{count / 1e3:.0f}K"


def token_count(count: int) -> str:
    return tr("1 token") if count == 1 else tr("{count:,} tokens", count=count)


def quoted(piece: bytes) -> str:
    return f"“{spell(piece).text}”"


_STOPS = {
    Stop.END_OF_TEXT: Phrase("The model ended its text with {marker}"),
    Stop.LENGTH: Phrase("Stopped at the length limit"),
    Stop.STOP_STRING: Phrase("Stopped at the stop string {text}"),
    Stop.CONTEXT: Phrase("Stopped: the context is full"),
    Stop.CHAIN: Phrase("Stopped: {why}"),
    Stop.ERROR: Phrase("Stopped: {why}"),
    Stop.USER: Phrase("Stopped by you"),
    Stop.PAUSED: Phrase("Paused"),
}


def why_stopped(ending: Ending) -> str:
    detail, why = ending.detail, ending.problem or ""
    return tr(_STOPS[ending.reason], marker=detail, why=why, text=quoted(detail.encode()))


def provenance(recorded: Engine) -> str:
    return tr("recorded, then live") if recorded.goes_on_live else tr("recorded")


def count_in(trace: Trace, count: int) -> str:
    """A rank or a number of candidates. In a recording's rounded tail it is only near."""
    return "≈" * (trace.exact_ranks < count < len(trace.model)) + figure(count)


def chain_in_brief(chain: Chain) -> str:
    return " → ".join(
        " ".join((tr(stage.kind.title), *(figure(n, "g") for n in stage.numbers[:1])))
        for stage in chain
        # A random draw at the end goes without saying.
        if stage.acts and (stage.name != "dist" or not any(each.acts for each in chain[:-1]))
    )


def chain_in_full(chain: Chain) -> str:
    def settings(stage: Stage) -> str:
        pairs = list(zip(stage.kind.parameters, stage.numbers, strict=True))
        if len(pairs) < 2:
            return "".join(f" {figure(value, 'g')}" for _, value in pairs)
        named = (f"{tr(each.label)} {figure(value, 'g')}" for each, value in pairs)
        return f" ({'; '.join(named)})"

    return " → ".join(tr(stage.kind.title) + settings(stage) for stage in chain if stage.acts)

"""Putting messages, numbers and tokens into words."""

import html

from PySide6.QtCore import QCoreApplication

from playground.errors import UserError
from playground.generation.tree import Ending, Stop
from playground.tokenizing.spelling import spell


def tr(template: str, /, *numbered: object, **values: object) -> str:
    return QCoreApplication.translate("", template).format(*numbered, **values)


def explain(error: BaseException) -> str:
    if isinstance(error, UserError):
        return tr(error.template, **error.values)
    return tr(
        "Something went wrong ({kind}). Your work is kept. See Help → Copy diagnostics.",
        kind=type(error).__name__,
    )


def tip(text: str) -> str:
    """A tooltip that shows its text as it is, `<s>` included."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>'


def no_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def percent(share: float, decimals: int = 1) -> str:
    """Never rounds to none or all of something that is neither."""
    least = 10.0**-decimals
    if share <= 0:
        return "0"
    if share >= 1:
        return "100%"
    if share * 100 < least / 2:
        return f"<{least:.{decimals}f}%"
    if share * 100 >= 100 - least / 2:
        return f">{100 - least:.{decimals}f}%"
    return f"{share * 100:.{decimals}f}%"


def fine_percent(share: float) -> str:
    """With a significant digit or two, however small."""
    if not 0 < share < 0.01:
        return percent(share)
    exponent = int(f"{share * 100:.1e}".partition("e")[2])
    decimals = min(1 - exponent, 5)
    return f"{share * 100:.{decimals}f}%" if exponent >= -5 else f"{share * 100:.0e}%"


def number(value: float, decimals: int) -> str:
    """With more decimals where the value has them."""
    usual = f"{value:.{decimals}f}"
    return usual if float(usual) == value else f"{value:.10g}"


def byte_size(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:,.{0 < size < 1e7:d}f} MB"


def parameter_count(count: int) -> str:
    if count >= 1e9:
        return f"{count / 1e9:.1f}B"
    return f"{count / 1e6:.0f}M" if count >= 1e6 else f"{count / 1e3:.0f}K"


def token_count(count: int) -> str:
    return tr("1 token") if count == 1 else tr("{count:,} tokens", count=count)


def quoted(piece: bytes) -> str:
    return f"“{spell(piece).text}”"


def why_stopped(ending: Ending) -> str:
    return {
        Stop.END_OF_TEXT: tr("The model ended its text with {marker}", marker=ending.detail),
        Stop.LENGTH: tr("Stopped at the length limit"),
        Stop.STOP_STRING: tr(
            "Stopped at the stop string {text}", text=quoted(ending.detail.encode())
        ),
        Stop.CONTEXT: tr("Stopped: the context is full"),
        Stop.CHAIN: tr("Stopped: {why}", why=ending.detail),
        Stop.ERROR: tr("Stopped: {why}", why=ending.detail),
        Stop.USER: tr("Stopped by you"),
        Stop.PAUSED: tr("Paused"),
    }[ending.reason]

"""Tokenize's slides."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from playground.app.talk.sources import Sources
from playground.document import tokenize
from playground.document.tokenize import MOST_COMPARED, TokenizeState
from playground.document.work import Work
from playground.errors import UserError
from playground.tokenizing.cutting import Cutting, Pipeline, cut_text, disputed, pipeline, variants
from playground.tokenizing.id_lists import Decoded, decode_ids
from playground.tokenizing.listing import SearchResult, first_matches
from playground.tokenizing.samples import Cost, Translations, costs
from playground.tokenizing.spelling import spell
from playground.tokenizing.tokens import Tokens
from playground.ui.components.tokenizer_chooser import short_name
from playground.ui.figures.axis import AXIS_HEIGHT
from playground.ui.figures.bar_table import HEAD_HEIGHT, ROW_HEIGHT, BarTable
from playground.ui.figures.chips import rainbow
from playground.ui.figures.figure import Credit
from playground.ui.figures.grouped_bars import Bar
from playground.ui.slides.chips import Chips
from playground.ui.slides.controls import Typing, changing
from playground.ui.slides.entry import Composition, Entries, SlideEntry, shows
from playground.ui.slides.grid import Grid
from playground.ui.slides.layout import Above, Beside, Plate, Sizes, SlidePart
from playground.ui.slides.words import Words, note, subtitle, text_field
from playground.ui.style.wording import explain, quoted, token_count, tr
from playground.ui.workspaces.tokenize.ids_page import ids_left_out
from playground.ui.workspaces.tokenize.languages_page import language_bars
from playground.ui.workspaces.tokenize.marked_tokens import marked_look
from playground.ui.workspaces.tokenize.pipeline_page import CHARACTERS, STAGES, pipeline_stages
from playground.ui.workspaces.tokenize.side_by_side_page import (
    count_bars,
    count_with_unknown,
    disputed_look,
)
from playground.ui.workspaces.tokenize.text_pane import FIGURES, text_figures
from playground.ui.workspaces.tokenize.tokens_page import LONGEST_WORD, letters_found
from playground.ui.workspaces.tokenize.vocabulary_page import kind_name

type _Cuttings = dict[str, Cutting | UserError]


def _text(work: Work, sizes: Sizes = (13, 19)) -> Words | None:
    change = changing(TokenizeState, lambda state, text: replace(state, text=text))
    typing = Typing(tr("Text"), work.of(TokenizeState).text, change)
    return text_field(typing, sizes) if shows(work, "text") else None


def _bare(work: Work) -> Composition:
    return Composition(Above(_text(work)))


def _figures(work: Work, cutting: Cutting | None) -> Words | None:
    if not (cutting and shows(work, "figures")):
        return None
    pairs = zip(text_figures(cutting), FIGURES, strict=True)
    named = (f"{tr(name)}: {value}".replace(" ", "\u00a0") for value, name in pairs)
    return Words("  ·  ".join(named), (12, 15), centred=True)


def _cut(work: Work, sources: Sources) -> Cutting:
    state = work.of(TokenizeState)
    return sources.ask(state.tokenizer, cut_text, state.text, state.special, True)


class _Tokens(NamedTuple):
    text: str
    cutting: Cutting
    forms: list[tuple[str, Tokens]]


def _gather_tokens(work: Work, sources: Sources) -> list[_Tokens]:
    state = work.of(TokenizeState)
    word = state.word.strip() * shows(work, "forms")
    forms = sources.ask(state.tokenizer, variants, word) if word else []
    return [_Tokens(state.text, _cut(work, sources), forms)]


def _tokens(work: Work, facts: _Tokens) -> Composition:
    state, (text, cutting, forms) = work.of(TokenizeState), facts
    look = partial(marked_look, cutting, rainbow)
    chips = Chips(
        tr("Tokens"), cutting.tokens, look, sizes=(12, 64), letters=state.letters, grows=True
    )
    finding = changing(TokenizeState, lambda state, text: replace(state, letters=text))
    letters = text_field(
        Typing(tr("Find a letter"), state.letters, finding, LONGEST_WORD), (14, 20), 1
    )
    if state.letters:
        found = f"“{state.letters}”: {letters_found(state.letters, text, cutting.tokens)}"
        letters = replace(letters, text=found, ink="text", mono=False, centred=True)
    return Composition(
        Above(
            _text(work),
            chips if shows(work, "tokens") else None,
            letters if shows(work, "letters") else None,
            _forms(state, forms) if shows(work, "forms") else None,
            _figures(work, cutting),
        )
    )


def _forms(state: TokenizeState, forms: list[tuple[str, Tokens]]) -> Above:
    change = changing(TokenizeState, lambda state, text: replace(state, word=text))
    typing = Typing(tr("Word"), state.word, change, LONGEST_WORD)
    rows = [
        Beside(
            (
                Words(
                    f"{quoted(form.encode())}  {token_count(len(tokens))}",
                    (12, 19),
                    typing=None if at else typing,
                ),
                2,
            ),
            (Chips(tr("A form of the word"), tokens, sizes=(12, 30)), 3),
        )
        for at, (form, tokens) in enumerate(forms)
    ]
    return Above(*rows, None if rows else text_field(typing), gap=0)


def _gather_pipeline(work: Work, sources: Sources) -> list[tuple[Pipeline, Cutting | None]]:
    state = work.of(TokenizeState)
    stages = sources.ask(state.tokenizer, pipeline, state.text[:CHARACTERS], state.special)
    return [(stages, _cut(work, sources) if shows(work, "figures") else None)]


def _pipeline(work: Work, facts: tuple[Pipeline, Cutting | None]) -> Composition:
    parts: list[SlidePart | None] = []
    for place, (name, said, tokens, look) in enumerate(pipeline_stages(facts[0]), 1):
        parts.append(subtitle(f"{place}  {tr(name)}: {said}"))
        if tokens:
            chips = Chips(
                tr(name), tokens, look, sizes=(12, 26), show_ids=False, breaks_lines=False
            )
            parts.append(replace(chips, has_ids=name in STAGES[2:4]))
    is_cut = len(work.of(TokenizeState).text) > CHARACTERS
    return Composition(
        Above(_text(work, (12, 15)), *parts, _figures(work, facts[1]), gap=2),
        remark=tr("The first {count:,} characters", count=CHARACTERS) * is_cut,
    )


def _gather_compared(work: Work, sources: Sources) -> list[tuple[_Cuttings, Cutting | None]]:
    state = work.of(TokenizeState)
    cuttings = {
        name: sources.try_to_ask(name, cut_text, state.text, state.special, False)
        for name in state.compared[:MOST_COMPARED]
    }
    return [(cuttings, _cut(work, sources) if shows(work, "figures") else None)]


def _side_by_side(work: Work, facts: tuple[_Cuttings, Cutting | None]) -> Composition:
    cuttings, parts = facts[0], list[SlidePart]()
    names, results = list(map(short_name, cuttings)), list(cuttings.values())
    differences = iter(disputed([each for each in results if isinstance(each, Cutting)]))
    for name, result in zip(names, results, strict=True):
        if isinstance(result, UserError):
            parts.append(note(f"{name}: {explain(result)}"))
            continue
        look = partial(marked_look, result, partial(disputed_look, next(differences)))
        parts += [
            subtitle(f"{name} · {count_with_unknown(result)}"),
            Chips(
                tr("Tokens"),
                result.tokens,
                look,
                sizes=(12, 32),
                show_ids=False,
                breaks_lines=False,
                credit=Credit(facts=name),
            ),
        ]
    if shows(work, "curve"):
        parts.append(_bars(tr("Tokens under each tokenizer"), names, [""], count_bars(results)))
    return Composition(Above(_text(work, (12, 15)), *parts, _figures(work, facts[1]), gap=2))


def _bars(name: str, names: list[str], series: list[str], rows: list[list[Bar]]) -> Plate:
    frame = AXIS_HEIGHT + HEAD_HEIGHT * any(series)
    heights = (frame + len(rows) * (ROW_HEIGHT - 1), frame + len(rows) * (ROW_HEIGHT + 8))
    return Plate(name, partial(BarTable, names, series, rows), heights, Credit())


type _Costs = tuple[Sequence[str], list[list[Cost] | UserError], Translations]


def _gather_languages(work: Work, sources: Sources) -> list[_Costs]:
    state = work.of(TokenizeState)
    names, texts = state.compared[:MOST_COMPARED], [text for _, text in state.languages]
    results = [sources.try_to_ask(name, costs, texts) for name in names]
    return [(names, results, state.languages)]


def _languages(_work: Work, facts: _Costs) -> Composition:
    names, counted, rows, heading, notes = language_bars(*facts)
    bars = _bars(tr("Tokens relative to the first language"), names, list(counted), rows)
    small = Words(notes, (12, 12), "muted")
    return Composition(Above(subtitle(heading), bars if counted else None, small, gap=2))


def _ids_field(work: Work) -> Composition:
    change = changing(TokenizeState, lambda state, ids: replace(state, ids=ids))
    return Composition(
        text_field(Typing(tr("Ids"), work.of(TokenizeState).ids, change), most_lines=3)
    )


def _gather_ids(work: Work, sources: Sources) -> list[Decoded]:
    state = work.of(TokenizeState)
    return [sources.ask(state.tokenizer, decode_ids, state.ids)]


def _ids(work: Work, decoded: Decoded) -> Composition:
    return Composition(
        Above(
            _ids_field(work).body,
            Words(ids_left_out(decoded), ink="danger"),
            Chips(tr("Their tokens"), decoded.tokens, grows=True),
            Words(decoded.text, (12, 28), centred=True),
        )
    )


def _search_field(work: Work) -> Composition:
    change = changing(TokenizeState, lambda state, text: replace(state, search=text))
    typing = Typing(tr("Search by text or id"), work.of(TokenizeState).search, change, 200)
    return Composition(text_field(typing, (13, 17), 1))


def _gather_vocabulary(work: Work, sources: Sources) -> list[SearchResult]:
    state = work.of(TokenizeState)
    return [sources.ask(state.tokenizer, first_matches, state.search, state.kind, state.order)]


def _vocabulary(work: Work, found: SearchResult) -> Composition:
    table = Grid(
        tr("Vocabulary"),
        [tr("Id"), tr("Token"), tr("Length"), tr("Kind")],
        [
            [str(id_), spell(piece).text, str(len(piece)), kind_name(kind)]
            for id_, piece, kind in found.first
        ],
        numeric=(0, 2),
        wide=1,
        mono=True,
        wanted_rows=10,
        grows=True,
    )
    count = tr(
        "{count:,} of {total:,} tokens. Length is in bytes.", count=found.matches, total=found.total
    )
    return Composition(Above(_search_field(work).body, table), remark=count)


SLIDES: Entries = {
    tokenize.TOKENS: SlideEntry(_gather_tokens, _tokens, _bare),
    tokenize.PIPELINE: SlideEntry(_gather_pipeline, _pipeline, _bare),
    tokenize.SIDE_BY_SIDE: SlideEntry(_gather_compared, _side_by_side, _bare),
    tokenize.LANGUAGES: SlideEntry(_gather_languages, _languages),
    tokenize.IDS: SlideEntry(_gather_ids, _ids, _ids_field),
    tokenize.VOCABULARY: SlideEntry(_gather_vocabulary, _vocabulary, _search_field),
}

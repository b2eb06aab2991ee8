"""The table of workspaces and their pages."""

from dataclasses import replace
from typing import Any

from playground.document import compare, generate, guess, inside, text, tokenize, train
from playground.document.page import Page
from playground.document.work import State, Work

_WORKSPACES = (
    generate.WORKSPACE,
    compare.WORKSPACE,
    inside.WORKSPACE,
    tokenize.WORKSPACE,
    train.WORKSPACE,
    guess.WORKSPACE,
    text.WORKSPACE,
)

WORKSPACES = {each.state.workspace: each for each in _WORKSPACES}
TABS = {name: each for name, each in WORKSPACES.items() if each.has_tab}
PAGES = [page for each in TABS.values() for page in each.pages]


def state_in_view(work: Work) -> State:
    return work.of(WORKSPACES[work.workspace].state)


def page_in_view(work: Work) -> Page[Any]:
    pages, name = WORKSPACES[work.workspace].pages, state_in_view(work).page
    return next((page for page in pages if page.name == name), pages[0])


def on_page(work: Work, page: Page[Any]) -> Work:
    is_first = page is WORKSPACES[page.state.workspace].pages[0]
    state = replace(work.of(page.state), page="" if is_first else page.name)
    return replace(work.with_states(state), workspace=page.state.workspace)


def as_opened(work: Work) -> Work:
    return work.with_states(page_in_view(work).opened(state_in_view(work)))


def hidden_panes(work: Work) -> frozenset[str]:
    state = state_in_view(work)
    chosen = state.hidden_panes
    return frozenset(page_in_view(work).usually_hidden(state) if chosen is None else chosen)


def with_hidden_panes(work: Work, names: frozenset[str]) -> Work:
    return work.with_states(replace(state_in_view(work), hidden_panes=tuple(sorted(names))))

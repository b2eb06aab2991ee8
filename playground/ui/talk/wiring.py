"""Builds the live slide and its preview from the app's parts."""

from dataclasses import replace

from PySide6.QtCore import QSize

from playground.app.application import Application
from playground.app.derived import Watch
from playground.ui.slides.live import LiveSlide
from playground.ui.slides.slide import SHAPES
from playground.ui.slides.view import SlideView
from playground.ui.talk.preview import SlidePreview
from playground.ui.talk.text_form import TextForm
from playground.ui.talk.thumbnails import Thumbnails
from playground.ui.widgets.basics import Choice


def live_slide(app: Application) -> LiveSlide:
    return LiveSlide(app.store, app.engines, app.room, app.workers, app.live_sources)


def slide_preview(app: Application, thumbnails: Thumbnails) -> SlidePreview:
    preferences = app.preferences

    def choose(shape: str) -> None:
        preferences.set_appearance(replace(preferences.appearance, slide_shape=shape))

    def show(size: QSize) -> None:
        shapes.set_chosen(next(name for name, each in SHAPES.items() if each == size))
        view.redraw()
        thumbnails.refresh()

    view = SlideView(live_slide(app), app.store, app.runs, lambda _: thumbnails.slide_size)
    view.hinted.connect(app.notices.announce)
    view.field.refused.connect(app.notices.report)
    shapes = Choice({name: name for name in SHAPES}, choose)
    Watch(shapes, lambda: thumbnails.slide_size, show, preferences.appearance_changed)
    form = TextForm(app.store, app.editor, app.workers.finding, app.notices)
    return SlidePreview(app.store, app.viewer, app.editor, view, form, shapes, thumbnails)

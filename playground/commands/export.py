"""`token-playground export`."""

from argparse import Namespace

from playground.commands.qt import needing_qt, scratch_home
from playground.document.scene import talk_title, without_notes
from playground.errors import UserError, file_errors
from playground.storage.scenes_file import read_scenes


def run(options: Namespace) -> int:
    scenes = read_scenes(options.scenes_file)
    if not scenes:
        raise UserError("{name} holds no scenes.", name=options.scenes_file.name)
    scenes = scenes if options.notes else without_notes(scenes)
    with needing_qt():
        from playground.ui.style.language import languages
        from playground.ui.talk.exporting.whole_talk import export_talk
    language = options.language.lower()
    if language and language not in languages():
        raise UserError("--language takes one of {known}.", known=", ".join(languages()))
    with file_errors("save", options.output):
        options.output.mkdir(parents=True, exist_ok=True)
    with scratch_home():
        title = talk_title(scenes, options.scenes_file.stem)
        export_talk(scenes, title, options.output, language, handout_only=options.handout_only)
    print(options.output)
    return 0

"""What belongs to this machine rather than to the document: models, folders, presets, the look."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from playground.document.scene import new_id
from playground.errors import UserError
from playground.folders import data_folder
from playground.models.fitting import LoadOptions
from playground.sampling.chain import Chain, checked

_MOST_RECENT = 10


@dataclass(frozen=True)
class Appearance:
    """How the user wants the window to look. An empty text follows the system or the screen."""

    palette: str = ""
    language: str = ""
    zoom: int = 0
    stage_zoom: int = 0
    motion: bool = True
    screen: str = ""  # To present on.
    lists_scenes: bool = False
    list_width: int = 0  # At the base size of type; 0 for the usual one.
    previews_scenes: bool = True  # As slides, rather than in their workspaces.
    slide_shape: str = ""
    offers_tour: bool = True


class Preferences(QObject):
    """The values in settings.ini, each as JSON."""

    appearance_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._settings = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
        self.appearance = self._get("looks", Appearance, Appearance())

    def recent_models(self) -> list[Path]:
        return self._paths("recent_models")

    def remember_model(self, path: Path) -> None:
        others = [each for each in self.recent_models() if each != path]
        self._set_paths("recent_models", [path, *others][:_MOST_RECENT])

    def forget_model(self, path: Path) -> None:
        self._set_paths("recent_models", [each for each in self.recent_models() if each != path])

    def second_model(self) -> Path | None:
        return next(filter(Path.exists, self._paths("second_model")), None)

    def set_second_model(self, path: Path | None) -> None:
        self._set_paths("second_model", [path] if path else [])

    def recent_scenes(self) -> list[Path]:
        return self._paths("recent_scenes")

    def remember_scenes(self, path: Path) -> None:
        self._set_paths(
            "recent_scenes", list(dict.fromkeys([path, *self.recent_scenes()]))[:_MOST_RECENT]
        )

    def set_appearance(self, appearance: Appearance) -> None:
        if appearance != self.appearance:
            self.appearance = appearance
            self._set("looks", appearance)
            self.appearance_changed.emit()

    def folders(self) -> list[Path]:
        return self._paths("model_folders")

    def set_folders(self, folders: list[Path]) -> None:
        self._set_paths("model_folders", list(dict.fromkeys(folders)))

    def tokenizers(self) -> list[str]:
        return self._get("tokenizers", list[str], [])

    def remember_tokenizer(self, name: str) -> None:
        if name not in self.tokenizers():
            self._set("tokenizers", [name, *self.tokenizers()][:_MOST_RECENT])

    def load_options(self) -> LoadOptions:
        return self._get("load_options", LoadOptions, LoadOptions())

    def set_load_options(self, options: LoadOptions) -> None:
        self._set("load_options", options)

    def presets(self) -> dict[str, Chain | None]:
        """None for one that cannot be read, such as a newer release's. It is kept as it is."""
        stored = self._get("presets", dict[str, msgspec.Raw], {})
        presets: dict[str, Chain | None] = dict.fromkeys(stored)
        for name, text in stored.items():
            with suppress(msgspec.DecodeError, UserError):
                presets[name] = checked(msgspec.json.decode(text, type=Chain))
        return presets

    def set_preset(self, name: str, chain: Chain | None) -> None:
        """None deletes it."""
        stored: dict[str, object] = {**self._get("presets", dict[str, msgspec.Raw], {})}
        if not stored and (unread := self._settings.value("presets")) not in (None, "{}"):
            self._settings.setValue(f"unreadable_presets_{new_id()}", unread)
        stored[name] = chain
        self._set("presets", {name: each for name, each in stored.items() if each is not None})
        if self._settings.status() == QSettings.Status.AccessError:
            raise UserError(
                "The presets cannot be saved in {path}.", path=self._settings.fileName()
            )

    def geometry(self) -> QByteArray:
        return QByteArray(self._get("geometry", bytes, b""))

    def set_geometry(self, geometry: QByteArray) -> None:
        self._set("geometry", bytes(geometry.data()))

    # As bytes, since a file's name need not be valid Unicode.
    def _paths(self, key: str) -> list[Path]:
        return [Path(os.fsdecode(name)) for name in self._get(key, list[bytes], [])]

    def _set_paths(self, key: str, paths: list[Path]) -> None:
        self._set(key, [os.fsencode(path) for path in paths])

    def _get[Value](self, key: str, kind: type[Value], default: Value) -> Value:
        self._settings.sync()
        try:
            return msgspec.json.decode(str(self._settings.value(key)), type=kind)
        except msgspec.DecodeError:
            return default

    def _set(self, key: str, value: object) -> None:
        self._settings.setValue(key, msgspec.json.encode(value).decode())
        self._settings.sync()

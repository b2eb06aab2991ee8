"""The workspaces. All but the first are imported and built on first use, for a quick start."""

from importlib import import_module

from playground.app.application import Application
from playground.document.generate import GenerateState
from playground.ui.components.workspace_view import ViewStack, WorkspaceView
from playground.ui.workspaces.generate import workspace as generate


class WorkspaceStack(ViewStack):
    """Finds each workspace's widgets in the folder of its name."""

    def __init__(self, app: Application) -> None:
        super().__init__()
        self._app = app
        self.generate = self.added(generate.build(app))
        self._built: dict[str, WorkspaceView] = {GenerateState.workspace: self.generate}

    def named(self, name: str) -> WorkspaceView:
        if name not in self._built:
            module = import_module(f"playground.ui.workspaces.{name}.workspace")
            self._built[name] = self.added(module.build(self._app))
        return self._built[name]

    def bring(self, view: WorkspaceView) -> None:
        if view is not self.currentWidget():
            self.setFocus()
            self.setCurrentWidget(view)

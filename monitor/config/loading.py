"""A file or text to a `Config`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, structs

from monitor.config.convert import SettingError, convert
from monitor.documents import Document, DocumentError, read_documents, read_file
from monitor.logs import check_signature
from monitor.model.daemon_settings import DaemonSettings
from monitor.model.inspect_settings import InspectSettings
from monitor.model.policy import PolicySettings, SignalSettings
from monitor.model.settings import DetectSettings

MAX_BYTES = 1 << 20  # as much as a ConfigMap holds


class Config(Struct, frozen=True):
    version: Annotated[int, Meta(ge=1, le=1)] = 1
    detect: DetectSettings = DetectSettings()
    policy: PolicySettings = PolicySettings()
    signals: SignalSettings = SignalSettings()
    inspect: InspectSettings = InspectSettings()
    daemon: DaemonSettings = DaemonSettings()
    text: Annotated[str, Meta(extra={"internal": True})] = ""  # as written, to save beside a decision

    def __post_init__(self) -> None:
        """The detectors are given only their own section."""
        if self.detect.probe_window != self.inspect.window:
            structs.force_setattr(self, "detect", structs.replace(self.detect, probe_window=self.inspect.window))


def load_config(path: str | Path | None) -> Config:
    return Config() if path is None else _from_documents(read_file(path, MAX_BYTES))


def parse_config(text: str | bytes, name: str = "configuration") -> Config:
    return _from_documents(read_documents(text.encode() if isinstance(text, str) else text, name, MAX_BYTES))


def _from_documents(documents: Iterable[Document]) -> Config:
    match list(documents):
        case []:
            return Config()
        case [document]:
            try:
                config = convert(document.value, Config)
                _check_signatures(config.detect)
                return structs.replace(config, text=document.extent.source.text)
            except SettingError as error:
                raise DocumentError(document.file, document.line(error.path), str(error)) from None
        case several:
            raise DocumentError(several[1].file, several[1].line(), "a second document: the configuration is only one")


def _check_signatures(settings: DetectSettings) -> None:
    for index, signature in enumerate(settings.signatures):
        try:
            check_signature(signature)
        except ValueError as error:
            raise SettingError(("detect", "signatures", index), str(error)) from None

"""The configuration file, read again while we run."""

from pathlib import Path

import structlog
from msgspec.structs import replace

from monitor.config import Config, load_config
from monitor.logs import Catalogue
from monitor.model.errors import UsageError
from monitor.model.policy import Mode

_log = structlog.get_logger()


class ConfigFile:
    def __init__(self, path: Path | None, *, enforce: bool = False) -> None:
        self.ok = True  # the file as last read is the one in force
        self._path = path
        self._enforce = enforce
        self._seen = self._settling = self._fingerprint()
        self.config = self._load()

    def poll(self) -> bool:
        """Reload once a change has stood for one poll: half a file can be valid, and mean something else."""
        before, self._settling = self._settling, self._fingerprint()
        return self._settling != self._seen and self._settling == before and self.reload()

    def reload(self) -> bool:
        """Whether `config` changed. A bad file leaves it as it was."""
        self._seen = self._fingerprint()
        try:
            config = self._load()
        except UsageError as error:
            self.ok = False
            _log.error("config_refused", cause=str(error))
            return False
        self.ok, changed, self.config = True, config != self.config, config
        _log.info("config_reloaded", changed=changed, mode=config.policy.mode.value)
        return changed

    def _load(self) -> Config:
        config = load_config(self._path)
        Catalogue.load(config.detect.signatures)
        return replace(config, policy=replace(config.policy, mode=Mode.ENFORCE)) if self._enforce else config

    def _fingerprint(self) -> tuple[int, ...] | None:
        """It follows links, which is how a mounted ConfigMap changes. A pipe can be read only once."""
        try:
            if self._path is None or not self._path.is_file():
                return None
            found = self._path.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

"""A TLS certificate that follows its files, which the kubelet replaces when the Secret is renewed."""

import ssl
from pathlib import Path

import structlog

from monitor.model.errors import UsageError

_log = structlog.get_logger()


class Certificate:
    def __init__(self, folder: Path) -> None:
        self._files = folder / "tls.crt", folder / "tls.key"
        self._stamp = self._read_stamp()
        try:
            self._current = self._load()
        except OSError as error:
            raise UsageError(f"{folder}: cannot load tls.crt and tls.key for the webhook: {_cause(error)}") from error
        self.context = self._current
        # It is called on each handshake, whether or not the client names a server.
        self.context.sni_callback = self._choose

    def _choose(self, connection: ssl.SSLSocket | ssl.SSLObject, _name: str | None, _context: object) -> None:
        stamp = self._read_stamp()
        if stamp != self._stamp:
            self._stamp = stamp
            try:
                self._current = self._load()
                _log.info("webhook certificate reloaded")
            except OSError as error:
                # One file of the pair may have been written and not yet the other.
                _log.warning("webhook certificate not reloaded", cause=_cause(error))
        connection.context = self._current

    def _load(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_2
        # With no password given, OpenSSL would ask for an encrypted key's on the terminal.
        context.load_cert_chain(*self._files, password="")
        return context

    def _read_stamp(self) -> list[tuple[int, int, int]]:
        try:
            return [(stat.st_ino, stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, self._files)]
        except OSError:
            return []


def _cause(error: OSError) -> str:
    if isinstance(error, ssl.SSLError):
        return "they are not a PEM certificate and its unencrypted key"
    return (error.strerror or "they cannot be read").lower()

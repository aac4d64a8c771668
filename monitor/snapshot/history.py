"""Histories and signals as versioned JSON."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Struct

from monitor.logs import mask
from monitor.model.errors import UsageError
from monitor.model.history import History, Signals
from monitor.snapshot.layout import VERSION, require_known_version


class _Header(Struct):
    version: Any = None


class _Jobs(Struct):
    version: int
    histories: Mapping[str, History] = {}
    signals: Mapping[str, Signals] = {}


def encode_masked(record: Struct) -> bytes:
    """As JSON, with secrets masked in the log lines and status messages that it quotes."""
    return msgspec.json.encode(_masked(msgspec.to_builtins(record)))


def encode_jobs(histories: Mapping[str, History], signals: Mapping[str, Signals], masked: bool) -> bytes:
    record = _Jobs(VERSION, histories, signals)
    return encode_masked(record) if masked else msgspec.json.encode(record)


def decode_jobs(data: bytes, name: str) -> tuple[Mapping[str, History], Mapping[str, Signals]]:
    try:
        # The version comes first: a newer record may not fit the shape at all.
        require_known_version(msgspec.json.decode(data, type=_Header).version, name)
        record = msgspec.json.decode(data, type=_Jobs)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UsageError(f"{name}: not a saved history: {error}") from None
    return record.histories, record.signals


def _masked(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _masked(item, name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_masked(item, key) for item in value]
    return mask(value) if isinstance(value, str) and key in ("text", "message", "waiting_message") else value

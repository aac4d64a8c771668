"""Histories and signals as versioned JSON."""

from collections.abc import Mapping
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from monitor.logs import mask
from monitor.model.errors import UsageError
from monitor.model.history import History, Signals
from monitor.snapshot.layout import VERSION, require_known_version

_Record = TypeVar("_Record")


class _Header(Struct):
    version: Any = None


class _OneJob(Struct):
    version: int
    history: History


class _ManyJobs(Struct):
    version: int
    histories: Mapping[str, History] = {}
    signals: Mapping[str, Signals] = {}


def encode_history(history: History) -> bytes:
    """With secrets masked: a history quotes the last lines of deleted pods."""
    return _encode(_OneJob(VERSION, history), masked=True)


def decode_history(data: bytes, name: str) -> History:
    return _decode(data, name, _OneJob).history


def encode_jobs(histories: Mapping[str, History], signals: Mapping[str, Signals], masked: bool) -> bytes:
    return _encode(_ManyJobs(VERSION, histories, signals), masked)


def decode_jobs(data: bytes, name: str) -> tuple[Mapping[str, History], Mapping[str, Signals]]:
    record = _decode(data, name, _ManyJobs)
    return record.histories, record.signals


def _encode(record: Struct, masked: bool) -> bytes:
    return msgspec.json.encode(_masked(msgspec.to_builtins(record)) if masked else record)


def _masked(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _masked(item, name) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_masked(item, key) for item in value]
    return mask(value) if isinstance(value, str) and key in ("text", "message", "waiting_message") else value


def _decode(data: bytes, name: str, shape: type[_Record]) -> _Record:
    try:
        # The version comes first: a newer record may not fit the shape at all.
        require_known_version(msgspec.json.decode(data, type=_Header).version, name)
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UsageError(f"{name}: not a saved history: {error}") from None

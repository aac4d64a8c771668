"""Plain values to settings Structs, with errors written for the person who edits the file.

msgspec's own converter stops at "unknown field", and has no durations and no path that leads to a line.
"""

import difflib
from collections.abc import Collection, Iterator, Mapping
from typing import Any, TypeVar

from msgspec import Struct, inspect

from monitor.kinds import KIND_NAMES
from monitor.model.codes import CODES
from monitor.model.objects import FieldPath
from monitor.model.time import parse_duration

Settings = TypeVar("Settings", bound=Struct)
_LISTED_CHOICES = 12


class SettingError(Exception):
    def __init__(self, path: FieldPath, cause: str) -> None:
        super().__init__(f"{_dotted(path)}: {cause}" if path else cause)
        self.path = path


def convert(value: object, settings: type[Settings]) -> Settings:
    root = inspect.type_info(settings)
    converted: Settings = _Converter(root).convert(value, root, ())
    return converted


class _Converter:
    def __init__(self, root: inspect.Type) -> None:
        self._root = root

    def convert(self, value: Any, kind: inspect.Type, path: FieldPath) -> Any:
        match kind:
            case inspect.Metadata(type=inner, extra=extra):
                if extra and extra.get("duration"):
                    return _duration(value, path)
                return _constrained(self.convert(value, inner, path), extra or {}, path)
            case inspect.UnionType(types=(inner, inspect.NoneType())):
                return self.convert(value, inner, path)
            case inspect.StructType():
                return self._struct(value, kind, path)
            case inspect.VarTupleType(item_type=item):
                items = value if isinstance(value, list) else [value]
                return tuple(self.convert(each, item, (*path, index)) for index, each in enumerate(items))
            case inspect.DictType(value_type=item):
                return {key: self.convert(each, item, (*path, key)) for key, each in _mapping(value, path).items()}
        return _scalar(value, kind, path)

    def _struct(self, value: Any, kind: inspect.StructType, path: FieldPath) -> Any:
        fields, given = written_fields(kind), _mapping(value, path)
        for key, each in given.items():
            if key not in fields:
                raise SettingError((*path, key), f"unknown key; {self._advice(key, fields)}")
            # Taking a blank `enforceNamespaces:` as not given would enforce everywhere. A blank section is harmless.
            if each is None and path and fields[key].default is not None:
                raise SettingError((*path, key), "has no value; give one, or remove the key")
        given = {key: each for key, each in given.items() if each is not None}
        if missing := [key for key, field in fields.items() if field.required and key not in given]:
            raise SettingError(path, f"'{missing[0]}' is required")
        values = {fields[key].name: self.convert(each, fields[key].type, (*path, key)) for key, each in given.items()}
        try:
            return kind.cls(**values)
        except ValueError as error:
            raise SettingError(path, str(error)) from None

    def _advice(self, key: str, valid: Collection[str]) -> str:
        homes = [path[:-1] for path in _key_paths(self._root, ()) if path[-1] == key]
        if homes and not _nearest(key, valid, cutoff=0.8):
            return f"it belongs {f'under {_dotted(homes[0])}' if homes[0] else 'at the top level'}"
        return _suggestion(key, valid)


def written_fields(kind: inspect.StructType) -> dict[str, inspect.Field]:
    return {
        field.encode_name: field
        for field in kind.fields
        if not (isinstance(field.type, inspect.Metadata) and (field.type.extra or {}).get("internal"))
    }


def _key_paths(kind: inspect.Type, path: FieldPath) -> Iterator[FieldPath]:
    if isinstance(kind, inspect.VarTupleType):
        yield from _key_paths(kind.item_type, path)
    elif isinstance(kind, inspect.StructType):
        for key, field in written_fields(kind).items():
            yield (*path, key)
            yield from _key_paths(field.type, (*path, key))


def _mapping(value: Any, path: FieldPath) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SettingError(path, f"expected keys and values, found {_shown(value)}")
    return value


def _scalar(value: Any, kind: inspect.Type, path: FieldPath) -> Any:
    match kind:
        case inspect.EnumType(cls=enum):
            # YAML reads the bare words yes and no, which are values of `retry`, as true and false.
            word = ("yes" if value else "no") if isinstance(value, bool) else value
            return enum(_choice(word, [member.value for member in enum], path))
        case inspect.BoolType():
            if str(value).lower() not in ("true", "false"):
                raise SettingError(path, f"expected true or false, found {_shown(value)}")
            return str(value).lower() == "true"
        case inspect.IntType() | inspect.FloatType():
            return _number(value, kind, path)
    if value is None or isinstance(value, dict | list | float):
        raise SettingError(path, f"expected text, found {_shown(value)}; put it in quotes")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _number(value: Any, kind: inspect.IntType | inspect.FloatType, path: FieldPath) -> float:
    whole = isinstance(kind, inspect.IntType)
    try:
        number = float(str(value))
    except ValueError:
        number = float("nan")
    if not abs(number) < 2**53 or (whole and not number.is_integer()):
        raise SettingError(path, f"expected a {'whole ' if whole else ''}number, found {_shown(value)}")
    if kind.ge is not None and number < kind.ge:
        raise SettingError(path, f"must be at least {kind.ge}, found {value}")
    if kind.le is not None and number > kind.le:
        raise SettingError(path, f"must be at most {kind.le}, found {value}")
    return int(number) if whole else number


def _duration(value: Any, path: FieldPath) -> float:
    seconds = parse_duration(str(value))
    if seconds is None:
        raise SettingError(path, f"expected a duration with its unit, such as 90s, 10m or 1h30m, found {_shown(value)}")
    return seconds


def choices_of(extra: Mapping[str, Any]) -> Collection[str]:
    return CODES if extra.get("code") else KIND_NAMES if extra.get("kind") else extra.get("choices", ())


def _constrained(value: Any, extra: Mapping[str, Any], path: FieldPath) -> Any:
    if choices := choices_of(extra):
        return _choice(value, choices, path)
    return value


def _choice(value: Any, choices: Collection[str], path: FieldPath) -> str:
    if not isinstance(value, str) or value not in choices:
        raise SettingError(path, f"{_shown(value)} is not valid; {_suggestion(str(value), choices)}")
    return value


def _nearest(word: str, valid: Collection[str], cutoff: float) -> str | None:
    spellings = {name.lower(): name for name in valid}
    close = difflib.get_close_matches(word[:100].lower(), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def _suggestion(word: str, valid: Collection[str]) -> str:
    nearest = _nearest(word, valid, cutoff=0.6 if len(valid) <= _LISTED_CHOICES else 0)
    return f"did you mean '{nearest}'?" if nearest else f"choose from {', '.join(valid)}"


def _shown(value: Any) -> str:
    if isinstance(value, dict | list):
        return "keys and values" if isinstance(value, dict) else "a list"
    return "nothing" if value is None else repr(str(value)[:60])


def _dotted(path: FieldPath) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part[:60]}" for part in path).removeprefix(".")

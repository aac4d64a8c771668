"""The chart's values as JSON Schema, so that Helm refuses a misspelt key, in the configuration too."""

from pathlib import Path
from typing import Any

import yaml
from msgspec import inspect

from monitor.config import Config
from monitor.config.convert import choices_of, written_fields

Schema = dict[str, Any]

DURATION = {
    "type": ["string", "integer"],
    "maximum": 0,
    "minimum": 0,
    "pattern": r"^(0|([0-9]+(\.[0-9]+)? ?(ms|s|m|h|d) ?)+)$",
}
NAMESPACE = {"type": "string", "pattern": "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$"}
TYPES = {bool: "boolean", int: "integer", str: "string", list: "array", dict: "object"}

# Values that their default does not describe.
SPECIAL: dict[str, Schema] = {
    "namespaces": {"type": "array", "items": NAMESPACE, "uniqueItems": True},
    "replicas": {"type": "integer", "minimum": 0},
    "shards": {"type": "integer", "minimum": 1, "maximum": 64},
    "previousShards": {"type": "integer", "minimum": 0, "maximum": 64},
    "logLevel": {"enum": ["debug", "info", "warning", "error"]},
    "image.digest": {"type": "string", "pattern": "^(sha256:[0-9a-f]{64})?$"},
    "image.pullPolicy": {"enum": ["Always", "IfNotPresent", "Never"]},
    **{key: {"enum": [True, False, "auto"]} for key in ("persistence.enabled", "incidents.installCRD")},
    "webhook.timeoutSeconds": {"type": "integer", "minimum": 1, "maximum": 30},
    **{key: {"type": "object"} for key in ("resources", "podSecurityContext", "securityContext", "dashboards.labels")},
}


def values_schema() -> Schema:
    schema = _like(yaml.safe_load(Path(__file__).with_name("chart").joinpath("values.yaml").read_text()), "")
    # Helm adds `global` to the values of a chart that another one depends on.
    schema["properties"] |= {"config": _setting(inspect.type_info(Config)), "global": {"type": "object"}}
    # These two decide where rights are granted.
    policy = schema["properties"]["config"]["properties"]["policy"]["properties"]
    policy["enforceNamespaces"] = policy["recreate"]["properties"]["namespaces"] = SPECIAL["namespaces"]
    return {"$schema": "http://json-schema.org/draft-07/schema#", **schema}


def _closed(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "additionalProperties": False, "properties": properties}


def _like(default: Any, key: str) -> Schema:
    if key in SPECIAL:
        return SPECIAL[key]
    if isinstance(default, dict) and default:
        return _closed({name: _like(value, f"{key}.{name}".lstrip(".")) for name, value in default.items()})
    return {"type": TYPES[type(default)]}


def _setting(kind: inspect.Type) -> Schema:
    match kind:
        case inspect.Metadata(type=inner, extra=extra):
            extra = extra or {}
            choices = choices_of(extra)
            return DURATION if extra.get("duration") else {"enum": list(choices)} if choices else _setting(inner)
        case inspect.UnionType(types=(inner, _)):
            return _setting(inner)
        case inspect.StructType():
            return _closed({key: _setting(field.type) for key, field in written_fields(kind).items()})
        case inspect.VarTupleType(item_type=item):
            return {"type": "array", "items": _setting(item)}
        case inspect.EnumType(cls=enum):
            words = [member.value for member in enum]
            return {"enum": [*words, True, False] if "yes" in words else words}  # YAML's bare yes and no
        case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
            bounds = {name: bound for name, bound in (("minimum", least), ("maximum", most)) if bound is not None}
            return {"type": "integer" if isinstance(kind, inspect.IntType) else "number", **bounds}
        case inspect.BoolType():
            return {"type": "boolean"}
    return {"type": "object" if isinstance(kind, inspect.DictType) else "string"}

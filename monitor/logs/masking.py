"""Take secrets out of logs, commands and manifests, and leave what a diagnosis reads."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import re2
import yaml

from monitor.logs.shapes import re2_options
from monitor.model.objects import Manifest

MASK = "[masked]"
_LONGEST_LINE = 1 << 20
_LONGEST_SECRET = 8192

_SECRET_NAME = (
    r"(?:passw(?:or)?d|passphrase|pwd|secret|credentials?|(?:api|access|account|private|secret|license|encryption|master"
    r"|signing|auth|wandb|app|client)[_.-]?key(?:[_-]?(?:id|data))?|[_.-]pass|[_.-]pat|authkey|apitoken|token|cookie"
    r"|connection[_-]?string)"
)
_VALUE = r"""(?:\\?"([^"\\\r\n]+)|'([^'\r\n]+)|([^\s"'\\,;&$<({\[=-][^\s"'\\,;&]*))"""
# Each pattern's groups are the secret; what surrounds them stays, so that the reader still knows what it was.
_PATTERNS = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----((?:[\w+/=\s]|\\n)+)",
    r"(?m)^(?:\S+ )?([A-Za-z0-9+/]{64}|[A-Za-z0-9+/]{70}|[A-Za-z0-9+/]{76})$",  # a line of a key's body
    r"://[^\s/:@\"']*:([^\s/\"']+)@",
    r"https?://([\w-]{16,})@",
    r"(?i)\bauthorization\\?[\"']?\s?[:=]\s?\\?[\"']?(?:(?:bearer|basic|token|apikey) )?([\w.~+/=-]{6,})",
    r"(?i)\bbearer ([\w.~+/=-]{12,})",
    r"(?i)[?&](?:sig|signature|x-amz-signature|x-goog-signature|x-amz-credential|key|code)=([^\s&\"'\\]{8,})",
    rf"""(?i){_SECRET_NAME}\\?["']?(?: ?[:=] ?| \.{{3,}} ){_VALUE}""",
    rf"""(?i)(?:^|[\s"'])--?[\w.-]*{_SECRET_NAME}(?: +|["'], ?){_VALUE}""",
    r"\b(?:wandb login(?: --\w+)*|(?:docker|podman|helm registry) login[^\r\n]* -p|sshpass -p) ?([^\s$\"'-][^\s\"']*)",
    r"\bcurl [^\r\n]*(?:-u|--user) [\"']?[^\s:]+:([^\s\"']+)",
    r"\b((?:hf_|api_org_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|nvapi-|wandb_v1_|dapi|pypi-|ya29\.|AIza)"
    r"[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    r"hooks\.slack\.com/services/([\w/]+)",
)
_REGEXES = [re2.compile(pattern.encode(), re2_options()) for pattern in _PATTERNS]
_ANY = re2.Set.SearchSet(re2_options())
for _pattern in _PATTERNS:
    _ANY.Add(_pattern)
_ANY.Compile()
_NO_SECRET = re.compile(rb"(?i)none|null|true|false|\$.*|<.*>|\[masked\]|\*+")
_COUNT_OF_TOKENS = re.compile(rb"(?i)token\W+[\d.]{1,9}")

_SECRET_VARIABLE = re.compile(rf"(?i){_SECRET_NAME}(?![a-z])|_key$")
_SECRET_FLAG = re.compile(rf"(?i)--?[\w.-]*{_SECRET_NAME}")
_DIAGNOSTIC_VARIABLE = re.compile(
    r"(?:PET|NCCL|GLOO|TORCH|TORCHELASTIC|OMPI|PRTE|PMIX|I_MPI|HYDRA|HOROVOD|UCX|FI|CUDA|NVIDIA|ROCR|HIP|DMLC|PADDLE|JAX"
    r"|XLA|TPU|RAY|KUBERAY|VC|VK|K_MPI|MPI|OMP|DEEPSPEED|DS|ACCELERATE|COORDINATOR|MASTER|JOB|JOBSET|RDZV)_\w+"
    r"|\w*(?:RANK|WORLD_SIZE|NNODES|NPROC\w*|NUM_(?:NODES|GPUS|PROCESSES|WORKERS)|_HOSTS?|_ADDRS?|_PORT)"
    r"|TF_CONFIG|PYTHONUNBUFFERED|PATH|LD_LIBRARY_PATH|PROCESS_ID"
)
_SMALL_NUMBER = re.compile(r"\d{1,5}")
_REFERENCE = re.compile(r"\$[({]?(\w+)")
_COMMAND_KEYS = ("command", "args", "entrypoint")


def mask(text: str) -> str:
    data = text.encode(errors="replace")
    masked = _mask(data)
    return text if masked is data else masked.decode(errors="replace")


def mask_bytes(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Mask a stream in bounded memory, wherever its chunks were cut."""
    pending = b""
    for chunk in chunks:
        pending += chunk
        end = pending.rfind(b"\n") + 1
        if len(pending) - end > _LONGEST_LINE:
            # Keep back enough that a secret is seen together with the name before it.
            pending = _mask(pending[:-_LONGEST_SECRET]) + pending[-_LONGEST_SECRET:]
            end = len(pending) - 2 * _LONGEST_SECRET
        if end > 0:
            yield _mask(pending[:end])
            pending = pending[end:]
    if pending:
        yield _mask(pending)


def _mask(data: bytes) -> bytes:
    for index in sorted(_ANY.Match(data) or ()):
        data = _REGEXES[index].sub(_hide_group, data)
    return data


def _hide_group(found: Any) -> bytes:
    whole: bytes = found.group()
    group = found.lastindex
    if _NO_SECRET.fullmatch(found.group(group)) or _COUNT_OF_TOKENS.fullmatch(whole):
        return whole
    start, end = (position - found.start() for position in found.span(group))
    return whole[:start] + MASK.encode() + whole[end:]


def mask_manifest(manifest: Manifest) -> Manifest:
    """A copy without secrets. Environment values go too, but for those that say how ranks start and meet."""
    masked: Manifest = _mask_value(manifest, "")
    if manifest.get("kind") == "Secret":
        for key in ("data", "stringData"):
            if isinstance(masked.get(key), dict):
                masked[key] = dict.fromkeys(masked[key], MASK)
    return masked


def _mask_value(value: Any, key: str) -> Any:
    if isinstance(value, dict):
        return _mask_mapping(value, key)
    if isinstance(value, list):
        items = [_mask_value(item, key) for item in value]
        return _mask_arguments(items) if key in _COMMAND_KEYS else items
    if not isinstance(value, str):
        return value
    if key == "runtimeEnvYAML":
        return _mask_runtime_env(value)
    return _mask_embedded(value) if value.startswith("{") else mask(value)


def _mask_mapping(mapping: dict[Any, Any], parent: str) -> dict[Any, Any]:
    masked = {}
    for key, value in mapping.items():
        name = str(key)
        if name == "env" and isinstance(value, list):
            used = set(_REFERENCE.findall(str([mapping.get(each) for each in _COMMAND_KEYS])))
            masked[key] = _mask_env(value, used)
        elif parent in ("env", "env_vars") and isinstance(value, str):
            masked[key] = _mask_variable(name, value, set())
        elif isinstance(value, str) and value and _names_secret(name, parent):
            masked[key] = MASK
        else:
            masked[key] = _mask_value(value, name)
    return masked


def _names_secret(key: str, parent: str) -> bool:
    """Kubernetes' own fields name a Secret without holding one (`secretName`, `key`), and so are left."""
    return parent != "labels" and re.search(rf"(?i){_SECRET_NAME}$", key) is not None


def _mask_env(entries: list[Any], used: set[str]) -> list[Any]:
    variables = [entry for entry in entries if isinstance(entry, dict) and entry.get("value") not in (None, "")]
    for entry in reversed(variables):  # a value may refer to the variables before it
        name = str(entry.get("name"))
        if name in used or _DIAGNOSTIC_VARIABLE.fullmatch(name):
            used.update(_REFERENCE.findall(str(entry["value"])))
    return [
        {**entry, "value": _mask_variable(str(entry.get("name")), entry["value"], used)}
        if entry in variables
        else _mask_value(entry, "")
        for entry in entries
    ]


def _mask_variable(name: str, value: Any, used: set[str]) -> Any:
    text = str(value)
    if _SECRET_VARIABLE.search(name):
        return MASK
    if name in used or _DIAGNOSTIC_VARIABLE.fullmatch(name) or _SMALL_NUMBER.fullmatch(text):
        return mask(value) if isinstance(value, str) else value
    return MASK


def _mask_arguments(arguments: list[Any]) -> list[Any]:
    """A flag and its value may be separate items."""
    return [
        MASK if _takes_secret(before) and isinstance(item, str) and not item.startswith(("-", "$")) else item
        for before, item in zip([None, *arguments], arguments, strict=False)
    ]


def _takes_secret(flag: Any) -> bool:
    return isinstance(flag, str) and _SECRET_FLAG.fullmatch(flag) is not None


def _mask_embedded(text: str) -> str:
    """An annotation may hold a whole manifest as JSON, as kubectl's last-applied-configuration does."""
    try:
        document = json.loads(text)
        masked = mask_manifest(document)
    except (ValueError, RecursionError):
        return mask(text)
    return text if masked == document else json.dumps(masked, separators=(",", ":"))


def _mask_runtime_env(text: str) -> str:
    """Ray takes its environment as YAML inside a string."""
    try:
        document = yaml.safe_load(text) if "*" not in text else None  # aliases could expand without bound
    except (yaml.YAMLError, ValueError, RecursionError):
        document = None
    if not isinstance(document, dict):
        return MASK if "env_vars" in text else mask(text)
    masked = _mask_mapping(document, "")
    return text if masked == document else yaml.safe_dump(masked, sort_keys=False)

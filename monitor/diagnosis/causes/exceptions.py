"""What to check for an exception that no signature knows, by what its message says."""

import re

_EXCEPTION = re.compile(r"\b(?P<error>[A-Z]\w*(?:Error|Exception)\b(?:: .+)?|Exception: .+)")
_BY_MESSAGE = (
    (
        r"(?:Permission denied|Read-only file system): '/\.\w",
        "the container's user has no home that it can write to; set HOME, or the cache's own variable (HF_HOME, "
        "XDG_CACHE_HOME), to a writable volume",
    ),
    (
        r"Permission denied|Read-only file system",
        "check that path's owner and mount against the pod's runAsUser and fsGroup, or point the program at a "
        "writable volume",
    ),
    (
        r"(?i)(?:length|_len|tokens).*(?:larger|longer|exceed|too long)|(?:longer than|exceeds).*(?:length|_len|token)",
        "an input is longer than the configured limit; raise that limit, or filter or truncate such inputs",
    ),
    (
        r"(?i)size mismatch|shapes? .*(?:cannot|invalid|mismatch)|must match the size|(?:Missing|Unexpected) key",
        "check that the model's configuration agrees with the checkpoint and with the shapes in the batch",
    ),
    (r"^KeyError", "check that the data, configuration or checkpoint that is read there has this key"),
    (
        r"^(?:Attribute|Type)Error.*(?:unexpected keyword|positional argument|(?:module|object) .*no attribute)",
        "check the value that is passed there, and that the installed packages are the versions that the code expects",
    ),
    (r"^(?:Name|UnboundLocal|Syntax|Indentation)Error", "correct the code"),
    (r"", "check the settings and input that lead to it, before the code that raises it"),
)


def for_exception(line: str) -> str:
    """The frame may be a framework's deliberate check, so it is not blamed. The message is quoted whole, since the
    engine could not mask half a secret."""
    found = _EXCEPTION.search(line)
    if found is None:
        return ""
    error = found["error"].strip()
    check = next(wording for pattern, wording in _BY_MESSAGE if re.search(pattern, error))
    return f'the program stopped on "{error}": {check}'

"""Take secrets out of log text and commands."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import re2

from monitor.logs.shapes import re2_options

MASK = "[masked]"
_LONGEST_LINE = 1 << 20
_LONGEST_SECRET = 8192
_LONGEST_KEY_LINE = 400
_MOST_WORDS_IN_KEY_LINE = 3  # a timestamp, a prefix and the key

SECRET_NAME = (
    r"(?:passw(?:or)?d|passphrase|[_.-]pwd|secret|credentials?|(?:api|access|account|private|secret|license|encryption"
    r"|master|signing|auth|wandb|app|client|storage|minio|hf|service|subscription)[_.-]?key(?:[_-]?(?:id|data|base))?"
    r"|[_.-]pass|[_.-]pw|[_.-]pat|authkey|apitoken|token|jwt|cookie|connection[_-]?string)"
)
_VALUE = r"""(?:b?\\?"([^"\\\r\n]+)|b?'([^'\r\n]+)|([^\s"'\\,;&$<({\[=\x1b-][^\s"'\\,;&\x1b]*))"""
_COLOUR = r"(?:\x1b\[[\d;]*m)*"
# Each pattern's groups are the secret; what surrounds them stays, so that the reader still knows what it was.
_PATTERNS = (
    r"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----((?:[\w+/= ]|\\n)+)",
    r"(?m)^(?:\S+ )?([A-Za-z0-9+/]{64}|[A-Za-z0-9+/]{70}|[A-Za-z0-9+/]{76})$",  # a line of a key's body
    r"://[^\s/:@\"']*:([^\s/\"']+)@",
    r"://[^\s/:@\"'\[]*:(\d*[^\d\s/\"'@][^\s/\"'@]*/[^\s\"'@]*)@",  # with a slash, unless it is a port and a path
    r"https?://([\w-]{16,})@",
    r"(?i)\bauthorization\\?[\"']? ?[:=,] ?\\?[\"']?(?:\w{3,8} )?([\w.~+/=-]{9,})",
    r"(?i)\bbearer ([\w.~+/=-]{12,})",
    r"(?i)(?:[?&]|&amp;|\\u0026|%3F|%26)(?:sig|(?:x-\w+-)?(?:signature|credential|security-token)|key|code)(?:=|%3D)"
    r"([^\s&\"'\\]{8,})",
    rf"""(?i){SECRET_NAME}(?:_\d)?\\?["']?{_COLOUR}(?: *(?:=>|[:=]) *| \.{{3,}} | *│ +){_COLOUR}{_VALUE}""",
    rf"(?i){SECRET_NAME}>([^\s<]+)</",
    r"""(?i)\b(?:set-)?cookie: ([^\r\n"']*=[^\r\n"']*)""",
    r"""(?:"auth\\?": ?\\?"|\.login\(key=["'])([\w+/=-]{12,})""",
    rf"(?:configure set \w*{SECRET_NAME}|\bmachine \S+ login \S+ password|\bredis-cli(?: \S+)* -a"
    r"|\bmc (?:alias set|config host add) \S+ \S+ \S+) ([^\s$\"'][^\s\"']*)",
    rf"""(?i)(?m:^|[\s"'])--?[\w.-]*{SECRET_NAME}(?: +|["'], ?){_VALUE}""",
    r"\b(?:wandb login(?: --\w+)*|(?:docker|podman|helm registry) login[^\r\n]* -p|sshpass -p) ?([^\s$\"'-][^\s\"']*)",
    r"\bcurl [^\r\n]*(?:-u|--user) [\"']?[^\s:]+:([^\s\"']+)",
    r"\b((?:hf_|api_org_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|nvapi-|wandb_v1_|dapi|pypi-|ya29\.|AIza"
    r"|GOCSPX-|dckr_pat_|hvs\.)[\w-]{20,}|npm_[A-Za-z0-9]{36}|LTAI[A-Za-z0-9]{12,}|"
    r"(?:AKIA|ASIA)[A-Z0-9]{16}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    r"(?:hooks\.slack\.com/\w+/|discord(?:app)?\.com/api/webhooks/|api\.telegram\.org/bot)([\w/:-]+)",
)
_KEY_BODY = re.compile(rb"(?<![^\s:])[A-Za-z0-9+/]+=*(?=\s*$)")
_NO_SECRET = re.compile(rb"(?i)none|null|true|false|\$.*|<.*>|\[masked\]|\*+")
_COUNT_OF_TOKENS = re.compile(rb"(?i)token\W+[\d.]{1,9}")


def mask(text: str) -> str:
    data = text.encode(errors="replace")
    masked = _Masker().mask(data)
    return text if masked == data else masked.decode(errors="replace")


def mask_bytes(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Mask a stream in bounded memory, wherever its chunks were cut."""
    masker, pending = _Masker(), b""
    for chunk in chunks:
        pending += chunk
        end = pending.rfind(b"\n") + 1
        if len(pending) - end > _LONGEST_LINE:
            # Keep back enough that a secret is seen together with the name before it.
            pending = masker.mask(pending[:-_LONGEST_SECRET]) + pending[-_LONGEST_SECRET:]
            end = len(pending) - 2 * _LONGEST_SECRET
        if end > 0:
            yield masker.mask(pending[:end])
            pending = pending[end:]
    if pending:
        yield masker.mask(pending)


class _Masker:
    def __init__(self) -> None:
        self._in_private_key = False

    def mask(self, data: bytes) -> bytes:
        if self._in_private_key or b"PRIVATE KEY" in data:
            data = b"".join(map(self._mask_key_line, data.splitlines(keepends=True)))
        any_secret, regexes = _compiled()
        for index in sorted(any_secret.Match(data) or ()):
            data = regexes[index].sub(_hide_group, data)
        return data

    def _mask_key_line(self, line: bytes) -> bytes:
        if b"-----" in line:
            self._in_private_key = b"-----BEGIN" in line and b"PRIVATE KEY" in line and b"-----END" not in line
        elif self._in_private_key:
            body = _KEY_BODY.search(line) if len(line) < _LONGEST_KEY_LINE else None
            self._in_private_key = body is not None and len(line.split()) <= _MOST_WORDS_IN_KEY_LINE
            if body and self._in_private_key:
                return line[: body.start()] + MASK.encode() + line[body.end() :]
        return line


@cache
def _compiled() -> tuple[Any, list[Any]]:
    options = re2_options()
    options.encoding = re2.Options.Encoding.LATIN1  # so that invalid UTF-8 cannot end a match early
    any_secret = re2.Set.SearchSet(options)
    for pattern in _PATTERNS:
        any_secret.Add(pattern.encode())
    any_secret.Compile()
    return any_secret, [re2.compile(pattern.encode(), options) for pattern in _PATTERNS]


def _hide_group(found: Any) -> bytes:
    whole: bytes = found.group()
    group = found.lastindex
    if _NO_SECRET.fullmatch(found.group(group)) or _COUNT_OF_TOKENS.fullmatch(whole):
        return whole
    start, end = (position - found.start() for position in found.span(group))
    return whole[:start] + MASK.encode() + whole[end:]

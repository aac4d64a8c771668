"""`jobwarden explain [CODE]`."""

import argparse
import difflib
import json
import re
import sys

from monitor.export import code_json, render_code, render_codes, wants_colour
from monitor.model.codes import CODES, Code
from monitor.model.errors import UsageError

_MOST_SUGGESTIONS = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="a finding code such as gpu-oom (default: list all)")
    parser.add_argument("-o", "--output", choices=("text", "json"), default="text", help="the format (default: text)")


def run(args: argparse.Namespace) -> int:
    code = None if args.code is None else _find(args.code)
    if args.output == "json":
        document = code_json(code) if code else {"codes": [code_json(each) for each in CODES.values()]}
        print(json.dumps(document, indent=2))
    else:
        colour = wants_colour(sys.stdout)
        sys.stdout.write(render_code(code, colour) if code else render_codes(colour))
    return 0


def _find(text: str) -> Code:
    """Also takes a code spelt as an Event's reason or a constant: GpuOom, GPU_OOM."""
    wanted = _letters(text)
    for name, code in CODES.items():
        if _letters(name) == wanted:
            return code
    similar = _similar(text.lower())
    hint = f"did you mean {' or '.join(similar)}?" if similar else "'jobwarden explain' lists them all"
    raise UsageError(f"no finding code '{text}'; {hint}")


def _letters(text: str) -> str:
    return re.sub(r"[-_\s]", "", text.lower())


def _similar(text: str) -> list[str]:
    misspelt = difflib.get_close_matches(text, CODES, n=2, cutoff=0.75)
    if misspelt or len(text) < 3:
        return misspelt
    named = [name for name in CODES if text in name]
    described = [name for name, code in CODES.items() if text in code.meaning.lower()]
    return (named or described or difflib.get_close_matches(text, CODES))[:_MOST_SUGGESTIONS]

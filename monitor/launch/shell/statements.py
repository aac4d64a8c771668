"""Walk a script's statements. No condition is decided: both ways are taken, and only what they agree on is kept."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from tree_sitter import Node

from monitor.launch.calls import Call, Trace, shell_script, unwrap
from monitor.launch.limits import MAX_DEPTH, MAX_SCRIPT_BYTES, MAX_TEXT, MAX_UNROLLED, Limit, LimitError
from monitor.launch.scope import Scope
from monitor.launch.shell.expansion import Expander
from monitor.launch.shell.lists import Link, links_of
from monitor.launch.shell.syntax import parse
from monitor.launch.shell.utilities import only_reads, output_of
from monitor.launch.words import UNKNOWN, Word, encoded
from monitor.model.objects import FieldPath

_BYTES_A_STEP = 256
_SEQUENCES = ("program", "compound_statement", "do_group", "negated_command")
_BRANCHES = ("if_statement", "elif_clause", "else_clause", "case_statement", "case_item")
_SETS_ITS_OPERANDS = ("read", "mapfile", "readarray", "getopts", "let", "printf")


def follow_script(script: Word, arguments: Sequence[Word], scope: Scope, trace: Trace) -> None:
    """Add to `trace` every program that the script may start."""
    _Shell(script, scope, _Walk(trace)).start(arguments)


@dataclass
class _Walk:
    """What a script shares with the scripts inside it."""

    trace: Trace
    depth: int = 0
    conditional: bool = False
    in_loop: bool = False


@dataclass
class _Shell:
    script: Word
    scope: Scope
    walk: _Walk
    functions: dict[str, Node] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._data = encoded(self.script.text)
        self._expand = Expander(self)

    def start(self, arguments: Sequence[Word] | None) -> None:
        self.spend(16 * min(len(self._data), MAX_SCRIPT_BYTES))
        root = parse(self._data)
        if root is None:
            self.walk.trace.gaps.append("its shell script could not be parsed")
            self.scope.doubt()
            return
        if arguments is not None:
            self.scope.arguments = tuple(word.marked for word in arguments[1:])
        self._run(root)

    def source(self, start: int, end: int) -> str:
        return self._data[start:end].decode(errors="replace")

    def path_of(self, node: Node) -> FieldPath:
        return self.script.path_at(node.start_byte)

    def spend(self, size: int = 0) -> None:
        self.walk.trace.spend(1 + size // _BYTES_A_STEP)

    def captured(self, substitution: Node) -> str:
        match substitution.named_children:
            case [redirect] if redirect.type == "file_redirect":
                return self.scope.read(self._expand.text(redirect.named_children[-1]))
        return self._in_subshell(lambda: self._sequence(substitution))

    def _run(self, node: Node, stdin: str = UNKNOWN) -> str:
        """Follow one statement, and return what it prints."""
        self.spend()
        self.walk.depth += 1
        if self.walk.depth > MAX_DEPTH:
            raise LimitError(Limit.DEPTH)
        output = self._dispatch(node, stdin)
        self.walk.depth -= 1
        if len(output) > MAX_TEXT:
            raise LimitError(Limit.TEXT)
        return output

    def _dispatch(self, node: Node, stdin: str) -> str:
        match node.type:
            case "command":
                return self._command(node, stdin)
            case "list" | "redirected_statement" | "pipeline" if links := links_of(node):
                return self._list(links, stdin)
            case "redirected_statement":
                return self._wrapped(node.child_by_field_name("body"), (node,), stdin)
            case "pipeline":
                return self._wrapped(node.named_children[0], (node,), stdin)
            case "subshell":
                return self._in_subshell(lambda: self._sequence(node))
            case kind if kind in _SEQUENCES and node.children[:1] and node.children[0].type != "((":
                return self._sequence(node)
            case kind if kind in _BRANCHES:
                self._maybe(lambda: self._sequence(node))
            case "for_statement":
                return self._for(node)
            case "while_statement" | "c_style_for_statement":
                self._loop(lambda: self._sequence(node))
            case "function_definition":
                self.functions[self._expand.text(node.named_children[0])] = node.named_children[-1]
                return ""
            case "comment":
                return ""
            case _:
                return self._set_variables(node)
        return UNKNOWN

    def _sequence(self, node: Node) -> str:
        outputs = []
        for child, after in pairwise([*node.children, node]):
            if child.is_named:
                run = partial(self._run, child)
                outputs.append(self._in_subshell(run) if after.type == "&" else run())
        return "".join(outputs)

    def _set_variables(self, node: Node) -> str:
        if node.type == "variable_assignment":
            self._assign(node, self.scope)
        elif node.type in ("variable_assignments", "declaration_command"):
            exports = node.children[0].type == "export" or "-x" in self._written(node).split()[:2]
            for child in node.named_children:
                self._declare(child, exports)
        elif node.type == "unset_command":
            for child in node.named_children:
                self.scope.set(self._written(child), "")
                self.scope.exported.discard(self._written(child))
        else:
            # Arithmetic and other constructs that we do not follow may assign to any variable that they name.
            if node.type not in ("test_command", "string", "simple_expansion", "expansion"):
                self._forget_names(node)
            return UNKNOWN
        return ""

    def _forget_names(self, node: Node) -> None:
        pending = [node]
        while pending:
            self.spend()
            child = pending.pop()
            if child.type == "variable_name":
                self.scope.set(self._written(child), UNKNOWN)
            pending += child.named_children

    def _declare(self, node: Node, exports: bool) -> None:
        if node.type == "variable_assignment":
            self._assign(node, self.scope, exports)
        elif node.type == "variable_name":
            if exports:
                self.scope.exported.add(self._written(node))
        elif node.type != "comment" and not self._written(node).startswith("-"):
            self.scope.doubt()

    def _assign(self, node: Node, scope: Scope, export: bool = False) -> None:
        name, subscripted, _ = self._written(node.children[0]).partition("[")
        value = node.child_by_field_name("value")
        text = self._expand.text(value) if value else ""
        if node.children[1].type == "+=":
            text = self._expand.appended(scope.get(name), text, value)
        scope.set(name, UNKNOWN if subscripted else text, self.path_of(node), export)

    def _written(self, node: Node) -> str:
        return self.source(node.start_byte, node.end_byte)

    def _copy(self) -> Scope:
        self.spend(8 * (len(self.scope.values) + len(self.scope.files)))
        return self.scope.copy()

    def _in_subshell(self, action: Callable[[], str]) -> str:
        outer, self.scope = self.scope, self._copy()
        output = action()
        outer.files, self.scope = self.scope.files, outer
        return output

    def _maybe(self, action: Callable[[], object]) -> None:
        before, conditional = self._copy(), self.walk.conditional
        self.walk.conditional = True
        action()
        self.walk.conditional = conditional
        self.scope.merge(before)

    def _loop(self, body: Callable[[], object]) -> None:
        in_loop, self.walk.in_loop = self.walk.in_loop, True
        seen = len(self.walk.trace.calls)
        # The first pass only finds out what the body changes.
        self._maybe(body)
        del self.walk.trace.calls[seen:]
        self._maybe(body)
        self.walk.in_loop = in_loop

    def _for(self, node: Node) -> str:
        name, body = self._written(node.named_children[0]), node.named_children[-1]
        items = self._expand.words(node.children_by_field_name("value"))
        exact = all(item.known and not {"*", "?", "{"} & set(item.text) for item in items)
        leaves_early = any(word in self._written(body) for word in ("break", "continue"))
        if exact and not leaves_early and len(items) > MAX_UNROLLED:
            self.walk.trace.limits.append(Limit.UNROLLED)
        if not exact or leaves_early or not 0 < len(items) <= MAX_UNROLLED:
            self.scope.set(name, UNKNOWN)
            self._loop(lambda: self._run(body))
            return UNKNOWN
        in_loop, self.walk.in_loop = self.walk.in_loop, True
        outputs = []
        for item in items:
            self.scope.set(name, item.marked, item.path)
            outputs.append(self._run(body))
        self.walk.in_loop = in_loop
        return "".join(outputs)

    def _list(self, links: Sequence[Link], stdin: str) -> str:
        """`a && b` is taken for a sequence, unless `a` or a command before it is a test."""
        outputs, tested = [], False
        for link in links:
            run = partial(self._wrapped, link.command, link.wrappers, stdin if link.wrappers else UNKNOWN)
            if link.on_failure or tested:
                self._maybe(run)
                outputs = [UNKNOWN]
            else:
                outputs.append(run())
            stages = (stage for wrapper in link.wrappers for stage in wrapper.named_children[1:])
            tested = tested or any(map(self._tests, (link.command, *stages)))
        return "".join(outputs)

    def _tests(self, node: Node) -> bool:
        if node.type in ("list", "pipeline", "redirected_statement"):
            return any(map(self._tests, node.named_children))
        is_test = self._written(node).startswith(("test ", "grep ", "((", "! "))
        return is_test or node.type == "test_command"

    def _wrapped(self, body: Node | None, wrappers: Sequence[Node], stdin: str) -> str:
        """Follow `body` in the place of what the innermost of these pipelines and redirections begins with."""
        if not wrappers:
            return self._run(body, stdin) if body else ""
        if wrappers[0].type == "redirected_statement":
            return self._redirected(body, wrappers, stdin)

        def stages() -> str:
            text = self._wrapped(body, wrappers[1:], stdin)
            for stage in wrappers[0].named_children[1:]:
                text = text if stage.type == "comment" else self._run(stage, text)
            return text

        return self._in_subshell(stages)

    def _redirected(self, body: Node | None, wrappers: Sequence[Node], stdin: str) -> str:
        redirects = [child for child in wrappers[0].named_children if child.type.endswith("_redirect")]
        files = []
        for redirect in redirects:
            if redirect.type == "heredoc_redirect":
                stdin = self._expand.here_document(redirect)
            files += [each for each in (redirect, *redirect.named_children) if each.type == "file_redirect"]
        targets, extra = [], []
        for redirect in files:
            destinations = redirect.children_by_field_name("destination")
            if destinations:
                operator = self.source(redirect.start_byte, destinations[0].start_byte).strip().removeprefix("1")
                targets.append((operator, self._expand.text(destinations[0])))
                extra += destinations[1:]  # arguments that follow a redirection
        stdin = next((self.scope.read(path) for operator, path in targets if operator == "<"), stdin)
        if body and body.type == "command" and len(wrappers) == 1:
            output = self._command(body, stdin, extra)
        else:
            output = self._wrapped(body, wrappers[1:], stdin)
        for operator, path in targets:
            if operator in (">", ">>", "&>", "&>>"):
                self.scope.write(path, self.scope.read(path) + output if operator.endswith(">>") else output)
                output = ""
        return output

    def _command(self, node: Node, stdin: str, extra: Sequence[Node] = ()) -> str:
        assignments = self._prefix_assignments(node)
        parts = [child for child in node.children if not child.type.endswith(("_assignment", "_redirect"))]
        # The grammar reads on past a blank line that follows a backslash; the shell stops there.
        end = next((index for index, pair in enumerate(pairwise(parts), 1) if self._line_ends(*pair)), len(parts))
        words: Sequence[Word] = self._expand.words(parts[:end]) + self._expand.words(extra)
        scope = self._copy()
        for assignment in assignments:
            self._assign(assignment, scope, export=True)
        words = unwrap(words, scope)
        if not words or self._builtin(words):
            return UNKNOWN
        if inner := shell_script(words):
            scope.values = {name: value for name, value in scope.values.items() if name in scope.exported}
            self.scope.files = self._nested(inner[0], inner[1], scope).files
            return UNKNOWN
        self.walk.trace.calls.append(Call(tuple(words), scope, self.walk.conditional, self.walk.in_loop))
        output = output_of(words, stdin, self.scope)
        self.spend(len(output) + len(stdin))
        self._forget_files(words)
        return output

    def _prefix_assignments(self, command: Node) -> list[Node]:
        """The grammar joins a line of several assignments to the command below it. Those are applied here."""
        pending: list[Node] = []
        for child, after in pairwise(command.children):
            if child.type == "variable_assignment":
                pending.append(child)
            if self._line_ends(child, after):
                for assignment in pending:
                    self._assign(assignment, self.scope)
                pending = []
        return pending

    def _line_ends(self, before: Node, after: Node) -> bool:
        return "\n" in self.source(before.end_byte, after.start_byte).replace("\\\n", "")

    def _nested(self, script: Word, arguments: Sequence[Word] | None, scope: Scope) -> Scope:
        conditional = self.walk.conditional
        self.walk.conditional |= script.assumed
        shell = _Shell(script, scope, self.walk)
        shell.start(arguments)
        self.walk.conditional = conditional
        return shell.scope

    def _builtin(self, words: Sequence[Word]) -> bool:
        """Apply what a command does to the shell itself. True if there is nothing more to it."""
        name, operands = words[0].text, [word.text for word in words[1:]]
        if name in self.functions:
            self._call_function(self.functions[name], words[1:])
            return True
        if name == "eval" and words[1:] and all(word.known for word in words):
            script = Word(" ".join(operands), words[1].path, any(word.assumed for word in words))
            self.scope = self._nested(script, None, self.scope)
            return True
        if name in ("source", ".", "eval") or (name, *operands[:1]) in (("conda", "activate"), ("module", "load")):
            self.scope.doubt()
        elif name == "shift" or (name == "set" and "--" in operands):
            self.scope.arguments = (UNKNOWN,)
        elif name == "set":
            self.scope.exports_all |= any(flag == "allexport" or (flag[:1] == "-" and "a" in flag) for flag in operands)
        elif name in _SETS_ITS_OPERANDS:
            for operand in operands:
                if (variable := operand.partition("=")[0].rstrip("+-")).isidentifier():
                    self.scope.set(variable, UNKNOWN)
        return False

    def _call_function(self, body: Node, arguments: Sequence[Word]) -> None:
        before = self._copy()
        self.scope.arguments = tuple(word.marked for word in arguments)
        self._run(body)
        self.scope.arguments = before.arguments
        if re.search(r"\b(?:local|declare|typeset)\b", self._written(body)):
            # Some of what it set was its own, and is gone.
            self.scope.merge(before)

    def _forget_files(self, words: Sequence[Word]) -> None:
        """A program that is handed a file which the script wrote may change it."""
        if not only_reads(words):
            for word in words[1:]:
                self.scope.forget(word.text)

"""The error for a file that cannot be read."""

from monitor.model.errors import UsageError


class DocumentError(UsageError):
    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(f"{file}: {cause}" if line is None else f"{file}:{line}: {cause}")
        self.file = file
        self.line = line
        self.cause = cause


class MalformedError(DocumentError):
    """No YAML parser would read it, however lenient."""

"""Read YAML and JSON as people really save them, and know the line of every field."""

from monitor.documents.document import Document
from monitor.documents.errors import DocumentError, MalformedError
from monitor.documents.reader import MAX_BYTES, read_documents, read_file

__all__ = ["MAX_BYTES", "Document", "DocumentError", "MalformedError", "read_documents", "read_file"]

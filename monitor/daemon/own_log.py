"""The daemon's own log: JSON lines, or columns on a terminal. Libraries' records take the same form."""

import logging
import sys
from typing import Any

import structlog

from monitor.export import wants_colour

LOG_LEVELS = ("debug", "info", "warning", "error")
LOG_FORMATS = ("auto", "json", "text")


def configure_logging(level: str = "info", form: str = "auto") -> None:
    as_text = form == "text" or (form == "auto" and sys.stderr.isatty())
    stamps: list[Any] = [structlog.stdlib.add_log_level, structlog.processors.TimeStamper("iso", utc=True)]
    renderers: list[Any] = (
        [
            structlog.dev.ConsoleRenderer(
                colors=wants_colour(sys.stderr),
                exception_formatter=structlog.dev.plain_traceback,
                repr_native_str=True,
                sort_keys=False,
            )
        ]
        if as_text
        else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        wrapper_class=structlog.make_filtering_bound_logger(getattr(logging, level.upper())),
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=stamps,
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *renderers],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("monitor").setLevel(level.upper())
    # It warns of every run that it skips because the last is still going, which is what we ask of it.
    logging.getLogger("apscheduler").setLevel(logging.ERROR)
    logging.captureWarnings(True)

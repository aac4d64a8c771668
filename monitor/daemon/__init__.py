"""The long-running process: watches and logs in; metrics, Events, the page and actions out."""

from monitor.daemon.app import serve
from monitor.daemon.options import Options, Webhook
from monitor.daemon.own_log import LOG_FORMATS, LOG_LEVELS, configure_logging
from monitor.daemon.process import run_until_signalled

__all__ = ["LOG_FORMATS", "LOG_LEVELS", "Options", "Webhook", "configure_logging", "run_until_signalled", "serve"]

"""Admission webhooks: `kubectl apply` prints what `jobwarden check` would, and a restarted job keeps off a bad node."""

from monitor.webhook.server import serve_webhook
from monitor.webhook.steer import Steerer

__all__ = ["Steerer", "serve_webhook"]

"""An optional admission webhook, so that `kubectl apply` prints what `jobwarden check` would."""

from monitor.webhook.server import serve_webhook

__all__ = ["serve_webhook"]

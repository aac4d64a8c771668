"""The configuration file: every key is optional, and a mistake is refused with its line."""

from monitor.config.loading import Config, load_config, parse_config

__all__ = ["Config", "load_config", "parse_config"]

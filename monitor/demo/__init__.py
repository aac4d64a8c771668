"""The daemon's engine and servers, fed by scripted jobs instead of a cluster."""

from monitor.demo.show import run_demo

__all__ = ["run_demo"]

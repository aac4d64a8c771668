"""Carry out the policy's decisions, behind guards, in steps that any process can resume."""

from monitor.enforce.enforcer import Enforcer
from monitor.enforce.fleet import Examination, Fleet

__all__ = ["Enforcer", "Examination", "Fleet"]

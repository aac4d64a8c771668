"""A measured figure, its target, and how the two are printed."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and not self.value <= self.at_most
        return too_high or (self.at_least is not None and not self.value >= self.at_least)

    def __str__(self) -> str:
        bounds = (("at most", self.at_most), ("at least", self.at_least))
        target = "".join(f"{words} {_number(bound)}" for words, bound in bounds if bound is not None)
        outcome = target and ("MISSED" if self.missed else "met")
        return f"  {self.name:<62}{_number(self.value):>9} {self.unit:<7}{target:<16}{outcome}".rstrip()


def ratio(part: float, whole: float) -> float:
    """A cost too small to measure is no reason to stop the run, and meets no target."""
    return part / whole if whole > 0 else float("nan")


def _number(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"

"""Whether the daemon looks inside a job's pods, and how."""

from typing import Annotated

from msgspec import Meta, Struct

from monitor import __version__
from monitor.model.settings import Duration

SHORTEST_WINDOW, LONGEST_WINDOW = 1, 3600


class InspectSettings(Struct, frozen=True, rename="camel"):
    enabled: bool = False
    window: Duration = 120  # how long a probe samples, and the least that a proof needs
    image: str = f"jobwarden:{__version__}"
    max_per_pod: Annotated[int, Meta(ge=1, le=100)] = 20  # by the daemon, and as many by users

    def __post_init__(self) -> None:
        if not SHORTEST_WINDOW <= self.window <= LONGEST_WINDOW:
            raise ValueError("window must be from 1s to 1h")
        if not self.image or any(map(str.isspace, self.image)):
            raise ValueError("image must name jobwarden's image, such as registry.example.com/jobwarden:1.0")

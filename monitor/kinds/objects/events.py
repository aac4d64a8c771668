"""Bounded stores of Events."""

from collections.abc import Iterator

from monitor.model.objects import Event

_MOST_NOTABLE = 128
_MOST_ROUTINE = 32
_MOST_STRAYS = 4096
_ROUTINE_REASONS = frozenset(
    {"Scheduled", "Pulling", "Pulled", "Created", "Started", "AddedInterface", "SuccessfulCreateService"}
    | {"SuccessfulCreate", "SuccessfulCreatePod", "SuccessfulAttachVolume", "SuccessfulMountVolume"}
)


def _age_order(event: Event) -> tuple[float, str]:
    return event.last_at or 0, event.uid


class EventLog:
    """A job's newest Events. The routine ones of many pods starting cannot push out a warning."""

    __slots__ = ("_notable", "_routine")

    def __init__(self) -> None:
        self._notable: dict[str, Event] = {}
        self._routine: dict[str, Event] = {}

    def add(self, event: Event) -> bool:
        """Whether the log changed."""
        routine = not event.warning and event.reason in _ROUTINE_REASONS
        events, most = (self._routine, _MOST_ROUTINE) if routine else (self._notable, _MOST_NOTABLE)
        if events.get(event.uid) == event:
            return False
        events[event.uid] = event
        if len(events) > most:
            return events.pop(min(events.values(), key=_age_order).uid) is not event
        return True

    def oldest_first(self) -> tuple[Event, ...]:
        return tuple(sorted((*self._notable.values(), *self._routine.values()), key=_age_order))


class StrayEvents:
    """The latest Events about objects that we do not know, in case they turn up: watches are not in step."""

    def __init__(self) -> None:
        self._events: dict[str, Event] = {}  # in order of arrival
        self._shelves: dict[tuple[str, str], dict[str, set[str]]] = {}  # Event UIDs by their object's name

    def add(self, event: Event) -> None:
        self.discard(event.uid)
        about = event.about
        self._events[event.uid] = event
        self._shelves.setdefault(_shelf(about.namespace, about.name), {}).setdefault(about.name, set()).add(event.uid)
        if len(self._events) > _MOST_STRAYS:
            self.discard(next(iter(self._events)))

    def discard(self, uid: str) -> None:
        if event := self._events.pop(uid, None):
            name, key = event.about.name, _shelf(event.about.namespace, event.about.name)
            shelf = self._shelves[key]
            shelf[name].remove(uid)
            if not shelf[name]:
                del shelf[name]
            if not shelf:
                del self._shelves[key]

    def about(self, namespace: str, name: str) -> list[Event]:
        return [self._events[uid] for uid in self._shelves.get(_shelf(namespace, name), {}).get(name, ())]

    def about_names_from(self, namespace: str, job_name: str) -> Iterator[Event]:
        """About the job, and about any object that may be named after it."""
        prefix = f"{job_name}-"
        shelf = self._shelves.get(_shelf(namespace, job_name), {})
        for name in [name for name in shelf if name.startswith(prefix) or name == job_name]:
            yield from self.about(namespace, name)


def _shelf(namespace: str, name: str) -> tuple[str, str]:
    return namespace, name.partition("-")[0]

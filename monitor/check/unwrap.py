"""The jobs inside objects that only stamp them out: a CronJob, an AppWrapper."""

from collections.abc import Iterator

from monitor.documents import Document
from monitor.kinds.objects.fields import Field


def unwrapped(document: Document) -> Iterator[Document]:
    """The jobs in it, or else the object itself."""
    manifest = Field(document.value)
    kind, spec = manifest["kind"].text(), manifest["spec"]
    if kind == "CronJob" and manifest["apiVersion"].text("batch/v1").startswith("batch/"):
        identity = {"apiVersion": "batch/v1", "kind": "Job"}
        yield from _inside(document, spec["jobTemplate"], identity, manifest["metadata"]["name"].text())
    elif kind == "AppWrapper":
        for component in spec["components"].items():
            yield from _inside(document, component["template"], {}, "")
    else:
        yield document


def _inside(outer: Document, template: Field, identity: dict[str, str], name: str) -> Iterator[Document]:
    if not isinstance(template.value, dict):
        return
    around, own = Field(outer.value)["metadata"], template["metadata"]
    metadata = {
        "name": name or own["name"].text() or around["name"].text(),
        "generateName": around["generateName"].text(),
        "namespace": around["namespace"].text(),
        **{key: around[key].text_map() | own[key].text_map() for key in ("labels", "annotations")},
    }
    yield Document({**template.value, **identity, "metadata": metadata}, outer.extent, (*outer.prefix, *template.path))

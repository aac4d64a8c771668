"""The daemon on a thread of the test's own process: quick to start, and its clock can be given."""

import asyncio
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import uvloop
import yaml
from structlog.testing import capture_logs

from monitor.daemon import Options, serve
from monitor.export.server import Address
from tests.support.daemon import Daemon, http_get
from tests.support.processes import free_port, wait_for


class LocalDaemon(Daemon):
    """Use it in a `with`, one at a time. `options` are those of `monitor.daemon.Options`."""

    def __init__(self, kubeconfig, folder, *namespaces, config=None, clock=time.time, **options):
        listen, ui_listen = (Address("127.0.0.1", free_port()) for _ in range(2))
        self.url, self.ui_url = f"http://{listen}", f"http://{ui_listen}"
        self.config_file = Path(folder, f"config-{listen.port}.yaml")
        self.config_file.write_text(yaml.safe_dump(config or {}))
        self._clock = clock
        self._options = Options(
            listen=listen,
            ui_listen=ui_listen,
            kubeconfig=str(kubeconfig),
            namespaces=namespaces,
            config=self.config_file,
            evidence_home=Path(folder, "state-home"),
            **options,
        )
        self._cleanup = ExitStack()

    def __enter__(self):
        self._records = self._cleanup.enter_context(capture_logs())
        self._loop = uvloop.new_event_loop()
        self._task = self._loop.create_task(serve(self._options, self._clock))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        try:
            return self.wait_ready()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        with self._cleanup:
            with suppress(RuntimeError):  # it has ended already
                self._loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join(30)
        assert not self._thread.is_alive()
        assert not [record for record in self._records if record.get("exc_info")]

    def _run(self):
        with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.get_loop().run_until_complete(self._task)

    def wait_for(self, condition, what="", timeout=90, interval=0.1):
        def while_alive():
            assert self._thread.is_alive(), self.output()
            return condition()

        return wait_for(while_alive, what, timeout, interval, self.output)

    def output(self):
        return "\n".join(map(str, self._records[-40:]))

    def records(self):
        return list(self._records)

    def raised(self, job_name=None):
        """Every code but advice that has ever been raised, on one job or on any."""
        raised = (each for each in self.records() if each["event"] == "finding_raised" and each["severity"] != "advice")
        return {each["code"] for each in raised if job_name in (None, each["job"])}

    def value(self, name, **labels):
        return next((sample.value for sample in self.samples(name, **labels)), None)

    def wait_for_step(self, job):
        self.wait_for(lambda: self.value("jobwarden_job_step", job_name=job.name) == job.step, f"step {job.step}")

    def wait_for_finding(self, job_name, code):
        return self.wait_for(lambda: self.findings(job_name).get(code), f"{code} on {job_name}")

    def unchecked(self):
        return http_get(f"{self.ui_url}/api/v1/jobs").json()["unchecked"]

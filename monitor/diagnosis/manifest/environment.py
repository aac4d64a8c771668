"""What surrounds the ranks in their pods. Jobs often train in spite of it, so on a live job it is only advice."""

from collections.abc import Iterator

from monitor.diagnosis.manifest.topology import Member, Topology
from monitor.model.job import Style
from monitor.model.objects import PodSpec
from monitor.model.report import Finding, Severity

_MIB = 1 << 20
_RUNTIME_SHM = 64 * _MIB
_MESH_PROXIES = ("istio-proxy", "linkerd-proxy")


def small_shm(spec: PodSpec) -> str:
    """The size of its /dev/shm, if that is no more than the runtime's default."""
    size = _RUNTIME_SHM if spec.shm_bytes is None else spec.shm_bytes
    return f"{size / _MIB:.3g} MiB" if 0 < size <= _RUNTIME_SHM and not spec.host_ipc else ""


def shared_memory(topology: Topology) -> Iterator[Finding]:
    # KubeRay adds the volume by itself.
    for member in topology.members if topology.job.style is not Style.RAY else ():
        several_gpus = member.container.gpus > 1 and member.container.accelerator.endswith("/gpu")
        if member.role.trains and several_gpus and (size := small_shm(member.spec)):
            yield member.finding(
                "shm-too-small",
                Severity.ADVICE,
                f"each {member.role.name} pod has {member.container.gpus} GPUs and {size} of "
                "/dev/shm, which NCCL and data loaders soon fill",
                "mount an emptyDir with medium: Memory, and 1Gi or more, at /dev/shm",
                member.path("resources"),
            )


def mesh_proxies(topology: Topology) -> Iterator[Finding]:
    for member in topology.members:
        if harm := _mesh_harm(topology, member):
            yield member.finding(
                "sidecar-interference",
                Severity.ADVICE if member.pods else Severity.WARNING,
                f"a service mesh proxy runs in each {member.role.name} pod, where it {harm}",
                'label the pod template sidecar.istio.io/inject: "false", or annotate it linkerd.io/inject: disabled',
                member.pod_path("metadata") if member.spec.mesh else member.path(),
            )
            return


def _mesh_harm(topology: Topology, member: Member) -> str:
    proxies = [container for container in member.spec.containers if container.name in _MESH_PROXIES]
    if not proxies and (member.pods or not member.spec.mesh):
        return ""
    intercepts = "intercepts the ranks' traffic" if topology.job.style is not Style.INDEPENDENT else ""
    # The kubelet stops a native sidecar when the work ends.
    lingers = "" if any(proxy.init for proxy in proxies) else "can keep the pod alive after the work is done"
    return " and ".join(filter(None, (intercepts, lingers)))

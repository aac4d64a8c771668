"""accelerate launch. What its flags leave out may come from a configuration file in the image, and stays unknown."""

from collections.abc import Sequence

from monitor.launch.launchers import devices
from monitor.launch.launchers.options import Grammar, Options, arities
from monitor.launch.model import Launch
from monitor.launch.scope import Scope
from monitor.launch.words import OWN_HOST, Word
from monitor.model.objects import Container

_GRAMMAR = Grammar(
    arities(
        """cpu multi-gpu tpu ipex use-deepspeed use-fsdp use-megatron-lm use-xpu use-parallelism-config same-network
        module no-python debug quiet enable-cpu-affinity dynamo-use-fullgraph dynamo-use-dynamic downcast-bf16
        dynamo-use-regional-compilation fp8-use-autocast-during-eval tpu-cluster no-tpu-cluster tpu-use-sudo""",
        """config-file num-processes num-machines machine-rank main-process-ip main-process-port mixed-precision
        num-cpu-threads-per-process dynamo-backend dynamo-mode gpu-ids rdzv-backend rdzv-conf max-restarts
        monitor-interval tee role log-dir main-training-function gradient-accumulation-steps gradient-clipping
        deepspeed-hostfile deepspeed-multinode-launcher mpirun-hostfile vm env""",
    ),
    {"m": "module", "q": "quiet", "t": "tee"},
    families=("deepspeed-", "zero", "offload-", "fsdp-", "fp8-", "megatron-lm-", "parallelism-config-", "aws-"),
)
_SIZES = ("ranks", "nnodes", "nproc", "node_rank")


def read(words: Sequence[Word], scope: Scope, container: Container) -> Launch:
    options = Options("accelerate launch", words, _GRAMMAR)
    ranks = options.count(options.last("num-processes"), "nproc")
    options.text(options.last("num-processes"), "ranks")
    machines = options.count(options.last("num-machines"), "nnodes")
    if options.last("deepspeed-hostfile", "mpirun-hostfile", "tpu", "cpu"):
        options.unknown("accelerate launch hands its ranks to another launcher")
        return options.launch()
    obeyed = _uses_torchrun(options, container, machines)
    if not obeyed:
        options.assumed.update(_SIZES)
    if not options.last("num-processes") or not options.last("num-machines"):
        options.unknown("accelerate launch takes its sizes from a configuration file that is not in the manifest")
    if ranks and machines and ranks % machines:
        options.fault(
            f"--num_processes counts all machines' processes, and {ranks} cannot be shared by {machines} machines",
            "set --num_processes to machines × processes on each",
            options.paths["nproc"],
            fatal=obeyed and ranks < machines,
        )
    address = options.last("main-process-ip")
    backend = options.last("rdzv-backend")
    if not backend and options.last("config-file"):
        options.assumed.add("backend")
    return options.launch(
        ranks=ranks,
        visible_gpus=devices.visible(options, options.last("gpu-ids") or devices.inherited(scope)),
        nnodes=(machines, machines) if machines else None,
        nproc=ranks // machines or None if ranks and machines else None,
        node_rank=options.count(options.last("machine-rank"), "node_rank", least=0),
        backend=options.text(backend, "backend") if backend else "static",
        master_addr=options.text(address, "master_addr") or None,
        master_is_self=address is not None and address.value.text == OWN_HOST,
        master_port=options.count(options.last("main-process-port"), "master_port"),
    )


def _uses_torchrun(options: Options, container: Container, machines: int | None) -> bool:
    """Otherwise it may start one plain process whatever the sizes say, or hand them to DeepSpeed's runner."""
    if options.last("use-deepspeed"):
        runner = options.last("deepspeed-multinode-launcher")
        return machines == 1 or (runner is not None and runner.value.text == "standard")
    by_itself = container.gpus > 1 and not options.last("config-file")
    return by_itself or options.last("multi-gpu", "use-fsdp", "use-megatron-lm") is not None

# CUDA, its libraries and driver, and their counterparts for ROCm and TPUs.

- &gpu-out-of-memory
  name: gpu-out-of-memory
  code: gpu-oom
  weight: fatal
  breadth: -1
  patterns: |
    (?:CUDA|HIP|XPU|NPU) out of memory
    (?:(?:CUDA|HIP|[Cc]uda) (?:runtime |driver )?(?:[Ee]rror|failure)|Triton Error \[\w+\])[ :,(\d)]*'?out of memory
    cudaErrorMemoryAllocation
    OOM when allocating tensor.*(?:GPU|shape)
    RESOURCE_EXHAUSTED: .*(?:[Oo]ut of memory|Failed to allocate|Error allocating device buffer|Attempting to (?:allocate|reserve))
    Out of memory error on GPU|cupy\.cuda\.memory\.OutOfMemoryError|^torch\.(?:cuda\.)?OutOfMemoryError
    Error.*CUDA_ERROR_OUT_OF_MEMORY
    ResourceExhaustedError: .*(?:failed to allocate memory|OOM|[Oo]ut of memory)
    ^\s*Out of memory while trying to allocate|out_of_memory: (?:CUDA|RMM) |hipErrorOutOfMemory
    No executable batch size found
    \b(?:CUresult|cudaError(?:_t)?|hipError(?:_t)?|cu(?:da)?(?:Malloc|Mem(?:Create|Alloc|Map))\w*)\b.{0,80}(?:[Ee]rror|[Ff]ail\w*|returned).{0,20}[ ('"]out of memory
    (?i:\bCUDA[ _]?ERR(?:OR)?\b|GPUassert:).*[: ]out of memory
  summary: device memory ran out
  help: lower the batch size or sequence length, or use activation checkpointing or sharding
  figures: |
    (?i)(?:tried|trying|attempting) to (?:allocate|reserve) (?P<asked>[\d.]+ ?(?:[KMGT]i?B?|bytes))
    GPU \d+(?: has a total capaci?ty of (?P<total>[\d.]+ \w+)|; (?P<total2>[\d.]+ \w+) total)
    (?P<free>[\d.]+ (?:[KMGT]iB|bytes))(?: is)? free
    (?P<held>[\d.]+ [KMGT]iB) (?:is allocated by PyTorch|already allocated)
    tensor with shape ?(?P<shape>\[[\d,]+\])
    RESOURCE_EXHAUSTED: Out of memory allocating (?P<on_host>\d+ bytes)
  advice: |
    {asked} was asked for with {free} of {total} free, and tensors hold {held}: lower the micro-batch size or sequence length, or use activation checkpointing or sharding
    {asked} was asked for with {free} free: lower the micro-batch size or sequence length, or use activation checkpointing or sharding
    {asked} more did not fit: lower the batch size or sequence length, or use activation checkpointing or sharding
    a tensor of shape {shape} did not fit: lower the batch size, or whichever size makes it so large
    {on_host} did not fit, in the words of XLA's CPU backend: check that jax.devices() lists the GPUs, then lower the batch size
  matches: |
    torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.91 GiB. GPU 1 has a total capacity of 79.15 GiB
    Cuda failure 2 'out of memory'
    RuntimeError: cuda runtime error (2) : out of memory at THCStorage.cu:58
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: OOM when allocating tensor with shape[256,64] and type float on /device:GPU:0
    jaxlib.xla_extension.XlaRuntimeError: RESOURCE_EXHAUSTED: Out of memory while trying to allocate 8589934592 bytes.
    RuntimeError: Triton Error [CUDA]: out of memory
    OSError: (External) CUDA error(2), out of memory.
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: failed to allocate memory [Op:AddV2]
    MemoryError: std::bad_alloc: out_of_memory: CUDA error at: cuda_memory_resource.hpp
    [CUDA ERROR] at file train.cu:265: out of memory
    GPUassert: out of memory main.cu 31
    [saver.cpp] CUresult error: 2 (out of memory) file=utils.h line=187
    cudaMalloc failed: out of memory
  ignores: |
    INFO batch finder: CUDA out of memory at 64, trying 32
    W tensorflow/core/common_runtime/bfc_allocator.cc:290] Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.1GiB with freed_by_count=0.
    E stream_executor/cuda/cuda_driver.cc:936] failed to allocate 10.9G from device: CUDA_ERROR_OUT_OF_MEMORY
    If you see CUDA out of memory, lower the batch size
    CUDA out of memory. Retry with batch size 16
    OOM at step 3: CUDA out of memory. Skipping...
    [NeMo W 2025-03-04 10:00:00 nemo_logging:349] CUDA out of memory
    CUDA out of memory detected. Train microbatch size will be decreased from 8 -> 4.
    │   601 │   │   if "CUDA out of memory" in str(error):   │

# These also follow a kernel that has failed.
- name: gpu-resource-refused
  <<: *gpu-out-of-memory
  retry: once
  breadth: 0
  summary: a GPU library could not get what it needs, most often memory
  patterns: |
    (?:CUBLAS|CUDNN|CUSOLVER|CUSPARSE)_STATUS_ALLOC_FAILED|Dst tensor is not initialized
    NVML_SUCCESS == r INTERNAL ASSERT FAILED.*CUDACachingAllocator
    [Aa]borting with error ?: HSA_STATUS_ERROR_OUT_OF_RESOURCES
  advice: ""
  matches: |
    RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`
    RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":995, please report a bug to PyTorch.
    Callback: Queue 0x7f Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.

- name: gpu-hardware-fault
  code: gpu-fault
  weight: fatal
  breadth: -1
  patterns: |
    uncorrectable (?:ECC|NVLink) error|CUDA_ERROR_(?:ECC|NVLINK)_UNCORRECTABLE|cudaError(?:ECC|Nvlink)Uncorrectable
    (?:has )?fallen off the bus|GPU is lost|GPU requires reset
    Unable to determine the device handle for (?:GPU|gpu)
    Xid(?: \([^)]*\))?:? (?:48|6[24]|7[49]|9[45]|119|120|140|149|154)\b
    Invalid access of peer GPU memory over nvlink or a hardware error
    HW Exception by GPU node.*(?:GPU Hang|ECC)
    Detected failure SLICE_FAILURE_CHIP_
  summary: a GPU reports a hardware error
  help: have this node drained and checked, and keep the job off it
  figures: |
    Xid(?: \([^)]*\))?:? (?P<xid>\d+)
  advice: |
    Xid {xid} is a fault of the hardware: have this node drained and checked, and keep the job off it
  matches: |
    RuntimeError: CUDA error: uncorrectable ECC error encountered
    Unable to determine the device handle for GPU0000:03:00.0: Unknown Error
    NVRM: Xid (PCI:0000:3b:00): 79, pid=0, GPU has fallen off the bus.
    NVRM: Xid (PCI:0000:3b:00): 48, pid=1
    E0511 18:18:50.796852 915 tpunetd_client.cc:311] Detected failure SLICE_FAILURE_CHIP_DRIVER_ERROR in session e6c8
  ignores: |
    NVRM: Xid (PCI:0000:3b:00): 13, Graphics Exception
    NVRM: Xid (PCI:0000:3b:00): 43, pid=7
    | GPU  Name        Persistence-M| Bus-Id        Disp.A | Volatile Uncorr. ECC |

- name: gpu-driver-mismatch
  code: gpu-unavailable
  weight: fatal
  patterns: |
    CUDA driver version is insufficient for CUDA runtime version
    The NVIDIA driver on your system is too old
    Driver/library version mismatch
    forward compatibility was attempted on non supported HW
    system has unsupported display driver / cuda driver combination
    no kernel image is available for execution on the device
    the provided PTX was compiled with an unsupported toolchain
    device kernel image is invalid|API call is not supported in the installed CUDA driver|CUDA driver is a stub library
    HIP error: invalid device function|hipErrorNoBinaryForGpu|CUDA_ERROR_(?:SYSTEM_DRIVER_MISMATCH|UNSUPPORTED_PTX_VERSION|NO_BINARY_FOR_GPU)
    FlashAttention only supports Ampere
  summary: the image's CUDA does not suit the node's driver or GPU
  help: use an image built for this driver and GPU, or nodes with a newer driver
  figures: |
    (?P<older>PTX was compiled with an unsupported toolchain|UNSUPPORTED_PTX_VERSION|driver version is insufficient|not supported in the installed CUDA driver)
    too old \(found version (?P<major>\d+)0(?P<minor>\d)0\)
    (?P<kernel>no kernel image is available|invalid device function)
    (?P<mismatch>Driver/library version mismatch)
    (?P<foreign>unsupported display driver|forward compatibility was attempted|SYSTEM_DRIVER_MISMATCH|driver is a stub library)
    (?P<image>device kernel image is invalid)
    (?P<ampere>only supports Ampere)
  advice: |
    "{older}" means that the driver of that node is older than the CUDA toolkit that built this code: compare the CUDA version in nvidia-smi with the package's, then upgrade the driver or install a build for the older CUDA
    the node's driver offers CUDA {major}.{minor}, less than this PyTorch needs: install a build for that CUDA, or use nodes with a newer driver
    "{kernel}" means that the code was not compiled for this model of GPU: if torch.cuda.get_arch_list() lacks it, install a PyTorch that has it (a newer CUDA for a new GPU); otherwise rebuild the extension that raised it (TORCH_CUDA_ARCH_LIST), or select other GPUs
    "{mismatch}" means that the node's driver was upgraded under its loaded module, or that the image brings its own libnvidia-ml: have the node rebooted, or take the library out of the image
    "{foreign}" means that the libcuda that was loaded is not that of the node's driver: take the image's cuda/compat or stubs directory out of LD_LIBRARY_PATH and ld.so.conf. If it has neither, the driver was upgraded under its loaded module, and that node needs a reboot
    "{image}" most often means that the kernel was compiled by a newer CUDA than the driver of that node offers: upgrade the driver or install a build for its CUDA; for Triton, point TRITON_PTXAS_PATH at a ptxas of that version
    FlashAttention {ampere} and newer GPUs, and this one is older: choose another attention (sdpa), or select newer GPUs
  matches: |
    RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version
    Failed to initialize NVML: Driver/library version mismatch
    RuntimeError: Triton Error [CUDA]: device kernel image is invalid
    RuntimeError: HIP error: invalid device function
  ignores: |
    CUDA driver version: 12.4

- name: gpu-not-found
  code: gpu-unavailable
  weight: fatal
  patterns: |
    No (?:CUDA|HIP) GPUs are available|Found no NVIDIA driver on your system|no CUDA-capable device is detected
    ProcessGroupNCCL is only supported with GPUs, no GPUs found
    Error: .*(?:Unexpected error from cudaGetDeviceCount|CUDA unknown error|CUDA driver initialization failed)
    CUDA-capable device\(?s?\)? (?:is/are|are) busy or unavailable
    Error: Unable to initialize backend '(?:cuda|gpu|rocm|tpu)'
    CUDA unavailable, invalid device|No supported gpu backend found|Unable to proceed, no GPU resources available
    Attempting to deserialize object on a CUDA device but torch\.cuda\.is_available\(\) is False
    no ROCm-capable device is detected|MPS client failed to connect|Error: .*TPU initialization failed
    Error: .*(?:requires CUDA|setup doesn't support bf16/gpu|Invalid CUDA 'device=|active drivers \(\[\]\)|no platforms that are instances of)
    Accelerator`? can not run on your system|NVMLError_(?:LibraryNotFound|DriverNotLoaded)
    nvml(?:Init|DeviceGet(?:Count|HandleBy))\w*\(\w*\) failed
  summary: the process finds no usable GPU
  help: "check that the pod requests GPUs, and run nvidia-smi in it: if that fails, have the node's driver and device plugin checked; if it works, check CUDA_VISIBLE_DEVICES, and that the framework is a GPU build that suits the driver"
  matches: |
    RuntimeError: No CUDA GPUs are available
    RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 101: unknown
    RuntimeError: Unable to initialize backend 'cuda': FAILED_PRECONDITION: No visible GPU devices.
    AssertionError: Megatron requires CUDA.
    RuntimeError: 0 active drivers ([]). There should only be one.
    w-0:70:70 [0] misc/nvmlwrap.cc:98 NCCL WARN nvmlInit_v2() failed: Unknown Error
  ignores: |
    INFO:jax._src.xla_bridge:Unable to initialize backend 'tpu': INTERNAL: Failed to open libtpu.so
    E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected

- name: gpu-driver-not-mounted
  code: gpu-unavailable
  weight: fatal
  breadth: -1
  patterns: |
    (?:Error|shared libraries): .*lib(?:cuda|nvidia-ml)\.so[.\d]*:? (?:cannot open shared object|cannot (?:be )?found|file too short)
  summary: the node's GPU driver is not in the container
  help: "run nvidia-smi in the pod: if it is missing, check that the pod requests GPUs and runs under NVIDIA's runtime class. If it works, add the driver's directory (such as /usr/local/nvidia/lib64) to LD_LIBRARY_PATH, or for Triton to TRITON_LIBCUDA_PATH"
  matches: |
    ImportError: libcuda.so.1: cannot open shared object file: No such file or directory
  ignores: |
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
    W dso_loader.cc:64] Could not load dynamic library 'libcuda.so.1'; dlerror: libcuda.so.1: cannot open shared object file

- name: gpu-probe-failed
  code: gpu-unavailable
  weight: warning
  breadth: -1
  patterns: |
    failed call to cuInit
    UserWarning: (?:CUDA initialization|Can't initialize NVML)
    Failed to initialize NVML: Unknown Error
    NVIDIA-SMI has failed because it couldn't communicate
    Could not (?:load dynamic library|dlopen library)
    No GPU/TPU found, falling back to CPU|CUDA-enabled jaxlib is not installed|Skipping registering GPU devices
  summary: a library looked for a GPU and found none, which a CPU process can ignore
  matches: |
    E tensorflow/stream_executor/cuda/cuda_driver.cc:397] failed call to cuInit: CUDA_ERROR_NO_DEVICE
    W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file: No such file or directory
  ignores: |
    I dso_loader.cc:44] Successfully opened dynamic library libcudart.so.10.0

- name: gpu-ordinal
  code: slots-exceed-resources
  weight: fatal
  patterns: |
    invalid device ordinal
    'visible_device_list' listed an invalid (?:GPU|Device) id
    You requested gpu: \[.*\]$|But your machine only has: \[
    ^AssertionError: Invalid device id
  summary: a rank asked for a GPU that its pod does not have
  help: start no more ranks in a pod than it has GPUs, and select each one's device by its local rank
  matches: |
    RuntimeError: CUDA error: invalid device ordinal
    AssertionError: Invalid device id
    InvalidArgumentError: 'visible_device_list' listed an invalid GPU id '1' but visible device count is 1
  ignores: |
    device ordinal: 0

# PyTorch checks each device that it counted at import, once CUDA starts.
- name: visible-devices-changed
  code: cuda-error
  weight: fatal
  patterns: |
    device >= 0 && device < num_gpus
  summary: CUDA sees fewer GPUs than PyTorch had counted in that process
  help: CUDA_VISIBLE_DEVICES has most often been changed after an import touched torch.cuda, so set it before that import or defer the import; on MIG, a process sees only one device
  matches: |
    RuntimeError: device >= 0 && device < num_gpus INTERNAL ASSERT FAILED at "../aten/src/ATen/cuda/CUDAContext.cpp":50
  ignores: |
    device 0 of num_gpus 8

# NCCL gets this from a broken NVLink fabric too, and PyTorch quotes it without the file that would tell.
- name: gpu-ordinal-in-nccl
  code: cuda-error
  weight: fatal
  breadth: -1
  patterns: |
    ^Cuda failure (?:101 )?'invalid device ordinal'
  summary: the driver refused a device in one of NCCL's calls
  help: check which device each rank selects; if that is right, try NCCL_NVLS_ENABLE=0 and have the node's Fabric Manager checked
  matches: |
    Cuda failure 101 'invalid device ordinal'
  ignores: |
    RuntimeError: CUDA error: invalid device ordinal

- name: cuda-after-fork
  code: user-code-error
  weight: fatal
  patterns: |
    Error: Cannot re-initialize CUDA in forked subprocess
  summary: a forked process used CUDA after its parent had
  help: keep CUDA out of the data set and collate function if this is a loader's worker; otherwise start the process with spawn (VLLM_WORKER_MULTIPROC_METHOD=spawn for vLLM), or touch CUDA only after the fork
  matches: |
    RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method
  ignores: |
    WARNING CUDA was previously initialized. We must use the `spawn` multiprocessing start method.

# Inductor's autotuner quotes the same message for each choice that it passes over.
- name: kernel-too-large
  code: user-code-error
  weight: fatal
  patterns: |
    ^[\w.]*(?:OutOfResources|Error): .*out of resource: shared memory, Required: \d+, Hardware limit
  summary: a Triton kernel needs more on-chip memory than this model of GPU has
  help: "this is the GPU's on-chip memory, which neither /dev/shm nor the batch size changes: lower the kernel's block sizes or num_stages, choose another backend for that operation, or use a release that is tuned for this GPU"
  matches: |
    triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376. Reducing block sizes or `num_stages` may help.
    torch._inductor.exc.InductorError: RuntimeError: No valid triton configs. OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.
  ignores: |
    Autotuning failed with out of resource: shared memory, Required: 131072, Hardware limit: 101376
    No valid triton configs. OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.

- &cuda-assert
  name: cuda-assert
  code: cuda-error
  weight: fatal
  retry: "no"
  patterns: |
    block: \[[\d,]+\], thread: \[[\d,]+\] Assertion .*(?:[Ii]ndex|idx|n_classes|out of bounds).* failed
  summary: a kernel was given an index out of range
  help: "an index is outside its tensor: check token ids against the embedding's size (added tokens), labels against the classes, and positions against the longest sequence; CUDA_LAUNCH_BLOCKING=1 shows the line"
  matches: |
    Indexing.cu:1146: indexSelectLargeIndex: block: [3,0,0], thread: [96,0,0] Assertion `srcIndex < srcSelectDimSize` failed.
  ignores: |
    Compile with `TORCH_USE_CUDA_DSA` to enable device-side assertions.

- name: cuda-assert-unexplained
  <<: *cuda-assert
  retry: once
  breadth: 1
  summary: a kernel's assertion failed
  help: "a kernel refused its input, and the call that reports it may be a later one: search the pod's log for 'Assertion', which names the kernel and the condition, or set CUDA_LAUNCH_BLOCKING=1; then check that batch for an index or token id out of range"
  patterns: |
    device-side assert triggered
    block: \[[\d,]+\], thread: \[[\d,]+\] Assertion .* failed
  matches: |
    RuntimeError: CUDA error: device-side assert triggered
    TensorCompare.cu:110: _assert_async_cuda_kernel: block: [0,0,0], thread: [0,0,0] Assertion `probability tensor contains either `inf`, `nan` or element < 0` failed.

- name: cuda-failure
  code: cuda-error
  weight: fatal
  breadth: 1
  patterns: |
    (?:CUDA|HIP|cuDNN|cuBLAS|cusolver|cuFFT) [Ee]rror(?:\(\d+\))?[:,] *\w
    [Cc]uda (?:runtime error \(\d+\)|failure (?:\d+ )?')
    an illegal (?:memory access|instruction) was encountered|unspecified launch failure
    CUDA_ERROR_(?:ILLEGAL_\w+|LAUNCH_\w+|MISALIGNED_ADDRESS)|(?:Xla|Jax)RuntimeError: INTERNAL: .*\bCUDA_ERROR_INVALID_
    (?:CUBLAS|CUDNN)_STATUS_(?:EXECUTION_FAILED|INTERNAL_ERROR|NOT_INITIALIZED)
    Failed to get convolution algorithm|Blas \w+ launch failed
    Memory access fault by GPU node|Triton Error \[CUDA\]
    Error: .*(?:CUDA driver error: |cuDNN Frontend error|(?:CUBLAS|CUDNN|CUSOLVER) error\(|miopenStatus\w+Error|DNN library initialization failed)
    Unable to find a valid cuDNN algorithm|was unable to find an engine to execute|Failed to launch CUDA (?:kernel|graph)
    [Aa]borting with error ?: HSA_STATUS_ERROR
    ^\[CUDA ERROR\] at file|^GPUassert:\s
  summary: a CUDA call or kernel failed
  help: "the call that reports it may be a later one: set CUDA_LAUNCH_BLOCKING=1 to find the kernel, then check its inputs and its library's version; suspect the GPU only if it recurs on one node"
  matches: |
    RuntimeError: CUDA error: an illegal memory access was encountered
    [E304 10:09:48.066372417 ProcessGroupNCCL.cpp:1923] [PG ID 5 Rank 1] Process group watchdog thread terminated with exception: CUDA error: unspecified launch failure
    RuntimeError: cuDNN error: CUDNN_STATUS_EXECUTION_FAILED
    RuntimeError: CUDA driver error: invalid argument
    RuntimeError: GET was unable to find an engine to execute this computation
    XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed. Look at the errors above for more details.
    Callback: Queue 0x7f aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION
    Callback: Queue 0x7f Aborting with error : HSA_STATUS_ERROR_EXCEPTION
    [CUDA ERROR] at file train.cu:265:
  ignores: |
    CUDA kernel errors might be asynchronously reported at some other API call, so the stacktrace below might be incorrect.
    E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered

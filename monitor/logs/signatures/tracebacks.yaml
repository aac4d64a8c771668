# The shape of Python's tracebacks: which ones a program survives, and which library raised.

- name: traceback
  weight: fact
  traceback: opens
  breadth: -3
  patterns: |
    Traceback \(most recent call last\):$
  summary: a traceback begins
  matches: |
    Traceback (most recent call last):
    ERROR:root:Traceback (most recent call last):
  ignores: |
    traceback : To enable traceback see: https://pytorch.org/docs/stable/elastic/errors.html

- name: traceback-chained
  weight: fact
  traceback: chains
  breadth: -3
  patterns: |
    ^During handling of the above exception, another exception occurred
    ^The above exception was the direct cause of the following exception
  summary: one traceback leads to another
  matches: |
    During handling of the above exception, another exception occurred:
  ignores: |
    During training, the above loss was reached

- name: traceback-survived
  weight: fact
  traceback: excuses
  breadth: -4
  patterns: |
    ^Exception ignored (?:in|on|while)
    ^Exception in (?:thread |callback )
    ^--- Logging error ---
    ^Error in atexit\._run_exitfuncs
    (?:Task|Future) exception was never retrieved
    ^Exception (?:occurred|happened) during processing of request
    ^wandb: .*(?:Traceback \(most recent call last\):|Internal wandb error)$|^Thread \w+Thread:$
    ^ +File ".*", line \d+, in (?:_run_finalizers|_exitfunc|__del__|_bootstrap_inner)$
    ^ +File ".*/wandb/(?:sdk/(?:internal/|lib/retry|service/)|filesync/)
    (?:torch/_dynamo|torch\._dynamo).*WON'T CONVERT
    ^ +File ".*/multiprocessing/(?:queues\.py", line \d+, in _feed|resource_sharer\.py", line \d+, in _serve|resource_tracker\.py", line \d+, in main)$
    ^ +File ".*/jax/_src/xla_bridge\.py", line \d+, in discover_pjrt_plugins$
  summary: the traceback that follows does not end the program
  matches: |
    Exception ignored in: <function _MultiProcessingDataLoaderIter.__del__ at 0x7f>
    Exception in thread Thread-3:
    --- Logging error ---
      File "/usr/lib/python3.10/multiprocessing/util.py", line 300, in _run_finalizers
      File "/usr/lib/python3.10/multiprocessing/queues.py", line 244, in _feed
  ignores: |2
      File "/app/train.py", line 30, in main

- name: traceback-logged
  weight: fact
  traceback: announces
  breadth: 7
  patterns: |
    (?:WARN|ERROR|[Ff]ailed|[Ee]rror|[Ee]xception).*(?:[Rr]etrying|will retry|[Ss]kipping|[Ii]gnoring|[Cc]ontinuing|[Ff]alling back)
    WARN.*(?:[Ee]xception|[Ee]rror|[Tt]raceback|[Ff]ailed)[^:]*:$
    Trial \d+ failed with parameters|Jax plugin configuration error
  summary: a traceback on the next line is one that the program caught
  matches: |
    ERROR:root:upload failed, retrying in 5 s
    WARNING bad sample 17, skipping
    WARNING:root:could not upload the metrics, with this exception:
    [W 2025-03-04 10:00:39,131] Trial 3 failed with parameters: {'lr': 1} because of the following error: ValueError('x').
  ignores: |
    ERROR:root:training failed
    WARNING: failed to find a faster kernel

- name: raised-while-importing
  code: dependency-error
  traceback: locates
  breadth: -3
  patterns: |
    ^ +File ".*-packages/.*", line \d+(?:, in <module>)?$
  raises: ^(?:Attribute|Type|Syntax|Name|OS|Runtime|System)Error
  summary: an installed package fails as it is imported
  help: pin versions of Python and of the packages that were made for each other, and rebuild the image
  matches: |2
      File "/usr/lib/python3.8/site-packages/peft/config.py", line 30, in <module>
  ignores: |2
      File "/app/train.py", line 30, in <module>

- name: raised-while-building
  code: dependency-error
  traceback: locates
  breadth: -3
  patterns: |
    ^ +File ".*/(?:torch/utils/cpp_extension|op_builder/builder|triton/runtime/build|_inductor/cpp_builder|transformers/utils/versions)\.py", line
  raises: Error|Exception|Compiler
  summary: the image lacks what an extension or kernel needs
  help: add the compiler, the CUDA toolkit and Python's headers to the image, or build the extension with it
  matches: |2
      File "/usr/lib/python3.10/site-packages/triton/runtime/build.py", line 48, in _build
  ignores: |2
      File "/app/model/builder.py", line 30, in build

- name: raised-in-object-collective
  code: user-code-error
  retry: once
  traceback: locates
  breadth: -4
  patterns: |
    ^ +File ".*/torch/distributed/distributed_c10d\.py", line \d+, in _tensor_to_object$
  raises: ^(?:_?pickle\.UnpicklingError|(?:EOF|UnicodeDecode|Memory)Error)
  summary: an object that the ranks sent each other arrived garbled
  help: no file is at fault. Check that every rank makes this call at the same point and has selected its own GPU, then pass the call a Gloo group, which takes the exchange off the GPUs and their streams
  matches: |2
      File "/usr/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 3106, in _tensor_to_object
  ignores: |2
      File "/usr/lib/python3.12/site-packages/torch/distributed/distributed_c10d.py", line 3339, in gather_object

- name: raised-in-storage
  code: storage-failure
  traceback: locates
  breadth: -3
  patterns: |
    ^ +File ".*/(?:torch/serialization\.py|torch/distributed/checkpoint/filesystem\.py|webdataset/gopen\.py)", line
    ^ +File ".*-packages/(?:safetensors|fsspec|s3fs|gcsfs|adlfs|(?:aio)?botocore|smart_open|google/cloud/storage|streaming/base/storage)/
  raises: ^(?:(?:OS|EOF|Runtime|Permission|Timeout|Connection\w*|BrokenPipe)Error|requests\.|urllib3\.|httpx\.|aiohttp\.|ssl\.|http\.client\.)
  summary: a checkpoint or data file cannot be written or read
  help: check the volume or bucket and the job's rights on it; if a file was cut short, use the one before it
  matches: |2
      File "/usr/lib/python3.10/site-packages/torch/serialization.py", line 1033, in _legacy_load
      File "/usr/lib/python3.10/site-packages/s3fs/core.py", line 145, in _error_wrapper
  ignores: |2
      File "/app/serialization.py", line 30, in save

- name: raised-in-service-client
  code: service-unavailable
  traceback: locates
  breadth: -3
  patterns: |
    ^ +File ".*-packages/(?:huggingface_hub/(?:file_download|utils/_http)\.py|mlflow/utils/(?:rest|request)_utils\.py|(?:comet_ml|clearml|neptune)/)
    ^ +File ".*-packages/aiohttp/helpers\.py", line \d+, in __exit__$
  raises: ^(?:(?:Timeout|Connection\w*|BrokenPipe)Error|asyncio\.[\w.]*TimeoutError|socket\.|ssl\.|http\.client\.)
  summary: a service that the job calls does not answer
  help: check that the service is up, and that the pod's proxy settings and NetworkPolicies let it through
  matches: |2
      File "/usr/lib/python3.10/site-packages/huggingface_hub/file_download.py", line 455, in http_get
  ignores: |2
      File "/app/file_download.py", line 30, in fetch

- name: raised-in-rendezvous
  code: rendezvous-failure
  traceback: locates
  breadth: -3
  patterns: |
    ^ +File ".*/torch/distributed/(?:rendezvous\.py|elastic/rendezvous/\w+\.py|elastic/utils/store\.py)", line
  raises: ^(?:(?:OS|Runtime|Timeout|Connection\w*|Lookup)Error|[\w.]*Rendezvous|urllib3\.|etcd\.)
  summary: the ranks could not meet
  help: check that the master is running, that MASTER_ADDR and MASTER_PORT lead to it, and that nothing blocks the port
  matches: |2
      File "/usr/lib/python3.10/site-packages/torch/distributed/rendezvous.py", line 177, in _create_c10d_store
  ignores: |2
      File "/usr/lib/python3.10/site-packages/torch/distributed/distributed_c10d.py", line 2050, in all_reduce

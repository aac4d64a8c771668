# Python's tracebacks, and the exceptions that name a cause by themselves.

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
  summary: the traceback that follows does not end the program
  matches: |
    Exception ignored in: <function _MultiProcessingDataLoaderIter.__del__ at 0x7f>
    Exception in thread Thread-3:
    --- Logging error ---
      File "/usr/lib/python3.10/multiprocessing/util.py", line 300, in _run_finalizers
  ignores: |2
      File "/app/train.py", line 30, in main

- name: traceback-logged
  weight: fact
  traceback: announces
  breadth: 7
  patterns: |
    (?:WARN|ERROR|[Ff]ailed|[Ee]rror|[Ee]xception).*(?:[Rr]etrying|will retry|[Ss]kipping|[Ii]gnoring|[Cc]ontinuing|[Ff]alling back)
  summary: a traceback on the next line is one that the program caught
  matches: |
    ERROR:root:upload failed, retrying in 5 s
    WARNING bad sample 17, skipping
  ignores: |
    ERROR:root:training failed

- name: python-exception
  code: user-code-error
  weight: fatal
  breadth: 9
  patterns: |
    ^(?:[A-Za-z_]\w*\.)*(?:[A-Z]\w*(?:Error|Exception)(?:: |:?$)|Exception: )
  summary: the training program raised an exception
  help: read the traceback that ends in this line
  matches: |
    ValueError: bad record in shard 1
    omegaconf.errors.ConfigAttributeError: Key 'lr' is not in struct
    AssertionError
  ignores: |
    Error: 0.031
    MeanAbsoluteError: 0.31
    wandb: Network error (ConnectionError), entering retry loop.

- name: metric-named-error
  weight: fact
  breadth: 8
  patterns: |
    ^\w*(?:Mean|Absolute|Squared|Train|Test|Val|Top\d)\w*Error: [\d.]+%?$
  summary: a metric whose name ends in Error
  matches: |
    MeanAbsoluteError: 0.31
  ignores: |
    KeyError: 3

- name: bad-arguments
  code: user-code-error
  weight: fatal
  breadth: 2
  patterns: |
    ^[\w.-]+\.py: error:\s
    FATAL Flags parsing error
    ^Error: (?:No such option|Missing (?:option|argument)|Invalid value for)
    ^Could not override '
  summary: the training program rejects its arguments
  help: compare the job's arguments with those that this version of the program takes
  matches: |
    train.py: error: unrecognized arguments: --learning-rate
    FATAL Flags parsing error: Unknown command line flag 'lr'
  ignores: |
    usage: train.py [-h] [--lr LR]

- name: missing-input
  code: user-code-error
  weight: fatal
  breadth: 3
  patterns: |
    ^(?:FileNotFoundError|IsADirectoryError|NotADirectoryError):\s
  summary: the training program cannot find a file
  help: check the path, and that its volume is mounted in every pod
  matches: |
    FileNotFoundError: [Errno 2] No such file or directory: '/data/train.csv'
  ignores: |
    cat: /etc/motd: No such file or directory

- name: connection-lost
  code: network-failure
  weight: fatal
  fallout: true
  breadth: 5
  patterns: |
    ^(?:Connection(?:Reset|Refused|Aborted)Error|BrokenPipeError): |^EOFError$
  summary: the program's connection to another process failed
  help: read the traceback to see which process that was, and look for its own failure
  matches: |
    ConnectionResetError: [Errno 104] Connection reset by peer
    BrokenPipeError: [Errno 32] Broken pipe
  ignores: |
    EOFError: Ran out of input

- name: missing-module
  code: dependency-error
  weight: fatal
  patterns: |
    ^(?:ModuleNotFoundError|ImportError|pkg_resources\.\w+|importlib\.metadata\.PackageNotFoundError):\s
    ^\S*python[\d.]*: (?:No module named|Error while finding module specification)
  summary: a Python module is missing or cannot be loaded
  help: install it in the image, in a version that suits the others
  matches: |
    ModuleNotFoundError: No module named 'transformers'
    ImportError: cannot import name 'Adam' from 'keras.optimizers'
    /usr/bin/python3: No module named torch.distributed.run
  ignores: |
    No module named 'apex', using the native implementation

- name: version-mismatch
  code: dependency-error
  weight: fatal
  breadth: 1
  patterns: |
    ^AttributeError: (?:partially initialized )?module '[\w.]+' has no attribute
    numpy\.(?:dtype|ndarray) size changed, may indicate binary incompatibility
    Descriptors can ?not be created directly
    Error: .*(?:compiled with different CUDA|detected CUDA version .* mismatches|Error building extension|Ninja is required)
    Error: (?:Distributed package doesn't have \w+ built in|Torch not compiled with CUDA|operator torchvision::\w+ does not exist)
    CUDAMismatchException|^RuntimeError: (?:Failed to import |jaxlib (?:is )?version)|CUDA_HOME (?:does not exist|environment variable is not set)
    Loaded runtime CuDNN library: .* but source was compiled with|cuDNN version incompatibility
  summary: the image's packages do not fit together
  help: pin versions that were built for each other, and rebuild the image
  matches: |
    AttributeError: module 'numpy' has no attribute 'object'.
    RuntimeError: Error building extension 'fused_adam'
    RuntimeError: Distributed package doesn't have NCCL built in
  ignores: |
    AttributeError: 'NoneType' object has no attribute 'shape'

- name: pip-failed
  code: dependency-error
  weight: fatal
  patterns: |
    ^ERROR: (?:No matching distribution found|Could not (?:install packages|open requirements file)|Failed building wheel|Cannot install)
  summary: pip could not install a package as the container started
  help: install packages when the image is built
  matches: |
    ERROR: No matching distribution found for torch==9.0
  ignores: |
    ERROR: pip's dependency resolver does not currently take into account all the packages that are installed.

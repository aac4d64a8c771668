# Volumes, object stores and checkpoints, however a library wraps their errors.

- &disk-full
  name: disk-full
  code: disk-full
  weight: fatal
  breadth: 1
  patterns: |
    (?i)no space left on device|dis[ck] quota exceeded|not enough disk space\. Needed|database or disk is full
    \b(?:ENOSPC|EDQUOT)\b|\(os error (?:28|122)\)|\[Errno (?:28|122)\]|errno ?[=:] ?(?:28|122)\b|kind: (?:StorageFull|(?:Filesystem)?QuotaExceeded)
    (?:DSQuota|NSQuota|QuotaByStorageType)ExceededException|XMinioStorageFull|\(QuotaExceeded\) when calling
    ^OSError: Not enough free space to write \d+ bytes
  summary: a volume is full
  help: keep fewer checkpoints, or give the volume or the pod's ephemeral storage more room
  figures: |
    (?:: b?|file )['"](?P<path>/[^'"]+)['"]
    (?P<quota>[Qq]uota exceeded)
  advice: |
    the user's or project's quota is used up ("{quota}"), in bytes or in files, though `df` may show room: check it (`quota`, `lfs quota`), and delete old checkpoints and caches or have it raised
    the volume that holds {path} is full: give it more room, keep fewer files there, or write to a larger volume
  matches: |
    OSError: [Errno 28] No space left on device
    tar: data/x.jpg: Cannot write: Disk quota exceeded
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: disk quota exceeded [Op:SaveV2]
    ValueError: RESOURCE_EXHAUSTED: Error writing local file "/ckpt/1/.zarray": Failed to write [OS error 122: EDQUOT]
    safetensors_rust.SafetensorError: Error while serializing: IoError(Os { code: 28, kind: StorageFull, message: "No space left on device" })
    write /out/model.bin: no space left on device
  ignores: |
    UserWarning: Not enough free disk space to download the file.
    ENOSPC_RETRIES=3

# NumPy and tempfile say this whatever the errno was.
- name: write-fell-short
  <<: *disk-full
  retry: once
  summary: a file could not be written, most often because its volume is full
  help: check that the volume has room and is writable; with a read-only root, mount an emptyDir at /tmp
  patterns: |
    ^OSError: \d+ requested and \d+ written|No usable temporary directory found in
  advice: ""
  matches: |
    OSError: 8388608 requested and 4096 written
    FileNotFoundError: [Errno 2] No usable temporary directory found in ['/tmp', '/var/tmp']

- name: watches-exhausted
  weight: warning
  patterns: |
    (?i)inotify.*No space left on device|(?:Errno 28\]|ENOSPC).*(?:inotify|file watchers)
  summary: the node is out of inotify watches, though the message speaks of space
  matches: |
    inotify_add_watch failed: No space left on device
    OSError: [Errno 28] inotify watch limit reached
  ignores: |
    OSError: [Errno 28] No space left on device

- name: storage-io
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    (?i)input/output error|stale (?:NFS )?file handle|remote I/O error|structure needs cleaning
    (?:\[Errno 107\]|/\S*:) Transport endpoint is not connected|Cannot send after transport endpoint shutdown
    Error: .*(?:[Rr]ead-only file system|Host is down: '/|No locks available)
    Error: \[Errno (?:103|110|14|61)\] [\w ]+: '/|^filelock\.[\w.]*Timeout:\s
  summary: a volume failed to read or write
  help: check the volume's server and its mount on that node
  figures: |
    (?:: b?|file )['"](?P<path>/[^'"]+)['"]
  advice: |
    check the volume that holds {path}: its server, and its mount on that node
  matches: |
    OSError: [Errno 5] Input/output error: '/data/shard-3'
    OSError: [Errno 116] Stale file handle
    OSError: [Errno 110] Connection timed out: '/mnt/data/shard-3'
    ls: cannot access '/data': Transport endpoint is not connected
  ignores: |
    OSError: [Errno 16] Device or resource busy: '.nfs8b24'
    Error loading sample 12: [Errno 5] Input/output error, using a random one instead
    time="2025-03-04T10:00:00Z" level=warning msg="read: Input/output error"
      what():  Transport endpoint is not connected

# The file system lacks the call, so the same save fails on every run.
- name: call-not-supported
  code: storage-failure
  weight: fatal
  retry: "no"
  breadth: 1
  patterns: |
    SafetensorError: .*(?:\(os error |Os \{ code: )(?:38|95)\b
    ^OSError: \[Errno (?:38|95)\] [\w ]+: '/
  summary: a volume does not support a call that the program makes
  help: the volume lacks a call that this library uses, as FUSE and bucket mounts often do (see `findmnt` in the pod). Save to a local disk and copy from there, use a POSIX volume, or try another release of the library
  figures: |
    : '(?P<path>/[^']+)'
  advice: |
    the volume does not support a call on {path}, as FUSE and bucket mounts lack links, appends, locks or chmod (see `findmnt` in the pod): write to a local disk and copy from there, or use a POSIX volume
  matches: |
    safetensors_rust.SafetensorError: Error while serializing: I/O error: Operation not supported (os error 95)
    OSError: [Errno 38] Function not implemented: '/mnt/bucket/a' -> '/mnt/bucket/b'
  ignores: |
    OSError: [Errno 95] Operation not supported

# These come from the frames that read and write files, and are no fault of a volume.
- name: state-refused
  code: user-code-error
  weight: fatal
  breadth: 2
  patterns: |
    ^RuntimeError: \s*(?:Some tensors share memory|Attempting to deserialize object on CUDA device \d)
  summary: the program cannot save or load its state in the way that it asks
  help: pass map_location to torch.load, since the file names a GPU that this process does not see
  figures: |
    (?P<tied>share memory)
  advice: |
    tied weights {tied}, which safetensors does not store: save with save_pretrained or safetensors.torch.save_model, or in PyTorch's own format
  matches: |
    RuntimeError: Attempting to deserialize object on CUDA device 3 but torch.cuda.device_count() is 1.
    RuntimeError: Some tensors share memory, this will lead to duplicate memory on disk
  ignores: |
    RuntimeError: Attempting to deserialize object on a CUDA device but torch.cuda.is_available() is False.

# The loader passes on any errno, and ranks that share a cache of compiled code replace each other's files.
- name: code-unreadable
  code: storage-failure
  weight: fatal
  breadth: -1
  patterns: |
    (?:ImportError|shared libraries): .*(?:Stale file handle|Input/output error|Transport endpoint is not connected)
    ^(?:Import|OS|FileNotFound)Error: .*(?:/\.?triton/(?:cache|autotune)|/torchinductor_|/torch_compile_cache/).*(?:cannot open shared object|file too short|invalid ELF header)
    ^(?:File(?:NotFound|Exists)Error|OSError: \[Errno (?:16|26|39)\])\W.*(?:/\.?triton[/_-](?:cache|autotune)|/torchinductor_|/torch_compile_cache/)
    ^ModuleNotFoundError: No module named '(?:transformers|datasets)_modules\.|^AttributeError: module 'transformers_modules\.[^']+' has no attribute
  summary: code on a volume could not be read as it was loaded
  help: give each pod a cache of its own on local disk (TRITON_CACHE_DIR, TORCHINDUCTOR_CACHE_DIR, HF_MODULES_CACHE), and check the volume
  figures: |
    (?P<directory>/[^\s':]+)/[^\s'/:]+
  advice: |
    {directory} changed or failed while it was read: give each pod a cache of its own on local disk (TRITON_CACHE_DIR, TORCHINDUCTOR_CACHE_DIR), and check the volume
  matches: |
    ImportError: /shared/cache/ab12/cuda_utils.so: cannot open shared object file: Stale file handle
    ImportError: /home/u/.triton/cache/ab12/__triton_launcher.so: file too short
    FileNotFoundError: [Errno 2] No such file or directory: '/home/u/.triton/cache/ab12/kernel.cubin.tmp.pid_7'
    OSError: [Errno 16] Device or resource busy: '/shared/triton_cache/ab12/tmp.pid_7/k.json' -> '/shared/triton_cache/ab12/k.json'
    ModuleNotFoundError: No module named 'transformers_modules.acme.modeling'
  ignores: |
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory

- name: storage-status
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    \b[A-Z_]{7,}: .*Error (?:writing|reading|opening|deleting|listing|committing) .*(?:local file|OCDBT database|(?:gs|s3)://)
    (?:Error|[A-Z_]{7,}): .*(?:Failed to (?:rename|fsync|flush)|Failed to (?:write to|read from|open lock|lock|acquire lock on) file)
    Error: .*\[Op:(?:Save|Restore|MergeV2Checkpoints)\w*\]
    Error: .*(?:Error executing an HTTP request|All \d+ retry attempts failed|Unsuccessful TensorSliceReader constructor: (?:Failed to get|Unable)|Failed to create a (?:NewWriteableFile|directory))
    Error: .*Unable to (?:synchronously )?(?:open|create) file \((?:truncated file|file signature not found|unable to lock|bad object header|file (?:read|write) failed)
  summary: a library could not write or read its files
  help: check the volume or bucket, that every pod mounts the same one, and that no other process moves the files
  matches: |
    ValueError: NOT_FOUND: Error writing "a/c/0" in OCDBT database at local file "/ckpt/1/": Failed to rename fd: 14
    ValueError: DATA_LOSS: Error reading "gs://b/1/manifest.ocdbt": Error decoding manifest
    tensorflow.python.framework.errors_impl.UnknownError: Failed to rename: /ckpt/a.tempstate1 to: /ckpt/a
    tensorflow.python.framework.errors_impl.NotFoundError: /ckpt/ckpt-1_temp/part-00000-of-00002.index; No such file or directory [Op:MergeV2Checkpoints]
    tensorflow.python.framework.errors_impl.AbortedError: All 10 retry attempts failed. The last failure: Unavailable: Error executing an HTTP request: HTTP response code 503
    OSError: Unable to synchronously open file (truncated file: eof = 96, sblock->base_addr = 0, stored_eof = 2048)
  ignores: |
    W google_auth_provider.cc:184] All attempts to get a Google authentication bearer token failed, returning an empty token. Retrieving token from GCE failed with "ABORTED: All 10 retry attempts failed. The last failure: Error executing an HTTP request".
    tensorflow.python.framework.errors_impl.NotFoundError: /data/train.tfrecord; No such file or directory

- &checkpoint-unusable
  name: checkpoint-unusable
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    Pytorch(?:StreamReader|StreamWriter) failed
    inline_container\.cc:\d+\] \. unexpected pos
    SafetensorError: |unexpected EOF, expected \d+ more bytes
    ^[\w.]*(?:CheckpointException|DataLossError)
    Error: (?:basic_ios::clear: iostream error|File \S+ cannot be opened|Unable to load weights from pytorch checkpoint)
    Error: \[Errno \d+\] [\w ]+: '.*(?:checkpoint|ckpt).*' -> '
    Error: \[Errno (?:13|39)\] [\w ]+: '.*(?:checkpoint|ckpt)
  summary: a checkpoint cannot be written or read
  help: if it was saving, check the volume's free space and mount; if it was loading, check that the checkpoint is complete, and else point the job at the one before it
  figures: |
    (?P<write>StreamWriter failed|unexpected pos|iostream error)
    (?P<read>StreamReader failed|while deserializing|invalid load key|data was truncated|unexpected EOF|Unable to load weights)
  advice: |
    a write was cut short ({write}): check the free space, quota and mount of the checkpoint's volume in the pod that was saving, and do not load that checkpoint
    a file that it reads is incomplete or damaged ({read}): check its size against a sound copy, and point the job at the checkpoint before it or fetch the file anew
  matches: |
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
    RuntimeError: [enforce fail at inline_container.cc:595] . unexpected pos 1024 vs 960
    safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer
    RuntimeError: basic_ios::clear: iostream error
    FileNotFoundError: [Errno 2] No such file or directory: 'out/tmp-checkpoint-50' -> 'out/checkpoint-50'
  ignores: |
    loading checkpoint from /ckpt/last.pt
    FileNotFoundError: [Errno 2] No such file or directory: '/ckpt/pretrained.pt'

# Ranks also pickle what they send each other, so the frames may say otherwise.
- <<: *checkpoint-unusable
  name: pickle-unreadable
  breadth: 5
  patterns: |
    UnpicklingError: (?:invalid load key|pickle data was truncated)
  matches: |
    _pickle.UnpicklingError: invalid load key, 'v'.
  ignores: |
    _pickle.UnpicklingError: Weights only load failed.

- name: object-store
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    ^(?:botocore|boto3|s3transfer|s3fs|gcsfs|google\.api_core|google\.resumable_media|azure\.core|minio|s3torchconnector\w*|google\.auth|google\.cloud\.storage|oss2)\.[\w.]*[A-Z]\w+:\s
    An error occurred \(\w+\) when calling the \w*(?:Object|Upload|Part|Bucket)\w* operation
    ^OSError: .*AWS Error 
    ^fatal error: (?:Unable to locate credentials|Could not connect to the endpoint URL)
    ^[\w.]+(?:Error|Timeout): .*host='[\w.-]*(?:s3[\w.-]*\.amazonaws\.com|storage\.googleapis\.com|blob\.core\.windows\.net)'
  summary: an object store refused or failed a request
  help: check the job's credentials, the bucket and endpoint, and the store's rate limits
  figures: |
    An error occurred \((?P<refusal>AccessDenied|InvalidAccessKeyId|SignatureDoesNotMatch|ExpiredToken|40[13])\) when calling the (?P<call>\w+)
    An error occurred \((?P<absent>NoSuch\w+|404)\) when calling the (?P<call>\w+)
    An error occurred \((?P<busy>SlowDown|50\d|ServiceUnavailable|InternalError|RequestTimeout)\) when calling the (?P<call>\w+)
    google\.[\w.]+: (?:(?P<refusal>40[13])|(?P<absent>404)|(?P<busy>429|50\d)) (?P<call>GET|PUT|POST|PATCH|DELETE)
    (?P<unsigned>Unable to locate credentials|DefaultCredentialsError)
  advice: |
    the pod has no credentials for the store ({unsigned}): bind its service account to a cloud identity, or pass keys from a Secret
    the store answers {call} with {refusal}: give the job current credentials with that right on the bucket
    the store answers {call} with {absent}: check the bucket, key and endpoint
    the store answers {call} with {busy}: send fewer requests at once, and allow the client more attempts
  matches: |
    botocore.exceptions.ClientError: An error occurred (SlowDown) when calling the PutObject operation
    google.api_core.exceptions.ServiceUnavailable: 503 GET https://storage.googleapis.com/b
    requests.exceptions.ConnectionError: HTTPSConnectionPool(host='storage.googleapis.com', port=443): Max retries exceeded
  ignores: |
    botocore.credentials: Found credentials in environment variables.

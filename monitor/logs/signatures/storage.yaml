# Volumes, object stores and checkpoints, however a library wraps their errors.

- name: disk-full
  code: disk-full
  weight: fatal
  breadth: 1
  patterns: |
    (?i)no space left on device|dis[ck] quota exceeded|not enough disk space\. Needed|database or disk is full
    \b(?:ENOSPC|EDQUOT)\b|\(os error (?:28|122)\)|\[Errno (?:28|122)\]|errno ?[=:] ?(?:28|122)\b|kind: (?:StorageFull|(?:Filesystem)?QuotaExceeded)
    (?:DSQuota|NSQuota|QuotaByStorageType)ExceededException|XMinioStorageFull|\(QuotaExceeded\) when calling
    ^OSError: (?:Not enough free space to write \d+ bytes|\d+ requested and \d+ written)
    No usable temporary directory found in
  summary: a volume is full
  help: keep fewer checkpoints, or give the volume or the pod's ephemeral storage more room
  matches: |
    OSError: [Errno 28] No space left on device
    tar: data/x.jpg: Cannot write: Disk quota exceeded
    tensorflow.python.framework.errors_impl.ResourceExhaustedError: disk quota exceeded [Op:SaveV2]
    ValueError: RESOURCE_EXHAUSTED: Error writing local file "/ckpt/1/.zarray": Failed to write [OS error 122: EDQUOT]
    safetensors_rust.SafetensorError: Error while serializing: IoError(Os { code: 28, kind: StorageFull, message: "No space left on device" })
    write /out/model.bin: no space left on device
    OSError: 8388608 requested and 4096 written
  ignores: |
    UserWarning: Not enough free disk space to download the file.
    ENOSPC_RETRIES=3

- name: watches-exhausted
  weight: warning
  patterns: |
    (?i)inotify.*No space left on device
  summary: the node is out of inotify watches, though the message speaks of space
  matches: |
    inotify_add_watch failed: No space left on device
  ignores: |
    OSError: [Errno 28] No space left on device

- name: storage-io
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    (?i)input/output error|stale (?:NFS )?file handle|remote I/O error|structure needs cleaning
    Transport endpoint is not connected|Cannot send after transport endpoint shutdown
    Error: .*(?:[Rr]ead-only file system|Software caused connection abort: '/|Host is down: '/|No locks available)
  summary: a volume failed to read or write
  help: check the volume's server and its mount on that node
  matches: |
    OSError: [Errno 5] Input/output error: '/data/shard-3'
    OSError: [Errno 116] Stale file handle
  ignores: |
    OSError: [Errno 16] Device or resource busy: '.nfs8b24'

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

- name: checkpoint-unusable
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    Pytorch(?:StreamReader|StreamWriter) failed
    inline_container\.cc:\d+\] \. unexpected pos
    SafetensorError: |UnpicklingError: (?:invalid load key|pickle data was truncated)|unexpected EOF, expected \d+ more bytes
    ^[\w.]*(?:CheckpointException|DataLossError)
  summary: a checkpoint cannot be written or read
  help: check the volume's free space; if a file was cut short, resume from the checkpoint before it
  matches: |
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
    RuntimeError: [enforce fail at inline_container.cc:595] . unexpected pos 1024 vs 960
    safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer
  ignores: |
    loading checkpoint from /ckpt/last.pt

- name: object-store
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    ^(?:botocore|boto3|s3transfer|s3fs|gcsfs|google\.api_core|google\.resumable_media|azure\.core|minio)\.[\w.]*[A-Z]\w+:\s
    An error occurred \(\w+\) when calling the \w*(?:Object|Upload|Part|Bucket)\w* operation
    ^OSError: .*AWS Error 
    ^huggingface_hub\.[\w.]*HfHubHTTPError: (?:429|5\d\d)
  summary: an object store refused or failed a request
  help: check the job's credentials, the bucket and endpoint, and the store's rate limits
  matches: |
    botocore.exceptions.ClientError: An error occurred (SlowDown) when calling the PutObject operation
    google.api_core.exceptions.ServiceUnavailable: 503 GET https://storage.googleapis.com/b
  ignores: |
    botocore.credentials: Found credentials in environment variables.

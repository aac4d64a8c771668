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
    (?:\[Errno 107\]|/\S*:) Transport endpoint is not connected|Cannot send after transport endpoint shutdown
    Error: .*(?:[Rr]ead-only file system|Host is down: '/|No locks available)
    Error: \[Errno (?:103|110|14|61)\] [\w ]+: '/|^filelock\.[\w.]*Timeout:\s
  summary: a volume failed to read or write
  help: check the volume's server and its mount on that node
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
    Error: (?:basic_ios::clear: iostream error|File \S+ cannot be opened|Unable to load weights from pytorch checkpoint)
    Error: \[Errno \d+\] [\w ]+: '.*(?:checkpoint|ckpt).*' -> '
    Error: \[Errno (?:13|39)\] [\w ]+: '.*(?:checkpoint|ckpt)
  summary: a checkpoint cannot be written or read
  help: check the volume's free space; if a file was cut short, resume from the checkpoint before it
  matches: |
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
    RuntimeError: [enforce fail at inline_container.cc:595] . unexpected pos 1024 vs 960
    safetensors_rust.SafetensorError: Error while deserializing header: MetadataIncompleteBuffer
    RuntimeError: basic_ios::clear: iostream error
    FileNotFoundError: [Errno 2] No such file or directory: 'out/tmp-checkpoint-50' -> 'out/checkpoint-50'
  ignores: |
    loading checkpoint from /ckpt/last.pt
    FileNotFoundError: [Errno 2] No such file or directory: '/ckpt/pretrained.pt'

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
  matches: |
    botocore.exceptions.ClientError: An error occurred (SlowDown) when calling the PutObject operation
    google.api_core.exceptions.ServiceUnavailable: 503 GET https://storage.googleapis.com/b
    requests.exceptions.ConnectionError: HTTPSConnectionPool(host='storage.googleapis.com', port=443): Max retries exceeded
  ignores: |
    botocore.credentials: Found credentials in environment variables.

- name: hub-unavailable
  code: storage-failure
  weight: fatal
  breadth: 2
  patterns: |
    ^huggingface_hub\.[\w.]*(?:HfHubHTTPError: (?:\(.*\) )?(?:429|5\d\d)|LocalEntryNotFoundError)
    ^[\w.]+(?:Error|Timeout): .*(?:host='[\w.-]*(?:huggingface|hf)\.co'|(?:429 Client|5\d\d Server) Error.*(?:huggingface|hf)\.co)
    Error: (?:We couldn't connect to 'https://|Couldn't reach '.*' on the Hub|Consistency check failed: file should be|.*CAS service error)
  summary: a model or data set cannot be fetched from its hub
  help: download it once to a shared volume, and set HF_HUB_OFFLINE=1
  matches: |
    huggingface_hub.errors.HfHubHTTPError: 429 Client Error: Too Many Requests
    requests.exceptions.ReadTimeout: HTTPSConnectionPool(host='huggingface.co', port=443): Read timed out. (read timeout=10)
    OSError: We couldn't connect to 'https://huggingface.co' to load this file
  ignores: |
    '(ReadTimeoutError("HTTPSConnectionPool(host='huggingface.co', port=443): Read timed out."))' thrown while requesting GET https://huggingface.co/a
    huggingface_hub.errors.GatedRepoError: 401 Client Error.

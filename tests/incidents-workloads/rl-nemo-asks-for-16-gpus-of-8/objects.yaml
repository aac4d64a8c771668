apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: nemo-grpo
    namespace: ml
    uid: fa152aaa-4c38-4184-8e16-19c3db5af227
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: uv run examples/run_grpo_math.py cluster.num_nodes=2 cluster.gpus_per_node=8
    submissionMode: K8sJobMode
    shutdownAfterJobFinishes: true
    ttlSecondsAfterFinished: 900
    submitterConfig:
      backoffLimit: 0
    rayClusterSpec:
      rayVersion: 2.49.2
      headGroupSpec:
        rayStartParams: {}
        template:
          spec:
            containers:
            - name: ray-head
              image: registry.example.com/ml/nemo-rl:0.3
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
      workerGroupSpecs:
      - groupName: gpu
        replicas: 1
        minReplicas: 1
        maxReplicas: 1
        rayStartParams: {}
        template:
          spec:
            containers:
            - name: ray-worker
              image: registry.example.com/ml/nemo-rl:0.3
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
  status:
    jobDeploymentStatus: Failed
    jobStatus: FAILED
    jobId: nemo-grpo-wwq7l
    rayClusterName: nemo-grpo-xgnmt
    dashboardURL: nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 1
      readyWorkerReplicas: 1
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\nNot enough GPUs available.\
      \ Requested 16 GPUs, but only 8 are available in the cluster.\nRetrying placement group creation... 5/6. Next retry in 16 seconds.\n\
      Not enough GPUs available. Requested 16 GPUs, but only 8 are available in the cluster.\nRetrying placement group creation... 6/6.\
      \ Next retry in 32 seconds.\nTraceback (most recent call last):\n  File \"/opt/nemo-rl/nemo_rl/algorithms/grpo.py\", line 205,\
      \ in setup\n    cluster = RayVirtualCluster(\n  File \"/opt/nemo-rl/nemo_rl/distributed/virtual_cluster.py\", line 183, in __init__\n\
      \    raise ResourceInsufficientError(\nnemo_rl.distributed.virtual_cluster.ResourceInsufficientError: Maximum number of retries\
      \ reached (6). Cluster resources may be insufficient or cluster itself is highly unstable. Please check your cluster configuration\
      \ and your cluster logs."
    endTime: '2026-10-06T08:02:43Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: nemo-grpo-xgnmt
    namespace: ml
    uid: d510cfc7-c078-4058-8687-60496917f3de
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: nemo-grpo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: nemo-grpo
      uid: fa152aaa-4c38-4184-8e16-19c3db5af227
      controller: true
      blockOwnerDeletion: true
  spec:
    rayVersion: 2.49.2
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray-head
            image: registry.example.com/ml/nemo-rl:0.3
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
    workerGroupSpecs:
    - groupName: gpu
      replicas: 1
      minReplicas: 1
      maxReplicas: 1
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray-worker
            image: registry.example.com/ml/nemo-rl:0.3
            resources:
              limits:
                cpu: '64'
                memory: 768Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - name: shm
              mountPath: /dev/shm
            - name: data
              mountPath: /data
          volumes:
          - name: shm
            emptyDir:
              medium: Memory
          - name: data
            persistentVolumeClaim:
              claimName: shared
  status:
    state: ready
    desiredWorkerReplicas: 1
    readyWorkerReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemo-grpo-xgnmt-head-rzql7
    namespace: ml
    uid: 57265fc1-a919-4dbf-adbf-875f74416cfe
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: nemo-grpo-xgnmt
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: nemo-grpo-xgnmt
      uid: d510cfc7-c078-4058-8687-60496917f3de
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/nemo-rl:0.3
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
        requests:
          cpu: '8'
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /bin/bash
      - -c
      - --
      args:
      - ulimit -n 65536; ray start --head --block --dashboard-host=0.0.0.0 --num-cpus=8
      env:
      - name: RAY_ADDRESS
        value: 127.0.0.1:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-01
    restartPolicy: Always
  status:
    phase: Running
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:12Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:12Z'
    containerStatuses:
    - name: ray-head
      image: registry.example.com/ml/nemo-rl:0.3
      containerID: containerd://b1d5ca71dd4acc3d8ba77aa5f27ebb37328362cdab5642f6c99c6359b1542ef7
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemo-grpo-xgnmt-gpu-worker-txmnx
    namespace: ml
    uid: e725e57e-b8b8-4677-b03d-914327d21e46
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: nemo-grpo-xgnmt
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: nemo-grpo-xgnmt
      uid: d510cfc7-c078-4058-8687-60496917f3de
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/nemo-rl:0.3
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /bin/bash
      - -c
      - --
      args:
      - ulimit -n 65536; ray start --address=nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-02
    restartPolicy: Always
    initContainers:
    - name: wait-gcs-ready
      image: registry.example.com/ml/nemo-rl:0.3
      command:
      - sh
      - -c
      - until ray health-check --address nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
  status:
    phase: Running
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:27Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:28Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:28Z'
    containerStatuses:
    - name: ray-worker
      image: registry.example.com/ml/nemo-rl:0.3
      containerID: containerd://7f34410a39dbe3a2a110cc737c9c2124fc54ddd5a8c4acac7f5cd8601216ef0d
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/nemo-rl:0.3
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-10-06T08:00:05Z'
          finishedAt: '2026-10-06T08:00:27Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: nemo-grpo
    namespace: ml
    uid: d2bf4183-71a2-4422-a534-062a13acb51d
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5004'
    labels:
      ray.io/originated-from-cr-name: nemo-grpo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: nemo-grpo
      uid: fa152aaa-4c38-4184-8e16-19c3db5af227
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 0
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: ray-job-submitter
          image: registry.example.com/ml/nemo-rl:0.3
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:8265 --submission-id nemo-grpo-wwq7l --no-wait
            -- uv run examples/run_grpo_math.py cluster.num_nodes=2 cluster.gpus_per_node=8 ; ray job logs --address http://nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:8265
            --follow nemo-grpo-wwq7l
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:02:43Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:02:43Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemo-grpo-np4bk
    namespace: ml
    uid: d8e3726f-2947-4131-8d22-fb06f8593123
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      batch.kubernetes.io/job-name: nemo-grpo
      job-name: nemo-grpo
      batch.kubernetes.io/controller-uid: d2bf4183-71a2-4422-a534-062a13acb51d
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nemo-grpo
      uid: d2bf4183-71a2-4422-a534-062a13acb51d
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/nemo-rl:0.3
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:8265 --submission-id nemo-grpo-wwq7l --no-wait
        -- uv run examples/run_grpo_math.py cluster.num_nodes=2 cluster.gpus_per_node=8 ; ray job logs --address http://nemo-grpo-xgnmt-head-svc.ml.svc.cluster.local:8265
        --follow nemo-grpo-wwq7l
    nodeName: node-03
  status:
    phase: Failed
    hostIP: 10.0.0.4
    podIP: 10.244.3.17
    startTime: '2026-10-06T08:00:46Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:45Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:46Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:02:41Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:02:41Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/nemo-rl:0.3
      containerID: containerd://abec76cf8fdf3af11338be6bdfaa15b202c964618e4655406cc045036c723ccf
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:02:41Z'

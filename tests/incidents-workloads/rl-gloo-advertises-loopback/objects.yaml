apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: nemo-235b
    namespace: ml
    uid: 2bbc50ea-5b27-40ce-8c62-76d6233b793e
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: uv run examples/run_grpo.py cluster.num_nodes=2 cluster.gpus_per_node=8 policy.generation.vllm_cfg.pipeline_parallel_size=2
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
              image: registry.example.com/ml/nemo-rl:0.5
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
        replicas: 2
        minReplicas: 2
        maxReplicas: 2
        rayStartParams: {}
        template:
          spec:
            containers:
            - name: ray-worker
              image: registry.example.com/ml/nemo-rl:0.5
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
            hostNetwork: true
            dnsPolicy: ClusterFirstWithHostNet
  status:
    jobDeploymentStatus: Failed
    jobStatus: FAILED
    jobId: nemo-235b-wlflj
    rayClusterName: nemo-235b-5nmkv
    dashboardURL: nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n(RayWorkerWrapper pid=1290,\
      \ ip=10.0.0.4) ERROR 10-06 08:03:10 [worker_base.py:275]   File \"/usr/local/lib/python3.12/dist-packages/vllm/distributed/parallel_state.py\"\
      , line 1040, in init_world_group\n(RayWorkerWrapper pid=1290, ip=10.0.0.4) ERROR 10-06 08:03:10 [worker_base.py:275]   File \"\
      /usr/local/lib/python3.12/dist-packages/torch/distributed/distributed_c10d.py\", line 2011, in _new_process_group_helper\n(RayWorkerWrapper\
      \ pid=1290, ip=10.0.0.4) ERROR 10-06 08:03:10 [worker_base.py:275]     backend_class = ProcessGroupGloo(\n(RayWorkerWrapper pid=1290,\
      \ ip=10.0.0.4) ERROR 10-06 08:03:10 [worker_base.py:275] RuntimeError: Gloo connectFullMesh failed with [/pytorch/third_party/gloo/gloo/transport/tcp/pair.cc:152]\
      \ timed out connecting: SO_ERROR: Connection refused, remote=[127.0.0.1]:41733 (rank=8, size=16, local=[127.0.0.1])\nTraceback\
      \ (most recent call last):\n  File \"/opt/nemo-rl/examples/run_grpo.py\", line 171, in main\nray.exceptions.ActorDiedError: The\
      \ actor died because of an error raised in its creation task, ray::VllmGenerationWorker.__init__() (pid=1011, ip=10.0.0.3, actor_id=647f1d7bfad0ccbbb9d0f68a01000000,\
      \ repr=<VllmGenerationWorker object at 0x7f5b45def470>)\n  File \"/usr/local/lib/python3.12/dist-packages/vllm/v1/engine/utils.py\"\
      , line 964, in wait_for_engine_startup\n    raise RuntimeError(\nRuntimeError: Engine core initialization failed. See root cause\
      \ above. Failed core proc(s): {}"
    endTime: '2026-10-06T08:03:25Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: nemo-235b-5nmkv
    namespace: ml
    uid: 4697918d-7a59-4d92-81a3-38d16fd29937
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: nemo-235b
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: nemo-235b
      uid: 2bbc50ea-5b27-40ce-8c62-76d6233b793e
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
            image: registry.example.com/ml/nemo-rl:0.5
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
      replicas: 2
      minReplicas: 2
      maxReplicas: 2
      rayStartParams: {}
      template:
        spec:
          containers:
          - name: ray-worker
            image: registry.example.com/ml/nemo-rl:0.5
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
          hostNetwork: true
          dnsPolicy: ClusterFirstWithHostNet
  status:
    state: ready
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemo-235b-5nmkv-head-w8ndh
    namespace: ml
    uid: 5fa831be-c005-4d97-b367-ef3b22cabec5
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: nemo-235b-5nmkv
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: nemo-235b-5nmkv
      uid: 4697918d-7a59-4d92-81a3-38d16fd29937
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/nemo-rl:0.5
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
      image: registry.example.com/ml/nemo-rl:0.5
      containerID: containerd://2674498e49f71275fc8b60c1d7e9204f8a231c7f8ca4dadd3f64e79011cd9779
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
    name: nemo-235b-5nmkv-gpu-worker-t2p6q
    namespace: ml
    uid: db628201-1028-446d-8f4c-e379f599457a
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: nemo-235b-5nmkv
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: nemo-235b-5nmkv
      uid: 4697918d-7a59-4d92-81a3-38d16fd29937
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/nemo-rl:0.5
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
      - ulimit -n 65536; ray start --address=nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/nemo-rl:0.5
      command:
      - sh
      - -c
      - until ray health-check --address nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
    hostNetwork: true
    dnsPolicy: ClusterFirstWithHostNet
  status:
    phase: Running
    hostIP: 10.0.0.3
    podIP: 10.0.0.3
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
      image: registry.example.com/ml/nemo-rl:0.5
      containerID: containerd://4116bae5bc80a6986f8d1c01a09a812bb1c9719b989397b4a75b7cc32f017b88
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/nemo-rl:0.5
      ready: true
      restartCount: 0
      state:
        terminated:
          exitCode: 0
          reason: Completed
          startedAt: '2026-10-06T08:00:05Z'
          finishedAt: '2026-10-06T08:00:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemo-235b-5nmkv-gpu-worker-ql92s
    namespace: ml
    uid: 0f32ea1f-a515-433a-9a1c-d6ee65ba52a9
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: nemo-235b-5nmkv
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: nemo-235b-5nmkv
      uid: 4697918d-7a59-4d92-81a3-38d16fd29937
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/nemo-rl:0.5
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
      - ulimit -n 65536; ray start --address=nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-03
    restartPolicy: Always
    initContainers:
    - name: wait-gcs-ready
      image: registry.example.com/ml/nemo-rl:0.5
      command:
      - sh
      - -c
      - until ray health-check --address nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
    hostNetwork: true
    dnsPolicy: ClusterFirstWithHostNet
  status:
    phase: Running
    hostIP: 10.0.0.4
    podIP: 10.0.0.4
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
      image: registry.example.com/ml/nemo-rl:0.5
      containerID: containerd://5bfbf01cf571e628eec29352680ba63f9b6cdedab84ba16b699242a501a82de9
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/nemo-rl:0.5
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
    name: nemo-235b
    namespace: ml
    uid: 7bd38c39-802b-4d71-a2e3-ea307a51e3dd
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: nemo-235b
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: nemo-235b
      uid: 2bbc50ea-5b27-40ce-8c62-76d6233b793e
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
          image: registry.example.com/ml/nemo-rl:0.5
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:8265 --submission-id nemo-235b-wlflj --no-wait
            -- uv run examples/run_grpo.py cluster.num_nodes=2 cluster.gpus_per_node=8 policy.generation.vllm_cfg.pipeline_parallel_size=2
            ; ray job logs --address http://nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:8265 --follow nemo-235b-wlflj
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:03:25Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:03:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemo-235b-2mtk7
    namespace: ml
    uid: ecbd1a66-640e-4cbd-adab-b173116f9abe
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: nemo-235b
      job-name: nemo-235b
      batch.kubernetes.io/controller-uid: 7bd38c39-802b-4d71-a2e3-ea307a51e3dd
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nemo-235b
      uid: 7bd38c39-802b-4d71-a2e3-ea307a51e3dd
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/nemo-rl:0.5
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:8265 --submission-id nemo-235b-wlflj --no-wait
        -- uv run examples/run_grpo.py cluster.num_nodes=2 cluster.gpus_per_node=8 policy.generation.vllm_cfg.pipeline_parallel_size=2
        ; ray job logs --address http://nemo-235b-5nmkv-head-svc.ml.svc.cluster.local:8265 --follow nemo-235b-wlflj
    nodeName: node-04
  status:
    phase: Failed
    hostIP: 10.0.0.5
    podIP: 10.244.4.17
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
      lastTransitionTime: '2026-10-06T08:03:23Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:03:23Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/nemo-rl:0.5
      containerID: containerd://9598f7cc02380ec8b1ea92d1425a3c335489bc317c824744925d0e3444943d27
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:03:23Z'

apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: grpo-32b
    namespace: ml
    uid: c84f7ee1-b94f-490a-bad1-6486e3081bb4
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
      trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.gpu_memory_utilization=0.85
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
              image: registry.example.com/ml/verl:0.6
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
              image: registry.example.com/ml/verl:0.6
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
    jobId: grpo-32b-gvpq7
    rayClusterName: grpo-32b-wmkg9
    dashboardURL: grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n    with self.rollout_sharding_manager:\n\
      \  File \"/app/verl/workers/sharding_manager/fsdp_vllm.py\", line 79, in __enter__\n    self.inference_engine.wake_up()\n  File\
      \ \"/usr/local/lib/python3.12/dist-packages/vllm/entrypoints/llm.py\", line 1244, in wake_up\n    self.llm_engine.wake_up()\n\
      \  File \"/usr/local/lib/python3.12/dist-packages/vllm/device_allocator/cumem.py\", line 75, in create_and_map\n    python_create_and_map(*allocation_handle)\n\
      RuntimeError: CUDA Error: out of memory at /workspace/csrc/cumem_allocator.cpp:62\n\nSet the environment variable HYDRA_FULL_ERROR=1\
      \ for a complete stack trace."
    endTime: '2026-10-06T08:09:40Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: grpo-32b-wmkg9
    namespace: ml
    uid: 04179f0f-14ac-4491-b100-409b4c1f49f9
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: grpo-32b
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: grpo-32b
      uid: c84f7ee1-b94f-490a-bad1-6486e3081bb4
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
            image: registry.example.com/ml/verl:0.6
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
            image: registry.example.com/ml/verl:0.6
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
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: grpo-32b-wmkg9-head-l5lxm
    namespace: ml
    uid: c10e12a0-d129-4dbc-8e5a-88c06d15d471
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: grpo-32b-wmkg9
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: grpo-32b-wmkg9
      uid: 04179f0f-14ac-4491-b100-409b4c1f49f9
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/verl:0.6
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
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://149957009b35b5dc3a8c9e35ab7830a24c7805a6b16c54b45a39f88356f1085e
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
    name: grpo-32b-wmkg9-gpu-worker-79dtc
    namespace: ml
    uid: 11d0107b-762b-4be0-b92c-436af238776f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: grpo-32b-wmkg9
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: grpo-32b-wmkg9
      uid: 04179f0f-14ac-4491-b100-409b4c1f49f9
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/verl:0.6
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
      - ulimit -n 65536; ray start --address=grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/verl:0.6
      command:
      - sh
      - -c
      - until ray health-check --address grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://b8841eabd2e068d1de3acbbcface4543e972f37e5b6965970fdcbe357e05fbb1
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/verl:0.6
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
    name: grpo-32b-wmkg9-gpu-worker-b9vpg
    namespace: ml
    uid: 4a282055-c8ad-4b87-961f-3181935ee1ce
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: grpo-32b-wmkg9
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: grpo-32b-wmkg9
      uid: 04179f0f-14ac-4491-b100-409b4c1f49f9
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/verl:0.6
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
      - ulimit -n 65536; ray start --address=grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/verl:0.6
      command:
      - sh
      - -c
      - until ray health-check --address grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
  status:
    phase: Running
    hostIP: 10.0.0.4
    podIP: 10.244.3.17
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
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://aa18085cd18d544b95ca3aa8f206449d6f969c921838be2dfa8c1c0e3709dcb4
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/verl:0.6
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
    name: grpo-32b
    namespace: ml
    uid: 8f9cad88-57a5-47f3-96c5-d58904e4a9d2
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: grpo-32b
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: grpo-32b
      uid: c84f7ee1-b94f-490a-bad1-6486e3081bb4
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
          image: registry.example.com/ml/verl:0.6
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:8265 --submission-id grpo-32b-gvpq7 --no-wait
            -- python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
            trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.gpu_memory_utilization=0.85 ; ray job logs --address
            http://grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:8265 --follow grpo-32b-gvpq7
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:09:40Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:09:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: grpo-32b-l4xjp
    namespace: ml
    uid: ed084635-a5b1-4021-b7aa-71dec8f12cec
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: grpo-32b
      job-name: grpo-32b
      batch.kubernetes.io/controller-uid: 8f9cad88-57a5-47f3-96c5-d58904e4a9d2
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: grpo-32b
      uid: 8f9cad88-57a5-47f3-96c5-d58904e4a9d2
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/verl:0.6
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:8265 --submission-id grpo-32b-gvpq7 --no-wait --
        python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
        trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.gpu_memory_utilization=0.85 ; ray job logs --address http://grpo-32b-wmkg9-head-svc.ml.svc.cluster.local:8265
        --follow grpo-32b-gvpq7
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
      lastTransitionTime: '2026-10-06T08:09:38Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:09:38Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://b7d135b10b3cf74df0980b6e48bbcd52f9aa220f0b82c9b49b5f87ec4a80aea9
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:09:38Z'

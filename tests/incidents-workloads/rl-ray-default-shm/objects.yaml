apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: vl-grpo
    namespace: ml
    uid: 48dd6819-370a-4c29-88ac-e4cb7ec1e649
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
      trainer.nnodes=2 trainer.n_gpus_per_node=8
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
                sizeLimit: 64Mi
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
                sizeLimit: 64Mi
            - name: data
              persistentVolumeClaim:
                claimName: shared
  status:
    jobDeploymentStatus: Failed
    jobStatus: FAILED
    jobId: vl-grpo-plmr7
    rayClusterName: vl-grpo-rrhnr
    dashboardURL: vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n    output = ray.get(output)\n\
      ray.exceptions.RayTaskError(DistBackendError): ray::WorkerDict.actor_rollout_init_model() (pid=811, ip=10.244.2.17, actor_id=174d2504248ea88d2a31b91701000000,\
      \ repr=<verl.single_controller.ray.base.WorkerDict object at 0x7f2b5c1e8a90>)\n  File \"/usr/local/lib/python3.12/dist-packages/torch/distributed/distributed_c10d.py\"\
      , line 4551, in barrier\n    work = group.barrier(opts=opts)\ntorch.distributed.DistBackendError: NCCL error in: /pytorch/torch/csrc/distributed/c10d/NCCLUtils.hpp:268,\
      \ unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.21.5\nncclSystemError: System call (e.g. socket,\
      \ malloc) or external library call failed or device error. \nLast error:\nError while creating shared memory segment /dev/shm/nccl-UmqSM9\
      \ (size 7340384)\n\nSet the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace."
    endTime: '2026-10-06T08:02:40Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: vl-grpo-rrhnr
    namespace: ml
    uid: e8b6ab80-484f-45bd-96fc-c49f5216555e
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: vl-grpo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: vl-grpo
      uid: 48dd6819-370a-4c29-88ac-e4cb7ec1e649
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
              sizeLimit: 64Mi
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
              sizeLimit: 64Mi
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
    name: vl-grpo-rrhnr-head-xchvj
    namespace: ml
    uid: 5b38b145-680e-47ea-953f-9568886e86a2
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: vl-grpo-rrhnr
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: vl-grpo-rrhnr
      uid: e8b6ab80-484f-45bd-96fc-c49f5216555e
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
        sizeLimit: 64Mi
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
      containerID: containerd://31762f8f33420adfe3add1244f4354b8f6551852b50cbb547c9a390a3d209b6f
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
    name: vl-grpo-rrhnr-gpu-worker-28gth
    namespace: ml
    uid: 66f9c0b1-8152-4dd3-9d3e-95ec2e46f7a2
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: vl-grpo-rrhnr
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: vl-grpo-rrhnr
      uid: e8b6ab80-484f-45bd-96fc-c49f5216555e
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
      - ulimit -n 65536; ray start --address=vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
        sizeLimit: 64Mi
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
      - until ray health-check --address vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      containerID: containerd://9bb1b8d1c306e0679d83ad73b7ce05dfae410b845cf100f2de67f49259365c2c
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
    name: vl-grpo-rrhnr-gpu-worker-q86fg
    namespace: ml
    uid: 2854abf1-feed-44c6-880e-79ee19d19454
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: vl-grpo-rrhnr
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: vl-grpo-rrhnr
      uid: e8b6ab80-484f-45bd-96fc-c49f5216555e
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
      - ulimit -n 65536; ray start --address=vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
        sizeLimit: 64Mi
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
      - until ray health-check --address vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      containerID: containerd://c5f2d4435a99bec14301e4f77864bfe799bbb06921f1d9123daf32699c16659a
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
    name: vl-grpo
    namespace: ml
    uid: c6ff6977-68e6-4abb-b1e3-acc807a79e49
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: vl-grpo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: vl-grpo
      uid: 48dd6819-370a-4c29-88ac-e4cb7ec1e649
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
          - ray job submit --address http://vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:8265 --submission-id vl-grpo-plmr7 --no-wait
            -- python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
            trainer.nnodes=2 trainer.n_gpus_per_node=8 ; ray job logs --address http://vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:8265
            --follow vl-grpo-plmr7
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:02:40Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:02:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: vl-grpo-sjqxv
    namespace: ml
    uid: e187cccb-8c94-4ca1-a6c6-7157bdf3f4e8
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: vl-grpo
      job-name: vl-grpo
      batch.kubernetes.io/controller-uid: c6ff6977-68e6-4abb-b1e3-acc807a79e49
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: vl-grpo
      uid: c6ff6977-68e6-4abb-b1e3-acc807a79e49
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
      - ray job submit --address http://vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:8265 --submission-id vl-grpo-plmr7 --no-wait --
        python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
        trainer.nnodes=2 trainer.n_gpus_per_node=8 ; ray job logs --address http://vl-grpo-rrhnr-head-svc.ml.svc.cluster.local:8265
        --follow vl-grpo-plmr7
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
      lastTransitionTime: '2026-10-06T08:02:38Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:02:38Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://0c9528927971a84a6e71ee98ceb9e92ff87549e85d268728f3696072092c65d5
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:02:38Z'

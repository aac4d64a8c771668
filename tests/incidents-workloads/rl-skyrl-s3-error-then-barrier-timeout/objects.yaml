apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: sky-rlvr
    namespace: ml
    uid: f50777f6-6c2e-4ea0-b34a-582417f1b948
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m skyrl_train.entrypoints.main_base trainer.strategy=megatron trainer.placement.policy_num_nodes=2 trainer.ckpt_interval=2
      trainer.ckpt_path=s3://ckpt/sky-rlvr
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
              image: registry.example.com/ml/skyrl:0.3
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
              image: registry.example.com/ml/skyrl:0.3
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
    jobId: sky-rlvr-r4j7z
    rayClusterName: sky-rlvr-sjjjr
    dashboardURL: sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n(raylet) A worker died\
      \ or was killed while executing a task by an unexpected system error. To troubleshoot the problem, check the logs for the dead\
      \ worker. RayTask ID: fffffffffffffffff8465452fa98ffa29f07f8a701000000 Worker ID: 2f7f265c1bbcabc9f8fe436a4a88b565cbcd2096c721061754ea7e63\
      \ Node ID: ff0235ba2742db2345bfb58ab6e30ce4d29dcf0d37d0a9eb547d03c1 Worker IP address: 10.244.3.17 Worker port: 10031 Worker PID:\
      \ 902 Worker exit type: SYSTEM_ERROR Worker exit detail: Worker unexpectedly exits with a connection error code 2. End of file.\
      \ There are some potential root causes. (1) The process is killed by SIGKILL by OOM killer due to high memory usage. (2) ray stop\
      \ --force is called. (3) The worker is crashed unexpectedly due to SIGSEGV or other unexpected errors.\nTraceback (most recent\
      \ call last):\n  File \"/app/skyrl_train/entrypoints/main_base.py\", line 290, in main\n    ray.get(skyrl_entrypoint.remote(cfg))\n\
      ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.\n\tclass_name: MegatronPolicyWorkerBase\n\
      \tactor_id: 5f07bb02b5c93610e322217e01000000\n\tpid: 902\n\tip: 10.244.3.17\nThe actor is dead because its worker process has\
      \ died. Worker exit type: SYSTEM_ERROR Worker exit detail: Worker unexpectedly exits with a connection error code 2. End of file.\
      \ There are some potential root causes. (1) The process is killed by SIGKILL by OOM killer due to high memory usage. (2) ray stop\
      \ --force is called. (3) The worker is crashed unexpectedly due to SIGSEGV or other unexpected errors."
    endTime: '2026-10-06T08:53:38Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: sky-rlvr-sjjjr
    namespace: ml
    uid: 69f0c3a7-185f-45ff-b111-594c4f6ebd56
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: sky-rlvr
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: sky-rlvr
      uid: f50777f6-6c2e-4ea0-b34a-582417f1b948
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
            image: registry.example.com/ml/skyrl:0.3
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
            image: registry.example.com/ml/skyrl:0.3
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
    name: sky-rlvr-sjjjr-head-7w7lt
    namespace: ml
    uid: d6d2cfa7-e698-4783-807c-39f75bc4fd61
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: sky-rlvr-sjjjr
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: sky-rlvr-sjjjr
      uid: 69f0c3a7-185f-45ff-b111-594c4f6ebd56
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/skyrl:0.3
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
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://1faccf1e99d7a3ce7715a14a7432e339849b73912c416065313f85d1291eecf8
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
    name: sky-rlvr-sjjjr-gpu-worker-sww94
    namespace: ml
    uid: 290374a1-5814-4a0e-9069-1d83eb65c8ff
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: sky-rlvr-sjjjr
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: sky-rlvr-sjjjr
      uid: 69f0c3a7-185f-45ff-b111-594c4f6ebd56
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/skyrl:0.3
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
      - ulimit -n 65536; ray start --address=sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/skyrl:0.3
      command:
      - sh
      - -c
      - until ray health-check --address sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://d58585d939147a65e5554e7cf4a6e0c28f7ee6561dadf6a1f61eee9292d70a1c
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/skyrl:0.3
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
    name: sky-rlvr-sjjjr-gpu-worker-d9l4k
    namespace: ml
    uid: 4200b145-7528-451f-8402-f20a080ea430
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: sky-rlvr-sjjjr
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: sky-rlvr-sjjjr
      uid: 69f0c3a7-185f-45ff-b111-594c4f6ebd56
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/skyrl:0.3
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
      - ulimit -n 65536; ray start --address=sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/skyrl:0.3
      command:
      - sh
      - -c
      - until ray health-check --address sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://db9031540166c30466dad1532d6f975e784ed1fab7954dc886a5c0783dd6e875
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/skyrl:0.3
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
    name: sky-rlvr
    namespace: ml
    uid: 65d03c7a-c5ee-4dee-bd71-3271fc38be9b
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: sky-rlvr
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: sky-rlvr
      uid: f50777f6-6c2e-4ea0-b34a-582417f1b948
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
          image: registry.example.com/ml/skyrl:0.3
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:8265 --submission-id sky-rlvr-r4j7z --no-wait
            -- python3 -m skyrl_train.entrypoints.main_base trainer.strategy=megatron trainer.placement.policy_num_nodes=2 trainer.ckpt_interval=2
            trainer.ckpt_path=s3://ckpt/sky-rlvr ; ray job logs --address http://sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:8265 --follow
            sky-rlvr-r4j7z
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:53:38Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:53:38Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: sky-rlvr-brrxg
    namespace: ml
    uid: beb7193c-8d01-4f58-bcf2-65541204ba9e
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: sky-rlvr
      job-name: sky-rlvr
      batch.kubernetes.io/controller-uid: 65d03c7a-c5ee-4dee-bd71-3271fc38be9b
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: sky-rlvr
      uid: 65d03c7a-c5ee-4dee-bd71-3271fc38be9b
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/skyrl:0.3
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:8265 --submission-id sky-rlvr-r4j7z --no-wait --
        python3 -m skyrl_train.entrypoints.main_base trainer.strategy=megatron trainer.placement.policy_num_nodes=2 trainer.ckpt_interval=2
        trainer.ckpt_path=s3://ckpt/sky-rlvr ; ray job logs --address http://sky-rlvr-sjjjr-head-svc.ml.svc.cluster.local:8265 --follow
        sky-rlvr-r4j7z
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
      lastTransitionTime: '2026-10-06T08:53:36Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:53:36Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/skyrl:0.3
      containerID: containerd://99e1f8469e79ec76b52bd4c9dc08010dbafc72ab537fd453c02db4764eda1653
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:53:36Z'

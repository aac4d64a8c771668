apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: multiturn
    namespace: ml
    uid: b78d881d-d28b-4029-ae55-e5a3b2914d47
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
      trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.name=sglang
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
    jobId: multiturn-lb65k
    rayClusterName: multiturn-qmpbs
    dashboardURL: multiturn-qmpbs-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n  File \"/app/verl/trainer/main_ppo.py\"\
      , line 317, in run\n    trainer.fit()\nray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.\n\
      \tclass_name: WorkerDict\n\tactor_id: 7a24846e25248f3e30ec4a8601000000\n\tpid: 814\n\tip: 10.244.2.17\nThe actor is dead because\
      \ its worker process has died. Worker exit type: SYSTEM_ERROR Worker exit detail: Worker unexpectedly exits with a connection\
      \ error code 2. End of file. There are some potential root causes. (1) The process is killed by SIGKILL by OOM killer due to high\
      \ memory usage. (2) ray stop --force is called. (3) The worker is crashed unexpectedly due to SIGSEGV or other unexpected errors.\n\
      \nSet the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace."
    endTime: '2026-10-06T08:28:02Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: multiturn-qmpbs
    namespace: ml
    uid: 4e59834d-cd49-4de7-956d-173d77f9bb4f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: multiturn
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: multiturn
      uid: b78d881d-d28b-4029-ae55-e5a3b2914d47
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
    name: multiturn-qmpbs-head-8z9m2
    namespace: ml
    uid: 83537c88-bf9f-4e3b-8d47-896362ca9b43
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: multiturn-qmpbs
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: multiturn-qmpbs
      uid: 4e59834d-cd49-4de7-956d-173d77f9bb4f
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
      containerID: containerd://94656b965faa3ac74729331d0c20534dfcca2d91082b1b2558d3f267090acc1e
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
    name: multiturn-qmpbs-gpu-worker-ftmcc
    namespace: ml
    uid: 284258fc-45c6-4cc8-81bc-5bbfb57559d8
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: multiturn-qmpbs
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: multiturn-qmpbs
      uid: 4e59834d-cd49-4de7-956d-173d77f9bb4f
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
      - ulimit -n 65536; ray start --address=multiturn-qmpbs-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: multiturn-qmpbs-head-svc.ml.svc.cluster.local:6379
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
      - until ray health-check --address multiturn-qmpbs-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      containerID: containerd://dc7dc685f7fa4eafa10f2a9421516baff342e1a1b18eba6def85fbf4c8bcc342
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
    name: multiturn-qmpbs-gpu-worker-9479h
    namespace: ml
    uid: 9e74ee2a-70cb-4112-b60d-46d71489639a
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: multiturn-qmpbs
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: multiturn-qmpbs
      uid: 4e59834d-cd49-4de7-956d-173d77f9bb4f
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
      - ulimit -n 65536; ray start --address=multiturn-qmpbs-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: multiturn-qmpbs-head-svc.ml.svc.cluster.local:6379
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
      - until ray health-check --address multiturn-qmpbs-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      containerID: containerd://8499f17a03d1e82394062d0785a6fad92f84d992675b7003edcf8b84d8e2a57e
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
    name: multiturn
    namespace: ml
    uid: 1abba5d5-e120-46d2-90c8-35e314dba614
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: multiturn
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: multiturn
      uid: b78d881d-d28b-4029-ae55-e5a3b2914d47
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
          - ray job submit --address http://multiturn-qmpbs-head-svc.ml.svc.cluster.local:8265 --submission-id multiturn-lb65k --no-wait
            -- python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
            trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.name=sglang ; ray job logs --address http://multiturn-qmpbs-head-svc.ml.svc.cluster.local:8265
            --follow multiturn-lb65k
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:28:02Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:28:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: multiturn-jhwzs
    namespace: ml
    uid: a1f11c63-932c-4fd2-83e3-b41ae563a4be
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: multiturn
      job-name: multiturn
      batch.kubernetes.io/controller-uid: 1abba5d5-e120-46d2-90c8-35e314dba614
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: multiturn
      uid: 1abba5d5-e120-46d2-90c8-35e314dba614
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
      - ray job submit --address http://multiturn-qmpbs-head-svc.ml.svc.cluster.local:8265 --submission-id multiturn-lb65k --no-wait
        -- python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
        trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.name=sglang ; ray job logs --address http://multiturn-qmpbs-head-svc.ml.svc.cluster.local:8265
        --follow multiturn-lb65k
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
      lastTransitionTime: '2026-10-06T08:28:00Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:28:00Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://d8ea6a6894cf69828288c7b4d4f484e0b59d4115c8b0ce53f923dc7faad48463
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:28:00Z'

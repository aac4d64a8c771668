apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: moe-grpo
    namespace: ml
    uid: a55550df-7e4d-4bf2-983b-90cc0da6516b
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
      trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.tensor_model_parallel_size=8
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
    jobDeploymentStatus: Running
    jobStatus: RUNNING
    jobId: moe-grpo-8dqz5
    rayClusterName: moe-grpo-lfslj
    dashboardURL: moe-grpo-lfslj-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: moe-grpo-lfslj
    namespace: ml
    uid: 7883f17b-fca6-4f49-ac9a-30af8ed29cda
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: moe-grpo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: moe-grpo
      uid: a55550df-7e4d-4bf2-983b-90cc0da6516b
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
    name: moe-grpo-lfslj-head-lsxpr
    namespace: ml
    uid: 5ce9a1fe-8c8a-41b4-a5e5-5132b56895f7
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: moe-grpo-lfslj
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: moe-grpo-lfslj
      uid: 7883f17b-fca6-4f49-ac9a-30af8ed29cda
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
      containerID: containerd://aeb34bcace60dd6bfa207dd1dd6a2f06734308fc04aad4ce55f4ab4d41cfd25a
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
    name: moe-grpo-lfslj-gpu-worker-65bg6
    namespace: ml
    uid: cf67fdef-c1fc-4784-96f7-08ea47a01e32
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: moe-grpo-lfslj
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: moe-grpo-lfslj
      uid: 7883f17b-fca6-4f49-ac9a-30af8ed29cda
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
      - ulimit -n 65536; ray start --address=moe-grpo-lfslj-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: moe-grpo-lfslj-head-svc.ml.svc.cluster.local:6379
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
      - until ray health-check --address moe-grpo-lfslj-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      containerID: containerd://5326334057ce0302bf7fea362b3f3048e7300afe89c4d48c416a3f8fbd08fdb9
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
    name: moe-grpo-lfslj-gpu-worker-cwm4v
    namespace: ml
    uid: f32dcc97-a6e0-439a-a331-63326996a69d
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: moe-grpo-lfslj
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: moe-grpo-lfslj
      uid: 7883f17b-fca6-4f49-ac9a-30af8ed29cda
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
      - ulimit -n 65536; ray start --address=moe-grpo-lfslj-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: moe-grpo-lfslj-head-svc.ml.svc.cluster.local:6379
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
      - until ray health-check --address moe-grpo-lfslj-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      containerID: containerd://ca5176d13337b0a260e28b456d78e75adfe9b4878c2b681a8dbc6df5570d1ae4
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
    name: moe-grpo
    namespace: ml
    uid: ce391ac5-85ff-4e59-ab68-888ac03d709f
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: moe-grpo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: moe-grpo
      uid: a55550df-7e4d-4bf2-983b-90cc0da6516b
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
          - ray job submit --address http://moe-grpo-lfslj-head-svc.ml.svc.cluster.local:8265 --submission-id moe-grpo-8dqz5 --no-wait
            -- python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
            trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.tensor_model_parallel_size=8 ; ray job logs --address
            http://moe-grpo-lfslj-head-svc.ml.svc.cluster.local:8265 --follow moe-grpo-8dqz5
  status:
    startTime: '2026-10-06T08:00:45Z'
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: moe-grpo-4kjcg
    namespace: ml
    uid: 1b749f8c-9a29-48b3-a069-5ec33c495f98
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: moe-grpo
      job-name: moe-grpo
      batch.kubernetes.io/controller-uid: ce391ac5-85ff-4e59-ab68-888ac03d709f
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: moe-grpo
      uid: ce391ac5-85ff-4e59-ab68-888ac03d709f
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
      - ray job submit --address http://moe-grpo-lfslj-head-svc.ml.svc.cluster.local:8265 --submission-id moe-grpo-8dqz5 --no-wait --
        python3 -m verl.trainer.main_ppo algorithm.adv_estimator=grpo data.train_files=/data/train.parquet actor_rollout_ref.model.path=/data/models/base
        trainer.nnodes=2 trainer.n_gpus_per_node=8 actor_rollout_ref.rollout.tensor_model_parallel_size=8 ; ray job logs --address http://moe-grpo-lfslj-head-svc.ml.svc.cluster.local:8265
        --follow moe-grpo-8dqz5
    nodeName: node-04
  status:
    phase: Running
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:48Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:48Z'
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/verl:0.6
      containerID: containerd://90c7390ed2e674ef2be9ed93fc4041d8528431a4bd659773fca5cbaa844752f4
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:48Z'

apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: openrlhf-ppo
    namespace: ml
    uid: 8925a079-343c-4642-b3b0-d19699940f86
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 -m openrlhf.cli.train_ppo_ray --actor_num_nodes 2 --actor_num_gpus_per_node 8 --colocate_all_models --remote_rm_url
      http://reward.ml.svc:5000/get_reward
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
              image: registry.example.com/ml/openrlhf:0.6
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
              image: registry.example.com/ml/openrlhf:0.6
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
    jobId: openrlhf-ppo-f7zq6
    rayClusterName: openrlhf-ppo-n6jww
    dashboardURL: openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
    reason: AppFailed
    message: "Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):\n  File \"/app/openrlhf/cli/train_ppo_ray.py\"\
      , line 175, in train\n    ray.get(refs)\nray.exceptions.RayTaskError: ray::ActorModelRayActor.fit() (pid=92468, ip=10.244.2.17,\
      \ actor_id=b32705e97207bb086075609702000000, repr=<openrlhf.trainer.ray.ppo_actor.ActorModelRayActor object at 0x7f11d0>)\nray.exceptions.RayTaskError:\
      \ ray::remote_rm_fn_ray() (pid=98924, ip=10.244.2.17)\n  File \"/app/openrlhf/utils/remote_rm_utils.py\", line 29, in request_api_wrapper\n\
      \    raise Exception(f\"Request error for {try_max_times} times, returning None. Please check the API server.\")\nException: Request\
      \ error for 5 times, returning None. Please check the API server.\n(ActorModelRayActor pid=92468, ip=10.244.2.17) \nmake_experience:\
      \   0%|          | 0/128 [00:08<?, ?it/s]\n(remote_rm_fn_ray pid=98924, ip=10.244.2.17) INFO 10-06 08:05:01 remote_rm_utils.py:24]\
      \ Request error, please check: HTTPConnectionPool(host='reward.ml.svc', port=5000): Max retries exceeded with url: /get_reward\
      \ (Caused by NewConnectionError('<urllib3.connection.HTTPConnection object at 0x7f624347cc70>: Failed to establish a new connection:\
      \ [Errno 111] Connection refused')) [repeated 15x across cluster]"
    endTime: '2026-10-06T08:05:12Z'
    failed: 1
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: openrlhf-ppo-n6jww
    namespace: ml
    uid: 9e6fbfc2-77d6-496b-9c8b-3732c6a595a7
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: openrlhf-ppo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: openrlhf-ppo
      uid: 8925a079-343c-4642-b3b0-d19699940f86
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
            image: registry.example.com/ml/openrlhf:0.6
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
            image: registry.example.com/ml/openrlhf:0.6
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
    name: openrlhf-ppo-n6jww-head-v565g
    namespace: ml
    uid: 9c0a37b6-1ee1-453d-baee-e7e19eeeafbe
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: openrlhf-ppo-n6jww
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: openrlhf-ppo-n6jww
      uid: 9e6fbfc2-77d6-496b-9c8b-3732c6a595a7
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/openrlhf:0.6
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
      image: registry.example.com/ml/openrlhf:0.6
      containerID: containerd://91b69d2960d4f9acb1496e88ace4640e3278ca9e8506f6e69ce565e99871f36f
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
    name: openrlhf-ppo-n6jww-gpu-worker-xsrf2
    namespace: ml
    uid: 8bf2bbce-7970-4d9c-8add-6cbc3abb83e9
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: openrlhf-ppo-n6jww
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: openrlhf-ppo-n6jww
      uid: 9e6fbfc2-77d6-496b-9c8b-3732c6a595a7
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/openrlhf:0.6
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
      - ulimit -n 65536; ray start --address=openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/openrlhf:0.6
      command:
      - sh
      - -c
      - until ray health-check --address openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/openrlhf:0.6
      containerID: containerd://0ecf23438a23a1c0758c3f779ddf0459cfc88b1f44bbfce81de05e5b78f10565
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/openrlhf:0.6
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
    name: openrlhf-ppo-n6jww-gpu-worker-sd25s
    namespace: ml
    uid: 66adcaf1-e60e-4687-ae10-e9c3f8c14df0
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: openrlhf-ppo-n6jww
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: openrlhf-ppo-n6jww
      uid: 9e6fbfc2-77d6-496b-9c8b-3732c6a595a7
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/openrlhf:0.6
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
      - ulimit -n 65536; ray start --address=openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/openrlhf:0.6
      command:
      - sh
      - -c
      - until ray health-check --address openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/openrlhf:0.6
      containerID: containerd://1b48aa3d8c183165902e7e9bcd1af511a40dd92f9b52b1d7bc7e5ee3b87ce653
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/openrlhf:0.6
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
    name: openrlhf-ppo
    namespace: ml
    uid: c79503f9-0418-4d00-bf0b-be21abee4f53
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: openrlhf-ppo
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: openrlhf-ppo
      uid: 8925a079-343c-4642-b3b0-d19699940f86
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
          image: registry.example.com/ml/openrlhf:0.6
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:8265 --submission-id openrlhf-ppo-f7zq6
            --no-wait -- python3 -m openrlhf.cli.train_ppo_ray --actor_num_nodes 2 --actor_num_gpus_per_node 8 --colocate_all_models
            --remote_rm_url http://reward.ml.svc:5000/get_reward ; ray job logs --address http://openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:8265
            --follow openrlhf-ppo-f7zq6
  status:
    startTime: '2026-10-06T08:00:45Z'
    failed: 1
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:05:12Z'
    - type: Failed
      status: 'True'
      reason: BackoffLimitExceeded
      message: Job has reached the specified backoff limit
      lastTransitionTime: '2026-10-06T08:05:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: openrlhf-ppo-bfwj5
    namespace: ml
    uid: 66cf207e-ad39-4929-8ced-9513f6e0776b
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: openrlhf-ppo
      job-name: openrlhf-ppo
      batch.kubernetes.io/controller-uid: c79503f9-0418-4d00-bf0b-be21abee4f53
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: openrlhf-ppo
      uid: c79503f9-0418-4d00-bf0b-be21abee4f53
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/openrlhf:0.6
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:8265 --submission-id openrlhf-ppo-f7zq6 --no-wait
        -- python3 -m openrlhf.cli.train_ppo_ray --actor_num_nodes 2 --actor_num_gpus_per_node 8 --colocate_all_models --remote_rm_url
        http://reward.ml.svc:5000/get_reward ; ray job logs --address http://openrlhf-ppo-n6jww-head-svc.ml.svc.cluster.local:8265 --follow
        openrlhf-ppo-f7zq6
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
      lastTransitionTime: '2026-10-06T08:05:10Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:10Z'
      reason: PodFailed
    containerStatuses:
    - name: ray-job-submitter
      image: registry.example.com/ml/openrlhf:0.6
      containerID: containerd://6cc89c69ba518828417b6a0a7976bea27a7d235b59687748c68f763ffb97a789
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:48Z'
          finishedAt: '2026-10-06T08:05:10Z'

apiVersion: v1
kind: List
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    name: slime-r1
    namespace: ml
    uid: 7a8d79b2-37fd-4bd1-b766-c8fdfb8a13e5
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    entrypoint: python3 train.py --actor-num-nodes 2 --actor-num-gpus-per-node 8 --colocate --hf-checkpoint /data/models/base --sglang-mem-fraction-static
      0.7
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
              image: registry.example.com/ml/slime:0.2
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
              image: registry.example.com/ml/slime:0.2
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
    jobId: slime-r1-r4kqc
    rayClusterName: slime-r1-jrr5s
    dashboardURL: slime-r1-jrr5s-head-svc.ml.svc.cluster.local:8265
    startTime: '2026-10-06T08:00:00Z'
    rayClusterStatus:
      state: ready
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    name: slime-r1-jrr5s
    namespace: ml
    uid: 51474c59-776c-493f-94a1-c542fbd0d8ce
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      ray.io/originated-from-cr-name: slime-r1
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: slime-r1
      uid: 7a8d79b2-37fd-4bd1-b766-c8fdfb8a13e5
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
            image: registry.example.com/ml/slime:0.2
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
            image: registry.example.com/ml/slime:0.2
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
    name: slime-r1-jrr5s-head-rsj8t
    namespace: ml
    uid: 0538c79e-bd42-48e9-85ba-c75d32c74253
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      ray.io/cluster: slime-r1-jrr5s
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
      ray.io/group: headgroup
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: slime-r1-jrr5s
      uid: 51474c59-776c-493f-94a1-c542fbd0d8ce
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-head
      image: registry.example.com/ml/slime:0.2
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
      image: registry.example.com/ml/slime:0.2
      containerID: containerd://60fb50a080ad1533f23fd91aee4c59c008259d1c25893e53066ba81b42dbb8cd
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
    name: slime-r1-jrr5s-gpu-worker-txtmr
    namespace: ml
    uid: 364a9e92-e403-419b-82c1-446467c67129
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      ray.io/cluster: slime-r1-jrr5s
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: slime-r1-jrr5s
      uid: 51474c59-776c-493f-94a1-c542fbd0d8ce
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/slime:0.2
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
      - ulimit -n 65536; ray start --address=slime-r1-jrr5s-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: slime-r1-jrr5s-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/slime:0.2
      command:
      - sh
      - -c
      - until ray health-check --address slime-r1-jrr5s-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/slime:0.2
      containerID: containerd://70f82a517103a6465003e7f4b3b7c527616185e5e3cecffca4a919cc3ce1b930
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/slime:0.2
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
    name: slime-r1-jrr5s-gpu-worker-4x9v5
    namespace: ml
    uid: 6e1c0a3f-b5ed-47be-bea0-536c37b18239
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      ray.io/cluster: slime-r1-jrr5s
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
      ray.io/group: gpu
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayCluster
      name: slime-r1-jrr5s
      uid: 51474c59-776c-493f-94a1-c542fbd0d8ce
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: ray-worker
      image: registry.example.com/ml/slime:0.2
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
      - ulimit -n 65536; ray start --address=slime-r1-jrr5s-head-svc.ml.svc.cluster.local:6379 --block --num-cpus=64 --num-gpus=8
      env:
      - name: RAY_ADDRESS
        value: slime-r1-jrr5s-head-svc.ml.svc.cluster.local:6379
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
      image: registry.example.com/ml/slime:0.2
      command:
      - sh
      - -c
      - until ray health-check --address slime-r1-jrr5s-head-svc.ml.svc.cluster.local:6379; do sleep 5; done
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
      image: registry.example.com/ml/slime:0.2
      containerID: containerd://eaa8b49a5d06efb666fe7f91add21035c9cded058ca78273ffce53f5578459b0
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:28Z'
    initContainerStatuses:
    - name: wait-gcs-ready
      image: registry.example.com/ml/slime:0.2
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
    name: slime-r1
    namespace: ml
    uid: c0466dda-d1ed-47f9-bc02-3ed4dc8c072e
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5005'
    labels:
      ray.io/originated-from-cr-name: slime-r1
      ray.io/originated-from-crd: RayJob
    ownerReferences:
    - apiVersion: ray.io/v1
      kind: RayJob
      name: slime-r1
      uid: 7a8d79b2-37fd-4bd1-b766-c8fdfb8a13e5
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
          image: registry.example.com/ml/slime:0.2
          command:
          - /bin/bash
          - -ce
          - --
          args:
          - ray job submit --address http://slime-r1-jrr5s-head-svc.ml.svc.cluster.local:8265 --submission-id slime-r1-r4kqc --no-wait
            -- python3 train.py --actor-num-nodes 2 --actor-num-gpus-per-node 8 --colocate --hf-checkpoint /data/models/base --sglang-mem-fraction-static
            0.7 ; ray job logs --address http://slime-r1-jrr5s-head-svc.ml.svc.cluster.local:8265 --follow slime-r1-r4kqc
  status:
    startTime: '2026-10-06T08:00:45Z'
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: slime-r1-zj2dn
    namespace: ml
    uid: 04f40668-9616-4f96-b098-363786a42a59
    creationTimestamp: '2026-10-06T08:00:45Z'
    resourceVersion: '5006'
    labels:
      batch.kubernetes.io/job-name: slime-r1
      job-name: slime-r1
      batch.kubernetes.io/controller-uid: c0466dda-d1ed-47f9-bc02-3ed4dc8c072e
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: slime-r1
      uid: c0466dda-d1ed-47f9-bc02-3ed4dc8c072e
      controller: true
      blockOwnerDeletion: true
  spec:
    restartPolicy: Never
    containers:
    - name: ray-job-submitter
      image: registry.example.com/ml/slime:0.2
      command:
      - /bin/bash
      - -ce
      - --
      args:
      - ray job submit --address http://slime-r1-jrr5s-head-svc.ml.svc.cluster.local:8265 --submission-id slime-r1-r4kqc --no-wait --
        python3 train.py --actor-num-nodes 2 --actor-num-gpus-per-node 8 --colocate --hf-checkpoint /data/models/base --sglang-mem-fraction-static
        0.7 ; ray job logs --address http://slime-r1-jrr5s-head-svc.ml.svc.cluster.local:8265 --follow slime-r1-r4kqc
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
      image: registry.example.com/ml/slime:0.2
      containerID: containerd://bb40bd6d04bbd5c6ac2387b7b9b0ce092f53ee99c9bffac6c6127c40c80bc63d
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:48Z'

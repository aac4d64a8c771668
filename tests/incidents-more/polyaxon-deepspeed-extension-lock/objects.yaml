apiVersion: v1
items:
- apiVersion: core.polyaxon.com/v1
  collectLogs: true
  kind: Operation
  metadata:
    creationTimestamp: '2026-04-07T12:31:29Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
    namespace: polyaxon
    resourceVersion: '1487335'
    uid: 2e9f7dad-1de7-4969-839a-6646e7c486ab
  pytorchJobSpec:
    nprocPerNode: '2'
    replicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/component: polyaxon-pytorchjobs
              app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/train_sft.py
              - --zero_stage
              - '2'
              env:
              - name: HOME
                value: /data/home
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.9.2
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/component: polyaxon-pytorchjobs
              app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/train_sft.py
              - --zero_stage
              - '2'
              env:
              - name: HOME
                value: /data/home
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.9.2
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-07T12:31:42Z'
      lastUpdateTime: '2026-04-07T12:31:42Z'
      message: PyTorchJob polyaxon/plx-operation-9631f7c05df93003b4b5125e7d8f0d60 is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    startTime: '2026-04-07T12:31:29Z'
  syncStatuses: true
  termination:
    backoffLimit: 0
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-07T12:31:29Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
    namespace: polyaxon
    ownerReferences:
    - apiVersion: core.polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Operation
      name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
      uid: 2e9f7dad-1de7-4969-839a-6646e7c486ab
    resourceVersion: '2856721'
    uid: 622cba52-7705-4438-93bf-8e2a562d14ca
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/component: polyaxon-pytorchjobs
              app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/train_sft.py
              - --zero_stage
              - '2'
              env:
              - name: HOME
                value: /data/home
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.9.2
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/component: polyaxon-pytorchjobs
              app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/train_sft.py
              - --zero_stage
              - '2'
              env:
              - name: HOME
                value: /data/home
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 200Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            - args:
              - --container-id=pytorch
              - --sleep-interval=10
              - --sync-interval=10
              command:
              - polyaxon
              - sidecar
              image: polyaxon/polyaxon-sidecar:2.9.2
              name: polyaxon-sidecar
              resources:
                limits:
                  cpu: '1'
                  memory: 500Mi
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
  status:
    conditions:
    - lastTransitionTime: '2026-04-07T12:31:29Z'
      lastUpdateTime: '2026-04-07T12:31:29Z'
      message: PyTorchJob polyaxon/plx-operation-9631f7c05df93003b4b5125e7d8f0d60 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-07T12:31:41Z'
      lastUpdateTime: '2026-04-07T12:31:41Z'
      message: PyTorchJob polyaxon/plx-operation-9631f7c05df93003b4b5125e7d8f0d60 is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-04-07T12:31:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-07T12:31:30Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60-master-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
      uid: 622cba52-7705-4438-93bf-8e2a562d14ca
    resourceVersion: '1769664'
    uid: 915d2c47-54fe-472d-8308-88f624a6862b
  spec:
    containers:
    - command:
      - torchrun
      - /app/train_sft.py
      - --zero_stage
      - '2'
      env:
      - name: HOME
        value: /data/home
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-9631f7c05df93003b4b5125e7d8f0d60-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-9631f7c05df93003b4b5125e7d8f0d60-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    - args:
      - --container-id=pytorch
      - --sleep-interval=10
      - --sync-interval=10
      command:
      - polyaxon
      - sidecar
      image: polyaxon/polyaxon-sidecar:2.9.2
      name: polyaxon-sidecar
      resources:
        limits:
          cpu: '1'
          memory: 500Mi
        requests:
          cpu: '1'
          memory: 500Mi
    nodeName: node-13
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-07T12:31:30Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-07T12:31:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-07T12:31:37Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-07T12:31:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6d5ae7af843434fd08a048dae3c5c890b8d8aa7c0872bdf8b346022e496b78a7
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-07T12:31:37Z'
    - containerID: containerd://ae7529f4e3e9c7cdc42a30b85a853ff7b995c2fc4346858d7634a2cc0d430acc
      image: polyaxon/polyaxon-sidecar:2.9.2
      imageID: polyaxon/polyaxon-sidecar@sha256:927d0bfb8217ac81d736d0fdec30913beaff15b3ca3288d76f9da61375ffa748
      lastState: {}
      name: polyaxon-sidecar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-07T12:31:37Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.141
    qosClass: Guaranteed
    startTime: '2026-04-07T12:31:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-07T12:31:30Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: 9631f7c05df93003b4b5125e7d8f0d60
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-9631f7c05df93003b4b5125e7d8f0d60
      uid: 622cba52-7705-4438-93bf-8e2a562d14ca
    resourceVersion: '9748969'
    uid: 217fdc2f-9769-48ac-bae4-0c80da29dec8
  spec:
    containers:
    - command:
      - torchrun
      - /app/train_sft.py
      - --zero_stage
      - '2'
      env:
      - name: HOME
        value: /data/home
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-9631f7c05df93003b4b5125e7d8f0d60-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-9631f7c05df93003b4b5125e7d8f0d60-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    - args:
      - --container-id=pytorch
      - --sleep-interval=10
      - --sync-interval=10
      command:
      - polyaxon
      - sidecar
      image: polyaxon/polyaxon-sidecar:2.9.2
      name: polyaxon-sidecar
      resources:
        limits:
          cpu: '1'
          memory: 500Mi
        requests:
          cpu: '1'
          memory: 500Mi
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup plx-operation-9631f7c05df93003b4b5125e7d8f0d60-master-0; then err=0 && break;
        fi;echo waiting for master; sleep 2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-16
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-07T12:31:40Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-07T12:31:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-07T12:31:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-07T12:31:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9bcf0446126e9fd6eb6ecb05890f9a5cc9b6025b4f310b188a2fefd0817cfe28
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-07T12:31:41Z'
    - containerID: containerd://719837f5025f2b44247f4f693e70cc7ddd8565f9b13658098ce24453cf545346
      image: polyaxon/polyaxon-sidecar:2.9.2
      imageID: polyaxon/polyaxon-sidecar@sha256:927d0bfb8217ac81d736d0fdec30913beaff15b3ca3288d76f9da61375ffa748
      lastState: {}
      name: polyaxon-sidecar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-07T12:31:41Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://9d5a2677f840d8108f6976cc073775aa1209d69a0016600fa0e55ae1a18a2438
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://9d5a2677f840d8108f6976cc073775aa1209d69a0016600fa0e55ae1a18a2438
          exitCode: 0
          finishedAt: '2026-04-07T12:31:40Z'
          reason: Completed
          startedAt: '2026-04-07T12:31:32Z'
    phase: Running
    podIP: 10.42.5.189
    qosClass: Burstable
    startTime: '2026-04-07T12:31:30Z'
kind: List
metadata:
  resourceVersion: ''

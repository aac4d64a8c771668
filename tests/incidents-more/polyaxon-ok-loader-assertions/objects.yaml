apiVersion: v1
items:
- apiVersion: core.polyaxon.com/v1
  collectLogs: true
  kind: Operation
  metadata:
    creationTimestamp: '2026-04-26T06:04:29Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
    namespace: polyaxon
    resourceVersion: '9242186'
    uid: b91eff9c-3dfb-43e0-9be5-8d6dca1d98c0
  pytorchJobSpec:
    nprocPerNode: '1'
    replicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/component: polyaxon-pytorchjobs
              app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/run.py
              - trainer=ddp
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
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
              app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/run.py
              - trainer=ddp
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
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
    - lastTransitionTime: '2026-04-26T06:04:42Z'
      lastUpdateTime: '2026-04-26T06:04:42Z'
      message: PyTorchJob polyaxon/plx-operation-bbf2b86d2541a699b53ca140459f1bdf is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    startTime: '2026-04-26T06:04:29Z'
  syncStatuses: true
  termination:
    backoffLimit: 0
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-04-26T06:04:29Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
    namespace: polyaxon
    ownerReferences:
    - apiVersion: core.polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Operation
      name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
      uid: b91eff9c-3dfb-43e0-9be5-8d6dca1d98c0
    resourceVersion: '8587132'
    uid: 40d33b9e-8cf5-43e8-a5b8-4638246b465b
  spec:
    nprocPerNode: '1'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/component: polyaxon-pytorchjobs
              app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/run.py
              - trainer=ddp
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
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
              app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - /app/run.py
              - trainer=ddp
              image: registry.example.com/ml/train:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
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
    - lastTransitionTime: '2026-04-26T06:04:29Z'
      lastUpdateTime: '2026-04-26T06:04:29Z'
      message: PyTorchJob polyaxon/plx-operation-bbf2b86d2541a699b53ca140459f1bdf is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-26T06:04:41Z'
      lastUpdateTime: '2026-04-26T06:04:41Z'
      message: PyTorchJob polyaxon/plx-operation-bbf2b86d2541a699b53ca140459f1bdf is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-04-26T06:04:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-26T06:04:30Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
      uid: 40d33b9e-8cf5-43e8-a5b8-4638246b465b
    resourceVersion: '9291432'
    uid: 2760fac5-e2ab-4138-a570-90938a3eff50
  spec:
    containers:
    - command:
      - torchrun
      - /app/run.py
      - trainer=ddp
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '1'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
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
    nodeName: node-15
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
    - lastTransitionTime: '2026-04-26T06:04:30Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-26T06:04:37Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-26T06:04:37Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-26T06:04:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2532d0d4b12928fd560cf29a779985ecb81b990032c99a03514fc1af52dd2972
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-26T06:04:37Z'
    - containerID: containerd://1add69d94d35ac1f34a117cc88745e3cebb5174431f88e49d0ffe031bfe96482
      image: polyaxon/polyaxon-sidecar:2.9.2
      imageID: polyaxon/polyaxon-sidecar@sha256:927d0bfb8217ac81d736d0fdec30913beaff15b3ca3288d76f9da61375ffa748
      lastState: {}
      name: polyaxon-sidecar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-26T06:04:37Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.51
    qosClass: Guaranteed
    startTime: '2026-04-26T06:04:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-26T06:04:30Z'
    generation: 1
    labels:
      app.kubernetes.io/component: polyaxon-pytorchjobs
      app.kubernetes.io/instance: bbf2b86d2541a699b53ca140459f1bdf
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
      uid: 40d33b9e-8cf5-43e8-a5b8-4638246b465b
    resourceVersion: '9454462'
    uid: 69429319-be8c-478f-b7b6-aaccb33228fb
  spec:
    containers:
    - command:
      - torchrun
      - /app/run.py
      - trainer=ddp
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '1'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/ml/train:2.4
      name: pytorch
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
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
      - err=1;for i in $(seq 100); do if nslookup plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0; then err=0 && break;
        fi;echo waiting for master; sleep 2; done; exit $err
      image: alpine:3.10
      name: init-pytorch
    nodeName: node-18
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
    - lastTransitionTime: '2026-04-26T06:04:40Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-26T06:04:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-26T06:04:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-26T06:04:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://59e0728e70685b01342c623c47becfdb84357c9cf43dcabc408b8dfdd3a29fe3
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-26T06:04:41Z'
    - containerID: containerd://06384840cba1d672921374b494133c346e22914815fdebd8ea6a6a93ba2f8065
      image: polyaxon/polyaxon-sidecar:2.9.2
      imageID: polyaxon/polyaxon-sidecar@sha256:927d0bfb8217ac81d736d0fdec30913beaff15b3ca3288d76f9da61375ffa748
      lastState: {}
      name: polyaxon-sidecar
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-26T06:04:41Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://25bb4c32b0e2ade3cd83f8a9a246e5dd78623f12de62991f44419c5ff09ce8d2
      image: alpine:3.10
      imageID: alpine@sha256:1b9503cdaea42bad75c5204ee4f273ca9025c73e8b42de5b627916e722bd482d
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://25bb4c32b0e2ade3cd83f8a9a246e5dd78623f12de62991f44419c5ff09ce8d2
          exitCode: 0
          finishedAt: '2026-04-26T06:04:40Z'
          reason: Completed
          startedAt: '2026-04-26T06:04:32Z'
    phase: Running
    podIP: 10.42.5.180
    qosClass: Burstable
    startTime: '2026-04-26T06:04:30Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
    namespace: polyaxon
    uid: 2760fac5-e2ab-4138-a570-90938a3eff50
  kind: Event
  lastTimestamp: '2026-04-26T06:04:30Z'
  message: Successfully assigned polyaxon/plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0 to node-15
  metadata:
    creationTimestamp: '2026-04-26T06:04:30Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0.362b3edfbbeb6503
    namespace: polyaxon
    uid: 3bdc662b-5302-473a-9626-77311437a2ac
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:30Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
    namespace: polyaxon
    uid: 40d33b9e-8cf5-43e8-a5b8-4638246b465b
  kind: Event
  lastTimestamp: '2026-04-26T06:04:30Z'
  message: 'Created pod: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0'
  metadata:
    creationTimestamp: '2026-04-26T06:04:30Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf.1e1f9092dfe8417e
    namespace: polyaxon
    uid: 5603092b-bca9-4b6d-99bd-ba313388e312
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0
    namespace: polyaxon
    uid: 69429319-be8c-478f-b7b6-aaccb33228fb
  kind: Event
  lastTimestamp: '2026-04-26T06:04:30Z'
  message: Successfully assigned polyaxon/plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0 to node-18
  metadata:
    creationTimestamp: '2026-04-26T06:04:30Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0.bb917f9a0266d3a8
    namespace: polyaxon
    uid: ae4be89a-0a3b-4e63-bd17-a0b080ca5858
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:30Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf
    namespace: polyaxon
    uid: 40d33b9e-8cf5-43e8-a5b8-4638246b465b
  kind: Event
  lastTimestamp: '2026-04-26T06:04:30Z'
  message: 'Created pod: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0'
  metadata:
    creationTimestamp: '2026-04-26T06:04:30Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf.cddbedc05eaef625
    namespace: polyaxon
    uid: b6f43016-1925-44a1-a081-73032abf0202
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:37Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
    namespace: polyaxon
    uid: 2760fac5-e2ab-4138-a570-90938a3eff50
  kind: Event
  lastTimestamp: '2026-04-26T06:04:37Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-26T06:04:37Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0.c501c4fd9c854407
    namespace: polyaxon
    uid: 8985b13d-c2f4-43e9-be6f-415cce1f9be6
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:37Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
    namespace: polyaxon
    uid: 2760fac5-e2ab-4138-a570-90938a3eff50
  kind: Event
  lastTimestamp: '2026-04-26T06:04:37Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-26T06:04:37Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0.7f135747677e03f8
    namespace: polyaxon
    uid: c3ef787c-193c-4740-8239-898ba2f33e57
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:37Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0
    namespace: polyaxon
    uid: 2760fac5-e2ab-4138-a570-90938a3eff50
  kind: Event
  lastTimestamp: '2026-04-26T06:04:37Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-26T06:04:37Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-master-0.c928dc34bfefd00b
    namespace: polyaxon
    uid: 0be6dfd6-17cf-4772-9784-8994a4ce4916
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0
    namespace: polyaxon
    uid: 69429319-be8c-478f-b7b6-aaccb33228fb
  kind: Event
  lastTimestamp: '2026-04-26T06:04:41Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-26T06:04:41Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0.3958f782c5d99e63
    namespace: polyaxon
    uid: 6aa8dbbd-9f74-41c5-b5ca-0db55edc25b7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0
    namespace: polyaxon
    uid: 69429319-be8c-478f-b7b6-aaccb33228fb
  kind: Event
  lastTimestamp: '2026-04-26T06:04:41Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-04-26T06:04:41Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0.d498689cdf978042
    namespace: polyaxon
    uid: f075e446-485c-4909-9c29-dccf77eb3cf0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-26T06:04:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{pytorch}
    kind: Pod
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0
    namespace: polyaxon
    uid: 69429319-be8c-478f-b7b6-aaccb33228fb
  kind: Event
  lastTimestamp: '2026-04-26T06:04:41Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-04-26T06:04:41Z'
    name: plx-operation-bbf2b86d2541a699b53ca140459f1bdf-worker-0.36c80627d21e0750
    namespace: polyaxon
    uid: 41ae6bfc-174a-47c6-835f-013a7efa097d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: polyaxon.com/v1
  collectLogs: true
  kind: KfJob
  metadata:
    creationTimestamp: '2026-09-26T07:40:57Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
    namespace: polyaxon
    resourceVersion: '2781279'
    uid: 2a2ab174-06dc-4398-bd3e-6a967546d13d
  pytorchJobSpec:
    nprocPerNode: '2'
    replicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --data
              - /mnt/data/faces.zip
              env:
              - name: TORCH_EXTENSIONS_DIR
                value: /mnt/data/ext
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
              image: registry.example.com/gan/stylegan2-ada:1.7
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: faces
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --data
              - /mnt/data/faces.zip
              env:
              - name: TORCH_EXTENSIONS_DIR
                value: /mnt/data/ext
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
              image: registry.example.com/gan/stylegan2-ada:1.7
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: faces
  status:
    conditions:
    - lastTransitionTime: '2026-09-26T07:40:57Z'
      lastUpdateTime: '2026-09-26T07:40:57Z'
      message: Operation is starting
      reason: OperatorController
      status: 'False'
      type: Starting
    - lastTransitionTime: '2026-09-26T07:40:59Z'
      lastUpdateTime: '2026-09-26T07:40:59Z'
      message: Operation is running
      reason: OperatorController
      status: 'True'
      type: Running
    startTime: '2026-09-26T07:40:57Z'
  syncStatuses: true
  termination: {}
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-09-26T07:40:57Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
    namespace: polyaxon
    ownerReferences:
    - apiVersion: polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: KfJob
      name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
      uid: 2a2ab174-06dc-4398-bd3e-6a967546d13d
    resourceVersion: '2781529'
    uid: bd1d9d84-e1ba-4d53-9964-013d1e1f609b
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --data
              - /mnt/data/faces.zip
              env:
              - name: TORCH_EXTENSIONS_DIR
                value: /mnt/data/ext
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
              image: registry.example.com/gan/stylegan2-ada:1.7
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: faces
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --data
              - /mnt/data/faces.zip
              env:
              - name: TORCH_EXTENSIONS_DIR
                value: /mnt/data/ext
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
              image: registry.example.com/gan/stylegan2-ada:1.7
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: faces
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
  status:
    conditions:
    - lastTransitionTime: '2026-09-26T07:40:57Z'
      lastUpdateTime: '2026-09-26T07:40:57Z'
      message: PyTorchJob plx-operation-16e6b24039c64a4eb6f24d0eecffce56 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-26T07:41:07Z'
      lastUpdateTime: '2026-09-26T07:41:07Z'
      message: PyTorchJob plx-operation-16e6b24039c64a4eb6f24d0eecffce56 is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-09-26T07:40:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-26T07:40:58Z'
    labels:
      app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56-master-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
      uid: bd1d9d84-e1ba-4d53-9964-013d1e1f609b
    resourceVersion: '2781676'
    uid: 5c67914c-073a-49aa-b5e0-d90dffabea35
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --data
      - /mnt/data/faces.zip
      env:
      - name: TORCH_EXTENSIONS_DIR
        value: /mnt/data/ext
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-16e6b24039c64a4eb6f24d0eecffce56-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-16e6b24039c64a4eb6f24d0eecffce56-master-0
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
      image: registry.example.com/gan/stylegan2-ada:1.7
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
    - name: data
      persistentVolumeClaim:
        claimName: faces
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:40:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:40:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://098fcd3f8ec4b963e3cdb796b32dde9c2f6c388b78cb3bdf3853825315a774a4
      image: registry.example.com/gan/stylegan2-ada:1.7
      imageID: registry.example.com/gan/stylegan2-ada@sha256:48ac852c1da98df0ebea519226bf2d2543399cfb9502d994e22f0c905bcad78a
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-26T07:41:06Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.19
    qosClass: Guaranteed
    startTime: '2026-09-26T07:40:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-26T07:40:58Z'
    labels:
      app.kubernetes.io/instance: 16e6b24039c64a4eb6f24d0eecffce56
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: plx-operation-16e6b24039c64a4eb6f24d0eecffce56
      uid: bd1d9d84-e1ba-4d53-9964-013d1e1f609b
    resourceVersion: '2781906'
    uid: 0bade757-9ee0-49c0-857d-4b42655643fc
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --data
      - /mnt/data/faces.zip
      env:
      - name: TORCH_EXTENSIONS_DIR
        value: /mnt/data/ext
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.16e6b24039c64a4eb6f24d0eecffce56
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: plx-operation-16e6b24039c64a4eb6f24d0eecffce56-master-0
      - name: PET_MASTER_ADDR
        value: plx-operation-16e6b24039c64a4eb6f24d0eecffce56-master-0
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
      image: registry.example.com/gan/stylegan2-ada:1.7
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup plx-operation-16e6b24039c64a4eb6f24d0eecffce56-master-0; then err=0 && break;
        fi;echo waiting for master; sleep 2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
    - name: data
      persistentVolumeClaim:
        claimName: faces
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:11Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:41:11Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T07:40:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1c654a2a55f401f6329e4c3a1d86cec666f6bda1d11bb251c0c158afc8ad6dbc
      image: registry.example.com/gan/stylegan2-ada:1.7
      imageID: registry.example.com/gan/stylegan2-ada@sha256:48ac852c1da98df0ebea519226bf2d2543399cfb9502d994e22f0c905bcad78a
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-26T07:41:11Z'
    hostIP: 10.20.0.24
    initContainerStatuses:
    - containerID: containerd://a871823dbd7e3f059f62fafc930b5a28eadff839aaf5ba9faed40c263d5908ba
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a871823dbd7e3f059f62fafc930b5a28eadff839aaf5ba9faed40c263d5908ba
          exitCode: 0
          finishedAt: '2026-09-26T07:41:10Z'
          reason: Completed
          startedAt: '2026-09-26T07:41:08Z'
    phase: Running
    podIP: 10.42.14.186
    qosClass: Burstable
    startTime: '2026-09-26T07:40:59Z'
kind: List
metadata:
  resourceVersion: ''

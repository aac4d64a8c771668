apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-15T05:26:05Z'
    generation: 1
    name: hand4whole
    namespace: pose
    resourceVersion: '75249161'
    uid: 3a74ab09-c1d7-4dff-82b3-93559dc04a6c
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --lr
              - 1e-4
              image: registry.example.com/pose/h4w:1.0
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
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
                claimName: human36m
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              - --lr
              - 1e-4
              image: registry.example.com/pose/h4w:1.0
              name: pytorch
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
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
                claimName: human36m
  status:
    conditions:
    - lastTransitionTime: '2026-11-15T05:26:05Z'
      lastUpdateTime: '2026-11-15T05:26:05Z'
      message: PyTorchJob hand4whole is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-15T05:26:15Z'
      lastUpdateTime: '2026-11-15T05:26:15Z'
      message: PyTorchJob hand4whole is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-11-15T05:26:05Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T05:26:06Z'
    labels:
      training.kubeflow.org/job-name: hand4whole
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: hand4whole-master-0
    namespace: pose
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: hand4whole
      uid: 3a74ab09-c1d7-4dff-82b3-93559dc04a6c
    resourceVersion: '75249463'
    uid: c433c274-eebe-43db-8b7c-73197fdcd848
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --lr
      - 1e-4
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: hand4whole-master-0
      - name: PET_MASTER_ADDR
        value: hand4whole-master-0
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
      image: registry.example.com/pose/h4w:1.0
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: OnFailure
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
        claimName: human36m
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:09Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:07Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:14Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:14Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://504f8df8096700eb8ca1e0bbfeefa0cef302f565140f2f7f0646b3c4ffb6c288
      image: registry.example.com/pose/h4w:1.0
      imageID: registry.example.com/pose/h4w@sha256:9f29747e82ea38e2329eaeacc64c80a42bbdd33ded55dcbdfbc858f5e462e981
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-15T05:26:14Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.160
    qosClass: Guaranteed
    startTime: '2026-11-15T05:26:07Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-15T05:26:06Z'
    labels:
      training.kubeflow.org/job-name: hand4whole
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: hand4whole-worker-0
    namespace: pose
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: hand4whole
      uid: 3a74ab09-c1d7-4dff-82b3-93559dc04a6c
    resourceVersion: '75249542'
    uid: 7a5be3dd-6aa6-4c3f-ab8c-5769104b52e0
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --lr
      - 1e-4
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: hand4whole-master-0
      - name: PET_MASTER_ADDR
        value: hand4whole-master-0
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
      image: registry.example.com/pose/h4w:1.0
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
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
      - err=1;for i in $(seq 100); do if nslookup hand4whole-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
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
    nodeName: gpu-node-24
    priority: 0
    restartPolicy: OnFailure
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
        claimName: human36m
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:09Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:18Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:19Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:19Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-15T05:26:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d7de7a9b08fbbf21b338dcbb2c4a58b8e2f02f6b327f00cea20c94a5c664ebd3
      image: registry.example.com/pose/h4w:1.0
      imageID: registry.example.com/pose/h4w@sha256:9f29747e82ea38e2329eaeacc64c80a42bbdd33ded55dcbdfbc858f5e462e981
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-15T05:26:19Z'
    hostIP: 10.20.0.34
    initContainerStatuses:
    - containerID: containerd://e3ebd4f67fbbf9c542085716d3e5f86c96ea86cab149a75e73973750defecccf
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e3ebd4f67fbbf9c542085716d3e5f86c96ea86cab149a75e73973750defecccf
          exitCode: 0
          finishedAt: '2026-11-15T05:26:18Z'
          reason: Completed
          startedAt: '2026-11-15T05:26:16Z'
    phase: Running
    podIP: 10.42.24.225
    qosClass: Burstable
    startTime: '2026-11-15T05:26:07Z'
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-16T05:45:45Z'
    generation: 1
    name: w2v-pretrain
    namespace: speech
    resourceVersion: '48220823'
    uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            annotations:
              gke-gcsfuse/volumes: 'true'
          spec:
            containers:
            - command:
              - torchrun
              - pretrain.py
              - --data
              - /mnt/data/shards
              image: registry.example.com/speech/w2v:3.2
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
                claimName: bucket-audio
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          metadata:
            annotations:
              gke-gcsfuse/volumes: 'true'
          spec:
            containers:
            - command:
              - torchrun
              - pretrain.py
              - --data
              - /mnt/data/shards
              image: registry.example.com/speech/w2v:3.2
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
                claimName: bucket-audio
  status:
    completionTime: '2026-10-16T06:26:10Z'
    conditions:
    - lastTransitionTime: '2026-10-16T05:45:45Z'
      lastUpdateTime: '2026-10-16T05:45:45Z'
      message: PyTorchJob w2v-pretrain is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-16T06:26:10Z'
      lastUpdateTime: '2026-10-16T06:26:10Z'
      message: PyTorchJob w2v-pretrain is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-16T06:26:10Z'
      lastUpdateTime: '2026-10-16T06:26:10Z'
      message: PyTorchJob w2v-pretrain is failed because 1 Worker replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 2
    startTime: '2026-10-16T05:45:45Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      gke-gcsfuse/volumes: 'true'
    creationTimestamp: '2026-10-16T05:45:46Z'
    labels:
      training.kubeflow.org/job-name: w2v-pretrain
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: w2v-pretrain-master-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: w2v-pretrain
      uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
    resourceVersion: '48222714'
    uid: 655f50ad-6158-4de9-9104-4e7bc80a0a00
  spec:
    containers:
    - command:
      - torchrun
      - pretrain.py
      - --data
      - /mnt/data/shards
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: w2v-pretrain-master-0
      - name: PET_MASTER_ADDR
        value: w2v-pretrain-master-0
      - name: WORLD_SIZE
        value: '6'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/speech/w2v:3.2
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
    - image: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter:v0.1.4
      imagePullPolicy: IfNotPresent
      name: gke-gcsfuse-sidecar
      resources:
        limits:
          cpu: 250m
          memory: 256Mi
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-12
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
        claimName: bucket-audio
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:36:11Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T05:45:47Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:36:10Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:36:10Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T05:45:47Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a8aceac3b7236ea502b3efd4cca0ac935fa4d13c9fbce2552092c84cee87f9a3
      image: registry.example.com/speech/w2v:3.2
      imageID: registry.example.com/speech/w2v@sha256:6549ced92290e2e94b57e5a8d02c7a30bdb848d20f782b0d3e69f957160ff7fc
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a8aceac3b7236ea502b3efd4cca0ac935fa4d13c9fbce2552092c84cee87f9a3
          exitCode: 1
          finishedAt: '2026-10-16T06:36:10Z'
          reason: Error
          startedAt: '2026-10-16T05:45:54Z'
    - containerID: containerd://3821e45e1822c98fb2e239b240a0c787d2d0a4cb7eca8c6a42b55135d638af30
      image: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter:v0.1.4
      imageID: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter@sha256:7644bd05a6bd599587d7a65801c1e28ddd859333d75d47ae0b8198424cef4f27
      lastState: {}
      name: gke-gcsfuse-sidecar
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a8aceac3b7236ea502b3efd4cca0ac935fa4d13c9fbce2552092c84cee87f9a3
          exitCode: 0
          finishedAt: '2026-10-16T06:36:10Z'
          reason: Completed
          startedAt: '2026-10-16T05:45:54Z'
    hostIP: 10.20.0.22
    phase: Failed
    podIP: 10.42.12.8
    qosClass: Guaranteed
    startTime: '2026-10-16T05:45:47Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      gke-gcsfuse/volumes: 'true'
    creationTimestamp: '2026-10-16T05:45:46Z'
    labels:
      training.kubeflow.org/job-name: w2v-pretrain
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: w2v-pretrain-worker-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: w2v-pretrain
      uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
    resourceVersion: '48223949'
    uid: 509feb29-4a3b-4d64-93fc-4b817d9f8ea1
  spec:
    containers:
    - command:
      - torchrun
      - pretrain.py
      - --data
      - /mnt/data/shards
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: w2v-pretrain-master-0
      - name: PET_MASTER_ADDR
        value: w2v-pretrain-master-0
      - name: WORLD_SIZE
        value: '6'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/speech/w2v:3.2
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
    - image: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter:v0.1.4
      imagePullPolicy: IfNotPresent
      name: gke-gcsfuse-sidecar
      resources:
        limits:
          cpu: 250m
          memory: 256Mi
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup w2v-pretrain-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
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
    nodeName: gpu-node-13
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
        claimName: bucket-audio
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:36:11Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T05:45:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:36:10Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:36:10Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T05:45:47Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e3abd9603f8e4101cf1f1bca50ed6f5e02b90c9f2da4be040fb5df438c988528
      image: registry.example.com/speech/w2v:3.2
      imageID: registry.example.com/speech/w2v@sha256:6549ced92290e2e94b57e5a8d02c7a30bdb848d20f782b0d3e69f957160ff7fc
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e3abd9603f8e4101cf1f1bca50ed6f5e02b90c9f2da4be040fb5df438c988528
          exitCode: 1
          finishedAt: '2026-10-16T06:36:10Z'
          reason: Error
          startedAt: '2026-10-16T05:45:59Z'
    - containerID: containerd://f83b86f27b0496cacc6959838cb593d2ece86ab14c720d7ad677d95e88080aca
      image: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter:v0.1.4
      imageID: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter@sha256:7644bd05a6bd599587d7a65801c1e28ddd859333d75d47ae0b8198424cef4f27
      lastState: {}
      name: gke-gcsfuse-sidecar
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e3abd9603f8e4101cf1f1bca50ed6f5e02b90c9f2da4be040fb5df438c988528
          exitCode: 0
          finishedAt: '2026-10-16T06:36:10Z'
          reason: Completed
          startedAt: '2026-10-16T05:45:59Z'
    hostIP: 10.20.0.23
    initContainerStatuses:
    - containerID: containerd://99ea2f446733c39c2d6445e29a56520adce19531ab2cc9e56a0760e2a493baa4
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://99ea2f446733c39c2d6445e29a56520adce19531ab2cc9e56a0760e2a493baa4
          exitCode: 0
          finishedAt: '2026-10-16T05:45:58Z'
          reason: Completed
          startedAt: '2026-10-16T05:45:56Z'
    phase: Failed
    podIP: 10.42.13.196
    qosClass: Burstable
    startTime: '2026-10-16T05:45:47Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      gke-gcsfuse/volumes: 'true'
    creationTimestamp: '2026-10-16T05:45:46Z'
    labels:
      training.kubeflow.org/job-name: w2v-pretrain
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: w2v-pretrain-worker-1
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: w2v-pretrain
      uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
    resourceVersion: '48225159'
    uid: c2349c99-b576-4e4b-8e88-44064e632afa
  spec:
    containers:
    - command:
      - torchrun
      - pretrain.py
      - --data
      - /mnt/data/shards
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: w2v-pretrain-master-0
      - name: PET_MASTER_ADDR
        value: w2v-pretrain-master-0
      - name: WORLD_SIZE
        value: '6'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/speech/w2v:3.2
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
    - image: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter:v0.1.4
      imagePullPolicy: IfNotPresent
      name: gke-gcsfuse-sidecar
      resources:
        limits:
          cpu: 250m
          memory: 256Mi
        requests:
          cpu: 250m
          memory: 256Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup w2v-pretrain-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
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
    nodeName: gpu-node-15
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
        claimName: bucket-audio
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:26:09Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T05:45:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:26:08Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:26:08Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T05:45:47Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7a1ea8a90ca1b3331a680760249c41b4dd9390ff81553708dd6a821da0ad51f3
      image: registry.example.com/speech/w2v:3.2
      imageID: registry.example.com/speech/w2v@sha256:6549ced92290e2e94b57e5a8d02c7a30bdb848d20f782b0d3e69f957160ff7fc
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7a1ea8a90ca1b3331a680760249c41b4dd9390ff81553708dd6a821da0ad51f3
          exitCode: 1
          finishedAt: '2026-10-16T06:26:08Z'
          reason: Error
          startedAt: '2026-10-16T05:46:00Z'
    - containerID: containerd://671ae57f3aed367013da7fbca8f003a99c8babad80ebdfe5b7fa373862ce6dcc
      image: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter:v0.1.4
      imageID: registry.example.com/gcs-fuse-csi-driver-sidecar-mounter@sha256:7644bd05a6bd599587d7a65801c1e28ddd859333d75d47ae0b8198424cef4f27
      lastState: {}
      name: gke-gcsfuse-sidecar
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7a1ea8a90ca1b3331a680760249c41b4dd9390ff81553708dd6a821da0ad51f3
          exitCode: 137
          finishedAt: '2026-10-16T06:26:00Z'
          reason: OOMKilled
          startedAt: '2026-10-16T05:46:00Z'
    hostIP: 10.20.0.25
    initContainerStatuses:
    - containerID: containerd://17ae0235a6fe6c5538d74c14f1050727aaa8585c6127b5ab3af0d6ee6840d7cc
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://17ae0235a6fe6c5538d74c14f1050727aaa8585c6127b5ab3af0d6ee6840d7cc
          exitCode: 0
          finishedAt: '2026-10-16T05:45:59Z'
          reason: Completed
          startedAt: '2026-10-16T05:45:57Z'
    phase: Failed
    podIP: 10.42.15.149
    qosClass: Burstable
    startTime: '2026-10-16T05:45:47Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:46Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: w2v-pretrain
    namespace: speech
    uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
  kind: Event
  lastTimestamp: '2026-10-16T05:45:46Z'
  message: 'Created pod: w2v-pretrain-master-0'
  metadata:
    creationTimestamp: '2026-10-16T05:45:46Z'
    name: w2v-pretrain.18deec53c64ded17
    namespace: speech
    resourceVersion: '48220970'
    uid: 339f163a-c8c1-477c-b16b-bad727b14b09
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:46Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: w2v-pretrain
    namespace: speech
    uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
  kind: Event
  lastTimestamp: '2026-10-16T05:45:46Z'
  message: 'Created pod: w2v-pretrain-worker-0'
  metadata:
    creationTimestamp: '2026-10-16T05:45:46Z'
    name: w2v-pretrain.18deec53d2bb91c3
    namespace: speech
    resourceVersion: '48221095'
    uid: 0c90af5f-fe51-4963-b381-a892c5e88751
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:46Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: w2v-pretrain
    namespace: speech
    uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
  kind: Event
  lastTimestamp: '2026-10-16T05:45:46Z'
  message: 'Created pod: w2v-pretrain-worker-1'
  metadata:
    creationTimestamp: '2026-10-16T05:45:46Z'
    name: w2v-pretrain.18deec53c7fba54d
    namespace: speech
    resourceVersion: '48221333'
    uid: dd85df60-ef46-472c-8d96-3d675f70e76d
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-master-0
    namespace: speech
    uid: 655f50ad-6158-4de9-9104-4e7bc80a0a00
  kind: Event
  lastTimestamp: '2026-10-16T05:45:47Z'
  message: Successfully assigned speech/w2v-pretrain-master-0 to gpu-node-12
  metadata:
    creationTimestamp: '2026-10-16T05:45:47Z'
    name: w2v-pretrain-master-0.18deec53f1c72289
    namespace: speech
    resourceVersion: '48221801'
    uid: a059ec50-cbef-43be-825d-2ed753123904
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-0
    namespace: speech
    uid: 509feb29-4a3b-4d64-93fc-4b817d9f8ea1
  kind: Event
  lastTimestamp: '2026-10-16T05:45:47Z'
  message: Successfully assigned speech/w2v-pretrain-worker-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-10-16T05:45:47Z'
    name: w2v-pretrain-worker-0.18deec540e25d11a
    namespace: speech
    resourceVersion: '48223048'
    uid: 3d60f949-828e-4398-9d3d-1568148d7db6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-1
    namespace: speech
    uid: c2349c99-b576-4e4b-8e88-44064e632afa
  kind: Event
  lastTimestamp: '2026-10-16T05:45:47Z'
  message: Successfully assigned speech/w2v-pretrain-worker-1 to gpu-node-15
  metadata:
    creationTimestamp: '2026-10-16T05:45:47Z'
    name: w2v-pretrain-worker-1.18deec53f11ac795
    namespace: speech
    resourceVersion: '48224155'
    uid: 701c155c-d296-471d-81f8-e29595f7977c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-master-0
    namespace: speech
    uid: 655f50ad-6158-4de9-9104-4e7bc80a0a00
  kind: Event
  lastTimestamp: '2026-10-16T05:45:54Z'
  message: Container image "registry.example.com/speech/w2v:3.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-16T05:45:54Z'
    name: w2v-pretrain-master-0.18deec55a4357172
    namespace: speech
    resourceVersion: '48222159'
    uid: f2859e20-ca49-42cc-8f25-fb91f673a3d0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-master-0
    namespace: speech
    uid: 655f50ad-6158-4de9-9104-4e7bc80a0a00
  kind: Event
  lastTimestamp: '2026-10-16T05:45:54Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-16T05:45:54Z'
    name: w2v-pretrain-master-0.18deec559f1841da
    namespace: speech
    resourceVersion: '48222348'
    uid: 4f977c2c-a36e-4ece-96ec-a141e95d1412
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-master-0
    namespace: speech
    uid: 655f50ad-6158-4de9-9104-4e7bc80a0a00
  kind: Event
  lastTimestamp: '2026-10-16T05:45:54Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-16T05:45:54Z'
    name: w2v-pretrain-master-0.18deec55a21decb1
    namespace: speech
    resourceVersion: '48222535'
    uid: b82b04c8-2976-4b81-afd4-59385287c034
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-0
    namespace: speech
    uid: 509feb29-4a3b-4d64-93fc-4b817d9f8ea1
  kind: Event
  lastTimestamp: '2026-10-16T05:45:59Z'
  message: Container image "registry.example.com/speech/w2v:3.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-16T05:45:59Z'
    name: w2v-pretrain-worker-0.18deec56bd0275d6
    namespace: speech
    resourceVersion: '48223252'
    uid: df7f860a-ed2f-4b7d-88dd-9fa1591e0bd2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-0
    namespace: speech
    uid: 509feb29-4a3b-4d64-93fc-4b817d9f8ea1
  kind: Event
  lastTimestamp: '2026-10-16T05:45:59Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-16T05:45:59Z'
    name: w2v-pretrain-worker-0.18deec56d71d27f7
    namespace: speech
    resourceVersion: '48223478'
    uid: f64055d6-8578-4d3c-91b9-669ea29f13a5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:45:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-0
    namespace: speech
    uid: 509feb29-4a3b-4d64-93fc-4b817d9f8ea1
  kind: Event
  lastTimestamp: '2026-10-16T05:45:59Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-16T05:45:59Z'
    name: w2v-pretrain-worker-0.18deec56c57e01f5
    namespace: speech
    resourceVersion: '48223585'
    uid: 1c55fad2-529c-4580-9b2e-d695ba4c9df7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:46:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-1
    namespace: speech
    uid: c2349c99-b576-4e4b-8e88-44064e632afa
  kind: Event
  lastTimestamp: '2026-10-16T05:46:00Z'
  message: Container image "registry.example.com/speech/w2v:3.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-16T05:46:00Z'
    name: w2v-pretrain-worker-1.18deec5713ea00a7
    namespace: speech
    resourceVersion: '48224457'
    uid: bc4cad49-bb9b-4039-a443-1fe12fbcfd9c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:46:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-1
    namespace: speech
    uid: c2349c99-b576-4e4b-8e88-44064e632afa
  kind: Event
  lastTimestamp: '2026-10-16T05:46:00Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-16T05:46:00Z'
    name: w2v-pretrain-worker-1.18deec570c49e0c1
    namespace: speech
    resourceVersion: '48224851'
    uid: 5dcbe5fe-3034-4f91-99c1-47c278dd1bb7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T05:46:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: w2v-pretrain-worker-1
    namespace: speech
    uid: c2349c99-b576-4e4b-8e88-44064e632afa
  kind: Event
  lastTimestamp: '2026-10-16T05:46:00Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-16T05:46:00Z'
    name: w2v-pretrain-worker-1.18deec56fe76e309
    namespace: speech
    resourceVersion: '48225008'
    uid: 1202aa5d-43d5-4ef6-93b6-65f9d9ee3589
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:26:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: w2v-pretrain
    namespace: speech
    uid: 920afd28-10e1-40ad-9cee-ea73acfd18e6
  kind: Event
  lastTimestamp: '2026-10-16T06:26:10Z'
  message: PyTorchJob w2v-pretrain is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-10-16T06:26:10Z'
    name: w2v-pretrain.18deee884875e67c
    namespace: speech
    resourceVersion: '48221402'
    uid: 17f0e186-98c3-4c93-8288-644050e67935
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

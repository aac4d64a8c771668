apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-09-17T14:07:11Z'
    generation: 1
    name: vqvae-384
    namespace: vision
    resourceVersion: '29751038'
    uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
  spec:
    nprocPerNode: '8'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - run_training_vqvae.py
              - --config
              - cfgs/rgb384.yaml
              image: registry.example.com/vision/tokenizer:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 512Gi
                  nvidia.com/gpu: '8'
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
                claimName: datasets
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - run_training_vqvae.py
              - --config
              - cfgs/rgb384.yaml
              image: registry.example.com/vision/tokenizer:2.4
              name: pytorch
              resources:
                limits:
                  cpu: '64'
                  memory: 512Gi
                  nvidia.com/gpu: '8'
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
                claimName: datasets
  status:
    completionTime: '2026-09-17T14:49:13Z'
    conditions:
    - lastTransitionTime: '2026-09-17T14:07:11Z'
      lastUpdateTime: '2026-09-17T14:07:11Z'
      message: PyTorchJob vqvae-384 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-17T14:49:13Z'
      lastUpdateTime: '2026-09-17T14:49:13Z'
      message: PyTorchJob vqvae-384 is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-09-17T14:49:13Z'
      lastUpdateTime: '2026-09-17T14:49:13Z'
      message: PyTorchJob vqvae-384 is failed because 1 Worker replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 2
    startTime: '2026-09-17T14:07:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-17T14:07:12Z'
    labels:
      training.kubeflow.org/job-name: vqvae-384
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: vqvae-384-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: vqvae-384
      uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
    resourceVersion: '29752685'
    uid: 75ce13a5-2b45-4582-8f41-a32d6409bb7b
  spec:
    containers:
    - command:
      - torchrun
      - run_training_vqvae.py
      - --config
      - cfgs/rgb384.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: vqvae-384-master-0
      - name: PET_MASTER_ADDR
        value: vqvae-384-master-0
      - name: WORLD_SIZE
        value: '24'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/vision/tokenizer:2.4
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-20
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:59:13Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:07:13Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:59:12Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:59:12Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:07:13Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://47a59f7898cf9bdedcbd9486e8dc06d4be0a3ce4b6430c1eaf3fc4f3bc4c9076
      image: registry.example.com/vision/tokenizer:2.4
      imageID: registry.example.com/vision/tokenizer@sha256:3a71882616933848bb2b62d75c45b37b53e50ae37efcca0d4e9494ce69ae9510
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://47a59f7898cf9bdedcbd9486e8dc06d4be0a3ce4b6430c1eaf3fc4f3bc4c9076
          exitCode: 1
          finishedAt: '2026-09-17T14:59:12Z'
          reason: Error
          startedAt: '2026-09-17T14:07:20Z'
    hostIP: 10.20.0.30
    phase: Failed
    podIP: 10.42.20.155
    qosClass: Guaranteed
    startTime: '2026-09-17T14:07:13Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-17T14:07:12Z'
    labels:
      training.kubeflow.org/job-name: vqvae-384
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: vqvae-384-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: vqvae-384
      uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
    resourceVersion: '29753352'
    uid: 6e4097e4-0abd-47a4-bbfe-3f1885f9b1ba
  spec:
    containers:
    - command:
      - torchrun
      - run_training_vqvae.py
      - --config
      - cfgs/rgb384.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: vqvae-384-master-0
      - name: PET_MASTER_ADDR
        value: vqvae-384-master-0
      - name: WORLD_SIZE
        value: '24'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/vision/tokenizer:2.4
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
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
      - err=1;for i in $(seq 100); do if nslookup vqvae-384-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:49:12Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:07:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:49:11Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:49:11Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:07:13Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://213f9e4f20bfc329469585a30ee264719d8bc52bdb9afd8db7aa8a4fd12b7411
      image: registry.example.com/vision/tokenizer:2.4
      imageID: registry.example.com/vision/tokenizer@sha256:3a71882616933848bb2b62d75c45b37b53e50ae37efcca0d4e9494ce69ae9510
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://213f9e4f20bfc329469585a30ee264719d8bc52bdb9afd8db7aa8a4fd12b7411
          exitCode: 1
          finishedAt: '2026-09-17T14:49:11Z'
          reason: Error
          startedAt: '2026-09-17T14:07:25Z'
    hostIP: 10.20.0.34
    initContainerStatuses:
    - containerID: containerd://d94ffeab0640ca247d55697f8cdc8bd1355efd174f46816b20af10b2533c1703
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d94ffeab0640ca247d55697f8cdc8bd1355efd174f46816b20af10b2533c1703
          exitCode: 0
          finishedAt: '2026-09-17T14:07:24Z'
          reason: Completed
          startedAt: '2026-09-17T14:07:22Z'
    phase: Failed
    podIP: 10.42.24.152
    qosClass: Burstable
    startTime: '2026-09-17T14:07:13Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-17T14:07:12Z'
    labels:
      training.kubeflow.org/job-name: vqvae-384
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: vqvae-384-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: vqvae-384
      uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
    resourceVersion: '29754508'
    uid: dc6f571f-2147-4b04-acfa-2f6cd2b222e1
  spec:
    containers:
    - command:
      - torchrun
      - run_training_vqvae.py
      - --config
      - cfgs/rgb384.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: vqvae-384-master-0
      - name: PET_MASTER_ADDR
        value: vqvae-384-master-0
      - name: WORLD_SIZE
        value: '24'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/vision/tokenizer:2.4
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 512Gi
          nvidia.com/gpu: '8'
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
      - err=1;for i in $(seq 100); do if nslookup vqvae-384-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-26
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:59:15Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:07:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:59:14Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:59:14Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T14:07:13Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://846d9cc796c78764f627abcc3ab4b14e1df69e49513f283010f67115aab88825
      image: registry.example.com/vision/tokenizer:2.4
      imageID: registry.example.com/vision/tokenizer@sha256:3a71882616933848bb2b62d75c45b37b53e50ae37efcca0d4e9494ce69ae9510
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://846d9cc796c78764f627abcc3ab4b14e1df69e49513f283010f67115aab88825
          exitCode: 1
          finishedAt: '2026-09-17T14:59:14Z'
          reason: Error
          startedAt: '2026-09-17T14:07:26Z'
    hostIP: 10.20.0.36
    initContainerStatuses:
    - containerID: containerd://0da4dbfdb12230a8d8d22e04101c0bda0198aaabf7861b03329476a195531390
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0da4dbfdb12230a8d8d22e04101c0bda0198aaabf7861b03329476a195531390
          exitCode: 0
          finishedAt: '2026-09-17T14:07:25Z'
          reason: Completed
          startedAt: '2026-09-17T14:07:23Z'
    phase: Failed
    podIP: 10.42.26.30
    qosClass: Burstable
    startTime: '2026-09-17T14:07:13Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:12Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: vqvae-384
    namespace: vision
    uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
  kind: Event
  lastTimestamp: '2026-09-17T14:07:12Z'
  message: 'Created pod: vqvae-384-master-0'
  metadata:
    creationTimestamp: '2026-09-17T14:07:12Z'
    name: vqvae-384.18d620dc3546e55c
    namespace: vision
    resourceVersion: '29751432'
    uid: 5a43e879-82a8-4cb2-a27b-ed46b09dc3b9
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:12Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: vqvae-384
    namespace: vision
    uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
  kind: Event
  lastTimestamp: '2026-09-17T14:07:12Z'
  message: 'Created pod: vqvae-384-worker-0'
  metadata:
    creationTimestamp: '2026-09-17T14:07:12Z'
    name: vqvae-384.18d620dc3e38c62a
    namespace: vision
    resourceVersion: '29751474'
    uid: fceca572-e54b-4772-95c1-a0e2c404d8b5
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:12Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: vqvae-384
    namespace: vision
    uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
  kind: Event
  lastTimestamp: '2026-09-17T14:07:12Z'
  message: 'Created pod: vqvae-384-worker-1'
  metadata:
    creationTimestamp: '2026-09-17T14:07:12Z'
    name: vqvae-384.18d620dc48811d72
    namespace: vision
    resourceVersion: '29751753'
    uid: 758d4332-bcf6-4434-85ad-1c2b52e2d7dd
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-master-0
    namespace: vision
    uid: 75ce13a5-2b45-4582-8f41-a32d6409bb7b
  kind: Event
  lastTimestamp: '2026-09-17T14:07:13Z'
  message: Successfully assigned vision/vqvae-384-master-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-09-17T14:07:13Z'
    name: vqvae-384-master-0.18d620dc797d1f63
    namespace: vision
    resourceVersion: '29752331'
    uid: 49560d14-d3b8-4dd5-9503-9f4339fd96c1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-0
    namespace: vision
    uid: 6e4097e4-0abd-47a4-bbfe-3f1885f9b1ba
  kind: Event
  lastTimestamp: '2026-09-17T14:07:13Z'
  message: Successfully assigned vision/vqvae-384-worker-0 to gpu-node-24
  metadata:
    creationTimestamp: '2026-09-17T14:07:13Z'
    name: vqvae-384-worker-0.18d620dc83688197
    namespace: vision
    resourceVersion: '29752845'
    uid: bc73d3d0-7e58-46e2-8014-d6adcc587ee5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-1
    namespace: vision
    uid: dc6f571f-2147-4b04-acfa-2f6cd2b222e1
  kind: Event
  lastTimestamp: '2026-09-17T14:07:13Z'
  message: Successfully assigned vision/vqvae-384-worker-1 to gpu-node-26
  metadata:
    creationTimestamp: '2026-09-17T14:07:13Z'
    name: vqvae-384-worker-1.18d620dc8af84bce
    namespace: vision
    resourceVersion: '29753599'
    uid: f94f6ad0-6d7c-4151-afb3-ac02b7041f7a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-master-0
    namespace: vision
    uid: 75ce13a5-2b45-4582-8f41-a32d6409bb7b
  kind: Event
  lastTimestamp: '2026-09-17T14:07:20Z'
  message: Container image "registry.example.com/vision/tokenizer:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-09-17T14:07:20Z'
    name: vqvae-384-master-0.18d620de19da26a4
    namespace: vision
    resourceVersion: '29752558'
    uid: 673ece9d-b616-4f74-af1b-780a0b1d668e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-master-0
    namespace: vision
    uid: 75ce13a5-2b45-4582-8f41-a32d6409bb7b
  kind: Event
  lastTimestamp: '2026-09-17T14:07:20Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-17T14:07:20Z'
    name: vqvae-384-master-0.18d620de16330234
    namespace: vision
    resourceVersion: '29752659'
    uid: 84b93b83-5f74-4cda-b504-d039becca965
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-master-0
    namespace: vision
    uid: 75ce13a5-2b45-4582-8f41-a32d6409bb7b
  kind: Event
  lastTimestamp: '2026-09-17T14:07:20Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-17T14:07:20Z'
    name: vqvae-384-master-0.18d620de1908bdaa
    namespace: vision
    resourceVersion: '29752666'
    uid: 062f01eb-c183-489d-bde8-2b0783729ab8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-0
    namespace: vision
    uid: 6e4097e4-0abd-47a4-bbfe-3f1885f9b1ba
  kind: Event
  lastTimestamp: '2026-09-17T14:07:25Z'
  message: Container image "registry.example.com/vision/tokenizer:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-09-17T14:07:25Z'
    name: vqvae-384-worker-0.18d620df3d00394f
    namespace: vision
    resourceVersion: '29752922'
    uid: 84cee292-8f6b-4024-9752-3021a4436eb6
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-0
    namespace: vision
    uid: 6e4097e4-0abd-47a4-bbfe-3f1885f9b1ba
  kind: Event
  lastTimestamp: '2026-09-17T14:07:25Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-17T14:07:25Z'
    name: vqvae-384-worker-0.18d620df54a3fbfe
    namespace: vision
    resourceVersion: '29753021'
    uid: 79f0e7c8-0e0f-47b0-8ac6-3a8694c180c6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-0
    namespace: vision
    uid: 6e4097e4-0abd-47a4-bbfe-3f1885f9b1ba
  kind: Event
  lastTimestamp: '2026-09-17T14:07:25Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-17T14:07:25Z'
    name: vqvae-384-worker-0.18d620df38f6f6b7
    namespace: vision
    resourceVersion: '29753184'
    uid: 27692e3d-b236-488d-b566-a5e6f2474c04
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-1
    namespace: vision
    uid: dc6f571f-2147-4b04-acfa-2f6cd2b222e1
  kind: Event
  lastTimestamp: '2026-09-17T14:07:26Z'
  message: Container image "registry.example.com/vision/tokenizer:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-09-17T14:07:26Z'
    name: vqvae-384-worker-1.18d620df808a3dfc
    namespace: vision
    resourceVersion: '29753673'
    uid: bddb7702-b9d6-46f5-b2b5-27604e98e466
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-1
    namespace: vision
    uid: dc6f571f-2147-4b04-acfa-2f6cd2b222e1
  kind: Event
  lastTimestamp: '2026-09-17T14:07:26Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-09-17T14:07:26Z'
    name: vqvae-384-worker-1.18d620df864208da
    namespace: vision
    resourceVersion: '29753817'
    uid: 06312756-91a4-4662-b66d-033463f176ef
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:07:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vqvae-384-worker-1
    namespace: vision
    uid: dc6f571f-2147-4b04-acfa-2f6cd2b222e1
  kind: Event
  lastTimestamp: '2026-09-17T14:07:26Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-09-17T14:07:26Z'
    name: vqvae-384-worker-1.18d620df8c27df81
    namespace: vision
    resourceVersion: '29754209'
    uid: 12dbe0c7-6a87-4c0c-8fcd-5f0b4334b289
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T14:49:13Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: vqvae-384
    namespace: vision
    uid: 385f3d4e-5f6a-400e-83da-63d0739ec213
  kind: Event
  lastTimestamp: '2026-09-17T14:49:13Z'
  message: PyTorchJob vqvae-384 is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-09-17T14:49:13Z'
    name: vqvae-384.18d623275745a92d
    namespace: vision
    resourceVersion: '29752043'
    uid: 9876853e-33e6-4d49-885f-fd10f9dd990c
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

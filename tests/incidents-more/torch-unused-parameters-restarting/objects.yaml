apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-08-18T07:33:15Z'
    generation: 1
    name: yolo-seg
    namespace: vision
    resourceVersion: '31172497'
    uid: aa96bdf3-b8c8-4620-9381-7dd6e6371b0d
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
              - segment/train.py
              image: registry.example.com/cv/yolov9:1.0
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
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
                claimName: datasets
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - torchrun
              - segment/train.py
              image: registry.example.com/cv/yolov9:1.0
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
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
                claimName: datasets
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T07:33:15Z'
      lastUpdateTime: '2026-08-18T07:33:15Z'
      message: PyTorchJob yolo-seg is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-18T07:33:25Z'
      lastUpdateTime: '2026-08-18T07:33:25Z'
      message: PyTorchJob yolo-seg is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-08-18T07:33:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-18T07:33:16Z'
    labels:
      training.kubeflow.org/job-name: yolo-seg
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: yolo-seg-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: yolo-seg
      uid: aa96bdf3-b8c8-4620-9381-7dd6e6371b0d
    resourceVersion: '31173934'
    uid: f85a9454-ff3b-4598-b05a-8cb7d0efdfd0
  spec:
    containers:
    - command:
      - torchrun
      - segment/train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: yolo-seg-master-0
      - name: PET_MASTER_ADDR
        value: yolo-seg-master-0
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
      image: registry.example.com/cv/yolov9:1.0
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:33:19Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:33:17Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:41:00Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:41:00Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:33:17Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://12cdb7d5ff41620bf5b1b9806f18d672a5a806592de0c11a67e946238e745152
      image: registry.example.com/cv/yolov9:1.0
      imageID: registry.example.com/cv/yolov9@sha256:416f61b83b08df2f115a922f2324e3bc283a5d02fbca747caf386dd122d914b9
      lastState:
        terminated:
          containerID: containerd://12cdb7d5ff41620bf5b1b9806f18d672a5a806592de0c11a67e946238e745152
          exitCode: 1
          finishedAt: '2026-08-18T07:41:00Z'
          reason: Error
          startedAt: '2026-08-18T07:40:25Z'
      name: pytorch
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=pytorch pod=yolo-seg-master-0_vision(f85a9454-ff3b-4598-b05a-8cb7d0efdfd0)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.183
    qosClass: Guaranteed
    startTime: '2026-08-18T07:33:17Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-18T07:33:16Z'
    labels:
      training.kubeflow.org/job-name: yolo-seg
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: yolo-seg-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: yolo-seg
      uid: aa96bdf3-b8c8-4620-9381-7dd6e6371b0d
    resourceVersion: '31175132'
    uid: c5aa325f-63bd-475e-b049-d5ed97cfb40f
  spec:
    containers:
    - command:
      - torchrun
      - segment/train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: yolo-seg-master-0
      - name: PET_MASTER_ADDR
        value: yolo-seg-master-0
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
      image: registry.example.com/cv/yolov9:1.0
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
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
      - err=1;for i in $(seq 100); do if nslookup yolo-seg-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:33:19Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:33:28Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:41:00Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:41:00Z'
      message: 'containers with unready status: [pytorch]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T07:33:17Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0ca9367f01a6dcf8e0aee8e0dabff297bd47af2967908cbb8c3e1764c12f5ef9
      image: registry.example.com/cv/yolov9:1.0
      imageID: registry.example.com/cv/yolov9@sha256:416f61b83b08df2f115a922f2324e3bc283a5d02fbca747caf386dd122d914b9
      lastState:
        terminated:
          containerID: containerd://0ca9367f01a6dcf8e0aee8e0dabff297bd47af2967908cbb8c3e1764c12f5ef9
          exitCode: 1
          finishedAt: '2026-08-18T07:41:00Z'
          reason: Error
          startedAt: '2026-08-18T07:40:26Z'
      name: pytorch
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=pytorch pod=yolo-seg-worker-0_vision(c5aa325f-63bd-475e-b049-d5ed97cfb40f)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.36
    initContainerStatuses:
    - containerID: containerd://eccf24cdf826dcd7883bb8c1e7824fb124324c1a20ce9049f245ddc557f49662
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://eccf24cdf826dcd7883bb8c1e7824fb124324c1a20ce9049f245ddc557f49662
          exitCode: 0
          finishedAt: '2026-08-18T07:33:28Z'
          reason: Completed
          startedAt: '2026-08-18T07:33:26Z'
    phase: Running
    podIP: 10.42.26.39
    qosClass: Burstable
    startTime: '2026-08-18T07:33:17Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T07:33:16Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: yolo-seg
    namespace: vision
    uid: aa96bdf3-b8c8-4620-9381-7dd6e6371b0d
  kind: Event
  lastTimestamp: '2026-08-18T07:33:16Z'
  message: 'Created pod: yolo-seg-master-0'
  metadata:
    creationTimestamp: '2026-08-18T07:33:16Z'
    name: yolo-seg.18ccd5f40e6cedd6
    namespace: vision
    resourceVersion: '31172650'
    uid: b7359fe3-4860-4754-8cfd-84760895fb6b
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T07:33:16Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: yolo-seg
    namespace: vision
    uid: aa96bdf3-b8c8-4620-9381-7dd6e6371b0d
  kind: Event
  lastTimestamp: '2026-08-18T07:33:16Z'
  message: 'Created pod: yolo-seg-worker-0'
  metadata:
    creationTimestamp: '2026-08-18T07:33:16Z'
    name: yolo-seg.18ccd5f405208203
    namespace: vision
    resourceVersion: '31172859'
    uid: ccd13268-de32-4f3f-8b4c-58499d2bb93b
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T07:33:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-master-0
    namespace: vision
    uid: f85a9454-ff3b-4598-b05a-8cb7d0efdfd0
  kind: Event
  lastTimestamp: '2026-08-18T07:33:17Z'
  message: Successfully assigned vision/yolo-seg-master-0 to gpu-node-24
  metadata:
    creationTimestamp: '2026-08-18T07:33:17Z'
    name: yolo-seg-master-0.18ccd5f453a802a1
    namespace: vision
    resourceVersion: '31173365'
    uid: 74253912-a695-459b-aa67-800e9fce6616
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T07:33:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-worker-0
    namespace: vision
    uid: c5aa325f-63bd-475e-b049-d5ed97cfb40f
  kind: Event
  lastTimestamp: '2026-08-18T07:33:17Z'
  message: Successfully assigned vision/yolo-seg-worker-0 to gpu-node-26
  metadata:
    creationTimestamp: '2026-08-18T07:33:17Z'
    name: yolo-seg-worker-0.18ccd5f44579e4c5
    namespace: vision
    resourceVersion: '31174202'
    uid: 010e9200-6e69-4483-a866-8a00a4b92789
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-18T07:33:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-master-0
    namespace: vision
    uid: f85a9454-ff3b-4598-b05a-8cb7d0efdfd0
  kind: Event
  lastTimestamp: '2026-08-18T07:40:25Z'
  message: Container image "registry.example.com/cv/yolov9:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T07:33:24Z'
    name: yolo-seg-master-0.18ccd5f5d97a5f0a
    namespace: vision
    resourceVersion: '31173508'
    uid: a861c5aa-3a34-40ec-89d1-65146cada9f3
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-18T07:33:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-master-0
    namespace: vision
    uid: f85a9454-ff3b-4598-b05a-8cb7d0efdfd0
  kind: Event
  lastTimestamp: '2026-08-18T07:40:25Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-18T07:33:24Z'
    name: yolo-seg-master-0.18ccd5f5e6a0d862
    namespace: vision
    resourceVersion: '31173667'
    uid: 7cc381d9-e9b4-49a0-9a25-dfd17c73e2a6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-18T07:33:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-master-0
    namespace: vision
    uid: f85a9454-ff3b-4598-b05a-8cb7d0efdfd0
  kind: Event
  lastTimestamp: '2026-08-18T07:40:25Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-18T07:33:24Z'
    name: yolo-seg-master-0.18ccd5f5d6bbdff8
    namespace: vision
    resourceVersion: '31173815'
    uid: ff1fb3bd-c497-4ca3-9e1f-0e81b9fe6c56
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-18T07:33:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-worker-0
    namespace: vision
    uid: c5aa325f-63bd-475e-b049-d5ed97cfb40f
  kind: Event
  lastTimestamp: '2026-08-18T07:40:26Z'
  message: Container image "registry.example.com/cv/yolov9:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T07:33:29Z'
    name: yolo-seg-worker-0.18ccd5f702d8cfdd
    namespace: vision
    resourceVersion: '31174409'
    uid: c0aef966-923a-4e7e-aa18-afa271d7276b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-18T07:33:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-worker-0
    namespace: vision
    uid: c5aa325f-63bd-475e-b049-d5ed97cfb40f
  kind: Event
  lastTimestamp: '2026-08-18T07:40:26Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-08-18T07:33:29Z'
    name: yolo-seg-worker-0.18ccd5f7017e5863
    namespace: vision
    resourceVersion: '31174695'
    uid: ab6e710c-34e6-4ab5-b548-83c33a454e76
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-18T07:33:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-worker-0
    namespace: vision
    uid: c5aa325f-63bd-475e-b049-d5ed97cfb40f
  kind: Event
  lastTimestamp: '2026-08-18T07:40:26Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-08-18T07:33:29Z'
    name: yolo-seg-worker-0.18ccd5f70a576bbb
    namespace: vision
    resourceVersion: '31174792'
    uid: c03c9283-3c72-47bc-aa17-bec0805e8dad
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-08-18T07:33:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-master-0
    namespace: vision
    uid: f85a9454-ff3b-4598-b05a-8cb7d0efdfd0
  kind: Event
  lastTimestamp: '2026-08-18T07:41:48Z'
  message: Back-off restarting failed container pytorch in pod yolo-seg-master-0_vision(f85a9454-ff3b-4598-b05a-8cb7d0efdfd0)
  metadata:
    creationTimestamp: '2026-08-18T07:33:49Z'
    name: yolo-seg-master-0.18ccd5fbb8d04757
    namespace: vision
    resourceVersion: '31173255'
    uid: 456549cb-28d7-47d3-8fc2-7d33ff5ab456
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Warning
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-08-18T07:33:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: yolo-seg-worker-0
    namespace: vision
    uid: c5aa325f-63bd-475e-b049-d5ed97cfb40f
  kind: Event
  lastTimestamp: '2026-08-18T07:41:48Z'
  message: Back-off restarting failed container pytorch in pod yolo-seg-worker-0_vision(c5aa325f-63bd-475e-b049-d5ed97cfb40f)
  metadata:
    creationTimestamp: '2026-08-18T07:33:54Z'
    name: yolo-seg-worker-0.18ccd5fcdcac03e0
    namespace: vision
    resourceVersion: '31173316'
    uid: ad88e175-218a-48a9-ac0b-f94f8cb3559f
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Warning
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-22T16:33:52Z'
    generation: 1
    name: llava-video-ft
    namespace: video
    resourceVersion: '77456767'
    uid: d390a88b-d621-4e29-8d03-0cc5a82b8dcf
  spec:
    maxRetry: 3
    minAvailable: 2
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    queue: research
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              llava/train/train_mem.py
            image: registry.example.com/video/llava:1.0
            name: trainer
            resources:
              limits:
                cpu: '48'
                memory: 400Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
            - mountPath: /mnt/data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: videos
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              llava/train/train_mem.py
            image: registry.example.com/video/llava:1.0
            name: trainer
            resources:
              limits:
                cpu: '48'
                memory: 400Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
            - mountPath: /mnt/data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
          - name: data
            persistentVolumeClaim:
              claimName: videos
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T16:33:52Z'
      status: Pending
    - lastTransitionTime: '2026-08-22T16:34:04Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-08-22T16:34:04Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Running: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-08-22T16:33:52Z'
    generation: 1
    name: llava-video-ft-d390a88b-d621-4e29-8d03-0cc5a82b8dcf
    namespace: video
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: llava-video-ft
      uid: d390a88b-d621-4e29-8d03-0cc5a82b8dcf
    resourceVersion: '77457166'
    uid: f4a4ee2c-8668-46bd-bbdd-a0ce2eaaaf1f
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T16:33:53Z'
      message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: ffea37dd-72af-41ff-b85c-5877eb453e3d
      type: Unschedulable
    - lastTransitionTime: '2026-08-22T16:33:55Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: ae5f2318-3203-4af3-bea2-90867d74089f
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llava-video-ft-d390a88b-d621-4e29-8d03-0cc5a82b8dcf
      volcano.sh/job-name: llava-video-ft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: llava-video-ft-master
    creationTimestamp: '2026-08-22T16:33:54Z'
    labels:
      volcano.sh/job-name: llava-video-ft
      volcano.sh/job-namespace: video
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: llava-video-ft-master-0
    namespace: video
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: llava-video-ft
      uid: d390a88b-d621-4e29-8d03-0cc5a82b8dcf
    resourceVersion: '77458521'
    uid: 98450850-c441-46eb-a40e-76aacbc7b3b2
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        llava/train/train_mem.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: llava-video-ft-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: llava-video-ft-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: llava-video-ft-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: llava-video-ft-svc
      - name: MASTER_ADDR
        value: llava-video-ft-master-0.llava-video-ft
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/video/llava:1.0
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: llava-video-ft-svc
    dnsPolicy: ClusterFirst
    hostname: llava-video-ft-master-0
    nodeName: gpu-node-22
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: llava-video-ft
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
        claimName: videos
    - configMap:
        name: llava-video-ft-svc
      name: llava-video-ft-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:33:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:33:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:34:02Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:34:02Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:33:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://53da8d0358c1632af6f93b9a5bcdc8bfbcf4c97046977d2fda024501443ceeb5
      image: registry.example.com/video/llava:1.0
      imageID: registry.example.com/video/llava@sha256:175c7d81332d61fd724aeeb6497371644d9aa1b85659e1c1e4ed9aad0c48615a
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-22T16:34:02Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.102
    qosClass: Guaranteed
    startTime: '2026-08-22T16:33:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llava-video-ft-d390a88b-d621-4e29-8d03-0cc5a82b8dcf
      volcano.sh/job-name: llava-video-ft
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: llava-video-ft-worker
    creationTimestamp: '2026-08-22T16:33:54Z'
    labels:
      volcano.sh/job-name: llava-video-ft
      volcano.sh/job-namespace: video
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: llava-video-ft-worker-0
    namespace: video
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: llava-video-ft
      uid: d390a88b-d621-4e29-8d03-0cc5a82b8dcf
    resourceVersion: '77459936'
    uid: 66c9718e-f1ce-4b2a-a999-353323481eb5
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        llava/train/train_mem.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: llava-video-ft-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: llava-video-ft-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: llava-video-ft-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: llava-video-ft-svc
      - name: MASTER_ADDR
        value: llava-video-ft-master-0.llava-video-ft
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/video/llava:1.0
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: llava-video-ft-svc
    dnsPolicy: ClusterFirst
    hostname: llava-video-ft-worker-0
    nodeName: gpu-node-24
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: llava-video-ft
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
        claimName: videos
    - configMap:
        name: llava-video-ft-svc
      name: llava-video-ft-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:33:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:33:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:34:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:34:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:33:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://372ab37b1a70a87fd471346f79268f44da5529c0e7737a69ffd42477f99f73c1
      image: registry.example.com/video/llava:1.0
      imageID: registry.example.com/video/llava@sha256:175c7d81332d61fd724aeeb6497371644d9aa1b85659e1c1e4ed9aad0c48615a
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-22T16:34:03Z'
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.119
    qosClass: Guaranteed
    startTime: '2026-08-22T16:33:55Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:33:53Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: llava-video-ft
    namespace: video
    uid: d390a88b-d621-4e29-8d03-0cc5a82b8dcf
  kind: Event
  lastTimestamp: '2026-08-22T16:33:53Z'
  message: 'PodGroup video:llava-video-ft unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-08-22T16:33:53Z'
    name: llava-video-ft.18ce2dc6a0af7229
    namespace: video
    resourceVersion: '77457349'
    uid: d94216d3-13bc-4096-8cc7-0b43a587640d
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:33:53Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: llava-video-ft-d390a88b-d621-4e29-8d03-0cc5a82b8dcf
    namespace: video
    uid: f4a4ee2c-8668-46bd-bbdd-a0ce2eaaaf1f
  kind: Event
  lastTimestamp: '2026-08-22T16:33:53Z'
  message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-08-22T16:33:53Z'
    name: llava-video-ft-d390a88b-d621-4e29-8d03-0cc5a82b8dcf.18ce2dc6aceffce9
    namespace: video
    resourceVersion: '77457482'
    uid: 0307547a-2c64-4f49-9e3a-643c1fc4869f
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:33:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-master-0
    namespace: video
    uid: 98450850-c441-46eb-a40e-76aacbc7b3b2
  kind: Event
  lastTimestamp: '2026-08-22T16:33:55Z'
  message: Successfully assigned video/llava-video-ft-master-0 to gpu-node-22
  metadata:
    creationTimestamp: '2026-08-22T16:33:55Z'
    name: llava-video-ft-master-0.18ce2dc725d12a94
    namespace: video
    resourceVersion: '77457769'
    uid: 07665475-7a23-48e1-816f-cacaed266dbd
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:33:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-worker-0
    namespace: video
    uid: 66c9718e-f1ce-4b2a-a999-353323481eb5
  kind: Event
  lastTimestamp: '2026-08-22T16:33:55Z'
  message: Successfully assigned video/llava-video-ft-worker-0 to gpu-node-24
  metadata:
    creationTimestamp: '2026-08-22T16:33:55Z'
    name: llava-video-ft-worker-0.18ce2dc717fdca5f
    namespace: video
    resourceVersion: '77458840'
    uid: 69be7b36-a91c-4064-920b-c97d9dadad19
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:34:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-master-0
    namespace: video
    uid: 98450850-c441-46eb-a40e-76aacbc7b3b2
  kind: Event
  lastTimestamp: '2026-08-22T16:34:02Z'
  message: Container image "registry.example.com/video/llava:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T16:34:02Z'
    name: llava-video-ft-master-0.18ce2dc8c8bee95d
    namespace: video
    resourceVersion: '77457893'
    uid: 50ab7bec-84e1-4508-85f0-177fee02a7ac
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:34:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-master-0
    namespace: video
    uid: 98450850-c441-46eb-a40e-76aacbc7b3b2
  kind: Event
  lastTimestamp: '2026-08-22T16:34:02Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-22T16:34:02Z'
    name: llava-video-ft-master-0.18ce2dc8b71c1d36
    namespace: video
    resourceVersion: '77457964'
    uid: b5f6001b-e80a-4768-bb5a-dc678b617a4b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:34:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-master-0
    namespace: video
    uid: 98450850-c441-46eb-a40e-76aacbc7b3b2
  kind: Event
  lastTimestamp: '2026-08-22T16:34:02Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-22T16:34:02Z'
    name: llava-video-ft-master-0.18ce2dc8ac34e664
    namespace: video
    resourceVersion: '77458284'
    uid: 2f86afac-1b72-424a-9a18-b6466aa57def
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:34:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-worker-0
    namespace: video
    uid: 66c9718e-f1ce-4b2a-a999-353323481eb5
  kind: Event
  lastTimestamp: '2026-08-22T16:34:03Z'
  message: Container image "registry.example.com/video/llava:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T16:34:03Z'
    name: llava-video-ft-worker-0.18ce2dc9050a6d14
    namespace: video
    resourceVersion: '77458986'
    uid: 22e95555-8216-4178-aaca-d550de68d3cc
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:34:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-worker-0
    namespace: video
    uid: 66c9718e-f1ce-4b2a-a999-353323481eb5
  kind: Event
  lastTimestamp: '2026-08-22T16:34:03Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-22T16:34:03Z'
    name: llava-video-ft-worker-0.18ce2dc8f9e088e1
    namespace: video
    resourceVersion: '77459317'
    uid: b4a8446e-dfce-43fe-aa95-da6ff562e060
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:34:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llava-video-ft-worker-0
    namespace: video
    uid: 66c9718e-f1ce-4b2a-a999-353323481eb5
  kind: Event
  lastTimestamp: '2026-08-22T16:34:03Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-22T16:34:03Z'
    name: llava-video-ft-worker-0.18ce2dc9041d96e3
    namespace: video
    resourceVersion: '77459609'
    uid: 76d16b81-e46b-495d-ba9d-e4e8c6c296ee
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-24
  type: Normal
kind: List
metadata:
  resourceVersion: ''

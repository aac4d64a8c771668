apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-19T06:41:47Z'
    generation: 1
    name: vq-ddp
    namespace: vision
    resourceVersion: '73727281'
    uid: 8b0ad39e-0f82-4d07-a76b-a27546932bf4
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
            - python
            - train.py
            - --num_nodes
            - '2'
            - --gpus
            - '4'
            - --distributed_backend
            - ddp
            env:
            - name: NODE_RANK
              value: '0'
            image: registry.example.com/vision/vq:pl1.0
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 180Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - python
            - train.py
            - --num_nodes
            - '2'
            - --gpus
            - '4'
            - --distributed_backend
            - ddp
            env:
            - name: NODE_RANK
              value: '0'
            image: registry.example.com/vision/vq:pl1.0
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 180Gi
                nvidia.com/gpu: '4'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-19T06:41:47Z'
      status: Pending
    - lastTransitionTime: '2026-08-19T06:41:59Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-08-19T06:41:59Z'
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
    creationTimestamp: '2026-08-19T06:41:47Z'
    generation: 1
    name: vq-ddp-8b0ad39e-0f82-4d07-a76b-a27546932bf4
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: vq-ddp
      uid: 8b0ad39e-0f82-4d07-a76b-a27546932bf4
    resourceVersion: '73727456'
    uid: b6f77a30-e4ab-47f3-bbe0-5f57f9e0f4ae
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-19T06:41:48Z'
      message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: f632aecd-324b-4d86-9669-39154be53965
      type: Unschedulable
    - lastTransitionTime: '2026-08-19T06:41:50Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 117ad578-d9a6-47f1-a651-1a664f10a239
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: vq-ddp-8b0ad39e-0f82-4d07-a76b-a27546932bf4
      volcano.sh/job-name: vq-ddp
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: vq-ddp-master
    creationTimestamp: '2026-08-19T06:41:49Z'
    labels:
      volcano.sh/job-name: vq-ddp
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: vq-ddp-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: vq-ddp
      uid: 8b0ad39e-0f82-4d07-a76b-a27546932bf4
    resourceVersion: '73728766'
    uid: 611d8cb0-6fae-4fd5-85a6-d90362ec381b
  spec:
    containers:
    - command:
      - python
      - train.py
      - --num_nodes
      - '2'
      - --gpus
      - '4'
      - --distributed_backend
      - ddp
      env:
      - name: NODE_RANK
        value: '0'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: vq-ddp-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: vq-ddp-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: vq-ddp-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: vq-ddp-svc
      - name: MASTER_ADDR
        value: vq-ddp-master-0.vq-ddp
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/vision/vq:pl1.0
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 180Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 180Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: vq-ddp-svc
    dnsPolicy: ClusterFirst
    hostname: vq-ddp-master-0
    nodeName: gpu-node-20
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: vq-ddp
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
    - configMap:
        name: vq-ddp-svc
      name: vq-ddp-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:57Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:57Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f5b57b06c68c79a27dc2c90a7fab77a1893a54bd45d3eb728b0e904ac4145123
      image: registry.example.com/vision/vq:pl1.0
      imageID: registry.example.com/vision/vq@sha256:dabbac8a43aaceca24fd3daa1cc4c0646e404aca29fc5fd7b548f60cc852991b
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T06:41:57Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.234
    qosClass: Guaranteed
    startTime: '2026-08-19T06:41:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: vq-ddp-8b0ad39e-0f82-4d07-a76b-a27546932bf4
      volcano.sh/job-name: vq-ddp
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: vq-ddp-worker
    creationTimestamp: '2026-08-19T06:41:49Z'
    labels:
      volcano.sh/job-name: vq-ddp
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: vq-ddp-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: vq-ddp
      uid: 8b0ad39e-0f82-4d07-a76b-a27546932bf4
    resourceVersion: '73729640'
    uid: 09756285-6d2b-419e-80f6-324a0dd85c7d
  spec:
    containers:
    - command:
      - python
      - train.py
      - --num_nodes
      - '2'
      - --gpus
      - '4'
      - --distributed_backend
      - ddp
      env:
      - name: NODE_RANK
        value: '0'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: vq-ddp-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: vq-ddp-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: vq-ddp-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: vq-ddp-svc
      - name: MASTER_ADDR
        value: vq-ddp-master-0.vq-ddp
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/vision/vq:pl1.0
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 180Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 180Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: vq-ddp-svc
    dnsPolicy: ClusterFirst
    hostname: vq-ddp-worker-0
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: vq-ddp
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
    - configMap:
        name: vq-ddp-svc
      name: vq-ddp-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:58Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:58Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T06:41:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://853bb2bb6aa3485ae4c72726710ab3627f523061bc98c4078886902dd0fb74f7
      image: registry.example.com/vision/vq:pl1.0
      imageID: registry.example.com/vision/vq@sha256:dabbac8a43aaceca24fd3daa1cc4c0646e404aca29fc5fd7b548f60cc852991b
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T06:41:58Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.142
    qosClass: Guaranteed
    startTime: '2026-08-19T06:41:50Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:48Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: vq-ddp
    namespace: vision
    uid: 8b0ad39e-0f82-4d07-a76b-a27546932bf4
  kind: Event
  lastTimestamp: '2026-08-19T06:41:48Z'
  message: 'PodGroup vision:vq-ddp unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-08-19T06:41:48Z'
    name: vq-ddp.18cd21b9ad5acb21
    namespace: vision
    resourceVersion: '73727763'
    uid: 376d2652-3ad2-44de-ba2e-b2e9d872a06d
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:48Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: vq-ddp-8b0ad39e-0f82-4d07-a76b-a27546932bf4
    namespace: vision
    uid: b6f77a30-e4ab-47f3-bbe0-5f57f9e0f4ae
  kind: Event
  lastTimestamp: '2026-08-19T06:41:48Z'
  message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-08-19T06:41:48Z'
    name: vq-ddp-8b0ad39e-0f82-4d07-a76b-a27546932bf4.18cd21b9a55bb170
    namespace: vision
    resourceVersion: '73728081'
    uid: 4432f8e3-53c6-4941-b976-b098ae795f84
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-master-0
    namespace: vision
    uid: 611d8cb0-6fae-4fd5-85a6-d90362ec381b
  kind: Event
  lastTimestamp: '2026-08-19T06:41:50Z'
  message: Successfully assigned vision/vq-ddp-master-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-08-19T06:41:50Z'
    name: vq-ddp-master-0.18cd21ba1c32b6f9
    namespace: vision
    resourceVersion: '73728376'
    uid: fbf65041-15a3-4cb4-96ac-e98c1f8f26a5
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-worker-0
    namespace: vision
    uid: 09756285-6d2b-419e-80f6-324a0dd85c7d
  kind: Event
  lastTimestamp: '2026-08-19T06:41:50Z'
  message: Successfully assigned vision/vq-ddp-worker-0 to gpu-node-23
  metadata:
    creationTimestamp: '2026-08-19T06:41:50Z'
    name: vq-ddp-worker-0.18cd21ba185e74a0
    namespace: vision
    resourceVersion: '73728796'
    uid: d1a33743-68b3-4787-a53d-82d4aaaa2ecb
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-master-0
    namespace: vision
    uid: 611d8cb0-6fae-4fd5-85a6-d90362ec381b
  kind: Event
  lastTimestamp: '2026-08-19T06:41:57Z'
  message: Container image "registry.example.com/vision/vq:pl1.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T06:41:57Z'
    name: vq-ddp-master-0.18cd21bbafa457b5
    namespace: vision
    resourceVersion: '73728501'
    uid: c6baa7f6-33db-47fb-8ba8-d1dc0127e6c9
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-master-0
    namespace: vision
    uid: 611d8cb0-6fae-4fd5-85a6-d90362ec381b
  kind: Event
  lastTimestamp: '2026-08-19T06:41:57Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-19T06:41:57Z'
    name: vq-ddp-master-0.18cd21bbb6a03e0d
    namespace: vision
    resourceVersion: '73728678'
    uid: aa03c722-196f-4154-9510-86f508a2de04
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-master-0
    namespace: vision
    uid: 611d8cb0-6fae-4fd5-85a6-d90362ec381b
  kind: Event
  lastTimestamp: '2026-08-19T06:41:57Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-19T06:41:57Z'
    name: vq-ddp-master-0.18cd21bbabf3010c
    namespace: vision
    resourceVersion: '73728729'
    uid: 530da7c8-5c80-4812-8042-688042db7b77
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-worker-0
    namespace: vision
    uid: 09756285-6d2b-419e-80f6-324a0dd85c7d
  kind: Event
  lastTimestamp: '2026-08-19T06:41:58Z'
  message: Container image "registry.example.com/vision/vq:pl1.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T06:41:58Z'
    name: vq-ddp-worker-0.18cd21bc00d3f0e4
    namespace: vision
    resourceVersion: '73729066'
    uid: 89d55cdc-525e-41d2-8a12-05961c3ca636
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-worker-0
    namespace: vision
    uid: 09756285-6d2b-419e-80f6-324a0dd85c7d
  kind: Event
  lastTimestamp: '2026-08-19T06:41:58Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-19T06:41:58Z'
    name: vq-ddp-worker-0.18cd21bbe3cccee2
    namespace: vision
    resourceVersion: '73729201'
    uid: 193d7a2e-4d62-48a7-aa4f-919c1507bfb8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T06:41:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vq-ddp-worker-0
    namespace: vision
    uid: 09756285-6d2b-419e-80f6-324a0dd85c7d
  kind: Event
  lastTimestamp: '2026-08-19T06:41:58Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-19T06:41:58Z'
    name: vq-ddp-worker-0.18cd21bbfb30b72e
    namespace: vision
    resourceVersion: '73729306'
    uid: 7d5b987d-b6b9-4adb-9192-ae919bd47423
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
kind: List
metadata:
  resourceVersion: ''

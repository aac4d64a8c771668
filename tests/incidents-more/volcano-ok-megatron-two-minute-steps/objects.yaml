apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-20T11:44:36Z'
    generation: 1
    name: llama-70b
    namespace: llm
    resourceVersion: '89448570'
    uid: db68af05-0cfb-4bc8-9d3e-e3da24693809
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              finetune.py
            image: registry.example.com/llm/megatron-llm:1
            name: trainer
            resources:
              limits:
                cpu: '96'
                memory: 900Gi
                nvidia.com/gpu: '8'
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
              claimName: corpus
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              finetune.py
            image: registry.example.com/llm/megatron-llm:1
            name: trainer
            resources:
              limits:
                cpu: '96'
                memory: 900Gi
                nvidia.com/gpu: '8'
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
              claimName: corpus
  status:
    conditions:
    - lastTransitionTime: '2026-10-20T11:44:36Z'
      status: Pending
    - lastTransitionTime: '2026-10-20T11:56:26Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-10-20T11:56:26Z'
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
    creationTimestamp: '2026-10-20T11:44:36Z'
    generation: 1
    name: llama-70b-db68af05-0cfb-4bc8-9d3e-e3da24693809
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: llama-70b
      uid: db68af05-0cfb-4bc8-9d3e-e3da24693809
    resourceVersion: '89448699'
    uid: 5ac6953e-d5d7-447f-9e14-720494c9f03c
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-10-20T11:56:15Z'
      message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: dfce9e29-97bb-418c-b2fa-755fac0b42bb
      type: Unschedulable
    - lastTransitionTime: '2026-10-20T11:56:17Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 24355254-e1f4-49d3-805f-a98f59589693
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llama-70b-db68af05-0cfb-4bc8-9d3e-e3da24693809
      volcano.sh/job-name: llama-70b
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: llama-70b-master
    creationTimestamp: '2026-10-20T11:44:38Z'
    labels:
      volcano.sh/job-name: llama-70b
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: llama-70b-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: llama-70b
      uid: db68af05-0cfb-4bc8-9d3e-e3da24693809
    resourceVersion: '89450135'
    uid: f2d25225-d4a6-4dbb-846c-c369648eb650
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        finetune.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: llama-70b-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: llama-70b-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: llama-70b-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: llama-70b-svc
      - name: MASTER_ADDR
        value: llama-70b-master-0.llama-70b
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/llm/megatron-llm:1
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: llama-70b-svc
    dnsPolicy: ClusterFirst
    hostname: llama-70b-master-0
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: llama-70b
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
        claimName: corpus
    - configMap:
        name: llama-70b-svc
      name: llama-70b-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:19Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:17Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:17Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9067e40037b7ae3f415d956b8c94b44b56fe601d229bff5bead33c4bafa9f25b
      image: registry.example.com/llm/megatron-llm:1
      imageID: registry.example.com/llm/megatron-llm@sha256:f63f557caff79abf419f94f0e2c1463289d871e1db2961c5893e15fa5b1d2c79
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-20T11:56:24Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.164
    qosClass: Guaranteed
    startTime: '2026-10-20T11:56:17Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: llama-70b-db68af05-0cfb-4bc8-9d3e-e3da24693809
      volcano.sh/job-name: llama-70b
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: llama-70b-worker
    creationTimestamp: '2026-10-20T11:44:38Z'
    labels:
      volcano.sh/job-name: llama-70b
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: llama-70b-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: llama-70b
      uid: db68af05-0cfb-4bc8-9d3e-e3da24693809
    resourceVersion: '89450895'
    uid: 2e46c8d8-f7f7-4402-9b59-66d062563a3d
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        finetune.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: llama-70b-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: llama-70b-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: llama-70b-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: llama-70b-svc
      - name: MASTER_ADDR
        value: llama-70b-master-0.llama-70b
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/llm/megatron-llm:1
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: llama-70b-svc
    dnsPolicy: ClusterFirst
    hostname: llama-70b-worker-0
    nodeName: gpu-node-18
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: llama-70b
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
        claimName: corpus
    - configMap:
        name: llama-70b-svc
      name: llama-70b-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:19Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:17Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:25Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:25Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T11:56:17Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0d58d15ad3be4a669020eadd4f1fcd0b632c7132ae7d9ef5cc64b8c4a9c4c6ce
      image: registry.example.com/llm/megatron-llm:1
      imageID: registry.example.com/llm/megatron-llm@sha256:f63f557caff79abf419f94f0e2c1463289d871e1db2961c5893e15fa5b1d2c79
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-20T11:56:25Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.41
    qosClass: Guaranteed
    startTime: '2026-10-20T11:56:17Z'
- apiVersion: v1
  count: 697
  firstTimestamp: '2026-10-20T11:44:39Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: llama-70b-db68af05-0cfb-4bc8-9d3e-e3da24693809
    namespace: llm
    uid: 5ac6953e-d5d7-447f-9e14-720494c9f03c
  kind: Event
  lastTimestamp: '2026-10-20T11:56:15Z'
  message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-10-20T11:44:39Z'
    name: llama-70b-db68af05-0cfb-4bc8-9d3e-e3da24693809.18e03a3ba19091ab
    namespace: llm
    resourceVersion: '89448796'
    uid: 282ee222-a38f-41c1-93e1-bf6ae349f41c
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-master-0
    namespace: llm
    uid: f2d25225-d4a6-4dbb-846c-c369648eb650
  kind: Event
  lastTimestamp: '2026-10-20T11:56:17Z'
  message: Successfully assigned llm/llama-70b-master-0 to gpu-node-16
  metadata:
    creationTimestamp: '2026-10-20T11:56:17Z'
    name: llama-70b-master-0.18e03ade1d4af98d
    namespace: llm
    resourceVersion: '89448975'
    uid: a357ba30-efa5-4eda-be1d-4dfb2d3f2c25
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-worker-0
    namespace: llm
    uid: 2e46c8d8-f7f7-4402-9b59-66d062563a3d
  kind: Event
  lastTimestamp: '2026-10-20T11:56:17Z'
  message: Successfully assigned llm/llama-70b-worker-0 to gpu-node-18
  metadata:
    creationTimestamp: '2026-10-20T11:56:17Z'
    name: llama-70b-worker-0.18e03ade0f6bab40
    namespace: llm
    resourceVersion: '89450450'
    uid: 7807c2a2-4a34-4b67-926e-2f74660b2a9b
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-master-0
    namespace: llm
    uid: f2d25225-d4a6-4dbb-846c-c369648eb650
  kind: Event
  lastTimestamp: '2026-10-20T11:56:24Z'
  message: Container image "registry.example.com/llm/megatron-llm:1" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T11:56:24Z'
    name: llama-70b-master-0.18e03adfb654f06c
    namespace: llm
    resourceVersion: '89449244'
    uid: cd324164-3172-4222-a3ea-f6ee37ddf682
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-master-0
    namespace: llm
    uid: f2d25225-d4a6-4dbb-846c-c369648eb650
  kind: Event
  lastTimestamp: '2026-10-20T11:56:24Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-20T11:56:24Z'
    name: llama-70b-master-0.18e03adfb52b4236
    namespace: llm
    resourceVersion: '89449617'
    uid: 4c29da2a-7e1d-407b-a044-0cb84fe45072
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-master-0
    namespace: llm
    uid: f2d25225-d4a6-4dbb-846c-c369648eb650
  kind: Event
  lastTimestamp: '2026-10-20T11:56:24Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-20T11:56:24Z'
    name: llama-70b-master-0.18e03adfac6ae092
    namespace: llm
    resourceVersion: '89449818'
    uid: 7ff65d01-0933-4d65-886e-b38e1425ef9c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-worker-0
    namespace: llm
    uid: 2e46c8d8-f7f7-4402-9b59-66d062563a3d
  kind: Event
  lastTimestamp: '2026-10-20T11:56:25Z'
  message: Container image "registry.example.com/llm/megatron-llm:1" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T11:56:25Z'
    name: llama-70b-worker-0.18e03adfef261eb4
    namespace: llm
    resourceVersion: '89450617'
    uid: 815b1847-075e-4359-8929-dbbab3f84d78
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-worker-0
    namespace: llm
    uid: 2e46c8d8-f7f7-4402-9b59-66d062563a3d
  kind: Event
  lastTimestamp: '2026-10-20T11:56:25Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-10-20T11:56:25Z'
    name: llama-70b-worker-0.18e03adfee6eb2c5
    namespace: llm
    resourceVersion: '89450711'
    uid: 7f81c08a-4d13-4c2e-b7a0-9151b297f965
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T11:56:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: llama-70b-worker-0
    namespace: llm
    uid: 2e46c8d8-f7f7-4402-9b59-66d062563a3d
  kind: Event
  lastTimestamp: '2026-10-20T11:56:25Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-10-20T11:56:25Z'
    name: llama-70b-worker-0.18e03adfe8b6b67d
    namespace: llm
    resourceVersion: '89450837'
    uid: 69f08e9d-43b3-48eb-aa67-1a3d0a785385
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-17T16:29:09Z'
    generation: 1
    name: qwen-cpt
    namespace: llm
    resourceVersion: '57017499'
    uid: bedd9740-55bf-42db-a5ee-e17c9fc8e5cb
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
              pretrain_gpt.py --tensor-model-parallel-size 4
            env:
            - name: NCCL_DEBUG
              value: WARN
            - name: NCCL_IB_GID_INDEX
              value: '3'
            image: registry.example.com/llm/megatron:25.02
            name: trainer
            resources:
              limits:
                cpu: '96'
                memory: 900Gi
                nvidia.com/gpu: '8'
                rdma/hca: '1'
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
              pretrain_gpt.py --tensor-model-parallel-size 4
            env:
            - name: NCCL_DEBUG
              value: WARN
            - name: NCCL_IB_GID_INDEX
              value: '3'
            image: registry.example.com/llm/megatron:25.02
            name: trainer
            resources:
              limits:
                cpu: '96'
                memory: 900Gi
                nvidia.com/gpu: '8'
                rdma/hca: '1'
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
    - lastTransitionTime: '2026-11-17T16:29:09Z'
      status: Pending
    - lastTransitionTime: '2026-11-17T16:29:21Z'
      status: Running
    - lastTransitionTime: '2026-11-17T16:54:48Z'
      status: Failed
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    failed: 2
    minAvailable: 2
    state:
      lastTransitionTime: '2026-11-17T16:54:48Z'
      phase: Failed
    taskStatusCount:
      master:
        phase:
          Failed: 1
      worker:
        phase:
          Failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: qwen-cpt-bedd9740-55bf-42db-a5ee-e17c9fc8e5cb
      volcano.sh/job-name: qwen-cpt
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: qwen-cpt-master
    creationTimestamp: '2026-11-17T16:29:11Z'
    labels:
      volcano.sh/job-name: qwen-cpt
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: qwen-cpt-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qwen-cpt
      uid: bedd9740-55bf-42db-a5ee-e17c9fc8e5cb
    resourceVersion: '57018742'
    uid: 34636002-d67f-46c4-a1a2-9ef33bc3fbe1
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        pretrain_gpt.py --tensor-model-parallel-size 4
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: NCCL_IB_GID_INDEX
        value: '3'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: qwen-cpt-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: qwen-cpt-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: qwen-cpt-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: qwen-cpt-svc
      - name: MASTER_ADDR
        value: qwen-cpt-master-0.qwen-cpt
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/llm/megatron:25.02
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: qwen-cpt-svc
    dnsPolicy: ClusterFirst
    hostname: qwen-cpt-master-0
    nodeName: gpu-node-05
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: qwen-cpt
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
        name: qwen-cpt-svc
      name: qwen-cpt-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:54:46Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:29:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:54:45Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:54:45Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:29:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://47f1855974095ce470ffeda79228ce923141e7a79fa97d0b4340361ade965456
      image: registry.example.com/llm/megatron:25.02
      imageID: registry.example.com/llm/megatron@sha256:0db388b34c51a6f4ef0d4fb1c3c90923d1ddd4b2d4a2cc43e9dc9747e4567f86
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://47f1855974095ce470ffeda79228ce923141e7a79fa97d0b4340361ade965456
          exitCode: 1
          finishedAt: '2026-11-17T16:54:45Z'
          reason: Error
          startedAt: '2026-11-17T16:29:19Z'
    hostIP: 10.20.0.15
    phase: Failed
    podIP: 10.42.5.214
    qosClass: Guaranteed
    startTime: '2026-11-17T16:29:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: qwen-cpt-bedd9740-55bf-42db-a5ee-e17c9fc8e5cb
      volcano.sh/job-name: qwen-cpt
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: qwen-cpt-worker
    creationTimestamp: '2026-11-17T16:29:11Z'
    labels:
      volcano.sh/job-name: qwen-cpt
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: qwen-cpt-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qwen-cpt
      uid: bedd9740-55bf-42db-a5ee-e17c9fc8e5cb
    resourceVersion: '57019323'
    uid: 5f05f60c-d8b7-47b0-884b-8c83b19315c8
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        pretrain_gpt.py --tensor-model-parallel-size 4
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: NCCL_IB_GID_INDEX
        value: '3'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: qwen-cpt-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: qwen-cpt-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: qwen-cpt-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: qwen-cpt-svc
      - name: MASTER_ADDR
        value: qwen-cpt-master-0.qwen-cpt
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/llm/megatron:25.02
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: qwen-cpt-svc
    dnsPolicy: ClusterFirst
    hostname: qwen-cpt-worker-0
    nodeName: gpu-node-07
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: qwen-cpt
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
        name: qwen-cpt-svc
      name: qwen-cpt-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:54:47Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:29:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:54:46Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:54:46Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-17T16:29:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://78414fa89f435d1181a6e3a21d3bd1d4b527de0c6e4fdc3d3558ccf2057dd7a0
      image: registry.example.com/llm/megatron:25.02
      imageID: registry.example.com/llm/megatron@sha256:0db388b34c51a6f4ef0d4fb1c3c90923d1ddd4b2d4a2cc43e9dc9747e4567f86
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://78414fa89f435d1181a6e3a21d3bd1d4b527de0c6e4fdc3d3558ccf2057dd7a0
          exitCode: 1
          finishedAt: '2026-11-17T16:54:46Z'
          reason: Error
          startedAt: '2026-11-17T16:29:20Z'
    hostIP: 10.20.0.17
    phase: Failed
    podIP: 10.42.7.13
    qosClass: Guaranteed
    startTime: '2026-11-17T16:29:12Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:10Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: qwen-cpt
    namespace: llm
    uid: bedd9740-55bf-42db-a5ee-e17c9fc8e5cb
  kind: Event
  lastTimestamp: '2026-11-17T16:29:10Z'
  message: 'PodGroup llm:qwen-cpt unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-11-17T16:29:10Z'
    name: qwen-cpt.18e8e20223cd9ef1
    namespace: llm
    resourceVersion: '57017975'
    uid: 04a66899-089f-40e6-a0f2-75e30e431bbb
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-master-0
    namespace: llm
    uid: 34636002-d67f-46c4-a1a2-9ef33bc3fbe1
  kind: Event
  lastTimestamp: '2026-11-17T16:29:12Z'
  message: Successfully assigned llm/qwen-cpt-master-0 to gpu-node-05
  metadata:
    creationTimestamp: '2026-11-17T16:29:12Z'
    name: qwen-cpt-master-0.18e8e202a0c4e0dd
    namespace: llm
    resourceVersion: '57018349'
    uid: 6cf3bc85-9749-4ac1-8aa4-ad620d1c34ce
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-worker-0
    namespace: llm
    uid: 5f05f60c-d8b7-47b0-884b-8c83b19315c8
  kind: Event
  lastTimestamp: '2026-11-17T16:29:12Z'
  message: Successfully assigned llm/qwen-cpt-worker-0 to gpu-node-07
  metadata:
    creationTimestamp: '2026-11-17T16:29:12Z'
    name: qwen-cpt-worker-0.18e8e202a3eb9a1d
    namespace: llm
    resourceVersion: '57018776'
    uid: c8b31cb1-94ec-4dfb-a46c-42c1431599b4
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-master-0
    namespace: llm
    uid: 34636002-d67f-46c4-a1a2-9ef33bc3fbe1
  kind: Event
  lastTimestamp: '2026-11-17T16:29:19Z'
  message: Container image "registry.example.com/llm/megatron:25.02" already present on machine
  metadata:
    creationTimestamp: '2026-11-17T16:29:19Z'
    name: qwen-cpt-master-0.18e8e20434fa70c0
    namespace: llm
    resourceVersion: '57018452'
    uid: 3743d7df-eac5-4671-861a-4ef317d0aae3
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-master-0
    namespace: llm
    uid: 34636002-d67f-46c4-a1a2-9ef33bc3fbe1
  kind: Event
  lastTimestamp: '2026-11-17T16:29:19Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-11-17T16:29:19Z'
    name: qwen-cpt-master-0.18e8e20437077f1b
    namespace: llm
    resourceVersion: '57018486'
    uid: d930c89e-ad69-4f58-9532-e130f49f24ee
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-master-0
    namespace: llm
    uid: 34636002-d67f-46c4-a1a2-9ef33bc3fbe1
  kind: Event
  lastTimestamp: '2026-11-17T16:29:19Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-11-17T16:29:19Z'
    name: qwen-cpt-master-0.18e8e2043360b939
    namespace: llm
    resourceVersion: '57018508'
    uid: 23e85b15-c928-4d21-9a44-415ca6815bf1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-worker-0
    namespace: llm
    uid: 5f05f60c-d8b7-47b0-884b-8c83b19315c8
  kind: Event
  lastTimestamp: '2026-11-17T16:29:20Z'
  message: Container image "registry.example.com/llm/megatron:25.02" already present on machine
  metadata:
    creationTimestamp: '2026-11-17T16:29:20Z'
    name: qwen-cpt-worker-0.18e8e20470088bb0
    namespace: llm
    resourceVersion: '57018998'
    uid: d62adeae-fe23-47ce-87a3-bfa1b5a4cc96
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-worker-0
    namespace: llm
    uid: 5f05f60c-d8b7-47b0-884b-8c83b19315c8
  kind: Event
  lastTimestamp: '2026-11-17T16:29:20Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-11-17T16:29:20Z'
    name: qwen-cpt-worker-0.18e8e20464fc1680
    namespace: llm
    resourceVersion: '57019004'
    uid: 3769309c-7df8-4db3-8044-7453d9b0e644
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-17T16:29:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen-cpt-worker-0
    namespace: llm
    uid: 5f05f60c-d8b7-47b0-884b-8c83b19315c8
  kind: Event
  lastTimestamp: '2026-11-17T16:29:20Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-11-17T16:29:20Z'
    name: qwen-cpt-worker-0.18e8e204749a5cc0
    namespace: llm
    resourceVersion: '57019255'
    uid: 80d7108b-5d1f-46ef-a4fe-495645b48900
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
kind: List
metadata:
  resourceVersion: ''

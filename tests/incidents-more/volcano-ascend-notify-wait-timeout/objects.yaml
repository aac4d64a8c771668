apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-10T07:28:41Z'
    generation: 1
    name: glm-npu
    namespace: llm
    resourceVersion: '70497638'
    uid: 21fe13df-6f1f-4c95-8816-e0bc2068fd94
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
              src/train.py sft.yaml
            image: registry.example.com/llm/ascend-factory:7.0
            name: trainer
            resources:
              limits:
                cpu: '96'
                huawei.com/Ascend910: '8'
                memory: 700Gi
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
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              src/train.py sft.yaml
            image: registry.example.com/llm/ascend-factory:7.0
            name: trainer
            resources:
              limits:
                cpu: '96'
                huawei.com/Ascend910: '8'
                memory: 700Gi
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
    - lastTransitionTime: '2026-09-10T07:28:41Z'
      status: Pending
    - lastTransitionTime: '2026-09-10T07:28:53Z'
      status: Running
    - lastTransitionTime: '2026-09-10T08:27:22Z'
      status: Failed
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    failed: 2
    minAvailable: 2
    state:
      lastTransitionTime: '2026-09-10T08:27:22Z'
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
      scheduling.k8s.io/group-name: glm-npu-21fe13df-6f1f-4c95-8816-e0bc2068fd94
      volcano.sh/job-name: glm-npu
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: glm-npu-master
    creationTimestamp: '2026-09-10T07:28:43Z'
    labels:
      volcano.sh/job-name: glm-npu
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: glm-npu-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: glm-npu
      uid: 21fe13df-6f1f-4c95-8816-e0bc2068fd94
    resourceVersion: '70497666'
    uid: 6eee9355-4888-4e75-a61a-b36589d7d188
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        src/train.py sft.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: glm-npu-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: glm-npu-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: glm-npu-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: glm-npu-svc
      - name: MASTER_ADDR
        value: glm-npu-master-0.glm-npu
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/llm/ascend-factory:7.0
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          huawei.com/Ascend910: '8'
          memory: 700Gi
        requests:
          cpu: '96'
          huawei.com/Ascend910: '8'
          memory: 700Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: glm-npu-svc
    dnsPolicy: ClusterFirst
    hostname: glm-npu-master-0
    nodeName: gpu-node-20
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: glm-npu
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
        name: glm-npu-svc
      name: glm-npu-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T08:27:20Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T07:28:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T08:27:19Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T08:27:19Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T07:28:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ff42282c4ad27e0b37251ea953aeba0e59b40ff8ca1dd8a3c64610f0e8fa745e
      image: registry.example.com/llm/ascend-factory:7.0
      imageID: registry.example.com/llm/ascend-factory@sha256:2b35cf3b17f28ce846dbc6591615dfb296fbffccc124f0cbf51651f94d8852cf
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ff42282c4ad27e0b37251ea953aeba0e59b40ff8ca1dd8a3c64610f0e8fa745e
          exitCode: 1
          finishedAt: '2026-09-10T08:27:19Z'
          reason: Error
          startedAt: '2026-09-10T07:28:51Z'
    hostIP: 10.20.0.30
    phase: Failed
    podIP: 10.42.20.44
    qosClass: Guaranteed
    startTime: '2026-09-10T07:28:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: glm-npu-21fe13df-6f1f-4c95-8816-e0bc2068fd94
      volcano.sh/job-name: glm-npu
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: glm-npu-worker
    creationTimestamp: '2026-09-10T07:28:43Z'
    labels:
      volcano.sh/job-name: glm-npu
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: glm-npu-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: glm-npu
      uid: 21fe13df-6f1f-4c95-8816-e0bc2068fd94
    resourceVersion: '70497847'
    uid: 7cc766f1-591c-45ed-ad0f-062214a7c492
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        src/train.py sft.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: glm-npu-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: glm-npu-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: glm-npu-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: glm-npu-svc
      - name: MASTER_ADDR
        value: glm-npu-master-0.glm-npu
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/llm/ascend-factory:7.0
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          huawei.com/Ascend910: '8'
          memory: 700Gi
        requests:
          cpu: '96'
          huawei.com/Ascend910: '8'
          memory: 700Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: glm-npu-svc
    dnsPolicy: ClusterFirst
    hostname: glm-npu-worker-0
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: glm-npu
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
        name: glm-npu-svc
      name: glm-npu-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T08:27:20Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T07:28:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T08:27:19Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T08:27:19Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-10T07:28:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e5c0d776db848a4cbc3c54c6348c87692507c5afc132979b378056289f2e5f9a
      image: registry.example.com/llm/ascend-factory:7.0
      imageID: registry.example.com/llm/ascend-factory@sha256:2b35cf3b17f28ce846dbc6591615dfb296fbffccc124f0cbf51651f94d8852cf
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e5c0d776db848a4cbc3c54c6348c87692507c5afc132979b378056289f2e5f9a
          exitCode: 1
          finishedAt: '2026-09-10T08:27:19Z'
          reason: Error
          startedAt: '2026-09-10T07:28:52Z'
    hostIP: 10.20.0.33
    phase: Failed
    podIP: 10.42.23.143
    qosClass: Guaranteed
    startTime: '2026-09-10T07:28:44Z'
kind: List
metadata:
  resourceVersion: ''

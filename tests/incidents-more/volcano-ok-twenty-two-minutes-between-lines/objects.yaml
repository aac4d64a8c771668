apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-15T16:31:33Z'
    generation: 1
    name: alpaca-pt
    namespace: llm
    resourceVersion: '59044603'
    uid: 14de50bd-89ca-4a19-be40-19b5ad065fd3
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              run_clm_pt_with_peft.py --deepspeed ds_zero2.json --fp16 --logging_steps 10
            image: registry.example.com/llm/alpaca:0.9
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 200Gi
                nvidia.com/gpu: '2'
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              run_clm_pt_with_peft.py --deepspeed ds_zero2.json --fp16 --logging_steps 10
            image: registry.example.com/llm/alpaca:0.9
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 200Gi
                nvidia.com/gpu: '2'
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
    - lastTransitionTime: '2026-10-15T16:31:33Z'
      status: Pending
    - lastTransitionTime: '2026-10-15T16:31:45Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-10-15T16:31:45Z'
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
    creationTimestamp: '2026-10-15T16:31:33Z'
    generation: 1
    name: alpaca-pt-14de50bd-89ca-4a19-be40-19b5ad065fd3
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: alpaca-pt
      uid: 14de50bd-89ca-4a19-be40-19b5ad065fd3
    resourceVersion: '59044915'
    uid: aab2d3c5-8446-4884-96f9-2cb4a604cfd9
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-10-15T16:31:34Z'
      message: '2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 556bb146-d974-4418-aa99-b108aae1bea4
      type: Unschedulable
    - lastTransitionTime: '2026-10-15T16:31:36Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 850420ba-8574-4949-b289-57e378d603aa
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: alpaca-pt-14de50bd-89ca-4a19-be40-19b5ad065fd3
      volcano.sh/job-name: alpaca-pt
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: alpaca-pt-master
    creationTimestamp: '2026-10-15T16:31:35Z'
    labels:
      volcano.sh/job-name: alpaca-pt
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: alpaca-pt-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: alpaca-pt
      uid: 14de50bd-89ca-4a19-be40-19b5ad065fd3
    resourceVersion: '59045265'
    uid: 2408f4a6-e002-44ad-b08b-b1046755e6d5
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        run_clm_pt_with_peft.py --deepspeed ds_zero2.json --fp16 --logging_steps 10
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: alpaca-pt-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: alpaca-pt-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: alpaca-pt-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: alpaca-pt-svc
      - name: MASTER_ADDR
        value: alpaca-pt-master-0.alpaca-pt
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/llm/alpaca:0.9
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: alpaca-pt-svc
    dnsPolicy: ClusterFirst
    hostname: alpaca-pt-master-0
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: alpaca-pt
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
        name: alpaca-pt-svc
      name: alpaca-pt-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:38Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:36Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:43Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:43Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f4f83d55d067b71c0f1884e019dfc9692b4beeb8d07e786adb9a180460b2692e
      image: registry.example.com/llm/alpaca:0.9
      imageID: registry.example.com/llm/alpaca@sha256:2f2d41fff10ead5e344dd71d92c416d611ae873cadbcfb3db521a3a4020fe06d
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-15T16:31:43Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.238
    qosClass: Guaranteed
    startTime: '2026-10-15T16:31:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: alpaca-pt-14de50bd-89ca-4a19-be40-19b5ad065fd3
      volcano.sh/job-name: alpaca-pt
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: alpaca-pt-worker
    creationTimestamp: '2026-10-15T16:31:35Z'
    labels:
      volcano.sh/job-name: alpaca-pt
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: alpaca-pt-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: alpaca-pt
      uid: 14de50bd-89ca-4a19-be40-19b5ad065fd3
    resourceVersion: '59045616'
    uid: 682b63d8-e2e1-4b1b-adde-a4651c759715
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        run_clm_pt_with_peft.py --deepspeed ds_zero2.json --fp16 --logging_steps 10
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: alpaca-pt-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: alpaca-pt-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: alpaca-pt-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: alpaca-pt-svc
      - name: MASTER_ADDR
        value: alpaca-pt-master-0.alpaca-pt
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/llm/alpaca:0.9
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: alpaca-pt-svc
    dnsPolicy: ClusterFirst
    hostname: alpaca-pt-worker-0
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: alpaca-pt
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
        name: alpaca-pt-svc
      name: alpaca-pt-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:38Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:36Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:44Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:44Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-15T16:31:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f54917a7b87872e2d4943a83b6cfdff5e7190d182117ffb43ef5e8c6bbc4ea7a
      image: registry.example.com/llm/alpaca:0.9
      imageID: registry.example.com/llm/alpaca@sha256:2f2d41fff10ead5e344dd71d92c416d611ae873cadbcfb3db521a3a4020fe06d
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-15T16:31:44Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.9
    qosClass: Guaranteed
    startTime: '2026-10-15T16:31:36Z'
kind: List
metadata:
  resourceVersion: ''

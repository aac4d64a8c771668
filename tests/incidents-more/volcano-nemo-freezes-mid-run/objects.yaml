apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-13T13:54:17Z'
    generation: 1
    name: gpt-1b3
    namespace: llm
    resourceVersion: '45476705'
    uid: a02fa3e8-f240-474f-be0a-f259e1672fcc
  spec:
    maxRetry: 3
    minAvailable: 3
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
              megatron_gpt_pretraining.py
            image: registry.example.com/llm/nemo:24.03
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
      minAvailable: 2
      name: worker
      replicas: 2
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              megatron_gpt_pretraining.py
            image: registry.example.com/llm/nemo:24.03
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
    - lastTransitionTime: '2026-08-13T13:54:17Z'
      status: Pending
    - lastTransitionTime: '2026-08-13T13:54:30Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    minAvailable: 3
    running: 3
    state:
      lastTransitionTime: '2026-08-13T13:54:30Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Running: 2
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-08-13T13:54:17Z'
    generation: 1
    name: gpt-1b3-a02fa3e8-f240-474f-be0a-f259e1672fcc
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-1b3
      uid: a02fa3e8-f240-474f-be0a-f259e1672fcc
    resourceVersion: '45476815'
    uid: 897dbf9a-b99c-4e00-91bf-d61421e1c31a
  spec:
    minMember: 3
    minTaskMember:
      master: 1
      worker: 2
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-13T13:54:18Z'
      message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 331155a3-b010-4303-9b5d-b2c322b386c7
      type: Unschedulable
    - lastTransitionTime: '2026-08-13T13:54:20Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 7f37a798-bf91-4c55-8d9b-089932e290ef
      type: Scheduled
    phase: Running
    running: 3
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gpt-1b3-a02fa3e8-f240-474f-be0a-f259e1672fcc
      volcano.sh/job-name: gpt-1b3
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: gpt-1b3-master
    creationTimestamp: '2026-08-13T13:54:19Z'
    labels:
      volcano.sh/job-name: gpt-1b3
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: gpt-1b3-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-1b3
      uid: a02fa3e8-f240-474f-be0a-f259e1672fcc
    resourceVersion: '45477865'
    uid: 22cbd1a2-eb97-4b03-95fa-7cdfb7bf3e71
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        megatron_gpt_pretraining.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gpt-1b3-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gpt-1b3-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gpt-1b3-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gpt-1b3-svc
      - name: MASTER_ADDR
        value: gpt-1b3-master-0.gpt-1b3
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      image: registry.example.com/llm/nemo:24.03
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
        name: gpt-1b3-svc
    dnsPolicy: ClusterFirst
    hostname: gpt-1b3-master-0
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gpt-1b3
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
        name: gpt-1b3-svc
      name: gpt-1b3-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:27Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:27Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c15b40b174e1dd94c00da28d3d6e0f7889a0a652ee9f27984d25e379d87c7a54
      image: registry.example.com/llm/nemo:24.03
      imageID: registry.example.com/llm/nemo@sha256:3e2479929419fb0f8adea075d8ebf8aebcb337afc1c9f221ea6e9bf0180497a2
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-13T13:54:27Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.127
    qosClass: Guaranteed
    startTime: '2026-08-13T13:54:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gpt-1b3-a02fa3e8-f240-474f-be0a-f259e1672fcc
      volcano.sh/job-name: gpt-1b3
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: gpt-1b3-worker
    creationTimestamp: '2026-08-13T13:54:19Z'
    labels:
      volcano.sh/job-name: gpt-1b3
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: gpt-1b3-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-1b3
      uid: a02fa3e8-f240-474f-be0a-f259e1672fcc
    resourceVersion: '45479370'
    uid: 83ef6752-03b8-4c93-8550-ebf211e544a6
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        megatron_gpt_pretraining.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gpt-1b3-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gpt-1b3-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gpt-1b3-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gpt-1b3-svc
      - name: MASTER_ADDR
        value: gpt-1b3-master-0.gpt-1b3
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      image: registry.example.com/llm/nemo:24.03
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
        name: gpt-1b3-svc
    dnsPolicy: ClusterFirst
    hostname: gpt-1b3-worker-0
    nodeName: gpu-node-20
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gpt-1b3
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
        name: gpt-1b3-svc
      name: gpt-1b3-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:28Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:28Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9d8f7fe822b6eef1829e34dae692e1cc410d5d2f12908447351614227c12b24b
      image: registry.example.com/llm/nemo:24.03
      imageID: registry.example.com/llm/nemo@sha256:3e2479929419fb0f8adea075d8ebf8aebcb337afc1c9f221ea6e9bf0180497a2
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-13T13:54:28Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.203
    qosClass: Guaranteed
    startTime: '2026-08-13T13:54:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gpt-1b3-a02fa3e8-f240-474f-be0a-f259e1672fcc
      volcano.sh/job-name: gpt-1b3
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: gpt-1b3-worker
    creationTimestamp: '2026-08-13T13:54:19Z'
    labels:
      volcano.sh/job-name: gpt-1b3
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: gpt-1b3-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-1b3
      uid: a02fa3e8-f240-474f-be0a-f259e1672fcc
    resourceVersion: '45480189'
    uid: b62cf617-cd84-4858-b84a-de2ed58656a6
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=8 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        megatron_gpt_pretraining.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gpt-1b3-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gpt-1b3-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gpt-1b3-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gpt-1b3-svc
      - name: MASTER_ADDR
        value: gpt-1b3-master-0.gpt-1b3
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      image: registry.example.com/llm/nemo:24.03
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
        name: gpt-1b3-svc
    dnsPolicy: ClusterFirst
    hostname: gpt-1b3-worker-1
    nodeName: gpu-node-22
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gpt-1b3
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
        name: gpt-1b3-svc
      name: gpt-1b3-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:22Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:29Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:29Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-13T13:54:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://531cf967c2cd1c4644eb75c5821291d5db9d43a563baa57de4d4bb72b4de02ca
      image: registry.example.com/llm/nemo:24.03
      imageID: registry.example.com/llm/nemo@sha256:3e2479929419fb0f8adea075d8ebf8aebcb337afc1c9f221ea6e9bf0180497a2
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-13T13:54:29Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.137
    qosClass: Guaranteed
    startTime: '2026-08-13T13:54:20Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:18Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: gpt-1b3
    namespace: llm
    uid: a02fa3e8-f240-474f-be0a-f259e1672fcc
  kind: Event
  lastTimestamp: '2026-08-13T13:54:18Z'
  message: 'PodGroup llm:gpt-1b3 unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-08-13T13:54:18Z'
    name: gpt-1b3.18cb61d82e4da3a2
    namespace: llm
    resourceVersion: '45477124'
    uid: 638ee72e-e425-4cfe-bb5b-47f732e48555
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:18Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: gpt-1b3-a02fa3e8-f240-474f-be0a-f259e1672fcc
    namespace: llm
    uid: 897dbf9a-b99c-4e00-91bf-d61421e1c31a
  kind: Event
  lastTimestamp: '2026-08-13T13:54:18Z'
  message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-08-13T13:54:18Z'
    name: gpt-1b3-a02fa3e8-f240-474f-be0a-f259e1672fcc.18cb61d83c220da7
    namespace: llm
    resourceVersion: '45477329'
    uid: de2cf7d0-563a-404b-982a-5f640f17523e
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-master-0
    namespace: llm
    uid: 22cbd1a2-eb97-4b03-95fa-7cdfb7bf3e71
  kind: Event
  lastTimestamp: '2026-08-13T13:54:20Z'
  message: Successfully assigned llm/gpt-1b3-master-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-13T13:54:20Z'
    name: gpt-1b3-master-0.18cb61d8a89181e3
    namespace: llm
    resourceVersion: '45477434'
    uid: 1a11bf85-c1b9-48de-812c-f52ac53b3c91
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-0
    namespace: llm
    uid: 83ef6752-03b8-4c93-8550-ebf211e544a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:20Z'
  message: Successfully assigned llm/gpt-1b3-worker-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-08-13T13:54:20Z'
    name: gpt-1b3-worker-0.18cb61d8aeba1dff
    namespace: llm
    resourceVersion: '45478143'
    uid: 48d58522-e061-48ca-9af5-f32a16537e4b
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-1
    namespace: llm
    uid: b62cf617-cd84-4858-b84a-de2ed58656a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:20Z'
  message: Successfully assigned llm/gpt-1b3-worker-1 to gpu-node-22
  metadata:
    creationTimestamp: '2026-08-13T13:54:20Z'
    name: gpt-1b3-worker-1.18cb61d8b12b068d
    namespace: llm
    resourceVersion: '45479407'
    uid: ef223a67-c7c8-4c2a-ad91-95110e6bf42f
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-master-0
    namespace: llm
    uid: 22cbd1a2-eb97-4b03-95fa-7cdfb7bf3e71
  kind: Event
  lastTimestamp: '2026-08-13T13:54:27Z'
  message: Container image "registry.example.com/llm/nemo:24.03" already present on machine
  metadata:
    creationTimestamp: '2026-08-13T13:54:27Z'
    name: gpt-1b3-master-0.18cb61da50e29f82
    namespace: llm
    resourceVersion: '45477491'
    uid: a5266e52-40a1-4af4-a78a-9b1ba5f7c54f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-master-0
    namespace: llm
    uid: 22cbd1a2-eb97-4b03-95fa-7cdfb7bf3e71
  kind: Event
  lastTimestamp: '2026-08-13T13:54:27Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-13T13:54:27Z'
    name: gpt-1b3-master-0.18cb61da381989b5
    namespace: llm
    resourceVersion: '45477541'
    uid: cd3e1f12-77db-4f8e-a6c5-de905863dfa8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-master-0
    namespace: llm
    uid: 22cbd1a2-eb97-4b03-95fa-7cdfb7bf3e71
  kind: Event
  lastTimestamp: '2026-08-13T13:54:27Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-13T13:54:27Z'
    name: gpt-1b3-master-0.18cb61da35758ff8
    namespace: llm
    resourceVersion: '45477563'
    uid: b9ae1871-b2ce-4608-89ad-d38f635f3815
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-0
    namespace: llm
    uid: 83ef6752-03b8-4c93-8550-ebf211e544a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:28Z'
  message: Container image "registry.example.com/llm/nemo:24.03" already present on machine
  metadata:
    creationTimestamp: '2026-08-13T13:54:28Z'
    name: gpt-1b3-worker-0.18cb61da7788f406
    namespace: llm
    resourceVersion: '45478539'
    uid: 9bb68ddc-28f9-4e96-8588-88b1fa9f0eb5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-0
    namespace: llm
    uid: 83ef6752-03b8-4c93-8550-ebf211e544a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:28Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-13T13:54:28Z'
    name: gpt-1b3-worker-0.18cb61da82f2412b
    namespace: llm
    resourceVersion: '45478912'
    uid: e825cd43-aa62-4911-84eb-738208404cd7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:28Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-0
    namespace: llm
    uid: 83ef6752-03b8-4c93-8550-ebf211e544a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:28Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-13T13:54:28Z'
    name: gpt-1b3-worker-0.18cb61da7e003249
    namespace: llm
    resourceVersion: '45479241'
    uid: 0e0e8694-36e9-4c8a-bfb7-6a22db3d9f12
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-1
    namespace: llm
    uid: b62cf617-cd84-4858-b84a-de2ed58656a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:29Z'
  message: Container image "registry.example.com/llm/nemo:24.03" already present on machine
  metadata:
    creationTimestamp: '2026-08-13T13:54:29Z'
    name: gpt-1b3-worker-1.18cb61dabada587e
    namespace: llm
    resourceVersion: '45479497'
    uid: a7114595-0cee-4f11-871a-b6fb6857547b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-1
    namespace: llm
    uid: b62cf617-cd84-4858-b84a-de2ed58656a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:29Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-13T13:54:29Z'
    name: gpt-1b3-worker-1.18cb61dac6fa2fa3
    namespace: llm
    resourceVersion: '45479643'
    uid: 0350de5e-a7e2-4cda-9d26-10c04192f815
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-13T13:54:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-1b3-worker-1
    namespace: llm
    uid: b62cf617-cd84-4858-b84a-de2ed58656a6
  kind: Event
  lastTimestamp: '2026-08-13T13:54:29Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-13T13:54:29Z'
    name: gpt-1b3-worker-1.18cb61dabaf7a8c8
    namespace: llm
    resourceVersion: '45479942'
    uid: 1431dc4d-5570-416d-b7a7-f6098686c12c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
kind: List
metadata:
  resourceVersion: ''

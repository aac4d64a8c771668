apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-10T10:58:22Z'
    generation: 1
    name: conformer-l
    namespace: speech
    resourceVersion: '21546721'
    uid: 0e89cdcc-d394-4bd7-ae12-e2d571c59227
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train.py --config conf/large.yaml
            image: registry.example.com/speech/conformer:1.9
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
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
              claimName: audio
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
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              train.py --config conf/large.yaml
            image: registry.example.com/speech/conformer:1.9
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 128Gi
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
              claimName: audio
  status:
    conditions:
    - lastTransitionTime: '2026-08-10T10:58:22Z'
      status: Pending
    - lastTransitionTime: '2026-08-10T10:58:35Z'
      status: Running
    controlledResources:
      plugin-pytorch: pytorch
      plugin-svc: svc
    failed: 1
    minAvailable: 3
    running: 2
    state:
      lastTransitionTime: '2026-08-10T10:58:35Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Failed: 1
          Running: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-08-10T10:58:22Z'
    generation: 1
    name: conformer-l-0e89cdcc-d394-4bd7-ae12-e2d571c59227
    namespace: speech
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: conformer-l
      uid: 0e89cdcc-d394-4bd7-ae12-e2d571c59227
    resourceVersion: '21546980'
    uid: da0f759e-9817-4d1c-8b4b-ca8376478d7a
  spec:
    minMember: 3
    minTaskMember:
      master: 1
      worker: 2
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-10T10:58:23Z'
      message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 4d5d6106-0347-4d01-94a4-5fc3fa10481b
      type: Unschedulable
    - lastTransitionTime: '2026-08-10T10:58:25Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: a48c3a0f-844f-426e-b0c1-b64fdeafe8c6
      type: Scheduled
    failed: 1
    phase: Running
    running: 2
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: conformer-l-0e89cdcc-d394-4bd7-ae12-e2d571c59227
      volcano.sh/job-name: conformer-l
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: conformer-l-master
    creationTimestamp: '2026-08-10T10:58:24Z'
    labels:
      volcano.sh/job-name: conformer-l
      volcano.sh/job-namespace: speech
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: conformer-l-master-0
    namespace: speech
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: conformer-l
      uid: 0e89cdcc-d394-4bd7-ae12-e2d571c59227
    resourceVersion: '21548488'
    uid: 7d32623a-6f52-4f5b-9bd8-0bb3dcebacc7
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py --config conf/large.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: conformer-l-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: conformer-l-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: conformer-l-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: conformer-l-svc
      - name: MASTER_ADDR
        value: conformer-l-master-0.conformer-l
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      image: registry.example.com/speech/conformer:1.9
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: conformer-l-svc
    dnsPolicy: ClusterFirst
    hostname: conformer-l-master-0
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: conformer-l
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
        claimName: audio
    - configMap:
        name: conformer-l-svc
      name: conformer-l-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:27Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:32Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:32Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:25Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://52e1c7c81b0a6fb039e8598cd1d71119dd30c5d0a96db4f1e60e847c24120c10
      image: registry.example.com/speech/conformer:1.9
      imageID: registry.example.com/speech/conformer@sha256:466e61bdbe423aec27553ae073ec2542d1f06a984a320b47c6257dc8155705ea
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-10T10:58:32Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.20
    qosClass: Guaranteed
    startTime: '2026-08-10T10:58:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: conformer-l-0e89cdcc-d394-4bd7-ae12-e2d571c59227
      volcano.sh/job-name: conformer-l
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: conformer-l-worker
    creationTimestamp: '2026-08-10T10:58:24Z'
    labels:
      volcano.sh/job-name: conformer-l
      volcano.sh/job-namespace: speech
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: conformer-l-worker-0
    namespace: speech
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: conformer-l
      uid: 0e89cdcc-d394-4bd7-ae12-e2d571c59227
    resourceVersion: '21549338'
    uid: 794b1324-fa82-4c39-ba93-b6ebd3be5731
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py --config conf/large.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: conformer-l-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: conformer-l-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: conformer-l-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: conformer-l-svc
      - name: MASTER_ADDR
        value: conformer-l-master-0.conformer-l
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      image: registry.example.com/speech/conformer:1.9
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: conformer-l-svc
    dnsPolicy: ClusterFirst
    hostname: conformer-l-worker-0
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: conformer-l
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
        claimName: audio
    - configMap:
        name: conformer-l-svc
      name: conformer-l-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:27Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:25Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T10:58:25Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e72bf108608588bb3fb86a9587ec7f94c955bf02ad4cc9e2f3f9546b29c272dd
      image: registry.example.com/speech/conformer:1.9
      imageID: registry.example.com/speech/conformer@sha256:466e61bdbe423aec27553ae073ec2542d1f06a984a320b47c6257dc8155705ea
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-10T10:58:33Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.124
    qosClass: Guaranteed
    startTime: '2026-08-10T10:58:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: conformer-l-0e89cdcc-d394-4bd7-ae12-e2d571c59227
      volcano.sh/job-name: conformer-l
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: conformer-l-worker
    creationTimestamp: '2026-08-10T10:58:24Z'
    labels:
      volcano.sh/job-name: conformer-l
      volcano.sh/job-namespace: speech
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: conformer-l-worker-1
    namespace: speech
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: conformer-l
      uid: 0e89cdcc-d394-4bd7-ae12-e2d571c59227
    resourceVersion: '21550468'
    uid: 26068c04-ec20-4a87-98b5-03e5d578d9b8
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        train.py --config conf/large.yaml
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: conformer-l-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: conformer-l-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: conformer-l-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: conformer-l-svc
      - name: MASTER_ADDR
        value: conformer-l-master-0.conformer-l
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      image: registry.example.com/speech/conformer:1.9
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 128Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/volcano
        name: conformer-l-svc
    dnsPolicy: ClusterFirst
    hostname: conformer-l-worker-1
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: conformer-l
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
        claimName: audio
    - configMap:
        name: conformer-l-svc
      name: conformer-l-svc
  status:
    message: 'Pod Allocate failed due to requested number of devices unavailable for nvidia.com/gpu. Requested: 4, Available:
      3, which is unexpected'
    phase: Failed
    reason: UnexpectedAdmissionError
    startTime: '2026-08-10T10:58:26Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:23Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: conformer-l
    namespace: speech
    uid: 0e89cdcc-d394-4bd7-ae12-e2d571c59227
  kind: Event
  lastTimestamp: '2026-08-10T10:58:23Z'
  message: 'PodGroup speech:conformer-l unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-08-10T10:58:23Z'
    name: conformer-l.18ca6c80e7e0fe57
    namespace: speech
    resourceVersion: '21547066'
    uid: f1109fa5-0873-44ae-92e9-2d489875d3b9
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:23Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: conformer-l-0e89cdcc-d394-4bd7-ae12-e2d571c59227
    namespace: speech
    uid: da0f759e-9817-4d1c-8b4b-ca8376478d7a
  kind: Event
  lastTimestamp: '2026-08-10T10:58:23Z'
  message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-08-10T10:58:23Z'
    name: conformer-l-0e89cdcc-d394-4bd7-ae12-e2d571c59227.18ca6c80ef9039e0
    namespace: speech
    resourceVersion: '21547222'
    uid: fd6714ad-5136-44cd-8a9e-cb0f3c33990c
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-master-0
    namespace: speech
    uid: 7d32623a-6f52-4f5b-9bd8-0bb3dcebacc7
  kind: Event
  lastTimestamp: '2026-08-10T10:58:25Z'
  message: Successfully assigned speech/conformer-l-master-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-08-10T10:58:25Z'
    name: conformer-l-master-0.18ca6c815f502bf9
    namespace: speech
    resourceVersion: '21547512'
    uid: d78fb898-9b4a-4d09-85b5-5fddcf3d9f34
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-worker-0
    namespace: speech
    uid: 794b1324-fa82-4c39-ba93-b6ebd3be5731
  kind: Event
  lastTimestamp: '2026-08-10T10:58:25Z'
  message: Successfully assigned speech/conformer-l-worker-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-10T10:58:25Z'
    name: conformer-l-worker-0.18ca6c8165900002
    namespace: speech
    resourceVersion: '21548566'
    uid: b8909c5b-03cf-418c-86f6-8cfbd9447401
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-worker-1
    namespace: speech
    uid: 26068c04-ec20-4a87-98b5-03e5d578d9b8
  kind: Event
  lastTimestamp: '2026-08-10T10:58:25Z'
  message: Successfully assigned speech/conformer-l-worker-1 to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-10T10:58:25Z'
    name: conformer-l-worker-1.18ca6c815b3e1413
    namespace: speech
    resourceVersion: '21549408'
    uid: b8922a03-46a5-4f6d-9834-2b04708af00c
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-worker-1
    namespace: speech
    uid: 26068c04-ec20-4a87-98b5-03e5d578d9b8
  kind: Event
  lastTimestamp: '2026-08-10T10:58:26Z'
  message: 'Allocate failed due to requested number of devices unavailable for nvidia.com/gpu. Requested: 4, Available: 3,
    which is unexpected'
  metadata:
    creationTimestamp: '2026-08-10T10:58:26Z'
    name: conformer-l-worker-1.18ca6c81a80703fc
    namespace: speech
    resourceVersion: '21547034'
    uid: dfc03888-8da5-469b-9529-44f956a912bd
  reason: UnexpectedAdmissionError
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-master-0
    namespace: speech
    uid: 7d32623a-6f52-4f5b-9bd8-0bb3dcebacc7
  kind: Event
  lastTimestamp: '2026-08-10T10:58:32Z'
  message: Container image "registry.example.com/speech/conformer:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-10T10:58:32Z'
    name: conformer-l-master-0.18ca6c8302c442da
    namespace: speech
    resourceVersion: '21547784'
    uid: 363b3515-2c0f-4f34-b6c3-6cea01304a61
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-master-0
    namespace: speech
    uid: 7d32623a-6f52-4f5b-9bd8-0bb3dcebacc7
  kind: Event
  lastTimestamp: '2026-08-10T10:58:32Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-10T10:58:32Z'
    name: conformer-l-master-0.18ca6c8308924c48
    namespace: speech
    resourceVersion: '21548133'
    uid: b978e944-01d5-4bf3-b6b6-6f3b1a2e2553
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-master-0
    namespace: speech
    uid: 7d32623a-6f52-4f5b-9bd8-0bb3dcebacc7
  kind: Event
  lastTimestamp: '2026-08-10T10:58:32Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-10T10:58:32Z'
    name: conformer-l-master-0.18ca6c830f41b3e9
    namespace: speech
    resourceVersion: '21548441'
    uid: 93be5195-b004-4374-8399-f4d5c9f00eae
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-worker-0
    namespace: speech
    uid: 794b1324-fa82-4c39-ba93-b6ebd3be5731
  kind: Event
  lastTimestamp: '2026-08-10T10:58:33Z'
  message: Container image "registry.example.com/speech/conformer:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-10T10:58:33Z'
    name: conformer-l-worker-0.18ca6c834337047f
    namespace: speech
    resourceVersion: '21548577'
    uid: b7e5985c-7e4f-44eb-b14f-e42e9d9059a0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-worker-0
    namespace: speech
    uid: 794b1324-fa82-4c39-ba93-b6ebd3be5731
  kind: Event
  lastTimestamp: '2026-08-10T10:58:33Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-08-10T10:58:33Z'
    name: conformer-l-worker-0.18ca6c834a56ffc3
    namespace: speech
    resourceVersion: '21548769'
    uid: 0df93ecf-934d-439d-8d6b-35f275663a86
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T10:58:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: conformer-l-worker-0
    namespace: speech
    uid: 794b1324-fa82-4c39-ba93-b6ebd3be5731
  kind: Event
  lastTimestamp: '2026-08-10T10:58:33Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-08-10T10:58:33Z'
    name: conformer-l-worker-0.18ca6c83484a30ce
    namespace: speech
    resourceVersion: '21549137'
    uid: 86cd405e-2a44-4c9d-ae5c-7d044e5a0b63
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
kind: List
metadata:
  resourceVersion: ''

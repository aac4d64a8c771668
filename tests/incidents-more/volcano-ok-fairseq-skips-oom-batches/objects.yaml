apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-27T10:02:26Z'
    generation: 1
    name: scst
    namespace: captions
    resourceVersion: '6012874'
    uid: 6de2d593-2399-4f3c-b381-6da53f53719b
  spec:
    maxRetry: 3
    minAvailable: 2
    plugins:
      pytorch:
      - --master=master
      - --worker=worker
      - --port=23456
      svc: []
    queue: default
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
            - bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              -m fairseq_cli.train /data/coco --ddp-backend no_c10d --log-format simple
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
            image: registry.example.com/ml/train:2.4
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - mountPath: /data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - bash
            - -c
            - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
              -m fairseq_cli.train /data/coco --ddp-backend no_c10d --log-format simple
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
            image: registry.example.com/ml/train:2.4
            name: trainer
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - mountPath: /data
              name: data
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-27T10:02:26Z'
      status: Pending
    - lastTransitionTime: '2026-04-27T10:02:36Z'
      status: Running
    minAvailable: 2
    running: 2
    state:
      lastTransitionTime: '2026-04-27T10:02:36Z'
      phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: scst-6de2d593-2399-4f3c-b381-6da53f53719b
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: master
    creationTimestamp: '2026-04-27T10:02:27Z'
    generation: 1
    labels:
      volcano.sh/job-name: scst
      volcano.sh/job-namespace: captions
      volcano.sh/queue-name: default
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: scst-master-0
    namespace: captions
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: scst
      uid: 6de2d593-2399-4f3c-b381-6da53f53719b
    resourceVersion: '8504224'
    uid: d125c770-1848-4519-9264-60938ace443e
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        -m fairseq_cli.train /data/coco --ddp-backend no_c10d --log-format simple
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: scst-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: scst-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: scst-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: scst-svc
      - name: MASTER_ADDR
        value: scst-master-0.scst
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: scst-master-0
    nodeName: node-13
    restartPolicy: Never
    schedulerName: volcano
    subdomain: scst
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-27T10:02:27Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-27T10:02:34Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-27T10:02:34Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-27T10:02:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://95c18b02d3d59d9b318b10df3d3cbb372b67b7afc6f3aaeb2d29f0f8f2e81002
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-27T10:02:34Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.176
    qosClass: Guaranteed
    startTime: '2026-04-27T10:02:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: scst-6de2d593-2399-4f3c-b381-6da53f53719b
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: worker
    creationTimestamp: '2026-04-27T10:02:27Z'
    generation: 1
    labels:
      volcano.sh/job-name: scst
      volcano.sh/job-namespace: captions
      volcano.sh/queue-name: default
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: scst-worker-0
    namespace: captions
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: scst
      uid: 6de2d593-2399-4f3c-b381-6da53f53719b
    resourceVersion: '9104376'
    uid: 1b471d38-58ee-4ad0-a04d-e3a469c88185
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=$WORLD_SIZE --node_rank=$RANK --nproc_per_node=2 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        -m fairseq_cli.train /data/coco --ddp-backend no_c10d --log-format simple
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: scst-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: scst-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: scst-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: scst-svc
      - name: MASTER_ADDR
        value: scst-master-0.scst
      - name: MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: scst-worker-0
    nodeName: node-16
    restartPolicy: Never
    schedulerName: volcano
    subdomain: scst
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-27T10:02:27Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-27T10:02:34Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-27T10:02:34Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-27T10:02:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://21084e400c6f78d50f16b9fc0aef4c7e58f594593830ce68f367caeee96d1d27
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-27T10:02:34Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.185
    qosClass: Guaranteed
    startTime: '2026-04-27T10:02:27Z'
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-04-27T10:02:26Z'
    generation: 1
    name: scst-6de2d593-2399-4f3c-b381-6da53f53719b
    namespace: captions
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: scst
      uid: 6de2d593-2399-4f3c-b381-6da53f53719b
    resourceVersion: '3687472'
    uid: 3fda4a14-31df-4168-9e0b-2b05dcbdc9c4
  spec:
    minMember: 2
    queue: default
  status:
    conditions:
    - lastTransitionTime: '2026-04-27T10:02:27Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      type: Scheduled
    phase: Running
    running: 2
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: scst-master-0
    namespace: captions
    uid: d125c770-1848-4519-9264-60938ace443e
  kind: Event
  lastTimestamp: '2026-04-27T10:02:27Z'
  message: Successfully assigned captions/scst-master-0 to node-13
  metadata:
    creationTimestamp: '2026-04-27T10:02:27Z'
    name: scst-master-0.0f1eb398618a2855
    namespace: captions
    uid: dc4f73fb-7731-4f8a-a66f-f3ea5ac2cb56
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: scst-worker-0
    namespace: captions
    uid: 1b471d38-58ee-4ad0-a04d-e3a469c88185
  kind: Event
  lastTimestamp: '2026-04-27T10:02:27Z'
  message: Successfully assigned captions/scst-worker-0 to node-16
  metadata:
    creationTimestamp: '2026-04-27T10:02:27Z'
    name: scst-worker-0.625ccfabd7b43302
    namespace: captions
    uid: eea731b0-4789-4a5a-bebe-c1aa1e352dab
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: scst-master-0
    namespace: captions
    uid: d125c770-1848-4519-9264-60938ace443e
  kind: Event
  lastTimestamp: '2026-04-27T10:02:34Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-27T10:02:34Z'
    name: scst-master-0.6c31aa939de75a2d
    namespace: captions
    uid: 36b687c6-0123-4c05-afee-14949a807f74
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: scst-master-0
    namespace: captions
    uid: d125c770-1848-4519-9264-60938ace443e
  kind: Event
  lastTimestamp: '2026-04-27T10:02:34Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-27T10:02:34Z'
    name: scst-master-0.488993f513ead775
    namespace: captions
    uid: 64cb53a9-b612-435c-88c1-3a482ff76fc1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: scst-master-0
    namespace: captions
    uid: d125c770-1848-4519-9264-60938ace443e
  kind: Event
  lastTimestamp: '2026-04-27T10:02:34Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-27T10:02:34Z'
    name: scst-master-0.24b94e17a963f357
    namespace: captions
    uid: 4948fad7-f5d2-4db4-9bdc-c5e997337cb0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: scst-worker-0
    namespace: captions
    uid: 1b471d38-58ee-4ad0-a04d-e3a469c88185
  kind: Event
  lastTimestamp: '2026-04-27T10:02:34Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-27T10:02:34Z'
    name: scst-worker-0.c75be64ba055b2bb
    namespace: captions
    uid: 6e33bf93-b794-483f-ba7a-30ac944a6cf0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: scst-worker-0
    namespace: captions
    uid: 1b471d38-58ee-4ad0-a04d-e3a469c88185
  kind: Event
  lastTimestamp: '2026-04-27T10:02:34Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-27T10:02:34Z'
    name: scst-worker-0.030bd0941880f48f
    namespace: captions
    uid: f73da73e-0226-46ca-a9be-7a40c039c9ec
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-27T10:02:34Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: scst-worker-0
    namespace: captions
    uid: 1b471d38-58ee-4ad0-a04d-e3a469c88185
  kind: Event
  lastTimestamp: '2026-04-27T10:02:34Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-27T10:02:34Z'
    name: scst-worker-0.166ec9e36e794b48
    namespace: captions
    uid: bb48d912-a868-4ad8-b853-7af4f272ed3d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-12T09:22:19Z'
    generation: 1
    name: rn50
    namespace: vision
    resourceVersion: '1184179'
    uid: 26f7d373-329a-4f0f-ad55-03341f82a8d6
  spec:
    maxRetry: 3
    minAvailable: 3
    plugins:
      mpi:
      - --master=master
      - --worker=worker
      - --port=22
      ssh: []
      svc: []
    queue: default
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      policies:
      - action: CompleteJob
        event: TaskCompleted
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - bash
            - -c
            - sleep 40; mpirun --allow-run-as-root --tag-output --host $MPI_HOST -np 2 python tf_cnn_benchmarks.py --model=resnet50_v1.5
              --batch_size=256 --variable_update=horovod --use_fp16=True --display_every=100 --print_training_accuracy=True
            image: registry.example.com/ml/train:2.4
            name: master
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
          restartPolicy: OnFailure
    - maxRetry: 3
      minAvailable: 2
      name: worker
      replicas: 2
      template:
        spec:
          containers:
          - command:
            - bash
            - -c
            - mkdir -p /var/run/sshd; /usr/sbin/sshd -De
            image: registry.example.com/ml/train:2.4
            name: worker
            resources:
              limits:
                cpu: '8'
                memory: 64Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: shm
            - mountPath: /data
              name: data
          restartPolicy: OnFailure
          volumes:
          - emptyDir:
              medium: Memory
            name: shm
          - name: data
            persistentVolumeClaim:
              claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-12T09:22:19Z'
      status: Pending
    - lastTransitionTime: '2026-04-12T09:22:29Z'
      status: Running
    minAvailable: 3
    running: 3
    state:
      lastTransitionTime: '2026-04-12T09:22:29Z'
      phase: Running
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: rn50-26f7d373-329a-4f0f-ad55-03341f82a8d6
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: master
    creationTimestamp: '2026-04-12T09:22:20Z'
    generation: 1
    labels:
      volcano.sh/job-name: rn50
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: default
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: rn50-master-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: rn50
      uid: 26f7d373-329a-4f0f-ad55-03341f82a8d6
    resourceVersion: '6750841'
    uid: b2d1f91c-d978-40a2-8d87-08081cae195f
  spec:
    containers:
    - command:
      - bash
      - -c
      - sleep 40; mpirun --allow-run-as-root --tag-output --host $MPI_HOST -np 2 python tf_cnn_benchmarks.py --model=resnet50_v1.5
        --batch_size=256 --variable_update=horovod --use_fp16=True --display_every=100 --print_training_accuracy=True
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: rn50-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: rn50-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: rn50-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: rn50-svc
      - name: MPI_HOST
        value: rn50-worker-0.rn50,rn50-worker-1.rn50
      image: registry.example.com/ml/train:2.4
      name: master
      resources:
        limits:
          cpu: '2'
          memory: 4Gi
        requests:
          cpu: '2'
          memory: 4Gi
    hostname: rn50-master-0
    nodeName: node-14
    restartPolicy: OnFailure
    schedulerName: volcano
    subdomain: rn50
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-12T09:22:27Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-12T09:22:27Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://caf4f86482372267704321441835d08c923d29551d95d1f1fd03ca5fd5b6dacd
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: master
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-12T09:22:27Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.42
    qosClass: Guaranteed
    startTime: '2026-04-12T09:22:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: rn50-26f7d373-329a-4f0f-ad55-03341f82a8d6
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: worker
    creationTimestamp: '2026-04-12T09:22:20Z'
    generation: 1
    labels:
      volcano.sh/job-name: rn50
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: default
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: rn50-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: rn50
      uid: 26f7d373-329a-4f0f-ad55-03341f82a8d6
    resourceVersion: '4341937'
    uid: c0c63751-381c-4f02-9716-3c5983db9698
  spec:
    containers:
    - command:
      - bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -De
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: rn50-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: rn50-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: rn50-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: rn50-svc
      image: registry.example.com/ml/train:2.4
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: rn50-worker-0
    nodeName: node-17
    restartPolicy: OnFailure
    schedulerName: volcano
    subdomain: rn50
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
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-12T09:22:27Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-12T09:22:27Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://27c60c424f5a97ce11e78f3a93539c03549c5b72a069ac6ef0f2a3a745314ae8
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-12T09:22:27Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.226
    qosClass: Guaranteed
    startTime: '2026-04-12T09:22:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: rn50-26f7d373-329a-4f0f-ad55-03341f82a8d6
      volcano.sh/job-version: '0'
      volcano.sh/task-spec: worker
    creationTimestamp: '2026-04-12T09:22:20Z'
    generation: 1
    labels:
      volcano.sh/job-name: rn50
      volcano.sh/job-namespace: vision
      volcano.sh/queue-name: default
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: rn50-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: rn50
      uid: 26f7d373-329a-4f0f-ad55-03341f82a8d6
    resourceVersion: '8000491'
    uid: 37f1d014-afd7-4d15-b852-e3ceacbee51e
  spec:
    containers:
    - command:
      - bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -De
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: rn50-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: rn50-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: rn50-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: rn50-svc
      image: registry.example.com/ml/train:2.4
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: rn50-worker-1
    nodeName: node-20
    restartPolicy: OnFailure
    schedulerName: volcano
    subdomain: rn50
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
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-12T09:22:27Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-12T09:22:27Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://263162421bb9c4534feb43feb90047c0b58c1d3a2d67f961f68a37daf436268b
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-12T09:22:27Z'
    hostIP: 10.0.8.13
    phase: Running
    podIP: 10.42.6.148
    qosClass: Guaranteed
    startTime: '2026-04-12T09:22:20Z'
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-04-12T09:22:19Z'
    generation: 1
    name: rn50-26f7d373-329a-4f0f-ad55-03341f82a8d6
    namespace: vision
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: rn50
      uid: 26f7d373-329a-4f0f-ad55-03341f82a8d6
    resourceVersion: '3474055'
    uid: 0f8da83b-b702-4f3a-912d-cee285e961f1
  spec:
    minMember: 3
    queue: default
  status:
    conditions:
    - lastTransitionTime: '2026-04-12T09:22:20Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      type: Scheduled
    phase: Running
    running: 3
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rn50-master-0
    namespace: vision
    uid: b2d1f91c-d978-40a2-8d87-08081cae195f
  kind: Event
  lastTimestamp: '2026-04-12T09:22:20Z'
  message: Successfully assigned vision/rn50-master-0 to node-14
  metadata:
    creationTimestamp: '2026-04-12T09:22:20Z'
    name: rn50-master-0.ab2770b32f3623ee
    namespace: vision
    uid: 604c5cd7-05de-4100-953e-2a8caff7a0f5
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rn50-worker-0
    namespace: vision
    uid: c0c63751-381c-4f02-9716-3c5983db9698
  kind: Event
  lastTimestamp: '2026-04-12T09:22:20Z'
  message: Successfully assigned vision/rn50-worker-0 to node-17
  metadata:
    creationTimestamp: '2026-04-12T09:22:20Z'
    name: rn50-worker-0.367af11ab1ec739e
    namespace: vision
    uid: 7ba26f51-7378-435a-a7b2-1baee3bc87d5
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rn50-worker-1
    namespace: vision
    uid: 37f1d014-afd7-4d15-b852-e3ceacbee51e
  kind: Event
  lastTimestamp: '2026-04-12T09:22:20Z'
  message: Successfully assigned vision/rn50-worker-1 to node-20
  metadata:
    creationTimestamp: '2026-04-12T09:22:20Z'
    name: rn50-worker-1.3c8cb752fb948927
    namespace: vision
    uid: e76ee019-8f97-4edb-b90b-8f97f10e0ded
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{master}
    kind: Pod
    name: rn50-master-0
    namespace: vision
    uid: b2d1f91c-d978-40a2-8d87-08081cae195f
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-master-0.581bb6dcb3302346
    namespace: vision
    uid: 01766f62-935e-4cb9-85d5-eeba3531b2ed
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{master}
    kind: Pod
    name: rn50-master-0
    namespace: vision
    uid: b2d1f91c-d978-40a2-8d87-08081cae195f
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: 'Created container: master'
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-master-0.b30291f949b20315
    namespace: vision
    uid: ee525255-f990-4a4d-b60c-60bbcbb744ad
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{master}
    kind: Pod
    name: rn50-master-0
    namespace: vision
    uid: b2d1f91c-d978-40a2-8d87-08081cae195f
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: Started container master
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-master-0.e19499d9c99a0b57
    namespace: vision
    uid: 9cf244bb-3758-4c07-bb4c-b5f363269dc5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: rn50-worker-0
    namespace: vision
    uid: c0c63751-381c-4f02-9716-3c5983db9698
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-worker-0.ea3449c9259d176b
    namespace: vision
    uid: bcee6ce9-08b8-49cf-a795-d7813575c6f3
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: rn50-worker-0
    namespace: vision
    uid: c0c63751-381c-4f02-9716-3c5983db9698
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-worker-0.28ac17d855bf2146
    namespace: vision
    uid: b2576776-130a-4e9c-8c49-6d75eae799c5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: rn50-worker-0
    namespace: vision
    uid: c0c63751-381c-4f02-9716-3c5983db9698
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-worker-0.12853a006e4c25a3
    namespace: vision
    uid: d2e8826d-75da-431a-b9ad-d8268da9ad20
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: rn50-worker-1
    namespace: vision
    uid: 37f1d014-afd7-4d15-b852-e3ceacbee51e
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-worker-1.13e28b8134afbf10
    namespace: vision
    uid: 7da20988-4911-4556-8324-a56a0f6ec752
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: rn50-worker-1
    namespace: vision
    uid: 37f1d014-afd7-4d15-b852-e3ceacbee51e
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-worker-1.448fb132bb08634c
    namespace: vision
    uid: 48ba5109-ff2e-4702-9a0a-a542b017080c
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-12T09:22:27Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: rn50-worker-1
    namespace: vision
    uid: 37f1d014-afd7-4d15-b852-e3ceacbee51e
  kind: Event
  lastTimestamp: '2026-04-12T09:22:27Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-12T09:22:27Z'
    name: rn50-worker-1.deec0b557af89d0d
    namespace: vision
    uid: 7e9c5d43-75e6-43ff-a346-11886193e12a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
kind: List
metadata:
  resourceVersion: ''

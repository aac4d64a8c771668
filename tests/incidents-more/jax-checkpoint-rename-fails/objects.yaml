apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-04-02T11:28:45Z'
    generation: 1
    name: decoder-1b
    namespace: llm
    resourceVersion: '3696540'
    uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
  spec:
    jaxReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - train
              - configs/base.yml
              - checkpoint_period=100
              image: registry.example.com/ml/train:2.4
              name: jax
              resources:
                limits:
                  cpu: '32'
                  memory: 64Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    completionTime: '2026-04-02T11:47:45Z'
    conditions:
    - lastTransitionTime: '2026-04-02T11:28:45Z'
      lastUpdateTime: '2026-04-02T11:28:45Z'
      message: JAXJob llm/decoder-1b is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-02T11:47:45Z'
      lastUpdateTime: '2026-04-02T11:47:45Z'
      message: JAXJob llm/decoder-1b is running.
      reason: JAXJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-04-02T11:47:45Z'
      lastUpdateTime: '2026-04-02T11:47:45Z'
      message: JAXJob llm/decoder-1b is failed because 1 Worker replica(s) failed.
      reason: JAXJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Worker:
        failed: 2
    startTime: '2026-04-02T11:28:45Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-02T11:28:46Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: decoder-1b
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: decoder-1b-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: decoder-1b
      uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
    resourceVersion: '7439326'
    uid: 91853cd4-786e-4f7a-b250-123d8706a650
  spec:
    containers:
    - command:
      - python
      - -m
      - train
      - configs/base.yml
      - checkpoint_period=100
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: decoder-1b-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '0'
      image: registry.example.com/ml/train:2.4
      name: jax
      resources:
        limits:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-13
    restartPolicy: Never
    schedulerName: default-scheduler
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
    - lastTransitionTime: '2026-04-02T11:28:46Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-02T11:49:26Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-02T11:49:26Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-02T11:28:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d7976789ce5ec3307d710ad54b63f8a64a704f5570f29a17f33abe3a58cb491c
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: jax
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d7976789ce5ec3307d710ad54b63f8a64a704f5570f29a17f33abe3a58cb491c
          exitCode: 134
          finishedAt: '2026-04-02T11:49:26Z'
          reason: Error
          startedAt: '2026-04-02T11:28:53Z'
    hostIP: 10.0.8.11
    phase: Failed
    podIP: 10.42.4.180
    qosClass: Guaranteed
    startTime: '2026-04-02T11:28:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-02T11:28:46Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: decoder-1b
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: decoder-1b-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: decoder-1b
      uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
    resourceVersion: '7653376'
    uid: e3682d0b-b72b-4aa3-b93b-a92eaafba47b
  spec:
    containers:
    - command:
      - python
      - -m
      - train
      - configs/base.yml
      - checkpoint_period=100
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: decoder-1b-worker-0
      - name: NUM_PROCESSES
        value: '2'
      - name: PROCESS_ID
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: jax
      resources:
        limits:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-16
    restartPolicy: Never
    schedulerName: default-scheduler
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
    - lastTransitionTime: '2026-04-02T11:28:46Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-02T11:47:44Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-02T11:47:44Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-02T11:28:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0184e9750e484866e4d584fe0ff6d3ae65556733b757cee1260fb0d52776e196
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: jax
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0184e9750e484866e4d584fe0ff6d3ae65556733b757cee1260fb0d52776e196
          exitCode: 1
          finishedAt: '2026-04-02T11:47:44Z'
          reason: Error
          startedAt: '2026-04-02T11:28:53Z'
    hostIP: 10.0.8.12
    phase: Failed
    podIP: 10.42.5.29
    qosClass: Guaranteed
    startTime: '2026-04-02T11:28:46Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: decoder-1b-worker-0
    namespace: llm
    uid: 91853cd4-786e-4f7a-b250-123d8706a650
  kind: Event
  lastTimestamp: '2026-04-02T11:28:46Z'
  message: Successfully assigned llm/decoder-1b-worker-0 to node-13
  metadata:
    creationTimestamp: '2026-04-02T11:28:46Z'
    name: decoder-1b-worker-0.07be99adce84c3c2
    namespace: llm
    uid: 189a3f6c-2955-43b3-b7bb-2a8437142a3d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:46Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: decoder-1b
    namespace: llm
    uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
  kind: Event
  lastTimestamp: '2026-04-02T11:28:46Z'
  message: 'Created pod: decoder-1b-worker-0'
  metadata:
    creationTimestamp: '2026-04-02T11:28:46Z'
    name: decoder-1b.1446d0e855fce789
    namespace: llm
    uid: a636b606-63d4-4525-91db-3cfe9a6fc270
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: decoder-1b-worker-1
    namespace: llm
    uid: e3682d0b-b72b-4aa3-b93b-a92eaafba47b
  kind: Event
  lastTimestamp: '2026-04-02T11:28:46Z'
  message: Successfully assigned llm/decoder-1b-worker-1 to node-16
  metadata:
    creationTimestamp: '2026-04-02T11:28:46Z'
    name: decoder-1b-worker-1.7d433cdce3d7673e
    namespace: llm
    uid: 9a35d730-00b9-47f6-85f5-c55e3388af86
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:46Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: decoder-1b
    namespace: llm
    uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
  kind: Event
  lastTimestamp: '2026-04-02T11:28:46Z'
  message: 'Created pod: decoder-1b-worker-1'
  metadata:
    creationTimestamp: '2026-04-02T11:28:46Z'
    name: decoder-1b.9fb85a9080b9b1e7
    namespace: llm
    uid: 70c22671-cde4-4851-be00-ddd415375be1
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: decoder-1b-worker-0
    namespace: llm
    uid: 91853cd4-786e-4f7a-b250-123d8706a650
  kind: Event
  lastTimestamp: '2026-04-02T11:28:53Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-02T11:28:53Z'
    name: decoder-1b-worker-0.d3d39dd8b42c2f63
    namespace: llm
    uid: fc536cb1-76fc-4f34-9743-c16bf3f65326
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: decoder-1b-worker-0
    namespace: llm
    uid: 91853cd4-786e-4f7a-b250-123d8706a650
  kind: Event
  lastTimestamp: '2026-04-02T11:28:53Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-04-02T11:28:53Z'
    name: decoder-1b-worker-0.a677377aa144f44a
    namespace: llm
    uid: 407922bb-beb3-40d9-8bd9-a1067f982cc0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: decoder-1b-worker-0
    namespace: llm
    uid: 91853cd4-786e-4f7a-b250-123d8706a650
  kind: Event
  lastTimestamp: '2026-04-02T11:28:53Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-04-02T11:28:53Z'
    name: decoder-1b-worker-0.4bd79575d1a1f0fc
    namespace: llm
    uid: bea60a52-dafc-424c-97b6-075ee2efa32c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: decoder-1b-worker-1
    namespace: llm
    uid: e3682d0b-b72b-4aa3-b93b-a92eaafba47b
  kind: Event
  lastTimestamp: '2026-04-02T11:28:53Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-02T11:28:53Z'
    name: decoder-1b-worker-1.044fcd46e5f0ffd2
    namespace: llm
    uid: 33307b56-82a9-4b8a-9652-ccb162e84607
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: decoder-1b-worker-1
    namespace: llm
    uid: e3682d0b-b72b-4aa3-b93b-a92eaafba47b
  kind: Event
  lastTimestamp: '2026-04-02T11:28:53Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-04-02T11:28:53Z'
    name: decoder-1b-worker-1.571bcfad93db710d
    namespace: llm
    uid: 08dd4136-9c5b-45d2-be86-a786c93a12ed
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:28:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: decoder-1b-worker-1
    namespace: llm
    uid: e3682d0b-b72b-4aa3-b93b-a92eaafba47b
  kind: Event
  lastTimestamp: '2026-04-02T11:28:53Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-04-02T11:28:53Z'
    name: decoder-1b-worker-1.2da1b1692b7db7ce
    namespace: llm
    uid: d7a73e30-e465-4865-b530-373e59235e2d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:47:45Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: decoder-1b
    namespace: llm
    uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
  kind: Event
  lastTimestamp: '2026-04-02T11:47:45Z'
  message: 'Pod: llm.decoder-1b-worker-1 exited with code 1'
  metadata:
    creationTimestamp: '2026-04-02T11:47:45Z'
    name: decoder-1b.d5189a0473c8b5bf
    namespace: llm
    uid: 62a3e83a-8c04-4e6c-bbdd-602f3f5a4bee
  reason: ExitedWithCode
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:47:45Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: decoder-1b
    namespace: llm
    uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
  kind: Event
  lastTimestamp: '2026-04-02T11:47:45Z'
  message: JAXJob llm/decoder-1b is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-04-02T11:47:45Z'
    name: decoder-1b.1de6e75728691291
    namespace: llm
    uid: 1e28e5c0-4144-46ce-84d1-11cdc98ad2e9
  reason: JAXJobFailed
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-02T11:49:27Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: decoder-1b
    namespace: llm
    uid: f52a69a9-d35a-4ca4-819a-0bac0ca6e0f9
  kind: Event
  lastTimestamp: '2026-04-02T11:49:27Z'
  message: 'Pod: llm.decoder-1b-worker-0 exited with code 134'
  metadata:
    creationTimestamp: '2026-04-02T11:49:27Z'
    name: decoder-1b.386cd1a1a11d2e6a
    namespace: llm
    uid: a84367f1-07df-44f4-b792-ef18f39bfc40
  reason: ExitedWithCode
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

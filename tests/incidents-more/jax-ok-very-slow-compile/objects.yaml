apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: JAXJob
  metadata:
    creationTimestamp: '2026-04-25T12:36:35Z'
    generation: 1
    name: ocean-emulator
    namespace: climate
    resourceVersion: '5835837'
    uid: ecffb723-ff7c-4af7-bd15-0dc7f4c3cefd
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
              - /app/train.py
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
    conditions:
    - lastTransitionTime: '2026-04-25T12:36:35Z'
      lastUpdateTime: '2026-04-25T12:36:35Z'
      message: JAXJob climate/ocean-emulator is created.
      reason: JAXJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-25T12:36:47Z'
      lastUpdateTime: '2026-04-25T12:36:47Z'
      message: JAXJob climate/ocean-emulator is running.
      reason: JAXJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-04-25T12:36:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-25T12:36:36Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ocean-emulator
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ocean-emulator-worker-0
    namespace: climate
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: ocean-emulator
      uid: ecffb723-ff7c-4af7-bd15-0dc7f4c3cefd
    resourceVersion: '8690134'
    uid: 1d960b51-c3a1-4e27-aca5-89f4cea32b3b
  spec:
    containers:
    - command:
      - python
      - /app/train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: ocean-emulator-worker-0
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
    - lastTransitionTime: '2026-04-25T12:36:36Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-25T12:36:43Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-25T12:36:43Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-25T12:36:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8a7748e1f4084443f70cb41eb447a53a04454557c3a35c4de236eca7781e574d
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-25T12:36:43Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.170
    qosClass: Guaranteed
    startTime: '2026-04-25T12:36:36Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-25T12:36:36Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ocean-emulator
      training.kubeflow.org/operator-name: jaxjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: ocean-emulator-worker-1
    namespace: climate
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: JAXJob
      name: ocean-emulator
      uid: ecffb723-ff7c-4af7-bd15-0dc7f4c3cefd
    resourceVersion: '6095041'
    uid: 75509274-8171-4c62-8552-079e5bc3fb06
  spec:
    containers:
    - command:
      - python
      - /app/train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: COORDINATOR_PORT
        value: '6666'
      - name: COORDINATOR_ADDRESS
        value: ocean-emulator-worker-0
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
    - lastTransitionTime: '2026-04-25T12:36:36Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-25T12:36:43Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-25T12:36:43Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-25T12:36:36Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a99787dd2af4d75ed88ac74acbcf6f4d10ee9fdbe3b049008565a2e520ce0ee4
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: jax
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-25T12:36:43Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.158
    qosClass: Guaranteed
    startTime: '2026-04-25T12:36:36Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocean-emulator-worker-0
    namespace: climate
    uid: 1d960b51-c3a1-4e27-aca5-89f4cea32b3b
  kind: Event
  lastTimestamp: '2026-04-25T12:36:36Z'
  message: Successfully assigned climate/ocean-emulator-worker-0 to node-13
  metadata:
    creationTimestamp: '2026-04-25T12:36:36Z'
    name: ocean-emulator-worker-0.48d7c2b4f68df239
    namespace: climate
    uid: ee2961ae-9f8a-41e5-abad-40393aa22064
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:36Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: ocean-emulator
    namespace: climate
    uid: ecffb723-ff7c-4af7-bd15-0dc7f4c3cefd
  kind: Event
  lastTimestamp: '2026-04-25T12:36:36Z'
  message: 'Created pod: ocean-emulator-worker-0'
  metadata:
    creationTimestamp: '2026-04-25T12:36:36Z'
    name: ocean-emulator.eac17f9aa0e38a56
    namespace: climate
    uid: 9cefdd72-ff2f-415c-8cf8-dfe542c26884
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocean-emulator-worker-1
    namespace: climate
    uid: 75509274-8171-4c62-8552-079e5bc3fb06
  kind: Event
  lastTimestamp: '2026-04-25T12:36:36Z'
  message: Successfully assigned climate/ocean-emulator-worker-1 to node-16
  metadata:
    creationTimestamp: '2026-04-25T12:36:36Z'
    name: ocean-emulator-worker-1.8944ca42437bb4f7
    namespace: climate
    uid: 426a41bb-6553-4cbf-bab3-0e16ce9011ef
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:36Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: JAXJob
    name: ocean-emulator
    namespace: climate
    uid: ecffb723-ff7c-4af7-bd15-0dc7f4c3cefd
  kind: Event
  lastTimestamp: '2026-04-25T12:36:36Z'
  message: 'Created pod: ocean-emulator-worker-1'
  metadata:
    creationTimestamp: '2026-04-25T12:36:36Z'
    name: ocean-emulator.b99518415c541531
    namespace: climate
    uid: 3a5ad6fa-8383-4f45-81cb-16195fb0092b
  reason: SuccessfulCreatePod
  reportingComponent: jaxjob-controller
  source:
    component: jaxjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: ocean-emulator-worker-0
    namespace: climate
    uid: 1d960b51-c3a1-4e27-aca5-89f4cea32b3b
  kind: Event
  lastTimestamp: '2026-04-25T12:36:43Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-25T12:36:43Z'
    name: ocean-emulator-worker-0.e8306d9987bdb4cd
    namespace: climate
    uid: 12fa2f89-8951-4c74-8f9f-fe694da149ad
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: ocean-emulator-worker-0
    namespace: climate
    uid: 1d960b51-c3a1-4e27-aca5-89f4cea32b3b
  kind: Event
  lastTimestamp: '2026-04-25T12:36:43Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-04-25T12:36:43Z'
    name: ocean-emulator-worker-0.5286c0faab541ff7
    namespace: climate
    uid: aa50fd3c-4c0a-4802-bc1b-a03e0a562c3a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: ocean-emulator-worker-0
    namespace: climate
    uid: 1d960b51-c3a1-4e27-aca5-89f4cea32b3b
  kind: Event
  lastTimestamp: '2026-04-25T12:36:43Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-04-25T12:36:43Z'
    name: ocean-emulator-worker-0.076f1eb48d5e32c6
    namespace: climate
    uid: e37cb721-7f0d-424c-b54d-1db90d181a85
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: ocean-emulator-worker-1
    namespace: climate
    uid: 75509274-8171-4c62-8552-079e5bc3fb06
  kind: Event
  lastTimestamp: '2026-04-25T12:36:43Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-25T12:36:43Z'
    name: ocean-emulator-worker-1.8495db0254a54ada
    namespace: climate
    uid: f7258a3e-3d63-4bd7-9f07-8462686425e4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: ocean-emulator-worker-1
    namespace: climate
    uid: 75509274-8171-4c62-8552-079e5bc3fb06
  kind: Event
  lastTimestamp: '2026-04-25T12:36:43Z'
  message: 'Created container: jax'
  metadata:
    creationTimestamp: '2026-04-25T12:36:43Z'
    name: ocean-emulator-worker-1.00458d416def6120
    namespace: climate
    uid: 6e8083f4-4ead-4480-b3b2-419573a48fce
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-25T12:36:43Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{jax}
    kind: Pod
    name: ocean-emulator-worker-1
    namespace: climate
    uid: 75509274-8171-4c62-8552-079e5bc3fb06
  kind: Event
  lastTimestamp: '2026-04-25T12:36:43Z'
  message: Started container jax
  metadata:
    creationTimestamp: '2026-04-25T12:36:43Z'
    name: ocean-emulator-worker-1.3266806fa82dc6e5
    namespace: climate
    uid: 747a7592-3550-4df3-88f3-9874d5f72c19
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''

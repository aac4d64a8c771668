apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-04-04T10:44:11Z'
    generation: 1
    name: image-search
    namespace: automl
    resourceVersion: '9003049'
    uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
  spec:
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - /app/search.py
              env:
              - name: PYTHONUNBUFFERED
                value: '1'
              image: registry.example.com/ml/train:2.4
              name: tensorflow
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
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - /app/search.py
              env:
              - name: PYTHONUNBUFFERED
                value: '1'
              image: registry.example.com/ml/train:2.4
              name: tensorflow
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
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
  status:
    completionTime: '2026-04-04T11:01:08Z'
    conditions:
    - lastTransitionTime: '2026-04-04T10:44:11Z'
      lastUpdateTime: '2026-04-04T10:44:11Z'
      message: TFJob automl/image-search is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-04T11:01:08Z'
      lastUpdateTime: '2026-04-04T11:01:08Z'
      message: TFJob automl/image-search is running.
      reason: TFJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-04-04T11:01:08Z'
      lastUpdateTime: '2026-04-04T11:01:08Z'
      message: TFJob automl/image-search is failed because 1 Chief replica(s) failed.
      reason: TFJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Chief:
        failed: 1
      Worker:
        active: 1
    startTime: '2026-04-04T10:44:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-04T10:44:12Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: image-search
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: image-search-chief-0
    namespace: automl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: image-search
      uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
    resourceVersion: '8307777'
    uid: 8f997b3b-1a4f-4088-9448-c16fbf863828
  spec:
    containers:
    - command:
      - python
      - /app/search.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["image-search-chief-0.automl.svc:2222"],"worker":["image-search-worker-0.automl.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/train:2.4
      name: tensorflow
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
    - lastTransitionTime: '2026-04-04T10:44:12Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-04T11:01:07Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-04T11:01:07Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-04T10:44:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2422882e18009df6be09acfe92c03766dd3faa8abf35a9ef5329fb9f4cd840b3
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://2422882e18009df6be09acfe92c03766dd3faa8abf35a9ef5329fb9f4cd840b3
          exitCode: 1
          finishedAt: '2026-04-04T11:01:07Z'
          reason: Error
          startedAt: '2026-04-04T10:44:19Z'
    hostIP: 10.0.8.11
    phase: Failed
    podIP: 10.42.4.108
    qosClass: Guaranteed
    startTime: '2026-04-04T10:44:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-04T10:44:12Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: image-search
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: image-search-worker-0
    namespace: automl
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: image-search
      uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
    resourceVersion: '8167086'
    uid: 4786c398-bc74-4350-8f95-dcbf97111a5c
  spec:
    containers:
    - command:
      - python
      - /app/search.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["image-search-chief-0.automl.svc:2222"],"worker":["image-search-worker-0.automl.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/ml/train:2.4
      name: tensorflow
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
    - lastTransitionTime: '2026-04-04T10:44:12Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-04T10:44:19Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-04T10:44:19Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-04T10:44:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://042e6d56c3b306f8dfe6a9d7d84db7f2974ccc15640db3c48c540b2c6ead735e
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-04T10:44:19Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.43
    qosClass: Guaranteed
    startTime: '2026-04-04T10:44:12Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-search-chief-0
    namespace: automl
    uid: 8f997b3b-1a4f-4088-9448-c16fbf863828
  kind: Event
  lastTimestamp: '2026-04-04T10:44:12Z'
  message: Successfully assigned automl/image-search-chief-0 to node-13
  metadata:
    creationTimestamp: '2026-04-04T10:44:12Z'
    name: image-search-chief-0.6b4a0a6a863d3083
    namespace: automl
    uid: b5abf910-6fde-4f22-95ba-25fd822a812c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:12Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: image-search
    namespace: automl
    uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
  kind: Event
  lastTimestamp: '2026-04-04T10:44:12Z'
  message: 'Created pod: image-search-chief-0'
  metadata:
    creationTimestamp: '2026-04-04T10:44:12Z'
    name: image-search.8d50cc96cb28b299
    namespace: automl
    uid: 4b86cac3-6be4-4281-9289-61102a355139
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: image-search-worker-0
    namespace: automl
    uid: 4786c398-bc74-4350-8f95-dcbf97111a5c
  kind: Event
  lastTimestamp: '2026-04-04T10:44:12Z'
  message: Successfully assigned automl/image-search-worker-0 to node-16
  metadata:
    creationTimestamp: '2026-04-04T10:44:12Z'
    name: image-search-worker-0.79de23ae9d2d0b3d
    namespace: automl
    uid: da1b48c2-7d45-4490-9c8e-ac12f4d92f7e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:12Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: image-search
    namespace: automl
    uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
  kind: Event
  lastTimestamp: '2026-04-04T10:44:12Z'
  message: 'Created pod: image-search-worker-0'
  metadata:
    creationTimestamp: '2026-04-04T10:44:12Z'
    name: image-search.2a05c86fe47a4ca5
    namespace: automl
    uid: ed1f91a2-337e-4493-884a-8d9df3eec6df
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: image-search-chief-0
    namespace: automl
    uid: 8f997b3b-1a4f-4088-9448-c16fbf863828
  kind: Event
  lastTimestamp: '2026-04-04T10:44:19Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-04T10:44:19Z'
    name: image-search-chief-0.248281efeed7534b
    namespace: automl
    uid: 760f283e-b5cb-4fc1-87de-05e5bdf9ac25
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: image-search-chief-0
    namespace: automl
    uid: 8f997b3b-1a4f-4088-9448-c16fbf863828
  kind: Event
  lastTimestamp: '2026-04-04T10:44:19Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-04-04T10:44:19Z'
    name: image-search-chief-0.5e19829c165a330f
    namespace: automl
    uid: 98b11f45-1a6a-4ac2-8ba9-83ece8e5b232
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: image-search-chief-0
    namespace: automl
    uid: 8f997b3b-1a4f-4088-9448-c16fbf863828
  kind: Event
  lastTimestamp: '2026-04-04T10:44:19Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-04-04T10:44:19Z'
    name: image-search-chief-0.347881d3ae0884d4
    namespace: automl
    uid: 63c9d112-8f18-4630-8fe2-945429b68654
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: image-search-worker-0
    namespace: automl
    uid: 4786c398-bc74-4350-8f95-dcbf97111a5c
  kind: Event
  lastTimestamp: '2026-04-04T10:44:19Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-04T10:44:19Z'
    name: image-search-worker-0.6007cb7d7e61689a
    namespace: automl
    uid: 4bd84e30-e497-4740-beee-96ee76950fd1
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: image-search-worker-0
    namespace: automl
    uid: 4786c398-bc74-4350-8f95-dcbf97111a5c
  kind: Event
  lastTimestamp: '2026-04-04T10:44:19Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-04-04T10:44:19Z'
    name: image-search-worker-0.8333c36c04e0ef24
    namespace: automl
    uid: 13cba5d2-da09-4846-9dee-59b7b0610626
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T10:44:19Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{tensorflow}
    kind: Pod
    name: image-search-worker-0
    namespace: automl
    uid: 4786c398-bc74-4350-8f95-dcbf97111a5c
  kind: Event
  lastTimestamp: '2026-04-04T10:44:19Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-04-04T10:44:19Z'
    name: image-search-worker-0.c87867acbe8c8504
    namespace: automl
    uid: ac56da2f-63ed-457c-8f95-b0c32c0e9766
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T11:01:08Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: image-search
    namespace: automl
    uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
  kind: Event
  lastTimestamp: '2026-04-04T11:01:08Z'
  message: 'Pod: automl.image-search-chief-0 exited with code 1'
  metadata:
    creationTimestamp: '2026-04-04T11:01:08Z'
    name: image-search.d26d17d6ed916dd7
    namespace: automl
    uid: 9b470d92-617c-4952-aae7-6e3cbdc0e5f2
  reason: ExitedWithCode
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-04T11:01:08Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: image-search
    namespace: automl
    uid: a73cdc38-9b17-48b6-85c3-29cb4a956aae
  kind: Event
  lastTimestamp: '2026-04-04T11:01:08Z'
  message: TFJob automl/image-search is failed because 1 Chief replica(s) failed.
  metadata:
    creationTimestamp: '2026-04-04T11:01:08Z'
    name: image-search.8456036b8820a9a1
    namespace: automl
    uid: 835ba6ed-d109-4525-bac7-98704b50b64e
  reason: TFJobFailed
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

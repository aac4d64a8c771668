apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-09-22T14:28:27Z'
    generation: 1
    name: leaf-cls
    namespace: vision
    resourceVersion: '55712517'
    uid: 28d32a36-9084-438d-8b12-b9f3e6323390
  spec:
    tfReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - train.py
              image: registry.example.com/cv/keras:tf2.1
              name: tensorflow
              resources:
                limits:
                  cpu: '8'
                  memory: 24Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: images
  status:
    completionTime: '2026-09-22T14:35:45Z'
    conditions:
    - lastTransitionTime: '2026-09-22T14:28:27Z'
      lastUpdateTime: '2026-09-22T14:28:27Z'
      message: TFJob vision/leaf-cls is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-22T14:35:45Z'
      lastUpdateTime: '2026-09-22T14:35:45Z'
      message: TFJob vision/leaf-cls is running.
      reason: TFJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-09-22T14:35:45Z'
      lastUpdateTime: '2026-09-22T14:35:45Z'
      message: TFJob vision/leaf-cls is failed because 1 Worker replica(s) failed.
      reason: TFJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Worker:
        failed: 2
    startTime: '2026-09-22T14:28:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-22T14:28:28Z'
    labels:
      training.kubeflow.org/job-name: leaf-cls
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: leaf-cls-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: leaf-cls
      uid: 28d32a36-9084-438d-8b12-b9f3e6323390
    resourceVersion: '55714417'
    uid: 1fe5d2d2-3d4f-484d-898c-f8caf9e2e3d5
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["leaf-cls-worker-0.vision.svc:2222","leaf-cls-worker-1.vision.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/cv/keras:tf2.1
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-10
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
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
        claimName: images
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:35:49Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:28:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:35:48Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:35:48Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:28:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://338bc814d9b1b22fbbecda0e47b7a85d6b6f9df18b385215d5c95297ef2c23f1
      image: registry.example.com/cv/keras:tf2.1
      imageID: registry.example.com/cv/keras@sha256:552bee0544489f468aa0bf61827beb71b35da5673677315ace01bd66b461acd1
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://338bc814d9b1b22fbbecda0e47b7a85d6b6f9df18b385215d5c95297ef2c23f1
          exitCode: 1
          finishedAt: '2026-09-22T14:35:48Z'
          reason: Error
          startedAt: '2026-09-22T14:28:36Z'
    hostIP: 10.20.0.20
    phase: Failed
    podIP: 10.42.10.237
    qosClass: Guaranteed
    startTime: '2026-09-22T14:28:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-22T14:28:28Z'
    labels:
      training.kubeflow.org/job-name: leaf-cls
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: leaf-cls-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: leaf-cls
      uid: 28d32a36-9084-438d-8b12-b9f3e6323390
    resourceVersion: '55715211'
    uid: a1afe8f7-ac1f-4738-a7cb-7d97abd3c053
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"worker":["leaf-cls-worker-0.vision.svc:2222","leaf-cls-worker-1.vision.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/cv/keras:tf2.1
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 24Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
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
        claimName: images
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:35:44Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:28:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:35:43Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:35:43Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-22T14:28:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e3bd0f50000b1ce69fc2645ed1380713d1f56268fed60ad25a7f1bbfc27ee095
      image: registry.example.com/cv/keras:tf2.1
      imageID: registry.example.com/cv/keras@sha256:552bee0544489f468aa0bf61827beb71b35da5673677315ace01bd66b461acd1
      lastState: {}
      name: tensorflow
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e3bd0f50000b1ce69fc2645ed1380713d1f56268fed60ad25a7f1bbfc27ee095
          exitCode: 137
          finishedAt: '2026-09-22T14:35:43Z'
          reason: OOMKilled
          startedAt: '2026-09-22T14:28:37Z'
    hostIP: 10.20.0.24
    phase: Failed
    podIP: 10.42.14.197
    qosClass: Guaranteed
    startTime: '2026-09-22T14:28:29Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:28Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: leaf-cls
    namespace: vision
    uid: 28d32a36-9084-438d-8b12-b9f3e6323390
  kind: Event
  lastTimestamp: '2026-09-22T14:28:28Z'
  message: 'Created pod: leaf-cls-worker-0'
  metadata:
    creationTimestamp: '2026-09-22T14:28:28Z'
    name: leaf-cls.18d7aaec231d72a5
    namespace: vision
    resourceVersion: '55712608'
    uid: 44471987-72a3-4705-a64a-c94636e005e4
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:28Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: leaf-cls
    namespace: vision
    uid: 28d32a36-9084-438d-8b12-b9f3e6323390
  kind: Event
  lastTimestamp: '2026-09-22T14:28:28Z'
  message: 'Created pod: leaf-cls-worker-1'
  metadata:
    creationTimestamp: '2026-09-22T14:28:28Z'
    name: leaf-cls.18d7aaec288a8b7d
    namespace: vision
    resourceVersion: '55712995'
    uid: 5e21f5b8-0b7a-4707-ba50-e64be7c8e81c
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-0
    namespace: vision
    uid: 1fe5d2d2-3d4f-484d-898c-f8caf9e2e3d5
  kind: Event
  lastTimestamp: '2026-09-22T14:28:29Z'
  message: Successfully assigned vision/leaf-cls-worker-0 to gpu-node-10
  metadata:
    creationTimestamp: '2026-09-22T14:28:29Z'
    name: leaf-cls-worker-0.18d7aaec78070472
    namespace: vision
    resourceVersion: '55713552'
    uid: bbd04b03-2f4c-4d01-ba1e-59b32fa9c85c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-1
    namespace: vision
    uid: a1afe8f7-ac1f-4738-a7cb-7d97abd3c053
  kind: Event
  lastTimestamp: '2026-09-22T14:28:29Z'
  message: Successfully assigned vision/leaf-cls-worker-1 to gpu-node-14
  metadata:
    creationTimestamp: '2026-09-22T14:28:29Z'
    name: leaf-cls-worker-1.18d7aaec6cab674a
    namespace: vision
    resourceVersion: '55714574'
    uid: 1712a9ff-765c-4451-bcda-8dc6a5c412f9
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-0
    namespace: vision
    uid: 1fe5d2d2-3d4f-484d-898c-f8caf9e2e3d5
  kind: Event
  lastTimestamp: '2026-09-22T14:28:36Z'
  message: Container image "registry.example.com/cv/keras:tf2.1" already present on machine
  metadata:
    creationTimestamp: '2026-09-22T14:28:36Z'
    name: leaf-cls-worker-0.18d7aaee01d82f74
    namespace: vision
    resourceVersion: '55713681'
    uid: dac1dddf-c2f5-4880-9a9a-d3207c1810e1
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-0
    namespace: vision
    uid: 1fe5d2d2-3d4f-484d-898c-f8caf9e2e3d5
  kind: Event
  lastTimestamp: '2026-09-22T14:28:36Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-09-22T14:28:36Z'
    name: leaf-cls-worker-0.18d7aaee014e46a7
    namespace: vision
    resourceVersion: '55713971'
    uid: 4cb2412f-f06a-4872-918f-12f3db47f0fb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-0
    namespace: vision
    uid: 1fe5d2d2-3d4f-484d-898c-f8caf9e2e3d5
  kind: Event
  lastTimestamp: '2026-09-22T14:28:36Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-09-22T14:28:36Z'
    name: leaf-cls-worker-0.18d7aaee0692d2ca
    namespace: vision
    resourceVersion: '55714181'
    uid: e27d8efd-80e2-4d93-b43b-b47ba058fd99
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-1
    namespace: vision
    uid: a1afe8f7-ac1f-4738-a7cb-7d97abd3c053
  kind: Event
  lastTimestamp: '2026-09-22T14:28:37Z'
  message: Container image "registry.example.com/cv/keras:tf2.1" already present on machine
  metadata:
    creationTimestamp: '2026-09-22T14:28:37Z'
    name: leaf-cls-worker-1.18d7aaee4a9399b2
    namespace: vision
    resourceVersion: '55714835'
    uid: 755abed2-c80e-4906-93f5-1f85c60f476b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-1
    namespace: vision
    uid: a1afe8f7-ac1f-4738-a7cb-7d97abd3c053
  kind: Event
  lastTimestamp: '2026-09-22T14:28:37Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-09-22T14:28:37Z'
    name: leaf-cls-worker-1.18d7aaee52729934
    namespace: vision
    resourceVersion: '55714885'
    uid: 29257699-b271-4e63-a654-269ff3acee95
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:28:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: leaf-cls-worker-1
    namespace: vision
    uid: a1afe8f7-ac1f-4738-a7cb-7d97abd3c053
  kind: Event
  lastTimestamp: '2026-09-22T14:28:37Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-09-22T14:28:37Z'
    name: leaf-cls-worker-1.18d7aaee4bafdf0e
    namespace: vision
    resourceVersion: '55714950'
    uid: d8d8864f-6d29-46a5-a7e5-5c9f64e41ef7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-22T14:35:45Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: leaf-cls
    namespace: vision
    uid: 28d32a36-9084-438d-8b12-b9f3e6323390
  kind: Event
  lastTimestamp: '2026-09-22T14:35:45Z'
  message: TFJob vision/leaf-cls is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-09-22T14:35:45Z'
    name: leaf-cls.18d7ab51ee938f84
    namespace: vision
    resourceVersion: '55713358'
    uid: c8b1869a-0717-413c-9adc-0d96d78c0e65
  reason: TFJobFailed
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

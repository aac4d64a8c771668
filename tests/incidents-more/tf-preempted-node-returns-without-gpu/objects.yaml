apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: TFJob
  metadata:
    creationTimestamp: '2026-08-20T16:11:48Z'
    generation: 1
    name: las-train
    namespace: asr
    resourceVersion: '15434044'
    uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
  spec:
    runPolicy:
      cleanPodPolicy: None
    tfReplicaSpecs:
      Chief:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - trainer.task
              image: registry.example.com/asr/las:tf1.13
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
      PS:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - trainer.task
              image: registry.example.com/asr/las:tf1.13
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - trainer.task
              image: registry.example.com/asr/las:tf1.13
              name: tensorflow
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            nodeSelector:
              cloud.google.com/gke-preemptible: 'true'
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
  status:
    completionTime: '2026-08-20T16:55:20Z'
    conditions:
    - lastTransitionTime: '2026-08-20T16:11:48Z'
      lastUpdateTime: '2026-08-20T16:11:48Z'
      message: TFJob asr/las-train is created.
      reason: TFJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-20T16:55:20Z'
      lastUpdateTime: '2026-08-20T16:55:20Z'
      message: TFJob asr/las-train is running.
      reason: TFJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-08-20T16:55:20Z'
      lastUpdateTime: '2026-08-20T16:55:20Z'
      message: TFJob asr/las-train is failed because 1 Worker replica(s) failed.
      reason: TFJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Chief:
        active: 1
      PS:
        active: 1
      Worker:
        active: 1
        failed: 1
    startTime: '2026-08-20T16:11:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    labels:
      training.kubeflow.org/job-name: las-train
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: chief
    name: las-train-chief-0
    namespace: asr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: las-train
      uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
    resourceVersion: '15436328'
    uid: 569f17e7-4356-4a39-b3fb-d8f88990be94
  spec:
    containers:
    - command:
      - python
      - -m
      - trainer.task
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["las-train-chief-0.asr.svc:2222"],"ps":["las-train-ps-0.asr.svc:2222"],"worker":["las-train-worker-0.asr.svc:2222","las-train-worker-1.asr.svc:2222"]},"task":{"type":"chief","index":0},"environment":"cloud"}'
      image: registry.example.com/asr/las:tf1.13
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-15
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:57Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:57Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5721dcdafe8d825af153316952d3aaa492add6f922316ea88048074d73344976
      image: registry.example.com/asr/las:tf1.13
      imageID: registry.example.com/asr/las@sha256:ff83e798f9362c2914c18c4e7abf7570288fd4271d6c6c77b7d1e72255d85614
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T16:11:57Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.202
    qosClass: Guaranteed
    startTime: '2026-08-20T16:11:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    labels:
      training.kubeflow.org/job-name: las-train
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: ps
    name: las-train-ps-0
    namespace: asr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: las-train
      uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
    resourceVersion: '15438010'
    uid: 8665c1bf-3cc0-4707-8e8a-7ac51ed9ef0f
  spec:
    containers:
    - command:
      - python
      - -m
      - trainer.task
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["las-train-chief-0.asr.svc:2222"],"ps":["las-train-ps-0.asr.svc:2222"],"worker":["las-train-worker-0.asr.svc:2222","las-train-worker-1.asr.svc:2222"]},"task":{"type":"ps","index":0},"environment":"cloud"}'
      image: registry.example.com/asr/las:tf1.13
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-17
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:58Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:58Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2af5164ef10c6bf63d518e85b60d13771ba64e5e3d1855cea626d3ee79990883
      image: registry.example.com/asr/las:tf1.13
      imageID: registry.example.com/asr/las@sha256:ff83e798f9362c2914c18c4e7abf7570288fd4271d6c6c77b7d1e72255d85614
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T16:11:58Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.126
    qosClass: Guaranteed
    startTime: '2026-08-20T16:11:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    labels:
      training.kubeflow.org/job-name: las-train
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: las-train-worker-0
    namespace: asr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: las-train
      uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
    resourceVersion: '15438738'
    uid: b99409a2-6726-48ae-a3b0-e3803571459b
  spec:
    containers:
    - command:
      - python
      - -m
      - trainer.task
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["las-train-chief-0.asr.svc:2222"],"ps":["las-train-ps-0.asr.svc:2222"],"worker":["las-train-worker-0.asr.svc:2222","las-train-worker-1.asr.svc:2222"]},"task":{"type":"worker","index":0},"environment":"cloud"}'
      image: registry.example.com/asr/las:tf1.13
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-18
    nodeSelector:
      cloud.google.com/gke-preemptible: 'true'
    priority: 0
    restartPolicy: OnFailure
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:52Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:59Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:59Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T16:11:50Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a5b918e1738fe06895cffa80ce4ab1960b62ebaf8ca3def20ddc8d58f30f731d
      image: registry.example.com/asr/las:tf1.13
      imageID: registry.example.com/asr/las@sha256:ff83e798f9362c2914c18c4e7abf7570288fd4271d6c6c77b7d1e72255d85614
      lastState: {}
      name: tensorflow
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-20T16:11:59Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.43
    qosClass: Guaranteed
    startTime: '2026-08-20T16:11:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    labels:
      training.kubeflow.org/job-name: las-train
      training.kubeflow.org/operator-name: tfjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: las-train-worker-1
    namespace: asr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: TFJob
      name: las-train
      uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
    resourceVersion: '15439726'
    uid: 79c48c25-c5bc-485b-851c-268326a60fa7
  spec:
    containers:
    - command:
      - python
      - -m
      - trainer.task
      env:
      - name: TF_CONFIG
        value: '{"cluster":{"chief":["las-train-chief-0.asr.svc:2222"],"ps":["las-train-ps-0.asr.svc:2222"],"worker":["las-train-worker-0.asr.svc:2222","las-train-worker-1.asr.svc:2222"]},"task":{"type":"worker","index":1},"environment":"cloud"}'
      image: registry.example.com/asr/las:tf1.13
      imagePullPolicy: IfNotPresent
      name: tensorflow
      ports:
      - containerPort: 2222
        name: tfjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-22
    nodeSelector:
      cloud.google.com/gke-preemptible: 'true'
    priority: 0
    restartPolicy: OnFailure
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
  status:
    message: 'Pod Node didn''t have enough resource: nvidia.com/gpu, requested: 1, used: 0, capacity: 0'
    phase: Failed
    reason: OutOfnvidia.com/gpu
    startTime: '2026-08-20T16:55:18Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: las-train
    namespace: asr
    uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
  kind: Event
  lastTimestamp: '2026-08-20T16:11:49Z'
  message: 'Created pod: las-train-chief-0'
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    name: las-train.18cd8f694a167879
    namespace: asr
    resourceVersion: '15434257'
    uid: 9c563012-d086-407f-8671-55517e63fefb
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: las-train
    namespace: asr
    uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
  kind: Event
  lastTimestamp: '2026-08-20T16:11:49Z'
  message: 'Created pod: las-train-ps-0'
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    name: las-train.18cd8f6945e6aba3
    namespace: asr
    resourceVersion: '15434501'
    uid: f0446508-3ea9-4f15-949a-34f6ae2d2405
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: las-train
    namespace: asr
    uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
  kind: Event
  lastTimestamp: '2026-08-20T16:11:49Z'
  message: 'Created pod: las-train-worker-0'
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    name: las-train.18cd8f692e219dbb
    namespace: asr
    resourceVersion: '15434622'
    uid: af945469-4528-402f-9fbe-dbcfdc08976d
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:49Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: las-train
    namespace: asr
    uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
  kind: Event
  lastTimestamp: '2026-08-20T16:11:49Z'
  message: 'Created pod: las-train-worker-1'
  metadata:
    creationTimestamp: '2026-08-20T16:11:49Z'
    name: las-train.18cd8f693a2b7e86
    namespace: asr
    resourceVersion: '15434982'
    uid: 156cc00d-76a2-4725-b1b1-e06b83489b8e
  reason: SuccessfulCreatePod
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-chief-0
    namespace: asr
    uid: 569f17e7-4356-4a39-b3fb-d8f88990be94
  kind: Event
  lastTimestamp: '2026-08-20T16:11:50Z'
  message: Successfully assigned asr/las-train-chief-0 to gpu-node-15
  metadata:
    creationTimestamp: '2026-08-20T16:11:50Z'
    name: las-train-chief-0.18cd8f69811086ce
    namespace: asr
    resourceVersion: '15435886'
    uid: 1d69ae56-7cc6-4096-bbfc-e0bb8e9e1d48
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-ps-0
    namespace: asr
    uid: 8665c1bf-3cc0-4707-8e8a-7ac51ed9ef0f
  kind: Event
  lastTimestamp: '2026-08-20T16:11:50Z'
  message: Successfully assigned asr/las-train-ps-0 to cpu-node-17
  metadata:
    creationTimestamp: '2026-08-20T16:11:50Z'
    name: las-train-ps-0.18cd8f69823e9a90
    namespace: asr
    resourceVersion: '15436709'
    uid: 6e7493dd-b39b-4e30-bc94-98ddc9bf0b48
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-0
    namespace: asr
    uid: b99409a2-6726-48ae-a3b0-e3803571459b
  kind: Event
  lastTimestamp: '2026-08-20T16:11:50Z'
  message: Successfully assigned asr/las-train-worker-0 to gpu-node-18
  metadata:
    creationTimestamp: '2026-08-20T16:11:50Z'
    name: las-train-worker-0.18cd8f6986cd0d24
    namespace: asr
    resourceVersion: '15438348'
    uid: 3bb599e0-01bf-4c02-bb5b-5b14df44018a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-1
    namespace: asr
    uid: 79c48c25-c5bc-485b-851c-268326a60fa7
  kind: Event
  lastTimestamp: '2026-08-20T16:11:50Z'
  message: Successfully assigned asr/las-train-worker-1 to gpu-node-22
  metadata:
    creationTimestamp: '2026-08-20T16:11:50Z'
    name: las-train-worker-1.18cd8f697f4465c4
    namespace: asr
    resourceVersion: '15438984'
    uid: 40e3297e-dfde-4a78-b337-3c7b91c7b48d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-chief-0
    namespace: asr
    uid: 569f17e7-4356-4a39-b3fb-d8f88990be94
  kind: Event
  lastTimestamp: '2026-08-20T16:11:57Z'
  message: Container image "registry.example.com/asr/las:tf1.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T16:11:57Z'
    name: las-train-chief-0.18cd8f6b1bcf3c93
    namespace: asr
    resourceVersion: '15436080'
    uid: 73726e6c-e10e-4a9a-b37a-a86fe546722a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-chief-0
    namespace: asr
    uid: 569f17e7-4356-4a39-b3fb-d8f88990be94
  kind: Event
  lastTimestamp: '2026-08-20T16:11:57Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-20T16:11:57Z'
    name: las-train-chief-0.18cd8f6b1c3ff2e9
    namespace: asr
    resourceVersion: '15436126'
    uid: 458bec41-4dd6-4a40-8c2f-6cd0b0af0ce6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-chief-0
    namespace: asr
    uid: 569f17e7-4356-4a39-b3fb-d8f88990be94
  kind: Event
  lastTimestamp: '2026-08-20T16:11:57Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-20T16:11:57Z'
    name: las-train-chief-0.18cd8f6b0bf7515d
    namespace: asr
    resourceVersion: '15436232'
    uid: cfa284da-21fa-41d0-a4c4-62f4fc4cdc21
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-ps-0
    namespace: asr
    uid: 8665c1bf-3cc0-4707-8e8a-7ac51ed9ef0f
  kind: Event
  lastTimestamp: '2026-08-20T16:11:58Z'
  message: Container image "registry.example.com/asr/las:tf1.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T16:11:58Z'
    name: las-train-ps-0.18cd8f6b5126b6dd
    namespace: asr
    resourceVersion: '15437084'
    uid: 4dc62f26-be97-430f-bef8-230453f111bd
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-ps-0
    namespace: asr
    uid: 8665c1bf-3cc0-4707-8e8a-7ac51ed9ef0f
  kind: Event
  lastTimestamp: '2026-08-20T16:11:58Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-20T16:11:58Z'
    name: las-train-ps-0.18cd8f6b5f374ed2
    namespace: asr
    resourceVersion: '15437405'
    uid: c3bb24ab-febe-4de8-a9c4-916f4fb39b85
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-ps-0
    namespace: asr
    uid: 8665c1bf-3cc0-4707-8e8a-7ac51ed9ef0f
  kind: Event
  lastTimestamp: '2026-08-20T16:11:58Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-20T16:11:58Z'
    name: las-train-ps-0.18cd8f6b44085e55
    namespace: asr
    resourceVersion: '15437777'
    uid: 956aeb53-1cd3-4ab1-98eb-91f3bd999cc3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-0
    namespace: asr
    uid: b99409a2-6726-48ae-a3b0-e3803571459b
  kind: Event
  lastTimestamp: '2026-08-20T16:11:59Z'
  message: Container image "registry.example.com/asr/las:tf1.13" already present on machine
  metadata:
    creationTimestamp: '2026-08-20T16:11:59Z'
    name: las-train-worker-0.18cd8f6b88823a76
    namespace: asr
    resourceVersion: '15438540'
    uid: 09ff9553-7863-4266-9885-30e660a61916
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-0
    namespace: asr
    uid: b99409a2-6726-48ae-a3b0-e3803571459b
  kind: Event
  lastTimestamp: '2026-08-20T16:11:59Z'
  message: 'Created container: tensorflow'
  metadata:
    creationTimestamp: '2026-08-20T16:11:59Z'
    name: las-train-worker-0.18cd8f6b902851aa
    namespace: asr
    resourceVersion: '15438602'
    uid: 759974ef-da7c-4942-8fe7-5222a3ecc06b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:11:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-0
    namespace: asr
    uid: b99409a2-6726-48ae-a3b0-e3803571459b
  kind: Event
  lastTimestamp: '2026-08-20T16:11:59Z'
  message: Started container tensorflow
  metadata:
    creationTimestamp: '2026-08-20T16:11:59Z'
    name: las-train-worker-0.18cd8f6b9a51fc99
    namespace: asr
    resourceVersion: '15438695'
    uid: a16b33ee-27e5-4625-83bd-81c6dfd49599
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:53:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-1
    namespace: asr
    uid: 79c48c25-c5bc-485b-851c-268326a60fa7
  kind: Event
  lastTimestamp: '2026-08-20T16:53:48Z'
  message: Node is not ready
  metadata:
    creationTimestamp: '2026-08-20T16:53:48Z'
    name: las-train-worker-1.18cd91b3abfd66e0
    namespace: asr
    resourceVersion: '15435382'
    uid: cdc63135-2ae9-4759-95b2-6c44262b024d
  reason: NodeNotReady
  reportingComponent: node-controller
  source:
    component: node-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:55:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: las-train-worker-1
    namespace: asr
    uid: 79c48c25-c5bc-485b-851c-268326a60fa7
  kind: Event
  lastTimestamp: '2026-08-20T16:55:18Z'
  message: 'Node didn''t have enough resource: nvidia.com/gpu, requested: 1, used: 0, capacity: 0'
  metadata:
    creationTimestamp: '2026-08-20T16:55:18Z'
    name: las-train-worker-1.18cd91c8a555ce58
    namespace: asr
    resourceVersion: '15435102'
    uid: 9dd44011-a85e-44f3-ad5f-4fe42964c630
  reason: OutOfnvidia.com/gpu
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T16:55:20Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: TFJob
    name: las-train
    namespace: asr
    uid: b45aeb7c-f6ab-4ebe-9bdb-3bf45fe5ca80
  kind: Event
  lastTimestamp: '2026-08-20T16:55:20Z'
  message: TFJob asr/las-train is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-08-20T16:55:20Z'
    name: las-train.18cd91c92253221f
    namespace: asr
    resourceVersion: '15435570'
    uid: adac5a87-6f33-4bf2-a40c-b3a2bbf5b1e4
  reason: TFJobFailed
  reportingComponent: tfjob-controller
  source:
    component: tfjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

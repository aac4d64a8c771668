apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PaddleJob
  metadata:
    creationTimestamp: '2026-09-11T03:54:47Z'
    generation: 1
    name: det-mv3
    namespace: ocr
    resourceVersion: '66392062'
    uid: 34187094-75b1-4636-9376-e031f7938d42
  spec:
    paddleReplicaSpecs:
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - paddle.distributed.launch
              - tools/train.py
              - -c
              - configs/det/det_mv3_db.yml
              image: registry.example.com/cv/paddleocr:2.6
              name: paddle
              resources:
                limits:
                  cpu: '16'
                  memory: 48Gi
                  nvidia.com/gpu: '2'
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
                claimName: icdar
  status:
    conditions:
    - lastTransitionTime: '2026-09-11T03:54:47Z'
      lastUpdateTime: '2026-09-11T03:54:47Z'
      message: PaddleJob det-mv3 is created.
      reason: PaddleJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-11T03:54:57Z'
      lastUpdateTime: '2026-09-11T03:54:57Z'
      message: PaddleJob det-mv3 is running.
      reason: PaddleJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-09-11T03:54:47Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-11T03:54:48Z'
    labels:
      training.kubeflow.org/job-name: det-mv3
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: det-mv3-worker-0
    namespace: ocr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: det-mv3
      uid: 34187094-75b1-4636-9376-e031f7938d42
    resourceVersion: '66393592'
    uid: d708a3a1-d38b-4f34-85b3-879bf1e5bfd9
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - tools/train.py
      - -c
      - configs/det/det_mv3_db.yml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: det-mv3
      - name: PADDLE_NNODES
        value: '2'
      - name: POD_IP_DUMMY
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: status.podIP
      - name: PADDLE_MASTER
        value: $(POD_IP_DUMMY):36543
      image: registry.example.com/cv/paddleocr:2.6
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 48Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 48Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-06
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
    - name: data
      persistentVolumeClaim:
        claimName: icdar
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:51Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:49Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:56Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:56Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:49Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2eb554a97240b164b6ac1096f9bd1072411c570e90356c2fb25faeb24ce00dbc
      image: registry.example.com/cv/paddleocr:2.6
      imageID: registry.example.com/cv/paddleocr@sha256:42bdb58e0be3b701e30d9a5e00397f93528a135e355055fdebd943e22cca79e2
      lastState: {}
      name: paddle
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-11T03:54:56Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.231
    qosClass: Guaranteed
    startTime: '2026-09-11T03:54:49Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-11T03:54:48Z'
    labels:
      training.kubeflow.org/job-name: det-mv3
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: det-mv3-worker-1
    namespace: ocr
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: det-mv3
      uid: 34187094-75b1-4636-9376-e031f7938d42
    resourceVersion: '66394907'
    uid: a0fcc1a9-9072-49b1-85c7-fe4bfb080531
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - tools/train.py
      - -c
      - configs/det/det_mv3_db.yml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: det-mv3
      - name: PADDLE_NNODES
        value: '2'
      - name: PADDLE_MASTER
        value: det-mv3-worker-0:36543
      image: registry.example.com/cv/paddleocr:2.6
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 48Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 48Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-08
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
    - name: data
      persistentVolumeClaim:
        claimName: icdar
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:51Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:49Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:57Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:57Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-11T03:54:49Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://15d5d51f703c7793a82d0d85ab62f005ce818e179b4f882aa62a133698f8e9c5
      image: registry.example.com/cv/paddleocr:2.6
      imageID: registry.example.com/cv/paddleocr@sha256:42bdb58e0be3b701e30d9a5e00397f93528a135e355055fdebd943e22cca79e2
      lastState: {}
      name: paddle
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-11T03:54:57Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.217
    qosClass: Guaranteed
    startTime: '2026-09-11T03:54:49Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:48Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: det-mv3
    namespace: ocr
    uid: 34187094-75b1-4636-9376-e031f7938d42
  kind: Event
  lastTimestamp: '2026-09-11T03:54:48Z'
  message: 'Created pod: det-mv3-worker-0'
  metadata:
    creationTimestamp: '2026-09-11T03:54:48Z'
    name: det-mv3.18d427f5bbc6684c
    namespace: ocr
    resourceVersion: '66392327'
    uid: 737ef738-fe0b-452a-ab62-0a7a0321824e
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:48Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: det-mv3
    namespace: ocr
    uid: 34187094-75b1-4636-9376-e031f7938d42
  kind: Event
  lastTimestamp: '2026-09-11T03:54:48Z'
  message: 'Created pod: det-mv3-worker-1'
  metadata:
    creationTimestamp: '2026-09-11T03:54:48Z'
    name: det-mv3.18d427f5ac1b25b0
    namespace: ocr
    resourceVersion: '66392545'
    uid: 3a864d2f-f8ae-4da9-add2-dbf99c553c14
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-0
    namespace: ocr
    uid: d708a3a1-d38b-4f34-85b3-879bf1e5bfd9
  kind: Event
  lastTimestamp: '2026-09-11T03:54:49Z'
  message: Successfully assigned ocr/det-mv3-worker-0 to gpu-node-06
  metadata:
    creationTimestamp: '2026-09-11T03:54:49Z'
    name: det-mv3-worker-0.18d427f5e5109fcb
    namespace: ocr
    resourceVersion: '66392737'
    uid: 20a69c1d-569d-4f32-a9a6-96514d247a77
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-1
    namespace: ocr
    uid: a0fcc1a9-9072-49b1-85c7-fe4bfb080531
  kind: Event
  lastTimestamp: '2026-09-11T03:54:49Z'
  message: Successfully assigned ocr/det-mv3-worker-1 to gpu-node-08
  metadata:
    creationTimestamp: '2026-09-11T03:54:49Z'
    name: det-mv3-worker-1.18d427f5fc3b2436
    namespace: ocr
    resourceVersion: '66393892'
    uid: 94d29de8-481f-4ace-b547-7291fc1b68ac
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-0
    namespace: ocr
    uid: d708a3a1-d38b-4f34-85b3-879bf1e5bfd9
  kind: Event
  lastTimestamp: '2026-09-11T03:54:56Z'
  message: Container image "registry.example.com/cv/paddleocr:2.6" already present on machine
  metadata:
    creationTimestamp: '2026-09-11T03:54:56Z'
    name: det-mv3-worker-0.18d427f7a1d46e47
    namespace: ocr
    resourceVersion: '66393044'
    uid: c203bf84-e545-4bf8-bbf0-ab326d5df5ca
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-0
    namespace: ocr
    uid: d708a3a1-d38b-4f34-85b3-879bf1e5bfd9
  kind: Event
  lastTimestamp: '2026-09-11T03:54:56Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-09-11T03:54:56Z'
    name: det-mv3-worker-0.18d427f791a98e0f
    namespace: ocr
    resourceVersion: '66393288'
    uid: 2fd0cbdf-fbf6-434d-aee1-42fe48efa9d4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-0
    namespace: ocr
    uid: d708a3a1-d38b-4f34-85b3-879bf1e5bfd9
  kind: Event
  lastTimestamp: '2026-09-11T03:54:56Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-09-11T03:54:56Z'
    name: det-mv3-worker-0.18d427f78fe4f35b
    namespace: ocr
    resourceVersion: '66393486'
    uid: 45db45e2-e079-40ea-bdcb-11fc81e1f960
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-1
    namespace: ocr
    uid: a0fcc1a9-9072-49b1-85c7-fe4bfb080531
  kind: Event
  lastTimestamp: '2026-09-11T03:54:57Z'
  message: Container image "registry.example.com/cv/paddleocr:2.6" already present on machine
  metadata:
    creationTimestamp: '2026-09-11T03:54:57Z'
    name: det-mv3-worker-1.18d427f7d05762c7
    namespace: ocr
    resourceVersion: '66394216'
    uid: 1c8092b6-da83-4e1f-9a42-24aff068d15d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-1
    namespace: ocr
    uid: a0fcc1a9-9072-49b1-85c7-fe4bfb080531
  kind: Event
  lastTimestamp: '2026-09-11T03:54:57Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-09-11T03:54:57Z'
    name: det-mv3-worker-1.18d427f7c0ae9af4
    namespace: ocr
    resourceVersion: '66394436'
    uid: 9c6d62f1-f53e-47cc-b428-247afb09fbf1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-11T03:54:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: det-mv3-worker-1
    namespace: ocr
    uid: a0fcc1a9-9072-49b1-85c7-fe4bfb080531
  kind: Event
  lastTimestamp: '2026-09-11T03:54:57Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-09-11T03:54:57Z'
    name: det-mv3-worker-1.18d427f7c0e7952d
    namespace: ocr
    resourceVersion: '66394662'
    uid: 99101f2f-0f56-40c2-993a-ce54a4dcc351
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
kind: List
metadata:
  resourceVersion: ''

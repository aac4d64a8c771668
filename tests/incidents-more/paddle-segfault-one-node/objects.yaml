apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PaddleJob
  metadata:
    creationTimestamp: '2026-11-13T05:36:08Z'
    generation: 1
    name: ocrnet-city
    namespace: seg
    resourceVersion: '42171280'
    uid: 28326931-8934-4586-9d82-abf99e1117a8
  spec:
    paddleReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - paddle.distributed.launch
              - tools/train.py
              - --config
              - configs/ocrnet.yml
              image: registry.example.com/cv/paddleseg:2.8
              name: paddle
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
                claimName: cityscapes
  status:
    completionTime: '2026-11-13T05:51:38Z'
    conditions:
    - lastTransitionTime: '2026-11-13T05:36:08Z'
      lastUpdateTime: '2026-11-13T05:36:08Z'
      message: PaddleJob ocrnet-city is created.
      reason: PaddleJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-13T05:51:38Z'
      lastUpdateTime: '2026-11-13T05:51:38Z'
      message: PaddleJob ocrnet-city is running.
      reason: PaddleJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-11-13T05:51:38Z'
      lastUpdateTime: '2026-11-13T05:51:38Z'
      message: PaddleJob ocrnet-city is failed because 1 Worker replica(s) failed.
      reason: PaddleJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Worker:
        active: 1
        failed: 1
    startTime: '2026-11-13T05:36:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T05:36:09Z'
    labels:
      training.kubeflow.org/job-name: ocrnet-city
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ocrnet-city-worker-0
    namespace: seg
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: ocrnet-city
      uid: 28326931-8934-4586-9d82-abf99e1117a8
    resourceVersion: '42172968'
    uid: 3b3f2a83-e975-4bf9-ac48-00aff0dac87b
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - tools/train.py
      - --config
      - configs/ocrnet.yml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: ocrnet-city
      - name: PADDLE_NNODES
        value: '2'
      - name: POD_IP_DUMMY
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: status.podIP
      - name: PADDLE_MASTER
        value: $(POD_IP_DUMMY):36543
      image: registry.example.com/cv/paddleseg:2.8
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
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
        claimName: cityscapes
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:12Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:10Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bde83c8b38450762aaeb47f63d78abf4e362ce51df34ee553dda730cdda56582
      image: registry.example.com/cv/paddleseg:2.8
      imageID: registry.example.com/cv/paddleseg@sha256:7fbc4e698487b610572eabd7941fd2f15eb90ab5fbe6bc436b182bbc5237267f
      lastState: {}
      name: paddle
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T05:36:17Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.174
    qosClass: Guaranteed
    startTime: '2026-11-13T05:36:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T05:36:09Z'
    labels:
      training.kubeflow.org/job-name: ocrnet-city
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: ocrnet-city-worker-1
    namespace: seg
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: ocrnet-city
      uid: 28326931-8934-4586-9d82-abf99e1117a8
    resourceVersion: '42174616'
    uid: 4dac20d3-3332-4c7d-86dd-186df14d7930
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - tools/train.py
      - --config
      - configs/ocrnet.yml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: ocrnet-city
      - name: PADDLE_NNODES
        value: '2'
      - name: PADDLE_MASTER
        value: ocrnet-city-worker-0:36543
      image: registry.example.com/cv/paddleseg:2.8
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-09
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
        claimName: cityscapes
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:51:37Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:51:36Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:51:36Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T05:36:10Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7a5539550a2834b01eaafa6a51c5ea28091d94b40f39d9ef71281e0c920df2d8
      image: registry.example.com/cv/paddleseg:2.8
      imageID: registry.example.com/cv/paddleseg@sha256:7fbc4e698487b610572eabd7941fd2f15eb90ab5fbe6bc436b182bbc5237267f
      lastState: {}
      name: paddle
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7a5539550a2834b01eaafa6a51c5ea28091d94b40f39d9ef71281e0c920df2d8
          exitCode: 245
          finishedAt: '2026-11-13T05:51:36Z'
          reason: Error
          startedAt: '2026-11-13T05:36:18Z'
    hostIP: 10.20.0.19
    phase: Failed
    podIP: 10.42.9.104
    qosClass: Guaranteed
    startTime: '2026-11-13T05:36:10Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:09Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: ocrnet-city
    namespace: seg
    uid: 28326931-8934-4586-9d82-abf99e1117a8
  kind: Event
  lastTimestamp: '2026-11-13T05:36:09Z'
  message: 'Created pod: ocrnet-city-worker-0'
  metadata:
    creationTimestamp: '2026-11-13T05:36:09Z'
    name: ocrnet-city.18e7840d54957ac8
    namespace: seg
    resourceVersion: '42171317'
    uid: 7f9b3f78-ff4e-446e-ba88-e6fb76eb0941
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:09Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: ocrnet-city
    namespace: seg
    uid: 28326931-8934-4586-9d82-abf99e1117a8
  kind: Event
  lastTimestamp: '2026-11-13T05:36:09Z'
  message: 'Created pod: ocrnet-city-worker-1'
  metadata:
    creationTimestamp: '2026-11-13T05:36:09Z'
    name: ocrnet-city.18e7840d4fc84a56
    namespace: seg
    resourceVersion: '42171402'
    uid: 7b11d092-8a84-4c0a-8690-1da5314e8dae
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-0
    namespace: seg
    uid: 3b3f2a83-e975-4bf9-ac48-00aff0dac87b
  kind: Event
  lastTimestamp: '2026-11-13T05:36:10Z'
  message: Successfully assigned seg/ocrnet-city-worker-0 to gpu-node-06
  metadata:
    creationTimestamp: '2026-11-13T05:36:10Z'
    name: ocrnet-city-worker-0.18e7840d9818b0f5
    namespace: seg
    resourceVersion: '42172103'
    uid: 90bf65ae-3a04-49a2-8ebb-e65e4cd69b99
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-1
    namespace: seg
    uid: 4dac20d3-3332-4c7d-86dd-186df14d7930
  kind: Event
  lastTimestamp: '2026-11-13T05:36:10Z'
  message: Successfully assigned seg/ocrnet-city-worker-1 to gpu-node-09
  metadata:
    creationTimestamp: '2026-11-13T05:36:10Z'
    name: ocrnet-city-worker-1.18e7840d8bb3b839
    namespace: seg
    resourceVersion: '42173248'
    uid: f46d8f38-c7ea-4f81-9da3-f0e0fb152f57
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-0
    namespace: seg
    uid: 3b3f2a83-e975-4bf9-ac48-00aff0dac87b
  kind: Event
  lastTimestamp: '2026-11-13T05:36:17Z'
  message: Container image "registry.example.com/cv/paddleseg:2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T05:36:17Z'
    name: ocrnet-city-worker-0.18e7840f32f03f20
    namespace: seg
    resourceVersion: '42172330'
    uid: e82fa579-a905-4b39-9fcb-8cb4d0badb39
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-0
    namespace: seg
    uid: 3b3f2a83-e975-4bf9-ac48-00aff0dac87b
  kind: Event
  lastTimestamp: '2026-11-13T05:36:17Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-11-13T05:36:17Z'
    name: ocrnet-city-worker-0.18e7840f32ad3220
    namespace: seg
    resourceVersion: '42172619'
    uid: c2d76adb-fe2d-479e-bc04-1cbf590270ec
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-0
    namespace: seg
    uid: 3b3f2a83-e975-4bf9-ac48-00aff0dac87b
  kind: Event
  lastTimestamp: '2026-11-13T05:36:17Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-11-13T05:36:17Z'
    name: ocrnet-city-worker-0.18e7840f3b8c1e35
    namespace: seg
    resourceVersion: '42172901'
    uid: b6cb2f11-86ad-464c-baec-56a81b6e87a0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-1
    namespace: seg
    uid: 4dac20d3-3332-4c7d-86dd-186df14d7930
  kind: Event
  lastTimestamp: '2026-11-13T05:36:18Z'
  message: Container image "registry.example.com/cv/paddleseg:2.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T05:36:18Z'
    name: ocrnet-city-worker-1.18e7840f734a1585
    namespace: seg
    resourceVersion: '42173631'
    uid: c9f5a897-93db-4b6c-b26a-0e6767e568d4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-1
    namespace: seg
    uid: 4dac20d3-3332-4c7d-86dd-186df14d7930
  kind: Event
  lastTimestamp: '2026-11-13T05:36:18Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-11-13T05:36:18Z'
    name: ocrnet-city-worker-1.18e7840f68e5e2c9
    namespace: seg
    resourceVersion: '42173944'
    uid: 9191bfc2-b7f5-4513-a249-4a39189e45f3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:36:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ocrnet-city-worker-1
    namespace: seg
    uid: 4dac20d3-3332-4c7d-86dd-186df14d7930
  kind: Event
  lastTimestamp: '2026-11-13T05:36:18Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-11-13T05:36:18Z'
    name: ocrnet-city-worker-1.18e7840f79438786
    namespace: seg
    resourceVersion: '42174259'
    uid: 73180737-dd62-491e-a192-ae22450a138e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T05:51:38Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: ocrnet-city
    namespace: seg
    uid: 28326931-8934-4586-9d82-abf99e1117a8
  kind: Event
  lastTimestamp: '2026-11-13T05:51:38Z'
  message: PaddleJob ocrnet-city is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-11-13T05:51:38Z'
    name: ocrnet-city.18e784e5cb060aad
    namespace: seg
    resourceVersion: '42171717'
    uid: a8aa1913-ac8e-4d13-9161-579220184163
  reason: PaddleJobFailed
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

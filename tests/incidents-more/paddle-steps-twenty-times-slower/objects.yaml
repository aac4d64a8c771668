apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PaddleJob
  metadata:
    creationTimestamp: '2026-11-27T09:42:07Z'
    generation: 1
    name: resnet-vd
    namespace: cls
    resourceVersion: '78596336'
    uid: 2af65524-9ad9-44a4-b0f4-4603d479d358
  spec:
    paddleReplicaSpecs:
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - python
              - -m
              - paddle.distributed.launch
              - tools/train.py
              - -c
              - configs/ResNet50_vd.yaml
              image: registry.example.com/paddle/clas:2.0
              name: paddle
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
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: images
  status:
    conditions:
    - lastTransitionTime: '2026-11-27T09:42:07Z'
      lastUpdateTime: '2026-11-27T09:42:07Z'
      message: PaddleJob resnet-vd is created.
      reason: PaddleJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-27T09:42:17Z'
      lastUpdateTime: '2026-11-27T09:42:17Z'
      message: PaddleJob resnet-vd is running.
      reason: PaddleJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Worker:
        active: 2
    startTime: '2026-11-27T09:42:07Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T09:42:08Z'
    labels:
      training.kubeflow.org/job-name: resnet-vd
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: resnet-vd-worker-0
    namespace: cls
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: resnet-vd
      uid: 2af65524-9ad9-44a4-b0f4-4603d479d358
    resourceVersion: '78597474'
    uid: 880b6c6d-ac28-4f6b-bf0c-0c6bf01e1c9c
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - tools/train.py
      - -c
      - configs/ResNet50_vd.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: resnet-vd
      - name: PADDLE_NNODES
        value: '2'
      - name: POD_IP_DUMMY
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: status.podIP
      - name: PADDLE_MASTER
        value: $(POD_IP_DUMMY):36543
      image: registry.example.com/paddle/clas:2.0
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
        protocol: TCP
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
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-03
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
        claimName: images
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:11Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c9fdbfd5cf906aa0e092f8e2b387ee6c1cafbdce2ee148f57f6c2b363d396a37
      image: registry.example.com/paddle/clas:2.0
      imageID: registry.example.com/paddle/clas@sha256:737c52cf5ee855c2766923f1045e944b7eac0671f24ab1b91180c8bf8bfd1144
      lastState: {}
      name: paddle
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T09:42:16Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.230
    qosClass: Guaranteed
    startTime: '2026-11-27T09:42:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T09:42:08Z'
    labels:
      training.kubeflow.org/job-name: resnet-vd
      training.kubeflow.org/operator-name: paddlejob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: resnet-vd-worker-1
    namespace: cls
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PaddleJob
      name: resnet-vd
      uid: 2af65524-9ad9-44a4-b0f4-4603d479d358
    resourceVersion: '78598683'
    uid: 0bc7a2df-9bc9-4884-a49f-02222482735d
  spec:
    containers:
    - command:
      - python
      - -m
      - paddle.distributed.launch
      - tools/train.py
      - -c
      - configs/ResNet50_vd.yaml
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PADDLE_JOB_ID
        value: resnet-vd
      - name: PADDLE_NNODES
        value: '2'
      - name: PADDLE_MASTER
        value: resnet-vd-worker-0:36543
      image: registry.example.com/paddle/clas:2.0
      imagePullPolicy: IfNotPresent
      name: paddle
      ports:
      - containerPort: 36543
        name: master
        protocol: TCP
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
        claimName: images
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:11Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T09:42:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://536a86429e3afe2a0a05e079bbd11e76858def970c0f4a5f4f81667452bc3f4e
      image: registry.example.com/paddle/clas:2.0
      imageID: registry.example.com/paddle/clas@sha256:737c52cf5ee855c2766923f1045e944b7eac0671f24ab1b91180c8bf8bfd1144
      lastState: {}
      name: paddle
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T09:42:17Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.188
    qosClass: Guaranteed
    startTime: '2026-11-27T09:42:09Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:08Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: resnet-vd
    namespace: cls
    uid: 2af65524-9ad9-44a4-b0f4-4603d479d358
  kind: Event
  lastTimestamp: '2026-11-27T09:42:08Z'
  message: 'Created pod: resnet-vd-worker-0'
  metadata:
    creationTimestamp: '2026-11-27T09:42:08Z'
    name: resnet-vd.18ebdd998dfc555b
    namespace: cls
    resourceVersion: '78596572'
    uid: f04830e5-0ea3-4301-870f-7c6e2911e14e
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:08Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PaddleJob
    name: resnet-vd
    namespace: cls
    uid: 2af65524-9ad9-44a4-b0f4-4603d479d358
  kind: Event
  lastTimestamp: '2026-11-27T09:42:08Z'
  message: 'Created pod: resnet-vd-worker-1'
  metadata:
    creationTimestamp: '2026-11-27T09:42:08Z'
    name: resnet-vd.18ebdd99a178e422
    namespace: cls
    resourceVersion: '78596852'
    uid: d23cddd3-303b-456e-acf5-e5a715be5604
  reason: SuccessfulCreatePod
  reportingComponent: paddlejob-controller
  source:
    component: paddlejob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-0
    namespace: cls
    uid: 880b6c6d-ac28-4f6b-bf0c-0c6bf01e1c9c
  kind: Event
  lastTimestamp: '2026-11-27T09:42:09Z'
  message: Successfully assigned cls/resnet-vd-worker-0 to gpu-node-03
  metadata:
    creationTimestamp: '2026-11-27T09:42:09Z'
    name: resnet-vd-worker-0.18ebdd99e3b8c646
    namespace: cls
    resourceVersion: '78597090'
    uid: 9fc7b6c9-b440-4a60-b3a8-fa706799522c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-1
    namespace: cls
    uid: 0bc7a2df-9bc9-4884-a49f-02222482735d
  kind: Event
  lastTimestamp: '2026-11-27T09:42:09Z'
  message: Successfully assigned cls/resnet-vd-worker-1 to gpu-node-06
  metadata:
    creationTimestamp: '2026-11-27T09:42:09Z'
    name: resnet-vd-worker-1.18ebdd99c9d95e13
    namespace: cls
    resourceVersion: '78597697'
    uid: a3233d55-0746-4e35-ad05-1e349693d690
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-0
    namespace: cls
    uid: 880b6c6d-ac28-4f6b-bf0c-0c6bf01e1c9c
  kind: Event
  lastTimestamp: '2026-11-27T09:42:16Z'
  message: Container image "registry.example.com/paddle/clas:2.0" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T09:42:16Z'
    name: resnet-vd-worker-0.18ebdd9b87f9e3ce
    namespace: cls
    resourceVersion: '78597326'
    uid: 45619ba1-c62c-40be-adf3-86c552fe5c56
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-0
    namespace: cls
    uid: 880b6c6d-ac28-4f6b-bf0c-0c6bf01e1c9c
  kind: Event
  lastTimestamp: '2026-11-27T09:42:16Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-11-27T09:42:16Z'
    name: resnet-vd-worker-0.18ebdd9b6ab4543d
    namespace: cls
    resourceVersion: '78597389'
    uid: 36ea775f-d884-4931-ae75-199db3b92332
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-0
    namespace: cls
    uid: 880b6c6d-ac28-4f6b-bf0c-0c6bf01e1c9c
  kind: Event
  lastTimestamp: '2026-11-27T09:42:16Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-11-27T09:42:16Z'
    name: resnet-vd-worker-0.18ebdd9b7b7501c3
    namespace: cls
    resourceVersion: '78597425'
    uid: 349371fc-1813-41bd-9630-8b7af264345a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-1
    namespace: cls
    uid: 0bc7a2df-9bc9-4884-a49f-02222482735d
  kind: Event
  lastTimestamp: '2026-11-27T09:42:17Z'
  message: Container image "registry.example.com/paddle/clas:2.0" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T09:42:17Z'
    name: resnet-vd-worker-1.18ebdd9bb3a45cb0
    namespace: cls
    resourceVersion: '78597790'
    uid: de253fbb-e9d7-4b50-b2b2-189bbb91b9f0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-1
    namespace: cls
    uid: 0bc7a2df-9bc9-4884-a49f-02222482735d
  kind: Event
  lastTimestamp: '2026-11-27T09:42:17Z'
  message: 'Created container: paddle'
  metadata:
    creationTimestamp: '2026-11-27T09:42:17Z'
    name: resnet-vd-worker-1.18ebdd9bb453c0b9
    namespace: cls
    resourceVersion: '78597953'
    uid: 65d7851d-3573-43bd-b762-1f7931934cb0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T09:42:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-vd-worker-1
    namespace: cls
    uid: 0bc7a2df-9bc9-4884-a49f-02222482735d
  kind: Event
  lastTimestamp: '2026-11-27T09:42:17Z'
  message: Started container paddle
  metadata:
    creationTimestamp: '2026-11-27T09:42:17Z'
    name: resnet-vd-worker-1.18ebdd9bc40c55da
    namespace: cls
    resourceVersion: '78598347'
    uid: 7e321ebf-41a5-4f5b-91df-4f8dd99bb25c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-24T15:47:37Z'
    generation: 1
    name: slowfast-ava
    namespace: video
    resourceVersion: '33452272'
    uid: df180668-9b5b-405b-94b0-d735b3993c29
  spec:
    nprocPerNode: '2'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - tools/run_net.py
              image: registry.example.com/cv/slowfast:2.2
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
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
                claimName: datasets
      Worker:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - tools/run_net.py
              image: registry.example.com/cv/slowfast:2.2
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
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
                claimName: datasets
  status:
    conditions:
    - lastTransitionTime: '2026-10-24T15:47:37Z'
      lastUpdateTime: '2026-10-24T15:47:37Z'
      message: PyTorchJob slowfast-ava is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-24T15:47:47Z'
      lastUpdateTime: '2026-10-24T15:47:47Z'
      message: PyTorchJob slowfast-ava is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-10-24T15:47:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-24T15:47:38Z'
    labels:
      training.kubeflow.org/job-name: slowfast-ava
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: slowfast-ava-master-0
    namespace: video
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: slowfast-ava
      uid: df180668-9b5b-405b-94b0-d735b3993c29
    resourceVersion: '33454236'
    uid: 2b5e2808-b514-4466-a21b-f213bec55866
  spec:
    containers:
    - command:
      - torchrun
      - tools/run_net.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: slowfast-ava-master-0
      - name: PET_MASTER_ADDR
        value: slowfast-ava-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/cv/slowfast:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-01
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:41Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:39Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:46Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:46Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c1a653b7cba88a4111f0bfb30bc171172130aacb54fecaaec5348292c2d397ea
      image: registry.example.com/cv/slowfast:2.2
      imageID: registry.example.com/cv/slowfast@sha256:cfcd1f901e88106b0364e051f0b29dd84cd37f746d973564284ef94a458592ae
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-24T15:47:46Z'
    hostIP: 10.20.0.11
    phase: Running
    podIP: 10.42.1.112
    qosClass: Guaranteed
    startTime: '2026-10-24T15:47:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-24T15:47:38Z'
    labels:
      training.kubeflow.org/job-name: slowfast-ava
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: slowfast-ava-worker-0
    namespace: video
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: slowfast-ava
      uid: df180668-9b5b-405b-94b0-d735b3993c29
    resourceVersion: '33455530'
    uid: 397c152d-ec22-4e5a-8568-96cfdf1ecfea
  spec:
    containers:
    - command:
      - torchrun
      - tools/run_net.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: slowfast-ava-master-0
      - name: PET_MASTER_ADDR
        value: slowfast-ava-master-0
      - name: WORLD_SIZE
        value: '4'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/cv/slowfast:2.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup slowfast-ava-master-0; then err=0 && break; fi;echo waiting for master;
        sleep 2; done; exit $err
      image: alpine:3.10
      imagePullPolicy: IfNotPresent
      name: init-pytorch
      resources:
        limits:
          cpu: 100m
          memory: 20Mi
        requests:
          cpu: 50m
          memory: 10Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-04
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
        claimName: datasets
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:41Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:50Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:51Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:51Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-24T15:47:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d1d68c1933c578645bf996376f427609c5c698925319880a6d2e882941366290
      image: registry.example.com/cv/slowfast:2.2
      imageID: registry.example.com/cv/slowfast@sha256:cfcd1f901e88106b0364e051f0b29dd84cd37f746d973564284ef94a458592ae
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-24T15:47:51Z'
    hostIP: 10.20.0.14
    initContainerStatuses:
    - containerID: containerd://2bc33882b09a04be05f584502f83306cf97ccc1947f1722dea41827498453351
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://2bc33882b09a04be05f584502f83306cf97ccc1947f1722dea41827498453351
          exitCode: 0
          finishedAt: '2026-10-24T15:47:50Z'
          reason: Completed
          startedAt: '2026-10-24T15:47:48Z'
    phase: Running
    podIP: 10.42.4.186
    qosClass: Burstable
    startTime: '2026-10-24T15:47:39Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:38Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: slowfast-ava
    namespace: video
    uid: df180668-9b5b-405b-94b0-d735b3993c29
  kind: Event
  lastTimestamp: '2026-10-24T15:47:38Z'
  message: 'Created pod: slowfast-ava-master-0'
  metadata:
    creationTimestamp: '2026-10-24T15:47:38Z'
    name: slowfast-ava.18e181d03a446b2d
    namespace: video
    resourceVersion: '33452471'
    uid: 1a35bbbe-12e9-4c88-a263-68d294a7bac2
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:38Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: slowfast-ava
    namespace: video
    uid: df180668-9b5b-405b-94b0-d735b3993c29
  kind: Event
  lastTimestamp: '2026-10-24T15:47:38Z'
  message: 'Created pod: slowfast-ava-worker-0'
  metadata:
    creationTimestamp: '2026-10-24T15:47:38Z'
    name: slowfast-ava.18e181d044471a0b
    namespace: video
    resourceVersion: '33452767'
    uid: 491779e9-8169-4f8d-b91a-f30c80ad427b
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-master-0
    namespace: video
    uid: 2b5e2808-b514-4466-a21b-f213bec55866
  kind: Event
  lastTimestamp: '2026-10-24T15:47:39Z'
  message: Successfully assigned video/slowfast-ava-master-0 to gpu-node-01
  metadata:
    creationTimestamp: '2026-10-24T15:47:39Z'
    name: slowfast-ava-master-0.18e181d0874b4452
    namespace: video
    resourceVersion: '33453050'
    uid: 1b0fbd10-32a9-4e0d-bfd0-c4fbb2be21b8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-worker-0
    namespace: video
    uid: 397c152d-ec22-4e5a-8568-96cfdf1ecfea
  kind: Event
  lastTimestamp: '2026-10-24T15:47:39Z'
  message: Successfully assigned video/slowfast-ava-worker-0 to gpu-node-04
  metadata:
    creationTimestamp: '2026-10-24T15:47:39Z'
    name: slowfast-ava-worker-0.18e181d093198e4a
    namespace: video
    resourceVersion: '33454602'
    uid: 76c9fc95-a321-47b3-964b-14a79e0b124e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-master-0
    namespace: video
    uid: 2b5e2808-b514-4466-a21b-f213bec55866
  kind: Event
  lastTimestamp: '2026-10-24T15:47:46Z'
  message: Container image "registry.example.com/cv/slowfast:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-24T15:47:46Z'
    name: slowfast-ava-master-0.18e181d2214e0033
    namespace: video
    resourceVersion: '33453407'
    uid: a8ea15d4-e8c0-4047-8574-01af3ecad823
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-01
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-master-0
    namespace: video
    uid: 2b5e2808-b514-4466-a21b-f213bec55866
  kind: Event
  lastTimestamp: '2026-10-24T15:47:46Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-24T15:47:46Z'
    name: slowfast-ava-master-0.18e181d21a8c51ca
    namespace: video
    resourceVersion: '33453523'
    uid: 4b3d46a7-c0e2-469a-8c89-94a643a6fd9e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-01
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-master-0
    namespace: video
    uid: 2b5e2808-b514-4466-a21b-f213bec55866
  kind: Event
  lastTimestamp: '2026-10-24T15:47:46Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-24T15:47:46Z'
    name: slowfast-ava-master-0.18e181d22e749ce4
    namespace: video
    resourceVersion: '33453838'
    uid: 93705e86-f338-4fa1-9e00-947602104167
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-01
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-worker-0
    namespace: video
    uid: 397c152d-ec22-4e5a-8568-96cfdf1ecfea
  kind: Event
  lastTimestamp: '2026-10-24T15:47:51Z'
  message: Container image "registry.example.com/cv/slowfast:2.2" already present on machine
  metadata:
    creationTimestamp: '2026-10-24T15:47:51Z'
    name: slowfast-ava-worker-0.18e181d35ccc0fb2
    namespace: video
    resourceVersion: '33454970'
    uid: 014c5270-d0e2-481e-89d6-7c1c5f28b7e0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-worker-0
    namespace: video
    uid: 397c152d-ec22-4e5a-8568-96cfdf1ecfea
  kind: Event
  lastTimestamp: '2026-10-24T15:47:51Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-24T15:47:51Z'
    name: slowfast-ava-worker-0.18e181d34d3bb6d4
    namespace: video
    resourceVersion: '33455130'
    uid: 5ccd2952-4043-4fd9-93db-31e55637024a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-24T15:47:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slowfast-ava-worker-0
    namespace: video
    uid: 397c152d-ec22-4e5a-8568-96cfdf1ecfea
  kind: Event
  lastTimestamp: '2026-10-24T15:47:51Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-24T15:47:51Z'
    name: slowfast-ava-worker-0.18e181d34748e092
    namespace: video
    resourceVersion: '33455286'
    uid: 09c12dd1-3754-403b-ae86-5829e9cbbe4e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-10-14T10:50:33Z'
    generation: 1
    name: nmt-big
    namespace: mt
    resourceVersion: '15801809'
    uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
  spec:
    nprocPerNode: '4'
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/mt/nmt:2.5
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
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
                claimName: datasets
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - torchrun
              - train.py
              image: registry.example.com/mt/nmt:2.5
              name: pytorch
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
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
                claimName: datasets
  status:
    completionTime: '2026-10-14T11:02:17Z'
    conditions:
    - lastTransitionTime: '2026-10-14T10:50:33Z'
      lastUpdateTime: '2026-10-14T10:50:33Z'
      message: PyTorchJob nmt-big is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-14T11:02:17Z'
      lastUpdateTime: '2026-10-14T11:02:17Z'
      message: PyTorchJob nmt-big is running.
      reason: PyTorchJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-14T11:02:17Z'
      lastUpdateTime: '2026-10-14T11:02:17Z'
      message: PyTorchJob nmt-big is failed because 1 Worker replica(s) failed.
      reason: PyTorchJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Master:
        failed: 1
      Worker:
        failed: 2
    startTime: '2026-10-14T10:50:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T10:50:34Z'
    labels:
      training.kubeflow.org/job-name: nmt-big
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: nmt-big-master-0
    namespace: mt
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: nmt-big
      uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
    resourceVersion: '15803591'
    uid: 3eb94d8a-e0d8-4795-9893-2c5e0162afee
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: nmt-big-master-0
      - name: PET_MASTER_ADDR
        value: nmt-big-master-0
      - name: WORLD_SIZE
        value: '12'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/mt/nmt:2.5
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
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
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
      lastTransitionTime: '2026-10-14T11:12:17Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T10:50:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T11:12:16Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T11:12:16Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T10:50:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d508275219bf45b1d291faf4f2ea9578e06319d18cc29f0d994026620932a5d5
      image: registry.example.com/mt/nmt:2.5
      imageID: registry.example.com/mt/nmt@sha256:80705d443d7a87e108c446a3c7ed3baf3368027ab8ea262011b2e726c06536a4
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d508275219bf45b1d291faf4f2ea9578e06319d18cc29f0d994026620932a5d5
          exitCode: 1
          finishedAt: '2026-10-14T11:12:16Z'
          reason: Error
          startedAt: '2026-10-14T10:50:42Z'
    hostIP: 10.20.0.14
    phase: Failed
    podIP: 10.42.4.148
    qosClass: Guaranteed
    startTime: '2026-10-14T10:50:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T10:50:34Z'
    labels:
      training.kubeflow.org/job-name: nmt-big
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: nmt-big-worker-0
    namespace: mt
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: nmt-big
      uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
    resourceVersion: '15804669'
    uid: 40a1b01b-2103-4713-83cf-a1438f21daa5
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: nmt-big-master-0
      - name: PET_MASTER_ADDR
        value: nmt-big-master-0
      - name: WORLD_SIZE
        value: '12'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/mt/nmt:2.5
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
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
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
      - err=1;for i in $(seq 100); do if nslookup nmt-big-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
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
    nodeName: gpu-node-07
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
      lastTransitionTime: '2026-10-14T11:02:16Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T10:50:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T11:02:15Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T11:02:15Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T10:50:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://341a6691df0b492a60854571d16ee2cb09cabd446367261b91e5dfeffa5acb6b
      image: registry.example.com/mt/nmt:2.5
      imageID: registry.example.com/mt/nmt@sha256:80705d443d7a87e108c446a3c7ed3baf3368027ab8ea262011b2e726c06536a4
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://341a6691df0b492a60854571d16ee2cb09cabd446367261b91e5dfeffa5acb6b
          exitCode: 1
          finishedAt: '2026-10-14T11:02:15Z'
          reason: Error
          startedAt: '2026-10-14T10:50:47Z'
    hostIP: 10.20.0.17
    initContainerStatuses:
    - containerID: containerd://e3dfa3866519200628301a3cc502d686f101aa749e701708a868c43b570aa5e2
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e3dfa3866519200628301a3cc502d686f101aa749e701708a868c43b570aa5e2
          exitCode: 0
          finishedAt: '2026-10-14T10:50:46Z'
          reason: Completed
          startedAt: '2026-10-14T10:50:44Z'
    phase: Failed
    podIP: 10.42.7.196
    qosClass: Burstable
    startTime: '2026-10-14T10:50:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T10:50:34Z'
    labels:
      training.kubeflow.org/job-name: nmt-big
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: nmt-big-worker-1
    namespace: mt
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: nmt-big
      uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
    resourceVersion: '15805551'
    uid: b0628278-eed6-4296-b6a6-e2de4de9c180
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: nmt-big-master-0
      - name: PET_MASTER_ADDR
        value: nmt-big-master-0
      - name: WORLD_SIZE
        value: '12'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/mt/nmt:2.5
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
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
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
      - err=1;for i in $(seq 100); do if nslookup nmt-big-master-0; then err=0 && break; fi;echo waiting for master; sleep
        2; done; exit $err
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
    nodeName: gpu-node-11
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
      lastTransitionTime: '2026-10-14T11:12:17Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T10:50:47Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T11:12:16Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T11:12:16Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T10:50:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://da6f4884bac8661d039e6d4dd77003c70b5f6eb1c426aa9647df5b7b7e9053f0
      image: registry.example.com/mt/nmt:2.5
      imageID: registry.example.com/mt/nmt@sha256:80705d443d7a87e108c446a3c7ed3baf3368027ab8ea262011b2e726c06536a4
      lastState: {}
      name: pytorch
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://da6f4884bac8661d039e6d4dd77003c70b5f6eb1c426aa9647df5b7b7e9053f0
          exitCode: 1
          finishedAt: '2026-10-14T11:12:16Z'
          reason: Error
          startedAt: '2026-10-14T10:50:48Z'
    hostIP: 10.20.0.21
    initContainerStatuses:
    - containerID: containerd://9220510a28ed5a8bef83c54b7e819b1459c0800238b03feb20dc428b3194fbf6
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://9220510a28ed5a8bef83c54b7e819b1459c0800238b03feb20dc428b3194fbf6
          exitCode: 0
          finishedAt: '2026-10-14T10:50:47Z'
          reason: Completed
          startedAt: '2026-10-14T10:50:45Z'
    phase: Failed
    podIP: 10.42.11.98
    qosClass: Burstable
    startTime: '2026-10-14T10:50:35Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:34Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: nmt-big
    namespace: mt
    uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:34Z'
  message: 'Created pod: nmt-big-master-0'
  metadata:
    creationTimestamp: '2026-10-14T10:50:34Z'
    name: nmt-big.18de5fccafe41360
    namespace: mt
    resourceVersion: '15802011'
    uid: 657266a9-ef39-453c-b436-a729dd92fb53
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:34Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: nmt-big
    namespace: mt
    uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:34Z'
  message: 'Created pod: nmt-big-worker-0'
  metadata:
    creationTimestamp: '2026-10-14T10:50:34Z'
    name: nmt-big.18de5fcca3c037af
    namespace: mt
    resourceVersion: '15802333'
    uid: 86ce31aa-a892-4e35-a37a-d46bf98382a9
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:34Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: nmt-big
    namespace: mt
    uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:34Z'
  message: 'Created pod: nmt-big-worker-1'
  metadata:
    creationTimestamp: '2026-10-14T10:50:34Z'
    name: nmt-big.18de5fcca8b073ff
    namespace: mt
    resourceVersion: '15802369'
    uid: 939a210a-c6e4-4f35-8006-4884782bfdcf
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-master-0
    namespace: mt
    uid: 3eb94d8a-e0d8-4795-9893-2c5e0162afee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:35Z'
  message: Successfully assigned mt/nmt-big-master-0 to gpu-node-04
  metadata:
    creationTimestamp: '2026-10-14T10:50:35Z'
    name: nmt-big-master-0.18de5fccec3c814c
    namespace: mt
    resourceVersion: '15802733'
    uid: b2aeb219-2486-434e-ae9c-51d83aebaa94
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-0
    namespace: mt
    uid: 40a1b01b-2103-4713-83cf-a1438f21daa5
  kind: Event
  lastTimestamp: '2026-10-14T10:50:35Z'
  message: Successfully assigned mt/nmt-big-worker-0 to gpu-node-07
  metadata:
    creationTimestamp: '2026-10-14T10:50:35Z'
    name: nmt-big-worker-0.18de5fccda38dd58
    namespace: mt
    resourceVersion: '15803987'
    uid: 8d6eccb9-4efc-4d69-8131-1eb44f6e0a5a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-1
    namespace: mt
    uid: b0628278-eed6-4296-b6a6-e2de4de9c180
  kind: Event
  lastTimestamp: '2026-10-14T10:50:35Z'
  message: Successfully assigned mt/nmt-big-worker-1 to gpu-node-11
  metadata:
    creationTimestamp: '2026-10-14T10:50:35Z'
    name: nmt-big-worker-1.18de5fcce7021467
    namespace: mt
    resourceVersion: '15804730'
    uid: 4e6e3205-92a4-4f38-9331-1c34d4221bb0
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-master-0
    namespace: mt
    uid: 3eb94d8a-e0d8-4795-9893-2c5e0162afee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:42Z'
  message: Container image "registry.example.com/mt/nmt:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T10:50:42Z'
    name: nmt-big-master-0.18de5fce7de77354
    namespace: mt
    resourceVersion: '15802929'
    uid: 3dd60fc9-8a95-425c-9e81-ff8b24c8737c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-master-0
    namespace: mt
    uid: 3eb94d8a-e0d8-4795-9893-2c5e0162afee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:42Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-14T10:50:42Z'
    name: nmt-big-master-0.18de5fce71773b7e
    namespace: mt
    resourceVersion: '15803282'
    uid: 7cb1a2a2-792e-4ff8-9f9e-d5e999232c00
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-master-0
    namespace: mt
    uid: 3eb94d8a-e0d8-4795-9893-2c5e0162afee
  kind: Event
  lastTimestamp: '2026-10-14T10:50:42Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-14T10:50:42Z'
    name: nmt-big-master-0.18de5fce75c4897c
    namespace: mt
    resourceVersion: '15803424'
    uid: 8642a9ef-9b47-4a44-9855-d438d860b6c3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-04
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-0
    namespace: mt
    uid: 40a1b01b-2103-4713-83cf-a1438f21daa5
  kind: Event
  lastTimestamp: '2026-10-14T10:50:47Z'
  message: Container image "registry.example.com/mt/nmt:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T10:50:47Z'
    name: nmt-big-worker-0.18de5fcfa9e261f6
    namespace: mt
    resourceVersion: '15804154'
    uid: 1dfbf812-8f1a-45dc-b154-db78ce2097df
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-0
    namespace: mt
    uid: 40a1b01b-2103-4713-83cf-a1438f21daa5
  kind: Event
  lastTimestamp: '2026-10-14T10:50:47Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-14T10:50:47Z'
    name: nmt-big-worker-0.18de5fcf9bf7d0bf
    namespace: mt
    resourceVersion: '15804408'
    uid: 3c68d1dd-fae0-4e0a-9533-86a688e05468
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-0
    namespace: mt
    uid: 40a1b01b-2103-4713-83cf-a1438f21daa5
  kind: Event
  lastTimestamp: '2026-10-14T10:50:47Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-14T10:50:47Z'
    name: nmt-big-worker-0.18de5fcfacfdaa9f
    namespace: mt
    resourceVersion: '15804556'
    uid: a2f36106-91c8-45c1-b315-86cc6f4c980a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-1
    namespace: mt
    uid: b0628278-eed6-4296-b6a6-e2de4de9c180
  kind: Event
  lastTimestamp: '2026-10-14T10:50:48Z'
  message: Container image "registry.example.com/mt/nmt:2.5" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T10:50:48Z'
    name: nmt-big-worker-1.18de5fcfd91f7470
    namespace: mt
    resourceVersion: '15804821'
    uid: 97d54dce-ff0d-4bec-96c8-5f265c07bdf0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-1
    namespace: mt
    uid: b0628278-eed6-4296-b6a6-e2de4de9c180
  kind: Event
  lastTimestamp: '2026-10-14T10:50:48Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-10-14T10:50:48Z'
    name: nmt-big-worker-1.18de5fcfdbcf5358
    namespace: mt
    resourceVersion: '15805155'
    uid: 5f1d5b2b-52fd-423d-abf6-02abcf71d3be
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T10:50:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nmt-big-worker-1
    namespace: mt
    uid: b0628278-eed6-4296-b6a6-e2de4de9c180
  kind: Event
  lastTimestamp: '2026-10-14T10:50:48Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-10-14T10:50:48Z'
    name: nmt-big-worker-1.18de5fcfefa9434c
    namespace: mt
    resourceVersion: '15805178'
    uid: 2c17b4b0-fed2-4f44-ba2c-a8a422651814
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T11:02:17Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: nmt-big
    namespace: mt
    uid: 95c2f838-6e29-4178-b01d-535c0c27c0ee
  kind: Event
  lastTimestamp: '2026-10-14T11:02:17Z'
  message: PyTorchJob nmt-big is failed because 1 Worker replica(s) failed.
  metadata:
    creationTimestamp: '2026-10-14T11:02:17Z'
    name: nmt-big.18de607086de7cf7
    namespace: mt
    resourceVersion: '15802585'
    uid: b4466c7a-6cfe-4a0d-8795-bfa4b34857b4
  reason: PyTorchJobFailed
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-11-13T03:15:08Z'
    generation: 1
    name: wmt-big
    namespace: mt
    resourceVersion: '63929804'
    uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - /bin/bash
              - -c
              - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE
                --distributed-rank $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval
                100
              image: registry.example.com/mt/fairseq:0.6.2
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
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
                claimName: wmt
      Worker:
        replicas: 2
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - /bin/bash
              - -c
              - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE
                --distributed-rank $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval
                100
              image: registry.example.com/mt/fairseq:0.6.2
              name: pytorch
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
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
                claimName: wmt
  status:
    conditions:
    - lastTransitionTime: '2026-11-13T03:15:08Z'
      lastUpdateTime: '2026-11-13T03:15:08Z'
      message: PyTorchJob wmt-big is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-13T03:15:18Z'
      lastUpdateTime: '2026-11-13T03:15:18Z'
      message: PyTorchJob wmt-big is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 2
    startTime: '2026-11-13T03:15:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T03:15:09Z'
    labels:
      training.kubeflow.org/job-name: wmt-big
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: wmt-big-master-0
    namespace: mt
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: wmt-big
      uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
    resourceVersion: '63931286'
    uid: c37e8609-a16d-494b-9161-c1a1272e9acd
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE --distributed-rank
        $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval 100
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: wmt-big-master-0
      - name: PET_MASTER_ADDR
        value: wmt-big-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/mt/fairseq:0.6.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-19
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
        claimName: wmt
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:12Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:10Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:10Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://337720de619a2259f2d9d03758edcb6b90b3512bb31cc624b169391e3a8dc977
      image: registry.example.com/mt/fairseq:0.6.2
      imageID: registry.example.com/mt/fairseq@sha256:3eac0fee85e5f22ae7c54c8843c15d999bced89de83798d2fe87f4bc0ebac31d
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T03:15:17Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.172
    qosClass: Guaranteed
    startTime: '2026-11-13T03:15:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T03:15:09Z'
    labels:
      training.kubeflow.org/job-name: wmt-big
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: wmt-big-worker-0
    namespace: mt
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: wmt-big
      uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
    resourceVersion: '63931983'
    uid: 9377fd94-5bd5-4dc0-9a63-59548118c0c3
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE --distributed-rank
        $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval 100
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: wmt-big-master-0
      - name: PET_MASTER_ADDR
        value: wmt-big-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/mt/fairseq:0.6.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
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
      - err=1;for i in $(seq 100); do if nslookup wmt-big-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-21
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
        claimName: wmt
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:12Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:21Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:22Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:22Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:10Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://804bf097ef2937d4a23185f5f5b425b53d6657f4a7dd9978d0fdcbc2ae30e425
      image: registry.example.com/mt/fairseq:0.6.2
      imageID: registry.example.com/mt/fairseq@sha256:3eac0fee85e5f22ae7c54c8843c15d999bced89de83798d2fe87f4bc0ebac31d
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T03:15:22Z'
    hostIP: 10.20.0.31
    initContainerStatuses:
    - containerID: containerd://b56d822b8d6f421ed3972a29b5eeb00b9f0192c8a23f79bfe7dc9a900dabdab2
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://b56d822b8d6f421ed3972a29b5eeb00b9f0192c8a23f79bfe7dc9a900dabdab2
          exitCode: 0
          finishedAt: '2026-11-13T03:15:21Z'
          reason: Completed
          startedAt: '2026-11-13T03:15:19Z'
    phase: Running
    podIP: 10.42.21.210
    qosClass: Burstable
    startTime: '2026-11-13T03:15:10Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-13T03:15:09Z'
    labels:
      training.kubeflow.org/job-name: wmt-big
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: wmt-big-worker-1
    namespace: mt
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: wmt-big
      uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
    resourceVersion: '63932951'
    uid: 86081dff-2007-4458-80a0-643f6542f288
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python train.py /mnt/data/wmt16 --arch transformer_vaswani_wmt_en_de_big --distributed-world-size $WORLD_SIZE --distributed-rank
        $RANK --distributed-init-method tcp://$MASTER_ADDR:$MASTER_PORT --log-format simple --log-interval 100
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: wmt-big-master-0
      - name: PET_MASTER_ADDR
        value: wmt-big-master-0
      - name: WORLD_SIZE
        value: '3'
      - name: RANK
        value: '2'
      - name: PET_NODE_RANK
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '3'
      image: registry.example.com/mt/fairseq:0.6.2
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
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
      - err=1;for i in $(seq 100); do if nslookup wmt-big-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-25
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
        claimName: wmt
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:12Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T03:15:10Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cdd70a43c2034f387a83bd284097cad9c85e76090df1c570ef2ecd309059be0e
      image: registry.example.com/mt/fairseq:0.6.2
      imageID: registry.example.com/mt/fairseq@sha256:3eac0fee85e5f22ae7c54c8843c15d999bced89de83798d2fe87f4bc0ebac31d
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T03:15:23Z'
    hostIP: 10.20.0.35
    initContainerStatuses:
    - containerID: containerd://a87942e963218062d43a447b67a021bd42728f60c5e789532bee2dfb9111186f
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a87942e963218062d43a447b67a021bd42728f60c5e789532bee2dfb9111186f
          exitCode: 0
          finishedAt: '2026-11-13T03:15:22Z'
          reason: Completed
          startedAt: '2026-11-13T03:15:20Z'
    phase: Running
    podIP: 10.42.25.77
    qosClass: Burstable
    startTime: '2026-11-13T03:15:10Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:09Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: wmt-big
    namespace: mt
    uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
  kind: Event
  lastTimestamp: '2026-11-13T03:15:09Z'
  message: 'Created pod: wmt-big-master-0'
  metadata:
    creationTimestamp: '2026-11-13T03:15:09Z'
    name: wmt-big.18e77c5ba1f3ec55
    namespace: mt
    resourceVersion: '63929926'
    uid: a91cc36e-1dff-4acd-8518-d6c21e17f211
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:09Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: wmt-big
    namespace: mt
    uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
  kind: Event
  lastTimestamp: '2026-11-13T03:15:09Z'
  message: 'Created pod: wmt-big-worker-0'
  metadata:
    creationTimestamp: '2026-11-13T03:15:09Z'
    name: wmt-big.18e77c5b86fe9850
    namespace: mt
    resourceVersion: '63930301'
    uid: 8e3fd0e7-0c14-4329-a1ba-2977bf1474f5
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:09Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: PyTorchJob
    name: wmt-big
    namespace: mt
    uid: 9e658f73-372b-44d7-88d3-f4d3c61019a9
  kind: Event
  lastTimestamp: '2026-11-13T03:15:09Z'
  message: 'Created pod: wmt-big-worker-1'
  metadata:
    creationTimestamp: '2026-11-13T03:15:09Z'
    name: wmt-big.18e77c5b908ce2d2
    namespace: mt
    resourceVersion: '63930665'
    uid: 3c1f3850-eaeb-467e-a980-20944641dc03
  reason: SuccessfulCreatePod
  reportingComponent: pytorchjob-controller
  source:
    component: pytorchjob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-master-0
    namespace: mt
    uid: c37e8609-a16d-494b-9161-c1a1272e9acd
  kind: Event
  lastTimestamp: '2026-11-13T03:15:10Z'
  message: Successfully assigned mt/wmt-big-master-0 to gpu-node-19
  metadata:
    creationTimestamp: '2026-11-13T03:15:10Z'
    name: wmt-big-master-0.18e77c5bc6f26e66
    namespace: mt
    resourceVersion: '63930995'
    uid: 8188e3b9-9b91-41d7-8430-b21370e4657f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-0
    namespace: mt
    uid: 9377fd94-5bd5-4dc0-9a63-59548118c0c3
  kind: Event
  lastTimestamp: '2026-11-13T03:15:10Z'
  message: Successfully assigned mt/wmt-big-worker-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-11-13T03:15:10Z'
    name: wmt-big-worker-0.18e77c5bcb197e31
    namespace: mt
    resourceVersion: '63931307'
    uid: f836a15b-4d0c-4bc4-b347-f61ace9cf0ec
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-1
    namespace: mt
    uid: 86081dff-2007-4458-80a0-643f6542f288
  kind: Event
  lastTimestamp: '2026-11-13T03:15:10Z'
  message: Successfully assigned mt/wmt-big-worker-1 to gpu-node-25
  metadata:
    creationTimestamp: '2026-11-13T03:15:10Z'
    name: wmt-big-worker-1.18e77c5bd2aa6ebe
    namespace: mt
    resourceVersion: '63932136'
    uid: dc14d8fc-0464-4c07-95cd-6ffd1ae8998c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-master-0
    namespace: mt
    uid: c37e8609-a16d-494b-9161-c1a1272e9acd
  kind: Event
  lastTimestamp: '2026-11-13T03:15:17Z'
  message: Container image "registry.example.com/mt/fairseq:0.6.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T03:15:17Z'
    name: wmt-big-master-0.18e77c5d6778ae07
    namespace: mt
    resourceVersion: '63931131'
    uid: 4a15aced-74b2-4ae9-af01-753805520c05
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-master-0
    namespace: mt
    uid: c37e8609-a16d-494b-9161-c1a1272e9acd
  kind: Event
  lastTimestamp: '2026-11-13T03:15:17Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-13T03:15:17Z'
    name: wmt-big-master-0.18e77c5d69296f34
    namespace: mt
    resourceVersion: '63931194'
    uid: d97e3db8-a6fc-4ccb-83c2-70dd12e29b2d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-master-0
    namespace: mt
    uid: c37e8609-a16d-494b-9161-c1a1272e9acd
  kind: Event
  lastTimestamp: '2026-11-13T03:15:17Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-13T03:15:17Z'
    name: wmt-big-master-0.18e77c5d6b81a8bf
    namespace: mt
    resourceVersion: '63931268'
    uid: d628255d-cc3f-40a4-9bb6-b710b6bcd482
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-0
    namespace: mt
    uid: 9377fd94-5bd5-4dc0-9a63-59548118c0c3
  kind: Event
  lastTimestamp: '2026-11-13T03:15:22Z'
  message: Container image "registry.example.com/mt/fairseq:0.6.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T03:15:22Z'
    name: wmt-big-worker-0.18e77c5e900ce976
    namespace: mt
    resourceVersion: '63931564'
    uid: 8c0cc561-62a3-4940-87cd-39cffa79a757
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-0
    namespace: mt
    uid: 9377fd94-5bd5-4dc0-9a63-59548118c0c3
  kind: Event
  lastTimestamp: '2026-11-13T03:15:22Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-13T03:15:22Z'
    name: wmt-big-worker-0.18e77c5e9dfd70b1
    namespace: mt
    resourceVersion: '63931612'
    uid: 14577373-c755-4ece-9dd5-3de2eb9ec1f3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-0
    namespace: mt
    uid: 9377fd94-5bd5-4dc0-9a63-59548118c0c3
  kind: Event
  lastTimestamp: '2026-11-13T03:15:22Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-13T03:15:22Z'
    name: wmt-big-worker-0.18e77c5e92212c06
    namespace: mt
    resourceVersion: '63931729'
    uid: fa2d8613-8577-4ff1-bbec-eb2a574191fc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-1
    namespace: mt
    uid: 86081dff-2007-4458-80a0-643f6542f288
  kind: Event
  lastTimestamp: '2026-11-13T03:15:23Z'
  message: Container image "registry.example.com/mt/fairseq:0.6.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T03:15:23Z'
    name: wmt-big-worker-1.18e77c5ede29d7b5
    namespace: mt
    resourceVersion: '63932313'
    uid: 8fd5f652-324c-4565-b08b-7b34e6cc0d32
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-1
    namespace: mt
    uid: 86081dff-2007-4458-80a0-643f6542f288
  kind: Event
  lastTimestamp: '2026-11-13T03:15:23Z'
  message: 'Created container: pytorch'
  metadata:
    creationTimestamp: '2026-11-13T03:15:23Z'
    name: wmt-big-worker-1.18e77c5ed57da2a3
    namespace: mt
    resourceVersion: '63932526'
    uid: be15e83d-8890-4101-97b1-88dbb68aec38
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T03:15:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wmt-big-worker-1
    namespace: mt
    uid: 86081dff-2007-4458-80a0-643f6542f288
  kind: Event
  lastTimestamp: '2026-11-13T03:15:23Z'
  message: Started container pytorch
  metadata:
    creationTimestamp: '2026-11-13T03:15:23Z'
    name: wmt-big-worker-1.18e77c5ee3be4b7a
    namespace: mt
    resourceVersion: '63932757'
    uid: b1536ced-d035-4571-b10f-e14ad47c2496
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    creationTimestamp: '2026-09-21T15:58:06Z'
    generation: 1
    name: detr-r50
    namespace: detect
    resourceVersion: '87862569'
    uid: 61812d91-c1ff-43be-b13f-d197f9d826d1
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
              - python -m torch.distributed.launch --nnodes=2 --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR
                --master_port=$MASTER_PORT --use_env main.py --coco_path /mnt/data/coco
              image: registry.example.com/vision/detr:torch1.5
              name: pytorch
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
                claimName: coco
      Worker:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - /bin/bash
              - -c
              - python -m torch.distributed.launch --nnodes=2 --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR
                --master_port=$MASTER_PORT --use_env main.py --coco_path /mnt/data/coco
              image: registry.example.com/vision/detr:torch1.5
              name: pytorch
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
                claimName: coco
  status:
    conditions:
    - lastTransitionTime: '2026-09-21T15:58:06Z'
      lastUpdateTime: '2026-09-21T15:58:06Z'
      message: PyTorchJob detr-r50 is created.
      reason: PyTorchJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-21T15:58:16Z'
      lastUpdateTime: '2026-09-21T15:58:16Z'
      message: PyTorchJob detr-r50 is running.
      reason: PyTorchJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Master:
        active: 1
      Worker:
        active: 1
    startTime: '2026-09-21T15:58:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-21T15:58:07Z'
    labels:
      training.kubeflow.org/job-name: detr-r50
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: master
    name: detr-r50-master-0
    namespace: detect
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: detr-r50
      uid: 61812d91-c1ff-43be-b13f-d197f9d826d1
    resourceVersion: '87862636'
    uid: b2961e50-c50d-48b4-9133-15998c793c52
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python -m torch.distributed.launch --nnodes=2 --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        --use_env main.py --coco_path /mnt/data/coco
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: detr-r50-master-0
      - name: PET_MASTER_ADDR
        value: detr-r50-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/vision/detr:torch1.5
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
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
    nodeName: gpu-node-16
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
        claimName: coco
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:15Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:15Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://592d8f878739c0a286de2cbba6d1168af4e285dd06851c1c4c4e3b7f89fea0c5
      image: registry.example.com/vision/detr:torch1.5
      imageID: registry.example.com/vision/detr@sha256:dc36c79158e766f9b536aab1815d1595a07886924820ba946181c45c56305fb1
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-21T15:58:15Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.125
    qosClass: Guaranteed
    startTime: '2026-09-21T15:58:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-21T15:58:07Z'
    labels:
      training.kubeflow.org/job-name: detr-r50
      training.kubeflow.org/operator-name: pytorchjob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: detr-r50-worker-0
    namespace: detect
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: PyTorchJob
      name: detr-r50
      uid: 61812d91-c1ff-43be-b13f-d197f9d826d1
    resourceVersion: '87862825'
    uid: b9881cb5-430f-4c11-a31e-61ed38aadf50
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python -m torch.distributed.launch --nnodes=2 --node_rank=$RANK --nproc_per_node=4 --master_addr=$MASTER_ADDR --master_port=$MASTER_PORT
        --use_env main.py --coco_path /mnt/data/coco
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_PORT
        value: '23456'
      - name: MASTER_ADDR
        value: detr-r50-master-0
      - name: PET_MASTER_ADDR
        value: detr-r50-master-0
      - name: WORLD_SIZE
        value: '2'
      - name: RANK
        value: '1'
      - name: PET_NODE_RANK
        value: '1'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NNODES
        value: '2'
      image: registry.example.com/vision/detr:torch1.5
      imagePullPolicy: IfNotPresent
      name: pytorch
      ports:
      - containerPort: 23456
        name: pytorchjob-port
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
    initContainers:
    - command:
      - sh
      - -c
      - err=1;for i in $(seq 100); do if nslookup detr-r50-master-0; then err=0 && break; fi;echo waiting for master; sleep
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
    nodeName: gpu-node-17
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
        claimName: coco
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:20Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:20Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-21T15:58:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2db7881a9e0e36a0d89faf15dbcdff666764429333f65ff7666f2ba142bf6d73
      image: registry.example.com/vision/detr:torch1.5
      imageID: registry.example.com/vision/detr@sha256:dc36c79158e766f9b536aab1815d1595a07886924820ba946181c45c56305fb1
      lastState: {}
      name: pytorch
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-21T15:58:20Z'
    hostIP: 10.20.0.27
    initContainerStatuses:
    - containerID: containerd://fc092b8ab02fbaa63b0126006992639f4faaaf536ba03af8423c95cf9042d699
      image: alpine:3.10
      imageID: alpine@sha256:ef437a97b47a6c00ea884fa314df3e05d542e14ef999c344e394808c2b7035d9
      lastState: {}
      name: init-pytorch
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://fc092b8ab02fbaa63b0126006992639f4faaaf536ba03af8423c95cf9042d699
          exitCode: 0
          finishedAt: '2026-09-21T15:58:19Z'
          reason: Completed
          startedAt: '2026-09-21T15:58:17Z'
    phase: Running
    podIP: 10.42.17.53
    qosClass: Burstable
    startTime: '2026-09-21T15:58:08Z'
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-15T01:54:22Z'
    generation: 1
    name: yolo-world-ft
    namespace: detect
    resourceVersion: '30749189'
    uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
          batch.kubernetes.io/job-name: yolo-world-ft
          controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
          job-name: yolo-world-ft
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=yolo-world-ft-0.yolo-world-ft
            --master_port=29500 tools/train.py configs/finetune.py --amp --launcher pytorch
          image: registry.example.com/cv/yolo-world:0.1
          name: train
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
        restartPolicy: Never
        subdomain: yolo-world-ft
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: coco
  status:
    active: 2
    ready: 2
    startTime: '2026-09-15T01:54:22Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
    creationTimestamp: '2026-09-15T01:54:22Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: yolo-world-ft-0-
    labels:
      batch.kubernetes.io/controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: yolo-world-ft
      controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
      job-name: yolo-world-ft
    name: yolo-world-ft-0-685xz
    namespace: detect
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: yolo-world-ft
      uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
    resourceVersion: '30749279'
    uid: 66e806fa-0f52-4184-a0bd-f12c152c055c
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=yolo-world-ft-0.yolo-world-ft
        --master_port=29500 tools/train.py configs/finetune.py --amp --launcher pytorch
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/cv/yolo-world:0.1
      imagePullPolicy: IfNotPresent
      name: train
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
    hostname: yolo-world-ft-0
    nodeName: gpu-node-20
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: yolo-world-ft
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
      lastTransitionTime: '2026-09-15T01:54:25Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:23Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:31Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:31Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:23Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://630db64ee8320a2653fe3634b837261b3c2542bb132ae6ccc0ae2bf66fa7d8cd
      image: registry.example.com/cv/yolo-world:0.1
      imageID: registry.example.com/cv/yolo-world@sha256:95e3ce16c18afa8276ff5dedd7a2c917fb29f861a53ea62d0d22c5d12077428f
      lastState: {}
      name: train
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-15T01:54:31Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.59
    qosClass: Guaranteed
    startTime: '2026-09-15T01:54:23Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
    creationTimestamp: '2026-09-15T01:54:22Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: yolo-world-ft-1-
    labels:
      batch.kubernetes.io/controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: yolo-world-ft
      controller-uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
      job-name: yolo-world-ft
    name: yolo-world-ft-1-l4mlw
    namespace: detect
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: yolo-world-ft
      uid: 7c8fccc1-482b-44b8-82e5-a9838bde5d01
    resourceVersion: '30749619'
    uid: ce188305-b886-4ef2-b8e1-0233d0f6ed21
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=yolo-world-ft-0.yolo-world-ft
        --master_port=29500 tools/train.py configs/finetune.py --amp --launcher pytorch
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/cv/yolo-world:0.1
      imagePullPolicy: IfNotPresent
      name: train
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
    hostname: yolo-world-ft-1
    nodeName: gpu-node-24
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: yolo-world-ft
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
      lastTransitionTime: '2026-09-15T01:54:25Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:23Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:32Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:32Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-15T01:54:23Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8fe7a75c7899e093650b83a9307f997f5e06f5e52593fbf34873e1b49b0df771
      image: registry.example.com/cv/yolo-world:0.1
      imageID: registry.example.com/cv/yolo-world@sha256:95e3ce16c18afa8276ff5dedd7a2c917fb29f861a53ea62d0d22c5d12077428f
      lastState: {}
      name: train
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-15T01:54:32Z'
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.70
    qosClass: Guaranteed
    startTime: '2026-09-15T01:54:23Z'
kind: List
metadata:
  resourceVersion: ''

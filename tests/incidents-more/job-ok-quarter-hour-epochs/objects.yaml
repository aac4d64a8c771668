apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-22T12:01:47Z'
    generation: 1
    name: nnunet-fold0
    namespace: medical
    resourceVersion: '6683098'
    uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
  spec:
    backoffLimit: 0
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
          batch.kubernetes.io/job-name: nnunet-fold0
          controller-uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
          job-name: nnunet-fold0
      spec:
        containers:
        - command:
          - nnUNet_train
          - 3d_fullres
          - nnUNetTrainerV2
          - Task101
          - '0'
          - -c
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          image: registry.example.com/ml/train:2.4
          name: trainer
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
              nvidia.com/gpu: '1'
          volumeMounts:
          - mountPath: /dev/shm
            name: shm
          - mountPath: /data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
  status:
    active: 1
    ready: 1
    startTime: '2026-04-22T12:01:47Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-22T12:01:48Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
      batch.kubernetes.io/job-name: nnunet-fold0
      controller-uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
      job-name: nnunet-fold0
    name: nnunet-fold0-kqcfj
    namespace: medical
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: nnunet-fold0
      uid: 37fb8e3b-31f7-44f6-87ab-4e4ca2b76bfd
    resourceVersion: '7359170'
    uid: 9b4bd1c8-4371-4b7f-aff3-8a23750cbde8
  spec:
    containers:
    - command:
      - nnUNet_train
      - 3d_fullres
      - nnUNetTrainerV2
      - Task101
      - '0'
      - -c
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-15
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-22T12:01:48Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-22T12:01:55Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-22T12:01:55Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-22T12:01:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://77f239e57206c062041472d16bd0939fc7cb33dea78287011ffc9d6d068c6544
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-22T12:01:55Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.243
    qosClass: Guaranteed
    startTime: '2026-04-22T12:01:48Z'
kind: List
metadata:
  resourceVersion: ''

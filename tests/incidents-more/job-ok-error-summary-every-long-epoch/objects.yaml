apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-19T12:27:47Z'
    generation: 1
    name: ecg-bike
    namespace: cardio
    resourceVersion: '72152769'
    uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
          batch.kubernetes.io/job-name: ecg-bike
          controller-uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
          job-name: ecg-bike
      spec:
        containers:
        - command:
          - python
          - recipes.py
          - --mode
          - train
          - --epochs
          - '60'
          image: registry.example.com/health/ml4h:tf2
          name: ml4h
          resources:
            limits:
              cpu: '16'
              memory: 64Gi
              nvidia.com/gpu: '1'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: tensors
  status:
    active: 1
    ready: 1
    startTime: '2026-09-19T12:27:47Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-19T12:27:47Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: ecg-bike-
    labels:
      batch.kubernetes.io/controller-uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
      batch.kubernetes.io/job-name: ecg-bike
      controller-uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
      job-name: ecg-bike
    name: ecg-bike-wlmz8
    namespace: cardio
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ecg-bike
      uid: a857cf59-45b8-40ff-a41f-c973eedf88ef
    resourceVersion: '72153056'
    uid: c0c72d13-bacc-42a4-896f-0bac7eae0881
  spec:
    containers:
    - command:
      - python
      - recipes.py
      - --mode
      - train
      - --epochs
      - '60'
      image: registry.example.com/health/ml4h:tf2
      imagePullPolicy: IfNotPresent
      name: ml4h
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-13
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
        claimName: tensors
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T12:27:50Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T12:27:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T12:27:56Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T12:27:56Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T12:27:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://41775a796a5fbb236a0eef2e199a62ac266ca09ab4154b376304399221f9a6ed
      image: registry.example.com/health/ml4h:tf2
      imageID: registry.example.com/health/ml4h@sha256:bdc364a306419dcffbec1caa4f89b9dc038f5d0064c41e56f835bc55aa74d7cc
      lastState: {}
      name: ml4h
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T12:27:56Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.143
    qosClass: Guaranteed
    startTime: '2026-09-19T12:27:48Z'
kind: List
metadata:
  resourceVersion: ''

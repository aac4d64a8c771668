apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-26T11:14:55Z'
    generation: 1
    name: yolo-defects
    namespace: inspection
    resourceVersion: '32742545'
    uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
          batch.kubernetes.io/job-name: yolo-defects
          controller-uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
          job-name: yolo-defects
      spec:
        containers:
        - command:
          - yolo
          - detect
          - train
          - data=defects.yaml
          - epochs=55
          - device=0,1
          image: registry.example.com/inspection/ultralytics:8.3
          name: yolo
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
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: defects
  status:
    active: 1
    ready: 1
    startTime: '2026-10-26T11:14:55Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-26T11:14:55Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: yolo-defects-
    labels:
      batch.kubernetes.io/controller-uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
      batch.kubernetes.io/job-name: yolo-defects
      controller-uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
      job-name: yolo-defects
    name: yolo-defects-dhlxn
    namespace: inspection
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: yolo-defects
      uid: 26f89080-5477-4b2c-b1d7-00956ce3340b
    resourceVersion: '32742592'
    uid: 57409602-e847-41f6-967d-c093ec25acbb
  spec:
    containers:
    - command:
      - yolo
      - detect
      - train
      - data=defects.yaml
      - epochs=55
      - device=0,1
      image: registry.example.com/inspection/ultralytics:8.3
      imagePullPolicy: IfNotPresent
      name: yolo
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
    nodeName: gpu-node-15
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
        claimName: defects
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T11:14:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T11:14:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T11:15:04Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T11:15:04Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-26T11:14:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9ff4a51a1bbc681030b3a7fa850d0e79f385fc465fcdb2938672ffd74001d8f3
      image: registry.example.com/inspection/ultralytics:8.3
      imageID: registry.example.com/inspection/ultralytics@sha256:7cdc74271d8912b9071aa69b8c3212c9e0a5f567ea2b4b8108137f0e2d3abb2e
      lastState: {}
      name: yolo
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-26T11:15:04Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.91
    qosClass: Guaranteed
    startTime: '2026-10-26T11:14:56Z'
kind: List
metadata:
  resourceVersion: ''

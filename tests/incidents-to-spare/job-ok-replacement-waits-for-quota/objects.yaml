apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: ae786c94-c7ec-57f5-8b4c-330dfb9fc135
    creationTimestamp: '2026-03-02T11:30:00Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: train
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
              nvidia.com/gpu: 1
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - python train.py --resume
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    failed: 1
    startTime: '2026-03-02T11:30:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 7f7387aa-1e21-5a9d-aaaa-c1876d659894
    creationTimestamp: '2026-03-02T11:30:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ae786c94-c7ec-57f5-8b4c-330dfb9fc135
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: train
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          nvidia.com/gpu: 1
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - python train.py --resume
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Failed
    podIP: 10.244.1.10
    startTime: '2026-03-02T11:30:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T11:30:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T11:30:06Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:39:55Z'
      reason: TerminationByKubelet
      message: Pod was terminated in response to imminent node shutdown.
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T11:30:10Z'
          finishedAt: '2026-03-02T13:40:00Z'
          exitCode: 143
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Terminated
    message: Pod was terminated in response to imminent node shutdown.
- apiVersion: v1
  kind: Event
  metadata:
    name: e2
    namespace: default
    uid: e2
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: j
    namespace: default
    uid: ae786c94-c7ec-57f5-8b4c-330dfb9fc135
  reason: FailedCreate
  message: 'Error creating: pods "j-q8z4w" is forbidden: exceeded quota: gpus, requested:
    requests.nvidia.com/gpu=1, used: requests.nvidia.com/gpu=8, limited: requests.nvidia.com/gpu=8'
  type: Warning
  firstTimestamp: '2026-03-02T13:40:15Z'
  lastTimestamp: '2026-03-02T13:59:30Z'
  count: 1

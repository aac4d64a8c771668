apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: cc5e9630-6fec-5c4e-bd51-9119de9cfdce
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
    uid: 775c0451-17a8-5571-8bf1-931e12e3c958
    creationTimestamp: '2026-03-02T11:30:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: cc5e9630-6fec-5c4e-bd51-9119de9cfdce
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
    containerStatuses:
    - name: train
      state:
        terminated:
          startedAt: '2026-03-02T11:30:10Z'
          finishedAt: '2026-03-02T13:50:00Z'
          exitCode: 1
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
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
    uid: cc5e9630-6fec-5c4e-bd51-9119de9cfdce
  reason: FailedCreate
  message: 'Error creating: Internal error occurred: failed calling webhook "mutate.kyverno.svc-fail":
    failed to call webhook: Post "https://kyverno-svc.kyverno.svc:443/mutate/fail?timeout=10s":
    no endpoints available for service "kyverno-svc"'
  type: Warning
  firstTimestamp: '2026-03-02T13:50:12Z'
  lastTimestamp: '2026-03-02T13:59:30Z'
  count: 1

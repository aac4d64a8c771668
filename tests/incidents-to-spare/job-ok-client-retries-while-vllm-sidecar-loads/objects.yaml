apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: a112eda7-9e35-5e3b-8372-c29114c09d8b
    creationTimestamp: '2026-03-02T13:43:20Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: distil
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - curl -sf localhost:8000/health && python distil.py
        initContainers:
        - name: vllm
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
              nvidia.com/gpu: 8
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - vllm serve /data/llama-405b --tensor-parallel-size 8
          restartPolicy: Always
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:43:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: c808c51a-1213-5417-a536-474d337e3600
    creationTimestamp: '2026-03-02T13:43:21Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: a112eda7-9e35-5e3b-8372-c29114c09d8b
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: distil
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - curl -sf localhost:8000/health && python distil.py
    initContainers:
    - name: vllm
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          nvidia.com/gpu: 8
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - vllm serve /data/llama-405b --tensor-parallel-size 8
      restartPolicy: Always
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Running
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:43:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:43:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:43:26Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: distil
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:57:59Z'
          finishedAt: '2026-03-02T13:58:00Z'
          exitCode: 7
          reason: Error
      restartCount: 7
      ready: false
      started: false
    initContainerStatuses:
    - name: vllm
      state:
        running:
          startedAt: '2026-03-02T13:43:25Z'
      restartCount: 0
      ready: true
      started: true

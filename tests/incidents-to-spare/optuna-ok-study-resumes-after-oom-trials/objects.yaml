apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 662594a7-69b5-5308-bafe-8f5622775d6c
    creationTimestamp: '2026-03-02T13:20:00Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: tune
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
          - python tune.py --storage sqlite:////data/study.db --n-trials 100
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: cf3fba08-afcb-5333-9d81-54626fe9475c
    creationTimestamp: '2026-03-02T13:20:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 662594a7-69b5-5308-bafe-8f5622775d6c
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: tune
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
      - python tune.py --storage sqlite:////data/study.db --n-trials 100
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
    startTime: '2026-03-02T13:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:20:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: tune
      state:
        running:
          startedAt: '2026-03-02T13:58:10Z'
      lastState:
        terminated:
          startedAt: '2026-03-02T13:48:20Z'
          finishedAt: '2026-03-02T13:55:30Z'
          exitCode: 137
          reason: OOMKilled
      restartCount: 4
      ready: true
      started: true

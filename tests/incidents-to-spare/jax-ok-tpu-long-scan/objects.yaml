apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: 5f2fb3cf-7cb1-5c2c-8619-d7ed723625c5
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: jax
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
              google.com/tpu: 4
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - python ppo_scan.py --warmup-updates 300 --updates 20000
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:10:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 0e9c6dfe-1328-55b7-a610-f8a266d27cf5
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: 5f2fb3cf-7cb1-5c2c-8619-d7ed723625c5
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: jax
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          google.com/tpu: 4
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - python ppo_scan.py --warmup-updates 300 --updates 20000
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
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: jax
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true

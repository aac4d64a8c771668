apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: f5c69a9d-8b62-56bf-a758-fa2cc0455233
    creationTimestamp: '2026-03-02T13:21:40Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: embed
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
          - python embed.py --skip-existing
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:21:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 3e90f069-a865-5250-988e-35baa34b84a5
    creationTimestamp: '2026-03-02T13:21:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: f5c69a9d-8b62-56bf-a758-fa2cc0455233
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: embed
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
      - python embed.py --skip-existing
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
    startTime: '2026-03-02T13:21:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:21:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T13:21:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: embed
      state:
        running:
          startedAt: '2026-03-02T13:56:40Z'
      lastState:
        terminated:
          startedAt: '2026-03-02T13:47:20Z'
          finishedAt: '2026-03-02T13:55:20Z'
          exitCode: 137
          reason: OOMKilled
      restartCount: 4
      ready: true
      started: true

apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: bc6e81b0-5c23-5fd7-9a9c-ef1f2b4743d8
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: dev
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
          - /opt/code tunnel --accept-server-license-terms --name gpu-dev
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T12:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 4b8869fc-efb3-572d-b1bd-6c9cd700bfb7
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: bc6e81b0-5c23-5fd7-9a9c-ef1f2b4743d8
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: dev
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
      - /opt/code tunnel --accept-server-license-terms --name gpu-dev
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
    startTime: '2026-03-02T12:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: dev
      state:
        running:
          startedAt: '2026-03-02T12:20:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true

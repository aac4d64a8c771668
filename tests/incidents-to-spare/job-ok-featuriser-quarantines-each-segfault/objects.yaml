apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j
    namespace: default
    uid: ab4cd155-e644-5769-ae98-5fb47749856f
    creationTimestamp: '2026-03-02T13:41:40Z'
    labels: {}
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 1000
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: feat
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
          - python -X faulthandler featurise.py --journal /data/journal
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T13:41:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-x7k2p
    namespace: default
    uid: 59a4c895-f98e-5d70-8f59-d6ff4deaafe4
    creationTimestamp: '2026-03-02T13:41:41Z'
    labels:
      batch.kubernetes.io/job-name: j
      job-name: j
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j
      uid: ab4cd155-e644-5769-ae98-5fb47749856f
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: feat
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
      - python -X faulthandler featurise.py --journal /data/journal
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
    startTime: '2026-03-02T13:41:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:41:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:41:46Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: feat
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:57:30Z'
          finishedAt: '2026-03-02T13:59:00Z'
          exitCode: 139
          reason: Error
      restartCount: 5
      ready: false
      started: false

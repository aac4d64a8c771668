apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: bb0044dc-1d1c-57a2-8a6a-d12af1c54426
    creationTimestamp: '2026-03-02T13:53:00Z'
    labels: {}
  spec:
    pytorchReplicaSpecs:
      Master:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
            containers:
            - name: pytorch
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
              - python train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T13:53:00Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T13:53:10Z'
      reason: PyTorchJobRunning
      message: ''
    startTime: '2026-03-02T13:53:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: 74d80788-76df-51cc-9b84-fccd28fe5792
    creationTimestamp: '2026-03-02T13:53:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: bb0044dc-1d1c-57a2-8a6a-d12af1c54426
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: pytorch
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
      - python train.py
      env:
      - name: MASTER_ADDR
        value: j-master-0
      - name: MASTER_PORT
        value: '23456'
      - name: PET_MASTER_ADDR
        value: j-master-0
      - name: PET_MASTER_PORT
        value: '23456'
      - name: WORLD_SIZE
        value: '1'
      - name: PET_NNODES
        value: '1'
      - name: RANK
        value: '0'
      - name: PET_NODE_RANK
        value: '0'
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
    startTime: '2026-03-02T13:57:20Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:57:20Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:59:30Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:59:20Z'
          finishedAt: '2026-03-02T13:59:30Z'
          exitCode: 1
          reason: Error
      restartCount: 3
      ready: false
      started: false
- apiVersion: v1
  kind: Event
  metadata:
    name: e2
    namespace: default
    uid: e2
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-master-0
    namespace: default
    uid: 74d80788-76df-51cc-9b84-fccd28fe5792
  reason: TriggeredScaleUp
  message: 'pod triggered scale-up: [{h100 0->1 (max: 4)}]'
  type: Normal
  firstTimestamp: '2026-03-02T13:53:10Z'
  lastTimestamp: '2026-03-02T13:53:10Z'
  count: 1

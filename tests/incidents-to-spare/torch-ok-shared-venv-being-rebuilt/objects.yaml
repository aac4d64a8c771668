apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v1
  kind: PyTorchJob
  metadata:
    name: j
    namespace: default
    uid: 92687eca-b458-5f1e-9af8-5082b23bc188
    creationTimestamp: '2026-03-02T13:51:20Z'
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
                  nvidia.com/gpu: 1
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - bash
              - -c
              - /data/envs/llm/bin/python train.py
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
      lastTransitionTime: '2026-03-02T13:51:20Z'
      reason: PyTorchJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T13:51:30Z'
      reason: PyTorchJobRunning
      message: ''
    startTime: '2026-03-02T13:51:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-master-0
    namespace: default
    uid: 21e61720-2554-5cd6-b108-f233d17d8f4d
    creationTimestamp: '2026-03-02T13:51:21Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: master
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: master
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      kind: PyTorchJob
      name: j
      uid: 92687eca-b458-5f1e-9af8-5082b23bc188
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
          nvidia.com/gpu: 1
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - /data/envs/llm/bin/python train.py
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
    startTime: '2026-03-02T13:51:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:51:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:51:26Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: pytorch
      state:
        terminated:
          startedAt: '2026-03-02T13:59:35Z'
          finishedAt: '2026-03-02T13:59:50Z'
          exitCode: 1
          reason: Error
      lastState:
        terminated:
          startedAt: '2026-03-02T13:56:40Z'
          finishedAt: '2026-03-02T13:56:52Z'
          exitCode: 1
          reason: Error
      restartCount: 5
      ready: false
      started: false

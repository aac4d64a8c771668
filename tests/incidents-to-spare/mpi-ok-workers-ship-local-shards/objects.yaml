apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: j
    namespace: default
    uid: 4dae7c5d-fa28-59ed-8a4f-74fc2cf0d2b0
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            restartPolicy: OnFailure
            containers:
            - name: launcher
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
              - mpirun -np 2 python train.py && touch /data/DONE
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: worker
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
              - /usr/sbin/sshd; until [ -f /data/DONE ]; do sleep 5; done; aws s3
                sync --no-progress /scratch/ckpt s3://ml/run7/
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
    slotsPerWorker: 1
    runPolicy:
      cleanPodPolicy: None
      backoffLimit: 100
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:00Z'
      reason: MPIJobCreated
      message: ''
    - type: Running
      status: 'False'
      lastTransitionTime: '2026-03-02T13:10:10Z'
      reason: MPIJobRunning
      message: ''
    - type: Succeeded
      status: 'True'
      lastTransitionTime: '2026-03-02T13:50:02Z'
      reason: MPIJobSucceeded
      message: ''
    startTime: '2026-03-02T13:10:00Z'
    completionTime: '2026-03-02T13:50:02Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-launcher
    namespace: default
    uid: 7f2d720a-2c36-58bb-b3e6-81730964c1bd
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: 4dae7c5d-fa28-59ed-8a4f-74fc2cf0d2b0
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: launcher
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
          - mpirun -np 2 python train.py && touch /data/DONE
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    succeeded: 1
    conditions:
    - type: Complete
      status: 'True'
      lastTransitionTime: '2026-03-02T13:50:02Z'
      reason: ''
      message: ''
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-launcher-x7k2p
    namespace: default
    uid: e5c01166-9695-5c6d-8168-0b97fbffc1a4
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      batch.kubernetes.io/job-name: j-launcher
      job-name: j-launcher
      training.kubeflow.org/job-name: j
      training.kubeflow.org/job-role: launcher
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-launcher
      uid: 7f2d720a-2c36-58bb-b3e6-81730964c1bd
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: launcher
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
      - mpirun -np 2 python train.py && touch /data/DONE
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Succeeded
    podIP: 10.244.1.10
    startTime: '2026-03-02T13:10:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T13:10:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: launcher
      state:
        terminated:
          startedAt: '2026-03-02T13:10:20Z'
          finishedAt: '2026-03-02T13:50:00Z'
          exitCode: 0
          reason: Completed
      lastState: {}
      restartCount: 0
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 0670f5dc-5a4a-5153-826f-06194dd02761
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: 4dae7c5d-fa28-59ed-8a4f-74fc2cf0d2b0
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: worker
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
      - /usr/sbin/sshd; until [ -f /data/DONE ]; do sleep 5; done; aws s3 sync --no-progress
        /scratch/ckpt s3://ml/run7/
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Running
    podIP: 10.244.2.10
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
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: 7af2b208-0be9-5f23-acda-731306f26c74
    creationTimestamp: '2026-03-02T13:10:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: 4dae7c5d-fa28-59ed-8a4f-74fc2cf0d2b0
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: worker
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
      - /usr/sbin/sshd; until [ -f /data/DONE ]; do sleep 5; done; aws s3 sync --no-progress
        /scratch/ckpt s3://ml/run7/
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Running
    podIP: 10.244.3.10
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
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T13:10:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true

apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: j
    namespace: default
    uid: 185eb8d1-fd75-530e-85fe-b22d87f3ef8f
    creationTimestamp: '2026-03-02T12:45:00Z'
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
              - mpirun -np 2 python train.py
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
              - MAX_JOBS=8 pip install flash-attn --no-build-isolation && /usr/sbin/sshd
                -De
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
      lastTransitionTime: '2026-03-02T12:45:00Z'
      reason: MPIJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T12:45:10Z'
      reason: MPIJobRunning
      message: ''
    startTime: '2026-03-02T12:45:00Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-launcher
    namespace: default
    uid: 30aca219-a3a4-55b0-ab81-58cdebe8f033
    creationTimestamp: '2026-03-02T12:45:00Z'
    labels: {}
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: 185eb8d1-fd75-530e-85fe-b22d87f3ef8f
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
          - mpirun -np 2 python train.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T12:45:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-launcher-x7k2p
    namespace: default
    uid: 6979c5af-0bda-596e-8ce5-93d3ee0fb41b
    creationTimestamp: '2026-03-02T12:45:01Z'
    labels:
      batch.kubernetes.io/job-name: j-launcher
      job-name: j-launcher
      training.kubeflow.org/job-name: j
      training.kubeflow.org/job-role: launcher
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-launcher
      uid: 30aca219-a3a4-55b0-ab81-58cdebe8f033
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
      - mpirun -np 2 python train.py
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
    startTime: '2026-03-02T12:45:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:45:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:45:06Z'
      reason: ContainersNotReady
      message: ''
    containerStatuses:
    - name: launcher
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 5m0s restarting failed container
      lastState:
        terminated:
          startedAt: '2026-03-02T13:58:08Z'
          finishedAt: '2026-03-02T13:58:20Z'
          exitCode: 255
          reason: Error
      restartCount: 18
      ready: false
      started: false
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 80148b92-c255-5f50-b163-a8d59bcf1c86
    creationTimestamp: '2026-03-02T12:45:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: 185eb8d1-fd75-530e-85fe-b22d87f3ef8f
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
      - MAX_JOBS=8 pip install flash-attn --no-build-isolation && /usr/sbin/sshd -De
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
    startTime: '2026-03-02T12:45:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:45:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:45:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:45:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: ed9c4db4-f1de-5504-b20a-fbb48df749c6
    creationTimestamp: '2026-03-02T12:45:01Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: 185eb8d1-fd75-530e-85fe-b22d87f3ef8f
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
      - MAX_JOBS=8 pip install flash-attn --no-build-isolation && /usr/sbin/sshd -De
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
    startTime: '2026-03-02T12:45:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:45:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:45:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:45:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true

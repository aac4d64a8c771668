apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: j
    namespace: default
    uid: df37bf40-b9f9-560e-a936-1c25b4357398
    creationTimestamp: '2026-03-02T12:53:20Z'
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
              - mpirun --enable-recovery -np 3 python dock_farm.py --log-dir /data/logs
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
      Worker:
        replicas: 3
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
              - /usr/sbin/sshd -De
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: data
    slotsPerWorker: 1
  status:
    conditions:
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:20Z'
      reason: MPIJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:30Z'
      reason: MPIJobRunning
      message: ''
    startTime: '2026-03-02T12:53:20Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-launcher
    namespace: default
    uid: 024c2e5a-52e9-561a-beed-80a46479d7cf
    creationTimestamp: '2026-03-02T12:53:20Z'
    labels: {}
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: df37bf40-b9f9-560e-a936-1c25b4357398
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
          - mpirun --enable-recovery -np 3 python dock_farm.py --log-dir /data/logs
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T12:53:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-launcher-x7k2p
    namespace: default
    uid: 2e938bd3-0fcd-5633-b8d7-70a2bdb5efe0
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      batch.kubernetes.io/job-name: j-launcher
      job-name: j-launcher
      training.kubeflow.org/job-name: j
      training.kubeflow.org/job-role: launcher
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-launcher
      uid: 024c2e5a-52e9-561a-beed-80a46479d7cf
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
      - mpirun --enable-recovery -np 3 python dock_farm.py --log-dir /data/logs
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
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: launcher
      state:
        running:
          startedAt: '2026-03-02T12:53:40Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: a028eee0-8e75-544e-94e2-3d797895b56c
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: df37bf40-b9f9-560e-a936-1c25b4357398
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
      - /usr/sbin/sshd -De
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
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:53:30Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: ca4b4e47-f5ed-5f79-a543-664dcc7b43a9
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: df37bf40-b9f9-560e-a936-1c25b4357398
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
      - /usr/sbin/sshd -De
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
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:53:30Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-2
    namespace: default
    uid: 55f2dafc-c61a-5f95-b9db-e717e562af8a
    creationTimestamp: '2026-03-02T12:53:21Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: df37bf40-b9f9-560e-a936-1c25b4357398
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
      - /usr/sbin/sshd -De
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-04
  status:
    phase: Running
    podIP: 10.244.4.10
    startTime: '2026-03-02T12:53:21Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:21Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:53:26Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:53:30Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true

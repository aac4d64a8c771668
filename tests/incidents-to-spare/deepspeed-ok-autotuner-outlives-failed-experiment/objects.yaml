apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: j
    namespace: default
    uid: b20cea0b-140a-543e-b047-9d1622a4fee9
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
              - deepspeed --hostfile /etc/mpi/hostfile --autotuning run train.py --deepspeed
                ds.json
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
              - /usr/sbin/sshd -De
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
      status: 'True'
      lastTransitionTime: '2026-03-02T13:10:10Z'
      reason: MPIJobRunning
      message: ''
    startTime: '2026-03-02T13:10:00Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-launcher
    namespace: default
    uid: 98211bd9-a8de-51a8-b651-5e845e1a86f5
    creationTimestamp: '2026-03-02T13:10:00Z'
    labels: {}
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: b20cea0b-140a-543e-b047-9d1622a4fee9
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
          - deepspeed --hostfile /etc/mpi/hostfile --autotuning run train.py --deepspeed
            ds.json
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
    name: j-launcher-x7k2p
    namespace: default
    uid: d350b38e-4b9c-54d5-b7d8-0e75ff4f9dc1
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
      uid: 98211bd9-a8de-51a8-b651-5e845e1a86f5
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
      - deepspeed --hostfile /etc/mpi/hostfile --autotuning run train.py --deepspeed
        ds.json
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
    - name: launcher
      state:
        running:
          startedAt: '2026-03-02T13:10:20Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: 7becc269-d638-59df-ad75-dcd2d63ff8cf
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
      uid: b20cea0b-140a-543e-b047-9d1622a4fee9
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
    uid: 031291f7-d210-5c7b-af81-5c1ec10e452a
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
      uid: b20cea0b-140a-543e-b047-9d1622a4fee9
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

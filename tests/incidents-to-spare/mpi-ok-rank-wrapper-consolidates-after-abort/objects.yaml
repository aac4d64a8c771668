apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: j
    namespace: default
    uid: e8a29195-1520-564a-bfd7-ed49568de4f1
    creationTimestamp: '2026-03-02T12:36:40Z'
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
              - mpirun -np 2 bash -c 'python train.py || (python merge_shards.py /scratch/ckpt
                && rclone copy -q /scratch/merged s3:ml/run9)'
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
      lastTransitionTime: '2026-03-02T12:36:40Z'
      reason: MPIJobCreated
      message: ''
    - type: Running
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:50Z'
      reason: MPIJobRunning
      message: ''
    startTime: '2026-03-02T12:36:40Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-launcher
    namespace: default
    uid: c9c8fc1c-e620-503f-aed0-58ba1aa897e4
    creationTimestamp: '2026-03-02T12:36:40Z'
    labels: {}
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: e8a29195-1520-564a-bfd7-ed49568de4f1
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
          - mpirun -np 2 bash -c 'python train.py || (python merge_shards.py /scratch/ckpt
            && rclone copy -q /scratch/merged s3:ml/run9)'
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    active: 1
    startTime: '2026-03-02T12:36:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-launcher-x7k2p
    namespace: default
    uid: 03c5a488-eaf1-573d-a3cd-436d73972a11
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      batch.kubernetes.io/job-name: j-launcher
      job-name: j-launcher
      training.kubeflow.org/job-name: j
      training.kubeflow.org/job-role: launcher
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-launcher
      uid: c9c8fc1c-e620-503f-aed0-58ba1aa897e4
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
      - mpirun -np 2 bash -c 'python train.py || (python merge_shards.py /scratch/ckpt
        && rclone copy -q /scratch/merged s3:ml/run9)'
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
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: launcher
      state:
        running:
          startedAt: '2026-03-02T12:37:00Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0
    namespace: default
    uid: faf146fb-96b9-533c-8294-c818a54d5f4b
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: e8a29195-1520-564a-bfd7-ed49568de4f1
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
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:36:50Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1
    namespace: default
    uid: ac5df07b-76c7-50d4-99e3-8883fb0b7479
    creationTimestamp: '2026-03-02T12:36:41Z'
    labels:
      training.kubeflow.org/job-name: j
      training.kubeflow.org/replica-type: worker
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/job-role: worker
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: j
      uid: e8a29195-1520-564a-bfd7-ed49568de4f1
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
    startTime: '2026-03-02T12:36:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:41Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:36:46Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: worker
      state:
        running:
          startedAt: '2026-03-02T12:36:50Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true

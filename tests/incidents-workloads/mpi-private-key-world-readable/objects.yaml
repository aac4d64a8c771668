apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: sft-ddp
    namespace: ml
    uid: f4d92906-4d14-4073-826e-1978bcaabd4f
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    slotsPerWorker: 8
    launcherCreationPolicy: WaitForWorkersReady
    runPolicy:
      cleanPodPolicy: Running
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - name: launcher
              image: registry.example.com/ml/mpi-sft:1.0
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - mpirun
              - -np
              - '16'
              - python3
              - /app/train.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - name: worker
              image: registry.example.com/ml/mpi-sft:1.0
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - /usr/sbin/sshd
              - -De
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
  status:
    startTime: '2026-10-06T08:00:00Z'
    conditions:
    - type: Created
      status: 'True'
      reason: MPIJobCreated
      message: MPIJob ml/sft-ddp is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: MPIJobRunning
      message: MPIJob ml/sft-ddp is running.
      lastTransitionTime: '2026-10-06T08:00:27Z'
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: sft-ddp-worker-0
    namespace: ml
    uid: 2536f375-2bda-4307-b7de-6149a3da8278
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: sft-ddp
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: sft-ddp
      uid: f4d92906-4d14-4073-826e-1978bcaabd4f
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/mpi-sft:1.0
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-01
    restartPolicy: Never
    hostname: sft-ddp-worker-0
    subdomain: sft-ddp
  status:
    phase: Running
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    containerStatuses:
    - name: worker
      image: registry.example.com/ml/mpi-sft:1.0
      containerID: containerd://d404bf7ffe1b8990e6781f2bbe7c807dd9aba5807cf0b05a460d5ade8e1fcc1a
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: sft-ddp-worker-1
    namespace: ml
    uid: b3afab71-a747-4259-8eb8-2fa5061cf690
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: sft-ddp
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: sft-ddp
      uid: f4d92906-4d14-4073-826e-1978bcaabd4f
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/mpi-sft:1.0
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    nodeName: node-02
    restartPolicy: Never
    hostname: sft-ddp-worker-1
    subdomain: sft-ddp
  status:
    phase: Running
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    containerStatuses:
    - name: worker
      image: registry.example.com/ml/mpi-sft:1.0
      containerID: containerd://9339606e85ba71db18b3c087ab611fd4cdb71cd8eba283bce8affc75a5ab9420
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: sft-ddp-launcher
    namespace: ml
    uid: 092e0f35-7f7e-42a6-8f74-8216b1e63029
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5003'
    labels:
      app: sft-ddp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: sft-ddp
      uid: f4d92906-4d14-4073-826e-1978bcaabd4f
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 6
    template:
      spec:
        containers:
        - name: launcher
          image: registry.example.com/ml/mpi-sft:1.0
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - mpirun
          - -np
          - '16'
          - python3
          - /app/train.py
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: OnFailure
  status:
    startTime: '2026-10-06T08:00:22Z'
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: sft-ddp-launcher-fprtp
    namespace: ml
    uid: 1ee9695b-fdd2-432e-a436-d68761621e21
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5004'
    labels:
      training.kubeflow.org/job-name: sft-ddp
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: launcher
      batch.kubernetes.io/job-name: sft-ddp-launcher
      job-name: sft-ddp-launcher
      batch.kubernetes.io/controller-uid: 092e0f35-7f7e-42a6-8f74-8216b1e63029
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: sft-ddp-launcher
      uid: 092e0f35-7f7e-42a6-8f74-8216b1e63029
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: launcher
      image: registry.example.com/ml/mpi-sft:1.0
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
        requests:
          cpu: '8'
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - mpirun
      - -np
      - '16'
      - python3
      - /app/train.py
      env:
      - name: K_MPI_JOB_ROLE
        value: launcher
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: OMPI_MCA_orte_set_default_slots
        value: '8'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: OnFailure
    nodeName: node-03
  status:
    phase: Running
    hostIP: 10.0.0.4
    podIP: 10.244.3.17
    startTime: '2026-10-06T08:00:23Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:22Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:23Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:28Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:28Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: launcher
      image: registry.example.com/ml/mpi-sft:1.0
      containerID: containerd://3202b435cfc1eaa357d4d3a02f8f65befd8158cfe9a59d8beded166a1ff1c853
      ready: false
      started: false
      restartCount: 5
      lastState:
        terminated:
          exitCode: 255
          reason: Error
          startedAt: '2026-10-06T08:05:26Z'
          finishedAt: '2026-10-06T08:05:28Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=launcher pod=sft-ddp-launcher-fprtp_ml(1ee9695b-fdd2-432e-a436-d68761621e21)
- apiVersion: v1
  kind: Event
  metadata:
    name: sft-ddp-launcher-fprtp.b07f0887de511a7c
    namespace: ml
    uid: 1a995388-8944-429c-90a6-40a833e68351
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5005'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container launcher in pod sft-ddp-launcher-fprtp_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:30Z'
  source:
    component: kubelet
    host: node-03
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: sft-ddp-launcher-fprtp
    namespace: ml
    uid: 1ee9695b-fdd2-432e-a436-d68761621e21

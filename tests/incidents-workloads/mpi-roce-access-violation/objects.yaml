apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: gpt
    namespace: ml
    uid: b623bade-73da-440d-a125-b29503b85fe3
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
              image: registry.example.com/ml/megatron:25.04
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
              - --allow-run-as-root
              - -np
              - '16'
              - -x
              - NCCL_DEBUG=INFO
              - python3
              - /app/pretrain_gpt.py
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
              image: registry.example.com/ml/megatron:25.04
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '8'
                  rdma/ib: '1'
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
      message: MPIJob ml/gpt is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: MPIJobRunning
      message: MPIJob ml/gpt is running.
      lastTransitionTime: '2026-10-06T08:00:27Z'
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: gpt-worker-0
    namespace: ml
    uid: 25b1438a-f1ce-4eb9-8395-992fcc28cae1
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: gpt
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gpt
      uid: b623bade-73da-440d-a125-b29503b85fe3
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/megatron:25.04
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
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
    hostname: gpt-worker-0
    subdomain: gpt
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
      image: registry.example.com/ml/megatron:25.04
      containerID: containerd://78c2ccf962ec01471e9b5e5656d6b221b4054027b8955ac0e44811cc77987c2a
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
    name: gpt-worker-1
    namespace: ml
    uid: 2c62db80-d696-4163-a75c-62edb92cd4f8
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: gpt
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gpt
      uid: b623bade-73da-440d-a125-b29503b85fe3
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/megatron:25.04
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/ib: '1'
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
    hostname: gpt-worker-1
    subdomain: gpt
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
      image: registry.example.com/ml/megatron:25.04
      containerID: containerd://2712a84d6cd4e0744d290166881f2fbf4614a703bd8218b456d9bea79d1903d6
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
    name: gpt-launcher
    namespace: ml
    uid: 5d8682da-6988-4e8d-a388-784676a5ba6e
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5003'
    labels:
      app: gpt
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gpt
      uid: b623bade-73da-440d-a125-b29503b85fe3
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
          image: registry.example.com/ml/megatron:25.04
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
          - --allow-run-as-root
          - -np
          - '16'
          - -x
          - NCCL_DEBUG=INFO
          - python3
          - /app/pretrain_gpt.py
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
    name: gpt-launcher-klq7p
    namespace: ml
    uid: 9a8c1bec-585e-4d6a-ab50-acd3892bb2f3
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5004'
    labels:
      training.kubeflow.org/job-name: gpt
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: launcher
      batch.kubernetes.io/job-name: gpt-launcher
      job-name: gpt-launcher
      batch.kubernetes.io/controller-uid: 5d8682da-6988-4e8d-a388-784676a5ba6e
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: gpt-launcher
      uid: 5d8682da-6988-4e8d-a388-784676a5ba6e
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: launcher
      image: registry.example.com/ml/megatron:25.04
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
      - --allow-run-as-root
      - -np
      - '16'
      - -x
      - NCCL_DEBUG=INFO
      - python3
      - /app/pretrain_gpt.py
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
      lastTransitionTime: '2026-10-06T08:07:25Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:07:25Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: launcher
      image: registry.example.com/ml/megatron:25.04
      containerID: containerd://4b21233a314838080752d639ccfdddc0bc70083764b7cdd71be1294e5e8b7abe
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 134
          reason: Error
          startedAt: '2026-10-06T08:06:36Z'
          finishedAt: '2026-10-06T08:07:25Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=launcher pod=gpt-launcher-klq7p_ml(9a8c1bec-585e-4d6a-ab50-acd3892bb2f3)
- apiVersion: v1
  kind: Event
  metadata:
    name: gpt-launcher-klq7p.8b3e76df065f423d
    namespace: ml
    uid: 46adeaef-8095-44a3-9689-9aae7ad12603
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5005'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container launcher in pod gpt-launcher-klq7p_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:07:27Z'
  source:
    component: kubelet
    host: node-03
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-launcher-klq7p
    namespace: ml
    uid: 9a8c1bec-585e-4d6a-ab50-acd3892bb2f3

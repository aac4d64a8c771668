apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: gpt-roce
    namespace: ml
    uid: 163e338b-6259-4a1c-8daa-cad543158118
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
              image: registry.example.com/ml/megatron:25.06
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
              image: registry.example.com/ml/megatron:25.06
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
      message: MPIJob ml/gpt-roce is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: MPIJobRunning
      message: MPIJob ml/gpt-roce is running.
      lastTransitionTime: '2026-10-06T08:00:27Z'
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: gpt-roce-worker-0
    namespace: ml
    uid: b9030b76-c9a0-4901-a218-a71e36b7df00
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: gpt-roce
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gpt-roce
      uid: 163e338b-6259-4a1c-8daa-cad543158118
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/megatron:25.06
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
    hostname: gpt-roce-worker-0
    subdomain: gpt-roce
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
      image: registry.example.com/ml/megatron:25.06
      containerID: containerd://083205a79a902d1be61ebfe8c2748a07c15c786e8823636f3fc55520d284e2b3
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
    name: gpt-roce-worker-1
    namespace: ml
    uid: a8bbbf0f-15a9-4047-a216-8ce50811d9f5
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: gpt-roce
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gpt-roce
      uid: 163e338b-6259-4a1c-8daa-cad543158118
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/megatron:25.06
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
    hostname: gpt-roce-worker-1
    subdomain: gpt-roce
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
      image: registry.example.com/ml/megatron:25.06
      containerID: containerd://4a942dbf031715f2f6be8eed937f76a5f346f3b2c74db22fdef9203d6ad6e1f8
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
    name: gpt-roce-launcher
    namespace: ml
    uid: 00a6a3c1-c88b-40fb-bef3-ea875e88bd27
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5003'
    labels:
      app: gpt-roce
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gpt-roce
      uid: 163e338b-6259-4a1c-8daa-cad543158118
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
          image: registry.example.com/ml/megatron:25.06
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
    name: gpt-roce-launcher-h995x
    namespace: ml
    uid: c86b4a9a-9b5b-4988-afdc-6320f783e1c9
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5004'
    labels:
      training.kubeflow.org/job-name: gpt-roce
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: launcher
      batch.kubernetes.io/job-name: gpt-roce-launcher
      job-name: gpt-roce-launcher
      batch.kubernetes.io/controller-uid: 00a6a3c1-c88b-40fb-bef3-ea875e88bd27
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: gpt-roce-launcher
      uid: 00a6a3c1-c88b-40fb-bef3-ea875e88bd27
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: launcher
      image: registry.example.com/ml/megatron:25.06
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:26Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:26Z'
    containerStatuses:
    - name: launcher
      image: registry.example.com/ml/megatron:25.06
      containerID: containerd://7d33e4798a95460c033c501191b6c5f3b7ed9906cfc40a648d3290590fb6d66f
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:26Z'

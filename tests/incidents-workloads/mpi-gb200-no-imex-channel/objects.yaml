apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: nvl-check
    namespace: ml
    uid: e2e70d09-f9ce-41c2-9abe-b5af7e3fd763
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    slotsPerWorker: 4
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
              image: registry.example.com/ml/nccl-tests:2.28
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
              - '8'
              - -x
              - NCCL_DEBUG=INFO
              - all_reduce_perf
              - -b
              - 1G
              - -e
              - 8G
              - -f
              - '2'
              - -g
              - '1'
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
              image: registry.example.com/ml/nccl-tests:2.28
              resources:
                limits:
                  cpu: '64'
                  memory: 768Gi
                  nvidia.com/gpu: '4'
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
      message: MPIJob ml/nvl-check is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: MPIJobRunning
      message: MPIJob ml/nvl-check is running.
      lastTransitionTime: '2026-10-06T08:00:27Z'
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: nvl-check-worker-0
    namespace: ml
    uid: f9111629-9042-4638-9350-60cca5d832e4
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: nvl-check
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: nvl-check
      uid: e2e70d09-f9ce-41c2-9abe-b5af7e3fd763
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/nccl-tests:2.28
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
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
    hostname: nvl-check-worker-0
    subdomain: nvl-check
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
      image: registry.example.com/ml/nccl-tests:2.28
      containerID: containerd://c02de82a69b20fead9acb2fb4691218150671ab40a934f60cc5f863468eefd13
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
    name: nvl-check-worker-1
    namespace: ml
    uid: ac39d5ad-1cb6-4957-9fc5-e3b089d8ac39
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: nvl-check
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: nvl-check
      uid: e2e70d09-f9ce-41c2-9abe-b5af7e3fd763
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/nccl-tests:2.28
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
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
    hostname: nvl-check-worker-1
    subdomain: nvl-check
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
      image: registry.example.com/ml/nccl-tests:2.28
      containerID: containerd://e114ff91b815962311f183f8d50d956651924191c57df1131491f11596b1c0bc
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
    name: nvl-check-launcher
    namespace: ml
    uid: 85cf68ce-2f48-443a-8107-b31ab150676b
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5003'
    labels:
      app: nvl-check
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: nvl-check
      uid: e2e70d09-f9ce-41c2-9abe-b5af7e3fd763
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
          image: registry.example.com/ml/nccl-tests:2.28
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
          - '8'
          - -x
          - NCCL_DEBUG=INFO
          - all_reduce_perf
          - -b
          - 1G
          - -e
          - 8G
          - -f
          - '2'
          - -g
          - '1'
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
    name: nvl-check-launcher-cggcb
    namespace: ml
    uid: 0202a194-1463-4a20-8c1f-519d402339f8
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5004'
    labels:
      training.kubeflow.org/job-name: nvl-check
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: launcher
      batch.kubernetes.io/job-name: nvl-check-launcher
      job-name: nvl-check-launcher
      batch.kubernetes.io/controller-uid: 85cf68ce-2f48-443a-8107-b31ab150676b
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nvl-check-launcher
      uid: 85cf68ce-2f48-443a-8107-b31ab150676b
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: launcher
      image: registry.example.com/ml/nccl-tests:2.28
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
      - '8'
      - -x
      - NCCL_DEBUG=INFO
      - all_reduce_perf
      - -b
      - 1G
      - -e
      - 8G
      - -f
      - '2'
      - -g
      - '1'
      env:
      - name: K_MPI_JOB_ROLE
        value: launcher
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: OMPI_MCA_orte_set_default_slots
        value: '4'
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
      lastTransitionTime: '2026-10-06T08:05:54Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:54Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: launcher
      image: registry.example.com/ml/nccl-tests:2.28
      containerID: containerd://8e423c1e8100c44c1723c067fa8873683bab126172bab446d8ea283730a1c502
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 3
          reason: Error
          startedAt: '2026-10-06T08:05:38Z'
          finishedAt: '2026-10-06T08:05:54Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=launcher pod=nvl-check-launcher-cggcb_ml(0202a194-1463-4a20-8c1f-519d402339f8)
- apiVersion: v1
  kind: Event
  metadata:
    name: nvl-check-launcher-cggcb.80255e8aa75f4c87
    namespace: ml
    uid: e3c9ac5e-f697-4cc7-9f59-7e5416e00c32
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5005'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container launcher in pod nvl-check-launcher-cggcb_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:56Z'
  source:
    component: kubelet
    host: node-03
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nvl-check-launcher-cggcb
    namespace: ml
    uid: 0202a194-1463-4a20-8c1f-519d402339f8

apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: ds-pipe
    namespace: ml
    uid: 2b2147f2-3f5f-4e69-a7df-3346cd1634b5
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
              image: registry.example.com/ml/deepspeed:0.17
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
              - bash
              - -c
              - ds_report; mpirun --allow-run-as-root -np 16 python3 train.py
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
              image: registry.example.com/ml/deepspeed:0.17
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
      message: MPIJob ml/ds-pipe is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    - type: Running
      status: 'True'
      reason: MPIJobRunning
      message: MPIJob ml/ds-pipe is running.
      lastTransitionTime: '2026-10-06T08:00:27Z'
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: ds-pipe-worker-0
    namespace: ml
    uid: 9dc25b73-0b73-47cb-bac0-46f4bb099116
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: ds-pipe
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: ds-pipe
      uid: 2b2147f2-3f5f-4e69-a7df-3346cd1634b5
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/deepspeed:0.17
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
    hostname: ds-pipe-worker-0
    subdomain: ds-pipe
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
      image: registry.example.com/ml/deepspeed:0.17
      containerID: containerd://586b250362a8ba498d321b065b478b23c940a54308a2e893b897c9c34d2fbd5f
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
    name: ds-pipe-worker-1
    namespace: ml
    uid: afaed106-f084-4fd1-aa07-e949adb1ee1f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: ds-pipe
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: ds-pipe
      uid: 2b2147f2-3f5f-4e69-a7df-3346cd1634b5
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/deepspeed:0.17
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
    hostname: ds-pipe-worker-1
    subdomain: ds-pipe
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
      image: registry.example.com/ml/deepspeed:0.17
      containerID: containerd://2b36bb65fa0ea0e441fb8a12702990afb3060d7b1f8e11b38e105a0441ea08ca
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
    name: ds-pipe-launcher
    namespace: ml
    uid: c60c1280-68b1-4e86-950b-4c74adc41e07
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5003'
    labels:
      app: ds-pipe
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: ds-pipe
      uid: 2b2147f2-3f5f-4e69-a7df-3346cd1634b5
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
          image: registry.example.com/ml/deepspeed:0.17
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
          - bash
          - -c
          - ds_report; mpirun --allow-run-as-root -np 16 python3 train.py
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
    name: ds-pipe-launcher-7c6tz
    namespace: ml
    uid: 5426db6c-ffb2-48aa-a5ce-7ae1b0133534
    creationTimestamp: '2026-10-06T08:00:22Z'
    resourceVersion: '5004'
    labels:
      training.kubeflow.org/job-name: ds-pipe
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: launcher
      batch.kubernetes.io/job-name: ds-pipe-launcher
      job-name: ds-pipe-launcher
      batch.kubernetes.io/controller-uid: c60c1280-68b1-4e86-950b-4c74adc41e07
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: ds-pipe-launcher
      uid: c60c1280-68b1-4e86-950b-4c74adc41e07
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: launcher
      image: registry.example.com/ml/deepspeed:0.17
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
      - bash
      - -c
      - ds_report; mpirun --allow-run-as-root -np 16 python3 train.py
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
      image: registry.example.com/ml/deepspeed:0.17
      containerID: containerd://9a70022edc16562a718859cdd260f0dc6c071040e0902651fb0c8a163c08cd45
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:26Z'

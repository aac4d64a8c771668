apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-04-10T06:51:50Z'
    generation: 1
    name: acoustic
    namespace: speech
    resourceVersion: '5229564'
    uid: c24fc295-02b1-4584-a079-2e7a49e3dd04
  spec:
    launcherCreationPolicy: WaitForWorkersReady
    mpiImplementation: OpenMPI
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '8'
              - --hostfile
              - /etc/mpi/hostfile
              - --bind-to
              - none
              - --map-by
              - slot
              - -x
              - PATH
              - python
              - /app/train.py
              image: registry.example.com/ml/horovod:0.28-ompi5
              name: launcher
              resources:
                limits:
                  cpu: '2'
                  memory: 4Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/horovod:0.28-ompi5
              name: worker
              resources:
                limits:
                  cpu: '32'
                  memory: 64Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: None
    slotsPerWorker: 4
  status:
    completionTime: '2026-04-11T02:58:58Z'
    conditions:
    - lastTransitionTime: '2026-04-10T06:51:50Z'
      lastUpdateTime: '2026-04-10T06:51:50Z'
      message: MPIJob speech/acoustic is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-11T02:58:58Z'
      lastUpdateTime: '2026-04-11T02:58:58Z'
      message: MPIJob speech/acoustic is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-04-11T02:58:58Z'
      lastUpdateTime: '2026-04-11T02:58:58Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded/Error
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 2
    startTime: '2026-04-10T06:51:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-10T06:51:51Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: acoustic
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: acoustic-worker-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: acoustic
      uid: c24fc295-02b1-4584-a079-2e7a49e3dd04
    resourceVersion: '4736832'
    uid: da05046f-e8ae-417d-8d8d-ccc9947767f7
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.28-ompi5
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: acoustic-worker-0
    nodeName: node-14
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: acoustic
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
    - name: ssh-auth
      secret:
        secretName: acoustic-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-10T06:51:51Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-10T06:51:58Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-10T06:51:58Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-10T06:51:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6ad55b4960ffc162d5f07e12fe2efa9a67608f92d96659850bfbcbd9e03d4ff9
      image: registry.example.com/ml/horovod:0.28-ompi5
      imageID: registry.example.com/ml/horovod@sha256:2a3b882a421c61dcefa57878cb48829759aaa85859a7582e06b171e561c3cca9
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-10T06:51:58Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.88
    qosClass: Guaranteed
    startTime: '2026-04-10T06:51:51Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-10T06:51:51Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: acoustic
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: acoustic-worker-1
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: acoustic
      uid: c24fc295-02b1-4584-a079-2e7a49e3dd04
    resourceVersion: '9148438'
    uid: 850ed7fc-2bf4-42de-841e-3e0a1ba75864
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.28-ompi5
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 64Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: acoustic-worker-1
    nodeName: node-17
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: acoustic
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
    - name: ssh-auth
      secret:
        secretName: acoustic-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-10T06:51:51Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-10T06:51:58Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-10T06:51:58Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-10T06:51:51Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1157673b08a86e82cab6f34b8728b0d2f3719a20cd13d367d3cb1ce87b0cb4b6
      image: registry.example.com/ml/horovod:0.28-ompi5
      imageID: registry.example.com/ml/horovod@sha256:2a3b882a421c61dcefa57878cb48829759aaa85859a7582e06b171e561c3cca9
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-10T06:51:58Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.118
    qosClass: Guaranteed
    startTime: '2026-04-10T06:51:51Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-10T06:51:50Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: acoustic
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: acoustic-launcher
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: acoustic
      uid: c24fc295-02b1-4584-a079-2e7a49e3dd04
    resourceVersion: '5709976'
    uid: f95e4407-1279-485e-8245-f1f124221783
  spec:
    backoffLimit: 0
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f95e4407-1279-485e-8245-f1f124221783
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: f95e4407-1279-485e-8245-f1f124221783
          batch.kubernetes.io/job-name: acoustic-launcher
          controller-uid: f95e4407-1279-485e-8245-f1f124221783
          job-name: acoustic-launcher
          training.kubeflow.org/job-name: acoustic
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '8'
          - --hostfile
          - /etc/mpi/hostfile
          - --bind-to
          - none
          - --map-by
          - slot
          - -x
          - PATH
          - python
          - /app/train.py
          env:
          - name: K_MPI_JOB_ROLE
            value: launcher
          - name: OMPI_MCA_orte_keep_fqdn_hostnames
            value: 'true'
          - name: OMPI_MCA_orte_default_hostfile
            value: /etc/mpi/hostfile
          - name: OMPI_MCA_plm_rsh_args
            value: -o ConnectionAttempts=10
          - name: OMPI_MCA_orte_set_default_slots
            value: '4'
          - name: NVIDIA_VISIBLE_DEVICES
            value: ''
          - name: NVIDIA_DRIVER_CAPABILITIES
            value: ''
          image: registry.example.com/ml/horovod:0.28-ompi5
          name: launcher
          resources:
            limits:
              cpu: '2'
              memory: 4Gi
          volumeMounts:
          - mountPath: /root/.ssh
            name: ssh-auth
          - mountPath: /etc/mpi
            name: mpi-job-config
        restartPolicy: Never
        volumes:
        - name: ssh-auth
          secret:
            secretName: acoustic-ssh
        - configMap:
            name: acoustic-config
          name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: '2026-04-11T02:58:58Z'
      lastTransitionTime: '2026-04-11T02:58:58Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-04-11T02:58:58Z'
      lastTransitionTime: '2026-04-11T02:58:58Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-04-10T06:51:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-10T06:51:59Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: f95e4407-1279-485e-8245-f1f124221783
      batch.kubernetes.io/job-name: acoustic-launcher
      controller-uid: f95e4407-1279-485e-8245-f1f124221783
      job-name: acoustic-launcher
      training.kubeflow.org/job-name: acoustic
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: acoustic-launcher-2b5xn
    namespace: speech
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: acoustic-launcher
      uid: f95e4407-1279-485e-8245-f1f124221783
    resourceVersion: '6380818'
    uid: bde40f7c-044f-472a-a615-9769afd3d943
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '8'
      - --hostfile
      - /etc/mpi/hostfile
      - --bind-to
      - none
      - --map-by
      - slot
      - -x
      - PATH
      - python
      - /app/train.py
      env:
      - name: K_MPI_JOB_ROLE
        value: launcher
      - name: OMPI_MCA_orte_keep_fqdn_hostnames
        value: 'true'
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: OMPI_MCA_plm_rsh_args
        value: -o ConnectionAttempts=10
      - name: OMPI_MCA_orte_set_default_slots
        value: '4'
      - name: NVIDIA_VISIBLE_DEVICES
        value: ''
      - name: NVIDIA_DRIVER_CAPABILITIES
        value: ''
      image: registry.example.com/ml/horovod:0.28-ompi5
      name: launcher
      resources:
        limits:
          cpu: '2'
          memory: 4Gi
        requests:
          cpu: '2'
          memory: 4Gi
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
      - mountPath: /etc/mpi
        name: mpi-job-config
    hostname: acoustic-launcher
    nodeName: node-20
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: acoustic
    terminationGracePeriodSeconds: 30
    volumes:
    - name: ssh-auth
      secret:
        secretName: acoustic-ssh
    - configMap:
        name: acoustic-config
      name: mpi-job-config
  status:
    conditions:
    - lastTransitionTime: '2026-04-10T06:51:59Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-11T02:58:56Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-11T02:58:56Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-10T06:51:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0e8feb3edc708825fde323c0ea44ad231c81e06d5a066e6c29888e377636590f
      image: registry.example.com/ml/horovod:0.28-ompi5
      imageID: registry.example.com/ml/horovod@sha256:2a3b882a421c61dcefa57878cb48829759aaa85859a7582e06b171e561c3cca9
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0e8feb3edc708825fde323c0ea44ad231c81e06d5a066e6c29888e377636590f
          exitCode: 139
          finishedAt: '2026-04-11T02:58:56Z'
          reason: Error
          startedAt: '2026-04-10T06:52:06Z'
    hostIP: 10.0.8.13
    phase: Failed
    podIP: 10.42.6.63
    qosClass: Guaranteed
    startTime: '2026-04-10T06:51:59Z'
- apiVersion: v1
  data:
    hostfile: 'acoustic-worker-0.acoustic.speech.svc slots=4

      acoustic-worker-1.acoustic.speech.svc slots=4

      '
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-10T06:51:50Z'
    generation: 1
    name: acoustic-config
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: acoustic
      uid: c24fc295-02b1-4584-a079-2e7a49e3dd04
    resourceVersion: '4097804'
    uid: 42472873-efa9-4261-8c75-954030b5003b
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T02:58:58Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: acoustic-launcher
    namespace: speech
    uid: f95e4407-1279-485e-8245-f1f124221783
  kind: Event
  lastTimestamp: '2026-04-11T02:58:58Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-04-11T02:58:58Z'
    name: acoustic-launcher.4e9174d0afb01ddf
    namespace: speech
    uid: 6181d307-bdb5-4a80-af89-4510447ed1b9
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

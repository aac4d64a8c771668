apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-04-16T06:20:43Z'
    generation: 1
    name: hvd-compare
    namespace: perf
    resourceVersion: '9319413'
    uid: 727e02ec-cfb6-4394-82c6-1232244101b3
  spec:
    launcherCreationPolicy: WaitForWorkersReady
    mpiImplementation: OpenMPI
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - /bin/bash
              - -c
              - sleep infinity
              image: registry.example.com/ml/horovod:0.28
              name: launcher
              resources:
                limits:
                  cpu: '2'
                  memory: 4Gi
      Worker:
        replicas: 1
        template:
          spec:
            containers:
            - image: registry.example.com/ml/horovod:0.28
              name: worker
              resources:
                limits:
                  cpu: '64'
                  memory: 64Gi
                  nvidia.com/gpu: '8'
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
      cleanPodPolicy: None
    slotsPerWorker: 8
  status:
    conditions:
    - lastTransitionTime: '2026-04-16T06:20:43Z'
      lastUpdateTime: '2026-04-16T06:20:43Z'
      message: MPIJob perf/hvd-compare is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-16T06:21:00Z'
      lastUpdateTime: '2026-04-16T06:21:00Z'
      message: MPIJob perf/hvd-compare is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 1
    startTime: '2026-04-16T06:20:43Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-16T06:20:44Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: hvd-compare
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: hvd-compare-worker-0
    namespace: perf
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: hvd-compare
      uid: 727e02ec-cfb6-4394-82c6-1232244101b3
    resourceVersion: '9404840'
    uid: f42aee69-1424-45f7-bdee-e99a139e0c3f
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.28
      name: worker
      resources:
        limits:
          cpu: '64'
          memory: 64Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 64Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: hvd-compare-worker-0
    nodeName: node-15
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: hvd-compare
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
        secretName: hvd-compare-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-16T06:20:44Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-16T06:20:51Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-16T06:20:51Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-16T06:20:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0027bf57aaaeacc995264eccfdbee68043c91aca8c8eab0fa699c6b65cea0227
      image: registry.example.com/ml/horovod:0.28
      imageID: registry.example.com/ml/horovod@sha256:110217229e46a5b3931a2ae1feca23a7b7025415dac3f249b6f9b490b916652a
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-16T06:20:51Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.196
    qosClass: Guaranteed
    startTime: '2026-04-16T06:20:44Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-16T06:20:43Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: hvd-compare
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: hvd-compare-launcher
    namespace: perf
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: hvd-compare
      uid: 727e02ec-cfb6-4394-82c6-1232244101b3
    resourceVersion: '1355972'
    uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
  spec:
    backoffLimit: 6
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
          batch.kubernetes.io/job-name: hvd-compare-launcher
          controller-uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
          job-name: hvd-compare-launcher
          training.kubeflow.org/job-name: hvd-compare
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - sleep infinity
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
            value: '8'
          - name: NVIDIA_VISIBLE_DEVICES
            value: ''
          - name: NVIDIA_DRIVER_CAPABILITIES
            value: ''
          image: registry.example.com/ml/horovod:0.28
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
        restartPolicy: OnFailure
        volumes:
        - name: ssh-auth
          secret:
            secretName: hvd-compare-ssh
        - configMap:
            name: hvd-compare-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-04-16T06:20:43Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-16T06:20:52Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
      batch.kubernetes.io/job-name: hvd-compare-launcher
      controller-uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
      job-name: hvd-compare-launcher
      training.kubeflow.org/job-name: hvd-compare
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: hvd-compare-launcher-92c7q
    namespace: perf
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: hvd-compare-launcher
      uid: b6677d19-20c3-420e-8b78-b6bc6c6331a4
    resourceVersion: '9093107'
    uid: 527ab37b-806d-47b1-bb7b-357cfd126763
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - sleep infinity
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
        value: '8'
      - name: NVIDIA_VISIBLE_DEVICES
        value: ''
      - name: NVIDIA_DRIVER_CAPABILITIES
        value: ''
      image: registry.example.com/ml/horovod:0.28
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
    hostname: hvd-compare-launcher
    nodeName: node-18
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    subdomain: hvd-compare
    terminationGracePeriodSeconds: 30
    volumes:
    - name: ssh-auth
      secret:
        secretName: hvd-compare-ssh
    - configMap:
        name: hvd-compare-config
      name: mpi-job-config
  status:
    conditions:
    - lastTransitionTime: '2026-04-16T06:20:52Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-16T06:20:59Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-16T06:20:59Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-16T06:20:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://39862d01bfc55d5286f79f1b2072ee38c19cac4d603439b6072f1a292c9eeb3a
      image: registry.example.com/ml/horovod:0.28
      imageID: registry.example.com/ml/horovod@sha256:110217229e46a5b3931a2ae1feca23a7b7025415dac3f249b6f9b490b916652a
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-16T06:20:59Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.170
    qosClass: Guaranteed
    startTime: '2026-04-16T06:20:52Z'
- apiVersion: v1
  data:
    hostfile: 'hvd-compare-worker-0.hvd-compare.perf.svc slots=8

      '
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-16T06:20:43Z'
    generation: 1
    name: hvd-compare-config
    namespace: perf
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: hvd-compare
      uid: 727e02ec-cfb6-4394-82c6-1232244101b3
    resourceVersion: '4970684'
    uid: 9e56293b-c115-4420-9d54-dd617380dc5c
kind: List
metadata:
  resourceVersion: ''

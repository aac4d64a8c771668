apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-04-11T10:02:34Z'
    generation: 1
    name: embed
    namespace: graphs
    resourceVersion: '2213898'
    uid: 8e55258c-4ec6-4d63-8b83-b39f591c9455
  spec:
    launcherCreationPolicy: WaitForWorkersReady
    mpiImplementation: MPICH
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - mpirun
              - -n
              - '4'
              - /app/graph_train
              - /data/graph.gr
              - -epochs=50
              image: registry.example.com/ml/graph:6-mpich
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
            - image: registry.example.com/ml/graph:6-mpich
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
    slotsPerWorker: 2
  status:
    completionTime: '2026-04-11T10:06:37Z'
    conditions:
    - lastTransitionTime: '2026-04-11T10:02:34Z'
      lastUpdateTime: '2026-04-11T10:02:34Z'
      message: MPIJob graphs/embed is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-11T10:06:37Z'
      lastUpdateTime: '2026-04-11T10:06:37Z'
      message: MPIJob graphs/embed is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-04-11T10:06:37Z'
      lastUpdateTime: '2026-04-11T10:06:37Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded/Error
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 2
    startTime: '2026-04-11T10:02:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-11T10:02:35Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: embed
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: embed-worker-0
    namespace: graphs
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: embed
      uid: 8e55258c-4ec6-4d63-8b83-b39f591c9455
    resourceVersion: '5196318'
    uid: 002a6039-2e24-4685-9525-379d9a429bb3
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/graph:6-mpich
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
        requests:
          cpu: '16'
          memory: 64Gi
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: embed-worker-0
    nodeName: node-15
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: embed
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
        secretName: embed-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-11T10:02:35Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-11T10:02:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-11T10:02:42Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-11T10:02:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2a2dc329b313024e8021c9d0e225517519a09eb5ad6e70fe1b137ee81fd857ae
      image: registry.example.com/ml/graph:6-mpich
      imageID: registry.example.com/ml/graph@sha256:d40373a89d1b58334a324cf3f4173b7dbd5ebe85f1611c8d66417b639c327bba
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-11T10:02:42Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.139
    qosClass: Guaranteed
    startTime: '2026-04-11T10:02:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-11T10:02:35Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: embed
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: embed-worker-1
    namespace: graphs
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: embed
      uid: 8e55258c-4ec6-4d63-8b83-b39f591c9455
    resourceVersion: '8544809'
    uid: fcc0f502-3de0-4db7-aa20-95ce59fce085
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/graph:6-mpich
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
        requests:
          cpu: '16'
          memory: 64Gi
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: embed-worker-1
    nodeName: node-18
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: embed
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
        secretName: embed-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-11T10:02:35Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-11T10:02:42Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-11T10:02:42Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-11T10:02:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cb8fff5c70452c47aaa5d4047bdc1f3dcf4a5777cfc977d3376a3bac3e54e5bb
      image: registry.example.com/ml/graph:6-mpich
      imageID: registry.example.com/ml/graph@sha256:d40373a89d1b58334a324cf3f4173b7dbd5ebe85f1611c8d66417b639c327bba
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-11T10:02:42Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.215
    qosClass: Guaranteed
    startTime: '2026-04-11T10:02:35Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-11T10:02:34Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: embed
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: embed-launcher
    namespace: graphs
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: embed
      uid: 8e55258c-4ec6-4d63-8b83-b39f591c9455
    resourceVersion: '4536573'
    uid: a31123e5-bce7-4a1a-a600-004940219eff
  spec:
    backoffLimit: 0
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a31123e5-bce7-4a1a-a600-004940219eff
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: a31123e5-bce7-4a1a-a600-004940219eff
          batch.kubernetes.io/job-name: embed-launcher
          controller-uid: a31123e5-bce7-4a1a-a600-004940219eff
          job-name: embed-launcher
          training.kubeflow.org/job-name: embed
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - -n
          - '4'
          - /app/graph_train
          - /data/graph.gr
          - -epochs=50
          env:
          - name: K_MPI_JOB_ROLE
            value: launcher
          - name: HYDRA_HOST_FILE
            value: /etc/mpi/hostfile
          - name: HYDRA_LAUNCH_EXTRA_ARGS
            value: -o ConnectionAttempts=10
          - name: NVIDIA_VISIBLE_DEVICES
            value: ''
          - name: NVIDIA_DRIVER_CAPABILITIES
            value: ''
          image: registry.example.com/ml/graph:6-mpich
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
            secretName: embed-ssh
        - configMap:
            name: embed-config
          name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: '2026-04-11T10:06:37Z'
      lastTransitionTime: '2026-04-11T10:06:37Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-04-11T10:06:37Z'
      lastTransitionTime: '2026-04-11T10:06:37Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-04-11T10:02:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-11T10:02:43Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: a31123e5-bce7-4a1a-a600-004940219eff
      batch.kubernetes.io/job-name: embed-launcher
      controller-uid: a31123e5-bce7-4a1a-a600-004940219eff
      job-name: embed-launcher
      training.kubeflow.org/job-name: embed
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: embed-launcher-cctv6
    namespace: graphs
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: embed-launcher
      uid: a31123e5-bce7-4a1a-a600-004940219eff
    resourceVersion: '8502514'
    uid: a0ef1794-e41c-47c7-b29b-5ef04fce1550
  spec:
    containers:
    - command:
      - mpirun
      - -n
      - '4'
      - /app/graph_train
      - /data/graph.gr
      - -epochs=50
      env:
      - name: K_MPI_JOB_ROLE
        value: launcher
      - name: HYDRA_HOST_FILE
        value: /etc/mpi/hostfile
      - name: HYDRA_LAUNCH_EXTRA_ARGS
        value: -o ConnectionAttempts=10
      - name: NVIDIA_VISIBLE_DEVICES
        value: ''
      - name: NVIDIA_DRIVER_CAPABILITIES
        value: ''
      image: registry.example.com/ml/graph:6-mpich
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
    hostname: embed-launcher
    nodeName: node-21
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: embed
    terminationGracePeriodSeconds: 30
    volumes:
    - name: ssh-auth
      secret:
        secretName: embed-ssh
    - configMap:
        name: embed-config
      name: mpi-job-config
  status:
    conditions:
    - lastTransitionTime: '2026-04-11T10:02:43Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-11T10:06:35Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-11T10:06:35Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-11T10:02:43Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://aa39b52f9259c0de9f9f8a3ef504ca50031947d1fee38fdca2ea29907f944589
      image: registry.example.com/ml/graph:6-mpich
      imageID: registry.example.com/ml/graph@sha256:d40373a89d1b58334a324cf3f4173b7dbd5ebe85f1611c8d66417b639c327bba
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://aa39b52f9259c0de9f9f8a3ef504ca50031947d1fee38fdca2ea29907f944589
          exitCode: 255
          finishedAt: '2026-04-11T10:06:35Z'
          reason: Error
          startedAt: '2026-04-11T10:02:50Z'
    hostIP: 10.0.8.13
    phase: Failed
    podIP: 10.42.6.46
    qosClass: Guaranteed
    startTime: '2026-04-11T10:02:43Z'
- apiVersion: v1
  data:
    hostfile: 'embed-worker-0.embed.graphs.svc:2

      embed-worker-1.embed.graphs.svc:2

      '
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-11T10:02:34Z'
    generation: 1
    name: embed-config
    namespace: graphs
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: embed
      uid: 8e55258c-4ec6-4d63-8b83-b39f591c9455
    resourceVersion: '1205537'
    uid: 9ca78358-d772-46ad-9333-bc3dbf2bbdff
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: embed-worker-0
    namespace: graphs
    uid: 002a6039-2e24-4685-9525-379d9a429bb3
  kind: Event
  lastTimestamp: '2026-04-11T10:02:35Z'
  message: Successfully assigned graphs/embed-worker-0 to node-15
  metadata:
    creationTimestamp: '2026-04-11T10:02:35Z'
    name: embed-worker-0.6ffe1a883f2177ab
    namespace: graphs
    uid: 09aa6d8d-36b1-4da8-aa5e-bd746483d934
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: embed-worker-1
    namespace: graphs
    uid: fcc0f502-3de0-4db7-aa20-95ce59fce085
  kind: Event
  lastTimestamp: '2026-04-11T10:02:35Z'
  message: Successfully assigned graphs/embed-worker-1 to node-18
  metadata:
    creationTimestamp: '2026-04-11T10:02:35Z'
    name: embed-worker-1.f1c122e747b3363b
    namespace: graphs
    uid: 40471f51-297e-4dce-ae20-1ffde16bf0c8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: embed-worker-0
    namespace: graphs
    uid: 002a6039-2e24-4685-9525-379d9a429bb3
  kind: Event
  lastTimestamp: '2026-04-11T10:02:42Z'
  message: Container image "registry.example.com/ml/graph:6-mpich" already present on machine
  metadata:
    creationTimestamp: '2026-04-11T10:02:42Z'
    name: embed-worker-0.db84852305feb587
    namespace: graphs
    uid: 7799fba6-660b-403b-934b-525a9cacca1e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: embed-worker-0
    namespace: graphs
    uid: 002a6039-2e24-4685-9525-379d9a429bb3
  kind: Event
  lastTimestamp: '2026-04-11T10:02:42Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-11T10:02:42Z'
    name: embed-worker-0.df7fe78bc867a807
    namespace: graphs
    uid: eeff3b03-176d-4720-ae93-c109151e9b19
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: embed-worker-0
    namespace: graphs
    uid: 002a6039-2e24-4685-9525-379d9a429bb3
  kind: Event
  lastTimestamp: '2026-04-11T10:02:42Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-11T10:02:42Z'
    name: embed-worker-0.5ec6e92029c8c168
    namespace: graphs
    uid: 5216d3b6-92fb-4c32-b9e1-c5e626916b05
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: embed-worker-1
    namespace: graphs
    uid: fcc0f502-3de0-4db7-aa20-95ce59fce085
  kind: Event
  lastTimestamp: '2026-04-11T10:02:42Z'
  message: Container image "registry.example.com/ml/graph:6-mpich" already present on machine
  metadata:
    creationTimestamp: '2026-04-11T10:02:42Z'
    name: embed-worker-1.d21b15a32b427806
    namespace: graphs
    uid: 7cfc2e5d-f7dc-4728-97a9-32f1118cb4d4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: embed-worker-1
    namespace: graphs
    uid: fcc0f502-3de0-4db7-aa20-95ce59fce085
  kind: Event
  lastTimestamp: '2026-04-11T10:02:42Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-11T10:02:42Z'
    name: embed-worker-1.09a0439fdf08f161
    namespace: graphs
    uid: c987669e-b976-43ad-82fa-32eb63421989
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:42Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: embed-worker-1
    namespace: graphs
    uid: fcc0f502-3de0-4db7-aa20-95ce59fce085
  kind: Event
  lastTimestamp: '2026-04-11T10:02:42Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-11T10:02:42Z'
    name: embed-worker-1.e5efadba77a94c55
    namespace: graphs
    uid: 808ae5ab-e685-4d5e-8cf9-0240591e74c8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: embed-launcher-cctv6
    namespace: graphs
    uid: a0ef1794-e41c-47c7-b29b-5ef04fce1550
  kind: Event
  lastTimestamp: '2026-04-11T10:02:43Z'
  message: Successfully assigned graphs/embed-launcher-cctv6 to node-21
  metadata:
    creationTimestamp: '2026-04-11T10:02:43Z'
    name: embed-launcher-cctv6.7faf3bc6b20b9b68
    namespace: graphs
    uid: cbcc2c7c-04bf-4f54-ab73-33f2c0968ea2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:43Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: embed-launcher
    namespace: graphs
    uid: a31123e5-bce7-4a1a-a600-004940219eff
  kind: Event
  lastTimestamp: '2026-04-11T10:02:43Z'
  message: 'Created pod: embed-launcher-cctv6'
  metadata:
    creationTimestamp: '2026-04-11T10:02:43Z'
    name: embed-launcher.e2b30302ea153540
    namespace: graphs
    uid: 562c1fe8-47d6-4e01-af6d-5d56d87d86c2
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: embed-launcher-cctv6
    namespace: graphs
    uid: a0ef1794-e41c-47c7-b29b-5ef04fce1550
  kind: Event
  lastTimestamp: '2026-04-11T10:02:50Z'
  message: Container image "registry.example.com/ml/graph:6-mpich" already present on machine
  metadata:
    creationTimestamp: '2026-04-11T10:02:50Z'
    name: embed-launcher-cctv6.735a49e59cefb609
    namespace: graphs
    uid: 4e204b74-a853-441d-9f08-14ce0023bcf5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: embed-launcher-cctv6
    namespace: graphs
    uid: a0ef1794-e41c-47c7-b29b-5ef04fce1550
  kind: Event
  lastTimestamp: '2026-04-11T10:02:50Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-04-11T10:02:50Z'
    name: embed-launcher-cctv6.9cc7b9a12c6ea3c5
    namespace: graphs
    uid: 4e605588-d189-48d7-b551-82c3d5247c8e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:02:50Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: embed-launcher-cctv6
    namespace: graphs
    uid: a0ef1794-e41c-47c7-b29b-5ef04fce1550
  kind: Event
  lastTimestamp: '2026-04-11T10:02:50Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-04-11T10:02:50Z'
    name: embed-launcher-cctv6.bd511d6ede46f7ac
    namespace: graphs
    uid: dd51a7fa-5568-4607-86a3-65466b360224
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-11T10:06:37Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: embed-launcher
    namespace: graphs
    uid: a31123e5-bce7-4a1a-a600-004940219eff
  kind: Event
  lastTimestamp: '2026-04-11T10:06:37Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-04-11T10:06:37Z'
    name: embed-launcher.5797eaee3acd1128
    namespace: graphs
    uid: 4712c0e4-45a5-4b8a-9f2a-b4d05dde44cf
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

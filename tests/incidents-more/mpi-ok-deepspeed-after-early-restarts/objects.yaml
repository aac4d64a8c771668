apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-04-30T14:08:54Z'
    generation: 1
    name: ds-chat
    namespace: llm
    resourceVersion: '3210928'
    uid: 90c74976-4bb4-4ab1-9f6b-8083160f3f24
  spec:
    launcherCreationPolicy: AtStartup
    mpiImplementation: OpenMPI
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '4'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - python
              - /app/main.py
              - --deepspeed
              image: registry.example.com/ml/deepspeed:0.14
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
            - image: registry.example.com/ml/deepspeed:0.14
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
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
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-30T14:08:54Z'
      lastUpdateTime: '2026-04-30T14:08:54Z'
      message: MPIJob llm/ds-chat is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-30T14:09:11Z'
      lastUpdateTime: '2026-04-30T14:09:11Z'
      message: MPIJob llm/ds-chat is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-04-30T14:08:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ds-chat
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: ds-chat-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds-chat
      uid: 90c74976-4bb4-4ab1-9f6b-8083160f3f24
    resourceVersion: '3211623'
    uid: 3b6af6ad-6496-4dfe-844d-da10243c7dde
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/deepspeed:0.14
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: ds-chat-worker-0
    nodeName: node-14
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: ds-chat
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
        secretName: ds-chat-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-30T14:08:55Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-30T14:09:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-30T14:09:02Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-30T14:08:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bba4740cbbbf23c88025ee02c99698cae02b12dce5083e6ca3383679e3310c70
      image: registry.example.com/ml/deepspeed:0.14
      imageID: registry.example.com/ml/deepspeed@sha256:a67296a3218d0dc6197b945e3cba0e22f74f07562770798a3ef27a7f691dd5b2
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-30T14:09:02Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.167
    qosClass: Guaranteed
    startTime: '2026-04-30T14:08:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ds-chat
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: ds-chat-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds-chat
      uid: 90c74976-4bb4-4ab1-9f6b-8083160f3f24
    resourceVersion: '8211543'
    uid: 65a1aa80-da2e-4249-9031-43e6d7bc4295
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/deepspeed:0.14
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: ds-chat-worker-1
    nodeName: node-17
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: ds-chat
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
        secretName: ds-chat-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-30T14:08:55Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-30T14:09:02Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-30T14:09:02Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-30T14:08:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6fc64a90ac12368ade74b0c89c649011194fa902879c8f61c78f03d08bc96be8
      image: registry.example.com/ml/deepspeed:0.14
      imageID: registry.example.com/ml/deepspeed@sha256:a67296a3218d0dc6197b945e3cba0e22f74f07562770798a3ef27a7f691dd5b2
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-30T14:09:02Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.187
    qosClass: Guaranteed
    startTime: '2026-04-30T14:08:55Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-30T14:08:54Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: ds-chat
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: ds-chat-launcher
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds-chat
      uid: 90c74976-4bb4-4ab1-9f6b-8083160f3f24
    resourceVersion: '7986429'
    uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
  spec:
    backoffLimit: 6
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
          batch.kubernetes.io/job-name: ds-chat-launcher
          controller-uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
          job-name: ds-chat-launcher
          training.kubeflow.org/job-name: ds-chat
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '4'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - python
          - /app/main.py
          - --deepspeed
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
            value: '2'
          - name: NVIDIA_VISIBLE_DEVICES
            value: ''
          - name: NVIDIA_DRIVER_CAPABILITIES
            value: ''
          image: registry.example.com/ml/deepspeed:0.14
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
            secretName: ds-chat-ssh
        - configMap:
            name: ds-chat-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-04-30T14:08:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
      batch.kubernetes.io/job-name: ds-chat-launcher
      controller-uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
      job-name: ds-chat-launcher
      training.kubeflow.org/job-name: ds-chat
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: ds-chat-launcher-w6pgn
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ds-chat-launcher
      uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
    resourceVersion: '4337102'
    uid: 8af1b826-8dcd-4fd6-b614-4209807ec0bd
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '4'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - python
      - /app/main.py
      - --deepspeed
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
        value: '2'
      - name: NVIDIA_VISIBLE_DEVICES
        value: ''
      - name: NVIDIA_DRIVER_CAPABILITIES
        value: ''
      image: registry.example.com/ml/deepspeed:0.14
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
    hostname: ds-chat-launcher
    nodeName: node-20
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    subdomain: ds-chat
    terminationGracePeriodSeconds: 30
    volumes:
    - name: ssh-auth
      secret:
        secretName: ds-chat-ssh
    - configMap:
        name: ds-chat-config
      name: mpi-job-config
  status:
    conditions:
    - lastTransitionTime: '2026-04-30T14:08:55Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-30T14:09:35Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-30T14:09:35Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-30T14:08:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://963e49a659a34e73a74993b360e9719364826d640961321791f303b0e0b94e85
      image: registry.example.com/ml/deepspeed:0.14
      imageID: registry.example.com/ml/deepspeed@sha256:a67296a3218d0dc6197b945e3cba0e22f74f07562770798a3ef27a7f691dd5b2
      lastState:
        terminated:
          containerID: containerd://1c18a2ea8dfa65e25a01ce00e43b9c04de8420e5cbeaccfac8959201604fce95
          exitCode: 255
          finishedAt: '2026-04-30T14:09:13Z'
          reason: Error
          startedAt: '2026-04-30T14:09:11Z'
      name: launcher
      ready: true
      restartCount: 2
      started: true
      state:
        running:
          startedAt: '2026-04-30T14:09:35Z'
    hostIP: 10.0.8.13
    phase: Running
    podIP: 10.42.6.152
    qosClass: Guaranteed
    startTime: '2026-04-30T14:08:55Z'
- apiVersion: v1
  data:
    hostfile: 'ds-chat-worker-0.ds-chat.llm.svc slots=2

      ds-chat-worker-1.ds-chat.llm.svc slots=2

      '
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-30T14:08:54Z'
    generation: 1
    name: ds-chat-config
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds-chat
      uid: 90c74976-4bb4-4ab1-9f6b-8083160f3f24
    resourceVersion: '4319329'
    uid: 3aabbd23-d5de-4af5-927c-41e6dac902f7
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:08:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds-chat-worker-0
    namespace: llm
    uid: 3b6af6ad-6496-4dfe-844d-da10243c7dde
  kind: Event
  lastTimestamp: '2026-04-30T14:08:55Z'
  message: Successfully assigned llm/ds-chat-worker-0 to node-14
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    name: ds-chat-worker-0.8bed32d05fc6a279
    namespace: llm
    uid: c9628faf-e41f-4187-b24c-09bafb395350
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:08:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds-chat-worker-1
    namespace: llm
    uid: 65a1aa80-da2e-4249-9031-43e6d7bc4295
  kind: Event
  lastTimestamp: '2026-04-30T14:08:55Z'
  message: Successfully assigned llm/ds-chat-worker-1 to node-17
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    name: ds-chat-worker-1.893a89fe42b62773
    namespace: llm
    uid: 7e6cb325-ff30-4b57-8504-83a1722b7b01
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:08:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds-chat-launcher-w6pgn
    namespace: llm
    uid: 8af1b826-8dcd-4fd6-b614-4209807ec0bd
  kind: Event
  lastTimestamp: '2026-04-30T14:08:55Z'
  message: Successfully assigned llm/ds-chat-launcher-w6pgn to node-20
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    name: ds-chat-launcher-w6pgn.828ac8164f43cd08
    namespace: llm
    uid: ccc31cb2-87e7-4714-bedf-b86c91201414
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:08:55Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ds-chat-launcher
    namespace: llm
    uid: 442d7104-cb0c-42b2-abe0-09d27ca49154
  kind: Event
  lastTimestamp: '2026-04-30T14:08:55Z'
  message: 'Created pod: ds-chat-launcher-w6pgn'
  metadata:
    creationTimestamp: '2026-04-30T14:08:55Z'
    name: ds-chat-launcher.af73e11128220185
    namespace: llm
    uid: 22d5e085-8b0c-4b20-a95c-63e4608e8564
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: ds-chat-worker-0
    namespace: llm
    uid: 3b6af6ad-6496-4dfe-844d-da10243c7dde
  kind: Event
  lastTimestamp: '2026-04-30T14:09:02Z'
  message: Container image "registry.example.com/ml/deepspeed:0.14" already present on machine
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-worker-0.434977706ca6514b
    namespace: llm
    uid: 4b55ab0c-afac-436a-85f6-4e116b5e3b1e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: ds-chat-worker-0
    namespace: llm
    uid: 3b6af6ad-6496-4dfe-844d-da10243c7dde
  kind: Event
  lastTimestamp: '2026-04-30T14:09:02Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-worker-0.de1d392a64db9359
    namespace: llm
    uid: 4d5aaee3-20eb-4075-a6ed-a9075e230422
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: ds-chat-worker-0
    namespace: llm
    uid: 3b6af6ad-6496-4dfe-844d-da10243c7dde
  kind: Event
  lastTimestamp: '2026-04-30T14:09:02Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-worker-0.2ebce9da8ec4f152
    namespace: llm
    uid: 8b445f64-5fae-4aa4-bb8c-15983ee79bb2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: ds-chat-worker-1
    namespace: llm
    uid: 65a1aa80-da2e-4249-9031-43e6d7bc4295
  kind: Event
  lastTimestamp: '2026-04-30T14:09:02Z'
  message: Container image "registry.example.com/ml/deepspeed:0.14" already present on machine
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-worker-1.f90f1c001d25a1ba
    namespace: llm
    uid: 95357dd8-c23e-4dce-b238-30a496fb3d46
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: ds-chat-worker-1
    namespace: llm
    uid: 65a1aa80-da2e-4249-9031-43e6d7bc4295
  kind: Event
  lastTimestamp: '2026-04-30T14:09:02Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-worker-1.fddaa1196a5d213d
    namespace: llm
    uid: 2fb9755f-2a8b-4250-9331-4ec08752c924
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: ds-chat-worker-1
    namespace: llm
    uid: 65a1aa80-da2e-4249-9031-43e6d7bc4295
  kind: Event
  lastTimestamp: '2026-04-30T14:09:02Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-worker-1.f094caf5067ca846
    namespace: llm
    uid: d99d23e9-14b1-4524-9cef-9bd8fa837445
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-04-30T14:09:17Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: ds-chat-launcher-w6pgn
    namespace: llm
    uid: 8af1b826-8dcd-4fd6-b614-4209807ec0bd
  kind: Event
  lastTimestamp: '2026-04-30T14:09:23Z'
  message: Back-off restarting failed container launcher in pod ds-chat-launcher-w6pgn_llm(8af1b826-8dcd-4fd6-b614-4209807ec0bd)
  metadata:
    creationTimestamp: '2026-04-30T14:09:17Z'
    name: ds-chat-launcher-w6pgn.3a2582e14d567d51
    namespace: llm
    uid: 29751787-87b2-41d7-b9fb-c5524cf430c4
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Warning
- apiVersion: v1
  count: 3
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: ds-chat-launcher-w6pgn
    namespace: llm
    uid: 8af1b826-8dcd-4fd6-b614-4209807ec0bd
  kind: Event
  lastTimestamp: '2026-04-30T14:09:35Z'
  message: Container image "registry.example.com/ml/deepspeed:0.14" already present on machine
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-launcher-w6pgn.894576f79078ab0e
    namespace: llm
    uid: 07f4c548-20f7-418a-9186-0916aeb7031e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 3
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: ds-chat-launcher-w6pgn
    namespace: llm
    uid: 8af1b826-8dcd-4fd6-b614-4209807ec0bd
  kind: Event
  lastTimestamp: '2026-04-30T14:09:35Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-launcher-w6pgn.ae3b4e6644361cec
    namespace: llm
    uid: 1fc00279-b21d-41d3-8f00-a2b0802c7cd9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 3
  firstTimestamp: '2026-04-30T14:09:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: ds-chat-launcher-w6pgn
    namespace: llm
    uid: 8af1b826-8dcd-4fd6-b614-4209807ec0bd
  kind: Event
  lastTimestamp: '2026-04-30T14:09:35Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-04-30T14:09:02Z'
    name: ds-chat-launcher-w6pgn.478e7091b136ce3e
    namespace: llm
    uid: 5bf942d7-54f0-480a-b1bc-184750342895
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
kind: List
metadata:
  resourceVersion: ''

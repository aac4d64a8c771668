apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-19T02:39:28Z'
    generation: 1
    name: heat-mpi
    namespace: sim
    resourceVersion: '69238107'
    uid: a397b4d7-db8b-402c-8dca-ded48a720bac
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpirun
              - -np
              - '4'
              - /home/mpi/heat2d
              image: registry.example.com/sim/heat-conda:1.0
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 4
        template:
          spec:
            containers:
            - image: registry.example.com/sim/heat-conda:1.0
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
    runPolicy:
      cleanPodPolicy: Running
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-09-19T02:39:28Z'
      lastUpdateTime: '2026-09-19T02:39:28Z'
      message: MPIJob sim/heat-mpi is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-19T02:39:42Z'
      lastUpdateTime: '2026-09-19T02:39:42Z'
      message: MPIJob sim/heat-mpi is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 4
    startTime: '2026-09-19T02:39:28Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    generation: 1
    labels:
      app: heat-mpi
    name: heat-mpi-launcher
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: heat-mpi
      uid: a397b4d7-db8b-402c-8dca-ded48a720bac
    resourceVersion: '69238340'
    uid: f72b529a-b016-4f81-b771-c0b2a444b69f
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f72b529a-b016-4f81-b771-c0b2a444b69f
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: f72b529a-b016-4f81-b771-c0b2a444b69f
          batch.kubernetes.io/job-name: heat-mpi-launcher
          controller-uid: f72b529a-b016-4f81-b771-c0b2a444b69f
          job-name: heat-mpi-launcher
          training.kubeflow.org/job-name: heat-mpi
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - -np
          - '4'
          - /home/mpi/heat2d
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
            value: '1'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/sim/heat-conda:1.0
          name: launcher
          resources:
            limits:
              cpu: '1'
              memory: 2Gi
          volumeMounts:
          - mountPath: /root/.ssh
            name: ssh-auth
          - mountPath: /etc/mpi
            name: mpi-job-config
        hostname: heat-mpi-launcher
        restartPolicy: OnFailure
        subdomain: heat-mpi
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: heat-mpi-ssh
        - configMap:
            name: heat-mpi-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-09-19T02:39:29Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: heat-mpi-launcher-
    labels:
      batch.kubernetes.io/controller-uid: f72b529a-b016-4f81-b771-c0b2a444b69f
      batch.kubernetes.io/job-name: heat-mpi-launcher
      controller-uid: f72b529a-b016-4f81-b771-c0b2a444b69f
      job-name: heat-mpi-launcher
      training.kubeflow.org/job-name: heat-mpi
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: heat-mpi-launcher-pz72s
    namespace: sim
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: heat-mpi-launcher
      uid: f72b529a-b016-4f81-b771-c0b2a444b69f
    resourceVersion: '69239640'
    uid: 0a9f3844-6176-4445-b79b-a8272a0afda8
  spec:
    containers:
    - command:
      - mpirun
      - -np
      - '4'
      - /home/mpi/heat2d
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
        value: '1'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/sim/heat-conda:1.0
      imagePullPolicy: IfNotPresent
      name: launcher
      resources:
        limits:
          cpu: '1'
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    hostname: heat-mpi-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: heat-mpi
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: heat-mpi-ssh
    - configMap:
        name: heat-mpi-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cc6221957d100143f8f30498f05593c025403fbe883d032e8655ebd35c8d5b7a
      image: registry.example.com/sim/heat-conda:1.0
      imageID: registry.example.com/sim/heat-conda@sha256:889c3db4344ae63fa25a0eba619d576c49254da0d5c2e7d85f3ee98ec1b001aa
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T02:39:33Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.85
    qosClass: Guaranteed
    startTime: '2026-09-19T02:39:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    labels:
      training.kubeflow.org/job-name: heat-mpi
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: heat-mpi-worker-0
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: heat-mpi
      uid: a397b4d7-db8b-402c-8dca-ded48a720bac
    resourceVersion: '69240461'
    uid: a6db7479-22f9-4d9d-b1b7-da7fc55e9444
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/heat-conda:1.0
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - heat-mpi.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: heat-mpi-worker-0
    nodeName: cpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: heat-mpi
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: heat-mpi-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:38Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:38Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://72b7f35960dfe5f5843280923fa9b30c980c6823af19a6d296abcc9cb0006692
      image: registry.example.com/sim/heat-conda:1.0
      imageID: registry.example.com/sim/heat-conda@sha256:889c3db4344ae63fa25a0eba619d576c49254da0d5c2e7d85f3ee98ec1b001aa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T02:39:38Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.94
    qosClass: Guaranteed
    startTime: '2026-09-19T02:39:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    labels:
      training.kubeflow.org/job-name: heat-mpi
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: heat-mpi-worker-1
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: heat-mpi
      uid: a397b4d7-db8b-402c-8dca-ded48a720bac
    resourceVersion: '69241997'
    uid: 616f7b9f-925a-40ab-8f9b-a83af897bd02
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/heat-conda:1.0
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - heat-mpi.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: heat-mpi-worker-1
    nodeName: cpu-node-19
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: heat-mpi
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: heat-mpi-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cf97b80a3a1d27d144327479fc44302dd5c8894e270833bcb388e73fea72e5c8
      image: registry.example.com/sim/heat-conda:1.0
      imageID: registry.example.com/sim/heat-conda@sha256:889c3db4344ae63fa25a0eba619d576c49254da0d5c2e7d85f3ee98ec1b001aa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T02:39:39Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.222
    qosClass: Guaranteed
    startTime: '2026-09-19T02:39:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    labels:
      training.kubeflow.org/job-name: heat-mpi
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '2'
    name: heat-mpi-worker-2
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: heat-mpi
      uid: a397b4d7-db8b-402c-8dca-ded48a720bac
    resourceVersion: '69243251'
    uid: d2982063-72c1-4650-8ae7-b1c9ad02f98f
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/heat-conda:1.0
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - heat-mpi.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: heat-mpi-worker-2
    nodeName: cpu-node-22
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: heat-mpi
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: heat-mpi-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:40Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:40Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7eb05791908332b8666661fc8a9e1ecbb52d946758a9300096697e5f14ecec86
      image: registry.example.com/sim/heat-conda:1.0
      imageID: registry.example.com/sim/heat-conda@sha256:889c3db4344ae63fa25a0eba619d576c49254da0d5c2e7d85f3ee98ec1b001aa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T02:39:40Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.131
    qosClass: Guaranteed
    startTime: '2026-09-19T02:39:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    labels:
      training.kubeflow.org/job-name: heat-mpi
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '3'
    name: heat-mpi-worker-3
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: heat-mpi
      uid: a397b4d7-db8b-402c-8dca-ded48a720bac
    resourceVersion: '69244578'
    uid: b8d367e1-c03e-45ce-87a2-adab4e9880cb
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/heat-conda:1.0
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - heat-mpi.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: heat-mpi-worker-3
    nodeName: cpu-node-25
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: heat-mpi
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: heat-mpi-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:41Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:41Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T02:39:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3e1ccc16f887a13e6a47d04d488052f24a9141557eaedd4142c280a9fb702ed8
      image: registry.example.com/sim/heat-conda:1.0
      imageID: registry.example.com/sim/heat-conda@sha256:889c3db4344ae63fa25a0eba619d576c49254da0d5c2e7d85f3ee98ec1b001aa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T02:39:41Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.49
    qosClass: Guaranteed
    startTime: '2026-09-19T02:39:30Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:29Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: heat-mpi-launcher
    namespace: sim
    uid: f72b529a-b016-4f81-b771-c0b2a444b69f
  kind: Event
  lastTimestamp: '2026-09-19T02:39:29Z'
  message: 'Created pod: heat-mpi-launcher-pz72s'
  metadata:
    creationTimestamp: '2026-09-19T02:39:29Z'
    name: heat-mpi-launcher.18d6987e16c0d881
    namespace: sim
    resourceVersion: '69238577'
    uid: 8d4ff59c-128e-4f59-9b9d-562841c78723
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-launcher-pz72s
    namespace: sim
    uid: 0a9f3844-6176-4445-b79b-a8272a0afda8
  kind: Event
  lastTimestamp: '2026-09-19T02:39:30Z'
  message: Successfully assigned sim/heat-mpi-launcher-pz72s to cpu-node-13
  metadata:
    creationTimestamp: '2026-09-19T02:39:30Z'
    name: heat-mpi-launcher-pz72s.18d6987e4df209ea
    namespace: sim
    resourceVersion: '69238782'
    uid: c11b61f0-ddc5-40de-af8c-25bae0325ca6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-0
    namespace: sim
    uid: a6db7479-22f9-4d9d-b1b7-da7fc55e9444
  kind: Event
  lastTimestamp: '2026-09-19T02:39:30Z'
  message: Successfully assigned sim/heat-mpi-worker-0 to cpu-node-17
  metadata:
    creationTimestamp: '2026-09-19T02:39:30Z'
    name: heat-mpi-worker-0.18d6987e4cc174a6
    namespace: sim
    resourceVersion: '69239949'
    uid: eb15196f-db2a-4c02-a42f-d1405c40d7eb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-1
    namespace: sim
    uid: 616f7b9f-925a-40ab-8f9b-a83af897bd02
  kind: Event
  lastTimestamp: '2026-09-19T02:39:30Z'
  message: Successfully assigned sim/heat-mpi-worker-1 to cpu-node-19
  metadata:
    creationTimestamp: '2026-09-19T02:39:30Z'
    name: heat-mpi-worker-1.18d6987e5af36d6d
    namespace: sim
    resourceVersion: '69240861'
    uid: e2edce28-f978-4e1a-99b4-be53dbd83591
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-2
    namespace: sim
    uid: d2982063-72c1-4650-8ae7-b1c9ad02f98f
  kind: Event
  lastTimestamp: '2026-09-19T02:39:30Z'
  message: Successfully assigned sim/heat-mpi-worker-2 to cpu-node-22
  metadata:
    creationTimestamp: '2026-09-19T02:39:30Z'
    name: heat-mpi-worker-2.18d6987e47ae7ce7
    namespace: sim
    resourceVersion: '69242276'
    uid: d8d18cec-da84-47be-a004-c9a849312d1d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-3
    namespace: sim
    uid: b8d367e1-c03e-45ce-87a2-adab4e9880cb
  kind: Event
  lastTimestamp: '2026-09-19T02:39:30Z'
  message: Successfully assigned sim/heat-mpi-worker-3 to cpu-node-25
  metadata:
    creationTimestamp: '2026-09-19T02:39:30Z'
    name: heat-mpi-worker-3.18d6987e52fd9e83
    namespace: sim
    resourceVersion: '69243478'
    uid: be678b19-32ce-4be2-8b7e-c60b4a8d6d21
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-launcher-pz72s
    namespace: sim
    uid: 0a9f3844-6176-4445-b79b-a8272a0afda8
  kind: Event
  lastTimestamp: '2026-09-19T02:39:33Z'
  message: Container image "registry.example.com/sim/heat-conda:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T02:39:33Z'
    name: heat-mpi-launcher-pz72s.18d6987f11bba05e
    namespace: sim
    resourceVersion: '69238997'
    uid: c6db9b87-83c6-4189-9d32-613ec8e17966
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-launcher-pz72s
    namespace: sim
    uid: 0a9f3844-6176-4445-b79b-a8272a0afda8
  kind: Event
  lastTimestamp: '2026-09-19T02:39:33Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-09-19T02:39:33Z'
    name: heat-mpi-launcher-pz72s.18d6987f1464d51c
    namespace: sim
    resourceVersion: '69239160'
    uid: d77793a4-2e1c-4101-9302-734b03146fb7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-launcher-pz72s
    namespace: sim
    uid: 0a9f3844-6176-4445-b79b-a8272a0afda8
  kind: Event
  lastTimestamp: '2026-09-19T02:39:33Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-09-19T02:39:33Z'
    name: heat-mpi-launcher-pz72s.18d6987f0a6e1634
    namespace: sim
    resourceVersion: '69239348'
    uid: 5c5b3b73-e058-46b2-9e36-c22a822afd8d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-0
    namespace: sim
    uid: a6db7479-22f9-4d9d-b1b7-da7fc55e9444
  kind: Event
  lastTimestamp: '2026-09-19T02:39:38Z'
  message: Container image "registry.example.com/sim/heat-conda:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T02:39:38Z'
    name: heat-mpi-worker-0.18d698802ac414c2
    namespace: sim
    resourceVersion: '69240051'
    uid: 88184fcf-09b9-404b-9765-8aeaedaa591a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-0
    namespace: sim
    uid: a6db7479-22f9-4d9d-b1b7-da7fc55e9444
  kind: Event
  lastTimestamp: '2026-09-19T02:39:38Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-19T02:39:38Z'
    name: heat-mpi-worker-0.18d6988035832843
    namespace: sim
    resourceVersion: '69240083'
    uid: 91f1ca43-d15b-4903-9007-9aca0d14bafc
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-0
    namespace: sim
    uid: a6db7479-22f9-4d9d-b1b7-da7fc55e9444
  kind: Event
  lastTimestamp: '2026-09-19T02:39:38Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-19T02:39:38Z'
    name: heat-mpi-worker-0.18d69880354f32b0
    namespace: sim
    resourceVersion: '69240376'
    uid: 4657b522-52dd-45ca-860e-6c5f09520e32
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-1
    namespace: sim
    uid: 616f7b9f-925a-40ab-8f9b-a83af897bd02
  kind: Event
  lastTimestamp: '2026-09-19T02:39:39Z'
  message: Container image "registry.example.com/sim/heat-conda:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T02:39:39Z'
    name: heat-mpi-worker-1.18d6988078b89d01
    namespace: sim
    resourceVersion: '69241137'
    uid: b67e0d9b-5f9b-409b-b9d4-c6365e3505aa
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-1
    namespace: sim
    uid: 616f7b9f-925a-40ab-8f9b-a83af897bd02
  kind: Event
  lastTimestamp: '2026-09-19T02:39:39Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-19T02:39:39Z'
    name: heat-mpi-worker-1.18d6988073b1a8ab
    namespace: sim
    resourceVersion: '69241371'
    uid: 31720236-a537-4d00-9950-175227e86c07
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-1
    namespace: sim
    uid: 616f7b9f-925a-40ab-8f9b-a83af897bd02
  kind: Event
  lastTimestamp: '2026-09-19T02:39:39Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-19T02:39:39Z'
    name: heat-mpi-worker-1.18d698807bb84a8a
    namespace: sim
    resourceVersion: '69241682'
    uid: 9831a9c8-fbdc-498e-b6c0-ef24a0058e41
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-2
    namespace: sim
    uid: d2982063-72c1-4650-8ae7-b1c9ad02f98f
  kind: Event
  lastTimestamp: '2026-09-19T02:39:40Z'
  message: Container image "registry.example.com/sim/heat-conda:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T02:39:40Z'
    name: heat-mpi-worker-2.18d69880b2d32907
    namespace: sim
    resourceVersion: '69242654'
    uid: c236e19c-1a40-4f97-862a-7d4fb17ed69f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-2
    namespace: sim
    uid: d2982063-72c1-4650-8ae7-b1c9ad02f98f
  kind: Event
  lastTimestamp: '2026-09-19T02:39:40Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-19T02:39:40Z'
    name: heat-mpi-worker-2.18d698809bbdcb5f
    namespace: sim
    resourceVersion: '69242988'
    uid: 6bc40236-9557-42dd-8361-383dfd130e2e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-2
    namespace: sim
    uid: d2982063-72c1-4650-8ae7-b1c9ad02f98f
  kind: Event
  lastTimestamp: '2026-09-19T02:39:40Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-19T02:39:40Z'
    name: heat-mpi-worker-2.18d698809d3ea1f2
    namespace: sim
    resourceVersion: '69243033'
    uid: face0240-bb6f-4c15-a0fc-449b8fe55953
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-3
    namespace: sim
    uid: b8d367e1-c03e-45ce-87a2-adab4e9880cb
  kind: Event
  lastTimestamp: '2026-09-19T02:39:41Z'
  message: Container image "registry.example.com/sim/heat-conda:1.0" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T02:39:41Z'
    name: heat-mpi-worker-3.18d69880ef828e55
    namespace: sim
    resourceVersion: '69243864'
    uid: 8d0b3098-6f6e-4ee1-9b2f-1f3a1a2dcf03
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-3
    namespace: sim
    uid: b8d367e1-c03e-45ce-87a2-adab4e9880cb
  kind: Event
  lastTimestamp: '2026-09-19T02:39:41Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-19T02:39:41Z'
    name: heat-mpi-worker-3.18d69880d3b312e1
    namespace: sim
    resourceVersion: '69244038'
    uid: f31103d8-7bf5-45fe-96c8-4476a7df7675
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T02:39:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: heat-mpi-worker-3
    namespace: sim
    uid: b8d367e1-c03e-45ce-87a2-adab4e9880cb
  kind: Event
  lastTimestamp: '2026-09-19T02:39:41Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-19T02:39:41Z'
    name: heat-mpi-worker-3.18d69880e1aafa15
    namespace: sim
    resourceVersion: '69244413'
    uid: 23e0e55f-cc78-4d92-a979-f79f2c14b14b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-25
  type: Normal
kind: List
metadata:
  resourceVersion: ''

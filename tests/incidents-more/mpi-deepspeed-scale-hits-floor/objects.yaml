apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-14T14:14:28Z'
    generation: 1
    name: opt-step3
    namespace: rlhf
    resourceVersion: '64053514'
    uid: e3852dde-9948-42b8-8d4b-1fda54a725c2
  spec:
    launcherCreationPolicy: WaitForWorkersReady
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          spec:
            containers:
            - command:
              - deepspeed
              - --hostfile
              - /etc/mpi/hostfile
              - main.py
              - --zero_stage
              - '3'
              image: registry.example.com/rlhf/ds-chat:0.9
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/rlhf/ds-chat:0.9
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      backoffLimit: 0
    slotsPerWorker: 2
  status:
    completionTime: '2026-10-14T14:21:39Z'
    conditions:
    - lastTransitionTime: '2026-10-14T14:14:28Z'
      lastUpdateTime: '2026-10-14T14:14:28Z'
      message: MPIJob rlhf/opt-step3 is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-14T14:21:39Z'
      lastUpdateTime: '2026-10-14T14:21:39Z'
      message: MPIJob rlhf/opt-step3 is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-14T14:21:39Z'
      lastUpdateTime: '2026-10-14T14:21:39Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 2
    startTime: '2026-10-14T14:14:28Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-14T14:14:41Z'
    generation: 1
    labels:
      app: opt-step3
    name: opt-step3-launcher
    namespace: rlhf
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: opt-step3
      uid: e3852dde-9948-42b8-8d4b-1fda54a725c2
    resourceVersion: '64053887'
    uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
          batch.kubernetes.io/job-name: opt-step3-launcher
          controller-uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
          job-name: opt-step3-launcher
          training.kubeflow.org/job-name: opt-step3
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - deepspeed
          - --hostfile
          - /etc/mpi/hostfile
          - main.py
          - --zero_stage
          - '3'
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
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/rlhf/ds-chat:0.9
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
        hostname: opt-step3-launcher
        restartPolicy: Never
        subdomain: opt-step3
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: opt-step3-ssh
        - configMap:
            name: opt-step3-config
          name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: '2026-10-14T14:21:38Z'
      lastTransitionTime: '2026-10-14T14:21:38Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-10-14T14:21:38Z'
      lastTransitionTime: '2026-10-14T14:21:38Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-10-14T14:14:41Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T14:14:41Z'
    generateName: opt-step3-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
      batch.kubernetes.io/job-name: opt-step3-launcher
      controller-uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
      job-name: opt-step3-launcher
      training.kubeflow.org/job-name: opt-step3
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: opt-step3-launcher-lwhsw
    namespace: rlhf
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: opt-step3-launcher
      uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
    resourceVersion: '64056324'
    uid: 525ee5da-9aa4-4ca2-9415-50181a85e470
  spec:
    containers:
    - command:
      - deepspeed
      - --hostfile
      - /etc/mpi/hostfile
      - main.py
      - --zero_stage
      - '3'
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
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/rlhf/ds-chat:0.9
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
    hostname: opt-step3-launcher
    nodeName: cpu-node-22
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: opt-step3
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
        secretName: opt-step3-ssh
    - configMap:
        name: opt-step3-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:21:37Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:21:36Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:21:36Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0ed31e35c64d70b1df8af7ae908cba5f81886b3c690b740a9946949233c050f5
      image: registry.example.com/rlhf/ds-chat:0.9
      imageID: registry.example.com/rlhf/ds-chat@sha256:0f4a90a3991d2dc59b3a7f3b3a12f2921434b16e2e291701f557b1a8e166738d
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0ed31e35c64d70b1df8af7ae908cba5f81886b3c690b740a9946949233c050f5
          exitCode: 1
          finishedAt: '2026-10-14T14:21:36Z'
          reason: Error
          startedAt: '2026-10-14T14:14:45Z'
    hostIP: 10.20.0.32
    phase: Failed
    podIP: 10.42.22.177
    qosClass: Guaranteed
    startTime: '2026-10-14T14:14:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T14:14:29Z'
    labels:
      training.kubeflow.org/job-name: opt-step3
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: opt-step3-worker-0
    namespace: rlhf
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: opt-step3
      uid: e3852dde-9948-42b8-8d4b-1fda54a725c2
    resourceVersion: '64057392'
    uid: 71d0c001-b3df-4d65-b162-1df37eaddbb3
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/rlhf/ds-chat:0.9
      imagePullPolicy: IfNotPresent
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
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - opt-step3.rlhf.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: opt-step3-worker-0
    nodeName: gpu-node-25
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: opt-step3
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
    - emptyDir:
        medium: Memory
      name: dshm
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: opt-step3-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:38Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:38Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2654af5dcb849f989b0749ca3cffedda76f65adc9e8827262378bf0a41396084
      image: registry.example.com/rlhf/ds-chat:0.9
      imageID: registry.example.com/rlhf/ds-chat@sha256:0f4a90a3991d2dc59b3a7f3b3a12f2921434b16e2e291701f557b1a8e166738d
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-14T14:14:38Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.90
    qosClass: Guaranteed
    startTime: '2026-10-14T14:14:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-14T14:14:29Z'
    labels:
      training.kubeflow.org/job-name: opt-step3
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: opt-step3-worker-1
    namespace: rlhf
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: opt-step3
      uid: e3852dde-9948-42b8-8d4b-1fda54a725c2
    resourceVersion: '64058173'
    uid: 44bdceea-0623-45bc-9bad-a19ee17baa02
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/rlhf/ds-chat:0.9
      imagePullPolicy: IfNotPresent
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
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - opt-step3.rlhf.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: opt-step3-worker-1
    nodeName: gpu-node-26
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: opt-step3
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
    - emptyDir:
        medium: Memory
      name: dshm
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: opt-step3-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-14T14:14:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d49b478ec65ef447b0892b936e490f19d2d6270cc90099fec2650ba832266bd4
      image: registry.example.com/rlhf/ds-chat:0.9
      imageID: registry.example.com/rlhf/ds-chat@sha256:0f4a90a3991d2dc59b3a7f3b3a12f2921434b16e2e291701f557b1a8e166738d
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-14T14:14:39Z'
    hostIP: 10.20.0.36
    phase: Running
    podIP: 10.42.26.31
    qosClass: Guaranteed
    startTime: '2026-10-14T14:14:30Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-0
    namespace: rlhf
    uid: 71d0c001-b3df-4d65-b162-1df37eaddbb3
  kind: Event
  lastTimestamp: '2026-10-14T14:14:30Z'
  message: Successfully assigned rlhf/opt-step3-worker-0 to gpu-node-25
  metadata:
    creationTimestamp: '2026-10-14T14:14:30Z'
    name: opt-step3-worker-0.18de6aed967b8df7
    namespace: rlhf
    resourceVersion: '64056708'
    uid: fbc0a7cb-ca00-4b62-80c7-aeed7e1d6506
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-1
    namespace: rlhf
    uid: 44bdceea-0623-45bc-9bad-a19ee17baa02
  kind: Event
  lastTimestamp: '2026-10-14T14:14:30Z'
  message: Successfully assigned rlhf/opt-step3-worker-1 to gpu-node-26
  metadata:
    creationTimestamp: '2026-10-14T14:14:30Z'
    name: opt-step3-worker-1.18de6aed834e3ed0
    namespace: rlhf
    resourceVersion: '64057427'
    uid: f3aa002f-2c94-4ed6-a26c-40b081d32de6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-0
    namespace: rlhf
    uid: 71d0c001-b3df-4d65-b162-1df37eaddbb3
  kind: Event
  lastTimestamp: '2026-10-14T14:14:38Z'
  message: Container image "registry.example.com/rlhf/ds-chat:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T14:14:38Z'
    name: opt-step3-worker-0.18de6aef73b73753
    namespace: rlhf
    resourceVersion: '64056803'
    uid: a8313952-cc55-4dc8-b48e-d7c0b33cbdbe
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-0
    namespace: rlhf
    uid: 71d0c001-b3df-4d65-b162-1df37eaddbb3
  kind: Event
  lastTimestamp: '2026-10-14T14:14:38Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-14T14:14:38Z'
    name: opt-step3-worker-0.18de6aef767b3865
    namespace: rlhf
    resourceVersion: '64057054'
    uid: 9b10cba1-d1bb-43b2-bba0-be03f76bdc6b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-0
    namespace: rlhf
    uid: 71d0c001-b3df-4d65-b162-1df37eaddbb3
  kind: Event
  lastTimestamp: '2026-10-14T14:14:38Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-14T14:14:38Z'
    name: opt-step3-worker-0.18de6aef65cc732e
    namespace: rlhf
    resourceVersion: '64057204'
    uid: 91b92240-9eaa-4dcf-8c42-c3386cb48ad1
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-1
    namespace: rlhf
    uid: 44bdceea-0623-45bc-9bad-a19ee17baa02
  kind: Event
  lastTimestamp: '2026-10-14T14:14:39Z'
  message: Container image "registry.example.com/rlhf/ds-chat:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T14:14:39Z'
    name: opt-step3-worker-1.18de6aefa73fe88e
    namespace: rlhf
    resourceVersion: '64057616'
    uid: b6cfab38-4a39-4c83-b64f-74d3b7f18d60
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-1
    namespace: rlhf
    uid: 44bdceea-0623-45bc-9bad-a19ee17baa02
  kind: Event
  lastTimestamp: '2026-10-14T14:14:39Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-14T14:14:39Z'
    name: opt-step3-worker-1.18de6aefb05e9119
    namespace: rlhf
    resourceVersion: '64057821'
    uid: 8c6a75f2-2938-4b55-91fa-9d32e375c8c9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-worker-1
    namespace: rlhf
    uid: 44bdceea-0623-45bc-9bad-a19ee17baa02
  kind: Event
  lastTimestamp: '2026-10-14T14:14:39Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-14T14:14:39Z'
    name: opt-step3-worker-1.18de6aef9ed58fff
    namespace: rlhf
    resourceVersion: '64058083'
    uid: 55944009-0c99-4b6b-84d6-10612a1fdd68
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:41Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: opt-step3-launcher
    namespace: rlhf
    uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
  kind: Event
  lastTimestamp: '2026-10-14T14:14:41Z'
  message: 'Created pod: opt-step3-launcher-lwhsw'
  metadata:
    creationTimestamp: '2026-10-14T14:14:41Z'
    name: opt-step3-launcher.18de6af00fe92319
    namespace: rlhf
    resourceVersion: '64054548'
    uid: f3ecd53a-d918-4e5d-b6a1-485946455983
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-launcher-lwhsw
    namespace: rlhf
    uid: 525ee5da-9aa4-4ca2-9415-50181a85e470
  kind: Event
  lastTimestamp: '2026-10-14T14:14:42Z'
  message: Successfully assigned rlhf/opt-step3-launcher-lwhsw to cpu-node-22
  metadata:
    creationTimestamp: '2026-10-14T14:14:42Z'
    name: opt-step3-launcher-lwhsw.18de6af0583adcc4
    namespace: rlhf
    resourceVersion: '64055418'
    uid: b900da28-203e-4723-b584-fb54a3fbd929
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-launcher-lwhsw
    namespace: rlhf
    uid: 525ee5da-9aa4-4ca2-9415-50181a85e470
  kind: Event
  lastTimestamp: '2026-10-14T14:14:45Z'
  message: Container image "registry.example.com/rlhf/ds-chat:0.9" already present on machine
  metadata:
    creationTimestamp: '2026-10-14T14:14:45Z'
    name: opt-step3-launcher-lwhsw.18de6af117bb20a4
    namespace: rlhf
    resourceVersion: '64055460'
    uid: a390c293-3974-4440-b6d3-4d03bc5be80e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-launcher-lwhsw
    namespace: rlhf
    uid: 525ee5da-9aa4-4ca2-9415-50181a85e470
  kind: Event
  lastTimestamp: '2026-10-14T14:14:45Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-14T14:14:45Z'
    name: opt-step3-launcher-lwhsw.18de6af11104fd92
    namespace: rlhf
    resourceVersion: '64055661'
    uid: 41945cba-086d-4af6-a191-dcdf95284b66
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:14:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: opt-step3-launcher-lwhsw
    namespace: rlhf
    uid: 525ee5da-9aa4-4ca2-9415-50181a85e470
  kind: Event
  lastTimestamp: '2026-10-14T14:14:45Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-14T14:14:45Z'
    name: opt-step3-launcher-lwhsw.18de6af113930b72
    namespace: rlhf
    resourceVersion: '64055960'
    uid: 637a60c8-2453-4010-b720-f6c303a912f3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:21:38Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: opt-step3-launcher
    namespace: rlhf
    uid: 6663cea0-60aa-4f32-80cf-9c9db2a1b0bf
  kind: Event
  lastTimestamp: '2026-10-14T14:21:38Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-10-14T14:21:38Z'
    name: opt-step3-launcher.18de6b512cdf83de
    namespace: rlhf
    resourceVersion: '64054891'
    uid: 205cb39e-e5eb-4c0c-841a-c86044bf9f86
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-14T14:21:39Z'
  involvedObject:
    apiVersion: kubeflow.org/v2beta1
    kind: MPIJob
    name: opt-step3
    namespace: rlhf
    uid: e3852dde-9948-42b8-8d4b-1fda54a725c2
  kind: Event
  lastTimestamp: '2026-10-14T14:21:39Z'
  message: MPIJob rlhf/opt-step3 is failed because 1 Launcher replica(s) failed.
  metadata:
    creationTimestamp: '2026-10-14T14:21:39Z'
    name: opt-step3.18de6b51732e0b9f
    namespace: rlhf
    resourceVersion: '64055215'
    uid: 17b6355e-fad0-4b3e-9723-30f280b0474c
  reason: MPIJobFailed
  reportingComponent: mpi-job-controller
  source:
    component: mpi-job-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

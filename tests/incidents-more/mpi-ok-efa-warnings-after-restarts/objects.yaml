apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-19T05:57:28Z'
    generation: 1
    name: bert-efa
    namespace: nlp
    resourceVersion: '10833815'
    uid: e67d4d6b-b1ab-479a-a349-e9ae1eb24956
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '2'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - --tag-output
              - -x
              - NCCL_DEBUG=INFO
              - -x
              - FI_LOG_LEVEL=warn
              - python
              - pretrain.py
              image: registry.example.com/nlp/bert-efa:1.9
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
            - image: registry.example.com/nlp/bert-efa:1.9
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
                  vpc.amazonaws.com/efa: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-11-19T05:57:28Z'
      lastUpdateTime: '2026-11-19T05:57:28Z'
      message: MPIJob nlp/bert-efa is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-19T05:57:40Z'
      lastUpdateTime: '2026-11-19T05:57:40Z'
      message: MPIJob nlp/bert-efa is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-11-19T05:57:28Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-19T05:57:29Z'
    generation: 1
    labels:
      app: bert-efa
    name: bert-efa-launcher
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-efa
      uid: e67d4d6b-b1ab-479a-a349-e9ae1eb24956
    resourceVersion: '10834167'
    uid: e20f9c06-6169-40e3-830f-b03bec50f474
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e20f9c06-6169-40e3-830f-b03bec50f474
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: e20f9c06-6169-40e3-830f-b03bec50f474
          batch.kubernetes.io/job-name: bert-efa-launcher
          controller-uid: e20f9c06-6169-40e3-830f-b03bec50f474
          job-name: bert-efa-launcher
          training.kubeflow.org/job-name: bert-efa
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '2'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - --tag-output
          - -x
          - NCCL_DEBUG=INFO
          - -x
          - FI_LOG_LEVEL=warn
          - python
          - pretrain.py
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
          image: registry.example.com/nlp/bert-efa:1.9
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
        hostname: bert-efa-launcher
        restartPolicy: OnFailure
        subdomain: bert-efa
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: bert-efa-ssh
        - configMap:
            name: bert-efa-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-11-19T05:57:29Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-19T05:57:29Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: bert-efa-launcher-
    labels:
      batch.kubernetes.io/controller-uid: e20f9c06-6169-40e3-830f-b03bec50f474
      batch.kubernetes.io/job-name: bert-efa-launcher
      controller-uid: e20f9c06-6169-40e3-830f-b03bec50f474
      job-name: bert-efa-launcher
      training.kubeflow.org/job-name: bert-efa
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: bert-efa-launcher-4psl4
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: bert-efa-launcher
      uid: e20f9c06-6169-40e3-830f-b03bec50f474
    resourceVersion: '10835501'
    uid: 43d27685-cf42-4771-9bbd-ff8812368ff1
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '2'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - --tag-output
      - -x
      - NCCL_DEBUG=INFO
      - -x
      - FI_LOG_LEVEL=warn
      - python
      - pretrain.py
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
      image: registry.example.com/nlp/bert-efa:1.9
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
    hostname: bert-efa-launcher
    nodeName: cpu-node-19
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-efa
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
        secretName: bert-efa-ssh
    - configMap:
        name: bert-efa-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:58:29Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:58:29Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://25b3a9971748a81cecf5cc2991c3194a515f39cadecb168950e8093fd56974d0
      image: registry.example.com/nlp/bert-efa:1.9
      imageID: registry.example.com/nlp/bert-efa@sha256:ee15240a701354deb2fcb0629808614796f4bf7900a84e8e620b9fd56b18ce26
      lastState:
        terminated:
          containerID: containerd://d80c95b6adeee5247a31ad92ded5eaabd4ebbdf7c06eeca5d1035bd3f701def2
          exitCode: 255
          finishedAt: '2026-11-19T05:58:02Z'
          reason: Error
          startedAt: '2026-11-19T05:57:52Z'
      name: launcher
      ready: true
      restartCount: 3
      started: true
      state:
        running:
          startedAt: '2026-11-19T05:58:29Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.133
    qosClass: Guaranteed
    startTime: '2026-11-19T05:57:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-19T05:57:29Z'
    labels:
      training.kubeflow.org/job-name: bert-efa
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: bert-efa-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-efa
      uid: e67d4d6b-b1ab-479a-a349-e9ae1eb24956
    resourceVersion: '10836801'
    uid: 9f390dd2-5050-4a4f-b7b1-d58a11cb32ff
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/bert-efa:1.9
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          vpc.amazonaws.com/efa: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          vpc.amazonaws.com/efa: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - bert-efa.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: bert-efa-worker-0
    nodeName: gpu-node-20
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-efa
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
        secretName: bert-efa-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:38Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:38Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7224a680c5e290a2f1c8b3d0276c093e9e2fe669f5a4943182e392bc5f9354bc
      image: registry.example.com/nlp/bert-efa:1.9
      imageID: registry.example.com/nlp/bert-efa@sha256:ee15240a701354deb2fcb0629808614796f4bf7900a84e8e620b9fd56b18ce26
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-19T05:57:38Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.116
    qosClass: Guaranteed
    startTime: '2026-11-19T05:57:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-19T05:57:29Z'
    labels:
      training.kubeflow.org/job-name: bert-efa
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: bert-efa-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-efa
      uid: e67d4d6b-b1ab-479a-a349-e9ae1eb24956
    resourceVersion: '10837590'
    uid: 9ab914f7-98fe-4e07-be83-d6bc19c78050
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/bert-efa:1.9
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          vpc.amazonaws.com/efa: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          vpc.amazonaws.com/efa: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - bert-efa.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: bert-efa-worker-1
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-efa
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
        secretName: bert-efa-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T05:57:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b04942006f4b5a04973cf1d6f34df5c3be2ffd8061c5a97adb8788021679c595
      image: registry.example.com/nlp/bert-efa:1.9
      imageID: registry.example.com/nlp/bert-efa@sha256:ee15240a701354deb2fcb0629808614796f4bf7900a84e8e620b9fd56b18ce26
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-19T05:57:39Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.53
    qosClass: Guaranteed
    startTime: '2026-11-19T05:57:30Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:29Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: bert-efa-launcher
    namespace: nlp
    uid: e20f9c06-6169-40e3-830f-b03bec50f474
  kind: Event
  lastTimestamp: '2026-11-19T05:57:29Z'
  message: 'Created pod: bert-efa-launcher-4psl4'
  metadata:
    creationTimestamp: '2026-11-19T05:57:29Z'
    name: bert-efa-launcher.18e95cb2cc453780
    namespace: nlp
    resourceVersion: '10834367'
    uid: 80c74070-b098-4878-8f1a-a40f7c1b544a
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-launcher-4psl4
    namespace: nlp
    uid: 43d27685-cf42-4771-9bbd-ff8812368ff1
  kind: Event
  lastTimestamp: '2026-11-19T05:57:30Z'
  message: Successfully assigned nlp/bert-efa-launcher-4psl4 to cpu-node-19
  metadata:
    creationTimestamp: '2026-11-19T05:57:30Z'
    name: bert-efa-launcher-4psl4.18e95cb301c296bf
    namespace: nlp
    resourceVersion: '10834773'
    uid: edff836b-c3b6-46a6-a79f-664fba4f2325
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-0
    namespace: nlp
    uid: 9f390dd2-5050-4a4f-b7b1-d58a11cb32ff
  kind: Event
  lastTimestamp: '2026-11-19T05:57:30Z'
  message: Successfully assigned nlp/bert-efa-worker-0 to gpu-node-20
  metadata:
    creationTimestamp: '2026-11-19T05:57:30Z'
    name: bert-efa-worker-0.18e95cb300f21730
    namespace: nlp
    resourceVersion: '10835772'
    uid: a3b0d3c4-5735-4c62-ad0f-6bbbb99eece5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-1
    namespace: nlp
    uid: 9ab914f7-98fe-4e07-be83-d6bc19c78050
  kind: Event
  lastTimestamp: '2026-11-19T05:57:30Z'
  message: Successfully assigned nlp/bert-efa-worker-1 to gpu-node-21
  metadata:
    creationTimestamp: '2026-11-19T05:57:30Z'
    name: bert-efa-worker-1.18e95cb2ee1c68bd
    namespace: nlp
    resourceVersion: '10836939'
    uid: d5cedfb5-16e7-4021-bb3e-092b8aad7e99
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-0
    namespace: nlp
    uid: 9f390dd2-5050-4a4f-b7b1-d58a11cb32ff
  kind: Event
  lastTimestamp: '2026-11-19T05:57:38Z'
  message: Container image "registry.example.com/nlp/bert-efa:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-11-19T05:57:38Z'
    name: bert-efa-worker-0.18e95cb4df4304c9
    namespace: nlp
    resourceVersion: '10836070'
    uid: ee66fb1b-b65c-4e1f-8dc1-32a46b68007c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-0
    namespace: nlp
    uid: 9f390dd2-5050-4a4f-b7b1-d58a11cb32ff
  kind: Event
  lastTimestamp: '2026-11-19T05:57:38Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-19T05:57:38Z'
    name: bert-efa-worker-0.18e95cb4cbb2cbd3
    namespace: nlp
    resourceVersion: '10836470'
    uid: 587dfe74-a103-4028-b262-b45e5b675d08
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-0
    namespace: nlp
    uid: 9f390dd2-5050-4a4f-b7b1-d58a11cb32ff
  kind: Event
  lastTimestamp: '2026-11-19T05:57:38Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-19T05:57:38Z'
    name: bert-efa-worker-0.18e95cb4ccb2935c
    namespace: nlp
    resourceVersion: '10836760'
    uid: 185c0b1a-507c-4f52-9f66-cb6a1951d180
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-1
    namespace: nlp
    uid: 9ab914f7-98fe-4e07-be83-d6bc19c78050
  kind: Event
  lastTimestamp: '2026-11-19T05:57:39Z'
  message: Container image "registry.example.com/nlp/bert-efa:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-11-19T05:57:39Z'
    name: bert-efa-worker-1.18e95cb50641b61a
    namespace: nlp
    resourceVersion: '10837089'
    uid: 945948d7-c31f-49c5-8581-f67f16d95a6f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-1
    namespace: nlp
    uid: 9ab914f7-98fe-4e07-be83-d6bc19c78050
  kind: Event
  lastTimestamp: '2026-11-19T05:57:39Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-19T05:57:39Z'
    name: bert-efa-worker-1.18e95cb5131446e1
    namespace: nlp
    resourceVersion: '10837248'
    uid: 61171bde-f1b4-4c37-aa07-e7f792c5253d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T05:57:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-worker-1
    namespace: nlp
    uid: 9ab914f7-98fe-4e07-be83-d6bc19c78050
  kind: Event
  lastTimestamp: '2026-11-19T05:57:39Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-19T05:57:39Z'
    name: bert-efa-worker-1.18e95cb503b308e2
    namespace: nlp
    resourceVersion: '10837376'
    uid: e0eb021a-dec2-4f17-8312-7de73a96ebe5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 3
  firstTimestamp: '2026-11-19T05:57:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-launcher-4psl4
    namespace: nlp
    uid: 43d27685-cf42-4771-9bbd-ff8812368ff1
  kind: Event
  lastTimestamp: '2026-11-19T05:58:16Z'
  message: Back-off restarting failed container launcher in pod bert-efa-launcher-4psl4_nlp(43d27685-cf42-4771-9bbd-ff8812368ff1)
  metadata:
    creationTimestamp: '2026-11-19T05:57:44Z'
    name: bert-efa-launcher-4psl4.18e95cb64b4e0e61
    namespace: nlp
    resourceVersion: '10834486'
    uid: f0ee386c-7241-47f1-ba77-0cec5bfd3868
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Warning
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-19T05:57:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-launcher-4psl4
    namespace: nlp
    uid: 43d27685-cf42-4771-9bbd-ff8812368ff1
  kind: Event
  lastTimestamp: '2026-11-19T05:58:29Z'
  message: Container image "registry.example.com/nlp/bert-efa:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-11-19T05:57:33Z'
    name: bert-efa-launcher-4psl4.18e95cb3b6eeb037
    namespace: nlp
    resourceVersion: '10835017'
    uid: d4273b19-c898-4060-93de-c3b62ad908f5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-19T05:57:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-launcher-4psl4
    namespace: nlp
    uid: 43d27685-cf42-4771-9bbd-ff8812368ff1
  kind: Event
  lastTimestamp: '2026-11-19T05:58:29Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-11-19T05:57:33Z'
    name: bert-efa-launcher-4psl4.18e95cb3a5a385ad
    namespace: nlp
    resourceVersion: '10835242'
    uid: f2fa2d76-16bf-43e7-b1ca-8fd43d82399d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-19T05:57:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-efa-launcher-4psl4
    namespace: nlp
    uid: 43d27685-cf42-4771-9bbd-ff8812368ff1
  kind: Event
  lastTimestamp: '2026-11-19T05:58:29Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-11-19T05:57:33Z'
    name: bert-efa-launcher-4psl4.18e95cb3b78a8cde
    namespace: nlp
    resourceVersion: '10835257'
    uid: 52fbae71-d5cc-46c2-a0dd-32c3baf25f7f
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
kind: List
metadata:
  resourceVersion: ''

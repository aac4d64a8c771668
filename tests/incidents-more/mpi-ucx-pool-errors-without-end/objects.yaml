apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-20T08:20:13Z'
    generation: 1
    name: prodcons
    namespace: hpc
    resourceVersion: '33924407'
    uid: 2928d0ab-9863-4008-855a-e0307bebf5bd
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
              - --mca
              - pml
              - ucx
              - ./mpiprodcons
              - -n
              - '1'
              image: registry.example.com/hpc/ompi-ucx:3.1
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
            - image: registry.example.com/hpc/ompi-ucx:3.1
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  rdma/hca: '1'
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-10-20T08:20:13Z'
      lastUpdateTime: '2026-10-20T08:20:13Z'
      message: MPIJob hpc/prodcons is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-20T08:20:25Z'
      lastUpdateTime: '2026-10-20T08:20:25Z'
      message: MPIJob hpc/prodcons is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-10-20T08:20:13Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-20T08:20:14Z'
    generation: 1
    labels:
      app: prodcons
    name: prodcons-launcher
    namespace: hpc
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: prodcons
      uid: 2928d0ab-9863-4008-855a-e0307bebf5bd
    resourceVersion: '33924777'
    uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
          batch.kubernetes.io/job-name: prodcons-launcher
          controller-uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
          job-name: prodcons-launcher
          training.kubeflow.org/job-name: prodcons
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '2'
          - --mca
          - pml
          - ucx
          - ./mpiprodcons
          - -n
          - '1'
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
          image: registry.example.com/hpc/ompi-ucx:3.1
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
        hostname: prodcons-launcher
        restartPolicy: OnFailure
        subdomain: prodcons
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: prodcons-ssh
        - configMap:
            name: prodcons-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-10-20T08:20:14Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T08:20:14Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: prodcons-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
      batch.kubernetes.io/job-name: prodcons-launcher
      controller-uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
      job-name: prodcons-launcher
      training.kubeflow.org/job-name: prodcons
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: prodcons-launcher-tlf8h
    namespace: hpc
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: prodcons-launcher
      uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
    resourceVersion: '33925988'
    uid: 0c1f56d4-ed6f-4574-b265-b974ed394d43
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '2'
      - --mca
      - pml
      - ucx
      - ./mpiprodcons
      - -n
      - '1'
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
      image: registry.example.com/hpc/ompi-ucx:3.1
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
    hostname: prodcons-launcher
    nodeName: cpu-node-06
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: prodcons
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
        secretName: prodcons-ssh
    - configMap:
        name: prodcons-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:18Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:18Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c95ba3c4fa618eab1e6c598f22c0f4c54f980c0bce3491152f7dd93692185a04
      image: registry.example.com/hpc/ompi-ucx:3.1
      imageID: registry.example.com/hpc/ompi-ucx@sha256:61e8a4345c388f18a39efe998de03a0e5c37c8c77e0b728e24f1741d377d3dac
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-20T08:20:18Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.129
    qosClass: Guaranteed
    startTime: '2026-10-20T08:20:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T08:20:14Z'
    labels:
      training.kubeflow.org/job-name: prodcons
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: prodcons-worker-0
    namespace: hpc
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: prodcons
      uid: 2928d0ab-9863-4008-855a-e0307bebf5bd
    resourceVersion: '33926646'
    uid: d8a6470e-9a0b-4ae7-82eb-2e543f4977d7
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/ompi-ucx:3.1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          rdma/hca: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          rdma/hca: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - prodcons.hpc.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: prodcons-worker-0
    nodeName: cpu-node-08
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: prodcons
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
        secretName: prodcons-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://64caf16696fc1413d3ddd2f871e1e5efe7998f2a0e36b9a8694b40176b5eb157
      image: registry.example.com/hpc/ompi-ucx:3.1
      imageID: registry.example.com/hpc/ompi-ucx@sha256:61e8a4345c388f18a39efe998de03a0e5c37c8c77e0b728e24f1741d377d3dac
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-20T08:20:23Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.75
    qosClass: Guaranteed
    startTime: '2026-10-20T08:20:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T08:20:14Z'
    labels:
      training.kubeflow.org/job-name: prodcons
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: prodcons-worker-1
    namespace: hpc
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: prodcons
      uid: 2928d0ab-9863-4008-855a-e0307bebf5bd
    resourceVersion: '33927843'
    uid: b721cabf-d308-4ebd-a315-9ebd90614977
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/ompi-ucx:3.1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          rdma/hca: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          rdma/hca: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - prodcons.hpc.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: prodcons-worker-1
    nodeName: cpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: prodcons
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
        secretName: prodcons-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T08:20:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e9e52692fca6abed298a80b6b09358513541d8de390462b4d8ee4fc07fdf973e
      image: registry.example.com/hpc/ompi-ucx:3.1
      imageID: registry.example.com/hpc/ompi-ucx@sha256:61e8a4345c388f18a39efe998de03a0e5c37c8c77e0b728e24f1741d377d3dac
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-20T08:20:24Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.124
    qosClass: Guaranteed
    startTime: '2026-10-20T08:20:15Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:14Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: prodcons-launcher
    namespace: hpc
    uid: 8b4e242a-c922-4107-9426-1e7bd604ac49
  kind: Event
  lastTimestamp: '2026-10-20T08:20:14Z'
  message: 'Created pod: prodcons-launcher-tlf8h'
  metadata:
    creationTimestamp: '2026-10-20T08:20:14Z'
    name: prodcons-launcher.18e02f13ef0aa056
    namespace: hpc
    resourceVersion: '33925053'
    uid: 0e5ca00f-4c67-46ac-8d18-0d04e07fa89c
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-launcher-tlf8h
    namespace: hpc
    uid: 0c1f56d4-ed6f-4574-b265-b974ed394d43
  kind: Event
  lastTimestamp: '2026-10-20T08:20:15Z'
  message: Successfully assigned hpc/prodcons-launcher-tlf8h to cpu-node-06
  metadata:
    creationTimestamp: '2026-10-20T08:20:15Z'
    name: prodcons-launcher-tlf8h.18e02f141f2c3c83
    namespace: hpc
    resourceVersion: '33925336'
    uid: 5b20b56b-b147-4e1e-8566-25200fc14d8f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-0
    namespace: hpc
    uid: d8a6470e-9a0b-4ae7-82eb-2e543f4977d7
  kind: Event
  lastTimestamp: '2026-10-20T08:20:15Z'
  message: Successfully assigned hpc/prodcons-worker-0 to cpu-node-08
  metadata:
    creationTimestamp: '2026-10-20T08:20:15Z'
    name: prodcons-worker-0.18e02f1430abe661
    namespace: hpc
    resourceVersion: '33926004'
    uid: 80ee736d-08c4-448a-84e8-4bbb887e4dc7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-1
    namespace: hpc
    uid: b721cabf-d308-4ebd-a315-9ebd90614977
  kind: Event
  lastTimestamp: '2026-10-20T08:20:15Z'
  message: Successfully assigned hpc/prodcons-worker-1 to cpu-node-12
  metadata:
    creationTimestamp: '2026-10-20T08:20:15Z'
    name: prodcons-worker-1.18e02f14336f79d7
    namespace: hpc
    resourceVersion: '33926971'
    uid: a81e096f-b32d-4255-955c-97befe811b59
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-launcher-tlf8h
    namespace: hpc
    uid: 0c1f56d4-ed6f-4574-b265-b974ed394d43
  kind: Event
  lastTimestamp: '2026-10-20T08:20:18Z'
  message: Container image "registry.example.com/hpc/ompi-ucx:3.1" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T08:20:18Z'
    name: prodcons-launcher-tlf8h.18e02f14d1029d79
    namespace: hpc
    resourceVersion: '33925564'
    uid: 0402da93-1501-44dd-b87e-3c6d7ba388ba
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-launcher-tlf8h
    namespace: hpc
    uid: 0c1f56d4-ed6f-4574-b265-b974ed394d43
  kind: Event
  lastTimestamp: '2026-10-20T08:20:18Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-20T08:20:18Z'
    name: prodcons-launcher-tlf8h.18e02f14e64f580e
    namespace: hpc
    resourceVersion: '33925619'
    uid: 660b193e-1811-4579-9023-a93185805da6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:18Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-launcher-tlf8h
    namespace: hpc
    uid: 0c1f56d4-ed6f-4574-b265-b974ed394d43
  kind: Event
  lastTimestamp: '2026-10-20T08:20:18Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-20T08:20:18Z'
    name: prodcons-launcher-tlf8h.18e02f14e457a8db
    namespace: hpc
    resourceVersion: '33925648'
    uid: f42b9de6-1d1a-4cc6-b0a8-8523ca15ea91
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-0
    namespace: hpc
    uid: d8a6470e-9a0b-4ae7-82eb-2e543f4977d7
  kind: Event
  lastTimestamp: '2026-10-20T08:20:23Z'
  message: Container image "registry.example.com/hpc/ompi-ucx:3.1" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T08:20:23Z'
    name: prodcons-worker-0.18e02f160d1631ed
    namespace: hpc
    resourceVersion: '33926390'
    uid: 880b0b56-1b6b-4f0d-a3db-2ab1f2280cfc
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-0
    namespace: hpc
    uid: d8a6470e-9a0b-4ae7-82eb-2e543f4977d7
  kind: Event
  lastTimestamp: '2026-10-20T08:20:23Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-20T08:20:23Z'
    name: prodcons-worker-0.18e02f160e67f449
    namespace: hpc
    resourceVersion: '33926411'
    uid: c9d8976e-3ae5-40c5-9d55-650d7e08ee0e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-0
    namespace: hpc
    uid: d8a6470e-9a0b-4ae7-82eb-2e543f4977d7
  kind: Event
  lastTimestamp: '2026-10-20T08:20:23Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-20T08:20:23Z'
    name: prodcons-worker-0.18e02f1603c7614f
    namespace: hpc
    resourceVersion: '33926550'
    uid: f89e5e77-265a-47aa-a884-40fbf1324f9c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-1
    namespace: hpc
    uid: b721cabf-d308-4ebd-a315-9ebd90614977
  kind: Event
  lastTimestamp: '2026-10-20T08:20:24Z'
  message: Container image "registry.example.com/hpc/ompi-ucx:3.1" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T08:20:24Z'
    name: prodcons-worker-1.18e02f164d51e76c
    namespace: hpc
    resourceVersion: '33927086'
    uid: 413e2ccd-16d8-434f-be71-968323aa797a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-1
    namespace: hpc
    uid: b721cabf-d308-4ebd-a315-9ebd90614977
  kind: Event
  lastTimestamp: '2026-10-20T08:20:24Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-20T08:20:24Z'
    name: prodcons-worker-1.18e02f162ef15b1a
    namespace: hpc
    resourceVersion: '33927097'
    uid: 492a186f-0ec1-44fe-9e19-35107ff0a27a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T08:20:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: prodcons-worker-1
    namespace: hpc
    uid: b721cabf-d308-4ebd-a315-9ebd90614977
  kind: Event
  lastTimestamp: '2026-10-20T08:20:24Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-20T08:20:24Z'
    name: prodcons-worker-1.18e02f1630b610b6
    namespace: hpc
    resourceVersion: '33927460'
    uid: 852ee699-4b8b-49ea-b94c-5ac7bd5064f7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
kind: List
metadata:
  resourceVersion: ''

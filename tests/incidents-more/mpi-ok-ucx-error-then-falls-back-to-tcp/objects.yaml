apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-23T14:09:12Z'
    generation: 1
    name: dft-scf
    namespace: chem
    resourceVersion: '11138002'
    uid: e64a05cd-19a2-4d2d-a735-3f00fdf2befd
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
              - '16'
              - scf_solver
              - input.in
              image: registry.example.com/chem/solver:ompi5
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
            - image: registry.example.com/chem/solver:ompi5
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
    slotsPerWorker: 8
  status:
    conditions:
    - lastTransitionTime: '2026-10-23T14:09:12Z'
      lastUpdateTime: '2026-10-23T14:09:12Z'
      message: MPIJob chem/dft-scf is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-23T14:09:24Z'
      lastUpdateTime: '2026-10-23T14:09:24Z'
      message: MPIJob chem/dft-scf is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-10-23T14:09:12Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-23T14:09:13Z'
    generation: 1
    labels:
      app: dft-scf
    name: dft-scf-launcher
    namespace: chem
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: dft-scf
      uid: e64a05cd-19a2-4d2d-a735-3f00fdf2befd
    resourceVersion: '11138132'
    uid: bdc51438-4bf5-4b22-ba09-919159693e1d
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: bdc51438-4bf5-4b22-ba09-919159693e1d
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: bdc51438-4bf5-4b22-ba09-919159693e1d
          batch.kubernetes.io/job-name: dft-scf-launcher
          controller-uid: bdc51438-4bf5-4b22-ba09-919159693e1d
          job-name: dft-scf-launcher
          training.kubeflow.org/job-name: dft-scf
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '16'
          - scf_solver
          - input.in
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
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/chem/solver:ompi5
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
        hostname: dft-scf-launcher
        restartPolicy: OnFailure
        subdomain: dft-scf
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: dft-scf-ssh
        - configMap:
            name: dft-scf-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-10-23T14:09:13Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T14:09:13Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: dft-scf-launcher-
    labels:
      batch.kubernetes.io/controller-uid: bdc51438-4bf5-4b22-ba09-919159693e1d
      batch.kubernetes.io/job-name: dft-scf-launcher
      controller-uid: bdc51438-4bf5-4b22-ba09-919159693e1d
      job-name: dft-scf-launcher
      training.kubeflow.org/job-name: dft-scf
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: dft-scf-launcher-64h54
    namespace: chem
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: dft-scf-launcher
      uid: bdc51438-4bf5-4b22-ba09-919159693e1d
    resourceVersion: '11139456'
    uid: e2026e18-a2c2-4896-be59-84a56a3b0ff7
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '16'
      - scf_solver
      - input.in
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
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/chem/solver:ompi5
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
    hostname: dft-scf-launcher
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: dft-scf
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
        secretName: dft-scf-ssh
    - configMap:
        name: dft-scf-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e838637709c366c987554d6135b012ce24bc704e87a96a0e4f2fdbe231bf644f
      image: registry.example.com/chem/solver:ompi5
      imageID: registry.example.com/chem/solver@sha256:b1c4b7ba13a8c920d8ffb59f38ee612f3d78afaa02553e0e8b7e749628c7d9a2
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-23T14:09:17Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.229
    qosClass: Guaranteed
    startTime: '2026-10-23T14:09:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T14:09:13Z'
    labels:
      training.kubeflow.org/job-name: dft-scf
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: dft-scf-worker-0
    namespace: chem
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: dft-scf
      uid: e64a05cd-19a2-4d2d-a735-3f00fdf2befd
    resourceVersion: '11140717'
    uid: 3ff2e39f-6484-45ec-894b-a177aabd2987
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/chem/solver:ompi5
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
      - dft-scf.chem.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: dft-scf-worker-0
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: dft-scf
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
        secretName: dft-scf-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:22Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:22Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cf319098cce131619f8426921cc488c081219917f0cfae8e9ee5278a245f6c90
      image: registry.example.com/chem/solver:ompi5
      imageID: registry.example.com/chem/solver@sha256:b1c4b7ba13a8c920d8ffb59f38ee612f3d78afaa02553e0e8b7e749628c7d9a2
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-23T14:09:22Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.31
    qosClass: Guaranteed
    startTime: '2026-10-23T14:09:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-23T14:09:13Z'
    labels:
      training.kubeflow.org/job-name: dft-scf
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: dft-scf-worker-1
    namespace: chem
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: dft-scf
      uid: e64a05cd-19a2-4d2d-a735-3f00fdf2befd
    resourceVersion: '11141341'
    uid: 49caefd0-3ec5-44f5-a609-a0438a6dff1c
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/chem/solver:ompi5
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
      - dft-scf.chem.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: dft-scf-worker-1
    nodeName: cpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: dft-scf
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
        secretName: dft-scf-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-23T14:09:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://307221567be21a9c5853ae7db9fbd333f17100afab35795d21a2bb0bd40de5d5
      image: registry.example.com/chem/solver:ompi5
      imageID: registry.example.com/chem/solver@sha256:b1c4b7ba13a8c920d8ffb59f38ee612f3d78afaa02553e0e8b7e749628c7d9a2
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-23T14:09:23Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.134
    qosClass: Guaranteed
    startTime: '2026-10-23T14:09:14Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:13Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: dft-scf-launcher
    namespace: chem
    uid: bdc51438-4bf5-4b22-ba09-919159693e1d
  kind: Event
  lastTimestamp: '2026-10-23T14:09:13Z'
  message: 'Created pod: dft-scf-launcher-64h54'
  metadata:
    creationTimestamp: '2026-10-23T14:09:13Z'
    name: dft-scf-launcher.18e12ddcce12b66f
    namespace: chem
    resourceVersion: '11138389'
    uid: 7e2df991-3c6c-4a52-87e6-0011a2853052
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-launcher-64h54
    namespace: chem
    uid: e2026e18-a2c2-4896-be59-84a56a3b0ff7
  kind: Event
  lastTimestamp: '2026-10-23T14:09:14Z'
  message: Successfully assigned chem/dft-scf-launcher-64h54 to cpu-node-09
  metadata:
    creationTimestamp: '2026-10-23T14:09:14Z'
    name: dft-scf-launcher-64h54.18e12ddd202a3e8b
    namespace: chem
    resourceVersion: '11138509'
    uid: 8d2b28e1-7466-4d09-ad10-091cbe6570f1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-0
    namespace: chem
    uid: 3ff2e39f-6484-45ec-894b-a177aabd2987
  kind: Event
  lastTimestamp: '2026-10-23T14:09:14Z'
  message: Successfully assigned chem/dft-scf-worker-0 to cpu-node-13
  metadata:
    creationTimestamp: '2026-10-23T14:09:14Z'
    name: dft-scf-worker-0.18e12ddd15ed9b16
    namespace: chem
    resourceVersion: '11139583'
    uid: db455a96-a8d8-4036-9184-04208c348f6f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-1
    namespace: chem
    uid: 49caefd0-3ec5-44f5-a609-a0438a6dff1c
  kind: Event
  lastTimestamp: '2026-10-23T14:09:14Z'
  message: Successfully assigned chem/dft-scf-worker-1 to cpu-node-14
  metadata:
    creationTimestamp: '2026-10-23T14:09:14Z'
    name: dft-scf-worker-1.18e12ddd0cbff81c
    namespace: chem
    resourceVersion: '11140956'
    uid: 2d405e17-c236-415a-bf4f-686742a5311c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-launcher-64h54
    namespace: chem
    uid: e2026e18-a2c2-4896-be59-84a56a3b0ff7
  kind: Event
  lastTimestamp: '2026-10-23T14:09:17Z'
  message: Container image "registry.example.com/chem/solver:ompi5" already present on machine
  metadata:
    creationTimestamp: '2026-10-23T14:09:17Z'
    name: dft-scf-launcher-64h54.18e12dddc0a49cf0
    namespace: chem
    resourceVersion: '11138839'
    uid: 75fd17ad-030a-455f-bc32-fe310227c658
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-launcher-64h54
    namespace: chem
    uid: e2026e18-a2c2-4896-be59-84a56a3b0ff7
  kind: Event
  lastTimestamp: '2026-10-23T14:09:17Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-23T14:09:17Z'
    name: dft-scf-launcher-64h54.18e12dddd94c5945
    namespace: chem
    resourceVersion: '11139183'
    uid: fbeb39c1-bd83-474b-bf2f-26d12a6af43f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-launcher-64h54
    namespace: chem
    uid: e2026e18-a2c2-4896-be59-84a56a3b0ff7
  kind: Event
  lastTimestamp: '2026-10-23T14:09:17Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-23T14:09:17Z'
    name: dft-scf-launcher-64h54.18e12dddd692e4cc
    namespace: chem
    resourceVersion: '11139368'
    uid: 3b4b1633-087a-4fda-91ff-5bf1b0598051
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-0
    namespace: chem
    uid: 3ff2e39f-6484-45ec-894b-a177aabd2987
  kind: Event
  lastTimestamp: '2026-10-23T14:09:22Z'
  message: Container image "registry.example.com/chem/solver:ompi5" already present on machine
  metadata:
    creationTimestamp: '2026-10-23T14:09:22Z'
    name: dft-scf-worker-0.18e12ddef46ed722
    namespace: chem
    resourceVersion: '11139916'
    uid: a92e302e-e812-452b-8e35-19093728f1e6
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-0
    namespace: chem
    uid: 3ff2e39f-6484-45ec-894b-a177aabd2987
  kind: Event
  lastTimestamp: '2026-10-23T14:09:22Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-23T14:09:22Z'
    name: dft-scf-worker-0.18e12ddf00d44dd0
    namespace: chem
    resourceVersion: '11140304'
    uid: 2a8009b6-2960-43e0-8a74-bc5ca4973925
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-0
    namespace: chem
    uid: 3ff2e39f-6484-45ec-894b-a177aabd2987
  kind: Event
  lastTimestamp: '2026-10-23T14:09:22Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-23T14:09:22Z'
    name: dft-scf-worker-0.18e12ddeecdccaf1
    namespace: chem
    resourceVersion: '11140472'
    uid: 634d1c12-d4a2-4c6a-b0a2-83eaa96b8b9a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-1
    namespace: chem
    uid: 49caefd0-3ec5-44f5-a609-a0438a6dff1c
  kind: Event
  lastTimestamp: '2026-10-23T14:09:23Z'
  message: Container image "registry.example.com/chem/solver:ompi5" already present on machine
  metadata:
    creationTimestamp: '2026-10-23T14:09:23Z'
    name: dft-scf-worker-1.18e12ddf36a7e4e7
    namespace: chem
    resourceVersion: '11141061'
    uid: c8be66c8-91b3-4abb-ae53-ddce518e49b1
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-1
    namespace: chem
    uid: 49caefd0-3ec5-44f5-a609-a0438a6dff1c
  kind: Event
  lastTimestamp: '2026-10-23T14:09:23Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-23T14:09:23Z'
    name: dft-scf-worker-1.18e12ddf2f3064cd
    namespace: chem
    resourceVersion: '11141155'
    uid: 5dcdffd0-d12d-4347-bfb2-7b813d3647fd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-23T14:09:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: dft-scf-worker-1
    namespace: chem
    uid: 49caefd0-3ec5-44f5-a609-a0438a6dff1c
  kind: Event
  lastTimestamp: '2026-10-23T14:09:23Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-23T14:09:23Z'
    name: dft-scf-worker-1.18e12ddf3cf4b488
    namespace: chem
    resourceVersion: '11141266'
    uid: 427ab2e8-bbe3-428a-a5bd-8f0dded24a07
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
kind: List
metadata:
  resourceVersion: ''

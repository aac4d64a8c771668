apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-27T09:03:06Z'
    generation: 1
    name: athenapk-turb
    namespace: astro
    resourceVersion: '48542654'
    uid: 5145faf7-cb70-47ae-9521-42c0fdbe7dae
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
              - '8'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - athenaPK
              - -i
              - turbulence.in
              image: registry.example.com/hpc/athenapk:2025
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
            - image: registry.example.com/hpc/athenapk:2025
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 4
  status:
    conditions:
    - lastTransitionTime: '2026-09-27T09:03:06Z'
      lastUpdateTime: '2026-09-27T09:03:06Z'
      message: MPIJob astro/athenapk-turb is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-27T09:03:21Z'
      lastUpdateTime: '2026-09-27T09:03:21Z'
      message: MPIJob astro/athenapk-turb is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-09-27T09:03:06Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-27T09:03:07Z'
    generation: 1
    labels:
      app: athenapk-turb
    name: athenapk-turb-launcher
    namespace: astro
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: athenapk-turb
      uid: 5145faf7-cb70-47ae-9521-42c0fdbe7dae
    resourceVersion: '48542960'
    uid: d1912e40-c25c-4ed5-9836-9ab321420894
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d1912e40-c25c-4ed5-9836-9ab321420894
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: d1912e40-c25c-4ed5-9836-9ab321420894
          batch.kubernetes.io/job-name: athenapk-turb-launcher
          controller-uid: d1912e40-c25c-4ed5-9836-9ab321420894
          job-name: athenapk-turb-launcher
          training.kubeflow.org/job-name: athenapk-turb
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '8'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - athenaPK
          - -i
          - turbulence.in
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
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/hpc/athenapk:2025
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
        hostname: athenapk-turb-launcher
        restartPolicy: OnFailure
        subdomain: athenapk-turb
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: athenapk-turb-ssh
        - configMap:
            name: athenapk-turb-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-09-27T09:03:07Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T09:03:07Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: athenapk-turb-launcher-
    labels:
      batch.kubernetes.io/controller-uid: d1912e40-c25c-4ed5-9836-9ab321420894
      batch.kubernetes.io/job-name: athenapk-turb-launcher
      controller-uid: d1912e40-c25c-4ed5-9836-9ab321420894
      job-name: athenapk-turb-launcher
      training.kubeflow.org/job-name: athenapk-turb
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: athenapk-turb-launcher-965v2
    namespace: astro
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: athenapk-turb-launcher
      uid: d1912e40-c25c-4ed5-9836-9ab321420894
    resourceVersion: '48544021'
    uid: a7741370-c332-4b18-9863-57468044d20b
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '8'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - athenaPK
      - -i
      - turbulence.in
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
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/hpc/athenapk:2025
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
    hostname: athenapk-turb-launcher
    nodeName: cpu-node-11
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: athenapk-turb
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
        secretName: athenapk-turb-ssh
    - configMap:
        name: athenapk-turb-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:20Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:20Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7d59f32cdd34b1ae352ee4902df545b6a52da497fd9773fce84e605c003968f9
      image: registry.example.com/hpc/athenapk:2025
      imageID: registry.example.com/hpc/athenapk@sha256:f77e2213a0a18e983798c5927779626a800af356b43442ee18ca2de8b59b4f93
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-27T09:03:20Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.65
    qosClass: Guaranteed
    startTime: '2026-09-27T09:03:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T09:03:07Z'
    labels:
      training.kubeflow.org/job-name: athenapk-turb
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: athenapk-turb-worker-0
    namespace: astro
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: athenapk-turb
      uid: 5145faf7-cb70-47ae-9521-42c0fdbe7dae
    resourceVersion: '48544776'
    uid: 0a802935-8ecc-465d-b93a-9f2d922bfb29
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/athenapk:2025
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - athenapk-turb.astro.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: athenapk-turb-worker-0
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: athenapk-turb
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
        secretName: athenapk-turb-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://28b672e3924b82ba8b4e3e016a04300f5c0b996e626b771e496c48ca5bf560f7
      image: registry.example.com/hpc/athenapk:2025
      imageID: registry.example.com/hpc/athenapk@sha256:f77e2213a0a18e983798c5927779626a800af356b43442ee18ca2de8b59b4f93
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-27T09:03:16Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.31
    qosClass: Guaranteed
    startTime: '2026-09-27T09:03:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-27T09:03:07Z'
    labels:
      training.kubeflow.org/job-name: athenapk-turb
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: athenapk-turb-worker-1
    namespace: astro
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: athenapk-turb
      uid: 5145faf7-cb70-47ae-9521-42c0fdbe7dae
    resourceVersion: '48545945'
    uid: 08b9a100-5677-4108-9568-25c0b3ae0311
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/athenapk:2025
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - athenapk-turb.astro.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: athenapk-turb-worker-1
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: athenapk-turb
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
        secretName: athenapk-turb-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T09:03:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3e17cbaccee5bade7d36920b89d506b2fd194ef39ac90c6ea6a611fda9dc52b1
      image: registry.example.com/hpc/athenapk:2025
      imageID: registry.example.com/hpc/athenapk@sha256:f77e2213a0a18e983798c5927779626a800af356b43442ee18ca2de8b59b4f93
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-27T09:03:17Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.101
    qosClass: Guaranteed
    startTime: '2026-09-27T09:03:08Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:07Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: athenapk-turb-launcher
    namespace: astro
    uid: d1912e40-c25c-4ed5-9836-9ab321420894
  kind: Event
  lastTimestamp: '2026-09-27T09:03:07Z'
  message: 'Created pod: athenapk-turb-launcher-965v2'
  metadata:
    creationTimestamp: '2026-09-27T09:03:07Z'
    name: athenapk-turb-launcher.18d92211e29f15c2
    namespace: astro
    resourceVersion: '48542968'
    uid: 2f7b5f3e-25df-4a28-bf84-c61ed93f0fd8
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-launcher-965v2
    namespace: astro
    uid: a7741370-c332-4b18-9863-57468044d20b
  kind: Event
  lastTimestamp: '2026-09-27T09:03:08Z'
  message: Successfully assigned astro/athenapk-turb-launcher-965v2 to cpu-node-11
  metadata:
    creationTimestamp: '2026-09-27T09:03:08Z'
    name: athenapk-turb-launcher-965v2.18d922122057398a
    namespace: astro
    resourceVersion: '48543318'
    uid: f43ee583-b4d8-495c-9efa-ac613950fb65
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-0
    namespace: astro
    uid: 0a802935-8ecc-465d-b93a-9f2d922bfb29
  kind: Event
  lastTimestamp: '2026-09-27T09:03:08Z'
  message: Successfully assigned astro/athenapk-turb-worker-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-09-27T09:03:08Z'
    name: athenapk-turb-worker-0.18d9221223f2673e
    namespace: astro
    resourceVersion: '48544118'
    uid: e7af1ba6-233f-458a-b66d-306f21f24783
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-1
    namespace: astro
    uid: 08b9a100-5677-4108-9568-25c0b3ae0311
  kind: Event
  lastTimestamp: '2026-09-27T09:03:08Z'
  message: Successfully assigned astro/athenapk-turb-worker-1 to gpu-node-17
  metadata:
    creationTimestamp: '2026-09-27T09:03:08Z'
    name: athenapk-turb-worker-1.18d922122d6dfa40
    namespace: astro
    resourceVersion: '48544926'
    uid: 2cedad2b-d9b7-4e7c-a255-7a3c48980ebb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-0
    namespace: astro
    uid: 0a802935-8ecc-465d-b93a-9f2d922bfb29
  kind: Event
  lastTimestamp: '2026-09-27T09:03:16Z'
  message: Container image "registry.example.com/hpc/athenapk:2025" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T09:03:16Z'
    name: athenapk-turb-worker-0.18d92214154a272d
    namespace: astro
    resourceVersion: '48544258'
    uid: acaa9470-3ac8-43b3-9179-1f90148bf04b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-0
    namespace: astro
    uid: 0a802935-8ecc-465d-b93a-9f2d922bfb29
  kind: Event
  lastTimestamp: '2026-09-27T09:03:16Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-27T09:03:16Z'
    name: athenapk-turb-worker-0.18d9221414a5a176
    namespace: astro
    resourceVersion: '48544293'
    uid: 2d012584-8b26-4033-bd17-26218394ffa2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-0
    namespace: astro
    uid: 0a802935-8ecc-465d-b93a-9f2d922bfb29
  kind: Event
  lastTimestamp: '2026-09-27T09:03:16Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-27T09:03:16Z'
    name: athenapk-turb-worker-0.18d9221404bb7cc5
    namespace: astro
    resourceVersion: '48544652'
    uid: caf54c6d-3bb2-4516-b5c5-8fac75a5762e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-1
    namespace: astro
    uid: 08b9a100-5677-4108-9568-25c0b3ae0311
  kind: Event
  lastTimestamp: '2026-09-27T09:03:17Z'
  message: Container image "registry.example.com/hpc/athenapk:2025" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T09:03:17Z'
    name: athenapk-turb-worker-1.18d9221443a9f8a5
    namespace: astro
    resourceVersion: '48545303'
    uid: dcbbee28-bd69-4e8c-be21-6fb8cdd94578
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-1
    namespace: astro
    uid: 08b9a100-5677-4108-9568-25c0b3ae0311
  kind: Event
  lastTimestamp: '2026-09-27T09:03:17Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-27T09:03:17Z'
    name: athenapk-turb-worker-1.18d922143f829268
    namespace: astro
    resourceVersion: '48545425'
    uid: 066d182f-4277-4d33-9f06-82d7c41fe797
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-worker-1
    namespace: astro
    uid: 08b9a100-5677-4108-9568-25c0b3ae0311
  kind: Event
  lastTimestamp: '2026-09-27T09:03:17Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-27T09:03:17Z'
    name: athenapk-turb-worker-1.18d922144e9835be
    namespace: astro
    resourceVersion: '48545616'
    uid: 8c84b513-b73a-47c7-aff3-cd6d20b685f6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-launcher-965v2
    namespace: astro
    uid: a7741370-c332-4b18-9863-57468044d20b
  kind: Event
  lastTimestamp: '2026-09-27T09:03:20Z'
  message: Container image "registry.example.com/hpc/athenapk:2025" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T09:03:20Z'
    name: athenapk-turb-launcher-965v2.18d92214f99fc8e8
    namespace: astro
    resourceVersion: '48543539'
    uid: 94c3e95c-3990-4679-b9d5-025a93e27a6a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-launcher-965v2
    namespace: astro
    uid: a7741370-c332-4b18-9863-57468044d20b
  kind: Event
  lastTimestamp: '2026-09-27T09:03:20Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-09-27T09:03:20Z'
    name: athenapk-turb-launcher-965v2.18d92214ec993493
    namespace: astro
    resourceVersion: '48543690'
    uid: 5d48bf7d-5c31-4bb4-803a-60711c05291f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T09:03:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: athenapk-turb-launcher-965v2
    namespace: astro
    uid: a7741370-c332-4b18-9863-57468044d20b
  kind: Event
  lastTimestamp: '2026-09-27T09:03:20Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-09-27T09:03:20Z'
    name: athenapk-turb-launcher-965v2.18d92214ee3054d3
    namespace: astro
    resourceVersion: '48543807'
    uid: d2135a0e-e979-4095-bb0f-6a9040290ab8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-19T10:10:06Z'
    generation: 1
    name: tft-hvd
    namespace: forecast
    resourceVersion: '13637747'
    uid: a39b3175-e79f-47de-811c-e4bbcb08c661
  spec:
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
              - train.py
              image: registry.example.com/forecast/hvd:0.27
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
            - image: registry.example.com/forecast/hvd:0.27
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-08-19T10:10:06Z'
      lastUpdateTime: '2026-08-19T10:10:06Z'
      message: MPIJob forecast/tft-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-19T10:10:49Z'
      lastUpdateTime: '2026-08-19T10:10:49Z'
      message: MPIJob forecast/tft-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
        failed: 1
      Worker:
        active: 2
    startTime: '2026-08-19T10:10:06Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-19T10:10:07Z'
    generation: 1
    labels:
      app: tft-hvd
    name: tft-hvd-launcher
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: tft-hvd
      uid: a39b3175-e79f-47de-811c-e4bbcb08c661
    resourceVersion: '13637791'
    uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
          batch.kubernetes.io/job-name: tft-hvd-launcher
          controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
          job-name: tft-hvd-launcher
          training.kubeflow.org/job-name: tft-hvd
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
          - train.py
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
          image: registry.example.com/forecast/hvd:0.27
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
        hostname: tft-hvd-launcher
        restartPolicy: Never
        subdomain: tft-hvd
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: tft-hvd-ssh
        - configMap:
            name: tft-hvd-config
          name: mpi-job-config
  status:
    active: 1
    failed: 1
    ready: 1
    startTime: '2026-08-19T10:10:07Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T10:10:07Z'
    generateName: tft-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
      batch.kubernetes.io/job-name: tft-hvd-launcher
      controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
      job-name: tft-hvd-launcher
      training.kubeflow.org/job-name: tft-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: tft-hvd-launcher-mz74n
    namespace: forecast
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: tft-hvd-launcher
      uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
    resourceVersion: '13639479'
    uid: 5b544f36-e2fd-49e4-9c33-86582b6d83b9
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
      - train.py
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
      image: registry.example.com/forecast/hvd:0.27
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
    hostname: tft-hvd-launcher
    nodeName: cpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: tft-hvd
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
        secretName: tft-hvd-ssh
    - configMap:
        name: tft-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:14Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:13Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:13Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7d90b697bfd16fad748f982eab483727c12b7a4f6c1e771d7e71e0c7df8b880d
      image: registry.example.com/forecast/hvd:0.27
      imageID: registry.example.com/forecast/hvd@sha256:17be6c52cb53af3efa0811c2b3a99de78ed86c7e14a9aecd1fdf830d9ae40142
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7d90b697bfd16fad748f982eab483727c12b7a4f6c1e771d7e71e0c7df8b880d
          exitCode: 255
          finishedAt: '2026-08-19T10:10:13Z'
          reason: Error
          startedAt: '2026-08-19T10:10:11Z'
    hostIP: 10.20.0.22
    phase: Failed
    podIP: 10.42.12.65
    qosClass: Guaranteed
    startTime: '2026-08-19T10:10:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T10:10:07Z'
    labels:
      training.kubeflow.org/job-name: tft-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: tft-hvd-worker-0
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: tft-hvd
      uid: a39b3175-e79f-47de-811c-e4bbcb08c661
    resourceVersion: '13640460'
    uid: 73fd9d89-0d80-40ad-8f96-6206527f2f1d
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/forecast/hvd:0.27
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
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
      - tft-hvd.forecast.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: tft-hvd-worker-0
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: tft-hvd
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
        secretName: tft-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fb6efac9f7d64defd324817cef07fbaaadb75931d6035dea76d1e00be7ceeafd
      image: registry.example.com/forecast/hvd:0.27
      imageID: registry.example.com/forecast/hvd@sha256:17be6c52cb53af3efa0811c2b3a99de78ed86c7e14a9aecd1fdf830d9ae40142
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T10:10:16Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.14
    qosClass: Guaranteed
    startTime: '2026-08-19T10:10:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T10:10:07Z'
    labels:
      training.kubeflow.org/job-name: tft-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: tft-hvd-worker-1
    namespace: forecast
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: tft-hvd
      uid: a39b3175-e79f-47de-811c-e4bbcb08c661
    resourceVersion: '13641264'
    uid: 94b5ac0d-5dd4-47af-8d0d-e38f7764ad2c
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/forecast/hvd:0.27
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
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
      - tft-hvd.forecast.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: tft-hvd-worker-1
    nodeName: gpu-node-18
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: tft-hvd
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
        secretName: tft-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:10Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:17Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:17Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ad4aaddfa0fafcc2d562ea4beeaf9695ad64eb400f1b586c03cbd5aceed4c258
      image: registry.example.com/forecast/hvd:0.27
      imageID: registry.example.com/forecast/hvd@sha256:17be6c52cb53af3efa0811c2b3a99de78ed86c7e14a9aecd1fdf830d9ae40142
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T10:10:17Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.133
    qosClass: Guaranteed
    startTime: '2026-08-19T10:10:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T10:10:44Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: tft-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
      batch.kubernetes.io/job-name: tft-hvd-launcher
      controller-uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
      job-name: tft-hvd-launcher
      training.kubeflow.org/job-name: tft-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: tft-hvd-launcher-lxdf2
    namespace: forecast
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: tft-hvd-launcher
      uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
    resourceVersion: '13642395'
    uid: ecd818e1-7e24-4a2a-b06d-e4a980c404ff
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
      - train.py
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
      image: registry.example.com/forecast/hvd:0.27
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
    hostname: tft-hvd-launcher
    nodeName: cpu-node-19
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: tft-hvd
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
        secretName: tft-hvd-ssh
    - configMap:
        name: tft-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:47Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:45Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:48Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:48Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T10:10:45Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://01795f79ca4c14f0adf64b1ae40eceae97c47e97661602cd1098abedaede31e3
      image: registry.example.com/forecast/hvd:0.27
      imageID: registry.example.com/forecast/hvd@sha256:17be6c52cb53af3efa0811c2b3a99de78ed86c7e14a9aecd1fdf830d9ae40142
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T10:10:48Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.51
    qosClass: Guaranteed
    startTime: '2026-08-19T10:10:45Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:07Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: tft-hvd-launcher
    namespace: forecast
    uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
  kind: Event
  lastTimestamp: '2026-08-19T10:10:07Z'
  message: 'Created pod: tft-hvd-launcher-mz74n'
  metadata:
    creationTimestamp: '2026-08-19T10:10:07Z'
    name: tft-hvd-launcher.18cd2d17bb943a01
    namespace: forecast
    resourceVersion: '13637953'
    uid: d1255bfd-07b0-4aef-8493-551e9f1971cf
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-mz74n
    namespace: forecast
    uid: 5b544f36-e2fd-49e4-9c33-86582b6d83b9
  kind: Event
  lastTimestamp: '2026-08-19T10:10:08Z'
  message: Successfully assigned forecast/tft-hvd-launcher-mz74n to cpu-node-12
  metadata:
    creationTimestamp: '2026-08-19T10:10:08Z'
    name: tft-hvd-launcher-mz74n.18cd2d1801236623
    namespace: forecast
    resourceVersion: '13638420'
    uid: c15cf639-e6d5-4780-b6d5-8f9611116759
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-0
    namespace: forecast
    uid: 73fd9d89-0d80-40ad-8f96-6206527f2f1d
  kind: Event
  lastTimestamp: '2026-08-19T10:10:08Z'
  message: Successfully assigned forecast/tft-hvd-worker-0 to gpu-node-16
  metadata:
    creationTimestamp: '2026-08-19T10:10:08Z'
    name: tft-hvd-worker-0.18cd2d17fe62a9bf
    namespace: forecast
    resourceVersion: '13639775'
    uid: 580268c1-425a-434c-aad9-7f4cfa926831
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-1
    namespace: forecast
    uid: 94b5ac0d-5dd4-47af-8d0d-e38f7764ad2c
  kind: Event
  lastTimestamp: '2026-08-19T10:10:08Z'
  message: Successfully assigned forecast/tft-hvd-worker-1 to gpu-node-18
  metadata:
    creationTimestamp: '2026-08-19T10:10:08Z'
    name: tft-hvd-worker-1.18cd2d18071db5f1
    namespace: forecast
    resourceVersion: '13640688'
    uid: 6d0ab774-5514-4743-84c1-3d111143d663
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-mz74n
    namespace: forecast
    uid: 5b544f36-e2fd-49e4-9c33-86582b6d83b9
  kind: Event
  lastTimestamp: '2026-08-19T10:10:11Z'
  message: Container image "registry.example.com/forecast/hvd:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T10:10:11Z'
    name: tft-hvd-launcher-mz74n.18cd2d18aacf0aef
    namespace: forecast
    resourceVersion: '13638739'
    uid: 9c094d35-323f-4936-acac-94f6fe101d20
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-mz74n
    namespace: forecast
    uid: 5b544f36-e2fd-49e4-9c33-86582b6d83b9
  kind: Event
  lastTimestamp: '2026-08-19T10:10:11Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-19T10:10:11Z'
    name: tft-hvd-launcher-mz74n.18cd2d18b08888ed
    namespace: forecast
    resourceVersion: '13639051'
    uid: dea3dfd5-2342-4be9-a70a-60220a57f723
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-mz74n
    namespace: forecast
    uid: 5b544f36-e2fd-49e4-9c33-86582b6d83b9
  kind: Event
  lastTimestamp: '2026-08-19T10:10:11Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-19T10:10:11Z'
    name: tft-hvd-launcher-mz74n.18cd2d18ba93cf5b
    namespace: forecast
    resourceVersion: '13639451'
    uid: b008386b-8e10-4a47-af4f-b093aba0245d
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-0
    namespace: forecast
    uid: 73fd9d89-0d80-40ad-8f96-6206527f2f1d
  kind: Event
  lastTimestamp: '2026-08-19T10:10:16Z'
  message: Container image "registry.example.com/forecast/hvd:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T10:10:16Z'
    name: tft-hvd-worker-0.18cd2d19e4b609e2
    namespace: forecast
    resourceVersion: '13640060'
    uid: 856ac999-306a-4a7a-a492-d9da1cedf953
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-0
    namespace: forecast
    uid: 73fd9d89-0d80-40ad-8f96-6206527f2f1d
  kind: Event
  lastTimestamp: '2026-08-19T10:10:16Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-19T10:10:16Z'
    name: tft-hvd-worker-0.18cd2d19cf8fd4a7
    namespace: forecast
    resourceVersion: '13640198'
    uid: b32240ad-300a-4e3e-900d-f7747042d70f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-0
    namespace: forecast
    uid: 73fd9d89-0d80-40ad-8f96-6206527f2f1d
  kind: Event
  lastTimestamp: '2026-08-19T10:10:16Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-19T10:10:16Z'
    name: tft-hvd-worker-0.18cd2d19d7ec9700
    namespace: forecast
    resourceVersion: '13640358'
    uid: 3f01c00f-c92a-4496-af70-91b1b46676eb
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-1
    namespace: forecast
    uid: 94b5ac0d-5dd4-47af-8d0d-e38f7764ad2c
  kind: Event
  lastTimestamp: '2026-08-19T10:10:17Z'
  message: Container image "registry.example.com/forecast/hvd:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T10:10:17Z'
    name: tft-hvd-worker-1.18cd2d1a249e54d0
    namespace: forecast
    resourceVersion: '13640882'
    uid: 320594d0-4df6-43af-9d91-96a2bcd843e2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-1
    namespace: forecast
    uid: 94b5ac0d-5dd4-47af-8d0d-e38f7764ad2c
  kind: Event
  lastTimestamp: '2026-08-19T10:10:17Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-19T10:10:17Z'
    name: tft-hvd-worker-1.18cd2d1a250dc841
    namespace: forecast
    resourceVersion: '13640933'
    uid: 1f3501fc-008a-4a31-abf8-32b1f0ccd3d8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-worker-1
    namespace: forecast
    uid: 94b5ac0d-5dd4-47af-8d0d-e38f7764ad2c
  kind: Event
  lastTimestamp: '2026-08-19T10:10:17Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-19T10:10:17Z'
    name: tft-hvd-worker-1.18cd2d1a1a8b1301
    namespace: forecast
    resourceVersion: '13641242'
    uid: 083bee45-f0e5-48c9-8650-bcd82ec0ffb3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:44Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: tft-hvd-launcher
    namespace: forecast
    uid: 4af03af9-b21a-4486-8a5a-031fa344fbe8
  kind: Event
  lastTimestamp: '2026-08-19T10:10:44Z'
  message: 'Created pod: tft-hvd-launcher-lxdf2'
  metadata:
    creationTimestamp: '2026-08-19T10:10:44Z'
    name: tft-hvd-launcher.18cd2d206b5edacc
    namespace: forecast
    resourceVersion: '13638257'
    uid: 5f2bf6c3-9b79-4dba-9513-b037ee6ffaf6
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-lxdf2
    namespace: forecast
    uid: ecd818e1-7e24-4a2a-b06d-e4a980c404ff
  kind: Event
  lastTimestamp: '2026-08-19T10:10:45Z'
  message: Successfully assigned forecast/tft-hvd-launcher-lxdf2 to cpu-node-19
  metadata:
    creationTimestamp: '2026-08-19T10:10:45Z'
    name: tft-hvd-launcher-lxdf2.18cd2d2090c3e469
    namespace: forecast
    resourceVersion: '13641270'
    uid: 6eb315b2-1f16-489a-a2da-feb0531dbba2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-lxdf2
    namespace: forecast
    uid: ecd818e1-7e24-4a2a-b06d-e4a980c404ff
  kind: Event
  lastTimestamp: '2026-08-19T10:10:48Z'
  message: Container image "registry.example.com/forecast/hvd:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T10:10:48Z'
    name: tft-hvd-launcher-lxdf2.18cd2d214cdf56d8
    namespace: forecast
    resourceVersion: '13641599'
    uid: 106d6904-3838-4971-9255-dcc251cc74cc
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-lxdf2
    namespace: forecast
    uid: ecd818e1-7e24-4a2a-b06d-e4a980c404ff
  kind: Event
  lastTimestamp: '2026-08-19T10:10:48Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-19T10:10:48Z'
    name: tft-hvd-launcher-lxdf2.18cd2d214cbd3f57
    namespace: forecast
    resourceVersion: '13641912'
    uid: 42570819-ffa5-4fe6-963c-2145f153a3dd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T10:10:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tft-hvd-launcher-lxdf2
    namespace: forecast
    uid: ecd818e1-7e24-4a2a-b06d-e4a980c404ff
  kind: Event
  lastTimestamp: '2026-08-19T10:10:48Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-19T10:10:48Z'
    name: tft-hvd-launcher-lxdf2.18cd2d214d2af68b
    namespace: forecast
    resourceVersion: '13642173'
    uid: 9c695fd6-df4f-47e2-998c-3edca68e2c2c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
kind: List
metadata:
  resourceVersion: ''

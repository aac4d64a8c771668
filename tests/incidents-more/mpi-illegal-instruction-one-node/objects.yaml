apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-22T10:45:13Z'
    generation: 1
    name: keras-mnist
    namespace: lab
    resourceVersion: '54432004'
    uid: 1b75a174-d5f6-4d9d-a6ac-e6c291376fe5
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
              - '3'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - python
              - keras_mnist.py
              image: registry.example.com/ml/horovod:0.15.2-tf1.12
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 3
        template:
          spec:
            containers:
            - image: registry.example.com/ml/horovod:0.15.2-tf1.12
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      cleanPodPolicy: Running
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-11-22T10:45:13Z'
      lastUpdateTime: '2026-11-22T10:45:13Z'
      message: MPIJob lab/keras-mnist is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-22T10:45:28Z'
      lastUpdateTime: '2026-11-22T10:45:28Z'
      message: MPIJob lab/keras-mnist is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 3
    startTime: '2026-11-22T10:45:13Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-22T10:45:14Z'
    generation: 1
    labels:
      app: keras-mnist
    name: keras-mnist-launcher
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 1b75a174-d5f6-4d9d-a6ac-e6c291376fe5
    resourceVersion: '54432133'
    uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
          batch.kubernetes.io/job-name: keras-mnist-launcher
          controller-uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
          job-name: keras-mnist-launcher
          training.kubeflow.org/job-name: keras-mnist
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '3'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - python
          - keras_mnist.py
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
          image: registry.example.com/ml/horovod:0.15.2-tf1.12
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
        hostname: keras-mnist-launcher
        restartPolicy: OnFailure
        subdomain: keras-mnist
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: keras-mnist-ssh
        - configMap:
            name: keras-mnist-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-11-22T10:45:14Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T10:45:14Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: keras-mnist-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
      batch.kubernetes.io/job-name: keras-mnist-launcher
      controller-uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
      job-name: keras-mnist-launcher
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: keras-mnist-launcher-dmdqs
    namespace: lab
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: keras-mnist-launcher
      uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
    resourceVersion: '54433394'
    uid: bc1f90c6-74da-47f8-bf8c-1f750e3da67c
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '3'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - python
      - keras_mnist.py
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
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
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
    hostname: keras-mnist-launcher
    nodeName: cpu-node-23
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-mnist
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
        secretName: keras-mnist-ssh
    - configMap:
        name: keras-mnist-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:47:13Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:47:13Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://308fb57e143fe8986c88f374f40593416aae2e68a0356376219bce59d9a61a34
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imageID: registry.example.com/ml/horovod@sha256:5238befff0cc8b198bf00b56ea9aba33567698060dab7a02f760d67d7da9fefa
      lastState:
        terminated:
          containerID: containerd://308fb57e143fe8986c88f374f40593416aae2e68a0356376219bce59d9a61a34
          exitCode: 132
          finishedAt: '2026-11-22T10:47:13Z'
          reason: Error
          startedAt: '2026-11-22T10:47:06Z'
      name: launcher
      ready: false
      restartCount: 4
      started: false
      state:
        waiting:
          message: back-off 1m20s restarting failed container=launcher pod=keras-mnist-launcher-dmdqs_lab(bc1f90c6-74da-47f8-bf8c-1f750e3da67c)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.194
    qosClass: Guaranteed
    startTime: '2026-11-22T10:45:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T10:45:14Z'
    labels:
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: keras-mnist-worker-0
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 1b75a174-d5f6-4d9d-a6ac-e6c291376fe5
    resourceVersion: '54434602'
    uid: e2ccd743-edce-4a13-a332-67ff60443bf5
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - keras-mnist.lab.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: keras-mnist-worker-0
    nodeName: gpu-node-25
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-mnist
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
        secretName: keras-mnist-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:23Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:23Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4ac4b3bfb38e3b1447d4f12dc6b167f790ab0d5fb37ce5b6a1419005d61327f8
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imageID: registry.example.com/ml/horovod@sha256:5238befff0cc8b198bf00b56ea9aba33567698060dab7a02f760d67d7da9fefa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-22T10:45:23Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.79
    qosClass: Guaranteed
    startTime: '2026-11-22T10:45:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T10:45:14Z'
    labels:
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: keras-mnist-worker-1
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 1b75a174-d5f6-4d9d-a6ac-e6c291376fe5
    resourceVersion: '54435286'
    uid: 49de8def-24a4-48ca-b34a-0977fc0b2063
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - keras-mnist.lab.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: keras-mnist-worker-1
    nodeName: gpu-node-28
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-mnist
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
        secretName: keras-mnist-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://21004bdc3ac1e63f6752472bd0a2d70c8a812d9fb991649eaf391c2da291a0ba
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imageID: registry.example.com/ml/horovod@sha256:5238befff0cc8b198bf00b56ea9aba33567698060dab7a02f760d67d7da9fefa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-22T10:45:24Z'
    hostIP: 10.20.0.38
    phase: Running
    podIP: 10.42.28.88
    qosClass: Guaranteed
    startTime: '2026-11-22T10:45:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-22T10:45:14Z'
    labels:
      training.kubeflow.org/job-name: keras-mnist
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '2'
    name: keras-mnist-worker-2
    namespace: lab
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: keras-mnist
      uid: 1b75a174-d5f6-4d9d-a6ac-e6c291376fe5
    resourceVersion: '54436195'
    uid: f922936a-afbc-45cc-aac2-7a366557faa6
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - keras-mnist.lab.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: keras-mnist-worker-2
    nodeName: gpu-node-30
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: keras-mnist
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
        secretName: keras-mnist-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:17Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:25Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:25Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-22T10:45:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b15fc8ff4a9b4add519800f51ae25ff43fff8b151d675d5be8fba902d870d2c1
      image: registry.example.com/ml/horovod:0.15.2-tf1.12
      imageID: registry.example.com/ml/horovod@sha256:5238befff0cc8b198bf00b56ea9aba33567698060dab7a02f760d67d7da9fefa
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-22T10:45:25Z'
    hostIP: 10.20.0.40
    phase: Running
    podIP: 10.42.30.177
    qosClass: Guaranteed
    startTime: '2026-11-22T10:45:15Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:14Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: keras-mnist-launcher
    namespace: lab
    uid: 2cd32944-d1fe-47a4-94e3-52d2b87a7600
  kind: Event
  lastTimestamp: '2026-11-22T10:45:14Z'
  message: 'Created pod: keras-mnist-launcher-dmdqs'
  metadata:
    creationTimestamp: '2026-11-22T10:45:14Z'
    name: keras-mnist-launcher.18ea58244937ebf9
    namespace: lab
    resourceVersion: '54432240'
    uid: cb5dad55-3ea4-4657-9203-e0b333d3dbb8
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher-dmdqs
    namespace: lab
    uid: bc1f90c6-74da-47f8-bf8c-1f750e3da67c
  kind: Event
  lastTimestamp: '2026-11-22T10:45:15Z'
  message: Successfully assigned lab/keras-mnist-launcher-dmdqs to cpu-node-23
  metadata:
    creationTimestamp: '2026-11-22T10:45:15Z'
    name: keras-mnist-launcher-dmdqs.18ea58248d6b2b2b
    namespace: lab
    resourceVersion: '54432687'
    uid: cb0f55f1-5d5d-4af4-bd0d-552d064ed976
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: e2ccd743-edce-4a13-a332-67ff60443bf5
  kind: Event
  lastTimestamp: '2026-11-22T10:45:15Z'
  message: Successfully assigned lab/keras-mnist-worker-0 to gpu-node-25
  metadata:
    creationTimestamp: '2026-11-22T10:45:15Z'
    name: keras-mnist-worker-0.18ea5824858cc138
    namespace: lab
    resourceVersion: '54433529'
    uid: 471f718b-c349-44bd-ba6b-c4901b2b5fd1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 49de8def-24a4-48ca-b34a-0977fc0b2063
  kind: Event
  lastTimestamp: '2026-11-22T10:45:15Z'
  message: Successfully assigned lab/keras-mnist-worker-1 to gpu-node-28
  metadata:
    creationTimestamp: '2026-11-22T10:45:15Z'
    name: keras-mnist-worker-1.18ea58247dacc149
    namespace: lab
    resourceVersion: '54434800'
    uid: 4b5ea0a2-d552-464b-a4e1-49d85d385a0a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-2
    namespace: lab
    uid: f922936a-afbc-45cc-aac2-7a366557faa6
  kind: Event
  lastTimestamp: '2026-11-22T10:45:15Z'
  message: Successfully assigned lab/keras-mnist-worker-2 to gpu-node-30
  metadata:
    creationTimestamp: '2026-11-22T10:45:15Z'
    name: keras-mnist-worker-2.18ea5824862421fa
    namespace: lab
    resourceVersion: '54435673'
    uid: b0470c7e-53a0-4dd9-93d9-9b5a9814bcb3
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: e2ccd743-edce-4a13-a332-67ff60443bf5
  kind: Event
  lastTimestamp: '2026-11-22T10:45:23Z'
  message: Container image "registry.example.com/ml/horovod:0.15.2-tf1.12" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T10:45:23Z'
    name: keras-mnist-worker-0.18ea582660c0bb36
    namespace: lab
    resourceVersion: '54433662'
    uid: e032a861-8723-442f-8195-346ae12a14ef
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: e2ccd743-edce-4a13-a332-67ff60443bf5
  kind: Event
  lastTimestamp: '2026-11-22T10:45:23Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-22T10:45:23Z'
    name: keras-mnist-worker-0.18ea582658b0ffb4
    namespace: lab
    resourceVersion: '54433900'
    uid: f283ca5c-4c74-4d1f-97de-956e61ea1881
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-0
    namespace: lab
    uid: e2ccd743-edce-4a13-a332-67ff60443bf5
  kind: Event
  lastTimestamp: '2026-11-22T10:45:23Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-22T10:45:23Z'
    name: keras-mnist-worker-0.18ea58265bd54613
    namespace: lab
    resourceVersion: '54434257'
    uid: b43c38be-d7eb-4cdd-8bb5-8e834592b9b0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 49de8def-24a4-48ca-b34a-0977fc0b2063
  kind: Event
  lastTimestamp: '2026-11-22T10:45:24Z'
  message: Container image "registry.example.com/ml/horovod:0.15.2-tf1.12" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T10:45:24Z'
    name: keras-mnist-worker-1.18ea5826a5f99e7a
    namespace: lab
    resourceVersion: '54434831'
    uid: 38119438-97ab-4e41-b4ca-4d6a2b664d2f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 49de8def-24a4-48ca-b34a-0977fc0b2063
  kind: Event
  lastTimestamp: '2026-11-22T10:45:24Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-22T10:45:24Z'
    name: keras-mnist-worker-1.18ea58269d4d0e96
    namespace: lab
    resourceVersion: '54434928'
    uid: 59d70a77-8460-486d-a6b2-d4a0570fe53f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-1
    namespace: lab
    uid: 49de8def-24a4-48ca-b34a-0977fc0b2063
  kind: Event
  lastTimestamp: '2026-11-22T10:45:24Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-22T10:45:24Z'
    name: keras-mnist-worker-1.18ea5826a6c749ac
    namespace: lab
    resourceVersion: '54434940'
    uid: c304b839-7c69-4ebf-a25c-59c3c8694544
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-2
    namespace: lab
    uid: f922936a-afbc-45cc-aac2-7a366557faa6
  kind: Event
  lastTimestamp: '2026-11-22T10:45:25Z'
  message: Container image "registry.example.com/ml/horovod:0.15.2-tf1.12" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T10:45:25Z'
    name: keras-mnist-worker-2.18ea5826d50c139e
    namespace: lab
    resourceVersion: '54435762'
    uid: eb0098e8-8cfb-42e4-8d3f-db424536a069
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-30
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-2
    namespace: lab
    uid: f922936a-afbc-45cc-aac2-7a366557faa6
  kind: Event
  lastTimestamp: '2026-11-22T10:45:25Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-22T10:45:25Z'
    name: keras-mnist-worker-2.18ea5826c7309626
    namespace: lab
    resourceVersion: '54436079'
    uid: c70540b7-557c-4501-abca-51f344fc6627
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-30
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-22T10:45:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-worker-2
    namespace: lab
    uid: f922936a-afbc-45cc-aac2-7a366557faa6
  kind: Event
  lastTimestamp: '2026-11-22T10:45:25Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-22T10:45:25Z'
    name: keras-mnist-worker-2.18ea5826d73dbdda
    namespace: lab
    resourceVersion: '54436110'
    uid: 0a4dd15f-7411-44b7-8016-c3ffdf1c6d90
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-30
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-22T10:45:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher-dmdqs
    namespace: lab
    uid: bc1f90c6-74da-47f8-bf8c-1f750e3da67c
  kind: Event
  lastTimestamp: '2026-11-22T10:47:06Z'
  message: Container image "registry.example.com/ml/horovod:0.15.2-tf1.12" already present on machine
  metadata:
    creationTimestamp: '2026-11-22T10:45:27Z'
    name: keras-mnist-launcher-dmdqs.18ea582742d3b15a
    namespace: lab
    resourceVersion: '54432860'
    uid: c2d71cb7-0e95-49d5-9c88-6d0f05146e1a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-23
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-22T10:45:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher-dmdqs
    namespace: lab
    uid: bc1f90c6-74da-47f8-bf8c-1f750e3da67c
  kind: Event
  lastTimestamp: '2026-11-22T10:47:06Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-11-22T10:45:27Z'
    name: keras-mnist-launcher-dmdqs.18ea5827512883d8
    namespace: lab
    resourceVersion: '54433053'
    uid: 9309ec83-e105-4247-8eff-5a8e91a6ef15
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-23
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-22T10:45:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher-dmdqs
    namespace: lab
    uid: bc1f90c6-74da-47f8-bf8c-1f750e3da67c
  kind: Event
  lastTimestamp: '2026-11-22T10:47:06Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-11-22T10:45:27Z'
    name: keras-mnist-launcher-dmdqs.18ea582752b511f0
    namespace: lab
    resourceVersion: '54433236'
    uid: 92c4b950-ce08-49d0-91b9-256b4ccf8854
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-23
  type: Normal
- apiVersion: v1
  count: 16
  firstTimestamp: '2026-11-22T10:45:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: keras-mnist-launcher-dmdqs
    namespace: lab
    uid: bc1f90c6-74da-47f8-bf8c-1f750e3da67c
  kind: Event
  lastTimestamp: '2026-11-22T10:48:06Z'
  message: Back-off restarting failed container launcher in pod keras-mnist-launcher-dmdqs_lab(bc1f90c6-74da-47f8-bf8c-1f750e3da67c)
  metadata:
    creationTimestamp: '2026-11-22T10:45:52Z'
    name: keras-mnist-launcher-dmdqs.18ea582d18833cd8
    namespace: lab
    resourceVersion: '54432368'
    uid: a9954e81-3389-46c0-9943-5653bdf56418
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-23
  type: Warning
kind: List
metadata:
  resourceVersion: ''

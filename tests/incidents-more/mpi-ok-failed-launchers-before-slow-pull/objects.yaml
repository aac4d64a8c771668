apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-23T10:16:40Z'
    generation: 1
    name: pi-train
    namespace: cfd
    resourceVersion: '82543301'
    uid: 5a5f3d94-ec9a-4cf1-bbd7-e9afb51a9656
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
              - synthetic_benchmark.py
              - --num-iters
              - '5000'
              image: registry.example.com/hpc/hvd-bench:0.28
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
            - image: registry.example.com/hpc/hvd-bench:0.28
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
    - lastTransitionTime: '2026-11-23T10:16:40Z'
      lastUpdateTime: '2026-11-23T10:16:40Z'
      message: MPIJob cfd/pi-train is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-23T10:23:05Z'
      lastUpdateTime: '2026-11-23T10:23:05Z'
      message: MPIJob cfd/pi-train is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
        failed: 5
      Worker:
        active: 2
    startTime: '2026-11-23T10:16:40Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-23T10:16:41Z'
    generation: 1
    labels:
      app: pi-train
    name: pi-train-launcher
    namespace: cfd
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: pi-train
      uid: 5a5f3d94-ec9a-4cf1-bbd7-e9afb51a9656
    resourceVersion: '82543487'
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
          batch.kubernetes.io/job-name: pi-train-launcher
          controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
          job-name: pi-train-launcher
          training.kubeflow.org/job-name: pi-train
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
          - synthetic_benchmark.py
          - --num-iters
          - '5000'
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
          image: registry.example.com/hpc/hvd-bench:0.28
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
        hostname: pi-train-launcher
        restartPolicy: Never
        subdomain: pi-train
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: pi-train-ssh
        - configMap:
            name: pi-train-config
          name: mpi-job-config
  status:
    active: 1
    failed: 5
    ready: 1
    startTime: '2026-11-23T10:16:41Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:23:01Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pi-train-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      batch.kubernetes.io/job-name: pi-train-launcher
      controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      job-name: pi-train-launcher
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: pi-train-launcher-8fklw
    namespace: cfd
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi-train-launcher
      uid: 6dc225b0-f409-4ada-b56b-014def052a15
    resourceVersion: '82546166'
    uid: 6d4ae736-0cdb-4cb3-81d2-893a94f4ae64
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
      - synthetic_benchmark.py
      - --num-iters
      - '5000'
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
      image: registry.example.com/hpc/hvd-bench:0.28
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
    hostname: pi-train-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
    - configMap:
        name: pi-train-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:23:04Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:23:02Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:23:04Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:23:04Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:23:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://78afe80676843ca8de59f179f0cd9dbb27fe0f2c9beab755529e62941c5a102b
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-23T10:23:04Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.149
    qosClass: Guaranteed
    startTime: '2026-11-23T10:23:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:16:41Z'
    labels:
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: pi-train-worker-0
    namespace: cfd
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: pi-train
      uid: 5a5f3d94-ec9a-4cf1-bbd7-e9afb51a9656
    resourceVersion: '82547093'
    uid: d9bfc8c6-bc35-46e1-99d1-ae7407642aea
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/hvd-bench:0.28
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
      - pi-train.cfd.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: pi-train-worker-0
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:21:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:21:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://27bda68463e01f0a6509109735170b189defff75b13b9d91358229c2b566f68a
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-23T10:21:36Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.181
    qosClass: Guaranteed
    startTime: '2026-11-23T10:16:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:16:41Z'
    labels:
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: pi-train-worker-1
    namespace: cfd
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: pi-train
      uid: 5a5f3d94-ec9a-4cf1-bbd7-e9afb51a9656
    resourceVersion: '82547793'
    uid: 5c1ebb94-93dc-441d-958c-778c22737547
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/hpc/hvd-bench:0.28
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
      - pi-train.cfd.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: pi-train-worker-1
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:21:47Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:21:47Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4871d85ef6b1763074a6e62b9e9b1d53a8b15e1d024d088946c969656f0aad4a
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-23T10:21:47Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.57
    qosClass: Guaranteed
    startTime: '2026-11-23T10:16:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:16:41Z'
    labels:
      batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      batch.kubernetes.io/job-name: pi-train-launcher
      controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      job-name: pi-train-launcher
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: pi-train-launcher-pd45g
    namespace: cfd
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi-train-launcher
      uid: 6dc225b0-f409-4ada-b56b-014def052a15
    resourceVersion: '82548643'
    uid: 0964a927-d9cd-49f2-8acf-fe061ecd1550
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
      - synthetic_benchmark.py
      - --num-iters
      - '5000'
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
      image: registry.example.com/hpc/hvd-bench:0.28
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
    hostname: pi-train-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
    - configMap:
        name: pi-train-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:56Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:55Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:55Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:16:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4f56db4483ec48ed9c2b56e29585771e21be25bfad923f9bfe32b773ca176fb1
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4f56db4483ec48ed9c2b56e29585771e21be25bfad923f9bfe32b773ca176fb1
          exitCode: 255
          finishedAt: '2026-11-23T10:16:55Z'
          reason: Error
          startedAt: '2026-11-23T10:16:44Z'
    hostIP: 10.20.0.23
    phase: Failed
    podIP: 10.42.20.147
    qosClass: Guaranteed
    startTime: '2026-11-23T10:16:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:17:05Z'
    labels:
      batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      batch.kubernetes.io/job-name: pi-train-launcher
      controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      job-name: pi-train-launcher
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: pi-train-launcher-szcz2
    namespace: cfd
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi-train-launcher
      uid: 6dc225b0-f409-4ada-b56b-014def052a15
    resourceVersion: '82549481'
    uid: 06e2f879-a759-4faf-bcfe-f8f7123581a2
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
      - synthetic_benchmark.py
      - --num-iters
      - '5000'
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
      image: registry.example.com/hpc/hvd-bench:0.28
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
    hostname: pi-train-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
    - configMap:
        name: pi-train-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:20Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:06Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:19Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:19Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a1110b629a2fa15bfb91b185e4b8d7076c4b7753cfb47d434274fdf9113ae786
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a1110b629a2fa15bfb91b185e4b8d7076c4b7753cfb47d434274fdf9113ae786
          exitCode: 255
          finishedAt: '2026-11-23T10:17:19Z'
          reason: Error
          startedAt: '2026-11-23T10:17:08Z'
    hostIP: 10.20.0.23
    phase: Failed
    podIP: 10.42.24.39
    qosClass: Guaranteed
    startTime: '2026-11-23T10:17:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:17:39Z'
    labels:
      batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      batch.kubernetes.io/job-name: pi-train-launcher
      controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      job-name: pi-train-launcher
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: pi-train-launcher-qd9d6
    namespace: cfd
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi-train-launcher
      uid: 6dc225b0-f409-4ada-b56b-014def052a15
    resourceVersion: '82550363'
    uid: 2024f32e-860c-4c0d-ab97-95f3b701e420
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
      - synthetic_benchmark.py
      - --num-iters
      - '5000'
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
      image: registry.example.com/hpc/hvd-bench:0.28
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
    hostname: pi-train-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
    - configMap:
        name: pi-train-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:54Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:40Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:53Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:53Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:17:40Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5dc7472539d2a1cce961dd66a05fde53eea452a28c9436c35172fec2c4e331ae
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://5dc7472539d2a1cce961dd66a05fde53eea452a28c9436c35172fec2c4e331ae
          exitCode: 255
          finishedAt: '2026-11-23T10:17:53Z'
          reason: Error
          startedAt: '2026-11-23T10:17:42Z'
    hostIP: 10.20.0.23
    phase: Failed
    podIP: 10.42.25.236
    qosClass: Guaranteed
    startTime: '2026-11-23T10:17:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:18:33Z'
    labels:
      batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      batch.kubernetes.io/job-name: pi-train-launcher
      controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      job-name: pi-train-launcher
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: pi-train-launcher-mcgtq
    namespace: cfd
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi-train-launcher
      uid: 6dc225b0-f409-4ada-b56b-014def052a15
    resourceVersion: '82551306'
    uid: 14956f41-26f7-4802-9fb8-4bae3df350ee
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
      - synthetic_benchmark.py
      - --num-iters
      - '5000'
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
      image: registry.example.com/hpc/hvd-bench:0.28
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
    hostname: pi-train-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
    - configMap:
        name: pi-train-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:18:48Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:18:34Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:18:47Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:18:47Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:18:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://651996ec01785caa19d0b7cef8e77adf9be318c4fe3d585e5f09ca744a0b4ab3
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://651996ec01785caa19d0b7cef8e77adf9be318c4fe3d585e5f09ca744a0b4ab3
          exitCode: 255
          finishedAt: '2026-11-23T10:18:47Z'
          reason: Error
          startedAt: '2026-11-23T10:18:36Z'
    hostIP: 10.20.0.23
    phase: Failed
    podIP: 10.42.29.66
    qosClass: Guaranteed
    startTime: '2026-11-23T10:18:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-23T10:20:07Z'
    labels:
      batch.kubernetes.io/controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      batch.kubernetes.io/job-name: pi-train-launcher
      controller-uid: 6dc225b0-f409-4ada-b56b-014def052a15
      job-name: pi-train-launcher
      training.kubeflow.org/job-name: pi-train
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: pi-train-launcher-c8ldw
    namespace: cfd
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi-train-launcher
      uid: 6dc225b0-f409-4ada-b56b-014def052a15
    resourceVersion: '82552369'
    uid: 41b80b27-a1e7-42ae-92d2-3177031a8956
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
      - synthetic_benchmark.py
      - --num-iters
      - '5000'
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
      image: registry.example.com/hpc/hvd-bench:0.28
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
    hostname: pi-train-launcher
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi-train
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
        secretName: pi-train-ssh
    - configMap:
        name: pi-train-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:20:22Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:20:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:20:21Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:20:21Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-23T10:20:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://731dd00aae4092c0be402aeec8d583bd2e6e5ec25b2c72c7e293c34467e1e8ff
      image: registry.example.com/hpc/hvd-bench:0.28
      imageID: registry.example.com/hpc/hvd-bench@sha256:ac53ba9f9810f0c86b7052d41f381ac3de964325ab64f7fb54dced3708fd9991
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://731dd00aae4092c0be402aeec8d583bd2e6e5ec25b2c72c7e293c34467e1e8ff
          exitCode: 255
          finishedAt: '2026-11-23T10:20:21Z'
          reason: Error
          startedAt: '2026-11-23T10:20:10Z'
    hostIP: 10.20.0.23
    phase: Failed
    podIP: 10.42.33.137
    qosClass: Guaranteed
    startTime: '2026-11-23T10:20:08Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:16:41Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi-train-launcher
    namespace: cfd
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  kind: Event
  lastTimestamp: '2026-11-23T10:16:41Z'
  message: 'Created pod: pi-train-launcher-pd45g'
  metadata:
    creationTimestamp: '2026-11-23T10:16:41Z'
    name: pi-train-launcher.18eaa52a00740af3
    namespace: cfd
    resourceVersion: '82544543'
    uid: 808f48e1-aec9-474c-9db1-d0c11bb5007f
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:16:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-0
    namespace: cfd
    uid: d9bfc8c6-bc35-46e1-99d1-ae7407642aea
  kind: Event
  lastTimestamp: '2026-11-23T10:16:42Z'
  message: Successfully assigned cfd/pi-train-worker-0 to gpu-node-14
  metadata:
    creationTimestamp: '2026-11-23T10:16:42Z'
    name: pi-train-worker-0.18eaa52a3db42ca8
    namespace: cfd
    resourceVersion: '82546547'
    uid: 8b1016f1-48ca-4268-b302-c06017144af8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:16:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-1
    namespace: cfd
    uid: 5c1ebb94-93dc-441d-958c-778c22737547
  kind: Event
  lastTimestamp: '2026-11-23T10:16:42Z'
  message: Successfully assigned cfd/pi-train-worker-1 to gpu-node-17
  metadata:
    creationTimestamp: '2026-11-23T10:16:42Z'
    name: pi-train-worker-1.18eaa52a2ee70bc8
    namespace: cfd
    resourceVersion: '82547243'
    uid: e67452ed-935b-4dba-8015-fbd5d59e5f6a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:16:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-0
    namespace: cfd
    uid: d9bfc8c6-bc35-46e1-99d1-ae7407642aea
  kind: Event
  lastTimestamp: '2026-11-23T10:16:43Z'
  message: Pulling image "registry.example.com/hpc/hvd-bench:0.28"
  metadata:
    creationTimestamp: '2026-11-23T10:16:43Z'
    name: pi-train-worker-0.18eaa52a760274af
    namespace: cfd
    resourceVersion: '82544083'
    uid: b64c507d-0cf6-4735-ac75-eb0e6c95f014
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:16:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-1
    namespace: cfd
    uid: 5c1ebb94-93dc-441d-958c-778c22737547
  kind: Event
  lastTimestamp: '2026-11-23T10:16:43Z'
  message: Pulling image "registry.example.com/hpc/hvd-bench:0.28"
  metadata:
    creationTimestamp: '2026-11-23T10:16:43Z'
    name: pi-train-worker-1.18eaa52a79130b75
    namespace: cfd
    resourceVersion: '82544150'
    uid: 291eec78-5a47-4b23-8a57-c62a9e3cf6a0
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:17:05Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi-train-launcher
    namespace: cfd
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  kind: Event
  lastTimestamp: '2026-11-23T10:17:05Z'
  message: 'Created pod: pi-train-launcher-szcz2'
  metadata:
    creationTimestamp: '2026-11-23T10:17:05Z'
    name: pi-train-launcher.18eaa52f8dfa7a8d
    namespace: cfd
    resourceVersion: '82544609'
    uid: 66cf326c-2a9f-42e3-b04d-a3e33bf443fd
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:17:39Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi-train-launcher
    namespace: cfd
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  kind: Event
  lastTimestamp: '2026-11-23T10:17:39Z'
  message: 'Created pod: pi-train-launcher-qd9d6'
  metadata:
    creationTimestamp: '2026-11-23T10:17:39Z'
    name: pi-train-launcher.18eaa5378fe3a7b1
    namespace: cfd
    resourceVersion: '82544681'
    uid: 48b38fed-92c0-47e0-a4b5-31403b57e262
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:18:33Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi-train-launcher
    namespace: cfd
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  kind: Event
  lastTimestamp: '2026-11-23T10:18:33Z'
  message: 'Created pod: pi-train-launcher-mcgtq'
  metadata:
    creationTimestamp: '2026-11-23T10:18:33Z'
    name: pi-train-launcher.18eaa5441aba7317
    namespace: cfd
    resourceVersion: '82544892'
    uid: 40cbcef9-2e21-4923-818e-c5ef34f38873
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:20:07Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi-train-launcher
    namespace: cfd
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  kind: Event
  lastTimestamp: '2026-11-23T10:20:07Z'
  message: 'Created pod: pi-train-launcher-c8ldw'
  metadata:
    creationTimestamp: '2026-11-23T10:20:07Z'
    name: pi-train-launcher.18eaa559ebaa5179
    namespace: cfd
    resourceVersion: '82544986'
    uid: ce4ee391-ea79-4683-ae6c-630d75dddf5d
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:21:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-0
    namespace: cfd
    uid: d9bfc8c6-bc35-46e1-99d1-ae7407642aea
  kind: Event
  lastTimestamp: '2026-11-23T10:21:36Z'
  message: Successfully pulled image "registry.example.com/hpc/hvd-bench:0.28" in 4m52s
  metadata:
    creationTimestamp: '2026-11-23T10:21:36Z'
    name: pi-train-worker-0.18eaa56eb8f69c76
    namespace: cfd
    resourceVersion: '82546659'
    uid: aeb1c9f3-9657-483a-b350-4f6e3445461c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:21:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-0
    namespace: cfd
    uid: d9bfc8c6-bc35-46e1-99d1-ae7407642aea
  kind: Event
  lastTimestamp: '2026-11-23T10:21:36Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-23T10:21:36Z'
    name: pi-train-worker-0.18eaa56ea836d726
    namespace: cfd
    resourceVersion: '82546896'
    uid: efd574e7-b56e-442a-bae1-c6869762ead7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:21:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-0
    namespace: cfd
    uid: d9bfc8c6-bc35-46e1-99d1-ae7407642aea
  kind: Event
  lastTimestamp: '2026-11-23T10:21:36Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-23T10:21:36Z'
    name: pi-train-worker-0.18eaa56ebb5fcd26
    namespace: cfd
    resourceVersion: '82547034'
    uid: 81fb6964-9397-462f-8469-8d80cd93a1e4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:21:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-1
    namespace: cfd
    uid: 5c1ebb94-93dc-441d-958c-778c22737547
  kind: Event
  lastTimestamp: '2026-11-23T10:21:47Z'
  message: Successfully pulled image "registry.example.com/hpc/hvd-bench:0.28" in 5m3s
  metadata:
    creationTimestamp: '2026-11-23T10:21:47Z'
    name: pi-train-worker-1.18eaa5713bb1faff
    namespace: cfd
    resourceVersion: '82547353'
    uid: 044a43ec-12b3-48ae-9982-6280b070fc62
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:21:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-1
    namespace: cfd
    uid: 5c1ebb94-93dc-441d-958c-778c22737547
  kind: Event
  lastTimestamp: '2026-11-23T10:21:47Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-23T10:21:47Z'
    name: pi-train-worker-1.18eaa5713278c6bb
    namespace: cfd
    resourceVersion: '82547691'
    uid: 92b059d7-1493-4d5f-b6ff-df2d8a23df8b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:21:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-worker-1
    namespace: cfd
    uid: 5c1ebb94-93dc-441d-958c-778c22737547
  kind: Event
  lastTimestamp: '2026-11-23T10:21:47Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-23T10:21:47Z'
    name: pi-train-worker-1.18eaa5713e885928
    namespace: cfd
    resourceVersion: '82547709'
    uid: ee7380e8-c7d8-467c-a2bf-728a670f61f3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:23:01Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi-train-launcher
    namespace: cfd
    uid: 6dc225b0-f409-4ada-b56b-014def052a15
  kind: Event
  lastTimestamp: '2026-11-23T10:23:01Z'
  message: 'Created pod: pi-train-launcher-8fklw'
  metadata:
    creationTimestamp: '2026-11-23T10:23:01Z'
    name: pi-train-launcher.18eaa58281c1dae9
    namespace: cfd
    resourceVersion: '82545027'
    uid: 6cce4b69-f254-4abd-b589-2160bd4a97d4
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:23:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-launcher-8fklw
    namespace: cfd
    uid: 6d4ae736-0cdb-4cb3-81d2-893a94f4ae64
  kind: Event
  lastTimestamp: '2026-11-23T10:23:02Z'
  message: Successfully assigned cfd/pi-train-launcher-8fklw to cpu-node-13
  metadata:
    creationTimestamp: '2026-11-23T10:23:02Z'
    name: pi-train-launcher-8fklw.18eaa582b1f42c1e
    namespace: cfd
    resourceVersion: '82545395'
    uid: 6104919f-5284-42ff-ad1d-eb52cb60b95d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:23:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-launcher-8fklw
    namespace: cfd
    uid: 6d4ae736-0cdb-4cb3-81d2-893a94f4ae64
  kind: Event
  lastTimestamp: '2026-11-23T10:23:04Z'
  message: Container image "registry.example.com/hpc/hvd-bench:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-11-23T10:23:04Z'
    name: pi-train-launcher-8fklw.18eaa5831f6fc509
    namespace: cfd
    resourceVersion: '82545449'
    uid: a13cb568-e344-4e6b-9596-4d1410d4d15d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:23:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-launcher-8fklw
    namespace: cfd
    uid: 6d4ae736-0cdb-4cb3-81d2-893a94f4ae64
  kind: Event
  lastTimestamp: '2026-11-23T10:23:04Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-11-23T10:23:04Z'
    name: pi-train-launcher-8fklw.18eaa58320ae391e
    namespace: cfd
    resourceVersion: '82545639'
    uid: 5b67eb6d-6cb3-4b8d-8be2-e0b2f762a205
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-23T10:23:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi-train-launcher-8fklw
    namespace: cfd
    uid: 6d4ae736-0cdb-4cb3-81d2-893a94f4ae64
  kind: Event
  lastTimestamp: '2026-11-23T10:23:04Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-11-23T10:23:04Z'
    name: pi-train-launcher-8fklw.18eaa58331d26407
    namespace: cfd
    resourceVersion: '82545778'
    uid: 3300def8-10b4-4cb9-8e6d-6db5b9c7988e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''

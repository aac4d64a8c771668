apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-16T06:20:40Z'
    generation: 1
    name: mnist-hvd
    namespace: vision
    resourceVersion: '53008860'
    uid: 07687f64-cee9-4779-a6a6-58ec0411bc10
  spec:
    launcherCreationPolicy: WaitForWorkersReady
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
              - -mca
              - pml
              - ob1
              - -mca
              - btl
              - ^openib
              - /workspace/tensorflow_mnist.py
              image: registry.example.com/cv/horovod:0.16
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
            - image: registry.example.com/cv/horovod:0.16
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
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
    - lastTransitionTime: '2026-10-16T06:20:40Z'
      lastUpdateTime: '2026-10-16T06:20:40Z'
      message: MPIJob vision/mnist-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-16T06:20:58Z'
      lastUpdateTime: '2026-10-16T06:20:58Z'
      message: MPIJob vision/mnist-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-10-16T06:20:40Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-16T06:20:53Z'
    generation: 1
    labels:
      app: mnist-hvd
    name: mnist-hvd-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: mnist-hvd
      uid: 07687f64-cee9-4779-a6a6-58ec0411bc10
    resourceVersion: '53008928'
    uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
          batch.kubernetes.io/job-name: mnist-hvd-launcher
          controller-uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
          job-name: mnist-hvd-launcher
          training.kubeflow.org/job-name: mnist-hvd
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
          - -mca
          - pml
          - ob1
          - -mca
          - btl
          - ^openib
          - /workspace/tensorflow_mnist.py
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
          image: registry.example.com/cv/horovod:0.16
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
        hostname: mnist-hvd-launcher
        restartPolicy: OnFailure
        subdomain: mnist-hvd
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: mnist-hvd-ssh
        - configMap:
            name: mnist-hvd-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-10-16T06:20:53Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-16T06:20:53Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: mnist-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
      batch.kubernetes.io/job-name: mnist-hvd-launcher
      controller-uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
      job-name: mnist-hvd-launcher
      training.kubeflow.org/job-name: mnist-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: mnist-hvd-launcher-m2vdq
    namespace: vision
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: mnist-hvd-launcher
      uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
    resourceVersion: '53010943'
    uid: 63a855ac-18a0-4e74-9495-a3706d65c7c6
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
      - -mca
      - pml
      - ob1
      - -mca
      - btl
      - ^openib
      - /workspace/tensorflow_mnist.py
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
      image: registry.example.com/cv/horovod:0.16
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
    hostname: mnist-hvd-launcher
    nodeName: cpu-node-21
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: mnist-hvd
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
        secretName: mnist-hvd-ssh
    - configMap:
        name: mnist-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:56Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:54Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:23:52Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:23:52Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:54Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9a6c214930c6f1c0a3546ec50ef4686e290e72a99dc56a9c27c2714edd037acf
      image: registry.example.com/cv/horovod:0.16
      imageID: registry.example.com/cv/horovod@sha256:bd4adc216f3462afef8df3716138f579119d39599a46268f7e839c0e7519be64
      lastState:
        terminated:
          containerID: containerd://9a6c214930c6f1c0a3546ec50ef4686e290e72a99dc56a9c27c2714edd037acf
          exitCode: 131
          finishedAt: '2026-10-16T06:23:52Z'
          reason: Error
          startedAt: '2026-10-16T06:23:49Z'
      name: launcher
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=launcher pod=mnist-hvd-launcher-m2vdq_vision(63a855ac-18a0-4e74-9495-a3706d65c7c6)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.120
    qosClass: Guaranteed
    startTime: '2026-10-16T06:20:54Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-16T06:20:41Z'
    labels:
      training.kubeflow.org/job-name: mnist-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: mnist-hvd-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: mnist-hvd
      uid: 07687f64-cee9-4779-a6a6-58ec0411bc10
    resourceVersion: '53012169'
    uid: 89356bb3-33e1-4876-a7e2-5127494f2625
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/cv/horovod:0.16
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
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
      - mnist-hvd.vision.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: mnist-hvd-worker-0
    nodeName: gpu-node-25
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: mnist-hvd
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
        secretName: mnist-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cb53dce3795a055272706e7a04e8e5b582dfdc26cb3277b899084079bdcae785
      image: registry.example.com/cv/horovod:0.16
      imageID: registry.example.com/cv/horovod@sha256:bd4adc216f3462afef8df3716138f579119d39599a46268f7e839c0e7519be64
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-16T06:20:50Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.65
    qosClass: Guaranteed
    startTime: '2026-10-16T06:20:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-16T06:20:41Z'
    labels:
      training.kubeflow.org/job-name: mnist-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: mnist-hvd-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: mnist-hvd
      uid: 07687f64-cee9-4779-a6a6-58ec0411bc10
    resourceVersion: '53013398'
    uid: 649b4422-b249-4296-a935-b95f1cc16160
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/cv/horovod:0.16
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 64Gi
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
      - mnist-hvd.vision.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: mnist-hvd-worker-1
    nodeName: gpu-node-28
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: mnist-hvd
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
        secretName: mnist-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:51Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:51Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-16T06:20:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://523e7114e5d6272bd89a063a69879a46cfdc85e12567ff10c9342694fdf63efd
      image: registry.example.com/cv/horovod:0.16
      imageID: registry.example.com/cv/horovod@sha256:bd4adc216f3462afef8df3716138f579119d39599a46268f7e839c0e7519be64
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-16T06:20:51Z'
    hostIP: 10.20.0.38
    phase: Running
    podIP: 10.42.28.175
    qosClass: Guaranteed
    startTime: '2026-10-16T06:20:42Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-0
    namespace: vision
    uid: 89356bb3-33e1-4876-a7e2-5127494f2625
  kind: Event
  lastTimestamp: '2026-10-16T06:20:42Z'
  message: Successfully assigned vision/mnist-hvd-worker-0 to gpu-node-25
  metadata:
    creationTimestamp: '2026-10-16T06:20:42Z'
    name: mnist-hvd-worker-0.18deee3bbe18358b
    namespace: vision
    resourceVersion: '53011290'
    uid: ed6ccb0c-c0b0-4ba1-b62f-caf3f5606281
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-1
    namespace: vision
    uid: 649b4422-b249-4296-a935-b95f1cc16160
  kind: Event
  lastTimestamp: '2026-10-16T06:20:42Z'
  message: Successfully assigned vision/mnist-hvd-worker-1 to gpu-node-28
  metadata:
    creationTimestamp: '2026-10-16T06:20:42Z'
    name: mnist-hvd-worker-1.18deee3bb9135fe8
    namespace: vision
    resourceVersion: '53012434'
    uid: 6dab4bf7-e87a-4e56-8d6f-7b93ce322949
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-0
    namespace: vision
    uid: 89356bb3-33e1-4876-a7e2-5127494f2625
  kind: Event
  lastTimestamp: '2026-10-16T06:20:50Z'
  message: Container image "registry.example.com/cv/horovod:0.16" already present on machine
  metadata:
    creationTimestamp: '2026-10-16T06:20:50Z'
    name: mnist-hvd-worker-0.18deee3d9a4a1f47
    namespace: vision
    resourceVersion: '53011626'
    uid: d39b3293-ea68-4b98-a584-c2a43d266dca
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-0
    namespace: vision
    uid: 89356bb3-33e1-4876-a7e2-5127494f2625
  kind: Event
  lastTimestamp: '2026-10-16T06:20:50Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-16T06:20:50Z'
    name: mnist-hvd-worker-0.18deee3d9c576927
    namespace: vision
    resourceVersion: '53011763'
    uid: 95b069ce-4849-41da-a870-13b4d8bcf7ad
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-0
    namespace: vision
    uid: 89356bb3-33e1-4876-a7e2-5127494f2625
  kind: Event
  lastTimestamp: '2026-10-16T06:20:50Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-16T06:20:50Z'
    name: mnist-hvd-worker-0.18deee3da0a77f57
    namespace: vision
    resourceVersion: '53011959'
    uid: 6f0d3924-7c16-4a8b-82ab-1d01d7f89a75
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-1
    namespace: vision
    uid: 649b4422-b249-4296-a935-b95f1cc16160
  kind: Event
  lastTimestamp: '2026-10-16T06:20:51Z'
  message: Container image "registry.example.com/cv/horovod:0.16" already present on machine
  metadata:
    creationTimestamp: '2026-10-16T06:20:51Z'
    name: mnist-hvd-worker-1.18deee3de8c85e18
    namespace: vision
    resourceVersion: '53012573'
    uid: 3eb30325-d655-4eb9-a5ac-11690f755dff
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-1
    namespace: vision
    uid: 649b4422-b249-4296-a935-b95f1cc16160
  kind: Event
  lastTimestamp: '2026-10-16T06:20:51Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-16T06:20:51Z'
    name: mnist-hvd-worker-1.18deee3de8f5ad18
    namespace: vision
    resourceVersion: '53012970'
    uid: 12565e7d-4f71-4004-b3ce-07cc94ecac6d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-worker-1
    namespace: vision
    uid: 649b4422-b249-4296-a935-b95f1cc16160
  kind: Event
  lastTimestamp: '2026-10-16T06:20:51Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-16T06:20:51Z'
    name: mnist-hvd-worker-1.18deee3ddcc151f6
    namespace: vision
    resourceVersion: '53013231'
    uid: 22cce557-775f-460a-be6f-70a3ee650863
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:53Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: mnist-hvd-launcher
    namespace: vision
    uid: fc0c0fa9-1f4c-46ba-9ca3-9ed18339b4ca
  kind: Event
  lastTimestamp: '2026-10-16T06:20:53Z'
  message: 'Created pod: mnist-hvd-launcher-m2vdq'
  metadata:
    creationTimestamp: '2026-10-16T06:20:53Z'
    name: mnist-hvd-launcher.18deee3e67c2dadc
    namespace: vision
    resourceVersion: '53009465'
    uid: ad52866d-4a67-487a-a4bd-70c3ef1642ba
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-16T06:20:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-launcher-m2vdq
    namespace: vision
    uid: 63a855ac-18a0-4e74-9495-a3706d65c7c6
  kind: Event
  lastTimestamp: '2026-10-16T06:20:54Z'
  message: Successfully assigned vision/mnist-hvd-launcher-m2vdq to cpu-node-21
  metadata:
    creationTimestamp: '2026-10-16T06:20:54Z'
    name: mnist-hvd-launcher-m2vdq.18deee3ea0edf19d
    namespace: vision
    resourceVersion: '53009814'
    uid: a7114075-5e88-4d50-8e6a-96fe502deebc
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-10-16T06:20:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-launcher-m2vdq
    namespace: vision
    uid: 63a855ac-18a0-4e74-9495-a3706d65c7c6
  kind: Event
  lastTimestamp: '2026-10-16T06:23:49Z'
  message: Container image "registry.example.com/cv/horovod:0.16" already present on machine
  metadata:
    creationTimestamp: '2026-10-16T06:20:57Z'
    name: mnist-hvd-launcher-m2vdq.18deee3f539ea0ba
    namespace: vision
    resourceVersion: '53010017'
    uid: ea285db8-d383-4c96-9500-4eaa5dbd67cb
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-10-16T06:20:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-launcher-m2vdq
    namespace: vision
    uid: 63a855ac-18a0-4e74-9495-a3706d65c7c6
  kind: Event
  lastTimestamp: '2026-10-16T06:23:49Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-16T06:20:57Z'
    name: mnist-hvd-launcher-m2vdq.18deee3f40cfc936
    namespace: vision
    resourceVersion: '53010374'
    uid: 238dcaaf-a1f0-41ae-bd92-d61a6b7a5fc3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-10-16T06:20:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-launcher-m2vdq
    namespace: vision
    uid: 63a855ac-18a0-4e74-9495-a3706d65c7c6
  kind: Event
  lastTimestamp: '2026-10-16T06:23:49Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-16T06:20:57Z'
    name: mnist-hvd-launcher-m2vdq.18deee3f3da756a1
    namespace: vision
    resourceVersion: '53010759'
    uid: fa4a5432-cc44-494b-afaa-f8add251b90a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Normal
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-10-16T06:21:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: mnist-hvd-launcher-m2vdq
    namespace: vision
    uid: 63a855ac-18a0-4e74-9495-a3706d65c7c6
  kind: Event
  lastTimestamp: '2026-10-16T06:24:33Z'
  message: Back-off restarting failed container launcher in pod mnist-hvd-launcher-m2vdq_vision(63a855ac-18a0-4e74-9495-a3706d65c7c6)
  metadata:
    creationTimestamp: '2026-10-16T06:21:22Z'
    name: mnist-hvd-launcher-m2vdq.18deee451e188794
    namespace: vision
    resourceVersion: '53009611'
    uid: 9321ba53-b653-4fa9-8662-2286f12477f1
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-21
  type: Warning
kind: List
metadata:
  resourceVersion: ''

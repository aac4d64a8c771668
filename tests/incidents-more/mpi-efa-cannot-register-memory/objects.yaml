apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-12T15:45:40Z'
    generation: 1
    name: moe-alltoall
    namespace: moe
    resourceVersion: '32067179'
    uid: 0b495239-6177-42cc-9722-4660a2be2dba
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - deepspeed
              - --hostfile
              - /etc/mpi/hostfile
              - main_moe.py
              image: registry.example.com/ml/moe-efa:1.9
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
            - image: registry.example.com/ml/moe-efa:1.9
              name: worker
              resources:
                limits:
                  cpu: '90'
                  memory: 32Gi
                  nvidia.com/gpu: '8'
                  vpc.amazonaws.com/efa: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 8
  status:
    conditions:
    - lastTransitionTime: '2026-08-12T15:45:40Z'
      lastUpdateTime: '2026-08-12T15:45:40Z'
      message: MPIJob moe/moe-alltoall is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-12T15:45:55Z'
      lastUpdateTime: '2026-08-12T15:45:55Z'
      message: MPIJob moe/moe-alltoall is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-12T15:45:40Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-12T15:45:41Z'
    generation: 1
    labels:
      app: moe-alltoall
    name: moe-alltoall-launcher
    namespace: moe
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: moe-alltoall
      uid: 0b495239-6177-42cc-9722-4660a2be2dba
    resourceVersion: '32067507'
    uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
          batch.kubernetes.io/job-name: moe-alltoall-launcher
          controller-uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
          job-name: moe-alltoall-launcher
          training.kubeflow.org/job-name: moe-alltoall
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - deepspeed
          - --hostfile
          - /etc/mpi/hostfile
          - main_moe.py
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
          image: registry.example.com/ml/moe-efa:1.9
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
        hostname: moe-alltoall-launcher
        restartPolicy: OnFailure
        subdomain: moe-alltoall
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: moe-alltoall-ssh
        - configMap:
            name: moe-alltoall-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-08-12T15:45:41Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T15:45:41Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: moe-alltoall-launcher-
    labels:
      batch.kubernetes.io/controller-uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
      batch.kubernetes.io/job-name: moe-alltoall-launcher
      controller-uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
      job-name: moe-alltoall-launcher
      training.kubeflow.org/job-name: moe-alltoall
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: moe-alltoall-launcher-vn4ll
    namespace: moe
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: moe-alltoall-launcher
      uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
    resourceVersion: '32068668'
    uid: d585657d-e0f2-49f3-912b-614ed9e56f7c
  spec:
    containers:
    - command:
      - deepspeed
      - --hostfile
      - /etc/mpi/hostfile
      - main_moe.py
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
      image: registry.example.com/ml/moe-efa:1.9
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
    hostname: moe-alltoall-launcher
    nodeName: cpu-node-14
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: moe-alltoall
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
        secretName: moe-alltoall-ssh
    - configMap:
        name: moe-alltoall-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:48:53Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:48:53Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://175748f9a959aeed45d4a8dac861d850859b8448865de264e6c4e3bfe2640e36
      image: registry.example.com/ml/moe-efa:1.9
      imageID: registry.example.com/ml/moe-efa@sha256:15a5eebce4db64794102958dc7834436e0db7d87be64200645a48c239e734184
      lastState:
        terminated:
          containerID: containerd://175748f9a959aeed45d4a8dac861d850859b8448865de264e6c4e3bfe2640e36
          exitCode: 1
          finishedAt: '2026-08-12T15:48:53Z'
          reason: Error
          startedAt: '2026-08-12T15:48:16Z'
      name: launcher
      ready: false
      restartCount: 3
      started: false
      state:
        waiting:
          message: back-off 40s restarting failed container=launcher pod=moe-alltoall-launcher-vn4ll_moe(d585657d-e0f2-49f3-912b-614ed9e56f7c)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.12
    qosClass: Guaranteed
    startTime: '2026-08-12T15:45:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T15:45:41Z'
    labels:
      training.kubeflow.org/job-name: moe-alltoall
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: moe-alltoall-worker-0
    namespace: moe
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: moe-alltoall
      uid: 0b495239-6177-42cc-9722-4660a2be2dba
    resourceVersion: '32069937'
    uid: bb45e352-659f-426c-9ad9-e09ff0dff0f5
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/moe-efa:1.9
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '90'
          memory: 32Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
        requests:
          cpu: '90'
          memory: 32Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - moe-alltoall.moe.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: moe-alltoall-worker-0
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: moe-alltoall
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
        secretName: moe-alltoall-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://04e687d74ceb9b2440e5f288412568572661bb4e2ba195cb89cbb89fdcbb2e5e
      image: registry.example.com/ml/moe-efa:1.9
      imageID: registry.example.com/ml/moe-efa@sha256:15a5eebce4db64794102958dc7834436e0db7d87be64200645a48c239e734184
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T15:45:50Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.14
    qosClass: Guaranteed
    startTime: '2026-08-12T15:45:42Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T15:45:41Z'
    labels:
      training.kubeflow.org/job-name: moe-alltoall
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: moe-alltoall-worker-1
    namespace: moe
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: moe-alltoall
      uid: 0b495239-6177-42cc-9722-4660a2be2dba
    resourceVersion: '32071141'
    uid: 9ae40ccd-0dc3-40cf-930a-229d6632cd42
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/moe-efa:1.9
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '90'
          memory: 32Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
        requests:
          cpu: '90'
          memory: 32Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - moe-alltoall.moe.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: moe-alltoall-worker-1
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: moe-alltoall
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
        secretName: moe-alltoall-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:44Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:42Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:51Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:51Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T15:45:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a6ef793bcac64f1f66974e4c1f051e3131e26d2a5d4646fd9b9da5b16f7166d4
      image: registry.example.com/ml/moe-efa:1.9
      imageID: registry.example.com/ml/moe-efa@sha256:15a5eebce4db64794102958dc7834436e0db7d87be64200645a48c239e734184
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T15:45:51Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.87
    qosClass: Guaranteed
    startTime: '2026-08-12T15:45:42Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:41Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: moe-alltoall-launcher
    namespace: moe
    uid: ccfae990-0b50-41f3-80a6-b1c789c3f558
  kind: Event
  lastTimestamp: '2026-08-12T15:45:41Z'
  message: 'Created pod: moe-alltoall-launcher-vn4ll'
  metadata:
    creationTimestamp: '2026-08-12T15:45:41Z'
    name: moe-alltoall-launcher.18cb1957a90b4e10
    namespace: moe
    resourceVersion: '32067875'
    uid: 185fb7a2-d029-481f-9825-52efd9a5e712
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-launcher-vn4ll
    namespace: moe
    uid: d585657d-e0f2-49f3-912b-614ed9e56f7c
  kind: Event
  lastTimestamp: '2026-08-12T15:45:42Z'
  message: Successfully assigned moe/moe-alltoall-launcher-vn4ll to cpu-node-14
  metadata:
    creationTimestamp: '2026-08-12T15:45:42Z'
    name: moe-alltoall-launcher-vn4ll.18cb1957da2f76ad
    namespace: moe
    resourceVersion: '32068187'
    uid: 161017ab-6d99-46e9-ab4f-17e7ec99f8cc
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-0
    namespace: moe
    uid: bb45e352-659f-426c-9ad9-e09ff0dff0f5
  kind: Event
  lastTimestamp: '2026-08-12T15:45:42Z'
  message: Successfully assigned moe/moe-alltoall-worker-0 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-12T15:45:42Z'
    name: moe-alltoall-worker-0.18cb1957d7d2b3fd
    namespace: moe
    resourceVersion: '32068783'
    uid: 4c3d715c-f9c3-4f1f-821e-6f1c88b1a6af
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-1
    namespace: moe
    uid: 9ae40ccd-0dc3-40cf-930a-229d6632cd42
  kind: Event
  lastTimestamp: '2026-08-12T15:45:42Z'
  message: Successfully assigned moe/moe-alltoall-worker-1 to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-12T15:45:42Z'
    name: moe-alltoall-worker-1.18cb1957e3cf37c9
    namespace: moe
    resourceVersion: '32070322'
    uid: caad38ad-4e07-41cb-a45b-5cde57ada568
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-0
    namespace: moe
    uid: bb45e352-659f-426c-9ad9-e09ff0dff0f5
  kind: Event
  lastTimestamp: '2026-08-12T15:45:50Z'
  message: Container image "registry.example.com/ml/moe-efa:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T15:45:50Z'
    name: moe-alltoall-worker-0.18cb1959adcc8018
    namespace: moe
    resourceVersion: '32069033'
    uid: 3da479c6-11c3-4631-830f-36970c865507
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-0
    namespace: moe
    uid: bb45e352-659f-426c-9ad9-e09ff0dff0f5
  kind: Event
  lastTimestamp: '2026-08-12T15:45:50Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-12T15:45:50Z'
    name: moe-alltoall-worker-0.18cb1959a646db28
    namespace: moe
    resourceVersion: '32069260'
    uid: 08a2551d-5c06-41f8-adee-ca73da3fd9af
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-0
    namespace: moe
    uid: bb45e352-659f-426c-9ad9-e09ff0dff0f5
  kind: Event
  lastTimestamp: '2026-08-12T15:45:50Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-12T15:45:50Z'
    name: moe-alltoall-worker-0.18cb1959aa3a6ef9
    namespace: moe
    resourceVersion: '32069601'
    uid: 53541520-b2c3-49d0-83da-4d640c734e57
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-1
    namespace: moe
    uid: 9ae40ccd-0dc3-40cf-930a-229d6632cd42
  kind: Event
  lastTimestamp: '2026-08-12T15:45:51Z'
  message: Container image "registry.example.com/ml/moe-efa:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T15:45:51Z'
    name: moe-alltoall-worker-1.18cb1959e6fdfbcd
    namespace: moe
    resourceVersion: '32070339'
    uid: 72deb51b-f0d6-454b-bccf-d7206e97e13e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-1
    namespace: moe
    uid: 9ae40ccd-0dc3-40cf-930a-229d6632cd42
  kind: Event
  lastTimestamp: '2026-08-12T15:45:51Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-12T15:45:51Z'
    name: moe-alltoall-worker-1.18cb1959e5ae7ad0
    namespace: moe
    resourceVersion: '32070621'
    uid: 2793ffd2-6eae-42a2-b748-dd1e70eb24ab
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T15:45:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-worker-1
    namespace: moe
    uid: 9ae40ccd-0dc3-40cf-930a-229d6632cd42
  kind: Event
  lastTimestamp: '2026-08-12T15:45:51Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-12T15:45:51Z'
    name: moe-alltoall-worker-1.18cb1959f40a58f3
    namespace: moe
    resourceVersion: '32070829'
    uid: c0986034-e752-4ca7-b769-0102608a9684
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-12T15:45:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-launcher-vn4ll
    namespace: moe
    uid: d585657d-e0f2-49f3-912b-614ed9e56f7c
  kind: Event
  lastTimestamp: '2026-08-12T15:48:16Z'
  message: Container image "registry.example.com/ml/moe-efa:1.9" already present on machine
  metadata:
    creationTimestamp: '2026-08-12T15:45:54Z'
    name: moe-alltoall-launcher-vn4ll.18cb195aab64e86d
    namespace: moe
    resourceVersion: '32068247'
    uid: 537a9bd5-9527-434f-b871-d140db27b734
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-12T15:45:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-launcher-vn4ll
    namespace: moe
    uid: d585657d-e0f2-49f3-912b-614ed9e56f7c
  kind: Event
  lastTimestamp: '2026-08-12T15:48:16Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-12T15:45:54Z'
    name: moe-alltoall-launcher-vn4ll.18cb195aa3e03aaa
    namespace: moe
    resourceVersion: '32068372'
    uid: 32002551-2f5b-4d1d-af9b-d083bb32805a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-12T15:45:54Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-launcher-vn4ll
    namespace: moe
    uid: d585657d-e0f2-49f3-912b-614ed9e56f7c
  kind: Event
  lastTimestamp: '2026-08-12T15:48:16Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-12T15:45:54Z'
    name: moe-alltoall-launcher-vn4ll.18cb195ab284e4d3
    namespace: moe
    resourceVersion: '32068434'
    uid: 40802ba3-102d-48f8-967c-c7f4b5db4c01
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 12
  firstTimestamp: '2026-08-12T15:46:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: moe-alltoall-launcher-vn4ll
    namespace: moe
    uid: d585657d-e0f2-49f3-912b-614ed9e56f7c
  kind: Event
  lastTimestamp: '2026-08-12T15:49:08Z'
  message: Back-off restarting failed container launcher in pod moe-alltoall-launcher-vn4ll_moe(d585657d-e0f2-49f3-912b-614ed9e56f7c)
  metadata:
    creationTimestamp: '2026-08-12T15:46:19Z'
    name: moe-alltoall-launcher-vn4ll.18cb19606b8b1008
    namespace: moe
    resourceVersion: '32068180'
    uid: 9824aabe-7492-43f6-97f6-9f145245b132
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Warning
kind: List
metadata:
  resourceVersion: ''

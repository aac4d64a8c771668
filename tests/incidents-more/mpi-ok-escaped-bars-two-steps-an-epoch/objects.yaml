apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-25T03:09:33Z'
    generation: 1
    name: lightning-mnist
    namespace: workshop
    resourceVersion: '83504264'
    uid: f9a4f644-178b-4239-b142-8d87ca317780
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
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - --tag-output
              - python
              - mnist.py
              - --epochs
              - '500'
              image: registry.example.com/ml/smdistributed:1.12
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
            - image: registry.example.com/ml/smdistributed:1.12
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '8'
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
    - lastTransitionTime: '2026-09-25T03:09:33Z'
      lastUpdateTime: '2026-09-25T03:09:33Z'
      message: MPIJob workshop/lightning-mnist is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-25T03:09:48Z'
      lastUpdateTime: '2026-09-25T03:09:48Z'
      message: MPIJob workshop/lightning-mnist is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-09-25T03:09:33Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-25T03:09:34Z'
    generation: 1
    labels:
      app: lightning-mnist
    name: lightning-mnist-launcher
    namespace: workshop
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: lightning-mnist
      uid: f9a4f644-178b-4239-b142-8d87ca317780
    resourceVersion: '83504565'
    uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
          batch.kubernetes.io/job-name: lightning-mnist-launcher
          controller-uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
          job-name: lightning-mnist-launcher
          training.kubeflow.org/job-name: lightning-mnist
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '16'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - --tag-output
          - python
          - mnist.py
          - --epochs
          - '500'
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
          image: registry.example.com/ml/smdistributed:1.12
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
        hostname: lightning-mnist-launcher
        restartPolicy: OnFailure
        subdomain: lightning-mnist
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: lightning-mnist-ssh
        - configMap:
            name: lightning-mnist-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-09-25T03:09:34Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T03:09:34Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: lightning-mnist-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
      batch.kubernetes.io/job-name: lightning-mnist-launcher
      controller-uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
      job-name: lightning-mnist-launcher
      training.kubeflow.org/job-name: lightning-mnist
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: lightning-mnist-launcher-9rqcr
    namespace: workshop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lightning-mnist-launcher
      uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
    resourceVersion: '83505436'
    uid: 253bb602-bb5d-4af5-b755-921fae3784a8
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '16'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - --tag-output
      - python
      - mnist.py
      - --epochs
      - '500'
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
      image: registry.example.com/ml/smdistributed:1.12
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
    hostname: lightning-mnist-launcher
    nodeName: cpu-node-03
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: lightning-mnist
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
        secretName: lightning-mnist-ssh
    - configMap:
        name: lightning-mnist-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:37Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:47Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:47Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://14dfdc7ee56a6c611fdbcaca33689b37412a6c4359bb0ca75c1543fb5300da52
      image: registry.example.com/ml/smdistributed:1.12
      imageID: registry.example.com/ml/smdistributed@sha256:3109e0f08a455e0fb03a204f0d0aa09be3914f4ac6beedbdcd674cc7d9779671
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T03:09:47Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.129
    qosClass: Guaranteed
    startTime: '2026-09-25T03:09:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T03:09:34Z'
    labels:
      training.kubeflow.org/job-name: lightning-mnist
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: lightning-mnist-worker-0
    namespace: workshop
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: lightning-mnist
      uid: f9a4f644-178b-4239-b142-8d87ca317780
    resourceVersion: '83506042'
    uid: d3471881-25ab-448a-af02-423f54777559
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/smdistributed:1.12
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - lightning-mnist.workshop.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: lightning-mnist-worker-0
    nodeName: gpu-node-05
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: lightning-mnist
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
        secretName: lightning-mnist-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:37Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:43Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:43Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://daeef49ede91f3c658cb11dd35e639c2e008ec080591f8abde6ccf25b48f1708
      image: registry.example.com/ml/smdistributed:1.12
      imageID: registry.example.com/ml/smdistributed@sha256:3109e0f08a455e0fb03a204f0d0aa09be3914f4ac6beedbdcd674cc7d9779671
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T03:09:43Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.188
    qosClass: Guaranteed
    startTime: '2026-09-25T03:09:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-25T03:09:34Z'
    labels:
      training.kubeflow.org/job-name: lightning-mnist
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: lightning-mnist-worker-1
    namespace: workshop
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: lightning-mnist
      uid: f9a4f644-178b-4239-b142-8d87ca317780
    resourceVersion: '83507463'
    uid: 2ab5717f-287f-445c-bb90-12a28105c0b0
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/smdistributed:1.12
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - lightning-mnist.workshop.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: lightning-mnist-worker-1
    nodeName: gpu-node-08
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: lightning-mnist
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
        secretName: lightning-mnist-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:37Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:44Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:44Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-25T03:09:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9ced0443f2174302e9161d433692bbed3acc39325a28ba65b48974a9b870a722
      image: registry.example.com/ml/smdistributed:1.12
      imageID: registry.example.com/ml/smdistributed@sha256:3109e0f08a455e0fb03a204f0d0aa09be3914f4ac6beedbdcd674cc7d9779671
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-25T03:09:44Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.155
    qosClass: Guaranteed
    startTime: '2026-09-25T03:09:35Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:34Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: lightning-mnist-launcher
    namespace: workshop
    uid: 2b334035-bf8e-47c5-a003-5f3e6895eb9f
  kind: Event
  lastTimestamp: '2026-09-25T03:09:34Z'
  message: 'Created pod: lightning-mnist-launcher-9rqcr'
  metadata:
    creationTimestamp: '2026-09-25T03:09:34Z'
    name: lightning-mnist-launcher.18d8719dc7f7d261
    namespace: workshop
    resourceVersion: '83504749'
    uid: 11af0e23-2714-4344-be96-302c19bba0c5
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-launcher-9rqcr
    namespace: workshop
    uid: 253bb602-bb5d-4af5-b755-921fae3784a8
  kind: Event
  lastTimestamp: '2026-09-25T03:09:35Z'
  message: Successfully assigned workshop/lightning-mnist-launcher-9rqcr to cpu-node-03
  metadata:
    creationTimestamp: '2026-09-25T03:09:35Z'
    name: lightning-mnist-launcher-9rqcr.18d8719df942d84a
    namespace: workshop
    resourceVersion: '83505018'
    uid: 02506240-9ecc-4fb5-b478-553e03f7bf26
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-0
    namespace: workshop
    uid: d3471881-25ab-448a-af02-423f54777559
  kind: Event
  lastTimestamp: '2026-09-25T03:09:35Z'
  message: Successfully assigned workshop/lightning-mnist-worker-0 to gpu-node-05
  metadata:
    creationTimestamp: '2026-09-25T03:09:35Z'
    name: lightning-mnist-worker-0.18d8719e0036ee77
    namespace: workshop
    resourceVersion: '83505647'
    uid: 90d7ee00-5adb-4455-a247-778d3472dea3
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-1
    namespace: workshop
    uid: 2ab5717f-287f-445c-bb90-12a28105c0b0
  kind: Event
  lastTimestamp: '2026-09-25T03:09:35Z'
  message: Successfully assigned workshop/lightning-mnist-worker-1 to gpu-node-08
  metadata:
    creationTimestamp: '2026-09-25T03:09:35Z'
    name: lightning-mnist-worker-1.18d8719dfd22cd26
    namespace: workshop
    resourceVersion: '83506254'
    uid: 73ad28d0-854a-4d47-9a13-831a957dcc82
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-0
    namespace: workshop
    uid: d3471881-25ab-448a-af02-423f54777559
  kind: Event
  lastTimestamp: '2026-09-25T03:09:43Z'
  message: Container image "registry.example.com/ml/smdistributed:1.12" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T03:09:43Z'
    name: lightning-mnist-worker-0.18d8719fe1edd116
    namespace: workshop
    resourceVersion: '83505712'
    uid: ded1ed1a-0fd6-454b-8450-7439d1c8468a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-0
    namespace: workshop
    uid: d3471881-25ab-448a-af02-423f54777559
  kind: Event
  lastTimestamp: '2026-09-25T03:09:43Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-25T03:09:43Z'
    name: lightning-mnist-worker-0.18d8719fdff3b2aa
    namespace: workshop
    resourceVersion: '83505845'
    uid: d5ade400-364f-4276-b078-140e1a5203e0
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-0
    namespace: workshop
    uid: d3471881-25ab-448a-af02-423f54777559
  kind: Event
  lastTimestamp: '2026-09-25T03:09:43Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-25T03:09:43Z'
    name: lightning-mnist-worker-0.18d8719fde2852fe
    namespace: workshop
    resourceVersion: '83505886'
    uid: cbfdaca3-cb97-4fbb-acce-eea9ecc91d14
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-1
    namespace: workshop
    uid: 2ab5717f-287f-445c-bb90-12a28105c0b0
  kind: Event
  lastTimestamp: '2026-09-25T03:09:44Z'
  message: Container image "registry.example.com/ml/smdistributed:1.12" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T03:09:44Z'
    name: lightning-mnist-worker-1.18d871a0245fee93
    namespace: workshop
    resourceVersion: '83506564'
    uid: 0ea2fbd5-d39b-4572-8914-fa4695d20b6d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-1
    namespace: workshop
    uid: 2ab5717f-287f-445c-bb90-12a28105c0b0
  kind: Event
  lastTimestamp: '2026-09-25T03:09:44Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-25T03:09:44Z'
    name: lightning-mnist-worker-1.18d871a02190e6da
    namespace: workshop
    resourceVersion: '83506924'
    uid: 1163e6d8-3927-48e8-8566-da1c478b2ddb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-worker-1
    namespace: workshop
    uid: 2ab5717f-287f-445c-bb90-12a28105c0b0
  kind: Event
  lastTimestamp: '2026-09-25T03:09:44Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-25T03:09:44Z'
    name: lightning-mnist-worker-1.18d871a018791425
    namespace: workshop
    resourceVersion: '83507251'
    uid: 572a77a5-31b1-4f53-a6d7-2781149fac75
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-launcher-9rqcr
    namespace: workshop
    uid: 253bb602-bb5d-4af5-b755-921fae3784a8
  kind: Event
  lastTimestamp: '2026-09-25T03:09:47Z'
  message: Container image "registry.example.com/ml/smdistributed:1.12" already present on machine
  metadata:
    creationTimestamp: '2026-09-25T03:09:47Z'
    name: lightning-mnist-launcher-9rqcr.18d871a0d926ca4b
    namespace: workshop
    resourceVersion: '83505290'
    uid: 15bbf4c3-8735-47e1-b750-fd88656d3345
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-launcher-9rqcr
    namespace: workshop
    uid: 253bb602-bb5d-4af5-b755-921fae3784a8
  kind: Event
  lastTimestamp: '2026-09-25T03:09:47Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-09-25T03:09:47Z'
    name: lightning-mnist-launcher-9rqcr.18d871a0c5a6d25a
    namespace: workshop
    resourceVersion: '83505388'
    uid: 25c98407-ddf8-4b08-bdaa-42dcc2bd7abc
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-25T03:09:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lightning-mnist-launcher-9rqcr
    namespace: workshop
    uid: 253bb602-bb5d-4af5-b755-921fae3784a8
  kind: Event
  lastTimestamp: '2026-09-25T03:09:47Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-09-25T03:09:47Z'
    name: lightning-mnist-launcher-9rqcr.18d871a0bebcc8d2
    namespace: workshop
    resourceVersion: '83505418'
    uid: fca47881-7571-4710-8866-7f1fd51345d8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
kind: List
metadata:
  resourceVersion: ''

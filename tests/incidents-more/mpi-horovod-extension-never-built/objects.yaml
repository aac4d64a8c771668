apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-27T06:02:55Z'
    generation: 1
    name: bert-hvd
    namespace: nlp
    resourceVersion: '78843313'
    uid: dc00d695-5439-4b4f-aa16-ba680d118b0d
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
              - --tag-output
              - python
              - run_pretraining.py
              image: registry.example.com/nlp/horovod-tf:0.27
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
            - image: registry.example.com/nlp/horovod-tf:0.27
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
    - lastTransitionTime: '2026-08-27T06:02:55Z'
      lastUpdateTime: '2026-08-27T06:02:55Z'
      message: MPIJob nlp/bert-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-27T06:03:13Z'
      lastUpdateTime: '2026-08-27T06:03:13Z'
      message: MPIJob nlp/bert-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-27T06:02:55Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-27T06:03:08Z'
    generation: 1
    labels:
      app: bert-hvd
    name: bert-hvd-launcher
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-hvd
      uid: dc00d695-5439-4b4f-aa16-ba680d118b0d
    resourceVersion: '78843695'
    uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
          batch.kubernetes.io/job-name: bert-hvd-launcher
          controller-uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
          job-name: bert-hvd-launcher
          training.kubeflow.org/job-name: bert-hvd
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
          - python
          - run_pretraining.py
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
          image: registry.example.com/nlp/horovod-tf:0.27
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
        hostname: bert-hvd-launcher
        restartPolicy: OnFailure
        subdomain: bert-hvd
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: bert-hvd-ssh
        - configMap:
            name: bert-hvd-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-08-27T06:03:08Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T06:03:08Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: bert-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
      batch.kubernetes.io/job-name: bert-hvd-launcher
      controller-uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
      job-name: bert-hvd-launcher
      training.kubeflow.org/job-name: bert-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: bert-hvd-launcher-6vwl9
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: bert-hvd-launcher
      uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
    resourceVersion: '78845467'
    uid: 3705757f-38d1-479e-aef5-9ecc91fff9cf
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
      - python
      - run_pretraining.py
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
      image: registry.example.com/nlp/horovod-tf:0.27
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
    hostname: bert-hvd-launcher
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-hvd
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
        secretName: bert-hvd-ssh
    - configMap:
        name: bert-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:11Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:06:39Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:06:39Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b6ffa8eac9a3ebd522339ab5794ff4af267b820b530e1078413ca07aa4720869
      image: registry.example.com/nlp/horovod-tf:0.27
      imageID: registry.example.com/nlp/horovod-tf@sha256:5634ee0067df3869e1cca7e00c5e99256769fd5ac33cc9914306792942e2cdfc
      lastState:
        terminated:
          containerID: containerd://b6ffa8eac9a3ebd522339ab5794ff4af267b820b530e1078413ca07aa4720869
          exitCode: 1
          finishedAt: '2026-08-27T06:06:39Z'
          reason: Error
          startedAt: '2026-08-27T06:06:33Z'
      name: launcher
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=launcher pod=bert-hvd-launcher-6vwl9_nlp(3705757f-38d1-479e-aef5-9ecc91fff9cf)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.183
    qosClass: Guaranteed
    startTime: '2026-08-27T06:03:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T06:02:56Z'
    labels:
      training.kubeflow.org/job-name: bert-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: bert-hvd-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-hvd
      uid: dc00d695-5439-4b4f-aa16-ba680d118b0d
    resourceVersion: '78846309'
    uid: 6b5eb818-da8d-4581-82cf-bd99f872bbb1
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/horovod-tf:0.27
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
      - bert-hvd.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: bert-hvd-worker-0
    nodeName: gpu-node-10
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-hvd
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
        secretName: bert-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:02:59Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:02:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:05Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:05Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:02:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2eb0bd11362b5bf828ff394323c7466c4f9344b83d3a4db408e365930d286151
      image: registry.example.com/nlp/horovod-tf:0.27
      imageID: registry.example.com/nlp/horovod-tf@sha256:5634ee0067df3869e1cca7e00c5e99256769fd5ac33cc9914306792942e2cdfc
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-27T06:03:05Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.127
    qosClass: Guaranteed
    startTime: '2026-08-27T06:02:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-27T06:02:56Z'
    labels:
      training.kubeflow.org/job-name: bert-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: bert-hvd-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-hvd
      uid: dc00d695-5439-4b4f-aa16-ba680d118b0d
    resourceVersion: '78847753'
    uid: 3d111e2e-b720-4bde-9e65-585de5799a95
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/horovod-tf:0.27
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
      - bert-hvd.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: bert-hvd-worker-1
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-hvd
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
        secretName: bert-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:02:59Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:02:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:03:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-27T06:02:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://42bcd40efc9dc649e2d793d2086b1c1ece4a89e4161eff3c0839d209b1f5199c
      image: registry.example.com/nlp/horovod-tf:0.27
      imageID: registry.example.com/nlp/horovod-tf@sha256:5634ee0067df3869e1cca7e00c5e99256769fd5ac33cc9914306792942e2cdfc
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-27T06:03:06Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.136
    qosClass: Guaranteed
    startTime: '2026-08-27T06:02:57Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:02:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-0
    namespace: nlp
    uid: 6b5eb818-da8d-4581-82cf-bd99f872bbb1
  kind: Event
  lastTimestamp: '2026-08-27T06:02:57Z'
  message: Successfully assigned nlp/bert-hvd-worker-0 to gpu-node-10
  metadata:
    creationTimestamp: '2026-08-27T06:02:57Z'
    name: bert-hvd-worker-0.18cf943f79ec7459
    namespace: nlp
    resourceVersion: '78845525'
    uid: 161145f7-bdc0-4450-8a3a-16a8b2be519f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:02:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-1
    namespace: nlp
    uid: 3d111e2e-b720-4bde-9e65-585de5799a95
  kind: Event
  lastTimestamp: '2026-08-27T06:02:57Z'
  message: Successfully assigned nlp/bert-hvd-worker-1 to gpu-node-14
  metadata:
    creationTimestamp: '2026-08-27T06:02:57Z'
    name: bert-hvd-worker-1.18cf943f67a2baff
    namespace: nlp
    resourceVersion: '78846666'
    uid: 698c08ae-96b9-4586-95ed-3e1ffd549f95
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-0
    namespace: nlp
    uid: 6b5eb818-da8d-4581-82cf-bd99f872bbb1
  kind: Event
  lastTimestamp: '2026-08-27T06:03:05Z'
  message: Container image "registry.example.com/nlp/horovod-tf:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T06:03:05Z'
    name: bert-hvd-worker-0.18cf944148975f27
    namespace: nlp
    resourceVersion: '78845728'
    uid: a4444dd9-565f-4a2b-a80d-b160ed43e6a0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-0
    namespace: nlp
    uid: 6b5eb818-da8d-4581-82cf-bd99f872bbb1
  kind: Event
  lastTimestamp: '2026-08-27T06:03:05Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-27T06:03:05Z'
    name: bert-hvd-worker-0.18cf94415921aebf
    namespace: nlp
    resourceVersion: '78846041'
    uid: e521208c-ba4a-4112-b625-b7cdd47f149f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-0
    namespace: nlp
    uid: 6b5eb818-da8d-4581-82cf-bd99f872bbb1
  kind: Event
  lastTimestamp: '2026-08-27T06:03:05Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-27T06:03:05Z'
    name: bert-hvd-worker-0.18cf94414f58c853
    namespace: nlp
    resourceVersion: '78846211'
    uid: c824f6d2-6d06-45a8-af4c-fd43243d3f85
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-1
    namespace: nlp
    uid: 3d111e2e-b720-4bde-9e65-585de5799a95
  kind: Event
  lastTimestamp: '2026-08-27T06:03:06Z'
  message: Container image "registry.example.com/nlp/horovod-tf:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T06:03:06Z'
    name: bert-hvd-worker-1.18cf944180f71c6f
    namespace: nlp
    resourceVersion: '78847006'
    uid: 46a3c8fb-42ba-47dc-8af1-9f174318dffc
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-1
    namespace: nlp
    uid: 3d111e2e-b720-4bde-9e65-585de5799a95
  kind: Event
  lastTimestamp: '2026-08-27T06:03:06Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-27T06:03:06Z'
    name: bert-hvd-worker-1.18cf944187ca2618
    namespace: nlp
    resourceVersion: '78847398'
    uid: 42311506-4f8c-4a65-acb4-8aacc766601b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-worker-1
    namespace: nlp
    uid: 3d111e2e-b720-4bde-9e65-585de5799a95
  kind: Event
  lastTimestamp: '2026-08-27T06:03:06Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-27T06:03:06Z'
    name: bert-hvd-worker-1.18cf944183cfa571
    namespace: nlp
    resourceVersion: '78847522'
    uid: d9880b51-eb91-4599-925a-d86104b6b3c7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:08Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: bert-hvd-launcher
    namespace: nlp
    uid: f77a5a97-32a2-4240-8b7e-cdadba4621c4
  kind: Event
  lastTimestamp: '2026-08-27T06:03:08Z'
  message: 'Created pod: bert-hvd-launcher-6vwl9'
  metadata:
    creationTimestamp: '2026-08-27T06:03:08Z'
    name: bert-hvd-launcher.18cf94420b04bffe
    namespace: nlp
    resourceVersion: '78844342'
    uid: 0deb2c49-2b24-4ce3-a387-780620dde613
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-27T06:03:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-launcher-6vwl9
    namespace: nlp
    uid: 3705757f-38d1-479e-aef5-9ecc91fff9cf
  kind: Event
  lastTimestamp: '2026-08-27T06:03:09Z'
  message: Successfully assigned nlp/bert-hvd-launcher-6vwl9 to cpu-node-09
  metadata:
    creationTimestamp: '2026-08-27T06:03:09Z'
    name: bert-hvd-launcher-6vwl9.18cf9442314bdd32
    namespace: nlp
    resourceVersion: '78844758'
    uid: 61ab965a-3938-4813-95b1-236a0f58417a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-27T06:03:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-launcher-6vwl9
    namespace: nlp
    uid: 3705757f-38d1-479e-aef5-9ecc91fff9cf
  kind: Event
  lastTimestamp: '2026-08-27T06:06:33Z'
  message: Container image "registry.example.com/nlp/horovod-tf:0.27" already present on machine
  metadata:
    creationTimestamp: '2026-08-27T06:03:12Z'
    name: bert-hvd-launcher-6vwl9.18cf9442e79d1885
    namespace: nlp
    resourceVersion: '78844970'
    uid: a695617c-3640-4958-a9b4-d13cf88fee87
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-27T06:03:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-launcher-6vwl9
    namespace: nlp
    uid: 3705757f-38d1-479e-aef5-9ecc91fff9cf
  kind: Event
  lastTimestamp: '2026-08-27T06:06:33Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-27T06:03:12Z'
    name: bert-hvd-launcher-6vwl9.18cf9442f0046207
    namespace: nlp
    resourceVersion: '78845165'
    uid: 839c83ec-4c1b-45a0-83c8-eb05bfb65070
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-27T06:03:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-launcher-6vwl9
    namespace: nlp
    uid: 3705757f-38d1-479e-aef5-9ecc91fff9cf
  kind: Event
  lastTimestamp: '2026-08-27T06:06:33Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-27T06:03:12Z'
    name: bert-hvd-launcher-6vwl9.18cf9442df67257a
    namespace: nlp
    resourceVersion: '78845405'
    uid: 10225f6a-001c-4831-ae69-c395b1d49089
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-08-27T06:03:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-hvd-launcher-6vwl9
    namespace: nlp
    uid: 3705757f-38d1-479e-aef5-9ecc91fff9cf
  kind: Event
  lastTimestamp: '2026-08-27T06:07:48Z'
  message: Back-off restarting failed container launcher in pod bert-hvd-launcher-6vwl9_nlp(3705757f-38d1-479e-aef5-9ecc91fff9cf)
  metadata:
    creationTimestamp: '2026-08-27T06:03:37Z'
    name: bert-hvd-launcher-6vwl9.18cf9448b68297f5
    namespace: nlp
    resourceVersion: '78844556'
    uid: 8d9123e8-e971-4a3c-81db-6f425d9e1ca8
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Warning
kind: List
metadata:
  resourceVersion: ''

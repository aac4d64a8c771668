apiVersion: v1
items:
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-22T11:17:58Z'
    generation: 1
    name: ds2-hvd
    namespace: speech
    resourceVersion: '5904286'
    uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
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
              - '6'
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
              image: registry.example.com/asr/horovod:0.19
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
            - image: registry.example.com/asr/horovod:0.19
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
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
    completionTime: '2026-10-22T11:18:44Z'
    conditions:
    - lastTransitionTime: '2026-10-22T11:17:58Z'
      lastUpdateTime: '2026-10-22T11:17:58Z'
      message: MPIJob ds2-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-22T11:18:44Z'
      lastUpdateTime: '2026-10-22T11:18:44Z'
      message: MPIJob ds2-hvd is running.
      reason: MPIJobRunning
      status: 'False'
      type: Running
    - lastTransitionTime: '2026-10-22T11:18:44Z'
      lastUpdateTime: '2026-10-22T11:18:44Z'
      message: MPIJob ds2-hvd is failed because 1 Launcher replica(s) failed.
      reason: MPIJobFailed
      status: 'True'
      type: Failed
    replicaStatuses:
      Launcher:
        failed: 1
      Worker:
        active: 3
    startTime: '2026-10-22T11:17:58Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    labels:
      training.kubeflow.org/job-name: ds2-hvd
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: ds2-hvd-launcher
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds2-hvd
      uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
    resourceVersion: '5906562'
    uid: 6a9171ad-83e2-473b-ae93-2011d8b6ba31
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '6'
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
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/asr/horovod:0.19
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
      - mountPath: /etc/mpi
        name: mpi-job-config
      - mountPath: /opt/kube
        name: mpi-job-kubectl
    dnsPolicy: ClusterFirst
    initContainers:
    - env:
      - name: TARGET_DIR
        value: /opt/kube
      - name: NAMESPACE
        value: speech
      image: kubeflow/kubectl-delivery:latest
      imagePullPolicy: IfNotPresent
      name: kubectl-delivery
      resources:
        limits:
          cpu: 100m
          memory: 512Mi
        requests:
          cpu: 100m
          memory: 512Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: ds2-hvd-launcher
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
    - configMap:
        name: ds2-hvd-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:43Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:20Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:42Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:42Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2b86b25070fe76b8416a67348d6d006c6689c1d72326825e9acd0fdd3aad0340
      image: registry.example.com/asr/horovod:0.19
      imageID: registry.example.com/asr/horovod@sha256:484fd8b12f5e5adba8e171993b1d7f22b87a94051abd4b9e5ec5c1dd95e5f47c
      lastState: {}
      name: launcher
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://2b86b25070fe76b8416a67348d6d006c6689c1d72326825e9acd0fdd3aad0340
          exitCode: 139
          finishedAt: '2026-10-22T11:18:42Z'
          reason: Error
          startedAt: '2026-10-22T11:18:21Z'
    hostIP: 10.20.0.19
    initContainerStatuses:
    - containerID: containerd://062e155526e478a860a0968fa89effc5e367435282f7edb92744f11643acd47f
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://062e155526e478a860a0968fa89effc5e367435282f7edb92744f11643acd47f
          exitCode: 0
          finishedAt: '2026-10-22T11:18:20Z'
          reason: Completed
          startedAt: '2026-10-22T11:18:18Z'
    phase: Failed
    podIP: 10.42.9.44
    qosClass: Guaranteed
    startTime: '2026-10-22T11:18:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    labels:
      training.kubeflow.org/job-name: ds2-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: ds2-hvd-worker-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds2-hvd
      uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
    resourceVersion: '5907814'
    uid: 0851a3c1-224f-49bf-bbef-2497f4f34e84
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/asr/horovod:0.19
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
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
    - configMap:
        name: ds2-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:08Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:08Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9c4491c49803a8a89e44b45730721bd776d72da1b875d25b10ace53866855b56
      image: registry.example.com/asr/horovod:0.19
      imageID: registry.example.com/asr/horovod@sha256:484fd8b12f5e5adba8e171993b1d7f22b87a94051abd4b9e5ec5c1dd95e5f47c
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-22T11:18:08Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.10
    qosClass: Guaranteed
    startTime: '2026-10-22T11:18:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    labels:
      training.kubeflow.org/job-name: ds2-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: ds2-hvd-worker-1
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds2-hvd
      uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
    resourceVersion: '5908533'
    uid: 5e942264-cb1b-4a2f-9e7c-b1407c65c0e0
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/asr/horovod:0.19
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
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
    - configMap:
        name: ds2-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:09Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:09Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8a2c000e0c1b0dd2caed2ce0161e7b6925398ba74078dca17163195a140f9bc8
      image: registry.example.com/asr/horovod:0.19
      imageID: registry.example.com/asr/horovod@sha256:484fd8b12f5e5adba8e171993b1d7f22b87a94051abd4b9e5ec5c1dd95e5f47c
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-22T11:18:09Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.47
    qosClass: Guaranteed
    startTime: '2026-10-22T11:18:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    labels:
      training.kubeflow.org/job-name: ds2-hvd
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '2'
      training.kubeflow.org/replica-type: worker
    name: ds2-hvd-worker-2
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ds2-hvd
      uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
    resourceVersion: '5909315'
    uid: b65d423c-0797-4553-af59-821c216ee41e
  spec:
    containers:
    - command:
      - sleep
      - 365d
      image: registry.example.com/asr/horovod:0.19
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-15
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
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
    - configMap:
        name: ds2-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:10Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:10Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-22T11:18:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1bdc92c8cf95723a3c37936eb155770c85e912bb877e7e62ff688e6835211f64
      image: registry.example.com/asr/horovod:0.19
      imageID: registry.example.com/asr/horovod@sha256:484fd8b12f5e5adba8e171993b1d7f22b87a94051abd4b9e5ec5c1dd95e5f47c
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-22T11:18:10Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.240
    qosClass: Guaranteed
    startTime: '2026-10-22T11:18:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:17:59Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: ds2-hvd
    namespace: speech
    uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
  kind: Event
  lastTimestamp: '2026-10-22T11:17:59Z'
  message: 'Created pod: ds2-hvd-launcher'
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    name: ds2-hvd.18e0d5f02093c919
    namespace: speech
    resourceVersion: '5904678'
    uid: 2c721e82-219e-479b-abc6-c5c2d304adbf
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:17:59Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: ds2-hvd
    namespace: speech
    uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
  kind: Event
  lastTimestamp: '2026-10-22T11:17:59Z'
  message: 'Created pod: ds2-hvd-worker-0'
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    name: ds2-hvd.18e0d5f0322b21d7
    namespace: speech
    resourceVersion: '5904823'
    uid: 61b8448e-1001-4e19-b089-863e3c8c7276
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:17:59Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: ds2-hvd
    namespace: speech
    uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
  kind: Event
  lastTimestamp: '2026-10-22T11:17:59Z'
  message: 'Created pod: ds2-hvd-worker-1'
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    name: ds2-hvd.18e0d5f02effbc10
    namespace: speech
    resourceVersion: '5905003'
    uid: 78d25658-97ad-470b-8af5-291e620107ad
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:17:59Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: ds2-hvd
    namespace: speech
    uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
  kind: Event
  lastTimestamp: '2026-10-22T11:17:59Z'
  message: 'Created pod: ds2-hvd-worker-2'
  metadata:
    creationTimestamp: '2026-10-22T11:17:59Z'
    name: ds2-hvd.18e0d5f0374cbcc0
    namespace: speech
    resourceVersion: '5905302'
    uid: 2a9901b3-d235-4cd5-b75b-a3174e843602
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-launcher
    namespace: speech
    uid: 6a9171ad-83e2-473b-ae93-2011d8b6ba31
  kind: Event
  lastTimestamp: '2026-10-22T11:18:00Z'
  message: Successfully assigned speech/ds2-hvd-launcher to cpu-node-09
  metadata:
    creationTimestamp: '2026-10-22T11:18:00Z'
    name: ds2-hvd-launcher.18e0d5f0678b8757
    namespace: speech
    resourceVersion: '5905858'
    uid: bd8fedbe-e5b4-4a95-980d-87600d3204a4
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-0
    namespace: speech
    uid: 0851a3c1-224f-49bf-bbef-2497f4f34e84
  kind: Event
  lastTimestamp: '2026-10-22T11:18:00Z'
  message: Successfully assigned speech/ds2-hvd-worker-0 to gpu-node-13
  metadata:
    creationTimestamp: '2026-10-22T11:18:00Z'
    name: ds2-hvd-worker-0.18e0d5f0666cb9f9
    namespace: speech
    resourceVersion: '5906934'
    uid: eae06746-e002-466c-a1ca-39a8957f4dbb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-1
    namespace: speech
    uid: 5e942264-cb1b-4a2f-9e7c-b1407c65c0e0
  kind: Event
  lastTimestamp: '2026-10-22T11:18:00Z'
  message: Successfully assigned speech/ds2-hvd-worker-1 to gpu-node-14
  metadata:
    creationTimestamp: '2026-10-22T11:18:00Z'
    name: ds2-hvd-worker-1.18e0d5f06cd1167c
    namespace: speech
    resourceVersion: '5907900'
    uid: 7fdaa7e5-af5b-412b-ace8-2618ce5ceb3c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-2
    namespace: speech
    uid: b65d423c-0797-4553-af59-821c216ee41e
  kind: Event
  lastTimestamp: '2026-10-22T11:18:00Z'
  message: Successfully assigned speech/ds2-hvd-worker-2 to gpu-node-15
  metadata:
    creationTimestamp: '2026-10-22T11:18:00Z'
    name: ds2-hvd-worker-2.18e0d5f0629284c9
    namespace: speech
    resourceVersion: '5908802'
    uid: 7f41d27a-75f9-4c68-ba5d-c86d142763af
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-0
    namespace: speech
    uid: 0851a3c1-224f-49bf-bbef-2497f4f34e84
  kind: Event
  lastTimestamp: '2026-10-22T11:18:08Z'
  message: Container image "registry.example.com/asr/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-22T11:18:08Z'
    name: ds2-hvd-worker-0.18e0d5f23a8fbdb1
    namespace: speech
    resourceVersion: '5907183'
    uid: 578a40b1-1b24-4d85-83ee-a7d1db726ffb
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-0
    namespace: speech
    uid: 0851a3c1-224f-49bf-bbef-2497f4f34e84
  kind: Event
  lastTimestamp: '2026-10-22T11:18:08Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-22T11:18:08Z'
    name: ds2-hvd-worker-0.18e0d5f25708b9a7
    namespace: speech
    resourceVersion: '5907374'
    uid: bdefff0e-6d66-4874-b94c-ab41bb004c79
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-0
    namespace: speech
    uid: 0851a3c1-224f-49bf-bbef-2497f4f34e84
  kind: Event
  lastTimestamp: '2026-10-22T11:18:08Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-22T11:18:08Z'
    name: ds2-hvd-worker-0.18e0d5f24abfdac3
    namespace: speech
    resourceVersion: '5907754'
    uid: 6328b2fb-acc4-4cc1-beb9-10e0b61816bb
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-1
    namespace: speech
    uid: 5e942264-cb1b-4a2f-9e7c-b1407c65c0e0
  kind: Event
  lastTimestamp: '2026-10-22T11:18:09Z'
  message: Container image "registry.example.com/asr/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-22T11:18:09Z'
    name: ds2-hvd-worker-1.18e0d5f2769b48c5
    namespace: speech
    resourceVersion: '5908105'
    uid: 9aadc169-0923-4b26-a8f5-78557b5b69e8
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-1
    namespace: speech
    uid: 5e942264-cb1b-4a2f-9e7c-b1407c65c0e0
  kind: Event
  lastTimestamp: '2026-10-22T11:18:09Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-22T11:18:09Z'
    name: ds2-hvd-worker-1.18e0d5f2932215d2
    namespace: speech
    resourceVersion: '5908349'
    uid: 8e229ecd-6f30-4859-833d-e4d5cc54c4fa
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-1
    namespace: speech
    uid: 5e942264-cb1b-4a2f-9e7c-b1407c65c0e0
  kind: Event
  lastTimestamp: '2026-10-22T11:18:09Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-22T11:18:09Z'
    name: ds2-hvd-worker-1.18e0d5f27bc50d1a
    namespace: speech
    resourceVersion: '5908411'
    uid: 7e2c912d-0560-4a78-911e-1b9721218e99
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-2
    namespace: speech
    uid: b65d423c-0797-4553-af59-821c216ee41e
  kind: Event
  lastTimestamp: '2026-10-22T11:18:10Z'
  message: Container image "registry.example.com/asr/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-22T11:18:10Z'
    name: ds2-hvd-worker-2.18e0d5f2c8eb6a08
    namespace: speech
    resourceVersion: '5909097'
    uid: 35d98e96-b025-4c80-a42e-e7f5c5b9bd44
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-2
    namespace: speech
    uid: b65d423c-0797-4553-af59-821c216ee41e
  kind: Event
  lastTimestamp: '2026-10-22T11:18:10Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-10-22T11:18:10Z'
    name: ds2-hvd-worker-2.18e0d5f2c7fd22e4
    namespace: speech
    resourceVersion: '5909232'
    uid: 839fc1bb-e777-49a3-93b6-2fda4ee30567
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:10Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-worker-2
    namespace: speech
    uid: b65d423c-0797-4553-af59-821c216ee41e
  kind: Event
  lastTimestamp: '2026-10-22T11:18:10Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-10-22T11:18:10Z'
    name: ds2-hvd-worker-2.18e0d5f2b53b7234
    namespace: speech
    resourceVersion: '5909300'
    uid: c2d60641-d68e-4540-b136-95614b56afa4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-launcher
    namespace: speech
    uid: 6a9171ad-83e2-473b-ae93-2011d8b6ba31
  kind: Event
  lastTimestamp: '2026-10-22T11:18:21Z'
  message: Container image "registry.example.com/asr/horovod:0.19" already present on machine
  metadata:
    creationTimestamp: '2026-10-22T11:18:21Z'
    name: ds2-hvd-launcher.18e0d5f55a58ea13
    namespace: speech
    resourceVersion: '5906192'
    uid: 89be3ffd-fae6-4fe2-829a-312e0780e548
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-launcher
    namespace: speech
    uid: 6a9171ad-83e2-473b-ae93-2011d8b6ba31
  kind: Event
  lastTimestamp: '2026-10-22T11:18:21Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-10-22T11:18:21Z'
    name: ds2-hvd-launcher.18e0d5f55da08d5e
    namespace: speech
    resourceVersion: '5906303'
    uid: 2dc6102d-aedc-44ba-b4b6-9359bb98e641
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ds2-hvd-launcher
    namespace: speech
    uid: 6a9171ad-83e2-473b-ae93-2011d8b6ba31
  kind: Event
  lastTimestamp: '2026-10-22T11:18:21Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-10-22T11:18:21Z'
    name: ds2-hvd-launcher.18e0d5f55e802d37
    namespace: speech
    resourceVersion: '5906419'
    uid: 9ac92f16-4888-4275-b2df-93db471379e3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-22T11:18:44Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: ds2-hvd
    namespace: speech
    uid: b46ed911-6488-4d0c-ae57-6ccb72b1272d
  kind: Event
  lastTimestamp: '2026-10-22T11:18:44Z'
  message: MPIJob ds2-hvd is failed because 1 Launcher replica(s) failed.
  metadata:
    creationTimestamp: '2026-10-22T11:18:44Z'
    name: ds2-hvd.18e0d5fab5fdf22b
    namespace: speech
    resourceVersion: '5905677'
    uid: 82f05743-4b74-4d0d-bedc-f46377e7fee3
  reason: MPIJobFailed
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: core.polyaxon.com/v1
  collectLogs: true
  kind: Operation
  metadata:
    creationTimestamp: '2026-08-25T05:57:46Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
    namespace: polyaxon
    resourceVersion: '67395798'
    uid: ce537867-b552-44c9-b0f5-a4c044fd10ba
  mpiJobSpec:
    replicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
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
              - -x
              - NCCL_IB_GID_INDEX=3
              - python
              - pytorch_synthetic_benchmark.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
              image: registry.example.com/vision/horovod:0.23
              name: polyaxon-main
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
              image: registry.example.com/vision/horovod:0.23
              name: polyaxon-main
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
                  rdma/roce: '1'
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
    - lastTransitionTime: '2026-08-25T05:57:46Z'
      lastUpdateTime: '2026-08-25T05:57:46Z'
      message: Operation is starting
      reason: OperatorController
      status: 'False'
      type: Starting
    - lastTransitionTime: '2026-08-25T05:57:48Z'
      lastUpdateTime: '2026-08-25T05:57:48Z'
      message: Operation is running
      reason: OperatorController
      status: 'True'
      type: Running
    startTime: '2026-08-25T05:57:46Z'
  syncStatuses: true
  termination: {}
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-25T05:57:46Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
    namespace: polyaxon
    ownerReferences:
    - apiVersion: core.polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Operation
      name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      uid: ce537867-b552-44c9-b0f5-a4c044fd10ba
    resourceVersion: '67396141'
    uid: 310d06ad-98f7-46ab-9649-726ad2538844
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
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
              - -x
              - NCCL_IB_GID_INDEX=3
              - python
              - pytorch_synthetic_benchmark.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
              image: registry.example.com/vision/horovod:0.23
              name: polyaxon-main
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
              image: registry.example.com/vision/horovod:0.23
              name: polyaxon-main
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '1'
                  rdma/roce: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-08-25T05:57:46Z'
      lastUpdateTime: '2026-08-25T05:57:46Z'
      message: MPIJob plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6 is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-25T05:58:10Z'
      lastUpdateTime: '2026-08-25T05:58:10Z'
      message: MPIJob plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6 is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-25T05:57:46Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T05:57:47Z'
    labels:
      app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-launcher
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      uid: 310d06ad-98f7-46ab-9649-726ad2538844
    resourceVersion: '67396214'
    uid: f64a8247-9840-43d0-82f1-72678a8bdf31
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
      - -x
      - NCCL_IB_GID_INDEX=3
      - python
      - pytorch_synthetic_benchmark.py
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/vision/horovod:0.23
      imagePullPolicy: IfNotPresent
      name: polyaxon-main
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
        value: polyaxon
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
    nodeName: cpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-launcher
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
        name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:50Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:58:08Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:58:09Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:58:09Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://635089510c2d552b7cb8ee4cc344d1a70a69a1202ebb704cfa303eb025eca409
      image: registry.example.com/vision/horovod:0.23
      imageID: registry.example.com/vision/horovod@sha256:593740e326b125bcb9b7d01a16a057c8cda7a1b5b4742bfd9f18474f1af7212c
      lastState: {}
      name: polyaxon-main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T05:58:09Z'
    hostIP: 10.20.0.31
    initContainerStatuses:
    - containerID: containerd://875849cd0a112340cfcd56b04f9c35cdef161bd3479da2d5655de3aef83162a4
      image: kubeflow/kubectl-delivery:latest
      imageID: kubeflow/kubectl-delivery@sha256:e930e5ba4919afc5612f5c3864dcdcca4a13a3b09d6adab5a4b23741e4ba46ec
      lastState: {}
      name: kubectl-delivery
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://875849cd0a112340cfcd56b04f9c35cdef161bd3479da2d5655de3aef83162a4
          exitCode: 0
          finishedAt: '2026-08-25T05:58:08Z'
          reason: Completed
          startedAt: '2026-08-25T05:58:06Z'
    phase: Running
    podIP: 10.42.21.70
    qosClass: Guaranteed
    startTime: '2026-08-25T05:57:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T05:57:47Z'
    labels:
      app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      uid: 310d06ad-98f7-46ab-9649-726ad2538844
    resourceVersion: '67396241'
    uid: 7232f8fe-6faf-4c1a-aa50-e950feae682f
  spec:
    containers:
    - command:
      - sleep
      - 365d
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
      image: registry.example.com/vision/horovod:0.23
      imagePullPolicy: IfNotPresent
      name: polyaxon-main
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          rdma/roce: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          rdma/roce: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-24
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
        name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:50Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:56Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:56Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f04a027f7ec9deec06b983ef3d5867c9abc09603623092ffb210b1ddd8f10383
      image: registry.example.com/vision/horovod:0.23
      imageID: registry.example.com/vision/horovod@sha256:593740e326b125bcb9b7d01a16a057c8cda7a1b5b4742bfd9f18474f1af7212c
      lastState: {}
      name: polyaxon-main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T05:57:56Z'
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.191
    qosClass: Guaranteed
    startTime: '2026-08-25T05:57:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-25T05:57:47Z'
    labels:
      app.kubernetes.io/instance: f6a9d94f3d1741e697aa5fa2695b68f6
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-worker-1
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6
      uid: 310d06ad-98f7-46ab-9649-726ad2538844
    resourceVersion: '67396410'
    uid: ac8f40c2-cfcd-4b96-89b7-78b81b60c332
  spec:
    containers:
    - command:
      - sleep
      - 365d
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f6a9d94f3d1741e697aa5fa2695b68f6
      image: registry.example.com/vision/horovod:0.23
      imagePullPolicy: IfNotPresent
      name: polyaxon-main
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          rdma/roce: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
          rdma/roce: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-25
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
        name: plx-operation-f6a9d94f3d1741e697aa5fa2695b68f6-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:50Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:57Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:57Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-25T05:57:48Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://81f92744cca3ee7efacf7fa9cc322248933c0dec22c8334912be7e68b9ac915d
      image: registry.example.com/vision/horovod:0.23
      imageID: registry.example.com/vision/horovod@sha256:593740e326b125bcb9b7d01a16a057c8cda7a1b5b4742bfd9f18474f1af7212c
      lastState: {}
      name: polyaxon-main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-25T05:57:57Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.116
    qosClass: Guaranteed
    startTime: '2026-08-25T05:57:48Z'
kind: List
metadata:
  resourceVersion: ''

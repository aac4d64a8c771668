apiVersion: v1
items:
- apiVersion: core.polyaxon.com/v1
  collectLogs: true
  kind: Operation
  metadata:
    creationTimestamp: '2026-08-11T02:57:09Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
    namespace: polyaxon
    resourceVersion: '33894844'
    uid: 2ed1ab67-245b-49b0-89f5-ec36617343a0
  mpiJobSpec:
    replicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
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
              - /mnt/data/train.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
              image: registry.example.com/cv/maskrcnn-hvd:20.06
              name: polyaxon-main
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: code-pvc
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
              image: registry.example.com/cv/maskrcnn-hvd:20.06
              name: polyaxon-main
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: code-pvc
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-08-11T02:57:09Z'
      lastUpdateTime: '2026-08-11T02:57:09Z'
      message: Operation is starting
      reason: OperatorController
      status: 'False'
      type: Starting
    - lastTransitionTime: '2026-08-11T02:57:11Z'
      lastUpdateTime: '2026-08-11T02:57:11Z'
      message: Operation is running
      reason: OperatorController
      status: 'True'
      type: Running
    startTime: '2026-08-11T02:57:09Z'
  syncStatuses: true
  termination: {}
- apiVersion: kubeflow.org/v1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-11T02:57:09Z'
    generation: 1
    labels:
      app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
    namespace: polyaxon
    ownerReferences:
    - apiVersion: core.polyaxon.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Operation
      name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      uid: 2ed1ab67-245b-49b0-89f5-ec36617343a0
    resourceVersion: '33895235'
    uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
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
              - /mnt/data/train.py
              env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
              image: registry.example.com/cv/maskrcnn-hvd:20.06
              name: polyaxon-main
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
              volumeMounts:
              - mountPath: /mnt/data
                name: data
            volumes:
            - name: data
              persistentVolumeClaim:
                claimName: code-pvc
      Worker:
        replicas: 2
        restartPolicy: Never
        template:
          metadata:
            labels:
              app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
              app.kubernetes.io/managed-by: polyaxon
              app.kubernetes.io/part-of: polyaxon-runs
          spec:
            containers:
            - env:
              - name: POLYAXON_RUN_INSTANCE
                value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
              image: registry.example.com/cv/maskrcnn-hvd:20.06
              name: polyaxon-main
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: code-pvc
    runPolicy:
      backoffLimit: 0
      cleanPodPolicy: All
      ttlSecondsAfterFinished: 0
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-08-11T02:57:09Z'
      lastUpdateTime: '2026-08-11T02:57:09Z'
      message: MPIJob plx-operation-f380b1909b6e410b84007ed1e4098fa1 is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    replicaStatuses:
      Launcher: {}
      Worker:
        active: 1
    startTime: '2026-08-11T02:57:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-11T02:57:10Z'
    labels:
      app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      training.kubeflow.org/job-role: master
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-type: launcher
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
    resourceVersion: '33896595'
    uid: 52b24270-0734-4384-b510-5105fffb3d9d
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
      - /mnt/data/train.py
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
      - name: OMPI_MCA_plm_rsh_agent
        value: /etc/mpi/kubexec.sh
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/cv/maskrcnn-hvd:20.06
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
      - mountPath: /mnt/data
        name: data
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
    nodeName: cpu-node-11
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher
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
    - name: data
      persistentVolumeClaim:
        claimName: code-pvc
    - configMap:
        name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-config
      name: mpi-job-config
    - emptyDir: {}
      name: mpi-job-kubectl
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      message: 'containers with incomplete status: [kubectl-delivery]'
      reason: ContainersNotInitialized
      status: 'False'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      message: 'containers with unready status: [polyaxon-main]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      message: 'containers with unready status: [polyaxon-main]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/cv/maskrcnn-hvd:20.06
      imageID: ''
      lastState: {}
      name: polyaxon-main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    hostIP: 10.20.0.21
    initContainerStatuses:
    - image: kubeflow/kubectl-delivery:latest
      imageID: ''
      lastState: {}
      name: kubectl-delivery
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: PodInitializing
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-08-11T02:57:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-11T02:57:10Z'
    labels:
      app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '0'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
    resourceVersion: '33897290'
    uid: 0bb49ecd-6422-47b0-85a4-e471e60f875b
  spec:
    containers:
    - command:
      - sleep
      - 365d
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
      image: registry.example.com/cv/maskrcnn-hvd:20.06
      imagePullPolicy: IfNotPresent
      name: polyaxon-main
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
      - mountPath: /mnt/data
        name: data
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
    - name: data
      persistentVolumeClaim:
        claimName: code-pvc
    - configMap:
        name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:13Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:19Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:19Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4d84d9c0fd8266d4716113917954dd51753b0439439bde15e7969dde08b02d45
      image: registry.example.com/cv/maskrcnn-hvd:20.06
      imageID: registry.example.com/cv/maskrcnn-hvd@sha256:dcec200b94ff54b83d9380113ed7996bcd6a71d94e9a70aa0e958afcf41ca49d
      lastState: {}
      name: polyaxon-main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-11T02:57:19Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.227
    qosClass: Guaranteed
    startTime: '2026-08-11T02:57:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-11T02:57:10Z'
    labels:
      app.kubernetes.io/instance: f380b1909b6e410b84007ed1e4098fa1
      app.kubernetes.io/managed-by: polyaxon
      app.kubernetes.io/part-of: polyaxon-runs
      training.kubeflow.org/job-name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      training.kubeflow.org/operator-name: mpijob-controller
      training.kubeflow.org/replica-index: '1'
      training.kubeflow.org/replica-type: worker
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1
    namespace: polyaxon
    ownerReferences:
    - apiVersion: kubeflow.org/v1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
      uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
    resourceVersion: '33897619'
    uid: f3107b37-a9d7-4a0c-b470-db8a875fd9bf
  spec:
    containers:
    - command:
      - sleep
      - 365d
      env:
      - name: POLYAXON_RUN_INSTANCE
        value: acme.vision.runs.f380b1909b6e410b84007ed1e4098fa1
      image: registry.example.com/cv/maskrcnn-hvd:20.06
      imagePullPolicy: IfNotPresent
      name: polyaxon-main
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
      - mountPath: /mnt/data
        name: data
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    nodeName: gpu-node-17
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
    - name: data
      persistentVolumeClaim:
        claimName: code-pvc
    - configMap:
        name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      message: 'containers with unready status: [polyaxon-main]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      message: 'containers with unready status: [polyaxon-main]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-11T02:57:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/cv/maskrcnn-hvd:20.06
      imageID: ''
      lastState: {}
      name: polyaxon-main
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.27
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-08-11T02:57:11Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
    namespace: polyaxon
    uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
  kind: Event
  lastTimestamp: '2026-08-11T02:57:10Z'
  message: 'Created pod: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher'
  metadata:
    creationTimestamp: '2026-08-11T02:57:10Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1.18caa0d2f4598622
    namespace: polyaxon
    resourceVersion: '33895289'
    uid: 79201336-4065-4cab-bdf0-6b9f0b2ebb47
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
    namespace: polyaxon
    uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
  kind: Event
  lastTimestamp: '2026-08-11T02:57:10Z'
  message: 'Created pod: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0'
  metadata:
    creationTimestamp: '2026-08-11T02:57:10Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1.18caa0d2fc2837c9
    namespace: polyaxon
    resourceVersion: '33895582'
    uid: dc6082c4-3c40-4354-a2c9-6d538cefdd73
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:10Z'
  involvedObject:
    apiVersion: kubeflow.org/v1
    kind: MPIJob
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1
    namespace: polyaxon
    uid: 5fd560df-975f-41b8-96f2-991d5f2db36e
  kind: Event
  lastTimestamp: '2026-08-11T02:57:10Z'
  message: 'Created pod: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1'
  metadata:
    creationTimestamp: '2026-08-11T02:57:10Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1.18caa0d3021a4810
    namespace: polyaxon
    resourceVersion: '33895690'
    uid: 1dbb38d8-b41d-48d6-82ae-86e571f7b5ef
  reason: SuccessfulCreatePod
  reportingComponent: mpijob-controller
  source:
    component: mpijob-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher
    namespace: polyaxon
    uid: 52b24270-0734-4384-b510-5105fffb3d9d
  kind: Event
  lastTimestamp: '2026-08-11T02:57:11Z'
  message: Successfully assigned polyaxon/plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher to cpu-node-11
  metadata:
    creationTimestamp: '2026-08-11T02:57:11Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher.18caa0d33af1a88f
    namespace: polyaxon
    resourceVersion: '33896577'
    uid: 3fab62d6-887a-409e-9cd5-016f4dc5ee9e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
    namespace: polyaxon
    uid: 0bb49ecd-6422-47b0-85a4-e471e60f875b
  kind: Event
  lastTimestamp: '2026-08-11T02:57:11Z'
  message: Successfully assigned polyaxon/plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0 to gpu-node-14
  metadata:
    creationTimestamp: '2026-08-11T02:57:11Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0.18caa0d33b5c79f1
    namespace: polyaxon
    resourceVersion: '33896929'
    uid: b9bae9bf-1964-49c5-b157-e5690892a0fd
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1
    namespace: polyaxon
    uid: f3107b37-a9d7-4a0c-b470-db8a875fd9bf
  kind: Event
  lastTimestamp: '2026-08-11T02:57:11Z'
  message: Successfully assigned polyaxon/plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-11T02:57:11Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1.18caa0d3363cd89c
    namespace: polyaxon
    resourceVersion: '33897472'
    uid: 1a9e8672-17d4-453d-8530-4b0cf2e7c7d0
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher
    namespace: polyaxon
    uid: 52b24270-0734-4384-b510-5105fffb3d9d
  kind: Event
  lastTimestamp: '2026-08-11T02:57:12Z'
  message: Multi-Attach error for volume "pvc-7c1f02de-55ab-4e0e-9d41-3b6a0c9e8f12" Volume is already used by pod(s) plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
  metadata:
    creationTimestamp: '2026-08-11T02:57:12Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher.18caa0d38124d81b
    namespace: polyaxon
    resourceVersion: '33895721'
    uid: 79033901-e3b7-4150-9ed8-6f2ac3e5ecf1
  reason: FailedAttachVolume
  reportingComponent: attachdetach-controller
  source:
    component: attachdetach-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1
    namespace: polyaxon
    uid: f3107b37-a9d7-4a0c-b470-db8a875fd9bf
  kind: Event
  lastTimestamp: '2026-08-11T02:57:12Z'
  message: Multi-Attach error for volume "pvc-7c1f02de-55ab-4e0e-9d41-3b6a0c9e8f12" Volume is already used by pod(s) plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
  metadata:
    creationTimestamp: '2026-08-11T02:57:12Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1.18caa0d373d7f9f6
    namespace: polyaxon
    resourceVersion: '33896135'
    uid: 1c5fe02e-0f4b-49c0-b052-7133448abe0a
  reason: FailedAttachVolume
  reportingComponent: attachdetach-controller
  source:
    component: attachdetach-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
    namespace: polyaxon
    uid: 0bb49ecd-6422-47b0-85a4-e471e60f875b
  kind: Event
  lastTimestamp: '2026-08-11T02:57:19Z'
  message: Container image "registry.example.com/cv/maskrcnn-hvd:20.06" already present on machine
  metadata:
    creationTimestamp: '2026-08-11T02:57:19Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0.18caa0d51531f452
    namespace: polyaxon
    resourceVersion: '33897158'
    uid: a70037af-2f00-466c-a95a-b2727ad34c34
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
    namespace: polyaxon
    uid: 0bb49ecd-6422-47b0-85a4-e471e60f875b
  kind: Event
  lastTimestamp: '2026-08-11T02:57:19Z'
  message: 'Created container: polyaxon-main'
  metadata:
    creationTimestamp: '2026-08-11T02:57:19Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0.18caa0d5219ab6bf
    namespace: polyaxon
    resourceVersion: '33897197'
    uid: b955e169-0dcc-4ee6-98df-5a5a96f229ee
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-11T02:57:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0
    namespace: polyaxon
    uid: 0bb49ecd-6422-47b0-85a4-e471e60f875b
  kind: Event
  lastTimestamp: '2026-08-11T02:57:19Z'
  message: Started container polyaxon-main
  metadata:
    creationTimestamp: '2026-08-11T02:57:19Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-0.18caa0d511f8180c
    namespace: polyaxon
    resourceVersion: '33897245'
    uid: 093bf0e1-7c54-4c4f-9ea3-92ba02ad4dc0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-08-11T02:59:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher
    namespace: polyaxon
    uid: 52b24270-0734-4384-b510-5105fffb3d9d
  kind: Event
  lastTimestamp: '2026-08-11T03:12:49Z'
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data mpi-job-config]: timed out
    waiting for the condition'
  metadata:
    creationTimestamp: '2026-08-11T02:59:14Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-launcher.18caa0efe38ccd18
    namespace: polyaxon
    resourceVersion: '33895849'
    uid: 86e5e746-e85c-4a24-8714-b036594d522d
  reason: FailedMount
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-11
  type: Warning
- apiVersion: v1
  count: 7
  firstTimestamp: '2026-08-11T02:59:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1
    namespace: polyaxon
    uid: f3107b37-a9d7-4a0c-b470-db8a875fd9bf
  kind: Event
  lastTimestamp: '2026-08-11T03:12:49Z'
  message: 'Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data mpi-job-config]: timed out
    waiting for the condition'
  metadata:
    creationTimestamp: '2026-08-11T02:59:14Z'
    name: plx-operation-f380b1909b6e410b84007ed1e4098fa1-worker-1.18caa0efd7e81c7a
    namespace: polyaxon
    resourceVersion: '33896348'
    uid: fdd261f7-e1fb-4d79-8a1e-5b7e499b0c0c
  reason: FailedMount
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Warning
kind: List
metadata:
  resourceVersion: ''

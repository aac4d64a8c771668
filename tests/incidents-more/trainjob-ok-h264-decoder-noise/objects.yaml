apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-10-13T16:30:30Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: video-grpo
    namespace: video
    resourceVersion: '10839783'
    uid: 9790ed13-4f12-43b4-b825-0d3d3bb97ebf
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - grpo.py
      image: registry.example.com/mm/video-r1:0.1
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
  status:
    jobsStatus:
    - active: 1
      failed: 0
      name: node
      ready: 1
      succeeded: 0
      suspended: 0
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: ClusterTrainingRuntime
  metadata:
    creationTimestamp: '2026-09-23T16:30:30Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '10839947'
    uid: afa0a887-3082-4799-87d7-ab3ddfa91301
  spec:
    mlPolicy:
      numNodes: 1
      torch: {}
    template:
      spec:
        replicatedJobs:
        - name: node
          template:
            metadata:
              labels:
                trainer.kubeflow.org/trainjob-ancestor-step: trainer
            spec:
              template:
                spec:
                  containers:
                  - image: pytorch/pytorch:2.7.1-cuda12.8-cudnn9-runtime
                    name: node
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
                      claimName: videos
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-10-13T16:30:30Z'
    generation: 1
    name: video-grpo
    namespace: video
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: video-grpo
      uid: 9790ed13-4f12-43b4-b825-0d3d3bb97ebf
    resourceVersion: '10840040'
    uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
      replicas: 1
      template:
        spec:
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              containers:
              - command:
                - torchrun
                - grpo.py
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: auto
                - name: PET_NODE_RANK
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
                - name: PET_MASTER_ADDR
                  value: video-grpo-node-0-0.video-grpo
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/mm/video-r1:0.1
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '48'
                    memory: 400Gi
                    nvidia.com/gpu: '4'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
                - mountPath: /mnt/data
                  name: data
              restartPolicy: OnFailure
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
              - name: data
                persistentVolumeClaim:
                  claimName: videos
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: node
      ready: 1
      succeeded: 0
      suspended: 0
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
      jobset.sigs.k8s.io/jobset-name: video-grpo
      jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-13T16:52:11Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
      jobset.sigs.k8s.io/jobset-name: video-grpo
      jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: video-grpo-node-0
    namespace: video
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: video-grpo
      uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
    resourceVersion: '10840201'
    uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
          batch.kubernetes.io/job-name: video-grpo-node-0
          controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
          job-name: video-grpo-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
          jobset.sigs.k8s.io/jobset-name: video-grpo
          jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - grpo.py
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: auto
          - name: PET_NODE_RANK
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          - name: PET_MASTER_ADDR
            value: video-grpo-node-0-0.video-grpo
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/mm/video-r1:0.1
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '48'
              memory: 400Gi
              nvidia.com/gpu: '4'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: OnFailure
        subdomain: video-grpo
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: videos
  status:
    active: 2
    ready: 2
    startTime: '2026-10-13T16:52:11Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-10-13T16:30:30Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 9790ed13-4f12-43b4-b825-0d3d3bb97ebf
    name: trainjob-video-grpo-b5364
    namespace: video
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: video-grpo
      uid: 9790ed13-4f12-43b4-b825-0d3d3bb97ebf
    resourceVersion: '10840905'
    uid: 767ace90-29c4-49c1-acd5-79412060dfac
  spec:
    active: true
    podSets:
    - count: 2
      name: node
      template:
        spec:
          containers:
          - command:
            - torchrun
            - grpo.py
            image: registry.example.com/mm/video-r1:0.1
            name: node
            resources:
              limits:
                cpu: '48'
                memory: 400Gi
                nvidia.com/gpu: '4'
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
              claimName: videos
    priority: 100
    queueName: team-queue
  status:
    admission:
      clusterQueue: gpu-cq
      podSetAssignments:
      - count: 2
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: node
    conditions:
    - lastTransitionTime: '2026-10-13T16:52:10Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-10-13T16:52:10Z'
      message: The workload is admitted
      reason: Admitted
      status: 'True'
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
      jobset.sigs.k8s.io/jobset-name: video-grpo
      jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-13T16:52:11Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: video-grpo-node-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: video-grpo-node-0
      controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
      job-name: video-grpo-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
      jobset.sigs.k8s.io/jobset-name: video-grpo
      jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: video-grpo-node-0-0-zxqtw
    namespace: video
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: video-grpo-node-0
      uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
    resourceVersion: '10842157'
    uid: 18698776-d19b-474c-8b58-cfaa9689e0c7
  spec:
    containers:
    - command:
      - torchrun
      - grpo.py
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: video-grpo-node-0-0.video-grpo
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/mm/video-r1:0.1
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: video-grpo-node-0-0
    nodeName: gpu-node-03
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: video-grpo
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
        claimName: videos
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:19Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:19Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9ce5025e2c5fedbb3077321e4f13ab7e0fdc00a625acee85145bd35df447623e
      image: registry.example.com/mm/video-r1:0.1
      imageID: registry.example.com/mm/video-r1@sha256:b1b7e793abda290fbf60edd3e308a732d616ee0f2a9c91ea3d1af79e5a6cfb71
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T16:52:19Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.222
    qosClass: Guaranteed
    startTime: '2026-10-13T16:52:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
      jobset.sigs.k8s.io/jobset-name: video-grpo
      jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-13T16:52:11Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: video-grpo-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: video-grpo-node-0
      controller-uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
      job-name: video-grpo-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 96d9d3000b0e971a7edf8fe3db7eb8bfddcac872
      jobset.sigs.k8s.io/jobset-name: video-grpo
      jobset.sigs.k8s.io/jobset-uid: ba5dfff7-00d6-444d-9b82-e07e5f07ce18
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: video-grpo-node-0-1-smccl
    namespace: video
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: video-grpo-node-0
      uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
    resourceVersion: '10843244'
    uid: ad575e98-bcad-45c3-80bf-5fd4c8614ce5
  spec:
    containers:
    - command:
      - torchrun
      - grpo.py
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: video-grpo-node-0-0.video-grpo
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/mm/video-r1:0.1
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '48'
          memory: 400Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: video-grpo-node-0-1
    nodeName: gpu-node-06
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: video-grpo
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
        claimName: videos
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:14Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:12Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:20Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:20Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T16:52:12Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a098e7d1a28ff85ed99be41d4dd63e28198c068b9c05d9f614c06f0d90db434b
      image: registry.example.com/mm/video-r1:0.1
      imageID: registry.example.com/mm/video-r1@sha256:b1b7e793abda290fbf60edd3e308a732d616ee0f2a9c91ea3d1af79e5a6cfb71
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T16:52:20Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.200
    qosClass: Guaranteed
    startTime: '2026-10-13T16:52:12Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:10Z'
  involvedObject:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    name: video-grpo
    namespace: video
    uid: 9790ed13-4f12-43b4-b825-0d3d3bb97ebf
  kind: Event
  lastTimestamp: '2026-10-13T16:52:10Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-10-13T16:52:10Z'
    name: video-grpo.18de24f397e438f7
    namespace: video
    resourceVersion: '10841246'
    uid: d91064fd-100d-46c9-931b-ec61c4253228
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:11Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: video-grpo-node-0
    namespace: video
    uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
  kind: Event
  lastTimestamp: '2026-10-13T16:52:11Z'
  message: 'Created pod: video-grpo-node-0-0-zxqtw'
  metadata:
    creationTimestamp: '2026-10-13T16:52:11Z'
    name: video-grpo-node-0.18de24f3c22be1b6
    namespace: video
    resourceVersion: '10840240'
    uid: d7f1e988-65b4-46dd-aff7-3ffd97d73b92
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:11Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: video-grpo-node-0
    namespace: video
    uid: 787306b6-8ec0-4874-bd10-bcceb3cc8d48
  kind: Event
  lastTimestamp: '2026-10-13T16:52:11Z'
  message: 'Created pod: video-grpo-node-0-1-smccl'
  metadata:
    creationTimestamp: '2026-10-13T16:52:11Z'
    name: video-grpo-node-0.18de24f3ce8eb116
    namespace: video
    resourceVersion: '10840635'
    uid: 9fc405f5-12a0-408b-87ad-3851f381da2f
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-0-zxqtw
    namespace: video
    uid: 18698776-d19b-474c-8b58-cfaa9689e0c7
  kind: Event
  lastTimestamp: '2026-10-13T16:52:12Z'
  message: Successfully assigned video/video-grpo-node-0-0-zxqtw to gpu-node-03
  metadata:
    creationTimestamp: '2026-10-13T16:52:12Z'
    name: video-grpo-node-0-0-zxqtw.18de24f40b1ac0ba
    namespace: video
    resourceVersion: '10841265'
    uid: ca8f977f-1141-45a2-a087-d5a8edf7d08a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-1-smccl
    namespace: video
    uid: ad575e98-bcad-45c3-80bf-5fd4c8614ce5
  kind: Event
  lastTimestamp: '2026-10-13T16:52:12Z'
  message: Successfully assigned video/video-grpo-node-0-1-smccl to gpu-node-06
  metadata:
    creationTimestamp: '2026-10-13T16:52:12Z'
    name: video-grpo-node-0-1-smccl.18de24f402b419b5
    namespace: video
    resourceVersion: '10842223'
    uid: c951fefb-2d4d-443a-997a-78db27b3eb15
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-0-zxqtw
    namespace: video
    uid: 18698776-d19b-474c-8b58-cfaa9689e0c7
  kind: Event
  lastTimestamp: '2026-10-13T16:52:19Z'
  message: Container image "registry.example.com/mm/video-r1:0.1" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T16:52:19Z'
    name: video-grpo-node-0-0-zxqtw.18de24f5a842b876
    namespace: video
    resourceVersion: '10841498'
    uid: f125047b-9d60-497c-86dc-61599bfd5251
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-0-zxqtw
    namespace: video
    uid: 18698776-d19b-474c-8b58-cfaa9689e0c7
  kind: Event
  lastTimestamp: '2026-10-13T16:52:19Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-10-13T16:52:19Z'
    name: video-grpo-node-0-0-zxqtw.18de24f5a71faecf
    namespace: video
    resourceVersion: '10841772'
    uid: a3a25409-0a45-4179-80f9-3f12473c5989
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-0-zxqtw
    namespace: video
    uid: 18698776-d19b-474c-8b58-cfaa9689e0c7
  kind: Event
  lastTimestamp: '2026-10-13T16:52:19Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-10-13T16:52:19Z'
    name: video-grpo-node-0-0-zxqtw.18de24f5a9dab926
    namespace: video
    resourceVersion: '10841924'
    uid: e7085546-3f5e-4252-9639-81728e680a09
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-1-smccl
    namespace: video
    uid: ad575e98-bcad-45c3-80bf-5fd4c8614ce5
  kind: Event
  lastTimestamp: '2026-10-13T16:52:20Z'
  message: Container image "registry.example.com/mm/video-r1:0.1" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T16:52:20Z'
    name: video-grpo-node-0-1-smccl.18de24f5e8d8977d
    namespace: video
    resourceVersion: '10842551'
    uid: c314f509-ada6-4cad-bfcd-f96b97d12149
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-1-smccl
    namespace: video
    uid: ad575e98-bcad-45c3-80bf-5fd4c8614ce5
  kind: Event
  lastTimestamp: '2026-10-13T16:52:20Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-10-13T16:52:20Z'
    name: video-grpo-node-0-1-smccl.18de24f5de7b2a87
    namespace: video
    resourceVersion: '10842865'
    uid: 3dc2937f-9b97-45a1-aff4-bf49ba6d3f1a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T16:52:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-grpo-node-0-1-smccl
    namespace: video
    uid: ad575e98-bcad-45c3-80bf-5fd4c8614ce5
  kind: Event
  lastTimestamp: '2026-10-13T16:52:20Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-10-13T16:52:20Z'
    name: video-grpo-node-0-1-smccl.18de24f5f417ad5f
    namespace: video
    resourceVersion: '10843100'
    uid: c4792e46-9f98-4409-b871-65c658ec2f34
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
kind: List
metadata:
  resourceVersion: ''

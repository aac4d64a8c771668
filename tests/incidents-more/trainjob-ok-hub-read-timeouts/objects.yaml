apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-08-10T03:48:55Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: slimpajama-s
    namespace: pretrain
    resourceVersion: '71771839'
    uid: fc5d7bbb-82a5-475d-8915-f5154787308a
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - pretrain.py
      - --streaming
      - --disable_tqdm
      - 'true'
      image: registry.example.com/lm/pretrain:4.49
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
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
    creationTimestamp: '2026-07-21T03:48:55Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '71771848'
    uid: 596748fe-442a-4daf-bc46-1034a477fe68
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
                  volumes:
                  - emptyDir:
                      medium: Memory
                    name: dshm
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-08-10T03:48:55Z'
    generation: 1
    name: slimpajama-s
    namespace: pretrain
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: slimpajama-s
      uid: fc5d7bbb-82a5-475d-8915-f5154787308a
    resourceVersion: '71772059'
    uid: 30162f44-7abf-40e5-a043-8ec06a016950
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
                - pretrain.py
                - --streaming
                - --disable_tqdm
                - 'true'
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
                  value: slimpajama-s-node-0-0.slimpajama-s
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/lm/pretrain:4.49
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '16'
                    memory: 96Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
              restartPolicy: OnFailure
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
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
      jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
      jobset.sigs.k8s.io/jobset-name: slimpajama-s
      jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-10T03:49:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
      jobset.sigs.k8s.io/jobset-name: slimpajama-s
      jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: slimpajama-s-node-0
    namespace: pretrain
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: slimpajama-s
      uid: 30162f44-7abf-40e5-a043-8ec06a016950
    resourceVersion: '71772314'
    uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
          batch.kubernetes.io/job-name: slimpajama-s-node-0
          controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
          job-name: slimpajama-s-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
          jobset.sigs.k8s.io/jobset-name: slimpajama-s
          jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - pretrain.py
          - --streaming
          - --disable_tqdm
          - 'true'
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
            value: slimpajama-s-node-0-0.slimpajama-s
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/lm/pretrain:4.49
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '16'
              memory: 96Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: OnFailure
        subdomain: slimpajama-s
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    active: 2
    ready: 2
    startTime: '2026-08-10T03:49:36Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-08-10T03:48:55Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: fc5d7bbb-82a5-475d-8915-f5154787308a
    name: trainjob-slimpajama-s-f7d1f
    namespace: pretrain
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: slimpajama-s
      uid: fc5d7bbb-82a5-475d-8915-f5154787308a
    resourceVersion: '71772902'
    uid: 4ebef954-34ac-43db-890a-b65f3affa6ad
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
            - pretrain.py
            - --streaming
            - --disable_tqdm
            - 'true'
            image: registry.example.com/lm/pretrain:4.49
            name: node
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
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
    - lastTransitionTime: '2026-08-10T03:49:35Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-08-10T03:49:35Z'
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
      jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
      jobset.sigs.k8s.io/jobset-name: slimpajama-s
      jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-10T03:49:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: slimpajama-s-node-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: slimpajama-s-node-0
      controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
      job-name: slimpajama-s-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
      jobset.sigs.k8s.io/jobset-name: slimpajama-s
      jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: slimpajama-s-node-0-0-xn26r
    namespace: pretrain
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: slimpajama-s-node-0
      uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
    resourceVersion: '71773817'
    uid: 4988056b-5a1b-46f6-9658-640bbf308e40
  spec:
    containers:
    - command:
      - torchrun
      - pretrain.py
      - --streaming
      - --disable_tqdm
      - 'true'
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
        value: slimpajama-s-node-0-0.slimpajama-s
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/lm/pretrain:4.49
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: slimpajama-s-node-0-0
    nodeName: gpu-node-18
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: slimpajama-s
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:39Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:37Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:44Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:44Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://313062ac8d194a938848072dd604bcd8498e6145b4e0d8e94e2e13ef0ecefb54
      image: registry.example.com/lm/pretrain:4.49
      imageID: registry.example.com/lm/pretrain@sha256:b4ce7abfb57b3e520a1bcfa35f450b3ed22f530532efc5598453729b5fa91f8b
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-10T03:49:44Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.13
    qosClass: Guaranteed
    startTime: '2026-08-10T03:49:37Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
      jobset.sigs.k8s.io/jobset-name: slimpajama-s
      jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-10T03:49:36Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: slimpajama-s-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: slimpajama-s-node-0
      controller-uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
      job-name: slimpajama-s-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ac7235c0b5ca350824edcd5905a5854ac0b06244
      jobset.sigs.k8s.io/jobset-name: slimpajama-s
      jobset.sigs.k8s.io/jobset-uid: 30162f44-7abf-40e5-a043-8ec06a016950
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: slimpajama-s-node-0-1-d8dm6
    namespace: pretrain
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: slimpajama-s-node-0
      uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
    resourceVersion: '71774542'
    uid: 30010990-89a3-4213-afce-b2ea9f59a74d
  spec:
    containers:
    - command:
      - torchrun
      - pretrain.py
      - --streaming
      - --disable_tqdm
      - 'true'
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
        value: slimpajama-s-node-0-0.slimpajama-s
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/lm/pretrain:4.49
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: slimpajama-s-node-0-1
    nodeName: gpu-node-19
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: slimpajama-s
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:39Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:37Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:45Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:45Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-10T03:49:37Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c9cdd17b2f7b420da7f4edb214be30b3286121593071ec90443da5bc549992ef
      image: registry.example.com/lm/pretrain:4.49
      imageID: registry.example.com/lm/pretrain@sha256:b4ce7abfb57b3e520a1bcfa35f450b3ed22f530532efc5598453729b5fa91f8b
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-10T03:49:45Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.45
    qosClass: Guaranteed
    startTime: '2026-08-10T03:49:37Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:35Z'
  involvedObject:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    name: slimpajama-s
    namespace: pretrain
    uid: fc5d7bbb-82a5-475d-8915-f5154787308a
  kind: Event
  lastTimestamp: '2026-08-10T03:49:35Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-08-10T03:49:35Z'
    name: slimpajama-s.18ca551aae2ed860
    namespace: pretrain
    resourceVersion: '71772918'
    uid: 94a4260c-a976-4589-9a8b-42c8163c1533
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:36Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: slimpajama-s-node-0
    namespace: pretrain
    uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
  kind: Event
  lastTimestamp: '2026-08-10T03:49:36Z'
  message: 'Created pod: slimpajama-s-node-0-0-xn26r'
  metadata:
    creationTimestamp: '2026-08-10T03:49:36Z'
    name: slimpajama-s-node-0.18ca551ade93ca6a
    namespace: pretrain
    resourceVersion: '71772641'
    uid: 4ec17b6a-0678-40b4-bfbf-2980048830d2
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:36Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: slimpajama-s-node-0
    namespace: pretrain
    uid: 1fcd5603-90b5-4989-a6a4-11b19b51f5d0
  kind: Event
  lastTimestamp: '2026-08-10T03:49:36Z'
  message: 'Created pod: slimpajama-s-node-0-1-d8dm6'
  metadata:
    creationTimestamp: '2026-08-10T03:49:36Z'
    name: slimpajama-s-node-0.18ca551ae2adaad7
    namespace: pretrain
    resourceVersion: '71772838'
    uid: ee271de5-828e-4dba-afa4-8ca1762209ec
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-0-xn26r
    namespace: pretrain
    uid: 4988056b-5a1b-46f6-9658-640bbf308e40
  kind: Event
  lastTimestamp: '2026-08-10T03:49:37Z'
  message: Successfully assigned pretrain/slimpajama-s-node-0-0-xn26r to gpu-node-18
  metadata:
    creationTimestamp: '2026-08-10T03:49:37Z'
    name: slimpajama-s-node-0-0-xn26r.18ca551b1ab880ec
    namespace: pretrain
    resourceVersion: '71773083'
    uid: 84c96c9c-808a-4434-b1e6-409fcfb57e95
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-1-d8dm6
    namespace: pretrain
    uid: 30010990-89a3-4213-afce-b2ea9f59a74d
  kind: Event
  lastTimestamp: '2026-08-10T03:49:37Z'
  message: Successfully assigned pretrain/slimpajama-s-node-0-1-d8dm6 to gpu-node-19
  metadata:
    creationTimestamp: '2026-08-10T03:49:37Z'
    name: slimpajama-s-node-0-1-d8dm6.18ca551b188d1d8c
    namespace: pretrain
    resourceVersion: '71773878'
    uid: 870d5fd5-e500-4269-9b78-5f31455fd9de
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-0-xn26r
    namespace: pretrain
    uid: 4988056b-5a1b-46f6-9658-640bbf308e40
  kind: Event
  lastTimestamp: '2026-08-10T03:49:44Z'
  message: Container image "registry.example.com/lm/pretrain:4.49" already present on machine
  metadata:
    creationTimestamp: '2026-08-10T03:49:44Z'
    name: slimpajama-s-node-0-0-xn26r.18ca551cc7bbe38a
    namespace: pretrain
    resourceVersion: '71773306'
    uid: d9b08330-b9d5-40e4-ac02-579b74fffb69
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-0-xn26r
    namespace: pretrain
    uid: 4988056b-5a1b-46f6-9658-640bbf308e40
  kind: Event
  lastTimestamp: '2026-08-10T03:49:44Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-08-10T03:49:44Z'
    name: slimpajama-s-node-0-0-xn26r.18ca551cb6156d96
    namespace: pretrain
    resourceVersion: '71773466'
    uid: 23910a01-9cce-4265-9ff4-878b918bc0ae
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-0-xn26r
    namespace: pretrain
    uid: 4988056b-5a1b-46f6-9658-640bbf308e40
  kind: Event
  lastTimestamp: '2026-08-10T03:49:44Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-08-10T03:49:44Z'
    name: slimpajama-s-node-0-0-xn26r.18ca551ccbc287e9
    namespace: pretrain
    resourceVersion: '71773496'
    uid: 641f0500-91f3-4efc-8538-93156e81aee2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-1-d8dm6
    namespace: pretrain
    uid: 30010990-89a3-4213-afce-b2ea9f59a74d
  kind: Event
  lastTimestamp: '2026-08-10T03:49:45Z'
  message: Container image "registry.example.com/lm/pretrain:4.49" already present on machine
  metadata:
    creationTimestamp: '2026-08-10T03:49:45Z'
    name: slimpajama-s-node-0-1-d8dm6.18ca551d0b7667e7
    namespace: pretrain
    resourceVersion: '71774146'
    uid: 459af4be-459b-4dc3-97e8-73b6ca8923b7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-1-d8dm6
    namespace: pretrain
    uid: 30010990-89a3-4213-afce-b2ea9f59a74d
  kind: Event
  lastTimestamp: '2026-08-10T03:49:45Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-08-10T03:49:45Z'
    name: slimpajama-s-node-0-1-d8dm6.18ca551cf6d1b17b
    namespace: pretrain
    resourceVersion: '71774189'
    uid: 35acc4b1-0766-46ca-95d9-3d6c0341b409
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-10T03:49:45Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: slimpajama-s-node-0-1-d8dm6
    namespace: pretrain
    uid: 30010990-89a3-4213-afce-b2ea9f59a74d
  kind: Event
  lastTimestamp: '2026-08-10T03:49:45Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-08-10T03:49:45Z'
    name: slimpajama-s-node-0-1-d8dm6.18ca551d0bd0ec5b
    namespace: pretrain
    resourceVersion: '71774363'
    uid: 9b80a98a-0dca-4102-95d0-3ec87f1b6105
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
kind: List
metadata:
  resourceVersion: ''

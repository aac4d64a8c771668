apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-11-26T04:19:20Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: qwen3-moe-sft
    namespace: llm
    resourceVersion: '3809057'
    uid: 9fed72e0-af0b-40c3-ab5d-a8167b13b0fb
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - train_sft.py
      - --zero_stage
      - '3'
      - --pretrain
      - /mnt/data/Qwen3-30B-A3B
      image: registry.example.com/llm/openrlhf:0.8
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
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
    creationTimestamp: '2026-11-06T04:19:20Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '3809428'
    uid: 5d7db101-2f76-4f2e-9401-3c5433f7992f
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
                      claimName: models
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-11-26T04:19:20Z'
    generation: 1
    name: qwen3-moe-sft
    namespace: llm
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: qwen3-moe-sft
      uid: 9fed72e0-af0b-40c3-ab5d-a8167b13b0fb
    resourceVersion: '3809446'
    uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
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
                - train_sft.py
                - --zero_stage
                - '3'
                - --pretrain
                - /mnt/data/Qwen3-30B-A3B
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
                  value: qwen3-moe-sft-node-0-0.qwen3-moe-sft
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/llm/openrlhf:0.8
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '96'
                    memory: 1000Gi
                    nvidia.com/gpu: '8'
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
                  claimName: models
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
      jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
      jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
      jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-26T06:04:21Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
      jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
      jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: qwen3-moe-sft-node-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: qwen3-moe-sft
      uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
    resourceVersion: '3809778'
    uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
          batch.kubernetes.io/job-name: qwen3-moe-sft-node-0
          controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
          job-name: qwen3-moe-sft-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
          jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
          jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - train_sft.py
          - --zero_stage
          - '3'
          - --pretrain
          - /mnt/data/Qwen3-30B-A3B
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
            value: qwen3-moe-sft-node-0-0.qwen3-moe-sft
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/llm/openrlhf:0.8
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '96'
              memory: 1000Gi
              nvidia.com/gpu: '8'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: OnFailure
        subdomain: qwen3-moe-sft
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: models
  status:
    active: 2
    ready: 2
    startTime: '2026-11-26T06:04:21Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-11-26T04:19:20Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 9fed72e0-af0b-40c3-ab5d-a8167b13b0fb
    name: trainjob-qwen3-moe-sft-ee81d
    namespace: llm
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: qwen3-moe-sft
      uid: 9fed72e0-af0b-40c3-ab5d-a8167b13b0fb
    resourceVersion: '3810539'
    uid: 756d7656-6097-49b3-b136-32f455ad8028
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
            - train_sft.py
            - --zero_stage
            - '3'
            - --pretrain
            - /mnt/data/Qwen3-30B-A3B
            image: registry.example.com/llm/openrlhf:0.8
            name: node
            resources:
              limits:
                cpu: '96'
                memory: 1000Gi
                nvidia.com/gpu: '8'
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
              claimName: models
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
    - lastTransitionTime: '2026-11-26T06:04:20Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-11-26T06:04:20Z'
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
      jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
      jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
      jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-26T06:04:21Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: qwen3-moe-sft-node-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: qwen3-moe-sft-node-0
      controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
      job-name: qwen3-moe-sft-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
      jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
      jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: qwen3-moe-sft-node-0-0-6vxwm
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qwen3-moe-sft-node-0
      uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
    resourceVersion: '3811465'
    uid: 38f4e95d-e10b-4f36-a9df-4693025130ff
  spec:
    containers:
    - command:
      - torchrun
      - train_sft.py
      - --zero_stage
      - '3'
      - --pretrain
      - /mnt/data/Qwen3-30B-A3B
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
        value: qwen3-moe-sft-node-0-0.qwen3-moe-sft
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/openrlhf:0.8
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: qwen3-moe-sft-node-0-0
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: qwen3-moe-sft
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
        claimName: models
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:29Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:29Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://26e7c50e0026d4ec490f63e5b8c430db446ee8b2addfb1294ea5589a01baa7bd
      image: registry.example.com/llm/openrlhf:0.8
      imageID: registry.example.com/llm/openrlhf@sha256:f7c6c2db26a0888e42fde02bca8625591aeb0abc1abba9910ad5dcf6ac489ce4
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T06:04:29Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.94
    qosClass: Guaranteed
    startTime: '2026-11-26T06:04:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
      jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
      jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-26T06:04:21Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: qwen3-moe-sft-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: qwen3-moe-sft-node-0
      controller-uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
      job-name: qwen3-moe-sft-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ce520f7f85ee96dbc91f106871a9f76b5e45c344
      jobset.sigs.k8s.io/jobset-name: qwen3-moe-sft
      jobset.sigs.k8s.io/jobset-uid: 8c5aa16f-c29a-41a5-ac0e-9ee85a263656
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: qwen3-moe-sft-node-0-1-lqv8q
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: qwen3-moe-sft-node-0
      uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
    resourceVersion: '3812802'
    uid: 114b4db9-03ee-4b1f-a2d3-8a1d1eef995b
  spec:
    containers:
    - command:
      - torchrun
      - train_sft.py
      - --zero_stage
      - '3'
      - --pretrain
      - /mnt/data/Qwen3-30B-A3B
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
        value: qwen3-moe-sft-node-0-0.qwen3-moe-sft
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/openrlhf:0.8
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 1000Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: qwen3-moe-sft-node-0-1
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: qwen3-moe-sft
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
        claimName: models
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:30Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:30Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T06:04:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f85fc37d54cf047283442d7221aadbcc5b0fb795bddd0778cdd35d99b9e22446
      image: registry.example.com/llm/openrlhf:0.8
      imageID: registry.example.com/llm/openrlhf@sha256:f7c6c2db26a0888e42fde02bca8625591aeb0abc1abba9910ad5dcf6ac489ce4
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T06:04:30Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.149
    qosClass: Guaranteed
    startTime: '2026-11-26T06:04:22Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:20Z'
  involvedObject:
    apiVersion: trainer.kubeflow.org/v1alpha1
    kind: TrainJob
    name: qwen3-moe-sft
    namespace: llm
    uid: 9fed72e0-af0b-40c3-ab5d-a8167b13b0fb
  kind: Event
  lastTimestamp: '2026-11-26T06:04:20Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-11-26T06:04:20Z'
    name: qwen3-moe-sft.18eb83226e3efeda
    namespace: llm
    resourceVersion: '3810725'
    uid: da68df21-6e68-4580-8b98-59de887bd873
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:21Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: qwen3-moe-sft-node-0
    namespace: llm
    uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
  kind: Event
  lastTimestamp: '2026-11-26T06:04:21Z'
  message: 'Created pod: qwen3-moe-sft-node-0-0-6vxwm'
  metadata:
    creationTimestamp: '2026-11-26T06:04:21Z'
    name: qwen3-moe-sft-node-0.18eb8322a673c10a
    namespace: llm
    resourceVersion: '3809840'
    uid: 11872e54-52bc-4090-891b-9e9cb0f9938e
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:21Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: qwen3-moe-sft-node-0
    namespace: llm
    uid: 48e454bc-e9bd-4b53-ba4e-dbceac851653
  kind: Event
  lastTimestamp: '2026-11-26T06:04:21Z'
  message: 'Created pod: qwen3-moe-sft-node-0-1-lqv8q'
  metadata:
    creationTimestamp: '2026-11-26T06:04:21Z'
    name: qwen3-moe-sft-node-0.18eb8322b08e60c2
    namespace: llm
    resourceVersion: '3810176'
    uid: 078aee4e-869c-4b4c-afe0-27b4cfa7f3f6
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-0-6vxwm
    namespace: llm
    uid: 38f4e95d-e10b-4f36-a9df-4693025130ff
  kind: Event
  lastTimestamp: '2026-11-26T06:04:22Z'
  message: Successfully assigned llm/qwen3-moe-sft-node-0-0-6vxwm to gpu-node-21
  metadata:
    creationTimestamp: '2026-11-26T06:04:22Z'
    name: qwen3-moe-sft-node-0-0-6vxwm.18eb8322d29fd1a3
    namespace: llm
    resourceVersion: '3810906'
    uid: fcab05db-81f3-4faf-ae2d-19750e82b3e0
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-1-lqv8q
    namespace: llm
    uid: 114b4db9-03ee-4b1f-a2d3-8a1d1eef995b
  kind: Event
  lastTimestamp: '2026-11-26T06:04:22Z'
  message: Successfully assigned llm/qwen3-moe-sft-node-0-1-lqv8q to gpu-node-23
  metadata:
    creationTimestamp: '2026-11-26T06:04:22Z'
    name: qwen3-moe-sft-node-0-1-lqv8q.18eb8322d6f102e1
    namespace: llm
    resourceVersion: '3811653'
    uid: 0493ef1d-387a-43fa-8834-b1ec4250c5bc
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-0-6vxwm
    namespace: llm
    uid: 38f4e95d-e10b-4f36-a9df-4693025130ff
  kind: Event
  lastTimestamp: '2026-11-26T06:04:29Z'
  message: Container image "registry.example.com/llm/openrlhf:0.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T06:04:29Z'
    name: qwen3-moe-sft-node-0-0-6vxwm.18eb83248dd65e7e
    namespace: llm
    resourceVersion: '3810976'
    uid: 996dfd84-afe3-4b1d-8c46-d80e2da19a73
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-0-6vxwm
    namespace: llm
    uid: 38f4e95d-e10b-4f36-a9df-4693025130ff
  kind: Event
  lastTimestamp: '2026-11-26T06:04:29Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-11-26T06:04:29Z'
    name: qwen3-moe-sft-node-0-0-6vxwm.18eb83248def9edd
    namespace: llm
    resourceVersion: '3811222'
    uid: 0b47aeda-68bd-441c-bd64-d1b39bafd56e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-0-6vxwm
    namespace: llm
    uid: 38f4e95d-e10b-4f36-a9df-4693025130ff
  kind: Event
  lastTimestamp: '2026-11-26T06:04:29Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-11-26T06:04:29Z'
    name: qwen3-moe-sft-node-0-0-6vxwm.18eb83248d5dee81
    namespace: llm
    resourceVersion: '3811321'
    uid: 71b9f167-8e90-4cfb-b7e0-dd648d457d76
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-1-lqv8q
    namespace: llm
    uid: 114b4db9-03ee-4b1f-a2d3-8a1d1eef995b
  kind: Event
  lastTimestamp: '2026-11-26T06:04:30Z'
  message: Container image "registry.example.com/llm/openrlhf:0.8" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T06:04:30Z'
    name: qwen3-moe-sft-node-0-1-lqv8q.18eb8324c595203a
    namespace: llm
    resourceVersion: '3812027'
    uid: f4e09055-f41b-4704-98c9-6919b8bb49b5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-1-lqv8q
    namespace: llm
    uid: 114b4db9-03ee-4b1f-a2d3-8a1d1eef995b
  kind: Event
  lastTimestamp: '2026-11-26T06:04:30Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-11-26T06:04:30Z'
    name: qwen3-moe-sft-node-0-1-lqv8q.18eb8324b84f716e
    namespace: llm
    resourceVersion: '3812370'
    uid: 761b4d59-cd6d-4c32-886a-5657d3d1923c
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T06:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: qwen3-moe-sft-node-0-1-lqv8q
    namespace: llm
    uid: 114b4db9-03ee-4b1f-a2d3-8a1d1eef995b
  kind: Event
  lastTimestamp: '2026-11-26T06:04:30Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-11-26T06:04:30Z'
    name: qwen3-moe-sft-node-0-1-lqv8q.18eb8324c24e2d36
    namespace: llm
    resourceVersion: '3812512'
    uid: 6d3f82dd-0c0f-4bd1-a142-01e0ad62a47c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
kind: List
metadata:
  resourceVersion: ''

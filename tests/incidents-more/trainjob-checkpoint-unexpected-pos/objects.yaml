apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-09-24T01:08:07Z'
    generation: 1
    name: gpt-3b
    namespace: llm
    resourceVersion: '46900306'
    uid: 50971613-9af1-47a3-904c-b63d62ddf17a
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - pretrain_gpt.py
      - --tensor-model-parallel-size
      - '2'
      - --pipeline-model-parallel-size
      - '2'
      - --save-interval
      - '200'
      - --save
      - /mnt/data/checkpoints/3b
      image: registry.example.com/llm/megatron:23.03
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '24'
          memory: 200Gi
          nvidia.com/gpu: '2'
  status:
    conditions:
    - lastTransitionTime: '2026-09-24T01:40:43Z'
      message: 'jobset failed due to one or more job failures (first failed job: gpt-3b-node-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    jobsStatus:
    - active: 0
      failed: 1
      name: node
      ready: 0
      succeeded: 0
      suspended: 0
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: ClusterTrainingRuntime
  metadata:
    creationTimestamp: '2026-09-04T01:08:07Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '46900618'
    uid: d58c7d81-14b3-4214-ae40-52376f8b1a6c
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
              backoffLimit: 0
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
                  restartPolicy: Never
                  volumes:
                  - emptyDir:
                      medium: Memory
                    name: dshm
                  - name: data
                    persistentVolumeClaim:
                      claimName: checkpoints
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-09-24T01:08:07Z'
    generation: 1
    name: gpt-3b
    namespace: llm
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: gpt-3b
      uid: 50971613-9af1-47a3-904c-b63d62ddf17a
    resourceVersion: '46900802'
    uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
      replicas: 1
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              containers:
              - command:
                - torchrun
                - pretrain_gpt.py
                - --tensor-model-parallel-size
                - '2'
                - --pipeline-model-parallel-size
                - '2'
                - --save-interval
                - '200'
                - --save
                - /mnt/data/checkpoints/3b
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
                  value: gpt-3b-node-0-0.gpt-3b
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/llm/megatron:23.03
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '24'
                    memory: 200Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
                - mountPath: /mnt/data
                  name: data
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
              - name: data
                persistentVolumeClaim:
                  claimName: checkpoints
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-09-24T01:40:43Z'
      message: 'jobset failed due to one or more job failures (first failed job: gpt-3b-node-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    replicatedJobsStatus:
    - active: 0
      failed: 1
      name: node
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a81875a35a3e774c3785e88906d2f6b3dbf9b51f
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/jobset-uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-24T01:08:08Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a81875a35a3e774c3785e88906d2f6b3dbf9b51f
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/jobset-uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-3b-node-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: gpt-3b
      uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
    resourceVersion: '46900983'
    uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
          batch.kubernetes.io/job-name: gpt-3b-node-0
          controller-uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
          job-name: gpt-3b-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: a81875a35a3e774c3785e88906d2f6b3dbf9b51f
          jobset.sigs.k8s.io/jobset-name: gpt-3b
          jobset.sigs.k8s.io/jobset-uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - pretrain_gpt.py
          - --tensor-model-parallel-size
          - '2'
          - --pipeline-model-parallel-size
          - '2'
          - --save-interval
          - '200'
          - --save
          - /mnt/data/checkpoints/3b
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
            value: gpt-3b-node-0-0.gpt-3b
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/llm/megatron:23.03
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '24'
              memory: 200Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: Never
        subdomain: gpt-3b
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: checkpoints
  status:
    conditions:
    - lastProbeTime: '2026-09-24T01:40:42Z'
      lastTransitionTime: '2026-09-24T01:40:42Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-09-24T01:40:42Z'
      lastTransitionTime: '2026-09-24T01:40:42Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-09-24T01:08:08Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a81875a35a3e774c3785e88906d2f6b3dbf9b51f
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/jobset-uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-24T01:08:08Z'
    generateName: gpt-3b-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: gpt-3b-node-0
      controller-uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
      job-name: gpt-3b-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: a81875a35a3e774c3785e88906d2f6b3dbf9b51f
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/jobset-uid: 343ae7d8-554c-44ce-813d-57c1dc04f02c
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-3b-node-0-1-gk6th
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-3b-node-0
      uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
    resourceVersion: '46903026'
    uid: 2d2a09c1-f136-42bd-9f6a-adff0b572eb2
  spec:
    containers:
    - command:
      - torchrun
      - pretrain_gpt.py
      - --tensor-model-parallel-size
      - '2'
      - --pipeline-model-parallel-size
      - '2'
      - --save-interval
      - '200'
      - --save
      - /mnt/data/checkpoints/3b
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
        value: gpt-3b-node-0-0.gpt-3b
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/megatron:23.03
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '24'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '24'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: gpt-3b-node-0-1
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: gpt-3b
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
        claimName: checkpoints
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:40:09Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:08:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:40:08Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:40:08Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-24T01:08:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cf6fc3422c18fc037eba8522219c972a59f7d5a30043a065341fa147f84680c2
      image: registry.example.com/llm/megatron:23.03
      imageID: registry.example.com/llm/megatron@sha256:6a45e6f172381a58a4596b4f2ad7a1459619cad493e93f053f74bf8f10e6c48d
      lastState: {}
      name: node
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://cf6fc3422c18fc037eba8522219c972a59f7d5a30043a065341fa147f84680c2
          exitCode: 1
          finishedAt: '2026-09-24T01:40:08Z'
          reason: Error
          startedAt: '2026-09-24T01:08:17Z'
    hostIP: 10.20.0.22
    phase: Failed
    podIP: 10.42.12.206
    qosClass: Guaranteed
    startTime: '2026-09-24T01:08:09Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:08:08Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-3b-node-0
    namespace: llm
    uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
  kind: Event
  lastTimestamp: '2026-09-24T01:08:08Z'
  message: 'Created pod: gpt-3b-node-0-0-kmdwq'
  metadata:
    creationTimestamp: '2026-09-24T01:08:08Z'
    name: gpt-3b-node-0.18d81c68c16638e7
    namespace: llm
    resourceVersion: '46901190'
    uid: 62714ddf-f702-483d-9c0d-72034f0ba9dc
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:08:08Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-3b-node-0
    namespace: llm
    uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
  kind: Event
  lastTimestamp: '2026-09-24T01:08:08Z'
  message: 'Created pod: gpt-3b-node-0-1-gk6th'
  metadata:
    creationTimestamp: '2026-09-24T01:08:08Z'
    name: gpt-3b-node-0.18d81c68bb8375f7
    namespace: llm
    resourceVersion: '46901352'
    uid: 0f73b66a-9291-4ec0-af69-ab1b9eafe555
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:08:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-3b-node-0-1-gk6th
    namespace: llm
    uid: 2d2a09c1-f136-42bd-9f6a-adff0b572eb2
  kind: Event
  lastTimestamp: '2026-09-24T01:08:09Z'
  message: Successfully assigned llm/gpt-3b-node-0-1-gk6th to gpu-node-12
  metadata:
    creationTimestamp: '2026-09-24T01:08:09Z'
    name: gpt-3b-node-0-1-gk6th.18d81c690cc4a674
    namespace: llm
    resourceVersion: '46902203'
    uid: 9246d400-3080-43a0-83b0-f90c04f485ac
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:08:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-3b-node-0-1-gk6th
    namespace: llm
    uid: 2d2a09c1-f136-42bd-9f6a-adff0b572eb2
  kind: Event
  lastTimestamp: '2026-09-24T01:08:17Z'
  message: Container image "registry.example.com/llm/megatron:23.03" already present on machine
  metadata:
    creationTimestamp: '2026-09-24T01:08:17Z'
    name: gpt-3b-node-0-1-gk6th.18d81c6ad9a138e1
    namespace: llm
    resourceVersion: '46902352'
    uid: c673d960-bda1-4ef5-b039-da094d1154fc
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:08:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-3b-node-0-1-gk6th
    namespace: llm
    uid: 2d2a09c1-f136-42bd-9f6a-adff0b572eb2
  kind: Event
  lastTimestamp: '2026-09-24T01:08:17Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-09-24T01:08:17Z'
    name: gpt-3b-node-0-1-gk6th.18d81c6ad27893e4
    namespace: llm
    resourceVersion: '46902732'
    uid: a7db04f8-ef6f-4837-9c44-21a7f20b9bd4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:08:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-3b-node-0-1-gk6th
    namespace: llm
    uid: 2d2a09c1-f136-42bd-9f6a-adff0b572eb2
  kind: Event
  lastTimestamp: '2026-09-24T01:08:17Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-09-24T01:08:17Z'
    name: gpt-3b-node-0-1-gk6th.18d81c6ad6280692
    namespace: llm
    resourceVersion: '46902893'
    uid: e503fc8f-584b-4a08-ad1c-5515f4baf3c9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:40:10Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-3b-node-0
    namespace: llm
    uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
  kind: Event
  lastTimestamp: '2026-09-24T01:40:10Z'
  message: 'Deleted pod: gpt-3b-node-0-0-kmdwq'
  metadata:
    creationTimestamp: '2026-09-24T01:40:10Z'
    name: gpt-3b-node-0.18d81e287211bcfe
    namespace: llm
    resourceVersion: '46901839'
    uid: 73c34733-ac96-4ec3-a26d-22787665daca
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-24T01:40:42Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-3b-node-0
    namespace: llm
    uid: e7b873ed-fa22-42c3-aba4-b0efbb755db3
  kind: Event
  lastTimestamp: '2026-09-24T01:40:42Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-09-24T01:40:42Z'
    name: gpt-3b-node-0.18d81e2ff00903fd
    namespace: llm
    resourceVersion: '46901723'
    uid: 2cebe63e-d08f-4e8a-b856-2a41a7451853
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

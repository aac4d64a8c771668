apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-08-17T06:02:14Z'
    generation: 1
    name: wav2vec-ft
    namespace: speech
    resourceVersion: '89410608'
    uid: 4dd74990-d26d-4570-a1d2-933df07510c1
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - train.py
      - --task
      - audio_pretraining
      - --fp16
      - --max-tokens
      - '1400000'
      image: registry.example.com/speech/fairseq:0.10
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
  status:
    conditions:
    - lastTransitionTime: '2026-08-17T06:27:23Z'
      message: 'jobset failed due to one or more job failures (first failed job: wav2vec-ft-node-0)'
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
    creationTimestamp: '2026-07-28T06:02:14Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '89410706'
    uid: b40be723-96bb-442a-9067-b68946ce7dd6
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
                  restartPolicy: Never
                  volumes:
                  - emptyDir:
                      medium: Memory
                    name: dshm
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-08-17T06:02:14Z'
    generation: 1
    name: wav2vec-ft
    namespace: speech
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: wav2vec-ft
      uid: 4dd74990-d26d-4570-a1d2-933df07510c1
    resourceVersion: '89411027'
    uid: 8a51201d-b268-40d2-94f2-fe2b21285823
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
                - train.py
                - --task
                - audio_pretraining
                - --fp16
                - --max-tokens
                - '1400000'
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
                  value: wav2vec-ft-node-0-0.wav2vec-ft
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/speech/fairseq:0.10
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
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-08-17T06:27:23Z'
      message: 'jobset failed due to one or more job failures (first failed job: wav2vec-ft-node-0)'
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
      jobset.sigs.k8s.io/job-key: 0d7eb5a71794e8d7955cf1ca58c6d04ba533e50d
      jobset.sigs.k8s.io/jobset-name: wav2vec-ft
      jobset.sigs.k8s.io/jobset-uid: 8a51201d-b268-40d2-94f2-fe2b21285823
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-17T06:02:15Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0d7eb5a71794e8d7955cf1ca58c6d04ba533e50d
      jobset.sigs.k8s.io/jobset-name: wav2vec-ft
      jobset.sigs.k8s.io/jobset-uid: 8a51201d-b268-40d2-94f2-fe2b21285823
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: wav2vec-ft-node-0
    namespace: speech
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: wav2vec-ft
      uid: 8a51201d-b268-40d2-94f2-fe2b21285823
    resourceVersion: '89411190'
    uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
          batch.kubernetes.io/job-name: wav2vec-ft-node-0
          controller-uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
          job-name: wav2vec-ft-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 0d7eb5a71794e8d7955cf1ca58c6d04ba533e50d
          jobset.sigs.k8s.io/jobset-name: wav2vec-ft
          jobset.sigs.k8s.io/jobset-uid: 8a51201d-b268-40d2-94f2-fe2b21285823
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - train.py
          - --task
          - audio_pretraining
          - --fp16
          - --max-tokens
          - '1400000'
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
            value: wav2vec-ft-node-0-0.wav2vec-ft
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/speech/fairseq:0.10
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
        restartPolicy: Never
        subdomain: wav2vec-ft
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    conditions:
    - lastProbeTime: '2026-08-17T06:27:22Z'
      lastTransitionTime: '2026-08-17T06:27:22Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-08-17T06:27:22Z'
      lastTransitionTime: '2026-08-17T06:27:22Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-08-17T06:02:15Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0d7eb5a71794e8d7955cf1ca58c6d04ba533e50d
      jobset.sigs.k8s.io/jobset-name: wav2vec-ft
      jobset.sigs.k8s.io/jobset-uid: 8a51201d-b268-40d2-94f2-fe2b21285823
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-17T06:02:15Z'
    generateName: wav2vec-ft-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: wav2vec-ft-node-0
      controller-uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
      job-name: wav2vec-ft-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 0d7eb5a71794e8d7955cf1ca58c6d04ba533e50d
      jobset.sigs.k8s.io/jobset-name: wav2vec-ft
      jobset.sigs.k8s.io/jobset-uid: 8a51201d-b268-40d2-94f2-fe2b21285823
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: wav2vec-ft-node-0-1-5c66h
    namespace: speech
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: wav2vec-ft-node-0
      uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
    resourceVersion: '89412842'
    uid: 204b8389-847f-46f1-b6a8-632cc6b121fc
  spec:
    containers:
    - command:
      - torchrun
      - train.py
      - --task
      - audio_pretraining
      - --fp16
      - --max-tokens
      - '1400000'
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
        value: wav2vec-ft-node-0-0.wav2vec-ft
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/speech/fairseq:0.10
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
    hostname: wav2vec-ft-node-0-1
    nodeName: gpu-node-22
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: wav2vec-ft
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
      lastTransitionTime: '2026-08-17T06:27:15Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-17T06:02:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-17T06:27:14Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-17T06:27:14Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-17T06:02:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8a106a574a25c3df6bf6ba8cf5dcfac93176f082abcd8ba8f80cb86318eae5c6
      image: registry.example.com/speech/fairseq:0.10
      imageID: registry.example.com/speech/fairseq@sha256:9237e4c8458e0c50ece6112d67aec20b28e1b865c047afcd6c7f00b07302d73c
      lastState: {}
      name: node
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://8a106a574a25c3df6bf6ba8cf5dcfac93176f082abcd8ba8f80cb86318eae5c6
          exitCode: 1
          finishedAt: '2026-08-17T06:27:14Z'
          reason: Error
          startedAt: '2026-08-17T06:02:24Z'
    hostIP: 10.20.0.32
    phase: Failed
    podIP: 10.42.22.56
    qosClass: Guaranteed
    startTime: '2026-08-17T06:02:16Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:15Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: wav2vec-ft-node-0
    namespace: speech
    uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
  kind: Event
  lastTimestamp: '2026-08-17T06:02:15Z'
  message: 'Created pod: wav2vec-ft-node-0-0-86t5x'
  metadata:
    creationTimestamp: '2026-08-17T06:02:15Z'
    name: wav2vec-ft-node-0.18cc82680af12c1b
    namespace: speech
    resourceVersion: '89411283'
    uid: a19dc45e-2fee-4c7e-8963-8bbec900c22d
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:15Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: wav2vec-ft-node-0
    namespace: speech
    uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
  kind: Event
  lastTimestamp: '2026-08-17T06:02:15Z'
  message: 'Created pod: wav2vec-ft-node-0-1-5c66h'
  metadata:
    creationTimestamp: '2026-08-17T06:02:15Z'
    name: wav2vec-ft-node-0.18cc8267efa1c137
    namespace: speech
    resourceVersion: '89411313'
    uid: 51f27af4-824a-4be9-b6f9-209b39be81b6
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wav2vec-ft-node-0-0-86t5x
    namespace: speech
    uid: 7961590e-e28c-4b47-a013-e566ce8ecab0
  kind: Event
  lastTimestamp: '2026-08-17T06:02:16Z'
  message: Successfully assigned speech/wav2vec-ft-node-0-0-86t5x to gpu-node-21
  metadata:
    creationTimestamp: '2026-08-17T06:02:16Z'
    name: wav2vec-ft-node-0-0-86t5x.18cc8268351875ed
    namespace: speech
    resourceVersion: '89411568'
    uid: 6a2d6e13-1561-4056-ae3e-62a08646bb07
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wav2vec-ft-node-0-1-5c66h
    namespace: speech
    uid: 204b8389-847f-46f1-b6a8-632cc6b121fc
  kind: Event
  lastTimestamp: '2026-08-17T06:02:16Z'
  message: Successfully assigned speech/wav2vec-ft-node-0-1-5c66h to gpu-node-22
  metadata:
    creationTimestamp: '2026-08-17T06:02:16Z'
    name: wav2vec-ft-node-0-1-5c66h.18cc82683ca8c229
    namespace: speech
    resourceVersion: '89412262'
    uid: 7f34e664-be8d-4160-be71-2ce471210553
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wav2vec-ft-node-0-1-5c66h
    namespace: speech
    uid: 204b8389-847f-46f1-b6a8-632cc6b121fc
  kind: Event
  lastTimestamp: '2026-08-17T06:02:24Z'
  message: Container image "registry.example.com/speech/fairseq:0.10" already present on machine
  metadata:
    creationTimestamp: '2026-08-17T06:02:24Z'
    name: wav2vec-ft-node-0-1-5c66h.18cc826a205bd94a
    namespace: speech
    resourceVersion: '89412422'
    uid: 3d58c61a-3ae5-4fa6-9afc-8bd11fe10f2a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wav2vec-ft-node-0-1-5c66h
    namespace: speech
    uid: 204b8389-847f-46f1-b6a8-632cc6b121fc
  kind: Event
  lastTimestamp: '2026-08-17T06:02:24Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-08-17T06:02:24Z'
    name: wav2vec-ft-node-0-1-5c66h.18cc826a0ced3d96
    namespace: speech
    resourceVersion: '89412729'
    uid: 22a4ff48-70cc-45d6-9322-cefabaa6c03b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:02:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wav2vec-ft-node-0-1-5c66h
    namespace: speech
    uid: 204b8389-847f-46f1-b6a8-632cc6b121fc
  kind: Event
  lastTimestamp: '2026-08-17T06:02:24Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-08-17T06:02:24Z'
    name: wav2vec-ft-node-0-1-5c66h.18cc826a08c65082
    namespace: speech
    resourceVersion: '89412770'
    uid: 65f9b007-ce3c-4fc2-8ab8-3ff047f2d399
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:27:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: wav2vec-ft-node-0-0-86t5x
    namespace: speech
    uid: 7961590e-e28c-4b47-a013-e566ce8ecab0
  kind: Event
  lastTimestamp: '2026-08-17T06:27:16Z'
  message: Stopping container node
  metadata:
    creationTimestamp: '2026-08-17T06:27:16Z'
    name: wav2vec-ft-node-0-0-86t5x.18cc83c577c08be7
    namespace: speech
    resourceVersion: '89411650'
    uid: 319a5306-6797-4e32-80bf-09b8f7c3fb95
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:27:16Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: wav2vec-ft-node-0
    namespace: speech
    uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
  kind: Event
  lastTimestamp: '2026-08-17T06:27:16Z'
  message: 'Deleted pod: wav2vec-ft-node-0-0-86t5x'
  metadata:
    creationTimestamp: '2026-08-17T06:27:16Z'
    name: wav2vec-ft-node-0.18cc83c579fadb93
    namespace: speech
    resourceVersion: '89411716'
    uid: 2bc61b50-d3eb-4d3c-ade9-d60e8be57045
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-17T06:27:22Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: wav2vec-ft-node-0
    namespace: speech
    uid: d560e5aa-42b8-4d03-aa1b-c97f4bfb8342
  kind: Event
  lastTimestamp: '2026-08-17T06:27:22Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-08-17T06:27:22Z'
    name: wav2vec-ft-node-0.18cc83c6ee84c4fc
    namespace: speech
    resourceVersion: '89411941'
    uid: d924b300-f834-4129-b9d0-cd13cee60eb1
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

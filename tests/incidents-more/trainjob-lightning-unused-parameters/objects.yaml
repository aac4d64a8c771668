apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-04-08T07:22:51Z'
    generation: 1
    name: bert-pretrain
    namespace: nlp
    resourceVersion: '6289688'
    uid: b1745b22-7b8b-4ff1-9045-2ba87198e276
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-distributed
    trainer:
      command:
      - torchrun
      - /app/pretrain.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      numNodes: 2
      numProcPerNode: 2
      resourcesPerNode:
        limits:
          cpu: '16'
          memory: 256Gi
          nvidia.com/gpu: '2'
  status:
    conditions:
    - lastTransitionTime: '2026-04-08T07:24:16Z'
      message: 'jobset failed due to one or more job failures (first failed job: bert-pretrain-node-0)'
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
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-04-08T07:22:51Z'
    generation: 1
    name: bert-pretrain
    namespace: nlp
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: bert-pretrain
      uid: b1745b22-7b8b-4ff1-9045-2ba87198e276
    resourceVersion: '3268771'
    uid: 6b3c6562-d1cd-497a-b3a6-14de6c11e7a5
  spec:
    network:
      enableDNSHostnames: true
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
                - /app/pretrain.py
                env:
                - name: PYTHONUNBUFFERED
                  value: '1'
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '2'
                - name: PET_NODE_RANK
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
                - name: PET_MASTER_ADDR
                  value: bert-pretrain-node-0-0.bert-pretrain
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/ml/train:2.4
                name: node
                resources:
                  limits:
                    cpu: '16'
                    memory: 256Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: shm
                - mountPath: /data
                  name: data
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: shm
              - name: data
                persistentVolumeClaim:
                  claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-08T07:24:16Z'
      message: 'jobset failed due to one or more job failures (first failed job: bert-pretrain-node-0)'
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
    creationTimestamp: '2026-04-08T07:22:51Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: bert-pretrain
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: bert-pretrain-node-0
    namespace: nlp
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: bert-pretrain
      uid: 6b3c6562-d1cd-497a-b3a6-14de6c11e7a5
    resourceVersion: '4057065'
    uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
          batch.kubernetes.io/job-name: bert-pretrain-node-0
          controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
          job-name: bert-pretrain-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/jobset-name: bert-pretrain
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - /app/pretrain.py
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '2'
          - name: PET_NODE_RANK
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          - name: PET_MASTER_ADDR
            value: bert-pretrain-node-0-0.bert-pretrain
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/ml/train:2.4
          name: node
          resources:
            limits:
              cpu: '16'
              memory: 256Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: shm
          - mountPath: /data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
  status:
    conditions:
    - lastProbeTime: '2026-04-08T07:24:16Z'
      lastTransitionTime: '2026-04-08T07:24:16Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-04-08T07:24:16Z'
      lastTransitionTime: '2026-04-08T07:24:16Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-04-08T07:22:51Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
    creationTimestamp: '2026-04-08T07:22:52Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: bert-pretrain-node-0
      controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
      job-name: bert-pretrain-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: bert-pretrain
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: bert-pretrain-node-0-0-mwkb2
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: bert-pretrain-node-0
      uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
    resourceVersion: '8826564'
    uid: e53b5790-b23a-4ea2-b428-4e7a943445b2
  spec:
    containers:
    - command:
      - torchrun
      - /app/pretrain.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: bert-pretrain-node-0-0.bert-pretrain
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/ml/train:2.4
      name: node
      resources:
        limits:
          cpu: '16'
          memory: 256Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 256Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: bert-pretrain-node-0-0
    nodeName: node-13
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: bert-pretrain
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-08T07:22:52Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-08T07:24:14Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-08T07:24:14Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-08T07:22:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6629746118eee2752316ec440447dd19d604f12b63e5644fde12a8d1da806579
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: node
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6629746118eee2752316ec440447dd19d604f12b63e5644fde12a8d1da806579
          exitCode: 1
          finishedAt: '2026-04-08T07:24:14Z'
          reason: Error
          startedAt: '2026-04-08T07:22:59Z'
    hostIP: 10.0.8.11
    phase: Failed
    podIP: 10.42.4.89
    qosClass: Guaranteed
    startTime: '2026-04-08T07:22:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
    creationTimestamp: '2026-04-08T07:22:52Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: bert-pretrain-node-0
      controller-uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
      job-name: bert-pretrain-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: bert-pretrain
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: bert-pretrain-node-0-1-gbc9p
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: bert-pretrain-node-0
      uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
    resourceVersion: '6216186'
    uid: bd0c2b47-70e5-497b-92ad-d1e5418b25dd
  spec:
    containers:
    - command:
      - torchrun
      - /app/pretrain.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '2'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: bert-pretrain-node-0-0.bert-pretrain
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/ml/train:2.4
      name: node
      resources:
        limits:
          cpu: '16'
          memory: 256Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 256Gi
          nvidia.com/gpu: '2'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: bert-pretrain-node-0-1
    nodeName: node-16
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: bert-pretrain
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-08T07:22:52Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-08T07:24:14Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-08T07:24:14Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-08T07:22:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3b7ef18dab891910503e85dae99836e4e33deface148b2b035c09bbf3a3710ff
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: node
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3b7ef18dab891910503e85dae99836e4e33deface148b2b035c09bbf3a3710ff
          exitCode: 1
          finishedAt: '2026-04-08T07:24:14Z'
          reason: Error
          startedAt: '2026-04-08T07:22:59Z'
    hostIP: 10.0.8.12
    phase: Failed
    podIP: 10.42.5.78
    qosClass: Guaranteed
    startTime: '2026-04-08T07:22:52Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-node-0-0-mwkb2
    namespace: nlp
    uid: e53b5790-b23a-4ea2-b428-4e7a943445b2
  kind: Event
  lastTimestamp: '2026-04-08T07:22:52Z'
  message: Successfully assigned nlp/bert-pretrain-node-0-0-mwkb2 to node-13
  metadata:
    creationTimestamp: '2026-04-08T07:22:52Z'
    name: bert-pretrain-node-0-0-mwkb2.3e6d35b601d68650
    namespace: nlp
    uid: f36eed41-5834-4f9c-af41-797da6b47f69
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:52Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: bert-pretrain-node-0
    namespace: nlp
    uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
  kind: Event
  lastTimestamp: '2026-04-08T07:22:52Z'
  message: 'Created pod: bert-pretrain-node-0-0-mwkb2'
  metadata:
    creationTimestamp: '2026-04-08T07:22:52Z'
    name: bert-pretrain-node-0.6c5448bdf13836f8
    namespace: nlp
    uid: 8e4db155-3716-4b48-b04b-3ec4d03edcf4
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-node-0-1-gbc9p
    namespace: nlp
    uid: bd0c2b47-70e5-497b-92ad-d1e5418b25dd
  kind: Event
  lastTimestamp: '2026-04-08T07:22:52Z'
  message: Successfully assigned nlp/bert-pretrain-node-0-1-gbc9p to node-16
  metadata:
    creationTimestamp: '2026-04-08T07:22:52Z'
    name: bert-pretrain-node-0-1-gbc9p.5ca8e75b7a2cc0f6
    namespace: nlp
    uid: 409522fd-0d15-43c6-8df6-a5039b02f82f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:52Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: bert-pretrain-node-0
    namespace: nlp
    uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
  kind: Event
  lastTimestamp: '2026-04-08T07:22:52Z'
  message: 'Created pod: bert-pretrain-node-0-1-gbc9p'
  metadata:
    creationTimestamp: '2026-04-08T07:22:52Z'
    name: bert-pretrain-node-0.d8b3ef7cf2429e4d
    namespace: nlp
    uid: 3702009e-d875-43e7-8dd6-56842baad430
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: bert-pretrain-node-0-0-mwkb2
    namespace: nlp
    uid: e53b5790-b23a-4ea2-b428-4e7a943445b2
  kind: Event
  lastTimestamp: '2026-04-08T07:22:59Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-08T07:22:59Z'
    name: bert-pretrain-node-0-0-mwkb2.d2bc81b8fbd3148b
    namespace: nlp
    uid: 85df8773-dd88-4a8e-9b7a-416ef8e5bb4c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: bert-pretrain-node-0-0-mwkb2
    namespace: nlp
    uid: e53b5790-b23a-4ea2-b428-4e7a943445b2
  kind: Event
  lastTimestamp: '2026-04-08T07:22:59Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-04-08T07:22:59Z'
    name: bert-pretrain-node-0-0-mwkb2.aabebeb73be669d5
    namespace: nlp
    uid: fea8ee7b-d4ea-48e1-ac6b-ab6adaeb224f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: bert-pretrain-node-0-0-mwkb2
    namespace: nlp
    uid: e53b5790-b23a-4ea2-b428-4e7a943445b2
  kind: Event
  lastTimestamp: '2026-04-08T07:22:59Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-04-08T07:22:59Z'
    name: bert-pretrain-node-0-0-mwkb2.e97fe126c47671d4
    namespace: nlp
    uid: b478f885-26d9-4a36-a954-2b9dea0b0266
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: bert-pretrain-node-0-1-gbc9p
    namespace: nlp
    uid: bd0c2b47-70e5-497b-92ad-d1e5418b25dd
  kind: Event
  lastTimestamp: '2026-04-08T07:22:59Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-08T07:22:59Z'
    name: bert-pretrain-node-0-1-gbc9p.023c41babcf075f8
    namespace: nlp
    uid: 1c6c8921-9604-4924-859a-03ec229fe3a5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: bert-pretrain-node-0-1-gbc9p
    namespace: nlp
    uid: bd0c2b47-70e5-497b-92ad-d1e5418b25dd
  kind: Event
  lastTimestamp: '2026-04-08T07:22:59Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-04-08T07:22:59Z'
    name: bert-pretrain-node-0-1-gbc9p.6d312da7692b1ce1
    namespace: nlp
    uid: 637b3b2f-ada1-40bd-9a92-2d360fdfb6c7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:22:59Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: bert-pretrain-node-0-1-gbc9p
    namespace: nlp
    uid: bd0c2b47-70e5-497b-92ad-d1e5418b25dd
  kind: Event
  lastTimestamp: '2026-04-08T07:22:59Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-04-08T07:22:59Z'
    name: bert-pretrain-node-0-1-gbc9p.e357758db83d082f
    namespace: nlp
    uid: a38de448-17f5-4b72-8fe7-bbaa12eea194
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-08T07:24:16Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: bert-pretrain-node-0
    namespace: nlp
    uid: 0eab72ba-f298-4be7-bb68-17ffaa802cd8
  kind: Event
  lastTimestamp: '2026-04-08T07:24:16Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-04-08T07:24:16Z'
    name: bert-pretrain-node-0.3df86f7a60fc9876
    namespace: nlp
    uid: ecacd780-ba0b-439a-8fa8-e296036b6bce
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-04-28T07:17:14Z'
    generation: 1
    name: gpt-7b
    namespace: llm
    resourceVersion: '8859913'
    uid: 42f70afe-2aee-4340-a70e-3a897cd33465
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-distributed
    trainer:
      command:
      - torchrun
      - pretrain_gpt.py
      - --tensor-model-parallel-size
      - '2'
      - --distributed-timeout-minutes
      - '120'
      - --data-path
      - /data/web_text_document
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      numNodes: 2
      numProcPerNode: 8
      resourcesPerNode:
        limits:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
  status:
    jobsStatus:
    - active: 1
      failed: 0
      name: node
      ready: 1
      succeeded: 0
      suspended: 0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-04-28T07:17:14Z'
    generation: 1
    name: gpt-7b
    namespace: llm
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: gpt-7b
      uid: 42f70afe-2aee-4340-a70e-3a897cd33465
    resourceVersion: '5962544'
    uid: 6cc1cfe1-cfb0-4de9-90e1-7156610d5ada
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
                - pretrain_gpt.py
                - --tensor-model-parallel-size
                - '2'
                - --distributed-timeout-minutes
                - '120'
                - --data-path
                - /data/web_text_document
                env:
                - name: PYTHONUNBUFFERED
                  value: '1'
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_NODE_RANK
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
                - name: PET_MASTER_ADDR
                  value: gpt-7b-node-0-0.gpt-7b
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/ml/train:2.4
                name: node
                resources:
                  limits:
                    cpu: '64'
                    memory: 256Gi
                    nvidia.com/gpu: '8'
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
    creationTimestamp: '2026-04-28T07:17:14Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: gpt-7b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-7b-node-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: gpt-7b
      uid: 6cc1cfe1-cfb0-4de9-90e1-7156610d5ada
    resourceVersion: '4889131'
    uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
          batch.kubernetes.io/job-name: gpt-7b-node-0
          controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
          job-name: gpt-7b-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/jobset-name: gpt-7b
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
          - --distributed-timeout-minutes
          - '120'
          - --data-path
          - /data/web_text_document
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_NODE_RANK
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          - name: PET_MASTER_ADDR
            value: gpt-7b-node-0-0.gpt-7b
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/ml/train:2.4
          name: node
          resources:
            limits:
              cpu: '64'
              memory: 256Gi
              nvidia.com/gpu: '8'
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
    active: 2
    ready: 2
    startTime: '2026-04-28T07:17:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
    creationTimestamp: '2026-04-28T07:17:15Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: gpt-7b-node-0
      controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
      job-name: gpt-7b-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: gpt-7b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-7b-node-0-0-7pb2g
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-7b-node-0
      uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
    resourceVersion: '7844713'
    uid: 8409e2c5-c5e5-44a9-ba4a-9bd815b45450
  spec:
    containers:
    - command:
      - torchrun
      - pretrain_gpt.py
      - --tensor-model-parallel-size
      - '2'
      - --distributed-timeout-minutes
      - '120'
      - --data-path
      - /data/web_text_document
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: gpt-7b-node-0-0.gpt-7b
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
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: gpt-7b-node-0-0
    nodeName: node-13
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: gpt-7b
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
    - lastTransitionTime: '2026-04-28T07:17:15Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-28T07:17:22Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-28T07:17:22Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-28T07:17:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://264f0a96ff05e1e14c48296048bb464a9e1e15b450987d60214cff4db4d87ec5
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-28T07:17:22Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.13
    qosClass: Guaranteed
    startTime: '2026-04-28T07:17:15Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
    creationTimestamp: '2026-04-28T07:17:15Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: gpt-7b-node-0
      controller-uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
      job-name: gpt-7b-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: gpt-7b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-7b-node-0-1-675fr
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-7b-node-0
      uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
    resourceVersion: '9037269'
    uid: f036ffec-f8d0-49c5-a2ea-56fd1121e4ab
  spec:
    containers:
    - command:
      - torchrun
      - pretrain_gpt.py
      - --tensor-model-parallel-size
      - '2'
      - --distributed-timeout-minutes
      - '120'
      - --data-path
      - /data/web_text_document
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: gpt-7b-node-0-0.gpt-7b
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
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 256Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: gpt-7b-node-0-1
    nodeName: node-16
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: gpt-7b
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
    - lastTransitionTime: '2026-04-28T07:17:15Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-28T07:17:22Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-28T07:17:22Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-28T07:17:15Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b952de2c60c071f66354d99fc240b7456b755ef4f53b84789b41240abd024c13
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-28T07:17:22Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.177
    qosClass: Guaranteed
    startTime: '2026-04-28T07:17:15Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-7b-node-0-0-7pb2g
    namespace: llm
    uid: 8409e2c5-c5e5-44a9-ba4a-9bd815b45450
  kind: Event
  lastTimestamp: '2026-04-28T07:17:15Z'
  message: Successfully assigned llm/gpt-7b-node-0-0-7pb2g to node-13
  metadata:
    creationTimestamp: '2026-04-28T07:17:15Z'
    name: gpt-7b-node-0-0-7pb2g.db4f84b422ce045d
    namespace: llm
    uid: fda3c247-0bce-4b57-88a9-c6bf84304f09
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:15Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-7b-node-0
    namespace: llm
    uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
  kind: Event
  lastTimestamp: '2026-04-28T07:17:15Z'
  message: 'Created pod: gpt-7b-node-0-0-7pb2g'
  metadata:
    creationTimestamp: '2026-04-28T07:17:15Z'
    name: gpt-7b-node-0.3a4b7c159373e5e6
    namespace: llm
    uid: b306fe08-4968-434e-ba46-604646db024d
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-7b-node-0-1-675fr
    namespace: llm
    uid: f036ffec-f8d0-49c5-a2ea-56fd1121e4ab
  kind: Event
  lastTimestamp: '2026-04-28T07:17:15Z'
  message: Successfully assigned llm/gpt-7b-node-0-1-675fr to node-16
  metadata:
    creationTimestamp: '2026-04-28T07:17:15Z'
    name: gpt-7b-node-0-1-675fr.799242c8fe5b3c3b
    namespace: llm
    uid: 5561dda1-53e1-4a79-b6fb-a3880d90b22d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:15Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-7b-node-0
    namespace: llm
    uid: f72fdce9-6186-4d7b-bf95-4d38e4518396
  kind: Event
  lastTimestamp: '2026-04-28T07:17:15Z'
  message: 'Created pod: gpt-7b-node-0-1-675fr'
  metadata:
    creationTimestamp: '2026-04-28T07:17:15Z'
    name: gpt-7b-node-0.826a4d19b8b6e17b
    namespace: llm
    uid: 070c4829-9052-40c1-a297-0e7a868c1af4
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: gpt-7b-node-0-0-7pb2g
    namespace: llm
    uid: 8409e2c5-c5e5-44a9-ba4a-9bd815b45450
  kind: Event
  lastTimestamp: '2026-04-28T07:17:22Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-28T07:17:22Z'
    name: gpt-7b-node-0-0-7pb2g.dd7651ad8106ee1c
    namespace: llm
    uid: a3ccbb6a-e58c-46d2-931c-7c6fbdfa7525
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: gpt-7b-node-0-0-7pb2g
    namespace: llm
    uid: 8409e2c5-c5e5-44a9-ba4a-9bd815b45450
  kind: Event
  lastTimestamp: '2026-04-28T07:17:22Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-04-28T07:17:22Z'
    name: gpt-7b-node-0-0-7pb2g.d395d05ab97025de
    namespace: llm
    uid: 5f97253c-33b1-4349-af5a-526ade59f44e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: gpt-7b-node-0-0-7pb2g
    namespace: llm
    uid: 8409e2c5-c5e5-44a9-ba4a-9bd815b45450
  kind: Event
  lastTimestamp: '2026-04-28T07:17:22Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-04-28T07:17:22Z'
    name: gpt-7b-node-0-0-7pb2g.69840c5c8cf300fc
    namespace: llm
    uid: ff6bc760-90e4-4a2f-aea7-ff2f30f08ba5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: gpt-7b-node-0-1-675fr
    namespace: llm
    uid: f036ffec-f8d0-49c5-a2ea-56fd1121e4ab
  kind: Event
  lastTimestamp: '2026-04-28T07:17:22Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-28T07:17:22Z'
    name: gpt-7b-node-0-1-675fr.2b59813388257077
    namespace: llm
    uid: 7fd2c863-1d8a-4468-b83f-4c10a3661c7d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: gpt-7b-node-0-1-675fr
    namespace: llm
    uid: f036ffec-f8d0-49c5-a2ea-56fd1121e4ab
  kind: Event
  lastTimestamp: '2026-04-28T07:17:22Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-04-28T07:17:22Z'
    name: gpt-7b-node-0-1-675fr.f9166b14aab18176
    namespace: llm
    uid: cfb7f32c-6ee0-4758-a337-fd272ac9ebba
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-28T07:17:22Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{node}
    kind: Pod
    name: gpt-7b-node-0-1-675fr
    namespace: llm
    uid: f036ffec-f8d0-49c5-a2ea-56fd1121e4ab
  kind: Event
  lastTimestamp: '2026-04-28T07:17:22Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-04-28T07:17:22Z'
    name: gpt-7b-node-0-1-675fr.f8377db574fc7150
    namespace: llm
    uid: 4495fdce-54fa-485f-9681-ee647d9ced59
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''

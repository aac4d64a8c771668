apiVersion: v1
kind: List
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    name: qwen-pt
    namespace: ml
    uid: bfded741-5704-47af-a10e-51655c9ec404
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-shared-data
    trainer:
      image: registry.example.com/ml/torchtitan:0.2
      command:
      - torchrun
      - -m
      - torchtitan.train
      - --job.config_file
      - /data/run.toml
      - --checkpoint.enable
      numNodes: 2
      numProcPerNode: 8
      resourcesPerNode:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
  status:
    jobsStatus:
    - name: node
      active: 0
      ready: 0
      failed: 1
      succeeded: 0
      suspended: 0
    conditions:
    - type: Failed
      status: 'True'
      reason: FailedJobs
      message: 'jobset failed due to one or more job failures (first failed job: qwen-pt-node-0)'
      lastTransitionTime: '2026-10-06T08:01:12Z'
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: qwen-pt
    namespace: ml
    uid: 3b1c96ff-5b6f-4a2e-ade7-970b5dd5b6da
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: qwen-pt
      uid: bfded741-5704-47af-a10e-51655c9ec404
      controller: true
      blockOwnerDeletion: true
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
      replicas: 1
      template:
        spec:
          parallelism: 2
          completions: 2
          completionMode: Indexed
          backoffLimitPerIndex: 0
          template:
            spec:
              containers:
              - name: node
                image: registry.example.com/ml/torchtitan:0.2
                resources:
                  limits:
                    cpu: '64'
                    memory: 768Gi
                    nvidia.com/gpu: '8'
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                command:
                - torchrun
                - -m
                - torchtitan.train
                - --job.config_file
                - /data/run.toml
                - --checkpoint.enable
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: qwen-pt-node-0-0.qwen-pt
                - name: PET_MASTER_PORT
                  value: '29500'
                - name: PET_NODE_RANK
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
              volumes:
              - name: shm
                emptyDir:
                  medium: Memory
              - name: data
                persistentVolumeClaim:
                  claimName: shared
              restartPolicy: Never
  status:
    restarts: 0
    replicatedJobsStatus:
    - name: node
      active: 0
      ready: 0
      failed: 1
      succeeded: 0
      suspended: 0
    conditions:
    - type: Failed
      status: 'True'
      reason: FailedJobs
      message: 'jobset failed due to one or more job failures (first failed job: qwen-pt-node-0)'
      lastTransitionTime: '2026-10-06T08:01:12Z'
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: qwen-pt-node-0
    namespace: ml
    uid: bfc7d894-53ff-400f-a901-15ee01bfe17e
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-pt
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: qwen-pt
      uid: 3b1c96ff-5b6f-4a2e-ade7-970b5dd5b6da
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 2
    completions: 2
    completionMode: Indexed
    backoffLimitPerIndex: 0
    template:
      spec:
        containers:
        - name: node
          image: registry.example.com/ml/torchtitan:0.2
          resources:
            limits:
              cpu: '64'
              memory: 768Gi
              nvidia.com/gpu: '8'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - torchrun
          - -m
          - torchtitan.train
          - --job.config_file
          - /data/run.toml
          - --checkpoint.enable
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: qwen-pt-node-0-0.qwen-pt
          - name: PET_MASTER_PORT
            value: '29500'
          - name: PET_NODE_RANK
            valueFrom:
              fieldRef:
                fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: Never
  status:
    startTime: '2026-10-06T08:00:01Z'
    failed: 2
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:01:12Z'
    - type: Failed
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:01:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: qwen-pt-node-0-0-s4xtb
    namespace: ml
    uid: 15733208-340a-4f12-9fee-768d677fbcbf
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-pt
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: qwen-pt-node-0
      job-name: qwen-pt-node-0
      batch.kubernetes.io/controller-uid: bfc7d894-53ff-400f-a901-15ee01bfe17e
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: qwen-pt-node-0
      uid: bfc7d894-53ff-400f-a901-15ee01bfe17e
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/torchtitan:0.2
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - -m
      - torchtitan.train
      - --job.config_file
      - /data/run.toml
      - --checkpoint.enable
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: qwen-pt-node-0-0.qwen-pt
      - name: PET_MASTER_PORT
        value: '29500'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JOB_COMPLETION_INDEX
        value: '0'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: Never
    nodeName: node-01
    hostname: qwen-pt-node-0-0
    subdomain: qwen-pt
  status:
    phase: Failed
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:09Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:09Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/torchtitan:0.2
      containerID: containerd://e648e99274be1c56c11d87462b817a91f87cfe9094e999c78a1642a221fd0a88
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:09Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: qwen-pt-node-0-1-rgjk5
    namespace: ml
    uid: 8400aa2a-b8d2-4180-8712-0b01939844ff
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-pt
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: qwen-pt-node-0
      job-name: qwen-pt-node-0
      batch.kubernetes.io/controller-uid: bfc7d894-53ff-400f-a901-15ee01bfe17e
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: qwen-pt-node-0
      uid: bfc7d894-53ff-400f-a901-15ee01bfe17e
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/torchtitan:0.2
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - -m
      - torchtitan.train
      - --job.config_file
      - /data/run.toml
      - --checkpoint.enable
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: qwen-pt-node-0-0.qwen-pt
      - name: PET_MASTER_PORT
        value: '29500'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JOB_COMPLETION_INDEX
        value: '1'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: Never
    nodeName: node-02
    hostname: qwen-pt-node-0-1
    subdomain: qwen-pt
  status:
    phase: Failed
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:09Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:09Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/torchtitan:0.2
      containerID: containerd://c35bf16b421d6783bb662081ad9b7ed98b03f0bc66e3443355d0364646e7ad01
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:09Z'

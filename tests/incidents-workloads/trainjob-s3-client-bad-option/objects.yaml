apiVersion: v1
kind: List
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    name: titan-s3
    namespace: ml
    uid: b7f3773b-b213-4826-8c4a-c80a64dbc61c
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
      - --checkpoint.s3_max_attempts
      - '65'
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
      message: 'jobset failed due to one or more job failures (first failed job: titan-s3-node-0)'
      lastTransitionTime: '2026-10-06T08:01:14Z'
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: titan-s3
    namespace: ml
    uid: f6e45a79-7c35-4a39-bc0f-a2dc62032c2e
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: titan-s3
      uid: b7f3773b-b213-4826-8c4a-c80a64dbc61c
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
                - --checkpoint.s3_max_attempts
                - '65'
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: titan-s3-node-0-0.titan-s3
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
      message: 'jobset failed due to one or more job failures (first failed job: titan-s3-node-0)'
      lastTransitionTime: '2026-10-06T08:01:14Z'
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: titan-s3-node-0
    namespace: ml
    uid: 9bb4d415-5285-40d7-b9fd-1ba0a6d872fa
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: titan-s3
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: titan-s3
      uid: f6e45a79-7c35-4a39-bc0f-a2dc62032c2e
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
          - --checkpoint.s3_max_attempts
          - '65'
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: titan-s3-node-0-0.titan-s3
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
      lastTransitionTime: '2026-10-06T08:01:14Z'
    - type: Failed
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:01:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: titan-s3-node-0-0-9dtsx
    namespace: ml
    uid: 9e1c2ac9-922a-4294-9297-8c843d867bef
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: titan-s3
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: titan-s3-node-0
      job-name: titan-s3-node-0
      batch.kubernetes.io/controller-uid: 9bb4d415-5285-40d7-b9fd-1ba0a6d872fa
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: titan-s3-node-0
      uid: 9bb4d415-5285-40d7-b9fd-1ba0a6d872fa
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
      - --checkpoint.s3_max_attempts
      - '65'
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: titan-s3-node-0-0.titan-s3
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
    hostname: titan-s3-node-0-0
    subdomain: titan-s3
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
      lastTransitionTime: '2026-10-06T08:01:11Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:11Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/torchtitan:0.2
      containerID: containerd://90976fcfd246cd03d93edd99751dd1219a46e4ae577d5f83fc4de05429c7e4b5
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: titan-s3-node-0-1-k5v6b
    namespace: ml
    uid: 48c0ea6e-b027-43e8-836f-cf0a34a5bd1f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      jobset.sigs.k8s.io/jobset-name: titan-s3
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: titan-s3-node-0
      job-name: titan-s3-node-0
      batch.kubernetes.io/controller-uid: 9bb4d415-5285-40d7-b9fd-1ba0a6d872fa
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: titan-s3-node-0
      uid: 9bb4d415-5285-40d7-b9fd-1ba0a6d872fa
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
      - --checkpoint.s3_max_attempts
      - '65'
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: titan-s3-node-0-0.titan-s3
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
    hostname: titan-s3-node-0-1
    subdomain: titan-s3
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
      lastTransitionTime: '2026-10-06T08:01:11Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:11Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/torchtitan:0.2
      containerID: containerd://d0115c756e7b0db17c2ce87c28dbc5d0ea822aea603b7484272cbb43bee4b9b1
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:11Z'

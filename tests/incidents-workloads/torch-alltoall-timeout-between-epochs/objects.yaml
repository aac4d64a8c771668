apiVersion: v1
kind: List
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    name: verl-sft
    namespace: ml
    uid: f52c0c43-e9fa-4805-9e64-4bb73ac6831a
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-shared-data
    trainer:
      image: registry.example.com/ml/verl:0.3
      command:
      - torchrun
      - -m
      - verl.trainer.fsdp_sft_trainer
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
      message: 'jobset failed due to one or more job failures (first failed job: verl-sft-node-0)'
      lastTransitionTime: '2026-10-06T08:17:16Z'
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: verl-sft
    namespace: ml
    uid: 2044a984-ccc8-4cc8-8edf-511a987352e5
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: verl-sft
      uid: f52c0c43-e9fa-4805-9e64-4bb73ac6831a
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
                image: registry.example.com/ml/verl:0.3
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
                - verl.trainer.fsdp_sft_trainer
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: verl-sft-node-0-0.verl-sft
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
      message: 'jobset failed due to one or more job failures (first failed job: verl-sft-node-0)'
      lastTransitionTime: '2026-10-06T08:17:16Z'
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: verl-sft-node-0
    namespace: ml
    uid: a4c6afa9-d4f5-427f-8013-9c3e64531e1b
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: verl-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: verl-sft
      uid: 2044a984-ccc8-4cc8-8edf-511a987352e5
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
          image: registry.example.com/ml/verl:0.3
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
          - verl.trainer.fsdp_sft_trainer
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: verl-sft-node-0-0.verl-sft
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
      lastTransitionTime: '2026-10-06T08:17:16Z'
    - type: Failed
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:17:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: verl-sft-node-0-0-h62zk
    namespace: ml
    uid: ab96cf69-e0ba-46bc-9d50-bd52b47ce849
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: verl-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: verl-sft-node-0
      job-name: verl-sft-node-0
      batch.kubernetes.io/controller-uid: a4c6afa9-d4f5-427f-8013-9c3e64531e1b
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: verl-sft-node-0
      uid: a4c6afa9-d4f5-427f-8013-9c3e64531e1b
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/verl:0.3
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
      - verl.trainer.fsdp_sft_trainer
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: verl-sft-node-0-0.verl-sft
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
    hostname: verl-sft-node-0-0
    subdomain: verl-sft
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
      lastTransitionTime: '2026-10-06T08:17:12Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:17:12Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/verl:0.3
      containerID: containerd://889f6945dd0439f9ef03420cae90f794e2d38937e228c9f7ac97ac01693b77d1
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:17:12Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: verl-sft-node-0-1-sk5x8
    namespace: ml
    uid: c0e56450-b19e-4a1c-a93d-567bdb86fe64
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      jobset.sigs.k8s.io/jobset-name: verl-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: verl-sft-node-0
      job-name: verl-sft-node-0
      batch.kubernetes.io/controller-uid: a4c6afa9-d4f5-427f-8013-9c3e64531e1b
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: verl-sft-node-0
      uid: a4c6afa9-d4f5-427f-8013-9c3e64531e1b
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/verl:0.3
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
      - verl.trainer.fsdp_sft_trainer
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: verl-sft-node-0-0.verl-sft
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
    hostname: verl-sft-node-0-1
    subdomain: verl-sft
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
      lastTransitionTime: '2026-10-06T08:17:12Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:17:12Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/verl:0.3
      containerID: containerd://177ad4ee705fd5d482438a47ce06234784f2d27a93b9eab6246a07f08e183e96
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:17:12Z'

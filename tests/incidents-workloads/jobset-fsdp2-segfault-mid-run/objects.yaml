apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: fsdp2
    namespace: ml
    uid: a5438550-ff50-4e74-a5df-317bfb9a13b9
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: trainer
      replicas: 1
      template:
        spec:
          parallelism: 3
          completions: 3
          completionMode: Indexed
          backoffLimitPerIndex: 0
          template:
            spec:
              containers:
              - name: trainer
                image: registry.example.com/ml/titan:0.1
                resources:
                  limits:
                    cpu: '64'
                    memory: 768Gi
                    nvidia.com/gpu: '8'
                    rdma/hca: '1'
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                command:
                - torchrun
                - train.py
                env:
                - name: PET_NNODES
                  value: '3'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: fsdp2-trainer-0-0.fsdp2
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
    - name: trainer
      active: 0
      ready: 0
      failed: 1
      succeeded: 0
      suspended: 0
    conditions:
    - type: Failed
      status: 'True'
      reason: FailedJobs
      message: 'jobset failed due to one or more job failures (first failed job: fsdp2-trainer-0)'
      lastTransitionTime: '2026-10-06T08:10:14Z'
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: fsdp2-trainer-0
    namespace: ml
    uid: 2f56d3d6-5690-4d53-918e-de61c8466197
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: fsdp2
      uid: a5438550-ff50-4e74-a5df-317bfb9a13b9
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 3
    completions: 3
    completionMode: Indexed
    backoffLimitPerIndex: 0
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/ml/titan:0.1
          resources:
            limits:
              cpu: '64'
              memory: 768Gi
              nvidia.com/gpu: '8'
              rdma/hca: '1'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - torchrun
          - train.py
          env:
          - name: PET_NNODES
            value: '3'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: fsdp2-trainer-0-0.fsdp2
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
    failed: 3
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:10:14Z'
    - type: Failed
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:10:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: fsdp2-trainer-0-0-8sj5x
    namespace: ml
    uid: 67fbfdd3-26fe-4626-8b20-1cf789d376c2
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: fsdp2-trainer-0
      job-name: fsdp2-trainer-0
      batch.kubernetes.io/controller-uid: 2f56d3d6-5690-4d53-918e-de61c8466197
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fsdp2-trainer-0
      uid: 2f56d3d6-5690-4d53-918e-de61c8466197
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/titan:0.1
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - train.py
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: fsdp2-trainer-0-0.fsdp2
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
    hostname: fsdp2-trainer-0-0
    subdomain: fsdp2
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
      lastTransitionTime: '2026-10-06T08:10:11Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:10:11Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/titan:0.1
      containerID: containerd://a76b0fb5e6058ae34daf8496fdbfb6c1df1bcf247a83c34905b525a5e2bfb535
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:10:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: fsdp2-trainer-0-1-xj6bx
    namespace: ml
    uid: 4ab15515-8065-4cb8-8d45-2a7eecb1164a
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: fsdp2-trainer-0
      job-name: fsdp2-trainer-0
      batch.kubernetes.io/controller-uid: 2f56d3d6-5690-4d53-918e-de61c8466197
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fsdp2-trainer-0
      uid: 2f56d3d6-5690-4d53-918e-de61c8466197
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/titan:0.1
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - train.py
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: fsdp2-trainer-0-0.fsdp2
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
    hostname: fsdp2-trainer-0-1
    subdomain: fsdp2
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
      lastTransitionTime: '2026-10-06T08:10:03Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:10:03Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/titan:0.1
      containerID: containerd://5569326412ff729e78cd99de5a0d4d89f2688a8f80d697086f2bcb2b86d4bc45
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:10:03Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: fsdp2-trainer-0-2-8hdt7
    namespace: ml
    uid: 911fc9c5-b185-4472-b78f-18440b674878
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: fsdp2-trainer-0
      job-name: fsdp2-trainer-0
      batch.kubernetes.io/controller-uid: 2f56d3d6-5690-4d53-918e-de61c8466197
      batch.kubernetes.io/job-completion-index: '2'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fsdp2-trainer-0
      uid: 2f56d3d6-5690-4d53-918e-de61c8466197
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '2'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/titan:0.1
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - train.py
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: fsdp2-trainer-0-0.fsdp2
      - name: PET_MASTER_PORT
        value: '29500'
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JOB_COMPLETION_INDEX
        value: '2'
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: Never
    nodeName: node-03
    hostname: fsdp2-trainer-0-2
    subdomain: fsdp2
  status:
    phase: Failed
    hostIP: 10.0.0.4
    podIP: 10.244.3.17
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
      lastTransitionTime: '2026-10-06T08:10:10Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:10:10Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/titan:0.1
      containerID: containerd://c2d750038239050c6703cd311303a181dbc5f8f9f58541916841d449d2bbdc85
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:10:10Z'

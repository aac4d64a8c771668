apiVersion: v1
kind: List
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    name: qwen-sft
    namespace: ml
    uid: c8b744ea-725a-4fc4-84c0-546e407ceb54
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-shared-data
    trainer:
      image: registry.example.com/ml/llamafactory:0.9
      command:
      - torchrun
      - launcher.py
      - /data/sft-zero2.yaml
      numNodes: 3
      numProcPerNode: 8
      resourcesPerNode:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          rdma/hca: '1'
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
      message: 'jobset failed due to one or more job failures (first failed job: qwen-sft-node-0)'
      lastTransitionTime: '2026-10-06T08:15:53Z'
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: qwen-sft
    namespace: ml
    uid: 576efda2-f0bd-4aba-b183-ee88f648f3c1
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: qwen-sft
      uid: c8b744ea-725a-4fc4-84c0-546e407ceb54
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
          parallelism: 3
          completions: 3
          completionMode: Indexed
          backoffLimitPerIndex: 0
          template:
            spec:
              containers:
              - name: node
                image: registry.example.com/ml/llamafactory:0.9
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
                - launcher.py
                - /data/sft-zero2.yaml
                env:
                - name: PET_NNODES
                  value: '3'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: qwen-sft-node-0-0.qwen-sft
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
      message: 'jobset failed due to one or more job failures (first failed job: qwen-sft-node-0)'
      lastTransitionTime: '2026-10-06T08:15:53Z'
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: qwen-sft-node-0
    namespace: ml
    uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: qwen-sft
      uid: 576efda2-f0bd-4aba-b183-ee88f648f3c1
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
        - name: node
          image: registry.example.com/ml/llamafactory:0.9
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
          - launcher.py
          - /data/sft-zero2.yaml
          env:
          - name: PET_NNODES
            value: '3'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: qwen-sft-node-0-0.qwen-sft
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
      lastTransitionTime: '2026-10-06T08:15:53Z'
    - type: Failed
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:15:53Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: qwen-sft-node-0-0-kx82l
    namespace: ml
    uid: 9c4ef74f-ef32-47fd-9fbd-7cf8e986e072
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: qwen-sft-node-0
      job-name: qwen-sft-node-0
      batch.kubernetes.io/controller-uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: qwen-sft-node-0
      uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/llamafactory:0.9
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
      - launcher.py
      - /data/sft-zero2.yaml
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: qwen-sft-node-0-0.qwen-sft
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
    hostname: qwen-sft-node-0-0
    subdomain: qwen-sft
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
      lastTransitionTime: '2026-10-06T08:15:48Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:15:48Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/llamafactory:0.9
      containerID: containerd://3f4a6fd4d9b6e90e860d745319746985ce3e2ffebbd8da52cddf703f3a7838b4
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:15:48Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: qwen-sft-node-0-1-fnpdm
    namespace: ml
    uid: 76327e57-a891-4950-96f2-b56ec4dd9897
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: qwen-sft-node-0
      job-name: qwen-sft-node-0
      batch.kubernetes.io/controller-uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: qwen-sft-node-0
      uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/llamafactory:0.9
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
      - launcher.py
      - /data/sft-zero2.yaml
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: qwen-sft-node-0-0.qwen-sft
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
    hostname: qwen-sft-node-0-1
    subdomain: qwen-sft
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
      lastTransitionTime: '2026-10-06T08:15:50Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:15:50Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/llamafactory:0.9
      containerID: containerd://ff0770f9185e93b98b72d41c1e3550b331999fa6a8ed44e24038e5c441135682
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:15:50Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: qwen-sft-node-0-2-ln9bb
    namespace: ml
    uid: 6671b1ec-7999-4947-ace1-2ff49b48fb04
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5005'
    labels:
      jobset.sigs.k8s.io/jobset-name: qwen-sft
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: qwen-sft-node-0
      job-name: qwen-sft-node-0
      batch.kubernetes.io/controller-uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
      batch.kubernetes.io/job-completion-index: '2'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: qwen-sft-node-0
      uid: 0b6345a2-328e-49e2-93e8-2e51ff2d8395
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '2'
  spec:
    containers:
    - name: node
      image: registry.example.com/ml/llamafactory:0.9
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
      - launcher.py
      - /data/sft-zero2.yaml
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: qwen-sft-node-0-0.qwen-sft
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
    hostname: qwen-sft-node-0-2
    subdomain: qwen-sft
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
      lastTransitionTime: '2026-10-06T08:15:41Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:15:41Z'
      reason: PodFailed
    containerStatuses:
    - name: node
      image: registry.example.com/ml/llamafactory:0.9
      containerID: containerd://8859c597bc2800ac43c34362f9a9f517fd5e623391e03fe0068fb2ea22cf9001
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:15:41Z'

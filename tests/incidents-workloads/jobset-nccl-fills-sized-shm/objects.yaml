apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: grpo-colocate
    namespace: ml
    uid: d555a045-b6f1-43a0-b3e9-36c9aed63ecd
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
          parallelism: 2
          completions: 2
          completionMode: Indexed
          backoffLimit: 20
          template:
            spec:
              containers:
              - name: trainer
                image: registry.example.com/ml/trl:0.24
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
                - grpo.py
                - --use_vllm
                - 'true'
                - --vllm_mode
                - colocate
                env:
                - name: NCCL_DEBUG
                  value: INFO
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: grpo-colocate-trainer-0-0.grpo-colocate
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
                  sizeLimit: 3Gi
              - name: data
                persistentVolumeClaim:
                  claimName: shared
              restartPolicy: OnFailure
  status:
    restarts: 0
    replicatedJobsStatus:
    - name: trainer
      active: 1
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: grpo-colocate-trainer-0
    namespace: ml
    uid: bce848c7-b402-4c85-bfe7-c89328bebc2e
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      jobset.sigs.k8s.io/jobset-name: grpo-colocate
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: grpo-colocate
      uid: d555a045-b6f1-43a0-b3e9-36c9aed63ecd
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 2
    completions: 2
    completionMode: Indexed
    backoffLimit: 20
    template:
      spec:
        containers:
        - name: trainer
          image: registry.example.com/ml/trl:0.24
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
          - grpo.py
          - --use_vllm
          - 'true'
          - --vllm_mode
          - colocate
          env:
          - name: NCCL_DEBUG
            value: INFO
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: grpo-colocate-trainer-0-0.grpo-colocate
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
            sizeLimit: 3Gi
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: OnFailure
  status:
    startTime: '2026-10-06T08:00:01Z'
    active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: grpo-colocate-trainer-0-0-tw7sr
    namespace: ml
    uid: 5b0dc23d-66b9-4fe9-b220-c8f79522ed0f
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: grpo-colocate
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: grpo-colocate-trainer-0
      job-name: grpo-colocate-trainer-0
      batch.kubernetes.io/controller-uid: bce848c7-b402-4c85-bfe7-c89328bebc2e
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: grpo-colocate-trainer-0
      uid: bce848c7-b402-4c85-bfe7-c89328bebc2e
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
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
      - grpo.py
      - --use_vllm
      - 'true'
      - --vllm_mode
      - colocate
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: grpo-colocate-trainer-0-0.grpo-colocate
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
        sizeLimit: 3Gi
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: OnFailure
    nodeName: node-01
    hostname: grpo-colocate-trainer-0-0
    subdomain: grpo-colocate
  status:
    phase: Running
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
      lastTransitionTime: '2026-10-06T08:11:25Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:11:25Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
      containerID: containerd://37af211222441bae2e9e254e95f8bcb41ecdff2baf940bf8f70536a614682af4
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:10:00Z'
          finishedAt: '2026-10-06T08:11:25Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=trainer pod=grpo-colocate-trainer-0-0-tw7sr_ml(5b0dc23d-66b9-4fe9-b220-c8f79522ed0f)
- apiVersion: v1
  kind: Pod
  metadata:
    name: grpo-colocate-trainer-0-1-2dnjs
    namespace: ml
    uid: ef299539-d4d3-482a-b533-fcdcf8545293
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: grpo-colocate
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: grpo-colocate-trainer-0
      job-name: grpo-colocate-trainer-0
      batch.kubernetes.io/controller-uid: bce848c7-b402-4c85-bfe7-c89328bebc2e
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: grpo-colocate-trainer-0
      uid: bce848c7-b402-4c85-bfe7-c89328bebc2e
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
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
      - grpo.py
      - --use_vllm
      - 'true'
      - --vllm_mode
      - colocate
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: grpo-colocate-trainer-0-0.grpo-colocate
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
        sizeLimit: 3Gi
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: OnFailure
    nodeName: node-02
    hostname: grpo-colocate-trainer-0-1
    subdomain: grpo-colocate
  status:
    phase: Running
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
      lastTransitionTime: '2026-10-06T08:11:26Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:11:26Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/trl:0.24
      containerID: containerd://0d51227dfbff2b210d06512f00a1c0de4eb1cc7033b249c381d4cff740ffe30a
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:10:00Z'
          finishedAt: '2026-10-06T08:11:26Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=trainer pod=grpo-colocate-trainer-0-1-2dnjs_ml(ef299539-d4d3-482a-b533-fcdcf8545293)
- apiVersion: v1
  kind: Event
  metadata:
    name: grpo-colocate-trainer-0-0-tw7sr.7ff6c94cccfe4115
    namespace: ml
    uid: ce971db3-42f2-4539-940e-6a40fe5f2001
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5004'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container trainer in pod grpo-colocate-trainer-0-0-tw7sr_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:11:27Z'
  source:
    component: kubelet
    host: node-01
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-colocate-trainer-0-0-tw7sr
    namespace: ml
    uid: 5b0dc23d-66b9-4fe9-b220-c8f79522ed0f
- apiVersion: v1
  kind: Event
  metadata:
    name: grpo-colocate-trainer-0-1-2dnjs.d76a6e3f31ee6580
    namespace: ml
    uid: 09f59ff3-c7fe-495e-8b2e-2d9b03fceaff
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5005'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container trainer in pod grpo-colocate-trainer-0-1-2dnjs_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:11:28Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-colocate-trainer-0-1-2dnjs
    namespace: ml
    uid: ef299539-d4d3-482a-b533-fcdcf8545293

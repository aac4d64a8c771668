apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: fsdp2-7b
    namespace: ml
    uid: f0406ec9-9f19-48f1-b96a-83f85fb8b8e5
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
                image: registry.example.com/ml/forge:1.2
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
                - train.py
                - --checkpoint.dir
                - /data/ckpt
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: fsdp2-7b-trainer-0-0.fsdp2-7b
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
    name: fsdp2-7b-trainer-0
    namespace: ml
    uid: 26801f78-153a-47cf-8967-4bc72cb71095
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2-7b
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: fsdp2-7b
      uid: f0406ec9-9f19-48f1-b96a-83f85fb8b8e5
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
          image: registry.example.com/ml/forge:1.2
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
          - train.py
          - --checkpoint.dir
          - /data/ckpt
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: fsdp2-7b-trainer-0-0.fsdp2-7b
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
        restartPolicy: OnFailure
  status:
    startTime: '2026-10-06T08:00:01Z'
    active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: fsdp2-7b-trainer-0-0-km5cd
    namespace: ml
    uid: e61c282d-7071-460e-ad1a-24a831659909
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2-7b
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: fsdp2-7b-trainer-0
      job-name: fsdp2-7b-trainer-0
      batch.kubernetes.io/controller-uid: 26801f78-153a-47cf-8967-4bc72cb71095
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fsdp2-7b-trainer-0
      uid: 26801f78-153a-47cf-8967-4bc72cb71095
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/forge:1.2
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
      - train.py
      - --checkpoint.dir
      - /data/ckpt
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: fsdp2-7b-trainer-0-0.fsdp2-7b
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
    restartPolicy: OnFailure
    nodeName: node-01
    hostname: fsdp2-7b-trainer-0-0
    subdomain: fsdp2-7b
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
      lastTransitionTime: '2026-10-06T08:05:57Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:57Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/forge:1.2
      containerID: containerd://08bf6d63a194522ed5f44543988345af9dae207ae365a5681885327d756e3296
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:05:26Z'
          finishedAt: '2026-10-06T08:05:57Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=trainer pod=fsdp2-7b-trainer-0-0-km5cd_ml(e61c282d-7071-460e-ad1a-24a831659909)
- apiVersion: v1
  kind: Pod
  metadata:
    name: fsdp2-7b-trainer-0-1-7pw4n
    namespace: ml
    uid: 849ddd07-1693-4542-a576-3ab76d4462a0
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: fsdp2-7b
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: fsdp2-7b-trainer-0
      job-name: fsdp2-7b-trainer-0
      batch.kubernetes.io/controller-uid: 26801f78-153a-47cf-8967-4bc72cb71095
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: fsdp2-7b-trainer-0
      uid: 26801f78-153a-47cf-8967-4bc72cb71095
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/forge:1.2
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
      - train.py
      - --checkpoint.dir
      - /data/ckpt
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: fsdp2-7b-trainer-0-0.fsdp2-7b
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
    restartPolicy: OnFailure
    nodeName: node-02
    hostname: fsdp2-7b-trainer-0-1
    subdomain: fsdp2-7b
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
      lastTransitionTime: '2026-10-06T08:05:57Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:57Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/forge:1.2
      containerID: containerd://47af1ebf6e4d2ae452148919837d724c41e633cb8fdac7b52e3746aab19355ab
      ready: false
      started: false
      restartCount: 4
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:05:26Z'
          finishedAt: '2026-10-06T08:05:57Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 1m20s restarting failed container=trainer pod=fsdp2-7b-trainer-0-1-7pw4n_ml(849ddd07-1693-4542-a576-3ab76d4462a0)
- apiVersion: v1
  kind: Event
  metadata:
    name: fsdp2-7b-trainer-0-0-km5cd.7868a32dc5b0d550
    namespace: ml
    uid: 66f5fc7a-74a1-4a8c-83e6-96ac4f5e25ad
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5004'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container trainer in pod fsdp2-7b-trainer-0-0-km5cd_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:59Z'
  source:
    component: kubelet
    host: node-01
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp2-7b-trainer-0-0-km5cd
    namespace: ml
    uid: e61c282d-7071-460e-ad1a-24a831659909
- apiVersion: v1
  kind: Event
  metadata:
    name: fsdp2-7b-trainer-0-1-7pw4n.21dfd7c3eae70d9b
    namespace: ml
    uid: 92361140-b593-4ce1-b592-e8701a6b4cce
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5005'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container trainer in pod fsdp2-7b-trainer-0-1-7pw4n_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:59Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp2-7b-trainer-0-1-7pw4n
    namespace: ml
    uid: 849ddd07-1693-4542-a576-3ab76d4462a0

apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: nemotron
    namespace: ml
    uid: 2cc52c7d-517c-4ca6-bc96-c6b8ee87cee3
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
          backoffLimitPerIndex: 0
          template:
            spec:
              containers:
              - name: trainer
                image: registry.example.com/ml/megatron:26.02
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
                - /app/pretrain_gpt.py
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: nemotron-trainer-0-0.nemotron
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
              hostNetwork: true
              dnsPolicy: ClusterFirstWithHostNet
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
      message: 'jobset failed due to one or more job failures (first failed job: nemotron-trainer-0)'
      lastTransitionTime: '2026-10-06T08:01:06Z'
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: nemotron-trainer-0
    namespace: ml
    uid: 9a9b0c68-916f-4945-8d9c-67b9af2ff392
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      jobset.sigs.k8s.io/jobset-name: nemotron
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: nemotron
      uid: 2cc52c7d-517c-4ca6-bc96-c6b8ee87cee3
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
        - name: trainer
          image: registry.example.com/ml/megatron:26.02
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
          - /app/pretrain_gpt.py
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: nemotron-trainer-0-0.nemotron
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
        hostNetwork: true
        dnsPolicy: ClusterFirstWithHostNet
  status:
    startTime: '2026-10-06T08:00:01Z'
    failed: 2
    conditions:
    - type: FailureTarget
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:01:06Z'
    - type: Failed
      status: 'True'
      reason: FailedIndexes
      message: Job has failed indexes
      lastTransitionTime: '2026-10-06T08:01:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemotron-trainer-0-0-qmzl4
    namespace: ml
    uid: efc7e034-ada2-49d5-887c-668d981a0cfc
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: nemotron
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: nemotron-trainer-0
      job-name: nemotron-trainer-0
      batch.kubernetes.io/controller-uid: 9a9b0c68-916f-4945-8d9c-67b9af2ff392
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nemotron-trainer-0
      uid: 9a9b0c68-916f-4945-8d9c-67b9af2ff392
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:26.02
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
      - /app/pretrain_gpt.py
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: nemotron-trainer-0-0.nemotron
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
    hostname: nemotron-trainer-0-0
    subdomain: nemotron
    hostNetwork: true
    dnsPolicy: ClusterFirstWithHostNet
  status:
    phase: Failed
    hostIP: 10.0.0.2
    podIP: 10.0.0.2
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
      lastTransitionTime: '2026-10-06T08:01:03Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:03Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:26.02
      containerID: containerd://3cbc55e98b42ccdd130da10b5b20dbb0f50767774388d4c6948a924126b27c0e
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:03Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nemotron-trainer-0-1-sjcdw
    namespace: ml
    uid: 0a07bba8-fcf3-40ef-b17c-448b45101e04
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: nemotron
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: nemotron-trainer-0
      job-name: nemotron-trainer-0
      batch.kubernetes.io/controller-uid: 9a9b0c68-916f-4945-8d9c-67b9af2ff392
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nemotron-trainer-0
      uid: 9a9b0c68-916f-4945-8d9c-67b9af2ff392
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:26.02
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
      - /app/pretrain_gpt.py
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: nemotron-trainer-0-0.nemotron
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
    hostname: nemotron-trainer-0-1
    subdomain: nemotron
    hostNetwork: true
    dnsPolicy: ClusterFirstWithHostNet
  status:
    phase: Failed
    hostIP: 10.0.0.3
    podIP: 10.0.0.3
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
      lastTransitionTime: '2026-10-06T08:01:03Z'
      reason: PodFailed
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:01:03Z'
      reason: PodFailed
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:26.02
      containerID: containerd://5791d70468b869205e6fbe02ba82bce08facd1cea65b095892d276ecfdb91d4e
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:00:20Z'
          finishedAt: '2026-10-06T08:01:03Z'

apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: titan-8b
    namespace: ml
    uid: cde11b20-ccff-47e8-92fa-3b6927260a91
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
                image: registry.example.com/ml/torchtitan:0.1
                resources:
                  limits:
                    cpu: '64'
                    memory: 768Gi
                    nvidia.com/gpu: '8'
                    vpc.amazonaws.com/efa: '4'
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                command:
                - torchrun
                - -m
                - torchtitan.train
                env:
                - name: NCCL_DEBUG
                  value: INFO
                - name: FI_PROVIDER
                  value: efa
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: '8'
                - name: PET_MASTER_ADDR
                  value: titan-8b-trainer-0-0.titan-8b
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
      active: 1
      ready: 1
      failed: 0
      succeeded: 0
      suspended: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: titan-8b-trainer-0
    namespace: ml
    uid: 3b5a5ee7-1fdb-4a93-b02f-579ad49b530c
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      jobset.sigs.k8s.io/jobset-name: titan-8b
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: titan-8b
      uid: cde11b20-ccff-47e8-92fa-3b6927260a91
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
          image: registry.example.com/ml/torchtitan:0.1
          resources:
            limits:
              cpu: '64'
              memory: 768Gi
              nvidia.com/gpu: '8'
              vpc.amazonaws.com/efa: '4'
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - torchrun
          - -m
          - torchtitan.train
          env:
          - name: NCCL_DEBUG
            value: INFO
          - name: FI_PROVIDER
            value: efa
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: '8'
          - name: PET_MASTER_ADDR
            value: titan-8b-trainer-0-0.titan-8b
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
    active: 2
- apiVersion: v1
  kind: Pod
  metadata:
    name: titan-8b-trainer-0-0-g27hc
    namespace: ml
    uid: c11cdd58-3554-4940-b4d5-0713e1509c15
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: titan-8b
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: titan-8b-trainer-0
      job-name: titan-8b-trainer-0
      batch.kubernetes.io/controller-uid: 3b5a5ee7-1fdb-4a93-b02f-579ad49b530c
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: titan-8b-trainer-0
      uid: 3b5a5ee7-1fdb-4a93-b02f-579ad49b530c
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/torchtitan:0.1
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - -m
      - torchtitan.train
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: FI_PROVIDER
        value: efa
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: titan-8b-trainer-0-0.titan-8b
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
    hostname: titan-8b-trainer-0-0
    subdomain: titan-8b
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/torchtitan:0.1
      containerID: containerd://58db42781a6e1117f0ef03974c97f8b7158a19aa26c558457c73af2924bfb2b8
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: titan-8b-trainer-0-1-k8jwz
    namespace: ml
    uid: 44205b6f-11e0-4cc6-af79-863731ddd75d
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: titan-8b
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: titan-8b-trainer-0
      job-name: titan-8b-trainer-0
      batch.kubernetes.io/controller-uid: 3b5a5ee7-1fdb-4a93-b02f-579ad49b530c
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: titan-8b-trainer-0
      uid: 3b5a5ee7-1fdb-4a93-b02f-579ad49b530c
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/torchtitan:0.1
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '8'
          vpc.amazonaws.com/efa: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - -m
      - torchtitan.train
      env:
      - name: NCCL_DEBUG
        value: INFO
      - name: FI_PROVIDER
        value: efa
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: '8'
      - name: PET_MASTER_ADDR
        value: titan-8b-trainer-0-0.titan-8b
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
    hostname: titan-8b-trainer-0-1
    subdomain: titan-8b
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:20Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/torchtitan:0.1
      containerID: containerd://4b71113daa3f889a6a3e4ffb2c0fc3d5e2bc551ee197b338dfdf91abbf331ba7
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:20Z'

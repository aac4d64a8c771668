apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: nvl72
    namespace: ml
    uid: 01e5e776-aa6a-441c-836b-f9bab7f8aada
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
                image: registry.example.com/ml/megatron:26.04
                resources:
                  limits:
                    cpu: '64'
                    memory: 768Gi
                    nvidia.com/gpu: '4'
                  claims:
                  - name: channel
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                command:
                - torchrun
                - pretrain_gpt.py
                env:
                - name: PET_NNODES
                  value: '3'
                - name: PET_NPROC_PER_NODE
                  value: '4'
                - name: PET_MASTER_ADDR
                  value: nvl72-trainer-0-0.nvl72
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
              resourceClaims:
              - name: channel
                resourceClaimTemplateName: domain-channel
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
    name: nvl72-trainer-0
    namespace: ml
    uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      jobset.sigs.k8s.io/jobset-name: nvl72
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: nvl72
      uid: 01e5e776-aa6a-441c-836b-f9bab7f8aada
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
          image: registry.example.com/ml/megatron:26.04
          resources:
            limits:
              cpu: '64'
              memory: 768Gi
              nvidia.com/gpu: '4'
            claims:
            - name: channel
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - torchrun
          - pretrain_gpt.py
          env:
          - name: PET_NNODES
            value: '3'
          - name: PET_NPROC_PER_NODE
            value: '4'
          - name: PET_MASTER_ADDR
            value: nvl72-trainer-0-0.nvl72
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
        resourceClaims:
        - name: channel
          resourceClaimTemplateName: domain-channel
  status:
    startTime: '2026-10-06T08:00:01Z'
    active: 3
- apiVersion: v1
  kind: Pod
  metadata:
    name: nvl72-trainer-0-0-l465r
    namespace: ml
    uid: 641ab1c1-85b5-4ffb-9844-a13287f391d3
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: nvl72
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: nvl72-trainer-0
      job-name: nvl72-trainer-0
      batch.kubernetes.io/controller-uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nvl72-trainer-0
      uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:26.04
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        claims:
        - name: channel
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - pretrain_gpt.py
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_MASTER_ADDR
        value: nvl72-trainer-0-0.nvl72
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
    resourceClaims:
    - name: channel
      resourceClaimTemplateName: domain-channel
    nodeName: node-01
    hostname: nvl72-trainer-0-0
    subdomain: nvl72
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
      lastTransitionTime: '2026-10-06T08:00:25Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:25Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:26.04
      containerID: containerd://b5ee784b7cc69318456b0445f9fc4ec2b17f478b88dc6bc2a8d90d7a5bac09f2
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:00:25Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nvl72-trainer-0-1-h6rnh
    namespace: ml
    uid: 8c25d2f8-ea5d-41e1-a2c3-e9261fdfad0d
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: nvl72
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: nvl72-trainer-0
      job-name: nvl72-trainer-0
      batch.kubernetes.io/controller-uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
      batch.kubernetes.io/job-completion-index: '1'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nvl72-trainer-0
      uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:26.04
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        claims:
        - name: channel
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - pretrain_gpt.py
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_MASTER_ADDR
        value: nvl72-trainer-0-0.nvl72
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
    resourceClaims:
    - name: channel
      resourceClaimTemplateName: domain-channel
    nodeName: node-02
    hostname: nvl72-trainer-0-1
    subdomain: nvl72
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
      lastTransitionTime: '2026-10-06T08:08:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:08:41Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:26.04
      containerID: containerd://c81413769c6ff90e900a5da607cf6eafaf1d99785bbf58862bafef4b58ec521f
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:08:41Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: nvl72-trainer-0-2-7wplh
    namespace: ml
    uid: 77d4e61f-20f2-4a02-a422-5abadf51aaa0
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5004'
    labels:
      jobset.sigs.k8s.io/jobset-name: nvl72
      jobset.sigs.k8s.io/replicatedjob-name: trainer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: nvl72-trainer-0
      job-name: nvl72-trainer-0
      batch.kubernetes.io/controller-uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
      batch.kubernetes.io/job-completion-index: '2'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: nvl72-trainer-0
      uid: 3080206d-9bd1-4cb1-a81f-910645aa5d04
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '2'
  spec:
    containers:
    - name: trainer
      image: registry.example.com/ml/megatron:26.04
      resources:
        limits:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
        claims:
        - name: channel
        requests:
          cpu: '64'
          memory: 768Gi
          nvidia.com/gpu: '4'
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - torchrun
      - pretrain_gpt.py
      env:
      - name: PET_NNODES
        value: '3'
      - name: PET_NPROC_PER_NODE
        value: '4'
      - name: PET_MASTER_ADDR
        value: nvl72-trainer-0-0.nvl72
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
    resourceClaims:
    - name: channel
      resourceClaimTemplateName: domain-channel
    nodeName: node-03
    hostname: nvl72-trainer-0-2
    subdomain: nvl72
  status:
    phase: Running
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
      status: 'True'
      lastTransitionTime: '2026-10-06T08:08:39Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-06T08:08:39Z'
    containerStatuses:
    - name: trainer
      image: registry.example.com/ml/megatron:26.04
      containerID: containerd://d6c66600d68a1009e131e8c717368b1c629f0fd781aff2647bac067f9632c504
      ready: true
      started: true
      restartCount: 0
      lastState: {}
      state:
        running:
          startedAt: '2026-10-06T08:08:39Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: nvl72-trainer-0-1-h6rnh.4d24f3317e9ab35f
    namespace: ml
    uid: 1592b3f2-0c1f-4c24-aacd-e6791decb738
    creationTimestamp: '2026-10-06T08:00:48Z'
    resourceVersion: '5005'
  type: Warning
  reason: FailedPrepareDynamicResources
  message: 'Failed to prepare dynamic resources: NodePrepareResources failed for claim ml/nvl72-trainer-0-1-h6rnh-channel-p6gnz: prepare
    devices failed: error applying config: error asserting ComputeDomain Ready: current node not ready in ComputeDomain'
  count: 5
  firstTimestamp: '2026-10-06T08:00:48Z'
  lastTimestamp: '2026-10-06T08:07:35Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nvl72-trainer-0-1-h6rnh
    namespace: ml
    uid: 8c25d2f8-ea5d-41e1-a2c3-e9261fdfad0d
- apiVersion: v1
  kind: Event
  metadata:
    name: nvl72-trainer-0-2-7wplh.698f248a0907c8df
    namespace: ml
    uid: 5d62c448-7226-4cbe-a99c-a0532bcc65ae
    creationTimestamp: '2026-10-06T08:00:48Z'
    resourceVersion: '5006'
  type: Warning
  reason: FailedPrepareDynamicResources
  message: 'Failed to prepare dynamic resources: NodePrepareResources failed for claim ml/nvl72-trainer-0-2-7wplh-channel-bl248: prepare
    devices failed: error applying config: error asserting ComputeDomain Ready: current node not ready in ComputeDomain'
  count: 5
  firstTimestamp: '2026-10-06T08:00:48Z'
  lastTimestamp: '2026-10-06T08:07:35Z'
  source:
    component: kubelet
    host: node-03
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: nvl72-trainer-0-2-7wplh
    namespace: ml
    uid: 77d4e61f-20f2-4a02-a422-5abadf51aaa0

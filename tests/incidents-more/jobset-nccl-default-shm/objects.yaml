apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-08-22T08:51:14Z'
    generation: 1
    name: fsdp-t4
    namespace: pt
    resourceVersion: '15004633'
    uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: workers
      replicas: 1
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              containers:
              - command:
                - /bin/bash
                - -c
                - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=fsdp-t4-workers-0-0.fsdp-t4
                  --master_port=29500 train.py
                env:
                - name: NCCL_DEBUG
                  value: WARN
                image: registry.example.com/pt/fsdp:2.11
                name: train
                resources:
                  limits:
                    cpu: '40'
                    memory: 160Gi
                    nvidia.com/gpu: '4'
              restartPolicy: Never
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T08:51:51Z'
      message: 'jobset failed due to one or more job failures (first failed job: fsdp-t4-workers-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    replicatedJobsStatus:
    - active: 0
      failed: 1
      name: workers
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: fb56f4a87a10d9b66056af8aae73eee59a47071f
      jobset.sigs.k8s.io/jobset-name: fsdp-t4
      jobset.sigs.k8s.io/jobset-uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-22T08:51:15Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: fb56f4a87a10d9b66056af8aae73eee59a47071f
      jobset.sigs.k8s.io/jobset-name: fsdp-t4
      jobset.sigs.k8s.io/jobset-uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fsdp-t4-workers-0
    namespace: pt
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: fsdp-t4
      uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
    resourceVersion: '15004857'
    uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
          batch.kubernetes.io/job-name: fsdp-t4-workers-0
          controller-uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
          job-name: fsdp-t4-workers-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: fb56f4a87a10d9b66056af8aae73eee59a47071f
          jobset.sigs.k8s.io/jobset-name: fsdp-t4
          jobset.sigs.k8s.io/jobset-uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=fsdp-t4-workers-0-0.fsdp-t4
            --master_port=29500 train.py
          env:
          - name: NCCL_DEBUG
            value: WARN
          image: registry.example.com/pt/fsdp:2.11
          name: train
          resources:
            limits:
              cpu: '40'
              memory: 160Gi
              nvidia.com/gpu: '4'
        restartPolicy: Never
        subdomain: fsdp-t4
  status:
    conditions:
    - lastProbeTime: '2026-08-22T08:51:51Z'
      lastTransitionTime: '2026-08-22T08:51:51Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-08-22T08:51:51Z'
      lastTransitionTime: '2026-08-22T08:51:51Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-08-22T08:51:15Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: fb56f4a87a10d9b66056af8aae73eee59a47071f
      jobset.sigs.k8s.io/jobset-name: fsdp-t4
      jobset.sigs.k8s.io/jobset-uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-22T08:51:15Z'
    generateName: fsdp-t4-workers-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: fsdp-t4-workers-0
      controller-uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
      job-name: fsdp-t4-workers-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: fb56f4a87a10d9b66056af8aae73eee59a47071f
      jobset.sigs.k8s.io/jobset-name: fsdp-t4
      jobset.sigs.k8s.io/jobset-uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fsdp-t4-workers-0-1-xsgqv
    namespace: pt
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fsdp-t4-workers-0
      uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
    resourceVersion: '15006545'
    uid: e37bd7a9-ccab-4afe-b46f-d48f584c5a8c
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=fsdp-t4-workers-0-0.fsdp-t4
        --master_port=29500 train.py
      env:
      - name: NCCL_DEBUG
        value: WARN
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/pt/fsdp:2.11
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '40'
          memory: 160Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '40'
          memory: 160Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    hostname: fsdp-t4-workers-0-1
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fsdp-t4
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T08:51:46Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T08:51:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T08:51:45Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T08:51:45Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T08:51:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1a62d3d6ce9299583fba8e945497dcc882b17b7777bb47d5557cd0e55759c857
      image: registry.example.com/pt/fsdp:2.11
      imageID: registry.example.com/pt/fsdp@sha256:60dff90f1e3315bd6bf3ea5d45d64e58583a9f9bf2b798dd90fce1ee545ab218
      lastState: {}
      name: train
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://1a62d3d6ce9299583fba8e945497dcc882b17b7777bb47d5557cd0e55759c857
          exitCode: 1
          finishedAt: '2026-08-22T08:51:45Z'
          reason: Error
          startedAt: '2026-08-22T08:51:24Z'
    hostIP: 10.20.0.26
    phase: Failed
    podIP: 10.42.16.19
    qosClass: Guaranteed
    startTime: '2026-08-22T08:51:16Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:15Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fsdp-t4-workers-0
    namespace: pt
    uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
  kind: Event
  lastTimestamp: '2026-08-22T08:51:15Z'
  message: 'Created pod: fsdp-t4-workers-0-0-5dllp'
  metadata:
    creationTimestamp: '2026-08-22T08:51:15Z'
    name: fsdp-t4-workers-0.18ce1487b53e63cc
    namespace: pt
    resourceVersion: '15004927'
    uid: 27845294-2b0a-42bd-97ab-975a116ab4a6
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:15Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fsdp-t4-workers-0
    namespace: pt
    uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
  kind: Event
  lastTimestamp: '2026-08-22T08:51:15Z'
  message: 'Created pod: fsdp-t4-workers-0-1-xsgqv'
  metadata:
    creationTimestamp: '2026-08-22T08:51:15Z'
    name: fsdp-t4-workers-0.18ce1487bb9d031a
    namespace: pt
    resourceVersion: '15005022'
    uid: e6d9b4de-53d7-44d5-8f11-0199ce1c539e
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp-t4-workers-0-1-xsgqv
    namespace: pt
    uid: e37bd7a9-ccab-4afe-b46f-d48f584c5a8c
  kind: Event
  lastTimestamp: '2026-08-22T08:51:16Z'
  message: Successfully assigned pt/fsdp-t4-workers-0-1-xsgqv to gpu-node-16
  metadata:
    creationTimestamp: '2026-08-22T08:51:16Z'
    name: fsdp-t4-workers-0-1-xsgqv.18ce1487f1ab241b
    namespace: pt
    resourceVersion: '15006048'
    uid: 54df369c-61db-481a-9e17-947a2df1e30c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp-t4-workers-0-1-xsgqv
    namespace: pt
    uid: e37bd7a9-ccab-4afe-b46f-d48f584c5a8c
  kind: Event
  lastTimestamp: '2026-08-22T08:51:24Z'
  message: Container image "registry.example.com/pt/fsdp:2.11" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T08:51:24Z'
    name: fsdp-t4-workers-0-1-xsgqv.18ce1489c94f6bcf
    namespace: pt
    resourceVersion: '15006116'
    uid: 19cc77b8-e813-47ad-9723-7b0b86cfea3e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp-t4-workers-0-1-xsgqv
    namespace: pt
    uid: e37bd7a9-ccab-4afe-b46f-d48f584c5a8c
  kind: Event
  lastTimestamp: '2026-08-22T08:51:24Z'
  message: 'Created container: train'
  metadata:
    creationTimestamp: '2026-08-22T08:51:24Z'
    name: fsdp-t4-workers-0-1-xsgqv.18ce1489d0e02929
    namespace: pt
    resourceVersion: '15006128'
    uid: fb5d2809-2477-47d5-9118-1e537e562d81
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp-t4-workers-0-1-xsgqv
    namespace: pt
    uid: e37bd7a9-ccab-4afe-b46f-d48f584c5a8c
  kind: Event
  lastTimestamp: '2026-08-22T08:51:24Z'
  message: Started container train
  metadata:
    creationTimestamp: '2026-08-22T08:51:24Z'
    name: fsdp-t4-workers-0-1-xsgqv.18ce1489c59daef3
    namespace: pt
    resourceVersion: '15006490'
    uid: ba515536-4f4f-4b49-9ad0-05ee652a4173
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:47Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fsdp-t4-workers-0
    namespace: pt
    uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
  kind: Event
  lastTimestamp: '2026-08-22T08:51:47Z'
  message: 'Deleted pod: fsdp-t4-workers-0-0-5dllp'
  metadata:
    creationTimestamp: '2026-08-22T08:51:47Z'
    name: fsdp-t4-workers-0.18ce148f38fd2abb
    namespace: pt
    resourceVersion: '15005187'
    uid: 3a981155-8dbe-44ff-be9e-671a0cf78358
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fsdp-t4-workers-0-0-5dllp
    namespace: pt
    uid: 8d9a872f-e902-4a15-89f4-e076b6eaa556
  kind: Event
  lastTimestamp: '2026-08-22T08:51:47Z'
  message: Stopping container train
  metadata:
    creationTimestamp: '2026-08-22T08:51:47Z'
    name: fsdp-t4-workers-0-0-5dllp.18ce148f2262420e
    namespace: pt
    resourceVersion: '15005553'
    uid: d73f410c-683c-46e5-95b2-23e4eb6ee4ec
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:51Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fsdp-t4-workers-0
    namespace: pt
    uid: 6bfb5007-6bea-4e06-b370-8577ad3f585d
  kind: Event
  lastTimestamp: '2026-08-22T08:51:51Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-08-22T08:51:51Z'
    name: fsdp-t4-workers-0.18ce14900ef1d966
    namespace: pt
    resourceVersion: '15005600'
    uid: 31fc425b-6dab-43bb-b1bc-58061164e311
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T08:51:51Z'
  involvedObject:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: fsdp-t4
    namespace: pt
    uid: 7b1a692b-2b62-40f0-93c6-a93820c83715
  kind: Event
  lastTimestamp: '2026-08-22T08:51:51Z'
  message: 'jobset failed due to one or more job failures (first failed job: fsdp-t4-workers-0)'
  metadata:
    creationTimestamp: '2026-08-22T08:51:51Z'
    name: fsdp-t4.18ce149016357bdb
    namespace: pt
    resourceVersion: '15005786'
    uid: 2d3d795c-058a-4a8b-8840-9e7e211f3f09
  reason: FailedJobs
  reportingComponent: jobset
  source:
    component: jobset
  type: Warning
kind: List
metadata:
  resourceVersion: ''

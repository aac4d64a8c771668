apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-08-22T12:20:07Z'
    generation: 1
    name: gpt-ds
    namespace: llm
    resourceVersion: '43270314'
    uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: w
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
                - torchrun --nnodes=2 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=gpt-ds-w-0-0.gpt-ds
                  --master_port=29500 pretrain_gpt.py
                image: registry.example.com/llm/megatron-ds:2.0
                name: train
                resources:
                  limits:
                    cpu: '24'
                    memory: 200Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T12:37:29Z'
      message: 'jobset failed due to one or more job failures (first failed job: gpt-ds-w-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    replicatedJobsStatus:
    - active: 0
      failed: 1
      name: w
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
      jobset.sigs.k8s.io/job-key: 72101dc011ace217309b469ec7b4af163d0ef8d0
      jobset.sigs.k8s.io/jobset-name: gpt-ds
      jobset.sigs.k8s.io/jobset-uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-22T12:20:08Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 72101dc011ace217309b469ec7b4af163d0ef8d0
      jobset.sigs.k8s.io/jobset-name: gpt-ds
      jobset.sigs.k8s.io/jobset-uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-ds-w-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: gpt-ds
      uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
    resourceVersion: '43270423'
    uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
          batch.kubernetes.io/job-name: gpt-ds-w-0
          controller-uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
          job-name: gpt-ds-w-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 72101dc011ace217309b469ec7b4af163d0ef8d0
          jobset.sigs.k8s.io/jobset-name: gpt-ds
          jobset.sigs.k8s.io/jobset-uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=gpt-ds-w-0-0.gpt-ds --master_port=29500
            pretrain_gpt.py
          image: registry.example.com/llm/megatron-ds:2.0
          name: train
          resources:
            limits:
              cpu: '24'
              memory: 200Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: Never
        subdomain: gpt-ds
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    conditions:
    - lastProbeTime: '2026-08-22T12:37:28Z'
      lastTransitionTime: '2026-08-22T12:37:28Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-08-22T12:37:28Z'
      lastTransitionTime: '2026-08-22T12:37:28Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-08-22T12:20:08Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 72101dc011ace217309b469ec7b4af163d0ef8d0
      jobset.sigs.k8s.io/jobset-name: gpt-ds
      jobset.sigs.k8s.io/jobset-uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-22T12:20:08Z'
    generateName: gpt-ds-w-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: gpt-ds-w-0
      controller-uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
      job-name: gpt-ds-w-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 72101dc011ace217309b469ec7b4af163d0ef8d0
      jobset.sigs.k8s.io/jobset-name: gpt-ds
      jobset.sigs.k8s.io/jobset-uid: ebf58c1f-28fb-4c17-ba77-525c65199fc6
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-ds-w-0-1-vwpb5
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-ds-w-0
      uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
    resourceVersion: '43272279'
    uid: 68a50bff-071e-45e1-902c-3df69a764d0d
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - torchrun --nnodes=2 --nproc_per_node=2 --node_rank=$JOB_COMPLETION_INDEX --master_addr=gpt-ds-w-0-0.gpt-ds --master_port=29500
        pretrain_gpt.py
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/megatron-ds:2.0
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '24'
          memory: 200Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '24'
          memory: 200Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: gpt-ds-w-0-1
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: gpt-ds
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
    volumes:
    - emptyDir:
        medium: Memory
      name: dshm
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T12:36:55Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T12:20:09Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T12:36:54Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T12:36:54Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T12:20:09Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ff8ff6935f751ae5e61c37a4889042aac02c06f12223b8ff127cfe38f6c14bb2
      image: registry.example.com/llm/megatron-ds:2.0
      imageID: registry.example.com/llm/megatron-ds@sha256:e72f554b7e483fba477038b71c2b811988b967b8f1b48ee0bc4820c9e7ebb6ce
      lastState: {}
      name: train
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ff8ff6935f751ae5e61c37a4889042aac02c06f12223b8ff127cfe38f6c14bb2
          exitCode: 1
          finishedAt: '2026-08-22T12:36:54Z'
          reason: Error
          startedAt: '2026-08-22T12:20:17Z'
    hostIP: 10.20.0.19
    phase: Failed
    podIP: 10.42.9.183
    qosClass: Guaranteed
    startTime: '2026-08-22T12:20:09Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:20:08Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-ds-w-0
    namespace: llm
    uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
  kind: Event
  lastTimestamp: '2026-08-22T12:20:08Z'
  message: 'Created pod: gpt-ds-w-0-0-qgrbb'
  metadata:
    creationTimestamp: '2026-08-22T12:20:08Z'
    name: gpt-ds-w-0.18ce1fedcee9fdd4
    namespace: llm
    resourceVersion: '43270693'
    uid: e9cbf365-977d-484f-ada0-8d0cf9b22582
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:20:08Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-ds-w-0
    namespace: llm
    uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
  kind: Event
  lastTimestamp: '2026-08-22T12:20:08Z'
  message: 'Created pod: gpt-ds-w-0-1-vwpb5'
  metadata:
    creationTimestamp: '2026-08-22T12:20:08Z'
    name: gpt-ds-w-0.18ce1fedc1384e58
    namespace: llm
    resourceVersion: '43270998'
    uid: 1df12f8c-24f1-4c57-8376-4f1fc1219dee
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:20:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-ds-w-0-1-vwpb5
    namespace: llm
    uid: 68a50bff-071e-45e1-902c-3df69a764d0d
  kind: Event
  lastTimestamp: '2026-08-22T12:20:09Z'
  message: Successfully assigned llm/gpt-ds-w-0-1-vwpb5 to gpu-node-09
  metadata:
    creationTimestamp: '2026-08-22T12:20:09Z'
    name: gpt-ds-w-0-1-vwpb5.18ce1fee09e2f66d
    namespace: llm
    resourceVersion: '43271531'
    uid: 133eea1b-6313-4eef-a459-e63c97507ff7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:20:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-ds-w-0-1-vwpb5
    namespace: llm
    uid: 68a50bff-071e-45e1-902c-3df69a764d0d
  kind: Event
  lastTimestamp: '2026-08-22T12:20:17Z'
  message: Container image "registry.example.com/llm/megatron-ds:2.0" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T12:20:17Z'
    name: gpt-ds-w-0-1-vwpb5.18ce1fefd58b34ff
    namespace: llm
    resourceVersion: '43271645'
    uid: 8cb3543f-bb8d-46d7-b8af-8baae0ac16a3
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:20:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-ds-w-0-1-vwpb5
    namespace: llm
    uid: 68a50bff-071e-45e1-902c-3df69a764d0d
  kind: Event
  lastTimestamp: '2026-08-22T12:20:17Z'
  message: 'Created container: train'
  metadata:
    creationTimestamp: '2026-08-22T12:20:17Z'
    name: gpt-ds-w-0-1-vwpb5.18ce1fefdb9e080b
    namespace: llm
    resourceVersion: '43271951'
    uid: d2996eee-0e39-4076-85d3-8c9957b8a6a7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:20:17Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-ds-w-0-1-vwpb5
    namespace: llm
    uid: 68a50bff-071e-45e1-902c-3df69a764d0d
  kind: Event
  lastTimestamp: '2026-08-22T12:20:17Z'
  message: Started container train
  metadata:
    creationTimestamp: '2026-08-22T12:20:17Z'
    name: gpt-ds-w-0-1-vwpb5.18ce1fefda4ba5ae
    namespace: llm
    resourceVersion: '43271955'
    uid: cc00b4bf-6b95-4d2a-a9c8-29a41cd34802
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:36:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-ds-w-0-0-qgrbb
    namespace: llm
    uid: 626a4ab5-14b4-4581-8e99-7cd1af445b6b
  kind: Event
  lastTimestamp: '2026-08-22T12:36:56Z'
  message: Stopping container train
  metadata:
    creationTimestamp: '2026-08-22T12:36:56Z'
    name: gpt-ds-w-0-0-qgrbb.18ce20d87110723e
    namespace: llm
    resourceVersion: '43271246'
    uid: 8a1b3b8e-8632-4bf5-b345-3ff5994de2a3
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:36:56Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-ds-w-0
    namespace: llm
    uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
  kind: Event
  lastTimestamp: '2026-08-22T12:36:56Z'
  message: 'Deleted pod: gpt-ds-w-0-0-qgrbb'
  metadata:
    creationTimestamp: '2026-08-22T12:36:56Z'
    name: gpt-ds-w-0.18ce20d8779f9a21
    namespace: llm
    resourceVersion: '43271307'
    uid: e19e91ee-b96b-4ff6-bcad-bef33a7c93fa
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T12:37:28Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: gpt-ds-w-0
    namespace: llm
    uid: 2d34811e-e7e6-47d1-879f-a4f1c7adc6c2
  kind: Event
  lastTimestamp: '2026-08-22T12:37:28Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-08-22T12:37:28Z'
    name: gpt-ds-w-0.18ce20dffac15b2f
    namespace: llm
    resourceVersion: '43271423'
    uid: 37cfb4c2-6f47-4e18-b348-f2ae13c3f000
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

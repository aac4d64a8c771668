apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-09-26T05:45:35Z'
    generation: 1
    name: eval-suite
    namespace: ci
    resourceVersion: '79048609'
    uid: 1f8aad02-72f1-4b1f-b67f-581d43b0b533
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: w
      replicas: 1
      template:
        spec:
          activeDeadlineSeconds: 10800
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
                - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=eval-suite-w-0-0.eval-suite
                  --master_port=29500 finetune_and_eval.py
                image: registry.example.com/ci/eval:0.9
                name: workload
                resources:
                  limits:
                    cpu: '32'
                    memory: 200Gi
                    nvidia.com/gpu: '4'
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
    - lastTransitionTime: '2026-09-26T08:46:00Z'
      message: 'jobset failed due to one or more job failures (first failed job: eval-suite-w-0)'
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
      jobset.sigs.k8s.io/job-key: cdb00ce5d0ca5928ff4f09b348061d23e4e51671
      jobset.sigs.k8s.io/jobset-name: eval-suite
      jobset.sigs.k8s.io/jobset-uid: 1f8aad02-72f1-4b1f-b67f-581d43b0b533
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-26T05:45:36Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: cdb00ce5d0ca5928ff4f09b348061d23e4e51671
      jobset.sigs.k8s.io/jobset-name: eval-suite
      jobset.sigs.k8s.io/jobset-uid: 1f8aad02-72f1-4b1f-b67f-581d43b0b533
      jobset.sigs.k8s.io/replicatedjob-name: w
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: eval-suite-w-0
    namespace: ci
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: eval-suite
      uid: 1f8aad02-72f1-4b1f-b67f-581d43b0b533
    resourceVersion: '79048711'
    uid: dded297f-0c72-4fc4-b500-88b60fd62706
  spec:
    activeDeadlineSeconds: 10800
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dded297f-0c72-4fc4-b500-88b60fd62706
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: dded297f-0c72-4fc4-b500-88b60fd62706
          batch.kubernetes.io/job-name: eval-suite-w-0
          controller-uid: dded297f-0c72-4fc4-b500-88b60fd62706
          job-name: eval-suite-w-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: cdb00ce5d0ca5928ff4f09b348061d23e4e51671
          jobset.sigs.k8s.io/jobset-name: eval-suite
          jobset.sigs.k8s.io/jobset-uid: 1f8aad02-72f1-4b1f-b67f-581d43b0b533
          jobset.sigs.k8s.io/replicatedjob-name: w
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=2 --nproc_per_node=4 --node_rank=$JOB_COMPLETION_INDEX --master_addr=eval-suite-w-0-0.eval-suite
            --master_port=29500 finetune_and_eval.py
          image: registry.example.com/ci/eval:0.9
          name: workload
          resources:
            limits:
              cpu: '32'
              memory: 200Gi
              nvidia.com/gpu: '4'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: Never
        subdomain: eval-suite
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    conditions:
    - lastProbeTime: '2026-09-26T08:45:36Z'
      lastTransitionTime: '2026-09-26T08:45:36Z'
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-09-26T08:45:59Z'
      lastTransitionTime: '2026-09-26T08:45:59Z'
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-09-26T05:45:36Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T08:45:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: eval-suite-w-0-0-9pqp7
    namespace: ci
    uid: 3d1e052e-2197-4ab2-bde3-956dd56cc1cc
  kind: Event
  lastTimestamp: '2026-09-26T08:45:36Z'
  message: Stopping container workload
  metadata:
    creationTimestamp: '2026-09-26T08:45:36Z'
    name: eval-suite-w-0-0-9pqp7.18d8d288b425427e
    namespace: ci
    resourceVersion: '79048898'
    uid: f4c042d3-2350-4ffe-835a-61a9480d6e0c
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T08:45:36Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: eval-suite-w-0
    namespace: ci
    uid: dded297f-0c72-4fc4-b500-88b60fd62706
  kind: Event
  lastTimestamp: '2026-09-26T08:45:36Z'
  message: 'Deleted pod: eval-suite-w-0-0-9pqp7'
  metadata:
    creationTimestamp: '2026-09-26T08:45:36Z'
    name: eval-suite-w-0.18d8d288b7c078e3
    namespace: ci
    resourceVersion: '79049062'
    uid: b43f1e4c-ba38-4963-b1d5-c7fb5394d137
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T08:45:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: eval-suite-w-0-1-b9rd9
    namespace: ci
    uid: 59ba4a34-4bee-4b56-92b9-20c55bd9a84a
  kind: Event
  lastTimestamp: '2026-09-26T08:45:36Z'
  message: Stopping container workload
  metadata:
    creationTimestamp: '2026-09-26T08:45:36Z'
    name: eval-suite-w-0-1-b9rd9.18d8d288a52d5fe9
    namespace: ci
    resourceVersion: '79049418'
    uid: 2bb81529-2051-4e0f-ba8c-0511371cb2eb
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T08:45:36Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: eval-suite-w-0
    namespace: ci
    uid: dded297f-0c72-4fc4-b500-88b60fd62706
  kind: Event
  lastTimestamp: '2026-09-26T08:45:36Z'
  message: 'Deleted pod: eval-suite-w-0-1-b9rd9'
  metadata:
    creationTimestamp: '2026-09-26T08:45:36Z'
    name: eval-suite-w-0.18d8d288a9609ae4
    namespace: ci
    resourceVersion: '79049752'
    uid: a2a104ed-2eff-40b0-a616-0c04106b0f76
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T08:45:59Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: eval-suite-w-0
    namespace: ci
    uid: dded297f-0c72-4fc4-b500-88b60fd62706
  kind: Event
  lastTimestamp: '2026-09-26T08:45:59Z'
  message: Job was active longer than specified deadline
  metadata:
    creationTimestamp: '2026-09-26T08:45:59Z'
    name: eval-suite-w-0.18d8d28df89df342
    namespace: ci
    resourceVersion: '79049869'
    uid: b41d3fb0-b9a4-4828-864d-7d2e11889ec3
  reason: DeadlineExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T08:46:00Z'
  involvedObject:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: eval-suite
    namespace: ci
    uid: 1f8aad02-72f1-4b1f-b67f-581d43b0b533
  kind: Event
  lastTimestamp: '2026-09-26T08:46:00Z'
  message: 'jobset failed due to one or more job failures (first failed job: eval-suite-w-0)'
  metadata:
    creationTimestamp: '2026-09-26T08:46:00Z'
    name: eval-suite.18d8d28e3d3d7c01
    namespace: ci
    resourceVersion: '79049986'
    uid: c2413d1a-9d80-4d2c-849b-6360f26ef25f
  reason: FailedJobs
  reportingComponent: jobset
  source:
    component: jobset
  type: Warning
kind: List
metadata:
  resourceVersion: ''

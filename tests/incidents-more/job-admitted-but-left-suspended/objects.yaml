apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-10T10:06:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: finetune-one
    namespace: ml-jobs
    resourceVersion: '50135335'
    uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
    suspend: true
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
          batch.kubernetes.io/job-name: finetune-one
          controller-uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
          job-name: finetune-one
      spec:
        containers:
        - command:
          - python
          - finetune.py
          - --epochs
          - '3'
          image: registry.example.com/ml/finetune:3.2
          name: trainer
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
              nvidia.com/gpu: '1'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    conditions:
    - lastProbeTime: '2026-11-10T10:06:35Z'
      lastTransitionTime: '2026-11-10T10:06:35Z'
      message: Job suspended
      reason: JobSuspended
      status: 'True'
      type: Suspended
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-11-10T10:06:35Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
    name: job-finetune-one-24f7a
    namespace: ml-jobs
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: finetune-one
      uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
    resourceVersion: '50135892'
    uid: da6f83c0-8f85-4eaa-ab38-1d634c07df7e
  spec:
    active: true
    podSets:
    - count: 1
      name: main
      template:
        spec:
          containers:
          - command:
            - python
            - finetune.py
            - --epochs
            - '3'
            image: registry.example.com/ml/finetune:3.2
            name: trainer
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    priority: 100
    queueName: team-queue
  status:
    admission:
      clusterQueue: gpu-cq
      podSetAssignments:
      - count: 1
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: main
    conditions:
    - lastTransitionTime: '2026-11-10T10:06:36Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-11-10T10:06:36Z'
      message: The workload is admitted
      reason: Admitted
      status: 'True'
      type: Admitted
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T10:06:35Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: finetune-one
    namespace: ml-jobs
    uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
  kind: Event
  lastTimestamp: '2026-11-10T10:06:35Z'
  message: Job suspended
  metadata:
    creationTimestamp: '2026-11-10T10:06:35Z'
    name: finetune-one.18e6a7117aa04550
    namespace: ml-jobs
    resourceVersion: '50136242'
    uid: c2f3e5dc-b16d-4f3d-bdf0-df2927c2461d
  reason: Suspended
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T10:06:35Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: finetune-one
    namespace: ml-jobs
    uid: 3db3977a-6215-4d40-ab68-52f06d7f2a8d
  kind: Event
  lastTimestamp: '2026-11-10T10:06:35Z'
  message: 'Created Workload: ml-jobs/job-finetune-one-24f7a'
  metadata:
    creationTimestamp: '2026-11-10T10:06:35Z'
    name: finetune-one.18e6a71195308fd1
    namespace: ml-jobs
    resourceVersion: '50136443'
    uid: 519674eb-078c-484c-a44e-05113e4bf96e
  reason: CreatedWorkload
  reportingComponent: batch/job-kueue-controller
  source:
    component: batch/job-kueue-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T10:06:36Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta2
    kind: Workload
    name: job-finetune-one-24f7a
    namespace: ml-jobs
    uid: da6f83c0-8f85-4eaa-ab38-1d634c07df7e
  kind: Event
  lastTimestamp: '2026-11-10T10:06:36Z'
  message: Quota reserved in ClusterQueue gpu-cq, wait time since queued was 1s
  metadata:
    creationTimestamp: '2026-11-10T10:06:36Z'
    name: job-finetune-one-24f7a.18e6a711d0bc8866
    namespace: ml-jobs
    resourceVersion: '50136514'
    uid: cc223859-b87f-420d-8308-2345abad38e2
  reason: QuotaReserved
  reportingComponent: kueue-admission
  source:
    component: kueue-admission
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T10:06:36Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta2
    kind: Workload
    name: job-finetune-one-24f7a
    namespace: ml-jobs
    uid: da6f83c0-8f85-4eaa-ab38-1d634c07df7e
  kind: Event
  lastTimestamp: '2026-11-10T10:06:36Z'
  message: Admitted by ClusterQueue gpu-cq, wait time since reservation was 0s
  metadata:
    creationTimestamp: '2026-11-10T10:06:36Z'
    name: job-finetune-one-24f7a.18e6a711b4a5eabb
    namespace: ml-jobs
    resourceVersion: '50136713'
    uid: fe118f34-9205-4380-b65d-c4f24ccbf3ab
  reason: Admitted
  reportingComponent: kueue-admission
  source:
    component: kueue-admission
  type: Normal
kind: List
metadata:
  resourceVersion: ''

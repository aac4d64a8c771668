apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-09-17T03:13:39Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: fuji-7b
    namespace: lm
    resourceVersion: '38313038'
    uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
  spec:
    failurePolicy:
      maxRestarts: 3
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: job
      replicas: 1
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 4
          parallelism: 4
          template:
            spec:
              containers:
              - command:
                - /bin/bash
                - -c
                - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
                  --process_id=$JOB_COMPLETION_INDEX
                image: registry.example.com/lm/axlearn:jax0.4
                name: train
                resources:
                  limits:
                    cpu: '96'
                    memory: 900Gi
                    nvidia.com/gpu: '8'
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
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: job
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-17T03:13:40Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fuji-7b-job-0
    namespace: lm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: fuji-7b
      uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
    resourceVersion: '38313348'
    uid: 1e03e6d6-2396-4501-909f-22b09b29e821
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 4
    parallelism: 4
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
          batch.kubernetes.io/job-name: fuji-7b-job-0
          controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
          job-name: fuji-7b-job-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
          jobset.sigs.k8s.io/jobset-name: fuji-7b
          jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
          jobset.sigs.k8s.io/replicatedjob-name: job
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
            --process_id=$JOB_COMPLETION_INDEX
          image: registry.example.com/lm/axlearn:jax0.4
          name: train
          resources:
            limits:
              cpu: '96'
              memory: 900Gi
              nvidia.com/gpu: '8'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: Never
        subdomain: fuji-7b
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    active: 4
    ready: 0
    startTime: '2026-09-17T03:13:40Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-09-17T03:13:39Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
    name: jobset-fuji-7b-de7ba
    namespace: lm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: fuji-7b
      uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
    resourceVersion: '38314182'
    uid: a7566589-939d-48c3-8c63-9a9f009ad5f9
  spec:
    active: true
    podSets:
    - count: 4
      name: job
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
              --process_id=$JOB_COMPLETION_INDEX
            image: registry.example.com/lm/axlearn:jax0.4
            name: train
            resources:
              limits:
                cpu: '96'
                memory: 900Gi
                nvidia.com/gpu: '8'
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
      - count: 4
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: job
    conditions:
    - lastTransitionTime: '2026-09-17T03:13:40Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
    - lastTransitionTime: '2026-09-17T03:13:40Z'
      message: The workload is admitted
      reason: Admitted
      status: 'True'
      type: Admitted
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-17T03:13:40Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fuji-7b-job-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: fuji-7b-job-0
      controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      job-name: fuji-7b-job-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fuji-7b-job-0-0-hgkww
    namespace: lm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fuji-7b-job-0
      uid: 1e03e6d6-2396-4501-909f-22b09b29e821
    resourceVersion: '38316645'
    uid: 75377819-9fe6-43c7-880f-8a76078f3679
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
        --process_id=$JOB_COMPLETION_INDEX
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/lm/axlearn:jax0.4
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: fuji-7b-job-0-0
    nodeName: gpu-node-05
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fuji-7b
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
      lastTransitionTime: '2026-09-17T03:18:57Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:18:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:18:57Z'
      message: 'containers with unready status: [train]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:18:57Z'
      message: 'containers with unready status: [train]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:18:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/lm/axlearn:jax0.4
      imageID: ''
      lastState: {}
      name: train
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.15
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-09-17T03:18:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-17T03:13:40Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fuji-7b-job-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: fuji-7b-job-0
      controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      job-name: fuji-7b-job-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fuji-7b-job-0-1-gldvz
    namespace: lm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fuji-7b-job-0
      uid: 1e03e6d6-2396-4501-909f-22b09b29e821
    resourceVersion: '38317044'
    uid: c56be3da-cfa9-4e23-b6ff-04558af92248
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
        --process_id=$JOB_COMPLETION_INDEX
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/lm/axlearn:jax0.4
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: fuji-7b-job-0-1
    nodeName: gpu-node-08
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fuji-7b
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
      lastTransitionTime: '2026-09-17T03:19:32Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:19:32Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:19:32Z'
      message: 'containers with unready status: [train]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:19:32Z'
      message: 'containers with unready status: [train]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-17T03:19:32Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/lm/axlearn:jax0.4
      imageID: ''
      lastState: {}
      name: train
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.18
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-09-17T03:19:32Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '2'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-17T03:13:40Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fuji-7b-job-0-2-
    labels:
      batch.kubernetes.io/controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      batch.kubernetes.io/job-completion-index: '2'
      batch.kubernetes.io/job-name: fuji-7b-job-0
      controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      job-name: fuji-7b-job-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fuji-7b-job-0-2-whxxc
    namespace: lm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fuji-7b-job-0
      uid: 1e03e6d6-2396-4501-909f-22b09b29e821
    resourceVersion: '38317085'
    uid: 72f9992c-4728-496b-8bdb-dc429ea25520
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
        --process_id=$JOB_COMPLETION_INDEX
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/lm/axlearn:jax0.4
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: fuji-7b-job-0-2
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fuji-7b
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
      lastTransitionTime: '2026-09-17T03:13:41Z'
      message: '0/7 nodes are available: 7 Insufficient nvidia.com/gpu. preemption: 0/7 nodes are available: 7 No preemption
        victims found for incoming pod.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '3'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-09-17T03:13:40Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fuji-7b-job-0-3-
    labels:
      batch.kubernetes.io/controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      batch.kubernetes.io/job-completion-index: '3'
      batch.kubernetes.io/job-name: fuji-7b-job-0
      controller-uid: 1e03e6d6-2396-4501-909f-22b09b29e821
      job-name: fuji-7b-job-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b85b31a49890dfb905a7a539fa08902f49189db
      jobset.sigs.k8s.io/jobset-name: fuji-7b
      jobset.sigs.k8s.io/jobset-uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
      jobset.sigs.k8s.io/replicatedjob-name: job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fuji-7b-job-0-3-29vp8
    namespace: lm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fuji-7b-job-0
      uid: 1e03e6d6-2396-4501-909f-22b09b29e821
    resourceVersion: '38317118'
    uid: c5e23848-50c2-4068-b042-53e5c31ef23e
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python -m axlearn.common.launch_trainer_main --distributed_coordinator=fuji-7b-job-0-0.fuji-7b:6666 --num_processes=4
        --process_id=$JOB_COMPLETION_INDEX
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/lm/axlearn:jax0.4
      imagePullPolicy: IfNotPresent
      name: train
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: fuji-7b-job-0-3
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fuji-7b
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
      lastTransitionTime: '2026-09-17T03:13:41Z'
      message: '0/7 nodes are available: 7 Insufficient nvidia.com/gpu. preemption: 0/7 nodes are available: 7 No preemption
        victims found for incoming pod.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:40Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fuji-7b-job-0
    namespace: lm
    uid: 1e03e6d6-2396-4501-909f-22b09b29e821
  kind: Event
  lastTimestamp: '2026-09-17T03:13:40Z'
  message: 'Created pod: fuji-7b-job-0-0-hgkww'
  metadata:
    creationTimestamp: '2026-09-17T03:13:40Z'
    name: fuji-7b-job-0.18d5fd327db6694d
    namespace: lm
    resourceVersion: '38313731'
    uid: ccb0c91c-4fa4-4ead-b659-b5d2679556f2
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:40Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fuji-7b-job-0
    namespace: lm
    uid: 1e03e6d6-2396-4501-909f-22b09b29e821
  kind: Event
  lastTimestamp: '2026-09-17T03:13:40Z'
  message: 'Created pod: fuji-7b-job-0-1-gldvz'
  metadata:
    creationTimestamp: '2026-09-17T03:13:40Z'
    name: fuji-7b-job-0.18d5fd3287a5015d
    namespace: lm
    resourceVersion: '38313781'
    uid: c87c47bf-f008-4610-bf4e-1dd3946e7cdc
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:40Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fuji-7b-job-0
    namespace: lm
    uid: 1e03e6d6-2396-4501-909f-22b09b29e821
  kind: Event
  lastTimestamp: '2026-09-17T03:13:40Z'
  message: 'Created pod: fuji-7b-job-0-2-whxxc'
  metadata:
    creationTimestamp: '2026-09-17T03:13:40Z'
    name: fuji-7b-job-0.18d5fd3274b3b4d9
    namespace: lm
    resourceVersion: '38313853'
    uid: 3061c547-b3f9-446f-8c5a-7047754ad734
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:40Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fuji-7b-job-0
    namespace: lm
    uid: 1e03e6d6-2396-4501-909f-22b09b29e821
  kind: Event
  lastTimestamp: '2026-09-17T03:13:40Z'
  message: 'Created pod: fuji-7b-job-0-3-29vp8'
  metadata:
    creationTimestamp: '2026-09-17T03:13:40Z'
    name: fuji-7b-job-0.18d5fd328cc7b0f2
    namespace: lm
    resourceVersion: '38313909'
    uid: f348c5d2-a4dc-44be-be28-868675cb46ab
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:40Z'
  involvedObject:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: fuji-7b
    namespace: lm
    uid: 13fb9fdf-188f-4534-91e9-bd897e7da5b8
  kind: Event
  lastTimestamp: '2026-09-17T03:13:40Z'
  message: Admitted by clusterQueue gpu-cq
  metadata:
    creationTimestamp: '2026-09-17T03:13:40Z'
    name: fuji-7b.18d5fd327e136ede
    namespace: lm
    resourceVersion: '38314259'
    uid: 9ec21d67-aa7d-40f5-8c32-da69201628df
  reason: Started
  reportingComponent: kueue-job-controller
  source:
    component: kueue-job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-0-hgkww
    namespace: lm
    uid: 75377819-9fe6-43c7-880f-8a76078f3679
  kind: Event
  lastTimestamp: '2026-09-17T03:13:51Z'
  message: 'pod triggered scale-up: [{gpu-pool-a3 0->4 (max: 64)}]'
  metadata:
    creationTimestamp: '2026-09-17T03:13:51Z'
    name: fuji-7b-job-0-0-hgkww.18d5fd350c242aad
    namespace: lm
    resourceVersion: '38314680'
    uid: 872a8862-bc12-4d67-9a4e-466d474fbacf
  reason: TriggeredScaleUp
  reportingComponent: cluster-autoscaler
  source:
    component: cluster-autoscaler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-1-gldvz
    namespace: lm
    uid: c56be3da-cfa9-4e23-b6ff-04558af92248
  kind: Event
  lastTimestamp: '2026-09-17T03:13:51Z'
  message: 'pod triggered scale-up: [{gpu-pool-a3 0->4 (max: 64)}]'
  metadata:
    creationTimestamp: '2026-09-17T03:13:51Z'
    name: fuji-7b-job-0-1-gldvz.18d5fd350d0c3fee
    namespace: lm
    resourceVersion: '38315397'
    uid: ed317858-3a2c-4204-90e5-1e87b00c07a3
  reason: TriggeredScaleUp
  reportingComponent: cluster-autoscaler
  source:
    component: cluster-autoscaler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-2-whxxc
    namespace: lm
    uid: 72f9992c-4728-496b-8bdb-dc429ea25520
  kind: Event
  lastTimestamp: '2026-09-17T03:13:51Z'
  message: 'pod triggered scale-up: [{gpu-pool-a3 0->4 (max: 64)}]'
  metadata:
    creationTimestamp: '2026-09-17T03:13:51Z'
    name: fuji-7b-job-0-2-whxxc.18d5fd3507606bdc
    namespace: lm
    resourceVersion: '38316025'
    uid: 066bc358-c7a5-4977-ba04-f50f4d6744af
  reason: TriggeredScaleUp
  reportingComponent: cluster-autoscaler
  source:
    component: cluster-autoscaler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:13:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-3-29vp8
    namespace: lm
    uid: c5e23848-50c2-4068-b042-53e5c31ef23e
  kind: Event
  lastTimestamp: '2026-09-17T03:13:51Z'
  message: 'pod triggered scale-up: [{gpu-pool-a3 0->4 (max: 64)}]'
  metadata:
    creationTimestamp: '2026-09-17T03:13:51Z'
    name: fuji-7b-job-0-3-29vp8.18d5fd35046a24f6
    namespace: lm
    resourceVersion: '38316267'
    uid: cf32b6ee-a672-469a-b92e-03856903c718
  reason: TriggeredScaleUp
  reportingComponent: cluster-autoscaler
  source:
    component: cluster-autoscaler
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-09-17T03:13:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-0-hgkww
    namespace: lm
    uid: 75377819-9fe6-43c7-880f-8a76078f3679
  kind: Event
  lastTimestamp: '2026-09-17T03:18:29Z'
  message: '0/5 nodes are available: 5 Insufficient nvidia.com/gpu. preemption: 0/5 nodes are available: 5 No preemption victims
    found for incoming pod.'
  metadata:
    creationTimestamp: '2026-09-17T03:13:41Z'
    name: fuji-7b-job-0-0-hgkww.18d5fd32bc56870a
    namespace: lm
    resourceVersion: '38314299'
    uid: dfe004ca-9c30-499e-8303-2a7685a058d0
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:18:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-0-hgkww
    namespace: lm
    uid: 75377819-9fe6-43c7-880f-8a76078f3679
  kind: Event
  lastTimestamp: '2026-09-17T03:18:57Z'
  message: Successfully assigned lm/fuji-7b-job-0-0-hgkww to gpu-node-05
  metadata:
    creationTimestamp: '2026-09-17T03:18:57Z'
    name: fuji-7b-job-0-0-hgkww.18d5fd7c50e353ec
    namespace: lm
    resourceVersion: '38316420'
    uid: 49420f23-cd93-4a99-ac4d-28e4e75abcac
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-09-17T03:13:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-1-gldvz
    namespace: lm
    uid: c56be3da-cfa9-4e23-b6ff-04558af92248
  kind: Event
  lastTimestamp: '2026-09-17T03:18:59Z'
  message: '0/5 nodes are available: 5 Insufficient nvidia.com/gpu. preemption: 0/5 nodes are available: 5 No preemption victims
    found for incoming pod.'
  metadata:
    creationTimestamp: '2026-09-17T03:13:41Z'
    name: fuji-7b-job-0-1-gldvz.18d5fd32b0f690f4
    namespace: lm
    resourceVersion: '38315168'
    uid: d25e0807-244e-424e-8542-b1d6b776c104
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:19:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-0-hgkww
    namespace: lm
    uid: 75377819-9fe6-43c7-880f-8a76078f3679
  kind: Event
  lastTimestamp: '2026-09-17T03:19:00Z'
  message: Pulling image "registry.example.com/lm/axlearn:jax0.4"
  metadata:
    creationTimestamp: '2026-09-17T03:19:00Z'
    name: fuji-7b-job-0-0-hgkww.18d5fd7cf57d5606
    namespace: lm
    resourceVersion: '38314983'
    uid: 968fa713-d4b2-4890-832a-ae729866ddfa
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-05
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-09-17T03:13:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-2-whxxc
    namespace: lm
    uid: 72f9992c-4728-496b-8bdb-dc429ea25520
  kind: Event
  lastTimestamp: '2026-09-17T03:19:29Z'
  message: '0/5 nodes are available: 5 Insufficient nvidia.com/gpu. preemption: 0/5 nodes are available: 5 No preemption victims
    found for incoming pod.'
  metadata:
    creationTimestamp: '2026-09-17T03:13:41Z'
    name: fuji-7b-job-0-2-whxxc.18d5fd32c265ed38
    namespace: lm
    resourceVersion: '38315858'
    uid: 65a1cf94-03b6-4d3b-be1a-c0d916330d96
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:19:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-1-gldvz
    namespace: lm
    uid: c56be3da-cfa9-4e23-b6ff-04558af92248
  kind: Event
  lastTimestamp: '2026-09-17T03:19:32Z'
  message: Successfully assigned lm/fuji-7b-job-0-1-gldvz to gpu-node-08
  metadata:
    creationTimestamp: '2026-09-17T03:19:32Z'
    name: fuji-7b-job-0-1-gldvz.18d5fd8477f6db50
    namespace: lm
    resourceVersion: '38316929'
    uid: c6f51106-ee97-46ae-a2dc-15c47217ef77
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-17T03:19:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-1-gldvz
    namespace: lm
    uid: c56be3da-cfa9-4e23-b6ff-04558af92248
  kind: Event
  lastTimestamp: '2026-09-17T03:19:35Z'
  message: Pulling image "registry.example.com/lm/axlearn:jax0.4"
  metadata:
    creationTimestamp: '2026-09-17T03:19:35Z'
    name: fuji-7b-job-0-1-gldvz.18d5fd8529af2437
    namespace: lm
    resourceVersion: '38315759'
    uid: 15de3182-6e0f-4af4-b251-3e74ade129d4
  reason: Pulling
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-08
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-09-17T03:13:41Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fuji-7b-job-0-3-29vp8
    namespace: lm
    uid: c5e23848-50c2-4068-b042-53e5c31ef23e
  kind: Event
  lastTimestamp: '2026-09-17T03:19:59Z'
  message: '0/5 nodes are available: 5 Insufficient nvidia.com/gpu. preemption: 0/5 nodes are available: 5 No preemption victims
    found for incoming pod.'
  metadata:
    creationTimestamp: '2026-09-17T03:13:41Z'
    name: fuji-7b-job-0-3-29vp8.18d5fd32bf7efd35
    namespace: lm
    resourceVersion: '38316178'
    uid: 5dad78b3-f9bd-4d01-92ef-a3ab0539a732
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
kind: List
metadata:
  resourceVersion: ''

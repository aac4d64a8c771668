apiVersion: v1
kind: List
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: j
    namespace: default
    uid: 8211ab0c-b850-5e1b-8a9c-98c22dfacb37
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels: {}
  spec:
    replicatedJobs:
    - name: pathways-head
      replicas: 1
      template:
        spec:
          parallelism: 1
          completions: 1
          completionMode: Indexed
          backoffLimit: 0
          template:
            spec:
              restartPolicy: Never
              containers:
              - name: main
                image: registry.example.com/ml/train:1.0
                resources:
                  limits:
                    cpu: 16
                    memory: 64Gi
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                command:
                - bash
                - -c
                - python -m MaxText.elastic_train base.yml enable_single_controller=True
              volumes:
              - name: shm
                emptyDir:
                  medium: Memory
              - name: data
                persistentVolumeClaim:
                  claimName: data
    - name: worker
      replicas: 2
      template:
        spec:
          parallelism: 1
          completions: 1
          completionMode: Indexed
          backoffLimit: 400
          template:
            spec:
              restartPolicy: OnFailure
              containers:
              - name: pathways-worker
                image: registry.example.com/ml/train:1.0
                resources:
                  limits:
                    cpu: 16
                    memory: 64Gi
                    google.com/tpu: 4
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
              volumes:
              - name: shm
                emptyDir:
                  medium: Memory
              - name: data
                persistentVolumeClaim:
                  claimName: data
    successPolicy:
      operator: All
      targetReplicatedJobs:
      - pathways-head
  status:
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-pathways-head-0
    namespace: default
    uid: df429402-690a-5ad4-8205-990b79d0025c
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels:
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: pathways-head
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: j
      uid: 8211ab0c-b850-5e1b-8a9c-98c22dfacb37
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: Never
        containers:
        - name: main
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          command:
          - bash
          - -c
          - python -m MaxText.elastic_train base.yml enable_single_controller=True
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
    completionMode: Indexed
  status:
    active: 1
    startTime: '2026-03-02T12:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-pathways-head-0-0-aaaaa
    namespace: default
    uid: d759ef3f-c203-580d-9f14-c91eab813d20
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      batch.kubernetes.io/job-name: j-pathways-head-0
      job-name: j-pathways-head-0
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: pathways-head
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-pathways-head-0
      uid: df429402-690a-5ad4-8205-990b79d0025c
      controller: true
  spec:
    restartPolicy: Never
    containers:
    - name: main
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      command:
      - bash
      - -c
      - python -m MaxText.elastic_train base.yml enable_single_controller=True
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-01
  status:
    phase: Running
    podIP: 10.244.1.10
    startTime: '2026-03-02T12:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: main
      state:
        running:
          startedAt: '2026-03-02T12:20:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-worker-0
    namespace: default
    uid: 4447e158-fb31-54ea-9b70-eb0031547a9f
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels:
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: worker
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: j
      uid: 8211ab0c-b850-5e1b-8a9c-98c22dfacb37
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: pathways-worker
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
              google.com/tpu: 4
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
    completionMode: Indexed
  status:
    active: 1
    startTime: '2026-03-02T12:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-0-0-bbbbb
    namespace: default
    uid: 07a7b452-3e90-5bb7-8a91-9932184bdfdd
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      batch.kubernetes.io/job-name: j-worker-0
      job-name: j-worker-0
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: worker
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-worker-0
      uid: 4447e158-fb31-54ea-9b70-eb0031547a9f
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: pathways-worker
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          google.com/tpu: 4
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-02
  status:
    phase: Running
    podIP: 10.244.2.10
    startTime: '2026-03-02T12:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:06Z'
      reason: ''
      message: ''
    containerStatuses:
    - name: pathways-worker
      state:
        running:
          startedAt: '2026-03-02T12:20:10Z'
      lastState: {}
      restartCount: 0
      ready: true
      started: true
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: j-worker-1
    namespace: default
    uid: 2bd106dd-a13e-5458-9db6-1be50a281c87
    creationTimestamp: '2026-03-02T12:20:00Z'
    labels:
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: worker
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: j
      uid: 8211ab0c-b850-5e1b-8a9c-98c22dfacb37
      controller: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 100
    template:
      spec:
        restartPolicy: OnFailure
        containers:
        - name: pathways-worker
          image: registry.example.com/ml/train:1.0
          resources:
            limits:
              cpu: 16
              memory: 64Gi
              google.com/tpu: 4
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: data
    completionMode: Indexed
  status:
    active: 1
    startTime: '2026-03-02T12:20:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1-0-ccccc
    namespace: default
    uid: d9f9a868-f0f2-5e58-9b26-a8f71d12bc38
    creationTimestamp: '2026-03-02T12:20:01Z'
    labels:
      batch.kubernetes.io/job-name: j-worker-1
      job-name: j-worker-1
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: worker
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-worker-1
      uid: 2bd106dd-a13e-5458-9db6-1be50a281c87
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: pathways-worker
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          google.com/tpu: 4
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
    nodeName: node-03
  status:
    phase: Failed
    podIP: 10.244.3.10
    startTime: '2026-03-02T12:20:01Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-03-02T12:20:01Z'
      reason: ''
      message: ''
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-03-02T12:20:06Z'
      reason: ContainersNotReady
      message: ''
    - type: DisruptionTarget
      status: 'True'
      lastTransitionTime: '2026-03-02T13:45:08Z'
      reason: TerminationByKubelet
      message: Pod was terminated in response to imminent node shutdown.
    containerStatuses:
    - name: pathways-worker
      state:
        terminated:
          startedAt: '2026-03-02T12:20:10Z'
          finishedAt: '2026-03-02T13:45:10Z'
          exitCode: 143
          reason: Error
      lastState: {}
      restartCount: 0
      ready: false
      started: false
    reason: Terminated
    message: Pod was terminated in response to imminent node shutdown.
- apiVersion: v1
  kind: Pod
  metadata:
    name: j-worker-1-0-ddddd
    namespace: default
    uid: be7c1323-f0a8-5685-ad59-3f8f4177bdb7
    creationTimestamp: '2026-03-02T13:45:30Z'
    labels:
      batch.kubernetes.io/job-name: j-worker-1
      job-name: j-worker-1
      jobset.sigs.k8s.io/jobset-name: j
      jobset.sigs.k8s.io/replicatedjob-name: worker
      jobset.sigs.k8s.io/job-index: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-completion-index: '0'
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: j-worker-1
      uid: 2bd106dd-a13e-5458-9db6-1be50a281c87
      controller: true
  spec:
    restartPolicy: OnFailure
    containers:
    - name: pathways-worker
      image: registry.example.com/ml/train:1.0
      resources:
        limits:
          cpu: 16
          memory: 64Gi
          google.com/tpu: 4
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: data
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: 'False'
      lastTransitionTime: '2026-03-02T13:45:30Z'
      reason: Unschedulable
      message: '0/3 nodes are available: 3 Insufficient google.com/tpu.'
- apiVersion: v1
  kind: Event
  metadata:
    name: e8
    namespace: default
    uid: e8
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: j-worker-1-0-ddddd
    namespace: default
    uid: be7c1323-f0a8-5685-ad59-3f8f4177bdb7
  reason: TriggeredScaleUp
  message: 'pod triggered scale-up: [{gpu-pool 2->3 (max: 8)}]'
  type: Normal
  firstTimestamp: '2026-03-02T13:45:35Z'
  lastTimestamp: '2026-03-02T13:45:35Z'
  count: 1

apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2025-04-05T18:37:50Z'
    generation: 1
    name: video-vae
    namespace: default
    resourceVersion: '100000'
    uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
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
                - python
                - -u
                - /app/train.py
                env:
                - name: NUM_NODES
                  value: '2'
                - name: COORDINATOR_ADDRESS
                  value: video-vae-node-0-0.video-vae:1234
                image: registry.example.com/vision/vae-jax:0.5.3
                name: trainer
                resources:
                  limits:
                    cpu: 96
                    memory: 900Gi
                    nvidia.com/gpu: 8
                volumeMounts:
                - mountPath: /dev/shm
                  name: shm
                - mountPath: /mnt/shared
                  name: shared
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: shm
              - name: shared
                persistentVolumeClaim:
                  claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2025-04-05T18:39:13Z'
      message: 'jobset failed due to one or more job failures (first failed job: video-vae-node-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    replicatedJobsStatus:
    - active: 0
      failed: 1
      name: node
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
    terminalState: Failed
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
      jobset.sigs.k8s.io/jobset-name: video-vae
      jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2025-04-05T18:37:51Z'
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
      jobset.sigs.k8s.io/jobset-name: video-vae
      jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: video-vae-node-0
    namespace: default
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: video-vae
      uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
    resourceVersion: '100001'
    uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
    suspend: false
    template:
      metadata:
        annotations:
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
          jobset.sigs.k8s.io/jobset-name: video-vae
          jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        labels:
          batch.kubernetes.io/controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
          batch.kubernetes.io/job-name: video-vae-node-0
          controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
          job-name: video-vae-node-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
          jobset.sigs.k8s.io/jobset-name: video-vae
          jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - python
          - -u
          - /app/train.py
          env:
          - name: NUM_NODES
            value: '2'
          - name: COORDINATOR_ADDRESS
            value: video-vae-node-0-0.video-vae:1234
          image: registry.example.com/vision/vae-jax:0.5.3
          name: trainer
          resources:
            limits:
              cpu: 96
              memory: 900Gi
              nvidia.com/gpu: 8
          volumeMounts:
          - mountPath: /dev/shm
            name: shm
          - mountPath: /mnt/shared
            name: shared
        restartPolicy: Never
        subdomain: video-vae
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: shared
          persistentVolumeClaim:
            claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2025-04-05T18:39:13Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastTransitionTime: '2025-04-05T18:39:13Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2025-04-05T18:37:51Z'
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
      jobset.sigs.k8s.io/jobset-name: video-vae
      jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2025-04-05T18:37:51Z'
    labels:
      batch.kubernetes.io/controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: video-vae-node-0
      controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
      job-name: video-vae-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
      jobset.sigs.k8s.io/jobset-name: video-vae
      jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: video-vae-node-0-0-b8k5l
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: video-vae-node-0
      uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
    resourceVersion: '100002'
    uid: 66c4939b-6b29-4d7e-b211-8eba59332dfb
  spec:
    containers:
    - command:
      - python
      - -u
      - /app/train.py
      env:
      - name: NUM_NODES
        value: '2'
      - name: COORDINATOR_ADDRESS
        value: video-vae-node-0-0.video-vae:1234
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/vision/vae-jax:0.5.3
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /mnt/shared
        name: shared
    dnsPolicy: ClusterFirst
    hostname: video-vae-node-0-0
    nodeName: node-01
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: video-vae
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: shared
      persistentVolumeClaim:
        claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2025-04-05T18:38:01Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-04-05T18:39:11Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-04-05T18:39:11Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2025-04-05T18:37:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0a38233019e0af8fcb963a591c5aa039d4093ac90f11625091af9a13574453e7
      image: registry.example.com/vision/vae-jax:0.5.3
      imageID: registry.example.com/vision/vae-jax@sha256:d979a537e2b6d6feb914e3b81e2c465ac382b551497ff01accd80290569cfdfd
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0a38233019e0af8fcb963a591c5aa039d4093ac90f11625091af9a13574453e7
          exitCode: 134
          finishedAt: '2025-04-05T18:39:11Z'
          reason: Error
          startedAt: '2025-04-05T18:38:02Z'
    hostIP: 10.0.0.2
    phase: Failed
    podIP: 10.244.1.10
    qosClass: Guaranteed
    startTime: '2025-04-05T18:37:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
      jobset.sigs.k8s.io/jobset-name: video-vae
      jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2025-04-05T18:37:51Z'
    labels:
      batch.kubernetes.io/controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: video-vae-node-0
      controller-uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
      job-name: video-vae-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: bd79947cca5e5843b81f7d7e8c59dabaf8b534e3
      jobset.sigs.k8s.io/jobset-name: video-vae
      jobset.sigs.k8s.io/jobset-uid: 5692ffba-08fb-44c7-94ad-5f2c05d32f7f
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: video-vae-node-0-1-xtzql
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: video-vae-node-0
      uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
    resourceVersion: '100003'
    uid: cf8dc55c-88b7-4d6a-b4ee-166a66513fcc
  spec:
    containers:
    - command:
      - python
      - -u
      - /app/train.py
      env:
      - name: NUM_NODES
        value: '2'
      - name: COORDINATOR_ADDRESS
        value: video-vae-node-0-0.video-vae:1234
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/vision/vae-jax:0.5.3
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '96'
          memory: 900Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /mnt/shared
        name: shared
    dnsPolicy: ClusterFirst
    hostname: video-vae-node-0-1
    nodeName: node-02
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: video-vae
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: shared
      persistentVolumeClaim:
        claimName: team-shared
  status:
    conditions:
    - lastTransitionTime: '2025-04-05T18:38:01Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2025-04-05T18:39:11Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-04-05T18:39:11Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2025-04-05T18:37:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://181567434c8d3616893f0c42147fd8ed4949b4373eafa7710b090391cc3b8b84
      image: registry.example.com/vision/vae-jax:0.5.3
      imageID: registry.example.com/vision/vae-jax@sha256:d979a537e2b6d6feb914e3b81e2c465ac382b551497ff01accd80290569cfdfd
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://181567434c8d3616893f0c42147fd8ed4949b4373eafa7710b090391cc3b8b84
          exitCode: 134
          finishedAt: '2025-04-05T18:39:11Z'
          reason: Error
          startedAt: '2025-04-05T18:38:02Z'
    hostIP: 10.0.0.3
    phase: Failed
    podIP: 10.244.2.10
    qosClass: Guaranteed
    startTime: '2025-04-05T18:37:52Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:37:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-vae-node-0-0-b8k5l
    namespace: default
    uid: 66c4939b-6b29-4d7e-b211-8eba59332dfb
  kind: Event
  lastTimestamp: '2025-04-05T18:37:52Z'
  message: Successfully assigned default/video-vae-node-0-0-b8k5l to node-01
  metadata:
    creationTimestamp: '2025-04-05T18:37:52Z'
    name: video-vae-node-0-0-b8k5l.f8f17a2c7ff69e03
    namespace: default
    uid: c277ccd0-131c-4045-a29a-55fd9c6882a4
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: video-vae-node-0-0-b8k5l
    namespace: default
    uid: 66c4939b-6b29-4d7e-b211-8eba59332dfb
  kind: Event
  lastTimestamp: '2025-04-05T18:38:02Z'
  message: Container image "registry.example.com/vision/vae-jax:0.5.3" already present on machine
  metadata:
    creationTimestamp: '2025-04-05T18:38:02Z'
    name: video-vae-node-0-0-b8k5l.bbc9131b8d7df806
    namespace: default
    uid: 9f5da759-05b0-4a8d-856a-db0776688a6b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: video-vae-node-0-0-b8k5l
    namespace: default
    uid: 66c4939b-6b29-4d7e-b211-8eba59332dfb
  kind: Event
  lastTimestamp: '2025-04-05T18:38:02Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2025-04-05T18:38:02Z'
    name: video-vae-node-0-0-b8k5l.51e94eb672950558
    namespace: default
    uid: 0ed34fad-fd5a-4778-8cf1-f1eda353fb94
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: video-vae-node-0-0-b8k5l
    namespace: default
    uid: 66c4939b-6b29-4d7e-b211-8eba59332dfb
  kind: Event
  lastTimestamp: '2025-04-05T18:38:02Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2025-04-05T18:38:02Z'
    name: video-vae-node-0-0-b8k5l.5a2ed42539705b8f
    namespace: default
    uid: ba1084a8-c5fa-4ffa-a6ef-6cc24898b2f9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:37:51Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: video-vae-node-0
    namespace: default
    uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
  kind: Event
  lastTimestamp: '2025-04-05T18:37:51Z'
  message: 'Created pod: video-vae-node-0-0-b8k5l'
  metadata:
    creationTimestamp: '2025-04-05T18:37:51Z'
    name: video-vae-node-0.f91318dd0287a711
    namespace: default
    uid: ec522faf-8a0c-49ee-9f41-583c962c757f
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:37:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: video-vae-node-0-1-xtzql
    namespace: default
    uid: cf8dc55c-88b7-4d6a-b4ee-166a66513fcc
  kind: Event
  lastTimestamp: '2025-04-05T18:37:52Z'
  message: Successfully assigned default/video-vae-node-0-1-xtzql to node-02
  metadata:
    creationTimestamp: '2025-04-05T18:37:52Z'
    name: video-vae-node-0-1-xtzql.88efa5ea63af7c59
    namespace: default
    uid: b777a68d-0e34-4bc8-a7b8-415d5d2ba968
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: video-vae-node-0-1-xtzql
    namespace: default
    uid: cf8dc55c-88b7-4d6a-b4ee-166a66513fcc
  kind: Event
  lastTimestamp: '2025-04-05T18:38:02Z'
  message: Container image "registry.example.com/vision/vae-jax:0.5.3" already present on machine
  metadata:
    creationTimestamp: '2025-04-05T18:38:02Z'
    name: video-vae-node-0-1-xtzql.d7e0d8f362898fc5
    namespace: default
    uid: 37929983-b90a-4ec0-b377-520a412a4a19
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: video-vae-node-0-1-xtzql
    namespace: default
    uid: cf8dc55c-88b7-4d6a-b4ee-166a66513fcc
  kind: Event
  lastTimestamp: '2025-04-05T18:38:02Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2025-04-05T18:38:02Z'
    name: video-vae-node-0-1-xtzql.4afa175966d15889
    namespace: default
    uid: b3a7ba9a-71ba-474a-883b-b2eacdf72eaa
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:38:02Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: video-vae-node-0-1-xtzql
    namespace: default
    uid: cf8dc55c-88b7-4d6a-b4ee-166a66513fcc
  kind: Event
  lastTimestamp: '2025-04-05T18:38:02Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2025-04-05T18:38:02Z'
    name: video-vae-node-0-1-xtzql.591844a658f375c0
    namespace: default
    uid: 5db4930d-8bbb-4cf1-99ce-b40746ab4311
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:37:51Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: video-vae-node-0
    namespace: default
    uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
  kind: Event
  lastTimestamp: '2025-04-05T18:37:51Z'
  message: 'Created pod: video-vae-node-0-1-xtzql'
  metadata:
    creationTimestamp: '2025-04-05T18:37:51Z'
    name: video-vae-node-0.858c91ed87ede347
    namespace: default
    uid: 1a7d941c-42ad-4d00-afbb-70b04b712b8e
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-04-05T18:39:13Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: video-vae-node-0
    namespace: default
    uid: 426416a8-6c4a-4ba1-9e43-73f5ee66277c
  kind: Event
  lastTimestamp: '2025-04-05T18:39:13Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2025-04-05T18:39:13Z'
    name: video-vae-node-0.eebe19bc2dd086c8
    namespace: default
    uid: 152ee9c5-569e-4344-81f9-03e30d5ec78a
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
    creationTimestamp: '2026-07-10T11:00:00Z'
    generation: 1
    name: maxtext-8b
    namespace: default
    resourceVersion: '100000'
    uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
  spec:
    failurePolicy:
      maxRestarts: 3
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
      replicas: 1
      template:
        spec:
          backoffLimit: 12
          completionMode: Indexed
          completions: 4
          parallelism: 4
          template:
            spec:
              containers:
              - command:
                - python3
                - -m
                - MaxText.train
                - MaxText/configs/base.yml
                - model_name=llama3.1-8b
                - hardware=gpu
                - steps=20000
                - base_output_directory=/mnt/shared/out
                - jax_distributed_initialization_timeout=14400
                env:
                - name: NNODES
                  value: '4'
                - name: NODE_RANK
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
                - name: JAX_COORDINATOR_IP
                  value: maxtext-8b-node-0-0.maxtext-8b
                - name: JAX_COORDINATOR_PORT
                  value: '1234'
                image: registry.example.com/research/maxtext:2026.06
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
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: node
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-07-10T11:00:01Z'
    labels:
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-node-0
    namespace: default
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: maxtext-8b
      uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
    resourceVersion: '100001'
    uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
  spec:
    backoffLimit: 12
    completionMode: Indexed
    completions: 4
    parallelism: 4
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
    suspend: false
    template:
      metadata:
        annotations:
          alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
          jobset.sigs.k8s.io/jobset-name: maxtext-8b
          jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
        labels:
          batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
          batch.kubernetes.io/job-name: maxtext-8b-node-0
          controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
          job-name: maxtext-8b-node-0
          jobset.sigs.k8s.io/global-replicas: '1'
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
          jobset.sigs.k8s.io/jobset-name: maxtext-8b
          jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - python3
          - -m
          - MaxText.train
          - MaxText/configs/base.yml
          - model_name=llama3.1-8b
          - hardware=gpu
          - steps=20000
          - base_output_directory=/mnt/shared/out
          - jax_distributed_initialization_timeout=14400
          env:
          - name: NNODES
            value: '4'
          - name: NODE_RANK
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          - name: JAX_COORDINATOR_IP
            value: maxtext-8b-node-0-0.maxtext-8b
          - name: JAX_COORDINATOR_PORT
            value: '1234'
          image: registry.example.com/research/maxtext:2026.06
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
        subdomain: maxtext-8b
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: shared
          persistentVolumeClaim:
            claimName: team-shared
  status:
    active: 1
    failed: 4
    ready: 1
    startTime: '2026-07-10T11:00:01Z'
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-07-10T11:00:01Z'
    labels:
      batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: maxtext-8b-node-0
      controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      job-name: maxtext-8b-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-node-0-0-4g626
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-8b-node-0
      uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
    resourceVersion: '100002'
    uid: eaa75c6a-bdb0-4874-a52d-f9d014bad51b
  spec:
    containers:
    - command:
      - python3
      - -m
      - MaxText.train
      - MaxText/configs/base.yml
      - model_name=llama3.1-8b
      - hardware=gpu
      - steps=20000
      - base_output_directory=/mnt/shared/out
      - jax_distributed_initialization_timeout=14400
      env:
      - name: NNODES
        value: '4'
      - name: NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JAX_COORDINATOR_IP
        value: maxtext-8b-node-0-0.maxtext-8b
      - name: JAX_COORDINATOR_PORT
        value: '1234'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/research/maxtext:2026.06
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
    hostname: maxtext-8b-node-0-0
    nodeName: node-01
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-8b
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
    - lastTransitionTime: '2026-07-10T12:10:10Z'
      message: Pod was terminated in response to imminent node shutdown.
      reason: TerminationByKubelet
      status: 'True'
      type: DisruptionTarget
    - lastTransitionTime: '2026-07-10T11:00:11Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-10T12:10:10Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-10T12:10:10Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-07-10T11:00:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e80724592be89e3a6a08f5ae69363d03963691d7161c809b4b695b75667aff52
      image: registry.example.com/research/maxtext:2026.06
      imageID: registry.example.com/research/maxtext@sha256:bb613127ca2e00a70feb274744f780ab8ad0bcd729d6779302eaab209198c6ed
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e80724592be89e3a6a08f5ae69363d03963691d7161c809b4b695b75667aff52
          exitCode: 143
          finishedAt: '2026-07-10T12:10:10Z'
          reason: Error
          startedAt: '2026-07-10T11:00:12Z'
    hostIP: 10.0.0.2
    message: Pod was terminated in response to imminent node shutdown.
    phase: Failed
    podIP: 10.244.1.10
    qosClass: Guaranteed
    reason: Terminated
    startTime: '2026-07-10T11:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-07-10T11:00:01Z'
    labels:
      batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: maxtext-8b-node-0
      controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      job-name: maxtext-8b-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-node-0-1-wzg2k
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-8b-node-0
      uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
    resourceVersion: '100003'
    uid: 456c0bbc-66b3-4908-bdd4-236e0de13991
  spec:
    containers:
    - command:
      - python3
      - -m
      - MaxText.train
      - MaxText/configs/base.yml
      - model_name=llama3.1-8b
      - hardware=gpu
      - steps=20000
      - base_output_directory=/mnt/shared/out
      - jax_distributed_initialization_timeout=14400
      env:
      - name: NNODES
        value: '4'
      - name: NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JAX_COORDINATOR_IP
        value: maxtext-8b-node-0-0.maxtext-8b
      - name: JAX_COORDINATOR_PORT
        value: '1234'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/research/maxtext:2026.06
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
    hostname: maxtext-8b-node-0-1
    nodeName: node-02
    nodeSelector:
      cloud.google.com/gke-nodepool: a3-pool-2
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-8b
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
    - lastTransitionTime: '2026-07-10T11:00:11Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-10T12:10:11Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-10T12:10:11Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-07-10T11:00:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://18206f1c730f76380a1902e57dc4c8a378f05478ac735162dbcce9aaa7d01376
      image: registry.example.com/research/maxtext:2026.06
      imageID: registry.example.com/research/maxtext@sha256:bb613127ca2e00a70feb274744f780ab8ad0bcd729d6779302eaab209198c6ed
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://18206f1c730f76380a1902e57dc4c8a378f05478ac735162dbcce9aaa7d01376
          exitCode: 134
          finishedAt: '2026-07-10T12:10:11Z'
          reason: Error
          startedAt: '2026-07-10T11:00:12Z'
    hostIP: 10.0.0.3
    phase: Failed
    podIP: 10.244.2.10
    qosClass: Guaranteed
    startTime: '2026-07-10T11:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      batch.kubernetes.io/job-completion-index: '2'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-07-10T11:00:01Z'
    labels:
      batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      batch.kubernetes.io/job-completion-index: '2'
      batch.kubernetes.io/job-name: maxtext-8b-node-0
      controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      job-name: maxtext-8b-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-node-0-2-9vhz7
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-8b-node-0
      uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
    resourceVersion: '100004'
    uid: fea7d3d1-7564-408b-a5c8-0c5ad7cd01e5
  spec:
    containers:
    - command:
      - python3
      - -m
      - MaxText.train
      - MaxText/configs/base.yml
      - model_name=llama3.1-8b
      - hardware=gpu
      - steps=20000
      - base_output_directory=/mnt/shared/out
      - jax_distributed_initialization_timeout=14400
      env:
      - name: NNODES
        value: '4'
      - name: NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JAX_COORDINATOR_IP
        value: maxtext-8b-node-0-0.maxtext-8b
      - name: JAX_COORDINATOR_PORT
        value: '1234'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/research/maxtext:2026.06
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
    hostname: maxtext-8b-node-0-2
    nodeName: node-03
    nodeSelector:
      cloud.google.com/gke-nodepool: a3-pool-2
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-8b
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
    - lastTransitionTime: '2026-07-10T11:00:11Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-10T12:10:11Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-10T12:10:11Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-07-10T11:00:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://84f1057cf923a5adbc0c6436391c5a1dcec498406a3671fcf6162e6bceca2da0
      image: registry.example.com/research/maxtext:2026.06
      imageID: registry.example.com/research/maxtext@sha256:bb613127ca2e00a70feb274744f780ab8ad0bcd729d6779302eaab209198c6ed
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://84f1057cf923a5adbc0c6436391c5a1dcec498406a3671fcf6162e6bceca2da0
          exitCode: 134
          finishedAt: '2026-07-10T12:10:11Z'
          reason: Error
          startedAt: '2026-07-10T11:00:12Z'
    hostIP: 10.0.0.4
    phase: Failed
    podIP: 10.244.3.10
    qosClass: Guaranteed
    startTime: '2026-07-10T11:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      batch.kubernetes.io/job-completion-index: '3'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-07-10T11:00:01Z'
    labels:
      batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      batch.kubernetes.io/job-completion-index: '3'
      batch.kubernetes.io/job-name: maxtext-8b-node-0
      controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      job-name: maxtext-8b-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-node-0-3-hnqg5
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-8b-node-0
      uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
    resourceVersion: '100005'
    uid: 43293831-bc7c-4383-8556-0be7d813fd4e
  spec:
    containers:
    - command:
      - python3
      - -m
      - MaxText.train
      - MaxText/configs/base.yml
      - model_name=llama3.1-8b
      - hardware=gpu
      - steps=20000
      - base_output_directory=/mnt/shared/out
      - jax_distributed_initialization_timeout=14400
      env:
      - name: NNODES
        value: '4'
      - name: NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JAX_COORDINATOR_IP
        value: maxtext-8b-node-0-0.maxtext-8b
      - name: JAX_COORDINATOR_PORT
        value: '1234'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/research/maxtext:2026.06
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
    hostname: maxtext-8b-node-0-3
    nodeName: node-04
    nodeSelector:
      cloud.google.com/gke-nodepool: a3-pool-2
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-8b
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
    - lastTransitionTime: '2026-07-10T11:00:11Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-10T12:10:11Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-07-10T12:10:11Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-07-10T11:00:02Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6acf42f6d98307bd702c76fddedf22cdd3298af34915e3ffb259b8ce52ff936e
      image: registry.example.com/research/maxtext:2026.06
      imageID: registry.example.com/research/maxtext@sha256:bb613127ca2e00a70feb274744f780ab8ad0bcd729d6779302eaab209198c6ed
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6acf42f6d98307bd702c76fddedf22cdd3298af34915e3ffb259b8ce52ff936e
          exitCode: 134
          finishedAt: '2026-07-10T12:10:11Z'
          reason: Error
          startedAt: '2026-07-10T11:00:12Z'
    hostIP: 10.0.0.5
    phase: Failed
    podIP: 10.244.4.10
    qosClass: Guaranteed
    startTime: '2026-07-10T11:00:02Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-07-10T12:11:32Z'
    labels:
      batch.kubernetes.io/controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: maxtext-8b-node-0
      controller-uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
      job-name: maxtext-8b-node-0
      jobset.sigs.k8s.io/global-replicas: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 6b0d9ca3723bd270b6a93afbe60caa1aaf986d35
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: cb23d16c-06d2-47f4-8612-de06a0e591c8
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-node-0-0-b2clg
    namespace: default
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-8b-node-0
      uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
    resourceVersion: '100006'
    uid: 5d6112ee-e245-4392-b8bb-0c4c5a552515
  spec:
    containers:
    - command:
      - python3
      - -m
      - MaxText.train
      - MaxText/configs/base.yml
      - model_name=llama3.1-8b
      - hardware=gpu
      - steps=20000
      - base_output_directory=/mnt/shared/out
      - jax_distributed_initialization_timeout=14400
      env:
      - name: NNODES
        value: '4'
      - name: NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: JAX_COORDINATOR_IP
        value: maxtext-8b-node-0-0.maxtext-8b
      - name: JAX_COORDINATOR_PORT
        value: '1234'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/research/maxtext:2026.06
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
    hostname: maxtext-8b-node-0-0
    nodeName: node-05
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-8b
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
    - lastTransitionTime: '2026-07-10T12:11:42Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-07-10T12:11:43Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-07-10T12:11:43Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-07-10T12:11:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9af3f5c407b8f04b9c9cda62f74d4c593cdecbdbcec23320b9f002294f18dcd5
      image: registry.example.com/research/maxtext:2026.06
      imageID: registry.example.com/research/maxtext@sha256:bb613127ca2e00a70feb274744f780ab8ad0bcd729d6779302eaab209198c6ed
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-07-10T12:11:43Z'
    hostIP: 10.0.0.6
    phase: Running
    podIP: 10.244.5.10
    qosClass: Guaranteed
    startTime: '2026-07-10T12:11:33Z'
- apiVersion: v1
  count: 86
  firstTimestamp: '2026-07-10T12:11:32Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: maxtext-8b-node-0
    namespace: default
    uid: dd15f962-2d6e-493f-b9b1-23546d881cd9
  kind: Event
  lastTimestamp: '2026-07-10T13:29:19Z'
  message: 'Error creating: admission webhook "vpod.kb.io" denied the request: follower pod node selector not set'
  metadata:
    creationTimestamp: '2026-07-10T12:11:32Z'
    name: maxtext-8b-node-0.ac7f97b2fb2bc0b2
    namespace: default
    uid: 398906de-7b2d-4097-b6b4-99a94b117db6
  reason: FailedCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-04-20T08:57:03Z'
    generation: 1
    name: gpt-3b
    namespace: llm
    resourceVersion: '3532732'
    uid: 7fd971bd-f2ef-4487-8cc7-89d3e969f4fc
  spec:
    network:
      enableDNSHostnames: true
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
                - bash
                - -c
                - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=8 --master_addr=gpt-3b-workers-0-0.gpt-3b
                  --master_port=29500 pretrain_gpt.py --tensor-model-parallel-size 2 --log-interval 10 --train-iters 100000
                env:
                - name: PYTHONUNBUFFERED
                  value: '1'
                image: registry.example.com/ml/train:2.4
                name: trainer
                resources:
                  limits:
                    cpu: '32'
                    memory: 256Gi
                    nvidia.com/gpu: '8'
                volumeMounts:
                - mountPath: /dev/shm
                  name: shm
                - mountPath: /data
                  name: data
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: shm
              - name: data
                persistentVolumeClaim:
                  claimName: shared-data
  status:
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: workers
      ready: 1
      succeeded: 0
      suspended: 0
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-20T08:57:03Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-3b-workers-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: gpt-3b
      uid: 7fd971bd-f2ef-4487-8cc7-89d3e969f4fc
    resourceVersion: '9512796'
    uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
          batch.kubernetes.io/job-name: gpt-3b-workers-0
          controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
          job-name: gpt-3b-workers-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/jobset-name: gpt-3b
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - bash
          - -c
          - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=8 --master_addr=gpt-3b-workers-0-0.gpt-3b
            --master_port=29500 pretrain_gpt.py --tensor-model-parallel-size 2 --log-interval 10 --train-iters 100000
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          image: registry.example.com/ml/train:2.4
          name: trainer
          resources:
            limits:
              cpu: '32'
              memory: 256Gi
              nvidia.com/gpu: '8'
          volumeMounts:
          - mountPath: /dev/shm
            name: shm
          - mountPath: /data
            name: data
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
  status:
    active: 2
    ready: 2
    startTime: '2026-04-20T08:57:03Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
    creationTimestamp: '2026-04-20T08:57:04Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: gpt-3b-workers-0
      controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
      job-name: gpt-3b-workers-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-3b-workers-0-0-qx65d
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-3b-workers-0
      uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
    resourceVersion: '8742495'
    uid: 8b88be57-3163-4c5f-80d9-fa034b1d5faf
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=8 --master_addr=gpt-3b-workers-0-0.gpt-3b --master_port=29500
        pretrain_gpt.py --tensor-model-parallel-size 2 --log-interval 10 --train-iters 100000
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: gpt-3b-workers-0-0
    nodeName: node-14
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: gpt-3b
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T08:57:04Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-20T08:57:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-20T08:57:11Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-20T08:57:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://95b1bed95bc8772492a36a7008133069e9ef98ffa655da8d2c85a65f947c9efa
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-20T08:57:11Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.131
    qosClass: Guaranteed
    startTime: '2026-04-20T08:57:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
    creationTimestamp: '2026-04-20T08:57:04Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: gpt-3b-workers-0
      controller-uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
      job-name: gpt-3b-workers-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: gpt-3b
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: gpt-3b-workers-0-1-55xwm
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-3b-workers-0
      uid: 2901f4f0-e9ca-46fb-a418-9fdf170b7ca9
    resourceVersion: '1981177'
    uid: 8e1dbec2-a33f-45c8-a8e0-44b0ac113ec5
  spec:
    containers:
    - command:
      - bash
      - -c
      - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=8 --master_addr=gpt-3b-workers-0-0.gpt-3b --master_port=29500
        pretrain_gpt.py --tensor-model-parallel-size 2 --log-interval 10 --train-iters 100000
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/ml/train:2.4
      name: trainer
      resources:
        limits:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '32'
          memory: 256Gi
          nvidia.com/gpu: '8'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    hostname: gpt-3b-workers-0-1
    nodeName: node-17
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: gpt-3b
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T08:57:04Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-20T08:57:11Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-20T08:57:11Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-20T08:57:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5549d7e0449cbe2df7c042ccb6804b58ebb47f3c30f7eaab466e150a7bf51f49
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-20T08:57:11Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.58
    qosClass: Guaranteed
    startTime: '2026-04-20T08:57:04Z'
kind: List
metadata:
  resourceVersion: ''

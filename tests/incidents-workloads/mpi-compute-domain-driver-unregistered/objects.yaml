apiVersion: v1
kind: List
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    name: gb200-train
    namespace: ml
    uid: 2475ecd1-efa0-410c-8ddf-3cb5de7f3689
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    slotsPerWorker: 4
    launcherCreationPolicy: WaitForWorkersReady
    runPolicy:
      cleanPodPolicy: Running
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - name: launcher
              image: registry.example.com/ml/nemo:26.02
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
              volumeMounts:
              - name: shm
                mountPath: /dev/shm
              - name: data
                mountPath: /data
              command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '8'
              - python3
              - pretrain.py
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - name: worker
              image: registry.example.com/ml/nemo:26.02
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
              - /usr/sbin/sshd
              - -De
            volumes:
            - name: shm
              emptyDir:
                medium: Memory
            - name: data
              persistentVolumeClaim:
                claimName: shared
            resourceClaims:
            - name: channel
              resourceClaimTemplateName: domain-channel
  status:
    startTime: '2026-10-06T08:00:00Z'
    conditions:
    - type: Created
      status: 'True'
      reason: MPIJobCreated
      message: MPIJob ml/gb200-train is created.
      lastTransitionTime: '2026-10-06T08:00:00Z'
    replicaStatuses:
      Worker: {}
- apiVersion: v1
  kind: Pod
  metadata:
    name: gb200-train-worker-0
    namespace: ml
    uid: 3c8b5406-3c0f-4dd0-8c73-36984af1335b
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5001'
    labels:
      training.kubeflow.org/job-name: gb200-train
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '0'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gb200-train
      uid: 2475ecd1-efa0-410c-8ddf-3cb5de7f3689
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/nemo:26.02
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
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    resourceClaims:
    - name: channel
      resourceClaimTemplateName: domain-channel
    nodeName: node-01
    restartPolicy: Never
    hostname: gb200-train-worker-0
    subdomain: gb200-train
  status:
    phase: Pending
    hostIP: 10.0.0.2
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:00:02Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:00:02Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: worker
      image: registry.example.com/ml/nemo:26.02
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        waiting:
          reason: ContainerCreating
- apiVersion: v1
  kind: Pod
  metadata:
    name: gb200-train-worker-1
    namespace: ml
    uid: 47d956c5-8ad9-427b-99f9-e4456681282c
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      training.kubeflow.org/job-name: gb200-train
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/replica-index: '1'
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      kind: MPIJob
      name: gb200-train
      uid: 2475ecd1-efa0-410c-8ddf-3cb5de7f3689
      controller: true
      blockOwnerDeletion: true
  spec:
    containers:
    - name: worker
      image: registry.example.com/ml/nemo:26.02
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
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    resourceClaims:
    - name: channel
      resourceClaimTemplateName: domain-channel
    nodeName: node-02
    restartPolicy: Never
    hostname: gb200-train-worker-1
    subdomain: gb200-train
  status:
    phase: Pending
    hostIP: 10.0.0.3
    startTime: '2026-10-06T08:00:02Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:01Z'
    - type: Initialized
      status: 'True'
      lastTransitionTime: '2026-10-06T08:00:02Z'
    - type: ContainersReady
      status: 'False'
      lastTransitionTime: '2026-10-06T08:00:02Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:00:02Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: worker
      image: registry.example.com/ml/nemo:26.02
      ready: false
      started: false
      restartCount: 0
      lastState: {}
      state:
        waiting:
          reason: ContainerCreating
- apiVersion: v1
  kind: Event
  metadata:
    name: gb200-train-worker-0.641a045254e8b077
    namespace: ml
    uid: 717b185f-d56c-4d0c-b7cd-7d51195f2443
    creationTimestamp: '2026-10-06T08:00:03Z'
    resourceVersion: '5003'
  type: Warning
  reason: FailedPrepareDynamicResources
  message: 'Failed to prepare dynamic resources: prepare dynamic resources: DRA driver compute-domain.nvidia.com is not registered'
  count: 20
  firstTimestamp: '2026-10-06T08:00:03Z'
  lastTimestamp: '2026-10-06T08:23:40Z'
  source:
    component: kubelet
    host: node-01
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gb200-train-worker-0
    namespace: ml
    uid: 3c8b5406-3c0f-4dd0-8c73-36984af1335b
- apiVersion: v1
  kind: Event
  metadata:
    name: gb200-train-worker-1.7b1a54f201edda40
    namespace: ml
    uid: 823f2c76-c4a7-4ee8-81e7-9b98351eb614
    creationTimestamp: '2026-10-06T08:00:03Z'
    resourceVersion: '5004'
  type: Warning
  reason: FailedPrepareDynamicResources
  message: 'Failed to prepare dynamic resources: prepare dynamic resources: DRA driver compute-domain.nvidia.com is not registered'
  count: 20
  firstTimestamp: '2026-10-06T08:00:03Z'
  lastTimestamp: '2026-10-06T08:23:40Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gb200-train-worker-1
    namespace: ml
    uid: 47d956c5-8ad9-427b-99f9-e4456681282c

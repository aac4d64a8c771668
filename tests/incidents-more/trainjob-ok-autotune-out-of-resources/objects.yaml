apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-11-13T11:57:33Z'
    generation: 1
    name: pi05-ft
    namespace: robotics
    resourceVersion: '82789623'
    uid: 4b62f631-20a2-4cd3-ba29-61c813275091
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - scripts/train_pytorch.py
      - pi05_libero
      image: registry.example.com/robotics/openpi:0.3
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '24'
          memory: 160Gi
          nvidia.com/gpu: '2'
  status:
    jobsStatus:
    - active: 1
      failed: 0
      name: node
      ready: 1
      succeeded: 0
      suspended: 0
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: ClusterTrainingRuntime
  metadata:
    creationTimestamp: '2026-10-24T11:57:33Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '82790013'
    uid: f77305ea-2eb9-40d2-b30d-afdb1e150b59
  spec:
    mlPolicy:
      numNodes: 1
      torch: {}
    template:
      spec:
        replicatedJobs:
        - name: node
          template:
            metadata:
              labels:
                trainer.kubeflow.org/trainjob-ancestor-step: trainer
            spec:
              template:
                spec:
                  containers:
                  - image: pytorch/pytorch:2.7.1-cuda12.8-cudnn9-runtime
                    name: node
                    volumeMounts:
                    - mountPath: /dev/shm
                      name: dshm
                    - mountPath: /mnt/data
                      name: data
                  volumes:
                  - emptyDir:
                      medium: Memory
                    name: dshm
                  - name: data
                    persistentVolumeClaim:
                      claimName: libero
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-11-13T11:57:33Z'
    generation: 1
    name: pi05-ft
    namespace: robotics
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: pi05-ft
      uid: 4b62f631-20a2-4cd3-ba29-61c813275091
    resourceVersion: '82790083'
    uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: node
      replicas: 1
      template:
        spec:
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              containers:
              - command:
                - torchrun
                - scripts/train_pytorch.py
                - pi05_libero
                env:
                - name: PET_NNODES
                  value: '2'
                - name: PET_NPROC_PER_NODE
                  value: auto
                - name: PET_NODE_RANK
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
                - name: PET_MASTER_ADDR
                  value: pi05-ft-node-0-0.pi05-ft
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/robotics/openpi:0.3
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '24'
                    memory: 160Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
                - mountPath: /mnt/data
                  name: data
              restartPolicy: OnFailure
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
              - name: data
                persistentVolumeClaim:
                  claimName: libero
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: node
      ready: 1
      succeeded: 0
      suspended: 0
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
      jobset.sigs.k8s.io/jobset-name: pi05-ft
      jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-13T11:57:34Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
      jobset.sigs.k8s.io/jobset-name: pi05-ft
      jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pi05-ft-node-0
    namespace: robotics
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: pi05-ft
      uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
    resourceVersion: '82790461'
    uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
          batch.kubernetes.io/job-name: pi05-ft-node-0
          controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
          job-name: pi05-ft-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
          jobset.sigs.k8s.io/jobset-name: pi05-ft
          jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - scripts/train_pytorch.py
          - pi05_libero
          env:
          - name: PET_NNODES
            value: '2'
          - name: PET_NPROC_PER_NODE
            value: auto
          - name: PET_NODE_RANK
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          - name: PET_MASTER_ADDR
            value: pi05-ft-node-0-0.pi05-ft
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/robotics/openpi:0.3
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '24'
              memory: 160Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: OnFailure
        subdomain: pi05-ft
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: libero
  status:
    active: 2
    ready: 2
    startTime: '2026-11-13T11:57:34Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
      jobset.sigs.k8s.io/jobset-name: pi05-ft
      jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-13T11:57:34Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pi05-ft-node-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: pi05-ft-node-0
      controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
      job-name: pi05-ft-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
      jobset.sigs.k8s.io/jobset-name: pi05-ft
      jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pi05-ft-node-0-0-dxs8c
    namespace: robotics
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi05-ft-node-0
      uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
    resourceVersion: '82791914'
    uid: e151c8ef-749d-4ccc-a6e8-df03db92c5e8
  spec:
    containers:
    - command:
      - torchrun
      - scripts/train_pytorch.py
      - pi05_libero
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: pi05-ft-node-0-0.pi05-ft
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/robotics/openpi:0.3
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '24'
          memory: 160Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '24'
          memory: 160Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: pi05-ft-node-0-0
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi05-ft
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
    - name: data
      persistentVolumeClaim:
        claimName: libero
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:37Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:42Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:42Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fe0920ee2fd5cd5b7fcc5c91b42c11e5f99c62db91660a85ca419698f64f2a33
      image: registry.example.com/robotics/openpi:0.3
      imageID: registry.example.com/robotics/openpi@sha256:f4bef91cb8e5b23af3ec401f9bbcf86dce38c74dbc0c5aa625b18068e96bf8a2
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T11:57:42Z'
    hostIP: 10.20.0.21
    phase: Running
    podIP: 10.42.11.173
    qosClass: Guaranteed
    startTime: '2026-11-13T11:57:35Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
      jobset.sigs.k8s.io/jobset-name: pi05-ft
      jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-13T11:57:34Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: pi05-ft-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: pi05-ft-node-0
      controller-uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
      job-name: pi05-ft-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 2724b2b80cb96e8f3acb6d2fd60f348326aaddd5
      jobset.sigs.k8s.io/jobset-name: pi05-ft
      jobset.sigs.k8s.io/jobset-uid: 05d5f560-1250-47c6-b4b4-24b6889bdeab
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: pi05-ft-node-0-1-dxqjw
    namespace: robotics
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: pi05-ft-node-0
      uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
    resourceVersion: '82793168'
    uid: 60c4c597-b746-4a91-a64c-7282cfae8c03
  spec:
    containers:
    - command:
      - torchrun
      - scripts/train_pytorch.py
      - pi05_libero
      env:
      - name: PET_NNODES
        value: '2'
      - name: PET_NPROC_PER_NODE
        value: auto
      - name: PET_NODE_RANK
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
      - name: PET_MASTER_ADDR
        value: pi05-ft-node-0-0.pi05-ft
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/robotics/openpi:0.3
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '24'
          memory: 160Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '24'
          memory: 160Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: pi05-ft-node-0-1
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: pi05-ft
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
    - name: data
      persistentVolumeClaim:
        claimName: libero
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:37Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:43Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:43Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T11:57:35Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ed56371aed487fb49d286bb6d370f7353f99f8c3925478da4a1525bd2bdaf83b
      image: registry.example.com/robotics/openpi:0.3
      imageID: registry.example.com/robotics/openpi@sha256:f4bef91cb8e5b23af3ec401f9bbcf86dce38c74dbc0c5aa625b18068e96bf8a2
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-13T11:57:43Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.90
    qosClass: Guaranteed
    startTime: '2026-11-13T11:57:35Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:34Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi05-ft-node-0
    namespace: robotics
    uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
  kind: Event
  lastTimestamp: '2026-11-13T11:57:34Z'
  message: 'Created pod: pi05-ft-node-0-0-dxs8c'
  metadata:
    creationTimestamp: '2026-11-13T11:57:34Z'
    name: pi05-ft-node-0.18e798dd97cb968c
    namespace: robotics
    resourceVersion: '82790620'
    uid: 4989c63a-b6be-4fcc-8516-1d285bf502fe
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:34Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: pi05-ft-node-0
    namespace: robotics
    uid: 32f5aa80-4551-411c-9f8b-4573b83e0cd8
  kind: Event
  lastTimestamp: '2026-11-13T11:57:34Z'
  message: 'Created pod: pi05-ft-node-0-1-dxqjw'
  metadata:
    creationTimestamp: '2026-11-13T11:57:34Z'
    name: pi05-ft-node-0.18e798ddb4389a38
    namespace: robotics
    resourceVersion: '82790862'
    uid: 7cd141c5-4806-4508-ad69-9ff6733911f0
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-0-dxs8c
    namespace: robotics
    uid: e151c8ef-749d-4ccc-a6e8-df03db92c5e8
  kind: Event
  lastTimestamp: '2026-11-13T11:57:35Z'
  message: Successfully assigned robotics/pi05-ft-node-0-0-dxs8c to gpu-node-11
  metadata:
    creationTimestamp: '2026-11-13T11:57:35Z'
    name: pi05-ft-node-0-0-dxs8c.18e798dde412b7d7
    namespace: robotics
    resourceVersion: '82791024'
    uid: cc6bebd1-0121-4544-a626-4ad15406d6ef
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-1-dxqjw
    namespace: robotics
    uid: 60c4c597-b746-4a91-a64c-7282cfae8c03
  kind: Event
  lastTimestamp: '2026-11-13T11:57:35Z'
  message: Successfully assigned robotics/pi05-ft-node-0-1-dxqjw to gpu-node-12
  metadata:
    creationTimestamp: '2026-11-13T11:57:35Z'
    name: pi05-ft-node-0-1-dxqjw.18e798ddda39a7be
    namespace: robotics
    resourceVersion: '82792188'
    uid: 698abf76-d814-41ad-a4ae-b80ed9e4a5a4
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-0-dxs8c
    namespace: robotics
    uid: e151c8ef-749d-4ccc-a6e8-df03db92c5e8
  kind: Event
  lastTimestamp: '2026-11-13T11:57:42Z'
  message: Container image "registry.example.com/robotics/openpi:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T11:57:42Z'
    name: pi05-ft-node-0-0-dxs8c.18e798df8f2ef35e
    namespace: robotics
    resourceVersion: '82791378'
    uid: 9c57f866-2c83-4a5c-8548-86905e1a400d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-0-dxs8c
    namespace: robotics
    uid: e151c8ef-749d-4ccc-a6e8-df03db92c5e8
  kind: Event
  lastTimestamp: '2026-11-13T11:57:42Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-11-13T11:57:42Z'
    name: pi05-ft-node-0-0-dxs8c.18e798df8c1cf7c8
    namespace: robotics
    resourceVersion: '82791409'
    uid: 22a38d98-1f05-4da8-a511-84961a7bbbd6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-0-dxs8c
    namespace: robotics
    uid: e151c8ef-749d-4ccc-a6e8-df03db92c5e8
  kind: Event
  lastTimestamp: '2026-11-13T11:57:42Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-11-13T11:57:42Z'
    name: pi05-ft-node-0-0-dxs8c.18e798df8057ecc0
    namespace: robotics
    resourceVersion: '82791775'
    uid: 908bdf23-2430-4431-aa64-2c955c2aee18
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-1-dxqjw
    namespace: robotics
    uid: 60c4c597-b746-4a91-a64c-7282cfae8c03
  kind: Event
  lastTimestamp: '2026-11-13T11:57:43Z'
  message: Container image "registry.example.com/robotics/openpi:0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-13T11:57:43Z'
    name: pi05-ft-node-0-1-dxqjw.18e798dfbf89471a
    namespace: robotics
    resourceVersion: '82792499'
    uid: 3ddf4da1-f325-433f-a75f-24df6480af89
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-1-dxqjw
    namespace: robotics
    uid: 60c4c597-b746-4a91-a64c-7282cfae8c03
  kind: Event
  lastTimestamp: '2026-11-13T11:57:43Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-11-13T11:57:43Z'
    name: pi05-ft-node-0-1-dxqjw.18e798dfb115b09d
    namespace: robotics
    resourceVersion: '82792826'
    uid: c823406b-de55-4391-932f-1ec3f2f3db35
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T11:57:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: pi05-ft-node-0-1-dxqjw
    namespace: robotics
    uid: 60c4c597-b746-4a91-a64c-7282cfae8c03
  kind: Event
  lastTimestamp: '2026-11-13T11:57:43Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-11-13T11:57:43Z'
    name: pi05-ft-node-0-1-dxqjw.18e798dfb026a5f4
    namespace: robotics
    resourceVersion: '82792886'
    uid: aada9214-eb2c-4c1e-8ce0-3b89017e13ef
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
kind: List
metadata:
  resourceVersion: ''

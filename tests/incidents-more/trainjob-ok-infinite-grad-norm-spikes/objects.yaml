apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-10-18T03:31:24Z'
    generation: 1
    name: rtmdet-amp
    namespace: detection
    resourceVersion: '41779638'
    uid: 4822760f-4a54-4517-bf14-9a555c30f1dd
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - tools/train.py
      - rtmdet.py
      - --amp
      - --launcher
      - pytorch
      image: registry.example.com/detection/mmdet:3.3
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '16'
          memory: 96Gi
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
    creationTimestamp: '2026-09-28T03:31:24Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '41779919'
    uid: d6de2270-2b72-4072-9a44-ce061c317ca7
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
                  volumes:
                  - emptyDir:
                      medium: Memory
                    name: dshm
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-10-18T03:31:24Z'
    generation: 1
    name: rtmdet-amp
    namespace: detection
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: rtmdet-amp
      uid: 4822760f-4a54-4517-bf14-9a555c30f1dd
    resourceVersion: '41780257'
    uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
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
                - tools/train.py
                - rtmdet.py
                - --amp
                - --launcher
                - pytorch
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
                  value: rtmdet-amp-node-0-0.rtmdet-amp
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/detection/mmdet:3.3
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '16'
                    memory: 96Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
              restartPolicy: OnFailure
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
      jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
      jobset.sigs.k8s.io/jobset-name: rtmdet-amp
      jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-18T03:31:25Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
      jobset.sigs.k8s.io/jobset-name: rtmdet-amp
      jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: rtmdet-amp-node-0
    namespace: detection
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: rtmdet-amp
      uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
    resourceVersion: '41780397'
    uid: eac8c18c-bcef-4398-b988-bc6d1958880b
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
          batch.kubernetes.io/job-name: rtmdet-amp-node-0
          controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
          job-name: rtmdet-amp-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
          jobset.sigs.k8s.io/jobset-name: rtmdet-amp
          jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - tools/train.py
          - rtmdet.py
          - --amp
          - --launcher
          - pytorch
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
            value: rtmdet-amp-node-0-0.rtmdet-amp
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/detection/mmdet:3.3
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '16'
              memory: 96Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: OnFailure
        subdomain: rtmdet-amp
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    active: 2
    ready: 2
    startTime: '2026-10-18T03:31:25Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
      jobset.sigs.k8s.io/jobset-name: rtmdet-amp
      jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-18T03:31:25Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: rtmdet-amp-node-0-0-
    labels:
      batch.kubernetes.io/controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: rtmdet-amp-node-0
      controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
      job-name: rtmdet-amp-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
      jobset.sigs.k8s.io/jobset-name: rtmdet-amp
      jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: rtmdet-amp-node-0-0-gn9bm
    namespace: detection
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: rtmdet-amp-node-0
      uid: eac8c18c-bcef-4398-b988-bc6d1958880b
    resourceVersion: '41781701'
    uid: b956e7e5-f669-4df2-9fed-8dbc91edd991
  spec:
    containers:
    - command:
      - torchrun
      - tools/train.py
      - rtmdet.py
      - --amp
      - --launcher
      - pytorch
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
        value: rtmdet-amp-node-0-0.rtmdet-amp
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/detection/mmdet:3.3
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: rtmdet-amp-node-0-0
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: rtmdet-amp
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
      lastTransitionTime: '2026-10-18T03:31:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://744e3303db269ffb1b2ffc9679b18360d167a9b27d246abcaae79a9ddb9b991a
      image: registry.example.com/detection/mmdet:3.3
      imageID: registry.example.com/detection/mmdet@sha256:3b4b7e8b2cd7f05d6bca76107dc21d8da5cf8a9283fc30fa107daf11f0f0f75f
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-18T03:31:33Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.115
    qosClass: Guaranteed
    startTime: '2026-10-18T03:31:26Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
      jobset.sigs.k8s.io/jobset-name: rtmdet-amp
      jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-18T03:31:25Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: rtmdet-amp-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: rtmdet-amp-node-0
      controller-uid: eac8c18c-bcef-4398-b988-bc6d1958880b
      job-name: rtmdet-amp-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 4be35c05e6dcd0d4cb7c9a05e591717005f948a0
      jobset.sigs.k8s.io/jobset-name: rtmdet-amp
      jobset.sigs.k8s.io/jobset-uid: d6c8f590-480b-411a-9d07-1ab2ba99cb3b
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: rtmdet-amp-node-0-1-sv6s9
    namespace: detection
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: rtmdet-amp-node-0
      uid: eac8c18c-bcef-4398-b988-bc6d1958880b
    resourceVersion: '41783183'
    uid: 51ddad22-ebc4-427f-adbe-b9607e54ee23
  spec:
    containers:
    - command:
      - torchrun
      - tools/train.py
      - rtmdet.py
      - --amp
      - --launcher
      - pytorch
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
        value: rtmdet-amp-node-0-0.rtmdet-amp
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/detection/mmdet:3.3
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: rtmdet-amp-node-0-1
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: rtmdet-amp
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
      lastTransitionTime: '2026-10-18T03:31:28Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:26Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:34Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:34Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-18T03:31:26Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f0b794dc4b7e010dc712975582d420dd426376e6099a3ac985a334791afcbdfa
      image: registry.example.com/detection/mmdet:3.3
      imageID: registry.example.com/detection/mmdet@sha256:3b4b7e8b2cd7f05d6bca76107dc21d8da5cf8a9283fc30fa107daf11f0f0f75f
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-18T03:31:34Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.173
    qosClass: Guaranteed
    startTime: '2026-10-18T03:31:26Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:25Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: rtmdet-amp-node-0
    namespace: detection
    uid: eac8c18c-bcef-4398-b988-bc6d1958880b
  kind: Event
  lastTimestamp: '2026-10-18T03:31:25Z'
  message: 'Created pod: rtmdet-amp-node-0-0-gn9bm'
  metadata:
    creationTimestamp: '2026-10-18T03:31:25Z'
    name: rtmdet-amp-node-0.18df82281d6b3679
    namespace: detection
    resourceVersion: '41780503'
    uid: 1890d46a-41d0-4e7e-8b06-65b5ec578f14
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:25Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: rtmdet-amp-node-0
    namespace: detection
    uid: eac8c18c-bcef-4398-b988-bc6d1958880b
  kind: Event
  lastTimestamp: '2026-10-18T03:31:25Z'
  message: 'Created pod: rtmdet-amp-node-0-1-sv6s9'
  metadata:
    creationTimestamp: '2026-10-18T03:31:25Z'
    name: rtmdet-amp-node-0.18df82280d4f06c3
    namespace: detection
    resourceVersion: '41780742'
    uid: a225e674-a4c8-4255-aadb-5aaf6852af3f
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-0-gn9bm
    namespace: detection
    uid: b956e7e5-f669-4df2-9fed-8dbc91edd991
  kind: Event
  lastTimestamp: '2026-10-18T03:31:26Z'
  message: Successfully assigned detection/rtmdet-amp-node-0-0-gn9bm to gpu-node-14
  metadata:
    creationTimestamp: '2026-10-18T03:31:26Z'
    name: rtmdet-amp-node-0-0-gn9bm.18df82284ea693a2
    namespace: detection
    resourceVersion: '41780971'
    uid: 7e920fba-a2d3-4622-a3c7-9ed13bc1748f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-1-sv6s9
    namespace: detection
    uid: 51ddad22-ebc4-427f-adbe-b9607e54ee23
  kind: Event
  lastTimestamp: '2026-10-18T03:31:26Z'
  message: Successfully assigned detection/rtmdet-amp-node-0-1-sv6s9 to gpu-node-16
  metadata:
    creationTimestamp: '2026-10-18T03:31:26Z'
    name: rtmdet-amp-node-0-1-sv6s9.18df82284cac703b
    namespace: detection
    resourceVersion: '41782032'
    uid: c2e92152-190c-4fe2-b616-5f8e15282df8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-0-gn9bm
    namespace: detection
    uid: b956e7e5-f669-4df2-9fed-8dbc91edd991
  kind: Event
  lastTimestamp: '2026-10-18T03:31:33Z'
  message: Container image "registry.example.com/detection/mmdet:3.3" already present on machine
  metadata:
    creationTimestamp: '2026-10-18T03:31:33Z'
    name: rtmdet-amp-node-0-0-gn9bm.18df8229f5d44370
    namespace: detection
    resourceVersion: '41781309'
    uid: dc0eb5f5-3fc3-4016-8139-fe58f70fd258
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-0-gn9bm
    namespace: detection
    uid: b956e7e5-f669-4df2-9fed-8dbc91edd991
  kind: Event
  lastTimestamp: '2026-10-18T03:31:33Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-10-18T03:31:33Z'
    name: rtmdet-amp-node-0-0-gn9bm.18df8229f333431b
    namespace: detection
    resourceVersion: '41781413'
    uid: e2e2ab76-db0a-4506-acec-6762f6b1d4e4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-0-gn9bm
    namespace: detection
    uid: b956e7e5-f669-4df2-9fed-8dbc91edd991
  kind: Event
  lastTimestamp: '2026-10-18T03:31:33Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-10-18T03:31:33Z'
    name: rtmdet-amp-node-0-0-gn9bm.18df8229f481b5ae
    namespace: detection
    resourceVersion: '41781581'
    uid: fc0199d8-0d41-4adb-b6e4-aad0668506fa
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-1-sv6s9
    namespace: detection
    uid: 51ddad22-ebc4-427f-adbe-b9607e54ee23
  kind: Event
  lastTimestamp: '2026-10-18T03:31:34Z'
  message: Container image "registry.example.com/detection/mmdet:3.3" already present on machine
  metadata:
    creationTimestamp: '2026-10-18T03:31:34Z'
    name: rtmdet-amp-node-0-1-sv6s9.18df822a1ef8b95c
    namespace: detection
    resourceVersion: '41782429'
    uid: 1bce0a2a-367b-4f0f-87d9-a7532191cd7b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-1-sv6s9
    namespace: detection
    uid: 51ddad22-ebc4-427f-adbe-b9607e54ee23
  kind: Event
  lastTimestamp: '2026-10-18T03:31:34Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-10-18T03:31:34Z'
    name: rtmdet-amp-node-0-1-sv6s9.18df822a26acf46b
    namespace: detection
    resourceVersion: '41782643'
    uid: 697a86d2-ce0d-4519-a132-6868744e7374
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-18T03:31:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: rtmdet-amp-node-0-1-sv6s9
    namespace: detection
    uid: 51ddad22-ebc4-427f-adbe-b9607e54ee23
  kind: Event
  lastTimestamp: '2026-10-18T03:31:34Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-10-18T03:31:34Z'
    name: rtmdet-amp-node-0-1-sv6s9.18df822a1e2a4d47
    namespace: detection
    resourceVersion: '41782835'
    uid: f27eaeec-020f-4265-b159-6d997c2da3d0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
kind: List
metadata:
  resourceVersion: ''

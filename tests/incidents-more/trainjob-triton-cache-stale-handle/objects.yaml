apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-08-26T12:44:41Z'
    generation: 1
    name: lora-hub
    namespace: tuning
    resourceVersion: '26301897'
    uid: 376d6705-5d79-41d9-b46f-5fe617bbc38d
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - lora_train.py
      env:
      - name: TRITON_CACHE_DIR
        value: /mnt/data/.triton
      image: registry.example.com/tuning/training-hub:0.4
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '2'
  status:
    conditions:
    - lastTransitionTime: '2026-08-26T12:46:35Z'
      message: 'jobset failed due to one or more job failures (first failed job: lora-hub-node-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    jobsStatus:
    - active: 0
      failed: 1
      name: node
      ready: 0
      succeeded: 0
      suspended: 0
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: ClusterTrainingRuntime
  metadata:
    creationTimestamp: '2026-08-06T12:44:41Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '26302188'
    uid: b8208a0d-9551-4b61-a62f-b48ef2f92bf7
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
              backoffLimit: 0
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
                  restartPolicy: Never
                  volumes:
                  - emptyDir:
                      medium: Memory
                    name: dshm
                  - name: data
                    persistentVolumeClaim:
                      claimName: nfs-shared
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-08-26T12:44:41Z'
    generation: 1
    name: lora-hub
    namespace: tuning
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: lora-hub
      uid: 376d6705-5d79-41d9-b46f-5fe617bbc38d
    resourceVersion: '26302510'
    uid: ad318a5c-dc66-4745-a74b-6585e2613892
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
                - torchrun
                - lora_train.py
                env:
                - name: TRITON_CACHE_DIR
                  value: /mnt/data/.triton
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
                  value: lora-hub-node-0-0.lora-hub
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/tuning/training-hub:0.4
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '8'
                    memory: 64Gi
                    nvidia.com/gpu: '2'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
                - mountPath: /mnt/data
                  name: data
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
              - name: data
                persistentVolumeClaim:
                  claimName: nfs-shared
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-08-26T12:46:35Z'
      message: 'jobset failed due to one or more job failures (first failed job: lora-hub-node-0)'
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
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9da676c619dbd14af841c0f6e563615a38e86cac
      jobset.sigs.k8s.io/jobset-name: lora-hub
      jobset.sigs.k8s.io/jobset-uid: ad318a5c-dc66-4745-a74b-6585e2613892
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-26T12:44:42Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9da676c619dbd14af841c0f6e563615a38e86cac
      jobset.sigs.k8s.io/jobset-name: lora-hub
      jobset.sigs.k8s.io/jobset-uid: ad318a5c-dc66-4745-a74b-6585e2613892
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: lora-hub-node-0
    namespace: tuning
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: lora-hub
      uid: ad318a5c-dc66-4745-a74b-6585e2613892
    resourceVersion: '26302609'
    uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
          batch.kubernetes.io/job-name: lora-hub-node-0
          controller-uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
          job-name: lora-hub-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: 9da676c619dbd14af841c0f6e563615a38e86cac
          jobset.sigs.k8s.io/jobset-name: lora-hub
          jobset.sigs.k8s.io/jobset-uid: ad318a5c-dc66-4745-a74b-6585e2613892
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - lora_train.py
          env:
          - name: TRITON_CACHE_DIR
            value: /mnt/data/.triton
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
            value: lora-hub-node-0-0.lora-hub
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/tuning/training-hub:0.4
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
              nvidia.com/gpu: '2'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
          - mountPath: /mnt/data
            name: data
        restartPolicy: Never
        subdomain: lora-hub
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
        - name: data
          persistentVolumeClaim:
            claimName: nfs-shared
  status:
    conditions:
    - lastProbeTime: '2026-08-26T12:46:35Z'
      lastTransitionTime: '2026-08-26T12:46:35Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-08-26T12:46:35Z'
      lastTransitionTime: '2026-08-26T12:46:35Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-08-26T12:44:42Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9da676c619dbd14af841c0f6e563615a38e86cac
      jobset.sigs.k8s.io/jobset-name: lora-hub
      jobset.sigs.k8s.io/jobset-uid: ad318a5c-dc66-4745-a74b-6585e2613892
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-08-26T12:44:42Z'
    generateName: lora-hub-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: lora-hub-node-0
      controller-uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
      job-name: lora-hub-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: 9da676c619dbd14af841c0f6e563615a38e86cac
      jobset.sigs.k8s.io/jobset-name: lora-hub
      jobset.sigs.k8s.io/jobset-uid: ad318a5c-dc66-4745-a74b-6585e2613892
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: lora-hub-node-0-1-xcwts
    namespace: tuning
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lora-hub-node-0
      uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
    resourceVersion: '26304368'
    uid: 7f0cd381-307e-4a37-9b8a-ae2e0fa5a818
  spec:
    containers:
    - command:
      - torchrun
      - lora_train.py
      env:
      - name: TRITON_CACHE_DIR
        value: /mnt/data/.triton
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
        value: lora-hub-node-0-0.lora-hub
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/tuning/training-hub:0.4
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
    dnsPolicy: ClusterFirst
    hostname: lora-hub-node-0-1
    nodeName: gpu-node-15
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: lora-hub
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
        claimName: nfs-shared
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T12:46:30Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T12:44:43Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T12:46:29Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T12:46:29Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T12:44:43Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1517bd77093c9328f8ae182ee1c09bdc10578c78c0499a4df72a50a3155c4c00
      image: registry.example.com/tuning/training-hub:0.4
      imageID: registry.example.com/tuning/training-hub@sha256:0c94383c3dedd05d66309f972edf91acaf063dfd42a1c2da59513cd0cb57cb8b
      lastState: {}
      name: node
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://1517bd77093c9328f8ae182ee1c09bdc10578c78c0499a4df72a50a3155c4c00
          exitCode: 1
          finishedAt: '2026-08-26T12:46:29Z'
          reason: Error
          startedAt: '2026-08-26T12:44:51Z'
    hostIP: 10.20.0.25
    phase: Failed
    podIP: 10.42.15.217
    qosClass: Guaranteed
    startTime: '2026-08-26T12:44:43Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:44:42Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: lora-hub-node-0
    namespace: tuning
    uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
  kind: Event
  lastTimestamp: '2026-08-26T12:44:42Z'
  message: 'Created pod: lora-hub-node-0-0-m56tv'
  metadata:
    creationTimestamp: '2026-08-26T12:44:42Z'
    name: lora-hub-node-0.18cf5b973b109d83
    namespace: tuning
    resourceVersion: '26302638'
    uid: 66e6a06f-f86b-4585-8db3-13321c66a873
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:44:42Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: lora-hub-node-0
    namespace: tuning
    uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
  kind: Event
  lastTimestamp: '2026-08-26T12:44:42Z'
  message: 'Created pod: lora-hub-node-0-1-xcwts'
  metadata:
    creationTimestamp: '2026-08-26T12:44:42Z'
    name: lora-hub-node-0.18cf5b974d413d86
    namespace: tuning
    resourceVersion: '26302680'
    uid: 30a744f9-f498-413d-b77b-040692a6942f
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:44:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lora-hub-node-0-1-xcwts
    namespace: tuning
    uid: 7f0cd381-307e-4a37-9b8a-ae2e0fa5a818
  kind: Event
  lastTimestamp: '2026-08-26T12:44:43Z'
  message: Successfully assigned tuning/lora-hub-node-0-1-xcwts to gpu-node-15
  metadata:
    creationTimestamp: '2026-08-26T12:44:43Z'
    name: lora-hub-node-0-1-xcwts.18cf5b97789e28a1
    namespace: tuning
    resourceVersion: '26303693'
    uid: 06a062cd-8019-4c7b-b5c4-f6606adb8be5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:44:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lora-hub-node-0-1-xcwts
    namespace: tuning
    uid: 7f0cd381-307e-4a37-9b8a-ae2e0fa5a818
  kind: Event
  lastTimestamp: '2026-08-26T12:44:51Z'
  message: Container image "registry.example.com/tuning/training-hub:0.4" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T12:44:51Z'
    name: lora-hub-node-0-1-xcwts.18cf5b995b1e6c5f
    namespace: tuning
    resourceVersion: '26303738'
    uid: c7a3eb92-afaf-4f05-a415-1c101e708a14
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:44:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lora-hub-node-0-1-xcwts
    namespace: tuning
    uid: 7f0cd381-307e-4a37-9b8a-ae2e0fa5a818
  kind: Event
  lastTimestamp: '2026-08-26T12:44:51Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-08-26T12:44:51Z'
    name: lora-hub-node-0-1-xcwts.18cf5b9952a6e0a3
    namespace: tuning
    resourceVersion: '26303790'
    uid: 2723f96d-c348-4291-9bf1-4c4d81305b29
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:44:51Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lora-hub-node-0-1-xcwts
    namespace: tuning
    uid: 7f0cd381-307e-4a37-9b8a-ae2e0fa5a818
  kind: Event
  lastTimestamp: '2026-08-26T12:44:51Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-08-26T12:44:51Z'
    name: lora-hub-node-0-1-xcwts.18cf5b995e042156
    namespace: tuning
    resourceVersion: '26304125'
    uid: 5f68a8c0-cea8-47c8-84a4-74126e869928
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:46:31Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: lora-hub-node-0
    namespace: tuning
    uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
  kind: Event
  lastTimestamp: '2026-08-26T12:46:31Z'
  message: 'Deleted pod: lora-hub-node-0-0-m56tv'
  metadata:
    creationTimestamp: '2026-08-26T12:46:31Z'
    name: lora-hub-node-0.18cf5bb0a0cc1943
    namespace: tuning
    resourceVersion: '26302846'
    uid: 740f1187-0d44-4c0f-9d47-4d0a774dabf0
  reason: SuccessfulDelete
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:46:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lora-hub-node-0-0-m56tv
    namespace: tuning
    uid: 9f9fc040-5837-4759-834b-50f1c2965f80
  kind: Event
  lastTimestamp: '2026-08-26T12:46:31Z'
  message: Stopping container node
  metadata:
    creationTimestamp: '2026-08-26T12:46:31Z'
    name: lora-hub-node-0-0-m56tv.18cf5bb0a92c8bb3
    namespace: tuning
    resourceVersion: '26303093'
    uid: c78c78b2-77f4-4d3d-bfcd-a96e11217ced
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:46:35Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: lora-hub-node-0
    namespace: tuning
    uid: 55281c49-07ba-45a1-b6eb-55d72e386cef
  kind: Event
  lastTimestamp: '2026-08-26T12:46:35Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-08-26T12:46:35Z'
    name: lora-hub-node-0.18cf5bb1906eb35e
    namespace: tuning
    resourceVersion: '26303426'
    uid: 467bbb7b-7720-48e7-be84-91e79ed80bcf
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T12:46:35Z'
  involvedObject:
    apiVersion: jobset.x-k8s.io/v1alpha2
    kind: JobSet
    name: lora-hub
    namespace: tuning
    uid: ad318a5c-dc66-4745-a74b-6585e2613892
  kind: Event
  lastTimestamp: '2026-08-26T12:46:35Z'
  message: 'jobset failed due to one or more job failures (first failed job: lora-hub-node-0)'
  metadata:
    creationTimestamp: '2026-08-26T12:46:35Z'
    name: lora-hub.18cf5bb19d2ade64
    namespace: tuning
    resourceVersion: '26303564'
    uid: b1eca0cd-74ef-47f3-a635-7a11e985785a
  reason: FailedJobs
  reportingComponent: jobset
  source:
    component: jobset
  type: Warning
kind: List
metadata:
  resourceVersion: ''

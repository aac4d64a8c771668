apiVersion: v1
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    creationTimestamp: '2026-10-27T16:48:54Z'
    generation: 1
    name: fmnist-ddp
    namespace: ml
    resourceVersion: '21346273'
    uid: a2ccce74-5ae3-42a4-b9b5-b689d56385b3
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torch-gpu
    suspend: false
    trainer:
      command:
      - torchrun
      - train.py
      image: registry.example.com/ml/fmnist:2.7
      numNodes: 2
      resourcesPerNode:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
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
    creationTimestamp: '2026-10-07T16:48:54Z'
    generation: 1
    labels:
      trainer.kubeflow.org/framework: torch
    name: torch-gpu
    resourceVersion: '21346608'
    uid: a658a16f-f118-4e8e-a285-78b1dd55d337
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
    creationTimestamp: '2026-10-27T16:48:54Z'
    generation: 1
    name: fmnist-ddp
    namespace: ml
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: TrainJob
      name: fmnist-ddp
      uid: a2ccce74-5ae3-42a4-b9b5-b689d56385b3
    resourceVersion: '21346711'
    uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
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
                - train.py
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
                  value: fmnist-ddp-node-0-0.fmnist-ddp
                - name: PET_MASTER_PORT
                  value: '29500'
                image: registry.example.com/ml/fmnist:2.7
                name: node
                ports:
                - containerPort: 29500
                  protocol: TCP
                resources:
                  limits:
                    cpu: '4'
                    memory: 16Gi
                    nvidia.com/gpu: '1'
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
      jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
      jobset.sigs.k8s.io/jobset-name: fmnist-ddp
      jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-27T16:48:55Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
      jobset.sigs.k8s.io/jobset-name: fmnist-ddp
      jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fmnist-ddp-node-0
    namespace: ml
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: fmnist-ddp
      uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
    resourceVersion: '21346725'
    uid: ce24b179-e6f4-45d3-9c56-f2792f290488
  spec:
    backoffLimit: 6
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
          batch.kubernetes.io/job-name: fmnist-ddp-node-0
          controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
          job-name: fmnist-ddp-node-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
          jobset.sigs.k8s.io/jobset-name: fmnist-ddp
          jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
          jobset.sigs.k8s.io/replicatedjob-name: node
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - torchrun
          - train.py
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
            value: fmnist-ddp-node-0-0.fmnist-ddp
          - name: PET_MASTER_PORT
            value: '29500'
          image: registry.example.com/ml/fmnist:2.7
          name: node
          ports:
          - containerPort: 29500
            protocol: TCP
          resources:
            limits:
              cpu: '4'
              memory: 16Gi
              nvidia.com/gpu: '1'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: OnFailure
        subdomain: fmnist-ddp
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    active: 2
    ready: 2
    startTime: '2026-10-27T16:48:55Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
      jobset.sigs.k8s.io/jobset-name: fmnist-ddp
      jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-27T16:48:55Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fmnist-ddp-node-0-0-
    labels:
      batch.kubernetes.io/controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: fmnist-ddp-node-0
      controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
      job-name: fmnist-ddp-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
      jobset.sigs.k8s.io/jobset-name: fmnist-ddp
      jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fmnist-ddp-node-0-0-wcm4b
    namespace: ml
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fmnist-ddp-node-0
      uid: ce24b179-e6f4-45d3-9c56-f2792f290488
    resourceVersion: '21348059'
    uid: b6212496-8bae-4fe2-988c-7b32f70808bc
  spec:
    containers:
    - command:
      - torchrun
      - train.py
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
        value: fmnist-ddp-node-0-0.fmnist-ddp
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/ml/fmnist:2.7
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: fmnist-ddp-node-0-0
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fmnist-ddp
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
      lastTransitionTime: '2026-10-27T16:48:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:48:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:49:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:49:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:48:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5616dbce668f73c357527bf288c7aafa609d0f4c83394cb6e9368403b8af362e
      image: registry.example.com/ml/fmnist:2.7
      imageID: registry.example.com/ml/fmnist@sha256:da49c90db864604c12430f4740a3530455f1fd8ab7fdd431336dae8d91194e28
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-27T16:49:03Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.59
    qosClass: Guaranteed
    startTime: '2026-10-27T16:48:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
      jobset.sigs.k8s.io/jobset-name: fmnist-ddp
      jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-27T16:48:55Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fmnist-ddp-node-0-1-
    labels:
      batch.kubernetes.io/controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: fmnist-ddp-node-0
      controller-uid: ce24b179-e6f4-45d3-9c56-f2792f290488
      job-name: fmnist-ddp-node-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: ab655750c5b3c58a4e171818789c5d02b1ed81e7
      jobset.sigs.k8s.io/jobset-name: fmnist-ddp
      jobset.sigs.k8s.io/jobset-uid: cb05dd94-ec48-4fb2-ba54-1d13828e1695
      jobset.sigs.k8s.io/replicatedjob-name: node
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: fmnist-ddp-node-0-1-gc29z
    namespace: ml
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fmnist-ddp-node-0
      uid: ce24b179-e6f4-45d3-9c56-f2792f290488
    resourceVersion: '21349009'
    uid: bf605be8-f6c6-40c8-a616-5f7b76c5d72f
  spec:
    containers:
    - command:
      - torchrun
      - train.py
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
        value: fmnist-ddp-node-0-0.fmnist-ddp
      - name: PET_MASTER_PORT
        value: '29500'
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/ml/fmnist:2.7
      imagePullPolicy: IfNotPresent
      name: node
      ports:
      - containerPort: 29500
        protocol: TCP
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '4'
          memory: 16Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: fmnist-ddp-node-0-1
    nodeName: gpu-node-18
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: fmnist-ddp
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
      lastTransitionTime: '2026-10-27T16:48:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:48:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:49:04Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:49:04Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-27T16:48:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b9eb2cfe7a9ef35d5491451c1de8be1bf2fc461776e8891980823e3bdf12c730
      image: registry.example.com/ml/fmnist:2.7
      imageID: registry.example.com/ml/fmnist@sha256:da49c90db864604c12430f4740a3530455f1fd8ab7fdd431336dae8d91194e28
      lastState: {}
      name: node
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-27T16:49:04Z'
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.130
    qosClass: Guaranteed
    startTime: '2026-10-27T16:48:56Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:48:55Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fmnist-ddp-node-0
    namespace: ml
    uid: ce24b179-e6f4-45d3-9c56-f2792f290488
  kind: Event
  lastTimestamp: '2026-10-27T16:48:55Z'
  message: 'Created pod: fmnist-ddp-node-0-0-wcm4b'
  metadata:
    creationTimestamp: '2026-10-27T16:48:55Z'
    name: fmnist-ddp-node-0.18e270e627fa43d0
    namespace: ml
    resourceVersion: '21346872'
    uid: a7e59f4b-71d2-406c-8630-efe3c3d9450c
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:48:55Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: fmnist-ddp-node-0
    namespace: ml
    uid: ce24b179-e6f4-45d3-9c56-f2792f290488
  kind: Event
  lastTimestamp: '2026-10-27T16:48:55Z'
  message: 'Created pod: fmnist-ddp-node-0-1-gc29z'
  metadata:
    creationTimestamp: '2026-10-27T16:48:55Z'
    name: fmnist-ddp-node-0.18e270e622a0c953
    namespace: ml
    resourceVersion: '21347057'
    uid: 10f8bfe6-2b6d-4e08-81e0-9efc07e9dce3
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:48:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-0-wcm4b
    namespace: ml
    uid: b6212496-8bae-4fe2-988c-7b32f70808bc
  kind: Event
  lastTimestamp: '2026-10-27T16:48:56Z'
  message: Successfully assigned ml/fmnist-ddp-node-0-0-wcm4b to gpu-node-17
  metadata:
    creationTimestamp: '2026-10-27T16:48:56Z'
    name: fmnist-ddp-node-0-0-wcm4b.18e270e6677ad1cc
    namespace: ml
    resourceVersion: '21347296'
    uid: 4bc8f6d4-0838-411d-aa02-a5eb745faf31
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:48:56Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-1-gc29z
    namespace: ml
    uid: bf605be8-f6c6-40c8-a616-5f7b76c5d72f
  kind: Event
  lastTimestamp: '2026-10-27T16:48:56Z'
  message: Successfully assigned ml/fmnist-ddp-node-0-1-gc29z to gpu-node-18
  metadata:
    creationTimestamp: '2026-10-27T16:48:56Z'
    name: fmnist-ddp-node-0-1-gc29z.18e270e65ce40454
    namespace: ml
    resourceVersion: '21348331'
    uid: c0238953-e6af-46b4-b530-bae4ed6f0d1c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:49:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-0-wcm4b
    namespace: ml
    uid: b6212496-8bae-4fe2-988c-7b32f70808bc
  kind: Event
  lastTimestamp: '2026-10-27T16:49:03Z'
  message: Container image "registry.example.com/ml/fmnist:2.7" already present on machine
  metadata:
    creationTimestamp: '2026-10-27T16:49:03Z'
    name: fmnist-ddp-node-0-0-wcm4b.18e270e7f1a3f8a6
    namespace: ml
    resourceVersion: '21347561'
    uid: 2498a2e4-0a9a-4ed5-9bf6-54790cfafea4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:49:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-0-wcm4b
    namespace: ml
    uid: b6212496-8bae-4fe2-988c-7b32f70808bc
  kind: Event
  lastTimestamp: '2026-10-27T16:49:03Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-10-27T16:49:03Z'
    name: fmnist-ddp-node-0-0-wcm4b.18e270e7efa6762e
    namespace: ml
    resourceVersion: '21347907'
    uid: 7967fffd-8407-4aca-b140-5847bb330beb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:49:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-0-wcm4b
    namespace: ml
    uid: b6212496-8bae-4fe2-988c-7b32f70808bc
  kind: Event
  lastTimestamp: '2026-10-27T16:49:03Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-10-27T16:49:03Z'
    name: fmnist-ddp-node-0-0-wcm4b.18e270e7fa6aaf32
    namespace: ml
    resourceVersion: '21347919'
    uid: 7f9351bb-97ad-4945-a06e-46e49754b579
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:49:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-1-gc29z
    namespace: ml
    uid: bf605be8-f6c6-40c8-a616-5f7b76c5d72f
  kind: Event
  lastTimestamp: '2026-10-27T16:49:04Z'
  message: Container image "registry.example.com/ml/fmnist:2.7" already present on machine
  metadata:
    creationTimestamp: '2026-10-27T16:49:04Z'
    name: fmnist-ddp-node-0-1-gc29z.18e270e830b4c30f
    namespace: ml
    resourceVersion: '21348434'
    uid: 98ce20eb-52b4-413f-bd11-72f724d04394
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:49:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-1-gc29z
    namespace: ml
    uid: bf605be8-f6c6-40c8-a616-5f7b76c5d72f
  kind: Event
  lastTimestamp: '2026-10-27T16:49:04Z'
  message: 'Created container: node'
  metadata:
    creationTimestamp: '2026-10-27T16:49:04Z'
    name: fmnist-ddp-node-0-1-gc29z.18e270e82f4aaabf
    namespace: ml
    resourceVersion: '21348632'
    uid: 482aea73-0d2e-4e07-8378-cbbf6c8de1f1
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-27T16:49:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: fmnist-ddp-node-0-1-gc29z
    namespace: ml
    uid: bf605be8-f6c6-40c8-a616-5f7b76c5d72f
  kind: Event
  lastTimestamp: '2026-10-27T16:49:04Z'
  message: Started container node
  metadata:
    creationTimestamp: '2026-10-27T16:49:04Z'
    name: fmnist-ddp-node-0-1-gc29z.18e270e83946636e
    namespace: ml
    resourceVersion: '21348699'
    uid: 7d8158bc-e2bc-4dff-b73d-604155161a7b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
kind: List
items:
- apiVersion: trainer.kubeflow.org/v1alpha1
  kind: TrainJob
  metadata:
    name: tune-qwen
    namespace: ml
    uid: 182e7aab-51e9-4445-aaad-f2f4e5d21adf
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5000'
  spec:
    runtimeRef:
      apiGroup: trainer.kubeflow.org
      kind: ClusterTrainingRuntime
      name: torchtune-1.5b
    initializer:
      dataset:
        storageUri: hf://example/instructions
      model:
        storageUri: hf://example/base-1.5b
    trainer:
      numNodes: 2
      resourcesPerNode:
        limits:
          nvidia.com/gpu: '8'
  status:
    jobsStatus:
    - name: dataset-initializer
      active: 1
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
    - name: model-initializer
      active: 1
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
    - name: node
      active: 0
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    name: tune-qwen
    namespace: ml
    uid: 977e4921-3c6a-4107-9f2d-d112a6d3ce85
    creationTimestamp: '2026-10-06T08:00:00Z'
    resourceVersion: '5001'
    ownerReferences:
    - apiVersion: trainer.kubeflow.org/v1alpha1
      kind: TrainJob
      name: tune-qwen
      uid: 182e7aab-51e9-4445-aaad-f2f4e5d21adf
      controller: true
      blockOwnerDeletion: true
  spec:
    replicatedJobs:
    - name: dataset-initializer
      replicas: 1
      template:
        spec:
          template:
            spec:
              containers:
              - name: dataset-initializer
                image: registry.example.com/ml/dataset-initializer:2.1
                resources:
                  limits:
                    cpu: '8'
                    memory: 64Gi
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                env:
                - name: STORAGE_URI
                  value: hf://example/instructions
              volumes:
              - name: shm
                emptyDir:
                  medium: Memory
              - name: data
                persistentVolumeClaim:
                  claimName: shared
              restartPolicy: OnFailure
    - name: model-initializer
      replicas: 1
      template:
        spec:
          template:
            spec:
              containers:
              - name: model-initializer
                image: registry.example.com/ml/model-initializer:2.1
                resources:
                  limits:
                    cpu: '8'
                    memory: 64Gi
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                env:
                - name: STORAGE_URI
                  value: hf://example/base-1.5b
              volumes:
              - name: shm
                emptyDir:
                  medium: Memory
              - name: data
                persistentVolumeClaim:
                  claimName: shared
              restartPolicy: OnFailure
    - name: node
      replicas: 1
      dependsOn:
      - name: dataset-initializer
        status: Complete
      - name: model-initializer
        status: Complete
      template:
        spec:
          parallelism: 2
          completions: 2
          completionMode: Indexed
          template:
            spec:
              containers:
              - name: node
                image: registry.example.com/ml/torchtune:0.6
                resources:
                  limits:
                    cpu: '64'
                    memory: 768Gi
                    nvidia.com/gpu: '8'
                volumeMounts:
                - name: shm
                  mountPath: /dev/shm
                - name: data
                  mountPath: /data
                command:
                - tune
                - run
                - full_finetune_distributed
                - --config
                - base
              volumes:
              - name: shm
                emptyDir:
                  medium: Memory
              - name: data
                persistentVolumeClaim:
                  claimName: shared
              restartPolicy: OnFailure
  status:
    restarts: 0
    replicatedJobsStatus:
    - name: dataset-initializer
      active: 1
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
    - name: model-initializer
      active: 1
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
    - name: node
      active: 0
      ready: 0
      failed: 0
      succeeded: 0
      suspended: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: tune-qwen-dataset-initializer-0
    namespace: ml
    uid: e9c993bc-ee70-409c-a4c8-06901e01e925
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5002'
    labels:
      jobset.sigs.k8s.io/jobset-name: tune-qwen
      jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: tune-qwen
      uid: 977e4921-3c6a-4107-9f2d-d112a6d3ce85
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 6
    completionMode: Indexed
    template:
      spec:
        containers:
        - name: dataset-initializer
          image: registry.example.com/ml/dataset-initializer:2.1
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          env:
          - name: STORAGE_URI
            value: hf://example/instructions
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: OnFailure
  status:
    startTime: '2026-10-06T08:00:01Z'
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: tune-qwen-dataset-initializer-0-0-62p2d
    namespace: ml
    uid: 7e3b52e2-71b2-4a2c-9e40-b5449ead6297
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5003'
    labels:
      jobset.sigs.k8s.io/jobset-name: tune-qwen
      jobset.sigs.k8s.io/replicatedjob-name: dataset-initializer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: tune-qwen-dataset-initializer-0
      job-name: tune-qwen-dataset-initializer-0
      batch.kubernetes.io/controller-uid: e9c993bc-ee70-409c-a4c8-06901e01e925
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: tune-qwen-dataset-initializer-0
      uid: e9c993bc-ee70-409c-a4c8-06901e01e925
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: dataset-initializer
      image: registry.example.com/ml/dataset-initializer:2.1
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
        requests:
          cpu: '8'
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      env:
      - name: STORAGE_URI
        value: hf://example/instructions
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: OnFailure
    nodeName: node-01
    securityContext:
      runAsUser: 1000740000
      runAsNonRoot: true
  status:
    phase: Running
    hostIP: 10.0.0.2
    podIP: 10.244.1.17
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
      lastTransitionTime: '2026-10-06T08:05:29Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:29Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: dataset-initializer
      image: registry.example.com/ml/dataset-initializer:2.1
      containerID: containerd://28f1327d52c85d830334dfb25c2f55e9c44a1a17a3ebc25f6e24d10edc8a7fca
      ready: false
      started: false
      restartCount: 5
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:05:26Z'
          finishedAt: '2026-10-06T08:05:29Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 2m40s restarting failed container=dataset-initializer pod=tune-qwen-dataset-initializer-0-0-62p2d_ml(7e3b52e2-71b2-4a2c-9e40-b5449ead6297)
- apiVersion: v1
  kind: Event
  metadata:
    name: tune-qwen-dataset-initializer-0-0-62p2d.8f7153ea164d20b9
    namespace: ml
    uid: 0285a5c8-5a33-41bf-9eb9-957eca186d3d
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5004'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container dataset-initializer in pod tune-qwen-dataset-initializer-0-0-62p2d_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:31Z'
  source:
    component: kubelet
    host: node-01
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tune-qwen-dataset-initializer-0-0-62p2d
    namespace: ml
    uid: 7e3b52e2-71b2-4a2c-9e40-b5449ead6297
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: tune-qwen-model-initializer-0
    namespace: ml
    uid: 85e5abff-289d-4d67-abc9-882c014b43b9
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5005'
    labels:
      jobset.sigs.k8s.io/jobset-name: tune-qwen
      jobset.sigs.k8s.io/replicatedjob-name: model-initializer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      kind: JobSet
      name: tune-qwen
      uid: 977e4921-3c6a-4107-9f2d-d112a6d3ce85
      controller: true
      blockOwnerDeletion: true
  spec:
    parallelism: 1
    completions: 1
    backoffLimit: 6
    completionMode: Indexed
    template:
      spec:
        containers:
        - name: model-initializer
          image: registry.example.com/ml/model-initializer:2.1
          resources:
            limits:
              cpu: '8'
              memory: 64Gi
          volumeMounts:
          - name: shm
            mountPath: /dev/shm
          - name: data
            mountPath: /data
          env:
          - name: STORAGE_URI
            value: hf://example/base-1.5b
        volumes:
        - name: shm
          emptyDir:
            medium: Memory
        - name: data
          persistentVolumeClaim:
            claimName: shared
        restartPolicy: OnFailure
  status:
    startTime: '2026-10-06T08:00:01Z'
    active: 1
- apiVersion: v1
  kind: Pod
  metadata:
    name: tune-qwen-model-initializer-0-0-gxpbk
    namespace: ml
    uid: 0d7acb57-bd96-4fcf-939b-5fca9d881c02
    creationTimestamp: '2026-10-06T08:00:01Z'
    resourceVersion: '5006'
    labels:
      jobset.sigs.k8s.io/jobset-name: tune-qwen
      jobset.sigs.k8s.io/replicatedjob-name: model-initializer
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/restart-attempt: '0'
      batch.kubernetes.io/job-name: tune-qwen-model-initializer-0
      job-name: tune-qwen-model-initializer-0
      batch.kubernetes.io/controller-uid: 85e5abff-289d-4d67-abc9-882c014b43b9
    ownerReferences:
    - apiVersion: batch/v1
      kind: Job
      name: tune-qwen-model-initializer-0
      uid: 85e5abff-289d-4d67-abc9-882c014b43b9
      controller: true
      blockOwnerDeletion: true
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
  spec:
    containers:
    - name: model-initializer
      image: registry.example.com/ml/model-initializer:2.1
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
        requests:
          cpu: '8'
          memory: 64Gi
      volumeMounts:
      - name: shm
        mountPath: /dev/shm
      - name: data
        mountPath: /data
      env:
      - name: STORAGE_URI
        value: hf://example/base-1.5b
    volumes:
    - name: shm
      emptyDir:
        medium: Memory
    - name: data
      persistentVolumeClaim:
        claimName: shared
    restartPolicy: OnFailure
    nodeName: node-02
    securityContext:
      runAsUser: 1000740000
      runAsNonRoot: true
  status:
    phase: Running
    hostIP: 10.0.0.3
    podIP: 10.244.2.17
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
      lastTransitionTime: '2026-10-06T08:05:29Z'
      reason: ContainersNotReady
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-06T08:05:29Z'
      reason: ContainersNotReady
    containerStatuses:
    - name: model-initializer
      image: registry.example.com/ml/model-initializer:2.1
      containerID: containerd://70657afe7c82c1129b2a874be3dd80494ce4805aa60a66e27081d0a8f71dc92b
      ready: false
      started: false
      restartCount: 5
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          startedAt: '2026-10-06T08:05:26Z'
          finishedAt: '2026-10-06T08:05:29Z'
      state:
        waiting:
          reason: CrashLoopBackOff
          message: back-off 2m40s restarting failed container=model-initializer pod=tune-qwen-model-initializer-0-0-gxpbk_ml(0d7acb57-bd96-4fcf-939b-5fca9d881c02)
- apiVersion: v1
  kind: Event
  metadata:
    name: tune-qwen-model-initializer-0-0-gxpbk.8a13f5a89b47545a
    namespace: ml
    uid: c03aec40-6b1b-4913-adf2-0f5effd39789
    creationTimestamp: '2026-10-06T08:05:00Z'
    resourceVersion: '5007'
  type: Warning
  reason: BackOff
  message: Back-off restarting failed container model-initializer in pod tune-qwen-model-initializer-0-0-gxpbk_ml
  count: 11
  firstTimestamp: '2026-10-06T08:05:00Z'
  lastTimestamp: '2026-10-06T08:05:31Z'
  source:
    component: kubelet
    host: node-02
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tune-qwen-model-initializer-0-0-gxpbk
    namespace: ml
    uid: 0d7acb57-bd96-4fcf-939b-5fca9d881c02

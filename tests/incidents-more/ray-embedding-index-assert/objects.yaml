apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-10-20T01:28:53Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: reranker-train
    namespace: search
    resourceVersion: '50663142'
    uid: f5aeaa41-a242-4486-a07f-372200bda90d
  spec:
    backoffLimit: 0
    entrypoint: python train_reranker.py
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.44.1-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.44.1
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.44.1-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
  status:
    dashboardURL: reranker-train-mk428-head-svc.search.svc.cluster.local:8265
    endTime: '2026-10-20T01:44:03Z'
    failed: 1
    jobDeploymentStatus: Failed
    jobId: reranker-train-ql9rs
    jobStatus: FAILED
    message: Job entrypoint command failed with exit code 1
    rayClusterName: reranker-train-mk428
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    reason: AppFailed
    startTime: '2026-10-20T01:28:53Z'
    succeeded: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-20T01:29:38Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: reranker-train
      ray.io/originated-from-crd: RayJob
    name: reranker-train
    namespace: search
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: reranker-train
      uid: f5aeaa41-a242-4486-a07f-372200bda90d
    resourceVersion: '50663351'
    uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
          batch.kubernetes.io/job-name: reranker-train
          controller-uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
          job-name: reranker-train
      spec:
        containers:
        - args:
          - if ! ray job status --address http://reranker-train-mk428-head-svc.search.svc.cluster.local:8265 reranker-train-ql9rs
            >/dev/null 2>&1 ; then ray job submit --address http://reranker-train-mk428-head-svc.search.svc.cluster.local:8265
            --no-wait --submission-id reranker-train-ql9rs -- python train_reranker.py ; fi ; ray job logs --address http://reranker-train-mk428-head-svc.search.svc.cluster.local:8265
            --follow reranker-train-ql9rs
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: reranker-train-mk428-head-svc.search.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: reranker-train-ql9rs
          image: registry.example.com/ml/ray-train:2.44.1-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    completionTime: '2026-10-20T01:44:02Z'
    conditions:
    - lastProbeTime: '2026-10-20T01:44:02Z'
      lastTransitionTime: '2026-10-20T01:44:02Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-10-20T01:44:02Z'
      lastTransitionTime: '2026-10-20T01:44:02Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-10-20T01:29:38Z'
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-20T01:29:38Z'
    generateName: reranker-train-
    labels:
      batch.kubernetes.io/controller-uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
      batch.kubernetes.io/job-name: reranker-train
      controller-uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
      job-name: reranker-train
    name: reranker-train-2r88d
    namespace: search
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: reranker-train
      uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
    resourceVersion: '50664658'
    uid: 266963e0-53d9-4ddc-9a84-61ed4026423c
  spec:
    containers:
    - args:
      - if ! ray job status --address http://reranker-train-mk428-head-svc.search.svc.cluster.local:8265 reranker-train-ql9rs
        >/dev/null 2>&1 ; then ray job submit --address http://reranker-train-mk428-head-svc.search.svc.cluster.local:8265
        --no-wait --submission-id reranker-train-ql9rs -- python train_reranker.py ; fi ; ray job logs --address http://reranker-train-mk428-head-svc.search.svc.cluster.local:8265
        --follow reranker-train-ql9rs
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: reranker-train-mk428-head-svc.search.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: reranker-train-ql9rs
      image: registry.example.com/ml/ray-train:2.44.1-gpu
      imagePullPolicy: IfNotPresent
      name: ray-job-submitter
      resources:
        limits:
          cpu: '1'
          memory: 1Gi
        requests:
          cpu: '1'
          memory: 1Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-26
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T01:44:00Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T01:29:39Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T01:43:59Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T01:43:59Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-20T01:29:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0c1c862dd9882eba0ef623c2842b342f008583e863ec565e0253a1e2ca1b0fe5
      image: registry.example.com/ml/ray-train:2.44.1-gpu
      imageID: registry.example.com/ml/ray-train@sha256:d5fe7b9ee26d331e5df9a77444049d487642766190521869f425ae723af31b0e
      lastState: {}
      name: ray-job-submitter
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://0c1c862dd9882eba0ef623c2842b342f008583e863ec565e0253a1e2ca1b0fe5
          exitCode: 0
          finishedAt: '2026-10-20T01:43:59Z'
          reason: Completed
          startedAt: '2026-10-20T01:29:42Z'
    hostIP: 10.20.0.36
    phase: Succeeded
    podIP: 10.42.26.21
    qosClass: Guaranteed
    startTime: '2026-10-20T01:29:39Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:29:38Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: reranker-train
    namespace: search
    uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
  kind: Event
  lastTimestamp: '2026-10-20T01:29:38Z'
  message: 'Created pod: reranker-train-2r88d'
  metadata:
    creationTimestamp: '2026-10-20T01:29:38Z'
    name: reranker-train.18e018abd9c2817c
    namespace: search
    resourceVersion: '50663462'
    uid: c4e6a88e-545b-40ce-bdcd-104896d742eb
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:29:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: reranker-train-2r88d
    namespace: search
    uid: 266963e0-53d9-4ddc-9a84-61ed4026423c
  kind: Event
  lastTimestamp: '2026-10-20T01:29:39Z'
  message: Successfully assigned search/reranker-train-2r88d to cpu-node-26
  metadata:
    creationTimestamp: '2026-10-20T01:29:39Z'
    name: reranker-train-2r88d.18e018ac205a07b1
    namespace: search
    resourceVersion: '50663685'
    uid: ac2630fe-00bb-42f6-9a78-bb4b21dc4219
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:29:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: reranker-train-2r88d
    namespace: search
    uid: 266963e0-53d9-4ddc-9a84-61ed4026423c
  kind: Event
  lastTimestamp: '2026-10-20T01:29:42Z'
  message: Container image "registry.example.com/ml/ray-train:2.44.1-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-20T01:29:42Z'
    name: reranker-train-2r88d.18e018acd4163e45
    namespace: search
    resourceVersion: '50663846'
    uid: 3cc01288-425f-4d07-a03a-d3881cc58f4e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:29:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: reranker-train-2r88d
    namespace: search
    uid: 266963e0-53d9-4ddc-9a84-61ed4026423c
  kind: Event
  lastTimestamp: '2026-10-20T01:29:42Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-10-20T01:29:42Z'
    name: reranker-train-2r88d.18e018acdc8ce7dc
    namespace: search
    resourceVersion: '50664113'
    uid: c5afc36e-d3f5-4198-9c85-b58a232423a2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:29:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: reranker-train-2r88d
    namespace: search
    uid: 266963e0-53d9-4ddc-9a84-61ed4026423c
  kind: Event
  lastTimestamp: '2026-10-20T01:29:42Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-10-20T01:29:42Z'
    name: reranker-train-2r88d.18e018acdb29704a
    namespace: search
    resourceVersion: '50664281'
    uid: f2e99275-b1f9-4a7a-a4ec-75837452989c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-26
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:44:02Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: reranker-train
    namespace: search
    uid: 83f27516-67c5-4b1f-bb90-86ed0e287964
  kind: Event
  lastTimestamp: '2026-10-20T01:44:02Z'
  message: Job completed
  metadata:
    creationTimestamp: '2026-10-20T01:44:02Z'
    name: reranker-train.18e0197534a04b66
    namespace: search
    resourceVersion: '50663474'
    uid: b784903a-bf94-454e-a6cc-3486a28c7acf
  reason: Completed
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-20T01:44:04Z'
  involvedObject:
    apiVersion: ray.io/v1
    kind: RayJob
    name: reranker-train
    namespace: search
    uid: f5aeaa41-a242-4486-a07f-372200bda90d
  kind: Event
  lastTimestamp: '2026-10-20T01:44:04Z'
  message: Deleted cluster search/reranker-train-mk428
  metadata:
    creationTimestamp: '2026-10-20T01:44:04Z'
    name: reranker-train.18e01975a2295dba
    namespace: search
    resourceVersion: '50663679'
    uid: 617a47f7-0df3-41d6-8197-d31547090271
  reason: DeletedRayCluster
  reportingComponent: rayjob-controller
  source:
    component: rayjob-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-11-18T07:28:38Z'
    generation: 1
    name: maxtext-mega
    namespace: llm
    resourceVersion: '56321656'
    uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: slice-job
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
                - /bin/bash
                - -c
                - python3 -m MaxText.train MaxText/configs/base.yml hardware=gpu model_name=llama2-7b steps=500
                image: registry.example.com/llm/maxtext-gpu:25.05
                name: gpu-image
                resources:
                  limits:
                    cpu: '180'
                    memory: 1500Gi
                    nvidia.com/gpu: '8'
              restartPolicy: Never
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    conditions:
    - lastTransitionTime: '2026-11-18T07:30:22Z'
      message: 'jobset failed due to one or more job failures (first failed job: maxtext-mega-slice-job-0)'
      reason: FailedJobs
      status: 'True'
      type: Failed
    replicatedJobsStatus:
    - active: 0
      failed: 1
      name: slice-job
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
      jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
      jobset.sigs.k8s.io/jobset-name: maxtext-mega
      jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
      jobset.sigs.k8s.io/replicatedjob-name: slice-job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-18T07:28:39Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
      jobset.sigs.k8s.io/jobset-name: maxtext-mega
      jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
      jobset.sigs.k8s.io/replicatedjob-name: slice-job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-mega-slice-job-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: maxtext-mega
      uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
    resourceVersion: '56321912'
    uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
          batch.kubernetes.io/job-name: maxtext-mega-slice-job-0
          controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
          job-name: maxtext-mega-slice-job-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
          jobset.sigs.k8s.io/jobset-name: maxtext-mega
          jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
          jobset.sigs.k8s.io/replicatedjob-name: slice-job
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - python3 -m MaxText.train MaxText/configs/base.yml hardware=gpu model_name=llama2-7b steps=500
          image: registry.example.com/llm/maxtext-gpu:25.05
          name: gpu-image
          resources:
            limits:
              cpu: '180'
              memory: 1500Gi
              nvidia.com/gpu: '8'
        restartPolicy: Never
        subdomain: maxtext-mega
  status:
    conditions:
    - lastProbeTime: '2026-11-18T07:30:21Z'
      lastTransitionTime: '2026-11-18T07:30:21Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: FailureTarget
    - lastProbeTime: '2026-11-18T07:30:21Z'
      lastTransitionTime: '2026-11-18T07:30:21Z'
      message: Job has reached the specified backoff limit
      reason: BackoffLimitExceeded
      status: 'True'
      type: Failed
    failed: 2
    ready: 0
    startTime: '2026-11-18T07:28:39Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
      jobset.sigs.k8s.io/jobset-name: maxtext-mega
      jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
      jobset.sigs.k8s.io/replicatedjob-name: slice-job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-18T07:28:39Z'
    generateName: maxtext-mega-slice-job-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: maxtext-mega-slice-job-0
      controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
      job-name: maxtext-mega-slice-job-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
      jobset.sigs.k8s.io/jobset-name: maxtext-mega
      jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
      jobset.sigs.k8s.io/replicatedjob-name: slice-job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-mega-slice-job-0-0-5t69v
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-mega-slice-job-0
      uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
    resourceVersion: '56323722'
    uid: 5913e7dc-97f4-400d-a5c4-275842a0414e
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python3 -m MaxText.train MaxText/configs/base.yml hardware=gpu model_name=llama2-7b steps=500
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/maxtext-gpu:25.05
      imagePullPolicy: IfNotPresent
      name: gpu-image
      resources:
        limits:
          cpu: '180'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '180'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    hostname: maxtext-mega-slice-job-0-0
    nodeName: gpu-node-10
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-mega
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
      lastTransitionTime: '2026-11-18T07:30:19Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:28:40Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:30:18Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:30:18Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:28:40Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8fe401ed3fe2ae36da74d08f223fd1dfbc59137c7ac8160bf1a5ddaba8e8de30
      image: registry.example.com/llm/maxtext-gpu:25.05
      imageID: registry.example.com/llm/maxtext-gpu@sha256:da8495ab501aca7e7cb0f63cec858a6cc6bc1220822e72dd2a2e440b31b726cf
      lastState: {}
      name: gpu-image
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://8fe401ed3fe2ae36da74d08f223fd1dfbc59137c7ac8160bf1a5ddaba8e8de30
          exitCode: 1
          finishedAt: '2026-11-18T07:30:18Z'
          reason: Error
          startedAt: '2026-11-18T07:28:47Z'
    hostIP: 10.20.0.20
    phase: Failed
    podIP: 10.42.10.149
    qosClass: Guaranteed
    startTime: '2026-11-18T07:28:40Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      batch.kubernetes.io/job-completion-index: '1'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
      jobset.sigs.k8s.io/jobset-name: maxtext-mega
      jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
      jobset.sigs.k8s.io/replicatedjob-name: slice-job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-18T07:28:39Z'
    generateName: maxtext-mega-slice-job-0-1-
    labels:
      batch.kubernetes.io/controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
      batch.kubernetes.io/job-completion-index: '1'
      batch.kubernetes.io/job-name: maxtext-mega-slice-job-0
      controller-uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
      job-name: maxtext-mega-slice-job-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: cf55928639755c5aefcefc67278e15d22f852e0f
      jobset.sigs.k8s.io/jobset-name: maxtext-mega
      jobset.sigs.k8s.io/jobset-uid: d5b61ff8-30f6-460f-93a7-adb13156fa6e
      jobset.sigs.k8s.io/replicatedjob-name: slice-job
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-mega-slice-job-0-1-92fxx
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-mega-slice-job-0
      uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
    resourceVersion: '56324780'
    uid: 0be60dff-2967-41be-9903-30c1a9d4a0d0
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - python3 -m MaxText.train MaxText/configs/base.yml hardware=gpu model_name=llama2-7b steps=500
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/maxtext-gpu:25.05
      imagePullPolicy: IfNotPresent
      name: gpu-image
      resources:
        limits:
          cpu: '180'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '180'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    dnsPolicy: ClusterFirst
    hostname: maxtext-mega-slice-job-0-1
    nodeName: gpu-node-11
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-mega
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
      lastTransitionTime: '2026-11-18T07:30:19Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:28:40Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:30:18Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:30:18Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-18T07:28:40Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://67428309d387ec1d81f275cb3d07c52611b14964f97348bb9165b49b0abdbc21
      image: registry.example.com/llm/maxtext-gpu:25.05
      imageID: registry.example.com/llm/maxtext-gpu@sha256:da8495ab501aca7e7cb0f63cec858a6cc6bc1220822e72dd2a2e440b31b726cf
      lastState: {}
      name: gpu-image
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://67428309d387ec1d81f275cb3d07c52611b14964f97348bb9165b49b0abdbc21
          exitCode: 1
          finishedAt: '2026-11-18T07:30:18Z'
          reason: Error
          startedAt: '2026-11-18T07:28:48Z'
    hostIP: 10.20.0.21
    phase: Failed
    podIP: 10.42.11.6
    qosClass: Guaranteed
    startTime: '2026-11-18T07:28:40Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:39Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: maxtext-mega-slice-job-0
    namespace: llm
    uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
  kind: Event
  lastTimestamp: '2026-11-18T07:28:39Z'
  message: 'Created pod: maxtext-mega-slice-job-0-0-5t69v'
  metadata:
    creationTimestamp: '2026-11-18T07:28:39Z'
    name: maxtext-mega-slice-job-0.18e91317ca643394
    namespace: llm
    resourceVersion: '56322302'
    uid: 6bc4be05-5fbb-44d6-850a-2b70f55aeb3c
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:39Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: maxtext-mega-slice-job-0
    namespace: llm
    uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
  kind: Event
  lastTimestamp: '2026-11-18T07:28:39Z'
  message: 'Created pod: maxtext-mega-slice-job-0-1-92fxx'
  metadata:
    creationTimestamp: '2026-11-18T07:28:39Z'
    name: maxtext-mega-slice-job-0.18e91317cfa09eca
    namespace: llm
    resourceVersion: '56322550'
    uid: 306207d4-ffd7-468c-85f1-03c21866afe0
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-0-5t69v
    namespace: llm
    uid: 5913e7dc-97f4-400d-a5c4-275842a0414e
  kind: Event
  lastTimestamp: '2026-11-18T07:28:40Z'
  message: Successfully assigned llm/maxtext-mega-slice-job-0-0-5t69v to gpu-node-10
  metadata:
    creationTimestamp: '2026-11-18T07:28:40Z'
    name: maxtext-mega-slice-job-0-0-5t69v.18e91317fc8fe694
    namespace: llm
    resourceVersion: '56322875'
    uid: 28f47c6f-f8d4-4678-adb3-0b678e0e54aa
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:40Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-1-92fxx
    namespace: llm
    uid: 0be60dff-2967-41be-9903-30c1a9d4a0d0
  kind: Event
  lastTimestamp: '2026-11-18T07:28:40Z'
  message: Successfully assigned llm/maxtext-mega-slice-job-0-1-92fxx to gpu-node-11
  metadata:
    creationTimestamp: '2026-11-18T07:28:40Z'
    name: maxtext-mega-slice-job-0-1-92fxx.18e913180ad5843b
    namespace: llm
    resourceVersion: '56323806'
    uid: 71a58fe3-3673-4aca-8503-d5e847499eb5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-0-5t69v
    namespace: llm
    uid: 5913e7dc-97f4-400d-a5c4-275842a0414e
  kind: Event
  lastTimestamp: '2026-11-18T07:28:47Z'
  message: Container image "registry.example.com/llm/maxtext-gpu:25.05" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T07:28:47Z'
    name: maxtext-mega-slice-job-0-0-5t69v.18e91319a4f19ec5
    namespace: llm
    resourceVersion: '56322965'
    uid: 950593cd-087f-4be9-9626-24807e995e85
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-0-5t69v
    namespace: llm
    uid: 5913e7dc-97f4-400d-a5c4-275842a0414e
  kind: Event
  lastTimestamp: '2026-11-18T07:28:47Z'
  message: 'Created container: gpu-image'
  metadata:
    creationTimestamp: '2026-11-18T07:28:47Z'
    name: maxtext-mega-slice-job-0-0-5t69v.18e91319995b8f17
    namespace: llm
    resourceVersion: '56323196'
    uid: ed1d017a-143f-42b0-abf6-31420e3740cd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-0-5t69v
    namespace: llm
    uid: 5913e7dc-97f4-400d-a5c4-275842a0414e
  kind: Event
  lastTimestamp: '2026-11-18T07:28:47Z'
  message: Started container gpu-image
  metadata:
    creationTimestamp: '2026-11-18T07:28:47Z'
    name: maxtext-mega-slice-job-0-0-5t69v.18e913199d7042a1
    namespace: llm
    resourceVersion: '56323505'
    uid: 20cd676f-3cc5-41e3-a191-3eff984175e9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-1-92fxx
    namespace: llm
    uid: 0be60dff-2967-41be-9903-30c1a9d4a0d0
  kind: Event
  lastTimestamp: '2026-11-18T07:28:48Z'
  message: Container image "registry.example.com/llm/maxtext-gpu:25.05" already present on machine
  metadata:
    creationTimestamp: '2026-11-18T07:28:48Z'
    name: maxtext-mega-slice-job-0-1-92fxx.18e91319cf81ecce
    namespace: llm
    resourceVersion: '56324126'
    uid: cf8e8856-2b77-4dfd-bd9f-b150095a8de4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-1-92fxx
    namespace: llm
    uid: 0be60dff-2967-41be-9903-30c1a9d4a0d0
  kind: Event
  lastTimestamp: '2026-11-18T07:28:48Z'
  message: 'Created container: gpu-image'
  metadata:
    creationTimestamp: '2026-11-18T07:28:48Z'
    name: maxtext-mega-slice-job-0-1-92fxx.18e91319eb66d6d1
    namespace: llm
    resourceVersion: '56324182'
    uid: 58357d07-85d1-4f06-8240-72dfec375be9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:28:48Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-mega-slice-job-0-1-92fxx
    namespace: llm
    uid: 0be60dff-2967-41be-9903-30c1a9d4a0d0
  kind: Event
  lastTimestamp: '2026-11-18T07:28:48Z'
  message: Started container gpu-image
  metadata:
    creationTimestamp: '2026-11-18T07:28:48Z'
    name: maxtext-mega-slice-job-0-1-92fxx.18e91319d7aa5526
    namespace: llm
    resourceVersion: '56324518'
    uid: 22dd4fdc-085c-4021-9dac-07e7913522c9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-18T07:30:21Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: maxtext-mega-slice-job-0
    namespace: llm
    uid: 9d726f18-50f5-4508-b51c-32cab7d43e16
  kind: Event
  lastTimestamp: '2026-11-18T07:30:21Z'
  message: Job has reached the specified backoff limit
  metadata:
    creationTimestamp: '2026-11-18T07:30:21Z'
    name: maxtext-mega-slice-job-0.18e9132f8d456e01
    namespace: llm
    resourceVersion: '56322872'
    uid: c6fed1c8-e0b5-4016-930e-6efb286a1714
  reason: BackoffLimitExceeded
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

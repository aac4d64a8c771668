apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-08-26T15:49:37Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: grpo-rollout
    namespace: rl
    resourceVersion: '41117378'
    uid: 4ec320d1-81df-4b77-a7ad-1e0db623cd75
  spec:
    backoffLimit: 0
    entrypoint: python main_grpo.py
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.9.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 1
        minReplicas: 1
        rayStartParams: {}
        replicas: 1
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '4'
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
  status:
    dashboardURL: grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: grpo-rollout-rtlpn
    jobStatus: RUNNING
    rayClusterName: grpo-rollout-cbnhk
    rayClusterStatus:
      availableWorkerReplicas: 1
      desiredGPU: '4'
      desiredWorkerReplicas: 1
      readyWorkerReplicas: 1
      state: ready
    startTime: '2026-08-26T15:49:37Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-08-26T15:49:37Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: grpo-rollout
      ray.io/originated-from-crd: RayJob
    name: grpo-rollout-cbnhk
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: grpo-rollout
      uid: 4ec320d1-81df-4b77-a7ad-1e0db623cd75
    resourceVersion: '41117549'
    uid: 8d95e3d9-07d8-4b51-bd86-12835de3634c
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.9.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 1
      minReplicas: 1
      rayStartParams: {}
      replicas: 1
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.0-gpu
            name: ray-worker
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '4'
  status:
    availableWorkerReplicas: 1
    desiredGPU: '4'
    desiredWorkerReplicas: 1
    readyWorkerReplicas: 1
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-26T15:50:22Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: grpo-rollout
      ray.io/originated-from-crd: RayJob
    name: grpo-rollout
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: grpo-rollout
      uid: 4ec320d1-81df-4b77-a7ad-1e0db623cd75
    resourceVersion: '41117666'
    uid: ef033554-bcc3-4829-80d5-7c2176b76727
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: ef033554-bcc3-4829-80d5-7c2176b76727
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: ef033554-bcc3-4829-80d5-7c2176b76727
          batch.kubernetes.io/job-name: grpo-rollout
          controller-uid: ef033554-bcc3-4829-80d5-7c2176b76727
          job-name: grpo-rollout
      spec:
        containers:
        - args:
          - if ! ray job status --address http://grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265 grpo-rollout-rtlpn
            >/dev/null 2>&1 ; then ray job submit --address http://grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265 --no-wait
            --submission-id grpo-rollout-rtlpn -- python main_grpo.py ; fi ; ray job logs --address http://grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265
            --follow grpo-rollout-rtlpn
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: grpo-rollout-rtlpn
          image: registry.example.com/ml/ray-train:2.9.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-08-26T15:50:22Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T15:49:38Z'
    generateName: grpo-rollout-cbnhk-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: grpo-rollout-cbnhk
      ray.io/group: headgroup
      ray.io/identifier: grpo-rollout-cbnhk-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: grpo-rollout-cbnhk-head-rldjz
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: grpo-rollout-cbnhk
      uid: 8d95e3d9-07d8-4b51-bd86-12835de3634c
    resourceVersion: '41119542'
    uid: 9c3fba2a-a803-43e7-af74-93def32acc04
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --head --block --dashboard-host=0.0.0.0 --num-cpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --head --block --dashboard-host=0.0.0.0 --num-cpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: 127.0.0.1:6379
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-head
      resources:
        limits:
          cpu: '4'
          memory: 16Gi
        requests:
          cpu: '4'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    nodeName: cpu-node-14
    priority: 0
    restartPolicy: Always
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
    volumes:
    - emptyDir:
        medium: Memory
      name: shared-mem
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:41Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:39Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:44Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:44Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cd7cd6d8c3051564992b571b0d507a5891bce8f8ab1a3acda0a0dc0f63b6086f
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T15:49:44Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.34
    qosClass: Guaranteed
    startTime: '2026-08-26T15:49:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T15:49:38Z'
    generateName: grpo-rollout-cbnhk-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: grpo-rollout-cbnhk
      ray.io/group: gpu
      ray.io/identifier: grpo-rollout-cbnhk-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: grpo-rollout-cbnhk
      uid: 8d95e3d9-07d8-4b51-bd86-12835de3634c
    resourceVersion: '41120511'
    uid: fa9ddfbc-7894-4027-b456-43557ddd3821
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-17
    priority: 0
    restartPolicy: Always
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
    volumes:
    - emptyDir:
        medium: Memory
      name: shared-mem
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:41Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:59Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:59Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:49:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://46f9c7e40dd4b35f9d87f751b09c298b43b61c561d380b2955a5a7af33259524
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T15:49:59Z'
    hostIP: 10.20.0.27
    initContainerStatuses:
    - containerID: containerd://474350f628b45400eaa5b88259cd925eac89ab6d6d7b08e4708683d4c9a08732
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://474350f628b45400eaa5b88259cd925eac89ab6d6d7b08e4708683d4c9a08732
          exitCode: 0
          finishedAt: '2026-08-26T15:49:58Z'
          reason: Completed
          startedAt: '2026-08-26T15:49:56Z'
    phase: Running
    podIP: 10.42.17.207
    qosClass: Burstable
    startTime: '2026-08-26T15:49:39Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-26T15:50:22Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: grpo-rollout-
    labels:
      batch.kubernetes.io/controller-uid: ef033554-bcc3-4829-80d5-7c2176b76727
      batch.kubernetes.io/job-name: grpo-rollout
      controller-uid: ef033554-bcc3-4829-80d5-7c2176b76727
      job-name: grpo-rollout
    name: grpo-rollout-w587p
    namespace: rl
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: grpo-rollout
      uid: ef033554-bcc3-4829-80d5-7c2176b76727
    resourceVersion: '41121332'
    uid: 157dfe8e-d57c-4a9c-8aee-a96d30957d0f
  spec:
    containers:
    - args:
      - if ! ray job status --address http://grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265 grpo-rollout-rtlpn >/dev/null
        2>&1 ; then ray job submit --address http://grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265 --no-wait --submission-id
        grpo-rollout-rtlpn -- python main_grpo.py ; fi ; ray job logs --address http://grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265
        --follow grpo-rollout-rtlpn
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: grpo-rollout-cbnhk-head-svc.rl.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: grpo-rollout-rtlpn
      image: registry.example.com/ml/ray-train:2.9.0-gpu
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
    nodeName: cpu-node-20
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
      lastTransitionTime: '2026-08-26T15:50:25Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:50:23Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:50:26Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:50:26Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-26T15:50:23Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://906f82f95df28f5d0ec1bd1d5bc305dcb8e3b1074a376eeb3d32d932df2e5d9e
      image: registry.example.com/ml/ray-train:2.9.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:da883cc340eac825ad16b3c08e9671eb71b37fcd6168c8ff875ccc3a962477c4
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-26T15:50:26Z'
    hostIP: 10.20.0.30
    phase: Running
    podIP: 10.42.20.203
    qosClass: Guaranteed
    startTime: '2026-08-26T15:50:23Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-head-rldjz
    namespace: rl
    uid: 9c3fba2a-a803-43e7-af74-93def32acc04
  kind: Event
  lastTimestamp: '2026-08-26T15:49:39Z'
  message: Successfully assigned rl/grpo-rollout-cbnhk-head-rldjz to cpu-node-14
  metadata:
    creationTimestamp: '2026-08-26T15:49:39Z'
    name: grpo-rollout-cbnhk-head-rldjz.18cf65af06998435
    namespace: rl
    resourceVersion: '41118295'
    uid: 1c9b81d8-13d9-4322-a97e-d98b60af0775
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4
    namespace: rl
    uid: fa9ddfbc-7894-4027-b456-43557ddd3821
  kind: Event
  lastTimestamp: '2026-08-26T15:49:39Z'
  message: Successfully assigned rl/grpo-rollout-cbnhk-gpu-worker-sxgh4 to gpu-node-17
  metadata:
    creationTimestamp: '2026-08-26T15:49:39Z'
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4.18cf65aefcab59ad
    namespace: rl
    resourceVersion: '41119778'
    uid: cd94ad2f-0319-40c1-89a4-182d0f0724d0
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-head-rldjz
    namespace: rl
    uid: 9c3fba2a-a803-43e7-af74-93def32acc04
  kind: Event
  lastTimestamp: '2026-08-26T15:49:44Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T15:49:44Z'
    name: grpo-rollout-cbnhk-head-rldjz.18cf65b01cd6306c
    namespace: rl
    resourceVersion: '41118421'
    uid: 274e11d5-6490-4b64-aa3c-4c99c94fcf9e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-head-rldjz
    namespace: rl
    uid: 9c3fba2a-a803-43e7-af74-93def32acc04
  kind: Event
  lastTimestamp: '2026-08-26T15:49:44Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-08-26T15:49:44Z'
    name: grpo-rollout-cbnhk-head-rldjz.18cf65b0197ebb20
    namespace: rl
    resourceVersion: '41118820'
    uid: 5e34c689-2e17-41bc-809b-8ce2ef58aef7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:44Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-head-rldjz
    namespace: rl
    uid: 9c3fba2a-a803-43e7-af74-93def32acc04
  kind: Event
  lastTimestamp: '2026-08-26T15:49:44Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-08-26T15:49:44Z'
    name: grpo-rollout-cbnhk-head-rldjz.18cf65b01ae39ec4
    namespace: rl
    resourceVersion: '41119211'
    uid: 36421d19-5225-4dd1-9930-b2601f2c340e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4
    namespace: rl
    uid: fa9ddfbc-7894-4027-b456-43557ddd3821
  kind: Event
  lastTimestamp: '2026-08-26T15:49:59Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T15:49:59Z'
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4.18cf65b3975d30d9
    namespace: rl
    resourceVersion: '41120059'
    uid: 195a89ad-a3a5-4b3d-8fb8-660fd509028a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4
    namespace: rl
    uid: fa9ddfbc-7894-4027-b456-43557ddd3821
  kind: Event
  lastTimestamp: '2026-08-26T15:49:59Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-08-26T15:49:59Z'
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4.18cf65b3a0350fb5
    namespace: rl
    resourceVersion: '41120297'
    uid: 89079890-c362-447a-9841-775b6a348217
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:49:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4
    namespace: rl
    uid: fa9ddfbc-7894-4027-b456-43557ddd3821
  kind: Event
  lastTimestamp: '2026-08-26T15:49:59Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-08-26T15:49:59Z'
    name: grpo-rollout-cbnhk-gpu-worker-sxgh4.18cf65b39a13379d
    namespace: rl
    resourceVersion: '41120448'
    uid: beace225-5715-4039-9126-b65743585c5a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:50:22Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: grpo-rollout
    namespace: rl
    uid: ef033554-bcc3-4829-80d5-7c2176b76727
  kind: Event
  lastTimestamp: '2026-08-26T15:50:22Z'
  message: 'Created pod: grpo-rollout-w587p'
  metadata:
    creationTimestamp: '2026-08-26T15:50:22Z'
    name: grpo-rollout.18cf65b8ffa4cc20
    namespace: rl
    resourceVersion: '41118006'
    uid: 9fa300ae-bd57-419d-8746-69bffe33a9ac
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:50:23Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-w587p
    namespace: rl
    uid: 157dfe8e-d57c-4a9c-8aee-a96d30957d0f
  kind: Event
  lastTimestamp: '2026-08-26T15:50:23Z'
  message: Successfully assigned rl/grpo-rollout-w587p to cpu-node-20
  metadata:
    creationTimestamp: '2026-08-26T15:50:23Z'
    name: grpo-rollout-w587p.18cf65b9416ff855
    namespace: rl
    resourceVersion: '41120639'
    uid: ada4147a-0b37-4db5-b800-508a5375c8cb
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:50:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-w587p
    namespace: rl
    uid: 157dfe8e-d57c-4a9c-8aee-a96d30957d0f
  kind: Event
  lastTimestamp: '2026-08-26T15:50:26Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-26T15:50:26Z'
    name: grpo-rollout-w587p.18cf65b9e87c515e
    namespace: rl
    resourceVersion: '41120992'
    uid: e796ccb9-0121-4797-b352-6893e41179d7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:50:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-w587p
    namespace: rl
    uid: 157dfe8e-d57c-4a9c-8aee-a96d30957d0f
  kind: Event
  lastTimestamp: '2026-08-26T15:50:26Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-08-26T15:50:26Z'
    name: grpo-rollout-w587p.18cf65b9f657e93b
    namespace: rl
    resourceVersion: '41121019'
    uid: bb6f1f2c-0f4b-4318-93f0-95087a38cef2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-26T15:50:26Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grpo-rollout-w587p
    namespace: rl
    uid: 157dfe8e-d57c-4a9c-8aee-a96d30957d0f
  kind: Event
  lastTimestamp: '2026-08-26T15:50:26Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-08-26T15:50:26Z'
    name: grpo-rollout-w587p.18cf65b9f2f94342
    namespace: rl
    resourceVersion: '41121319'
    uid: 3e158b38-0666-4da6-aa68-d64510ecd103
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
kind: List
metadata:
  resourceVersion: ''

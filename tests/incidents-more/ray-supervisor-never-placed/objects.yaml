apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-09-26T14:08:14Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: ppo-sweep
    namespace: rl
    resourceVersion: '72381840'
    uid: 09f097f4-18e9-4e15-ab2d-0ebee34d2e07
  spec:
    backoffLimit: 0
    entrypoint: python train_ppo.py
    entrypointNumGpus: 2
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.8.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.8.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.8.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    submissionMode: K8sJobMode
  status:
    dashboardURL: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265
    endTime: '2026-09-26T14:24:15Z'
    failed: 1
    jobDeploymentStatus: Failed
    jobId: ppo-sweep-j6jn9
    jobStatus: FAILED
    message: Job supervisor actor failed to start within 900.0 seconds. This timeout can be configured by setting the environment
      variable RAY_JOB_START_TIMEOUT_SECONDS. This may be because the job entrypoint's specified resources (entrypoint_num_cpus,
      entrypoint_num_gpus, entrypoint_resources, entrypoint_memory)aren't available on the cluster. Try checking the cluster's
      available resources with `ray status` and specifying fewer resources for the job entrypoint.
    rayClusterName: ppo-sweep-th8f2
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    reason: AppFailed
    startTime: '2026-09-26T14:08:14Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-09-26T14:08:14Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ppo-sweep
      ray.io/originated-from-crd: RayJob
    name: ppo-sweep-th8f2
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ppo-sweep
      uid: 09f097f4-18e9-4e15-ab2d-0ebee34d2e07
    resourceVersion: '72382215'
    uid: dbf8f5d3-a733-4dca-a245-30c3ec2e4df8
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.8.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.8.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.8.0-gpu
            name: ray-worker
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
  status:
    availableWorkerReplicas: 2
    desiredGPU: '2'
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-26T14:08:59Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ppo-sweep
      ray.io/originated-from-crd: RayJob
    name: ppo-sweep
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ppo-sweep
      uid: 09f097f4-18e9-4e15-ab2d-0ebee34d2e07
    resourceVersion: '72382259'
    uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
          batch.kubernetes.io/job-name: ppo-sweep
          controller-uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
          job-name: ppo-sweep
      spec:
        containers:
        - args:
          - if ! ray job status --address http://ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265 ppo-sweep-j6jn9 >/dev/null
            2>&1 ; then ray job submit --address http://ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265 --no-wait --entrypoint-num-gpus
            2.000000 --submission-id ppo-sweep-j6jn9 -- python train_ppo.py ; fi ; ray job logs --address http://ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265
            --follow ppo-sweep-j6jn9
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: ppo-sweep-j6jn9
          image: registry.example.com/ml/ray-train:2.8.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    completionTime: '2026-09-26T14:24:14Z'
    conditions:
    - lastProbeTime: '2026-09-26T14:24:14Z'
      lastTransitionTime: '2026-09-26T14:24:14Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-09-26T14:24:14Z'
      lastTransitionTime: '2026-09-26T14:24:14Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-09-26T14:08:59Z'
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-26T14:08:15Z'
    generateName: ppo-sweep-th8f2-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ppo-sweep-th8f2
      ray.io/group: headgroup
      ray.io/identifier: ppo-sweep-th8f2-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: ppo-sweep-th8f2-head-nh9mm
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-sweep-th8f2
      uid: dbf8f5d3-a733-4dca-a245-30c3ec2e4df8
    resourceVersion: '72383758'
    uid: af1b191c-554a-4fd9-902c-a078d0927911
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
      image: registry.example.com/ml/ray-train:2.8.0-gpu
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
      lastTransitionTime: '2026-09-26T14:08:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:16Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:21Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:21Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://765b6c875e69bfa82bbaa492c0e4b75953b87e5ae03d1abfb57c7f5840144d66
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:61d64806a6da666f7bdacf28148511edd1167022c6b7aacc10c8c4ce9776e6b0
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-26T14:08:21Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.224
    qosClass: Guaranteed
    startTime: '2026-09-26T14:08:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-26T14:08:15Z'
    generateName: ppo-sweep-th8f2-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ppo-sweep-th8f2
      ray.io/group: gpu
      ray.io/identifier: ppo-sweep-th8f2-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ppo-sweep-th8f2-gpu-worker-kh9nj
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-sweep-th8f2
      uid: dbf8f5d3-a733-4dca-a245-30c3ec2e4df8
    resourceVersion: '72384561'
    uid: 4db07191-6751-41c0-86e9-f0e55c20bd68
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.8.0-gpu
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
      lastTransitionTime: '2026-09-26T14:08:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:35Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:36Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:36Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3c69a214e23b2b83be587c250a487a15d75ea60394a56586d63e15183a174ea9
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:61d64806a6da666f7bdacf28148511edd1167022c6b7aacc10c8c4ce9776e6b0
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-26T14:08:36Z'
    hostIP: 10.20.0.27
    initContainerStatuses:
    - containerID: containerd://7e5974a5b94a037e131c89f0f91274101a71af74fc38d5c194a7edca1fe28d7e
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:61d64806a6da666f7bdacf28148511edd1167022c6b7aacc10c8c4ce9776e6b0
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7e5974a5b94a037e131c89f0f91274101a71af74fc38d5c194a7edca1fe28d7e
          exitCode: 0
          finishedAt: '2026-09-26T14:08:35Z'
          reason: Completed
          startedAt: '2026-09-26T14:08:33Z'
    phase: Running
    podIP: 10.42.17.56
    qosClass: Burstable
    startTime: '2026-09-26T14:08:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-26T14:08:15Z'
    generateName: ppo-sweep-th8f2-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ppo-sweep-th8f2
      ray.io/group: gpu
      ray.io/identifier: ppo-sweep-th8f2-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ppo-sweep-th8f2-gpu-worker-crpfc
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-sweep-th8f2
      uid: dbf8f5d3-a733-4dca-a245-30c3ec2e4df8
    resourceVersion: '72385755'
    uid: b4e14ff4-d599-437d-9054-2213990e8be1
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
      resources:
        limits:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '16'
          memory: 96Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-18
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
      lastTransitionTime: '2026-09-26T14:08:18Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:36Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:37Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:37Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:08:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://baa9e8a4e7d76a0577d985bad08d38d5ddf3ba5d84bb9e11e8f861ca240a9678
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:61d64806a6da666f7bdacf28148511edd1167022c6b7aacc10c8c4ce9776e6b0
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-26T14:08:37Z'
    hostIP: 10.20.0.28
    initContainerStatuses:
    - containerID: containerd://7bdcce471cf0b5f611c5d3f148bc534a57a18439643453109bbd3d133e98ff62
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:61d64806a6da666f7bdacf28148511edd1167022c6b7aacc10c8c4ce9776e6b0
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://7bdcce471cf0b5f611c5d3f148bc534a57a18439643453109bbd3d133e98ff62
          exitCode: 0
          finishedAt: '2026-09-26T14:08:36Z'
          reason: Completed
          startedAt: '2026-09-26T14:08:34Z'
    phase: Running
    podIP: 10.42.18.196
    qosClass: Burstable
    startTime: '2026-09-26T14:08:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-26T14:08:59Z'
    generateName: ppo-sweep-
    labels:
      batch.kubernetes.io/controller-uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
      batch.kubernetes.io/job-name: ppo-sweep
      controller-uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
      job-name: ppo-sweep
    name: ppo-sweep-5c2lf
    namespace: rl
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-sweep
      uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
    resourceVersion: '72386372'
    uid: d98d3f42-0d4a-4170-a36a-f41548af9caf
  spec:
    containers:
    - args:
      - if ! ray job status --address http://ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265 ppo-sweep-j6jn9 >/dev/null
        2>&1 ; then ray job submit --address http://ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265 --no-wait --entrypoint-num-gpus
        2.000000 --submission-id ppo-sweep-j6jn9 -- python train_ppo.py ; fi ; ray job logs --address http://ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265
        --follow ppo-sweep-j6jn9
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: ppo-sweep-th8f2-head-svc.rl.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: ppo-sweep-j6jn9
      image: registry.example.com/ml/ray-train:2.8.0-gpu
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
      lastTransitionTime: '2026-09-26T14:24:12Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:09:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:24:11Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:24:11Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-26T14:09:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://da560b4369281be2b6681f3e686b062e1e0c222e9ca642f622afc2b4ee9b1002
      image: registry.example.com/ml/ray-train:2.8.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:61d64806a6da666f7bdacf28148511edd1167022c6b7aacc10c8c4ce9776e6b0
      lastState: {}
      name: ray-job-submitter
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://da560b4369281be2b6681f3e686b062e1e0c222e9ca642f622afc2b4ee9b1002
          exitCode: 0
          finishedAt: '2026-09-26T14:24:11Z'
          reason: Completed
          startedAt: '2026-09-26T14:09:03Z'
    hostIP: 10.20.0.30
    phase: Succeeded
    podIP: 10.42.20.198
    qosClass: Guaranteed
    startTime: '2026-09-26T14:09:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-head-nh9mm
    namespace: rl
    uid: af1b191c-554a-4fd9-902c-a078d0927911
  kind: Event
  lastTimestamp: '2026-09-26T14:08:16Z'
  message: Successfully assigned rl/ppo-sweep-th8f2-head-nh9mm to cpu-node-14
  metadata:
    creationTimestamp: '2026-09-26T14:08:16Z'
    name: ppo-sweep-th8f2-head-nh9mm.18d8e4243b86aa1d
    namespace: rl
    resourceVersion: '72382812'
    uid: 13a70936-a6f1-484e-8fc6-986995891145
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-kh9nj
    namespace: rl
    uid: 4db07191-6751-41c0-86e9-f0e55c20bd68
  kind: Event
  lastTimestamp: '2026-09-26T14:08:16Z'
  message: Successfully assigned rl/ppo-sweep-th8f2-gpu-worker-kh9nj to gpu-node-17
  metadata:
    creationTimestamp: '2026-09-26T14:08:16Z'
    name: ppo-sweep-th8f2-gpu-worker-kh9nj.18d8e42436c9e6d5
    namespace: rl
    resourceVersion: '72383782'
    uid: 87bc2e93-1226-42ad-952c-099d9e9855c4
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-crpfc
    namespace: rl
    uid: b4e14ff4-d599-437d-9054-2213990e8be1
  kind: Event
  lastTimestamp: '2026-09-26T14:08:16Z'
  message: Successfully assigned rl/ppo-sweep-th8f2-gpu-worker-crpfc to gpu-node-18
  metadata:
    creationTimestamp: '2026-09-26T14:08:16Z'
    name: ppo-sweep-th8f2-gpu-worker-crpfc.18d8e42442e5259d
    namespace: rl
    resourceVersion: '72384756'
    uid: eef02917-fa6e-43f8-8593-734b4a24fdf7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-head-nh9mm
    namespace: rl
    uid: af1b191c-554a-4fd9-902c-a078d0927911
  kind: Event
  lastTimestamp: '2026-09-26T14:08:21Z'
  message: Container image "registry.example.com/ml/ray-train:2.8.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-26T14:08:21Z'
    name: ppo-sweep-th8f2-head-nh9mm.18d8e42572a053b5
    namespace: rl
    resourceVersion: '72382951'
    uid: 876e96e6-2bd1-4f35-9ac7-194cb032ff75
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-head-nh9mm
    namespace: rl
    uid: af1b191c-554a-4fd9-902c-a078d0927911
  kind: Event
  lastTimestamp: '2026-09-26T14:08:21Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-09-26T14:08:21Z'
    name: ppo-sweep-th8f2-head-nh9mm.18d8e4256e792152
    namespace: rl
    resourceVersion: '72383124'
    uid: 5fc90860-4351-497b-aa8a-f70f13468712
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:21Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-head-nh9mm
    namespace: rl
    uid: af1b191c-554a-4fd9-902c-a078d0927911
  kind: Event
  lastTimestamp: '2026-09-26T14:08:21Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-09-26T14:08:21Z'
    name: ppo-sweep-th8f2-head-nh9mm.18d8e4256081ccb0
    namespace: rl
    resourceVersion: '72383521'
    uid: 488350fb-e623-4e24-8c0e-7834cf76e0d3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-kh9nj
    namespace: rl
    uid: 4db07191-6751-41c0-86e9-f0e55c20bd68
  kind: Event
  lastTimestamp: '2026-09-26T14:08:36Z'
  message: Container image "registry.example.com/ml/ray-train:2.8.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-26T14:08:36Z'
    name: ppo-sweep-th8f2-gpu-worker-kh9nj.18d8e428f08e3c45
    namespace: rl
    resourceVersion: '72383939'
    uid: 24b5d7a4-95c8-4164-9350-cca845c1b96b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-kh9nj
    namespace: rl
    uid: 4db07191-6751-41c0-86e9-f0e55c20bd68
  kind: Event
  lastTimestamp: '2026-09-26T14:08:36Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-09-26T14:08:36Z'
    name: ppo-sweep-th8f2-gpu-worker-kh9nj.18d8e428e2c903d6
    namespace: rl
    resourceVersion: '72384096'
    uid: 243103bc-a38b-432d-b95a-9cc2624be83b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:36Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-kh9nj
    namespace: rl
    uid: 4db07191-6751-41c0-86e9-f0e55c20bd68
  kind: Event
  lastTimestamp: '2026-09-26T14:08:36Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-09-26T14:08:36Z'
    name: ppo-sweep-th8f2-gpu-worker-kh9nj.18d8e428eeaecf03
    namespace: rl
    resourceVersion: '72384356'
    uid: 8e36fc6f-ffbd-4133-8c51-ef3f519ece51
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-crpfc
    namespace: rl
    uid: b4e14ff4-d599-437d-9054-2213990e8be1
  kind: Event
  lastTimestamp: '2026-09-26T14:08:37Z'
  message: Container image "registry.example.com/ml/ray-train:2.8.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-26T14:08:37Z'
    name: ppo-sweep-th8f2-gpu-worker-crpfc.18d8e42926a2fde9
    namespace: rl
    resourceVersion: '72384815'
    uid: d8dcfded-f0e3-4d6b-bcb2-1934c1bdcd1f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-crpfc
    namespace: rl
    uid: b4e14ff4-d599-437d-9054-2213990e8be1
  kind: Event
  lastTimestamp: '2026-09-26T14:08:37Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-09-26T14:08:37Z'
    name: ppo-sweep-th8f2-gpu-worker-crpfc.18d8e429203f5338
    namespace: rl
    resourceVersion: '72385069'
    uid: 32532877-d362-40e0-a46f-ad1b5b9cefc4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:37Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-th8f2-gpu-worker-crpfc
    namespace: rl
    uid: b4e14ff4-d599-437d-9054-2213990e8be1
  kind: Event
  lastTimestamp: '2026-09-26T14:08:37Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-09-26T14:08:37Z'
    name: ppo-sweep-th8f2-gpu-worker-crpfc.18d8e4292fb5ce78
    namespace: rl
    resourceVersion: '72385399'
    uid: c1126fdd-df4e-485c-ab71-21807710a10f
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:08:59Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ppo-sweep
    namespace: rl
    uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
  kind: Event
  lastTimestamp: '2026-09-26T14:08:59Z'
  message: 'Created pod: ppo-sweep-5c2lf'
  metadata:
    creationTimestamp: '2026-09-26T14:08:59Z'
    name: ppo-sweep.18d8e42e4a16157d
    namespace: rl
    resourceVersion: '72382539'
    uid: a71759ce-19cc-43ef-a5cd-9718003cc9ab
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:09:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-5c2lf
    namespace: rl
    uid: d98d3f42-0d4a-4170-a36a-f41548af9caf
  kind: Event
  lastTimestamp: '2026-09-26T14:09:00Z'
  message: Successfully assigned rl/ppo-sweep-5c2lf to cpu-node-20
  metadata:
    creationTimestamp: '2026-09-26T14:09:00Z'
    name: ppo-sweep-5c2lf.18d8e42e85aa93a9
    namespace: rl
    resourceVersion: '72385858'
    uid: 8860cc97-6946-40f5-8d65-f7b1df2adaf7
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:09:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-5c2lf
    namespace: rl
    uid: d98d3f42-0d4a-4170-a36a-f41548af9caf
  kind: Event
  lastTimestamp: '2026-09-26T14:09:03Z'
  message: Container image "registry.example.com/ml/ray-train:2.8.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-09-26T14:09:03Z'
    name: ppo-sweep-5c2lf.18d8e42f2f1c0db2
    namespace: rl
    resourceVersion: '72385872'
    uid: 4c7f9839-30cf-407e-a564-f267ee90e802
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:09:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-5c2lf
    namespace: rl
    uid: d98d3f42-0d4a-4170-a36a-f41548af9caf
  kind: Event
  lastTimestamp: '2026-09-26T14:09:03Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-09-26T14:09:03Z'
    name: ppo-sweep-5c2lf.18d8e42f2e1e8941
    namespace: rl
    resourceVersion: '72386163'
    uid: 2310957f-3f56-42b1-ad12-d66ea365cb53
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:09:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-sweep-5c2lf
    namespace: rl
    uid: d98d3f42-0d4a-4170-a36a-f41548af9caf
  kind: Event
  lastTimestamp: '2026-09-26T14:09:03Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-09-26T14:09:03Z'
    name: ppo-sweep-5c2lf.18d8e42f417dd7bc
    namespace: rl
    resourceVersion: '72386211'
    uid: 8b4a4170-37bd-4112-9ba7-805a22a9c6bb
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-26T14:24:14Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ppo-sweep
    namespace: rl
    uid: 4e43bf80-318d-42b3-b32f-4d9c7c96f34c
  kind: Event
  lastTimestamp: '2026-09-26T14:24:14Z'
  message: Job completed
  metadata:
    creationTimestamp: '2026-09-26T14:24:14Z'
    name: ppo-sweep.18d8e503582ac23f
    namespace: rl
    resourceVersion: '72382620'
    uid: c5722efb-3209-474d-87be-4c714e4835dd
  reason: Completed
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-11-10T05:18:17Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: vit-spot
    namespace: vision
    resourceVersion: '74907545'
    uid: bffc5144-ad5d-440b-aea1-717e9894a6d8
  spec:
    backoffLimit: 0
    entrypoint: python train_vit.py --max-failures 3
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.55.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.55.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.55.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
  status:
    dashboardURL: vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: vit-spot-7m9gq
    jobStatus: RUNNING
    rayClusterName: vit-spot-dlzc5
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2026-11-10T05:18:17Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-11-10T05:18:17Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: vit-spot
      ray.io/originated-from-crd: RayJob
    name: vit-spot-dlzc5
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: vit-spot
      uid: bffc5144-ad5d-440b-aea1-717e9894a6d8
    resourceVersion: '74907575'
    uid: dea8abf7-8648-4ebe-99b9-e6ef51e0f20a
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.55.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.55.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.55.0-gpu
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
    creationTimestamp: '2026-11-10T05:19:02Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: vit-spot
      ray.io/originated-from-crd: RayJob
    name: vit-spot
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: vit-spot
      uid: bffc5144-ad5d-440b-aea1-717e9894a6d8
    resourceVersion: '74907873'
    uid: 8873a219-d95b-4e30-a91b-d887c772737a
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 8873a219-d95b-4e30-a91b-d887c772737a
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 8873a219-d95b-4e30-a91b-d887c772737a
          batch.kubernetes.io/job-name: vit-spot
          controller-uid: 8873a219-d95b-4e30-a91b-d887c772737a
          job-name: vit-spot
      spec:
        containers:
        - args:
          - if ! ray job status --address http://vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265 vit-spot-7m9gq >/dev/null
            2>&1 ; then ray job submit --address http://vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265 --no-wait --submission-id
            vit-spot-7m9gq -- python train_vit.py --max-failures 3 ; fi ; ray job logs --address http://vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265
            --follow vit-spot-7m9gq
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: vit-spot-7m9gq
          image: registry.example.com/ml/ray-train:2.55.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-11-10T05:19:02Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T05:18:18Z'
    generateName: vit-spot-dlzc5-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: vit-spot-dlzc5
      ray.io/group: headgroup
      ray.io/identifier: vit-spot-dlzc5-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: vit-spot-dlzc5-head-lnpq4
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: vit-spot-dlzc5
      uid: dea8abf7-8648-4ebe-99b9-e6ef51e0f20a
    resourceVersion: '74909075'
    uid: cb043d85-308a-4508-aba8-bda2f6752b79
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
      image: registry.example.com/ml/ray-train:2.55.0-gpu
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
    nodeName: cpu-node-06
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
      lastTransitionTime: '2026-11-10T05:18:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:24Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:24Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ce4e8480d83630089fd4ce3355893b5f25d2332cc7e5b851a341a4c9bdcec32f
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:8060460ce46d161c9dc72b47b052c59590a292880545d448401aea16351d7b09
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T05:18:24Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.29
    qosClass: Guaranteed
    startTime: '2026-11-10T05:18:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T05:18:18Z'
    generateName: vit-spot-dlzc5-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: vit-spot-dlzc5
      ray.io/group: gpu
      ray.io/identifier: vit-spot-dlzc5-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: vit-spot-dlzc5-gpu-worker-qvk2t
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: vit-spot-dlzc5
      uid: dea8abf7-8648-4ebe-99b9-e6ef51e0f20a
    resourceVersion: '74910028'
    uid: 4b7c983b-88fe-4c39-bd38-c9ded730c28a
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: vit-spot-dlzc5-head-svc.vision.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.55.0-gpu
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
      - 'until ray health-check --address vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-07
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
      lastTransitionTime: '2026-11-10T05:18:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:38Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:18:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6b1bc583f10af2edf4a52e2219a35337a879321de4bd071f6dd7f4f69fcb27bb
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:8060460ce46d161c9dc72b47b052c59590a292880545d448401aea16351d7b09
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T05:18:39Z'
    hostIP: 10.20.0.17
    initContainerStatuses:
    - containerID: containerd://2d1570a8370b6b7ae50c2460ac5b6c8c9a871aa93bc7ff974a61dbce3f46a34b
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:8060460ce46d161c9dc72b47b052c59590a292880545d448401aea16351d7b09
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://2d1570a8370b6b7ae50c2460ac5b6c8c9a871aa93bc7ff974a61dbce3f46a34b
          exitCode: 0
          finishedAt: '2026-11-10T05:18:38Z'
          reason: Completed
          startedAt: '2026-11-10T05:18:36Z'
    phase: Running
    podIP: 10.42.7.200
    qosClass: Burstable
    startTime: '2026-11-10T05:18:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T05:19:02Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: vit-spot-
    labels:
      batch.kubernetes.io/controller-uid: 8873a219-d95b-4e30-a91b-d887c772737a
      batch.kubernetes.io/job-name: vit-spot
      controller-uid: 8873a219-d95b-4e30-a91b-d887c772737a
      job-name: vit-spot
    name: vit-spot-ntmb9
    namespace: vision
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: vit-spot
      uid: 8873a219-d95b-4e30-a91b-d887c772737a
    resourceVersion: '74911454'
    uid: a312a2fe-c7fc-4808-a8a1-b7a056204349
  spec:
    containers:
    - args:
      - if ! ray job status --address http://vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265 vit-spot-7m9gq >/dev/null
        2>&1 ; then ray job submit --address http://vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265 --no-wait --submission-id
        vit-spot-7m9gq -- python train_vit.py --max-failures 3 ; fi ; ray job logs --address http://vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265
        --follow vit-spot-7m9gq
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: vit-spot-dlzc5-head-svc.vision.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: vit-spot-7m9gq
      image: registry.example.com/ml/ray-train:2.55.0-gpu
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
    nodeName: cpu-node-12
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
      lastTransitionTime: '2026-11-10T05:19:05Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:19:03Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:19:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:19:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:19:03Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9e659072bfa043ae4d3096ece825a6c4b5dc8814bdb998a35ede61cd9192dc4d
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:8060460ce46d161c9dc72b47b052c59590a292880545d448401aea16351d7b09
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T05:19:06Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.136
    qosClass: Guaranteed
    startTime: '2026-11-10T05:19:03Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-10T05:41:55Z'
    generateName: vit-spot-dlzc5-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: vit-spot-dlzc5
      ray.io/group: gpu
      ray.io/identifier: vit-spot-dlzc5-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: vit-spot-dlzc5-gpu-worker-m4572
    namespace: vision
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: vit-spot-dlzc5
      uid: dea8abf7-8648-4ebe-99b9-e6ef51e0f20a
    resourceVersion: '74912582'
    uid: 96207506-4e4f-4410-907e-a4fa0b9f1f63
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: vit-spot-dlzc5-head-svc.vision.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.55.0-gpu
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
      - 'until ray health-check --address vit-spot-dlzc5-head-svc.vision.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-13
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
      lastTransitionTime: '2026-11-10T05:45:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:45:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:45:25Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:45:25Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-10T05:45:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://32ed87880db879250b32e37f0bf902952e3c155ebfcae4cdf26e42b475dc3405
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:8060460ce46d161c9dc72b47b052c59590a292880545d448401aea16351d7b09
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-10T05:45:25Z'
    hostIP: 10.20.0.23
    initContainerStatuses:
    - containerID: containerd://42bef6fae29e20393d7fbe26eee25885c3bb41269f6f2f9852c230087ca4b98b
      image: registry.example.com/ml/ray-train:2.55.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:8060460ce46d161c9dc72b47b052c59590a292880545d448401aea16351d7b09
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://42bef6fae29e20393d7fbe26eee25885c3bb41269f6f2f9852c230087ca4b98b
          exitCode: 0
          finishedAt: '2026-11-10T05:45:24Z'
          reason: Completed
          startedAt: '2026-11-10T05:45:22Z'
    phase: Running
    podIP: 10.42.13.46
    qosClass: Burstable
    startTime: '2026-11-10T05:45:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-head-lnpq4
    namespace: vision
    uid: cb043d85-308a-4508-aba8-bda2f6752b79
  kind: Event
  lastTimestamp: '2026-11-10T05:18:19Z'
  message: Successfully assigned vision/vit-spot-dlzc5-head-lnpq4 to cpu-node-06
  metadata:
    creationTimestamp: '2026-11-10T05:18:19Z'
    name: vit-spot-dlzc5-head-lnpq4.18e6975689174e06
    namespace: vision
    resourceVersion: '74908378'
    uid: b0490a5a-b00e-4350-afec-bd27d41ff19f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-qvk2t
    namespace: vision
    uid: 4b7c983b-88fe-4c39-bd38-c9ded730c28a
  kind: Event
  lastTimestamp: '2026-11-10T05:18:19Z'
  message: Successfully assigned vision/vit-spot-dlzc5-gpu-worker-qvk2t to gpu-node-07
  metadata:
    creationTimestamp: '2026-11-10T05:18:19Z'
    name: vit-spot-dlzc5-gpu-worker-qvk2t.18e697566ecb7aa8
    namespace: vision
    resourceVersion: '74909444'
    uid: 2b941b37-b239-4d32-8b4d-ab844a5c0238
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-head-lnpq4
    namespace: vision
    uid: cb043d85-308a-4508-aba8-bda2f6752b79
  kind: Event
  lastTimestamp: '2026-11-10T05:18:24Z'
  message: Container image "registry.example.com/ml/ray-train:2.55.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T05:18:24Z'
    name: vit-spot-dlzc5-head-lnpq4.18e69757976bbac7
    namespace: vision
    resourceVersion: '74908682'
    uid: 99e5a96c-0a51-4fd2-acb7-e6a04b87e066
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-head-lnpq4
    namespace: vision
    uid: cb043d85-308a-4508-aba8-bda2f6752b79
  kind: Event
  lastTimestamp: '2026-11-10T05:18:24Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-11-10T05:18:24Z'
    name: vit-spot-dlzc5-head-lnpq4.18e697579a944700
    namespace: vision
    resourceVersion: '74908752'
    uid: 62e8b28c-2387-4c9a-b7d4-f0fc4d5a258b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-head-lnpq4
    namespace: vision
    uid: cb043d85-308a-4508-aba8-bda2f6752b79
  kind: Event
  lastTimestamp: '2026-11-10T05:18:24Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-11-10T05:18:24Z'
    name: vit-spot-dlzc5-head-lnpq4.18e69757a45ec563
    namespace: vision
    resourceVersion: '74908822'
    uid: 0923993c-7806-4e30-95bc-82aeb8160a63
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-qvk2t
    namespace: vision
    uid: 4b7c983b-88fe-4c39-bd38-c9ded730c28a
  kind: Event
  lastTimestamp: '2026-11-10T05:18:39Z'
  message: Container image "registry.example.com/ml/ray-train:2.55.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T05:18:39Z'
    name: vit-spot-dlzc5-gpu-worker-qvk2t.18e6975b1c99ca62
    namespace: vision
    resourceVersion: '74909547'
    uid: 6598f378-70da-4405-8439-02ca27fcfa6a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-qvk2t
    namespace: vision
    uid: 4b7c983b-88fe-4c39-bd38-c9ded730c28a
  kind: Event
  lastTimestamp: '2026-11-10T05:18:39Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-10T05:18:39Z'
    name: vit-spot-dlzc5-gpu-worker-qvk2t.18e6975b18e90526
    namespace: vision
    resourceVersion: '74909634'
    uid: f2787db9-cd3d-4cbd-bf66-e6ddcad2e778
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:18:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-qvk2t
    namespace: vision
    uid: 4b7c983b-88fe-4c39-bd38-c9ded730c28a
  kind: Event
  lastTimestamp: '2026-11-10T05:18:39Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-10T05:18:39Z'
    name: vit-spot-dlzc5-gpu-worker-qvk2t.18e6975b1bdbcfa3
    namespace: vision
    resourceVersion: '74909680'
    uid: 0a90630e-bae5-47c1-b804-98e386b97cc2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:19:02Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: vit-spot
    namespace: vision
    uid: 8873a219-d95b-4e30-a91b-d887c772737a
  kind: Event
  lastTimestamp: '2026-11-10T05:19:02Z'
  message: 'Created pod: vit-spot-ntmb9'
  metadata:
    creationTimestamp: '2026-11-10T05:19:02Z'
    name: vit-spot.18e697607cecf985
    namespace: vision
    resourceVersion: '74908019'
    uid: ce4651fe-cc93-4880-bbd4-794c989410c4
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:19:03Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-ntmb9
    namespace: vision
    uid: a312a2fe-c7fc-4808-a8a1-b7a056204349
  kind: Event
  lastTimestamp: '2026-11-10T05:19:03Z'
  message: Successfully assigned vision/vit-spot-ntmb9 to cpu-node-12
  metadata:
    creationTimestamp: '2026-11-10T05:19:03Z'
    name: vit-spot-ntmb9.18e69760c1eb5750
    namespace: vision
    resourceVersion: '74910389'
    uid: 22de9cdc-b6ed-4391-af95-f37b12db0324
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:19:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-ntmb9
    namespace: vision
    uid: a312a2fe-c7fc-4808-a8a1-b7a056204349
  kind: Event
  lastTimestamp: '2026-11-10T05:19:06Z'
  message: Container image "registry.example.com/ml/ray-train:2.55.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T05:19:06Z'
    name: vit-spot-ntmb9.18e697616daae0ee
    namespace: vision
    resourceVersion: '74910639'
    uid: 34209e85-e7b5-4fa4-bdea-646dcedf4768
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:19:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-ntmb9
    namespace: vision
    uid: a312a2fe-c7fc-4808-a8a1-b7a056204349
  kind: Event
  lastTimestamp: '2026-11-10T05:19:06Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-11-10T05:19:06Z'
    name: vit-spot-ntmb9.18e6976167335263
    namespace: vision
    resourceVersion: '74910974'
    uid: 6c46688c-8e95-4e58-972c-786100e44fd9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:19:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-ntmb9
    namespace: vision
    uid: a312a2fe-c7fc-4808-a8a1-b7a056204349
  kind: Event
  lastTimestamp: '2026-11-10T05:19:06Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-11-10T05:19:06Z'
    name: vit-spot-ntmb9.18e69761712d7206
    namespace: vision
    resourceVersion: '74911349'
    uid: 5228ee9f-842e-4af6-a3a1-22670cb79d51
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:41:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-mbp9b
    namespace: vision
    uid: 4a7aeef6-2ad7-41cd-a7c4-349434836c08
  kind: Event
  lastTimestamp: '2026-11-10T05:41:47Z'
  message: Stopping container ray-worker
  metadata:
    creationTimestamp: '2026-11-10T05:41:47Z'
    name: vit-spot-dlzc5-gpu-worker-mbp9b.18e6989e4b7186e1
    namespace: vision
    resourceVersion: '74908266'
    uid: 3d7b711e-e6af-4d31-8e7e-9a10350455be
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-11
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-10T05:41:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-m4572
    namespace: vision
    uid: 96207506-4e4f-4410-907e-a4fa0b9f1f63
  kind: Event
  lastTimestamp: '2026-11-10T05:44:30Z'
  message: '0/6 nodes are available: 6 Insufficient nvidia.com/gpu.'
  metadata:
    creationTimestamp: '2026-11-10T05:41:55Z'
    name: vit-spot-dlzc5-gpu-worker-m4572.18e698a021d135a5
    namespace: vision
    resourceVersion: '74908335'
    uid: 364b2466-31e6-4dbc-9142-76becceb6ef6
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:45:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-m4572
    namespace: vision
    uid: 96207506-4e4f-4410-907e-a4fa0b9f1f63
  kind: Event
  lastTimestamp: '2026-11-10T05:45:00Z'
  message: Successfully assigned vision/vit-spot-dlzc5-gpu-worker-m4572 to gpu-node-13
  metadata:
    creationTimestamp: '2026-11-10T05:45:00Z'
    name: vit-spot-dlzc5-gpu-worker-m4572.18e698cb49abb51d
    namespace: vision
    resourceVersion: '74911564'
    uid: 18cd1f40-c8ae-4a14-9a2f-0f894aa7be96
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:45:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-m4572
    namespace: vision
    uid: 96207506-4e4f-4410-907e-a4fa0b9f1f63
  kind: Event
  lastTimestamp: '2026-11-10T05:45:25Z'
  message: Container image "registry.example.com/ml/ray-train:2.55.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-10T05:45:25Z'
    name: vit-spot-dlzc5-gpu-worker-m4572.18e698d118c95154
    namespace: vision
    resourceVersion: '74911872'
    uid: cb03917f-4801-428b-8733-6c0bea512080
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:45:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-m4572
    namespace: vision
    uid: 96207506-4e4f-4410-907e-a4fa0b9f1f63
  kind: Event
  lastTimestamp: '2026-11-10T05:45:25Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-10T05:45:25Z'
    name: vit-spot-dlzc5-gpu-worker-m4572.18e698d104720b99
    namespace: vision
    resourceVersion: '74912123'
    uid: 3fc18b12-ea8b-4fa2-842a-a8b3d1bd3b00
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-10T05:45:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: vit-spot-dlzc5-gpu-worker-m4572
    namespace: vision
    uid: 96207506-4e4f-4410-907e-a4fa0b9f1f63
  kind: Event
  lastTimestamp: '2026-11-10T05:45:25Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-10T05:45:25Z'
    name: vit-spot-dlzc5-gpu-worker-m4572.18e698d11c499384
    namespace: vision
    resourceVersion: '74912292'
    uid: ef7a5f63-c4ad-417a-a34a-2b8028c1dc27
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
kind: List
metadata:
  resourceVersion: ''

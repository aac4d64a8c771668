apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-11-26T02:50:57Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: grn-fit
    namespace: bio
    resourceVersion: '47650942'
    uid: b2a9be4d-a78f-45ac-bdaf-a2f5ce62f22d
  spec:
    backoffLimit: 0
    entrypoint: python fit_topics.py --n-iter 500
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.2.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.2.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.2.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    submissionMode: K8sJobMode
  status:
    dashboardURL: grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: grn-fit-rrzqt
    jobStatus: RUNNING
    rayClusterName: grn-fit-kcs66
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '2'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2026-11-26T02:50:57Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-11-26T02:50:57Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: grn-fit
      ray.io/originated-from-crd: RayJob
    name: grn-fit-kcs66
    namespace: bio
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: grn-fit
      uid: b2a9be4d-a78f-45ac-bdaf-a2f5ce62f22d
    resourceVersion: '47651027'
    uid: 5bd1f6df-2220-426d-83a9-227f7395dfaf
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.2.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.2.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.2.0-gpu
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
    creationTimestamp: '2026-11-26T02:51:42Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: grn-fit
      ray.io/originated-from-crd: RayJob
    name: grn-fit
    namespace: bio
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: grn-fit
      uid: b2a9be4d-a78f-45ac-bdaf-a2f5ce62f22d
    resourceVersion: '47651051'
    uid: 31af9757-0f78-43fe-8350-12a9a082b141
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 31af9757-0f78-43fe-8350-12a9a082b141
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 31af9757-0f78-43fe-8350-12a9a082b141
          batch.kubernetes.io/job-name: grn-fit
          controller-uid: 31af9757-0f78-43fe-8350-12a9a082b141
          job-name: grn-fit
      spec:
        containers:
        - args:
          - if ! ray job status --address http://grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265 grn-fit-rrzqt >/dev/null
            2>&1 ; then ray job submit --address http://grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265 --no-wait --submission-id
            grn-fit-rrzqt -- python fit_topics.py --n-iter 500 ; fi ; ray job logs --address http://grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265
            --follow grn-fit-rrzqt
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: grn-fit-rrzqt
          image: registry.example.com/ml/ray-train:2.2.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-11-26T02:51:42Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T02:50:58Z'
    generateName: grn-fit-kcs66-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: grn-fit-kcs66
      ray.io/group: headgroup
      ray.io/identifier: grn-fit-kcs66-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: grn-fit-kcs66-head-mr56d
    namespace: bio
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: grn-fit-kcs66
      uid: 5bd1f6df-2220-426d-83a9-227f7395dfaf
    resourceVersion: '47652921'
    uid: 15b25d7a-0da0-4be3-ba91-e8b67fc879a5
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
      image: registry.example.com/ml/ray-train:2.2.0-gpu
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
    nodeName: cpu-node-08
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
      lastTransitionTime: '2026-11-26T02:51:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:50:59Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:04Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:04Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:50:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5a6c1ad3ec394cc623996fe28695d3cbb594780bd4e0e15e472d3f187cd4309d
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:84d577dad8837cef110f58f85510bc1bbd5c01e349ff60f36a80a3a09fc4f2fd
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:51:04Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.62
    qosClass: Guaranteed
    startTime: '2026-11-26T02:50:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T02:50:58Z'
    generateName: grn-fit-kcs66-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: grn-fit-kcs66
      ray.io/group: gpu
      ray.io/identifier: grn-fit-kcs66-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: grn-fit-kcs66-gpu-worker-66225
    namespace: bio
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: grn-fit-kcs66
      uid: 5bd1f6df-2220-426d-83a9-227f7395dfaf
    resourceVersion: '47654240'
    uid: d7fc9466-0248-4b76-a83d-ceba9d188962
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: grn-fit-kcs66-head-svc.bio.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.2.0-gpu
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
      - 'until ray health-check --address grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-10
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
      lastTransitionTime: '2026-11-26T02:51:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:18Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:19Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:19Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:50:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2fc9f26dc16bf9cc421d486e5292b91567219c71edd94a2066a2f18503cc0a63
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:84d577dad8837cef110f58f85510bc1bbd5c01e349ff60f36a80a3a09fc4f2fd
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:51:19Z'
    hostIP: 10.20.0.20
    initContainerStatuses:
    - containerID: containerd://e07cb78c63e23a351d20159ad8217194c591af0e4feeef8390674184de82b275
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:84d577dad8837cef110f58f85510bc1bbd5c01e349ff60f36a80a3a09fc4f2fd
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e07cb78c63e23a351d20159ad8217194c591af0e4feeef8390674184de82b275
          exitCode: 0
          finishedAt: '2026-11-26T02:51:18Z'
          reason: Completed
          startedAt: '2026-11-26T02:51:16Z'
    phase: Running
    podIP: 10.42.10.45
    qosClass: Burstable
    startTime: '2026-11-26T02:50:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T02:50:58Z'
    generateName: grn-fit-kcs66-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: grn-fit-kcs66
      ray.io/group: gpu
      ray.io/identifier: grn-fit-kcs66-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: grn-fit-kcs66-gpu-worker-dkvrx
    namespace: bio
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: grn-fit-kcs66
      uid: 5bd1f6df-2220-426d-83a9-227f7395dfaf
    resourceVersion: '47654827'
    uid: 7bdd3bbf-61bb-455e-b1cd-a91f94edc364
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: grn-fit-kcs66-head-svc.bio.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.2.0-gpu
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
      - 'until ray health-check --address grn-fit-kcs66-head-svc.bio.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-12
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
      lastTransitionTime: '2026-11-26T02:51:01Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:20Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:20Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:50:59Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://642d99d5d906c186579a3fcb5f118c6b7488e16ec7efb7f3d8a68e8f1c9884e3
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:84d577dad8837cef110f58f85510bc1bbd5c01e349ff60f36a80a3a09fc4f2fd
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:51:20Z'
    hostIP: 10.20.0.22
    initContainerStatuses:
    - containerID: containerd://802dd55b5e411be99492923a97e6d21ea4c70d2ac6d92282e5317ef20e72152b
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:84d577dad8837cef110f58f85510bc1bbd5c01e349ff60f36a80a3a09fc4f2fd
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://802dd55b5e411be99492923a97e6d21ea4c70d2ac6d92282e5317ef20e72152b
          exitCode: 0
          finishedAt: '2026-11-26T02:51:19Z'
          reason: Completed
          startedAt: '2026-11-26T02:51:17Z'
    phase: Running
    podIP: 10.42.12.239
    qosClass: Burstable
    startTime: '2026-11-26T02:50:59Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-26T02:51:42Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: grn-fit-
    labels:
      batch.kubernetes.io/controller-uid: 31af9757-0f78-43fe-8350-12a9a082b141
      batch.kubernetes.io/job-name: grn-fit
      controller-uid: 31af9757-0f78-43fe-8350-12a9a082b141
      job-name: grn-fit
    name: grn-fit-76g69
    namespace: bio
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: grn-fit
      uid: 31af9757-0f78-43fe-8350-12a9a082b141
    resourceVersion: '47656140'
    uid: ceae0d37-7729-446c-9246-e5242eb0842a
  spec:
    containers:
    - args:
      - if ! ray job status --address http://grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265 grn-fit-rrzqt >/dev/null 2>&1
        ; then ray job submit --address http://grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265 --no-wait --submission-id
        grn-fit-rrzqt -- python fit_topics.py --n-iter 500 ; fi ; ray job logs --address http://grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265
        --follow grn-fit-rrzqt
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: grn-fit-kcs66-head-svc.bio.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: grn-fit-rrzqt
      image: registry.example.com/ml/ray-train:2.2.0-gpu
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
    nodeName: cpu-node-14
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
      lastTransitionTime: '2026-11-26T02:51:45Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:43Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:46Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:46Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:43Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://fceea7109758ceb784a2c39fcf2937e2467a55737bdac4ac27fb98fd6464cd91
      image: registry.example.com/ml/ray-train:2.2.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:84d577dad8837cef110f58f85510bc1bbd5c01e349ff60f36a80a3a09fc4f2fd
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:51:46Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.42
    qosClass: Guaranteed
    startTime: '2026-11-26T02:51:43Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:50:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-head-mr56d
    namespace: bio
    uid: 15b25d7a-0da0-4be3-ba91-e8b67fc879a5
  kind: Event
  lastTimestamp: '2026-11-26T02:50:59Z'
  message: Successfully assigned bio/grn-fit-kcs66-head-mr56d to cpu-node-08
  metadata:
    creationTimestamp: '2026-11-26T02:50:59Z'
    name: grn-fit-kcs66-head-mr56d.18eb78955cdd6c2c
    namespace: bio
    resourceVersion: '47651666'
    uid: ef1f8c4d-93b8-4389-9acb-608da671e3c1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:50:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-66225
    namespace: bio
    uid: d7fc9466-0248-4b76-a83d-ceba9d188962
  kind: Event
  lastTimestamp: '2026-11-26T02:50:59Z'
  message: Successfully assigned bio/grn-fit-kcs66-gpu-worker-66225 to gpu-node-10
  metadata:
    creationTimestamp: '2026-11-26T02:50:59Z'
    name: grn-fit-kcs66-gpu-worker-66225.18eb789553bea12e
    namespace: bio
    resourceVersion: '47652954'
    uid: abcaf864-a3d3-42e1-9240-d4c464646974
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:50:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-dkvrx
    namespace: bio
    uid: 7bdd3bbf-61bb-455e-b1cd-a91f94edc364
  kind: Event
  lastTimestamp: '2026-11-26T02:50:59Z'
  message: Successfully assigned bio/grn-fit-kcs66-gpu-worker-dkvrx to gpu-node-12
  metadata:
    creationTimestamp: '2026-11-26T02:50:59Z'
    name: grn-fit-kcs66-gpu-worker-dkvrx.18eb78954ad21284
    namespace: bio
    resourceVersion: '47654283'
    uid: fadb2f59-3839-4505-8d4d-7ebefa42d7a6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-head-mr56d
    namespace: bio
    uid: 15b25d7a-0da0-4be3-ba91-e8b67fc879a5
  kind: Event
  lastTimestamp: '2026-11-26T02:51:04Z'
  message: Container image "registry.example.com/ml/ray-train:2.2.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:51:04Z'
    name: grn-fit-kcs66-head-mr56d.18eb78967e4a9977
    namespace: bio
    resourceVersion: '47652039'
    uid: adaa2040-cc82-4022-be1d-102f29539d61
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-head-mr56d
    namespace: bio
    uid: 15b25d7a-0da0-4be3-ba91-e8b67fc879a5
  kind: Event
  lastTimestamp: '2026-11-26T02:51:04Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-11-26T02:51:04Z'
    name: grn-fit-kcs66-head-mr56d.18eb78967a81d78d
    namespace: bio
    resourceVersion: '47652229'
    uid: 381fd5b5-2f11-40a9-95cb-a7f6c6993edd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-head-mr56d
    namespace: bio
    uid: 15b25d7a-0da0-4be3-ba91-e8b67fc879a5
  kind: Event
  lastTimestamp: '2026-11-26T02:51:04Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-11-26T02:51:04Z'
    name: grn-fit-kcs66-head-mr56d.18eb78967f7ad520
    namespace: bio
    resourceVersion: '47652567'
    uid: a573cf1d-e9c7-4730-a26d-c32a2034f0a8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-66225
    namespace: bio
    uid: d7fc9466-0248-4b76-a83d-ceba9d188962
  kind: Event
  lastTimestamp: '2026-11-26T02:51:19Z'
  message: Container image "registry.example.com/ml/ray-train:2.2.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:51:19Z'
    name: grn-fit-kcs66-gpu-worker-66225.18eb7899ff73cb12
    namespace: bio
    resourceVersion: '47653283'
    uid: 445194ee-40b5-4545-a71f-502afccbd86a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-66225
    namespace: bio
    uid: d7fc9466-0248-4b76-a83d-ceba9d188962
  kind: Event
  lastTimestamp: '2026-11-26T02:51:19Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-26T02:51:19Z'
    name: grn-fit-kcs66-gpu-worker-66225.18eb789a0d0344e7
    namespace: bio
    resourceVersion: '47653666'
    uid: 760d1afa-dcbe-4da7-9d9e-7bb8e4a61479
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-66225
    namespace: bio
    uid: d7fc9466-0248-4b76-a83d-ceba9d188962
  kind: Event
  lastTimestamp: '2026-11-26T02:51:19Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-26T02:51:19Z'
    name: grn-fit-kcs66-gpu-worker-66225.18eb7899f4b0b8aa
    namespace: bio
    resourceVersion: '47654031'
    uid: 27179b1a-fafa-4f23-99d2-859009c38e92
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-dkvrx
    namespace: bio
    uid: 7bdd3bbf-61bb-455e-b1cd-a91f94edc364
  kind: Event
  lastTimestamp: '2026-11-26T02:51:20Z'
  message: Container image "registry.example.com/ml/ray-train:2.2.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:51:20Z'
    name: grn-fit-kcs66-gpu-worker-dkvrx.18eb789a36900576
    namespace: bio
    resourceVersion: '47654330'
    uid: 8b30a475-5b0d-4547-b8c1-4843df418075
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-dkvrx
    namespace: bio
    uid: 7bdd3bbf-61bb-455e-b1cd-a91f94edc364
  kind: Event
  lastTimestamp: '2026-11-26T02:51:20Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-26T02:51:20Z'
    name: grn-fit-kcs66-gpu-worker-dkvrx.18eb789a46503ec5
    namespace: bio
    resourceVersion: '47654584'
    uid: 1f453ebe-a78d-421a-91d4-60b9df80ec3a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:20Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-kcs66-gpu-worker-dkvrx
    namespace: bio
    uid: 7bdd3bbf-61bb-455e-b1cd-a91f94edc364
  kind: Event
  lastTimestamp: '2026-11-26T02:51:20Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-26T02:51:20Z'
    name: grn-fit-kcs66-gpu-worker-dkvrx.18eb789a438555c9
    namespace: bio
    resourceVersion: '47654749'
    uid: d11a0a40-4af8-4d96-af25-d3e6e84361ec
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:42Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: grn-fit
    namespace: bio
    uid: 31af9757-0f78-43fe-8350-12a9a082b141
  kind: Event
  lastTimestamp: '2026-11-26T02:51:42Z'
  message: 'Created pod: grn-fit-76g69'
  metadata:
    creationTimestamp: '2026-11-26T02:51:42Z'
    name: grn-fit.18eb789f5369f536
    namespace: bio
    resourceVersion: '47651448'
    uid: f06bb8e8-24ae-402f-a25e-44b387fb480b
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:43Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-76g69
    namespace: bio
    uid: ceae0d37-7729-446c-9246-e5242eb0842a
  kind: Event
  lastTimestamp: '2026-11-26T02:51:43Z'
  message: Successfully assigned bio/grn-fit-76g69 to cpu-node-14
  metadata:
    creationTimestamp: '2026-11-26T02:51:43Z'
    name: grn-fit-76g69.18eb789f948187b2
    namespace: bio
    resourceVersion: '47655194'
    uid: d86a2105-5f54-4e99-b4e2-6bf96fe64804
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-76g69
    namespace: bio
    uid: ceae0d37-7729-446c-9246-e5242eb0842a
  kind: Event
  lastTimestamp: '2026-11-26T02:51:46Z'
  message: Container image "registry.example.com/ml/ray-train:2.2.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:51:46Z'
    name: grn-fit-76g69.18eb78a0455118dd
    namespace: bio
    resourceVersion: '47655335'
    uid: 428f17b4-4311-4e78-a72f-878880d8528c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-76g69
    namespace: bio
    uid: ceae0d37-7729-446c-9246-e5242eb0842a
  kind: Event
  lastTimestamp: '2026-11-26T02:51:46Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-11-26T02:51:46Z'
    name: grn-fit-76g69.18eb78a05928e4c1
    namespace: bio
    resourceVersion: '47655505'
    uid: 43e16417-c755-4308-9c22-bad9e8565fce
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:51:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: grn-fit-76g69
    namespace: bio
    uid: ceae0d37-7729-446c-9246-e5242eb0842a
  kind: Event
  lastTimestamp: '2026-11-26T02:51:46Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-11-26T02:51:46Z'
    name: grn-fit-76g69.18eb78a043e27752
    namespace: bio
    resourceVersion: '47655771'
    uid: 695da6ec-2053-4619-8571-d75d7f476bbe
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-14
  type: Normal
kind: List
metadata:
  resourceVersion: ''

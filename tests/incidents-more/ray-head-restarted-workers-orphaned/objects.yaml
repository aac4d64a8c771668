apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-08-21T05:21:53Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: t5-distill
    namespace: nlp
    resourceVersion: '72130977'
    uid: f7d9aaff-6e4e-4eb0-b408-ddeb46778c10
  spec:
    backoffLimit: 0
    entrypoint: python distill.py
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.3-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.9.3
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.3-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '2'
    submissionMode: K8sJobMode
  status:
    dashboardURL: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: t5-distill-mlwxm
    jobStatus: RUNNING
    rayClusterName: t5-distill-k2fmw
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '4'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    startTime: '2026-08-21T05:21:53Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-08-21T05:21:53Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: t5-distill
      ray.io/originated-from-crd: RayJob
    name: t5-distill-k2fmw
    namespace: nlp
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: t5-distill
      uid: f7d9aaff-6e4e-4eb0-b408-ddeb46778c10
    resourceVersion: '72131048'
    uid: 2defa2db-d119-40e1-85ec-bb3745ab80ca
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.3-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.9.3
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.3-gpu
            name: ray-worker
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '2'
  status:
    availableWorkerReplicas: 2
    desiredGPU: '4'
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-21T05:22:38Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: t5-distill
      ray.io/originated-from-crd: RayJob
    name: t5-distill
    namespace: nlp
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: t5-distill
      uid: f7d9aaff-6e4e-4eb0-b408-ddeb46778c10
    resourceVersion: '72131322'
    uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
          batch.kubernetes.io/job-name: t5-distill
          controller-uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
          job-name: t5-distill
      spec:
        containers:
        - args:
          - if ! ray job status --address http://t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265 t5-distill-mlwxm >/dev/null
            2>&1 ; then ray job submit --address http://t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265 --no-wait --submission-id
            t5-distill-mlwxm -- python distill.py ; fi ; ray job logs --address http://t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265
            --follow t5-distill-mlwxm
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: t5-distill-mlwxm
          image: registry.example.com/ml/ray-train:2.9.3-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    completionTime: '2026-08-21T05:56:52Z'
    conditions:
    - lastProbeTime: '2026-08-21T05:56:52Z'
      lastTransitionTime: '2026-08-21T05:56:52Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-08-21T05:56:52Z'
      lastTransitionTime: '2026-08-21T05:56:52Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-08-21T05:22:38Z'
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T05:21:54Z'
    generateName: t5-distill-k2fmw-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: t5-distill-k2fmw
      ray.io/group: headgroup
      ray.io/identifier: t5-distill-k2fmw-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: t5-distill-k2fmw-head-shvkb
    namespace: nlp
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: t5-distill-k2fmw
      uid: 2defa2db-d119-40e1-85ec-bb3745ab80ca
    resourceVersion: '72132905'
    uid: 01c2033e-58fe-4627-9ea3-7952512896ee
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
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
    nodeName: cpu-node-13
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
      lastTransitionTime: '2026-08-21T05:21:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:21:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:56:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:56:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:21:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://de2af7a3485497de602100c72ff22484998ac4ab5800bbb2b4455703a694feb3
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState:
        terminated:
          containerID: containerd://f56802f7a3ece25ab3d7128be0aff724de5cd285466a86e6525d4576d4b08a83
          exitCode: 137
          finishedAt: '2026-08-21T05:56:48Z'
          reason: OOMKilled
          startedAt: '2026-08-21T05:22:00Z'
      name: ray-head
      ready: true
      restartCount: 1
      started: true
      state:
        running:
          startedAt: '2026-08-21T05:56:50Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.36
    qosClass: Guaranteed
    startTime: '2026-08-21T05:21:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T05:21:54Z'
    generateName: t5-distill-k2fmw-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: t5-distill-k2fmw
      ray.io/group: gpu
      ray.io/identifier: t5-distill-k2fmw-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: t5-distill-k2fmw-gpu-worker-ftx9p
    namespace: nlp
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: t5-distill-k2fmw
      uid: 2defa2db-d119-40e1-85ec-bb3745ab80ca
    resourceVersion: '72133886'
    uid: 446c8355-b4ec-4650-897a-54a16de70399
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=2
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=2
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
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
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-15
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
      lastTransitionTime: '2026-08-21T05:21:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:15Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:15Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:21:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8099b22b71321f86129d35d641971b06ef8294ce974a9726658fcc203c266d90
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-21T05:22:15Z'
    hostIP: 10.20.0.25
    initContainerStatuses:
    - containerID: containerd://c90ff3d250bf8a190ee67bb5117b780abe1e2b8f5f30f394888fd885ff41bf63
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://c90ff3d250bf8a190ee67bb5117b780abe1e2b8f5f30f394888fd885ff41bf63
          exitCode: 0
          finishedAt: '2026-08-21T05:22:14Z'
          reason: Completed
          startedAt: '2026-08-21T05:22:12Z'
    phase: Running
    podIP: 10.42.15.123
    qosClass: Burstable
    startTime: '2026-08-21T05:21:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T05:21:54Z'
    generateName: t5-distill-k2fmw-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: t5-distill-k2fmw
      ray.io/group: gpu
      ray.io/identifier: t5-distill-k2fmw-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: t5-distill-k2fmw-gpu-worker-x4kk6
    namespace: nlp
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: t5-distill-k2fmw
      uid: 2defa2db-d119-40e1-85ec-bb3745ab80ca
    resourceVersion: '72135232'
    uid: 7a3c0263-a0f2-4ff6-baaf-abf7cb2129a3
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=2
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=2
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imagePullPolicy: IfNotPresent
      name: ray-worker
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
        name: shared-mem
    dnsPolicy: ClusterFirst
    initContainers:
    - args:
      - 'until ray health-check --address t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imagePullPolicy: IfNotPresent
      name: wait-gcs-ready
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
    nodeName: gpu-node-16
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
      lastTransitionTime: '2026-08-21T05:21:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:15Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:21:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c807c7d90401ec4a6b22e0a6bcd8548bfd68063382b04565c5665ae4b444fb78
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-21T05:22:16Z'
    hostIP: 10.20.0.26
    initContainerStatuses:
    - containerID: containerd://ebe41dee034c2828b2f7e83ea6e6187888f9e48836ce2fca3453b822a1488c9e
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ebe41dee034c2828b2f7e83ea6e6187888f9e48836ce2fca3453b822a1488c9e
          exitCode: 0
          finishedAt: '2026-08-21T05:22:15Z'
          reason: Completed
          startedAt: '2026-08-21T05:22:13Z'
    phase: Running
    podIP: 10.42.16.238
    qosClass: Burstable
    startTime: '2026-08-21T05:21:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-21T05:22:38Z'
    generateName: t5-distill-
    labels:
      batch.kubernetes.io/controller-uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
      batch.kubernetes.io/job-name: t5-distill
      controller-uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
      job-name: t5-distill
    name: t5-distill-dbjw8
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: t5-distill
      uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
    resourceVersion: '72136161'
    uid: 6594c56c-ed3a-456a-a3fc-bc2a722fa6b9
  spec:
    containers:
    - args:
      - if ! ray job status --address http://t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265 t5-distill-mlwxm >/dev/null
        2>&1 ; then ray job submit --address http://t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265 --no-wait --submission-id
        t5-distill-mlwxm -- python distill.py ; fi ; ray job logs --address http://t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265
        --follow t5-distill-mlwxm
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: t5-distill-k2fmw-head-svc.nlp.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: t5-distill-mlwxm
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
    nodeName: cpu-node-18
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
      lastTransitionTime: '2026-08-21T05:56:50Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:39Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:56:49Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:56:49Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-21T05:22:39Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://74657ca578bd81400c934438e42857f13167d8f1d68469684a31ad4a3f1a41eb
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-job-submitter
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://74657ca578bd81400c934438e42857f13167d8f1d68469684a31ad4a3f1a41eb
          exitCode: 0
          finishedAt: '2026-08-21T05:56:49Z'
          reason: Completed
          startedAt: '2026-08-21T05:22:42Z'
    hostIP: 10.20.0.28
    phase: Succeeded
    podIP: 10.42.18.193
    qosClass: Guaranteed
    startTime: '2026-08-21T05:22:39Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:21:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-head-shvkb
    namespace: nlp
    uid: 01c2033e-58fe-4627-9ea3-7952512896ee
  kind: Event
  lastTimestamp: '2026-08-21T05:21:55Z'
  message: Successfully assigned nlp/t5-distill-k2fmw-head-shvkb to cpu-node-13
  metadata:
    creationTimestamp: '2026-08-21T05:21:55Z'
    name: t5-distill-k2fmw-head-shvkb.18cdba86cbd23df9
    namespace: nlp
    resourceVersion: '72131797'
    uid: 2c1d14bc-975e-45ae-8739-6f608323c91c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:21:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-ftx9p
    namespace: nlp
    uid: 446c8355-b4ec-4650-897a-54a16de70399
  kind: Event
  lastTimestamp: '2026-08-21T05:21:55Z'
  message: Successfully assigned nlp/t5-distill-k2fmw-gpu-worker-ftx9p to gpu-node-15
  metadata:
    creationTimestamp: '2026-08-21T05:21:55Z'
    name: t5-distill-k2fmw-gpu-worker-ftx9p.18cdba86da6ffc62
    namespace: nlp
    resourceVersion: '72133243'
    uid: 136dda4e-30fe-4246-ac1c-c1a0fbdca42e
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:21:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-x4kk6
    namespace: nlp
    uid: 7a3c0263-a0f2-4ff6-baaf-abf7cb2129a3
  kind: Event
  lastTimestamp: '2026-08-21T05:21:55Z'
  message: Successfully assigned nlp/t5-distill-k2fmw-gpu-worker-x4kk6 to gpu-node-16
  metadata:
    creationTimestamp: '2026-08-21T05:21:55Z'
    name: t5-distill-k2fmw-gpu-worker-x4kk6.18cdba86c439f8ab
    namespace: nlp
    resourceVersion: '72134152'
    uid: 6ab419b0-66bf-4279-84db-882cfb33f0d8
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-ftx9p
    namespace: nlp
    uid: 446c8355-b4ec-4650-897a-54a16de70399
  kind: Event
  lastTimestamp: '2026-08-21T05:22:15Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T05:22:15Z'
    name: t5-distill-k2fmw-gpu-worker-ftx9p.18cdba8b6a9da279
    namespace: nlp
    resourceVersion: '72133446'
    uid: 41e5eef2-5df0-401a-a62b-eab983876ef0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-ftx9p
    namespace: nlp
    uid: 446c8355-b4ec-4650-897a-54a16de70399
  kind: Event
  lastTimestamp: '2026-08-21T05:22:15Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-08-21T05:22:15Z'
    name: t5-distill-k2fmw-gpu-worker-ftx9p.18cdba8b7ae9e27e
    namespace: nlp
    resourceVersion: '72133591'
    uid: cc103c86-cbf3-4e73-a272-1fd973ad3019
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:15Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-ftx9p
    namespace: nlp
    uid: 446c8355-b4ec-4650-897a-54a16de70399
  kind: Event
  lastTimestamp: '2026-08-21T05:22:15Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-08-21T05:22:15Z'
    name: t5-distill-k2fmw-gpu-worker-ftx9p.18cdba8b6eafca7a
    namespace: nlp
    resourceVersion: '72133736'
    uid: ec2ceded-0d63-4016-b349-26bcccf381fa
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-x4kk6
    namespace: nlp
    uid: 7a3c0263-a0f2-4ff6-baaf-abf7cb2129a3
  kind: Event
  lastTimestamp: '2026-08-21T05:22:16Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T05:22:16Z'
    name: t5-distill-k2fmw-gpu-worker-x4kk6.18cdba8bb55798ea
    namespace: nlp
    resourceVersion: '72134430'
    uid: 624bb1c6-ba10-4598-bda6-7c842a627592
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-x4kk6
    namespace: nlp
    uid: 7a3c0263-a0f2-4ff6-baaf-abf7cb2129a3
  kind: Event
  lastTimestamp: '2026-08-21T05:22:16Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-08-21T05:22:16Z'
    name: t5-distill-k2fmw-gpu-worker-x4kk6.18cdba8bc0f30284
    namespace: nlp
    resourceVersion: '72134641'
    uid: 6308c960-019c-466a-a709-ed7aadadb41f
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-gpu-worker-x4kk6
    namespace: nlp
    uid: 7a3c0263-a0f2-4ff6-baaf-abf7cb2129a3
  kind: Event
  lastTimestamp: '2026-08-21T05:22:16Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-08-21T05:22:16Z'
    name: t5-distill-k2fmw-gpu-worker-x4kk6.18cdba8ba7c12c9c
    namespace: nlp
    resourceVersion: '72135039'
    uid: e001c046-8793-4c6a-a4b1-c9e266392fef
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:38Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: t5-distill
    namespace: nlp
    uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
  kind: Event
  lastTimestamp: '2026-08-21T05:22:38Z'
  message: 'Created pod: t5-distill-dbjw8'
  metadata:
    creationTimestamp: '2026-08-21T05:22:38Z'
    name: t5-distill.18cdba90dac4541f
    namespace: nlp
    resourceVersion: '72131539'
    uid: 62197343-e4e5-4628-9c5b-16150f40b6a1
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-dbjw8
    namespace: nlp
    uid: 6594c56c-ed3a-456a-a3fc-bc2a722fa6b9
  kind: Event
  lastTimestamp: '2026-08-21T05:22:39Z'
  message: Successfully assigned nlp/t5-distill-dbjw8 to cpu-node-18
  metadata:
    creationTimestamp: '2026-08-21T05:22:39Z'
    name: t5-distill-dbjw8.18cdba9118adbf1d
    namespace: nlp
    resourceVersion: '72135451'
    uid: e3b0b9b9-ae7d-4954-830a-d036540b677b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-dbjw8
    namespace: nlp
    uid: 6594c56c-ed3a-456a-a3fc-bc2a722fa6b9
  kind: Event
  lastTimestamp: '2026-08-21T05:22:42Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T05:22:42Z'
    name: t5-distill-dbjw8.18cdba91cbb762ae
    namespace: nlp
    resourceVersion: '72135518'
    uid: c998c78b-7c31-4252-b84b-7ef18410fd4f
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-dbjw8
    namespace: nlp
    uid: 6594c56c-ed3a-456a-a3fc-bc2a722fa6b9
  kind: Event
  lastTimestamp: '2026-08-21T05:22:42Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-08-21T05:22:42Z'
    name: t5-distill-dbjw8.18cdba91b69efac5
    namespace: nlp
    resourceVersion: '72135743'
    uid: 070a648e-026f-4f73-aea1-559a6513eb24
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:22:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-dbjw8
    namespace: nlp
    uid: 6594c56c-ed3a-456a-a3fc-bc2a722fa6b9
  kind: Event
  lastTimestamp: '2026-08-21T05:22:42Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-08-21T05:22:42Z'
    name: t5-distill-dbjw8.18cdba91c97c5da1
    namespace: nlp
    resourceVersion: '72136017'
    uid: 33de7e33-f7e5-4960-b970-601f2ecc3081
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-21T05:22:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-head-shvkb
    namespace: nlp
    uid: 01c2033e-58fe-4627-9ea3-7952512896ee
  kind: Event
  lastTimestamp: '2026-08-21T05:56:50Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-08-21T05:22:00Z'
    name: t5-distill-k2fmw-head-shvkb.18cdba87f7b474e4
    namespace: nlp
    resourceVersion: '72132033'
    uid: c11d155a-6d18-4024-9e55-bd10a1d3c23e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-21T05:22:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-head-shvkb
    namespace: nlp
    uid: 01c2033e-58fe-4627-9ea3-7952512896ee
  kind: Event
  lastTimestamp: '2026-08-21T05:56:50Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-08-21T05:22:00Z'
    name: t5-distill-k2fmw-head-shvkb.18cdba87fdaeb98b
    namespace: nlp
    resourceVersion: '72132390'
    uid: 76cd1b8c-4135-4757-a6a6-12da99b72bde
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 2
  firstTimestamp: '2026-08-21T05:22:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: t5-distill-k2fmw-head-shvkb
    namespace: nlp
    uid: 01c2033e-58fe-4627-9ea3-7952512896ee
  kind: Event
  lastTimestamp: '2026-08-21T05:56:50Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-08-21T05:22:00Z'
    name: t5-distill-k2fmw-head-shvkb.18cdba87f133548b
    namespace: nlp
    resourceVersion: '72132564'
    uid: 9c9e245d-3cb6-4ff9-ba49-519a15aaefc5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-21T05:56:52Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: t5-distill
    namespace: nlp
    uid: 1dd7c637-3a5a-42c2-9493-ba0bb07d109c
  kind: Event
  lastTimestamp: '2026-08-21T05:56:52Z'
  message: Job completed
  metadata:
    creationTimestamp: '2026-08-21T05:56:52Z'
    name: t5-distill.18cdbc6f44481fea
    namespace: nlp
    resourceVersion: '72131721'
    uid: d50299e9-af4f-4261-a52c-b6644a85a369
  reason: Completed
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-11-27T01:48:25Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: xgb-elastic
    namespace: ads
    resourceVersion: '82876014'
    uid: a22f49d9-7a43-41a4-8c69-e10e2e5bcb92
  spec:
    backoffLimit: 0
    entrypoint: python benchmark_cpu_gpu.py 3 2000 200 --gpu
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
        maxReplicas: 3
        minReplicas: 3
        rayStartParams: {}
        replicas: 3
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.9.3-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '1'
    submissionMode: K8sJobMode
  status:
    dashboardURL: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: xgb-elastic-t7lm4
    jobStatus: RUNNING
    rayClusterName: xgb-elastic-vntj8
    rayClusterStatus:
      availableWorkerReplicas: 3
      desiredGPU: '3'
      desiredWorkerReplicas: 3
      readyWorkerReplicas: 3
      state: ready
    startTime: '2026-11-27T01:48:25Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-11-27T01:48:25Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: xgb-elastic
      ray.io/originated-from-crd: RayJob
    name: xgb-elastic-vntj8
    namespace: ads
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: xgb-elastic
      uid: a22f49d9-7a43-41a4-8c69-e10e2e5bcb92
    resourceVersion: '82876325'
    uid: fd63ec3e-dc1a-4019-a0e5-580578f6916a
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
      maxReplicas: 3
      minReplicas: 3
      rayStartParams: {}
      replicas: 3
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.9.3-gpu
            name: ray-worker
            resources:
              limits:
                cpu: '16'
                memory: 96Gi
                nvidia.com/gpu: '1'
  status:
    availableWorkerReplicas: 3
    desiredGPU: '3'
    desiredWorkerReplicas: 3
    readyWorkerReplicas: 3
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-27T01:49:10Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: xgb-elastic
      ray.io/originated-from-crd: RayJob
    name: xgb-elastic
    namespace: ads
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: xgb-elastic
      uid: a22f49d9-7a43-41a4-8c69-e10e2e5bcb92
    resourceVersion: '82876436'
    uid: c5d7ecc9-4443-4add-a88a-0522759e0455
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c5d7ecc9-4443-4add-a88a-0522759e0455
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: c5d7ecc9-4443-4add-a88a-0522759e0455
          batch.kubernetes.io/job-name: xgb-elastic
          controller-uid: c5d7ecc9-4443-4add-a88a-0522759e0455
          job-name: xgb-elastic
      spec:
        containers:
        - args:
          - if ! ray job status --address http://xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265 xgb-elastic-t7lm4 >/dev/null
            2>&1 ; then ray job submit --address http://xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265 --no-wait --submission-id
            xgb-elastic-t7lm4 -- python benchmark_cpu_gpu.py 3 2000 200 --gpu ; fi ; ray job logs --address http://xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265
            --follow xgb-elastic-t7lm4
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: xgb-elastic-t7lm4
          image: registry.example.com/ml/ray-train:2.9.3-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-11-27T01:49:10Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:48:26Z'
    generateName: xgb-elastic-vntj8-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: xgb-elastic-vntj8
      ray.io/group: headgroup
      ray.io/identifier: xgb-elastic-vntj8-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: xgb-elastic-vntj8-head-4mztf
    namespace: ads
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: xgb-elastic-vntj8
      uid: fd63ec3e-dc1a-4019-a0e5-580578f6916a
    resourceVersion: '82878081'
    uid: a8407fe4-6ab7-438d-b910-d0460725117b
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
    nodeName: cpu-node-15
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
      lastTransitionTime: '2026-11-27T01:48:29Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:27Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:32Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:32Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d52ad05d1ef8266348ae59a5bc21f48bbe6522c0384b301b69a46954b8b78b76
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:48:32Z'
    hostIP: 10.20.0.25
    phase: Running
    podIP: 10.42.15.35
    qosClass: Guaranteed
    startTime: '2026-11-27T01:48:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:48:26Z'
    generateName: xgb-elastic-vntj8-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: xgb-elastic-vntj8
      ray.io/group: gpu
      ray.io/identifier: xgb-elastic-vntj8-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: xgb-elastic-vntj8-gpu-worker-lw2bd
    namespace: ads
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: xgb-elastic-vntj8
      uid: fd63ec3e-dc1a-4019-a0e5-580578f6916a
    resourceVersion: '82879567'
    uid: 5a0b7a14-3626-4525-8938-ffb394e0b253
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
      - 'until ray health-check --address xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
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
    nodeName: gpu-node-19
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
      lastTransitionTime: '2026-11-27T01:48:29Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:46Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:47Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:47Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://12940fe9f19b22cd1b17318d7722969e7175455e34e098bb12501c168bd0bca4
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:48:47Z'
    hostIP: 10.20.0.29
    initContainerStatuses:
    - containerID: containerd://537a2769d1805202ecf3b4785022c875fb62e83cda1da90e8f1ef6cffc28e070
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://537a2769d1805202ecf3b4785022c875fb62e83cda1da90e8f1ef6cffc28e070
          exitCode: 0
          finishedAt: '2026-11-27T01:48:46Z'
          reason: Completed
          startedAt: '2026-11-27T01:48:44Z'
    phase: Running
    podIP: 10.42.19.56
    qosClass: Burstable
    startTime: '2026-11-27T01:48:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:48:26Z'
    generateName: xgb-elastic-vntj8-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: xgb-elastic-vntj8
      ray.io/group: gpu
      ray.io/identifier: xgb-elastic-vntj8-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: xgb-elastic-vntj8-gpu-worker-wlgz6
    namespace: ads
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: xgb-elastic-vntj8
      uid: fd63ec3e-dc1a-4019-a0e5-580578f6916a
    resourceVersion: '82880697'
    uid: ddba742c-b736-40d0-ad23-1a852d7dd635
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
      - 'until ray health-check --address xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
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
    nodeName: gpu-node-22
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
      lastTransitionTime: '2026-11-27T01:48:29Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:49Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:49Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:48:27Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://86456b0ce01acc0e7b017d0de33000540e484e850ebb44beb1d9ac5682dd5969
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:48:49Z'
    hostIP: 10.20.0.32
    initContainerStatuses:
    - containerID: containerd://fec78d43467d76cefb0fb9c076ffe5b3b8e6bdb87423363a123c6a987b26a404
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://fec78d43467d76cefb0fb9c076ffe5b3b8e6bdb87423363a123c6a987b26a404
          exitCode: 0
          finishedAt: '2026-11-27T01:48:48Z'
          reason: Completed
          startedAt: '2026-11-27T01:48:46Z'
    phase: Running
    podIP: 10.42.22.192
    qosClass: Burstable
    startTime: '2026-11-27T01:48:27Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:49:10Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: xgb-elastic-
    labels:
      batch.kubernetes.io/controller-uid: c5d7ecc9-4443-4add-a88a-0522759e0455
      batch.kubernetes.io/job-name: xgb-elastic
      controller-uid: c5d7ecc9-4443-4add-a88a-0522759e0455
      job-name: xgb-elastic
    name: xgb-elastic-sbjvr
    namespace: ads
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: xgb-elastic
      uid: c5d7ecc9-4443-4add-a88a-0522759e0455
    resourceVersion: '82881166'
    uid: bda0263b-b058-4ff7-82f0-b06de199795e
  spec:
    containers:
    - args:
      - if ! ray job status --address http://xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265 xgb-elastic-t7lm4 >/dev/null
        2>&1 ; then ray job submit --address http://xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265 --no-wait --submission-id
        xgb-elastic-t7lm4 -- python benchmark_cpu_gpu.py 3 2000 200 --gpu ; fi ; ray job logs --address http://xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265
        --follow xgb-elastic-t7lm4
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: xgb-elastic-t7lm4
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
    nodeName: cpu-node-24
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
      lastTransitionTime: '2026-11-27T01:49:13Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:49:11Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:49:14Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:49:14Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:49:11Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0e7ef9d066336ddc78728e0746462ade96134f8fd7a14b8a79772b7fec872f73
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:49:14Z'
    hostIP: 10.20.0.34
    phase: Running
    podIP: 10.42.24.32
    qosClass: Guaranteed
    startTime: '2026-11-27T01:49:11Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T02:03:30Z'
    generateName: xgb-elastic-vntj8-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: xgb-elastic-vntj8
      ray.io/group: gpu
      ray.io/identifier: xgb-elastic-vntj8-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: xgb-elastic-vntj8-gpu-worker-96kmz
    namespace: ads
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: xgb-elastic-vntj8
      uid: fd63ec3e-dc1a-4019-a0e5-580578f6916a
    resourceVersion: '82882323'
    uid: 32ec8ac3-8c2f-4229-bdf6-44a215f66104
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=1
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: xgb-elastic-vntj8-head-svc.ads.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
      - 'until ray health-check --address xgb-elastic-vntj8-head-svc.ads.svc.cluster.local:6379 > /dev/null 2>&1; do echo
        "$SECONDS seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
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
    nodeName: gpu-node-28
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
      lastTransitionTime: '2026-11-27T02:03:33Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T02:04:24Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T02:04:25Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T02:04:25Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T02:03:31Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6cf77cee1559c338e0687e44d5e587cea048eac661c0124b216071b69de3f5b3
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T02:04:25Z'
    hostIP: 10.20.0.38
    initContainerStatuses:
    - containerID: containerd://4debb5b3289bf0c4404077ad77b073c73e14bc371b05286a3146dbde7df288a1
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://4debb5b3289bf0c4404077ad77b073c73e14bc371b05286a3146dbde7df288a1
          exitCode: 0
          finishedAt: '2026-11-27T02:04:24Z'
          reason: Completed
          startedAt: '2026-11-27T02:04:22Z'
    phase: Running
    podIP: 10.42.28.208
    qosClass: Burstable
    startTime: '2026-11-27T02:03:31Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-head-4mztf
    namespace: ads
    uid: a8407fe4-6ab7-438d-b910-d0460725117b
  kind: Event
  lastTimestamp: '2026-11-27T01:48:27Z'
  message: Successfully assigned ads/xgb-elastic-vntj8-head-4mztf to cpu-node-15
  metadata:
    creationTimestamp: '2026-11-27T01:48:27Z'
    name: xgb-elastic-vntj8-head-4mztf.18ebc3c04ed05ead
    namespace: ads
    resourceVersion: '82877449'
    uid: ea67e229-2a13-404f-9ff0-b98842bf661f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-lw2bd
    namespace: ads
    uid: 5a0b7a14-3626-4525-8938-ffb394e0b253
  kind: Event
  lastTimestamp: '2026-11-27T01:48:27Z'
  message: Successfully assigned ads/xgb-elastic-vntj8-gpu-worker-lw2bd to gpu-node-19
  metadata:
    creationTimestamp: '2026-11-27T01:48:27Z'
    name: xgb-elastic-vntj8-gpu-worker-lw2bd.18ebc3c0631130a4
    namespace: ads
    resourceVersion: '82878329'
    uid: 05b26190-8f63-47eb-bc6a-5bb201efe5f1
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-wlgz6
    namespace: ads
    uid: ddba742c-b736-40d0-ad23-1a852d7dd635
  kind: Event
  lastTimestamp: '2026-11-27T01:48:27Z'
  message: Successfully assigned ads/xgb-elastic-vntj8-gpu-worker-wlgz6 to gpu-node-22
  metadata:
    creationTimestamp: '2026-11-27T01:48:27Z'
    name: xgb-elastic-vntj8-gpu-worker-wlgz6.18ebc3c062ed31d2
    namespace: ads
    resourceVersion: '82879930'
    uid: 44ea509e-66da-4e84-8951-f0d93f2ef262
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-head-4mztf
    namespace: ads
    uid: a8407fe4-6ab7-438d-b910-d0460725117b
  kind: Event
  lastTimestamp: '2026-11-27T01:48:32Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:48:32Z'
    name: xgb-elastic-vntj8-head-4mztf.18ebc3c17332f3db
    namespace: ads
    resourceVersion: '82877566'
    uid: eed83794-3953-43ec-90c1-ab801ec4a8a8
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-head-4mztf
    namespace: ads
    uid: a8407fe4-6ab7-438d-b910-d0460725117b
  kind: Event
  lastTimestamp: '2026-11-27T01:48:32Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-11-27T01:48:32Z'
    name: xgb-elastic-vntj8-head-4mztf.18ebc3c181d028f7
    namespace: ads
    resourceVersion: '82877711'
    uid: b4e927d5-3c3b-483c-aca8-bd6e650a6be3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-head-4mztf
    namespace: ads
    uid: a8407fe4-6ab7-438d-b910-d0460725117b
  kind: Event
  lastTimestamp: '2026-11-27T01:48:32Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-11-27T01:48:32Z'
    name: xgb-elastic-vntj8-head-4mztf.18ebc3c18040b879
    namespace: ads
    resourceVersion: '82877969'
    uid: febba114-73e1-4f29-aa71-73bc0910c28c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-15
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-lw2bd
    namespace: ads
    uid: 5a0b7a14-3626-4525-8938-ffb394e0b253
  kind: Event
  lastTimestamp: '2026-11-27T01:48:47Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:48:47Z'
    name: xgb-elastic-vntj8-gpu-worker-lw2bd.18ebc3c4fc364839
    namespace: ads
    resourceVersion: '82878498'
    uid: b425d8f5-3db3-4b26-9f31-d9c0ab1fddf2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-lw2bd
    namespace: ads
    uid: 5a0b7a14-3626-4525-8938-ffb394e0b253
  kind: Event
  lastTimestamp: '2026-11-27T01:48:47Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-27T01:48:47Z'
    name: xgb-elastic-vntj8-gpu-worker-lw2bd.18ebc3c50ba89765
    namespace: ads
    resourceVersion: '82878873'
    uid: 87071e14-f5ab-41b1-8a46-ff1dd7b9ffd2
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:47Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-lw2bd
    namespace: ads
    uid: 5a0b7a14-3626-4525-8938-ffb394e0b253
  kind: Event
  lastTimestamp: '2026-11-27T01:48:47Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-27T01:48:47Z'
    name: xgb-elastic-vntj8-gpu-worker-lw2bd.18ebc3c4ffd776a7
    namespace: ads
    resourceVersion: '82879218'
    uid: 96352f29-634a-4443-a32e-24e76ef54726
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-wlgz6
    namespace: ads
    uid: ddba742c-b736-40d0-ad23-1a852d7dd635
  kind: Event
  lastTimestamp: '2026-11-27T01:48:49Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:48:49Z'
    name: xgb-elastic-vntj8-gpu-worker-wlgz6.18ebc3c57b0d4124
    namespace: ads
    resourceVersion: '82879958'
    uid: f3dd851b-61e1-4423-bb0a-660c00fd07ce
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-wlgz6
    namespace: ads
    uid: ddba742c-b736-40d0-ad23-1a852d7dd635
  kind: Event
  lastTimestamp: '2026-11-27T01:48:49Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-27T01:48:49Z'
    name: xgb-elastic-vntj8-gpu-worker-wlgz6.18ebc3c56651b021
    namespace: ads
    resourceVersion: '82880226'
    uid: bbe62324-5846-49a3-82ac-495b7415ac1c
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:48:49Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-wlgz6
    namespace: ads
    uid: ddba742c-b736-40d0-ad23-1a852d7dd635
  kind: Event
  lastTimestamp: '2026-11-27T01:48:49Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-27T01:48:49Z'
    name: xgb-elastic-vntj8-gpu-worker-wlgz6.18ebc3c57d2e6db8
    namespace: ads
    resourceVersion: '82880372'
    uid: caed125a-0e38-4dfd-8564-77dbdeaf09a0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:49:10Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: xgb-elastic
    namespace: ads
    uid: c5d7ecc9-4443-4add-a88a-0522759e0455
  kind: Event
  lastTimestamp: '2026-11-27T01:49:10Z'
  message: 'Created pod: xgb-elastic-sbjvr'
  metadata:
    creationTimestamp: '2026-11-27T01:49:10Z'
    name: xgb-elastic.18ebc3ca4c055450
    namespace: ads
    resourceVersion: '82876728'
    uid: ddbf26b5-64f5-4525-b9fe-60cdf642f284
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:49:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-sbjvr
    namespace: ads
    uid: bda0263b-b058-4ff7-82f0-b06de199795e
  kind: Event
  lastTimestamp: '2026-11-27T01:49:11Z'
  message: Successfully assigned ads/xgb-elastic-sbjvr to cpu-node-24
  metadata:
    creationTimestamp: '2026-11-27T01:49:11Z'
    name: xgb-elastic-sbjvr.18ebc3caa2bc9b2f
    namespace: ads
    resourceVersion: '82880702'
    uid: 9ff43100-6941-433a-98e0-56140d63684d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:49:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-sbjvr
    namespace: ads
    uid: bda0263b-b058-4ff7-82f0-b06de199795e
  kind: Event
  lastTimestamp: '2026-11-27T01:49:14Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:49:14Z'
    name: xgb-elastic-sbjvr.18ebc3cb3947d5b7
    namespace: ads
    resourceVersion: '82880847'
    uid: 918f7142-e064-4d1a-b9f0-06771ba497aa
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:49:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-sbjvr
    namespace: ads
    uid: bda0263b-b058-4ff7-82f0-b06de199795e
  kind: Event
  lastTimestamp: '2026-11-27T01:49:14Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-11-27T01:49:14Z'
    name: xgb-elastic-sbjvr.18ebc3cb3b0d5d7a
    namespace: ads
    resourceVersion: '82880997'
    uid: 6fe28860-ac2b-4552-bcd0-1853ea328bc5
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:49:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-sbjvr
    namespace: ads
    uid: bda0263b-b058-4ff7-82f0-b06de199795e
  kind: Event
  lastTimestamp: '2026-11-27T01:49:14Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-11-27T01:49:14Z'
    name: xgb-elastic-sbjvr.18ebc3cb45b7e87c
    namespace: ads
    resourceVersion: '82881096'
    uid: d1162dff-a865-499a-9d32-35e16722ce4b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-24
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T02:03:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-ndk9w
    namespace: ads
    uid: 9eac55ab-0f30-4c24-80cf-cbca6c3a0eb7
  kind: Event
  lastTimestamp: '2026-11-27T02:03:05Z'
  message: Stopping container ray-worker
  metadata:
    creationTimestamp: '2026-11-27T02:03:05Z'
    name: xgb-elastic-vntj8-gpu-worker-ndk9w.18ebc48cba64796a
    namespace: ads
    resourceVersion: '82877121'
    uid: 41dc69b6-c657-4585-a085-bdb05ff3a063
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T02:03:30Z'
  involvedObject:
    apiVersion: ray.io/v1
    kind: RayCluster
    name: xgb-elastic-vntj8
    namespace: ads
    uid: fd63ec3e-dc1a-4019-a0e5-580578f6916a
  kind: Event
  lastTimestamp: '2026-11-27T02:03:30Z'
  message: Created worker Pod ads/xgb-elastic-vntj8-gpu-worker-96kmz
  metadata:
    creationTimestamp: '2026-11-27T02:03:30Z'
    name: xgb-elastic-vntj8.18ebc49291f9ff45
    namespace: ads
    resourceVersion: '82876784'
    uid: e4c09e2f-ec4f-40db-a41d-daeb5da49b88
  reason: CreatedWorkerPod
  reportingComponent: raycluster-controller
  source:
    component: raycluster-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T02:03:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-96kmz
    namespace: ads
    uid: 32ec8ac3-8c2f-4229-bdf6-44a215f66104
  kind: Event
  lastTimestamp: '2026-11-27T02:03:31Z'
  message: Successfully assigned ads/xgb-elastic-vntj8-gpu-worker-96kmz to gpu-node-28
  metadata:
    creationTimestamp: '2026-11-27T02:03:31Z'
    name: xgb-elastic-vntj8-gpu-worker-96kmz.18ebc492d1a20fe1
    namespace: ads
    resourceVersion: '82881342'
    uid: e36f66b9-f651-4d6d-bbb5-a41022e3c6e9
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T02:04:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-96kmz
    namespace: ads
    uid: 32ec8ac3-8c2f-4229-bdf6-44a215f66104
  kind: Event
  lastTimestamp: '2026-11-27T02:04:25Z'
  message: Container image "registry.example.com/ml/ray-train:2.9.3-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T02:04:25Z'
    name: xgb-elastic-vntj8-gpu-worker-96kmz.18ebc49f686f2938
    namespace: ads
    resourceVersion: '82881739'
    uid: 8333b9bd-b1c2-46a1-8e21-8e70eabf4e00
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T02:04:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-96kmz
    namespace: ads
    uid: 32ec8ac3-8c2f-4229-bdf6-44a215f66104
  kind: Event
  lastTimestamp: '2026-11-27T02:04:25Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-11-27T02:04:25Z'
    name: xgb-elastic-vntj8-gpu-worker-96kmz.18ebc49f6045ae6f
    namespace: ads
    resourceVersion: '82881809'
    uid: 81775b3c-3ce3-4960-9a3e-73cb38be8938
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T02:04:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: xgb-elastic-vntj8-gpu-worker-96kmz
    namespace: ads
    uid: 32ec8ac3-8c2f-4229-bdf6-44a215f66104
  kind: Event
  lastTimestamp: '2026-11-27T02:04:25Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-11-27T02:04:25Z'
    name: xgb-elastic-vntj8-gpu-worker-96kmz.18ebc49f6c51151e
    namespace: ads
    resourceVersion: '82881997'
    uid: a69816cc-0d4d-4531-b7d8-dd3aa8d03985
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-28
  type: Normal
kind: List
metadata:
  resourceVersion: ''

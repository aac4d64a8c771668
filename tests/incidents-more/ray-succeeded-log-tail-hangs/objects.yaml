apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-10-13T11:04:27Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: two-tower
    namespace: recsys
    resourceVersion: '38970766'
    uid: 4e285849-4db7-4651-87b9-9a627627d490
  spec:
    backoffLimit: 0
    entrypoint: python train_two_tower.py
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
                  nvidia.com/gpu: '4'
    shutdownAfterJobFinishes: true
    submissionMode: K8sJobMode
  status:
    dashboardURL: two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265
    failed: 0
    jobDeploymentStatus: Running
    jobId: two-tower-bllrf
    jobStatus: SUCCEEDED
    message: Job finished successfully.
    rayClusterName: two-tower-z5nn5
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '8'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    rayJobInfo:
      endTime: '2026-10-13T11:48:46Z'
      startTime: '2026-10-13T11:05:21Z'
    startTime: '2026-10-13T11:04:27Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-10-13T11:04:27Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: two-tower
      ray.io/originated-from-crd: RayJob
    name: two-tower-z5nn5
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: two-tower
      uid: 4e285849-4db7-4651-87b9-9a627627d490
    resourceVersion: '38970827'
    uid: a2c559cf-4694-4a05-85a2-64afe78f4b3a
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
                nvidia.com/gpu: '4'
  status:
    availableWorkerReplicas: 2
    desiredGPU: '8'
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-13T11:05:12Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: two-tower
      ray.io/originated-from-crd: RayJob
    name: two-tower
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: two-tower
      uid: 4e285849-4db7-4651-87b9-9a627627d490
    resourceVersion: '38971184'
    uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
          batch.kubernetes.io/job-name: two-tower
          controller-uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
          job-name: two-tower
      spec:
        containers:
        - args:
          - if ! ray job status --address http://two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265 two-tower-bllrf >/dev/null
            2>&1 ; then ray job submit --address http://two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265 --no-wait --submission-id
            two-tower-bllrf -- python train_two_tower.py ; fi ; ray job logs --address http://two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265
            --follow two-tower-bllrf
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: two-tower-bllrf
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
    startTime: '2026-10-13T11:05:12Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:04:28Z'
    generateName: two-tower-z5nn5-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: two-tower-z5nn5
      ray.io/group: headgroup
      ray.io/identifier: two-tower-z5nn5-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: two-tower-z5nn5-head-jrf94
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: two-tower-z5nn5
      uid: a2c559cf-4694-4a05-85a2-64afe78f4b3a
    resourceVersion: '38971321'
    uid: 4898f9e6-55bd-495d-aa0b-6b4308181efe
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
    nodeName: cpu-node-17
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
      lastTransitionTime: '2026-10-13T11:04:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:29Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:34Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:34Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://be392d64b88d46385c03fba550715455e98d0203858f6ed0f6bb5d71953cef5a
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T11:04:34Z'
    hostIP: 10.20.0.27
    phase: Running
    podIP: 10.42.17.193
    qosClass: Guaranteed
    startTime: '2026-10-13T11:04:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:04:28Z'
    generateName: two-tower-z5nn5-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: two-tower-z5nn5
      ray.io/group: gpu
      ray.io/identifier: two-tower-z5nn5-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: two-tower-z5nn5-gpu-worker-7lmtz
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: two-tower-z5nn5
      uid: a2c559cf-4694-4a05-85a2-64afe78f4b3a
    resourceVersion: '38971552'
    uid: 65fb7021-44d0-40f8-934c-c873c919cdf0
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16
        --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: two-tower-z5nn5-head-svc.recsys.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
      - 'until ray health-check --address two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379 > /dev/null 2>&1; do echo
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
    nodeName: gpu-node-20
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
      lastTransitionTime: '2026-10-13T11:04:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:48Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:49Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:49Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f1fd48596c10f73662420b6dbb6e0a0d0c695fa111e60a59ebe7d044b0f507bf
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T11:04:49Z'
    hostIP: 10.20.0.30
    initContainerStatuses:
    - containerID: containerd://e2880b2fc6e9973c2b4540b3fd4bebcd043925083bdd0267a16ad87fa3fd67ab
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e2880b2fc6e9973c2b4540b3fd4bebcd043925083bdd0267a16ad87fa3fd67ab
          exitCode: 0
          finishedAt: '2026-10-13T11:04:48Z'
          reason: Completed
          startedAt: '2026-10-13T11:04:46Z'
    phase: Running
    podIP: 10.42.20.133
    qosClass: Burstable
    startTime: '2026-10-13T11:04:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:04:28Z'
    generateName: two-tower-z5nn5-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: two-tower-z5nn5
      ray.io/group: gpu
      ray.io/identifier: two-tower-z5nn5-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: two-tower-z5nn5-gpu-worker-kqzbx
    namespace: recsys
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: two-tower-z5nn5
      uid: a2c559cf-4694-4a05-85a2-64afe78f4b3a
    resourceVersion: '38971708'
    uid: cb6ec886-7ba2-4268-b0d0-1ab26bbf287d
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16
        --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: two-tower-z5nn5-head-svc.recsys.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.9.3-gpu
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
      - 'until ray health-check --address two-tower-z5nn5-head-svc.recsys.svc.cluster.local:6379 > /dev/null 2>&1; do echo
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
    nodeName: gpu-node-24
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
      lastTransitionTime: '2026-10-13T11:04:31Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:49Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:50Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:50Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:04:29Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://98f4d6e5e466dad6509b6e5d542823c46e905a590d57a191a6a5ab160a3f66c2
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T11:04:50Z'
    hostIP: 10.20.0.34
    initContainerStatuses:
    - containerID: containerd://66b0f8bbdba374205d0cba2a044cfed54a7d3c5f241ba505a4463838ac087532
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://66b0f8bbdba374205d0cba2a044cfed54a7d3c5f241ba505a4463838ac087532
          exitCode: 0
          finishedAt: '2026-10-13T11:04:49Z'
          reason: Completed
          startedAt: '2026-10-13T11:04:47Z'
    phase: Running
    podIP: 10.42.24.139
    qosClass: Burstable
    startTime: '2026-10-13T11:04:29Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T11:05:12Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: two-tower-
    labels:
      batch.kubernetes.io/controller-uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
      batch.kubernetes.io/job-name: two-tower
      controller-uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
      job-name: two-tower
    name: two-tower-n2p27
    namespace: recsys
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: two-tower
      uid: 5050c001-8b94-4d0a-9ace-6fa59f121b1e
    resourceVersion: '38972063'
    uid: eba8ef70-8e0f-4642-a1ac-084cf7ad5eff
  spec:
    containers:
    - args:
      - if ! ray job status --address http://two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265 two-tower-bllrf >/dev/null
        2>&1 ; then ray job submit --address http://two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265 --no-wait --submission-id
        two-tower-bllrf -- python train_two_tower.py ; fi ; ray job logs --address http://two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265
        --follow two-tower-bllrf
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: two-tower-z5nn5-head-svc.recsys.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: two-tower-bllrf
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
    nodeName: cpu-node-27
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
      lastTransitionTime: '2026-10-13T11:05:15Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:05:13Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:05:16Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:05:16Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T11:05:13Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://70e11b0b3e9ff525ba8868c109aa26a0ff85513154403ddb047f5b762b313cd0
      image: registry.example.com/ml/ray-train:2.9.3-gpu
      imageID: registry.example.com/ml/ray-train@sha256:9d1bc63d9bcfe98f9861f4811457115b95eda7d47cc8b869b7fcc0f46d912811
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T11:05:16Z'
    hostIP: 10.20.0.37
    phase: Running
    podIP: 10.42.27.129
    qosClass: Guaranteed
    startTime: '2026-10-13T11:05:13Z'
kind: List
metadata:
  resourceVersion: ''

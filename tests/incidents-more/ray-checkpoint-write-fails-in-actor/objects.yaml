apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-10-13T03:14:12Z'
    finalizers:
    - ray.io/rayjob-finalizer
    generation: 1
    name: ppo-math
    namespace: rl
    resourceVersion: '28700343'
    uid: db434cd9-009d-4faf-84fb-9ef646683151
  spec:
    backoffLimit: 0
    entrypoint: python openrlhf/cli/train_ppo_ray.py --save_steps 20
    rayClusterSpec:
      headGroupSpec:
        rayStartParams:
          dashboard-host: 0.0.0.0
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.40.0-gpu
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 16Gi
      rayVersion: 2.40.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray-train:2.40.0-gpu
              name: ray-worker
              resources:
                limits:
                  cpu: '16'
                  memory: 96Gi
                  nvidia.com/gpu: '4'
    submissionMode: K8sJobMode
  status:
    dashboardURL: ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265
    endTime: '2026-10-13T03:58:23Z'
    failed: 1
    jobDeploymentStatus: Failed
    jobId: ppo-math-99zvz
    jobStatus: FAILED
    message: 'Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000 chars):

      RuntimeError: [enforce fail at inline_container.cc:603] . unexpected pos 704 vs 598

      '
    rayClusterName: ppo-math-nx2sj
    rayClusterStatus:
      availableWorkerReplicas: 2
      desiredGPU: '8'
      desiredWorkerReplicas: 2
      readyWorkerReplicas: 2
      state: ready
    reason: AppFailed
    startTime: '2026-10-13T03:14:12Z'
    succeeded: 0
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-10-13T03:14:12Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ppo-math
      ray.io/originated-from-crd: RayJob
    name: ppo-math-nx2sj
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ppo-math
      uid: db434cd9-009d-4faf-84fb-9ef646683151
    resourceVersion: '28700588'
    uid: 1a90d3fc-0d33-4ef0-93ac-4d1d2b64bb0f
  spec:
    headGroupSpec:
      rayStartParams:
        dashboard-host: 0.0.0.0
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.40.0-gpu
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 16Gi
    rayVersion: 2.40.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray-train:2.40.0-gpu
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
    creationTimestamp: '2026-10-13T03:14:57Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ppo-math
      ray.io/originated-from-crd: RayJob
    name: ppo-math
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ppo-math
      uid: db434cd9-009d-4faf-84fb-9ef646683151
    resourceVersion: '28700800'
    uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
  spec:
    backoffLimit: 2
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
          batch.kubernetes.io/job-name: ppo-math
          controller-uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
          job-name: ppo-math
      spec:
        containers:
        - args:
          - if ! ray job status --address http://ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265 ppo-math-99zvz >/dev/null
            2>&1 ; then ray job submit --address http://ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265 --no-wait --submission-id
            ppo-math-99zvz -- python openrlhf/cli/train_ppo_ray.py --save_steps 20 ; fi ; ray job logs --address http://ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265
            --follow ppo-math-99zvz
          command:
          - /bin/bash
          - -ce
          - --
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: ppo-math-99zvz
          image: registry.example.com/ml/ray-train:2.40.0-gpu
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    completionTime: '2026-10-13T03:58:22Z'
    conditions:
    - lastProbeTime: '2026-10-13T03:58:22Z'
      lastTransitionTime: '2026-10-13T03:58:22Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: SuccessCriteriaMet
    - lastProbeTime: '2026-10-13T03:58:22Z'
      lastTransitionTime: '2026-10-13T03:58:22Z'
      message: Reached expected number of succeeded pods
      reason: CompletionsReached
      status: 'True'
      type: Complete
    ready: 0
    startTime: '2026-10-13T03:14:57Z'
    succeeded: 1
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T03:14:13Z'
    generateName: ppo-math-nx2sj-head-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ppo-math-nx2sj
      ray.io/group: headgroup
      ray.io/identifier: ppo-math-nx2sj-head
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: ppo-math-nx2sj-head-vmg2h
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-math-nx2sj
      uid: 1a90d3fc-0d33-4ef0-93ac-4d1d2b64bb0f
    resourceVersion: '28702133'
    uid: 0999f8ef-70cc-44af-aacd-138264de1884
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
      image: registry.example.com/ml/ray-train:2.40.0-gpu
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
    nodeName: cpu-node-12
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
      lastTransitionTime: '2026-10-13T03:14:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:14Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:19Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:19Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e04dd0b8b63a1c81a8758bc461e831e05d4fceb8a10724b93a10aa6b8a43c948
      image: registry.example.com/ml/ray-train:2.40.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:66d919435d88fac1808ec4f61771c8b10ab5b7b872ea65025e87fdae0d489d60
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T03:14:19Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.5
    qosClass: Guaranteed
    startTime: '2026-10-13T03:14:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T03:14:13Z'
    generateName: ppo-math-nx2sj-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ppo-math-nx2sj
      ray.io/group: gpu
      ray.io/identifier: ppo-math-nx2sj-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ppo-math-nx2sj-gpu-worker-l44cf
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-math-nx2sj
      uid: 1a90d3fc-0d33-4ef0-93ac-4d1d2b64bb0f
    resourceVersion: '28702871'
    uid: 83856026-7fa1-49ad-bed9-81562a9ec8da
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: ppo-math-nx2sj-head-svc.rl.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.40.0-gpu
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
      - 'until ray health-check --address ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.40.0-gpu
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
      lastTransitionTime: '2026-10-13T03:14:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:33Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:34Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:34Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e3bd2e96e6c1169830634fa8a081404b3359297d71aea1f750a844e2f81b079f
      image: registry.example.com/ml/ray-train:2.40.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:66d919435d88fac1808ec4f61771c8b10ab5b7b872ea65025e87fdae0d489d60
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T03:14:34Z'
    hostIP: 10.20.0.23
    initContainerStatuses:
    - containerID: containerd://e33a41703a739c9ad7407fe542da9ba08d8fa716ac9cb52361725be1250ce9d0
      image: registry.example.com/ml/ray-train:2.40.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:66d919435d88fac1808ec4f61771c8b10ab5b7b872ea65025e87fdae0d489d60
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://e33a41703a739c9ad7407fe542da9ba08d8fa716ac9cb52361725be1250ce9d0
          exitCode: 0
          finishedAt: '2026-10-13T03:14:33Z'
          reason: Completed
          startedAt: '2026-10-13T03:14:31Z'
    phase: Running
    podIP: 10.42.13.33
    qosClass: Burstable
    startTime: '2026-10-13T03:14:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T03:14:13Z'
    generateName: ppo-math-nx2sj-gpu-worker-
    labels:
      app.kubernetes.io/created-by: kuberay-operator
      app.kubernetes.io/name: kuberay
      ray.io/cluster: ppo-math-nx2sj
      ray.io/group: gpu
      ray.io/identifier: ppo-math-nx2sj-worker
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ppo-math-nx2sj-gpu-worker-vblkm
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-math-nx2sj
      uid: 1a90d3fc-0d33-4ef0-93ac-4d1d2b64bb0f
    resourceVersion: '28703871'
    uid: de176c0d-9834-421a-9003-1f502b675ba0
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      command:
      - /bin/bash
      - -c
      - --
      env:
      - name: KUBERAY_GEN_RAY_START_CMD
        value: ray start --address=ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379 --block --num-cpus=16 --num-gpus=4
      - name: RAY_PORT
        value: '6379'
      - name: RAY_ADDRESS
        value: ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379
      - name: FQ_RAY_IP
        value: ppo-math-nx2sj-head-svc.rl.svc.cluster.local
      image: registry.example.com/ml/ray-train:2.40.0-gpu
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
      - 'until ray health-check --address ppo-math-nx2sj-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do echo "$SECONDS
        seconds elapsed: Waiting for GCS to be ready."; sleep 5; done; echo "GCS is ready."'
      command:
      - /bin/bash
      - -c
      - --
      image: registry.example.com/ml/ray-train:2.40.0-gpu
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
      lastTransitionTime: '2026-10-13T03:14:16Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:34Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:35Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:35Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:14Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://595576f136638bfd3181257ddc1bb9ce0a1e0366df3db1a0240a2aee85888fdf
      image: registry.example.com/ml/ray-train:2.40.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:66d919435d88fac1808ec4f61771c8b10ab5b7b872ea65025e87fdae0d489d60
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-13T03:14:35Z'
    hostIP: 10.20.0.27
    initContainerStatuses:
    - containerID: containerd://3666bf99058cbdadbe2ee8a415dc9ef88399a35a9f39b92e5955c75686fe7970
      image: registry.example.com/ml/ray-train:2.40.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:66d919435d88fac1808ec4f61771c8b10ab5b7b872ea65025e87fdae0d489d60
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3666bf99058cbdadbe2ee8a415dc9ef88399a35a9f39b92e5955c75686fe7970
          exitCode: 0
          finishedAt: '2026-10-13T03:14:34Z'
          reason: Completed
          startedAt: '2026-10-13T03:14:32Z'
    phase: Running
    podIP: 10.42.17.97
    qosClass: Burstable
    startTime: '2026-10-13T03:14:14Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-13T03:14:57Z'
    generateName: ppo-math-
    labels:
      batch.kubernetes.io/controller-uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
      batch.kubernetes.io/job-name: ppo-math
      controller-uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
      job-name: ppo-math
    name: ppo-math-bz67p
    namespace: rl
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo-math
      uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
    resourceVersion: '28705089'
    uid: f6031965-b917-406b-abed-d5bce0637c96
  spec:
    containers:
    - args:
      - if ! ray job status --address http://ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265 ppo-math-99zvz >/dev/null 2>&1
        ; then ray job submit --address http://ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265 --no-wait --submission-id
        ppo-math-99zvz -- python openrlhf/cli/train_ppo_ray.py --save_steps 20 ; fi ; ray job logs --address http://ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265
        --follow ppo-math-99zvz
      command:
      - /bin/bash
      - -ce
      - --
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: ppo-math-nx2sj-head-svc.rl.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: ppo-math-99zvz
      image: registry.example.com/ml/ray-train:2.40.0-gpu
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
      lastTransitionTime: '2026-10-13T03:58:20Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:58Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:58:19Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:58:19Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-13T03:14:58Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d615f697753f0c18f25d319b5fd0a97ae4fdb1127f6580b4d7db7d38be936dce
      image: registry.example.com/ml/ray-train:2.40.0-gpu
      imageID: registry.example.com/ml/ray-train@sha256:66d919435d88fac1808ec4f61771c8b10ab5b7b872ea65025e87fdae0d489d60
      lastState: {}
      name: ray-job-submitter
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://d615f697753f0c18f25d319b5fd0a97ae4fdb1127f6580b4d7db7d38be936dce
          exitCode: 0
          finishedAt: '2026-10-13T03:58:19Z'
          reason: Completed
          startedAt: '2026-10-13T03:15:01Z'
    hostIP: 10.20.0.30
    phase: Succeeded
    podIP: 10.42.20.69
    qosClass: Guaranteed
    startTime: '2026-10-13T03:14:58Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-head-vmg2h
    namespace: rl
    uid: 0999f8ef-70cc-44af-aacd-138264de1884
  kind: Event
  lastTimestamp: '2026-10-13T03:14:14Z'
  message: Successfully assigned rl/ppo-math-nx2sj-head-vmg2h to cpu-node-12
  metadata:
    creationTimestamp: '2026-10-13T03:14:14Z'
    name: ppo-math-nx2sj-head-vmg2h.18ddf8512a4625f3
    namespace: rl
    resourceVersion: '28701164'
    uid: b759bac3-420b-4546-a6a1-5755162606e6
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-l44cf
    namespace: rl
    uid: 83856026-7fa1-49ad-bed9-81562a9ec8da
  kind: Event
  lastTimestamp: '2026-10-13T03:14:14Z'
  message: Successfully assigned rl/ppo-math-nx2sj-gpu-worker-l44cf to gpu-node-13
  metadata:
    creationTimestamp: '2026-10-13T03:14:14Z'
    name: ppo-math-nx2sj-gpu-worker-l44cf.18ddf8512f1b8b4e
    namespace: rl
    resourceVersion: '28702337'
    uid: d8a0e49e-46ce-4dcc-86c1-14191990dfbc
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:14Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-vblkm
    namespace: rl
    uid: de176c0d-9834-421a-9003-1f502b675ba0
  kind: Event
  lastTimestamp: '2026-10-13T03:14:14Z'
  message: Successfully assigned rl/ppo-math-nx2sj-gpu-worker-vblkm to gpu-node-17
  metadata:
    creationTimestamp: '2026-10-13T03:14:14Z'
    name: ppo-math-nx2sj-gpu-worker-vblkm.18ddf85120f793f8
    namespace: rl
    resourceVersion: '28703029'
    uid: f952b25e-74f0-4709-b698-7ba9ad3190c5
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-head-vmg2h
    namespace: rl
    uid: 0999f8ef-70cc-44af-aacd-138264de1884
  kind: Event
  lastTimestamp: '2026-10-13T03:14:19Z'
  message: Container image "registry.example.com/ml/ray-train:2.40.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T03:14:19Z'
    name: ppo-math-nx2sj-head-vmg2h.18ddf8526291c2fd
    namespace: rl
    resourceVersion: '28701304'
    uid: a9cf18c5-83bc-4a3a-b2a8-284d468ad4c1
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-head-vmg2h
    namespace: rl
    uid: 0999f8ef-70cc-44af-aacd-138264de1884
  kind: Event
  lastTimestamp: '2026-10-13T03:14:19Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-10-13T03:14:19Z'
    name: ppo-math-nx2sj-head-vmg2h.18ddf85256e1da0b
    namespace: rl
    resourceVersion: '28701423'
    uid: 6ddcccce-6e38-4878-af25-565ffcbc723a
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-head-vmg2h
    namespace: rl
    uid: 0999f8ef-70cc-44af-aacd-138264de1884
  kind: Event
  lastTimestamp: '2026-10-13T03:14:19Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-10-13T03:14:19Z'
    name: ppo-math-nx2sj-head-vmg2h.18ddf85245b891eb
    namespace: rl
    resourceVersion: '28701735'
    uid: 0dfc5d9b-d279-4434-9c36-f81e77510317
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-l44cf
    namespace: rl
    uid: 83856026-7fa1-49ad-bed9-81562a9ec8da
  kind: Event
  lastTimestamp: '2026-10-13T03:14:34Z'
  message: Container image "registry.example.com/ml/ray-train:2.40.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T03:14:34Z'
    name: ppo-math-nx2sj-gpu-worker-l44cf.18ddf855dd4a6574
    namespace: rl
    resourceVersion: '28702586'
    uid: 12979529-ffba-49c3-8d38-c95f10c45044
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-l44cf
    namespace: rl
    uid: 83856026-7fa1-49ad-bed9-81562a9ec8da
  kind: Event
  lastTimestamp: '2026-10-13T03:14:34Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-10-13T03:14:34Z'
    name: ppo-math-nx2sj-gpu-worker-l44cf.18ddf855dc4de4c3
    namespace: rl
    resourceVersion: '28702661'
    uid: 73f46076-633b-41fe-9038-d9ead717d89e
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-l44cf
    namespace: rl
    uid: 83856026-7fa1-49ad-bed9-81562a9ec8da
  kind: Event
  lastTimestamp: '2026-10-13T03:14:34Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-10-13T03:14:34Z'
    name: ppo-math-nx2sj-gpu-worker-l44cf.18ddf855d671b456
    namespace: rl
    resourceVersion: '28702801'
    uid: b3207d40-fa11-495e-9286-9a18fd44aa4c
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-vblkm
    namespace: rl
    uid: de176c0d-9834-421a-9003-1f502b675ba0
  kind: Event
  lastTimestamp: '2026-10-13T03:14:35Z'
  message: Container image "registry.example.com/ml/ray-train:2.40.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T03:14:35Z'
    name: ppo-math-nx2sj-gpu-worker-vblkm.18ddf856093d8723
    namespace: rl
    resourceVersion: '28703351'
    uid: 961cb7a1-d2c6-47d8-a2d2-264887ed3b9d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-vblkm
    namespace: rl
    uid: de176c0d-9834-421a-9003-1f502b675ba0
  kind: Event
  lastTimestamp: '2026-10-13T03:14:35Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-10-13T03:14:35Z'
    name: ppo-math-nx2sj-gpu-worker-vblkm.18ddf855ffdb7118
    namespace: rl
    resourceVersion: '28703519'
    uid: 3696c839-6d96-4eb6-842b-f6946db8c0b7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:35Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-nx2sj-gpu-worker-vblkm
    namespace: rl
    uid: de176c0d-9834-421a-9003-1f502b675ba0
  kind: Event
  lastTimestamp: '2026-10-13T03:14:35Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-10-13T03:14:35Z'
    name: ppo-math-nx2sj-gpu-worker-vblkm.18ddf856184f0cdf
    namespace: rl
    resourceVersion: '28703827'
    uid: 53af75b8-522a-4b5c-80a6-d58688292798
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:57Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ppo-math
    namespace: rl
    uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
  kind: Event
  lastTimestamp: '2026-10-13T03:14:57Z'
  message: 'Created pod: ppo-math-bz67p'
  metadata:
    creationTimestamp: '2026-10-13T03:14:57Z'
    name: ppo-math.18ddf85b3ad8afaa
    namespace: rl
    resourceVersion: '28700926'
    uid: dfa35ad5-18fa-4c32-85ab-27027bcfb4a4
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:14:58Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-bz67p
    namespace: rl
    uid: f6031965-b917-406b-abed-d5bce0637c96
  kind: Event
  lastTimestamp: '2026-10-13T03:14:58Z'
  message: Successfully assigned rl/ppo-math-bz67p to cpu-node-20
  metadata:
    creationTimestamp: '2026-10-13T03:14:58Z'
    name: ppo-math-bz67p.18ddf85b79e37dc5
    namespace: rl
    resourceVersion: '28704170'
    uid: 871c1346-eb8a-4961-94d6-7328bdf07f08
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:15:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-bz67p
    namespace: rl
    uid: f6031965-b917-406b-abed-d5bce0637c96
  kind: Event
  lastTimestamp: '2026-10-13T03:15:01Z'
  message: Container image "registry.example.com/ml/ray-train:2.40.0-gpu" already present on machine
  metadata:
    creationTimestamp: '2026-10-13T03:15:01Z'
    name: ppo-math-bz67p.18ddf85c11786861
    namespace: rl
    resourceVersion: '28704238'
    uid: 316a9d69-6c2f-4f82-a93d-1d09e9928132
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:15:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-bz67p
    namespace: rl
    uid: f6031965-b917-406b-abed-d5bce0637c96
  kind: Event
  lastTimestamp: '2026-10-13T03:15:01Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-10-13T03:15:01Z'
    name: ppo-math-bz67p.18ddf85c0d17207e
    namespace: rl
    resourceVersion: '28704588'
    uid: 6d65bd96-7f66-4b77-8fc7-0a2f0f7e3351
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:15:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-math-bz67p
    namespace: rl
    uid: f6031965-b917-406b-abed-d5bce0637c96
  kind: Event
  lastTimestamp: '2026-10-13T03:15:01Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-10-13T03:15:01Z'
    name: ppo-math-bz67p.18ddf85c29bfe03b
    namespace: rl
    resourceVersion: '28704957'
    uid: e772c21b-c5cd-4d72-ba5a-4b97c1e79b1f
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-10-13T03:58:22Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ppo-math
    namespace: rl
    uid: 2588a1b5-6b02-42db-98ab-a8f113e7a772
  kind: Event
  lastTimestamp: '2026-10-13T03:58:22Z'
  message: Job completed
  metadata:
    creationTimestamp: '2026-10-13T03:58:22Z'
    name: ppo-math.18ddfab9da7e97aa
    namespace: rl
    resourceVersion: '28701095'
    uid: eac7690e-a288-43fb-a336-5ef8476d1268
  reason: Completed
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-14T01:24:19Z'
    generation: 1
    name: baichuan-full
    namespace: llm
    resourceVersion: '30338304'
    uid: d7f41513-42b0-466c-bc3d-6e1f406cc028
  spec:
    maxRetry: 3
    minAvailable: 1
    plugins:
      svc: []
    queue: research
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: master
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - deepspeed --num_gpus 8 src/train_bash.py --deepspeed ds_z3.json --fp16 --finetuning_type full
            image: registry.example.com/llm/factory:0.1
            name: trainer
            resources:
              limits:
                cpu: '64'
                memory: 700Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-11-14T01:24:19Z'
      status: Pending
    - lastTransitionTime: '2026-11-14T01:24:30Z'
      status: Running
    - lastTransitionTime: '2026-11-14T01:33:06Z'
      status: Failed
    controlledResources:
      plugin-svc: svc
    failed: 1
    minAvailable: 1
    state:
      lastTransitionTime: '2026-11-14T01:33:06Z'
      phase: Failed
    taskStatusCount:
      master:
        phase:
          Failed: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: baichuan-full-d7f41513-42b0-466c-bc3d-6e1f406cc028
      volcano.sh/job-name: baichuan-full
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: baichuan-full-master
    creationTimestamp: '2026-11-14T01:24:21Z'
    labels:
      volcano.sh/job-name: baichuan-full
      volcano.sh/job-namespace: llm
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: baichuan-full-master-0
    namespace: llm
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: baichuan-full
      uid: d7f41513-42b0-466c-bc3d-6e1f406cc028
    resourceVersion: '30339914'
    uid: da815414-9672-45fa-92ba-d13c740aad7e
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - deepspeed --num_gpus 8 src/train_bash.py --deepspeed ds_z3.json --fp16 --finetuning_type full
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: baichuan-full-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: baichuan-full-svc
      image: registry.example.com/llm/factory:0.1
      imagePullPolicy: IfNotPresent
      name: trainer
      resources:
        limits:
          cpu: '64'
          memory: 700Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 700Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: baichuan-full-svc
    dnsPolicy: ClusterFirst
    hostname: baichuan-full-master-0
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: baichuan-full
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
      name: dshm
    - configMap:
        name: baichuan-full-svc
      name: baichuan-full-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T01:33:05Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T01:24:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T01:33:04Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T01:33:04Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-14T01:24:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a17d1b76c00d7deddca141064eab4bbf46bc21d839fb3ba9469c1a0019d1250a
      image: registry.example.com/llm/factory:0.1
      imageID: registry.example.com/llm/factory@sha256:c09e72ab1c6fe671d6d8d79257293cb877b85c95959e7d22ae57084b346e6800
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://a17d1b76c00d7deddca141064eab4bbf46bc21d839fb3ba9469c1a0019d1250a
          exitCode: 1
          finishedAt: '2026-11-14T01:33:04Z'
          reason: Error
          startedAt: '2026-11-14T01:24:29Z'
    hostIP: 10.20.0.31
    phase: Failed
    podIP: 10.42.21.231
    qosClass: Guaranteed
    startTime: '2026-11-14T01:24:22Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T01:24:20Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: baichuan-full
    namespace: llm
    uid: d7f41513-42b0-466c-bc3d-6e1f406cc028
  kind: Event
  lastTimestamp: '2026-11-14T01:24:20Z'
  message: 'PodGroup llm:baichuan-full unschedule,reason: 1/0 tasks in gang unschedulable: pod group is not ready, 1 minAvailable'
  metadata:
    creationTimestamp: '2026-11-14T01:24:20Z'
    name: baichuan-full.18e7c4e3fe45bd85
    namespace: llm
    resourceVersion: '30338753'
    uid: b06149fa-b1ae-41a2-93b0-9cdd9a569a84
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T01:24:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: baichuan-full-master-0
    namespace: llm
    uid: da815414-9672-45fa-92ba-d13c740aad7e
  kind: Event
  lastTimestamp: '2026-11-14T01:24:22Z'
  message: Successfully assigned llm/baichuan-full-master-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-11-14T01:24:22Z'
    name: baichuan-full-master-0.18e7c4e473fc97a1
    namespace: llm
    resourceVersion: '30338945'
    uid: 228a79fe-96f1-4b52-b388-0f26d51b4e7d
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T01:24:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: baichuan-full-master-0
    namespace: llm
    uid: da815414-9672-45fa-92ba-d13c740aad7e
  kind: Event
  lastTimestamp: '2026-11-14T01:24:29Z'
  message: Container image "registry.example.com/llm/factory:0.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-14T01:24:29Z'
    name: baichuan-full-master-0.18e7c4e626d0daff
    namespace: llm
    resourceVersion: '30338971'
    uid: 5dd892bb-b0c2-487d-bc0e-79b84071cf7e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T01:24:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: baichuan-full-master-0
    namespace: llm
    uid: da815414-9672-45fa-92ba-d13c740aad7e
  kind: Event
  lastTimestamp: '2026-11-14T01:24:29Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-11-14T01:24:29Z'
    name: baichuan-full-master-0.18e7c4e627a934b9
    namespace: llm
    resourceVersion: '30339269'
    uid: 4f8e2811-fcec-43d3-8eee-0bfdbb5e54f6
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-14T01:24:29Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: baichuan-full-master-0
    namespace: llm
    uid: da815414-9672-45fa-92ba-d13c740aad7e
  kind: Event
  lastTimestamp: '2026-11-14T01:24:29Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-11-14T01:24:29Z'
    name: baichuan-full-master-0.18e7c4e628b6293c
    namespace: llm
    resourceVersion: '30339574'
    uid: 4b2e3720-87f0-4863-bca0-8d8922005f85
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
kind: List
metadata:
  resourceVersion: ''

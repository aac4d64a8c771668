apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-27T01:32:17Z'
    generation: 1
    name: gc-pytorch
    namespace: train
    resourceVersion: '61072489'
    uid: 3d3438b2-0779-4842-b3af-fe1251cc6114
  spec:
    maxRetry: 3
    minAvailable: 2
    plugins:
      ssh: []
      svc: []
    policies:
    - action: RestartJob
      event: PodFailed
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
            - /bin/sh
            - /workspace/scripts/run_master.sh
            image: registry.example.com/ml/pytorch:1.10
            name: master
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/sh
            - /workspace/scripts/run_worker.sh
            image: registry.example.com/ml/pytorch:1.10
            name: worker
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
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
    - lastTransitionTime: '2026-09-27T01:32:17Z'
      status: Pending
    - lastTransitionTime: '2026-09-27T01:32:30Z'
      status: Restarting
    - lastTransitionTime: '2026-09-27T01:32:48Z'
      status: Pending
    - lastTransitionTime: '2026-09-27T01:32:55Z'
      status: Restarting
    - lastTransitionTime: '2026-09-27T01:33:17Z'
      status: Pending
    - lastTransitionTime: '2026-09-27T01:33:24Z'
      status: Restarting
    - lastTransitionTime: '2026-09-27T01:33:25Z'
      status: Failed
    controlledResources: {}
    failed: 1
    minAvailable: 2
    retryCount: 3
    state:
      lastTransitionTime: '2026-09-27T01:33:25Z'
      phase: Failed
    taskStatusCount:
      master:
        phase:
          Failed: 1
    terminating: 1
    version: 3
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gc-pytorch-3d3438b2-0779-4842-b3af-fe1251cc6114
      volcano.sh/job-name: gc-pytorch
      volcano.sh/job-version: '2'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: gc-pytorch-master
    creationTimestamp: '2026-09-27T01:33:18Z'
    labels:
      volcano.sh/job-name: gc-pytorch
      volcano.sh/job-namespace: train
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: gc-pytorch-master-0
    namespace: train
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gc-pytorch
      uid: 3d3438b2-0779-4842-b3af-fe1251cc6114
    resourceVersion: '61074458'
    uid: 6da2534a-341f-42e0-a61a-b65938058a6c
  spec:
    containers:
    - command:
      - /bin/sh
      - /workspace/scripts/run_master.sh
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gc-pytorch-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gc-pytorch-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gc-pytorch-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gc-pytorch-svc
      image: registry.example.com/ml/pytorch:1.10
      imagePullPolicy: IfNotPresent
      name: master
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: gc-pytorch-svc
      - mountPath: /root/.ssh
        name: gc-pytorch-ssh
    dnsPolicy: ClusterFirst
    hostname: gc-pytorch-master-0
    nodeName: gpu-node-07
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gc-pytorch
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
        name: gc-pytorch-svc
      name: gc-pytorch-svc
    - name: gc-pytorch-ssh
      secret:
        secretName: gc-pytorch-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:23Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:22Z'
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:22Z'
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://68402c3ce776882e1771c959d65d7bef18ba3ef51998c70ae3cf1e69ae01217c
      image: registry.example.com/ml/pytorch:1.10
      imageID: registry.example.com/ml/pytorch@sha256:0b07a04bcc0788b05215d2c7e5b04cfbd3555dd991292da008533a1e0b2d21e3
      lastState: {}
      name: master
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://68402c3ce776882e1771c959d65d7bef18ba3ef51998c70ae3cf1e69ae01217c
          exitCode: 127
          finishedAt: '2026-09-27T01:33:22Z'
          reason: Error
          startedAt: '2026-09-27T01:33:22Z'
    hostIP: 10.20.0.17
    phase: Failed
    podIP: 10.42.7.117
    qosClass: Guaranteed
    startTime: '2026-09-27T01:33:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: gc-pytorch-3d3438b2-0779-4842-b3af-fe1251cc6114
      volcano.sh/job-name: gc-pytorch
      volcano.sh/job-version: '2'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: gc-pytorch-worker
    creationTimestamp: '2026-09-27T01:33:18Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2026-09-27T01:33:54Z'
    labels:
      volcano.sh/job-name: gc-pytorch
      volcano.sh/job-namespace: train
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: gc-pytorch-worker-0
    namespace: train
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gc-pytorch
      uid: 3d3438b2-0779-4842-b3af-fe1251cc6114
    resourceVersion: '61074560'
    uid: ee836e00-3aaf-41d9-a41e-5dd82f5b9da6
  spec:
    containers:
    - command:
      - /bin/sh
      - /workspace/scripts/run_worker.sh
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: gc-pytorch-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: gc-pytorch-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: gc-pytorch-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: gc-pytorch-svc
      image: registry.example.com/ml/pytorch:1.10
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '1'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /etc/volcano
        name: gc-pytorch-svc
      - mountPath: /root/.ssh
        name: gc-pytorch-ssh
    dnsPolicy: ClusterFirst
    hostname: gc-pytorch-worker-0
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: gc-pytorch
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
        name: gc-pytorch-svc
      name: gc-pytorch-svc
    - name: gc-pytorch-ssh
      secret:
        secretName: gc-pytorch-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      message: 'containers with unready status: [worker]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      message: 'containers with unready status: [worker]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-27T01:33:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: registry.example.com/ml/pytorch:1.10
      imageID: ''
      lastState: {}
      name: worker
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          reason: ContainerCreating
    hostIP: 10.20.0.19
    phase: Pending
    qosClass: Guaranteed
    startTime: '2026-09-27T01:33:19Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T01:32:18Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: gc-pytorch
    namespace: train
    uid: 3d3438b2-0779-4842-b3af-fe1251cc6114
  kind: Event
  lastTimestamp: '2026-09-27T01:32:18Z'
  message: 'PodGroup train:gc-pytorch unschedule,reason: 2/0 tasks in gang unschedulable: pod group is not ready, 2 minAvailable'
  metadata:
    creationTimestamp: '2026-09-27T01:32:18Z'
    name: gc-pytorch.18d9097822953d09
    namespace: train
    resourceVersion: '61073228'
    uid: 56150aa3-a867-4997-968c-d37418206206
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T01:33:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-master-0
    namespace: train
    uid: 6da2534a-341f-42e0-a61a-b65938058a6c
  kind: Event
  lastTimestamp: '2026-09-27T01:33:19Z'
  message: Successfully assigned train/gc-pytorch-master-0 to gpu-node-07
  metadata:
    creationTimestamp: '2026-09-27T01:33:19Z'
    name: gc-pytorch-master-0.18d909865899d152
    namespace: train
    resourceVersion: '61073624'
    uid: 4e978759-a7a1-49f2-a546-f9660e6bfa1f
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T01:33:19Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-worker-0
    namespace: train
    uid: ee836e00-3aaf-41d9-a41e-5dd82f5b9da6
  kind: Event
  lastTimestamp: '2026-09-27T01:33:19Z'
  message: Successfully assigned train/gc-pytorch-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-09-27T01:33:19Z'
    name: gc-pytorch-worker-0.18d90986465e5724
    namespace: train
    resourceVersion: '61074539'
    uid: 02f495b1-13da-41ba-ab18-405f913a0024
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T01:33:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-master-0
    namespace: train
    uid: 6da2534a-341f-42e0-a61a-b65938058a6c
  kind: Event
  lastTimestamp: '2026-09-27T01:33:22Z'
  message: Container image "registry.example.com/ml/pytorch:1.10" already present on machine
  metadata:
    creationTimestamp: '2026-09-27T01:33:22Z'
    name: gc-pytorch-master-0.18d90987039eb251
    namespace: train
    resourceVersion: '61073966'
    uid: 83854f2b-3765-46c2-9045-98694364980e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T01:33:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-master-0
    namespace: train
    uid: 6da2534a-341f-42e0-a61a-b65938058a6c
  kind: Event
  lastTimestamp: '2026-09-27T01:33:22Z'
  message: 'Created container: master'
  metadata:
    creationTimestamp: '2026-09-27T01:33:22Z'
    name: gc-pytorch-master-0.18d90986f09bed78
    namespace: train
    resourceVersion: '61074089'
    uid: 048d27da-92a8-4542-9e3d-c21474d3b7bc
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-27T01:33:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-master-0
    namespace: train
    uid: 6da2534a-341f-42e0-a61a-b65938058a6c
  kind: Event
  lastTimestamp: '2026-09-27T01:33:22Z'
  message: Started container master
  metadata:
    creationTimestamp: '2026-09-27T01:33:22Z'
    name: gc-pytorch-master-0.18d9098705533571
    namespace: train
    resourceVersion: '61074289'
    uid: 492b85d6-61f4-4042-bb3b-2d977e0363a3
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 3
  firstTimestamp: '2026-09-27T01:32:30Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: gc-pytorch
    namespace: train
    uid: 3d3438b2-0779-4842-b3af-fe1251cc6114
  kind: Event
  lastTimestamp: '2026-09-27T01:33:24Z'
  message: 'Start to execute action RestartJob '
  metadata:
    creationTimestamp: '2026-09-27T01:32:30Z'
    name: gc-pytorch.18d9097ae3798610
    namespace: train
    resourceVersion: '61073107'
    uid: c035fc26-7195-4a6b-9d23-f828d85003db
  reason: ExecuteAction
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Normal
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-09-27T01:33:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-worker-0
    namespace: train
    uid: ee836e00-3aaf-41d9-a41e-5dd82f5b9da6
  kind: Event
  lastTimestamp: '2026-09-27T01:55:47Z'
  message: 'MountVolume.SetUp failed for volume "gc-pytorch-svc" : configmap "gc-pytorch-svc" not found'
  metadata:
    creationTimestamp: '2026-09-27T01:33:25Z'
    name: gc-pytorch-worker-0.18d90987b3a23bf3
    namespace: train
    resourceVersion: '61072716'
    uid: 60b10f1e-d1d2-4339-9ffc-39d4d74ed088
  reason: FailedMount
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Warning
- apiVersion: v1
  count: 19
  firstTimestamp: '2026-09-27T01:33:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gc-pytorch-worker-0
    namespace: train
    uid: ee836e00-3aaf-41d9-a41e-5dd82f5b9da6
  kind: Event
  lastTimestamp: '2026-09-27T01:55:47Z'
  message: 'MountVolume.SetUp failed for volume "gc-pytorch-ssh" : secret "gc-pytorch-ssh" not found'
  metadata:
    creationTimestamp: '2026-09-27T01:33:25Z'
    name: gc-pytorch-worker-0.18d90987ae348379
    namespace: train
    resourceVersion: '61072997'
    uid: 958751fb-6de8-4641-9260-c520e2b41f20
  reason: FailedMount
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Warning
kind: List
metadata:
  resourceVersion: ''

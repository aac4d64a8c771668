apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-20T12:09:06Z'
    generation: 1
    name: tf-test
    namespace: default
    resourceVersion: '20380983'
    uid: 9edace76-d280-4684-9638-28d9d8bb06a1
  spec:
    maxRetry: 3
    minAvailable: 2
    plugins:
      env: []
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
            - python
            - train.py
            image: registry.example.com/demo/tf:2.9
            name: master
            resources:
              limits:
                cpu: '4'
                memory: 8Gi
          nodeSelector:
            resType: CPU
          restartPolicy: Never
    - maxRetry: 3
      minAvailable: 1
      name: worker
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - python
            - train.py
            image: registry.example.com/demo/tf:2.9
            name: worker
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          nodeSelector:
            resType: GPU
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-08-20T12:09:06Z'
      status: Pending
    controlledResources:
      plugin-env: env
      plugin-svc: svc
    minAvailable: 2
    pending: 2
    state:
      lastTransitionTime: '2026-08-20T12:09:06Z'
      phase: Pending
    taskStatusCount:
      master:
        phase:
          Pending: 1
      worker:
        phase:
          Pending: 1
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-08-20T12:09:06Z'
    generation: 1
    name: tf-test-9edace76-d280-4684-9638-28d9d8bb06a1
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: tf-test
      uid: 9edace76-d280-4684-9638-28d9d8bb06a1
    resourceVersion: '20381370'
    uid: c382a846-9459-4e4b-9995-0c454f2ba80f
  spec:
    minMember: 2
    minTaskMember:
      master: 1
      worker: 1
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-20T12:57:14Z'
      message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 3f79b73d-0fb7-45f0-b8c8-053cf91bfd34
      type: Unschedulable
    phase: Inqueue
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: tf-test-9edace76-d280-4684-9638-28d9d8bb06a1
      volcano.sh/job-name: tf-test
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: tf-test-master
    creationTimestamp: '2026-08-20T12:09:08Z'
    labels:
      volcano.sh/job-name: tf-test
      volcano.sh/job-namespace: default
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: tf-test-master-0
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: tf-test
      uid: 9edace76-d280-4684-9638-28d9d8bb06a1
    resourceVersion: '20382478'
    uid: 12d542a6-2a41-488d-8f39-c251ad27f248
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: tf-test-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: tf-test-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: tf-test-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: tf-test-svc
      image: registry.example.com/demo/tf:2.9
      imagePullPolicy: IfNotPresent
      name: master
      resources:
        limits:
          cpu: '4'
          memory: 8Gi
        requests:
          cpu: '4'
          memory: 8Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/volcano
        name: tf-test-svc
    dnsPolicy: ClusterFirst
    hostname: tf-test-master-0
    nodeSelector:
      resType: CPU
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: tf-test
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
    - configMap:
        name: tf-test-svc
      name: tf-test-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T12:09:09Z'
      message: Pod default/tf-test-master-0 can possibly be assigned to cpu-node-15
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: tf-test-9edace76-d280-4684-9638-28d9d8bb06a1
      volcano.sh/job-name: tf-test
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: tf-test-worker
    creationTimestamp: '2026-08-20T12:09:08Z'
    labels:
      volcano.sh/job-name: tf-test
      volcano.sh/job-namespace: default
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: tf-test-worker-0
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: tf-test
      uid: 9edace76-d280-4684-9638-28d9d8bb06a1
    resourceVersion: '20382496'
    uid: 27ff137e-37c6-4f9e-8110-d9aac26dab35
  spec:
    containers:
    - command:
      - python
      - train.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: tf-test-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: tf-test-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: tf-test-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: tf-test-svc
      image: registry.example.com/demo/tf:2.9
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
        name: tf-test-svc
    dnsPolicy: ClusterFirst
    hostname: tf-test-worker-0
    nodeSelector:
      resType: GPU
    priority: 0
    restartPolicy: Never
    schedulerName: volcano
    serviceAccountName: default
    subdomain: tf-test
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
        name: tf-test-svc
      name: tf-test-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-20T12:09:09Z'
      message: 'all nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T12:09:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tf-test-master-0
    namespace: default
    uid: 12d542a6-2a41-488d-8f39-c251ad27f248
  kind: Event
  lastTimestamp: '2026-08-20T12:09:09Z'
  message: Pod default/tf-test-master-0 can possibly be assigned to cpu-node-15
  metadata:
    creationTimestamp: '2026-08-20T12:09:09Z'
    name: tf-test-master-0.18cd822b464144b3
    namespace: default
    resourceVersion: '20381527'
    uid: e55bc4d1-34b4-4c35-a86f-f9585d46b55f
  reason: FailedScheduling
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T12:09:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: tf-test-worker-0
    namespace: default
    uid: 27ff137e-37c6-4f9e-8110-d9aac26dab35
  kind: Event
  lastTimestamp: '2026-08-20T12:09:09Z'
  message: 'all nodes are unavailable: 1 plugin NodeAffinity predicates failed node(s) didn''t match Pod''s node affinity/selector.'
  metadata:
    creationTimestamp: '2026-08-20T12:09:09Z'
    name: tf-test-worker-0.18cd822b2d2584fd
    namespace: default
    resourceVersion: '20381680'
    uid: b06e423f-5b95-4600-a5b2-cf53554917c8
  reason: FailedScheduling
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-20T12:09:09Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: tf-test
    namespace: default
    uid: 9edace76-d280-4684-9638-28d9d8bb06a1
  kind: Event
  lastTimestamp: '2026-08-20T12:09:09Z'
  message: 'PodGroup default:tf-test unschedule,reason: 2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending,
    2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-20T12:09:09Z'
    name: tf-test.18cd822b2d79216f
    namespace: default
    resourceVersion: '20382052'
    uid: b3413c1b-a0ba-4420-b40b-2a740f2b1ab6
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 2886
  firstTimestamp: '2026-08-20T12:09:09Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: tf-test-9edace76-d280-4684-9638-28d9d8bb06a1
    namespace: default
    uid: c382a846-9459-4e4b-9995-0c454f2ba80f
  kind: Event
  lastTimestamp: '2026-08-20T12:57:14Z'
  message: '2/2 tasks in gang unschedulable: pod group is not ready, 2 Pending, 2 minAvailable; Pending: 2 Unschedulable'
  metadata:
    creationTimestamp: '2026-08-20T12:09:09Z'
    name: tf-test-9edace76-d280-4684-9638-28d9d8bb06a1.18cd822b4628ef72
    namespace: default
    resourceVersion: '20382366'
    uid: 20ee34a5-aa90-4027-88ef-7bcd4fc34795
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
kind: List
metadata:
  resourceVersion: ''

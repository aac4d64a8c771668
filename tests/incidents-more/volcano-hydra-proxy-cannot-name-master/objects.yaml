apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-19T07:33:57Z'
    generation: 1
    name: cavity-mpich
    namespace: cfd
    resourceVersion: '18915172'
    uid: 9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
  spec:
    maxRetry: 3
    minAvailable: 3
    plugins:
      ssh: []
      svc: []
    queue: research
    schedulerName: volcano
    tasks:
    - maxRetry: 3
      minAvailable: 1
      name: mpimaster
      policies:
      - action: CompleteJob
        event: TaskCompleted
      replicas: 1
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - MPI_HOST=`cat /etc/volcano/mpiworker.host | tr "\n" ","`; mkdir -p /var/run/sshd; /usr/sbin/sshd; sleep 40;
              mpiexec -n 2 -hosts ${MPI_HOST%,} ./main
            image: registry.example.com/cfd/mpich:3.3
            name: mpimaster
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
          restartPolicy: OnFailure
    - maxRetry: 3
      minAvailable: 2
      name: mpiworker
      replicas: 2
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - mkdir -p /var/run/sshd; /usr/sbin/sshd -D;
            image: registry.example.com/cfd/mpich:3.3
            name: mpiworker
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
          restartPolicy: OnFailure
  status:
    conditions:
    - lastTransitionTime: '2026-09-19T07:33:57Z'
      status: Pending
    - lastTransitionTime: '2026-09-19T07:34:10Z'
      status: Running
    controlledResources:
      plugin-ssh: ssh
      plugin-svc: svc
    minAvailable: 3
    running: 3
    state:
      lastTransitionTime: '2026-09-19T07:34:10Z'
      phase: Running
    taskStatusCount:
      mpimaster:
        phase:
          Running: 1
      mpiworker:
        phase:
          Running: 2
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-09-19T07:33:57Z'
    generation: 1
    name: cavity-mpich-9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
    namespace: cfd
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cavity-mpich
      uid: 9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
    resourceVersion: '18915468'
    uid: 5f0dd8c8-c0f2-4cd0-bb33-7878af480939
  spec:
    minMember: 3
    minTaskMember:
      mpimaster: 1
      mpiworker: 2
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-09-19T07:33:58Z'
      message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 164ca15e-ef6e-4b94-b5f0-95d1274de313
      type: Unschedulable
    - lastTransitionTime: '2026-09-19T07:34:00Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 88c08bc2-dc3b-4223-9845-b18dca90dd9b
      type: Scheduled
    phase: Running
    running: 3
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: cavity-mpich-9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
      volcano.sh/job-name: cavity-mpich
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpimaster
      volcano.sh/template-uid: cavity-mpich-mpimaster
    creationTimestamp: '2026-09-19T07:33:59Z'
    labels:
      volcano.sh/job-name: cavity-mpich
      volcano.sh/job-namespace: cfd
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpimaster
    name: cavity-mpich-mpimaster-0
    namespace: cfd
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cavity-mpich
      uid: 9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
    resourceVersion: '18916584'
    uid: 2a9a13bb-1d0a-4c21-9df4-beafe8172e01
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - MPI_HOST=`cat /etc/volcano/mpiworker.host | tr "\n" ","`; mkdir -p /var/run/sshd; /usr/sbin/sshd; sleep 40; mpiexec
        -n 2 -hosts ${MPI_HOST%,} ./main
      env:
      - name: VC_MPIMASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_HOSTS
            name: cavity-mpich-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: cavity-mpich-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: cavity-mpich-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: cavity-mpich-svc
      image: registry.example.com/cfd/mpich:3.3
      imagePullPolicy: IfNotPresent
      name: mpimaster
      resources:
        limits:
          cpu: '1'
          memory: 2Gi
        requests:
          cpu: '1'
          memory: 2Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/volcano
        name: cavity-mpich-svc
      - mountPath: /root/.ssh
        name: cavity-mpich-ssh
    dnsPolicy: ClusterFirst
    hostname: cavity-mpich-mpimaster-0
    nodeName: cpu-node-05
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: cavity-mpich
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
        name: cavity-mpich-svc
      name: cavity-mpich-svc
    - name: cavity-mpich-ssh
      secret:
        defaultMode: 384
        secretName: cavity-mpich-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:07Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:07Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2b27dd34dd58b39cd71b5e297841ff3ea618d1bc6a84a322e05b89e74fccc445
      image: registry.example.com/cfd/mpich:3.3
      imageID: registry.example.com/cfd/mpich@sha256:310782f69ea50081ee4eb732be4ec1132b5d984d27c0844ba175c8cc6cc7e67f
      lastState: {}
      name: mpimaster
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T07:34:07Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.82
    qosClass: Guaranteed
    startTime: '2026-09-19T07:34:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: cavity-mpich-9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
      volcano.sh/job-name: cavity-mpich
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpiworker
      volcano.sh/template-uid: cavity-mpich-mpiworker
    creationTimestamp: '2026-09-19T07:33:59Z'
    labels:
      volcano.sh/job-name: cavity-mpich
      volcano.sh/job-namespace: cfd
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpiworker
    name: cavity-mpich-mpiworker-0
    namespace: cfd
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cavity-mpich
      uid: 9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
    resourceVersion: '18917676'
    uid: 91480663-d585-4646-bd99-7bd008b97191
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -D;
      env:
      - name: VC_MPIMASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_HOSTS
            name: cavity-mpich-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: cavity-mpich-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: cavity-mpich-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: cavity-mpich-svc
      image: registry.example.com/cfd/mpich:3.3
      imagePullPolicy: IfNotPresent
      name: mpiworker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/volcano
        name: cavity-mpich-svc
      - mountPath: /root/.ssh
        name: cavity-mpich-ssh
    dnsPolicy: ClusterFirst
    hostname: cavity-mpich-mpiworker-0
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: cavity-mpich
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
        name: cavity-mpich-svc
      name: cavity-mpich-svc
    - name: cavity-mpich-ssh
      secret:
        defaultMode: 384
        secretName: cavity-mpich-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:08Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:08Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://85ce4989cb883ae05dbaa668c01addd8d51c4662d699105b5ff2d979ddf672dd
      image: registry.example.com/cfd/mpich:3.3
      imageID: registry.example.com/cfd/mpich@sha256:310782f69ea50081ee4eb732be4ec1132b5d984d27c0844ba175c8cc6cc7e67f
      lastState: {}
      name: mpiworker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T07:34:08Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.89
    qosClass: Guaranteed
    startTime: '2026-09-19T07:34:00Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: cavity-mpich-9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
      volcano.sh/job-name: cavity-mpich
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: mpiworker
      volcano.sh/template-uid: cavity-mpich-mpiworker
    creationTimestamp: '2026-09-19T07:33:59Z'
    labels:
      volcano.sh/job-name: cavity-mpich
      volcano.sh/job-namespace: cfd
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: mpiworker
    name: cavity-mpich-mpiworker-1
    namespace: cfd
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: cavity-mpich
      uid: 9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
    resourceVersion: '18918722'
    uid: 57a2a1a0-0179-42d3-ae92-221ca5d45729
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -D;
      env:
      - name: VC_MPIMASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_HOSTS
            name: cavity-mpich-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: cavity-mpich-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: cavity-mpich-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: cavity-mpich-svc
      image: registry.example.com/cfd/mpich:3.3
      imagePullPolicy: IfNotPresent
      name: mpiworker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
        requests:
          cpu: '8'
          memory: 32Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/volcano
        name: cavity-mpich-svc
      - mountPath: /root/.ssh
        name: cavity-mpich-ssh
    dnsPolicy: ClusterFirst
    hostname: cavity-mpich-mpiworker-1
    nodeName: cpu-node-10
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: cavity-mpich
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
        name: cavity-mpich-svc
      name: cavity-mpich-svc
    - name: cavity-mpich-ssh
      secret:
        defaultMode: 384
        secretName: cavity-mpich-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:02Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:00Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:09Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:09Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-19T07:34:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e3aac9289779d9dd72d3c5b395ca464ab37eadf564886ce40775e963b72e1e27
      image: registry.example.com/cfd/mpich:3.3
      imageID: registry.example.com/cfd/mpich@sha256:310782f69ea50081ee4eb732be4ec1132b5d984d27c0844ba175c8cc6cc7e67f
      lastState: {}
      name: mpiworker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-19T07:34:09Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.81
    qosClass: Guaranteed
    startTime: '2026-09-19T07:34:00Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:33:58Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: cavity-mpich
    namespace: cfd
    uid: 9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
  kind: Event
  lastTimestamp: '2026-09-19T07:33:58Z'
  message: 'PodGroup cfd:cavity-mpich unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-09-19T07:33:58Z'
    name: cavity-mpich.18d6a88ff7af48a0
    namespace: cfd
    resourceVersion: '18915657'
    uid: 3db35184-c87d-40b2-821b-a21d575fa37b
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:33:58Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: cavity-mpich-9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c
    namespace: cfd
    uid: 5f0dd8c8-c0f2-4cd0-bb33-7878af480939
  kind: Event
  lastTimestamp: '2026-09-19T07:33:58Z'
  message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-09-19T07:33:58Z'
    name: cavity-mpich-9e2cbd28-d1c9-449f-b270-c80a5e3c1e5c.18d6a89008cd87e6
    namespace: cfd
    resourceVersion: '18915722'
    uid: 7457f2c5-0cb8-4cdd-92eb-cf9111f7f761
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpimaster-0
    namespace: cfd
    uid: 2a9a13bb-1d0a-4c21-9df4-beafe8172e01
  kind: Event
  lastTimestamp: '2026-09-19T07:34:00Z'
  message: Successfully assigned cfd/cavity-mpich-mpimaster-0 to cpu-node-05
  metadata:
    creationTimestamp: '2026-09-19T07:34:00Z'
    name: cavity-mpich-mpimaster-0.18d6a890754c30e0
    namespace: cfd
    resourceVersion: '18915938'
    uid: db063c26-4c77-4b3b-93f2-cd6b94dcc458
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-0
    namespace: cfd
    uid: 91480663-d585-4646-bd99-7bd008b97191
  kind: Event
  lastTimestamp: '2026-09-19T07:34:00Z'
  message: Successfully assigned cfd/cavity-mpich-mpiworker-0 to cpu-node-09
  metadata:
    creationTimestamp: '2026-09-19T07:34:00Z'
    name: cavity-mpich-mpiworker-0.18d6a89081c39bd9
    namespace: cfd
    resourceVersion: '18916878'
    uid: 2e517c26-86ed-4bac-b33e-cafe4dd0f004
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-1
    namespace: cfd
    uid: 57a2a1a0-0179-42d3-ae92-221ca5d45729
  kind: Event
  lastTimestamp: '2026-09-19T07:34:00Z'
  message: Successfully assigned cfd/cavity-mpich-mpiworker-1 to cpu-node-10
  metadata:
    creationTimestamp: '2026-09-19T07:34:00Z'
    name: cavity-mpich-mpiworker-1.18d6a89076e88843
    namespace: cfd
    resourceVersion: '18917890'
    uid: 091d42bb-6b12-4730-9543-2b88bf11924e
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpimaster-0
    namespace: cfd
    uid: 2a9a13bb-1d0a-4c21-9df4-beafe8172e01
  kind: Event
  lastTimestamp: '2026-09-19T07:34:07Z'
  message: Container image "registry.example.com/cfd/mpich:3.3" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T07:34:07Z'
    name: cavity-mpich-mpimaster-0.18d6a8920f4a2829
    namespace: cfd
    resourceVersion: '18916042'
    uid: 55d5beea-b5a2-473a-b99f-5df30edd1ab0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpimaster-0
    namespace: cfd
    uid: 2a9a13bb-1d0a-4c21-9df4-beafe8172e01
  kind: Event
  lastTimestamp: '2026-09-19T07:34:07Z'
  message: 'Created container: mpimaster'
  metadata:
    creationTimestamp: '2026-09-19T07:34:07Z'
    name: cavity-mpich-mpimaster-0.18d6a8921424b514
    namespace: cfd
    resourceVersion: '18916337'
    uid: e112d0f4-a712-433b-8eda-bca916e02884
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:07Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpimaster-0
    namespace: cfd
    uid: 2a9a13bb-1d0a-4c21-9df4-beafe8172e01
  kind: Event
  lastTimestamp: '2026-09-19T07:34:07Z'
  message: Started container mpimaster
  metadata:
    creationTimestamp: '2026-09-19T07:34:07Z'
    name: cavity-mpich-mpimaster-0.18d6a8922312ddc7
    namespace: cfd
    resourceVersion: '18916478'
    uid: 1c2aad89-8795-405d-800c-ff774ef1e4ed
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-0
    namespace: cfd
    uid: 91480663-d585-4646-bd99-7bd008b97191
  kind: Event
  lastTimestamp: '2026-09-19T07:34:08Z'
  message: Container image "registry.example.com/cfd/mpich:3.3" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T07:34:08Z'
    name: cavity-mpich-mpiworker-0.18d6a89243ecc9ce
    namespace: cfd
    resourceVersion: '18917235'
    uid: cb527c45-b811-4e68-ae9e-58c78cca17f1
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-0
    namespace: cfd
    uid: 91480663-d585-4646-bd99-7bd008b97191
  kind: Event
  lastTimestamp: '2026-09-19T07:34:08Z'
  message: 'Created container: mpiworker'
  metadata:
    creationTimestamp: '2026-09-19T07:34:08Z'
    name: cavity-mpich-mpiworker-0.18d6a8924b207db5
    namespace: cfd
    resourceVersion: '18917264'
    uid: d5b1a285-88bf-4cf8-9c6f-dc05efac4db7
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-0
    namespace: cfd
    uid: 91480663-d585-4646-bd99-7bd008b97191
  kind: Event
  lastTimestamp: '2026-09-19T07:34:08Z'
  message: Started container mpiworker
  metadata:
    creationTimestamp: '2026-09-19T07:34:08Z'
    name: cavity-mpich-mpiworker-0.18d6a8925e732e7b
    namespace: cfd
    resourceVersion: '18917569'
    uid: 0280e905-4bae-45bc-9653-e7919b9fa7c4
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-1
    namespace: cfd
    uid: 57a2a1a0-0179-42d3-ae92-221ca5d45729
  kind: Event
  lastTimestamp: '2026-09-19T07:34:09Z'
  message: Container image "registry.example.com/cfd/mpich:3.3" already present on machine
  metadata:
    creationTimestamp: '2026-09-19T07:34:09Z'
    name: cavity-mpich-mpiworker-1.18d6a89281a2a506
    namespace: cfd
    resourceVersion: '18918231'
    uid: 1ab2ec94-3c6e-4bed-aade-f5a5aea0acb7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-1
    namespace: cfd
    uid: 57a2a1a0-0179-42d3-ae92-221ca5d45729
  kind: Event
  lastTimestamp: '2026-09-19T07:34:09Z'
  message: 'Created container: mpiworker'
  metadata:
    creationTimestamp: '2026-09-19T07:34:09Z'
    name: cavity-mpich-mpiworker-1.18d6a8929668c261
    namespace: cfd
    resourceVersion: '18918482'
    uid: 4d9f75d8-f9a6-4d3f-afb6-9ae1a5570594
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-19T07:34:09Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cavity-mpich-mpiworker-1
    namespace: cfd
    uid: 57a2a1a0-0179-42d3-ae92-221ca5d45729
  kind: Event
  lastTimestamp: '2026-09-19T07:34:09Z'
  message: Started container mpiworker
  metadata:
    creationTimestamp: '2026-09-19T07:34:09Z'
    name: cavity-mpich-mpiworker-1.18d6a892819e19fa
    namespace: cfd
    resourceVersion: '18918541'
    uid: a4d7c69d-4260-4e7a-98c6-5d8880a07476
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-18T11:30:01Z'
    generation: 1
    name: lm-mpi-job
    namespace: default
    resourceVersion: '26697103'
    uid: 84880e44-3765-4f02-8efe-7e600278ecef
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
            - MPI_HOST=`cat /etc/volcano/mpiworker.host | tr "\n" ","`; mkdir -p /var/run/sshd; /usr/sbin/sshd; mpiexec --allow-run-as-root
              --host ${MPI_HOST} -np 2 mpi_hello_world;
            image: registry.example.com/examples/mpi:0.0.1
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
            image: registry.example.com/examples/mpi:0.0.1
            name: mpiworker
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
          restartPolicy: OnFailure
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T11:30:01Z'
      status: Pending
    - lastTransitionTime: '2026-08-18T11:30:14Z'
      status: Running
    controlledResources:
      plugin-ssh: ssh
      plugin-svc: svc
    minAvailable: 3
    running: 3
    state:
      lastTransitionTime: '2026-08-18T11:30:14Z'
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
    creationTimestamp: '2026-08-18T11:30:01Z'
    generation: 1
    name: lm-mpi-job-84880e44-3765-4f02-8efe-7e600278ecef
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lm-mpi-job
      uid: 84880e44-3765-4f02-8efe-7e600278ecef
    resourceVersion: '26697130'
    uid: bd1267f2-0753-4498-9c7f-1461a854be81
  spec:
    minMember: 3
    minTaskMember:
      mpimaster: 1
      mpiworker: 2
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-08-18T11:30:02Z'
      message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 273af350-0f33-4ba8-bf8e-1148816799e1
      type: Unschedulable
    - lastTransitionTime: '2026-08-18T11:30:04Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 9c3e8e82-9c5b-4f93-89be-d642100a77af
      type: Scheduled
    phase: Running
    running: 3
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: lm-mpi-job-84880e44-3765-4f02-8efe-7e600278ecef
      volcano.sh/job-name: lm-mpi-job
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpimaster
      volcano.sh/template-uid: lm-mpi-job-mpimaster
    creationTimestamp: '2026-08-18T11:30:03Z'
    labels:
      volcano.sh/job-name: lm-mpi-job
      volcano.sh/job-namespace: default
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpimaster
    name: lm-mpi-job-mpimaster-0
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lm-mpi-job
      uid: 84880e44-3765-4f02-8efe-7e600278ecef
    resourceVersion: '26698452'
    uid: 8e23af0b-ced6-417c-b731-254bf493f9e2
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - MPI_HOST=`cat /etc/volcano/mpiworker.host | tr "\n" ","`; mkdir -p /var/run/sshd; /usr/sbin/sshd; mpiexec --allow-run-as-root
        --host ${MPI_HOST} -np 2 mpi_hello_world;
      env:
      - name: VC_MPIMASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_HOSTS
            name: lm-mpi-job-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: lm-mpi-job-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: lm-mpi-job-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: lm-mpi-job-svc
      image: registry.example.com/examples/mpi:0.0.1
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
        name: lm-mpi-job-svc
      - mountPath: /root/.ssh
        name: lm-mpi-job-ssh
    dnsPolicy: ClusterFirst
    hostname: lm-mpi-job-mpimaster-0
    nodeName: cpu-node-02
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: lm-mpi-job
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
        name: lm-mpi-job-svc
      name: lm-mpi-job-svc
    - name: lm-mpi-job-ssh
      secret:
        defaultMode: 384
        secretName: lm-mpi-job-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:49Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:49Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ccaa782e851aff47da6748608a29dab1138a2bacc4cac09610df75e6be4bab56
      image: registry.example.com/examples/mpi:0.0.1
      imageID: registry.example.com/examples/mpi@sha256:533c8627be13c97eeb823cab120d4b20db9972f2369318087e3d694c34fa5383
      lastState:
        terminated:
          containerID: containerd://7c687b2bd0a86f38cd0453cd2e928ef44f8211fb565ece78ed14154a779bd1fe
          exitCode: 255
          finishedAt: '2026-08-18T11:30:26Z'
          reason: Error
          startedAt: '2026-08-18T11:30:25Z'
      name: mpimaster
      ready: true
      restartCount: 3
      started: true
      state:
        running:
          startedAt: '2026-08-18T11:30:49Z'
    hostIP: 10.20.0.12
    phase: Running
    podIP: 10.42.2.183
    qosClass: Guaranteed
    startTime: '2026-08-18T11:30:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: lm-mpi-job-84880e44-3765-4f02-8efe-7e600278ecef
      volcano.sh/job-name: lm-mpi-job
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpiworker
      volcano.sh/template-uid: lm-mpi-job-mpiworker
    creationTimestamp: '2026-08-18T11:30:03Z'
    labels:
      volcano.sh/job-name: lm-mpi-job
      volcano.sh/job-namespace: default
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpiworker
    name: lm-mpi-job-mpiworker-0
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lm-mpi-job
      uid: 84880e44-3765-4f02-8efe-7e600278ecef
    resourceVersion: '26699312'
    uid: 50cf9002-2727-47ff-946f-3d219d969c3c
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
            name: lm-mpi-job-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: lm-mpi-job-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: lm-mpi-job-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: lm-mpi-job-svc
      image: registry.example.com/examples/mpi:0.0.1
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
        name: lm-mpi-job-svc
      - mountPath: /root/.ssh
        name: lm-mpi-job-ssh
    dnsPolicy: ClusterFirst
    hostname: lm-mpi-job-mpiworker-0
    nodeName: cpu-node-03
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: lm-mpi-job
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
        name: lm-mpi-job-svc
      name: lm-mpi-job-svc
    - name: lm-mpi-job-ssh
      secret:
        defaultMode: 384
        secretName: lm-mpi-job-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:12Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:12Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://b7c8e4b56545415a15a3eaff296d1cdfdeabe02cb7c93bf7d60ac5dbda348800
      image: registry.example.com/examples/mpi:0.0.1
      imageID: registry.example.com/examples/mpi@sha256:533c8627be13c97eeb823cab120d4b20db9972f2369318087e3d694c34fa5383
      lastState: {}
      name: mpiworker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-18T11:30:12Z'
    hostIP: 10.20.0.13
    phase: Running
    podIP: 10.42.3.98
    qosClass: Guaranteed
    startTime: '2026-08-18T11:30:04Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: lm-mpi-job-84880e44-3765-4f02-8efe-7e600278ecef
      volcano.sh/job-name: lm-mpi-job
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: mpiworker
      volcano.sh/template-uid: lm-mpi-job-mpiworker
    creationTimestamp: '2026-08-18T11:30:03Z'
    labels:
      volcano.sh/job-name: lm-mpi-job
      volcano.sh/job-namespace: default
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: mpiworker
    name: lm-mpi-job-mpiworker-1
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lm-mpi-job
      uid: 84880e44-3765-4f02-8efe-7e600278ecef
    resourceVersion: '26700752'
    uid: db5d2564-6268-45df-9294-1342f8ae1926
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
            name: lm-mpi-job-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: lm-mpi-job-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: lm-mpi-job-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: lm-mpi-job-svc
      image: registry.example.com/examples/mpi:0.0.1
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
        name: lm-mpi-job-svc
      - mountPath: /root/.ssh
        name: lm-mpi-job-ssh
    dnsPolicy: ClusterFirst
    hostname: lm-mpi-job-mpiworker-1
    nodeName: cpu-node-07
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: lm-mpi-job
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
        name: lm-mpi-job-svc
      name: lm-mpi-job-svc
    - name: lm-mpi-job-ssh
      secret:
        defaultMode: 384
        secretName: lm-mpi-job-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:06Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:04Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:13Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:13Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-18T11:30:04Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d0f94e0583239eb59b1aea10775dae2675927fa3e6e279b245f286df077b5f9e
      image: registry.example.com/examples/mpi:0.0.1
      imageID: registry.example.com/examples/mpi@sha256:533c8627be13c97eeb823cab120d4b20db9972f2369318087e3d694c34fa5383
      lastState: {}
      name: mpiworker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-18T11:30:13Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.148
    qosClass: Guaranteed
    startTime: '2026-08-18T11:30:04Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:02Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: lm-mpi-job
    namespace: default
    uid: 84880e44-3765-4f02-8efe-7e600278ecef
  kind: Event
  lastTimestamp: '2026-08-18T11:30:02Z'
  message: 'PodGroup default:lm-mpi-job unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-08-18T11:30:02Z'
    name: lm-mpi-job.18cce2dfa4f8d0e9
    namespace: default
    resourceVersion: '26697293'
    uid: b0e016e9-d0a6-48a0-bb74-ce758904952f
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:02Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: lm-mpi-job-84880e44-3765-4f02-8efe-7e600278ecef
    namespace: default
    uid: bd1267f2-0753-4498-9c7f-1461a854be81
  kind: Event
  lastTimestamp: '2026-08-18T11:30:02Z'
  message: '3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-08-18T11:30:02Z'
    name: lm-mpi-job-84880e44-3765-4f02-8efe-7e600278ecef.18cce2dfa7f128af
    namespace: default
    resourceVersion: '26697473'
    uid: 4fce4b47-705b-4e08-8b9e-803d9d11e20d
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpimaster-0
    namespace: default
    uid: 8e23af0b-ced6-417c-b731-254bf493f9e2
  kind: Event
  lastTimestamp: '2026-08-18T11:30:04Z'
  message: Successfully assigned default/lm-mpi-job-mpimaster-0 to cpu-node-02
  metadata:
    creationTimestamp: '2026-08-18T11:30:04Z'
    name: lm-mpi-job-mpimaster-0.18cce2e010b8d7b1
    namespace: default
    resourceVersion: '26697853'
    uid: e6b5598e-d2f7-4a20-af44-a27b927b838d
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-0
    namespace: default
    uid: 50cf9002-2727-47ff-946f-3d219d969c3c
  kind: Event
  lastTimestamp: '2026-08-18T11:30:04Z'
  message: Successfully assigned default/lm-mpi-job-mpiworker-0 to cpu-node-03
  metadata:
    creationTimestamp: '2026-08-18T11:30:04Z'
    name: lm-mpi-job-mpiworker-0.18cce2e01f9e234f
    namespace: default
    resourceVersion: '26698568'
    uid: e997c3ab-b4e4-47f0-b1c4-e945528546f1
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:04Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-1
    namespace: default
    uid: db5d2564-6268-45df-9294-1342f8ae1926
  kind: Event
  lastTimestamp: '2026-08-18T11:30:04Z'
  message: Successfully assigned default/lm-mpi-job-mpiworker-1 to cpu-node-07
  metadata:
    creationTimestamp: '2026-08-18T11:30:04Z'
    name: lm-mpi-job-mpiworker-1.18cce2e027fff96e
    namespace: default
    resourceVersion: '26699478'
    uid: 3f8cd2bf-90f8-4f8a-aa2a-4aee52b74203
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-0
    namespace: default
    uid: 50cf9002-2727-47ff-946f-3d219d969c3c
  kind: Event
  lastTimestamp: '2026-08-18T11:30:12Z'
  message: Container image "registry.example.com/examples/mpi:0.0.1" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T11:30:12Z'
    name: lm-mpi-job-mpiworker-0.18cce2e20174aaad
    namespace: default
    resourceVersion: '26698724'
    uid: 17620d71-8d9a-4cab-8ce6-94fc96feea11
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-0
    namespace: default
    uid: 50cf9002-2727-47ff-946f-3d219d969c3c
  kind: Event
  lastTimestamp: '2026-08-18T11:30:12Z'
  message: 'Created container: mpiworker'
  metadata:
    creationTimestamp: '2026-08-18T11:30:12Z'
    name: lm-mpi-job-mpiworker-0.18cce2e1f401ea3a
    namespace: default
    resourceVersion: '26699008'
    uid: 9e50aec7-5774-46a5-ab40-be933ccf8408
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-0
    namespace: default
    uid: 50cf9002-2727-47ff-946f-3d219d969c3c
  kind: Event
  lastTimestamp: '2026-08-18T11:30:12Z'
  message: Started container mpiworker
  metadata:
    creationTimestamp: '2026-08-18T11:30:12Z'
    name: lm-mpi-job-mpiworker-0.18cce2e2018230c8
    namespace: default
    resourceVersion: '26699096'
    uid: f2c181ab-f9cb-4180-9130-8c5774a29196
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-03
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-1
    namespace: default
    uid: db5d2564-6268-45df-9294-1342f8ae1926
  kind: Event
  lastTimestamp: '2026-08-18T11:30:13Z'
  message: Container image "registry.example.com/examples/mpi:0.0.1" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T11:30:13Z'
    name: lm-mpi-job-mpiworker-1.18cce2e23b4e581f
    namespace: default
    resourceVersion: '26699871'
    uid: a0d4bccb-0f3f-4305-9e7b-2fc8cfc3e6dd
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-1
    namespace: default
    uid: db5d2564-6268-45df-9294-1342f8ae1926
  kind: Event
  lastTimestamp: '2026-08-18T11:30:13Z'
  message: 'Created container: mpiworker'
  metadata:
    creationTimestamp: '2026-08-18T11:30:13Z'
    name: lm-mpi-job-mpiworker-1.18cce2e23629e138
    namespace: default
    resourceVersion: '26700050'
    uid: edb7c3cb-4d59-4d12-832e-220a09538f14
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-18T11:30:13Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpiworker-1
    namespace: default
    uid: db5d2564-6268-45df-9294-1342f8ae1926
  kind: Event
  lastTimestamp: '2026-08-18T11:30:13Z'
  message: Started container mpiworker
  metadata:
    creationTimestamp: '2026-08-18T11:30:13Z'
    name: lm-mpi-job-mpiworker-1.18cce2e23dc02ed9
    namespace: default
    resourceVersion: '26700381'
    uid: d27f0c2c-c2a1-4b33-aa79-f5814e067c46
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-18T11:30:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpimaster-0
    namespace: default
    uid: 8e23af0b-ced6-417c-b731-254bf493f9e2
  kind: Event
  lastTimestamp: '2026-08-18T11:30:49Z'
  message: Container image "registry.example.com/examples/mpi:0.0.1" already present on machine
  metadata:
    creationTimestamp: '2026-08-18T11:30:11Z'
    name: lm-mpi-job-mpimaster-0.18cce2e1b6c3ffc7
    namespace: default
    resourceVersion: '26698147'
    uid: 9eec4efc-d43d-4ccc-a793-5d64169340e9
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-02
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-18T11:30:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpimaster-0
    namespace: default
    uid: 8e23af0b-ced6-417c-b731-254bf493f9e2
  kind: Event
  lastTimestamp: '2026-08-18T11:30:49Z'
  message: 'Created container: mpimaster'
  metadata:
    creationTimestamp: '2026-08-18T11:30:11Z'
    name: lm-mpi-job-mpimaster-0.18cce2e1ab6240b7
    namespace: default
    resourceVersion: '26698201'
    uid: 83314f48-3f23-4f57-9791-ac150d84f368
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-02
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-08-18T11:30:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-job-mpimaster-0
    namespace: default
    uid: 8e23af0b-ced6-417c-b731-254bf493f9e2
  kind: Event
  lastTimestamp: '2026-08-18T11:30:49Z'
  message: Started container mpimaster
  metadata:
    creationTimestamp: '2026-08-18T11:30:11Z'
    name: lm-mpi-job-mpimaster-0.18cce2e1ab19b7d1
    namespace: default
    resourceVersion: '26698328'
    uid: c02d9b7a-ff89-4534-aa08-ec10ef7c9786
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-02
  type: Normal
kind: List
metadata:
  resourceVersion: ''

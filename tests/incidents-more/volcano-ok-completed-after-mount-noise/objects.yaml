apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-19T11:30:58Z'
    generation: 1
    name: lm-mpi-hello
    namespace: default
    resourceVersion: '59960109'
    uid: a7022f9d-ff4d-4a56-8202-f2fdc79d63b1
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
              --host ${MPI_HOST} -np 2 mpi_hello_world > /home/re;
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
    - lastTransitionTime: '2026-11-19T11:30:58Z'
      status: Pending
    - lastTransitionTime: '2026-11-19T11:31:11Z'
      status: Running
    - lastTransitionTime: '2026-11-19T11:31:55Z'
      status: Completing
    - lastTransitionTime: '2026-11-19T11:32:26Z'
      status: Completed
    controlledResources:
      plugin-ssh: ssh
      plugin-svc: svc
    minAvailable: 3
    state:
      lastTransitionTime: '2026-11-19T11:32:26Z'
      phase: Completed
    succeeded: 1
    taskStatusCount:
      mpimaster:
        phase:
          Succeeded: 1
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: lm-mpi-hello-a7022f9d-ff4d-4a56-8202-f2fdc79d63b1
      volcano.sh/job-name: lm-mpi-hello
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpimaster
      volcano.sh/template-uid: lm-mpi-hello-mpimaster
    creationTimestamp: '2026-11-19T11:31:00Z'
    labels:
      volcano.sh/job-name: lm-mpi-hello
      volcano.sh/job-namespace: default
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: mpimaster
    name: lm-mpi-hello-mpimaster-0
    namespace: default
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: lm-mpi-hello
      uid: a7022f9d-ff4d-4a56-8202-f2fdc79d63b1
    resourceVersion: '59963353'
    uid: 726feadb-7b7d-4b83-a717-0bf8f3b1b889
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - MPI_HOST=`cat /etc/volcano/mpiworker.host | tr "\n" ","`; mkdir -p /var/run/sshd; /usr/sbin/sshd; mpiexec --allow-run-as-root
        --host ${MPI_HOST} -np 2 mpi_hello_world > /home/re;
      env:
      - name: VC_MPIMASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_HOSTS
            name: lm-mpi-hello-svc
      - name: VC_MPIMASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIMASTER_NUM
            name: lm-mpi-hello-svc
      - name: VC_MPIWORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_HOSTS
            name: lm-mpi-hello-svc
      - name: VC_MPIWORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MPIWORKER_NUM
            name: lm-mpi-hello-svc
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
        name: lm-mpi-hello-svc
      - mountPath: /root/.ssh
        name: lm-mpi-hello-ssh
    dnsPolicy: ClusterFirst
    hostname: lm-mpi-hello-mpimaster-0
    nodeName: cpu-node-05
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: lm-mpi-hello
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
        name: lm-mpi-hello-svc
      name: lm-mpi-hello-svc
    - name: lm-mpi-hello-ssh
      secret:
        defaultMode: 384
        secretName: lm-mpi-hello-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T11:31:54Z'
      status: 'False'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T11:31:01Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T11:31:53Z'
      reason: PodCompleted
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T11:31:53Z'
      reason: PodCompleted
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-19T11:31:01Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c131a2f84dcf10ea4db8c89c3462e8361ded581fd2a1ac9441cd156953dcc182
      image: registry.example.com/examples/mpi:0.0.1
      imageID: registry.example.com/examples/mpi@sha256:533c8627be13c97eeb823cab120d4b20db9972f2369318087e3d694c34fa5383
      lastState:
        terminated:
          containerID: containerd://1671e1c53c0eb57fb50063339d8a1fa414df1d1290674a73735058c3083512e9
          exitCode: 255
          finishedAt: '2026-11-19T11:31:23Z'
          reason: Error
          startedAt: '2026-11-19T11:31:22Z'
      name: mpimaster
      ready: false
      restartCount: 3
      started: false
      state:
        terminated:
          containerID: containerd://c131a2f84dcf10ea4db8c89c3462e8361ded581fd2a1ac9441cd156953dcc182
          exitCode: 0
          finishedAt: '2026-11-19T11:31:53Z'
          reason: Completed
          startedAt: '2026-11-19T11:31:50Z'
    hostIP: 10.20.0.15
    phase: Succeeded
    podIP: 10.42.5.233
    qosClass: Guaranteed
    startTime: '2026-11-19T11:31:01Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T11:30:59Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: lm-mpi-hello
    namespace: default
    uid: a7022f9d-ff4d-4a56-8202-f2fdc79d63b1
  kind: Event
  lastTimestamp: '2026-11-19T11:30:59Z'
  message: 'PodGroup default:lm-mpi-hello unschedule,reason: 3/0 tasks in gang unschedulable: pod group is not ready, 3 minAvailable'
  metadata:
    creationTimestamp: '2026-11-19T11:30:59Z'
    name: lm-mpi-hello.18e96ee5a333746f
    namespace: default
    resourceVersion: '59961206'
    uid: 0ec59a17-004f-4a4c-914d-0d1fbb309f50
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T11:31:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpiworker-0
    namespace: default
    uid: 10197611-7da8-4d48-86dc-cd3dababd0f5
  kind: Event
  lastTimestamp: '2026-11-19T11:31:01Z'
  message: Successfully assigned default/lm-mpi-hello-mpiworker-0 to cpu-node-07
  metadata:
    creationTimestamp: '2026-11-19T11:31:01Z'
    name: lm-mpi-hello-mpiworker-0.18e96ee6250780f7
    namespace: default
    resourceVersion: '59961544'
    uid: 65b3dba1-3cfd-4b5f-b57e-9dd159aedfaa
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T11:31:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpiworker-1
    namespace: default
    uid: 8e22730b-fa51-4940-9aa6-d0e22e2c4854
  kind: Event
  lastTimestamp: '2026-11-19T11:31:01Z'
  message: Successfully assigned default/lm-mpi-hello-mpiworker-1 to cpu-node-08
  metadata:
    creationTimestamp: '2026-11-19T11:31:01Z'
    name: lm-mpi-hello-mpiworker-1.18e96ee61fb5e19a
    namespace: default
    resourceVersion: '59962084'
    uid: 43d02ba8-4bd3-45e1-944f-218bc9063631
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T11:31:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpimaster-0
    namespace: default
    uid: 726feadb-7b7d-4b83-a717-0bf8f3b1b889
  kind: Event
  lastTimestamp: '2026-11-19T11:31:01Z'
  message: Successfully assigned default/lm-mpi-hello-mpimaster-0 to cpu-node-05
  metadata:
    creationTimestamp: '2026-11-19T11:31:01Z'
    name: lm-mpi-hello-mpimaster-0.18e96ee6369120a3
    namespace: default
    resourceVersion: '59962742'
    uid: a746f785-b421-4f2e-a8f8-fb819ae472e6
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 3
  firstTimestamp: '2026-11-19T11:31:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpimaster-0
    namespace: default
    uid: 726feadb-7b7d-4b83-a717-0bf8f3b1b889
  kind: Event
  lastTimestamp: '2026-11-19T11:31:37Z'
  message: Back-off restarting failed container mpimaster in pod lm-mpi-hello-mpimaster-0_default(726feadb-7b7d-4b83-a717-0bf8f3b1b889)
  metadata:
    creationTimestamp: '2026-11-19T11:31:11Z'
    name: lm-mpi-hello-mpimaster-0.18e96ee87c45af16
    namespace: default
    resourceVersion: '59960823'
    uid: dcc97b48-e09c-40e4-9ddc-a2f9d5413b13
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Warning
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-19T11:31:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpimaster-0
    namespace: default
    uid: 726feadb-7b7d-4b83-a717-0bf8f3b1b889
  kind: Event
  lastTimestamp: '2026-11-19T11:31:50Z'
  message: Container image "registry.example.com/examples/mpi:0.0.1" already present on machine
  metadata:
    creationTimestamp: '2026-11-19T11:31:08Z'
    name: lm-mpi-hello-mpimaster-0.18e96ee7bd357c31
    namespace: default
    resourceVersion: '59963046'
    uid: f52050d2-64a6-49d1-8de2-0e7a152e4e51
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-19T11:31:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpimaster-0
    namespace: default
    uid: 726feadb-7b7d-4b83-a717-0bf8f3b1b889
  kind: Event
  lastTimestamp: '2026-11-19T11:31:50Z'
  message: 'Created container: mpimaster'
  metadata:
    creationTimestamp: '2026-11-19T11:31:08Z'
    name: lm-mpi-hello-mpimaster-0.18e96ee7c9be6def
    namespace: default
    resourceVersion: '59963146'
    uid: d64839a2-524e-40dd-9b57-f5576bdde14b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 4
  firstTimestamp: '2026-11-19T11:31:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpimaster-0
    namespace: default
    uid: 726feadb-7b7d-4b83-a717-0bf8f3b1b889
  kind: Event
  lastTimestamp: '2026-11-19T11:31:50Z'
  message: Started container mpimaster
  metadata:
    creationTimestamp: '2026-11-19T11:31:08Z'
    name: lm-mpi-hello-mpimaster-0.18e96ee7ca2683f0
    namespace: default
    resourceVersion: '59963345'
    uid: a8902c1a-2dad-40f1-ad61-bc36f7cd5e0f
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T11:31:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpiworker-0
    namespace: default
    uid: 10197611-7da8-4d48-86dc-cd3dababd0f5
  kind: Event
  lastTimestamp: '2026-11-19T11:31:55Z'
  message: Stopping container mpiworker
  metadata:
    creationTimestamp: '2026-11-19T11:31:55Z'
    name: lm-mpi-hello-mpiworker-0.18e96ef2c9bb181f
    namespace: default
    resourceVersion: '59961772'
    uid: 41b740ba-1f58-4e60-8656-ecb11795fbd5
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-19T11:31:55Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: lm-mpi-hello-mpiworker-1
    namespace: default
    uid: 8e22730b-fa51-4940-9aa6-d0e22e2c4854
  kind: Event
  lastTimestamp: '2026-11-19T11:31:55Z'
  message: Stopping container mpiworker
  metadata:
    creationTimestamp: '2026-11-19T11:31:55Z'
    name: lm-mpi-hello-mpiworker-1.18e96ef2c84120f6
    namespace: default
    resourceVersion: '59962400'
    uid: bec3d065-34fa-46cc-a474-cbcf85efedb1
  reason: Killing
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-08
  type: Normal
kind: List
metadata:
  resourceVersion: ''

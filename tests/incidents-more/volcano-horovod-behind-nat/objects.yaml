apiVersion: v1
items:
- apiVersion: batch.volcano.sh/v1alpha1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-26T02:43:49Z'
    generation: 1
    name: hvd-mnist
    namespace: automl
    resourceVersion: '64195817'
    uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
  spec:
    maxRetry: 3
    minAvailable: 4
    plugins:
      ssh: []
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
            - mkdir -p /var/run/sshd; /usr/sbin/sshd; sleep 40; horovodrun --verbose -np 3 -H $(sed "s/$/:1/" /etc/volcano/worker.host
              | paste -sd,) python /opt/job/tensorflow_mnist.py
            image: registry.example.com/ml/horovod:0.18.2
            name: master
            resources:
              limits:
                cpu: '2'
                memory: 4Gi
          restartPolicy: OnFailure
    - maxRetry: 3
      minAvailable: 3
      name: worker
      replicas: 3
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - mkdir -p /var/run/sshd; /usr/sbin/sshd -D
            image: registry.example.com/ml/horovod:0.18.2
            name: worker
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: OnFailure
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
  status:
    conditions:
    - lastTransitionTime: '2026-11-26T02:43:49Z'
      status: Pending
    - lastTransitionTime: '2026-11-26T02:44:03Z'
      status: Running
    controlledResources:
      plugin-ssh: ssh
      plugin-svc: svc
    minAvailable: 4
    running: 4
    state:
      lastTransitionTime: '2026-11-26T02:44:03Z'
      phase: Running
    taskStatusCount:
      master:
        phase:
          Running: 1
      worker:
        phase:
          Running: 3
- apiVersion: scheduling.volcano.sh/v1beta1
  kind: PodGroup
  metadata:
    creationTimestamp: '2026-11-26T02:43:49Z'
    generation: 1
    name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    namespace: automl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: hvd-mnist
      uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    resourceVersion: '64196066'
    uid: d354caa9-2300-49ff-a791-52632a67a541
  spec:
    minMember: 4
    minTaskMember:
      master: 1
      worker: 3
    queue: research
  status:
    conditions:
    - lastTransitionTime: '2026-11-26T02:43:50Z'
      message: '4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
      reason: NotEnoughResources
      status: 'True'
      transitionID: 899660b0-54db-4dad-a52a-703b53a9e488
      type: Unschedulable
    - lastTransitionTime: '2026-11-26T02:43:52Z'
      reason: tasks in gang are ready to be scheduled
      status: 'True'
      transitionID: 920f4239-3767-4fd2-b6eb-3ee3d9a1521f
      type: Scheduled
    phase: Running
    running: 4
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
      volcano.sh/template-uid: hvd-mnist-master
    creationTimestamp: '2026-11-26T02:43:51Z'
    labels:
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-namespace: automl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: master
    name: hvd-mnist-master-0
    namespace: automl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: hvd-mnist
      uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    resourceVersion: '64197547'
    uid: 698444be-f75e-4efb-b9e0-bb1c78619881
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd; sleep 40; horovodrun --verbose -np 3 -H $(sed "s/$/:1/" /etc/volcano/worker.host
        | paste -sd,) python /opt/job/tensorflow_mnist.py
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: hvd-mnist-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: hvd-mnist-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: hvd-mnist-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: hvd-mnist-svc
      image: registry.example.com/ml/horovod:0.18.2
      imagePullPolicy: IfNotPresent
      name: master
      resources:
        limits:
          cpu: '2'
          memory: 4Gi
        requests:
          cpu: '2'
          memory: 4Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /etc/volcano
        name: hvd-mnist-svc
    dnsPolicy: ClusterFirst
    hostname: hvd-mnist-master-0
    nodeName: cpu-node-18
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: hvd-mnist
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
        name: hvd-mnist-svc
      name: hvd-mnist-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:15Z'
      message: 'containers with unready status: [master]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:51:15Z'
      message: 'containers with unready status: [master]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ccb8ec8d5b1b29bfba218dbbbbb70062d2221668d69765f0d9431bcd25886eb3
      image: registry.example.com/ml/horovod:0.18.2
      imageID: registry.example.com/ml/horovod@sha256:69758dab497982ce665db0ca75cbc1f4f8189b61793235056ea0dfb662a11042
      lastState:
        terminated:
          containerID: containerd://ccb8ec8d5b1b29bfba218dbbbbb70062d2221668d69765f0d9431bcd25886eb3
          exitCode: 1
          finishedAt: '2026-11-26T02:51:15Z'
          reason: Error
          startedAt: '2026-11-26T02:50:02Z'
      name: master
      ready: false
      restartCount: 4
      started: false
      state:
        waiting:
          message: back-off 1m20s restarting failed container=master pod=hvd-mnist-master-0_automl(698444be-f75e-4efb-b9e0-bb1c78619881)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.28
    phase: Running
    podIP: 10.42.18.16
    qosClass: Guaranteed
    startTime: '2026-11-26T02:43:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: hvd-mnist-worker
    creationTimestamp: '2026-11-26T02:43:51Z'
    labels:
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-namespace: automl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '0'
      volcano.sh/task-spec: worker
    name: hvd-mnist-worker-0
    namespace: automl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: hvd-mnist
      uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    resourceVersion: '64198891'
    uid: a882d158-569b-4972-bd3b-6fbc58ee0e2d
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -D
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: hvd-mnist-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: hvd-mnist-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: hvd-mnist-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: hvd-mnist-svc
      image: registry.example.com/ml/horovod:0.18.2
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
        name: hvd-mnist-svc
    dnsPolicy: ClusterFirst
    hostname: hvd-mnist-worker-0
    nodeName: gpu-node-21
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: hvd-mnist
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
        name: hvd-mnist-svc
      name: hvd-mnist-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:44:00Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:44:00Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://7d3e4ad2de1f666f54716c9eb5cb8c854b9c2eed299b125b8e57d078b5b434a1
      image: registry.example.com/ml/horovod:0.18.2
      imageID: registry.example.com/ml/horovod@sha256:69758dab497982ce665db0ca75cbc1f4f8189b61793235056ea0dfb662a11042
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:44:00Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.75
    qosClass: Guaranteed
    startTime: '2026-11-26T02:43:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: hvd-mnist-worker
    creationTimestamp: '2026-11-26T02:43:51Z'
    labels:
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-namespace: automl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '1'
      volcano.sh/task-spec: worker
    name: hvd-mnist-worker-1
    namespace: automl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: hvd-mnist
      uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    resourceVersion: '64199658'
    uid: 55eb5699-e005-4d7b-a937-a7e51dbb78b1
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -D
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: hvd-mnist-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: hvd-mnist-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: hvd-mnist-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: hvd-mnist-svc
      image: registry.example.com/ml/horovod:0.18.2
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
        name: hvd-mnist-svc
    dnsPolicy: ClusterFirst
    hostname: hvd-mnist-worker-1
    nodeName: gpu-node-25
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: hvd-mnist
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
        name: hvd-mnist-svc
      name: hvd-mnist-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:44:01Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:44:01Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://1da07d0a2f41c49885508a8ce4d32dcd5c77673deb085d49ba41ea537f2df4c0
      image: registry.example.com/ml/horovod:0.18.2
      imageID: registry.example.com/ml/horovod@sha256:69758dab497982ce665db0ca75cbc1f4f8189b61793235056ea0dfb662a11042
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:44:01Z'
    hostIP: 10.20.0.35
    phase: Running
    podIP: 10.42.25.194
    qosClass: Guaranteed
    startTime: '2026-11-26T02:43:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      scheduling.k8s.io/group-name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-version: '0'
      volcano.sh/queue-name: research
      volcano.sh/task-index: '2'
      volcano.sh/task-spec: worker
      volcano.sh/template-uid: hvd-mnist-worker
    creationTimestamp: '2026-11-26T02:43:51Z'
    labels:
      volcano.sh/job-name: hvd-mnist
      volcano.sh/job-namespace: automl
      volcano.sh/queue-name: research
      volcano.sh/task-index: '2'
      volcano.sh/task-spec: worker
    name: hvd-mnist-worker-2
    namespace: automl
    ownerReferences:
    - apiVersion: batch.volcano.sh/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: hvd-mnist
      uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    resourceVersion: '64200638'
    uid: f955620d-1641-4c28-9c6c-79f6adbd6832
  spec:
    containers:
    - command:
      - /bin/bash
      - -c
      - mkdir -p /var/run/sshd; /usr/sbin/sshd -D
      env:
      - name: VC_MASTER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_HOSTS
            name: hvd-mnist-svc
      - name: VC_MASTER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_MASTER_NUM
            name: hvd-mnist-svc
      - name: VC_WORKER_HOSTS
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_HOSTS
            name: hvd-mnist-svc
      - name: VC_WORKER_NUM
        valueFrom:
          configMapKeyRef:
            key: VC_WORKER_NUM
            name: hvd-mnist-svc
      image: registry.example.com/ml/horovod:0.18.2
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
        name: hvd-mnist-svc
    dnsPolicy: ClusterFirst
    hostname: hvd-mnist-worker-2
    nodeName: gpu-node-27
    priority: 0
    restartPolicy: OnFailure
    schedulerName: volcano
    serviceAccountName: default
    subdomain: hvd-mnist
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
        name: hvd-mnist-svc
      name: hvd-mnist-svc
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:44:02Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:44:02Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-26T02:43:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a6aa8b7ca41fd131ead75c9481544a837be794404a825fafa0e60b01868670a4
      image: registry.example.com/ml/horovod:0.18.2
      imageID: registry.example.com/ml/horovod@sha256:69758dab497982ce665db0ca75cbc1f4f8189b61793235056ea0dfb662a11042
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-26T02:44:02Z'
    hostIP: 10.20.0.37
    phase: Running
    podIP: 10.42.27.101
    qosClass: Guaranteed
    startTime: '2026-11-26T02:43:52Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:43:50Z'
  involvedObject:
    apiVersion: batch.volcano.sh/v1alpha1
    kind: Job
    name: hvd-mnist
    namespace: automl
    uid: 70d35d4a-e9e5-4f09-9cd4-45037bff7c33
  kind: Event
  lastTimestamp: '2026-11-26T02:43:50Z'
  message: 'PodGroup automl:hvd-mnist unschedule,reason: 4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
  metadata:
    creationTimestamp: '2026-11-26T02:43:50Z'
    name: hvd-mnist.18eb78317ee2de71
    namespace: automl
    resourceVersion: '64196126'
    uid: 60878991-a43d-4c93-855e-b31816bc31c5
  reason: PodGroupPending
  reportingComponent: vc-controller-manager
  source:
    component: vc-controller-manager
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:43:50Z'
  involvedObject:
    apiVersion: scheduling.volcano.sh/v1beta1
    kind: PodGroup
    name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33
    namespace: automl
    uid: d354caa9-2300-49ff-a791-52632a67a541
  kind: Event
  lastTimestamp: '2026-11-26T02:43:50Z'
  message: '4/0 tasks in gang unschedulable: pod group is not ready, 4 minAvailable'
  metadata:
    creationTimestamp: '2026-11-26T02:43:50Z'
    name: hvd-mnist-70d35d4a-e9e5-4f09-9cd4-45037bff7c33.18eb7831697a0e26
    namespace: automl
    resourceVersion: '64196497'
    uid: 49bad05b-e331-4e4a-9c22-5e3f3c5fa210
  reason: Unschedulable
  reportingComponent: volcano
  source:
    component: volcano
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:43:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-master-0
    namespace: automl
    uid: 698444be-f75e-4efb-b9e0-bb1c78619881
  kind: Event
  lastTimestamp: '2026-11-26T02:43:52Z'
  message: Successfully assigned automl/hvd-mnist-master-0 to cpu-node-18
  metadata:
    creationTimestamp: '2026-11-26T02:43:52Z'
    name: hvd-mnist-master-0.18eb7831e3563132
    namespace: automl
    resourceVersion: '64196834'
    uid: 5afd2bea-77f6-472b-8053-e8e7dce615ff
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:43:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-0
    namespace: automl
    uid: a882d158-569b-4972-bd3b-6fbc58ee0e2d
  kind: Event
  lastTimestamp: '2026-11-26T02:43:52Z'
  message: Successfully assigned automl/hvd-mnist-worker-0 to gpu-node-21
  metadata:
    creationTimestamp: '2026-11-26T02:43:52Z'
    name: hvd-mnist-worker-0.18eb7831f5f05384
    namespace: automl
    resourceVersion: '64197837'
    uid: d146f516-2445-4a3e-92fc-e4de542bf02f
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:43:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-1
    namespace: automl
    uid: 55eb5699-e005-4d7b-a937-a7e51dbb78b1
  kind: Event
  lastTimestamp: '2026-11-26T02:43:52Z'
  message: Successfully assigned automl/hvd-mnist-worker-1 to gpu-node-25
  metadata:
    creationTimestamp: '2026-11-26T02:43:52Z'
    name: hvd-mnist-worker-1.18eb7831ea9124b1
    namespace: automl
    resourceVersion: '64198899'
    uid: baf4f71e-a9be-489e-bd9b-f4bf4ff7a9be
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:43:52Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-2
    namespace: automl
    uid: f955620d-1641-4c28-9c6c-79f6adbd6832
  kind: Event
  lastTimestamp: '2026-11-26T02:43:52Z'
  message: Successfully assigned automl/hvd-mnist-worker-2 to gpu-node-27
  metadata:
    creationTimestamp: '2026-11-26T02:43:52Z'
    name: hvd-mnist-worker-2.18eb7831ebc76d81
    namespace: automl
    resourceVersion: '64200033'
    uid: b4768ab8-4904-466f-83f1-094dba95decf
  reason: Scheduled
  reportingComponent: volcano
  source:
    component: volcano
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-0
    namespace: automl
    uid: a882d158-569b-4972-bd3b-6fbc58ee0e2d
  kind: Event
  lastTimestamp: '2026-11-26T02:44:00Z'
  message: Container image "registry.example.com/ml/horovod:0.18.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:44:00Z'
    name: hvd-mnist-worker-0.18eb7833cbd18eec
    namespace: automl
    resourceVersion: '64198123'
    uid: 5e7423f3-2358-419e-b168-3bff917fa0df
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-0
    namespace: automl
    uid: a882d158-569b-4972-bd3b-6fbc58ee0e2d
  kind: Event
  lastTimestamp: '2026-11-26T02:44:00Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-26T02:44:00Z'
    name: hvd-mnist-worker-0.18eb7833d8f6d766
    namespace: automl
    resourceVersion: '64198425'
    uid: 42c8e9af-c1e8-41d7-b983-feb1da5e871b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-0
    namespace: automl
    uid: a882d158-569b-4972-bd3b-6fbc58ee0e2d
  kind: Event
  lastTimestamp: '2026-11-26T02:44:00Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-26T02:44:00Z'
    name: hvd-mnist-worker-0.18eb7833bd0def23
    namespace: automl
    resourceVersion: '64198617'
    uid: e7a6aace-4c94-4594-af54-038d3f90c26e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-21
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-1
    namespace: automl
    uid: 55eb5699-e005-4d7b-a937-a7e51dbb78b1
  kind: Event
  lastTimestamp: '2026-11-26T02:44:01Z'
  message: Container image "registry.example.com/ml/horovod:0.18.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:44:01Z'
    name: hvd-mnist-worker-1.18eb7833fc8883c4
    namespace: automl
    resourceVersion: '64199047'
    uid: c19bdc77-6e1e-4f3c-b94b-96988f712945
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-1
    namespace: automl
    uid: 55eb5699-e005-4d7b-a937-a7e51dbb78b1
  kind: Event
  lastTimestamp: '2026-11-26T02:44:01Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-26T02:44:01Z'
    name: hvd-mnist-worker-1.18eb78340fa7e4f5
    namespace: automl
    resourceVersion: '64199364'
    uid: b07f86dd-4d1e-4d96-8527-7965bd02c953
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:01Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-1
    namespace: automl
    uid: 55eb5699-e005-4d7b-a937-a7e51dbb78b1
  kind: Event
  lastTimestamp: '2026-11-26T02:44:01Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-26T02:44:01Z'
    name: hvd-mnist-worker-1.18eb783414a9599c
    namespace: automl
    resourceVersion: '64199586'
    uid: a4451529-4d4f-49f0-8a90-128052ae75ef
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-25
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-2
    namespace: automl
    uid: f955620d-1641-4c28-9c6c-79f6adbd6832
  kind: Event
  lastTimestamp: '2026-11-26T02:44:02Z'
  message: Container image "registry.example.com/ml/horovod:0.18.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:44:02Z'
    name: hvd-mnist-worker-2.18eb78344c53b008
    namespace: automl
    resourceVersion: '64200126'
    uid: dfa07cdb-87c1-4f60-a3cd-b72e97a41757
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-2
    namespace: automl
    uid: f955620d-1641-4c28-9c6c-79f6adbd6832
  kind: Event
  lastTimestamp: '2026-11-26T02:44:02Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-26T02:44:02Z'
    name: hvd-mnist-worker-2.18eb783446fe625d
    namespace: automl
    resourceVersion: '64200307'
    uid: 2c4bf3d3-2e44-4d6a-ae6e-a8754b80e4cb
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-26T02:44:02Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-worker-2
    namespace: automl
    uid: f955620d-1641-4c28-9c6c-79f6adbd6832
  kind: Event
  lastTimestamp: '2026-11-26T02:44:02Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-26T02:44:02Z'
    name: hvd-mnist-worker-2.18eb7834371cd564
    namespace: automl
    resourceVersion: '64200455'
    uid: 898116b3-ed4e-43bc-953d-bd6779126928
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-26T02:43:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-master-0
    namespace: automl
    uid: 698444be-f75e-4efb-b9e0-bb1c78619881
  kind: Event
  lastTimestamp: '2026-11-26T02:50:02Z'
  message: Container image "registry.example.com/ml/horovod:0.18.2" already present on machine
  metadata:
    creationTimestamp: '2026-11-26T02:43:59Z'
    name: hvd-mnist-master-0.18eb783384391df3
    namespace: automl
    resourceVersion: '64197199'
    uid: d85dae4b-05e8-4d0b-9c48-0247c9f3cc90
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-26T02:43:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-master-0
    namespace: automl
    uid: 698444be-f75e-4efb-b9e0-bb1c78619881
  kind: Event
  lastTimestamp: '2026-11-26T02:50:02Z'
  message: 'Created container: master'
  metadata:
    creationTimestamp: '2026-11-26T02:43:59Z'
    name: hvd-mnist-master-0.18eb78338d3fd079
    namespace: automl
    resourceVersion: '64197290'
    uid: 553560c7-bcd1-45a6-ad18-03d0efca7d42
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-11-26T02:43:59Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-master-0
    namespace: automl
    uid: 698444be-f75e-4efb-b9e0-bb1c78619881
  kind: Event
  lastTimestamp: '2026-11-26T02:50:02Z'
  message: Started container master
  metadata:
    creationTimestamp: '2026-11-26T02:43:59Z'
    name: hvd-mnist-master-0.18eb78338f0d436a
    namespace: automl
    resourceVersion: '64197400'
    uid: 031bc57d-bafd-4649-a648-c51666ca19e0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Normal
- apiVersion: v1
  count: 16
  firstTimestamp: '2026-11-26T02:44:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: hvd-mnist-master-0
    namespace: automl
    uid: 698444be-f75e-4efb-b9e0-bb1c78619881
  kind: Event
  lastTimestamp: '2026-11-26T02:52:02Z'
  message: Back-off restarting failed container master in pod hvd-mnist-master-0_automl(698444be-f75e-4efb-b9e0-bb1c78619881)
  metadata:
    creationTimestamp: '2026-11-26T02:44:24Z'
    name: hvd-mnist-master-0.18eb7839614c4772
    namespace: automl
    resourceVersion: '64196116'
    uid: d1235978-0552-405a-8ea8-dfb91a43b876
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-18
  type: Warning
kind: List
metadata:
  resourceVersion: ''

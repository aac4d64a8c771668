apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-11-27T01:26:20Z'
    generation: 1
    name: surrogate-fit
    namespace: sim
    resourceVersion: '9518507'
    uid: a3109975-96c2-4bf2-bc78-b6f7493b7546
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '20'
              - /app/train_surrogate
              image: registry.example.com/sim/surrogate:ompi4.0.3
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 4
        template:
          spec:
            containers:
            - image: registry.example.com/sim/surrogate:ompi4.0.3
              name: worker
              resources:
                limits:
                  cpu: '5'
                  memory: 16Gi
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-11-27T01:26:20Z'
      lastUpdateTime: '2026-11-27T01:26:20Z'
      message: MPIJob sim/surrogate-fit is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-11-27T01:26:34Z'
      lastUpdateTime: '2026-11-27T01:26:34Z'
      message: MPIJob sim/surrogate-fit is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 4
    startTime: '2026-11-27T01:26:20Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    generation: 1
    labels:
      app: surrogate-fit
    name: surrogate-fit-launcher
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: surrogate-fit
      uid: a3109975-96c2-4bf2-bc78-b6f7493b7546
    resourceVersion: '9518780'
    uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
          batch.kubernetes.io/job-name: surrogate-fit-launcher
          controller-uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
          job-name: surrogate-fit-launcher
          training.kubeflow.org/job-name: surrogate-fit
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '20'
          - /app/train_surrogate
          env:
          - name: K_MPI_JOB_ROLE
            value: launcher
          - name: OMPI_MCA_orte_keep_fqdn_hostnames
            value: 'true'
          - name: OMPI_MCA_orte_default_hostfile
            value: /etc/mpi/hostfile
          - name: OMPI_MCA_plm_rsh_args
            value: -o ConnectionAttempts=10
          - name: OMPI_MCA_orte_set_default_slots
            value: '1'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/sim/surrogate:ompi4.0.3
          name: launcher
          resources:
            limits:
              cpu: '1'
              memory: 2Gi
          volumeMounts:
          - mountPath: /root/.ssh
            name: ssh-auth
          - mountPath: /etc/mpi
            name: mpi-job-config
        hostname: surrogate-fit-launcher
        restartPolicy: OnFailure
        subdomain: surrogate-fit
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: surrogate-fit-ssh
        - configMap:
            name: surrogate-fit-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-11-27T01:26:21Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: surrogate-fit-launcher-
    labels:
      batch.kubernetes.io/controller-uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
      batch.kubernetes.io/job-name: surrogate-fit-launcher
      controller-uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
      job-name: surrogate-fit-launcher
      training.kubeflow.org/job-name: surrogate-fit
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: surrogate-fit-launcher-llzxn
    namespace: sim
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: surrogate-fit-launcher
      uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
    resourceVersion: '9520203'
    uid: d8fb7662-e637-4806-b4de-d724380ac96c
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '20'
      - /app/train_surrogate
      env:
      - name: K_MPI_JOB_ROLE
        value: launcher
      - name: OMPI_MCA_orte_keep_fqdn_hostnames
        value: 'true'
      - name: OMPI_MCA_orte_default_hostfile
        value: /etc/mpi/hostfile
      - name: OMPI_MCA_plm_rsh_args
        value: -o ConnectionAttempts=10
      - name: OMPI_MCA_orte_set_default_slots
        value: '1'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imagePullPolicy: IfNotPresent
      name: launcher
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
      - mountPath: /root/.ssh
        name: ssh-auth
      - mountPath: /etc/mpi
        name: mpi-job-config
    dnsPolicy: ClusterFirst
    hostname: surrogate-fit-launcher
    nodeName: cpu-node-05
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: surrogate-fit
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: surrogate-fit-ssh
    - configMap:
        name: surrogate-fit-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:29:28Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:29:28Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e23bf97abe85737c3b3cd68653706cccf243ae9d40fe4bfc3c22a17b6c8c940b
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imageID: registry.example.com/sim/surrogate@sha256:ae238ad2d9862bf068b78a29feb1a9af59b70e5c80d9e2286b48af925e6d2716
      lastState:
        terminated:
          containerID: containerd://e23bf97abe85737c3b3cd68653706cccf243ae9d40fe4bfc3c22a17b6c8c940b
          exitCode: 1
          finishedAt: '2026-11-27T01:29:28Z'
          reason: Error
          startedAt: '2026-11-27T01:29:26Z'
      name: launcher
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=launcher pod=surrogate-fit-launcher-llzxn_sim(d8fb7662-e637-4806-b4de-d724380ac96c)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.185
    qosClass: Guaranteed
    startTime: '2026-11-27T01:26:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    labels:
      training.kubeflow.org/job-name: surrogate-fit
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: surrogate-fit-worker-0
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: surrogate-fit
      uid: a3109975-96c2-4bf2-bc78-b6f7493b7546
    resourceVersion: '9521066'
    uid: f53c7357-c1c7-4f87-b94b-386082ea7554
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '5'
          memory: 16Gi
        requests:
          cpu: '5'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - surrogate-fit.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: surrogate-fit-worker-0
    nodeName: cpu-node-07
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: surrogate-fit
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: surrogate-fit-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:30Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:30Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://c46804fc2ebc9f043da0d997563ff4e89ef705fb18ae43ca6bb14e397b37cafc
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imageID: registry.example.com/sim/surrogate@sha256:ae238ad2d9862bf068b78a29feb1a9af59b70e5c80d9e2286b48af925e6d2716
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:26:30Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.24
    qosClass: Guaranteed
    startTime: '2026-11-27T01:26:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    labels:
      training.kubeflow.org/job-name: surrogate-fit
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: surrogate-fit-worker-1
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: surrogate-fit
      uid: a3109975-96c2-4bf2-bc78-b6f7493b7546
    resourceVersion: '9522478'
    uid: 31ad6faa-86da-49aa-b5ee-573548e79fab
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '5'
          memory: 16Gi
        requests:
          cpu: '5'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - surrogate-fit.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: surrogate-fit-worker-1
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: surrogate-fit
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: surrogate-fit-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:31Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:31Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4b1d74649f331bb9b230809ea2534aedeb2228098416720dec3af1470eda62f6
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imageID: registry.example.com/sim/surrogate@sha256:ae238ad2d9862bf068b78a29feb1a9af59b70e5c80d9e2286b48af925e6d2716
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:26:31Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.184
    qosClass: Guaranteed
    startTime: '2026-11-27T01:26:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    labels:
      training.kubeflow.org/job-name: surrogate-fit
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '2'
    name: surrogate-fit-worker-2
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: surrogate-fit
      uid: a3109975-96c2-4bf2-bc78-b6f7493b7546
    resourceVersion: '9523583'
    uid: 030c3cc5-20d9-4619-a9fa-acd8a0b6de91
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '5'
          memory: 16Gi
        requests:
          cpu: '5'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - surrogate-fit.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: surrogate-fit-worker-2
    nodeName: cpu-node-10
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: surrogate-fit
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: surrogate-fit-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:32Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:32Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://bb44ce90a8e4546814b7a4abf09b22a0a163777a9a564810a96027231148d2b1
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imageID: registry.example.com/sim/surrogate@sha256:ae238ad2d9862bf068b78a29feb1a9af59b70e5c80d9e2286b48af925e6d2716
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:26:32Z'
    hostIP: 10.20.0.20
    phase: Running
    podIP: 10.42.10.14
    qosClass: Guaranteed
    startTime: '2026-11-27T01:26:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    labels:
      training.kubeflow.org/job-name: surrogate-fit
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '3'
    name: surrogate-fit-worker-3
    namespace: sim
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: surrogate-fit
      uid: a3109975-96c2-4bf2-bc78-b6f7493b7546
    resourceVersion: '9524543'
    uid: b05b4fa7-2563-4437-a64d-b35f34f5375b
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '5'
          memory: 16Gi
        requests:
          cpu: '5'
          memory: 16Gi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - surrogate-fit.sim.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: surrogate-fit-worker-3
    nodeName: cpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: surrogate-fit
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: surrogate-fit-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:33Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:33Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-11-27T01:26:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4cd2cac3a71124c49f39364322519b345fc8b1ccc07c0951894e967dd5ff807e
      image: registry.example.com/sim/surrogate:ompi4.0.3
      imageID: registry.example.com/sim/surrogate@sha256:ae238ad2d9862bf068b78a29feb1a9af59b70e5c80d9e2286b48af925e6d2716
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-11-27T01:26:33Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.126
    qosClass: Guaranteed
    startTime: '2026-11-27T01:26:22Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:21Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: surrogate-fit-launcher
    namespace: sim
    uid: f07c6de1-8555-4a0b-8d7f-5344f405681e
  kind: Event
  lastTimestamp: '2026-11-27T01:26:21Z'
  message: 'Created pod: surrogate-fit-launcher-llzxn'
  metadata:
    creationTimestamp: '2026-11-27T01:26:21Z'
    name: surrogate-fit-launcher.18ebc28ba75e895c
    namespace: sim
    resourceVersion: '9519024'
    uid: 40458a15-6b3d-4368-9475-92bde423e32d
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-launcher-llzxn
    namespace: sim
    uid: d8fb7662-e637-4806-b4de-d724380ac96c
  kind: Event
  lastTimestamp: '2026-11-27T01:26:22Z'
  message: Successfully assigned sim/surrogate-fit-launcher-llzxn to cpu-node-05
  metadata:
    creationTimestamp: '2026-11-27T01:26:22Z'
    name: surrogate-fit-launcher-llzxn.18ebc28bcdeb4881
    namespace: sim
    resourceVersion: '9519635'
    uid: 82060b1c-ccb1-41d2-a5ba-fefdcd75bd4d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-0
    namespace: sim
    uid: f53c7357-c1c7-4f87-b94b-386082ea7554
  kind: Event
  lastTimestamp: '2026-11-27T01:26:22Z'
  message: Successfully assigned sim/surrogate-fit-worker-0 to cpu-node-07
  metadata:
    creationTimestamp: '2026-11-27T01:26:22Z'
    name: surrogate-fit-worker-0.18ebc28bd0637565
    namespace: sim
    resourceVersion: '9520423'
    uid: d4701aea-a0af-49eb-a0a9-05a70d5c819b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-1
    namespace: sim
    uid: 31ad6faa-86da-49aa-b5ee-573548e79fab
  kind: Event
  lastTimestamp: '2026-11-27T01:26:22Z'
  message: Successfully assigned sim/surrogate-fit-worker-1 to cpu-node-09
  metadata:
    creationTimestamp: '2026-11-27T01:26:22Z'
    name: surrogate-fit-worker-1.18ebc28bcab39596
    namespace: sim
    resourceVersion: '9521188'
    uid: f410c302-b641-43fe-bdf4-fb4a6dd91fa3
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-2
    namespace: sim
    uid: 030c3cc5-20d9-4619-a9fa-acd8a0b6de91
  kind: Event
  lastTimestamp: '2026-11-27T01:26:22Z'
  message: Successfully assigned sim/surrogate-fit-worker-2 to cpu-node-10
  metadata:
    creationTimestamp: '2026-11-27T01:26:22Z'
    name: surrogate-fit-worker-2.18ebc28bc53d19fa
    namespace: sim
    resourceVersion: '9522732'
    uid: c226d062-df0a-4700-b75e-20cba985736c
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-3
    namespace: sim
    uid: b05b4fa7-2563-4437-a64d-b35f34f5375b
  kind: Event
  lastTimestamp: '2026-11-27T01:26:22Z'
  message: Successfully assigned sim/surrogate-fit-worker-3 to cpu-node-13
  metadata:
    creationTimestamp: '2026-11-27T01:26:22Z'
    name: surrogate-fit-worker-3.18ebc28be299b584
    namespace: sim
    resourceVersion: '9523833'
    uid: fea9c477-6fe9-4780-845e-e984b680b7e2
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-0
    namespace: sim
    uid: f53c7357-c1c7-4f87-b94b-386082ea7554
  kind: Event
  lastTimestamp: '2026-11-27T01:26:30Z'
  message: Container image "registry.example.com/sim/surrogate:ompi4.0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:26:30Z'
    name: surrogate-fit-worker-0.18ebc28da7e06d6f
    namespace: sim
    resourceVersion: '9520591'
    uid: 9170c782-1812-490e-8bfb-891944aced4b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-0
    namespace: sim
    uid: f53c7357-c1c7-4f87-b94b-386082ea7554
  kind: Event
  lastTimestamp: '2026-11-27T01:26:30Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-27T01:26:30Z'
    name: surrogate-fit-worker-0.18ebc28db954e377
    namespace: sim
    resourceVersion: '9520640'
    uid: 093feed2-2391-40de-ae69-ee7fad157a2d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-0
    namespace: sim
    uid: f53c7357-c1c7-4f87-b94b-386082ea7554
  kind: Event
  lastTimestamp: '2026-11-27T01:26:30Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-27T01:26:30Z'
    name: surrogate-fit-worker-0.18ebc28db5991ec1
    namespace: sim
    resourceVersion: '9520992'
    uid: 3f4c9c49-722c-4750-8c5f-95c11aa85459
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-1
    namespace: sim
    uid: 31ad6faa-86da-49aa-b5ee-573548e79fab
  kind: Event
  lastTimestamp: '2026-11-27T01:26:31Z'
  message: Container image "registry.example.com/sim/surrogate:ompi4.0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:26:31Z'
    name: surrogate-fit-worker-1.18ebc28de7c0c3e4
    namespace: sim
    resourceVersion: '9521529'
    uid: 1ddece86-9da8-47cf-b9c6-7cce4f3d8a7e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-1
    namespace: sim
    uid: 31ad6faa-86da-49aa-b5ee-573548e79fab
  kind: Event
  lastTimestamp: '2026-11-27T01:26:31Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-27T01:26:31Z'
    name: surrogate-fit-worker-1.18ebc28df47f0fc7
    namespace: sim
    resourceVersion: '9521880'
    uid: 37866551-3c39-4c39-a05d-8d197a8be2cd
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-1
    namespace: sim
    uid: 31ad6faa-86da-49aa-b5ee-573548e79fab
  kind: Event
  lastTimestamp: '2026-11-27T01:26:31Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-27T01:26:31Z'
    name: surrogate-fit-worker-1.18ebc28deecd09e6
    namespace: sim
    resourceVersion: '9522106'
    uid: 7ea89808-b6b1-4fa5-99cb-07d11f33cf8a
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-2
    namespace: sim
    uid: 030c3cc5-20d9-4619-a9fa-acd8a0b6de91
  kind: Event
  lastTimestamp: '2026-11-27T01:26:32Z'
  message: Container image "registry.example.com/sim/surrogate:ompi4.0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:26:32Z'
    name: surrogate-fit-worker-2.18ebc28e2278920f
    namespace: sim
    resourceVersion: '9522943'
    uid: b2083947-d9d0-498f-8a27-b76b0e9e0e2b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-2
    namespace: sim
    uid: 030c3cc5-20d9-4619-a9fa-acd8a0b6de91
  kind: Event
  lastTimestamp: '2026-11-27T01:26:32Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-27T01:26:32Z'
    name: surrogate-fit-worker-2.18ebc28e265f4bb5
    namespace: sim
    resourceVersion: '9523076'
    uid: e9e0228d-39c4-4595-a6b1-ad11e375a9f4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:32Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-2
    namespace: sim
    uid: 030c3cc5-20d9-4619-a9fa-acd8a0b6de91
  kind: Event
  lastTimestamp: '2026-11-27T01:26:32Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-27T01:26:32Z'
    name: surrogate-fit-worker-2.18ebc28e391ebb8d
    namespace: sim
    resourceVersion: '9523326'
    uid: e30a1740-2b42-4a53-be07-c7fb91b8aa6e
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-10
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-3
    namespace: sim
    uid: b05b4fa7-2563-4437-a64d-b35f34f5375b
  kind: Event
  lastTimestamp: '2026-11-27T01:26:33Z'
  message: Container image "registry.example.com/sim/surrogate:ompi4.0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:26:33Z'
    name: surrogate-fit-worker-3.18ebc28e561ee3e2
    namespace: sim
    resourceVersion: '9523942'
    uid: 416dac5c-c64d-45d5-8c5c-c9f3bc31ccbe
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-3
    namespace: sim
    uid: b05b4fa7-2563-4437-a64d-b35f34f5375b
  kind: Event
  lastTimestamp: '2026-11-27T01:26:33Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-11-27T01:26:33Z'
    name: surrogate-fit-worker-3.18ebc28e58d3a7e4
    namespace: sim
    resourceVersion: '9523963'
    uid: 456ad89e-fc14-4257-8734-c29572ac228d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-27T01:26:33Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-worker-3
    namespace: sim
    uid: b05b4fa7-2563-4437-a64d-b35f34f5375b
  kind: Event
  lastTimestamp: '2026-11-27T01:26:33Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-11-27T01:26:33Z'
    name: surrogate-fit-worker-3.18ebc28e6c64c708
    namespace: sim
    resourceVersion: '9524291'
    uid: 97d22dca-899e-4818-9d09-24d5f8985ef9
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-13
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-11-27T01:26:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-launcher-llzxn
    namespace: sim
    uid: d8fb7662-e637-4806-b4de-d724380ac96c
  kind: Event
  lastTimestamp: '2026-11-27T01:29:26Z'
  message: Container image "registry.example.com/sim/surrogate:ompi4.0.3" already present on machine
  metadata:
    creationTimestamp: '2026-11-27T01:26:25Z'
    name: surrogate-fit-launcher-llzxn.18ebc28c83898c41
    namespace: sim
    resourceVersion: '9519762'
    uid: b7618ff7-5ffc-4c9d-b5a2-ad933fb2aadb
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-11-27T01:26:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-launcher-llzxn
    namespace: sim
    uid: d8fb7662-e637-4806-b4de-d724380ac96c
  kind: Event
  lastTimestamp: '2026-11-27T01:29:26Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-11-27T01:26:25Z'
    name: surrogate-fit-launcher-llzxn.18ebc28c85c5426e
    namespace: sim
    resourceVersion: '9519841'
    uid: 03a1620c-ed56-4288-bf65-e08673ea6417
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-11-27T01:26:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-launcher-llzxn
    namespace: sim
    uid: d8fb7662-e637-4806-b4de-d724380ac96c
  kind: Event
  lastTimestamp: '2026-11-27T01:29:26Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-11-27T01:26:25Z'
    name: surrogate-fit-launcher-llzxn.18ebc28c965b6a4c
    namespace: sim
    resourceVersion: '9519947'
    uid: 825c77d3-969d-4da4-9aa0-071f70812973
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-11-27T01:26:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: surrogate-fit-launcher-llzxn
    namespace: sim
    uid: d8fb7662-e637-4806-b4de-d724380ac96c
  kind: Event
  lastTimestamp: '2026-11-27T01:29:48Z'
  message: Back-off restarting failed container launcher in pod surrogate-fit-launcher-llzxn_sim(d8fb7662-e637-4806-b4de-d724380ac96c)
  metadata:
    creationTimestamp: '2026-11-27T01:26:50Z'
    name: surrogate-fit-launcher-llzxn.18ebc2925a722272
    namespace: sim
    resourceVersion: '9519304'
    uid: 50b565af-2520-47f7-b388-4d769c05253b
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Warning
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-19T01:48:42Z'
    generation: 1
    name: ctx-700k
    namespace: llm
    resourceVersion: '61544818'
    uid: c675ecfc-8995-4db0-8796-7f3eca403dbf
  spec:
    launcherCreationPolicy: WaitForWorkersReady
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - deepspeed
              - --hostfile
              - /etc/mpi/hostfile
              - train.py
              - --seq-length
              - '700000'
              image: registry.example.com/llm/easycontext:0.1
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/llm/easycontext:0.1
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '8'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 8
  status:
    conditions:
    - lastTransitionTime: '2026-10-19T01:48:42Z'
      lastUpdateTime: '2026-10-19T01:48:42Z'
      message: MPIJob llm/ctx-700k is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-19T01:49:00Z'
      lastUpdateTime: '2026-10-19T01:49:00Z'
      message: MPIJob llm/ctx-700k is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-10-19T01:48:42Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-19T01:48:55Z'
    generation: 1
    labels:
      app: ctx-700k
    name: ctx-700k-launcher
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ctx-700k
      uid: c675ecfc-8995-4db0-8796-7f3eca403dbf
    resourceVersion: '61544849'
    uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
          batch.kubernetes.io/job-name: ctx-700k-launcher
          controller-uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
          job-name: ctx-700k-launcher
          training.kubeflow.org/job-name: ctx-700k
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - deepspeed
          - --hostfile
          - /etc/mpi/hostfile
          - train.py
          - --seq-length
          - '700000'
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
            value: '8'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/llm/easycontext:0.1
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
        hostname: ctx-700k-launcher
        restartPolicy: OnFailure
        subdomain: ctx-700k
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: ctx-700k-ssh
        - configMap:
            name: ctx-700k-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-10-19T01:48:55Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T01:48:55Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: ctx-700k-launcher-
    labels:
      batch.kubernetes.io/controller-uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
      batch.kubernetes.io/job-name: ctx-700k-launcher
      controller-uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
      job-name: ctx-700k-launcher
      training.kubeflow.org/job-name: ctx-700k
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: ctx-700k-launcher-45d5s
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ctx-700k-launcher
      uid: c256af91-ebb6-42ce-9f47-48ac920fb0f8
    resourceVersion: '61545101'
    uid: caed98d9-5ad8-4ed6-8931-6dd1ec712ed7
  spec:
    containers:
    - command:
      - deepspeed
      - --hostfile
      - /etc/mpi/hostfile
      - train.py
      - --seq-length
      - '700000'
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
        value: '8'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/llm/easycontext:0.1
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
    hostname: ctx-700k-launcher
    nodeName: cpu-node-08
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ctx-700k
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
        secretName: ctx-700k-ssh
    - configMap:
        name: ctx-700k-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:59Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:59Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://565f9570eba2690cbd3385b0257810c83754e4a0012642e1a775bda59bcdd24c
      image: registry.example.com/llm/easycontext:0.1
      imageID: registry.example.com/llm/easycontext@sha256:08f1f6389771d80b9f6ddbeb0f6ac6533c6f3a22cffece3893a9d02d28ecb7f4
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T01:48:59Z'
    hostIP: 10.20.0.18
    phase: Running
    podIP: 10.42.8.29
    qosClass: Guaranteed
    startTime: '2026-10-19T01:48:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T01:48:43Z'
    labels:
      training.kubeflow.org/job-name: ctx-700k
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: ctx-700k-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ctx-700k
      uid: c675ecfc-8995-4db0-8796-7f3eca403dbf
    resourceVersion: '61545496'
    uid: c7a1ff6d-7ca5-4bff-b936-d0313b7bef28
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/llm/easycontext:0.1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - ctx-700k.llm.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: ctx-700k-worker-0
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ctx-700k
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: ctx-700k-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:52Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:52Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e83c7234ffe58efe988a45a289a99917b2d8c98afb40ad2b2a92a463f04f0812
      image: registry.example.com/llm/easycontext:0.1
      imageID: registry.example.com/llm/easycontext@sha256:08f1f6389771d80b9f6ddbeb0f6ac6533c6f3a22cffece3893a9d02d28ecb7f4
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T01:48:52Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.85
    qosClass: Guaranteed
    startTime: '2026-10-19T01:48:44Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-10-19T01:48:43Z'
    labels:
      training.kubeflow.org/job-name: ctx-700k
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: ctx-700k-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ctx-700k
      uid: c675ecfc-8995-4db0-8796-7f3eca403dbf
    resourceVersion: '61545680'
    uid: d669a155-a548-42eb-b1ff-a9774182b8c8
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/llm/easycontext:0.1
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - ctx-700k.llm.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: ctx-700k-worker-1
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ctx-700k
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
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: ctx-700k-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:46Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:44Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-10-19T01:48:44Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ecc163878786bac08e97ad67ff38d774cda0bccbecd192a71648348736b41fee
      image: registry.example.com/llm/easycontext:0.1
      imageID: registry.example.com/llm/easycontext@sha256:08f1f6389771d80b9f6ddbeb0f6ac6533c6f3a22cffece3893a9d02d28ecb7f4
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-10-19T01:48:53Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.21
    qosClass: Guaranteed
    startTime: '2026-10-19T01:48:44Z'
kind: List
metadata:
  resourceVersion: ''

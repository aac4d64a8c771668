apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-19T03:23:55Z'
    generation: 1
    name: bert-pretrain
    namespace: nlp
    resourceVersion: '55696794'
    uid: e673e272-640c-44fd-9a26-e0b34ade163e
  spec:
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        template:
          spec:
            containers:
            - command:
              - mpiexec
              - --allow-run-as-root
              - --bind-to
              - socket
              - -np
              - '16'
              - python
              - run_pretraining.py
              - --horovod
              image: registry.example.com/nlp/bert-hvd:0.19.3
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
            - image: registry.example.com/nlp/bert-hvd:0.19.3
              name: worker
              resources:
                limits:
                  cpu: '64'
                  memory: 32Gi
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
    - lastTransitionTime: '2026-08-19T03:23:55Z'
      lastUpdateTime: '2026-08-19T03:23:55Z'
      message: MPIJob nlp/bert-pretrain is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-19T03:24:07Z'
      lastUpdateTime: '2026-08-19T03:24:07Z'
      message: MPIJob nlp/bert-pretrain is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-19T03:23:55Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-19T03:23:56Z'
    generation: 1
    labels:
      app: bert-pretrain
    name: bert-pretrain-launcher
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-pretrain
      uid: e673e272-640c-44fd-9a26-e0b34ade163e
    resourceVersion: '55697003'
    uid: c2af9e56-c737-460d-9850-2d07304f7108
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: c2af9e56-c737-460d-9850-2d07304f7108
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: c2af9e56-c737-460d-9850-2d07304f7108
          batch.kubernetes.io/job-name: bert-pretrain-launcher
          controller-uid: c2af9e56-c737-460d-9850-2d07304f7108
          job-name: bert-pretrain-launcher
          training.kubeflow.org/job-name: bert-pretrain
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpiexec
          - --allow-run-as-root
          - --bind-to
          - socket
          - -np
          - '16'
          - python
          - run_pretraining.py
          - --horovod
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
          image: registry.example.com/nlp/bert-hvd:0.19.3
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
        hostname: bert-pretrain-launcher
        restartPolicy: OnFailure
        subdomain: bert-pretrain
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: bert-pretrain-ssh
        - configMap:
            name: bert-pretrain-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-08-19T03:23:56Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T03:23:56Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: bert-pretrain-launcher-
    labels:
      batch.kubernetes.io/controller-uid: c2af9e56-c737-460d-9850-2d07304f7108
      batch.kubernetes.io/job-name: bert-pretrain-launcher
      controller-uid: c2af9e56-c737-460d-9850-2d07304f7108
      job-name: bert-pretrain-launcher
      training.kubeflow.org/job-name: bert-pretrain
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: bert-pretrain-launcher-9vhvh
    namespace: nlp
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: bert-pretrain-launcher
      uid: c2af9e56-c737-460d-9850-2d07304f7108
    resourceVersion: '55698043'
    uid: 338c3c90-f6a0-4754-8770-85894ea1da22
  spec:
    containers:
    - command:
      - mpiexec
      - --allow-run-as-root
      - --bind-to
      - socket
      - -np
      - '16'
      - python
      - run_pretraining.py
      - --horovod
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
      image: registry.example.com/nlp/bert-hvd:0.19.3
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
    hostname: bert-pretrain-launcher
    nodeName: cpu-node-19
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-pretrain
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
        secretName: bert-pretrain-ssh
    - configMap:
        name: bert-pretrain-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:59Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:24:00Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:24:00Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://006afb8816c64dfc04b1f56aa7ba7d855e93591d63ca9985857564f052713905
      image: registry.example.com/nlp/bert-hvd:0.19.3
      imageID: registry.example.com/nlp/bert-hvd@sha256:97c8fb6b8a88cddea49baa536ab0073a4b1a798ab141567544f03c2a547f39b4
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T03:24:00Z'
    hostIP: 10.20.0.29
    phase: Running
    podIP: 10.42.19.169
    qosClass: Guaranteed
    startTime: '2026-08-19T03:23:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T03:23:56Z'
    labels:
      training.kubeflow.org/job-name: bert-pretrain
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: bert-pretrain-worker-0
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-pretrain
      uid: e673e272-640c-44fd-9a26-e0b34ade163e
    resourceVersion: '55699107'
    uid: 7e2cb0a9-b2e0-49f2-9469-8b2fed68446f
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/bert-hvd:0.19.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '64'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 32Gi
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
      - bert-pretrain.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: bert-pretrain-worker-0
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-pretrain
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
        secretName: bert-pretrain-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:59Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:24:05Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:24:05Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d8c7bc4d3b139255732b1d2656ccc4f86532f707d7fef0b525404a0fcd4d18c1
      image: registry.example.com/nlp/bert-hvd:0.19.3
      imageID: registry.example.com/nlp/bert-hvd@sha256:97c8fb6b8a88cddea49baa536ab0073a4b1a798ab141567544f03c2a547f39b4
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T03:24:05Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.213
    qosClass: Guaranteed
    startTime: '2026-08-19T03:23:57Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-19T03:23:56Z'
    labels:
      training.kubeflow.org/job-name: bert-pretrain
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: bert-pretrain-worker-1
    namespace: nlp
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-pretrain
      uid: e673e272-640c-44fd-9a26-e0b34ade163e
    resourceVersion: '55700297'
    uid: 1618f35f-b174-4c95-97b6-cc4cecc958c8
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/nlp/bert-hvd:0.19.3
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '64'
          memory: 32Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '64'
          memory: 32Gi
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
      - bert-pretrain.nlp.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: bert-pretrain-worker-1
    nodeName: gpu-node-27
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: bert-pretrain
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
        secretName: bert-pretrain-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:59Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:57Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:24:06Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:24:06Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-19T03:23:57Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://4d5adde559550ba2654af2c613b18eb778485bd07e4d265a5270377671f05b0d
      image: registry.example.com/nlp/bert-hvd:0.19.3
      imageID: registry.example.com/nlp/bert-hvd@sha256:97c8fb6b8a88cddea49baa536ab0073a4b1a798ab141567544f03c2a547f39b4
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-19T03:24:06Z'
    hostIP: 10.20.0.37
    phase: Running
    podIP: 10.42.27.146
    qosClass: Guaranteed
    startTime: '2026-08-19T03:23:57Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:23:56Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: bert-pretrain-launcher
    namespace: nlp
    uid: c2af9e56-c737-460d-9850-2d07304f7108
  kind: Event
  lastTimestamp: '2026-08-19T03:23:56Z'
  message: 'Created pod: bert-pretrain-launcher-9vhvh'
  metadata:
    creationTimestamp: '2026-08-19T03:23:56Z'
    name: bert-pretrain-launcher.18cd16ed7b1d2f5d
    namespace: nlp
    resourceVersion: '55697106'
    uid: 8c92bf6e-3fb6-401c-b0bd-0414d57e978b
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:23:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-launcher-9vhvh
    namespace: nlp
    uid: 338c3c90-f6a0-4754-8770-85894ea1da22
  kind: Event
  lastTimestamp: '2026-08-19T03:23:57Z'
  message: Successfully assigned nlp/bert-pretrain-launcher-9vhvh to cpu-node-19
  metadata:
    creationTimestamp: '2026-08-19T03:23:57Z'
    name: bert-pretrain-launcher-9vhvh.18cd16edbe0f8d5e
    namespace: nlp
    resourceVersion: '55697187'
    uid: a027b9da-0506-44ad-b756-1fac77a2615b
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:23:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-0
    namespace: nlp
    uid: 7e2cb0a9-b2e0-49f2-9469-8b2fed68446f
  kind: Event
  lastTimestamp: '2026-08-19T03:23:57Z'
  message: Successfully assigned nlp/bert-pretrain-worker-0 to gpu-node-23
  metadata:
    creationTimestamp: '2026-08-19T03:23:57Z'
    name: bert-pretrain-worker-0.18cd16eda66dd7c4
    namespace: nlp
    resourceVersion: '55698215'
    uid: 87360dad-c20e-4c03-9c70-ac03adea2d99
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:23:57Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-1
    namespace: nlp
    uid: 1618f35f-b174-4c95-97b6-cc4cecc958c8
  kind: Event
  lastTimestamp: '2026-08-19T03:23:57Z'
  message: Successfully assigned nlp/bert-pretrain-worker-1 to gpu-node-27
  metadata:
    creationTimestamp: '2026-08-19T03:23:57Z'
    name: bert-pretrain-worker-1.18cd16eda149050f
    namespace: nlp
    resourceVersion: '55699433'
    uid: f9927192-3829-4fe5-a355-ab8810634b68
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-launcher-9vhvh
    namespace: nlp
    uid: 338c3c90-f6a0-4754-8770-85894ea1da22
  kind: Event
  lastTimestamp: '2026-08-19T03:24:00Z'
  message: Container image "registry.example.com/nlp/bert-hvd:0.19.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T03:24:00Z'
    name: bert-pretrain-launcher-9vhvh.18cd16ee72278fd3
    namespace: nlp
    resourceVersion: '55697330'
    uid: 14752028-7157-4474-b6de-808c37d42d9d
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-launcher-9vhvh
    namespace: nlp
    uid: 338c3c90-f6a0-4754-8770-85894ea1da22
  kind: Event
  lastTimestamp: '2026-08-19T03:24:00Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-19T03:24:00Z'
    name: bert-pretrain-launcher-9vhvh.18cd16ee69d9176b
    namespace: nlp
    resourceVersion: '55697576'
    uid: 3fdc551b-e38e-4214-86c4-d9f7d1a604dc
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-launcher-9vhvh
    namespace: nlp
    uid: 338c3c90-f6a0-4754-8770-85894ea1da22
  kind: Event
  lastTimestamp: '2026-08-19T03:24:00Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-19T03:24:00Z'
    name: bert-pretrain-launcher-9vhvh.18cd16ee627e2d20
    namespace: nlp
    resourceVersion: '55697938'
    uid: 520ead5f-2c3a-43f1-afe3-55094cd46d54
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-0
    namespace: nlp
    uid: 7e2cb0a9-b2e0-49f2-9469-8b2fed68446f
  kind: Event
  lastTimestamp: '2026-08-19T03:24:05Z'
  message: Container image "registry.example.com/nlp/bert-hvd:0.19.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T03:24:05Z'
    name: bert-pretrain-worker-0.18cd16ef98cdfc5d
    namespace: nlp
    resourceVersion: '55698449'
    uid: 497d3bd5-fecd-42fc-a10e-0bbea1ee4b6b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-0
    namespace: nlp
    uid: 7e2cb0a9-b2e0-49f2-9469-8b2fed68446f
  kind: Event
  lastTimestamp: '2026-08-19T03:24:05Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-19T03:24:05Z'
    name: bert-pretrain-worker-0.18cd16ef8cbd9aec
    namespace: nlp
    resourceVersion: '55698710'
    uid: e0c329be-592a-44a1-af69-541450131567
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:05Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-0
    namespace: nlp
    uid: 7e2cb0a9-b2e0-49f2-9469-8b2fed68446f
  kind: Event
  lastTimestamp: '2026-08-19T03:24:05Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-19T03:24:05Z'
    name: bert-pretrain-worker-0.18cd16ef8a30291a
    namespace: nlp
    resourceVersion: '55698733'
    uid: a0c4ba85-9484-45fd-8b61-1b13887406f2
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-1
    namespace: nlp
    uid: 1618f35f-b174-4c95-97b6-cc4cecc958c8
  kind: Event
  lastTimestamp: '2026-08-19T03:24:06Z'
  message: Container image "registry.example.com/nlp/bert-hvd:0.19.3" already present on machine
  metadata:
    creationTimestamp: '2026-08-19T03:24:06Z'
    name: bert-pretrain-worker-1.18cd16efd04dc3d6
    namespace: nlp
    resourceVersion: '55699790'
    uid: 09d7d701-9ecf-4f13-9f57-d8aec556c6e4
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-1
    namespace: nlp
    uid: 1618f35f-b174-4c95-97b6-cc4cecc958c8
  kind: Event
  lastTimestamp: '2026-08-19T03:24:06Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-19T03:24:06Z'
    name: bert-pretrain-worker-1.18cd16efbb217078
    namespace: nlp
    resourceVersion: '55699809'
    uid: 0d5fb5c2-8f7f-468f-bdc7-522e5203738d
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-19T03:24:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: bert-pretrain-worker-1
    namespace: nlp
    uid: 1618f35f-b174-4c95-97b6-cc4cecc958c8
  kind: Event
  lastTimestamp: '2026-08-19T03:24:06Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-19T03:24:06Z'
    name: bert-pretrain-worker-1.18cd16efc81005ae
    namespace: nlp
    resourceVersion: '55699909'
    uid: 56e4c05d-5cb7-4278-8904-e7a898429b38
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-27
  type: Normal
kind: List
metadata:
  resourceVersion: ''

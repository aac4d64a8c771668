apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-12T01:44:17Z'
    generation: 1
    name: gpt-hvd
    namespace: llm
    resourceVersion: '64779749'
    uid: 99d65cc2-8b17-40b9-86d3-e18f59f8698d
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
              - '12'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - python
              - pretrain.py
              image: registry.example.com/llm/hvd:0.28
              name: launcher
              resources:
                limits:
                  cpu: '1'
                  memory: 2Gi
      Worker:
        replicas: 3
        template:
          spec:
            containers:
            - image: registry.example.com/llm/hvd:0.28
              name: worker
              resources:
                limits:
                  cpu: '32'
                  memory: 32Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 4
  status:
    conditions:
    - lastTransitionTime: '2026-08-12T01:44:17Z'
      lastUpdateTime: '2026-08-12T01:44:17Z'
      message: MPIJob llm/gpt-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-12T01:44:30Z'
      lastUpdateTime: '2026-08-12T01:44:30Z'
      message: MPIJob llm/gpt-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 3
    startTime: '2026-08-12T01:44:17Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-12T01:44:18Z'
    generation: 1
    labels:
      app: gpt-hvd
    name: gpt-hvd-launcher
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 99d65cc2-8b17-40b9-86d3-e18f59f8698d
    resourceVersion: '64779927'
    uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
          batch.kubernetes.io/job-name: gpt-hvd-launcher
          controller-uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
          job-name: gpt-hvd-launcher
          training.kubeflow.org/job-name: gpt-hvd
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '12'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - python
          - pretrain.py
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
            value: '4'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/llm/hvd:0.28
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
        hostname: gpt-hvd-launcher
        restartPolicy: OnFailure
        subdomain: gpt-hvd
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: gpt-hvd-ssh
        - configMap:
            name: gpt-hvd-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-08-12T01:44:18Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T01:44:18Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: gpt-hvd-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
      batch.kubernetes.io/job-name: gpt-hvd-launcher
      controller-uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
      job-name: gpt-hvd-launcher
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: gpt-hvd-launcher-f9vfp
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: gpt-hvd-launcher
      uid: 1723b0fb-7285-48a3-8ed2-be040e62d9a2
    resourceVersion: '64780421'
    uid: b36e4bf2-268b-4a14-a385-e9a2814fe8f0
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '12'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - python
      - pretrain.py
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
        value: '4'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/llm/hvd:0.28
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
    hostname: gpt-hvd-launcher
    nodeName: cpu-node-05
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: gpt-hvd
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
        secretName: gpt-hvd-ssh
    - configMap:
        name: gpt-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:22Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:22Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://735aed6cc0e95837976ade45bfe388d887d89fa38cc361febd3c6e47ac650b9b
      image: registry.example.com/llm/hvd:0.28
      imageID: registry.example.com/llm/hvd@sha256:1fe2cbae8caadde3449d90f343d85a90c7ab882beb2abeafe822cecb324985e0
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T01:44:22Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.105
    qosClass: Guaranteed
    startTime: '2026-08-12T01:44:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T01:44:18Z'
    labels:
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: gpt-hvd-worker-0
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 99d65cc2-8b17-40b9-86d3-e18f59f8698d
    resourceVersion: '64780493'
    uid: 3f4f6350-5ece-4473-b15e-89a9d0db5c62
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/llm/hvd:0.28
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - gpt-hvd.llm.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: gpt-hvd-worker-0
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: gpt-hvd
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
        secretName: gpt-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:27Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:27Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://744a2f64463d63f4f3f2792684fdd1f37d9a4e9b8a77cc57f2b2f36850662024
      image: registry.example.com/llm/hvd:0.28
      imageID: registry.example.com/llm/hvd@sha256:1fe2cbae8caadde3449d90f343d85a90c7ab882beb2abeafe822cecb324985e0
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T01:44:27Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.115
    qosClass: Guaranteed
    startTime: '2026-08-12T01:44:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T01:44:18Z'
    deletionGracePeriodSeconds: 30
    deletionTimestamp: '2026-08-12T02:23:41Z'
    labels:
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: gpt-hvd-worker-1
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 99d65cc2-8b17-40b9-86d3-e18f59f8698d
    resourceVersion: '64780850'
    uid: af7d66cc-0b10-412a-8ab0-3bc19e71619e
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/llm/hvd:0.28
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - gpt-hvd.llm.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: gpt-hvd-worker-1
    nodeName: gpu-node-13
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: gpt-hvd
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
        secretName: gpt-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T02:23:11Z'
      message: 'Taint manager: deleting due to NoExecute taint'
      reason: DeletionByTaintManager
      status: 'True'
      type: DisruptionTarget
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T02:18:11Z'
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:28Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://578d3b9edf5e8831a695cd1010c44f88741bfeeec9647fda4b2bd9b84de2766a
      image: registry.example.com/llm/hvd:0.28
      imageID: registry.example.com/llm/hvd@sha256:1fe2cbae8caadde3449d90f343d85a90c7ab882beb2abeafe822cecb324985e0
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T01:44:28Z'
    hostIP: 10.20.0.23
    phase: Running
    podIP: 10.42.13.48
    qosClass: Guaranteed
    startTime: '2026-08-12T01:44:19Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-12T01:44:18Z'
    labels:
      training.kubeflow.org/job-name: gpt-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '2'
    name: gpt-hvd-worker-2
    namespace: llm
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: gpt-hvd
      uid: 99d65cc2-8b17-40b9-86d3-e18f59f8698d
    resourceVersion: '64781212'
    uid: 175ae4ba-d725-4e46-9da1-e373f24f9aa2
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/llm/hvd:0.28
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 32Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 32Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - gpt-hvd.llm.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: gpt-hvd-worker-2
    nodeName: gpu-node-14
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: gpt-hvd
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
        secretName: gpt-hvd-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:21Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:29Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:29Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-12T01:44:19Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://736397db84f6073f980dc7a650b9fa1a46466e4923294bf73efce62d56e7fcd1
      image: registry.example.com/llm/hvd:0.28
      imageID: registry.example.com/llm/hvd@sha256:1fe2cbae8caadde3449d90f343d85a90c7ab882beb2abeafe822cecb324985e0
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-12T01:44:29Z'
    hostIP: 10.20.0.24
    phase: Running
    podIP: 10.42.14.91
    qosClass: Guaranteed
    startTime: '2026-08-12T01:44:19Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-12T02:23:11Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: gpt-hvd-worker-1
    namespace: llm
    uid: af7d66cc-0b10-412a-8ab0-3bc19e71619e
  kind: Event
  lastTimestamp: '2026-08-12T02:23:11Z'
  message: Marking for deletion Pod llm/gpt-hvd-worker-1
  metadata:
    creationTimestamp: '2026-08-12T02:23:11Z'
    name: gpt-hvd-worker-1.18caed8cecd44305
    namespace: llm
    resourceVersion: '64780158'
    uid: 490cb2ce-c8c4-437d-802a-bf472c7ef701
  reason: TaintManagerEviction
  reportingComponent: taint-eviction-controller
  source:
    component: taint-eviction-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ''

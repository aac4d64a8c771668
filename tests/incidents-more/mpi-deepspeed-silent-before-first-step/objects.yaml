apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-23T06:50:53Z'
    generation: 1
    name: w2v-ft
    namespace: speech
    resourceVersion: '45215514'
    uid: 94a7f71f-8e69-4e84-9379-ba50930f5b13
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
              - finetune_wav2vec2.py
              - --deepspeed
              - ds.json
              image: registry.example.com/asr/wav2vec:ds0.9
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
            - image: registry.example.com/asr/wav2vec:ds0.9
              name: worker
              resources:
                limits:
                  cpu: '16'
                  memory: 64Gi
                  nvidia.com/gpu: '2'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-09-23T06:50:53Z'
      lastUpdateTime: '2026-09-23T06:50:53Z'
      message: MPIJob speech/w2v-ft is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-23T06:51:11Z'
      lastUpdateTime: '2026-09-23T06:51:11Z'
      message: MPIJob speech/w2v-ft is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-09-23T06:50:53Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-23T06:51:06Z'
    generation: 1
    labels:
      app: w2v-ft
    name: w2v-ft-launcher
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: w2v-ft
      uid: 94a7f71f-8e69-4e84-9379-ba50930f5b13
    resourceVersion: '45215854'
    uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
          batch.kubernetes.io/job-name: w2v-ft-launcher
          controller-uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
          job-name: w2v-ft-launcher
          training.kubeflow.org/job-name: w2v-ft
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - deepspeed
          - --hostfile
          - /etc/mpi/hostfile
          - finetune_wav2vec2.py
          - --deepspeed
          - ds.json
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
            value: '2'
          - name: NVIDIA_VISIBLE_DEVICES
          - name: NVIDIA_DRIVER_CAPABILITIES
          image: registry.example.com/asr/wav2vec:ds0.9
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
        hostname: w2v-ft-launcher
        restartPolicy: OnFailure
        subdomain: w2v-ft
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: w2v-ft-ssh
        - configMap:
            name: w2v-ft-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-09-23T06:51:06Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T06:51:06Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: w2v-ft-launcher-
    labels:
      batch.kubernetes.io/controller-uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
      batch.kubernetes.io/job-name: w2v-ft-launcher
      controller-uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
      job-name: w2v-ft-launcher
      training.kubeflow.org/job-name: w2v-ft
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: w2v-ft-launcher-vwtcj
    namespace: speech
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: w2v-ft-launcher
      uid: b9e1f2ef-c523-44f0-be63-7e3650a9fc67
    resourceVersion: '45216175'
    uid: bef3a645-5ce4-43b0-b22d-34e46eb425a0
  spec:
    containers:
    - command:
      - deepspeed
      - --hostfile
      - /etc/mpi/hostfile
      - finetune_wav2vec2.py
      - --deepspeed
      - ds.json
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
        value: '2'
      - name: NVIDIA_VISIBLE_DEVICES
      - name: NVIDIA_DRIVER_CAPABILITIES
      image: registry.example.com/asr/wav2vec:ds0.9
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
    hostname: w2v-ft-launcher
    nodeName: cpu-node-21
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: w2v-ft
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
        secretName: w2v-ft-ssh
    - configMap:
        name: w2v-ft-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:09Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:07Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:10Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:10Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9dc111582a5d598efcfaa4a62b2afd78484e82469870a5bdc12a985c266825d3
      image: registry.example.com/asr/wav2vec:ds0.9
      imageID: registry.example.com/asr/wav2vec@sha256:2d736a11299f961376c42ac6f95377d49dbeddde618a597276ea6b5c92867e23
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T06:51:10Z'
    hostIP: 10.20.0.31
    phase: Running
    podIP: 10.42.21.88
    qosClass: Guaranteed
    startTime: '2026-09-23T06:51:07Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T06:50:54Z'
    labels:
      training.kubeflow.org/job-name: w2v-ft
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: w2v-ft-worker-0
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: w2v-ft
      uid: 94a7f71f-8e69-4e84-9379-ba50930f5b13
    resourceVersion: '45216252'
    uid: e761d774-a5f6-4a5c-82dd-db04a5bb1a6b
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/asr/wav2vec:ds0.9
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - w2v-ft.speech.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: w2v-ft-worker-0
    nodeName: gpu-node-22
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: w2v-ft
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
        secretName: w2v-ft-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:50:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:50:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:03Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:03Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:50:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ce70a987da33e40f9afb1efdb9eb25a85eb06d12be527b872a41f8ea5903dd86
      image: registry.example.com/asr/wav2vec:ds0.9
      imageID: registry.example.com/asr/wav2vec@sha256:2d736a11299f961376c42ac6f95377d49dbeddde618a597276ea6b5c92867e23
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T06:51:03Z'
    hostIP: 10.20.0.32
    phase: Running
    podIP: 10.42.22.124
    qosClass: Guaranteed
    startTime: '2026-09-23T06:50:55Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-23T06:50:54Z'
    labels:
      training.kubeflow.org/job-name: w2v-ft
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: w2v-ft-worker-1
    namespace: speech
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: w2v-ft
      uid: 94a7f71f-8e69-4e84-9379-ba50930f5b13
    resourceVersion: '45216539'
    uid: c10a0d08-015b-49a9-81ed-c41bf3d363a9
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/asr/wav2vec:ds0.9
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '16'
          memory: 64Gi
          nvidia.com/gpu: '2'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - w2v-ft.speech.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: w2v-ft-worker-1
    nodeName: gpu-node-23
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: w2v-ft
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
        secretName: w2v-ft-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:50:57Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:50:55Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:04Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:51:04Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-23T06:50:55Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://e89d6a7af9eb1ae7ede9519fd336d091b8b0199e2c744979ff550e0712f32e99
      image: registry.example.com/asr/wav2vec:ds0.9
      imageID: registry.example.com/asr/wav2vec@sha256:2d736a11299f961376c42ac6f95377d49dbeddde618a597276ea6b5c92867e23
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-23T06:51:04Z'
    hostIP: 10.20.0.33
    phase: Running
    podIP: 10.42.23.94
    qosClass: Guaranteed
    startTime: '2026-09-23T06:50:55Z'
kind: List
metadata:
  resourceVersion: ''

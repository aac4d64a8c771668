apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-15T06:28:50Z'
    generation: 1
    name: slowfast-k400
    namespace: video
    resourceVersion: '47117403'
    uid: 06b11d98-2b3d-47a7-81a9-154d6c38062c
  spec:
    launcherCreationPolicy: WaitForWorkersReady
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
              - '8'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - python
              - tools/train.py
              - configs/slowfast.py
              - --launcher
              - mpi
              image: registry.example.com/video/mmaction:0.15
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
            - image: registry.example.com/video/mmaction:0.15
              name: worker
              resources:
                limits:
                  cpu: '32'
                  memory: 200Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
              - mountPath: /mnt/data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
            - name: data
              persistentVolumeClaim:
                claimName: kinetics
    slotsPerWorker: 4
  status:
    conditions:
    - lastTransitionTime: '2026-08-15T06:28:50Z'
      lastUpdateTime: '2026-08-15T06:28:50Z'
      message: MPIJob video/slowfast-k400 is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-15T06:29:00Z'
      lastUpdateTime: '2026-08-15T06:29:00Z'
      message: MPIJob video/slowfast-k400 is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-15T06:28:50Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-15T06:28:55Z'
    generation: 1
    labels:
      app: slowfast-k400
    name: slowfast-k400-launcher
    namespace: video
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: slowfast-k400
      uid: 06b11d98-2b3d-47a7-81a9-154d6c38062c
    resourceVersion: '47117757'
    uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
          batch.kubernetes.io/job-name: slowfast-k400-launcher
          controller-uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
          job-name: slowfast-k400-launcher
          training.kubeflow.org/job-name: slowfast-k400
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '8'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - python
          - tools/train.py
          - configs/slowfast.py
          - --launcher
          - mpi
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
          image: registry.example.com/video/mmaction:0.15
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
        hostname: slowfast-k400-launcher
        restartPolicy: OnFailure
        subdomain: slowfast-k400
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: slowfast-k400-ssh
        - configMap:
            name: slowfast-k400-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-08-15T06:28:55Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T06:28:55Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: slowfast-k400-launcher-
    labels:
      batch.kubernetes.io/controller-uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
      batch.kubernetes.io/job-name: slowfast-k400-launcher
      controller-uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
      job-name: slowfast-k400-launcher
      training.kubeflow.org/job-name: slowfast-k400
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: slowfast-k400-launcher-sr9j2
    namespace: video
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: slowfast-k400-launcher
      uid: 2f801fd6-21d9-47ee-b097-c2ed462098ba
    resourceVersion: '47117801'
    uid: 18f19943-f788-443c-9405-7f90a06d3892
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '8'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - python
      - tools/train.py
      - configs/slowfast.py
      - --launcher
      - mpi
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
      image: registry.example.com/video/mmaction:0.15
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
    hostname: slowfast-k400-launcher
    nodeName: cpu-node-09
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: slowfast-k400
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
        secretName: slowfast-k400-ssh
    - configMap:
        name: slowfast-k400-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:58Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:56Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:59Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:59Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:56Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://6c47f208758e455bc5bbb0ce5875187cbd07d5ce46d6321d82701faa189d8b07
      image: registry.example.com/video/mmaction:0.15
      imageID: registry.example.com/video/mmaction@sha256:5a096376724a4e1875d2339bb405f8c7f74d45b0e4ceef4f3743847d83136667
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T06:28:59Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.191
    qosClass: Guaranteed
    startTime: '2026-08-15T06:28:56Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T06:28:51Z'
    labels:
      training.kubeflow.org/job-name: slowfast-k400
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: slowfast-k400-worker-0
    namespace: video
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: slowfast-k400
      uid: 06b11d98-2b3d-47a7-81a9-154d6c38062c
    resourceVersion: '47117957'
    uid: 32be31c3-5ded-4e62-ac07-d063ac0c30bd
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/video/mmaction:0.15
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - slowfast-k400.video.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: slowfast-k400-worker-0
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: slowfast-k400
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
    - name: data
      persistentVolumeClaim:
        claimName: kinetics
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: slowfast-k400-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:53Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:53Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://0dd67c8a98b852eaf3ae7944948ff7f04881a1cee1583917bdefe5ef4c536424
      image: registry.example.com/video/mmaction:0.15
      imageID: registry.example.com/video/mmaction@sha256:5a096376724a4e1875d2339bb405f8c7f74d45b0e4ceef4f3743847d83136667
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T06:28:53Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.145
    qosClass: Guaranteed
    startTime: '2026-08-15T06:28:52Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-15T06:28:51Z'
    labels:
      training.kubeflow.org/job-name: slowfast-k400
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: slowfast-k400-worker-1
    namespace: video
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: slowfast-k400
      uid: 06b11d98-2b3d-47a7-81a9-154d6c38062c
    resourceVersion: '47118241'
    uid: 20f6b0db-0e88-4994-bcbb-139372567a6d
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/video/mmaction:0.15
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
        requests:
          cpu: '32'
          memory: 200Gi
          nvidia.com/gpu: '4'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
      - mountPath: /mnt/data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    dnsConfig:
      searches:
      - slowfast-k400.video.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: slowfast-k400-worker-1
    nodeName: gpu-node-16
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: slowfast-k400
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
    - name: data
      persistentVolumeClaim:
        claimName: kinetics
    - name: ssh-auth
      secret:
        defaultMode: 384
        secretName: slowfast-k400-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:54Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:52Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:54Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:54Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-15T06:28:52Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9fa69ffcd0a7594ac2739e41bc9921604e6411272f8aeefdeca6c18c5c4c3ffc
      image: registry.example.com/video/mmaction:0.15
      imageID: registry.example.com/video/mmaction@sha256:5a096376724a4e1875d2339bb405f8c7f74d45b0e4ceef4f3743847d83136667
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-15T06:28:54Z'
    hostIP: 10.20.0.26
    phase: Running
    podIP: 10.42.16.181
    qosClass: Guaranteed
    startTime: '2026-08-15T06:28:52Z'
kind: List
metadata:
  resourceVersion: ''

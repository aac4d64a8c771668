apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-09-18T15:04:28Z'
    generation: 1
    name: ssd-voc
    namespace: detect
    resourceVersion: '86443726'
    uid: 55f50085-b46c-43cc-971f-14f09bb1ed1c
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
              - '4'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - --tag-output
              - python3
              - train_ssd.py
              - --horovod
              - --batch-size
              - '48'
              - --log-interval
              - '20'
              - --lr
              - '0.0005'
              image: registry.example.com/vision/gluoncv:0.5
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
            - image: registry.example.com/vision/gluoncv:0.5
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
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
    - lastTransitionTime: '2026-09-18T15:04:28Z'
      lastUpdateTime: '2026-09-18T15:04:28Z'
      message: MPIJob detect/ssd-voc is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-09-18T15:04:43Z'
      lastUpdateTime: '2026-09-18T15:04:43Z'
      message: MPIJob detect/ssd-voc is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-09-18T15:04:28Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-09-18T15:04:29Z'
    generation: 1
    labels:
      app: ssd-voc
    name: ssd-voc-launcher
    namespace: detect
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ssd-voc
      uid: 55f50085-b46c-43cc-971f-14f09bb1ed1c
    resourceVersion: '86444108'
    uid: e07e016e-28b1-4999-9503-f013d131e0cf
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e07e016e-28b1-4999-9503-f013d131e0cf
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: e07e016e-28b1-4999-9503-f013d131e0cf
          batch.kubernetes.io/job-name: ssd-voc-launcher
          controller-uid: e07e016e-28b1-4999-9503-f013d131e0cf
          job-name: ssd-voc-launcher
          training.kubeflow.org/job-name: ssd-voc
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '4'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - --tag-output
          - python3
          - train_ssd.py
          - --horovod
          - --batch-size
          - '48'
          - --log-interval
          - '20'
          - --lr
          - '0.0005'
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
          image: registry.example.com/vision/gluoncv:0.5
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
        hostname: ssd-voc-launcher
        restartPolicy: OnFailure
        subdomain: ssd-voc
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: ssd-voc-ssh
        - configMap:
            name: ssd-voc-config
          name: mpi-job-config
  status:
    active: 1
    ready: 1
    startTime: '2026-09-18T15:04:29Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-18T15:04:29Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: ssd-voc-launcher-
    labels:
      batch.kubernetes.io/controller-uid: e07e016e-28b1-4999-9503-f013d131e0cf
      batch.kubernetes.io/job-name: ssd-voc-launcher
      controller-uid: e07e016e-28b1-4999-9503-f013d131e0cf
      job-name: ssd-voc-launcher
      training.kubeflow.org/job-name: ssd-voc
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: ssd-voc-launcher-ffckl
    namespace: detect
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ssd-voc-launcher
      uid: e07e016e-28b1-4999-9503-f013d131e0cf
    resourceVersion: '86445498'
    uid: 2a03a1f2-3d1b-4be0-b7b1-1fcb4688db3e
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '4'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - --tag-output
      - python3
      - train_ssd.py
      - --horovod
      - --batch-size
      - '48'
      - --log-interval
      - '20'
      - --lr
      - '0.0005'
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
      image: registry.example.com/vision/gluoncv:0.5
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
    hostname: ssd-voc-launcher
    nodeName: cpu-node-05
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ssd-voc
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
        secretName: ssd-voc-ssh
    - configMap:
        name: ssd-voc-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:42Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:42Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8362ddea02a185babfe6e8565a75f8a7343767a179c90a6dac219afe3004ad77
      image: registry.example.com/vision/gluoncv:0.5
      imageID: registry.example.com/vision/gluoncv@sha256:1e3001c6f8414eafe8eb3c8e7859b6837b6e206b3cd44dfbd40bad40043aba75
      lastState: {}
      name: launcher
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-18T15:04:42Z'
    hostIP: 10.20.0.15
    phase: Running
    podIP: 10.42.5.162
    qosClass: Guaranteed
    startTime: '2026-09-18T15:04:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-18T15:04:29Z'
    labels:
      training.kubeflow.org/job-name: ssd-voc
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: ssd-voc-worker-0
    namespace: detect
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ssd-voc
      uid: 55f50085-b46c-43cc-971f-14f09bb1ed1c
    resourceVersion: '86446455'
    uid: 57077014-10a2-4f08-90dc-13e9ce892645
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/vision/gluoncv:0.5
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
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
      - ssd-voc.detect.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: ssd-voc-worker-0
    nodeName: gpu-node-06
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ssd-voc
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
        secretName: ssd-voc-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:38Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:38Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9e99bebabdfeb4e587f2adb960204ccf431b52207a0991a75c6769e3d68e62db
      image: registry.example.com/vision/gluoncv:0.5
      imageID: registry.example.com/vision/gluoncv@sha256:1e3001c6f8414eafe8eb3c8e7859b6837b6e206b3cd44dfbd40bad40043aba75
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-18T15:04:38Z'
    hostIP: 10.20.0.16
    phase: Running
    podIP: 10.42.6.69
    qosClass: Guaranteed
    startTime: '2026-09-18T15:04:30Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-09-18T15:04:29Z'
    labels:
      training.kubeflow.org/job-name: ssd-voc
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: ssd-voc-worker-1
    namespace: detect
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: ssd-voc
      uid: 55f50085-b46c-43cc-971f-14f09bb1ed1c
    resourceVersion: '86447571'
    uid: 55e05eed-0d53-41f5-a65c-b5fa2bdab14f
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/vision/gluoncv:0.5
      imagePullPolicy: IfNotPresent
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 32Gi
          nvidia.com/gpu: '2'
        requests:
          cpu: '8'
          memory: 32Gi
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
      - ssd-voc.detect.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: ssd-voc-worker-1
    nodeName: gpu-node-07
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: ssd-voc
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
        secretName: ssd-voc-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:32Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:30Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:39Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:39Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-09-18T15:04:30Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ac23825390c340ee89c1bb2d8d7b5f6dfea46b119688174ae51e40e456179181
      image: registry.example.com/vision/gluoncv:0.5
      imageID: registry.example.com/vision/gluoncv@sha256:1e3001c6f8414eafe8eb3c8e7859b6837b6e206b3cd44dfbd40bad40043aba75
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-09-18T15:04:39Z'
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.236
    qosClass: Guaranteed
    startTime: '2026-09-18T15:04:30Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:29Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ssd-voc-launcher
    namespace: detect
    uid: e07e016e-28b1-4999-9503-f013d131e0cf
  kind: Event
  lastTimestamp: '2026-09-18T15:04:29Z'
  message: 'Created pod: ssd-voc-launcher-ffckl'
  metadata:
    creationTimestamp: '2026-09-18T15:04:29Z'
    name: ssd-voc-launcher.18d67291077f2f73
    namespace: detect
    resourceVersion: '86444307'
    uid: 504b0b29-034f-4d1e-adb3-10308d3c695c
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-launcher-ffckl
    namespace: detect
    uid: 2a03a1f2-3d1b-4be0-b7b1-1fcb4688db3e
  kind: Event
  lastTimestamp: '2026-09-18T15:04:30Z'
  message: Successfully assigned detect/ssd-voc-launcher-ffckl to cpu-node-05
  metadata:
    creationTimestamp: '2026-09-18T15:04:30Z'
    name: ssd-voc-launcher-ffckl.18d672914f547448
    namespace: detect
    resourceVersion: '86444437'
    uid: 8a297020-97a9-4488-bc33-e905aa184d87
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-0
    namespace: detect
    uid: 57077014-10a2-4f08-90dc-13e9ce892645
  kind: Event
  lastTimestamp: '2026-09-18T15:04:30Z'
  message: Successfully assigned detect/ssd-voc-worker-0 to gpu-node-06
  metadata:
    creationTimestamp: '2026-09-18T15:04:30Z'
    name: ssd-voc-worker-0.18d672914abdab20
    namespace: detect
    resourceVersion: '86445766'
    uid: 31d844a0-77d1-48dd-89de-a12456e317cd
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-1
    namespace: detect
    uid: 55e05eed-0d53-41f5-a65c-b5fa2bdab14f
  kind: Event
  lastTimestamp: '2026-09-18T15:04:30Z'
  message: Successfully assigned detect/ssd-voc-worker-1 to gpu-node-07
  metadata:
    creationTimestamp: '2026-09-18T15:04:30Z'
    name: ssd-voc-worker-1.18d672915588c264
    namespace: detect
    resourceVersion: '86446604'
    uid: b3683b8e-1da5-4992-bd9b-69b08504ef62
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-0
    namespace: detect
    uid: 57077014-10a2-4f08-90dc-13e9ce892645
  kind: Event
  lastTimestamp: '2026-09-18T15:04:38Z'
  message: Container image "registry.example.com/vision/gluoncv:0.5" already present on machine
  metadata:
    creationTimestamp: '2026-09-18T15:04:38Z'
    name: ssd-voc-worker-0.18d6729334583ee8
    namespace: detect
    resourceVersion: '86446164'
    uid: 8f267c0a-7e7f-45c7-a3bf-06d26b260108
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-0
    namespace: detect
    uid: 57077014-10a2-4f08-90dc-13e9ce892645
  kind: Event
  lastTimestamp: '2026-09-18T15:04:38Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-18T15:04:38Z'
    name: ssd-voc-worker-0.18d672932339a285
    namespace: detect
    resourceVersion: '86446410'
    uid: 01c9362a-b983-42cc-9ef7-fe8b906bea51
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:38Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-0
    namespace: detect
    uid: 57077014-10a2-4f08-90dc-13e9ce892645
  kind: Event
  lastTimestamp: '2026-09-18T15:04:38Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-18T15:04:38Z'
    name: ssd-voc-worker-0.18d672931a42968f
    namespace: detect
    resourceVersion: '86446417'
    uid: 5c93a8ba-8a63-4d83-850a-1444b417c542
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-06
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-1
    namespace: detect
    uid: 55e05eed-0d53-41f5-a65c-b5fa2bdab14f
  kind: Event
  lastTimestamp: '2026-09-18T15:04:39Z'
  message: Container image "registry.example.com/vision/gluoncv:0.5" already present on machine
  metadata:
    creationTimestamp: '2026-09-18T15:04:39Z'
    name: ssd-voc-worker-1.18d67293558249c5
    namespace: detect
    resourceVersion: '86446964'
    uid: 12ce3d66-6cfd-45ed-8343-1172c82485d5
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-1
    namespace: detect
    uid: 55e05eed-0d53-41f5-a65c-b5fa2bdab14f
  kind: Event
  lastTimestamp: '2026-09-18T15:04:39Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-09-18T15:04:39Z'
    name: ssd-voc-worker-1.18d6729360403f0b
    namespace: detect
    resourceVersion: '86447292'
    uid: 20aef3bd-ed93-4abd-ac81-bfc1f31d03b4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:39Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-worker-1
    namespace: detect
    uid: 55e05eed-0d53-41f5-a65c-b5fa2bdab14f
  kind: Event
  lastTimestamp: '2026-09-18T15:04:39Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-09-18T15:04:39Z'
    name: ssd-voc-worker-1.18d6729360ef29c6
    namespace: detect
    resourceVersion: '86447544'
    uid: 35ef456c-53b2-4f19-8289-6abbccc8060f
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-07
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-launcher-ffckl
    namespace: detect
    uid: 2a03a1f2-3d1b-4be0-b7b1-1fcb4688db3e
  kind: Event
  lastTimestamp: '2026-09-18T15:04:42Z'
  message: Container image "registry.example.com/vision/gluoncv:0.5" already present on machine
  metadata:
    creationTimestamp: '2026-09-18T15:04:42Z'
    name: ssd-voc-launcher-ffckl.18d672941c1c963e
    namespace: detect
    resourceVersion: '86444596'
    uid: 3726f310-5080-4097-a4b9-0fb648b82b1c
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-launcher-ffckl
    namespace: detect
    uid: 2a03a1f2-3d1b-4be0-b7b1-1fcb4688db3e
  kind: Event
  lastTimestamp: '2026-09-18T15:04:42Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-09-18T15:04:42Z'
    name: ssd-voc-launcher-ffckl.18d672941a34fe38
    namespace: detect
    resourceVersion: '86444839'
    uid: f29e7f02-60c2-4f51-bcc6-6dbeb24e27fe
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-09-18T15:04:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ssd-voc-launcher-ffckl
    namespace: detect
    uid: 2a03a1f2-3d1b-4be0-b7b1-1fcb4688db3e
  kind: Event
  lastTimestamp: '2026-09-18T15:04:42Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-09-18T15:04:42Z'
    name: ssd-voc-launcher-ffckl.18d6729409fd128b
    namespace: detect
    resourceVersion: '86445186'
    uid: c1b73471-afce-4157-af0f-bab6bbf5cb27
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-05
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-08-22T16:27:20Z'
    generation: 1
    name: resnet-bench
    namespace: bench
    resourceVersion: '62086476'
    uid: f5746aa9-e4a8-4b48-8471-080a90f111a3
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
              - python
              - tf_cnn_benchmarks.py
              - --model=resnet101
              - --variable_update=horovod
              image: registry.example.com/bench/tf-benchmarks:0.21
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
            - image: registry.example.com/bench/tf-benchmarks:0.21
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
    runPolicy:
      cleanPodPolicy: Running
    slotsPerWorker: 2
  status:
    conditions:
    - lastTransitionTime: '2026-08-22T16:27:20Z'
      lastUpdateTime: '2026-08-22T16:27:20Z'
      message: MPIJob bench/resnet-bench is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-08-22T16:27:32Z'
      lastUpdateTime: '2026-08-22T16:27:32Z'
      message: MPIJob bench/resnet-bench is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-08-22T16:27:20Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-08-22T16:27:21Z'
    generation: 1
    labels:
      app: resnet-bench
    name: resnet-bench-launcher
    namespace: bench
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-bench
      uid: f5746aa9-e4a8-4b48-8471-080a90f111a3
    resourceVersion: '62086542'
    uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
          batch.kubernetes.io/job-name: resnet-bench-launcher
          controller-uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
          job-name: resnet-bench-launcher
          training.kubeflow.org/job-name: resnet-bench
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
          - python
          - tf_cnn_benchmarks.py
          - --model=resnet101
          - --variable_update=horovod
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
          image: registry.example.com/bench/tf-benchmarks:0.21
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
        hostname: resnet-bench-launcher
        restartPolicy: OnFailure
        subdomain: resnet-bench
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: resnet-bench-ssh
        - configMap:
            name: resnet-bench-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-08-22T16:27:21Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T16:27:21Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: resnet-bench-launcher-
    labels:
      batch.kubernetes.io/controller-uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
      batch.kubernetes.io/job-name: resnet-bench-launcher
      controller-uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
      job-name: resnet-bench-launcher
      training.kubeflow.org/job-name: resnet-bench
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: resnet-bench-launcher-fhpgp
    namespace: bench
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: resnet-bench-launcher
      uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
    resourceVersion: '62087501'
    uid: 7f1dbee2-0783-4e99-aa58-0af7b6968e30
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
      - python
      - tf_cnn_benchmarks.py
      - --model=resnet101
      - --variable_update=horovod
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
      image: registry.example.com/bench/tf-benchmarks:0.21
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
    hostname: resnet-bench-launcher
    nodeName: cpu-node-07
    priority: 0
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: resnet-bench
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
        secretName: resnet-bench-ssh
    - configMap:
        name: resnet-bench-config
      name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:30:25Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:30:25Z'
      message: 'containers with unready status: [launcher]'
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d216c4626f5e1f61c2ebc475f3894e70798497743ce2555e5dc79b976704af4a
      image: registry.example.com/bench/tf-benchmarks:0.21
      imageID: registry.example.com/bench/tf-benchmarks@sha256:b5dc56fdac9a939f706c9257335ce6f9d1fad85ca7bd6fca78935787647f197a
      lastState:
        terminated:
          containerID: containerd://d216c4626f5e1f61c2ebc475f3894e70798497743ce2555e5dc79b976704af4a
          exitCode: 255
          finishedAt: '2026-08-22T16:30:25Z'
          reason: Error
          startedAt: '2026-08-22T16:30:23Z'
      name: launcher
      ready: false
      restartCount: 5
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=launcher pod=resnet-bench-launcher-fhpgp_bench(7f1dbee2-0783-4e99-aa58-0af7b6968e30)
          reason: CrashLoopBackOff
    hostIP: 10.20.0.17
    phase: Running
    podIP: 10.42.7.104
    qosClass: Guaranteed
    startTime: '2026-08-22T16:27:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T16:27:21Z'
    labels:
      training.kubeflow.org/job-name: resnet-bench
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: resnet-bench-worker-0
    namespace: bench
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-bench
      uid: f5746aa9-e4a8-4b48-8471-080a90f111a3
    resourceVersion: '62088241'
    uid: bf2bfb3e-60ca-4793-afce-fad99e727603
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/bench/tf-benchmarks:0.21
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
      - resnet-bench.bench.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: resnet-bench-worker-0
    nodeName: gpu-node-09
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: resnet-bench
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
        secretName: resnet-bench-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:30Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:30Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://32891ee1e175df7216d111f4b14ceb66caa287dd24941ea6207fa91c8a3d2aef
      image: registry.example.com/bench/tf-benchmarks:0.21
      imageID: registry.example.com/bench/tf-benchmarks@sha256:b5dc56fdac9a939f706c9257335ce6f9d1fad85ca7bd6fca78935787647f197a
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-22T16:27:30Z'
    hostIP: 10.20.0.19
    phase: Running
    podIP: 10.42.9.176
    qosClass: Guaranteed
    startTime: '2026-08-22T16:27:22Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-08-22T16:27:21Z'
    labels:
      training.kubeflow.org/job-name: resnet-bench
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: resnet-bench-worker-1
    namespace: bench
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-bench
      uid: f5746aa9-e4a8-4b48-8471-080a90f111a3
    resourceVersion: '62089632'
    uid: 882aaab5-974d-4823-a4bc-3d77205e1165
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/bench/tf-benchmarks:0.21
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
      - resnet-bench.bench.svc.cluster.local
    dnsPolicy: ClusterFirst
    hostname: resnet-bench-worker-1
    nodeName: gpu-node-12
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: resnet-bench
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
        secretName: resnet-bench-ssh
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:24Z'
      status: 'True'
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:22Z'
      status: 'True'
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:31Z'
      status: 'True'
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:31Z'
      status: 'True'
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: '2026-08-22T16:27:22Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://a9b10e73a2d428828854edac1fdfece363a7cd9d5c8e2a6791ab47a231f964d2
      image: registry.example.com/bench/tf-benchmarks:0.21
      imageID: registry.example.com/bench/tf-benchmarks@sha256:b5dc56fdac9a939f706c9257335ce6f9d1fad85ca7bd6fca78935787647f197a
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-08-22T16:27:31Z'
    hostIP: 10.20.0.22
    phase: Running
    podIP: 10.42.12.231
    qosClass: Guaranteed
    startTime: '2026-08-22T16:27:22Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:21Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: resnet-bench-launcher
    namespace: bench
    uid: b7aa5a6d-5b4b-40ef-ab90-6bb140b6d9ce
  kind: Event
  lastTimestamp: '2026-08-22T16:27:21Z'
  message: 'Created pod: resnet-bench-launcher-fhpgp'
  metadata:
    creationTimestamp: '2026-08-22T16:27:21Z'
    name: resnet-bench-launcher.18ce2d6b6cd0b06f
    namespace: bench
    resourceVersion: '62086687'
    uid: ffd3dba7-9a59-4d6c-a540-7045b23b95e3
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-launcher-fhpgp
    namespace: bench
    uid: 7f1dbee2-0783-4e99-aa58-0af7b6968e30
  kind: Event
  lastTimestamp: '2026-08-22T16:27:22Z'
  message: Successfully assigned bench/resnet-bench-launcher-fhpgp to cpu-node-07
  metadata:
    creationTimestamp: '2026-08-22T16:27:22Z'
    name: resnet-bench-launcher-fhpgp.18ce2d6ba126e4c2
    namespace: bench
    resourceVersion: '62086730'
    uid: cfeb51cf-433f-4bab-9c20-9e901f49b9af
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-0
    namespace: bench
    uid: bf2bfb3e-60ca-4793-afce-fad99e727603
  kind: Event
  lastTimestamp: '2026-08-22T16:27:22Z'
  message: Successfully assigned bench/resnet-bench-worker-0 to gpu-node-09
  metadata:
    creationTimestamp: '2026-08-22T16:27:22Z'
    name: resnet-bench-worker-0.18ce2d6ba7b24f3a
    namespace: bench
    resourceVersion: '62087721'
    uid: 75274635-cc0b-438d-b4b5-f2f66571e833
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:22Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-1
    namespace: bench
    uid: 882aaab5-974d-4823-a4bc-3d77205e1165
  kind: Event
  lastTimestamp: '2026-08-22T16:27:22Z'
  message: Successfully assigned bench/resnet-bench-worker-1 to gpu-node-12
  metadata:
    creationTimestamp: '2026-08-22T16:27:22Z'
    name: resnet-bench-worker-1.18ce2d6b8e2008a0
    namespace: bench
    resourceVersion: '62088576'
    uid: 7efb91f2-89a0-4a30-a58c-46cd4cb83a9a
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-0
    namespace: bench
    uid: bf2bfb3e-60ca-4793-afce-fad99e727603
  kind: Event
  lastTimestamp: '2026-08-22T16:27:30Z'
  message: Container image "registry.example.com/bench/tf-benchmarks:0.21" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T16:27:30Z'
    name: resnet-bench-worker-0.18ce2d6d811b7d23
    namespace: bench
    resourceVersion: '62088110'
    uid: f933866f-2e70-4194-8f07-cf2bea077baa
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-0
    namespace: bench
    uid: bf2bfb3e-60ca-4793-afce-fad99e727603
  kind: Event
  lastTimestamp: '2026-08-22T16:27:30Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-22T16:27:30Z'
    name: resnet-bench-worker-0.18ce2d6d75317b06
    namespace: bench
    resourceVersion: '62088216'
    uid: 415be7dc-6dab-4aba-acba-4f0905ab5c98
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-0
    namespace: bench
    uid: bf2bfb3e-60ca-4793-afce-fad99e727603
  kind: Event
  lastTimestamp: '2026-08-22T16:27:30Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-22T16:27:30Z'
    name: resnet-bench-worker-0.18ce2d6d66771eaa
    namespace: bench
    resourceVersion: '62088221'
    uid: 25d2c738-74f1-4ea6-8931-5a951a5f97c7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-09
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-1
    namespace: bench
    uid: 882aaab5-974d-4823-a4bc-3d77205e1165
  kind: Event
  lastTimestamp: '2026-08-22T16:27:31Z'
  message: Container image "registry.example.com/bench/tf-benchmarks:0.21" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T16:27:31Z'
    name: resnet-bench-worker-1.18ce2d6dbabf0938
    namespace: bench
    resourceVersion: '62088666'
    uid: f112b8ce-0f85-4b6a-a116-49605ce046da
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-1
    namespace: bench
    uid: 882aaab5-974d-4823-a4bc-3d77205e1165
  kind: Event
  lastTimestamp: '2026-08-22T16:27:31Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-08-22T16:27:31Z'
    name: resnet-bench-worker-1.18ce2d6dad7b7963
    namespace: bench
    resourceVersion: '62089065'
    uid: 0b99952e-095d-48c7-b3b0-f541871c4237
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-08-22T16:27:31Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-worker-1
    namespace: bench
    uid: 882aaab5-974d-4823-a4bc-3d77205e1165
  kind: Event
  lastTimestamp: '2026-08-22T16:27:31Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-08-22T16:27:31Z'
    name: resnet-bench-worker-1.18ce2d6da47c781a
    namespace: bench
    resourceVersion: '62089378'
    uid: d490b512-fcfb-4329-9731-41d630de6c72
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: gpu-node-12
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-22T16:27:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-launcher-fhpgp
    namespace: bench
    uid: 7f1dbee2-0783-4e99-aa58-0af7b6968e30
  kind: Event
  lastTimestamp: '2026-08-22T16:30:23Z'
  message: Container image "registry.example.com/bench/tf-benchmarks:0.21" already present on machine
  metadata:
    creationTimestamp: '2026-08-22T16:27:25Z'
    name: resnet-bench-launcher-fhpgp.18ce2d6c51786d83
    namespace: bench
    resourceVersion: '62086928'
    uid: dd7cf274-b6c5-4d14-bcd5-12e8c71e0a4b
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-22T16:27:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-launcher-fhpgp
    namespace: bench
    uid: 7f1dbee2-0783-4e99-aa58-0af7b6968e30
  kind: Event
  lastTimestamp: '2026-08-22T16:30:23Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-08-22T16:27:25Z'
    name: resnet-bench-launcher-fhpgp.18ce2d6c57262ed9
    namespace: bench
    resourceVersion: '62087137'
    uid: 814663df-9398-4837-9a5b-a33a8dbd554b
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 6
  firstTimestamp: '2026-08-22T16:27:25Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-launcher-fhpgp
    namespace: bench
    uid: 7f1dbee2-0783-4e99-aa58-0af7b6968e30
  kind: Event
  lastTimestamp: '2026-08-22T16:30:23Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-08-22T16:27:25Z'
    name: resnet-bench-launcher-fhpgp.18ce2d6c47bbf803
    namespace: bench
    resourceVersion: '62087219'
    uid: 7ffdda6b-a1c9-4d6f-b612-15fa02442046
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Normal
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-08-22T16:27:50Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-bench-launcher-fhpgp
    namespace: bench
    uid: 7f1dbee2-0783-4e99-aa58-0af7b6968e30
  kind: Event
  lastTimestamp: '2026-08-22T16:31:35Z'
  message: Back-off restarting failed container launcher in pod resnet-bench-launcher-fhpgp_bench(7f1dbee2-0783-4e99-aa58-0af7b6968e30)
  metadata:
    creationTimestamp: '2026-08-22T16:27:50Z'
    name: resnet-bench-launcher-fhpgp.18ce2d722656f1fd
    namespace: bench
    resourceVersion: '62086693'
    uid: b3a2de23-ca1f-43e0-b22b-779025b93d06
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: cpu-node-07
  type: Warning
kind: List
metadata:
  resourceVersion: ''

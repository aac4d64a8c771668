apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-04-06T07:28:33Z'
    generation: 1
    name: resnet-hvd
    namespace: vision
    resourceVersion: '8960261'
    uid: b4ef2577-b288-4914-bcf1-c661b77dbfe2
  spec:
    launcherCreationPolicy: WaitForWorkersReady
    mpiImplementation: OpenMPI
    mpiReplicaSpecs:
      Launcher:
        replicas: 1
        restartPolicy: OnFailure
        template:
          spec:
            containers:
            - command:
              - mpirun
              - --allow-run-as-root
              - -np
              - '2'
              - -bind-to
              - none
              - -map-by
              - slot
              - -x
              - LD_LIBRARY_PATH
              - -x
              - PATH
              - --tag-output
              - python
              - /app/train.py
              image: registry.example.com/ml/horovod:0.28
              name: launcher
              resources:
                limits:
                  cpu: '2'
                  memory: 4Gi
      Worker:
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/horovod:0.28
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 64Gi
                  nvidia.com/gpu: '1'
              volumeMounts:
              - mountPath: /dev/shm
                name: shm
              - mountPath: /data
                name: data
            volumes:
            - emptyDir:
                medium: Memory
              name: shm
            - name: data
              persistentVolumeClaim:
                claimName: shared-data
    runPolicy:
      cleanPodPolicy: None
    slotsPerWorker: 1
  status:
    conditions:
    - lastTransitionTime: '2026-04-06T07:28:33Z'
      lastUpdateTime: '2026-04-06T07:28:33Z'
      message: MPIJob vision/resnet-hvd is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-04-06T07:28:50Z'
      lastUpdateTime: '2026-04-06T07:28:50Z'
      message: MPIJob vision/resnet-hvd is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        active: 1
      Worker:
        active: 2
    startTime: '2026-04-06T07:28:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-06T07:28:34Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: resnet-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '0'
    name: resnet-hvd-worker-0
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-hvd
      uid: b4ef2577-b288-4914-bcf1-c661b77dbfe2
    resourceVersion: '6428147'
    uid: fc8a89f8-7aa9-443c-88c7-fdc8ec03e0f0
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.28
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: resnet-hvd-worker-0
    nodeName: node-13
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: resnet-hvd
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
    - name: ssh-auth
      secret:
        secretName: resnet-hvd-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-06T07:28:34Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-06T07:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-06T07:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-06T07:28:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://75ee1b4181b9a55e1328998ec97d3167bec10420cdb372d4a1b20f21e2442009
      image: registry.example.com/ml/horovod:0.28
      imageID: registry.example.com/ml/horovod@sha256:110217229e46a5b3931a2ae1feca23a7b7025415dac3f249b6f9b490b916652a
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-06T07:28:41Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.39
    qosClass: Guaranteed
    startTime: '2026-04-06T07:28:34Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-06T07:28:34Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: resnet-hvd
      training.kubeflow.org/job-role: worker
      training.kubeflow.org/operator-name: mpi-operator
      training.kubeflow.org/replica-index: '1'
    name: resnet-hvd-worker-1
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-hvd
      uid: b4ef2577-b288-4914-bcf1-c661b77dbfe2
    resourceVersion: '2739978'
    uid: 58aef4f7-03a1-4068-b0fb-a55692ef6379
  spec:
    containers:
    - command:
      - /usr/sbin/sshd
      - -De
      env:
      - name: K_MPI_JOB_ROLE
        value: worker
      image: registry.example.com/ml/horovod:0.28
      name: worker
      resources:
        limits:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
        requests:
          cpu: '8'
          memory: 64Gi
          nvidia.com/gpu: '1'
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
      - mountPath: /root/.ssh
        name: ssh-auth
    hostname: resnet-hvd-worker-1
    nodeName: node-16
    restartPolicy: Never
    schedulerName: default-scheduler
    subdomain: resnet-hvd
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
    - name: ssh-auth
      secret:
        secretName: resnet-hvd-ssh
  status:
    conditions:
    - lastTransitionTime: '2026-04-06T07:28:34Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-06T07:28:41Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-06T07:28:41Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-06T07:28:34Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://dc7cc31ed6130d9c79b96b69fd0366e45b9f613a3215377f326bb51b55149fb5
      image: registry.example.com/ml/horovod:0.28
      imageID: registry.example.com/ml/horovod@sha256:110217229e46a5b3931a2ae1feca23a7b7025415dac3f249b6f9b490b916652a
      lastState: {}
      name: worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-06T07:28:41Z'
    hostIP: 10.0.8.12
    phase: Running
    podIP: 10.42.5.208
    qosClass: Guaranteed
    startTime: '2026-04-06T07:28:34Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-06T07:28:33Z'
    generation: 1
    labels:
      training.kubeflow.org/job-name: resnet-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: resnet-hvd-launcher
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-hvd
      uid: b4ef2577-b288-4914-bcf1-c661b77dbfe2
    resourceVersion: '4568018'
    uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
  spec:
    backoffLimit: 6
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
          batch.kubernetes.io/job-name: resnet-hvd-launcher
          controller-uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
          job-name: resnet-hvd-launcher
          training.kubeflow.org/job-name: resnet-hvd
          training.kubeflow.org/job-role: launcher
          training.kubeflow.org/operator-name: mpi-operator
      spec:
        containers:
        - command:
          - mpirun
          - --allow-run-as-root
          - -np
          - '2'
          - -bind-to
          - none
          - -map-by
          - slot
          - -x
          - LD_LIBRARY_PATH
          - -x
          - PATH
          - --tag-output
          - python
          - /app/train.py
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
            value: ''
          - name: NVIDIA_DRIVER_CAPABILITIES
            value: ''
          image: registry.example.com/ml/horovod:0.28
          name: launcher
          resources:
            limits:
              cpu: '2'
              memory: 4Gi
          volumeMounts:
          - mountPath: /root/.ssh
            name: ssh-auth
          - mountPath: /etc/mpi
            name: mpi-job-config
        restartPolicy: OnFailure
        volumes:
        - name: ssh-auth
          secret:
            secretName: resnet-hvd-ssh
        - configMap:
            name: resnet-hvd-config
          name: mpi-job-config
  status:
    active: 1
    ready: 0
    startTime: '2026-04-06T07:28:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-06T07:28:42Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
      batch.kubernetes.io/job-name: resnet-hvd-launcher
      controller-uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
      job-name: resnet-hvd-launcher
      training.kubeflow.org/job-name: resnet-hvd
      training.kubeflow.org/job-role: launcher
      training.kubeflow.org/operator-name: mpi-operator
    name: resnet-hvd-launcher-24pdd
    namespace: vision
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: resnet-hvd-launcher
      uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
    resourceVersion: '1458323'
    uid: 30f811b3-9867-4a72-8086-fb78f91c3c3c
  spec:
    containers:
    - command:
      - mpirun
      - --allow-run-as-root
      - -np
      - '2'
      - -bind-to
      - none
      - -map-by
      - slot
      - -x
      - LD_LIBRARY_PATH
      - -x
      - PATH
      - --tag-output
      - python
      - /app/train.py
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
        value: ''
      - name: NVIDIA_DRIVER_CAPABILITIES
        value: ''
      image: registry.example.com/ml/horovod:0.28
      name: launcher
      resources:
        limits:
          cpu: '2'
          memory: 4Gi
        requests:
          cpu: '2'
          memory: 4Gi
      volumeMounts:
      - mountPath: /root/.ssh
        name: ssh-auth
      - mountPath: /etc/mpi
        name: mpi-job-config
    hostname: resnet-hvd-launcher
    nodeName: node-19
    restartPolicy: OnFailure
    schedulerName: default-scheduler
    subdomain: resnet-hvd
    terminationGracePeriodSeconds: 30
    volumes:
    - name: ssh-auth
      secret:
        secretName: resnet-hvd-ssh
    - configMap:
        name: resnet-hvd-config
      name: mpi-job-config
  status:
    conditions:
    - lastTransitionTime: '2026-04-06T07:28:42Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-06T07:32:22Z'
      message: ''
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-06T07:32:22Z'
      message: ''
      reason: ContainersNotReady
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-06T07:28:42Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://2320449ad287deaa1cfa40708ee9fc097978bfe70075e59ac5824e609dd5de20
      image: registry.example.com/ml/horovod:0.28
      imageID: registry.example.com/ml/horovod@sha256:110217229e46a5b3931a2ae1feca23a7b7025415dac3f249b6f9b490b916652a
      lastState:
        terminated:
          containerID: containerd://6791dd35a52cc3197fa830bf6cb7c277ffd0c0de3fcc37805f444ac25454b864
          exitCode: 1
          finishedAt: '2026-04-06T07:32:22Z'
          reason: Error
          startedAt: '2026-04-06T07:32:14Z'
      name: launcher
      ready: false
      restartCount: 4
      started: false
      state:
        waiting:
          message: back-off 2m40s restarting failed container=launcher pod=resnet-hvd-launcher-24pdd_vision(30f811b3-9867-4a72-8086-fb78f91c3c3c)
          reason: CrashLoopBackOff
    hostIP: 10.0.8.13
    phase: Running
    podIP: 10.42.6.43
    qosClass: Guaranteed
    startTime: '2026-04-06T07:28:42Z'
- apiVersion: v1
  data:
    hostfile: 'resnet-hvd-worker-0.resnet-hvd.vision.svc slots=1

      resnet-hvd-worker-1.resnet-hvd.vision.svc slots=1

      '
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-06T07:28:33Z'
    generation: 1
    name: resnet-hvd-config
    namespace: vision
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: resnet-hvd
      uid: b4ef2577-b288-4914-bcf1-c661b77dbfe2
    resourceVersion: '6137471'
    uid: 913ab47c-f576-4049-a9b1-95fccd96d89a
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-hvd-worker-0
    namespace: vision
    uid: fc8a89f8-7aa9-443c-88c7-fdc8ec03e0f0
  kind: Event
  lastTimestamp: '2026-04-06T07:28:34Z'
  message: Successfully assigned vision/resnet-hvd-worker-0 to node-13
  metadata:
    creationTimestamp: '2026-04-06T07:28:34Z'
    name: resnet-hvd-worker-0.94068e6a58e6048d
    namespace: vision
    uid: 688a0abc-2619-49ee-aa6e-d8abe9c7ba63
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-hvd-worker-1
    namespace: vision
    uid: 58aef4f7-03a1-4068-b0fb-a55692ef6379
  kind: Event
  lastTimestamp: '2026-04-06T07:28:34Z'
  message: Successfully assigned vision/resnet-hvd-worker-1 to node-16
  metadata:
    creationTimestamp: '2026-04-06T07:28:34Z'
    name: resnet-hvd-worker-1.c1c892218c31e39c
    namespace: vision
    uid: 511a41fe-879b-44cc-8b74-f1278e55290d
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: resnet-hvd-worker-0
    namespace: vision
    uid: fc8a89f8-7aa9-443c-88c7-fdc8ec03e0f0
  kind: Event
  lastTimestamp: '2026-04-06T07:28:41Z'
  message: Container image "registry.example.com/ml/horovod:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-04-06T07:28:41Z'
    name: resnet-hvd-worker-0.7a1e191e82ade520
    namespace: vision
    uid: 9f13c26c-5f0f-4ec1-8c97-8270a1f4f5d2
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: resnet-hvd-worker-0
    namespace: vision
    uid: fc8a89f8-7aa9-443c-88c7-fdc8ec03e0f0
  kind: Event
  lastTimestamp: '2026-04-06T07:28:41Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-06T07:28:41Z'
    name: resnet-hvd-worker-0.81a13a2fc776c22a
    namespace: vision
    uid: d2e1ad86-1f52-497b-a985-5f5e7e8f8e72
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: resnet-hvd-worker-0
    namespace: vision
    uid: fc8a89f8-7aa9-443c-88c7-fdc8ec03e0f0
  kind: Event
  lastTimestamp: '2026-04-06T07:28:41Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-06T07:28:41Z'
    name: resnet-hvd-worker-0.2ca248adc1607bff
    namespace: vision
    uid: 2e95c91b-1d32-4c0e-8fa2-f93cf5610874
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: resnet-hvd-worker-1
    namespace: vision
    uid: 58aef4f7-03a1-4068-b0fb-a55692ef6379
  kind: Event
  lastTimestamp: '2026-04-06T07:28:41Z'
  message: Container image "registry.example.com/ml/horovod:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-04-06T07:28:41Z'
    name: resnet-hvd-worker-1.53d595d89b3f2352
    namespace: vision
    uid: b093dc23-6bc1-4bce-9466-dd6cb3361de6
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: resnet-hvd-worker-1
    namespace: vision
    uid: 58aef4f7-03a1-4068-b0fb-a55692ef6379
  kind: Event
  lastTimestamp: '2026-04-06T07:28:41Z'
  message: 'Created container: worker'
  metadata:
    creationTimestamp: '2026-04-06T07:28:41Z'
    name: resnet-hvd-worker-1.b1483887eefbfe2b
    namespace: vision
    uid: 0ba9530f-67b3-4cf8-a72c-a9bcc69e3581
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:41Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: resnet-hvd-worker-1
    namespace: vision
    uid: 58aef4f7-03a1-4068-b0fb-a55692ef6379
  kind: Event
  lastTimestamp: '2026-04-06T07:28:41Z'
  message: Started container worker
  metadata:
    creationTimestamp: '2026-04-06T07:28:41Z'
    name: resnet-hvd-worker-1.8758e43a7c8311b4
    namespace: vision
    uid: a46a166e-7d23-41a4-b40c-7103e92945e6
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:42Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: resnet-hvd-launcher-24pdd
    namespace: vision
    uid: 30f811b3-9867-4a72-8086-fb78f91c3c3c
  kind: Event
  lastTimestamp: '2026-04-06T07:28:42Z'
  message: Successfully assigned vision/resnet-hvd-launcher-24pdd to node-19
  metadata:
    creationTimestamp: '2026-04-06T07:28:42Z'
    name: resnet-hvd-launcher-24pdd.5f0a8ca338fd9d10
    namespace: vision
    uid: 84983f6f-a536-49fc-a1f6-36fcead08549
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-06T07:28:42Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: resnet-hvd-launcher
    namespace: vision
    uid: 59d90dda-dd9c-49d3-ac14-f858066839bb
  kind: Event
  lastTimestamp: '2026-04-06T07:28:42Z'
  message: 'Created pod: resnet-hvd-launcher-24pdd'
  metadata:
    creationTimestamp: '2026-04-06T07:28:42Z'
    name: resnet-hvd-launcher.b0fd165dea9dc54a
    namespace: vision
    uid: 8d093cc6-b699-4d43-9c56-e91991ce4dc5
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-04-06T07:28:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: resnet-hvd-launcher-24pdd
    namespace: vision
    uid: 30f811b3-9867-4a72-8086-fb78f91c3c3c
  kind: Event
  lastTimestamp: '2026-04-06T07:32:14Z'
  message: Container image "registry.example.com/ml/horovod:0.28" already present on machine
  metadata:
    creationTimestamp: '2026-04-06T07:28:49Z'
    name: resnet-hvd-launcher-24pdd.4ebb0b0bb98b5e40
    namespace: vision
    uid: 6101a95c-0410-401b-9779-f933fb10c842
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-04-06T07:28:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: resnet-hvd-launcher-24pdd
    namespace: vision
    uid: 30f811b3-9867-4a72-8086-fb78f91c3c3c
  kind: Event
  lastTimestamp: '2026-04-06T07:32:14Z'
  message: 'Created container: launcher'
  metadata:
    creationTimestamp: '2026-04-06T07:28:49Z'
    name: resnet-hvd-launcher-24pdd.7eb049709d28cb09
    namespace: vision
    uid: eb5db2c5-b9cd-4428-b092-60e4a91b8663
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Normal
- apiVersion: v1
  count: 5
  firstTimestamp: '2026-04-06T07:28:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: resnet-hvd-launcher-24pdd
    namespace: vision
    uid: 30f811b3-9867-4a72-8086-fb78f91c3c3c
  kind: Event
  lastTimestamp: '2026-04-06T07:32:14Z'
  message: Started container launcher
  metadata:
    creationTimestamp: '2026-04-06T07:28:49Z'
    name: resnet-hvd-launcher-24pdd.3d6a7fac4cb500d5
    namespace: vision
    uid: 393de862-cb4a-4a30-8f26-573714c16728
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-04-06T07:29:04Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{launcher}
    kind: Pod
    name: resnet-hvd-launcher-24pdd
    namespace: vision
    uid: 30f811b3-9867-4a72-8086-fb78f91c3c3c
  kind: Event
  lastTimestamp: '2026-04-06T07:33:54Z'
  message: Back-off restarting failed container launcher in pod resnet-hvd-launcher-24pdd_vision(30f811b3-9867-4a72-8086-fb78f91c3c3c)
  metadata:
    creationTimestamp: '2026-04-06T07:29:04Z'
    name: resnet-hvd-launcher-24pdd.495704d40ba4f212
    namespace: vision
    uid: 2cb27e2b-f533-4e82-bc66-f5fb6e02d6f4
  reason: BackOff
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Warning
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-04-24T07:05:23Z'
    generation: 1
    name: ppo
    namespace: rl
    resourceVersion: '2232485'
    uid: d0d17b2c-f60e-41f3-b29d-d2c0e3f4271c
  spec:
    backoffLimit: 0
    entrypoint: python /app/ppo.py
    rayClusterSpec:
      headGroupSpec:
        rayStartParams: {}
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray:2.44
              name: ray-head
              resources:
                limits:
                  cpu: '4'
                  memory: 32Gi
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
      rayVersion: 2.44.0
      workerGroupSpecs:
      - groupName: gpu
        maxReplicas: 2
        minReplicas: 2
        rayStartParams: {}
        replicas: 2
        template:
          spec:
            containers:
            - image: registry.example.com/ml/ray:2.44
              name: ray-worker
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
    submissionMode: K8sJobMode
  status:
    dashboardURL: ppo-jxlms-head-svc.rl.svc.cluster.local:8265
    jobDeploymentStatus: Running
    jobId: ppo-gwckz
    jobStatus: RUNNING
    rayClusterName: ppo-jxlms
    startTime: '2026-04-24T07:05:23Z'
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-04-24T07:05:23Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ppo
      ray.io/originated-from-crd: RayJob
    name: ppo-jxlms
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ppo
      uid: d0d17b2c-f60e-41f3-b29d-d2c0e3f4271c
    resourceVersion: '7756921'
    uid: 52b39745-7b69-49fb-81b6-97f6f28e3b1e
  spec:
    headGroupSpec:
      rayStartParams: {}
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray:2.44
            name: ray-head
            resources:
              limits:
                cpu: '4'
                memory: 32Gi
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
    rayVersion: 2.44.0
    workerGroupSpecs:
    - groupName: gpu
      maxReplicas: 2
      minReplicas: 2
      rayStartParams: {}
      replicas: 2
      template:
        spec:
          containers:
          - image: registry.example.com/ml/ray:2.44
            name: ray-worker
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
  status:
    availableWorkerReplicas: 2
    desiredWorkerReplicas: 2
    readyWorkerReplicas: 2
    state: ready
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-24T07:05:24Z'
    generation: 1
    labels:
      ray.io/cluster: ppo-jxlms
      ray.io/group: headgroup
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: ppo-jxlms-head-9vqv4
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-jxlms
      uid: 52b39745-7b69-49fb-81b6-97f6f28e3b1e
    resourceVersion: '4578106'
    uid: e403e7a7-9847-4a59-b1c4-0a59aacc8c09
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --head --dashboard-host=0.0.0.0 --num-cpus=4 --block
      command:
      - /bin/bash
      - -lc
      - --
      env:
      - name: RAY_ADDRESS
        value: 127.0.0.1:6379
      - name: RAY_PORT
        value: '6379'
      image: registry.example.com/ml/ray:2.44
      name: ray-head
      resources:
        limits:
          cpu: '4'
          memory: 32Gi
        requests:
          cpu: '4'
          memory: 32Gi
      volumeMounts:
      - mountPath: /dev/shm
        name: shm
      - mountPath: /data
        name: data
    nodeName: node-13
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T07:05:24Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-24T07:05:31Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-24T07:05:31Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-24T07:05:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://5fa9d2e073770632f5d5677c66deb0e4b83753f977becd42e34feca71e56c87a
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-24T07:05:31Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.46
    qosClass: Guaranteed
    startTime: '2026-04-24T07:05:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-24T07:05:24Z'
    generation: 1
    labels:
      ray.io/cluster: ppo-jxlms
      ray.io/group: gpu
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ppo-jxlms-gpu-worker-tzfrn
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-jxlms
      uid: 52b39745-7b69-49fb-81b6-97f6f28e3b1e
    resourceVersion: '8228568'
    uid: 3b312858-0bb9-49e2-b1ab-8aaaf80ea98e
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ppo-jxlms-head-svc.rl.svc.cluster.local:6379 --num-cpus=8 --num-gpus=1 --block
      command:
      - /bin/bash
      - -lc
      - --
      env:
      - name: FQ_RAY_IP
        value: ppo-jxlms-head-svc.rl.svc.cluster.local
      - name: RAY_ADDRESS
        value: ppo-jxlms-head-svc.rl.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
      image: registry.example.com/ml/ray:2.44
      name: ray-worker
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
    initContainers:
    - args:
      - until ray health-check --address ppo-jxlms-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do sleep 5; done;
        echo "GCS is ready."
      command:
      - /bin/bash
      - -lc
      - --
      image: registry.example.com/ml/ray:2.44
      name: wait-gcs-ready
    nodeName: node-16
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T07:05:48Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-24T07:05:49Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-24T07:05:49Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-24T07:05:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://890ea981ec76e39bf5c1ff03e1989e139060b49292ec10b9d07b4b91e8a8a02d
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-24T07:05:49Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://f1eb3bed0297f9c820965e6f5852136f94f236760d16d966927c370d5d0f53d4
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://f1eb3bed0297f9c820965e6f5852136f94f236760d16d966927c370d5d0f53d4
          exitCode: 0
          finishedAt: '2026-04-24T07:05:48Z'
          reason: Completed
          startedAt: '2026-04-24T07:05:26Z'
    phase: Running
    podIP: 10.42.5.117
    qosClass: Burstable
    startTime: '2026-04-24T07:05:24Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-24T07:05:24Z'
    generation: 1
    labels:
      ray.io/cluster: ppo-jxlms
      ray.io/group: gpu
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ppo-jxlms-gpu-worker-vsqns
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ppo-jxlms
      uid: 52b39745-7b69-49fb-81b6-97f6f28e3b1e
    resourceVersion: '7262735'
    uid: 2f133e2b-711d-4062-a8fa-6b90eecbe479
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ppo-jxlms-head-svc.rl.svc.cluster.local:6379 --num-cpus=8 --num-gpus=1 --block
      command:
      - /bin/bash
      - -lc
      - --
      env:
      - name: FQ_RAY_IP
        value: ppo-jxlms-head-svc.rl.svc.cluster.local
      - name: RAY_ADDRESS
        value: ppo-jxlms-head-svc.rl.svc.cluster.local:6379
      - name: RAY_PORT
        value: '6379'
      image: registry.example.com/ml/ray:2.44
      name: ray-worker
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
    initContainers:
    - args:
      - until ray health-check --address ppo-jxlms-head-svc.rl.svc.cluster.local:6379 > /dev/null 2>&1; do sleep 5; done;
        echo "GCS is ready."
      command:
      - /bin/bash
      - -lc
      - --
      image: registry.example.com/ml/ray:2.44
      name: wait-gcs-ready
    nodeName: node-19
    restartPolicy: Always
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
    volumes:
    - emptyDir:
        medium: Memory
      name: shm
    - name: data
      persistentVolumeClaim:
        claimName: shared-data
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T07:05:48Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-24T07:05:49Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-24T07:05:49Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-24T07:05:24Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://16fd667d5e2d35ab209624b906dedac5c93e455eb2813cee3cfa87b156d3bfbf
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-24T07:05:49Z'
    hostIP: 10.0.8.13
    initContainerStatuses:
    - containerID: containerd://31f987e9a8b8b39aff3156cfdeb27cef49f8b85da35f11c3afa7796d16510a2d
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://31f987e9a8b8b39aff3156cfdeb27cef49f8b85da35f11c3afa7796d16510a2d
          exitCode: 0
          finishedAt: '2026-04-24T07:05:48Z'
          reason: Completed
          startedAt: '2026-04-24T07:05:26Z'
    phase: Running
    podIP: 10.42.6.26
    qosClass: Burstable
    startTime: '2026-04-24T07:05:24Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-24T07:06:08Z'
    generation: 1
    name: ppo
    namespace: rl
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ppo
      uid: d0d17b2c-f60e-41f3-b29d-d2c0e3f4271c
    resourceVersion: '1760160'
    uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
  spec:
    backoffLimit: 2
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
          batch.kubernetes.io/job-name: ppo
          controller-uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
          job-name: ppo
      spec:
        containers:
        - command:
          - ray
          - job
          - submit
          - --address
          - http://ppo-jxlms-head-svc.rl.svc.cluster.local:8265
          - --submission-id
          - ppo-gwckz
          - --
          - python
          - /app/ppo.py
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: ppo-jxlms-head-svc.rl.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: ppo-gwckz
          image: registry.example.com/ml/ray:2.44
          name: ray-job-submitter
          resources:
            limits:
              cpu: '1'
              memory: 1Gi
        restartPolicy: Never
  status:
    active: 1
    ready: 1
    startTime: '2026-04-24T07:06:08Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-24T07:06:08Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
      batch.kubernetes.io/job-name: ppo
      controller-uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
      job-name: ppo
    name: ppo-fj4kz
    namespace: rl
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ppo
      uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
    resourceVersion: '9283603'
    uid: 416b34b8-70d1-4507-b73f-002d8a24a89f
  spec:
    containers:
    - command:
      - ray
      - job
      - submit
      - --address
      - http://ppo-jxlms-head-svc.rl.svc.cluster.local:8265
      - --submission-id
      - ppo-gwckz
      - --
      - python
      - /app/ppo.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: ppo-jxlms-head-svc.rl.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: ppo-gwckz
      image: registry.example.com/ml/ray:2.44
      name: ray-job-submitter
      resources:
        limits:
          cpu: '1'
          memory: 1Gi
        requests:
          cpu: '1'
          memory: 1Gi
    nodeName: node-22
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T07:06:08Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-24T07:06:15Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-24T07:06:15Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-24T07:06:08Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://8740962ee6d621333795e45eb8958387032f5d1aebb63eff6d9c9bef1a4bf290
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-24T07:06:15Z'
    hostIP: 10.0.8.14
    phase: Running
    podIP: 10.42.7.246
    qosClass: Guaranteed
    startTime: '2026-04-24T07:06:08Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-jxlms-head-9vqv4
    namespace: rl
    uid: e403e7a7-9847-4a59-b1c4-0a59aacc8c09
  kind: Event
  lastTimestamp: '2026-04-24T07:05:24Z'
  message: Successfully assigned rl/ppo-jxlms-head-9vqv4 to node-13
  metadata:
    creationTimestamp: '2026-04-24T07:05:24Z'
    name: ppo-jxlms-head-9vqv4.18aa5bfab657eb86
    namespace: rl
    uid: 9caf1e68-c99b-49cd-bd7a-ec6157aa9613
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-jxlms-gpu-worker-tzfrn
    namespace: rl
    uid: 3b312858-0bb9-49e2-b1ab-8aaaf80ea98e
  kind: Event
  lastTimestamp: '2026-04-24T07:05:24Z'
  message: Successfully assigned rl/ppo-jxlms-gpu-worker-tzfrn to node-16
  metadata:
    creationTimestamp: '2026-04-24T07:05:24Z'
    name: ppo-jxlms-gpu-worker-tzfrn.c9f85cbce32748a8
    namespace: rl
    uid: faaa440c-bd45-4b8a-91de-90ce794492b3
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-jxlms-gpu-worker-vsqns
    namespace: rl
    uid: 2f133e2b-711d-4062-a8fa-6b90eecbe479
  kind: Event
  lastTimestamp: '2026-04-24T07:05:24Z'
  message: Successfully assigned rl/ppo-jxlms-gpu-worker-vsqns to node-19
  metadata:
    creationTimestamp: '2026-04-24T07:05:24Z'
    name: ppo-jxlms-gpu-worker-vsqns.f0ad56498cffa482
    namespace: rl
    uid: 3fddc734-9caf-487d-86e1-66bb0179e509
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:31Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-head}
    kind: Pod
    name: ppo-jxlms-head-9vqv4
    namespace: rl
    uid: e403e7a7-9847-4a59-b1c4-0a59aacc8c09
  kind: Event
  lastTimestamp: '2026-04-24T07:05:31Z'
  message: Container image "registry.example.com/ml/ray:2.44" already present on machine
  metadata:
    creationTimestamp: '2026-04-24T07:05:31Z'
    name: ppo-jxlms-head-9vqv4.4c86431f113e0828
    namespace: rl
    uid: d24fca02-119c-484c-b7a9-abadd640251a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:31Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-head}
    kind: Pod
    name: ppo-jxlms-head-9vqv4
    namespace: rl
    uid: e403e7a7-9847-4a59-b1c4-0a59aacc8c09
  kind: Event
  lastTimestamp: '2026-04-24T07:05:31Z'
  message: 'Created container: ray-head'
  metadata:
    creationTimestamp: '2026-04-24T07:05:31Z'
    name: ppo-jxlms-head-9vqv4.de9fcfa5137b2389
    namespace: rl
    uid: ffae42bc-466d-4c90-a254-8092865afff9
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:31Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-head}
    kind: Pod
    name: ppo-jxlms-head-9vqv4
    namespace: rl
    uid: e403e7a7-9847-4a59-b1c4-0a59aacc8c09
  kind: Event
  lastTimestamp: '2026-04-24T07:05:31Z'
  message: Started container ray-head
  metadata:
    creationTimestamp: '2026-04-24T07:05:31Z'
    name: ppo-jxlms-head-9vqv4.3f355150aaa5cd11
    namespace: rl
    uid: 6d93ab47-1b56-42b4-9f11-b42d3654e86b
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-13
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-worker}
    kind: Pod
    name: ppo-jxlms-gpu-worker-tzfrn
    namespace: rl
    uid: 3b312858-0bb9-49e2-b1ab-8aaaf80ea98e
  kind: Event
  lastTimestamp: '2026-04-24T07:05:49Z'
  message: Container image "registry.example.com/ml/ray:2.44" already present on machine
  metadata:
    creationTimestamp: '2026-04-24T07:05:49Z'
    name: ppo-jxlms-gpu-worker-tzfrn.20585ed413009d96
    namespace: rl
    uid: ec44f9bd-95be-4057-b8e4-8494b47f796e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-worker}
    kind: Pod
    name: ppo-jxlms-gpu-worker-tzfrn
    namespace: rl
    uid: 3b312858-0bb9-49e2-b1ab-8aaaf80ea98e
  kind: Event
  lastTimestamp: '2026-04-24T07:05:49Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-04-24T07:05:49Z'
    name: ppo-jxlms-gpu-worker-tzfrn.36625970edcfdf3a
    namespace: rl
    uid: 6fb219ae-44ff-42f3-951d-22a060d75089
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-worker}
    kind: Pod
    name: ppo-jxlms-gpu-worker-tzfrn
    namespace: rl
    uid: 3b312858-0bb9-49e2-b1ab-8aaaf80ea98e
  kind: Event
  lastTimestamp: '2026-04-24T07:05:49Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-04-24T07:05:49Z'
    name: ppo-jxlms-gpu-worker-tzfrn.a9b82346993111ee
    namespace: rl
    uid: c1cc896b-f54f-4eda-a2b1-21499a2d3964
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-16
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-worker}
    kind: Pod
    name: ppo-jxlms-gpu-worker-vsqns
    namespace: rl
    uid: 2f133e2b-711d-4062-a8fa-6b90eecbe479
  kind: Event
  lastTimestamp: '2026-04-24T07:05:49Z'
  message: Container image "registry.example.com/ml/ray:2.44" already present on machine
  metadata:
    creationTimestamp: '2026-04-24T07:05:49Z'
    name: ppo-jxlms-gpu-worker-vsqns.496c4d33804eefe8
    namespace: rl
    uid: 463f9611-61e2-4c8e-8342-0b52fecfa5cf
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-worker}
    kind: Pod
    name: ppo-jxlms-gpu-worker-vsqns
    namespace: rl
    uid: 2f133e2b-711d-4062-a8fa-6b90eecbe479
  kind: Event
  lastTimestamp: '2026-04-24T07:05:49Z'
  message: 'Created container: ray-worker'
  metadata:
    creationTimestamp: '2026-04-24T07:05:49Z'
    name: ppo-jxlms-gpu-worker-vsqns.1136d311d66b0e61
    namespace: rl
    uid: 9a464004-75dd-4c70-a9c8-ccbd07cbf8a4
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:05:49Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-worker}
    kind: Pod
    name: ppo-jxlms-gpu-worker-vsqns
    namespace: rl
    uid: 2f133e2b-711d-4062-a8fa-6b90eecbe479
  kind: Event
  lastTimestamp: '2026-04-24T07:05:49Z'
  message: Started container ray-worker
  metadata:
    creationTimestamp: '2026-04-24T07:05:49Z'
    name: ppo-jxlms-gpu-worker-vsqns.230fe0ba51557564
    namespace: rl
    uid: 276805a2-5566-4cbc-81c6-08ecc39736d7
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-19
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:06:08Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ppo-fj4kz
    namespace: rl
    uid: 416b34b8-70d1-4507-b73f-002d8a24a89f
  kind: Event
  lastTimestamp: '2026-04-24T07:06:08Z'
  message: Successfully assigned rl/ppo-fj4kz to node-22
  metadata:
    creationTimestamp: '2026-04-24T07:06:08Z'
    name: ppo-fj4kz.2a58990bb885738a
    namespace: rl
    uid: ab872a99-aad3-4298-a5d6-b2b66290770f
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:06:08Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: ppo
    namespace: rl
    uid: b6f623aa-83b5-457c-a0e7-fc3d81b0c52a
  kind: Event
  lastTimestamp: '2026-04-24T07:06:08Z'
  message: 'Created pod: ppo-fj4kz'
  metadata:
    creationTimestamp: '2026-04-24T07:06:08Z'
    name: ppo.b8985051e05840c6
    namespace: rl
    uid: c4312ddd-7ca0-42ce-bad3-8d64bc907a72
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:06:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-job-submitter}
    kind: Pod
    name: ppo-fj4kz
    namespace: rl
    uid: 416b34b8-70d1-4507-b73f-002d8a24a89f
  kind: Event
  lastTimestamp: '2026-04-24T07:06:15Z'
  message: Container image "registry.example.com/ml/ray:2.44" already present on machine
  metadata:
    creationTimestamp: '2026-04-24T07:06:15Z'
    name: ppo-fj4kz.3ec1cc43b5e33387
    namespace: rl
    uid: 1e5ebdc6-dacd-4bb4-aadd-4b0ddbedad6a
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:06:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-job-submitter}
    kind: Pod
    name: ppo-fj4kz
    namespace: rl
    uid: 416b34b8-70d1-4507-b73f-002d8a24a89f
  kind: Event
  lastTimestamp: '2026-04-24T07:06:15Z'
  message: 'Created container: ray-job-submitter'
  metadata:
    creationTimestamp: '2026-04-24T07:06:15Z'
    name: ppo-fj4kz.f28b3240d1da4b77
    namespace: rl
    uid: cbf81e07-27cc-4aad-9af6-4dda8df2b8d8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-22
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-24T07:06:15Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{ray-job-submitter}
    kind: Pod
    name: ppo-fj4kz
    namespace: rl
    uid: 416b34b8-70d1-4507-b73f-002d8a24a89f
  kind: Event
  lastTimestamp: '2026-04-24T07:06:15Z'
  message: Started container ray-job-submitter
  metadata:
    creationTimestamp: '2026-04-24T07:06:15Z'
    name: ppo-fj4kz.b89145c09d8a63d0
    namespace: rl
    uid: f3ac1acf-6101-4fc6-8b3a-c114ad667ec5
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-22
  type: Normal
kind: List
metadata:
  resourceVersion: ''

apiVersion: v1
items:
- apiVersion: ray.io/v1
  kind: RayJob
  metadata:
    creationTimestamp: '2026-04-18T06:38:48Z'
    generation: 1
    name: ranker
    namespace: ranking
    resourceVersion: '4807272'
    uid: 8ac077dc-8874-488e-a876-e09ac947bf98
  spec:
    activeDeadlineSeconds: 3600
    backoffLimit: 0
    entrypoint: python /app/train.py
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
    dashboardURL: ranker-tqw8m-head-svc.ranking.svc.cluster.local:8265
    endTime: '2026-04-18T07:38:50Z'
    failed: 1
    jobDeploymentStatus: Failed
    jobId: ranker-ddvq9
    jobStatus: RUNNING
    message: 'The RayJob has passed the activeDeadlineSeconds. StartTime: 2026-04-18 06:38:48 +0000 UTC. ActiveDeadlineSeconds:
      3600'
    rayClusterName: ranker-tqw8m
    reason: DeadlineExceeded
    startTime: '2026-04-18T06:38:48Z'
- apiVersion: ray.io/v1
  kind: RayCluster
  metadata:
    creationTimestamp: '2026-04-18T06:38:48Z'
    generation: 1
    labels:
      ray.io/originated-from-cr-name: ranker
      ray.io/originated-from-crd: RayJob
    name: ranker-tqw8m
    namespace: ranking
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ranker
      uid: 8ac077dc-8874-488e-a876-e09ac947bf98
    resourceVersion: '3847315'
    uid: 7bab6153-5519-41a7-8a16-5cb16a8a1278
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
    creationTimestamp: '2026-04-18T06:38:49Z'
    generation: 1
    labels:
      ray.io/cluster: ranker-tqw8m
      ray.io/group: headgroup
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: head
    name: ranker-tqw8m-head-spvq6
    namespace: ranking
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ranker-tqw8m
      uid: 7bab6153-5519-41a7-8a16-5cb16a8a1278
    resourceVersion: '8220760'
    uid: 91e65a82-58f5-4632-91a9-5b71ef6bc53d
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
    nodeName: node-15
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
    - lastTransitionTime: '2026-04-18T06:38:49Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-18T06:38:56Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-18T06:38:56Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-18T06:38:49Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://07ed3d35b642061ccd8d0d17ff0611ff37ddc13c70392bd04794d19bf68417f0
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-head
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-18T06:38:56Z'
    hostIP: 10.0.8.11
    phase: Running
    podIP: 10.42.4.115
    qosClass: Guaranteed
    startTime: '2026-04-18T06:38:49Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-18T06:38:49Z'
    generation: 1
    labels:
      ray.io/cluster: ranker-tqw8m
      ray.io/group: gpu
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ranker-tqw8m-gpu-worker-pjqkb
    namespace: ranking
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ranker-tqw8m
      uid: 7bab6153-5519-41a7-8a16-5cb16a8a1278
    resourceVersion: '2595172'
    uid: 93f61ef7-9d9c-4d09-be13-adf988d45f55
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ranker-tqw8m-head-svc.ranking.svc.cluster.local:6379 --num-cpus=8 --num-gpus=1
        --block
      command:
      - /bin/bash
      - -lc
      - --
      env:
      - name: FQ_RAY_IP
        value: ranker-tqw8m-head-svc.ranking.svc.cluster.local
      - name: RAY_ADDRESS
        value: ranker-tqw8m-head-svc.ranking.svc.cluster.local:6379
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
      - until ray health-check --address ranker-tqw8m-head-svc.ranking.svc.cluster.local:6379 > /dev/null 2>&1; do sleep 5;
        done; echo "GCS is ready."
      command:
      - /bin/bash
      - -lc
      - --
      image: registry.example.com/ml/ray:2.44
      name: wait-gcs-ready
    nodeName: node-18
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
    - lastTransitionTime: '2026-04-18T06:39:13Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-18T06:39:14Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-18T06:39:14Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-18T06:38:49Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://d0c8c86ca677b5c421bd83426cceff28618695115ecbf410e449b1709cd6142a
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-18T06:39:14Z'
    hostIP: 10.0.8.12
    initContainerStatuses:
    - containerID: containerd://6f758d37d616823b9717697c4291045c99e9263bb2bac74d298dcd03e3b66558
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://6f758d37d616823b9717697c4291045c99e9263bb2bac74d298dcd03e3b66558
          exitCode: 0
          finishedAt: '2026-04-18T06:39:13Z'
          reason: Completed
          startedAt: '2026-04-18T06:38:51Z'
    phase: Running
    podIP: 10.42.5.111
    qosClass: Burstable
    startTime: '2026-04-18T06:38:49Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-18T06:38:49Z'
    generation: 1
    labels:
      ray.io/cluster: ranker-tqw8m
      ray.io/group: gpu
      ray.io/is-ray-node: 'yes'
      ray.io/node-type: worker
    name: ranker-tqw8m-gpu-worker-sgt7f
    namespace: ranking
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayCluster
      name: ranker-tqw8m
      uid: 7bab6153-5519-41a7-8a16-5cb16a8a1278
    resourceVersion: '7759805'
    uid: 341a13ca-08e8-4105-8d4c-2a04ff4feb18
  spec:
    containers:
    - args:
      - ulimit -n 65536; ray start --address=ranker-tqw8m-head-svc.ranking.svc.cluster.local:6379 --num-cpus=8 --num-gpus=1
        --block
      command:
      - /bin/bash
      - -lc
      - --
      env:
      - name: FQ_RAY_IP
        value: ranker-tqw8m-head-svc.ranking.svc.cluster.local
      - name: RAY_ADDRESS
        value: ranker-tqw8m-head-svc.ranking.svc.cluster.local:6379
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
      - until ray health-check --address ranker-tqw8m-head-svc.ranking.svc.cluster.local:6379 > /dev/null 2>&1; do sleep 5;
        done; echo "GCS is ready."
      command:
      - /bin/bash
      - -lc
      - --
      image: registry.example.com/ml/ray:2.44
      name: wait-gcs-ready
    nodeName: node-21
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
    - lastTransitionTime: '2026-04-18T06:39:13Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-18T06:39:14Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-18T06:39:14Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-18T06:38:49Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://917d5e738edff17eb2ba2580b964e213cad3cd3aaaf16f789c7d00bb40ce35ec
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-worker
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-18T06:39:14Z'
    hostIP: 10.0.8.13
    initContainerStatuses:
    - containerID: containerd://ae097953d41fa8cb847a24d4fd95305082eba71959d4a1f2a2be502d412db55e
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: wait-gcs-ready
      ready: true
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ae097953d41fa8cb847a24d4fd95305082eba71959d4a1f2a2be502d412db55e
          exitCode: 0
          finishedAt: '2026-04-18T06:39:13Z'
          reason: Completed
          startedAt: '2026-04-18T06:38:51Z'
    phase: Running
    podIP: 10.42.6.220
    qosClass: Burstable
    startTime: '2026-04-18T06:38:49Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-18T06:39:33Z'
    generation: 1
    name: ranker
    namespace: ranking
    ownerReferences:
    - apiVersion: ray.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: RayJob
      name: ranker
      uid: 8ac077dc-8874-488e-a876-e09ac947bf98
    resourceVersion: '4024395'
    uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
  spec:
    backoffLimit: 2
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
          batch.kubernetes.io/job-name: ranker
          controller-uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
          job-name: ranker
      spec:
        containers:
        - command:
          - ray
          - job
          - submit
          - --address
          - http://ranker-tqw8m-head-svc.ranking.svc.cluster.local:8265
          - --submission-id
          - ranker-ddvq9
          - --
          - python
          - /app/train.py
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          - name: RAY_DASHBOARD_ADDRESS
            value: ranker-tqw8m-head-svc.ranking.svc.cluster.local:8265
          - name: RAY_JOB_SUBMISSION_ID
            value: ranker-ddvq9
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
    startTime: '2026-04-18T06:39:33Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-18T06:39:33Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
      batch.kubernetes.io/job-name: ranker
      controller-uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
      job-name: ranker
    name: ranker-hl4s8
    namespace: ranking
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ranker
      uid: 114e75f8-d920-40f1-acfc-79ea795e8b55
    resourceVersion: '2489361'
    uid: f1b794a4-0939-42b1-81ba-f24de0896c22
  spec:
    containers:
    - command:
      - ray
      - job
      - submit
      - --address
      - http://ranker-tqw8m-head-svc.ranking.svc.cluster.local:8265
      - --submission-id
      - ranker-ddvq9
      - --
      - python
      - /app/train.py
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      - name: RAY_DASHBOARD_ADDRESS
        value: ranker-tqw8m-head-svc.ranking.svc.cluster.local:8265
      - name: RAY_JOB_SUBMISSION_ID
        value: ranker-ddvq9
      image: registry.example.com/ml/ray:2.44
      name: ray-job-submitter
      resources:
        limits:
          cpu: '1'
          memory: 1Gi
        requests:
          cpu: '1'
          memory: 1Gi
    nodeName: node-24
    restartPolicy: Never
    schedulerName: default-scheduler
    terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: '2026-04-18T06:39:33Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-18T06:39:40Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-18T06:39:40Z'
      status: 'True'
      type: ContainersReady
    - lastTransitionTime: '2026-04-18T06:39:33Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://9b218a86b3018a26d5cefb2154613538d8f9fdc953e29705872b86ee0679858d
      image: registry.example.com/ml/ray:2.44
      imageID: registry.example.com/ml/ray@sha256:46826be457100abaf8540aa1388e63bef0f4b90e74b6133279b04940fba9bd69
      lastState: {}
      name: ray-job-submitter
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2026-04-18T06:39:40Z'
    hostIP: 10.0.8.14
    phase: Running
    podIP: 10.42.7.198
    qosClass: Guaranteed
    startTime: '2026-04-18T06:39:33Z'
kind: List
metadata:
  resourceVersion: ''

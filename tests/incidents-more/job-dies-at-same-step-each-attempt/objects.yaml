apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-04-14T13:12:06Z'
    generation: 1
    name: stylegan
    namespace: gan
    resourceVersion: '7724552'
    uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
  spec:
    backoffLimit: 20
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
          batch.kubernetes.io/job-name: stylegan
          controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
          job-name: stylegan
      spec:
        containers:
        - command:
          - bash
          - -c
          - stylegan2_pytorch --data /data/faces --models_dir /data/models 2>&1
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          image: registry.example.com/ml/train:2.4
          name: trainer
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
        restartPolicy: Never
        volumes:
        - emptyDir:
            medium: Memory
          name: shm
        - name: data
          persistentVolumeClaim:
            claimName: shared-data
  status:
    failed: 4
    ready: 0
    startTime: '2026-04-14T13:12:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-14T13:12:07Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      batch.kubernetes.io/job-name: stylegan
      controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      job-name: stylegan
    name: stylegan-bgggh
    namespace: gan
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: stylegan
      uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
    resourceVersion: '6127970'
    uid: 21dd3736-9ec4-49e6-8ae6-9a1a564da70c
  spec:
    containers:
    - command:
      - bash
      - -c
      - stylegan2_pytorch --data /data/faces --models_dir /data/models 2>&1
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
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
    nodeName: node-14
    restartPolicy: Never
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
    - lastTransitionTime: '2026-04-14T13:12:07Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-14T13:28:52Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-14T13:28:52Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-14T13:12:07Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://3e2b8a5eb7007f0c11f69daf285f226a9d967f43a510d0b74bfc47fc36cdd916
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://3e2b8a5eb7007f0c11f69daf285f226a9d967f43a510d0b74bfc47fc36cdd916
          exitCode: 1
          finishedAt: '2026-04-14T13:28:52Z'
          reason: Error
          startedAt: '2026-04-14T13:12:14Z'
    hostIP: 10.0.8.11
    phase: Failed
    podIP: 10.42.4.98
    qosClass: Guaranteed
    startTime: '2026-04-14T13:12:07Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-14T13:29:06Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      batch.kubernetes.io/job-name: stylegan
      controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      job-name: stylegan
    name: stylegan-twfrf
    namespace: gan
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: stylegan
      uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
    resourceVersion: '1362685'
    uid: 2ee96eaa-d0ab-4663-b0a6-42406e5da428
  spec:
    containers:
    - command:
      - bash
      - -c
      - stylegan2_pytorch --data /data/faces --models_dir /data/models 2>&1
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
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
    nodeName: node-17
    restartPolicy: Never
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
    - lastTransitionTime: '2026-04-14T13:29:06Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-14T13:45:51Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-14T13:45:51Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-14T13:29:06Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://ead2e4b6dde5b2890feb161dc85bcf3cd44b702936b06394a0373bd656c7c170
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://ead2e4b6dde5b2890feb161dc85bcf3cd44b702936b06394a0373bd656c7c170
          exitCode: 1
          finishedAt: '2026-04-14T13:45:51Z'
          reason: Error
          startedAt: '2026-04-14T13:29:13Z'
    hostIP: 10.0.8.12
    phase: Failed
    podIP: 10.42.5.168
    qosClass: Guaranteed
    startTime: '2026-04-14T13:29:06Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-14T13:46:16Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      batch.kubernetes.io/job-name: stylegan
      controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      job-name: stylegan
    name: stylegan-248fm
    namespace: gan
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: stylegan
      uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
    resourceVersion: '7372241'
    uid: cd5f6942-d883-4364-9279-fd341ca662c9
  spec:
    containers:
    - command:
      - bash
      - -c
      - stylegan2_pytorch --data /data/faces --models_dir /data/models 2>&1
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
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
    nodeName: node-20
    restartPolicy: Never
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
    - lastTransitionTime: '2026-04-14T13:46:16Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-14T14:03:01Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-14T14:03:01Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-14T13:46:16Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://855340ea5bfa8ed75c3c3f5984a4be0f6731b3fee22777f10f74b65599739ada
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://855340ea5bfa8ed75c3c3f5984a4be0f6731b3fee22777f10f74b65599739ada
          exitCode: 1
          finishedAt: '2026-04-14T14:03:01Z'
          reason: Error
          startedAt: '2026-04-14T13:46:23Z'
    hostIP: 10.0.8.13
    phase: Failed
    podIP: 10.42.6.105
    qosClass: Guaranteed
    startTime: '2026-04-14T13:46:16Z'
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-14T14:03:46Z'
    generation: 1
    labels:
      batch.kubernetes.io/controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      batch.kubernetes.io/job-name: stylegan
      controller-uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
      job-name: stylegan
    name: stylegan-mdgjz
    namespace: gan
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: stylegan
      uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
    resourceVersion: '8918645'
    uid: 31efdceb-83f8-45db-93be-2376c80792fa
  spec:
    containers:
    - command:
      - bash
      - -c
      - stylegan2_pytorch --data /data/faces --models_dir /data/models 2>&1
      env:
      - name: PYTHONUNBUFFERED
        value: '1'
      image: registry.example.com/ml/train:2.4
      name: trainer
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
    nodeName: node-23
    restartPolicy: Never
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
    - lastTransitionTime: '2026-04-14T14:03:46Z'
      status: 'True'
      type: Initialized
    - lastTransitionTime: '2026-04-14T14:20:31Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-14T14:20:31Z'
      message: ''
      reason: PodFailed
      status: 'False'
      type: ContainersReady
    - lastTransitionTime: '2026-04-14T14:03:46Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://468afd02a9d1ec730c9e3386b9cab32a83f403f9e1d38f62c7f78e46a037a5d2
      image: registry.example.com/ml/train:2.4
      imageID: registry.example.com/ml/train@sha256:aa39e2b47d4f9832b4110cd74baa53e4552ab1688afbabc3b60efc7fcf5f6ced
      lastState: {}
      name: trainer
      ready: false
      restartCount: 0
      started: false
      state:
        terminated:
          containerID: containerd://468afd02a9d1ec730c9e3386b9cab32a83f403f9e1d38f62c7f78e46a037a5d2
          exitCode: 1
          finishedAt: '2026-04-14T14:20:31Z'
          reason: Error
          startedAt: '2026-04-14T14:03:53Z'
    hostIP: 10.0.8.14
    phase: Failed
    podIP: 10.42.7.116
    qosClass: Guaranteed
    startTime: '2026-04-14T14:03:46Z'
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:29:06Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-twfrf
    namespace: gan
    uid: 2ee96eaa-d0ab-4663-b0a6-42406e5da428
  kind: Event
  lastTimestamp: '2026-04-14T13:29:06Z'
  message: Successfully assigned gan/stylegan-twfrf to node-17
  metadata:
    creationTimestamp: '2026-04-14T13:29:06Z'
    name: stylegan-twfrf.83fdf7027eef631e
    namespace: gan
    uid: 54630132-8f9e-418a-b139-c8a6f72bbf06
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:29:06Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: stylegan
    namespace: gan
    uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
  kind: Event
  lastTimestamp: '2026-04-14T13:29:06Z'
  message: 'Created pod: stylegan-twfrf'
  metadata:
    creationTimestamp: '2026-04-14T13:29:06Z'
    name: stylegan.e7ab2886186aa40e
    namespace: gan
    uid: b5fd8289-47a6-4da7-8369-34d18d9ad5f4
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:29:13Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-twfrf
    namespace: gan
    uid: 2ee96eaa-d0ab-4663-b0a6-42406e5da428
  kind: Event
  lastTimestamp: '2026-04-14T13:29:13Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-14T13:29:13Z'
    name: stylegan-twfrf.6994cdd562234b95
    namespace: gan
    uid: 6a7a6d20-7a89-4b47-978c-b4d0464a7b1e
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:29:13Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-twfrf
    namespace: gan
    uid: 2ee96eaa-d0ab-4663-b0a6-42406e5da428
  kind: Event
  lastTimestamp: '2026-04-14T13:29:13Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-14T13:29:13Z'
    name: stylegan-twfrf.a19a99991d884699
    namespace: gan
    uid: 3fe84f6c-0d8d-4fa4-9e68-646453fe4dea
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:29:13Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-twfrf
    namespace: gan
    uid: 2ee96eaa-d0ab-4663-b0a6-42406e5da428
  kind: Event
  lastTimestamp: '2026-04-14T13:29:13Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-14T13:29:13Z'
    name: stylegan-twfrf.c5d17c8cc04dfc48
    namespace: gan
    uid: 47815c0f-f504-4d17-90c1-85f43304c2f8
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-17
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:46:16Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-248fm
    namespace: gan
    uid: cd5f6942-d883-4364-9279-fd341ca662c9
  kind: Event
  lastTimestamp: '2026-04-14T13:46:16Z'
  message: Successfully assigned gan/stylegan-248fm to node-20
  metadata:
    creationTimestamp: '2026-04-14T13:46:16Z'
    name: stylegan-248fm.af6273de13dff411
    namespace: gan
    uid: 7ffa66c8-171a-48aa-aa68-eecd44e7c6aa
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:46:16Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: stylegan
    namespace: gan
    uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
  kind: Event
  lastTimestamp: '2026-04-14T13:46:16Z'
  message: 'Created pod: stylegan-248fm'
  metadata:
    creationTimestamp: '2026-04-14T13:46:16Z'
    name: stylegan.1a2d387fa8ad2e1d
    namespace: gan
    uid: 208d5d77-ae2e-4c0e-b404-000ba146babc
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:46:23Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-248fm
    namespace: gan
    uid: cd5f6942-d883-4364-9279-fd341ca662c9
  kind: Event
  lastTimestamp: '2026-04-14T13:46:23Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-14T13:46:23Z'
    name: stylegan-248fm.e85346d72d8ef269
    namespace: gan
    uid: e40f8293-adc6-43f8-b228-bac93f4c27f7
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:46:23Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-248fm
    namespace: gan
    uid: cd5f6942-d883-4364-9279-fd341ca662c9
  kind: Event
  lastTimestamp: '2026-04-14T13:46:23Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-14T13:46:23Z'
    name: stylegan-248fm.e194a8baafe99dd8
    namespace: gan
    uid: 14152e53-8b57-486e-8a20-bc853e7102c8
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T13:46:23Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-248fm
    namespace: gan
    uid: cd5f6942-d883-4364-9279-fd341ca662c9
  kind: Event
  lastTimestamp: '2026-04-14T13:46:23Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-14T13:46:23Z'
    name: stylegan-248fm.b6bbbadf49cdb2a7
    namespace: gan
    uid: 3f8fc553-cec4-466b-8881-30a6b0f670f0
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-20
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T14:03:46Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: stylegan-mdgjz
    namespace: gan
    uid: 31efdceb-83f8-45db-93be-2376c80792fa
  kind: Event
  lastTimestamp: '2026-04-14T14:03:46Z'
  message: Successfully assigned gan/stylegan-mdgjz to node-23
  metadata:
    creationTimestamp: '2026-04-14T14:03:46Z'
    name: stylegan-mdgjz.63d3ecfaa1aff0fd
    namespace: gan
    uid: 8ead7926-e3aa-46a4-bd66-b0bbf9563dfe
  reason: Scheduled
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T14:03:46Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: stylegan
    namespace: gan
    uid: e8d88534-876c-4b5d-9d44-64250aaf6dde
  kind: Event
  lastTimestamp: '2026-04-14T14:03:46Z'
  message: 'Created pod: stylegan-mdgjz'
  metadata:
    creationTimestamp: '2026-04-14T14:03:46Z'
    name: stylegan.dda09b27b175ce05
    namespace: gan
    uid: 030f622b-3c24-4050-a497-f95b9ddbd289
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T14:03:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-mdgjz
    namespace: gan
    uid: 31efdceb-83f8-45db-93be-2376c80792fa
  kind: Event
  lastTimestamp: '2026-04-14T14:03:53Z'
  message: Container image "registry.example.com/ml/train:2.4" already present on machine
  metadata:
    creationTimestamp: '2026-04-14T14:03:53Z'
    name: stylegan-mdgjz.9a52d5c5573918f8
    namespace: gan
    uid: 04d4ef00-6ffb-4a5d-91e4-8027cf42a5e0
  reason: Pulled
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T14:03:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-mdgjz
    namespace: gan
    uid: 31efdceb-83f8-45db-93be-2376c80792fa
  kind: Event
  lastTimestamp: '2026-04-14T14:03:53Z'
  message: 'Created container: trainer'
  metadata:
    creationTimestamp: '2026-04-14T14:03:53Z'
    name: stylegan-mdgjz.c6e668a34bacb727
    namespace: gan
    uid: b95027e4-a4f1-4981-afd0-5f875f363ad3
  reason: Created
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-23
  type: Normal
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-04-14T14:03:53Z'
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{trainer}
    kind: Pod
    name: stylegan-mdgjz
    namespace: gan
    uid: 31efdceb-83f8-45db-93be-2376c80792fa
  kind: Event
  lastTimestamp: '2026-04-14T14:03:53Z'
  message: Started container trainer
  metadata:
    creationTimestamp: '2026-04-14T14:03:53Z'
    name: stylegan-mdgjz.e8c7c670ac9725e7
    namespace: gan
    uid: 931b6ab1-ab17-4827-86e0-6032bd438fbc
  reason: Started
  reportingComponent: kubelet
  source:
    component: kubelet
    host: node-23
  type: Normal
kind: List
metadata:
  resourceVersion: ''

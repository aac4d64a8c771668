apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
    creationTimestamp: '2026-11-13T01:53:25Z'
    generation: 1
    name: maxtext-8b
    namespace: llm
    resourceVersion: '76255463'
    uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: slice
      replicas: 1
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 4
          parallelism: 4
          template:
            spec:
              containers:
              - command:
                - python3
                - -m
                - MaxText.train
                - MaxText/configs/base.yml
                - model_name=llama3-8b
                image: registry.example.com/llm/maxtext:0.1.3
                name: jax
                resources:
                  limits:
                    cpu: '180'
                    memory: 1500Gi
                    nvidia.com/gpu: '8'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
              nodeSelector:
                cloud.google.com/gke-accelerator: nvidia-h100-80gb
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
  status:
    replicatedJobsStatus:
    - active: 1
      failed: 0
      name: slice
      ready: 0
      succeeded: 0
      suspended: 0
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f6e696fc292ff40e7cd54be00cc59dec4ac26765
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
      jobset.sigs.k8s.io/replicatedjob-name: slice
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-13T01:53:26Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f6e696fc292ff40e7cd54be00cc59dec4ac26765
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
      jobset.sigs.k8s.io/replicatedjob-name: slice
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-slice-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: maxtext-8b
      uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
    resourceVersion: '76255522'
    uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 4
    parallelism: 4
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
          batch.kubernetes.io/job-name: maxtext-8b-slice-0
          controller-uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
          job-name: maxtext-8b-slice-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: f6e696fc292ff40e7cd54be00cc59dec4ac26765
          jobset.sigs.k8s.io/jobset-name: maxtext-8b
          jobset.sigs.k8s.io/jobset-uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
          jobset.sigs.k8s.io/replicatedjob-name: slice
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - python3
          - -m
          - MaxText.train
          - MaxText/configs/base.yml
          - model_name=llama3-8b
          image: registry.example.com/llm/maxtext:0.1.3
          name: jax
          resources:
            limits:
              cpu: '180'
              memory: 1500Gi
              nvidia.com/gpu: '8'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        nodeSelector:
          cloud.google.com/gke-accelerator: nvidia-h100-80gb
        restartPolicy: Never
        subdomain: maxtext-8b
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    active: 1
    ready: 0
    startTime: '2026-11-13T01:53:26Z'
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
      batch.kubernetes.io/job-completion-index: '0'
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f6e696fc292ff40e7cd54be00cc59dec4ac26765
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
      jobset.sigs.k8s.io/replicatedjob-name: slice
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-11-13T01:53:26Z'
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: maxtext-8b-slice-0-0-
    labels:
      batch.kubernetes.io/controller-uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
      batch.kubernetes.io/job-completion-index: '0'
      batch.kubernetes.io/job-name: maxtext-8b-slice-0
      controller-uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
      job-name: maxtext-8b-slice-0
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: f6e696fc292ff40e7cd54be00cc59dec4ac26765
      jobset.sigs.k8s.io/jobset-name: maxtext-8b
      jobset.sigs.k8s.io/jobset-uid: 114a2881-a658-4c6e-a439-1aa0bdc0bd4e
      jobset.sigs.k8s.io/replicatedjob-name: slice
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: maxtext-8b-slice-0-0-qtbw4
    namespace: llm
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: maxtext-8b-slice-0
      uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
    resourceVersion: '76256914'
    uid: a28dd9bc-7fd0-4bfb-9af2-f7bef205bdc9
  spec:
    containers:
    - command:
      - python3
      - -m
      - MaxText.train
      - MaxText/configs/base.yml
      - model_name=llama3-8b
      env:
      - name: JOB_COMPLETION_INDEX
        valueFrom:
          fieldRef:
            apiVersion: v1
            fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
      image: registry.example.com/llm/maxtext:0.1.3
      imagePullPolicy: IfNotPresent
      name: jax
      resources:
        limits:
          cpu: '180'
          memory: 1500Gi
          nvidia.com/gpu: '8'
        requests:
          cpu: '180'
          memory: 1500Gi
          nvidia.com/gpu: '8'
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /dev/shm
        name: dshm
    dnsPolicy: ClusterFirst
    hostname: maxtext-8b-slice-0-0
    nodeSelector:
      cloud.google.com/gke-accelerator: nvidia-h100-80gb
    priority: 0
    restartPolicy: Never
    schedulerName: default-scheduler
    serviceAccountName: default
    subdomain: maxtext-8b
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
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: '2026-11-13T01:53:27Z'
      message: '0/14 nodes are available: 6 Insufficient nvidia.com/gpu, 8 node(s) didn''t match Pod''s node affinity/selector.
        preemption: 0/14 nodes are available: 6 No preemption victims found for incoming pod, 8 Preemption is not helpful
        for scheduling.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
    qosClass: Guaranteed
- apiVersion: v1
  count: 1
  firstTimestamp: '2026-11-13T01:53:26Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: maxtext-8b-slice-0
    namespace: llm
    uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
  kind: Event
  lastTimestamp: '2026-11-13T01:53:26Z'
  message: 'Created pod: maxtext-8b-slice-0-0-qtbw4'
  metadata:
    creationTimestamp: '2026-11-13T01:53:26Z'
    name: maxtext-8b-slice-0.18e777e5f8bc37c7
    namespace: llm
    resourceVersion: '76255566'
    uid: 935d0466-a790-414f-a925-c171702b24c2
  reason: SuccessfulCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Normal
- apiVersion: v1
  count: 8
  firstTimestamp: '2026-11-13T01:53:27Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-8b-slice-0-0-qtbw4
    namespace: llm
    uid: a28dd9bc-7fd0-4bfb-9af2-f7bef205bdc9
  kind: Event
  lastTimestamp: '2026-11-13T02:23:35Z'
  message: '0/14 nodes are available: 6 Insufficient nvidia.com/gpu, 8 node(s) didn''t match Pod''s node affinity/selector.
    preemption: 0/14 nodes are available: 6 No preemption victims found for incoming pod, 8 Preemption is not helpful for
    scheduling.'
  metadata:
    creationTimestamp: '2026-11-13T01:53:27Z'
    name: maxtext-8b-slice-0-0-qtbw4.18e777e6375b18cf
    namespace: llm
    resourceVersion: '76256117'
    uid: e8f407b8-4edb-4d96-9da7-40fb70523a6b
  reason: FailedScheduling
  reportingComponent: default-scheduler
  source:
    component: default-scheduler
  type: Warning
- apiVersion: v1
  count: 181
  firstTimestamp: '2026-11-13T01:53:34Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: maxtext-8b-slice-0-0-qtbw4
    namespace: llm
    uid: a28dd9bc-7fd0-4bfb-9af2-f7bef205bdc9
  kind: Event
  lastTimestamp: '2026-11-13T02:23:45Z'
  message: 'pod didn''t trigger scale-up: 2 max node group size reached'
  metadata:
    creationTimestamp: '2026-11-13T01:53:34Z'
    name: maxtext-8b-slice-0-0-qtbw4.18e777e7e53a92f8
    namespace: llm
    resourceVersion: '76256367'
    uid: 47994c92-0455-4aba-88c0-5e0174cdc982
  reason: NotTriggerScaleUp
  reportingComponent: cluster-autoscaler
  source:
    component: cluster-autoscaler
  type: Normal
- apiVersion: v1
  count: 41
  firstTimestamp: '2026-11-13T01:53:27Z'
  involvedObject:
    apiVersion: batch/v1
    kind: Job
    name: maxtext-8b-slice-0
    namespace: llm
    uid: 69fb6b7a-f37d-4e48-97f7-555316386ad0
  kind: Event
  lastTimestamp: '2026-11-13T02:24:00Z'
  message: 'Error creating: admission webhook "vpod.kb.io" denied the request: follower pod node selector not set'
  metadata:
    creationTimestamp: '2026-11-13T01:53:27Z'
    name: maxtext-8b-slice-0.18e777e644ff1492
    namespace: llm
    resourceVersion: '76256544'
    uid: f1046238-b2a7-4162-835e-eecdfbd84638
  reason: FailedCreate
  reportingComponent: job-controller
  source:
    component: job-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ''

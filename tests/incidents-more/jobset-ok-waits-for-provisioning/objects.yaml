apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-10-24T08:06:02Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: dws-pretrain
    namespace: llm
    resourceVersion: '52758827'
    uid: e301929b-8843-4406-9c76-bffbdd999930
  spec:
    network:
      enableDNSHostnames: true
      publishNotReadyAddresses: true
    replicatedJobs:
    - name: workers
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
                - /bin/bash
                - -c
                - torchrun --nnodes=4 --nproc_per_node=8 --node_rank=$JOB_COMPLETION_INDEX --master_addr=dws-pretrain-workers-0-0.dws-pretrain
                  --master_port=29500 train.py
                image: registry.example.com/llm/titan:0.2
                name: trainer
                resources:
                  limits:
                    cpu: '96'
                    memory: 900Gi
                    nvidia.com/gpu: '8'
                volumeMounts:
                - mountPath: /dev/shm
                  name: dshm
              restartPolicy: Never
              volumes:
              - emptyDir:
                  medium: Memory
                name: dshm
    startupPolicy:
      startupPolicyOrder: AnyOrder
    successPolicy:
      operator: All
    suspend: true
  status:
    conditions:
    - lastTransitionTime: '2026-10-24T08:06:03Z'
      message: jobset is suspended
      reason: SuspendedJobs
      status: 'True'
      type: Suspended
    replicatedJobsStatus:
    - active: 0
      failed: 0
      name: workers
      ready: 0
      succeeded: 0
      suspended: 1
    restarts: 0
- apiVersion: batch/v1
  kind: Job
  metadata:
    annotations:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: c790567d51094d242e76200873e1c8c8d00a5d4e
      jobset.sigs.k8s.io/jobset-name: dws-pretrain
      jobset.sigs.k8s.io/jobset-uid: e301929b-8843-4406-9c76-bffbdd999930
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    creationTimestamp: '2026-10-24T08:06:03Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/job-key: c790567d51094d242e76200873e1c8c8d00a5d4e
      jobset.sigs.k8s.io/jobset-name: dws-pretrain
      jobset.sigs.k8s.io/jobset-uid: e301929b-8843-4406-9c76-bffbdd999930
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: dws-pretrain-workers-0
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: dws-pretrain
      uid: e301929b-8843-4406-9c76-bffbdd999930
    resourceVersion: '52759079'
    uid: 3c09511f-4cf7-47bb-97e7-ddc7d06ac370
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 4
    parallelism: 4
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 3c09511f-4cf7-47bb-97e7-ddc7d06ac370
    suspend: true
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 3c09511f-4cf7-47bb-97e7-ddc7d06ac370
          batch.kubernetes.io/job-name: dws-pretrain-workers-0
          controller-uid: 3c09511f-4cf7-47bb-97e7-ddc7d06ac370
          job-name: dws-pretrain-workers-0
          jobset.sigs.k8s.io/job-global-index: '0'
          jobset.sigs.k8s.io/job-index: '0'
          jobset.sigs.k8s.io/job-key: c790567d51094d242e76200873e1c8c8d00a5d4e
          jobset.sigs.k8s.io/jobset-name: dws-pretrain
          jobset.sigs.k8s.io/jobset-uid: e301929b-8843-4406-9c76-bffbdd999930
          jobset.sigs.k8s.io/replicatedjob-name: workers
          jobset.sigs.k8s.io/replicatedjob-replicas: '1'
          jobset.sigs.k8s.io/restart-attempt: '0'
      spec:
        containers:
        - command:
          - /bin/bash
          - -c
          - torchrun --nnodes=4 --nproc_per_node=8 --node_rank=$JOB_COMPLETION_INDEX --master_addr=dws-pretrain-workers-0-0.dws-pretrain
            --master_port=29500 train.py
          image: registry.example.com/llm/titan:0.2
          name: trainer
          resources:
            limits:
              cpu: '96'
              memory: 900Gi
              nvidia.com/gpu: '8'
          volumeMounts:
          - mountPath: /dev/shm
            name: dshm
        restartPolicy: Never
        subdomain: dws-pretrain
        volumes:
        - emptyDir:
            medium: Memory
          name: dshm
  status:
    conditions:
    - lastProbeTime: '2026-10-24T08:06:03Z'
      lastTransitionTime: '2026-10-24T08:06:03Z'
      message: Job suspended
      reason: JobSuspended
      status: 'True'
      type: Suspended
    ready: 0
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: kueue.x-k8s.io/v1beta2
  kind: Workload
  metadata:
    creationTimestamp: '2026-10-24T08:06:02Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: e301929b-8843-4406-9c76-bffbdd999930
    name: jobset-dws-pretrain-c612d
    namespace: llm
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: dws-pretrain
      uid: e301929b-8843-4406-9c76-bffbdd999930
    resourceVersion: '52759222'
    uid: f218dd29-95be-4106-90c9-154072c95d03
  spec:
    active: true
    podSets:
    - count: 4
      name: workers
      template:
        spec:
          containers:
          - command:
            - /bin/bash
            - -c
            - torchrun --nnodes=4 --nproc_per_node=8 --node_rank=$JOB_COMPLETION_INDEX --master_addr=dws-pretrain-workers-0-0.dws-pretrain
              --master_port=29500 train.py
            image: registry.example.com/llm/titan:0.2
            name: trainer
            resources:
              limits:
                cpu: '96'
                memory: 900Gi
                nvidia.com/gpu: '8'
            volumeMounts:
            - mountPath: /dev/shm
              name: dshm
          restartPolicy: Never
          volumes:
          - emptyDir:
              medium: Memory
            name: dshm
    priority: 100
    queueName: team-queue
  status:
    admission:
      clusterQueue: gpu-cq
      podSetAssignments:
      - count: 4
        flavors:
          cpu: default
          memory: default
          nvidia.com/gpu: default
        name: workers
    admissionChecks:
    - lastTransitionTime: '2026-10-24T08:06:05Z'
      message: Provisioning Request wasn't provisioned.
      name: dws-prov
      state: Pending
    conditions:
    - lastTransitionTime: '2026-10-24T08:06:05Z'
      message: Quota reserved in ClusterQueue gpu-cq
      reason: QuotaReserved
      status: 'True'
      type: QuotaReserved
kind: List
metadata:
  resourceVersion: ''

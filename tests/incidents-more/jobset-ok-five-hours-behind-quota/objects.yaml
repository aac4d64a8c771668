apiVersion: v1
items:
- apiVersion: jobset.x-k8s.io/v1alpha2
  kind: JobSet
  metadata:
    creationTimestamp: '2026-04-29T10:56:11Z'
    generation: 1
    labels:
      kueue.x-k8s.io/queue-name: team-queue
    name: ablation
    namespace: research
    resourceVersion: '7271480'
    uid: 0abfb67f-a638-47f0-8127-173124762b76
  spec:
    network:
      enableDNSHostnames: true
    replicatedJobs:
    - name: workers
      replicas: 1
      template:
        spec:
          backoffLimit: 0
          completionMode: Indexed
          completions: 2
          parallelism: 2
          template:
            spec:
              containers:
              - command:
                - bash
                - -c
                - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=4 --master_addr=ablation-workers-0-0.ablation
                  --master_port=29500 /app/train.py
                env:
                - name: PYTHONUNBUFFERED
                  value: '1'
                image: registry.example.com/ml/train:2.4
                name: trainer
                resources:
                  limits:
                    cpu: '32'
                    memory: 256Gi
                    nvidia.com/gpu: '4'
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
    suspend: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-29T10:56:11Z'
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
    creationTimestamp: '2026-04-29T10:56:11Z'
    generation: 1
    labels:
      jobset.sigs.k8s.io/job-global-index: '0'
      jobset.sigs.k8s.io/job-index: '0'
      jobset.sigs.k8s.io/jobset-name: ablation
      jobset.sigs.k8s.io/replicatedjob-name: workers
      jobset.sigs.k8s.io/replicatedjob-replicas: '1'
      jobset.sigs.k8s.io/restart-attempt: '0'
    name: ablation-workers-0
    namespace: research
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: ablation
      uid: 0abfb67f-a638-47f0-8127-173124762b76
    resourceVersion: '3070230'
    uid: 496e21f2-64d9-4e9c-89ee-a538fdcb1122
  spec:
    backoffLimit: 0
    completionMode: Indexed
    completions: 2
    parallelism: 2
    suspend: true
    template:
      spec:
        containers:
        - command:
          - bash
          - -c
          - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=4 --master_addr=ablation-workers-0-0.ablation
            --master_port=29500 /app/train.py
          env:
          - name: PYTHONUNBUFFERED
            value: '1'
          image: registry.example.com/ml/train:2.4
          name: trainer
          resources:
            limits:
              cpu: '32'
              memory: 256Gi
              nvidia.com/gpu: '4'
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
    conditions:
    - lastProbeTime: '2026-04-29T10:56:11Z'
      lastTransitionTime: '2026-04-29T10:56:11Z'
      message: Job suspended
      reason: JobSuspended
      status: 'True'
      type: Suspended
- apiVersion: kueue.x-k8s.io/v1beta1
  kind: Workload
  metadata:
    creationTimestamp: '2026-04-29T10:56:11Z'
    generation: 1
    labels:
      kueue.x-k8s.io/job-uid: 0abfb67f-a638-47f0-8127-173124762b76
    name: jobset-ablation-888e5
    namespace: research
    ownerReferences:
    - apiVersion: jobset.x-k8s.io/v1alpha2
      blockOwnerDeletion: true
      controller: true
      kind: JobSet
      name: ablation
      uid: 0abfb67f-a638-47f0-8127-173124762b76
    resourceVersion: '4219767'
    uid: d9ea0387-0fc2-4a42-bd49-46b03edc358b
  spec:
    active: true
    podSets:
    - count: 2
      name: workers
      template:
        spec:
          containers:
          - command:
            - bash
            - -c
            - torchrun --nnodes=2 --node_rank=$JOB_COMPLETION_INDEX --nproc_per_node=4 --master_addr=ablation-workers-0-0.ablation
              --master_port=29500 /app/train.py
            env:
            - name: PYTHONUNBUFFERED
              value: '1'
            image: registry.example.com/ml/train:2.4
            name: trainer
            resources:
              limits:
                cpu: '32'
                memory: 256Gi
                nvidia.com/gpu: '4'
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
    priority: 0
    queueName: team-queue
  status:
    conditions:
    - lastTransitionTime: '2026-04-29T10:56:12Z'
      message: 'couldn''t assign flavors to pod set workers: borrowing limit for cpu in flavor flav-1 exceeded'
      reason: Pending
      status: 'False'
      type: QuotaReserved
- apiVersion: v1
  count: 41
  firstTimestamp: '2026-04-29T10:56:12Z'
  involvedObject:
    apiVersion: kueue.x-k8s.io/v1beta1
    kind: Workload
    name: jobset-ablation-888e5
    namespace: research
    uid: d9ea0387-0fc2-4a42-bd49-46b03edc358b
  kind: Event
  lastTimestamp: '2026-04-29T15:58:01Z'
  message: 'couldn''t assign flavors to pod set workers: borrowing limit for cpu in flavor flav-1 exceeded'
  metadata:
    creationTimestamp: '2026-04-29T10:56:12Z'
    name: jobset-ablation-888e5.b61d91a33190c3ae
    namespace: research
    uid: 6b1a7376-b1d5-4d9b-9d03-a2ecdf7ae81f
  reason: Pending
  reportingComponent: kueue-admission
  source:
    component: kueue-admission
  type: Warning
kind: List
metadata:
  resourceVersion: ''

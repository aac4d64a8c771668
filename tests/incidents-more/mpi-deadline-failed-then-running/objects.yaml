apiVersion: v1
items:
- apiVersion: kubeflow.org/v2beta1
  kind: MPIJob
  metadata:
    creationTimestamp: '2026-10-12T07:36:30Z'
    generation: 1
    name: bert-timed
    namespace: finetune
    resourceVersion: '22407591'
    uid: 32de124d-c0a7-4a56-ac67-9b7d5fec2c69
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
              - run_pretraining.py
              image: registry.example.com/nlp/bert-hvd:2.1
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
            - image: registry.example.com/nlp/bert-hvd:2.1
              name: worker
              resources:
                limits:
                  cpu: '8'
                  memory: 32Gi
                  nvidia.com/gpu: '4'
              volumeMounts:
              - mountPath: /dev/shm
                name: dshm
            volumes:
            - emptyDir:
                medium: Memory
              name: dshm
    runPolicy:
      activeDeadlineSeconds: 600
      cleanPodPolicy: Running
    slotsPerWorker: 4
  status:
    completionTime: '2026-10-12T07:46:31Z'
    conditions:
    - lastTransitionTime: '2026-10-12T07:36:30Z'
      lastUpdateTime: '2026-10-12T07:36:30Z'
      message: MPIJob finetune/bert-timed is created.
      reason: MPIJobCreated
      status: 'True'
      type: Created
    - lastTransitionTime: '2026-10-12T07:46:31Z'
      lastUpdateTime: '2026-10-12T07:46:31Z'
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: 'True'
      type: Failed
    - lastTransitionTime: '2026-10-12T07:46:31Z'
      lastUpdateTime: '2026-10-12T07:46:31Z'
      message: MPIJob finetune/bert-timed is running.
      reason: MPIJobRunning
      status: 'True'
      type: Running
    replicaStatuses:
      Launcher:
        failed: 1
      Worker: {}
    startTime: '2026-10-12T07:36:30Z'
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2026-10-12T07:36:31Z'
    generation: 1
    labels:
      app: bert-timed
    name: bert-timed-launcher
    namespace: finetune
    ownerReferences:
    - apiVersion: kubeflow.org/v2beta1
      blockOwnerDeletion: true
      controller: true
      kind: MPIJob
      name: bert-timed
      uid: 32de124d-c0a7-4a56-ac67-9b7d5fec2c69
    resourceVersion: '22407975'
    uid: 14c28679-4330-4180-8a6e-c689e1e96da6
  spec:
    activeDeadlineSeconds: 600
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    parallelism: 1
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 14c28679-4330-4180-8a6e-c689e1e96da6
    suspend: false
    template:
      metadata:
        labels:
          batch.kubernetes.io/controller-uid: 14c28679-4330-4180-8a6e-c689e1e96da6
          batch.kubernetes.io/job-name: bert-timed-launcher
          controller-uid: 14c28679-4330-4180-8a6e-c689e1e96da6
          job-name: bert-timed-launcher
          training.kubeflow.org/job-name: bert-timed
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
          - run_pretraining.py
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
          image: registry.example.com/nlp/bert-hvd:2.1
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
        hostname: bert-timed-launcher
        restartPolicy: OnFailure
        subdomain: bert-timed
        volumes:
        - name: ssh-auth
          secret:
            defaultMode: 384
            secretName: bert-timed-ssh
        - configMap:
            name: bert-timed-config
          name: mpi-job-config
  status:
    conditions:
    - lastProbeTime: '2026-10-12T07:46:31Z'
      lastTransitionTime: '2026-10-12T07:46:31Z'
      message: Job was active longer than specified deadline
      reason: DeadlineExceeded
      status: 'True'
      type: Failed
    failed: 1
    ready: 0
    startTime: '2026-10-12T07:36:31Z'
    uncountedTerminatedPods: {}
kind: List
metadata:
  resourceVersion: ''

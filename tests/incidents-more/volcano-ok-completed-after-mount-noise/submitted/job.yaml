apiVersion: batch.volcano.sh/v1alpha1
kind: Job
metadata:
  name: lm-mpi-hello
  namespace: default
spec:
  schedulerName: volcano
  minAvailable: 3
  queue: research
  plugins:
    ssh: []
    svc: []
  tasks:
  - name: mpimaster
    replicas: 1
    template:
      spec:
        containers:
        - name: mpimaster
          image: registry.example.com/examples/mpi:0.0.1
          resources:
            limits:
              cpu: '1'
              memory: 2Gi
          command:
          - /bin/bash
          - -c
          - MPI_HOST=`cat /etc/volcano/mpiworker.host | tr "\n" ","`; mkdir -p /var/run/sshd; /usr/sbin/sshd; mpiexec --allow-run-as-root
            --host ${MPI_HOST} -np 2 mpi_hello_world > /home/re;
        restartPolicy: OnFailure
    policies:
    - event: TaskCompleted
      action: CompleteJob
  - name: mpiworker
    replicas: 2
    template:
      spec:
        containers:
        - name: mpiworker
          image: registry.example.com/examples/mpi:0.0.1
          resources:
            limits:
              cpu: '8'
              memory: 32Gi
          command:
          - /bin/bash
          - -c
          - mkdir -p /var/run/sshd; /usr/sbin/sshd -D;
        restartPolicy: OnFailure

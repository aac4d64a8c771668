apiVersion: kubeflow.org/v1
kind: MPIJob
metadata:
  name: mnist-elastic
  namespace: default
spec:
  slotsPerWorker: 1
  cleanPodPolicy: Running
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/ml/horovod:0.20.0-tf2.3
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - horovodrun
            - -np
            - '2'
            - --min-np
            - '1'
            - --max-np
            - '3'
            - --host-discovery-script
            - /etc/mpi/discover_hosts.sh
            - python
            - /examples/elastic/tensorflow2_mnist_elastic.py
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/ml/horovod:0.20.0-tf2.3
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                nvidia.com/gpu: '1'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory

apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: allreduce-sriov
  namespace: net
spec:
  slotsPerWorker: 4
  runPolicy:
    backoffLimit: 20
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/net/nccl-tests:2.20
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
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
            - all_reduce_perf
            - -b
            - '8'
            - -e
            - 2G
            - -f
            - '2'
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/net/nccl-tests:2.20
            resources:
              limits:
                cpu: '8'
                memory: 32Gi
                intel.com/sriov: '1'
                nvidia.com/gpu: '4'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory
        metadata:
          annotations:
            k8s.v1.cni.cncf.io/networks: sriov-net

apiVersion: kubeflow.org/v2beta1
kind: MPIJob
metadata:
  name: w2v-ft
  namespace: speech
spec:
  slotsPerWorker: 2
  launcherCreationPolicy: WaitForWorkersReady
  mpiReplicaSpecs:
    Launcher:
      replicas: 1
      template:
        spec:
          containers:
          - name: launcher
            image: registry.example.com/asr/wav2vec:ds0.9
            resources:
              limits:
                cpu: '1'
                memory: 2Gi
            command:
            - deepspeed
            - --hostfile
            - /etc/mpi/hostfile
            - finetune_wav2vec2.py
            - --deepspeed
            - ds.json
    Worker:
      replicas: 2
      template:
        spec:
          containers:
          - name: worker
            image: registry.example.com/asr/wav2vec:ds0.9
            resources:
              limits:
                cpu: '16'
                memory: 64Gi
                nvidia.com/gpu: '2'
            volumeMounts:
            - name: dshm
              mountPath: /dev/shm
          volumes:
          - name: dshm
            emptyDir:
              medium: Memory

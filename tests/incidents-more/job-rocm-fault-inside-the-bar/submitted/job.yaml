apiVersion: batch/v1
kind: Job
metadata:
  name: axolotl-sft
  namespace: tuning
spec:
  backoffLimit: 0
  template:
    spec:
      containers:
      - name: axolotl
        image: registry.example.com/llm/axolotl-rocm:6.2.3
        resources:
          limits:
            cpu: '96'
            memory: 1200Gi
            amd.com/gpu: '8'
        command:
        - accelerate
        - launch
        - --num_processes
        - '8'
        - -m
        - axolotl.cli.train
        - sft.yaml
        volumeMounts:
        - name: dshm
          mountPath: /dev/shm
        - name: data
          mountPath: /mnt/data
      volumes:
      - name: dshm
        emptyDir:
          medium: Memory
      - name: data
        persistentVolumeClaim:
          claimName: models
      restartPolicy: Never

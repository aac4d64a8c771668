apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata:
  name: maxtext-8b
  namespace: llm
  annotations:
    alpha.jobset.sigs.k8s.io/exclusive-topology: cloud.google.com/gke-nodepool
spec:
  replicatedJobs:
  - name: slice
    replicas: 1
    template:
      spec:
        parallelism: 4
        completions: 4
        template:
          spec:
            containers:
            - name: jax
              image: registry.example.com/llm/maxtext:0.1.3
              resources:
                limits:
                  cpu: '180'
                  memory: 1500Gi
                  nvidia.com/gpu: '8'
              command:
              - python3
              - -m
              - MaxText.train
              - MaxText/configs/base.yml
              - model_name=llama3-8b
              volumeMounts:
              - name: dshm
                mountPath: /dev/shm
            volumes:
            - name: dshm
              emptyDir:
                medium: Memory
            restartPolicy: Never
            nodeSelector:
              cloud.google.com/gke-accelerator: nvidia-h100-80gb
        backoffLimit: 0

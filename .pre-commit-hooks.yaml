- id: jobwarden-check
  name: jobwarden check
  description: Find mistakes in the manifests of distributed training jobs.
  entry: jobwarden check
  language: python
  files: \.ya?ml$
  # Helm templates are not YAML until they are rendered.
  exclude: (^|/)templates/
  # One run sees all the files, so a TrainJob finds a runtime that is committed with it.
  require_serial: true

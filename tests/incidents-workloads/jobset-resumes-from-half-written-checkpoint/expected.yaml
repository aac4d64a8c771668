source: https://github.com/KempnerInstitute/KempnerForge/pull/194
story: Every restart resumes from the newest checkpoint, which an interrupted asynchronous save left without metadata.
cause_confirmed: true
expect:
  verdict: failing
  root_cause:
  - storage-failure

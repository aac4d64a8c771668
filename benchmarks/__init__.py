"""What jobwarden costs, measured against its targets. docs/performance.md explains each figure."""

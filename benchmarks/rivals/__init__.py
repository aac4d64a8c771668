"""Other ways to watch pods from Python. Each runs as a process of its own, and keeps the pods that it sees."""

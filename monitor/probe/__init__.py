"""Look at a container's processes from beside them. It never pauses one, and starts quickly: keep its imports few."""

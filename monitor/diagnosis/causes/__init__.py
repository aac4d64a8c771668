"""Why a job may have stopped: from exits, logs, lost pods and nodes."""

"""Small frozen types that every layer shares. Times are Unix seconds and durations are seconds."""

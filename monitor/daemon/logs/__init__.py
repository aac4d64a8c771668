"""Log streams and catch-up reads."""

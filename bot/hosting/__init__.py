"""What a host runs and watches: the service, logs, metrics and the doctor."""

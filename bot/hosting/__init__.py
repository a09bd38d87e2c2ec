"""What a host runs and watches: the service, monitoring and the doctor."""

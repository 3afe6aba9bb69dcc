"""All that knows about the JVM."""

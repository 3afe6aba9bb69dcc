"""An autograder for interactive programs that use chance."""

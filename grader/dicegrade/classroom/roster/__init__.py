"""Who is in a class, what each handed in and when, and which attempt counts."""

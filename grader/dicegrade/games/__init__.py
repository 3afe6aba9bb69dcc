"""All that is particular to Pig and to Run For It!."""

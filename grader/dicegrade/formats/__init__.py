"""Text, dates, names and stored records, as people and files write them."""

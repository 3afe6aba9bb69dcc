# Exceptions for this class. Edit this file, then run the same `dicegrade batch` command again.
format: 1

# Work after this time is late. Add a zone, as in -05:00, if mail is not due in this computer's.
# due: 2026-03-02 23:59

# Work that is no later than this is on time.
# grace: 15 minutes

# For each day begun, and in all: points, as in 1.5, or a share of the maximum, as in 10%.
# penalty_per_day: 10%
# cap: 50%

# Which attempt counts. late_if_better: the last on time, unless a late one earns more after its penalty.
# Or best (of them all, after penalties), latest, or on_time (the last on time, if there is one).
# counts: late_if_better

# Name a student as grades.csv does: by name, or by id or address if two share a name.
students:
  # Ada Example:
  #   due: 2026-03-05 23:59      # an extension
  #   attempt: 2                 # the one that counts; the first is 1
  #   days_late: 1               # in place of what the times say; 0 forgives
  # dragon99@example.com:
  #   is: Ada Example            # or, for a group: [Ada Example, Bo Sample]
  # newsletter@example.com:
  #   ignore: yes                # leaves them out; their attempts are kept

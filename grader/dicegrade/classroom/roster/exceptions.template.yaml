# Exceptions for this class. Edit this file, then run the same `dicegrade batch` command again.
format: 1

# Work after this time is late. Add a zone, as in -05:00, if mail is not due in this computer's.
# due: 2026-03-02 23:59

# For each day begun: points, as in 1.5, or a share of the maximum, as in 10%.
# penalty_per_day: 10%

# Name a student as grades.csv does: by name, or by id or address if two share a name.
students:
  # Ada Example:
  #   due: 2026-03-05 23:59      # an extension
  #   attempt: 2                 # the one that counts; the first is 1
  #   days_late: 1               # in place of what the times say; 0 forgives
  # dragon99@example.com:
  #   is: Ada Example            # or, for a group: [Ada Example, Bo Sample]
  # newsletter@example.com:
  #   ignore: yes                # not a student

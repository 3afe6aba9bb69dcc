"""What the self-check page allows. docs/serve.md states each of these."""

from dicegrade.intake.files import MB

MOST_UPLOAD_BYTES = 5 * MB
MOST_UPLOAD_FILES = 500

# A lab shares one address, so an address is allowed as much as a large lab needs.
BROWSER_CHECKS_A_MINUTE = 30
ADDRESS_CHECKS_A_MINUTE = 1000
BROWSER_CHECKS_AT_ONCE = 3
ADDRESS_CHECKS_AT_ONCE = 300
MOST_CHECKS_AT_ONCE = 600
MOST_WAITING_BYTES = 200 * MB

MOST_SECONDS_RUNNING = 300
MINUTES_KEPT = 30
MOST_RESULTS_KEPT = 1000
MOST_BYTES_KEPT = 64 * MB

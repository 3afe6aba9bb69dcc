"""Run For It! has fixed wording: each turn is read for what it says, then compared for its form."""

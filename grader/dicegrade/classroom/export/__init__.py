"""What leaves a graded class: reports, reply drafts and the upload."""

"""What each learner has done."""

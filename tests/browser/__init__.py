"""A package, so that what these tests share is closed before any other test runs."""

"""The chances in a fight, real or made up."""

"""The guided first games: a short real game of each kind, with notes and a coach."""

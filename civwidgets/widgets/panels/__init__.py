"""Each panel paints one part of a frame, and sends intents. None of them can reach the game.

The file of the same name in `table/panels` makes the part.
"""

"""All of a table's logic. Nothing here imports Jupyter.

page --intent--> Screen --> mode --move--> Host --> Game
page <--Frame--- Screen <-- Source(view, status) <--'
"""

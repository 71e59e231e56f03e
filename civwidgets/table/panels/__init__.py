"""A file for each panel: its part of a frame, and the intents that only it sends.

A part is made from a `Source`. The file of the same name in `widgets/panels` paints it.
"""

"""The parts of a frame. Most are HTML, made from a `Source`.

One that remembers something is a class, whose `do_` methods take intents.
"""

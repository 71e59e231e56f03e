"""Users' packs for A New Dawn: what they can change, and the box that comes of it."""

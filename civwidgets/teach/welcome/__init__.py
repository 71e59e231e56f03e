"""What the welcome page shows and offers. Its widget is in `widgets/lessons/welcome.py`."""

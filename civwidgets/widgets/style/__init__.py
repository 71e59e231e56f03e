"""The style sheets, and the script that comes with them."""

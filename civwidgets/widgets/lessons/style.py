"""What the teaching widgets add to the table's style sheet."""

from importlib.resources import files

STYLE = f"<style>{files(__package__).joinpath('teach.css').read_text('utf-8')}</style>"

"""The page's own code, as plain ES modules."""

from importlib.resources import files


def script(name: str) -> str:
    """A module's text. Given a path, anywidget would keep each widget alive."""
    return files(__package__).joinpath(f"{name}.js").read_text("utf-8")

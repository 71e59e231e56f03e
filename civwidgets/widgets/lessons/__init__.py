"""The widgets of lessons: a lesson's table, the contents, the chooser and the author's form."""

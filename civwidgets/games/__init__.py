"""Each game's parts, gathered from every layer. A part is imported when it is first used."""

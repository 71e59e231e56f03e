"""Files that users keep: the save format, its migrations, and the replay that opens one."""

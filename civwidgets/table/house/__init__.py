"""House rules on the table: what differs from the printed box, and "My card is different"."""

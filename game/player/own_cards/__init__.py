"""Playing with the cards on one's own table: entering the layout, and saying what turns up."""

"""What Air Routes' charts say when there is nothing to draw."""

NO_TAGS = "There are no tags yet", "Type some in the Tags table, or press “Suggest counts and points”."
NO_AIRPORTS = "There are no airports and letters to match yet", "Add tags, and pick some real airports."
